package wgsl

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A textureCall is a call of a texture function that is being put together.
type textureCall struct {
	ir.ImageAccess
	v     ir.Value // the instruction that it stands for
	image ir.Image
	name  string
	args  []ir.Value
}

// The range of an offset.
const leastOffset, greatestOffset = -8, 7

// imageAccess raises an instruction of the class ImageOp.
func (w *writer) imageAccess(v ir.Value) ir.Value {
	var buffer [8]ir.Value
	c := textureCall{ImageAccess: w.ImageAccess(v), v: v, args: buffer[:0]}
	switch {
	case c.Sparse:
		w.Unsupported(v, "a sparse texture")
	case c.MinLod != 0:
		w.Unsupported(v, "a least level of detail")
	case c.Offsets != 0:
		w.Unsupported(v, "a gather with four offsets")
	}
	if c.Kind == ir.Sample || c.Kind == ir.Gather {
		w.sample(&c)
	} else {
		w.loadOrStore(&c)
	}

	t := w.TypeOf(v)
	texel := w.Vector(c.image.Texel, 4)
	isDepth := c.image.Depth && !c.image.Storage && c.Kind != ir.Gather
	switch {
	case c.Kind == ir.Write:
		texel = 0
	case isDepth:
		texel = w.F32()
	}
	result := w.Spell(ir.EffectsOf(w.Op(v)), c.name, texel, c.args...)
	switch {
	case t == 0:
		return 0
	case isDepth && w.Parts(t) == 4:
		return w.Construct(t, result, w.Zero(texel), w.Zero(texel), w.Number(texel, 1))
	}
	_, count := w.Lanes(t)
	return w.convert(t, w.components(result, 0, count))
}

// convert returns numbers as others of the same family: integers of the other sign, or floats of another width.
func (w *writer) convert(t ir.Type, v ir.Value) ir.Value {
	if kind, _ := w.KindOf(t); kind == ir.Float && w.TypeOf(v) != t {
		return w.Emit(spirv.OpFConvert, t, v)
	}
	return w.Bitcast(t, v)
}

func (w *writer) loadOrStore(c *textureCall) {
	c.name = "textureLoad($*)"
	c.image = w.Image(w.TypeOf(c.Image))
	axes := c.image.Axes()
	place := w.components(c.Coordinate, 0, axes)
	if c.Offset != 0 {
		place = w.Apply(spirv.OpIAdd, place, c.Offset)
	}
	c.args = append(c.args, c.Image, place)
	if c.image.Arrayed {
		c.args = append(c.args, w.anySign(w.components(c.Coordinate, axes, 1)))
	}
	switch {
	case c.image.Storage && c.Lod != 0:
		w.Unsupported(c.v, "a level of a storage texture")
	case c.Kind == ir.Write:
		c.name = "textureStore($*)"
		c.args = append(c.args, w.wholeTexel(c.Texel, c.image.Texel))
	case c.Sample != 0:
		c.args = append(c.args, c.Sample)
	case !c.image.Storage && c.image.Format != ir.FormatExternal:
		c.args = append(c.args, cmp.Or(c.Lod, w.Zero(w.I32())))
	}
}

// anySign returns an integer without the cast that may have changed its sign, for a place that takes either.
func (w *writer) anySign(v ir.Value) ir.Value {
	if w.Op(v) == spirv.OpBitcast && w.ChangesOnlySign(v) && !w.isNamed(v) {
		return w.Args(v)[0]
	}
	return v
}

// wholeTexel returns a value to store as four components of a type.
func (w *writer) wholeTexel(v ir.Value, scalar ir.Type) ir.Value {
	v = w.convert(w.Like(w.TypeOf(v), scalar), v)
	_, count := w.Lanes(w.TypeOf(v))
	if count == 4 {
		return v
	}
	return w.Construct(w.Vector(scalar, 4), v, w.Zero(w.Vector(scalar, 4-count)))
}

func (w *writer) sample(c *textureCall) {
	if w.Op(c.Image) != spirv.OpSampledImage {
		w.refuseType(w.TypeOf(c.Image))
	}
	texture := w.Args(c.Image)[0]
	sampler := w.Args(c.Image)[1]
	c.image = w.Image(w.TypeOf(texture))
	if compares := len(w.Args(ir.Value(w.TypeOf(sampler)))) > 0; compares != c.Compares {
		w.Unsupported(c.v, "using one sampler both with and without a comparison")
	}
	if c.Kind == ir.Gather && !c.Compares {
		w.gatherComponent(c)
	}
	c.args = append(c.args, texture, sampler)
	w.samplePlace(c)

	switch {
	case c.Kind == ir.Gather && (c.Lod != 0 || c.Bias != 0):
		w.Unsupported(c.v, "a gather with a level of detail")
	case c.Kind == ir.Gather && c.Compares:
		c.name = "textureGatherCompare($*)"
	case c.Kind == ir.Gather:
		c.name = "textureGather($*)"
	case c.Compares:
		w.comparison(c)
	default:
		w.levelOfDetail(c)
	}
	w.hasDerivatives = w.hasDerivatives || c.Kind == ir.Sample && !c.Explicit
	if c.Offset != 0 {
		w.offset(c)
	}
}

func (w *writer) gatherComponent(c *textureCall) {
	component, isKnown := w.Known(c.Component)
	switch {
	case !isKnown || c.image.Depth && component != 0:
		w.Unsupported(c.v, "a gather of a component that is not a constant, or that a depth texture lacks,")
	case !c.image.Depth:
		c.args = append(c.args, w.Integer(w.I32(), int64(component)))
	}
}

