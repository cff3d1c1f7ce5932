package text

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// signedModulo returns the remainder that has the sign of y. It uses no %, which some languages leave undefined for
// negative numbers.
func (w *Writer) signedModulo(x, y ir.Value) ir.Value {
	zero := w.Integer(w.TypeOf(x), 0)
	product := w.Apply(spirv.OpIMul, w.Apply(spirv.OpSDiv, x, y), y)
	rest := w.Named("rest", w.Apply(spirv.OpISub, x, product))
	differs := w.Compare(spirv.OpSLessThan, w.Apply(spirv.OpBitwiseXor, rest, y), zero)
	wraps := w.Apply(spirv.OpLogicalAnd, w.Compare(spirv.OpINotEqual, rest, zero), differs)
	return w.Select(wraps, w.Apply(spirv.OpIAdd, rest, y), rest)
}

// oneIfLess returns 1 in each lane where x < y, and otherwise 0.
func (w *Writer) oneIfLess(x, y ir.Value) ir.Value {
	t := w.TypeOf(x)
	return w.Select(w.Compare(spirv.OpULessThan, x, y), w.Integer(t, 1), w.Integer(t, 0))
}

func (w *Writer) addCarry(pair ir.Type, x, y ir.Value) ir.Value {
	sum := w.Named("sum", w.Apply(spirv.OpIAdd, x, y))
	return w.Construct(pair, sum, w.oneIfLess(sum, x))
}

func (w *Writer) subBorrow(pair ir.Type, x, y ir.Value) ir.Value {
	return w.Construct(pair, w.Apply(spirv.OpISub, x, y), w.oneIfLess(x, y))
}

// mulExtended returns the low and the high half of a product. The high half is a sum of the products of half words.
// Read as unsigned, a negative factor is too large by 2 to the width, which adds the other factor to the high half.
func (w *Writer) mulExtended(pair ir.Type, args []ir.Value, isSigned bool) ir.Value {
	name := "unsigned_mul_extended"
	if isSigned {
		name = "signed_mul_extended"
	}
	return w.binaryHelper(name, pair, args, func(x, y ir.Value) ir.Value {
		result := w.TypeOf(x)
		_, width := w.KindOf(result)
		x = w.Cast(x, ir.Uint)
		y = w.Cast(y, ir.Uint)
		t := w.TypeOf(x)
		shift := func(op spirv.Op, v ir.Value, n int) ir.Value { return w.Apply(op, v, w.Integer(t, int64(n))) }
		upper := func(v ir.Value) ir.Value { return shift(spirv.OpShiftRightLogical, v, width/2) }
		lower := func(v ir.Value) ir.Value { return shift(spirv.OpBitwiseAnd, v, 1<<(width/2)-1) }
		mulAdd := func(a, b, c ir.Value) ir.Value { return w.Apply(spirv.OpIAdd, w.Apply(spirv.OpIMul, a, b), c) }

		first := w.Named("first", mulAdd(upper(x), lower(y), upper(w.Apply(spirv.OpIMul, lower(x), lower(y)))))
		second := w.Named("second", mulAdd(lower(x), upper(y), lower(first)))
		high := w.Apply(spirv.OpIAdd, mulAdd(upper(x), upper(y), upper(first)), upper(second))
		if isSigned {
			excess := func(a, b ir.Value) ir.Value {
				return w.Apply(spirv.OpIMul, shift(spirv.OpShiftRightLogical, a, width-1), b)
			}
			high = w.Apply(spirv.OpISub, w.Apply(spirv.OpISub, high, excess(x, y)), excess(y, x))
		}
		return w.Construct(pair, w.Bitcast(result, w.Apply(spirv.OpIMul, x, y)), w.Bitcast(result, high))
	})
}

func (w *Writer) packedDot(op spirv.Op, t ir.Type, args []ir.Value) ir.Value {
	name := "mixed_dot"
	switch op {
	case spirv.OpSDot, spirv.OpSDotAccSat:
		name = "signed_dot"
	case spirv.OpUDot, spirv.OpUDotAccSat:
		name = "unsigned_dot"
	}
	if args[len(args)-1].IsLit() { // It says that the factors are bytes in a word, as their type does.
		args = args[:len(args)-1]
	}
	return w.Helper(name, t, args, []string{"x", "y", "sum"}, func(params []ir.Value) ir.Value {
		return pass.ExpandDot(&w.Builder, op, t, params)
	})
}

// bitField extracts or inserts a field by shifts. An empty field is apart, since it would shift by the whole width.
func (w *Writer) bitField(op spirv.Op, t ir.Type, args []ir.Value) ir.Value {
	name := "bit_field"
	names := []string{"x", "first", "count"}
	switch op {
	case spirv.OpBitFieldSExtract:
		name = "signed_bit_field"
	case spirv.OpBitFieldInsert:
		name = "with_bit_field"
		names = []string{"x", "bits", "first", "count"}
	}
	return w.Helper(name, t, args, names, func(params []ir.Value) ir.Value {
		_, width := w.KindOf(t)
		x := params[0]
		first := w.Resize(w.U32(), params[len(params)-2], false)
		count := w.Resize(w.U32(), params[len(params)-1], false)
		shift := func(op spirv.Op, v, by ir.Value) ir.Value { return w.Apply(op, v, w.Widen(by, t)) }

		w.If(w.Compare(spirv.OpIEqual, count, w.Uint(0)))
		if op == spirv.OpBitFieldInsert {
			w.Do(spirv.OpReturnValue, x)
		} else {
			w.Do(spirv.OpReturnValue, w.Integer(t, 0))
		}
		w.End()
		rest := w.Named("rest", w.Apply(spirv.OpISub, w.Uint(uint32(width)), count))
		if op == spirv.OpBitFieldInsert {
			ones := shift(spirv.OpShiftRightLogical, w.Integer(t, -1), rest)
			mask := w.Named("mask", shift(spirv.OpShiftLeftLogical, ones, first))
			flips := w.Apply(spirv.OpBitwiseXor, x, shift(spirv.OpShiftLeftLogical, params[1], first))
			return w.Apply(spirv.OpBitwiseXor, x, w.Apply(spirv.OpBitwiseAnd, flips, mask))
		}
		atTop := shift(spirv.OpShiftLeftLogical, x, w.Apply(spirv.OpISub, rest, first))
		if op == spirv.OpBitFieldSExtract {
			return shift(spirv.OpShiftRightArithmetic, atTop, rest)
		}
		return shift(spirv.OpShiftRightLogical, atTop, rest)
	})
}
