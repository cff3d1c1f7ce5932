package wgsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// SPIR-V leaves it to an instruction whether a texture holds depths, a sampler compares, or an image is written. WGSL
// has all that in the types. So each variable gets the type that its uses call for, and a function that is passed one
// is copied for it. A comparison sampler, and a storage texture that is not write-only, have one more operand.

// The values of that operand for a storage texture.
const (
	readOnly = iota
	readWrite
)

// imageOperands is how many an image type has otherwise.
const imageOperands = 7

func (w *writer) isHandle(t ir.Type) bool {
	op := w.TypeOp(t)
	return op == spirv.OpTypeImage || op == spirv.OpTypeSampler || op == spirv.OpTypeSampledImage
}

// typeHandles gives textures and samplers the types that they are declared with.
func (w *writer) typeHandles() {
	hasChanged := false
	for _, v := range w.variables {
		was, class := w.Pointee(w.TypeOf(v))
		if class != spirv.StorageClassUniformConstant {
			continue
		}
		w.At = w.Pos(v)
		if t := w.handleType(v, was); t != was {
			pointer := w.Pointer(class, t)
			w.Inst(v).Type = pointer
			hasChanged = true
		}
	}
	if !hasChanged {
		return
	}
	for _, f := range w.funcs {
		for _, v := range f.Body {
			switch {
			case !w.isHandle(w.TypeOf(v)):
			case w.Op(v) == spirv.OpLoad:
				w.Inst(v).Type = w.pointee(w.Args(v)[0])
			case w.Op(v) == spirv.OpCopyObject:
				w.Inst(v).Type = w.TypeOf(w.Args(v)[0])
			}
		}
	}
	known := len(w.Funcs)
	pass.FitCalls(w.Module)
	if len(w.Funcs) > known {
		w.reach()
		w.surveyUses()
	}
}

func (w *writer) handleType(v ir.Value, t ir.Type) ir.Type {
	r := w.Index.Resource(v)
	switch {
	case w.IsArray(t) && w.isHandle(w.Element(t)):
		w.Unsupported(v, "an array of textures or samplers")
	case !w.isHandle(t):
		w.refuseType(w.Element(t))
	case w.TypeOp(t) == spirv.OpTypeSampler && r.IsComparisonSampler:
		return w.OtherType(spirv.OpTypeSampler, ir.Flag(true))
	case w.TypeOp(t) == spirv.OpTypeSampler:
		return t
	}
	image := w.Image(t)
	if !image.Storage {
		image.Depth = image.Depth || r.IsDepthTexture
		return w.ImageType(image)
	}

	u := w.at(v).use & (read | written)
	switch {
	case r.ReadOnly:
		u = read
	case r.WriteOnly:
		u = written
	case w.IsForWGSL:
		u = read | written
	}
	operands := slices.Clone(w.Args(ir.Value(t)))
	switch u {
	case read:
		operands = append(operands, ir.Lit(readOnly))
	case read | written:
		operands = append(operands, ir.Lit(readWrite))
	}
	return w.OtherType(spirv.OpTypeImage, operands...)
}

// accessMode returns that of a storage texture.
func (w *writer) accessMode(t ir.Type) string {
	if more := w.Args(ir.Value(t))[imageOperands:]; len(more) > 0 {
		return [...]string{readOnly: "read", readWrite: "read_write"}[more[0].Lit()]
	}
	return "write"
}

func (w *writer) kindOfHandle(t ir.Type) text.BindingKind {
	switch {
	case w.TypeOp(t) == spirv.OpTypeSampler:
		return text.Sampler
	case !w.Image(t).Storage:
		return text.Texture
	case w.accessMode(t) == "read":
		return text.ReadOnlyStorageTexture
	}
	return text.StorageTexture
}

func (w *writer) textureName(t ir.Type) string {
	image := w.Image(t)
	shape := w.shapeOf(image)
	if _, width := w.KindOf(image.Texel); width != 32 {
		w.Unsupported(0, "a texture whose components have %d bits", width)
	}
	switch {
	case image.Format == ir.FormatExternal:
		return "texture_external"
	case image.Storage:
		return "texture_storage_" + shape + "<" + w.formatName(image.Format) + ", " + w.accessMode(t) + ">"
	case image.Depth:
		return "texture_depth_" + shape
	}
	return "texture_" + shape + "<" + w.Type(image.Texel) + ">"
}

