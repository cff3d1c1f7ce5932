package maxwell

import rc "github.com/spindle-gpu/spindle/recompiler"

// This file translates the instructions that work on bits: logic, shifts, fields and permutations of bytes.

// bitwise does what two bits of a LOP say.
func (t *translator) bitwise(at int, x, y rc.Value) rc.Value {
	if op := [...]rc.Op{rc.And, rc.Or, rc.Xor, 0}[t.field(at, 2)]; op != 0 {
		return t.Op(op, x, y)
	}
	return y
}

// logicFlags sets the flags, if one bit says so, from a result that another may say continues a lower word.
func (t *translator) logicFlags(v rc.Value, setsFlags, extends int) rc.Value {
	if t.bit(setsFlags) {
		t.setFlags(t.isZero(v, t.bit(extends)), t.Op(rc.IsNegative, v), t.boolean(false), t.boolean(false))
	}
	return v
}

// testResult sets a predicate to false, to true, or to whether a result is zero or is not.
func (t *translator) testResult(v rc.Value, at, extends int) {
	if t.field(48, 3) == pt {
		return
	}
	isZero := t.isZero(v, t.bit(extends))
	t.setPredicateAt(48, [...]rc.Value{t.boolean(false), t.boolean(true), isZero, t.not(isZero)}[t.field(at, 2)])
}

// lop is D = A op B, where either may be inverted.
func (t *translator) lop() {
	const notA, notB, operation, extends, test = 39, 40, 41, 43, 44
	v := t.bitwise(operation, t.applyIf(rc.Not, notA, t.a()), t.applyIf(rc.Not, notB, t.b()))
	t.testResult(v, test, extends)
	t.logicFlags(v, ccBit, extends)
	isPlainAnd := t.field(operation, 2) == 0 && !t.bit(notB)
	if t.inst.form == immediateForm && isPlainAnd { // A mask bounds the result, which may be an index.
		t.resultWithFact(v, fact{kind: bounded, most: t.inst.immediate()})
	} else {
		t.result(v)
	}
}

func (t *translator) lop32i() {
	const operation, notA, notB, extends = 53, 55, 56, 57
	v := t.bitwise(operation, t.applyIf(rc.Not, notA, t.a()), t.applyIf(rc.Not, notB, t.immediate32()))
	t.result(t.logicFlags(v, cc32Bit, extends))
}

// lop3 is any bitwise function of A, B and C, which a table of eight bits gives.
func (t *translator) lop3() {
	table := t.field(48, 8)
	extends := [...]int{38, 56, 57}[t.inst.form]
	if t.inst.form == registerForm {
		table = t.field(28, 8)
	}
	v := t.truthTable(table, []rc.Value{t.a(), t.b(), t.c()})
	if t.inst.form == registerForm {
		t.testResult(v, 36, extends)
	}
	t.result(t.logicFlags(v, ccBit, extends))
}

// truthTable returns the bitwise function of some words that a truth table gives. The table's upper half is for where
// the first word has ones, and its lower half for where it has zeros. It splits the table there, and recurs on the
// halves.
func (t *translator) truthTable(table uint32, operands []rc.Value) rc.Value {
	if len(operands) == 0 {
		return t.Uint(-table)
	}
	v := operands[0]
	rest := operands[1:]
	ones := uint32(1)<<(1<<len(rest)) - 1
	ifClear := table & ones
	ifSet := table >> (1 << len(rest))
	switch {
	case ifClear == ifSet:
		return t.truthTable(ifSet, rest)
	case ifClear == 0 && ifSet == ones:
		return v
	case ifClear == ifSet^ones:
		return t.Op(rc.Xor, v, t.truthTable(ifClear, rest))
	case ifClear == 0:
		return t.Op(rc.And, v, t.truthTable(ifSet, rest))
	case ifSet == ones:
		return t.Op(rc.Or, v, t.truthTable(ifClear, rest))
	default:
		return t.Op(rc.Xor, t.truthTable(ifClear, rest), t.Op(rc.And, v, t.truthTable(ifClear^ifSet, rest)))
	}
}

// shiftCount returns how far to shift, which a bit may say wraps at a width.
func (t *translator) shiftCount(n rc.Value, wraps int, width uint32) rc.Value {
	if t.bit(wraps) {
		return t.opImm(rc.And, n, width-1)
	}
	return n
}

const extendedShift = "a shift with .X"

// shl is D = A << B. It keeps a bound on A, since that is how an index becomes an offset into a table.
func (t *translator) shl() {
	const wraps, extends = 39, 43
	t.refuseIf(t.bit(extends), extendedShift)
	v := t.flagsFrom(t.Op(rc.ShiftLeft, t.a(), t.shiftCount(t.b(), wraps, 32)), ccBit)
	index := t.factAt(fieldA)
	isSmall := index.kind == bounded && index.most < maxBufferBytes
	if n := t.inst.immediate(); t.inst.form == immediateForm && isSmall && n < 16 {
		t.resultWithFact(v, fact{kind: bounded, most: index.most << n})
	} else {
		t.result(v)
	}
}

// shr is D = A >> B, where the bits of A may be reversed first.
func (t *translator) shr() {
	const wraps, reverses, extends = 39, 40, 44
	t.refuseIf(t.bit(extends), extendedShift)
	x := t.applyIf(rc.Reverse, reverses, t.aAs(t.integerAt(signedBit)))
	t.result(t.flagsFrom(t.Op(rc.ShiftRight, x, t.shiftCount(t.b(), wraps, 32)), ccBit))
}

