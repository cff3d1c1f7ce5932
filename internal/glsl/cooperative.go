package glsl

import (
	"github.com/spindle-gpu/spindle/internal/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/glsl/preprocess"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// coopMatType parses coopmat<scalar, scope, rows, columns, use>.
func (c *compiler) coopMatType() *typ {
	at := c.next().Span
	c.expect(preprocess.Less)
	c.nest()
	t := c.typeSpecifier()
	c.refuse(!t.isScalar() || t.scalar == builtin.Bool, at, "a cooperative matrix holds a numeric scalar type")
	var args [4]ir.Value
	for i := range args {
		c.expect(preprocess.Comma)
		x := c.binary(precedences[preprocess.Shl])
		args[i] = c.load(&x)
		if c.refuse(!x.t.isIndex() || !c.isConstant(args[i]), x.span, "this must be a constant integer expression"); c.b.IsConstant(args[i]) {
			args[i] = c.b.Uint(uint32(c.b.Int(args[i])))
		}
	}
	c.depth--
	c.expect(preprocess.Greater)
	return c.coopMatOf(t.scalar, args)
}

// sameShape reports whether two cooperative matrices differ in their scalars at most, unless they are specialized.
func (c *compiler) sameShape(a, b *typ) bool {
	for i := range a.args {
		if !c.sameDefault(a.args[i], b.args[i]) {
			return false
		}
	}
	return true
}

func (c *compiler) sameDefault(x, y ir.Value) bool {
	return x == y || c.b.IsSpecConstant(x) || c.b.IsSpecConstant(y)
}

func (c *compiler) coopMatArithmetic(k preprocess.Kind, x, y operand) (*typ, ir.Value) {
	if k == preprocess.Mul && x.t.isScalar() {
		x, y = y, x
	}
	switch {
	case k == preprocess.Mul && y.t == c.scalarOf(x.t.scalar):
		return x.t, c.b.Apply(spirv.OpMatrixTimesScalar, x.value, y.value)
	case k <= preprocess.Div && c.rank(y.t, x.t) == 0:
		return x.t, c.b.Apply(operationFor(x.t.scalar, &operations[k]), x.value, c.coerce(&y, x.t, "this operand"))
	}
	return nil, 0
}

func (c *compiler) coopMatCall(call *invocation) operand {
	matrix := func() *operand {
		x := c.take(call, "a cooperative matrix")
		c.misfit(x.t.kind != coopMat, call, x)
		return x
	}
	m := matrix()
	if call.id == builtin.CoopMatMulAdd {
		return c.multiplyAdd(call, m, matrix(), matrix())
	}
	buffer := *c.take(call, "an array")
	class := c.classOf(&buffer)
	c.refuse(buffer.t.kind != array || buffer.t.elem.kind != numeric || class != spirv.StorageClassWorkgroup && class != spirv.StorageClassStorageBuffer && class != spirv.StorageClassPhysicalStorageBuffer,
		buffer.span, "this must be an array of scalars or vectors, in a buffer or shared")
	buffer = c.index(buffer, operand{t: c.uintType(), span: buffer.span, value: c.takeAs(call, c.uintType(), "the first element")})
	stride := c.takeAs(call, c.uintType(), "the stride")
	layout := c.takeConstant(call, c.intType(), "the layout")
	if c.refuse(len(call.args) > 0, call.at, "this call has too many arguments"); call.id == builtin.CoopMatLoad {
		c.copyOut(*m, m.t, c.transfer(&buffer, spirv.OpCooperativeMatrixLoadKHR, c.ir(m.t), c.pointer(&buffer), layout, stride))
	} else {
		c.checkWritable(&buffer)
		c.transfer(&buffer, spirv.OpCooperativeMatrixStoreKHR, 0, c.pointer(&buffer), c.load(m), layout, stride)
	}
	return operand{t: c.voidType()}
}

func (c *compiler) multiplyAdd(call *invocation, x, y, sum *operand) operand {
	const rows, columns, use = 1, 2, 3
	c.refuse(!c.sameDefault(x.t.args[columns], y.t.args[rows]) || !c.sameDefault(x.t.args[rows], sum.t.args[rows]) || !c.sameDefault(y.t.args[columns], sum.t.args[columns]),
		call.at, "the sizes of these matrices do not fit together")
	var values []ir.Value
	mask := 0
	for i, m := range [...]*operand{x, y, sum} {
		c.refuse(!c.sameDefault(m.t.args[use], c.b.Uint(uint32(i))), m.span, "the uses of the matrices must be A, B and accumulator, in that order")
		if values = append(values, c.load(m)); m.t.scalar.IsSigned() {
			mask |= 1 << i
		}
	}
	if sum.t.scalar.IsSigned() {
		mask |= int(spirv.CooperativeMatrixOperandsMatrixResultSignedComponentsKHR)
	}
	if len(call.args) > 0 {
		mask |= int(c.constantInteger(*c.take(call, ""), "the operands") & int64(spirv.CooperativeMatrixOperandsSaturatingAccumulationKHR))
	}
	return c.conclude(call, spirv.OpCooperativeMatrixMulAddKHR, sum.t, append(values, ir.Lit(mask))...)
}
