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
	areConstants := b.IsConstant(x) && b.IsConstant(y)
	if !areConstants || !t.scalar.IsInteger() || t.isLong() {
		return 0
	}
	op := operationFor(t.scalar, &operations[k])
	x = b.Widen(x, c.ir(t))
	y = b.Widen(y, c.ir(t))
	switch k {
	case cpp.Shl, cpp.Shr:
		mask := b.Integer(b.TypeOf(y), int64(max(t.scalar.Bits(), 32)-1))
		return b.Apply(op, x, b.Apply(spirv.OpBitwiseAnd, y, mask))
	case cpp.Div:
		largest := ^uint64(0) >> (64 - t.scalar.Bits())
		if t.scalar.IsSigned() {
			largest >>= 1
		}
		byZero := b.Compare(spirv.OpIEqual, y, c.splat(t, 0))
		return b.Select(byZero, b.Widen(b.Const(c.irScalar(t.scalar), largest), c.ir(t)), b.Apply(op, x, y))
	case cpp.Rem:
		return b.Apply(spirv.OpISub, x, b.Apply(spirv.OpIMul, c.foldInteger(cpp.Div, t, x, y), y))
	}
	return 0
}
