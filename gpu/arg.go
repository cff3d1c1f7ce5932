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
	set, binding int // of a buffer or an image

	// A buffer or push constants.
	data    []byte       // the caller's own memory
	element reflect.Type // what that is made of
	isSlice bool         // whether it was given as a slice of elements

	image image.Image
	name  string // of an entry point
}

type argKind uint8

const (
	bufferArg argKind = iota + 1
	pushArg
	imageArg
	entryArg
)

// bytesOf returns the memory of a slice, and not a copy of it.
func bytesOf[T any](data []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(data))), len(data)*int(reflect.TypeFor[T]().Size()))
}

// Buffer gives a slice's memory to a uniform or storage buffer. T must hold nothing but numbers of fixed size.
func Buffer[T any](set, binding int, data []T) Arg {
	return Arg{
		kind:    bufferArg,
		set:     set,
		binding: binding,
		data:    bytesOf(data),
		element: reflect.TypeFor[T](),
		isSlice: true,
	}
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

func (a Arg) isResource() bool { return a.kind == bufferArg || a.kind == imageArg }

// unsupportedPart returns a type inside t that has no place in a buffer, or nil. Only numbers of fixed size have.
func unsupportedPart(t reflect.Type) reflect.Type {
	switch t.Kind() {
	case reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64,
		reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64,
		reflect.Float32, reflect.Float64, reflect.Complex64, reflect.Complex128:
		return nil
	case reflect.Array:
		return unsupportedPart(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if part := unsupportedPart(field.Type); part != nil {
				return part
			}
		}
		return nil
	}
	return t
}
