package cpu

// An access to an image is one step, which calls package texture in each lane. Its operands have fixed places, and
// those that the instruction lacks are zero.

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/run/cpu/texture"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The operands of a step that samples.
const (
	imageOperand = iota
	samplerOperand
	pointOperands
	layerOperand = iota + 2
	referenceOperand
	lodOperand
	minLodOperand
	channelOperand
	offsetOperands
	gradientOperands = offsetOperands + 3
	lookupOperands   = gradientOperands + 6
)

// The operands of a step that names a texel. After the image they are the fields of a texture.Position.
const (
	xOperand = 1 + iota
	yOperand
	zOperand
	arrayOperand
	levelOperand
	sampleOperand
	positionOperands
)

func (t *translator) imageType(v ir.Value) ir.Image {
	image := t.Image(t.TypeOf(v))
	switch image.Dim {
	case spirv.Dim1D, spirv.Dim2D, spirv.Dim3D, spirv.DimCube, spirv.DimBuffer:
		return image
	}
	refuse("images of the dimension %s", spirv.KindDim.Enumerant(uint32(image.Dim)).Name)
	return image
}

func (t *translator) accessImage(a ir.ImageAccess, typ ir.Type) value {
	if a.Sparse { // Every texel is resident, whatever the code says.
		a.Sparse = false
		return append(t.zero(t.Part(typ, 0)), t.accessImage(a, t.Part(typ, 1))...)
	}
	image := t.imageType(a.Image)
	switch {
	case a.Kind == ir.Write:
		t.writeImage(a, image)
		return nil
	case a.Kind == ir.Fetch || a.Kind == ir.Read:
		return t.fromTexel(t.readImage(a, image), typ)
	case a.Offsets != 0: // Each component is the first texel of the four at its own offset.
		return t.fromTexel(generate(4, func(i int) scalar {
			return t.sampleImage(a, image, t.value(a.Offsets)[2*i:][:2])[3]
		}), typ)
	}
	return t.fromTexel(t.sampleImage(a, image, t.optional(a.Offset)), typ)
}

// optional returns the value of an operand that an instruction may lack.
func (t *translator) optional(v ir.Value) value {
	if v == 0 {
		return nil
	}
	return t.value(v)
}

// fromTexel converts the four words of a texel to the type of an instruction's result.
func (t *translator) fromTexel(texel value, typ ir.Type) value {
	kind, width := t.KindOf(typ)
	return generate(t.count(typ), func(i int) scalar {
		switch {
		case kind == ir.Float:
			return t.convertFloat(texel[i], width)
		case width < 64:
			return t.resize(texel[i], width, false)
		case i == 0:
			return t.bitcast(texel[:2], 64)[0]
		}
		return t.bits(64, uint64(bit(i == 3)))
	})
}

// toTexel is the reverse of fromTexel. It gives as many words as the value has.
func (t *translator) toTexel(v ir.Value) value {
	channels := t.value(v)
	kind, width := t.KindOf(t.TypeOf(v))
	if kind != ir.Float && width == 64 {
		return t.bitcast(channels[:1], 32)
	}
	return generate(len(channels), func(i int) scalar {
		if kind == ir.Float {
			return t.convertFloat(channels[i], 32)
		}
		return t.resize(channels[i], 32, kind == ir.Int)
	})
}

func lows(v value) []reg {
	regs := make([]reg, len(v))
	for i, x := range v {
		regs[i] = x.low
	}
	return regs
}

// computeWords appends a step that gives some words and has no effect.
func (t *translator) computeWords(count int, run func(*machine, *step), operands value) value {
	origin := t.originOf(operands...)
	words := generate(count, func(int) scalar { return scalar{low: t.newReg(), origin: origin, width: 32} })
	t.add(pure, run, lows(words), lows(operands)...)
	return words
}

func (m *machine) setTexel(s *step, lane int, texel texture.Texel) {
	for i, word := range texel {
		m.setResult(s, i, lane, word)
	}
}

// lookup returns the operands of a step that samples, and whether they have gradients.
func (t *translator) lookup(a ir.ImageAccess, image ir.Image, offset value) (operands value, hasGradients bool) {
	operands = make(value, lookupOperands)
	putFloats := func(at int, v value) {
		for i, x := range v {
			operands[at+i] = t.convertFloat(x, 32)
		}
	}
	copy(operands[imageOperand:], t.value(a.Image))
	axes := image.Axes()
	coordinate := t.value(a.Coordinate)
	putFloats(pointOperands, coordinate[:axes])
	putFloats(referenceOperand, t.optional(a.Reference))
	putFloats(lodOperand, t.optional(a.Lod))
	putFloats(lodOperand, t.optional(a.Bias))
	putFloats(minLodOperand, t.optional(a.MinLod))
	putFloats(gradientOperands, t.optional(a.GradX))
	putFloats(gradientOperands+3, t.optional(a.GradY))
	copy(operands[channelOperand:], t.optional(a.Component))
	for i, x := range offset {
		operands[offsetOperands+i] = t.resize(x, 32, true)
	}
	if image.Arrayed && len(coordinate) > axes {
		putFloats(layerOperand, coordinate[axes:][:1])
	}
	point := operands[pointOperands:][:axes]
	if a.Projective {
		divisor := t.convertFloat(coordinate[axes], 32)
		for i := range point {
			point[i] = t.ratio(point[i], divisor)
		}
		if a.Compares {
			operands[referenceOperand] = t.ratio(operands[referenceOperand], divisor)
		}
	}
	if a.Kind != ir.Sample || a.Explicit {
		return operands, a.GradX != 0
	}
	for i, x := range point {
		operands[gradientOperands+i] = t.gradient(x, rightOfQuad, image.Dim)
		operands[gradientOperands+3+i] = t.gradient(x, bottomOfQuad, image.Dim)
	}
	return operands, true
}

