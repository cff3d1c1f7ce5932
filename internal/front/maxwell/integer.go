package maxwell

import (
	"math"

	rc "github.com/spindle-gpu/spindle/recompiler"
)

// This file translates arithmetic on integers. Numbers wider than a word are added through the flags: .CC sets the
// carry, and .X adds it in.
//
// Maxwell multiplies fastest by halves of words, so compilers write x*y + z as three XMADs:
//
//	XMAD           t, x, y, z            the low halves, plus z
//	XMAD.MRG       u, x, y.H1, RZ        a cross product, with the low half of y on top
//	XMAD.PSL.CBCC  d, x.H1, u.H1, t      the rest
//
// The first two leave facts on their results, by which the third becomes one multiplication. They are then dead code.

// An addition says how two words are added. To negate both means to add one instead.
type addition struct{ negX, negY, extends, saturates, setsFlags bool }

// add returns x + y, with the modifiers that every instruction that adds has.
func (t *translator) add(x, y rc.Value, how addition) rc.Value {
	switch how {
	case addition{}:
		return t.Op(rc.Add, x, y)
	case addition{negX: true}:
		return t.Op(rc.Sub, y, x)
	case addition{negY: true}:
		return t.Op(rc.Sub, x, y)
	}
	// To subtract is to add the complement, and 1 or the carry.
	carry := t.boolean(how.negX || how.negY)
	if how.extends {
		carry = t.flag(carryFlag)
	}
	if how.negX && !how.negY {
		x = t.not(x)
	} else if how.negY && !how.negX {
		y = t.not(y)
	}
	sum := t.Op(rc.Add, x, y)
	if how.extends || how.negX || how.negY {
		sum = t.Op(rc.Add, sum, t.wordIf(carry, 1))
	}
	if !how.saturates && !how.setsFlags {
		return sum
	}
	overflows := t.Op(rc.Overflow, x, y, carry)
	if how.saturates {
		sum = t.choose(overflows, t.choose(t.Op(rc.IsNegative, x), t.Uint(1<<31), t.Uint(math.MaxInt32)), sum)
	}
	if how.setsFlags {
		t.setFlags(t.isZero(sum, how.extends), t.Op(rc.IsNegative, sum), t.Op(rc.Carry, x, y, carry), overflows)
	}
	return sum
}

func (t *translator) iadd() {
	how := addition{negX: t.bit(49), negY: t.bit(48), extends: t.bit(43), saturates: t.bit(50), setsFlags: t.bit(ccBit)}
	t.result(t.add(t.a(), t.b(), how))
}

func (t *translator) iadd32i() {
	how := addition{
		negX:      t.bit(56),
		negY:      t.bit(55),
		extends:   t.bit(53),
		saturates: t.bit(54),
		setsFlags: t.bit(cc32Bit),
	}
	t.result(t.add(t.a(), t.immediate32(), how))
}

// iadd3 is D = A + B + C. In the register form each may be a half, and A + B may be shifted by 16.
func (t *translator) iadd3() {
	const right, left = 1, 2
	term := func(v rc.Value, half, neg int) rc.Value {
		if n := t.field(half, 2); t.inst.form == registerForm && n != 0 {
			t.refuseIf(n == 3, reserved)
			v = t.bitsOf(rc.U32, v, 16*(n-1), 16)
		}
		return t.applyIf(rc.Neg, neg, v)
	}
	x := term(t.a(), 35, 51)
	y := term(t.b(), 33, 50)
	t.refuseIf((t.bit(ccBit) || t.bit(48)) && t.field(49, 3) != 0, "a carry with a negated operand")
	sum := t.Op(rc.Add, x, y)
	if shift := t.field(37, 2); t.inst.form == registerForm && shift == right {
		shifted := t.opImm(rc.ShiftRight, sum, 16)
		sum = t.Op(rc.Or, shifted, t.wordIf(t.Op(rc.Carry, x, y, t.boolean(false)), 1<<16))
	} else if t.inst.form == registerForm && shift == left {
		sum = t.opImm(rc.ShiftLeft, sum, 16)
	}
	how := addition{extends: t.bit(48), setsFlags: t.bit(ccBit)}
	t.result(t.add(sum, term(t.c(), 31, 49), how))
}

// iscadd is D = (A << n) + B.
func (t *translator) iscadd() {
	how := addition{negX: t.bit(49), negY: t.bit(48), setsFlags: t.bit(ccBit)}
	t.result(t.add(t.opImm(rc.ShiftLeft, t.a(), t.field(39, 5)), t.b(), how))
}

