package recompiler

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file lowers operations on integers and Booleans. The Builder promises a result for all operands, while SPIR-V
// leaves a division by zero, a shift by the width and a field past the end of a word undefined. So those get a guard,
// unless upperBound shows that none is needed: x << (n & 31) is one shift, but x << n is n < 32 ? x << n : 0.

// operation lowers a node that Builder.Op has made.
func (l *lowering) operation(n *node) ir.Value {
	var operands [4]ir.Value
	for i, a := range l.p.args(n) {
		switch signatures[n.op].operands[i] {
		case 't':
			operands[i] = l.operand(a, n.from)
		case 'w':
			operands[i] = l.value(a, U32)
		default:
			operands[i] = l.value(a, Bool)
		}
	}
	return l.compute(n.op, n.from, n.flags&precise != 0, operands)
}

// compute does a public operation on operands of type t that have been lowered.
func (l *lowering) compute(op Op, t Type, isPrecise bool, operands [4]ir.Value) ir.Value {
	x := operands[0]
	y := operands[1]
	switch {
	case op == Exchange:
		return y
	case t.in(floats):
		return l.floatOperation(op, t, isPrecise, x, y, operands[2])
	case t != Bool:
		return l.integerOperation(op, t, operands)
	case op == And:
		return l.logic(spirv.OpLogicalAnd, x, y)
	case op == Or:
		return l.logic(spirv.OpLogicalOr, x, y)
	case op == Xor:
		return l.FoldOrEmit(spirv.OpLogicalNotEqual, l.boolean, x, y)
	}
	return l.not(x)
}

// not negates a Boolean, or undoes a negation.
func (l *lowering) not(x ir.Value) ir.Value {
	if l.Op(x) == spirv.OpLogicalNot {
		return l.Args(x)[0]
	}
	return l.FoldOrEmit(spirv.OpLogicalNot, l.boolean, x)
}

// integerOps has the operations that are one instruction, for unsigned and for signed operands.
var integerOps = [lastOp][2]spirv.Op{
	Add:        {spirv.OpIAdd, spirv.OpIAdd},
	Sub:        {spirv.OpISub, spirv.OpISub},
	Mul:        {spirv.OpIMul, spirv.OpIMul},
	Div:        {spirv.OpUDiv, spirv.OpSDiv},
	Neg:        {spirv.OpSNegate, spirv.OpSNegate},
	Abs:        {0, spirv.GLSLSAbs},
	Min:        {spirv.GLSLUMin, spirv.GLSLSMin},
	Max:        {spirv.GLSLUMax, spirv.GLSLSMax},
	And:        {spirv.OpBitwiseAnd, spirv.OpBitwiseAnd},
	Or:         {spirv.OpBitwiseOr, spirv.OpBitwiseOr},
	Xor:        {spirv.OpBitwiseXor, spirv.OpBitwiseXor},
	Not:        {spirv.OpNot, spirv.OpNot},
	ShiftLeft:  {spirv.OpShiftLeftLogical, spirv.OpShiftLeftLogical},
	ShiftRight: {spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic},
	MulHigh:    {spirv.OpUMulExtended, spirv.OpSMulExtended},
	Extract:    {spirv.OpBitFieldUExtract, spirv.OpBitFieldSExtract},
	Reverse:    {spirv.OpBitReverse, spirv.OpBitReverse},
	CountOnes:  {spirv.OpBitCount, spirv.OpBitCount},
	LowestBit:  {spirv.GLSLFindILsb, spirv.GLSLFindILsb},
	HighestBit: {spirv.GLSLFindUMsb, spirv.GLSLFindSMsb},
}

func integerOp(op Op, t Type) spirv.Op { return integerOps[op][t.signIndex()] }

// halfPairOps has what an operation on pairs of halves does to each half.
var halfPairOps = [lastOp]spirv.Op{AddHalves: spirv.OpFAdd, MinHalves: spirv.GLSLNMin, MaxHalves: spirv.GLSLNMax}

