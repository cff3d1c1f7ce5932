package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/overload"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// implicit returns the implicit conversions that the version and the extensions give.
func (c *compiler) implicit() *overload.Conversions {
	if c.scalars != 0 {
		return &c.conversions
	}
	c.conversions = overload.Conversions{}
	explicit := c.has(feature.ExplicitArithmetic)
	some := explicit || c.has(feature.ImplicitConversions)
	narrow := explicit || c.has(feature.NarrowConversions)
	toUint := c.has(feature.IntToUint)
	for from := builtin.Bool; from < builtin.ScalarCount; from++ {
		c.conversions.To[from] = 1 << from
		if c.has(scalarNeeds(from)) || explicit || from == builtin.Uint64 && c.has(feature.ARB_shader_ballot) {
			c.scalars |= 1 << from
		}
		converts := some && (narrow || from.Bits() >= 32) || from >= builtin.BFloat16
		for to := builtin.Int8; to <= builtin.Double && converts; to++ {
			rank := conversionRank(from, to)
			if rank != 0 && (from != builtin.Int || to != builtin.Uint || toUint) && (from != builtin.Uint || to != builtin.Int64 || explicit) {
				c.conversions.To[from] |= 1 << to
				c.conversions.Rank[from][to] = rank
			}
		}
	}
	for _, from := range [...]scalar{builtin.E5M2, builtin.E4M3} {
		c.conversions.To[from] |= 1 << builtin.BFloat16
		c.conversions.Rank[from][builtin.BFloat16] = 1
	}
	c.addMicroscalingConversions()
	return &c.conversions
}

// conversionRank returns what a conversion costs, or 0 if no extension makes it implicit. A promotion is cheapest.
func conversionRank(from, to scalar) uint8 {
	switch {
	case from.IsFloat() && to.IsFloat() && to.Bits() > from.Bits():
		return uint8(to.Bits() / from.Bits() / 2)
	case !from.IsInteger() || to <= from:
		return 0
	case to == builtin.Int:
		return 1
	case to.IsInteger():
		return 2 + uint8(to.Bits()/64)*4
	case to.Bits() >= from.Bits():
		return 4 + uint8(to-builtin.Float16)*uint8(to-builtin.Float16)
	}
	return 0
}

// rank returns what the implicit conversion between two types costs, or -1 if there is none.
func (c *compiler) rank(from, to *typ) int {
	switch {
	case c.same(from, to):
		return 0
	case from.kind == numeric && to.kind == numeric && from.rows == to.rows && from.cols == to.cols && c.implicit().Rank[from.scalar][to.scalar] != 0:
		return int(c.conversions.Rank[from.scalar][to.scalar])
	case from.kind == opaque && to.kind == opaque && from.plain == to.plain:
		return 0
	}
	return -1
}

// coerce returns x's value, converted implicitly to type t.
func (c *compiler) coerce(x *operand, t *typ, what string) ir.Value {
	if x.t == t {
		return c.load(x)
	}
	if c.rank(x.t, t) < 0 {
		d := c.log.Errorf(x.span, "%s must be %s, not %s", what, c.spell(t), c.spell(x.t))
		if x.t.kind == numeric && t.kind == numeric && x.t.rows >= t.rows {
			d.Hintf("convert it with %s(...)", c.spell(t))
		}
		c.give(d)
	}
	if t.kind == numeric {
		return c.convert(c.load(x), x.t, t.scalar)
	}
	return c.reshape(c.load(x), t, c.ir(t))
}

// convert returns v, of type t, with another scalar.
func (c *compiler) convert(v ir.Value, t *typ, to scalar) ir.Value {
	from := t.scalar
	if from == to {
		return v
	}
	if max(from, to).IsMicroscaling() {
		return c.convertMicroscaling(v, t, to)
	}
	if max(from, to) >= builtin.BFloat16 && t.kind == numeric && !t.isMatrix() && !t.isLong() && c.b.IsConstant(v) {
		if folded := c.foldNarrow(v, t, to); folded != 0 {
			return folded
		}
	}
	b, result := &c.b, c.ir(c.with(t, to))
	via := func(s scalar) ir.Value { return c.convert(c.convert(v, t, s), c.with(t, s), to) }
	if t.kind == numeric && min(from.Bits(), to.Bits()) < 32 {
		if s, ok := c.stopover(from, to); ok {
			return via(s)
		}
	}
	var op spirv.Op
	switch {
	case t.isMatrix():
		return b.Columns(result, func(i int) ir.Value { return c.convert(b.Extract(v, i), c.part(t, 0), to) })
	case max(from, to) >= builtin.BFloat16 && (min(from, to) == builtin.Bool || from.Bits() == to.Bits() && min(from, to).IsFloat()):
		return via(builtin.Float)
	case to == builtin.Bool:
		return b.Compare(pick(from, spirv.OpFUnordNotEqual, spirv.OpINotEqual, spirv.OpINotEqual), v, b.Widen(b.Zero(c.irScalar(from)), c.ir(t)))
	case from == builtin.Bool:
		return b.Select(v, c.splat(c.with(t, to), 1), c.splat(c.with(t, to), 0))
	case to.IsFloat():
		op = pick(from, spirv.OpFConvert, spirv.OpConvertSToF, spirv.OpConvertUToF)
	case from.IsFloat():
		op = pick(to, 0, spirv.OpConvertFToS, spirv.OpConvertFToU)
	case from.Bits() == to.Bits():
		op = spirv.OpBitcast
	case !from.IsSigned() && to.IsSigned():
		return via(to + 1)
	default:
		op = pick(from, 0, spirv.OpSConvert, spirv.OpUConvert)
	}
	if c.isStoredOnly(to) {
		return c.unfolded(op, result, v)
	}
	return b.Emit(op, result, v)
}

// converted returns a numeric value with another scalar.
func (c *compiler) converted(x operand, to scalar) operand {
	x.value = c.convert(x.value, x.t, to)
	x.t = c.with(x.t, to)
	return x
}

// splat returns the scalar or vector with n in every component.
func (c *compiler) splat(t *typ, n float64) ir.Value {
	return c.b.Widen(c.b.Number(c.irScalar(t.scalar), n), c.ir(t))
}

// pick returns the operation for a scalar type.
func pick(s scalar, float, signed, unsigned spirv.Op) spirv.Op {
	switch {
	case s.IsFloat():
		return float
	case s.IsSigned():
		return signed
	}
	return unsigned
}

// balance converts the scalars of one numeric value to those of the other, and reports whether it could.
func (c *compiler) balance(x, y *operand) bool {
	switch {
	case x.t.scalar == y.t.scalar:
		return true
	case c.implicit().Rank[x.t.scalar][y.t.scalar] == 0:
		x, y = y, x
	}
	if c.conversions.Rank[x.t.scalar][y.t.scalar] == 0 || x.t.kind != numeric {
		return false
	}
	*x = c.converted(*x, y.t.scalar)
	return true
}
