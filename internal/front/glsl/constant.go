package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// foldInteger applies /, %, << or >> to integer constants, and returns 0 for any other operator or operands. Where
// GLSL leaves the result undefined it is glslang's, on which shaders have come to rely:
//
//	-7 % 3 == -1     7 % 0 == 7     7 / 0 == 0x7fffffff     1 << 33 == 2
func (c *compiler) foldInteger(k cpp.Kind, t *typ, x, y ir.Value) ir.Value {
	b := &c.b
	isPartial := k == cpp.Div || k == cpp.Rem || k == cpp.Shl || k == cpp.Shr
	if !isPartial {
		return 0
	}
	areConstants := b.IsConstant(x) && b.IsConstant(y)
	if !areConstants || !t.scalar.IsInteger() || t.isLong() {
		return 0
	}
	op := operationFor(t.scalar, &operations[k])
	x = b.Widen(x, c.irType(t))
	y = b.Widen(y, c.irType(t))
	switch k {
	case cpp.Shl, cpp.Shr:
		mask := b.Integer(b.TypeOf(y), int64(max(t.scalar.Bits(), 32)-1))
		return b.Apply(op, x, b.Apply(spirv.OpBitwiseAnd, y, mask))
	case cpp.Div:
		if divisor, isScalar := b.Known(y); isScalar && divisor != 0 {
			return b.Apply(op, x, y)
		}
		largest := ^uint64(0) >> (64 - t.scalar.Bits())
		if t.scalar.IsSigned() {
			largest >>= 1
		}
		byZero := b.Compare(spirv.OpIEqual, y, c.splat(t, 0))
		return b.Select(byZero, b.Widen(b.Const(c.irScalar(t.scalar), largest), c.irType(t)), b.Apply(op, x, y))
	}
	quotient := c.foldInteger(cpp.Div, t, x, y)
	return b.Apply(spirv.OpISub, x, b.Apply(spirv.OpIMul, quotient, y))
}

// isConstant reports whether v is the value of a constant expression, which may be a specialization constant.
func (c *compiler) isConstant(v ir.Value) bool { return c.b.IsConstant(v) || c.b.IsSpecConstant(v) }

// constantInteger returns the value of x, which must be known now.
func (c *compiler) constantInteger(x operand, what string) int64 {
	v := c.load(&x)
	if !x.t.isIndex() || !c.b.IsConstant(v) {
		c.fail(x.span, "%s must be a constant integer expression", what)
	}
	return c.b.Int(v)
}
