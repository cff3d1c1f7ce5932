package gpu

import (
	"image"
	"reflect"
	"unsafe"
)

// An Arg is something that a shader is run with. Samplers need none: each is linear, and repeats. For an array of
// resources, give an Arg for each element in turn.
type Arg struct {
	kind         argKind
	set, binding int
	data         []byte
	element      reflect.Type
	isSlice      bool
	image        image.Image
	name         string
}

type argKind uint8

const (
	bufferArg argKind = iota + 1
	pushArg
	imageArg
	entryArg
)

func bytesOf[T any](data []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(data))), len(data)*int(reflect.TypeFor[T]().Size()))
}

// Buffer gives a slice's memory to a uniform or storage buffer. T must hold nothing but numbers of fixed size.
func Buffer[T any](set, binding int, data []T) Arg {
	return Arg{kind: bufferArg, set: set, binding: binding, data: bytesOf(data), element: reflect.TypeFor[T](), isSlice: true}
}

// Value is [Buffer] for one value, such as a structure of uniforms.
func Value[T any](set, binding int, value *T) Arg {
	a := Arg{kind: bufferArg, set: set, binding: binding, element: reflect.TypeFor[T]()}
	if value != nil {
		a.data = bytesOf(unsafe.Slice(value, 1))
	}
	return a
}

// Push gives the push constants: one structure, or their words or bytes in turn.
func Push[T any](values ...T) Arg {
	return Arg{kind: pushArg, data: bytesOf(values), element: reflect.TypeFor[T]()}
}

// Image gives a 2D texture, with 8 bits a channel that are read from 0 to 1 without any conversion from sRGB. A
// storage image must have the format rgba8 and be an [*image.NRGBA], which gets what the shader writes.
func Image(set, binding int, img image.Image) Arg {
	return Arg{kind: imageArg, set: set, binding: binding, image: img}
}

// Entry names the entry point, in a module that has several of the stage.
func Entry(name string) Arg { return Arg{kind: entryArg, name: name} }

// misfit returns a type inside t that has no place in a buffer, or nil.
func misfit(t reflect.Type) reflect.Type {
	switch kind := t.Kind(); {
	case kind == reflect.Array:
		return misfit(t.Elem())
	case kind == reflect.Struct:
		for field := range t.Fields() {
			if wrong := misfit(field.Type); wrong != nil {
				return wrong
			}
		}
	case kind < reflect.Int8 || kind > reflect.Complex128 || kind == reflect.Uint || kind == reflect.Uintptr:
		return t
	}
	return nil
}
