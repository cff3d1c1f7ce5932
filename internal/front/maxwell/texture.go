package maxwell

import rc "github.com/spindle-gpu/spindle/recompiler"

// This file translates accesses to textures. Their operands are packed into two runs of registers, from A on and from B
// on, and the modifiers say which operands there are. For TEX.LL.DC R0, R4, R8 on a 2D array, R4 is the layer, R5 and
// R6 are the coordinates, R8 is the level and R9 is the depth to compare with. The components that a mask chooses go to
// the registers from D on.

// A geometry is a shape, with the operands that it takes.
type geometry struct {
	shape       rc.Shape
	coordinates int
	isArray     bool
}

var (
	line        = geometry{shape: rc.Shape1D, coordinates: 1}
	lineArray   = geometry{shape: rc.Shape1DArray, coordinates: 1, isArray: true}
	plane       = geometry{shape: rc.Shape2D, coordinates: 2}
	planeArray  = geometry{shape: rc.Shape2DArray, coordinates: 2, isArray: true}
	volume      = geometry{shape: rc.Shape3D, coordinates: 3}
	cube        = geometry{shape: rc.ShapeCube, coordinates: 3}
	cubeArray   = geometry{shape: rc.ShapeCubeArray, coordinates: 3, isArray: true}
	texelBuffer = geometry{shape: rc.ShapeBuffer, coordinates: 1}
)

func (t *translator) geometry() geometry {
	return pick(t, 28, 3, line, lineArray, plane, planeArray, volume, geometry{}, cube, cubeArray)
}

// A lookup says which operands an instruction has after its layer and its coordinates. They come in this order.
type lookup uint16

const (
	byHandle lookup = 1 << iota
	withBias
	withLevel
	withSample
	withOffset
	withOffsets // one for each texel that is gathered
	withDepth

	// These take no operand.
	levelZero
	inTexels
	gathers
)

// lookupIf returns l if a bit is set, and else nothing.
func (t *translator) lookupIf(bit int, l lookup) lookup { return l * lookup(t.field(bit, 1)) }

// A sources hands out an instruction's operands: some registers from A on, and then those from B on.
type sources struct {
	t     *translator
	taken int
	fromA int // how many come from A on
}

func (s *sources) nextRegister() uint32 {
	s.taken++
	if s.taken <= s.fromA {
		return registerAfter(s.t.registerNumber(fieldA), s.taken-1)
	}
	return registerAfter(s.t.registerNumber(fieldB), s.taken-1-s.fromA)
}

func (s *sources) next(of rc.Type) rc.Value { return s.t.getAs(of, s.nextRegister()) }

// operands returns how many registers the coordinates and the layer take.
func (g geometry) operands() int { return g.coordinates + oneIf(g.isArray) }

// textureFrom returns the texture that the instruction names, or whose handle is the next operand.
func (t *translator) textureFrom(s *sources, isBindless bool) rc.Resource {
	if isBindless {
		return rc.Resource{Kind: rc.Texture, Handle: s.next(rc.U32)}
	}
	return t.boundResource(rc.Texture)
}

// textureAccess takes the operands of a lookup, of which so many are from A on.
func (t *translator) textureAccess(g geometry, l lookup, fromA int) (r rc.Resource, a rc.Access) {
	s := sources{t: t, fromA: fromA}
	of := rc.F32
	if l&inTexels != 0 {
		of = rc.I32
	}
	a.Shape = g.shape
	if g.isArray {
		a.Layer = t.opImm(rc.And, s.next(rc.U32), 0xffff)
	}
	for i := range g.coordinates {
		register := s.nextRegister()
		a.Coordinates[i] = t.getAs(of, register)
		if t.quad == inGradients && l&(withBias|withLevel|levelZero|inTexels|gathers) == 0 {
			a.Gradients[0][i], a.Gradients[1][i] = t.gradientOf(register)
		}
	}
	r = t.textureFrom(&s, l&byHandle != 0)
	switch {
	case l&withBias != 0:
		a.Bias = s.next(of)
	case l&withLevel != 0:
		a.Level = s.next(of)
	case l&levelZero != 0 && l&inTexels == 0:
		a.Level = t.Const(of, 0)
	}
	if l&withSample != 0 {
		t.refuseIf(g.coordinates != 2, "a sample of this shape")
		a.Shape = rc.Shape2DMS
		if g.isArray {
			a.Shape = rc.Shape2DMSArray
		}
		a.Level = none
		a.Sample = s.next(rc.U32)
	}
	switch {
	case l&withOffsets != 0:
		for i, word := range [...]rc.Value{s.next(rc.U32), s.next(rc.U32)} {
			t.offsets(a.Offsets[2*i][:], word, 0, gatherStride)
			t.offsets(a.Offsets[2*i+1][:], word, 16, gatherStride)
		}
	case l&withOffset != 0 && l&gathers != 0:
		t.offsets(a.Offset[:g.coordinates], s.next(rc.U32), 0, gatherStride)
	case l&withOffset != 0:
		t.offsets(a.Offset[:g.coordinates], s.next(rc.U32), 0, sampleStride)
	}
	if l&withDepth != 0 {
		a.Reference = s.next(rc.F32)
	}
	return r, a
}

