package maxwell

import (
	"math"

	rc "github.com/spindle-gpu/spindle/recompiler"
)

// An addition says how two words are added. To negate both means to add one instead.
type addition struct{ negX, negY, extends, saturates, setsFlags bool }

func (t *translator) add(x, y rc.Value, how addition) rc.Value {
	switch how {
	case addition{}:
		return t.Op(rc.Add, x, y)
	case addition{negX: true}:
		return t.Op(rc.Sub, y, x)
	case addition{negY: true}:
		return t.Op(rc.Sub, x, y)
	}
	carry := t.truth(how.negX || how.negY)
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
		sum = t.Op(rc.Add, sum, t.wordOf(carry, 1))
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
	t.result(t.add(t.a(), t.b(), addition{negX: t.bit(49), negY: t.bit(48), extends: t.bit(43), saturates: t.bit(50), setsFlags: t.bit(47)}))
}

func (t *translator) iadd32i() {
	t.result(t.add(t.a(), t.long(), addition{negX: t.bit(56), negY: t.bit(55), extends: t.bit(53), saturates: t.bit(54), setsFlags: t.bit(52)}))
}

func (t *translator) iadd3() {
	const right, left = 1, 2
	term := func(v rc.Value, half, neg int) rc.Value {
		if n := t.field(half, 2); t.form == registerForm && n != 0 {
			t.refuseIf(n == 3, reserved)
			v = t.bitsOf(rc.U32, v, 16*(n-1), 16)
		}
		return t.apply(rc.Neg, neg, v)
	}
	x := term(t.a(), 35, 51)
	y := term(t.b(), 33, 50)
	t.refuseIf((t.bit(47) || t.bit(48)) && t.field(49, 3) != 0, "a carry with a negated operand")
	sum := t.Op(rc.Add, x, y)
	if shift := t.field(37, 2); t.form == registerForm && shift == right {
		sum = t.Op(rc.Or, t.by(rc.ShiftRight, sum, 16), t.wordOf(t.Op(rc.Carry, x, y, t.truth(false)), 1<<16))
	} else if t.form == registerForm && shift == left {
		sum = t.by(rc.ShiftLeft, sum, 16)
	}
	t.result(t.add(sum, term(t.c(), 31, 49), addition{extends: t.bit(48), setsFlags: t.bit(47)}))
}

func (t *translator) iscadd() {
	t.result(t.add(t.by(rc.ShiftLeft, t.a(), t.field(39, 5)), t.b(), addition{negX: t.bit(49), negY: t.bit(48), setsFlags: t.bit(47)}))
}

func (t *translator) iscadd32i() {
	t.result(t.add(t.by(rc.ShiftLeft, t.a(), t.field(53, 5)), t.long(), addition{setsFlags: t.bit(52)}))
}

func (t *translator) lea() { t.address(t.by(rc.ShiftLeft, t.a(), t.field(39, 5)), 45, 46) }

func (t *translator) leaHigh() {
	shift := t.field(28, 5)
	neg := 37
	extends := 38
	if t.form == constantForm {
		shift = t.field(51, 5)
		neg = 56
		extends = 57
	}
	t.address(t.Op(rc.Or, t.by(rc.ShiftLeft, t.c(), shift), t.by(rc.ShiftRight, t.a(), 32-shift)), neg, extends)
}

func (t *translator) address(scaled rc.Value, neg, extends int) {
	t.refuseIf(t.field(48, 3) != pt, "a test of an address's window")
	t.result(t.add(scaled, t.b(), addition{negX: t.bit(neg), extends: t.bit(extends), setsFlags: t.bit(47)}))
}