// readLookup fills in what one lane asks of an image. It returns that image, or nil if none is bound.
func (m *machine) readLookup(s *step, lane int, l *texture.Lookup) *texture.Image {
	float := func(i int) float32 { return m.registers[s.in[i]].float(lane) }
	image := m.descriptor(m.operand(s, imageOperand, lane)).Image
	l.Sampler = m.descriptor(m.operand(s, samplerOperand, lane)).Sampler
	l.Layer = float(layerOperand)
	l.Reference = float(referenceOperand)
	for i := range 3 {
		l.Point[i] = float(pointOperands + i)
		l.Offset[i] = int32(m.operand(s, offsetOperands+i, lane))
	}
	if image != nil && image.Levels > 1 || len(s.out) == 2 {
		l.Lod = float(lodOperand)
		l.MinLod = float(minLodOperand)
		for i := range 6 {
			l.Gradients[i/3][i%3] = float(gradientOperands + i)
		}
	}
	return image
}

func (t *translator) sampleImage(a ir.ImageAccess, image ir.Image, offset value) value {
	operands, hasGradients := t.lookup(a, image, offset)
	sample := lanewise(func(m *machine, s *step, lane int) {
		l := &m.lookup
		l.Dim = image.Dim
		l.Compares = a.Compares
		l.HasGradients = hasGradients
		switch bound := m.readLookup(s, lane, l); {
		case bound == nil:
			m.setTexel(s, lane, texture.Texel{})
		case a.Kind == ir.Gather:
			m.setTexel(s, lane, bound.Gather(l, m.operand(s, channelOperand, lane)))
		default:
			m.setTexel(s, lane, bound.Sample(l))
		}
	})
	if isFlat(image) && a.Kind == ir.Sample && !a.Compares && offset == nil {
		sample = orElse(sampleFlat, sample)
	}
	return t.computeWords(4, sample, operands)
}

// position returns the operands of a step that names a texel.
func (t *translator) position(handle scalar, image ir.Image, coordinate, offset, level, sample value) value {
	operands := make(value, positionOperands)
	operands[imageOperand] = handle
	put := func(at int, v value) {
		for i, x := range v {
			operands[at+i] = t.resize(x, 32, true)
		}
	}
	axes := image.Axes()
	if image.Dim == spirv.DimCube { // The last coordinate counts the faces of all the cubes.
		axes = 2
	}
	put(xOperand, coordinate[:axes])
	if image.Arrayed || image.Dim == spirv.DimCube {
		put(arrayOperand, coordinate[axes:][:1])
	}
	put(levelOperand, level)
	put(sampleOperand, sample)
	for i, x := range offset {
		operands[xOperand+i] = t.apply(spirv.OpIAdd, 32, operands[xOperand+i], t.resize(x, 32, true))
	}
	return operands
}

func (t *translator) positionOf(a ir.ImageAccess, image ir.Image) value {
	handle := t.value(a.Image)[0]
	coordinate := t.value(a.Coordinate)
	return t.position(handle, image, coordinate, t.optional(a.Offset), t.optional(a.Lod), t.optional(a.Sample))
}

func (m *machine) position(s *step, lane int) texture.Position {
	return texture.Position{
		X:      m.operand(s, xOperand, lane),
		Y:      m.operand(s, yOperand, lane),
		Z:      m.operand(s, zOperand, lane),
		Layer:  m.operand(s, arrayOperand, lane),
		Level:  m.operand(s, levelOperand, lane),
		Sample: m.operand(s, sampleOperand, lane),
	}
}

// locateTexel returns the descriptor that a lane names, and the offset of its texel if there is one.
func (m *machine) locateTexel(s *step, lane int) (d *Descriptor, offset int, ok bool) {
	d = m.descriptor(m.operand(s, imageOperand, lane))
	if d.Image != nil {
		offset, ok = d.Image.Offset(m.position(s, lane))
	}
	return d, offset, ok
}

