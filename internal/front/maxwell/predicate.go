package maxwell

import rc "github.com/spindle-gpu/spindle/recompiler"

// This file translates comparisons, and what tests the predicates and the flags. A comparison's field has a bit each
// for less, equal, greater and unordered, just as an rc.Condition has. The outcome is combined with one more predicate,
// so ISETP.LT.AND P0, P1, A, B, P2 sets P0 to A < B && P2, and P1 to !(A < B) && P2.

// The flags, which .CC sets.
const (
	zeroFlag = iota
	signFlag
	carryFlag
	overflowFlag
)

// alwaysTrue is the test of the flags that every outcome passes. The tests below it are each an rc.Condition.
const alwaysTrue = 15

func (t *translator) flag(which int) rc.Value { return t.Get(t.lazyRegister(&t.flags[which], rc.Bool)) }

func (t *translator) setFlags(zero, sign, carry, overflow rc.Value) {
	for i, v := range [...]rc.Value{zero, sign, carry, overflow} {
		t.Set(t.lazyRegister(&t.flags[i], rc.Bool), v)
	}
}

// isZero returns whether a word is zero, and if it extends others, whether those are too.
func (t *translator) isZero(v rc.Value, extends bool) rc.Value {
	if extends {
		return t.Op(rc.And, t.Op(rc.IsZero, v), t.flag(zeroFlag))
	}
	return t.Op(rc.IsZero, v)
}

// flagsFrom sets the flags from an integer, if a bit says so. It returns the integer.
func (t *translator) flagsFrom(v rc.Value, bit int) rc.Value {
	if t.bit(bit) {
		t.setFlags(t.Op(rc.IsZero, v), t.Op(rc.IsNegative, v), t.boolean(false), t.boolean(false))
	}
	return v
}

// anyOf returns whether one of the outcomes that a condition has is the case.
func (t *translator) anyOf(c rc.Condition, less, equal, greater, unordered rc.Value) rc.Value {
	holds := t.boolean(false)
	for i, outcome := range [...]rc.Value{less, equal, greater, unordered} {
		if c>>i&1 != 0 {
			holds = t.Op(rc.Or, holds, outcome)
		}
	}
	return holds
}

// testFlags returns whether the flags pass one of the 32 tests.
func (t *translator) testFlags(test uint32) rc.Value {
	zero := t.flag(zeroFlag)
	sign := t.flag(signFlag)
	carry := t.flag(carryFlag)
	overflow := t.flag(overflowFlag)
	const first, last = 16, 23 // the tests of one flag, and of carry without zero
	const signOrZero, neitherSignNorZero = 30, 31
	notZero := t.not(zero)
	switch {
	case test == alwaysTrue:
		return t.boolean(true)
	case test < alwaysTrue:
		below := t.Op(rc.Xor, sign, overflow)
		less := t.Op(rc.And, notZero, below)
		equal := t.Op(rc.And, zero, t.not(sign))
		greater := t.Op(rc.And, notZero, t.not(below))
		unordered := t.Op(rc.And, zero, sign)
		return t.anyOf(rc.Condition(test), less, equal, greater, unordered)
	case test <= last: // The second four are the opposites of the first, in reverse.
		holds := [...]rc.Value{overflow, carry, sign, t.Op(rc.And, carry, notZero)}
		if test < first+4 {
			return t.not(holds[test-first])
		}
		return holds[last-test]
	case test == signOrZero:
		return t.Op(rc.Or, sign, zero)
	default:
		t.refuseIf(test != neitherSignNorZero, "a test of the clip state")
		return t.Op(rc.And, t.not(sign), notZero)
	}
}

// logicAt combines two Bools by the operation that two bits give.
func (t *translator) logicAt(at int, x, y rc.Value) rc.Value {
	return t.Op(pick(t, at, 2, rc.And, rc.Or, rc.Xor), x, y)
}

// combined returns the outcome of a comparison together with the instruction's last predicate.
func (t *translator) combined(holds rc.Value) rc.Value {
	if t.field(fieldP, 4) == pt && t.field(45, 2) == 0 {
		return holds
	}
	return t.logicAt(45, holds, t.predicateAt(fieldP))
}

// setPredicates sets one predicate from an outcome, and another from its opposite.
func (t *translator) setPredicates(holds rc.Value) {
	first := t.combined(holds)
	if t.field(0, 3) != pt {
		t.setPredicateAt(0, t.combined(t.not(holds)))
	}
	t.setPredicateAt(3, first)
}