func (t *translator) iscadd32i() {
	how := addition{setsFlags: t.bit(cc32Bit)}
	t.result(t.add(t.opImm(rc.ShiftLeft, t.a(), t.field(53, 5)), t.immediate32(), how))
}

// lea is the low word of an address: D = (A << n) + B.
func (t *translator) lea() { t.addScaled(t.opImm(rc.ShiftLeft, t.a(), t.field(39, 5)), 45, 46) }

// leaHigh is the high word of an address: that of C and A shifted left by n, plus B.
func (t *translator) leaHigh() {
	shift := t.field(28, 5)
	neg := 37
	extends := 38
	if t.inst.form == constantForm {
		shift = t.field(51, 5)
		neg = 56
		extends = 57
	}
	high := t.Op(rc.Or, t.opImm(rc.ShiftLeft, t.c(), shift), t.opImm(rc.ShiftRight, t.a(), 32-shift))
	t.addScaled(high, neg, extends)
}

// addScaled finishes an LEA, whose modifiers are at the given positions.
func (t *translator) addScaled(scaled rc.Value, neg, extends int) {
	t.refuseIf(t.field(48, 3) != pt, "a test of an address's window")
	how := addition{negX: t.bit(neg), extends: t.bit(extends), setsFlags: t.bit(ccBit)}
	t.result(t.add(scaled, t.b(), how))
}

// imnmx is D = P ? min(A, B) : max(A, B). It also takes numbers of several words, from the highest down. The flags then
// say how the words so far compare.
func (t *translator) imnmx() {
	const whole, high = 0, 3
	of := t.integerAt(signedBit)
	wantsLeast := t.predicateAt(fieldP)
	part := t.field(43, 2)
	x := t.aAs(of)
	y := t.bAs(of)
	if part == whole {
		v := t.choose(wantsLeast, t.Op(rc.Min, x, y), t.Op(rc.Max, x, y))
		t.flagsFrom(v, ccBit)
		if t.inst.form == immediateForm && t.field(fieldP, 4) == pt {
			t.resultWithFact(v, fact{kind: bounded, most: t.inst.immediate()})
		} else {
			t.result(v)
		}
		return
	}
	less := t.Compare(rc.Less, x, y)
	equal := t.Compare(rc.Equal, x, y)
	if part != high {
		less = t.choose(t.flag(zeroFlag), less, t.flag(signFlag))
		equal = t.Op(rc.And, t.flag(zeroFlag), equal)
	}
	t.result(t.choose(t.Op(rc.Xor, less, wantsLeast), y, x))
	if t.bit(ccBit) {
		t.setFlags(equal, less, t.not(less), t.boolean(false))
	}
}

// product returns the low or the high word of the product of x and y, each of which a bit may say is signed.
func (t *translator) product(x, y rc.Value, signedX, signedY, high int) rc.Value {
	switch {
	case !t.bit(high):
		return t.Op(rc.Mul, x, y)
	case t.bit(signedX) == t.bit(signedY):
		of := t.integerAt(signedX)
		return t.Bitcast(rc.U32, t.Op(rc.MulHigh, t.Bitcast(of, x), t.Bitcast(of, y)))
	case t.bit(signedY):
		x, y = y, x
	}
	// Only x is signed. Taken as unsigned, a negative x is 1<<32 too great, and so the high word is y too great.
	return t.Op(rc.Sub, t.Op(rc.MulHigh, x, y), t.choose(t.Op(rc.IsNegative, x), y, t.Uint(0)))
}

func (t *translator) imul() { t.result(t.flagsFrom(t.product(t.a(), t.b(), 40, 41, 39), ccBit)) }
func (t *translator) imul32i() {
	t.result(t.flagsFrom(t.product(t.a(), t.immediate32(), 54, 55, 53), cc32Bit))
}

// imad is D = A*B + C.
func (t *translator) imad() {
	how := addition{negX: t.bit(52), negY: t.bit(51), extends: t.bit(49), saturates: t.bit(50), setsFlags: t.bit(ccBit)}
	t.result(t.add(t.product(t.a(), t.b(), 48, 53, 54), t.c(), how))
}

func (t *translator) imad32i() {
	how := addition{negX: t.bit(56), negY: t.bit(55), setsFlags: t.bit(cc32Bit)}
	t.result(t.add(t.product(t.a(), t.immediate32(), 54, 57, 53), t.register(fieldD), how))
}

