package ir

import "github.com/spindle-gpu/spindle/internal/spirv"

// An Image describes an image type. It is the one place that knows the order of OpTypeImage's operands.
type Image struct {
	Texel        Type // the scalar that its components have
	Dim          spirv.Dim
	Depth        bool // only a hint, which Vulkan ignores: the instruction says whether a sample is a comparison
	Arrayed      bool
	Multisampled bool
	Storage      bool // whether it is read and written without a sampler, as an input attachment is too
	Format       spirv.ImageFormat
}

// What OpTypeImage's operand Sampled says.
const (
	withSampler    = 1
	withoutSampler = 2
)

// ImageType returns the type that an Image describes.
func (m *Module) ImageType(image Image) Type {
	sampled := withSampler
	if image.Storage {
		sampled = withoutSampler
	}
	return m.OtherType(spirv.OpTypeImage, Value(image.Texel), Lit(image.Dim),
		Flag(image.Depth), Flag(image.Arrayed), Flag(image.Multisampled), Lit(sampled), Lit(image.Format))
}

// Flag returns the literal 1 or 0.
func Flag(isSet bool) Value {
	if isSet {
		return Lit(1)
	}
	return Lit(0)
}

// SampledImageType returns the type of an image that is combined with a sampler.
func (m *Module) SampledImageType(image Type) Type {
	return m.OtherType(spirv.OpTypeSampledImage, Value(image))
}

// Image describes an image type, or the image in a sampled image type.
func (m *Module) Image(t Type) Image {
	if m.TypeOp(t) == spirv.OpTypeSampledImage {
		t = m.Part(t, 0)
	}
	args := m.Args(Value(t))
	return Image{
		Texel:        Type(args[0]),
		Dim:          spirv.Dim(args[1].Lit()),
		Depth:        args[2].Lit() == 1,
		Arrayed:      args[3].Lit() == 1,
		Multisampled: args[4].Lit() == 1,
		Storage:      args[5].Lit() == withoutSampler,
		Format:       spirv.ImageFormat(args[6].Lit()),
	}
}

// Axes returns how many numbers give a place in one layer of the image. For a cube that is a direction.
func (image Image) Axes() int {
	switch image.Dim {
	case spirv.Dim1D, spirv.DimBuffer:
		return 1
	case spirv.Dim3D, spirv.DimCube:
		return 3
	}
	return 2
}

// Combine returns an image combined with a sampler, for a sampling instruction in the same arm.
func (b *Builder) Combine(image, sampler Value) Value {
	return b.Emit(spirv.OpSampledImage, b.SampledImageType(b.TypeOf(image)), image, sampler)
}

// An AccessKind says what an instruction of the class ImageOp does with texels.
type AccessKind uint8

// The kinds of access.
const (
	Sample AccessKind = iota
	Gather
	Fetch // from a sampled image, by integer coordinates
	Read  // from a storage image or an input attachment
	Write
)

// An AccessForm is what the operation of an image access tells by itself.
type AccessForm struct {
	Kind       AccessKind
	Explicit   bool // a sample whose level of detail comes from a Lod or gradients, and not from derivatives
	Compares   bool // it compares depths with a Reference
	Projective bool // a sample whose coordinate is divided by its last component
	Sparse     bool // the result is a structure of a residency code and the texel
}

