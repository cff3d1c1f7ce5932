package dxil

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Vulkan has no sampler feedback, and Direct3D leaves the map's format to the driver. Here it is an image of R32_UINT
// with a texel for each mip region of level 0, in which bit n is set once level n has been sampled. In a MinMip map a
// region covers the same part of the texture at every level, and in a MipRegionUsed map the same number of texels.

// feedback marks the regions of the four texels around some coordinates, at the two nearest levels. It cannot see how
// the sampler treats an edge, so it marks both where they wrap and where they are clamped.
func (t *translator) feedback(op opcode) {
	const coordinates = 3
	regions := t.handle(0)
	image := t.handle(1)
	t.CheckShape(image, 1<<regions.Shape&(1<<d3d.Texture2D|1<<d3d.Texture2DArray))
	if regions.Feedback == 0 {
		t.Failf("%s is not a feedback map", regions.Resource)
	}
	floats := t.Type(d3d.Float, 2)
	words := t.Type(d3d.Uint, 2)
	toFloats := func(v ir.Value) ir.Value { return t.Emit(spirv.OpConvertUToF, floats, v) }
	whole := t.Dimensions(image, t.Uint(0), d3d.MaskXY|d3d.MaskW)
	cells := t.Dimensions(regions, t.Uint(0), d3d.MaskXY)
	at := t.vectorArg(coordinates, 2, t.F32())
	size := t.Gather(d3d.Uint, whole[:2])
	count := t.Gather(d3d.Uint, cells[:2])

	level := t.feedbackLevel(op, at, toFloats(size))
	zero := t.Zero(t.F32())
	lastLevel := t.ComputeWith(spirv.OpISub, t.As(d3d.Uint, whole[3]), 1)
	level = t.Apply(spirv.GLSLNClamp, level, zero, t.Emit(spirv.OpConvertUToF, t.F32(), lastLevel))

	// A region's sides are powers of two, so a shift turns a texel into its region.
	lastInRegion := t.Divide(spirv.OpUDiv, t.ComputeWith(spirv.OpISub, size, 1), count)
	shift := t.ComputeWith(spirv.OpIAdd, t.Apply(spirv.GLSLFindUMsb, lastInRegion), 1)

	// The bits of the loop's counter choose among the 16 texels.
	const right, below, nextLevel, wraps = 1, 2, 4, 8
	t.Count(t.Uint(0), t.Uint(16), t.Uint(1), func(i ir.Value) {
		has := func(bit int64) ir.Value {
			return t.CompareWith(spirv.OpINotEqual, t.ComputeWith(spirv.OpBitwiseAnd, i, bit), 0)
		}
		n := t.Select(has(nextLevel), t.Apply(spirv.GLSLCeil, level), level)
		n = t.Emit(spirv.OpConvertFToU, t.U32(), n)
		extent := t.Apply(spirv.OpShiftRightLogical, size, t.Widen(n, words)) // of level n
		extent = toFloats(t.ComputeWith(spirv.GLSLUMax, extent, 1))
		corner := t.Select(t.Join(has(right), has(below)), t.Number(floats, 0.5), t.Number(floats, -0.5))
		place := t.Apply(spirv.OpFAdd, at, t.Apply(spirv.OpFDiv, corner, extent))
		place = t.Select(has(wraps), t.Apply(spirv.GLSLFract, place), t.Saturate(place))
		if regions.Feedback == d3d.MinMip {
			extent = toFloats(size)
		}
		texel := t.Apply(spirv.OpFMul, place, extent)
		texel = t.Apply(spirv.GLSLNMin, texel, t.Apply(spirv.OpFSub, extent, t.Number(floats, 1)))
		cell := t.Apply(spirv.OpShiftRightLogical, t.Emit(spirv.OpConvertFToU, words, texel), shift)
		if regions.Shape == d3d.Texture2DArray {
			layer := t.Truncate(t.U32(), t.Apply(spirv.GLSLRoundEven, t.f32Arg(coordinates+2)), 32, false)
			layers := t.As(d3d.Uint, t.Dimensions(regions, t.Uint(0), d3d.MaskZ)[2])
			layer = t.Apply(spirv.GLSLUMin, layer, t.ComputeWith(spirv.OpISub, layers, 1))
			cell = t.Construct(t.Type(d3d.Uint, 3), cell, layer)
		}
		t.Atomic(spirv.OpAtomicOr, regions, cell, t.Apply(spirv.OpShiftLeftLogical, t.Uint(1), n))
	})
}

// feedbackLevel returns the level of detail that a call stands for.
func (t *translator) feedbackLevel(op opcode, at, size ir.Value) (level ir.Value) {
	const first = 7 // after the coordinates
	switch op {
	case opWriteSamplerFeedbackLevel:
		return t.f32Arg(first)
	case opWriteSamplerFeedbackGrad:
		length := func(i int) ir.Value {
			return t.Emit(spirv.GLSLLength, t.F32(), t.Apply(spirv.OpFMul, t.vectorArg(i, 2, t.F32()), size))
		}
		longer := t.Apply(spirv.GLSLNMax, length(first), length(first+3))
		level = t.Apply(spirv.GLSLLog2, t.Apply(spirv.GLSLNMax, longer, t.Number(t.F32(), 1)))
	case opWriteSamplerFeedbackBias:
		unclamped := t.Extract(t.QueryLOD(t.handle(1), t.handle(2), at), 1)
		level = t.Apply(spirv.OpFAdd, unclamped, t.f32Arg(first))
	default:
		level = t.Extract(t.QueryLOD(t.handle(1), t.handle(2), at), 0)
	}
	clamp := t.vectorArg(len(t.args)-1, 1, t.F32())
	return t.Apply(spirv.GLSLNMax, level, clamp)
}
