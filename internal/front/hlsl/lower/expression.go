package lower

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (l *Lowerer) value(e *check.Expr) ir.Value { return l.load(l.expr(e)) }

// values evaluates some expressions from left to right, and gives the instruction that follows the position of e.
func (l *Lowerer) values(e *check.Expr, args []*check.Expr) []ir.Value {
	list := l.paths.Make(len(args))
	for i, arg := range args {
		if arg != nil && arg.Kind != check.Output {
			list[i] = l.value(arg)
		}
	}
	l.at(e.Span)
	return list
}

func (l *Lowerer) expr(e *check.Expr) operand {
	l.descend()
	l.at(e.Span)
	x := l.evaluate(e)
	l.depth--
	return x
}

func (l *Lowerer) evaluate(e *check.Expr) operand {
	result := operand{t: e.Type}
	switch e.Kind {
	case check.Constant:
		if e.Type.Scalar.IsFloat() {
			result.v = l.b.Number(l.typeOf(e.Type), math.Float64frombits(e.Bits))
		} else {
			result.v = l.b.Const(l.typeOf(e.Type), e.Bits)
		}
	case check.Use:
		return l.use(e.Variable)
	case check.Member:
		return l.member(l.expr(e.Args[0]), e.Field)
	case check.Index:
		return l.subscript(e)
	case check.Swizzle:
		return l.swizzle(l.expr(e.Args[0]), e.Type, e.Picks)
	case check.Contents:
		return l.contents(e)
	case check.Convert:
		return l.convert(l.expr(e.Args[0]), e.Type)
	case check.Construct:
		return l.construct(e)
	case check.Unary:
		result.v = l.unary(e)
	case check.Binary:
		result.v = l.binaryExpr(e)
	case check.Logical:
		result.v = l.logical(e)
	case check.Conditional:
		return l.conditional(e)
	case check.Select:
		result.v = l.selection(e.Type, l.values(e, e.Args))
	case check.Assign, check.Postfix:
		return l.assign(e)
	case check.Comma:
		l.expr(e.Args[0])
		return l.expr(e.Args[1])
	case check.Call:
		return l.call(e)
	case check.Intrinsic:
		result.v = l.intrinsic(e)
	case check.Method:
		result.v = l.method(e)
	case check.Address:
		return l.address(e)
	case check.Output:
		return l.expr(e.Args[0])
	case check.Text:
		result.v = l.b.NewString(unescape(e.Name))
	default:
		l.failHere("this needs an index or a type")
	}
	return result
}

func (l *Lowerer) subscript(e *check.Expr) operand {
	x := l.expr(e.Args[0])
	if x.t.Kind == check.ObjectKind {
		x = l.pinned(x)
	}
	uses := l.nonUniformUses
	indices := l.values(e, e.Args[1:])
	switch {
	case x.t.Is(check.Texture):
		return operand{t: e.Type, form: inTexel, parent: l.operands.New(x), v: indices[0], path: indices[1:]}
	case x.t.Is(check.StructuredBuffer):
		return l.bufferElement(x, indices[0])
	case x.form == inDescriptor && l.nonUniformUses > uses:
		x.origins = l.snapshot(x.origins)
		for i := range x.origins {
			x.origins[i].isNonUniform = true
		}
	}
	return l.index(x, indices[0])
}

func (l *Lowerer) bufferElement(buffer operand, index ir.Value) operand {
	return operand{
		t: buffer.t.Element, form: inMemory, parent: l.operands.New(buffer),
		path: l.paths.Append(nil, l.number(0), index), layout: l.elementLayout(buffer.t),
	}
}

func (l *Lowerer) unary(e *check.Expr) ir.Value {
	args := l.values(e, e.Args)
	op := spirv.OpSNegate
	switch {
	case e.Operator == cpp.Add:
		return args[0]
	case e.Operator == cpp.Not:
		op = spirv.OpLogicalNot
	case e.Operator == cpp.Complement:
		op = spirv.OpNot
	case e.Type.Scalar.IsFloat():
		op = spirv.OpFNegate
	}
	return l.apply(op, e.Type, args...)
}

