// Package descriptor has the kinds of resource that a host binds, and the shifts that move their bindings. The binding
// map applies shifts to a finished module. GLSL's front end needs them sooner, since it numbers the bindings that a
// shader leaves out from there.
package descriptor

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Kind is the type of a resource's descriptor in the source.
type Kind uint8

// The kinds of resource.
const (
	AnyKind Kind = iota
	UniformBuffer
	StorageBuffer
	Sampler
	SampledImage
	CombinedImageSampler
	StorageImage
	UniformTexelBuffer
	StorageTexelBuffer
	InputAttachment
	AccelerationStructure
	Tensor
	AtomicCounter

	// These have no binding in the source.
	PushConstants
	BufferSizes
	DrawParameters
)

// HasBinding reports whether the source gives a resource of this kind a set and a binding.
func (k Kind) HasBinding() bool { return k < PushConstants }

// A Class is the kind of register that Direct3D has for a resource.
type Class uint8

// The classes.
const (
	AnyClass Class = iota
	B
	T
	S
	U
)

// A Shift is added to the slots of some resources. It has a Kind or a Class.
type Shift struct {
	Kind  Kind
	Class Class
	Stage spirv.Stage
	Sets  []int
	By    uint32
}

// ShiftOf returns what the last shift that matches a resource adds to it. No shift by class matches AnyClass.
func ShiftOf(shifts []Shift, kind Kind, class Class, stage spirv.Stage, set uint32) uint32 {
	for _, shift := range slices.Backward(shifts) {
		isOfType := shift.Kind == kind || shift.Class != AnyClass && shift.Class == class
		inStage := shift.Stage == spirv.NoStage || shift.Stage == stage
		inSet := len(shift.Sets) == 0 || slices.Contains(shift.Sets, int(set))
		if isOfType && inStage && inSet {
			return shift.By
		}
	}
	return 0
}
