package check

import (
	"fmt"
	"math"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// IsComparison reports whether an operator compares.
func IsComparison(op cpp.Kind) bool { return op >= cpp.Less && op <= cpp.NotEqual }

func isBitwise(op cpp.Kind) bool { return op >= cpp.Shl && op <= cpp.Xor }

func isShift(op cpp.Kind) bool { return op == cpp.Shl || op == cpp.Shr }

func (c *Checker) operation(kind ExprKind, op cpp.Kind, at source.Span, t *Type, args ...*Expr) *Expr {
	e := c.node(kind, at, t, args...)
	e.Operator = op
	return e
}

func (c *Checker) needNumbers(op cpp.Kind, at source.Span, t *Type) {
	switch {
	case !t.IsNumeric():
		c.fail(at, "the operator %s takes scalars, vectors and matrices, and not %s", op, t)
	case t.Scalar.IsFloat() && (isBitwise(op) || op == cpp.Complement):
		c.fail(at, "the operator %s takes integers, and not %s", op, t)
	case t.isScoped && !IsComparison(op):
		c.fail(at, "the operator %s does not take the scoped enumeration %s", op, t)
	}
}

func (c *Checker) unary(e *syntax.Expr, x *Expr) *Expr {
	switch {
	case e.Op == cpp.Increment, e.Op == cpp.Decrement:
		return c.increment(Assign, e, x)
	case x.Type.Kind == StructKind:
		return c.callOperator(e.Op, e.Span, x)
	}
	c.needNumbers(e.Op, e.Span, x.Type)
	s := x.Type.Scalar
	switch {
	case e.Op == cpp.Not:
		s = Bool
	case s == Bool:
		s = Int
	}
	x = c.convert(x, c.Like(x.Type, s))
	if x.Kind != Constant || !s.isLiteral() || e.Op == cpp.Add {
		return c.operation(Unary, e.Op, e.Span, x.Type, x)
	}
	result := c.constant(x.Type, -x.Bits)
	result.Span = e.Span
	if s == LiteralFloat {
		result.Bits = math.Float64bits(-math.Float64frombits(x.Bits))
	} else if e.Op == cpp.Complement {
		result.Bits = ^x.Bits
	}
	return result
}

func (c *Checker) increment(kind ExprKind, e *syntax.Expr, x *Expr) *Expr {
	c.needNumbers(e.Op, e.Span, x.Type)
	if x.Type.Scalar == Bool || x.Type.isEnum() {
		c.fail(e.Span, "the operator %s does not take %s", e.Op, x.Type)
	}
	c.needWritable(x, e.Span)
	op := cpp.Add
	if e.Op == cpp.Decrement {
		op = cpp.Sub
	}
	return c.operation(kind, op, e.Span, x.Type, x, c.convert(c.constant(c.Of(LiteralInt), 1), x.Type))
}

func (c *Checker) binaryExpr(e *syntax.Expr) *Expr {
	x := c.value(e.X)
	if e.Op == cpp.Assign {
		c.needWritable(x, e.Span)
		return c.node(Assign, e.Span, x.Type, x, c.implicit(c.expr(e.Y), x.Type))
	}
	y := c.value(e.Y)
	switch {
	case e.Op == cpp.Comma:
		return c.node(Comma, e.Span, y.Type, x, y)
	case syntax.IsAssignment(e.Op):
		return c.compound(e.Op-cpp.AddAssign+cpp.Add, e.Span, x, y)
	case x.Type.Kind == StructKind:
		return c.callOperator(e.Op, e.Span, x, y)
	case (e.Op == cpp.AndAnd || e.Op == cpp.OrOr) && c.options.Version >= 2021:
		if !x.Type.isSingle() || !y.Type.isSingle() {
			c.errorf(e.Span, "the operator %s takes scalars, and not %s and %s", e.Op, x.Type, y.Type).
				Hintf("the functions 'and' and 'or' take vectors")
			panic(abandon{})
		}
		return c.operation(Logical, e.Op, e.Span, c.Of(Bool), c.condition(x), c.condition(y))
	}
	return c.binary(e.Op, e.Span, x, y)
}

// commonScalar returns the type of the components that two operands are converted to.
func commonScalar(x, y Scalar) Scalar {
	s := max(x, y)
	if s.isLiteral() && !min(x, y).isLiteral() {
		return s.concrete()
	}
	return s
}

// commonShape returns one of two numeric types, whose shape the other converts to, or else a smaller one, or nil.
func (c *Checker) commonShape(x, y *Type) *Type {
	toX := shapeCost(y, x)
	toY := shapeCost(x, y)
	switch {
	case y.Leaves == 1 && (x.Leaves > 1 || x.Kind >= y.Kind):
		return x
	case x.Leaves == 1:
		return y
	case toX != impossible && (toY == impossible || x.Kind >= y.Kind):
		return x
	case toY != impossible:
		return y
	}
	return nil
}

// operandType returns the type in which a binary operator works.
func (c *Checker) operandType(op cpp.Kind, at source.Span, x, y *Expr) *Type {
	c.needNumbers(op, at, x.Type)
	c.needNumbers(op, at, y.Type)
	shape := c.commonShape(x.Type, y.Type)
	if shape == nil {
		c.fail(at, "the operator %s cannot combine %s and %s", op, x.Type, y.Type)
	}
	if cut := max(x.Type.Leaves, y.Type.Leaves); cut > shape.Leaves {
		c.report(source.Warning, at, "of %s and %s, the larger is cut down to the smaller", x.Type, y.Type)
	}
	s := commonScalar(x.Type.Scalar, y.Type.Scalar)
	switch {
	case op == cpp.AndAnd, op == cpp.OrOr:
		s = Bool
	case isShift(op) && x.Type.Scalar != LiteralInt:
		s = x.Type.Scalar
	case isShift(op) && s != LiteralInt && int64(x.Bits) < 0:
		s = concreteScalar(x)
	case isShift(op) && s != LiteralInt:
		s = max(s, concreteScalar(x))
	case s == LiteralInt && IsComparison(op):
		s = max(concreteScalar(x), concreteScalar(y))
		if s == Uint {
			s = Int64
		}
	}
	isArithmetic := op <= cpp.Shr || op >= cpp.Less && op <= cpp.GreaterEqual
	if s == Bool && isArithmetic {
		s = Int
	}
	return c.Like(shape, s)
}

func (c *Checker) binary(op cpp.Kind, at source.Span, x, y *Expr) *Expr {
	t := c.operandType(op, at, x, y)
	x = c.convert(x, t)
	y = c.convert(y, t)
	if IsComparison(op) {
		return c.operation(Binary, op, at, c.Like(t, Bool), x, y)
	}
	if folded := c.foldLiterals(op, x, y); folded != nil {
		folded.Span = at
		return folded
	}
	return c.operation(Binary, op, at, t, x, y)
}

func (c *Checker) compound(op cpp.Kind, at source.Span, x, y *Expr) *Expr {
	t := c.operandType(op, at, x, y)
	c.needWritable(x, at)
	isLogical := isBitwise(op) && !isShift(op)
	if x.Type.Scalar == Bool && !isLogical || x.Type.isEnum() {
		c.fail(at, "the operator %s cannot assign to %s", op+cpp.AddAssign-cpp.Add, x.Type)
	}
	if shapeCost(y.Type, x.Type) == impossible {
		c.fail(at, "cannot convert %s to %s", y.Type, x.Type)
	}
	return c.operation(Assign, op, at, x.Type, x, c.convert(y, c.Like(x.Type, t.Scalar)))
}

// conditional checks ?: or select. One that is lazy evaluates only the value that it gives.
func (c *Checker) conditional(at source.Span, test, x, y *Expr, isLazy bool) *Expr {
	switch {
	case !test.Type.IsNumeric():
		c.fail(at, "a condition must be a scalar, a vector or a matrix, and not %s", test.Type)
	case isLazy && !test.Type.isSingle():
		c.errorf(at, "the condition of '?:' must be a scalar, and not %s", test.Type).Hintf("'select' takes a vector")
		panic(abandon{})
	}
	keepsEnum := x.Type == y.Type && x.Type.isEnum() && test.Type.isSingle()
	if !x.Type.IsNumeric() || !y.Type.IsNumeric() || keepsEnum {
		isAggregate := x.Type.isAggregate() && c.options.Version < 2021
		if x.Type != y.Type || !test.Type.isSingle() || isAggregate {
			c.fail(at, "cannot choose between %s and %s", x.Type, y.Type)
		}
		return c.node(Conditional, at, x.Type, c.condition(test), x, y)
	}
	shape := c.commonShape(x.Type, y.Type)
	if shape == nil {
		c.fail(at, "cannot choose between %s and %s", x.Type, y.Type)
	}
	if !test.Type.isSingle() {
		if shape.Leaves > 1 && (shape.Rows != test.Type.Rows || shape.Columns != test.Type.Columns) {
			c.fail(at, "a condition of type %s cannot choose between values of type %s", test.Type, shape)
		}
		shape = test.Type
	}
	t := c.Like(shape, commonScalar(x.Type.Scalar, y.Type.Scalar))
	if isLazy {
		return c.node(Conditional, at, t, c.condition(test), c.convert(x, t), c.convert(y, t))
	}
	return c.node(Select, at, t, c.convert(test, c.Like(t, Bool)), c.convert(x, t), c.convert(y, t))
}

// needWritable fails unless an expression is a place that can be written, and notes that it is.
func (c *Checker) needWritable(e *Expr, at source.Span) {
	if why := whyReadOnly(e); why != "" {
		c.fail(at, "%s", why)
	}
	root := e.Root()
	if root != nil {
		c.mark(root, &root.IsWritten)
		root.writes++
	}
	if root == nil || root.Storage != Local {
		c.writes++
	}
}

// whyReadOnly says why an expression cannot be written, or returns "" if it can.
func whyReadOnly(e *Expr) string {
	for ; e.isPart(); e = e.Args[0] {
		switch whole := e.Args[0].Type; {
		case e.Kind == Member && e.Field.Modifiers.Has(syntax.Const):
			return fmt.Sprintf("cannot write the field %s, which is const", quote(e.Field.Name))
		case e.Kind == Swizzle && repeats(e.Picks[:e.Type.Leaves]):
			return "cannot write a swizzle that names a component twice"
		case whole.Object != nil:
			return fmt.Sprintf("cannot write the control points of %s", whole)
		}
	}
	switch e.Kind {
	case Use:
		return whyConstant(e.Variable)
	case Index:
		if resource := e.Args[0].Type; !resource.Object.Has(Writable) {
			return fmt.Sprintf("cannot write the elements of %s, which is read-only", resource)
		}
		return ""
	case Contents:
		if !e.Args[0].Type.Is(Pointer) {
			return "cannot write a uniform; a global variable that is not 'static' is one"
		}
		return ""
	case Assign:
		return whyReadOnly(e.Args[0])
	}
	return "cannot write this, since it is a value and not a variable"
}

func whyConstant(v *Variable) string {
	switch {
	case v.Modifiers.Has(syntax.Const), v.Storage == Specialization:
		return fmt.Sprintf("cannot write %s, which is const", quote(v.Name))
	case v.Storage == Bound, v.Storage == Classed && v.Class == spirv.StorageClassUniformConstant:
		return fmt.Sprintf("cannot write the global resource %s, which is not 'static'", quote(v.Name))
	}
	return ""
}

func repeats(picks []uint8) bool {
	seen := 0
	for _, pick := range picks {
		if seen&(1<<pick) != 0 {
			return true
		}
		seen |= 1 << pick
	}
	return false
}
