package glsl

import (
	"github.com/spindle-gpu/spindle/internal/descriptor"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// shiftOf returns what the options add to a resource's binding.
func (c *compiler) shiftOf(s *symbol) uint32 {
	return descriptor.ShiftOf(c.options.Shifts, resourceKind(s), descriptor.AnyClass, c.stage, s.ids[idSet])
}

func resourceKind(s *symbol) descriptor.Kind {
	t := s.t.element()
	switch {
	case t.isBlock && s.storage == buffer:
		return descriptor.StorageBuffer
	case t.isBlock:
		return descriptor.UniformBuffer
	case t.isCounter():
		return descriptor.AtomicCounter
	case t.kind == image:
		return t.shape.resourceKind()
	case t.op == spirv.OpTypeSampler:
		return descriptor.Sampler
	case t.op == spirv.OpTypeAccelerationStructureKHR:
		return descriptor.AccelerationStructure
	case t.op == spirv.OpTypeTensorARM:
		return descriptor.Tensor
	}
	return descriptor.CombinedImageSampler // OpenGL lets a structure hold samplers.
}

func (shape imageShape) resourceKind() descriptor.Kind {
	isBuffer := shape.dim == spirv.DimBuffer
	switch {
	case shape.kind == combined:
		return descriptor.CombinedImageSampler
	case shape.kind == texture && isBuffer:
		return descriptor.UniformTexelBuffer
	case shape.kind == texture:
		return descriptor.SampledImage
	case shape.kind == storageImage && isBuffer:
		return descriptor.StorageTexelBuffer
	case shape.kind == storageImage:
		return descriptor.StorageImage
	}
	return descriptor.InputAttachment
}
