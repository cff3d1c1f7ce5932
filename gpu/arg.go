package gpu

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/run"
)

// An Arg is something that a shader is run with. [Entry], [Constant] and [SubgroupSizes] are for a pipeline, and the
// others are for a step. For an array of resources, give an Arg for each element in turn.
//
// [Buffer], [Value] and [Image] give Go's own memory. Each submission copies it to the device when it starts, and
// copies back what the shader can write to.
type Arg struct {
	kind         argKind
	set, binding int // of a resource

	// A buffer or push constants.
	data    []byte       // Go's memory, unless it is on the device
	element reflect.Type // what it is made of
	isSlice bool         // whether it was given as a slice of elements
	buffer  *deviceBuffer

	picture image.Image
	image   *deviceImage
	sampler run.Sampler

	name, value string // of an entry point or a constant
	sizes       [2]int // of subgroups
}

type argKind uint8

const (
	bufferArg argKind = iota + 1
	imageArg
	samplerArg
	pushArg
	entryArg // This and those after it are for a pipeline.
	constantArg
	subgroupsArg
)

func (a Arg) isResource() bool {
	return a.kind == bufferArg || a.kind == imageArg || a.kind == samplerArg
}
func (a Arg) isOfPipeline() bool { return a.kind >= entryArg }

// size returns how many bytes a buffer or push constants have.
func (a Arg) size() int {
	if a.buffer != nil {
		return a.buffer.size
	}
	return len(a.data)
}

// bytesOf returns the memory of a slice, and not a copy of it.
func bytesOf[T any](data []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(data))), len(data)*int(reflect.TypeFor[T]().Size()))
}

// Buffer gives a slice's memory to a uniform or storage buffer. T must hold nothing but numbers of fixed size, which
// must fit the shader's. Bytes, and words of type uint32, fit anything.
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

// Push gives the push constants: one structure, or their words or bytes in turn. It copies them.
func Push[T any](values ...T) Arg {
	return Arg{kind: pushArg, data: slices.Clone(bytesOf(values)), element: reflect.TypeFor[T]()}
}

// Image gives a 2D texture, with 8 bits a channel that are read from 0 to 1 without any conversion from sRGB. A
// storage image must have the format rgba8 and be an [*image.NRGBA], which gets what the shader writes.
func Image(set, binding int, img image.Image) Arg {
	return Arg{kind: imageArg, set: set, binding: binding, picture: img}
}

// Sampling says how an image is sampled. The zero value filters linearly, and repeats.
type Sampling struct {
	// Nearest takes the nearest texel.
	Nearest bool
	// Clamp makes coordinates stop at the image's edges.
	Clamp bool
}

// Sampler sets a sampler, or that of a combined image and sampler. One that is not given has the zero [Sampling].
func Sampler(set, binding int, sampling Sampling) Arg {
	return Arg{kind: samplerArg, set: set, binding: binding, sampler: run.Sampler(sampling)}
}

// Entry names the entry point, in a module that has several of the stage.
func Entry(name string) Arg { return Arg{kind: entryArg, name: name} }

// SubgroupSizes makes a compute shader run with subgroups of a size from least to most, which are powers of two. It
// replaces the sizes that the module's reflection has.
func SubgroupSizes(least, most int) Arg { return Arg{kind: subgroupsArg, sizes: [2]int{least, most}} }

// Scalar has the types that a specialization constant can be given as.
type Scalar interface {
	bool | int | int8 | int16 | int32 | int64 | uint | uint8 | uint16 | uint32 | uint64 | float32 | float64
}

// Constant gives a value to a specialization constant or a WGSL override, by its name or by its ID in decimal. The
// value must fit the constant's type.
func Constant[T Scalar](name string, value T) Arg {
	return Arg{kind: constantArg, name: name, value: fmt.Sprint(value)}
}
