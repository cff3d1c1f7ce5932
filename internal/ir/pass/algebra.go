package pass

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The rules of algebra replace one instruction by something simpler, judging by its operands and by the instructions
// that made them:
//
//	x + 0  is x             (x + 1) + 2  is x + 3           !(a < b)  is a >= b, for integers
//	x ^ x  is 0             c ? x : x    is x               c ? true : y  is c || y
//
// A rule returns the simpler value, or 0 if it does not apply. What it builds goes through the rules in turn. Every
// rule is exact: none changes a NaN, an infinity or the sign of a zero, and none reassociates floats. So the float x +
// 0 stays, since it turns -0 into 0.

// maxLanes is the longest vector that rules look into.
const maxLanes = 4

// isShort reports whether t is a scalar, or a vector of at most maxLanes.
func (e *editor) isShort(t ir.Type) bool {
	switch e.TypeOp(t) {
	case spirv.OpTypeBool, spirv.OpTypeInt, spirv.OpTypeFloat:
		return true
	case spirv.OpTypeVector:
		return e.Parts(t) <= maxLanes
	}
	return false
}

// rule returns a simpler value for an instruction that depends on its operands alone, or 0.
func (s *simplifier) rule(v ir.Value) ir.Value {
	op := s.Op(v)
	t := s.TypeOf(v)
	args := s.Args(v)
	flags := s.Inst(v).Flags
	if flags&ir.NonUniform != 0 || len(args) == 0 {
		return 0
	}
	switch op {
	case spirv.OpCopyObject:
		return args[0]
	case spirv.OpAccessChain:
		return s.access(t, args)
	case spirv.OpCompositeExtract, spirv.OpCompositeConstruct, spirv.OpCompositeInsert, spirv.OpVectorShuffle,
		spirv.OpCopyLogical, spirv.OpVectorExtractDynamic, spirv.OpVectorInsertDynamic, spirv.OpBitcast:
		return s.composite(v)
	case spirv.OpSelect:
		return s.selection(t, args[0], args[1], args[2])
	}
	if c := s.fold(v, args); c != 0 || flags&^ir.RelaxedPrecision != 0 || !s.isShort(t) {
		return c
	}
	switch len(args) {
	case 1:
		return s.unary(op, t, args[0])
	case 2:
		return s.binary(v, t, args)
	}
	return 0
}

// unary has the rules for op x.
func (s *simplifier) unary(op spirv.Op, t ir.Type, x ir.Value) ir.Value {
	switch {
	case op == s.Op(x) && s.undoesItself(op):
		return s.ifOfType(t, s.Args(x)[0])
	case op == spirv.OpLogicalNot && opposite(s.Op(x)) != 0:
		return s.build(opposite(s.Op(x)), t, s.Args(x)...)
	}
	return 0
}

// undoesItself reports whether op op x is x.
func (s *simplifier) undoesItself(op spirv.Op) bool {
	switch op {
	case spirv.OpLogicalNot, spirv.OpNot, spirv.OpSNegate:
		return true
	case spirv.OpFNegate:
		return !s.floatControls // It might flush a subnormal.
	}
	return false
}

// ifOfType returns v if it has type t, and else 0: SPIR-V lets an integer operand differ from the result in sign.
func (s *simplifier) ifOfType(t ir.Type, v ir.Value) ir.Value {
	if s.TypeOf(v) != t {
		return 0
	}
	return v
}

// opposite returns the comparison of integers that holds when op does not, or 0.
func opposite(op spirv.Op) spirv.Op {
	switch op {
	case spirv.OpIEqual, spirv.OpINotEqual,
		spirv.OpUGreaterThan, spirv.OpUGreaterThanEqual, spirv.OpULessThan, spirv.OpULessThanEqual,
		spirv.OpSGreaterThan, spirv.OpSGreaterThanEqual, spirv.OpSLessThan, spirv.OpSLessThanEqual:
		return eval.Opposite(op)
	}
	return 0
}

