package dxil

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file translates the calls on textures. A call always has room for the most coordinates and offsets that any
// texture takes, each as a scalar, and leaves the rest undefined. One with a sampler starts in this way:
//
//	0        1        2 to 5       6 to 8   9 on
//	texture  sampler  coordinates  offsets  the reference, the bias or level or gradients, and the clamp
//
// A gather has only two offsets.

// texture translates a call if it is one on a texture, or a query of a resource.
func (t *translator) texture(op opcode) bool {
	switch op {
	case opSample, opSampleBias, opSampleLevel, opSampleGrad,
		opSampleCmp, opSampleCmpLevelZero, opSampleCmpLevel, opSampleCmpGrad, opSampleCmpBias:
		t.sample(op)
	case opTextureGather, opTextureGatherCmp, opTextureGatherRaw:
		t.gather(op)
	case opTextureLoad:
		a := d3d.Access{Image: t.handle(0)}
		a.Coordinates = t.texelCoordinates(a.Image, 2)
		a.Offset = t.offset(a.Image, 5)
		if a.Offset != 0 && !t.IsConstant(a.Offset) { // Only the low four bits count.
			a.Offset = t.Apply(spirv.OpBitFieldSExtract, a.Offset, t.Uint(0), t.Uint(4))
		}
		if !t.isUndef(1) {
			a.Level = t.u32Arg(1)
			a.Sample = t.u32Arg(1)
		}
		t.fetch(&a)
	case opTextureStore, opTextureStoreSample:
		a := d3d.Access{Image: t.handle(0)}
		a.Coordinates = t.texelCoordinates(a.Image, 1)
		if op == opTextureStoreSample {
			a.Sample = t.u32Arg(9)
		}
		t.storeTexel(&a, 4)
	case opGetDimensions:
		t.dimensions(t.handle(0))
	case opCalculateLOD:
		h := t.handle(0)
		levels := t.QueryLOD(h, t.handle(1), t.vectorArg(2, h.Shape.Axes(), t.F32()))
		isClamped := t.constArg(5, 2)
		t.result(t.Extract(levels, 1-isClamped))
	case opTexture2DMSGetSamplePosition, opRenderTargetGetSamplePosition:
		var h d3d.Handle
		if op == opTexture2DMSGetSamplePosition {
			h = t.handle(0)
		}
		position := t.SamplePosition(h, t.u32Arg(len(t.args)-1))
		t.results(2, func(i int) ir.Value { return t.Extract(position, i) })
	case opRenderTargetGetSampleCount:
		t.result(t.SampleCount(d3d.Handle{}))
	default:
		return false
	}
	return true
}

// texelCoordinates returns the integer coordinates that start at an operand.
func (t *translator) texelCoordinates(h d3d.Handle, first int) ir.Value {
	t.CheckShape(h, d3d.Images&^d3d.Cubes)
	return t.vectorArg(first, h.Shape.Coordinates(), t.U32())
}

// offset returns the texel offset that starts at an operand, or 0.
func (t *translator) offset(h d3d.Handle, first int) ir.Value {
	if d3d.Cubes.Has(h.Shape) || t.isUndef(first) {
		return 0
	}
	var lanes d3d.Lanes
	n := h.Shape.Axes()
	for i := range n {
		lanes[i] = t.toLane(t.u32Arg(first+i), d3d.Int)
	}
	return t.Gather(d3d.Int, lanes[:n])
}

// sampled returns the operands that all calls with a sampler start with.
func (t *translator) sampled(shapes d3d.Shapes) d3d.Access {
	a := d3d.Access{Image: t.handle(0), Sampler: t.handle(1), Sparse: t.used()>>statusPart&1 != 0}
	t.CheckShape(a.Image, shapes)
	a.Coordinates = t.vectorArg(2, a.Image.Shape.Coordinates(), t.F32())
	a.Offset = t.offset(a.Image, 6)
	return a
}

// sample translates a call that filters a texture.
func (t *translator) sample(op opcode) {
	a := t.sampled(d3d.Textures)
	next := 9
	if op >= opSampleCmp {
		a.Reference = t.f32Arg(next)
		next++
	}
	axes := a.Image.Shape.Axes()
	switch op {
	case opSampleBias, opSampleCmpBias:
		a.Bias = t.f32Arg(next)
		next++
	case opSampleLevel, opSampleCmpLevel:
		a.Level = t.f32Arg(next)
		next++
	case opSampleCmpLevelZero:
		a.Level = t.Zero(t.F32())
	case opSampleGrad, opSampleCmpGrad:
		a.DX = t.vectorArg(next, axes, t.F32())
		a.DY = t.vectorArg(next+3, axes, t.F32())
		next += 6
	}
	if next < len(t.args) && !t.isUndef(next) && t.f32Arg(next) != t.Zero(t.F32()) {
		a.MinLevel = t.f32Arg(next)
	}
	texel, resident := t.Sample(&a)
	lanes := d3d.Spread(a.Image.Texel, texel, d3d.MaskXYZW)
	if a.Reference != 0 {
		lanes = d3d.Splat(d3d.Scalar(d3d.Float, texel))
	}
	typ := t.firstResult()
	t.texelResults(resident, func(i int) ir.Value { return t.fromLane(typ, lanes[i]) })
}

