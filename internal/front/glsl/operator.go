package glsl

// This file checks and builds the unary and binary operators. The operands are first converted to one scalar type.
// Where GLSL mixes a scalar with a vector, SPIR-V mostly does not, so the scalar is then widened.

import (
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// operations has each binary operator's instruction for floats, signed and unsigned integers, and Booleans.
var operations = [...][4]spirv.Op{
	cpp.Add:          {spirv.OpFAdd, spirv.OpIAdd, spirv.OpIAdd},
	cpp.Sub:          {spirv.OpFSub, spirv.OpISub, spirv.OpISub},
	cpp.Mul:          {spirv.OpFMul, spirv.OpIMul, spirv.OpIMul},
	cpp.Div:          {spirv.OpFDiv, spirv.OpSDiv, spirv.OpUDiv},
	cpp.Rem:          {0, spirv.OpSMod, spirv.OpUMod},
	cpp.Shl:          {0, spirv.OpShiftLeftLogical, spirv.OpShiftLeftLogical},
	cpp.Shr:          {0, spirv.OpShiftRightArithmetic, spirv.OpShiftRightLogical},
	cpp.And:          {0, spirv.OpBitwiseAnd, spirv.OpBitwiseAnd},
	cpp.Or:           {0, spirv.OpBitwiseOr, spirv.OpBitwiseOr},
	cpp.Xor:          {0, spirv.OpBitwiseXor, spirv.OpBitwiseXor},
	cpp.Less:         {spirv.OpFOrdLessThan, spirv.OpSLessThan, spirv.OpULessThan},
	cpp.Greater:      {spirv.OpFOrdGreaterThan, spirv.OpSGreaterThan, spirv.OpUGreaterThan},
	cpp.LessEqual:    {spirv.OpFOrdLessThanEqual, spirv.OpSLessThanEqual, spirv.OpULessThanEqual},
	cpp.GreaterEqual: {spirv.OpFOrdGreaterThanEqual, spirv.OpSGreaterThanEqual, spirv.OpUGreaterThanEqual},
	cpp.Equal:        {spirv.OpFOrdEqual, spirv.OpIEqual, spirv.OpIEqual, spirv.OpLogicalEqual},
	cpp.NotEqual:     {spirv.OpFUnordNotEqual, spirv.OpINotEqual, spirv.OpINotEqual, spirv.OpLogicalNotEqual},
	cpp.XorXor:       {3: spirv.OpLogicalNotEqual},
}

// operationFor returns the one of the operations that is for a scalar type, or 0.
func operationFor(s scalar, ops *[4]spirv.Op) spirv.Op {
	if s == builtin.Bool {
		return ops[3]
	}
	return byScalarKind(s, ops[0], ops[1], ops[2])
}

// failOperator fails at a binary operator that does not take these operands.
func (c *compiler) failOperator(op token, x, y *typ) {
	d := c.log.Errorf(op.Span, "%v cannot be applied to %s and %s", op.Kind, c.spell(x), c.spell(y))
	if advice := operatorAdvice(op.Kind, x, y); advice != "" {
		d.Hintf("%s", advice)
	}
	c.failWith(d)
}

// checkArithmetic fails for a scalar type that can only be stored and converted.
func (c *compiler) checkArithmetic(t *typ, at source.Span) {
	if t.kind == numeric && t.scalar.Bits() < 32 {
		c.refuse(t.scalar.IsConvertOnly(), at,
			"there is no arithmetic in this floating-point type; convert it to float")
		c.needAs(arithmeticNeeds[t.scalar], at, "arithmetic in 8 or 16 bits")
	}
}

// binaryOperation applies a binary operator to two values.
func (c *compiler) binaryOperation(op token, x, y operand) operand {
	c.operate(op, &x, &y)
	return x
}

// operate is binaryOperation in place: x becomes the result.
func (c *compiler) operate(op token, x, y *operand) {
	c.setPosition(x.span.To(y.span))
	first := c.nextValue()
	relaxation := min(x.asOperand(), y.asOperand())
	if x.t.kind == numeric && y.t.kind == numeric && max(x.t.scalar, y.t.scalar).IsConvertOnly() {
		c.unifyScalars(x, y) // The arithmetic may be in the other operand's type.
	}
	c.checkArithmetic(x.t, op.Span)
	c.checkArithmetic(y.t, op.Span)
	left := x.t
	right := y.t
	span := x.span.To(y.span)
	access := (x.access | y.access) & nonUniform
	var t *typ
	var v ir.Value
	switch k := op.Kind; {
	case k == cpp.Equal || k == cpp.NotEqual:
		t, v = c.equality(k, *x, *y)
	case x.t.kind == reference || y.t.kind == reference:
		t, v = c.referenceArithmetic(k, *x, *y)
	case x.t.kind == coopMat || y.t.kind == coopMat:
		t, v = c.coopMatArithmetic(k, *x, *y)
	case x.t.kind != numeric || y.t.kind != numeric:
	case k == cpp.Shl || k == cpp.Shr:
		areIntegers := x.t.scalar.IsInteger() && y.t.scalar.IsInteger()
		if areIntegers && (y.t.isScalar() || x.t.rows == y.t.rows) {
			t = x.t
			relaxation = x.relaxation
			v = c.applyOperator(k, t, x, y)
		}
	default:
		t, v = c.arithmetic(k, x, y)
	}
	if t == nil {
		c.failOperator(op, left, right)
	}
	c.relax(first, relaxation)
	x.setValue(t, v, access)
	x.span = span
	x.relaxation = relaxation
}

// compoundOperation returns the value that an assignment such as x += y stores. As in glslang, that takes more than x +
// y does. A scalar converts to the components of a cooperative matrix, and an integer that can only be stored can be
// shifted.
func (c *compiler) compoundOperation(op token, x, y operand) operand {
	switch {
	case op.Kind == cpp.Shl || op.Kind == cpp.Shr:
		return c.converted(c.binaryOperation(op, c.widenedIfStoredOnly(x), c.widenedIfStoredOnly(y)), x.t.scalar)
	case x.t.kind == coopMat && y.t.isScalar() && c.conversionCost(y.t, c.partType(x.t, 0)) > 0:
		y = c.converted(y, x.t.scalar)
	}
	return c.binaryOperation(op, x, y)
}

// widenedIfStoredOnly returns an integer that can only be stored as one of 32 bits, and any other value as it is.
func (c *compiler) widenedIfStoredOnly(x operand) operand {
	if x.t.kind != numeric || !x.t.scalar.IsInteger() || !c.isStoredOnly(x.t.scalar) {
		return x
	}
	return c.converted(x, fullWidth(x.t.scalar))
}

// arithmetic returns no type if the operator does not take these numeric values.
func (c *compiler) arithmetic(k cpp.Kind, x, y *operand) (*typ, ir.Value) {
	if !c.unifyScalars(x, y) {
		return nil, 0
	}
	b := &c.b
	t := x.t
	op := operationFor(x.t.scalar, &operations[k])
	if t.isScalar() {
		t = y.t
	}
	switch mixed := x.t.isScalar() != y.t.isScalar(); {
	case op == 0, k >= cpp.Less && !t.isScalar():
		return nil, 0
	case k >= cpp.Less:
		return c.boolType(), b.Compare(op, x.value, y.value)
	case op == spirv.OpFMul && mixed:
		return t, b.Multiply(c.irType(t), x.value, y.value)
	case op == spirv.OpFMul && (x.t.isMatrix() || y.t.isMatrix()):
		inner := x.t.cols
		t = c.matrixOf(t.scalar, y.t.cols, x.t.rows)
		if x.t.isVector() {
			t = c.vectorOf(t.scalar, y.t.cols)
			inner = x.t.rows
		}
		if inner != y.t.rows {
			return nil, 0
		}
		return t, b.Multiply(c.irType(t), x.value, y.value)
	case x.t != y.t && !mixed:
		return nil, 0
	}
	return t, c.applyOperator(k, t, x, y)
}

// applyOperator applies an operator to each component of a t. An operand may be a scalar instead.
func (c *compiler) applyOperator(k cpp.Kind, t *typ, x, y *operand) ir.Value {
	if v := c.foldInteger(k, t, x.value, y.value); v != 0 {
		return v
	}
	return c.componentWise(operationFor(t.scalar, &operations[k]), t, x, y)
}

// componentWise applies an instruction to each component of a t, and to a matrix by columns.
func (c *compiler) componentWise(op spirv.Op, t *typ, x, y *operand) ir.Value {
	b := &c.b
	if !t.isMatrix() {
		return b.Apply(op, b.Widen(x.value, c.irType(t)), b.Widen(y.value, c.irType(t)))
	}
	column := func(x *operand, i int) ir.Value {
		if x.t.isMatrix() {
			return b.Extract(x.value, i)
		}
		return b.Widen(x.value, c.irType(c.partType(t, 0)))
	}
	return b.Columns(c.irType(t), func(i int) ir.Value { return b.Apply(op, column(x, i), column(y, i)) })
}

// equality applies == or !=. It returns no type if the operands cannot be compared.
func (c *compiler) equality(k cpp.Kind, x, y operand) (*typ, ir.Value) {
	if x.t.kind == numeric && y.t.kind == numeric {
		c.unifyScalars(&x, &y)
	}
	if !c.identical(x.t, y.t) || x.t.contains(holdsOpaque|holdsReference|holdsSpecialized) || x.t.kind > structure {
		return nil, 0
	}
	c.checkWholeArray(x.t, x.span)
	return c.boolType(), c.compare(k, x.t, x.value, y.value, x.span)
}

// compare applies == or != to two values of type t.
func (c *compiler) compare(k cpp.Kind, t *typ, x, y ir.Value, at source.Span) ir.Value {
	b := &c.b
	across := spirv.OpAll
	join := spirv.OpLogicalAnd
	if k == cpp.NotEqual {
		across = spirv.OpAny
		join = spirv.OpLogicalOr
	}
	c.refuse(t.kind == coopMat, at, "cooperative matrices cannot be compared")
	c.refuse(t.contains(holdsMicroscaling), at, "a microscaling format cannot be compared; convert it to float")
	c.comparedParts++
	if c.comparedParts > MaxCompared {
		source.Abortf(source.Error, at, "'==' and '!=' compare more than the limit of %d parts in all", MaxCompared)
	}
	switch {
	case t.isScalar():
		return b.Compare(operationFor(t.scalar, &operations[k]), x, y)
	case t.isVector():
		return b.Emit(across, b.Bool(), b.Compare(operationFor(t.scalar, &operations[k]), x, y))
	}
	all := c.compare(k, c.partType(t, 0), b.Extract(x, 0), b.Extract(y, 0), at)
	for i := 1; i < c.partCount(t); i++ {
		all = b.Apply(join, all, c.compare(k, c.partType(t, i), b.Extract(x, i), b.Extract(y, i), at))
	}
	return all
}

// MaxCompared is how many values and parts of values a shader may compare for equality.
const MaxCompared = 1 << 20

// applyUnary applies +, -, ! or ~ to a value, and makes it the result.
func (c *compiler) applyUnary(op token, x *operand) {
	b := &c.b
	t := x.t
	c.setPosition(c.spanFrom(op.Span))
	if op.Kind != cpp.Add {
		c.checkArithmetic(t, op.Span)
	}
	first := c.nextValue()
	negate := byScalarKind(t.scalar, spirv.OpFNegate, spirv.OpSNegate, spirv.OpSNegate)
	switch {
	case op.Kind == cpp.Not && t == c.boolType():
		x.value = b.Apply(spirv.OpLogicalNot, x.value)
	case op.Kind == cpp.Complement && t.kind == numeric && t.scalar.IsInteger():
		x.value = b.Apply(spirv.OpNot, x.value)
	case op.Kind > cpp.Sub, t.kind != numeric && t.kind != coopMat, t.scalar == builtin.Bool:
		c.fail(op.Span, "%v cannot be applied to %s", op.Kind, c.spell(t))
	case op.Kind == cpp.Add:
	case t.isMatrix():
		x.value = b.Columns(c.irType(t), func(i int) ir.Value { return b.Apply(negate, b.Extract(x.value, i)) })
	default:
		x.value = b.Apply(negate, x.value)
	}
	c.relax(first, x.relaxation)
}

// incrementOrDecrement applies ++ or --.
func (c *compiler) incrementOrDecrement(op token, x operand) (before, after operand) {
	if x.t.kind != numeric || x.t.scalar == builtin.Bool {
		c.fail(op.Span, "%v cannot be applied to %s", op.Kind, c.spell(x.t))
	}
	c.checkWritable(&x)
	op.Kind -= cpp.Increment - cpp.Add
	before = c.rvalue(x)
	one := operand{t: c.scalarOf(x.t.scalar), span: op.Span, relaxation: unqualified}
	one.value = c.b.Number(c.irType(one.t), 1)
	after = c.binaryOperation(op, before, one)
	c.store(x, after.value)
	return before, after
}
