package dxbc

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file translates the instructions on resources. It only sorts their operands, and d3d.Shader does the rest. Many
// have a twin whose name ends in _s, for sparse resources. That has a second result, a status, which here is a Boolean
// that says whether the memory was mapped.

// memory translates an instruction if it is one on a resource, or evaluates an input.
func (t *translator) memory(in *instruction, f *operation, o []operand) bool {
	results := o[:forms[in.op].results]
	sources := o[len(results):]
	switch in.op {
	case opSample, opSampleB, opSampleC, opSampleCLz, opSampleD, opSampleL,
		opSampleClS, opSampleBClS, opSampleCClS, opSampleCLzS, opSampleDClS, opSampleLS,
		opGather4, opGather4C, opGather4Po, opGather4PoC,
		opGather4S, opGather4CS, opGather4PoS, opGather4PoCS:
		t.sample(in, results, sources)
	case opLd, opLdS, opLdMS, opLdMSS, opLdUAVTyped, opLdUAVTypedS:
		a := t.access(in, results, &sources[1], &sources[0], d3d.Uint)
		if len(sources) == 3 {
			a.Sample = t.source(&sources[2], d3d.MaskX, d3d.Uint)
		} else if a.Image.Class == d3d.SRV && a.Image.Shape != d3d.TypedBuffer {
			a.Level = t.source(&sources[0], d3d.MaskW, d3d.Uint)
		}
		texel, resident := t.Fetch(&a)
		t.texelResult(in, results, &sources[1], d3d.Spread(a.Image.Texel, texel, d3d.MaskXYZW), resident)
	case opStoreUAVTyped:
		a := t.access(in, nil, &o[0], &o[1], d3d.Uint)
		t.CheckShape(a.Image, d3d.Images)
		t.StoreTexel(&a, t.source(&o[2], d3d.MaskXYZW, a.Image.Texel))
	case opLdRaw, opLdRawS, opLdStructured, opLdStructuredS:
		t.loadWords(in, results, sources)
	case opStoreRaw, opStoreStructured:
		h := t.handle(&o[0])
		first := t.wordIndex(h, o[1:len(o)-1])
		lanes := t.lanes(&o[len(o)-1], d3d.MaskXYZW, d3d.Uint)
		for c := range d3d.Each(o[0].mask) {
			element := t.Address(spirv.OpIAdd, first, t.Uint(uint32(c)))
			t.StoreElement(h, element, t.modify(&o[len(o)-1], false, t.gather(d3d.Uint, lanes[c:c+1])))
		}
	case opImmAtomicAlloc, opImmAtomicConsume:
		count := t.UpdateCounter(t.handle(&o[1]), in.op == opImmAtomicAlloc)
		t.scalarResult(&o[0], d3d.Scalar(d3d.Uint, count))
	case opSync:
		var fence d3d.Fence
		for c := range d3d.Each(uint8(in.control(4))) {
			fence |= [...]d3d.Fence{d3d.FenceThreads, d3d.FenceShared, d3d.FenceGroupViews, d3d.FenceDeviceViews}[c]
		}
		t.Barrier(fence)
	case opResinfo, opBufinfo, opSampleInfo, opSamplePos, opLod:
		t.query(in, o)
	case opEvalCentroid, opEvalSampleIndex, opEvalSnapped:
		t.evaluate(in, o)
	default:
		if f.op == 0 {
			return false
		}
		t.atomic(f, results, sources)
	}
	return true
}

// evaluate interpolates an input at the centroid, at a sample or at an offset.
func (t *translator) evaluate(in *instruction, o []operand) {
	var where ir.Value
	switch in.op {
	case opEvalSampleIndex:
		where = t.source(&o[2], d3d.MaskX, d3d.Uint)
	case opEvalSnapped:
		where = t.source(&o[2], d3d.MaskXY, d3d.Uint)
	}
	result := &o[0]
	input := &o[1]
	if input.file != fileInput {
		t.Failf("%s takes an input register", in.name())
	}
	mask := neededComponents(result, input)
	if mask == 0 {
		return
	}
	lanes := t.varying(input, mask, func(e *d3d.Element) d3d.Lanes {
		return t.Evaluate(e, mask, operations[in.op].op, where)
	})
	if input.modifier != 0 {
		lanes = d3d.Spread(d3d.Float, t.modify(input, true, t.Gather(d3d.Float, lanes[:])), d3d.MaskXYZW)
	}
	t.swizzledResult(in, result, input, &lanes)
}

