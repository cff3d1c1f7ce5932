package d3d

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// What OpTypeImage says of how an image is used.
const (
	sampledImage = 1
	storageImage = 2
)

// Axes returns how many coordinates choose a texel in one layer.
func (s Shape) Axes() int {
	switch s {
	case Texture2D, Texture2DMS, Texture2DArray, Texture2DMSArray:
		return 2
	case Texture3D, TextureCube, TextureCubeArray:
		return 3
	}
	return 1
}

// Coordinates returns how many choose a texel, with its layer.
func (s Shape) Coordinates() int {
	if layered.Has(s) {
		return s.Axes() + 1
	}
	return s.Axes()
}

// isMultisampled reports whether a resource is, which it is not if it is declared to have one sample.
func (r *Resource) isMultisampled() bool { return Multisampled.Has(r.Shape) && r.Samples != 1 }

func (s *Shader) texelType(r *Resource) ir.Type {
	switch {
	case Untyped.Has(r.Shape):
		return s.U32()
	case r.Wide && r.Texel == Int:
		return s.Scalar(ir.Int, 64)
	case r.Wide:
		return s.Scalar(ir.Uint, 64)
	}
	return s.Type(r.Texel, 1)
}

func flag(is bool) ir.Value {
	if is {
		return ir.Lit(1)
	}
	return ir.Lit(0)
}

func (s *Shader) imageType(r *Resource, depth bool) ir.Type {
	dim := spirv.Dim(r.Shape.Axes() - 1)
	use := sampledImage
	format := spirv.ImageFormatUnknown
	if Cubes.Has(r.Shape) {
		dim = spirv.DimCube
	} else if !Textures.Has(r.Shape) {
		dim = spirv.DimBuffer
	}
	if r.Wide {
		s.Require(spirv.CapabilityInt64ImageEXT)
	}
	if r.Class == UAV {
		use = storageImage
		switch {
		case r.Wide && r.Texel == Int:
			format = spirv.ImageFormatR64i
		case r.Wide:
			format = spirv.ImageFormatR64ui
		case Untyped.Has(r.Shape), r.Atomic && r.Texel == Uint:
			format = spirv.ImageFormatR32ui
		case r.Atomic && r.Texel == Int:
			format = spirv.ImageFormatR32i
		}
	}
	return s.OtherType(spirv.OpTypeImage, ir.Value(s.texelType(r)), ir.Lit(dim), flag(depth), flag(layered.Has(r.Shape)), flag(r.isMultisampled()), ir.Lit(use), ir.Lit(format))
}

func (s *Shader) imageView(h Handle) *view {
	if h.views[mainView].variable == 0 {
		s.newView(h.Resource, mainView, spirv.StorageClassUniformConstant, s.imageType(h.Resource, false))
	}
	return &h.views[mainView]
}

func (s *Shader) texelPointer(h Handle, v *view, texel ir.Type, coordinates ir.Value) ir.Value {
	image := s.reach(h, v)
	return s.inherit(s.Emit(spirv.OpImageTexelPointer, s.Pointer(spirv.StorageClassImage, texel), image, coordinates, s.Uint(0)), image)
}

// image returns an image without a sampler.
func (s *Shader) image(h Handle) ir.Value {
	if both := s.combination(h, nil, false); both != 0 {
		return s.inherit(s.Emit(spirv.OpImage, s.Part(s.TypeOf(both), 0), both), both)
	}
	return s.open(h, s.imageView(h))
}