// imnmx also takes numbers of several words, from the highest down. The flags then say how the words so far compare.
func (t *translator) imnmx() {
	const whole, high = 0, 3
	of := t.integerAt(48)
	wantsLeast := t.predicateAt(39)
	part := t.field(43, 2)
	x := t.aAs(of)
	y := t.bAs(of)
	if part == whole {
		v := t.choose(wantsLeast, t.Op(rc.Min, x, y), t.Op(rc.Max, x, y))
		t.flagsFrom(v, 47)
		if t.form == immediateForm && t.field(39, 4) == pt {
			t.know(v, fact{kind: bounded, most: t.immediate()})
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
	if t.bit(47) {
		t.setFlags(equal, less, t.not(less), t.truth(false))
	}
}

// product returns a word of that of x and y, each of which a bit may say is signed.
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
	return t.Op(rc.Sub, t.Op(rc.MulHigh, x, y), t.choose(t.Op(rc.IsNegative, x), y, t.Uint(0)))
}

func (t *translator) imul()    { t.result(t.flagsFrom(t.product(t.a(), t.b(), 40, 41, 39), 47)) }
func (t *translator) imul32i() { t.result(t.flagsFrom(t.product(t.a(), t.long(), 54, 55, 53), 52)) }

func (t *translator) imad() {
	how := addition{negX: t.bit(52), negY: t.bit(51), extends: t.bit(49), saturates: t.bit(50), setsFlags: t.bit(47)}
	t.result(t.add(t.product(t.a(), t.b(), 48, 53, 54), t.c(), how))
}

func (t *translator) imad32i() {
	t.result(t.add(t.product(t.a(), t.long(), 54, 57, 53), t.register(0), addition{negX: t.bit(56), negY: t.bit(55), setsFlags: t.bit(52)}))
}

// A halfProduct is the modifiers of an XMAD, which multiplies halves of words.
type halfProduct struct {
	highA, highB, shifts, merges bool
	addend                       uint32
	signs                        uint32
	extends, setsFlags           bool
}

// The ways in which XMAD takes its addend.
const (
	wholeAddend = iota
	lowAddend
	highAddend
	signFixedAddend
	crossedAddend
)

func (t *translator) xmad() {
	m := halfProduct{highA: t.bit(53), signs: t.field(48, 2), setsFlags: t.bit(47)}
	x := t.a()
	y := t.Uint(t.field(20, 16))
	z := t.c()
	switch t.form {
	case registerForm, immediateForm:
		m.highB = t.form == registerForm && t.bit(35)
		m.shifts = t.bit(36)
		m.merges = t.bit(37)
		m.extends = t.bit(38)
		m.addend = t.field(50, 3)
	default:
		m.highB = t.bit(52)
		m.shifts = t.bit(55)
		m.merges = t.form == constantForm && t.bit(56)
		m.extends = t.bit(54)
		m.addend = t.field(50, 2)
	}
	if t.form != immediateForm {
		y = t.b()
	}
	if whole := t.wholeProduct(m, x, y); whole != none {
		t.result(whole)
		return
	}
	v := t.multiplyHalves(m, x, y, z)
	switch {
	case m == halfProduct{}:
		t.know(v, fact{kind: lowProduct, x: x, y: y, z: z})
	case m == halfProduct{highB: true, merges: true} && z == t.Uint(0):
		t.know(v, fact{kind: crossProduct, x: x, y: y})
	default:
		t.result(v)
	}
}

// wholeProduct returns x*y + z if the instruction is the last of the two or three that compute that.
func (t *translator) wholeProduct(m halfProduct, x, y rc.Value) rc.Value {
	low := t.factAt(39)
	if t.form == swappedForm || low.kind != lowProduct {
		return none
	}
	switch n, isKnown := t.Known(y); {
	case m == halfProduct{highA: true, shifts: true} && isKnown && n < 1<<16:
	case m == halfProduct{highA: true, highB: true, shifts: true, addend: crossedAddend} && t.factAt(20).kind == crossProduct && t.factAt(20).x == x:
		y = t.factAt(20).y
	default:
		return none
	}
	if (low.x != x || low.y != y) && (low.x != y || low.y != x) {
		return none
	}
	return t.Op(rc.Add, t.Op(rc.Mul, x, y), low.z)
}

func (t *translator) multiplyHalves(m halfProduct, x, y, z rc.Value) rc.Value {
	half := func(v rc.Value, signed int, isHigh bool) rc.Value {
		return t.Bitcast(rc.U32, t.bitsOf(t.integerAt(signed), v, 16*uint32(oneIf(isHigh)), 16))
	}
	p := half(x, 48, m.highA)
	q := half(y, 49, m.highB)
	switch m.addend {
	case wholeAddend:
	case lowAddend:
		z = t.by(rc.And, z, 0xffff)
	case highAddend:
		z = t.by(rc.ShiftRight, z, 16)
	case signFixedAddend:
		fix := t.Op(rc.Add, t.wordOf(t.Op(rc.IsNegative, p), 1<<16), t.wordOf(t.Op(rc.IsNegative, q), 1<<16))
		z = t.choose(t.Op(rc.Or, t.Op(rc.IsZero, p), t.Op(rc.IsZero, q)), z, t.Op(rc.Sub, z, fix))
	case crossedAddend:
		z = t.Op(rc.Add, z, t.by(rc.ShiftLeft, y, 16))
	default:
		t.refuse(reserved)
	}
	sum := t.add(t.by(rc.ShiftLeft, t.Op(rc.Mul, p, q), 16*uint32(oneIf(m.shifts))), z, addition{extends: m.extends, setsFlags: m.setsFlags})
	if m.merges {
		return t.Op(rc.Insert, sum, y, t.Uint(16), t.Uint(16))
	}
	return sum
}
