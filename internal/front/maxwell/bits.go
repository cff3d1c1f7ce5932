package maxwell

import rc "github.com/spindle-gpu/spindle/recompiler"

// bitwise does what two bits of a LOP say.
func (t *translator) bitwise(at int, x, y rc.Value) rc.Value {
	if op := [...]rc.Op{rc.And, rc.Or, rc.Xor, 0}[t.field(at, 2)]; op != 0 {
		return t.Op(op, x, y)
	}
	return y
}

// logical sets the flags, if one bit says so, from a result that another may say continues a lower word.
func (t *translator) logical(v rc.Value, setsFlags, extends int) rc.Value {
	if t.bit(setsFlags) {
		t.setFlags(t.isZero(v, t.bit(extends)), t.Op(rc.IsNegative, v), t.truth(false), t.truth(false))
	}
	return v
}

// testResult sets a predicate to false, to true, or to whether a result is zero or is not.
func (t *translator) testResult(v rc.Value, at, extends int) {
	if t.field(48, 3) == pt {
		return
	}
	isZero := t.isZero(v, t.bit(extends))
	t.setPredicateAt(48, [...]rc.Value{t.truth(false), t.truth(true), isZero, t.not(isZero)}[t.field(at, 2)])
}

func (t *translator) lop() {
	v := t.bitwise(41, t.apply(rc.Not, 39, t.a()), t.apply(rc.Not, 40, t.b()))
	t.testResult(v, 44, 43)
	t.logical(v, 47, 43)
	if t.form == immediateForm && t.field(40, 3) == 0 {
		t.know(v, fact{kind: bounded, most: t.immediate()})
	} else {
		t.result(v)
	}
}

func (t *translator) lop32i() {
	t.result(t.logical(t.bitwise(53, t.apply(rc.Not, 55, t.a()), t.apply(rc.Not, 56, t.long())), 52, 57))
}

func (t *translator) lop3() {
	table := t.field(48, 8)
	extends := [...]int{38, 56, 57}[t.form]
	if t.form == registerForm {
		table = t.field(28, 8)
	}
	v := t.truthTable(table, []rc.Value{t.a(), t.b(), t.c()})
	if t.form == registerForm {
		t.testResult(v, 36, extends)
	}
	t.result(t.logical(v, 47, extends))
}

// truthTable returns the function of some words that has a table. Its upper half is for the first word's ones.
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

// distance returns how far to shift, which a bit may say wraps at a width.
func (t *translator) distance(n rc.Value, wraps int, width uint32) rc.Value {
	if t.bit(wraps) {
		return t.by(rc.And, n, width-1)
	}
	return n
}

const extendedShift = "a shift with .X"

func (t *translator) shl() {
	t.refuseIf(t.bit(43), extendedShift)
	v := t.flagsFrom(t.Op(rc.ShiftLeft, t.a(), t.distance(t.b(), 39, 32)), 47)
	of := t.factAt(8)
	if n := t.immediate(); t.form == immediateForm && of.kind == bounded && n < 16 && of.most < maxBufferBytes {
		t.know(v, fact{kind: bounded, most: of.most << n})
	} else {
		t.result(v)
	}
}

func (t *translator) shr() {
	t.refuseIf(t.bit(44), extendedShift)
	t.result(t.flagsFrom(t.Op(rc.ShiftRight, t.apply(rc.Reverse, 40, t.aAs(t.integerAt(48))), t.distance(t.b(), 39, 32)), 47))
}

// funnel returns how far SHF shifts the 64 bits in C and A.
func (t *translator) funnel() rc.Value {
	t.refuseIf(t.bit(49), extendedShift)
	n := t.Uint(t.field(20, 6))
	width := pick(t, 37, 2, 32, 0, 64, uint32(64))
	if t.form == registerForm {
		n = t.b()
	}
	return t.by(rc.Min, t.distance(n, 50, width), width)
}

