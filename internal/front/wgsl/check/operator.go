package check

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A binary operator first brings its operands to one scalar type, by converting an abstract one, and then asks
// binaryResult whether their shapes go together. So 2 * vec3f(...) converts the 2 to f32 and gives vec3f.
//
// Generated shaders have chains of thousands of operators. Such a chain leans to the left, so it is checked by a loop
// from its first operand up, and not by recursion.

// unary checks an operator with one operand, which may also be '&' or '*'.
func (c *Checker) unary(n syntax.NodeID) {
	node := &c.Nodes[n]
	e := &c.Exprs[n]
	switch node.Op {
	case syntax.And:
		c.addressOf(n)
		return
	case syntax.Mul:
		if x := c.value(node.X); c.Types.Kind(x.Type) == types.Pointer {
			*e = c.pointee(x)
		} else if x.Type != types.Invalid {
			c.errorf(n, "'*' before a value needs a pointer, and this is %s", c.spell(x.Type))
		}
		return
	}
	x := c.value(node.X)
	s := x.Type.Scalar()
	ok := s == types.Bool
	works := "bool"
	switch node.Op {
	case syntax.Sub:
		ok = s > types.Bool && s != types.U32 && s != types.U64
		works = "signed numbers"
	case syntax.Complement:
		ok = s.IsInteger()
		works = "integers"
	}
	switch {
	case x.Type == types.Invalid:
	case !ok || x.Type.IsMatrix():
		d := c.errorf(n, "%v works on %s and vectors of them, not on %s", node.Op, works, c.spell(x.Type))
		if node.Op == syntax.Sub && s == types.U32 {
			d.Hintf("convert it with %s(...) first", c.spell(x.Type.With(types.I32)))
		}
	default:
		*e = Expr{Type: x.Type, Phase: x.Phase}
		if x.Value != 0 {
			e.Value = c.Values.Unary(node.Op, x.Typed())
		}
	}
}

// pointee returns the reference that a pointer stands for.
func (c *Checker) pointee(p *Expr) Expr {
	info := c.Types.Info(p.Type)
	return Expr{Type: info.Elem, Phase: Runtime, Root: p.Root, Ref: true, Space: info.Space, Access: info.Access}
}

// addressOf checks &x, which turns a reference into a pointer.
func (c *Checker) addressOf(n syntax.NodeID) {
	operand := c.Nodes[n].X
	switch x := c.expr(operand); {
	case x.Type == types.Invalid:
	case !x.Ref:
		c.reportNotMemory(operand, "take the address of")
	case c.Types.Kind(x.Type) == types.BindingArray:
		c.errorf(n, "there are no pointers to binding arrays").Hintf("take the address of one of its elements")
	case x.component:
		c.errorf(n, "cannot take the address of a vector's component").Hintf("take that of the whole vector")
	default:
		c.Exprs[n] = Expr{Type: c.Types.Pointer(x.Space, x.Type, x.Access), Phase: Runtime, Root: x.Root}
	}
}

// binaryChain checks a binary expression and those down its left side.
func (c *Checker) binaryChain(n syntax.NodeID) {
	mark := len(c.spine)
	var first syntax.NodeID
	c.spine, first = c.LeftSpine(c.spine, n)
	top := len(c.spine)
	c.value(first)
	for i := top - 1; i >= mark; i-- {
		c.binary(c.spine[i])
	}
	c.spine = c.spine[:mark]
}

// binary checks a binary expression whose left operand has been checked.
func (c *Checker) binary(n syntax.NodeID) {
	node := &c.Nodes[n]
	e := &c.Exprs[n]
	x := &c.Exprs[node.X]
	outer := c.skipping
	// A left side that is known decides `false && y` and `true || y`, and then y is checked but not evaluated.
	hasKnownLeft := x.Type == types.Bool.Type() && x.Value != 0
	decided := node.Op.IsShortCircuit() && hasKnownLeft && c.Values.Bool(x.Value) == (node.Op == syntax.OrOr)
	if decided && x.Phase == Const {
		c.skipping = skippingAll
	} else if decided {
		c.skipping = max(outer, skippingOverrides)
	}
	y := c.value(node.Y)
	c.skipping = outer
	e.Type = c.operands(n)
	e.Phase = max(x.Phase, y.Phase)
	if x.Type.Scalar() == types.U64 {
		e.Phase = Runtime
	}
	switch {
	case e.Type == types.Invalid || e.Phase == Runtime:
	case decided:
		e.Value = x.Value
	case x.Value != 0 && y.Value != 0:
		v, err := c.Values.Binary(node.Op, x.Typed(), y.Typed(), e.Type)
		c.setValue(n, v, err)
	}
}

// operands checks the operands of a binary expression or a compound assignment against its operator,
// converts them, and returns the result's type.
func (c *Checker) operands(n syntax.NodeID) types.Type {
	node := &c.Nodes[n]
	op := node.Op
	x := &c.Exprs[node.X]
	y := &c.Exprs[node.Y]
	if x.Type == types.Invalid || y.Type == types.Invalid {
		return types.Invalid
	}
	left := x.Type.Scalar()
	right := y.Type.Scalar()
	switch {
	case op.IsShift():
		if y.Phase != Const {
			left = left.Concrete()
		}
		if right == types.AbstractInt {
			right = types.U32
		}
	case left.ConvertsTo(right):
		left = right
	case right.ConvertsTo(left):
		right = left
	}
	var result types.Type
	if left != types.NoScalar && right != types.NoScalar {
		result = binaryResult(op, x.Type.With(left), y.Type.With(right))
	}
	if result == types.Invalid {
		c.reportBadOperands(n)
		return types.Invalid
	}
	c.convert(node.X, x.Type.With(left))
	c.convert(node.Y, y.Type.With(right))
	if x.Type == types.Invalid || y.Type == types.Invalid {
		return types.Invalid
	}
	restrictsRight := op.IsDivision() || op.IsShift()
	if restrictsRight && y.Value != 0 && c.failed(node.Y, y.Phase, c.Values.CheckRight(op, left, y.Typed())) {
		return types.Invalid
	}
	return result
}

