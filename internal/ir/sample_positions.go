package ir

import "github.com/spindle-gpu/spindle/internal/spirv"

// standardPositions has the patterns that Direct3D and Vulkan give 1, 2, 4, 8 and 16 samples, in sixteenths of a pixel
// from its centre. That for n samples starts at n.
var standardPositions = [32][2]int8{
	2: {4, 4}, {-4, -4},
	{-2, -6}, {6, -2}, {-6, 2}, {2, 6},
	{1, -3}, {-1, 3}, {5, 1}, {-3, -5}, {-5, 5}, {-7, -1}, {3, 7}, {7, -7},
	{1, 1}, {-1, -3}, {-3, 2}, {4, -1}, {-5, -2}, {2, 5}, {5, 3}, {3, -5},
	{-2, 6}, {0, -7}, {-4, -6}, {-6, 4}, {-8, 0}, {7, -4}, {6, 7}, {-7, -8},
}

// SamplePositions returns a constant array with the standard position of every sample, in pixels.
func (b *Builder) SamplePositions() Value {
	t := b.Vector(b.F32(), 2)
	var positions [len(standardPositions)]Value
	for i, p := range standardPositions {
		positions[i] = b.Composite(t, b.Number(b.F32(), float64(p[0])/16), b.Number(b.F32(), float64(p[1])/16))
	}
	return b.Composite(b.Array(t, b.Uint(uint32(len(positions))), 0), positions[:]...)
}

// SamplePositionIndex returns where that array has one of count samples. If there is no such sample, it leads to zeros.
func (b *Builder) SamplePositionIndex(sample, count Value) Value {
	exists := b.Compare(spirv.OpULessThan, sample, count)
	exists = b.Apply(spirv.OpLogicalAnd, exists, b.Compare(spirv.OpULessThanEqual, count, b.Uint(16)))
	return b.Select(exists, b.Apply(spirv.OpIAdd, count, sample), b.Uint(0))
}