var accessForms = [...]struct {
	dense, sparse spirv.Op
	form          AccessForm
}{
	{spirv.OpImageSampleImplicitLod, spirv.OpImageSparseSampleImplicitLod, AccessForm{}},
	{spirv.OpImageSampleExplicitLod, spirv.OpImageSparseSampleExplicitLod, AccessForm{Explicit: true}},
	{spirv.OpImageFetch, spirv.OpImageSparseFetch, AccessForm{Kind: Fetch}},
	{spirv.OpImageRead, spirv.OpImageSparseRead, AccessForm{Kind: Read}},
	{spirv.OpImageWrite, 0, AccessForm{Kind: Write}},
	{spirv.OpImageGather, spirv.OpImageSparseGather, AccessForm{Kind: Gather}},
	{spirv.OpImageDrefGather, spirv.OpImageSparseDrefGather, AccessForm{Kind: Gather, Compares: true}},
	{spirv.OpImageSampleDrefImplicitLod, spirv.OpImageSparseSampleDrefImplicitLod, AccessForm{Compares: true}},
	{
		spirv.OpImageSampleDrefExplicitLod, spirv.OpImageSparseSampleDrefExplicitLod,
		AccessForm{Compares: true, Explicit: true},
	},
	{spirv.OpImageSampleProjImplicitLod, spirv.OpImageSparseSampleProjImplicitLod, AccessForm{Projective: true}},
	{
		spirv.OpImageSampleProjExplicitLod, spirv.OpImageSparseSampleProjExplicitLod,
		AccessForm{Projective: true, Explicit: true},
	},
	{
		spirv.OpImageSampleProjDrefImplicitLod, spirv.OpImageSparseSampleProjDrefImplicitLod,
		AccessForm{Projective: true, Compares: true},
	},
	{
		spirv.OpImageSampleProjDrefExplicitLod, spirv.OpImageSparseSampleProjDrefExplicitLod,
		AccessForm{Projective: true, Compares: true, Explicit: true},
	},
}

// FormOf returns the form of an operation of the class ImageOp.
func FormOf(op spirv.Op) AccessForm {
	for _, row := range &accessForms {
		if op == row.dense || op == row.sparse {
			form := row.form
			form.Sparse = op == row.sparse
			return form
		}
	}
	return AccessForm{}
}

// Op returns the operation that has this form, or 0 if SPIR-V has none.
func (form AccessForm) Op() spirv.Op {
	isSparse := form.Sparse
	form.Sparse = false
	for _, row := range &accessForms {
		switch {
		case row.form != form:
		case isSparse:
			return row.sparse
		default:
			return row.dense
		}
	}
	return 0
}

// An ImageAccess is an instruction of the class ImageOp, taken apart. An operand that it does not have is 0.
type ImageAccess struct {
	AccessForm
	Image      Value // for a sample or a gather, combined with its sampler
	Coordinate Value // the place, then the layer, then the divisor of a projection
	Reference  Value // of a comparison
	Component  Value // of a gather that does not compare
	Texel      Value // of a write

	// Mask says which of the optional operands follow, and has flags such as VolatileTexel.
	Mask         spirv.ImageOperands
	Bias, Lod    Value
	GradX, GradY Value
	Offset       Value // whether constant or not
	Offsets      Value // an array of four, for a gather
	Sample       Value
	MinLod       Value
	Scope        Value // in which the texel is made available or visible
}

// ImageAccess takes apart an instruction of the class ImageOp.
func (m *Module) ImageAccess(v Value) ImageAccess {
	rest := m.Args(v)
	next := func(isPresent bool) (operand Value) {
		if isPresent && len(rest) > 0 {
			operand = rest[0]
			rest = rest[1:]
		}
		return operand
	}
	a := ImageAccess{AccessForm: FormOf(m.Op(v))}
	a.Image = next(true)
	a.Coordinate = next(true)
	a.Reference = next(a.Compares)
	a.Component = next(a.Kind == Gather && !a.Compares)
	a.Texel = next(a.Kind == Write)

	// The optional operands come in the order of their bits in the mask.
	a.Mask = spirv.ImageOperands(next(true).Lit())
	has := func(bits spirv.ImageOperands) bool { return a.Mask&bits != 0 }
	a.Bias = next(has(spirv.ImageOperandsBias))
	a.Lod = next(has(spirv.ImageOperandsLod))
	a.GradX = next(has(spirv.ImageOperandsGrad))
	a.GradY = next(has(spirv.ImageOperandsGrad))
	a.Offset = next(has(spirv.ImageOperandsConstOffset | spirv.ImageOperandsOffset))
	a.Offsets = next(has(spirv.ImageOperandsConstOffsets))
	a.Sample = next(has(spirv.ImageOperandsSample))
	a.MinLod = next(has(spirv.ImageOperandsMinLod))
	a.Scope = next(has(spirv.ImageOperandsMakeTexelAvailable | spirv.ImageOperandsMakeTexelVisible))
	if has(spirv.ImageOperandsOffsets) {
		a.Offsets = next(true)
	}
	return a
}