// sampledImage returns a texture with a sampler.
func (s *Shader) sampledImage(h, sampler Handle, depth bool) ir.Value {
	s.Expect(sampler, 1<<SamplerState)
	if h.Class != SRV {
		s.Failf("%s cannot be sampled", h.Resource)
	}
	if both := s.combination(h, sampler.Resource, depth); both != 0 {
		return both
	}
	if sampler.views[mainView].variable == 0 {
		s.newView(sampler.Resource, mainView, spirv.StorageClassUniformConstant, s.OtherType(spirv.OpTypeSampler))
	}
	image := s.open(h, s.imageView(h))
	state := s.open(sampler, &sampler.views[mainView])
	both := s.Emit(spirv.OpSampledImage, s.OtherType(spirv.OpTypeSampledImage, ir.Value(s.TypeOf(image))), image, state)
	return s.inherit(s.inherit(both, image), state)
}

// A combined is the variable for a texture and a sampler that have one descriptor.
type combined struct {
	texture, sampler *Resource
	depth            bool
	view
}

// combination returns a texture with a sampler, or with any if that is nil, if the two have one descriptor. They have if
// the options say so. In OpenGL they always have, which by default is the texture's.
func (s *Shader) combination(h Handle, sampler *Resource, depth bool) ir.Value {
	o := s.Options
	if h.Class != SRV || len(o.Combined) == 0 && !o.Target.OpenGL {
		return 0
	}
	for i := range s.combined {
		if c := &s.combined[i]; c.texture == h.Resource && c.sampler == sampler && c.depth == depth {
			return s.open(h, &c.view)
		}
	}
	b, v := s.locate(h.Resource, h.class(mainView))
	if sampler != nil {
		b.Sampler = &Register{Space: sampler.Space, Number: sampler.Number}
	}
	if entry := s.combinedEntry(h.Resource, sampler); entry != nil {
		b.Descriptor = entry.Descriptor
		b.remapped = true
		v = view{indexed: h.Count != 1, bias: -h.Number}
	} else if !o.Target.OpenGL {
		return 0
	}
	if sampler != nil && sampler.Count != 1 {
		s.Unsupportedf("%s is an array of samplers, which cannot be combined with a texture", sampler)
	}
	for _, other := range s.Bindings {
		if other.Descriptor == b.Descriptor && other.Sampler != nil && b.Sampler != nil && *other.Sampler != *b.Sampler {
			s.Unsupportedf("%s is used with two samplers, so the options must give each pair a binding of its own", h.Resource)
		}
	}
	t := s.imageType(h.Resource, depth)
	if Textures.Has(h.Shape) || o.Target.OpenGL {
		t = s.OtherType(spirv.OpTypeSampledImage, ir.Value(t))
	}
	s.combined = append(s.combined, combined{texture: h.Resource, sampler: sampler, depth: depth, view: s.bind(b, v, spirv.StorageClassUniformConstant, t)})
	return s.open(h, &s.combined[len(s.combined)-1].view)
}

func (s *Shader) combinedEntry(texture, sampler *Resource) (found *Combined) {
	for i := range s.Options.Combined {
		switch c := &s.Options.Combined[i]; {
		case !c.Stages.Has(s.Stage) || c.Texture != texture.Register || texture.Heap || !Textures.Has(texture.Shape):
		case c.NoSampler == (sampler == nil) && (c.NoSampler || c.Sampler == sampler.Register):
			return c
		case sampler == nil && found == nil:
			found = c
		}
	}
	return found
}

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

// finish adds an instruction's optional operands, and the instruction. It returns the texel, and whether that is resident.
func (s *Shader) finish(a *Access, op, sparse spirv.Op, t ir.Type, args ...ir.Value) (texel, resident ir.Value) {
	at := len(args)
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
		{spirv.ImageOperandsBias, a.Bias}, {spirv.ImageOperandsLod, a.Level}, {spirv.ImageOperandsGrad, a.DX}, {spirv.ImageOperandsGrad, a.DY},
		{offset, a.Offset}, {spirv.ImageOperandsSample, a.Sample}, {spirv.ImageOperandsMinLod, a.MinLevel},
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
		return s.Emit(op, t, args...), 0
	case !Textures.Has(a.Image.Shape) || a.Image.Shape.Axes() == 1: // Vulkan cannot ask this of them.
		return s.Emit(op, t, args...), s.Const(s.Bool(), 1)
	}
	both := s.Emit(sparse, s.Pair(s.U32(), t), args...)
	return s.Extract(both, 1), s.Emit(spirv.OpImageSparseTexelsResident, s.Bool(), s.Extract(both, 0))
}