// How many bits apart the components of an offset are. None has more than six.
const (
	sampleStride = 4
	gatherStride = 8
)

// offsets unpacks the components of an offset from a word.
func (t *translator) offsets(into []rc.Value, word rc.Value, first, stride uint32) {
	for i := range into {
		into[i] = t.bitsOf(rc.I32, word, first+stride*uint32(i), min(stride, 6))
	}
}

// writeMasked writes the components that four bits choose, one after another.
func (t *translator) writeMasked(at int, components [4]rc.Value) {
	n := 0
	for i, v := range components {
		if t.bit(at + i) {
			t.refuseIf(v == none, "this component of the result")
			t.set(registerAfter(t.registerNumber(fieldD), n), v)
			n++
		}
	}
}

// texel writes a texel, and a predicate that says whether it is missing from a sparse texture.
func (t *translator) texel(texel rc.Texel) {
	t.writeMasked(31, texel.Components)
	if t.field(51, 3) != pt {
		t.setPredicateAt(51, t.not(texel.Resident))
	}
}

// sample is TEX. It is given the position of the field that says how the level is found.
func (t *translator) sample(l lookup, level int) {
	const implicit = inTexels // which stands for none, since zero is a reserved value
	g := t.geometry()
	l |= pick(t, level, 3, implicit, levelZero, withBias, withLevel, 0, 0, withBias, withLevel) &^ implicit
	t.texel(t.Sample(t.textureAccess(g, l|t.lookupIf(50, withDepth), g.operands())))
}

func (t *translator) tex() { t.sample(t.lookupIf(54, withOffset), 55) }

func (t *translator) texBindless() {
	t.refuseIf(t.bit(40), levelClamp)
	t.sample(byHandle|t.lookupIf(36, withOffset), 37)
}

const levelClamp = "a clamp on the level"

// tld fetches a texel by its integer coordinates.
func (t *translator) tld() {
	t.refuseIf(t.bit(54), "clamping the coordinates")
	g := t.geometry()
	l := inTexels | t.lookupIf(56, byHandle) | t.lookupIf(55, withLevel)
	l |= t.lookupIf(50, withSample) | t.lookupIf(35, withOffset)
	t.texel(t.Fetch(t.textureAccess(g, l, g.operands())))
}

// gather is TLD4. It is given the position of the field for offsets, after which is that for the component.
func (t *translator) gather(l lookup, offsets int) {
	g := t.geometry()
	l |= pick(t, offsets, 2, gathers, gathers|withOffset, gathers|withOffsets) | t.lookupIf(50, withDepth)
	r, a := t.textureAccess(g, l, g.operands())
	t.texel(t.Gather(r, a, int(t.field(offsets+2, 2))))
}

func (t *translator) tld4()         { t.gather(0, 54) }
func (t *translator) tld4Bindless() { t.gather(byHandle, 36) }

// txd samples with gradients. It has the handle, the coordinates and a word with the layer and the offset from A on,
// and the gradients from B on.
func (t *translator) txd() {
	t.refuseIf(t.bit(50), levelClamp)
	g := t.geometry()
	s := sources{t: t, fromA: 8}
	r := t.textureFrom(&s, t.bit(54))
	a := rc.Access{Shape: g.shape}
	for i := range g.coordinates {
		a.Coordinates[i] = s.next(rc.F32)
		for axis := range a.Gradients {
			a.Gradients[axis][i] = t.getAs(rc.F32, registerAfter(t.registerNumber(fieldB), 2*i+axis))
		}
	}
	word := s.next(rc.U32)
	if g.isArray {
		a.Layer = t.opImm(rc.And, word, 0xffff)
	}
	if t.bit(35) {
		t.offsets(a.Offset[:g.coordinates], word, 16, sampleStride)
	}
	t.texel(t.Sample(r, a))
}