// shfLeft gives the high word. A shift by what has wrapped below zero gives nothing.
func (t *translator) shfLeft() {
	n := t.funnel()
	low := t.a()
	v := t.Op(rc.Or, t.Op(rc.ShiftLeft, t.c(), n), t.Op(rc.ShiftRight, low, t.Op(rc.Sub, t.Uint(32), n)))
	if t.bit(38) {
		v = t.Op(rc.Or, v, t.Op(rc.ShiftLeft, low, t.by(rc.Sub, n, 32)))
	}
	t.result(t.flagsFrom(v, 47))
}

func (t *translator) shfRight() {
	n := t.funnel()
	high := t.cAs(t.integerAt(37))
	v := t.Op(rc.Or, t.Op(rc.ShiftRight, t.a(), n), t.Op(rc.ShiftLeft, t.c(), t.Op(rc.Sub, t.Uint(32), n)))
	if t.bit(48) {
		v = t.Op(rc.ShiftRight, high, n)
	} else if t.bit(38) {
		v = t.choose(t.Compare(rc.Less, n, t.Uint(32)), v, t.Bitcast(rc.U32, t.Op(rc.ShiftRight, high, t.by(rc.Sub, n, 32))))
	}
	t.result(t.flagsFrom(v, 47))
}

// bitField returns the offset and the count that B has.
func (t *translator) bitField() (offset, count rc.Value) {
	both := t.b()
	return t.bitsOf(rc.U32, both, 0, 8), t.bitsOf(rc.U32, both, 8, 8)
}

func (t *translator) bfe() {
	offset, count := t.bitField()
	t.result(t.flagsFrom(t.Op(rc.Extract, t.apply(rc.Reverse, 40, t.aAs(t.integerAt(48))), offset, count), 47))
}

func (t *translator) bfi() {
	offset, count := t.bitField()
	t.result(t.flagsFrom(t.Op(rc.Insert, t.c(), t.a(), offset, count), 47))
}

func (t *translator) flo() {
	place := t.Op(rc.HighestBit, t.apply(rc.Not, 40, t.bAs(t.integerAt(48))))
	if t.bit(41) {
		place = t.choose(t.Op(rc.IsNegative, place), place, t.by(rc.Xor, place, 31))
	}
	t.result(t.flagsFrom(place, 47))
}

func (t *translator) popc() { t.result(t.Op(rc.CountOnes, t.apply(rc.Not, 40, t.b()))) }

// permutations has, for each of PRMT's modes after the first, the selectors that two bits choose among.
var permutations = [...][4]uint32{
	{0x3210, 0x4321, 0x5432, 0x6543}, {0x5670, 0x6701, 0x7012, 0x0123}, {0x0000, 0x1111, 0x2222, 0x3333},
	{0x3210, 0x3211, 0x3222, 0x3333}, {0x0000, 0x1110, 0x2210, 0x3210}, {0x1010, 0x3232, 0x1010, 0x3232},
}

// prmt takes each byte from those of A and C that four bits of B choose. The highest of those asks for its sign.
func (t *translator) prmt() {
	selector := t.b()
	v := t.Uint(0)
	if mode := int(t.field(48, 4)); mode != 0 {
		t.refuseIf(mode > len(permutations), reserved)
		selector = t.Choose(rc.U32, t.by(rc.And, selector, 3), []uint32{0, 1, 2, 3}, func(i uint32) rc.Value { return t.Uint(permutations[mode-1][i]) })
	}
	isClear := func(bit uint32) rc.Value { return t.Op(rc.IsZero, t.by(rc.And, selector, 1<<bit)) }
	for i := range uint32(4) {
		from := t.choose(isClear(4*i+2), t.aAs(rc.I32), t.cAs(rc.I32))
		chosen := t.Op(rc.Extract, from, t.by(rc.ShiftLeft, t.bitsOf(rc.U32, selector, 4*i, 2), 3), t.Uint(8))
		chosen = t.choose(isClear(4*i+3), chosen, t.by(rc.ShiftRight, chosen, 7))
		v = t.Op(rc.Insert, v, t.Bitcast(rc.U32, chosen), t.Uint(8*i), t.Uint(8))
	}
	t.result(v)
}