// apply adds an instruction that works by component, once for each row of a matrix.
func (l *Lowerer) apply(op spirv.Op, t *check.Type, args ...ir.Value) ir.Value {
	isIdiom := ir.OpClass(op) == ir.Idiom
	if !hasRows(t) && !isIdiom {
		return l.b.Emit(op, l.typeOf(t), args...)
	}
	return l.byRow(t, l.paths.Append(nil, args...), func(t ir.Type, rows []ir.Value) ir.Value {
		if isIdiom {
			return l.b.Idiom(op, t, rows...)
		}
		return l.b.Emit(op, t, rows...)
	})
}

// A family has the instruction that does one thing for each kind of scalar.
type family struct{ float, signed, unsigned, boolean spirv.Op }

func (f family) of(s check.Scalar) spirv.Op {
	switch {
	case s.IsFloat():
		return f.float
	case s == check.Bool:
		return f.boolean
	case s.IsUnsigned():
		return f.unsigned
	}
	return f.signed
}

func integers(op, boolean spirv.Op) family { return family{signed: op, unsigned: op, boolean: boolean} }

func numbers(float, signed, unsigned spirv.Op) family {
	return family{float: float, signed: signed, unsigned: unsigned}
}

func operatorFamily(op cpp.Kind) family {
	switch op {
	case cpp.Add:
		return numbers(spirv.OpFAdd, spirv.OpIAdd, spirv.OpIAdd)
	case cpp.Sub:
		return numbers(spirv.OpFSub, spirv.OpISub, spirv.OpISub)
	case cpp.Mul:
		return numbers(spirv.OpFMul, spirv.OpIMul, spirv.OpIMul)
	case cpp.Div:
		return numbers(spirv.OpFDiv, spirv.OpSDiv, spirv.OpUDiv)
	case cpp.Rem:
		return numbers(spirv.OpFRem, spirv.OpSRem, spirv.OpUMod)
	case cpp.Shl:
		return integers(ir.OpShiftLeft, 0)
	case cpp.Shr:
		return integers(ir.OpShiftRight, 0)
	case cpp.And, cpp.AndAnd:
		return integers(spirv.OpBitwiseAnd, spirv.OpLogicalAnd)
	case cpp.Or, cpp.OrOr:
		return integers(spirv.OpBitwiseOr, spirv.OpLogicalOr)
	case cpp.Xor:
		return integers(spirv.OpBitwiseXor, spirv.OpLogicalNotEqual)
	case cpp.Less:
		return numbers(spirv.OpFOrdLessThan, spirv.OpSLessThan, spirv.OpULessThan)
	case cpp.Greater:
		return numbers(spirv.OpFOrdGreaterThan, spirv.OpSGreaterThan, spirv.OpUGreaterThan)
	case cpp.LessEqual:
		return numbers(spirv.OpFOrdLessThanEqual, spirv.OpSLessThanEqual, spirv.OpULessThanEqual)
	case cpp.GreaterEqual:
		return numbers(spirv.OpFOrdGreaterThanEqual, spirv.OpSGreaterThanEqual, spirv.OpUGreaterThanEqual)
	case cpp.Equal:
		f := integers(spirv.OpIEqual, spirv.OpLogicalEqual)
		f.float = spirv.OpFOrdEqual
		return f
	}
	f := integers(spirv.OpINotEqual, spirv.OpLogicalNotEqual)
	f.float = spirv.OpFUnordNotEqual
	return f
}

// binary does an operation on two values of type t.
func (l *Lowerer) binary(operator cpp.Kind, t *check.Type, x, y ir.Value) ir.Value {
	op := operatorFamily(operator).of(t.Scalar)
	switch {
	case check.IsComparison(operator):
		t = l.Like(t, check.Bool)
	case op == spirv.OpSRem: // Vulkan leaves that undefined for a negative number.
		return l.apply(spirv.OpISub, t, x, l.apply(spirv.OpIMul, t, l.apply(spirv.OpSDiv, t, x, y), y))
	}
	return l.apply(op, t, x, y)
}

func (l *Lowerer) binaryExpr(e *check.Expr) ir.Value {
	x := e.Args[0]
	y := e.Args[1]
	if e.Operator == cpp.Mul && e.Type.Scalar.IsFloat() && isSpread(x) != isSpread(y) {
		factors := l.values(e, []*check.Expr{unspread(x), unspread(y)})
		for i, factor := range factors {
			if l.b.Parts(l.b.TypeOf(factor)) == 0 {
				factors[i] = l.convertLanes(l.scalar(e.Type.Scalar), factor)
			}
		}
		return l.b.Multiply(l.typeOf(e.Type), factors[0], factors[1])
	}
	args := l.values(e, e.Args)
	return l.binary(e.Operator, x.Type, args[0], args[1])
}

