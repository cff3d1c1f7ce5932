package msl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A call collects the arguments of one of a texture's methods.
type call struct {
	*writer
	method   string
	list     string // the template of the arguments so far
	operands []ir.Value
}

func (c *call) start(texture ir.Value, method string) {
	c.method = method
	c.operands = append(c.operands[:0], texture)
}

// add appends an argument. Each '$' in its text stands for the next of the operands.
func (c *call) add(text string, operands ...ir.Value) {
	if c.list != "" {
		c.list += ", "
	}
	for _, operand := range operands {
		before, after, _ := strings.Cut(text, "$")
		c.list += before + hole(len(c.operands))
		c.operands = append(c.operands, operand)
		text = after
	}
	c.list += text
}

func (c *call) spell(effects ir.Effects, t ir.Type) ir.Value {
	return c.Spell(effects, "$0."+c.method+"("+c.list+")", t, c.operands...)
}

// lanes returns some adjacent components of a scalar or a vector. It looks through one that has just been put
// together, since front ends join a coordinate and a layer, which Metal wants apart.
func (w *writer) lanes(v ir.Value, first, count int) ir.Value {
	scalar, total := w.Lanes(w.TypeOf(v))
	if count == total {
		return v
	}
	if w.IsConstant(v) && count > 1 {
		parts := make([]ir.Value, count)
		for i := range parts {
			parts[i] = w.PartOf(v, first+i)
		}
		return w.Composite(w.Vector(scalar, count), parts...)
	}
	if w.Op(v) == spirv.OpCompositeConstruct && w.Index.NameOf(v) == "" {
		start := 0
		for _, part := range w.Args(v) {
			_, own := w.Lanes(w.TypeOf(part))
			if start == first && own == count {
				return part
			}
			start += own
		}
	}
	return w.Swizzled(v, []int{0, 1, 2, 3}[first:first+count]...)
}

func (w *writer) singles(v ir.Value) ir.Value { return w.convert(w.Like(w.TypeOf(v), w.F32()), v) }

func (w *writer) signed(v ir.Value) ir.Value {
	if _, width := w.KindOf(w.TypeOf(v)); width == 32 {
		return w.Cast(v, ir.Int)
	}
	return w.Resize(w.Like(w.TypeOf(v), w.I32()), v, true)
}

func (w *writer) textureAccess(v ir.Value) ir.Value {
	a := w.ImageAccess(v)
	if a.Sparse {
		w.Unsupported(v, "asking whether texels are resident")
	}
	switch {
	case a.Kind == ir.Write:
		w.write(a)
		return 0
	case a.Kind == ir.Fetch || a.Kind == ir.Read:
		return w.fitTexel(w.TypeOf(v), w.read(a))
	case w.Op(a.Image) != spirv.OpSampledImage:
		w.Unsupported(v, "choosing between textures at run time")
	case a.Offsets != 0: // Each offset gives the texel that a gather has last.
		var texels [4]ir.Value
		for i := range texels {
			a.Offset = w.Extract(a.Offsets, i)
			texels[i] = w.Extract(w.fitTexel(w.TypeOf(v), w.sample(v, a)), 3)
		}
		return w.Construct(w.TypeOf(v), texels[:]...)
	}
	return w.fitTexel(w.TypeOf(v), w.sample(v, a))
}

// texelType returns what sampling or reading a texture gives in Metal.
func (w *writer) texelType(texture ir.Value) ir.Type {
	if w.useOf(texture).isDepth {
		return w.F32()
	}
	return w.Vector(w.Image(w.TypeOf(texture)).Texel, 4)
}

// fitTexel converts a texel to another type. The components that it lacks are 0, 0 and 1.
func (w *writer) fitTexel(t ir.Type, texel ir.Value) ir.Value {
	scalar, wanted := w.Lanes(t)
	_, count := w.Lanes(w.TypeOf(texel))
	if count >= wanted {
		return w.convert(t, w.lanes(texel, 0, wanted))
	}
	parts := []ir.Value{w.convert(w.Vector(scalar, count), texel)}
	for i := count; i < wanted; i++ {
		parts = append(parts, w.Number(scalar, float64(i/3)))
	}
	return w.Construct(t, parts...)
}