// funnelCount returns how far SHF shifts the 64 bits in C and A.
func (t *translator) funnelCount() rc.Value {
	t.refuseIf(t.bit(49), extendedShift)
	n := t.Uint(t.field(20, 6))
	width := pick(t, 37, 2, 32, 0, 64, uint32(64))
	if t.inst.form == registerForm {
		n = t.b()
	}
	return t.opImm(rc.Min, t.shiftCount(n, 50, width), width)
}

// shfLeft gives the high word. A shift by what has wrapped below zero gives nothing.
func (t *translator) shfLeft() {
	n := t.funnelCount()
	low := t.a()
	v := t.Op(rc.Or, t.Op(rc.ShiftLeft, t.c(), n), t.Op(rc.ShiftRight, low, t.Op(rc.Sub, t.Uint(32), n)))
	if t.bit(38) {
		v = t.Op(rc.Or, v, t.Op(rc.ShiftLeft, low, t.opImm(rc.Sub, n, 32)))
	}
	t.result(t.flagsFrom(v, ccBit))
}

// shfRight gives the low word of C and A after a shift to the right or, with .HI, the high word.
func (t *translator) shfRight() {
	const isSigned, isWide, givesHigh = 37, 38, 48
	n := t.funnelCount()
	high := t.cAs(t.integerAt(isSigned))
	v := t.Op(rc.Or, t.Op(rc.ShiftRight, t.a(), n), t.Op(rc.ShiftLeft, t.c(), t.Op(rc.Sub, t.Uint(32), n)))
	if t.bit(givesHigh) {
		v = t.Op(rc.ShiftRight, high, n)
	} else if t.bit(isWide) {
		isNear := t.Compare(rc.Less, n, t.Uint(32))
		far := t.Op(rc.ShiftRight, high, t.opImm(rc.Sub, n, 32))
		v = t.choose(isNear, v, t.Bitcast(rc.U32, far))
	}
	t.result(t.flagsFrom(v, ccBit))
}

// bitField returns the offset and the count that B has.
func (t *translator) bitField() (offset, count rc.Value) {
	both := t.b()
	return t.bitsOf(rc.U32, both, 0, 8), t.bitsOf(rc.U32, both, 8, 8)
}

// bfe extracts from A the field that B describes.
func (t *translator) bfe() {
	const reverses = 40
	offset, count := t.bitField()
	x := t.applyIf(rc.Reverse, reverses, t.aAs(t.integerAt(signedBit)))
	t.result(t.flagsFrom(t.Op(rc.Extract, x, offset, count), ccBit))
}

// bfi inserts A in C, as the field that B describes.
func (t *translator) bfi() {
	offset, count := t.bitField()
	t.result(t.flagsFrom(t.Op(rc.Insert, t.c(), t.a(), offset, count), ccBit))
}

// flo finds the highest bit of B that differs from its sign. With .SH it counts from the top.
func (t *translator) flo() {
	place := t.Op(rc.HighestBit, t.applyIf(rc.Not, 40, t.bAs(t.integerAt(signedBit))))
	if t.bit(41) {
		place = t.choose(t.Op(rc.IsNegative, place), place, t.opImm(rc.Xor, place, 31))
	}
	t.result(t.flagsFrom(place, ccBit))
}

// popc counts the ones in B.
func (t *translator) popc() { t.result(t.Op(rc.CountOnes, t.applyIf(rc.Not, 40, t.b()))) }

// permutations has, for each of PRMT's modes after the first, the selectors that two bits choose among.
var permutations = [...][4]uint32{
	{0x3210, 0x4321, 0x5432, 0x6543},
	{0x5670, 0x6701, 0x7012, 0x0123},
	{0x0000, 0x1111, 0x2222, 0x3333},
	{0x3210, 0x3211, 0x3222, 0x3333},
	{0x0000, 0x1110, 0x2210, 0x3210},
	{0x1010, 0x3232, 0x1010, 0x3232},
}

// prmt takes each byte from those of A and C that four bits of B choose. The highest of those asks for its sign.
func (t *translator) prmt() {
	selector := t.b()
	v := t.Uint(0)
	if mode := int(t.field(48, 4)); mode != 0 {
		t.refuseIf(mode > len(permutations), reserved)
		selector = t.Choose(rc.U32, t.opImm(rc.And, selector, 3), []uint32{0, 1, 2, 3}, func(i uint32) rc.Value {
			return t.Uint(permutations[mode-1][i])
		})
	}
	isClear := func(bit uint32) rc.Value { return t.Op(rc.IsZero, t.opImm(rc.And, selector, 1<<bit)) }
	for i := range uint32(4) {
		from := t.choose(isClear(4*i+2), t.aAs(rc.I32), t.cAs(rc.I32))
		chosen := t.Op(rc.Extract, from, t.opImm(rc.ShiftLeft, t.bitsOf(rc.U32, selector, 4*i, 2), 3), t.Uint(8))
		chosen = t.choose(isClear(4*i+3), chosen, t.opImm(rc.ShiftRight, chosen, 7))
		v = t.Op(rc.Insert, v, t.Bitcast(rc.U32, chosen), t.Uint(8*i), t.Uint(8))
	}
	t.result(v)
}
