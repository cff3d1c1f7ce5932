package d3d

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has the instructions on images: sampling, gathering, loading, storing and queries. A front end fills in an
// Access with the operands that its instruction has, and the methods here choose SPIR-V's opcode from those.

// An Access has the operands of an instruction that reads or writes an image. Those that it does not have are 0.
type Access struct {
	Image, Sampler Handle
	Coordinates    ir.Value // floats with a sampler, and else unsigned
	Offset         ir.Value // signed, with a component for each axis
	Level          ir.Value // of the coordinates' type
	Bias, MinLevel ir.Value
	DX, DY         ir.Value
	Reference      ir.Value // to compare with
	Sample         ir.Value
	Component      ir.Value // for a gather
	Sparse         bool     // whether it is asked if the texels are resident
}

// emitImageOp adds an image instruction with the optional operands of an access. It returns the texel, and if the
// access asks for it whether that is resident.
func (s *Shader) emitImageOp(a *Access, op imageOp, t ir.Type, args ...ir.Value) (texel, resident ir.Value) {
	at := len(args) // where the mask of the optional operands goes
	mask := spirv.ImageOperands(0)
	args = append(append(make([]ir.Value, 0, 12), args...), 0)
	offset := spirv.ImageOperandsOffset
	if a.Offset == 0 || s.IsConstant(a.Offset) {
		offset = spirv.ImageOperandsConstOffset
	}
	for _, operand := range [...]struct {
		bit   spirv.ImageOperands
		value ir.Value
	}{
		{spirv.ImageOperandsBias, a.Bias},
		{spirv.ImageOperandsLod, a.Level},
		{spirv.ImageOperandsGrad, a.DX},
		{spirv.ImageOperandsGrad, a.DY},
		{offset, a.Offset},
		{spirv.ImageOperandsSample, a.Sample},
		{spirv.ImageOperandsMinLod, a.MinLevel},
	} {
		if operand.value != 0 {
			mask |= operand.bit
			args = append(args, operand.value)
		}
	}
	args[at] = ir.Lit(mask)
	if mask == 0 {
		args = args[:at]
	}
	switch {
	case !a.Sparse:
		return s.Emit(op.plain, t, args...), 0
	case !Textures.Has(a.Image.Shape):
		s.AssumeResident(a.Image)
		return s.Emit(op.plain, t, args...), s.Const(s.Bool(), 1)
	case a.Image.Shape.Axes() == 1: // No 1D texture can be sparse, in either API.
		return s.Emit(op.plain, t, args...), s.Const(s.Bool(), 1)
	}
	both := s.Emit(op.sparse, s.Pair(s.U32(), t), args...)
	return s.Extract(both, 1), s.Emit(spirv.OpImageSparseTexelsResident, s.Bool(), s.Extract(both, 0))
}

// dropOffset removes an offset that is zero or that has no meaning.
func (s *Shader) dropOffset(a *Access) {
	if n, ok := s.splatValue(a.Offset); ok && n == 0 || !(Textures &^ Cubes).Has(a.Image.Shape) {
		a.Offset = 0
	}
}

// Sample filters a texture, or gathers from it. The texel has four components, or one for a comparison that does not
// gather.
func (s *Shader) Sample(a *Access) (texel, resident ir.Value) {
	h := a.Image
	s.CheckShape(h, Textures&^Multisampled)
	s.dropOffset(a)
	if a.Reference != 0 && (h.Texel != Float || h.Shape == Texture3D) {
		s.Failf("%s cannot be compared with", h.Resource)
	}
	switch {
	case a.Component != 0:
		return s.gather(a)
	case a.Offset != 0 && !s.IsConstant(a.Offset):
		return s.filterAtAnyOffset(a)
	}
	return s.filter(a)
}

// isImplicit reports whether the level of detail comes from the derivatives of the coordinates.
func (a *Access) isImplicit() bool { return a.Level == 0 && a.DX == 0 }

// An imageOp is an instruction on an image, and its twin that also says whether the texels are resident.
type imageOp struct{ plain, sparse spirv.Op }

