package glsl

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// GLSL 3.30 and ES 3.00 lack the functions on bits and exponents that all the other outputs have. These helpers do
// their work by shifts and masks.

// countBits counts, finds or reverses the bits of 32-bit integers, and returns unsigned ones.
func (w *writer) countBits(op spirv.Op, operand ir.Value) ir.Value {
	t := w.WithKind(w.TypeOf(operand), ir.Uint)
	one := w.Integer(t, 1)
	helper := func(name string, body func(x ir.Value) ir.Value) ir.Value {
		return w.UnaryHelper(name, t, w.Cast(operand, ir.Uint), body)
	}
	switch op {
	case spirv.OpBitCount:
		return helper("count_bits", w.addBits)
	case spirv.OpBitReverse:
		return helper("reverse_bits", w.reverseBits)
	case spirv.GLSLFindILsb:
		return helper("find_lowest_bit", func(x ir.Value) ir.Value {
			return w.Apply(spirv.GLSLFindUMsb, w.Apply(spirv.OpBitwiseAnd, x, w.Apply(spirv.OpSNegate, x)))
		})
	case spirv.GLSLFindSMsb:
		return helper("find_highest_signed_bit", func(x ir.Value) ir.Value {
			sign := w.Apply(spirv.OpShiftRightArithmetic, x, w.Integer(t, 31))
			return w.Apply(spirv.GLSLFindUMsb, w.Apply(spirv.OpBitwiseXor, x, sign))
		})
	}
	return helper("find_highest_bit", func(x ir.Value) ir.Value {
		for shift := int64(1); shift < 32; shift *= 2 { // This sets every bit below the highest.
			x = w.Apply(spirv.OpBitwiseOr, x, w.Apply(spirv.OpShiftRightLogical, x, w.Integer(t, shift)))
		}
		return w.Apply(spirv.OpISub, w.Apply(spirv.OpBitCount, x), one)
	})
}

// alternateFields has the masks of every other field of 1, 2, 4, 8 and 16 bits.
var alternateFields = [...]int64{0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff, 0x0000ffff}

// neighbours returns the even and the odd fields of 2^level bits, both in the even places.
func (w *writer) neighbours(x ir.Value, level int) (even, odd ir.Value) {
	t := w.TypeOf(x)
	mask := w.Integer(t, alternateFields[level])
	shifted := w.Apply(spirv.OpShiftRightLogical, x, w.Integer(t, 1<<level))
	return w.Apply(spirv.OpBitwiseAnd, x, mask), w.Apply(spirv.OpBitwiseAnd, shifted, mask)
}

// addBits adds neighbouring fields, of twice the width each time.
func (w *writer) addBits(x ir.Value) ir.Value {
	for level := range alternateFields {
		even, odd := w.neighbours(x, level)
		x = w.Apply(spirv.OpIAdd, even, odd)
	}
	return x
}

// reverseBits swaps neighbouring fields, of twice the width each time.
func (w *writer) reverseBits(x ir.Value) ir.Value {
	for level := range alternateFields {
		even, odd := w.neighbours(x, level)
		raised := w.Apply(spirv.OpShiftLeftLogical, even, w.Integer(w.TypeOf(x), 1<<level))
		x = w.Apply(spirv.OpBitwiseOr, raised, odd)
	}
	return x
}

// The fields of a 32-bit float.
const (
	fractionBits = 23
	exponentBias = 127
	exponentMask = 0xff << fractionBits
)

func (w *writer) needSingle(x ir.Value) {
	if _, width := w.KindOf(w.TypeOf(x)); width != 32 {
		w.Unsupported(0, "ldexp or frexp of a 64-bit float")
	}
}

// scaleByPowerOfTwo is ldexp. It multiplies twice, since the whole power may be too large for a float.
func (w *writer) scaleByPowerOfTwo(value, power ir.Value) ir.Value {
	w.needSingle(value)
	t := w.TypeOf(value)
	integers := w.TypeOf(power)
	return w.Helper("times_power_of_two", t, []ir.Value{value, power}, []string{"x", "n"}, func(p []ir.Value) ir.Value {
		n := w.Apply(spirv.GLSLSClamp, p[1], w.Integer(integers, 2-2*exponentBias), w.Integer(integers, 2*exponentBias))
		half := w.Apply(spirv.OpShiftRightArithmetic, n, w.Integer(integers, 1))
		x := p[0]
		for _, part := range [...]ir.Value{half, w.Apply(spirv.OpISub, n, half)} {
			biased := w.Apply(spirv.OpIAdd, part, w.Integer(integers, exponentBias))
			factor := w.Apply(spirv.OpShiftLeftLogical, biased, w.Integer(integers, fractionBits))
			x = w.Apply(spirv.OpFMul, x, w.Bitcast(t, factor))
		}
		return x
	})
}

// splitExponent is frexp. A subnormal number counts as 0, as it may anywhere.
func (w *writer) splitExponent(pair ir.Type, value ir.Value) ir.Value {
	w.needSingle(value)
	t := w.TypeOf(value)
	integers := w.WithKind(t, ir.Int)
	constant := func(n int64) ir.Value { return w.Integer(integers, n) }
	return w.UnaryHelper("split_exponent", pair, value, func(x ir.Value) ir.Value {
		bits := w.Named("bits", w.Bitcast(integers, x))
		field := w.Named("field", w.Apply(spirv.OpBitwiseAnd, bits, constant(exponentMask)))
		isZero := w.Compare(spirv.OpIEqual, field, constant(0))
		rest := w.Apply(spirv.OpBitwiseXor, bits, field)
		fraction := w.Bitcast(t, w.Apply(spirv.OpBitwiseOr, rest, constant((exponentBias-1)<<fractionBits)))
		biased := w.Apply(spirv.OpShiftRightArithmetic, field, constant(fractionBits))
		power := w.Select(isZero, constant(0), w.Apply(spirv.OpISub, biased, constant(exponentBias-1)))
		return w.Construct(pair, w.Select(isZero, w.Number(t, 0), fraction), w.Bitcast(w.Part(pair, 1), power))
	})
}
