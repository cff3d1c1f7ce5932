package pass

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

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

// rule returns a simpler value for an instruction that depends on its operands alone, or 0. Every rule is exact: none
// changes a NaN, an infinity or the sign of a zero, and none reassociates floats.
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
	case spirv.OpCompositeExtract, spirv.OpCompositeConstruct, spirv.OpCompositeInsert, spirv.OpVectorShuffle, spirv.OpCopyLogical,
		spirv.OpVectorExtractDynamic, spirv.OpVectorInsertDynamic, spirv.OpBitcast:
		return s.composite(v)
	case spirv.OpSelect:
		return s.selection(t, args[0], args[1], args[2])
	}
	if c := s.fold(v); c != 0 || flags&^ir.RelaxedPrecision != 0 || !s.isShort(t) {
		return c
	}
	switch x := args[0]; {
	case len(args) == 2:
		return s.binary(v, t, args)
	case len(args) != 1:
	case op == s.Op(x) && (op == spirv.OpLogicalNot || op == spirv.OpNot || op == spirv.OpSNegate || op == spirv.OpFNegate && !s.floatControls):
		return s.typed(t, s.Args(x)[0])
	case op == spirv.OpLogicalNot && opposite(s.Op(x)) != 0:
		return s.make(opposite(s.Op(x)), t, s.Args(x)...)
	}
	return 0
}

// typed returns v if it has type t, and else 0: SPIR-V lets an integer operand differ from the result in sign.
func (s *simplifier) typed(t ir.Type, v ir.Value) ir.Value {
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
	case spirv.OpIAdd, spirv.OpIMul, spirv.OpBitwiseAnd, spirv.OpBitwiseOr, spirv.OpBitwiseXor, spirv.OpIEqual, spirv.OpINotEqual,
		spirv.OpLogicalAnd, spirv.OpLogicalOr, spirv.OpLogicalEqual, spirv.OpLogicalNotEqual, spirv.OpFAdd, spirv.OpFMul:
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

func (s *simplifier) binary(v ir.Value, t ir.Type, args []ir.Value) ir.Value {
	op := s.Op(v)
	x := args[0]
	y := args[1]
	if x.IsLit() || y.IsLit() {
		return 0
	}
	if commutes(op) && !s.IsConstant(y) && (s.IsConstant(x) || x > y) { // One order, so that both get one number.
		x, y = y, x
		s.Args(v)[0] = x
		s.Args(v)[1] = y
	}
	if x == y {
		switch op {
		case spirv.OpBitwiseAnd, spirv.OpBitwiseOr, spirv.OpLogicalAnd, spirv.OpLogicalOr, spirv.GLSLUMin, spirv.GLSLUMax, spirv.GLSLSMin, spirv.GLSLSMax:
			return s.typed(t, x)
		case spirv.OpISub, spirv.OpBitwiseXor, spirv.OpINotEqual, spirv.OpULessThan, spirv.OpSLessThan, spirv.OpUGreaterThan, spirv.OpSGreaterThan:
			return s.Integer(t, 0)
		case spirv.OpIEqual, spirv.OpULessThanEqual, spirv.OpSLessThanEqual, spirv.OpUGreaterThanEqual, spirv.OpSGreaterThanEqual:
			return s.Integer(t, 1)
		}
	}
	if c, ok := s.splat(y); ok {
		if simpler := s.withConstant(op, t, x, y, c); simpler != 0 {
			return simpler
		}
	}
	for i := 0; op == spirv.OpFMul && i < 2; i, x, y = i+1, y, x {
		if s.Op(y) == spirv.OpCompositeConstruct && s.repeated(y) != 0 {
			return s.make(spirv.OpVectorTimesScalar, t, x, s.repeated(y))
		}
	}
	return 0
}

// withConstant has the rules for x op y, where y has the bits c in every lane.
func (s *simplifier) withConstant(op spirv.Op, t ir.Type, x, y ir.Value, c uint64) ir.Value {
	kind, width := s.KindOf(s.TypeOf(y))
	ones := uint64(math.MaxUint64) >> (64 - max(width, 1))
	identity := false
	absorbs := false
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
	switch {
	case identity:
		return s.typed(t, x)
	case absorbs:
		return s.typed(t, y)
	case kind != ir.Float && kind != ir.Bool && commutes(op) && s.Op(x) == op && s.Inst(x).Flags == 0 && s.IsConstant(s.Args(x)[1]):
		inner := s.Args(x)
		return s.make(op, t, inner[0], s.Fold(op, t, inner[1], y))
	}
	return 0
}

// compareSelected compares with c a selection between two constants, as a Boolean that was kept in an integer is tested.
func (s *simplifier) compareSelected(op spirv.Op, t ir.Type, x ir.Value, c uint64) ir.Value {
	if s.Op(x) != spirv.OpSelect || s.TypeOf(s.Args(x)[0]) != t {
		return 0
	}
	args := s.Args(x)
	ifTrue, first := s.splat(args[1])
	ifFalse, second := s.splat(args[2])
	if !first || !second {
		return 0
	}
	outcome := func(bits uint64) ir.Value {
		if (bits == c) == (op == spirv.OpIEqual) {
			return s.Integer(t, 1)
		}
		return s.Integer(t, 0)
	}
	return s.make(spirv.OpSelect, t, args[0], outcome(ifTrue), outcome(ifFalse))
}

func (s *simplifier) selection(t ir.Type, cond, x, y ir.Value) ir.Value {
	holds, known := s.splat(cond)
	switch {
	case x == y, known && holds != 0:
		return x
	case known:
		return y
	case s.Op(cond) == spirv.OpLogicalNot:
		return s.make(spirv.OpSelect, t, s.Args(cond)[0], y, x)
	case t != s.TypeOf(cond):
		return 0
	}
	ifTrue, first := s.splat(x)
	ifFalse, second := s.splat(y)
	switch {
	case first && second && ifTrue < ifFalse:
		return s.make(spirv.OpLogicalNot, t, cond)
	case y == cond, second && ifFalse == 0:
		return s.make(spirv.OpLogicalAnd, t, cond, x)
	case x == cond, first && ifTrue == 1:
		return s.make(spirv.OpLogicalOr, t, cond, y)
	}
	return 0
}

// access joins two access chains. It also notices one that a constant index now lets the next round split or promote.
func (s *simplifier) access(t ir.Type, args []ir.Value) ir.Value {
	base := args[0]
	switch {
	case len(args) == 1:
		return base
	case s.Op(base) == spirv.OpAccessChain && s.Inst(base).Flags == 0:
		return s.make(spirv.OpAccessChain, t, append(append(make([]ir.Value, 0, 8), s.Args(base)...), args[1:]...)...)
	case s.Op(base) == spirv.OpVariable && s.ClassOf(base) == spirv.StorageClassFunction && s.Op(args[len(args)-1]) == spirv.OpConstant:
		s.mark(s.fn.Value, unsettled)
	}
	return 0
}