// binaryResult returns the type of x op y, with no conversion, or Invalid. Both are scalars, vectors or matrices.
func binaryResult(op syntax.Token, x, y types.Type) types.Type {
	s := x.Scalar()
	alike := x == y && !x.IsMatrix()
	when := func(ok bool, t types.Type) types.Type {
		if ok {
			return t
		}
		return types.Invalid
	}
	switch op {
	case syntax.Shl, syntax.Shr:
		return when(s.IsInteger() && y == x.With(types.U32), x)
	case syntax.AndAnd, syntax.OrOr:
		return when(alike && x == types.Bool.Type(), x)
	case syntax.And, syntax.Or, syntax.Xor:
		isLogical := s == types.Bool && op != syntax.Xor
		return when(alike && (s.IsInteger() || isLogical), x)
	case syntax.Equal, syntax.NotEqual:
		return when(alike, x.With(types.Bool))
	case syntax.Less, syntax.LessEqual, syntax.Greater, syntax.GreaterEqual:
		return when(alike && s != types.Bool, x.With(types.Bool))
	}
	switch {
	case s != y.Scalar() || s == types.Bool:
		return types.Invalid
	case alike:
		return x
	case x.IsScalar():
		return when(y.IsVector() || op == syntax.Mul, y)
	case y.IsScalar():
		return when(x.IsVector() || op == syntax.Mul, x)
	case op != syntax.Mul:
		return when(x == y && (op == syntax.Add || op == syntax.Sub), x)
	case x.IsMatrix():
		return when(x.Columns() == y.Rows(), s.Matrix(y.Columns(), x.Rows()))
	}
	return when(y.IsMatrix() && x.Rows() == y.Rows(), s.Vector(y.Columns()))
}

// reportBadOperands reports that an operator does not take its operands, and says what is wrong with them.
func (c *Checker) reportBadOperands(n syntax.NodeID) {
	node := &c.Nodes[n]
	op := node.Op
	x := c.Exprs[node.X].Type
	y := c.Exprs[node.Y].Type
	written := op
	if node.Kind == syntax.Assignment {
		written = op.CompoundAssignment()
	}
	d := c.errorf(n, "%v cannot be applied to %s and %s", written, c.spell(x), c.spell(y))
	left := x.Scalar()
	right := y.Scalar()
	needsIntegers := op.IsBitwise() || op.IsShift()
	hasMatrix := x.IsMatrix() || y.IsMatrix()
	mixesScalarAndVector := x.IsScalar() != y.IsScalar() && !hasMatrix
	switch {
	case c.Types.Kind(x) == types.Pointer || c.Types.Kind(y) == types.Pointer:
		d.Hintf("put '*' before a pointer for what it points to")
	case left == types.NoScalar || right == types.NoScalar:
		d.Hintf("operators work on scalars, vectors and matrices only")
	case op.IsShortCircuit():
		d.Hintf("both sides must be a bool; for vectors of bool, use %v", op-syntax.AndAnd+syntax.And)
	case op.IsShift() && left.IsInteger():
		d.Hintf("the number of bits to shift by must be %s", c.spell(x.With(types.U32)))
	case op == syntax.Xor && left == types.Bool && x == y:
		d.Hintf("for bool, '!=' is exclusive or")
	case needsIntegers && (left.IsFloat() || right.IsFloat()):
		d.Hintf("it works on integers only")
	case !left.ConvertsTo(right) && !right.ConvertsTo(left):
		c.adviseConversion(d, n)
	case x.IsVector() && y.IsVector() && x.Rows() != y.Rows():
		d.Hintf("the vectors must have the same length")
	case op == syntax.Mul && hasMatrix:
		columns := x.Columns()
		if x.IsVector() {
			columns = x.Rows()
		}
		d.Hintf("the left side has %s and the right side has %s, and the two must agree",
			source.Count(columns, "column"), source.Count(y.Rows(), "row"))
	case mixesScalarAndVector && (needsIntegers || op.IsComparison()):
		d.Hintf("both sides must be vectors, or both scalars; vec%d(...) makes a vector of a scalar",
			max(x.Rows(), y.Rows()))
	}
}

// adviseConversion suggests converting one operand to the other's scalar type: an integer, if there is one.
func (c *Checker) adviseConversion(d *source.Diagnostic, n syntax.NodeID) {
	node := &c.Nodes[n]
	from := node.Y
	to := node.X
	onlyRightIsFloat := c.Exprs[node.Y].Type.Scalar().IsFloat() && !c.Exprs[node.X].Type.Scalar().IsFloat()
	if node.Kind == syntax.Binary && onlyRightIsFloat {
		from, to = to, from
	}
	target := c.Exprs[from].Type.With(c.Exprs[to].Type.Scalar().Concrete())
	text := c.File.Slice(c.span(from))
	if target.IsMatrix() && !target.Scalar().IsFloat() {
		return
	}
	if len(text) > 24 {
		text = "..."
	}
	d.Hintf("WGSL does not convert between types by itself; write %s(%s)", c.spell(target), text)
	d.Fix = source.Fix{Kind: source.Wrap, Text: c.spell(target), At: c.span(from)}
}