// A halfProduct is the modifiers of an XMAD, which multiplies halves of words.
type halfProduct struct {
	highA, highB       bool // .H1: take the operand's high half
	shifts             bool // .PSL: shift the product left by 16
	merges             bool // .MRG: put the low half of B in the result's high half
	addend             uint32
	signs              uint32 // a bit for each operand that is signed
	extends, setsFlags bool
}

// What XMAD takes as its addend.
const (
	wholeAddend = iota
	lowAddend
	highAddend
	signFixedAddend
	crossedAddend
)

// xmad multiplies a half of A by a half of B, and adds C.
func (t *translator) xmad() {
	m := halfProduct{highA: t.bit(53), signs: t.field(48, 2), setsFlags: t.bit(ccBit)}
	x := t.a()
	y := t.Uint(t.field(20, 16))
	z := t.c()
	switch t.inst.form {
	case registerForm, immediateForm:
		m.highB = t.inst.form == registerForm && t.bit(35)
		m.shifts = t.bit(36)
		m.merges = t.bit(37)
		m.extends = t.bit(38)
		m.addend = t.field(50, 3)
	default:
		m.highB = t.bit(52)
		m.shifts = t.bit(55)
		m.merges = t.inst.form == constantForm && t.bit(56)
		m.extends = t.bit(54)
		m.addend = t.field(50, 2)
	}
	if t.inst.form != immediateForm {
		y = t.b()
	}
	if whole := t.wholeProduct(m, x, y); whole != none {
		t.result(whole)
		return
	}
	v := t.multiplyHalves(m, x, y, z)
	switch {
	case m == halfProduct{}:
		t.resultWithFact(v, fact{kind: lowProduct, x: x, y: y, z: z})
	case m == halfProduct{highB: true, merges: true} && z == t.Uint(0):
		t.resultWithFact(v, fact{kind: crossProduct, x: x, y: y})
	default:
		t.result(v)
	}
}

// wholeProduct returns x*y + z if the instruction is the last of the two or three that compute that.
func (t *translator) wholeProduct(m halfProduct, x, y rc.Value) rc.Value {
	low := t.factAt(fieldC)
	if t.inst.form == swappedForm || low.kind != lowProduct {
		return none
	}
	n, isKnown := t.Known(y)
	endsTwo := m == halfProduct{highA: true, shifts: true}
	endsThree := m == halfProduct{highA: true, highB: true, shifts: true, addend: crossedAddend}
	switch {
	case endsTwo && isKnown && n < 1<<16: // A small constant has no high half, and so no cross product.
	case endsThree && t.factAt(fieldB).kind == crossProduct && t.factAt(fieldB).x == x:
		y = t.factAt(fieldB).y
	default:
		return none
	}
	isSame := low.x == x && low.y == y
	isSwapped := low.x == y && low.y == x
	if !isSame && !isSwapped {
		return none
	}
	return t.Op(rc.Add, t.Op(rc.Mul, x, y), low.z)
}

// multiplyHalves does literally what an XMAD does.
func (t *translator) multiplyHalves(m halfProduct, x, y, z rc.Value) rc.Value {
	half := func(v rc.Value, signed int, isHigh bool) rc.Value {
		return t.Bitcast(rc.U32, t.bitsOf(t.integerAt(signed), v, 16*uint32(oneIf(isHigh)), 16))
	}
	p := half(x, 48, m.highA)
	q := half(y, 49, m.highB)
	switch m.addend {
	case wholeAddend:
	case lowAddend:
		z = t.opImm(rc.And, z, 0xffff)
	case highAddend:
		z = t.opImm(rc.ShiftRight, z, 16)
	case signFixedAddend:
		fix := t.Op(rc.Add, t.wordIf(t.Op(rc.IsNegative, p), 1<<16), t.wordIf(t.Op(rc.IsNegative, q), 1<<16))
		z = t.choose(t.Op(rc.Or, t.Op(rc.IsZero, p), t.Op(rc.IsZero, q)), z, t.Op(rc.Sub, z, fix))
	case crossedAddend:
		z = t.Op(rc.Add, z, t.opImm(rc.ShiftLeft, y, 16))
	default:
		t.refuse(reserved)
	}
	product := t.opImm(rc.ShiftLeft, t.Op(rc.Mul, p, q), 16*uint32(oneIf(m.shifts)))
	sum := t.add(product, z, addition{extends: m.extends, setsFlags: m.setsFlags})
	if m.merges {
		return t.Op(rc.Insert, sum, y, t.Uint(16), t.Uint(16))
	}
	return sum
}