// sample spells a sample or a gather.
func (w *writer) sample(v ir.Value, a ir.ImageAccess) ir.Value {
	texture := w.Args(a.Image)[0]
	image := w.Image(w.TypeOf(texture))
	t := w.texelType(texture)
	method := "sample"
	if a.Kind == ir.Gather {
		method = "gather"
		t = w.Vector(image.Texel, 4)
	}
	if a.Compares {
		method += "_compare"
	}
	c := call{writer: w}
	c.start(texture, method)
	c.add("$", w.Args(a.Image)[1])
	c.addCoordinate(image, &a)
	if image.Dim != spirv.Dim1D { // Such a texture has one level in Metal.
		c.addLevel(image, a)
	}

	hasComponent := a.Component != 0 && !w.useOf(texture).isDepth && w.constantOperand(a.Component) != 0
	switch {
	case a.Offset != 0:
		c.add("$", w.signed(a.Offset))
	case hasComponent && image.Dim != spirv.DimCube:
		c.add("int2(0)")
	}
	if hasComponent {
		c.add("component::" + "xyzw"[w.constantOperand(a.Component)%4:][:1])
	}
	return c.spell(ir.EffectsOf(w.Op(v)), t)
}

// addCoordinate adds the place, the layer and the reference of a sample. With one dimension Metal takes no offset, so
// that becomes part of the place.
func (c *call) addCoordinate(image ir.Image, a *ir.ImageAccess) {
	axes := image.Axes()
	place := c.singles(c.lanes(a.Coordinate, 0, axes))
	reference := a.Reference
	if a.Projective {
		divisor := c.singles(c.lanes(a.Coordinate, axes, 1))
		place = c.Apply(spirv.OpFDiv, place, c.Widen(divisor, c.TypeOf(place)))
		if reference != 0 {
			reference = c.Apply(spirv.OpFDiv, c.singles(reference), divisor)
		}
	}
	if image.Dim == spirv.Dim1D && a.Offset != 0 {
		width := c.Spell(ir.Pure, "float($0.get_width())", c.F32(), c.operands[0])
		offset := c.Apply(spirv.OpFDiv, c.Emit(spirv.OpConvertSToF, c.F32(), a.Offset), width)
		place = c.Apply(spirv.OpFAdd, place, offset)
		a.Offset = 0
	}
	c.add("$", place)
	if image.Arrayed {
		c.add("$", c.layerOf(c.lanes(a.Coordinate, axes, 1)))
	}
	if reference != 0 {
		c.add("$", c.singles(reference))
	}
}

// layerOf returns the nearest layer to a float, and the first for a negative one. Metal keeps it below the count.
func (w *writer) layerOf(layer ir.Value) ir.Value {
	const maxLayers = 2048
	t := w.TypeOf(layer)
	switch w.Op(layer) {
	case spirv.OpConvertUToF:
		return w.unsigned(w.Args(layer)[0])
	case spirv.OpConvertSToF:
		return w.unsigned(w.FoldOrEmit(spirv.GLSLSMax, w.I32(), w.signed(w.Args(layer)[0]), w.Zero(w.I32())))
	}
	nearest := w.FoldOrEmit(spirv.GLSLRoundEven, t, layer)
	bounded := w.FoldOrEmit(spirv.GLSLFClamp, t, nearest, w.Zero(t), w.Number(t, maxLayers))
	return w.FoldOrEmit(spirv.OpConvertFToU, w.U32(), bounded)
}

// addLevel adds what chooses the level of detail of a sample.
func (c *call) addLevel(image ir.Image, a ir.ImageAccess) {
	isFirst := a.Lod != 0 && a.Lod == c.Zero(c.TypeOf(a.Lod))
	isChosen := a.Bias != 0 || a.GradX != 0 || a.Lod != 0 && !isFirst
	switch {
	case a.Kind == ir.Gather && isChosen:
		c.Unsupported(0, "a gather from another level than the first")
	case a.Kind == ir.Gather:
		return
	case a.Compares && isChosen:
		c.need(metal23, 0, "a comparison with a bias, gradients or a level other than 0")
	}
	switch {
	case a.Bias != 0:
		c.add("bias($)", c.singles(a.Bias))
	case a.Lod != 0:
		c.add("level($)", c.singles(a.Lod))
	case a.GradX == 0:
	case image.Dim == spirv.DimCube:
		c.add("gradientcube($, $)", c.singles(a.GradX), c.singles(a.GradY))
	case image.Dim == spirv.Dim3D:
		c.add("gradient3d($, $)", c.singles(a.GradX), c.singles(a.GradY))
	default:
		c.add("gradient2d($, $)", c.singles(a.GradX), c.singles(a.GradY))
	}
	if a.MinLod != 0 {
		c.need(metal22, 0, "a least level of detail")
		c.add("min_lod_clamp($)", c.singles(a.MinLod))
	}
}