// isSpread reports whether an expression is a scalar that is converted to a vector or a matrix.
func isSpread(e *check.Expr) bool {
	return e.Kind == check.Convert && e.Args[0].Type.Kind == check.ScalarKind && e.Type.Leaves > 1
}

func unspread(e *check.Expr) *check.Expr {
	if isSpread(e) {
		return e.Args[0]
	}
	return e
}

// branch runs one of two pieces of code, and returns its result of type t, if t is not 0.
func (l *Lowerer) branch(test ir.Value, t ir.Type, ifTrue, ifFalse func() ir.Value) ir.Value {
	switch is, isKnown := l.truth(test); {
	case is:
		return ifTrue()
	case isKnown:
		return ifFalse()
	}
	region := l.b.If(test)
	arm := func(build func() ir.Value) {
		l.inArm(func() {
			if v := build(); t != 0 {
				l.b.Break(region, v)
			}
		})
	}
	arm(ifTrue)
	l.b.Else()
	arm(ifFalse)
	l.b.End()
	if t == 0 {
		return 0
	}
	return l.b.Param(t)
}

// isCheap reports whether an expression may as well be evaluated when its value is not needed.
func isCheap(e *check.Expr, budget int) bool {
	switch e.Kind {
	case check.Constant:
		return true
	case check.Use:
		return e.Type.Handles == 0 && e.Variable.Storage != check.Shared
	case check.Member, check.Swizzle, check.Convert, check.Unary:
		return budget > 0 && isCheap(e.Args[0], budget-1)
	case check.Binary, check.Logical:
		mayTrap := e.Operator == cpp.Div || e.Operator == cpp.Rem
		return budget > 0 && !mayTrap && isCheap(e.Args[0], budget-1) && isCheap(e.Args[1], budget-1)
	}
	return false
}

const cheapDepth = 3

func (l *Lowerer) logical(e *check.Expr) ir.Value {
	x := l.value(e.Args[0])
	same := func() ir.Value { return x }
	right := func() ir.Value { return l.value(e.Args[1]) }
	switch {
	case isCheap(e.Args[1], cheapDepth):
		return l.binary(e.Operator, e.Type, x, right())
	case e.Operator == cpp.AndAnd:
		return l.branch(x, l.b.Bool(), right, same)
	}
	return l.branch(x, l.b.Bool(), same, right)
}

func (l *Lowerer) conditional(e *check.Expr) operand {
	result := operand{t: e.Type, origins: make([]origin, e.Type.Handles)}
	if e.Type.IsNumeric() && isCheap(e.Args[1], cheapDepth) && isCheap(e.Args[2], cheapDepth) {
		result.v = l.selection(e.Type, l.values(e, e.Args))
		return result
	}
	arm := func(i int) func() ir.Value {
		return func() ir.Value {
			x := l.loaded(l.expr(e.Args[i]))
			merge(result.origins, x.origins)
			return x.v
		}
	}
	t := ir.Type(0)
	if e.Type.Kind != check.VoidKind {
		t = l.typeOf(e.Type)
	}
	result.v = l.branch(l.value(e.Args[0]), t, arm(1), arm(2))
	return result
}

func (l *Lowerer) selection(t *check.Type, args []ir.Value) ir.Value {
	return l.byRow(t, args, func(_ ir.Type, rows []ir.Value) ir.Value { return l.b.Select(rows[0], rows[1], rows[2]) })
}

// assign evaluates the right side first. Its result is the place, or for a postfix operator the old value.
func (l *Lowerer) assign(e *check.Expr) operand {
	uses := l.nonUniformUses
	x := l.loaded(l.expr(e.Args[1]))
	isNonUniform := l.nonUniformUses > uses
	place := l.expr(e.Args[0])
	if root := l.variables[e.Args[0].Root()]; root != nil && isNonUniform {
		root.isNonUniform = true
	}
	l.at(e.Span)
	result := place
	if e.Operator != 0 {
		old := l.loaded(place)
		x.v = l.binary(e.Operator, x.t, l.convertNumbers(old.v, old.t, x.t), x.v)
		x = l.convert(x, place.t)
		if e.Kind == check.Postfix {
			result = old
		}
	}
	l.store(place, x)
	return result
}