// shapeOf returns the end of the name of a texture's type, such as "2d_array".
func (w *writer) shapeOf(image ir.Image) string {
	var lacking string
	isFlat := image.Dim == spirv.Dim2D
	isDepth := image.Depth && !image.Storage
	switch {
	case image.Dim == spirv.DimBuffer:
		lacking = "a texel buffer"
	case image.Dim == spirv.DimSubpassData:
		lacking = "an input attachment"
	case image.Storage && (image.Multisampled || image.Dim == spirv.DimCube):
		lacking = "a storage texture that is multisampled or a cube"
	case isDepth && !isFlat && image.Dim != spirv.DimCube:
		lacking = "a depth texture of one or three dimensions"
	case image.Arrayed && (image.Multisampled || image.Dim == spirv.Dim1D):
		lacking = "a texture with layers that is multisampled or has one dimension"
	case image.Multisampled:
		return "multisampled_2d"
	case image.Dim == spirv.Dim1D:
		return "1d"
	case image.Dim == spirv.Dim3D:
		return "3d"
	case isFlat && image.Arrayed:
		return "2d_array"
	case isFlat:
		return "2d"
	case image.Dim == spirv.DimCube && image.Arrayed:
		return "cube_array"
	case image.Dim == spirv.DimCube:
		return "cube"
	default:
		lacking = "a texture of the kind " + spirv.KindDim.Enumerant(uint32(image.Dim)).Name
	}
	w.Unsupported(0, "%s", lacking)
	return ""
}

func (w *writer) formatName(wanted spirv.ImageFormat) string {
	i := slices.IndexFunc(formats[:], func(f format) bool { return f.format == wanted })
	if wanted == spirv.ImageFormatUnknown {
		w.Unsupported(0, "a storage texture without a format")
	} else if i < 0 {
		w.Unsupported(0, "the texel format %s", spirv.KindImageFormat.Enumerant(uint32(wanted)).Name)
	}
	return formats[i].name
}

type format struct {
	format spirv.ImageFormat
	name   string
}

var formats = [...]format{
	{spirv.ImageFormatRgba8, "rgba8unorm"},
	{spirv.ImageFormatRgba8Snorm, "rgba8snorm"},
	{spirv.ImageFormatRgba8ui, "rgba8uint"},
	{spirv.ImageFormatRgba8i, "rgba8sint"},
	{spirv.ImageFormatRgba16, "rgba16unorm"},
	{spirv.ImageFormatRgba16Snorm, "rgba16snorm"},
	{spirv.ImageFormatRgba16ui, "rgba16uint"},
	{spirv.ImageFormatRgba16i, "rgba16sint"},
	{spirv.ImageFormatRgba16f, "rgba16float"},
	{spirv.ImageFormatRg8, "rg8unorm"},
	{spirv.ImageFormatRg8Snorm, "rg8snorm"},
	{spirv.ImageFormatRg8ui, "rg8uint"},
	{spirv.ImageFormatRg8i, "rg8sint"},
	{spirv.ImageFormatRg16, "rg16unorm"},
	{spirv.ImageFormatRg16Snorm, "rg16snorm"},
	{spirv.ImageFormatRg16ui, "rg16uint"},
	{spirv.ImageFormatRg16i, "rg16sint"},
	{spirv.ImageFormatRg16f, "rg16float"},
	{spirv.ImageFormatR32ui, "r32uint"},
	{spirv.ImageFormatR32i, "r32sint"},
	{spirv.ImageFormatR32f, "r32float"},
	{spirv.ImageFormatRg32ui, "rg32uint"},
	{spirv.ImageFormatRg32i, "rg32sint"},
	{spirv.ImageFormatRg32f, "rg32float"},
	{spirv.ImageFormatRgba32ui, "rgba32uint"},
	{spirv.ImageFormatRgba32i, "rgba32sint"},
	{spirv.ImageFormatRgba32f, "rgba32float"},
	{ir.FormatBGRA8, "bgra8unorm"},
	{spirv.ImageFormatR8, "r8unorm"},
	{spirv.ImageFormatR8Snorm, "r8snorm"},
	{spirv.ImageFormatR8ui, "r8uint"},
	{spirv.ImageFormatR8i, "r8sint"},
	{spirv.ImageFormatR16, "r16unorm"},
	{spirv.ImageFormatR16Snorm, "r16snorm"},
	{spirv.ImageFormatR16ui, "r16uint"},
	{spirv.ImageFormatR16i, "r16sint"},
	{spirv.ImageFormatR16f, "r16float"},
	{spirv.ImageFormatRgb10A2, "rgb10a2unorm"},
	{spirv.ImageFormatRgb10a2ui, "rgb10a2uint"},
	{spirv.ImageFormatR11fG11fB10f, "rg11b10ufloat"},
}
