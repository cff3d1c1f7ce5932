package dxil

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// texture translates a call if it is one on a texture, or a query of a resource.
func (t *translator) texture(op opcode) bool {
	switch op {
	case opSample, opSampleBias, opSampleLevel, opSampleGrad, opSampleCmp, opSampleCmpLevelZero, opSampleCmpLevel, opSampleCmpGrad, opSampleCmpBias:
		t.sample(op)
	case opTextureGather, opTextureGatherCmp, opTextureGatherRaw:
		t.gather(op)
	case opTextureLoad:
		a := d3d.Access{Image: t.handle(0)}
		a.Coordinates = t.texelCoordinates(a.Image, 2)
		a.Offset = t.offset(a.Image, 5, false)
		if !t.isUndef(1) {
			a.Level = t.word(1)
			a.Sample = t.word(1)
		}
		t.fetch(&a)
	case opTextureStore, opTextureStoreSample:
		a := d3d.Access{Image: t.handle(0)}
		a.Coordinates = t.texelCoordinates(a.Image, 1)
		if op == opTextureStoreSample {
			a.Sample = t.word(9)
		}
		t.storeTexel(&a, 4)
	case opGetDimensions:
		t.dimensions(t.handle(0))
	case opCalculateLOD:
		h := t.handle(0)
		t.result(t.Extract(t.QueryLOD(h, t.handle(1), t.vector(2, h.Shape.Axes(), t.F32())), 1-t.number(5, 2)))
	case opTexture2DMSGetSamplePosition, opRenderTargetGetSamplePosition:
		var h d3d.Handle
		if op == opTexture2DMSGetSamplePosition {
			h = t.handle(0)
		}
		position := t.SamplePosition(h, t.word(len(t.args)-1))
		t.results(2, func(i int) ir.Value { return t.Extract(position, i) })
	case opRenderTargetGetSampleCount:
		t.result(t.SampleCount(d3d.Handle{}))
	default:
		return false
	}
	return true
}

func (t *translator) texelCoordinates(h d3d.Handle, first int) ir.Value {
	t.CheckShape(h, d3d.Images&^d3d.Cubes)
	return t.vector(first, h.Shape.Coordinates(), t.U32())
}

// offset returns a texel offset, or 0. Of one that is not for a gather, the low four bits count.
func (t *translator) offset(h d3d.Handle, first int, gathers bool) ir.Value {
	if d3d.Cubes.Has(h.Shape) || t.isUndef(first) {
		return 0
	}
	var lanes d3d.Lanes
	n := h.Shape.Axes()
	for i := range n {
		lanes[i] = t.toLane(t.word(first+i), d3d.Int)
	}
	offset := t.Gather(d3d.Int, lanes[:n])
	if !gathers && !t.IsConstant(offset) {
		offset = t.Apply(spirv.OpBitFieldSExtract, offset, t.Uint(0), t.Uint(4))
	}
	return offset
}

// sampled returns the operands that all calls with a sampler start with.
func (t *translator) sampled(shapes d3d.Shapes, gathers bool) d3d.Access {
	a := d3d.Access{Image: t.handle(0), Sampler: t.handle(1), Sparse: t.used()>>statusPart&1 != 0}
	t.CheckShape(a.Image, shapes)
	a.Coordinates = t.vector(2, a.Image.Shape.Coordinates(), t.F32())
	a.Offset = t.offset(a.Image, 6, gathers)
	return a
}

func (t *translator) sample(op opcode) {
	a := t.sampled(d3d.Textures, false)
	next := 9
	if op >= opSampleCmp {
		a.Reference = t.float(next)
		next++
	}
	axes := a.Image.Shape.Axes()
	switch op {
	case opSampleBias, opSampleCmpBias:
		a.Bias = t.float(next)
		next++
	case opSampleLevel, opSampleCmpLevel:
		a.Level = t.float(next)
		next++
	case opSampleCmpLevelZero:
		a.Level = t.Zero(t.F32())
	case opSampleGrad, opSampleCmpGrad:
		a.DX = t.vector(next, axes, t.F32())
		a.DY = t.vector(next+3, axes, t.F32())
		next += 6
	}
	if next < len(t.args) && !t.isUndef(next) && t.float(next) != t.Zero(t.F32()) {
		a.MinLevel = t.float(next)
	}
	texel, resident := t.Sample(&a)
	lanes := d3d.Spread(a.Image.Texel, texel, 15)
	if a.Reference != 0 {
		lane := d3d.Scalar(d3d.Float, texel)
		lanes = d3d.Lanes{lane, lane, lane, lane}
	}
	typ := t.firstResult()
	t.texelResults(resident, func(i int) ir.Value { return t.fromLane(typ, lanes[i]) })
}