func (t *translator) readImage(a ir.ImageAccess, image ir.Image) value {
	read := lanewise(func(m *machine, s *step, lane int) {
		switch d, offset, ok := m.locateTexel(s, lane); {
		case ok:
			m.setTexel(s, lane, d.Image.Read(offset))
		case d.Image != nil:
			m.setTexel(s, lane, d.Image.Outside())
		default:
			m.setTexel(s, lane, texture.Texel{})
		}
	})
	if isFlat(image) {
		read = orElse(readFlat, read)
	}
	position := t.positionOf(a, image)
	texel := t.computeWords(4, read, position)
	if t.options.Checks {
		return t.withOrigin(texel, t.checkTexelRead(a, image, position))
	}
	return texel
}

func (t *translator) writeImage(a ir.ImageAccess, image ir.Image) {
	position := t.positionOf(a, image)
	channels := t.toTexel(a.Texel)
	stored := channels
	if format := image.Format.Info(); format != nil {
		stored = channels[:min(len(channels), format.Channels())]
	}
	t.checkUse(scalar{origin: t.originOf(position...)}, "it says which texel is written")
	t.checkUse(scalar{origin: t.originOf(stored...)}, "it is stored to an image")
	place := t.placeOfImage(a.Image)
	write := inTurn(func(m *machine, s *step, lane int) {
		d, offset, ok := m.locateTexel(s, lane)
		if !ok {
			return
		}
		var texel texture.Texel
		for i := range texel {
			texel[i] = m.operand(s, positionOperands+i, lane)
		}
		if c := m.job.checker; c != nil {
			c.writeTexel(m.actor(lane), &place, d, offset, texel)
			return
		}
		d.Image.Write(offset, texel)
	})
	if isFlat(image) && !t.options.Checks {
		write = orElse(writeFlat, write)
	}
	operands := append(position, make(value, 4)...)
	copy(operands[positionOperands:], channels)
	t.add(effect, write, nil, lows(operands)...)
}

// texelPointer returns a pointer into an image's bytes, for atomic operations.
func (t *translator) texelPointer(args []ir.Value) pointer {
	handle := t.pointer(args[0])
	image := t.Image(handle.typ)
	position := t.position(t.load(handle)[0], image, t.value(args[1]), nil, nil, t.value(args[2]))
	offset := t.computeWords(1, lanewise(func(m *machine, s *step, lane int) {
		m.setResult(s, 0, lane, math.MaxUint32)
		if _, offset, ok := m.locateTexel(s, lane); ok {
			m.setResult(s, 0, lane, uint32(offset))
		}
	}), position)
	texels := &variable{id: handle.id, space: memorySpace, class: spirv.StorageClassImage, isLaidOut: true}
	p := pointer{variable: texels, typ: image.Texel, handle: position[imageOperand].low, offset: offset[0].low}
	p.origin = offset[0].origin
	return p
}

func (t *translator) queryImage(op spirv.Op, typ ir.Type, args []ir.Value) value {
	switch op {
	case spirv.OpSampledImage:
		return t.concatenate(args)
	case spirv.OpImage:
		return t.value(args[0])[:1]
	case spirv.OpImageSparseTexelsResident:
		return value{t.bits(0, 1)}
	case spirv.OpImageQueryLod:
		return t.fromTexel(t.queryLod(args), typ)
	}
	image := t.imageType(args[0])
	operands := value{t.value(args[0])[0], t.uint(0)}
	if op == spirv.OpImageQuerySizeLod {
		operands[1] = t.resize(t.value(args[1])[0], 32, true)
	}
	answers := t.computeWords(t.count(typ), lanewise(func(m *machine, s *step, lane int) {
		var counts [4]int
		if bound := m.descriptor(m.operand(s, 0, lane)).Image; bound != nil {
			counts = measure(op, image, bound, m.operand(s, 1, lane))
		}
		for i := range s.out {
			m.setResult(s, i, lane, uint32(counts[i]))
		}
	}), operands)
	return generate(len(answers), func(i int) scalar { return t.resize(answers[i], t.widthOf(typ), false) })
}

// measure answers a query of an image's levels, samples or size.
func measure(op spirv.Op, image ir.Image, bound *texture.Image, level uint32) (counts [4]int) {
	switch op {
	case spirv.OpImageQueryLevels:
		return [4]int{bound.Levels}
	case spirv.OpImageQuerySamples:
		return [4]int{bound.Samples}
	}
	size := bound.Size(level)
	copy(counts[:], size[:])
	switch {
	case size[0] == 0:
	case image.Dim == spirv.DimCube:
		counts[2] = bound.Layers / 6
	case image.Arrayed:
		counts[image.Axes()] = bound.Layers
	}
	return counts
}

func (t *translator) queryLod(args []ir.Value) value {
	image := t.imageType(args[0])
	operands, _ := t.lookup(ir.ImageAccess{Image: args[0], Coordinate: args[1]}, image, nil)
	return t.computeWords(2, lanewise(func(m *machine, s *step, lane int) {
		var lod, level float32
		l := texture.Lookup{Dim: image.Dim, HasGradients: true}
		if bound := m.readLookup(s, lane, &l); bound != nil {
			lod, level = bound.Lod(&l)
		}
		m.setResult(s, 0, lane, math.Float32bits(level))
		m.setResult(s, 1, lane, math.Float32bits(lod))
	}), operands)
}