// addTexelPlace adds the integers that name a texel: its place, the face of a cube, and the layer.
func (c *call) addTexelPlace(image ir.Image, coordinate, offset ir.Value) {
	const faces = 6
	axes := image.Axes()
	if image.Dim == spirv.DimCube {
		axes = 2
	}
	place := c.unsigned(c.lanes(coordinate, 0, axes))
	if offset != 0 {
		place = c.Apply(spirv.OpIAdd, place, c.unsigned(c.signed(offset)))
	}
	c.add("$", place)
	if !image.Arrayed && image.Dim != spirv.DimCube {
		return
	}
	layer := c.unsigned(c.lanes(coordinate, axes, 1))
	if image.Arrayed && image.Dim == spirv.DimCube {
		c.add("$", c.Apply(spirv.OpUMod, layer, c.Uint(faces)))
		layer = c.Apply(spirv.OpUDiv, layer, c.Uint(faces))
	}
	c.add("$", layer)
}

// addTexelLevel adds the sample or the level of a texel, unless that is the first level, or the texture has only one.
func (c *call) addTexelLevel(image ir.Image, sample, level ir.Value) {
	switch {
	case sample != 0:
		c.add("$", c.unsigned(sample))
	case level != 0 && image.Axes() > 1 && level != c.Zero(c.TypeOf(level)):
		c.add("$", c.unsigned(level))
	}
}

func (w *writer) read(a ir.ImageAccess) ir.Value {
	image := w.Image(w.TypeOf(a.Image))
	c := call{writer: w}
	c.start(a.Image, "read")
	c.addTexelPlace(image, a.Coordinate, a.Offset)
	c.addTexelLevel(image, a.Sample, a.Lod)
	return c.spell(ir.Partial|ir.Reads, w.texelType(a.Image))
}

func (w *writer) write(a ir.ImageAccess) {
	image := w.Image(w.TypeOf(a.Image))
	c := call{writer: w}
	c.start(a.Image, "write")
	c.add("$", w.fitTexel(w.texelType(a.Image), a.Texel))
	c.addTexelPlace(image, a.Coordinate, a.Offset)
	c.addTexelLevel(image, a.Sample, a.Lod)
	c.spell(ir.Partial|ir.Writes, 0)
	if !w.useOf(a.Image).reads {
		return
	}
	// Without a fence a thread may not see its own write. A texture in an argument buffer is constant, so it is copied.
	texture := "$0"
	if origin := w.Origin(a.Image); w.isGlobal(origin) && w.globalOf(origin).binding.IsArgumentBuffer {
		texture = w.handleType(w.TypeOf(a.Image), origin) + "($0)"
	}
	w.Spell(ir.Writes, texture+".fence()", 0, a.Image)
}

func (w *writer) textureQuery(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := w.Args(v)
	switch w.Op(v) {
	case spirv.OpSampledImage: // What samples takes it apart.
		return w.As(v, "$0")
	case spirv.OpImageQuerySize:
		return w.convert(t, w.textureSize(args[0], 0))
	case spirv.OpImageQuerySizeLod:
		return w.convert(t, w.textureSize(args[0], args[1]))
	case spirv.OpImageQueryLevels:
		return w.convert(t, w.Spell(ir.Pure, "$0.get_num_mip_levels()", w.U32(), args[0]))
	case spirv.OpImageQuerySamples:
		return w.convert(t, w.Spell(ir.Pure, "$0.get_num_samples()", w.U32(), args[0]))
	case spirv.OpImageQueryLod:
		w.need(metal22, v, "asking for the level of detail")
		if w.Op(args[0]) != spirv.OpSampledImage {
			w.Unsupported(v, "choosing between textures at run time")
		}
		axes := w.Image(w.TypeOf(args[0])).Axes()
		if axes == 1 {
			w.Unsupported(v, "asking for the level of detail of a texture with one dimension")
		}
		const template = "float2($0.calculate_clamped_lod($1, $2), $0.calculate_unclamped_lod($1, $2))"
		pair := w.Args(args[0])
		place := w.singles(w.lanes(args[1], 0, axes))
		return w.convert(t, w.Spell(ir.EffectsOf(w.Op(v)), template, w.Vector(w.F32(), 2), pair[0], pair[1], place))
	}
	return w.Common(v)
}

func (w *writer) textureSize(texture, level ir.Value) ir.Value {
	image := w.Image(w.TypeOf(texture))
	methods := []string{"get_width", "get_height", "get_depth"}[:image.Axes()]
	if image.Dim == spirv.DimCube {
		methods = methods[:2]
	}
	var sizes []ir.Value
	for _, method := range methods {
		c := call{writer: w}
		c.start(texture, method)
		c.addTexelLevel(image, 0, level)
		sizes = append(sizes, c.spell(ir.Pure, w.U32()))
	}
	if image.Arrayed {
		sizes = append(sizes, w.Spell(ir.Pure, "$0.get_array_size()", w.U32(), texture))
	}
	if len(sizes) == 1 {
		return sizes[0]
	}
	return w.Construct(w.Vector(w.U32(), len(sizes)), sizes...)
}
