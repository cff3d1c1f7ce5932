package lower

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// operators has each operator's instruction for floats, signed integers, unsigned integers and Booleans.
var operators = [...][4]spirv.Op{
	syntax.Add:          {spirv.OpFAdd, spirv.OpIAdd, spirv.OpIAdd},
	syntax.Sub:          {spirv.OpFSub, spirv.OpISub, spirv.OpISub},
	syntax.Mul:          {spirv.OpFMul, spirv.OpIMul, spirv.OpIMul},
	syntax.Div:          {spirv.OpFDiv},
	syntax.Rem:          {spirv.OpFRem},
	syntax.And:          {0, spirv.OpBitwiseAnd, spirv.OpBitwiseAnd, spirv.OpLogicalAnd},
	syntax.Or:           {0, spirv.OpBitwiseOr, spirv.OpBitwiseOr, spirv.OpLogicalOr},
	syntax.Xor:          {0, spirv.OpBitwiseXor, spirv.OpBitwiseXor},
	syntax.Equal:        {spirv.OpFOrdEqual, spirv.OpIEqual, spirv.OpIEqual, spirv.OpLogicalEqual},
	syntax.NotEqual:     {spirv.OpFUnordNotEqual, spirv.OpINotEqual, spirv.OpINotEqual, spirv.OpLogicalNotEqual},
	syntax.Less:         {spirv.OpFOrdLessThan, spirv.OpSLessThan, spirv.OpULessThan},
	syntax.LessEqual:    {spirv.OpFOrdLessThanEqual, spirv.OpSLessThanEqual, spirv.OpULessThanEqual},
	syntax.Greater:      {spirv.OpFOrdGreaterThan, spirv.OpSGreaterThan, spirv.OpUGreaterThan},
	syntax.GreaterEqual: {spirv.OpFOrdGreaterThanEqual, spirv.OpSGreaterThanEqual, spirv.OpUGreaterThanEqual},
	syntax.AndAnd:       {3: spirv.OpLogicalAnd},
	syntax.OrOr:         {3: spirv.OpLogicalOr},
}

// integerIdioms has the operators that WGSL defines for all integers, and SPIR-V only for some.
var integerIdioms = [len(operators)]spirv.Op{
	syntax.Div: ir.OpDivide,
	syntax.Rem: ir.OpRemainder,
	syntax.Shl: ir.OpShiftLeft,
	syntax.Shr: ir.OpShiftRight,
}

// opColumns says which of four such instructions a scalar type takes.
var opColumns = [types.ScalarCount]uint8{
	types.I32: 1, types.I8: 1, types.U32: 2, types.U8: 2, types.U64: 2, types.Bool: 3,
}

// opFor returns the instruction for an operator on a scalar type, or on vectors of it.
func opFor(op syntax.Token, s types.Scalar) spirv.Op { return operators[op][opColumns[s]] }

func (l *Lowerer) unary(n syntax.NodeID) ir.Value {
	node := &l.Nodes[n]
	x := l.value(node.X)
	l.at(n)
	switch {
	case node.Op == syntax.Not:
		return l.b.Apply(spirv.OpLogicalNot, x)
	case node.Op == syntax.Complement:
		return l.b.Apply(spirv.OpNot, x)
	case l.Exprs[n].Type.Scalar().IsFloat():
		return l.b.Apply(spirv.OpFNegate, x)
	}
	return l.b.Apply(spirv.OpSNegate, x)
}

// binaryChain lowers a binary expression and those down its left side, by a loop, since the chain may be long.
func (l *Lowerer) binaryChain(n syntax.NodeID) ir.Value {
	mark := len(l.spine)
	for ; l.Nodes[n].Kind == syntax.Binary && !l.Exprs[n].Known(); n = l.Nodes[n].X {
		l.spine = append(l.spine, n)
	}
	top := len(l.spine)
	v := l.value(n)
	for i := top - 1; i >= mark; i-- {
		v = l.binary(l.spine[i], v, l.Exprs[l.spine[i]].Type)
	}
	l.spine = l.spine[:mark]
	return v
}

// binary evaluates the right operand of a binary expression or a compound assignment, and applies the operator.
func (l *Lowerer) binary(n syntax.NodeID, x ir.Value, result types.Type) ir.Value {
	b := &l.b
	node := &l.Nodes[n]
	op := node.Op
	left := l.Exprs[node.X].Type
	right := l.Exprs[node.Y].Type
	t := l.typ(result)
	if op.IsShortCircuit() && !b.Specializing() { // A specialization constant cannot branch, and has no side effects.
		return l.shortCircuit(node, x)
	}
	y := l.value(node.Y)
	s := left.Scalar()
	isComponentWise := left == right && !left.IsMatrix()
	l.at(n)
	switch {
	case op == syntax.Mul && s.IsFloat() && !isComponentWise:
		return b.Multiply(t, x, y)
	case left.IsMatrix():
		return b.Columns(t, func(i int) ir.Value { return b.Apply(opFor(op, s), b.Extract(x, i), b.Extract(y, i)) })
	case op.IsShift() && s == types.U64:
		y = l.convert(y, right, left)
	case left != right:
		x = b.Widen(x, t)
		y = b.Widen(y, t)
	}
	if idiom := integerIdioms[op]; idiom != 0 && s.IsInteger() {
		return b.Idiom(idiom, t, x, y)
	}
	return b.Emit(opFor(op, s), t, x, y)
}

// shortCircuit lowers '&&' or '||', whose left operand is x. The right one is evaluated only if x does not decide.
func (l *Lowerer) shortCircuit(node *syntax.Node, x ir.Value) ir.Value {
	b := &l.b
	isOr := node.Op == syntax.OrOr
	if left := &l.Exprs[node.X]; left.Known() {
		if l.Values.Bool(left.Value) == isOr {
			return x
		}
		return l.value(node.Y)
	}
	needsRight := x
	if isOr {
		needsRight = b.Apply(spirv.OpLogicalNot, x)
	}
	region := b.If(needsRight)
	b.Break(region, l.value(node.Y))
	b.Else()
	b.Break(region, x)
	b.End()
	return b.Param(b.Bool())
}