// neededComponents returns the components that a result takes through a swizzle.
func neededComponents(result, through *operand) (mask uint8) {
	for c := range d3d.Each(result.mask) {
		mask |= 1 << through.component(c)
	}
	return mask
}

// access returns the operands that every instruction on an image has. The coordinates are of the given kind.
func (t *translator) access(in *instruction, results []operand, image, address *operand, kind d3d.Kind) d3d.Access {
	a := d3d.Access{Image: t.handle(image), Sparse: len(results) == 2 && results[1].mask != 0}
	a.Coordinates = t.source(address, d3d.Mask(a.Image.Shape.Coordinates()), kind)
	if in.offsets != 0 {
		var offset d3d.Lanes
		for axis := range 3 {
			offset[axis] = d3d.Literal(uint32(in.offset(axis)))
		}
		a.Offset = t.Gather(d3d.Int, offset[:a.Image.Shape.Axes()])
	}
	return a
}

// texelResult writes a texel through its image's swizzle, and the status if the instruction asks for that.
func (t *translator) texelResult(
	in *instruction, results []operand, image *operand, texel d3d.Lanes, resident ir.Value,
) {
	t.swizzledResult(in, &results[0], image, &texel)
	if resident != 0 {
		t.scalarResult(&results[1], d3d.Scalar(d3d.Bool, resident))
	}
}

// sample translates an instruction that has a sampler. Its sources are an address, for some gathers an offset, a
// texture, a sampler, and then what is particular to it.
func (t *translator) sample(in *instruction, results, o []operand) {
	address := &o[0]
	o = o[1:]
	var offset *operand
	switch in.op {
	case opGather4Po, opGather4PoC, opGather4PoS, opGather4PoCS:
		offset = &o[0]
		o = o[1:]
	}
	a := t.access(in, results, &o[0], address, d3d.Float)
	a.Sampler = t.handle(&o[1])
	axes := d3d.Mask(a.Image.Shape.Axes())
	if offset != nil {
		a.Offset = t.source(offset, axes, d3d.Int)
	}
	scalar := func(i int) ir.Value { return t.source(&o[i], d3d.MaskX, d3d.Float) }
	switch in.op {
	case opSampleB, opSampleBClS:
		a.Bias = scalar(2)
	case opSampleL, opSampleLS:
		a.Level = scalar(2)
	case opSampleD, opSampleDClS:
		a.DX = t.source(&o[2], axes, d3d.Float)
		a.DY = t.source(&o[3], axes, d3d.Float)
	case opSampleC, opSampleCClS:
		a.Reference = scalar(2)
	case opSampleCLz, opSampleCLzS:
		a.Reference = scalar(2)
		a.Level = t.Zero(t.F32())
	case opGather4, opGather4S, opGather4Po, opGather4PoS:
		a.Component = t.Uint(uint32(o[1].component(0)))
	case opGather4C, opGather4CS, opGather4PoC, opGather4PoCS:
		a.Reference = scalar(2)
		a.Component = t.Uint(0)
	}
	if in.op >= opSampleClS && o[len(o)-1].file != fileNull { // These end with a clamp on the level of detail.
		a.MinLevel = scalar(len(o) - 1)
		if a.MinLevel == t.Zero(t.F32()) {
			a.MinLevel = 0
		}
	}
	if a.Level == 0 && a.DX == 0 && a.Component == 0 {
		t.CheckStage(1<<d3d.Pixel, in.name())
	}
	texel, resident := t.Sample(&a)
	lanes := d3d.Spread(a.Image.Texel, texel, d3d.MaskXYZW)
	if a.Reference != 0 && a.Component == 0 {
		lanes = d3d.Splat(d3d.Scalar(d3d.Float, texel))
	}
	t.texelResult(in, results, &o[0], lanes, resident)
}

// wordIndex returns the index of a word in a buffer, from an address in bytes, or from an index and an offset.
func (t *translator) wordIndex(h d3d.Handle, address []operand) ir.Value {
	offset := t.Uint(0)
	if len(address) == 2 {
		offset = t.source(&address[1], d3d.MaskX, d3d.Uint)
	}
	return t.ElementIndex(h, t.source(&address[0], d3d.MaskX, d3d.Uint), offset, 4)
}

