package cpu

// Four neighbouring lanes are a quad of pixels: the upper left and right ones, and then the lower ones. A derivative is
// the difference between two of them.

import "github.com/spindle-gpu/spindle/internal/spirv"

// The bits of a lane's number that say where in its quad it is.
const (
	rightOfQuad  = 1
	bottomOfQuad = 2
)

func (t *translator) derivative(op spirv.Op, x scalar) scalar {
	width := func(dx, dy spirv.Op) scalar {
		horizontal := t.apply(spirv.GLSLFAbs, x.width, t.derivative(dx, x))
		return t.sum(horizontal, t.apply(spirv.GLSLFAbs, x.width, t.derivative(dy, x)))
	}
	switch op {
	case spirv.OpDPdx, spirv.OpDPdxFine, spirv.OpDPdxCoarse:
		return t.quadDifference(x, rightOfQuad, rightOfQuad)
	case spirv.OpDPdy, spirv.OpDPdyFine, spirv.OpDPdyCoarse:
		return t.quadDifference(x, bottomOfQuad, bottomOfQuad)
	}
	return width(spirv.OpDPdx, spirv.OpDPdy)
}

// gradient returns the derivative of a coordinate. It is the same in the whole quad, so that all its pixels sample the
// same levels. In a cube they may look at different faces, and each has its own.
func (t *translator) gradient(x scalar, axis int, dim spirv.Dim) scalar {
	if dim == spirv.DimCube {
		return t.quadDifference(x, axis, axis)
	}
	return t.quadDifference(x, axis, rightOfQuad|bottomOfQuad)
}

// quadDifference returns the difference along an axis, from the lane whose number lacks the ignored bits.
func (t *translator) quadDifference(x scalar, axis, ignored int) scalar {
	difference := t.compute(func(m *machine, s *step) {
		x := m.registers[s.in[0]]
		result, blocks := m.result(s.out[0], x.mask)
		for _, first := range blocks {
			values := x.floats(first)
			r := result.floats(first)
			for i := range r {
				r[i] = values[(i&^ignored|axis)%blockSize] - values[i&^ignored]
			}
		}
	}, t.convertFloat(x, 32).low)
	return t.convertFloat(scalar{low: difference, origin: x.origin, width: 32}, x.width)
}