// integerOperation lowers an operation on integers. The operands that it does not have are 0.
func (l *lowering) integerOperation(op Op, t Type, operands [4]ir.Value) ir.Value {
	x := operands[0]
	y := operands[1]
	z := operands[2]
	code := integerOp(op, t)
	switch op {
	case Div:
		return l.divide(code, x, y)
	case Clamp:
		return l.binary(integerOp(Min, t), l.binary(integerOp(Max, t), x, y), z)
	case ShiftLeft, ShiftRight:
		return l.shift(code, x, y, uint64(t.bits()))
	case IsZero:
		return l.compareImm(spirv.OpIEqual, x, 0)
	case IsNegative:
		return l.compareImm(spirv.OpSLessThan, x, 0)
	case Carry: // The sum has wrapped if it is less than x, or with a carry no more.
		sum := l.sum(x, y, z)
		isAtMost := l.FoldOrEmit(spirv.OpULessThanEqual, l.boolean, sum, x)
		isLess := l.FoldOrEmit(spirv.OpULessThan, l.boolean, sum, x)
		return l.choose(z, isAtMost, isLess)
	case Overflow: // The sum has overflowed if its sign differs from those of both terms.
		sum := l.sum(x, y, z)
		fromX := l.binary(spirv.OpBitwiseXor, sum, x)
		fromY := l.binary(spirv.OpBitwiseXor, sum, y)
		return l.compareImm(spirv.OpSLessThan, l.binary(spirv.OpBitwiseAnd, fromX, fromY), 0)
	case MulHigh:
		return l.Extract(l.Emit(code, l.pairOfWords(), x, y), 1)
	case Extract:
		return l.extract(code, x, y, z)
	case Insert:
		offset := l.atMost(z, 32)
		return l.insert(x, y, offset, l.fieldCount(offset, operands[3]))
	case WrapIncrement:
		wraps := l.FoldOrEmit(spirv.OpUGreaterThanEqual, l.boolean, x, y)
		return l.choose(wraps, l.Uint(0), l.binaryImm(spirv.OpIAdd, x, 1))
	case WrapDecrement: // Below 0 is the greatest number, so one minimum serves both cases.
		return l.binary(spirv.GLSLUMin, l.binaryImm(spirv.OpISub, x, 1), y)
	case AddHalves, MinHalves, MaxHalves:
		pair := l.Vector(l.f32, 2)
		xs := l.Emit(spirv.GLSLUnpackHalf2x16, pair, x)
		ys := l.Emit(spirv.GLSLUnpackHalf2x16, pair, y)
		return l.Emit(spirv.GLSLPackHalf2x16, l.u32, l.Apply(halfPairOps[op], xs, ys))
	}
	switch {
	case code == 0: // It is the absolute value of an unsigned number.
		return x
	case y == 0:
		return l.FoldOrEmit(code, l.TypeOf(x), x)
	}
	return l.binary(code, x, y)
}

func (l *lowering) pairOfWords() ir.Type {
	if l.wordPair == 0 {
		l.wordPair = l.NewStruct(ir.Value(l.u32), ir.Value(l.u32))
	}
	return l.wordPair
}

// sum returns x + y, plus 1 if the carry is true.
func (l *lowering) sum(x, y, carry ir.Value) ir.Value {
	t := l.TypeOf(x)
	return l.binary(spirv.OpIAdd, l.binary(spirv.OpIAdd, x, y), l.choose(carry, l.Const(t, 1), l.Const(t, 0)))
}

// divide keeps from SPIR-V the divisors for which it has no result: 0, and -1 for the least number.
func (l *lowering) divide(op spirv.Op, x, y ir.Value) ir.Value {
	t := l.TypeOf(x)
	isZero := l.compareImm(spirv.OpIEqual, y, 0)
	avoid := isZero
	if op == spirv.OpSDiv {
		isMinusOne := l.compareImm(spirv.OpIEqual, y, math.MaxUint64)
		avoid = l.logic(spirv.OpLogicalOr, isZero, isMinusOne)
		x = l.choose(isMinusOne, l.FoldOrEmit(spirv.OpSNegate, t, x), x)
	}
	return l.choose(isZero, l.Const(t, math.MaxUint64), l.binary(op, x, l.choose(avoid, l.Const(t, 1), y)))
}

// upperBound returns a number that a u32 is sure not to exceed.
func (l *lowering) upperBound(v ir.Value) uint64 {
	if n, ok := l.Known(v); ok {
		return n
	}
	op := l.Op(v)
	args := l.Args(v)
	switch op {
	case spirv.OpBitwiseAnd, spirv.GLSLUMin:
		for _, a := range args {
			if n, ok := l.Known(a); ok {
				return n
			}
		}
	case spirv.OpShiftRightLogical:
		if n, ok := l.Known(args[1]); ok {
			return math.MaxUint32 >> n
		}
	}
	return math.MaxUint32
}

// atMost clamps a u32, unless it is known to be small enough.
func (l *lowering) atMost(v ir.Value, most uint64) ir.Value {
	if l.upperBound(v) <= most {
		return v
	}
	return l.binaryImm(spirv.GLSLUMin, v, most)
}

// shift shifts by any count. Past the width, nothing is left but the sign of an arithmetic shift.
func (l *lowering) shift(op spirv.Op, x, n ir.Value, width uint64) ir.Value {
	if op == spirv.OpShiftRightArithmetic || l.upperBound(n) < width {
		return l.binary(op, x, l.atMost(n, width-1))
	}
	return l.choose(l.compareImm(spirv.OpULessThan, n, width), l.binary(op, x, n), l.Zero(l.TypeOf(x)))
}

// fieldCount cuts a field, whose offset is at most 32, off at the end of its word.
func (l *lowering) fieldCount(offset, count ir.Value) ir.Value {
	if l.upperBound(offset)+l.upperBound(count) <= 32 {
		return count
	}
	return l.binary(spirv.GLSLUMin, count, l.binary(spirv.OpISub, l.Uint(32), offset))
}