func commutes(op spirv.Op) bool {
	switch op {
	case spirv.OpIAdd, spirv.OpIMul, spirv.OpFAdd, spirv.OpFMul, spirv.OpIEqual, spirv.OpINotEqual,
		spirv.OpBitwiseAnd, spirv.OpBitwiseOr, spirv.OpBitwiseXor,
		spirv.OpLogicalAnd, spirv.OpLogicalOr, spirv.OpLogicalEqual, spirv.OpLogicalNotEqual:
		return true
	}
	return false
}

// splat returns the bits of a constant scalar, or of a vector that has them in every lane.
func (s *simplifier) splat(v ir.Value) (bits uint64, ok bool) {
	switch s.Op(v) {
	case spirv.OpConstant:
		return s.Bits(v), true
	case spirv.OpConstantTrue:
		return 1, true
	case spirv.OpConstantFalse, spirv.OpConstantNull:
		return 0, true
	case spirv.OpConstantComposite:
		if lane := s.repeated(v); lane != 0 {
			return s.splat(lane)
		}
	}
	return 0, false
}

// repeated returns the scalar that all the operands of a vector are, or 0.
func (s *simplifier) repeated(v ir.Value) ir.Value {
	args := s.Args(v)
	t := s.TypeOf(v)
	for _, a := range args {
		if a != args[0] {
			return 0
		}
	}
	if s.TypeOp(t) != spirv.OpTypeVector || len(args) != s.Parts(t) {
		return 0
	}
	return args[0]
}

// binary has the rules for x op y.
func (s *simplifier) binary(v ir.Value, t ir.Type, args []ir.Value) ir.Value {
	op := s.Op(v)
	x := args[0]
	y := args[1]
	if x.IsLit() || y.IsLit() {
		return 0
	}
	// Put a constant last, and other operands in the order of their handles. Then a + b and b + a get one number.
	isOutOfOrder := !s.IsConstant(y) && (s.IsConstant(x) || x > y)
	if isOutOfOrder && commutes(op) {
		x, y = y, x
		s.Args(v)[0] = x
		s.Args(v)[1] = y
	}
	if x == y {
		switch op {
		case spirv.OpBitwiseAnd, spirv.OpBitwiseOr, spirv.OpLogicalAnd, spirv.OpLogicalOr,
			spirv.GLSLUMin, spirv.GLSLUMax, spirv.GLSLSMin, spirv.GLSLSMax:
			return s.ifOfType(t, x)
		case spirv.OpISub, spirv.OpBitwiseXor, spirv.OpINotEqual,
			spirv.OpULessThan, spirv.OpSLessThan, spirv.OpUGreaterThan, spirv.OpSGreaterThan:
			return s.Integer(t, 0)
		case spirv.OpIEqual,
			spirv.OpULessThanEqual, spirv.OpSLessThanEqual, spirv.OpUGreaterThanEqual, spirv.OpSGreaterThanEqual:
			return s.Integer(t, 1)
		}
	}
	if c, ok := s.splat(y); ok {
		if simpler := s.withConstant(op, t, x, y, c); simpler != 0 {
			return simpler
		}
	}
	if op != spirv.OpFMul {
		return 0
	}
	if scaled := s.timesScalar(t, x, y); scaled != 0 {
		return scaled
	}
	return s.timesScalar(t, y, x)
}

// timesScalar turns x * vec(k, k, k) into x * k. It returns 0 if the factor is no such vector.
func (s *simplifier) timesScalar(t ir.Type, x, factor ir.Value) ir.Value {
	if s.Op(factor) != spirv.OpCompositeConstruct || s.repeated(factor) == 0 {
		return 0
	}
	return s.build(spirv.OpVectorTimesScalar, t, x, s.repeated(factor))
}

