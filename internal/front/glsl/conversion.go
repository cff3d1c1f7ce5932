package glsl

// This file converts between scalar types. A table says which conversions are implicit, and ranks them so that the best
// overload can be chosen: an int goes to uint more cheaply than to float.

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/overload"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// implicitConversions returns the implicit conversions that the version and the extensions give. It works them out
// again only after an #extension.
func (c *compiler) implicitConversions() *overload.Conversions {
	if c.arithmeticScalars != 0 {
		return &c.conversions
	}
	c.conversions = overload.Conversions{}
	isExplicit := c.has(feature.ExplicitArithmetic)
	hasAny := isExplicit || c.has(feature.ImplicitConversions)
	hasNarrow := isExplicit || c.has(feature.NarrowConversions)
	for from := builtin.Bool; from < builtin.ScalarCount; from++ {
		c.conversions.To[from] = 1 << from
		isBallot := from == builtin.Uint64 && c.has(feature.ARB_shader_ballot)
		if isExplicit || isBallot || c.has(scalarNeeds(from)) {
			c.arithmeticScalars |= 1 << from
		}
		converts := hasAny && (hasNarrow || from.Bits() >= 32)
		if !converts && !from.IsConvertOnly() {
			continue
		}
		for to := builtin.Int8; to <= builtin.Double; to++ {
			switch {
			case from == builtin.Int && to == builtin.Uint && !c.has(feature.IntToUint):
			case from == builtin.Uint && to == builtin.Int64 && !isExplicit:
			default:
				c.addConversion(from, to, conversionRank(from, to))
			}
		}
	}
	c.addConversion(builtin.E5M2, builtin.BFloat16, 1)
	c.addConversion(builtin.E4M3, builtin.BFloat16, 1)
	c.addMicroscalingConversions()
	return &c.conversions
}

// addConversion makes a conversion implicit, unless its rank is 0.
func (c *compiler) addConversion(from, to scalar, rank uint8) {
	if rank != 0 {
		c.conversions.To[from] |= 1 << to
		c.conversions.Rank[from][to] = rank
	}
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

// conversionCost returns what the implicit conversion between two types costs, or -1 if there is none.
func (c *compiler) conversionCost(from, to *typ) int {
	switch {
	case c.identical(from, to):
		return 0
	case from.kind == numeric && to.kind == numeric && from.hasShapeOf(to):
		if rank := c.implicitConversions().Rank[from.scalar][to.scalar]; rank != 0 {
			return int(rank)
		}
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
	if c.conversionCost(x.t, t) < 0 {
		d := c.log.Errorf(x.span, "%s must be %s, not %s", what, c.spell(t), c.spell(x.t))
		if x.t.kind == numeric && t.kind == numeric && x.t.rows >= t.rows {
			d.Hintf("convert it with %s(...)", c.spell(t))
		}
		c.failWith(d)
	}
	if t.kind == numeric {
		return c.convert(c.load(x), x.t, t.scalar)
	}
	return c.convertLayout(c.load(x), t, c.irType(t))
}

// convert returns v, of type t, with another scalar.
func (c *compiler) convert(v ir.Value, t *typ, to scalar) ir.Value {
	from := t.scalar
	if from == to {
		return v
	}
	if from.IsMicroscaling() || to.IsMicroscaling() {
		return c.convertMicroscaling(v, t, to)
	}
	b := &c.b
	isConvertOnly := from.IsConvertOnly() || to.IsConvertOnly()
	isFoldable := t.kind == numeric && !t.isMatrix() && !t.isLong()
	if isConvertOnly && isFoldable && b.IsConstant(v) {
		if folded := c.foldNarrow(v, t, to); folded != 0 {
			return folded
		}
	}

	result := c.withScalar(t, to)
	resultType := c.irType(result)
	via := func(s scalar) ir.Value { return c.convert(c.convert(v, t, s), c.withScalar(t, s), to) }
	if t.kind == numeric && min(from.Bits(), to.Bits()) < 32 {
		if s, ok := c.intermediateScalar(from, to); ok {
			return via(s)
		}
	}
	hasBool := from == builtin.Bool || to == builtin.Bool
	isReencoding := from.IsFloat() && to.IsFloat() && from.Bits() == to.Bits()
	var op spirv.Op
	switch {
	case t.isMatrix():
		return b.Columns(resultType, func(i int) ir.Value { return c.convert(b.Extract(v, i), c.partType(t, 0), to) })
	case isConvertOnly && (hasBool || isReencoding): // SPIR-V has no instruction for these.
		return via(builtin.Float)
	case to == builtin.Bool:
		notEqual := byScalarKind(from, spirv.OpFUnordNotEqual, spirv.OpINotEqual, spirv.OpINotEqual)
		return b.Compare(notEqual, v, b.Widen(b.Zero(c.irScalar(from)), c.irType(t)))
	case from == builtin.Bool:
		return b.Select(v, c.splat(result, 1), c.splat(result, 0))
	case to.IsFloat():
		op = byScalarKind(from, spirv.OpFConvert, spirv.OpConvertSToF, spirv.OpConvertUToF)
	case from.IsFloat():
		op = byScalarKind(to, 0, spirv.OpConvertFToS, spirv.OpConvertFToU)
	case from.Bits() == to.Bits():
		op = spirv.OpBitcast
	case !from.IsSigned() && to.IsSigned(): // OpUConvert gives only unsigned integers.
		return via(otherSign(to))
	default:
		op = byScalarKind(from, 0, spirv.OpSConvert, spirv.OpUConvert)
	}
	if c.isStoredOnly(to) {
		return c.emitUnfolded(op, resultType, v)
	}
	return b.Emit(op, resultType, v)
}

// converted returns a numeric value with another scalar.
func (c *compiler) converted(x operand, to scalar) operand {
	x.value = c.convert(x.value, x.t, to)
	x.t = c.withScalar(x.t, to)
	return x
}

// splat returns the scalar or vector with n in every component.
func (c *compiler) splat(t *typ, n float64) ir.Value {
	return c.b.Widen(c.b.Number(c.irScalar(t.scalar), n), c.irType(t))
}

// byScalarKind returns the operation for a scalar type.
func byScalarKind(s scalar, float, signed, unsigned spirv.Op) spirv.Op {
	switch {
	case s.IsFloat():
		return float
	case s.IsSigned():
		return signed
	}
	return unsigned
}

// unifyScalars converts the scalars of one numeric value to those of the other, and reports whether it could.
func (c *compiler) unifyScalars(x, y *operand) bool {
	switch {
	case x.t.scalar == y.t.scalar:
		return true
	case c.implicitConversions().Rank[x.t.scalar][y.t.scalar] == 0:
		x, y = y, x
	}
	if c.conversions.Rank[x.t.scalar][y.t.scalar] == 0 || x.t.kind != numeric {
		return false
	}
	*x = c.converted(*x, y.t.scalar)
	return true
}

// otherSign returns the unsigned integer for a signed one and the reverse, and any other scalar as it is.
func otherSign(s scalar) scalar {
	switch {
	case s.IsSigned():
		return s + 1
	case s.IsInteger():
		return s - 1
	}
	return s
}