// tmml finds the level of detail that a sample would take, in 256ths.
func (t *translator) tmml() {
	g := t.geometry()
	r, a := t.textureAccess(g, t.lookupIf(53, byHandle), g.operands())
	a.Layer = none
	taken, unclamped := t.Level(r, a)
	fixed := func(of rc.Type, level rc.Value) rc.Value {
		return t.Convert(of, t.Op(rc.Round, t.Op(rc.Mul, level, t.Float(rc.F32, 256))))
	}
	t.writeMasked(31, [4]rc.Value{fixed(rc.I16, unclamped), fixed(rc.U16, taken)})
}

// txq asks for a texture's size and its number of levels, or for its number of samples.
func (t *translator) txq() {
	const dimension, textureType = 1, 2
	var r rc.Resource
	s := sources{t: t, fromA: 2}
	if t.bit(52) {
		r = t.textureFrom(&s, true)
	} else {
		r = t.boundResource(rc.Texture, rc.Image)
	}
	switch t.field(22, 6) {
	case dimension:
		size := t.Size(r, s.next(rc.U32))
		t.writeMasked(31, [4]rc.Value{size[0], size[1], size[2], t.Levels(r)})
	case textureType:
		t.writeMasked(31, [4]rc.Value{2: t.Samples(r)})
	default:
		t.refuse("this query")
	}
}

// A shortForm is one of the lookups that TEXS and TLDS have.
type shortForm struct {
	geometry geometry
	lookup   lookup
}

// shortSamples has the lookups of TEXS, by its field.
var shortSamples = [...]shortForm{
	{line, levelZero},
	{plane, 0}, {plane, levelZero}, {plane, withLevel},
	{plane, withDepth}, {plane, withLevel | withDepth}, {plane, levelZero | withDepth},
	{planeArray, 0}, {planeArray, levelZero}, {planeArray, levelZero | withDepth},
	{volume, 0}, {volume, levelZero},
	{cube, 0}, {cube, withLevel},
}

// shortAccess takes one operand from A, or two if there are more than two.
func (t *translator) shortAccess(f shortForm) (rc.Resource, rc.Access) {
	n := f.geometry.operands()
	for _, l := range [...]lookup{withLevel, withSample, withOffset, withDepth} {
		n += oneIf(f.lookup&l != 0)
	}
	if f.lookup&inTexels != 0 && f.geometry.isArray {
		n = 1
	}
	return t.textureAccess(f.geometry, f.lookup, 1+oneIf(n > 2))
}

// texs is the short form of a sample.
func (t *translator) texs() {
	texel := t.Sample(t.shortAccess(pick(t, 53, 4, shortSamples[:]...)))
	t.shortResult(texel, t.shortMask(), !t.bit(59))
}

// tlds is the short form of a fetch.
func (t *translator) tlds() {
	forms := [...]shortForm{
		{line, 0}, {line, withLevel}, {plane, 0}, 4: {plane, withOffset}, {plane, withLevel}, {plane, withSample},
		{volume, 0}, {planeArray, 0}, 12: {plane, withLevel | withOffset},
	}
	f := pick(t, 53, 4, forms[:]...)
	f.lookup |= inTexels
	t.shortResult(t.Fetch(t.shortAccess(f)), t.shortMask(), !t.bit(59))
}

// tld4s is the short form of a gather.
func (t *translator) tld4s() {
	l := gathers | t.lookupIf(51, withOffset) | t.lookupIf(50, withDepth)
	r, a := t.shortAccess(shortForm{geometry: plane, lookup: l})
	t.shortResult(t.Gather(r, a, int(t.field(52, 2))), 0b1111, t.bit(55))
}

// shortMask returns the components that a short form writes. There are more than two if there is a second destination.
func (t *translator) shortMask() uint8 {
	if t.field(28, 8) == rz {
		return pick[uint8](t, 50, 3, 0b0001, 0b0010, 0b0100, 0b1000, 0b0011, 0b1001, 0b1010, 0b1100)
	}
	return pick[uint8](t, 50, 3, 0b0111, 0b1011, 0b1101, 0b1110, 0b1111)
}

// shortResult writes two components to each destination: in two registers, or as halves in one.
func (t *translator) shortResult(texel rc.Texel, mask uint8, asHalves bool) {
	chosen := make([]rc.Value, 0, 4)
	for i, v := range texel.Components {
		if mask>>i&1 != 0 {
			chosen = append(chosen, v)
		}
	}
	for i, v := range chosen {
		destination := t.field(28*(i/2), 8)
		switch {
		case !asHalves:
			t.set(registerAfter(destination, i%2), v)
		case i%2 == 0:
			t.set(destination, t.Convert(rc.F16, v))
		default:
			t.set(destination, t.Pack(t.Convert(rc.F16, chosen[i-1]), t.Convert(rc.F16, v)))
		}
	}
}