// withConstant has the rules for x op y, where y has the bits c in every lane.
func (s *simplifier) withConstant(op spirv.Op, t ir.Type, x, y ir.Value, c uint64) ir.Value {
	kind, width := s.KindOf(s.TypeOf(y))
	ones := uint64(math.MaxUint64) >> (64 - max(width, 1))
	identity := false // whether the result is x
	absorbs := false  // whether it is y
	switch op {
	case spirv.OpIAdd, spirv.OpISub, spirv.OpBitwiseXor, spirv.OpLogicalNotEqual,
		spirv.OpShiftLeftLogical, spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic:
		identity = c == 0
	case spirv.OpIMul:
		identity = c == 1
		absorbs = c == 0
	case spirv.OpUDiv, spirv.OpSDiv, spirv.OpLogicalEqual:
		identity = c == 1
	case spirv.OpBitwiseAnd, spirv.OpLogicalAnd, spirv.GLSLUMin:
		identity = c == ones
		absorbs = c == 0
	case spirv.OpBitwiseOr, spirv.OpLogicalOr, spirv.GLSLUMax:
		identity = c == 0
		absorbs = c == ones
	case spirv.OpFMul, spirv.OpFDiv, spirv.OpVectorTimesScalar:
		identity = s.isIEEE(t) && c == ir.FloatBits(1, width)
	case spirv.OpFSub:
		identity = s.isIEEE(t) && c == 0
	case spirv.OpIEqual, spirv.OpINotEqual:
		return s.compareSelected(op, t, x, c)
	}
	isAssociative := kind != ir.Float && kind != ir.Bool && commutes(op)
	isChained := s.Op(x) == op && s.Inst(x).Flags == 0
	switch {
	case identity:
		return s.ifOfType(t, x)
	case absorbs:
		return s.ifOfType(t, y)
	case isAssociative && isChained && s.IsConstant(s.Args(x)[1]): // (a op c) op y is a op (c op y).
		inner := s.Args(x)
		return s.build(op, t, inner[0], s.Fold(op, t, inner[1], y))
	}
	return 0
}

// compareSelected turns (cond ? 1 : 0) != 0 and its like into a selection between true and false, which the next rule
// reduces. Bytecode keeps its Booleans in integers, and tests them in this way.
func (s *simplifier) compareSelected(op spirv.Op, t ir.Type, x ir.Value, c uint64) ir.Value {
	if s.Op(x) != spirv.OpSelect || s.TypeOf(s.Args(x)[0]) != t {
		return 0
	}
	args := s.Args(x)
	ifTrue, knowsTrue := s.splat(args[1])
	ifFalse, knowsFalse := s.splat(args[2])
	if !knowsTrue || !knowsFalse {
		return 0
	}
	outcome := func(bits uint64) ir.Value {
		if (bits == c) == (op == spirv.OpIEqual) {
			return s.Integer(t, 1)
		}
		return s.Integer(t, 0)
	}
	return s.build(spirv.OpSelect, t, args[0], outcome(ifTrue), outcome(ifFalse))
}

// selection has the rules for cond ? x : y.
func (s *simplifier) selection(t ir.Type, cond, x, y ir.Value) ir.Value {
	holds, known := s.splat(cond)
	switch {
	case x == y, known && holds != 0:
		return x
	case known:
		return y
	case s.Op(cond) == spirv.OpLogicalNot:
		return s.build(spirv.OpSelect, t, s.Args(cond)[0], y, x)
	case t != s.TypeOf(cond):
		return 0
	}
	ifTrue, knowsTrue := s.splat(x)
	ifFalse, knowsFalse := s.splat(y)
	switch {
	case knowsTrue && knowsFalse && ifTrue < ifFalse:
		return s.build(spirv.OpLogicalNot, t, cond)
	case y == cond, knowsFalse && ifFalse == 0:
		return s.build(spirv.OpLogicalAnd, t, cond, x)
	case x == cond, knowsTrue && ifTrue == 1:
		return s.build(spirv.OpLogicalOr, t, cond, y)
	}
	return 0
}

// access joins two access chains. It also notices one that a constant index now lets the next round split or promote.
func (s *simplifier) access(t ir.Type, args []ir.Value) ir.Value {
	base := args[0]
	lastIndex := args[len(args)-1]
	switch {
	case len(args) == 1:
		return base
	case s.Op(base) == spirv.OpAccessChain && s.Inst(base).Flags == 0:
		joined := append(make([]ir.Value, 0, 8), s.Args(base)...)
		joined = append(joined, args[1:]...)
		return s.build(spirv.OpAccessChain, t, joined...)
	}
	isLocal := s.Op(base) == spirv.OpVariable && s.ClassOf(base) == spirv.StorageClassFunction
	if isLocal && s.Op(lastIndex) == spirv.OpConstant {
		s.mark(s.fn.Value, dirty)
	}
	return 0
}
