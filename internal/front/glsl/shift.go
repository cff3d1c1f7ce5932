package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A ResourceKind is a class of resources whose bindings can be shifted together.
type ResourceKind uint8

// The kinds of resource.
const (
	UniformBuffer ResourceKind = iota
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
)

// A Shift is added to the bindings of some resources. The root package's BindingShift documents it.
type Shift struct {
	Kind  ResourceKind
	Stage spirv.Stage
	Sets  []int
	By    uint32
}

// shiftOf returns what the options add to a resource's binding.
func (c *compiler) shiftOf(s *symbol) uint32 {
	for _, shift := range slices.Backward(c.options.Shifts) {
		inStage := shift.Stage == spirv.NoStage || shift.Stage == c.stage
		inSet := len(shift.Sets) == 0 || slices.Contains(shift.Sets, int(s.ids[idSet]))
		if inStage && inSet && shift.Kind == resourceKind(s) {
			return shift.By
		}
	}
	return 0
}

func resourceKind(s *symbol) ResourceKind {
	t := s.t.element()
	switch {
	case t.isBlock && s.storage == buffer:
		return StorageBuffer
	case t.isBlock:
		return UniformBuffer
	case t.isCounter():
		return AtomicCounter
	case t.kind == image:
		return t.shape.resourceKind()
	case t.op == spirv.OpTypeSampler:
		return Sampler
	case t.op == spirv.OpTypeAccelerationStructureKHR:
		return AccelerationStructure
	case t.op == spirv.OpTypeTensorARM:
		return Tensor
	}
	return CombinedImageSampler // OpenGL lets a structure hold samplers.
}

func (shape imageShape) resourceKind() ResourceKind {
	isBuffer := shape.dim == spirv.DimBuffer
	switch {
	case shape.kind == combined:
		return CombinedImageSampler
	case shape.kind == texture && isBuffer:
		return UniformTexelBuffer
	case shape.kind == texture:
		return SampledImage
	case shape.kind == storageImage && isBuffer:
		return StorageTexelBuffer
	case shape.kind == storageImage:
		return StorageImage
	}
	return InputAttachment
}
