package msl

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A bfloat16 is the upper half of a float. Shaders only store and convert it, so a ushort holds its bits.

func (w *writer) isBFloat(t ir.Type) bool {
	kind, width := w.KindOf(t)
	return kind == ir.Float && width == 16 && !w.IsIEEE(t)
}

// conversion raises one that may be from or to bfloat16, by way of 32-bit floats.
func (w *writer) conversion(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	x := w.Args(v)[0]
	singles := w.Like(t, w.F32())
	switch {
	case w.isBFloat(w.TypeOf(x)):
		bits := w.Spell(ir.Pure, "$t($0)", w.Like(t, w.U32()), x)
		x = w.Bitcast(singles, w.Apply(spirv.OpShiftLeftLogical, bits, w.Integer(w.TypeOf(bits), 16)))
		if t == singles {
			return x
		}
		return w.Emit(op, t, x)
	case !w.isBFloat(t):
		return w.Common(v)
	case w.TypeOf(x) != singles:
		x = w.Emit(op, singles, x)
	}
	return w.UnaryHelper("to_bfloat", t, x, func(x ir.Value) ir.Value { return w.roundToBFloat(t, x) })
}

// roundToBFloat rounds to the nearest, and a tie to the even one. A NaN is not rounded, which could make it infinite.
func (w *writer) roundToBFloat(t ir.Type, x ir.Value) ir.Value {
	const infinity, quiet = 0x7f800000, 0x00400000
	words := w.Like(t, w.U32())
	with := func(op spirv.Op, v ir.Value, n int64) ir.Value { return w.Apply(op, v, w.Integer(words, n)) }
	bits := w.Named("bits", w.Bitcast(words, x))
	isOdd := with(spirv.OpBitwiseAnd, with(spirv.OpShiftRightLogical, bits, 16), 1)
	rounded := w.Named("rounded", w.Apply(spirv.OpIAdd, with(spirv.OpIAdd, bits, 0x7fff), isOdd))
	isNaN := w.Compare(spirv.OpUGreaterThan, with(spirv.OpBitwiseAnd, bits, 0x7fffffff), w.Integer(words, infinity))
	chosen := w.Select(isNaN, with(spirv.OpBitwiseOr, bits, quiet), rounded)
	return w.Spell(ir.Pure, "$t($0)", t, with(spirv.OpShiftRightLogical, chosen, 16))
}

// mixedDot adds to a number the dot product of two vectors of narrower floats. It is worked out in 32 bits.
func (w *writer) mixedDot(t ir.Type, x, y, sum ir.Value) ir.Value {
	product := w.Emit(spirv.OpDot, w.F32(), w.singles(x), w.singles(y))
	if sum != 0 {
		product = w.Apply(spirv.OpFAdd, product, w.singles(sum))
	}
	return w.convert(t, product)
}
