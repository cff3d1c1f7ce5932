package emit

// What an image needs depends on several operands of its type at once, and on how it is accessed. The grammar cannot
// say that, so the rules are here. They are those of the specification's table of capabilities.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// needImageAccess declares what each optional operand needs, and what it takes to use an image that has no format.
func (e *Emitter) needImageAccess(op spirv.Op, args []ir.Value) {
	if i := slices.IndexFunc(args, ir.Value.IsLit); i >= 0 {
		for mask := args[i].Lit(); mask != 0; mask &= mask - 1 {
			e.needEnumerant(spirv.KindImageOperands, mask&-mask)
		}
	}
	if op != spirv.OpImageRead && op != spirv.OpImageSparseRead && op != spirv.OpImageWrite {
		return
	}
	image := e.m.Image(e.m.TypeOf(args[0]))
	switch {
	case image.Format != spirv.ImageFormatUnknown || image.Dim == spirv.DimSubpassData:
	case op != spirv.OpImageWrite:
		e.needCapability(spirv.CapabilityStorageImageReadWithoutFormat)
	default:
		e.needCapability(spirv.CapabilityStorageImageWriteWithoutFormat)
	}
}

// needImageType declares what the texels, the format and the shape of an image need.
func (e *Emitter) needImageType(image ir.Image) {
	e.needEnumerant(spirv.KindImageFormat, uint32(image.Format))
	if kind, width := e.m.KindOf(image.Texel); kind != ir.Float && width == 64 {
		e.needCapability(spirv.CapabilityInt64ImageEXT)
	}
	either := func(ifStorage, ifSampled spirv.Capability) {
		if image.Storage {
			e.needCapability(ifStorage)
		} else {
			e.needCapability(ifSampled)
		}
	}
	switch dim := image.Dim; {
	case dim == spirv.Dim1D:
		either(spirv.CapabilityImage1D, spirv.CapabilitySampled1D)
	case dim == spirv.DimBuffer:
		either(spirv.CapabilityImageBuffer, spirv.CapabilitySampledBuffer)
	case dim == spirv.DimRect && !e.Target.OpenGL:
		e.unsupported("a rectangle texture")
	case dim == spirv.DimRect:
		either(spirv.CapabilityImageRect, spirv.CapabilitySampledRect)
	case dim == spirv.Dim2D && image.Storage && image.Multisampled:
		e.needCapability(spirv.CapabilityStorageImageMultisample)
		if image.Arrayed {
			e.needCapability(spirv.CapabilityImageMSArray)
		}
	case dim == spirv.DimCube && image.Arrayed:
		either(spirv.CapabilityImageCubeArray, spirv.CapabilitySampledCubeArray)
	default:
		e.needEnumerant(spirv.KindDim, uint32(dim))
	}
}

// spelled returns the type that is written for t. From SPIR-V 1.6 on, a buffer's image cannot be combined with a
// sampler, which it never used, so the image stands for the combination.
func (e *Emitter) spelled(t ir.Type) ir.Type {
	isCombined := e.m.TypeOp(t) == spirv.OpTypeSampledImage
	if isCombined && e.Target.Version >= spirv.V16 && e.m.Image(t).Dim == spirv.DimBuffer {
		return e.m.Part(t, 0)
	}
	return t
}

// isBufferCombination reports whether an instruction makes such a combination or takes it apart, and so does nothing.
func (e *Emitter) isBufferCombination(op spirv.Op, result ir.Type, args []ir.Value) bool {
	if op != spirv.OpImage && op != spirv.OpSampledImage {
		return false
	}
	return e.spelled(result) == e.spelled(e.m.TypeOf(args[0]))
}