// extract returns a field of a word. A field at a known place may need only a mask or shifts, which also fold.
func (l *lowering) extract(op spirv.Op, x, offset, count ir.Value) ir.Value {
	isSigned := op == spirv.OpBitFieldSExtract
	offset = l.atMost(offset, 32)
	if isSigned { // Past the word's end there is its sign.
		offset = l.atMost(offset, 31)
	}
	count = l.fieldCount(offset, count)
	from, isPlaced := l.Known(offset)
	n, isSized := l.Known(count)
	right := spirv.OpShiftRightLogical
	if isSigned {
		right = spirv.OpShiftRightArithmetic
	}
	switch {
	case isSized && n == 0:
		return l.Uint(0)
	case !isPlaced || !isSized: // It takes the general instruction.
	case l.isInserted(x, from, n):
		return l.extract(op, l.Args(x)[1], l.binary(spirv.OpISub, offset, l.Args(x)[2]), count)
	case from == 0 && !isSigned:
		return l.binaryImm(spirv.OpBitwiseAnd, x, 1<<n-1)
	case from+n == 32 || l.IsConstant(x):
		return l.binaryImm(right, l.binaryImm(spirv.OpShiftLeftLogical, x, 32-from-n), 32-n)
	}
	return l.Emit(op, l.u32, x, offset, count)
}

// isInserted reports whether some bits of a word are from a constant that has been inserted in it, as a texel offset
// beside a layer is.
func (l *lowering) isInserted(x ir.Value, from, n uint64) bool {
	if l.Op(x) != spirv.OpBitFieldInsert || !l.IsConstant(l.Args(x)[1]) {
		return false
	}
	offset, isPlaced := l.Known(l.Args(x)[2])
	count, isSized := l.Known(l.Args(x)[3])
	isInside := from >= offset && from+n <= offset+count
	return isPlaced && isSized && isInside
}

// insert replaces a field of a word, which must lie inside it.
func (l *lowering) insert(x, field, offset, count ir.Value) ir.Value {
	isPlaced := l.IsConstant(offset) && l.IsConstant(count)
	if isPlaced && l.IsConstant(x) && l.IsConstant(field) {
		mask := (uint64(1)<<l.Bits(count) - 1) << l.Bits(offset)
		return l.Const(l.u32, l.Bits(x)&^mask|l.Bits(field)<<l.Bits(offset)&mask)
	}
	return l.Emit(spirv.OpBitFieldInsert, l.u32, x, field, offset, count)
}

// comparisons has the instruction for each Condition that needs one: on unsigned integers, on signed ones, and on
// floats.
var comparisons = [16][3]spirv.Op{
	Less:                        {spirv.OpULessThan, spirv.OpSLessThan, spirv.OpFOrdLessThan},
	Equal:                       {spirv.OpIEqual, spirv.OpIEqual, spirv.OpFOrdEqual},
	Less | Equal:                {spirv.OpULessThanEqual, spirv.OpSLessThanEqual, spirv.OpFOrdLessThanEqual},
	Greater:                     {spirv.OpUGreaterThan, spirv.OpSGreaterThan, spirv.OpFOrdGreaterThan},
	Less | Greater:              {spirv.OpINotEqual, spirv.OpINotEqual, spirv.OpFOrdNotEqual},
	Greater | Equal:             {spirv.OpUGreaterThanEqual, spirv.OpSGreaterThanEqual, spirv.OpFOrdGreaterThanEqual},
	Unordered | Less:            {2: spirv.OpFUnordLessThan},
	Unordered | Equal:           {2: spirv.OpFUnordEqual},
	Unordered | Less | Equal:    {2: spirv.OpFUnordLessThanEqual},
	Unordered | Greater:         {2: spirv.OpFUnordGreaterThan},
	Unordered | Less | Greater:  {2: spirv.OpFUnordNotEqual},
	Unordered | Greater | Equal: {2: spirv.OpFUnordGreaterThanEqual},
}

// compare returns whether two numbers of type t meet a condition.
func (l *lowering) compare(c Condition, t Type, x, y ir.Value) ir.Value {
	const ordered = Less | Equal | Greater
	const floatColumn = 2
	column := floatColumn
	if t.in(integers) {
		c &= ordered
		column = t.signIndex()
	}
	switch op := comparisons[c][column]; {
	case op != 0 && t.in(integers):
		return l.FoldOrEmit(op, l.boolean, x, y)
	case op != 0:
		return l.Compare(op, x, y)
	case t.in(integers) || c == 0 || c == ordered|Unordered: // It holds never, or always.
		return l.Const(l.boolean, uint64(c))
	}
	isNaN := l.logic(spirv.OpLogicalOr, l.Emit(spirv.OpIsNan, l.boolean, x), l.Emit(spirv.OpIsNan, l.boolean, y))
	if c == Unordered {
		return isNaN
	}
	return l.not(isNaN)
}