// setWord writes an outcome as all ones or, if a bit says so, as the float 1.
func (t *translator) setWord(holds rc.Value, asFloat int) {
	t.result(t.flagsFrom(t.wordIf(t.combined(holds), pick(t, asFloat, 1, allOnes, uint32(floatOne))), ccBit))
}

// compareIntegers with .X compares the high words of numbers whose low words have been subtracted.
func (t *translator) compareIntegers() rc.Value {
	c := rc.Condition(t.field(49, 3))
	x := t.aAs(t.integerAt(signedBit))
	y := t.bAs(t.integerAt(signedBit))
	if !t.bit(43) {
		return t.Compare(c, x, y)
	}
	less := t.not(t.flag(carryFlag))
	equal := t.flag(zeroFlag)
	greater := t.Op(rc.And, t.flag(carryFlag), t.not(equal))
	low := t.anyOf(c, less, equal, greater, none)
	return t.choose(t.Compare(rc.Equal, x, y), low, t.Compare(c, x, y))
}

func (t *translator) iset()  { t.setWord(t.compareIntegers(), 44) }
func (t *translator) isetp() { t.setPredicates(t.compareIntegers()) }

// icmp is D = C compared with 0 ? A : B.
func (t *translator) icmp() {
	of := t.integerAt(signedBit)
	t.result(t.choose(t.Compare(rc.Condition(t.field(49, 3)), t.cAs(of), t.Const(of, 0)), t.a(), t.b()))
}

// compareFloats compares A with B. Two of the modifiers lie where the instruction says.
func (t *translator) compareFloats(of rc.Type, flushes bool, absA, negB int) rc.Value {
	x := t.absNeg(t.aAs(of), 43, absA)
	y := t.absNeg(t.bAs(of), negB, 44)
	return t.Compare(rc.Condition(t.field(48, 4)), t.flushed(x, flushes), t.flushed(y, flushes))
}

func (t *translator) fset()  { t.setWord(t.compareFloats(rc.F32, t.bit(55), 54, 53), 52) }
func (t *translator) dset()  { t.setWord(t.compareFloats(rc.F64, false, 54, 53), 52) }
func (t *translator) fsetp() { t.setPredicates(t.compareFloats(rc.F32, t.bit(47), 7, 6)) }
func (t *translator) dsetp() { t.setPredicates(t.compareFloats(rc.F64, false, 7, 6)) }

// fcmp is icmp for floats.
func (t *translator) fcmp() {
	holds := t.Compare(rc.Condition(t.field(48, 4)), t.flushed(t.cAs(rc.F32), t.bit(47)), t.Const(rc.F32, 0))
	t.result(t.choose(holds, t.aAs(rc.F32), t.bAs(rc.F32)))
}

func (t *translator) pset()  { t.setWord(t.logicAt(24, t.predicateAt(12), t.predicateAt(29)), 44) }
func (t *translator) psetp() { t.setPredicates(t.logicAt(24, t.predicateAt(12), t.predicateAt(29))) }
func (t *translator) cset()  { t.setWord(t.testFlags(t.field(8, 5)), 44) }
func (t *translator) csetp() { t.setPredicates(t.testFlags(t.field(8, 5))) }

// booleans returns the predicates or the flags, which P2R and R2P take as the bits of a byte.
func (t *translator) booleans() []rc.Register {
	if t.bit(40) {
		return t.flags[:]
	}
	return t.predicates[:]
}

// p2r copies predicates or flags into a byte of A, where the mask in B has ones.
func (t *translator) p2r() {
	booleans := t.booleans()
	bits := t.Uint(0)
	at := 8 * t.field(41, 2)
	for i := range booleans {
		bit := t.wordIf(t.Get(t.lazyRegister(&booleans[i], rc.Bool)), 1<<i)
		bits = t.Op(rc.Or, bits, t.Op(rc.And, bit, t.opImm(rc.And, t.b(), 1<<i)))
	}
	mask := t.opImm(rc.ShiftLeft, t.opImm(rc.And, t.b(), 0xff), at)
	t.result(t.Op(rc.Or, t.Op(rc.And, t.a(), t.not(mask)), t.opImm(rc.ShiftLeft, bits, at)))
}

// r2p is the reverse of p2r.
func (t *translator) r2p() {
	booleans := t.booleans()
	for i := range booleans {
		r := t.lazyRegister(&booleans[i], rc.Bool)
		isSet := t.not(t.Op(rc.IsZero, t.opImm(rc.And, t.a(), 1<<(uint32(i)+8*t.field(41, 2)))))
		t.Set(r, t.choose(t.Op(rc.IsZero, t.opImm(rc.And, t.b(), 1<<i)), t.Get(r), isSet))
	}
	t.walk.writtenPredicates = 1<<pt - 1
}