// texelResults gives a call the four components of a texel, and the status.
func (t *translator) texelResults(resident ir.Value, component func(i int) ir.Value) {
	t.results(statusPart+1, func(i int) ir.Value {
		if i == statusPart {
			return t.Select(resident, t.Uint(1), t.Uint(0))
		}
		return component(i)
	})
}

// gather translates a call that gathers. Texels of 64 bits have two components, so they take two gathers.
func (t *translator) gather(op opcode) {
	a := t.sampled(d3d.Cubes | 1<<d3d.Texture2D | 1<<d3d.Texture2DArray)
	typ := t.firstResult()
	a.Component = t.Uint(0)
	switch op {
	case opTextureGather:
		a.Component = t.Uint(uint32(t.constArg(8, 4)))
	case opTextureGatherCmp:
		a.Reference = t.f32Arg(9)
	}
	again := a
	texel, resident := t.Sample(&a)
	low := d3d.Spread(a.Image.Texel, texel, d3d.MaskXYZW)
	if t.width(typ) < 64 {
		t.texelResults(resident, func(i int) ir.Value { return t.fromLane(typ, low[i]) })
		return
	}
	again.Component = t.Uint(1)
	again.Sparse = false
	texel, _ = t.Sample(&again)
	high := d3d.Spread(a.Image.Texel, texel, d3d.MaskXYZW)
	t.texelResults(resident, func(i int) ir.Value {
		return t.Bitcast(typ, t.Gather(d3d.Uint, []d3d.Lane{low[i], high[i]}))
	})
}

// fetch reads a texel. DXIL has one of 64 bits as two words.
func (t *translator) fetch(a *d3d.Access) {
	typ := t.firstResult()
	a.Sparse = t.used()>>statusPart&1 != 0
	texel, resident := t.Fetch(a)
	lanes := d3d.Spread(a.Image.Texel, texel, d3d.MaskXYZW)
	if a.Image.Wide {
		lanes = d3d.Spread(d3d.Uint, t.Bitcast(t.Type(d3d.Uint, 2), t.Extract(texel, 0)), d3d.MaskXY)
	}
	t.texelResults(resident, func(i int) ir.Value {
		if t.width(typ) == 64 {
			return t.unpack(typ, i&1, func(c int) d3d.Lane { return lanes[c] })
		}
		return t.fromLane(typ, lanes[i])
	})
}

// storeTexel writes the texel whose components start at an operand.
func (t *translator) storeTexel(a *d3d.Access, first int) {
	var lanes d3d.Lanes
	typ := t.scalar(t.TypeOf(t.operand(first)))
	for c := range lanes {
		if t.width(typ) < 64 {
			lanes[c] = t.toLane(t.typedArg(first+c, typ), a.Image.Texel)
		} else if c%2 == 0 {
			low, high := t.halves(t.typedArg(first+c/2, typ))
			lanes[c] = d3d.Scalar(d3d.Uint, low)
			lanes[c+1] = d3d.Scalar(d3d.Uint, high)
		}
	}
	if !a.Image.Wide {
		t.StoreTexel(a, t.Gather(a.Image.Texel, lanes[:]))
		return
	}
	long := t.Scalar(ir.Uint, 64)
	t.StoreTexel(a, t.Widen(t.Bitcast(long, t.Gather(d3d.Uint, lanes[:2])), t.Vector(long, 4)))
}

// dimensions gives a call the size of a resource. The last result is a count of levels or of samples.
func (t *translator) dimensions(h d3d.Handle) {
	var lanes d3d.Lanes
	switch {
	case !d3d.Textures.Has(h.Shape):
		lanes[0] = d3d.Scalar(d3d.Uint, t.BufferSize(h))
	case d3d.Multisampled.Has(h.Shape):
		lanes = t.Dimensions(h, t.Uint(0), t.used()&d3d.MaskXYZ)
		if t.used()&d3d.MaskW != 0 {
			lanes[3] = d3d.Scalar(d3d.Uint, t.SampleCount(h))
		}
	default:
		lanes = t.Dimensions(h, t.vectorArg(1, 1, t.U32()), t.used())
	}
	t.results(4, func(i int) ir.Value { return t.As(d3d.Uint, lanes[i]) })
}