var (
	sampleImplicit = imageOp{
		plain: spirv.OpImageSampleImplicitLod, sparse: spirv.OpImageSparseSampleImplicitLod,
	}
	sampleExplicit = imageOp{
		plain: spirv.OpImageSampleExplicitLod, sparse: spirv.OpImageSparseSampleExplicitLod,
	}
	compareImplicit = imageOp{
		plain: spirv.OpImageSampleDrefImplicitLod, sparse: spirv.OpImageSparseSampleDrefImplicitLod,
	}
	compareExplicit = imageOp{
		plain: spirv.OpImageSampleDrefExplicitLod, sparse: spirv.OpImageSparseSampleDrefExplicitLod,
	}
	gatherComponent = imageOp{plain: spirv.OpImageGather, sparse: spirv.OpImageSparseGather}
	gatherCompare   = imageOp{plain: spirv.OpImageDrefGather, sparse: spirv.OpImageSparseDrefGather}
	fetchTexel      = imageOp{plain: spirv.OpImageFetch, sparse: spirv.OpImageSparseFetch}
	readTexel       = imageOp{plain: spirv.OpImageRead, sparse: spirv.OpImageSparseRead}
	writeTexel      = imageOp{plain: spirv.OpImageWrite}
)

// filter samples a texture with one instruction.
func (s *Shader) filter(a *Access) (texel, resident ir.Value) {
	t := s.Vector(s.texelType(a.Image.Resource), 4)
	both := s.sampledImage(a.Image, a.Sampler, a.Reference != 0)
	sample := sampleExplicit
	compare := compareExplicit
	if a.isImplicit() {
		s.NeedQuads()
		sample = sampleImplicit
		compare = compareImplicit
	}
	if a.Reference != 0 {
		return s.emitImageOp(a, compare, s.F32(), both, a.Coordinates, a.Reference)
	}
	return s.emitImageOp(a, sample, t, both, a.Coordinates)
}

// gather returns one component of each of the four texels that filtering would use.
func (s *Shader) gather(a *Access) (texel, resident ir.Value) {
	const gatherBits = 6 // Only so many count, and they are signed (22.4.4).
	t := s.Vector(s.texelType(a.Image.Resource), 4)
	both := s.sampledImage(a.Image, a.Sampler, a.Reference != 0)
	s.CheckShape(a.Image, Cubes|1<<Texture2D|1<<Texture2DArray)
	switch {
	case a.Offset == 0:
	case s.IsConstant(a.Offset): // Shifts are folded, so it stays a constant.
		high := s.ComputeWith(spirv.OpShiftLeftLogical, a.Offset, 32-gatherBits)
		a.Offset = s.ComputeWith(spirv.OpShiftRightArithmetic, high, 32-gatherBits)
	default:
		a.Offset = s.Apply(spirv.OpBitFieldSExtract, a.Offset, s.Uint(0), s.Uint(gatherBits))
	}
	if a.Reference != 0 {
		return s.emitImageOp(a, gatherCompare, t, both, a.Coordinates, a.Reference)
	}
	return s.emitImageOp(a, gatherComponent, t, both, a.Coordinates, a.Component)
}

// Fetch reads a texel of four components. A level or a sample that the image cannot have is ignored.
func (s *Shader) Fetch(a *Access) (texel, resident ir.Value) {
	s.CheckShape(a.Image, Images&^Cubes)
	return s.fetch(a)
}

// fetch is Fetch without the check of the shape, so it also serves a raw buffer that is a texel buffer.
func (s *Shader) fetch(a *Access) (texel, resident ir.Value) {
	h := a.Image
	h.read = true
	s.dropOffset(a)
	// SPIR-V takes only a constant offset, and only for a sampled image. Any other is added to the coordinates.
	if a.Offset != 0 && (h.Class == UAV || !s.IsConstant(a.Offset)) {
		offset := s.Bitcast(s.Type(Uint, h.Shape.Axes()), a.Offset)
		if layered.Has(h.Shape) {
			offset = s.Emit(spirv.OpCompositeConstruct, s.TypeOf(a.Coordinates), offset, s.Uint(0))
		}
		a.Coordinates = s.Apply(spirv.OpIAdd, a.Coordinates, offset)
		a.Offset = 0
	}
	s.normalizeSample(a)
	t := s.Vector(s.texelType(h.Resource), 4)
	if h.Class == UAV {
		return s.emitImageOp(a, readTexel, t, s.image(h), a.Coordinates)
	}
	return s.emitImageOp(a, fetchTexel, t, s.image(h), a.Coordinates)
}

