package recompiler

import (
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Shape is the arrangement of a texture's or an image's texels.
type Shape string

// The shapes.
const (
	Shape1D        Shape = "1d"
	Shape1DArray   Shape = "1d-array"
	Shape2D        Shape = "2d"
	Shape2DArray   Shape = "2d-array"
	Shape2DMS      Shape = "2d-ms"
	Shape2DMSArray Shape = "2d-ms-array"
	Shape3D        Shape = "3d"
	ShapeCube      Shape = "cube"
	ShapeCubeArray Shape = "cube-array"
	ShapeBuffer    Shape = "buffer"
)

type shapeInfo struct {
	name                  Shape
	dim                   spirv.Dim
	coordinates           int
	arrayed, multisampled bool
}

// shapes describes each Shape. A node has an index into it, which is 0 for none.
var shapes = [...]shapeInfo{
	{},
	{name: Shape1D, dim: spirv.Dim1D, coordinates: 1},
	{name: Shape1DArray, dim: spirv.Dim1D, coordinates: 1, arrayed: true},
	{name: Shape2D, dim: spirv.Dim2D, coordinates: 2},
	{name: Shape2DArray, dim: spirv.Dim2D, coordinates: 2, arrayed: true},
	{name: Shape2DMS, dim: spirv.Dim2D, coordinates: 2, multisampled: true},
	{name: Shape2DMSArray, dim: spirv.Dim2D, coordinates: 2, arrayed: true, multisampled: true},
	{name: Shape3D, dim: spirv.Dim3D, coordinates: 3},
	{name: ShapeCube, dim: spirv.DimCube, coordinates: 3},
	{name: ShapeCubeArray, dim: spirv.DimCube, coordinates: 3, arrayed: true},
	{name: ShapeBuffer, dim: spirv.DimBuffer, coordinates: 1},
}

// index returns the shape's position in shapes, or 0.
func (s Shape) index() uint8 {
	for i := range shapes {
		if shapes[i].name == s {
			return uint8(i)
		}
	}
	return 0
}

func (s *shapeInfo) hasLevels() bool { return !s.multisampled && s.dim != spirv.DimBuffer }

// allows reports whether an operation can see a resource in this shape.
func (s *shapeInfo) allows(op Op) bool {
	switch op {
	case opSample, opLevel:
		return s.hasLevels()
	case opGather:
		return s.hasLevels() && (s.dim == spirv.Dim2D || s.dim == spirv.DimCube)
	}
	return s.dim != spirv.DimCube // In texels, a cube is addressed as a 2D array.
}

// An Access says where in a texture or an image to look. It has just the coordinates that its shape has, a Layer if
// that is an array, and a Sample if it is multisampled. The rest may be left out. Integers have 32 bits.
type Access struct {
	Shape Shape
	// Coordinates are F32 from 0 to 1 for Sample, Gather and Level. For the rest they are integers, and a cube is a 2D
	// array.
	Coordinates   [3]Value
	Layer, Sample Value // integers

	// Level is an F32 for Sample and an integer for Fetch. Sample takes it, Bias or Gradients. With none of them it
	// takes the level from derivatives in a fragment shader, and else level 0.
	Level     Value
	Bias      Value       // an F32
	Gradients [2][3]Value // F32: how the coordinates change along x, and along y
	MinLevel  Value       // an F32, for Sample without a Level

	// Reference is the F32 that Sample or Gather compares texels with.
	Reference Value
	// Offset is integers that count texels, for Sample, Gather and Fetch. For Sample they must come to constants.
	Offset [3]Value
	// Offsets gives each of Gather's four texels an offset of its own.
	Offsets [4][2]Value
}

// The positions of an image access's operands, after the one that selects the resource.
const (
	argCoordinates = 1
	argLayer       = argCoordinates + 3
	argSample      = argLayer + 1
	argLevel       = argSample + 1
	argBias        = argLevel + 1
	argGradients   = argBias + 1
	argMinLevel    = argGradients + 6
	argReference   = argMinLevel + 1
	argOffset      = argReference + 1
	argOffsets     = argOffset + 3
	argData        = argOffsets + 8
	imageArgs      = argData + 4
)

// A Texel is what is read from a texture or an image.
type Texel struct {
	// Components are F32, with the bits of the integers if it holds those. The result of a comparison is in all four.
	Components [4]Value
	// Resident is a Bool: whether a sparse resource has memory there. It costs nothing unless it is used.
	Resident Value
}

// imageOperands checks and collects the operands of one call.
type imageOperands struct {
	b    *Builder
	call string
	args [imageArgs]id
}

// A presence says whether a call takes a field of an Access.
type presence uint8

const (
	forbidden presence = iota
	allowed
	required
)

func allowedIf(cond bool) presence {
	if cond {
		return allowed
	}
	return forbidden
}

func requiredIf(cond bool) presence {
	if cond {
		return required
	}
	return forbidden
}

// take checks a field, of which the first n values count and the rest must be left out.
func (o *imageOperands) take(field string, how presence, first int, types typeSet, n int, list ...Value) {
	if how == forbidden || how == allowed && list[0] == (Value{}) {
		n = 0
	}
	for i, v := range list {
		switch isGiven := v != (Value{}); {
		case i < n && isGiven:
			o.args[first+i] = o.b.use(o.call, v, types)
		case i < n:
			o.b.fail(o.call, "the access lacks a value in %s", field)
		case isGiven:
			o.b.fail(o.call,
				"the access has a value in %s that does not go with the call, the shape or its other fields", field)
		}
	}
}

// imageAccess checks an Access against what the operation and the shape take, and returns a node with its operands.
func (b *Builder) imageAccess(call string, op Op, r Resource, kinds kindSet, a *Access) (node, [imageArgs]id) {
	n, selector := b.access(call, op, r, kinds)
	n.mode = a.Shape.index()
	s := &shapes[n.mode]
	if n.mode == 0 || !s.allows(op) {
		b.fail(call, "the shape cannot be '%s'", a.Shape)
	}
	o := imageOperands{b: b, call: call}
	o.args[argSelector] = selector

	// Where to look.
	samples := op == opSample || op == opGather
	coordinate := words
	if samples || op == opLevel {
		coordinate = 1 << F32
	}
	o.take("Coordinates", required, argCoordinates, coordinate, s.coordinates, a.Coordinates[:]...)
	o.take("Layer", requiredIf(s.arrayed && op != opLevel), argLayer, words, 1, a.Layer)
	o.take("Sample", requiredIf(s.multisampled), argSample, words, 1, a.Sample)

	// The level of detail, which a level, a bias or gradients may decide.
	fetchesTexture := op == opFetch && r.Kind == Texture
	o.take("Level", allowedIf(op == opSample || fetchesTexture && s.hasLevels()), argLevel, coordinate, 1, a.Level)
	implicit := op == opSample && o.args[argLevel] == 0
	o.take("Bias", allowedIf(implicit), argBias, 1<<F32, 1, a.Bias)
	o.take("MinLevel", allowedIf(implicit), argMinLevel, 1<<F32, 1, a.MinLevel)
	alongX := allowedIf(implicit && o.args[argBias] == 0)
	o.take("Gradients", alongX, argGradients, 1<<F32, s.coordinates, a.Gradients[0][:]...)
	alongY := requiredIf(o.args[argGradients] != 0)
	o.take("Gradients", alongY, argGradients+3, 1<<F32, s.coordinates, a.Gradients[1][:]...)

	o.take("Reference", allowedIf(samples && s.dim != spirv.Dim3D), argReference, 1<<F32, 1, a.Reference)

	// One offset, or one for each texel that is gathered.
	takesOffset := (samples || fetchesTexture) && s.dim != spirv.DimCube
	o.take("Offset", allowedIf(takesOffset), argOffset, words, s.coordinates, a.Offset[:]...)
	takesFour := takesOffset && op == opGather && o.args[argOffset] == 0
	each := requiredIf(takesFour && a.Offsets[0][0] != Value{})
	for i := range a.Offsets {
		o.take("Offsets", each, argOffsets+2*i, words, 2, a.Offsets[i][:]...)
	}
	return n, o.args
}

// texel records a node that reads a texel, and a node for each part of its result. Those that go unused are dropped.
func (b *Builder) texel(n node, args []id) (t Texel) {
	n.typ = F32
	vector := b.add(n, args...)
	for i := range t.Components {
		t.Components[i] = b.part(vector, i)
	}
	t.Resident = b.add(node{op: opResident, typ: Bool}, vector.id)
	return t
}

// Sample filters a texture.
func (b *Builder) Sample(r Resource, a Access) Texel {
	n, args := b.imageAccess("Sample", opSample, r, 1<<Texture, &a)
	return b.texel(n, args[:argOffsets])
}

// Gather returns one component, from 0 to 3, of each of the four texels that filtering a texture's level 0 would take.
func (b *Builder) Gather(r Resource, a Access, component int) Texel {
	if component < 0 || component > 3 {
		b.fail("Gather", "the component is %d, and must be from 0 to 3", component)
	}
	n, args := b.imageAccess("Gather", opGather, r, 1<<Texture, &a)
	n.aux = uint32(component)
	return b.texel(n, args[:argData])
}

// Fetch reads one texel of a texture or an image.
func (b *Builder) Fetch(r Resource, a Access) Texel {
	n, args := b.imageAccess("Fetch", opFetch, r, images, &a)
	return b.texel(n, args[:argOffsets])
}

// Level returns, in a fragment shader, the F32 level that Sample would take, and what that is before it is clamped. The
// access has no Layer.
func (b *Builder) Level(r Resource, a Access) (taken, unclamped Value) {
	b.checkStage("Level", spirv.InFragment)
	n, args := b.imageAccess("Level", opLevel, r, 1<<Texture, &a)
	n.typ = F32
	pair := b.add(n, args[:argLevel]...)
	return b.part(pair, 0), b.part(pair, 1)
}

// Write converts four components, which are as a [Texel] has them, to an image's format and writes them.
func (b *Builder) Write(r Resource, a Access, components [4]Value) {
	n, args := b.imageAccess("Write", opWrite, r, 1<<Image, &a)
	for i, v := range components {
		args[argData+i] = b.use("Write", v, 1<<F32)
	}
	b.add(n, args[:]...)
}

// rawAccess is imageAccess for the bits of a texel as they lie in memory.
func (b *Builder) rawAccess(call string, op Op, r Resource, a *Access, bits int) (node, [imageArgs]id) {
	if bits < 8 || bits > 128 || bits&(bits-1) != 0 {
		b.fail(call, "a texel has 8, 16, 32, 64 or 128 bits, not %d", bits)
	}
	n, args := b.imageAccess(call, op, r, 1<<Image, a)
	n.typ = U32
	n.aux = uint32(bits)
	return n, args
}

// ReadRaw returns the bits of an image's texel, which has that many, as they lie in memory: in U32, and then zeros.
func (b *Builder) ReadRaw(r Resource, a Access, bits int) (words [4]Value) {
	n, args := b.rawAccess("ReadRaw", opReadRaw, r, &a, bits)
	vector := b.add(n, args[:argOffsets]...)
	for i := range words {
		words[i] = b.part(vector, i)
	}
	return words
}

// WriteRaw is the reverse of ReadRaw. It takes as many U32 as hold the bits.
func (b *Builder) WriteRaw(r Resource, a Access, bits int, words ...Value) {
	n, args := b.rawAccess("WriteRaw", opWriteRaw, r, &a, bits)
	if b.p == nil || len(words) != (bits+31)/32 {
		b.fail("WriteRaw", "%d bits do not take %d words", bits, len(words))
		return
	}
	for i, v := range words {
		args[argData+i] = b.use("WriteRaw", v, 1<<U32)
	}
	b.add(n, args[:]...)
}

// ImageAtomic is [Builder.Atomic] on an image whose texels have the size of v.
func (b *Builder) ImageAtomic(op Op, r Resource, a Access, v Value) Value {
	const call = "ImageAtomic"
	n, args := b.imageAccess(call, opImageAtomic, r, 1<<Image, &a)
	n.typ = v.typ
	n.aux = uint32(op)
	args[argData] = b.atomicOperand(call, op, v)
	return b.add(n, args[:]...)
}

// ImageCompareSwap is [Builder.CompareSwap] on an image whose texels have the size of v.
func (b *Builder) ImageCompareSwap(r Resource, a Access, expected, v Value) Value {
	const call = "ImageCompareSwap"
	n, args := b.imageAccess(call, opImageAtomic, r, 1<<Image, &a)
	n.typ = v.typ
	args[argData] = b.use(call, v, integers)
	args[argData+1] = b.use(call, expected, 1<<v.typ)
	return b.add(n, args[:]...)
}

// Size returns the U32 size of a texture's level, or of an image: its sides, then its layers if it is an array, then
// ones. The level is an integer, or left out for 0. A cube image counts as a 2D array.
func (b *Builder) Size(r Resource, level Value) (size [3]Value) {
	n, selector := b.access("Size", opSize, r, images)
	n.typ = U32
	vector := b.add(n, selector, b.optionalWord("Size", level))
	for i := range size {
		size[i] = b.part(vector, i)
	}
	return size
}

// Levels returns how many levels a texture or an image has, as a U32.
func (b *Builder) Levels(r Resource) Value { return b.count("Levels", opLevels, r) }

// Samples returns how many samples each texel of a texture or an image has, as a U32.
func (b *Builder) Samples(r Resource) Value { return b.count("Samples", opSamples, r) }

// count records a query of a texture or an image that gives one number.
func (b *Builder) count(call string, op Op, r Resource) Value {
	n, selector := b.access(call, op, r, images)
	n.typ = U32
	return b.add(n, selector)
}