// samplePlace adds the coordinates, the layer and the depth to compare with, as far as there are such.
func (w *writer) samplePlace(c *textureCall) {
	axes := c.image.Axes()
	coordinate := w.convert(w.Like(w.TypeOf(c.Coordinate), w.F32()), c.Coordinate)
	place := w.components(coordinate, 0, axes)
	if c.Projective {
		divisor := w.components(coordinate, axes, 1)
		place = w.Apply(spirv.OpFDiv, place, w.Widen(divisor, w.TypeOf(place)))
		if c.Compares {
			c.Reference = w.Apply(spirv.OpFDiv, c.Reference, divisor)
		}
	}
	c.args = append(c.args, place)
	if c.image.Arrayed {
		c.args = append(c.args, w.nearestInteger(w.components(coordinate, axes, 1)))
	}
	if c.Compares {
		c.args = append(c.args, c.Reference)
	}
}

// nearestInteger returns a layer or a level, which SPIR-V has as a float.
func (w *writer) nearestInteger(v ir.Value) ir.Value {
	if op := w.Op(v); op == spirv.OpConvertSToF || op == spirv.OpConvertUToF {
		return w.Args(v)[0]
	}
	return w.Emit(spirv.OpConvertFToS, w.I32(), w.Apply(spirv.GLSLRoundEven, v))
}

func (w *writer) isZero(v ir.Value) bool {
	if w.Op(v) == spirv.OpConstantComposite {
		return w.IsSplat(v) && w.isZero(w.Args(v)[0])
	}
	return v == w.Zero(w.TypeOf(v))
}

func (w *writer) comparison(c *textureCall) {
	isAtBase := c.Lod != 0 && w.isZero(c.Lod) || c.GradX != 0 && w.isZero(c.GradX) && w.isZero(c.GradY)
	switch {
	case isAtBase:
		c.name = "textureSampleCompareLevel($*)"
	case c.Explicit || c.Bias != 0 && !w.isZero(c.Bias):
		w.Unsupported(c.v, "a comparison with a bias, with gradients, or at a level other than 0")
	default:
		c.name = "textureSampleCompare($*)"
	}
}

// levelOfDetail chooses the function for a sample that does not compare, and adds what gives its level.
func (w *writer) levelOfDetail(c *textureCall) {
	isLimited := c.image.Depth || c.image.Dim == spirv.Dim1D
	switch {
	case c.image.Texel != w.F32():
		w.Unsupported(c.v, "sampling a texture of integers")
	case c.Mask&ir.ImageOperandsClampToEdge != 0:
		c.name = "textureSampleBaseClampToEdge($*)"
	case c.Lod != 0 && c.image.Depth:
		c.name = "textureSampleLevel($*)"
		c.args = append(c.args, w.nearestInteger(c.Lod))
	case c.Lod != 0:
		c.name = "textureSampleLevel($*)"
		c.args = append(c.args, c.Lod)
	case c.Bias == 0 && c.GradX == 0:
		c.name = "textureSample($*)"
	case isLimited:
		w.Unsupported(c.v, "a bias or gradients for a texture that holds depths or has one dimension")
	case c.Bias != 0:
		c.name = "textureSampleBias($*)"
		c.args = append(c.args, c.Bias)
	default:
		c.name = "textureSampleGrad($*)"
		c.args = append(c.args, c.GradX, c.GradY)
	}
}

func (w *writer) offset(c *textureCall) {
	if w.isZero(c.Offset) {
		return
	}
	isValid := w.IsConstant(c.Offset) && c.image.Dim != spirv.Dim1D
	for i := range w.Parts(w.TypeOf(c.Offset)) {
		n := w.Lane(c.Offset, i).Signed()
		isValid = isValid && leastOffset <= n && n <= greatestOffset
	}
	if !isValid {
		w.Unsupported(c.v, "an offset that is not a constant from %d to %d, or is in one dimension,",
			leastOffset, greatestOffset)
	}
	c.args = append(c.args, w.Cast(c.Offset, ir.Int))
}

// imageQuery raises an instruction of the class ImageQuery.
func (w *writer) imageQuery(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := w.Args(v)
	switch w.Op(v) {
	case spirv.OpSampledImage:
		return w.As(v, "$*") // What samples it takes the operands.
	case spirv.OpImageQueryLevels:
		return w.Bitcast(t, w.Spell(ir.Pure, "textureNumLevels($0)", w.U32(), args[0]))
	case spirv.OpImageQuerySamples:
		return w.Bitcast(t, w.Spell(ir.Pure, "textureNumSamples($0)", w.U32(), args[0]))
	case spirv.OpImageQuerySize, spirv.OpImageQuerySizeLod:
		return w.imageSize(t, args)
	case spirv.OpImageQueryLod:
		w.Unsupported(v, "asking for the level of detail")
	}
	return w.Common(v)
}

// imageSize returns the sides of an image, and then its layers if it has any.
func (w *writer) imageSize(t ir.Type, args []ir.Value) ir.Value {
	image := w.Image(w.TypeOf(args[0]))
	scalar, sides := w.Lanes(t)
	if image.Arrayed {
		sides--
	}
	if len(args) > 1 && w.isZero(args[1]) {
		args = args[:1]
	}
	size := w.Spell(ir.Pure, "textureDimensions($*)", w.Vector(w.U32(), sides), args...)
	size = w.Bitcast(w.Vector(scalar, sides), size)
	if !image.Arrayed {
		return size
	}
	return w.Construct(t, size, w.Bitcast(scalar, w.Spell(ir.Pure, "textureNumLayers($0)", w.U32(), args[0])))
}