// normalizeSample leaves an access with a level or a sample if and only if its image has them.
func (s *Shader) normalizeSample(a *Access) {
	level := a.Level
	sample := a.Sample
	a.Level = 0
	a.Sample = 0
	switch {
	case a.Image.isMultisampled():
		a.Sample = sample
		if sample == 0 {
			a.Sample = s.Uint(0)
		}
	case a.Image.hasLevels():
		a.Level = level
		if level == 0 || Multisampled.Has(a.Image.Shape) {
			a.Level = s.Uint(0)
		}
	}
}

// hasLevels reports whether a resource has mip levels.
func (r *Resource) hasLevels() bool {
	return r.Class == SRV && Textures.Has(r.Shape) && !r.isMultisampled()
}

// StoreTexel writes four components, whose bits are taken as the image's type.
func (s *Shader) StoreTexel(a *Access, texel ir.Value) {
	s.CheckShape(a.Image, Images)
	s.noteWrite(a.Image)
	s.normalizeSample(a)
	image := s.image(a.Image)
	texel = s.Bitcast(s.Vector(s.texelType(a.Image.Resource), 4), texel)
	s.emitImageOp(a, writeTexel, 0, image, a.Coordinates, texel)
}

// Dimensions returns a texture's width, height, and depth or layers, and in the last lane how many levels it has. Only
// the lanes in the mask are sure to be set. A level that it does not have has a size of 0 (22.4.14).
func (s *Shader) Dimensions(h Handle, level ir.Value, mask uint8) (lanes Lanes) {
	s.CheckShape(h, Textures)
	s.Require(spirv.CapabilityImageQuery)
	n := h.Shape.Coordinates()
	if Cubes.Has(h.Shape) {
		n--
	}
	image := s.image(h)
	t := s.Type(Uint, n)
	if !h.hasLevels() {
		lanes = Spread(Uint, s.Emit(spirv.OpImageQuerySize, t, image), Mask(n))
		lanes[3] = Literal(1)
		return lanes
	}
	var levels ir.Value
	if level != s.Uint(0) || mask&MaskW != 0 {
		levels = s.Emit(spirv.OpImageQueryLevels, s.U32(), image)
	}
	if mask&Mask(n) != 0 {
		size := s.Emit(spirv.OpImageQuerySizeLod, t, image, level)
		if level != s.Uint(0) {
			size = s.Select(s.Compare(spirv.OpULessThan, level, levels), size, s.Zero(t))
		}
		lanes = Spread(Uint, size, Mask(n))
	}
	if levels != 0 {
		lanes[3] = Scalar(Uint, levels)
	}
	return lanes
}

// SampleCount returns how many samples a texture has, or for the zero Handle how many the rasterizer has.
func (s *Shader) SampleCount(h Handle) ir.Value {
	if h.Resource == nil {
		return s.parameter(sampleCount)
	}
	s.CheckShape(h, Textures)
	if !h.isMultisampled() {
		return s.Uint(1)
	}
	s.Require(spirv.CapabilityImageQuery)
	return s.Emit(spirv.OpImageQuerySamples, s.U32(), s.image(h))
}

// SamplePosition returns where a sample is in its pixel, or 0 if there is no such sample.
func (s *Shader) SamplePosition(h Handle, sample ir.Value) ir.Value {
	if s.state.samplePositions == 0 {
		table := s.SamplePositions()
		s.state.samplePositions = s.NewVariable(spirv.StorageClassPrivate, s.TypeOf(table), table, 0)
	}
	index := s.SamplePositionIndex(sample, s.SampleCount(h))
	return s.Load(s.Access(s.state.samplePositions, index))
}

// QueryLOD returns the level of detail that sampling would use, as a vector: first clamped, and then not.
func (s *Shader) QueryLOD(h, sampler Handle, coordinates ir.Value) ir.Value {
	s.CheckShape(h, Textures&^Multisampled)
	s.NeedQuads()
	return s.Emit(spirv.OpImageQueryLod, s.Type(Float, 2), s.sampledImage(h, sampler, false), coordinates)
}