// dropOffset removes an offset that is zero or that has no meaning.
func (s *Shader) dropOffset(a *Access) {
	if n, ok := s.uniform(a.Offset); ok && n == 0 || !(Textures &^ Cubes).Has(a.Image.Shape) {
		a.Offset = 0
	}
}

// Sample filters a texture, or gathers from it. The texel has four components, or one for a comparison that does not gather.
func (s *Shader) Sample(a *Access) (texel, resident ir.Value) {
	h := a.Image
	s.Expect(h, Textures&^Multisampled)
	s.dropOffset(a)
	if a.Reference != 0 && (h.Texel != Float || h.Shape == Texture3D) {
		s.Failf("%s cannot be compared with", h.Resource)
	}
	t := s.Vector(s.texelType(h.Resource), 4)
	both := s.sampledImage(h, a.Sampler, a.Reference != 0)
	if a.Component != 0 {
		s.Expect(h, Cubes|1<<Texture2D|1<<Texture2DArray)
		if a.Offset != 0 && !s.IsConstant(a.Offset) { // Only the low 6 bits count (22.4.4).
			a.Offset = s.Apply(spirv.OpBitFieldSExtract, a.Offset, s.Uint(0), s.Uint(6))
		} else if a.Offset != 0 {
			a.Offset = s.With(spirv.OpShiftRightArithmetic, s.With(spirv.OpShiftLeftLogical, a.Offset, 26), 26)
		}
		if a.Reference != 0 {
			return s.finish(a, spirv.OpImageDrefGather, spirv.OpImageSparseDrefGather, t, both, a.Coordinates, a.Reference)
		}
		return s.finish(a, spirv.OpImageGather, spirv.OpImageSparseGather, t, both, a.Coordinates, a.Component)
	}
	// The four operations are in the same order with and without residency.
	variant := spirv.Op(1)
	if a.Level == 0 && a.DX == 0 {
		variant = 0
		s.NeedQuads()
	}
	if a.Reference != 0 {
		variant += 2
		return s.finish(a, spirv.OpImageSampleImplicitLod+variant, spirv.OpImageSparseSampleImplicitLod+variant, s.F32(), both, a.Coordinates, a.Reference)
	}
	return s.finish(a, spirv.OpImageSampleImplicitLod+variant, spirv.OpImageSparseSampleImplicitLod+variant, t, both, a.Coordinates)
}

// Fetch reads a texel of four components. A level or a sample that the image cannot have is ignored.
func (s *Shader) Fetch(a *Access) (texel, resident ir.Value) {
	s.Expect(a.Image, Images&^Cubes)
	return s.fetch(a)
}

func (s *Shader) fetch(a *Access) (texel, resident ir.Value) {
	h := a.Image
	h.read = true
	s.dropOffset(a)
	if a.Offset != 0 && (h.Class == UAV || !s.IsConstant(a.Offset)) {
		offset := s.Bitcast(s.Type(Uint, h.Shape.Axes()), a.Offset)
		if layered.Has(h.Shape) {
			offset = s.Emit(spirv.OpCompositeConstruct, s.TypeOf(a.Coordinates), offset, s.Uint(0))
		}
		a.Coordinates = s.Apply(spirv.OpIAdd, a.Coordinates, offset)
		a.Offset = 0
	}
	s.settleSample(a)
	t := s.Vector(s.texelType(h.Resource), 4)
	if h.Class == UAV {
		return s.finish(a, spirv.OpImageRead, spirv.OpImageSparseRead, t, s.image(h), a.Coordinates)
	}
	return s.finish(a, spirv.OpImageFetch, spirv.OpImageSparseFetch, t, s.image(h), a.Coordinates)
}