// loadWords reads those of four consecutive words of a buffer that the result takes.
func (t *translator) loadWords(in *instruction, results, o []operand) {
	buffer := &o[len(o)-1]
	h := t.handle(buffer)
	first := t.wordIndex(h, o[:len(o)-1])
	var lanes d3d.Lanes
	for c := range d3d.Each(neededComponents(&results[0], buffer)) {
		element := t.Address(spirv.OpIAdd, first, t.Uint(uint32(c)))
		lanes[c] = d3d.Scalar(d3d.Uint, t.LoadWord(h, element))
	}
	var resident ir.Value
	if len(results) == 2 && results[1].mask != 0 {
		t.AssumeResident(h)
		resident = t.Const(t.Bool(), 1)
	}
	t.texelResult(in, results, buffer, lanes, resident)
}

// atomic translates an atomic instruction. Its sources are a resource, an address, for an exchange what to compare, and
// a value.
func (t *translator) atomic(f *operation, results, o []operand) {
	h := t.handle(&o[0])
	var place ir.Value
	switch h.Shape {
	case d3d.RawBuffer:
		place = t.wordIndex(h, o[1:2])
	case d3d.StructuredBuffer:
		place = t.ElementIndex(h, t.source(&o[1], d3d.MaskX, d3d.Uint), t.source(&o[1], d3d.MaskY, d3d.Uint), 4)
	default:
		place = t.source(&o[1], d3d.Mask(h.Shape.Coordinates()), d3d.Uint)
	}
	operands := [2]ir.Value{t.source(&o[len(o)-1], d3d.MaskX, d3d.Uint)}
	if len(o) == 4 {
		operands[1] = t.source(&o[2], d3d.MaskX, d3d.Uint)
	}
	old := t.Atomic(f.op, h, place, operands[:len(o)-2]...)
	if len(results) > 0 {
		t.scalarResult(&results[0], d3d.Scalar(d3d.Uint, old))
	}
}

// query translates an instruction that asks about a resource or the rasterizer.
func (t *translator) query(in *instruction, o []operand) {
	image := &o[1]
	if in.op == opResinfo || in.op == opLod {
		image = &o[2]
	}
	var h d3d.Handle
	if image.file != fileRasterizer || in.op != opSampleInfo && in.op != opSamplePos {
		h = t.handle(image)
	}
	var lanes d3d.Lanes
	toFloat := func(lane d3d.Lane) ir.Value { return t.Emit(spirv.OpConvertUToF, t.F32(), t.As(d3d.Uint, lane)) }
	switch in.op {
	case opResinfo:
		const reciprocal, integer = 1, 2
		mask := neededComponents(&o[0], image)
		lanes = t.Dimensions(h, t.source(&o[1], d3d.MaskX, d3d.Uint), mask)
		for c := range d3d.Each(mask) {
			if in.control(2) == integer || lanes[c] == (d3d.Lane{}) {
				continue
			}
			v := toFloat(lanes[c])
			isExtent := c < h.Shape.Axes() && (c < 2 || h.Shape == d3d.Texture3D) // and not a count of layers or levels
			if in.control(2) == reciprocal && isExtent {
				v = t.Apply(spirv.OpFDiv, t.Number(t.F32(), 1), v)
			}
			lanes[c] = d3d.Scalar(d3d.Float, v)
		}
	case opBufinfo:
		t.scalarResult(&o[0], d3d.Scalar(d3d.Uint, t.BufferSize(h)))
		return
	case opSampleInfo:
		lanes[0] = d3d.Scalar(d3d.Uint, t.SampleCount(h))
		if in.control(1) == 0 {
			lanes[0] = d3d.Scalar(d3d.Float, toFloat(lanes[0]))
		}
	case opSamplePos:
		position := t.SamplePosition(h, t.source(&o[2], d3d.MaskX, d3d.Uint))
		lanes = d3d.Spread(d3d.Float, position, d3d.MaskXY)
	default:
		t.CheckStage(1<<d3d.Pixel, "lod")
		sampler := t.handle(&o[3])
		coordinates := t.source(&o[1], d3d.Mask(h.Shape.Axes()), d3d.Float)
		lanes = d3d.Spread(d3d.Float, t.QueryLOD(h, sampler, coordinates), d3d.MaskXY)
	}
	t.swizzledResult(in, &o[0], image, &lanes)
}
