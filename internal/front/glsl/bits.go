package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// signed returns the signed integer that is as wide as s.
func signed(s scalar) scalar { return s - (s-builtin.Int8)%2 }

// otherWidth builds a function on bits for integers of 8, 16 or 64, since Vulkan has the instructions for 32 alone.
// The first of v is of type t.
func (c *compiler) otherWidth(op spirv.Op, t *typ, v []ir.Value) operand {
	result := t
	if op == spirv.OpBitCount || op == spirv.GLSLFindILsb || op == spirv.GLSLFindSMsb || op == spirv.GLSLFindUMsb {
		result = c.with(t, signed(t.scalar))
	}
	if t.scalar.Bits() == 64 {
		return operand{t: result, value: c.b.Bitcast(c.ir(result), c.wideBits(op, t, v))}
	}
	wide := c.with(t, builtin.Uint)
	from := c.with(t, signed(t.scalar)+1)
	if op == spirv.GLSLFindSMsb || op == spirv.OpBitFieldSExtract {
		wide = c.with(t, builtin.Int)
		from = t
	}
	for i := range v {
		if i == 0 || i == 1 && op == spirv.OpBitFieldInsert {
			v[i] = c.convert(c.b.Bitcast(c.ir(from), v[i]), from, wide.scalar)
		}
	}
	bits := c.b.Apply(op, v...)
	if op == spirv.OpBitReverse {
		bits = c.b.Apply(spirv.OpShiftRightLogical, bits, c.splat(wide, float64(32-t.scalar.Bits())))
	}
	return operand{t: result, value: c.convert(bits, wide, result.scalar)}
}

func (c *compiler) wideBits(op spirv.Op, t *typ, v []ir.Value) ir.Value {
	b := &c.b
	wide := c.with(t, builtin.Uint64)
	half := c.with(t, builtin.Uint)
	x := b.Bitcast(c.ir(wide), v[0])
	shift := func(op spirv.Op, x, by ir.Value) ir.Value { return b.Apply(op, x, b.Widen(by, c.ir(t))) }
	if len(v) > 1 {
		offset := v[len(v)-2]
		count := v[len(v)-1]
		rest := b.Apply(spirv.OpISub, b.Integer(b.I32(), 64), count)
		isEmpty := b.Compare(spirv.OpIEqual, count, b.Zero(b.I32()))
		if op == spirv.OpBitFieldInsert {
			mask := shift(spirv.OpShiftLeftLogical, shift(spirv.OpShiftRightLogical, c.splat(wide, -1), rest), offset)
			changed := b.Apply(spirv.OpBitwiseXor, x, shift(spirv.OpShiftLeftLogical, b.Bitcast(c.ir(wide), v[1]), offset))
			return b.Select(isEmpty, x, b.Apply(spirv.OpBitwiseXor, x, b.Apply(spirv.OpBitwiseAnd, changed, mask)))
		}
		top := shift(spirv.OpShiftLeftLogical, x, b.Apply(spirv.OpISub, rest, offset))
		return b.Select(isEmpty, c.splat(wide, 0), shift(pick(t.scalar, 0, spirv.OpShiftRightArithmetic, spirv.OpShiftRightLogical), top, rest))
	}
	if op == spirv.GLSLFindSMsb {
		op, x = spirv.GLSLFindUMsb, b.Apply(spirv.OpBitwiseXor, x, shift(spirv.OpShiftRightArithmetic, x, b.Uint(63)))
	}
	low := b.Apply(op, c.convert(x, wide, builtin.Uint))
	high := b.Apply(op, c.convert(shift(spirv.OpShiftRightLogical, x, b.Uint(32)), wide, builtin.Uint))
	// A search that finds nothing gives all ones, which the bit for the upper half leaves as it is.
	found := b.Apply(spirv.OpBitwiseOr, high, c.splat(half, 32))
	switch op {
	case spirv.OpBitReverse:
		return b.Apply(spirv.OpBitwiseOr, shift(spirv.OpShiftLeftLogical, c.convert(low, half, builtin.Uint64), b.Uint(32)), c.convert(high, half, builtin.Uint64))
	case spirv.OpBitCount:
		found = b.Apply(spirv.OpIAdd, low, high)
	case spirv.GLSLFindILsb:
		found = b.Apply(spirv.GLSLUMin, low, found)
	default:
		found = b.Apply(spirv.GLSLSMax, low, found)
	}
	return c.convert(c.convert(found, half, builtin.Int), c.with(t, builtin.Int), builtin.Int64)
}