func (t *translator) texelResults(resident ir.Value, component func(i int) ir.Value) {
	t.results(statusPart+1, func(i int) ir.Value {
		if i == statusPart {
			return t.Select(resident, t.Uint(1), t.Uint(0))
		}
		return component(i)
	})
}

func (t *translator) gather(op opcode) {
	a := t.sampled(d3d.Cubes|1<<d3d.Texture2D|1<<d3d.Texture2DArray, true)
	typ := t.firstResult()
	a.Component = t.Uint(0)
	if op == opTextureGather {
		a.Component = t.Uint(uint32(t.number(8, 4)))
	} else if op == opTextureGatherCmp {
		a.Reference = t.float(9)
	}
	again := a
	texel, resident := t.Sample(&a)
	low := d3d.Spread(a.Image.Texel, texel, 15)
	if t.width(typ) < 64 {
		t.texelResults(resident, func(i int) ir.Value { return t.fromLane(typ, low[i]) })
		return
	}
	again.Component = t.Uint(1)
	again.Sparse = false // A texel of 64 bits has two components.
	texel, _ = t.Sample(&again)
	high := d3d.Spread(a.Image.Texel, texel, 15)
	t.texelResults(resident, func(i int) ir.Value { return t.Bitcast(typ, t.Gather(d3d.Uint, []d3d.Lane{low[i], high[i]})) })
}

// fetch reads a texel. DXIL has one of 64 bits as two words.
func (t *translator) fetch(a *d3d.Access) {
	typ := t.firstResult()
	a.Sparse = t.used()>>statusPart&1 != 0
	texel, resident := t.Fetch(a)
	lanes := d3d.Spread(a.Image.Texel, texel, 15)
	if a.Image.Wide {
		lanes = d3d.Spread(d3d.Uint, t.Bitcast(t.Type(d3d.Uint, 2), t.Extract(texel, 0)), 3)
	}
	t.texelResults(resident, func(i int) ir.Value {
		if t.width(typ) == 64 {
			return t.unpack(typ, i&1, func(c int) d3d.Lane { return lanes[c] })
		}
		return t.fromLane(typ, lanes[i])
	})
}

func (t *translator) storeTexel(a *d3d.Access, first int) {
	var lanes d3d.Lanes
	typ := t.scalar(t.TypeOf(t.operand(first)))
	for c := range lanes {
		if t.width(typ) < 64 {
			lanes[c] = t.toLane(t.typed(first+c, typ), a.Image.Texel)
		} else if c%2 == 0 {
			low, high := t.halves(t.typed(first+c/2, typ))
			lanes[c], lanes[c+1] = d3d.Scalar(d3d.Uint, low), d3d.Scalar(d3d.Uint, high)
		}
	}
	if !a.Image.Wide {
		t.StoreTexel(a, t.Gather(a.Image.Texel, lanes[:]))
		return
	}
	long := t.Scalar(ir.Uint, 64)
	t.StoreTexel(a, t.Widen(t.Bitcast(long, t.Gather(d3d.Uint, lanes[:2])), t.Vector(long, 4)))
}

func (t *translator) dimensions(h d3d.Handle) {
	var lanes d3d.Lanes
	switch {
	case !d3d.Textures.Has(h.Shape):
		lanes[0] = d3d.Scalar(d3d.Uint, t.BufferSize(h))
	case d3d.Multisampled.Has(h.Shape):
		lanes = t.Dimensions(h, t.Uint(0), t.used()&7)
		if t.used()&8 != 0 {
			lanes[3] = d3d.Scalar(d3d.Uint, t.SampleCount(h))
		}
	default:
		lanes = t.Dimensions(h, t.vector(1, 1, t.U32()), t.used())
	}
	t.results(4, func(i int) ir.Value { return t.As(d3d.Uint, lanes[i]) })
}