// settleSample leaves an access with a level or a sample if and only if its image has them.
func (s *Shader) settleSample(a *Access) {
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

func (r *Resource) hasLevels() bool {
	return r.Class == SRV && Textures.Has(r.Shape) && !r.isMultisampled()
}

// StoreTexel writes four components, whose bits are taken as the image's type.
func (s *Shader) StoreTexel(a *Access, texel ir.Value) {
	s.Expect(a.Image, Images)
	s.change(a.Image)
	s.settleSample(a)
	s.finish(a, spirv.OpImageWrite, 0, 0, s.image(a.Image), a.Coordinates, s.Bitcast(s.Vector(s.texelType(a.Image.Resource), 4), texel))
}

// Dimensions returns those in a mask of a texture's width, height, depth or layers, and its levels in the last lane.
// A level that it does not have has a size of 0 (22.4.14).
func (s *Shader) Dimensions(h Handle, level ir.Value, mask uint8) (lanes Lanes) {
	s.Expect(h, Textures)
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
	if level != s.Uint(0) || mask&8 != 0 {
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

// Samples returns how many a texture has, or for the zero Handle the rasterizer.
func (s *Shader) Samples(h Handle) ir.Value {
	if h.Resource == nil {
		return s.parameter(sampleCount)
	}
	s.Expect(h, Textures)
	if !h.isMultisampled() {
		return s.Uint(1)
	}
	s.Require(spirv.CapabilityImageQuery)
	return s.Emit(spirv.OpImageQuerySamples, s.U32(), s.image(h))
}

// standardPositions has the patterns for 1, 2, 4, 8 and 16 samples, in sixteenths of a pixel from its centre (19.2.4).
// That for n samples starts at n.
var standardPositions = [32][2]int8{
	2: {4, 4}, {-4, -4},
	{-2, -6}, {6, -2}, {-6, 2}, {2, 6},
	{1, -3}, {-1, 3}, {5, 1}, {-3, -5}, {-5, 5}, {-7, -1}, {3, 7}, {7, -7},
	{1, 1}, {-1, -3}, {-3, 2}, {4, -1}, {-5, -2}, {2, 5}, {5, 3}, {3, -5}, {-2, 6}, {0, -7}, {-4, -6}, {-6, 4}, {-8, 0}, {7, -4}, {6, 7}, {-7, -8},
}

// SamplePosition returns where a sample is among those that Samples counts, or 0 if there is no such sample.
func (s *Shader) SamplePosition(h Handle, sample ir.Value) ir.Value {
	if s.samplePositions == 0 {
		var parts [len(standardPositions)]ir.Value
		for i, p := range standardPositions {
			parts[i] = s.Join(s.Number(s.F32(), float64(p[0])/16), s.Number(s.F32(), float64(p[1])/16))
		}
		t := s.Array(s.Type(Float, 2), s.Uint(uint32(len(parts))), 0)
		s.samplePositions = s.NewVariable(spirv.StorageClassPrivate, t, s.Composite(t, parts[:]...), 0)
	}
	count := s.Samples(h)
	exists := s.Apply(spirv.OpLogicalAnd, s.Compare(spirv.OpULessThan, sample, count), s.Is(spirv.OpULessThanEqual, count, 16))
	return s.Load(s.Access(s.samplePositions, s.Select(exists, s.Apply(spirv.OpIAdd, count, sample), s.Uint(0))))
}

// Levels returns the level of detail that sampling would use: clamped, and then not.
func (s *Shader) Levels(h, sampler Handle, coordinates ir.Value) ir.Value {
	s.Expect(h, Textures&^Multisampled)
	s.NeedQuads()
	return s.Emit(spirv.OpImageQueryLod, s.Type(Float, 2), s.sampledImage(h, sampler, false), coordinates)
}
