package maxwell

import rc "github.com/spindle-gpu/spindle/recompiler"

// This file translates the instructions that work on two halves at once. Each operand is a word, of which a field says
// how to make a pair: its two halves, one of them twice, or all of it as one float twice. If any operand is a float,
// the arithmetic is done in floats.

// A pair is two F16, or one F32 twice.
type pair [2]rc.Value

// How an operand is taken from a word. The first two are also how a result is put in one.
const (
	bothHalves = iota
	wholeFloat
	lowHalf
	highHalf
)

// noBit is a position at which no instruction has a bit set. It stands for a modifier that an instruction lacks.
const noBit = 64

// pairOf makes a pair of a word, and applies the modifiers at two positions.
func (t *translator) pairOf(word rc.Value, how uint32, neg, abs int) (p pair) {
	low, high := t.Unpack(word)
	whole := t.Bitcast(rc.F32, word)
	pairs := [...]pair{bothHalves: {low, high}, wholeFloat: {whole, whole}, lowHalf: {low, low}, highHalf: {high, high}}
	for i, v := range pairs[how] {
		p[i] = t.absNeg(v, neg, abs)
	}
	return p
}

func (t *translator) pairA() pair { return t.pairOf(t.a(), t.field(47, 2), 43, 44) }

// pairB reads operand B. It is given the bits that ask for its absolute value, in a register and in a constant.
func (t *translator) pairB(abs, constantAbs int) pair {
	switch t.inst.form {
	case registerForm:
		return t.pairOf(t.b(), t.field(28, 2), 31, abs)
	case constantForm:
		return t.pairOf(t.b(), wholeFloat, 56, constantAbs)
	case swappedForm:
		return t.pairOf(t.b(), t.field(53, 2), 56, noBit)
	}
	// An immediate has the highest 10 bits of each half. The second one's sign lies apart from the rest.
	low := t.field(20, 10) << 6
	high := t.field(30, 9)<<6 | t.field(56, 1)<<15
	return pair{t.Const(rc.F16, uint64(low)), t.Const(rc.F16, uint64(high))}
}

// widenTogether makes all operands F32 if one is.
func (t *translator) widenTogether(operands ...*pair) {
	widen := false
	for _, p := range operands {
		widen = widen || p[0].Type() == rc.F32
	}
	for _, p := range operands {
		if widen && p[0].Type() == rc.F16 {
			*p = pair{t.Convert(rc.F32, p[0]), t.Convert(rc.F32, p[1])}
		}
	}
}

// pairResult writes x*y + z, of which y or z may be left out.
func (t *translator) pairResult(x, y, z pair, merge uint32, how arithmetic) {
	t.widenTogether(&x, &y, &z)
	var results pair
	for i := range results {
		results[i] = t.Convert(rc.F16, t.multiplyAdd(x[i], y[i], z[i], how))
	}
	packed := t.Pack(results[0], results[1])
	kept := uint32(0xffff)
	switch merge {
	case bothHalves:
		t.result(packed)
	case wholeFloat:
		t.result(t.Convert(rc.F32, results[0]))
	case lowHalf:
		kept = ^kept
		fallthrough
	default:
		t.result(t.Op(rc.Or, t.opImm(rc.And, t.register(fieldD), kept), t.opImm(rc.And, packed, ^kept)))
	}
}

// byForm returns the place of a field that the register form has elsewhere than the others.
func (t *translator) byForm(inRegisterForm, inOthers int) int {
	if t.inst.form == registerForm {
		return inRegisterForm
	}
	return inOthers
}

func (t *translator) hadd2() {
	how := arithmetic{flushMode: t.field(39, 1), saturates: t.bit(t.byForm(32, 52))}
	t.pairResult(t.pairA(), pair{}, t.pairB(30, 54), t.field(49, 2), how)
}

func (t *translator) hmul2() {
	how := arithmetic{flushMode: t.rounding(), saturates: t.bit(t.byForm(32, 52))}
	t.pairResult(t.pairA(), t.pairB(30, 54), pair{}, t.field(49, 2), how)
}

func (t *translator) hfma2() {
	addend := t.field(t.byForm(35, 53), 2)
	if t.inst.form == swappedForm {
		addend = wholeFloat
	}
	x := t.pairOf(t.a(), t.field(47, 2), noBit, noBit)
	y := t.pairB(noBit, noBit)
	z := t.pairOf(t.c(), addend, t.byForm(30, 51), noBit)
	how := arithmetic{flushMode: t.field(t.byForm(37, 57), 2), saturates: t.bit(t.byForm(32, 52))}
	t.pairResult(x, y, z, t.field(49, 2), how)
}

// longPairs returns A and the immediate of 32 bits, as pairs.
func (t *translator) longPairs(neg int) (x, y pair) {
	return t.pairOf(t.a(), t.field(53, 2), neg, noBit), t.pairOf(t.immediate32(), bothHalves, noBit, noBit)
}

func (t *translator) hadd32i() {
	x, y := t.longPairs(56)
	t.pairResult(x, pair{}, y, bothHalves, arithmetic{flushMode: t.field(55, 1), saturates: t.bit(52)})
}

func (t *translator) hmul32i() {
	x, y := t.longPairs(noBit)
	t.pairResult(x, y, pair{}, bothHalves, arithmetic{flushMode: t.field(55, 2), saturates: t.bit(52)})
}

func (t *translator) hfma32i() {
	x, y := t.longPairs(noBit)
	z := t.pairOf(t.register(fieldD), bothHalves, 52, noBit)
	t.pairResult(x, y, z, bothHalves, arithmetic{flushMode: t.field(55, 2)})
}

// comparePairs compares A with another pair, half by half.
func (t *translator) comparePairs(y pair, flushes bool) (holds pair) {
	x := t.pairA()
	t.widenTogether(&x, &y)
	condition := rc.Condition(t.field(t.byForm(35, 49), 4))
	for i := range holds {
		holds[i] = t.combined(t.Compare(condition, t.flushed(x[i], flushes), t.flushed(y[i], flushes)))
	}
	return holds
}

// hset2 writes the outcome of each comparison to its half of D, as all ones or as the half 1.
func (t *translator) hset2() {
	holds := t.comparePairs(t.pairB(30, noBit), t.bit(t.byForm(50, 54)))
	const halfOne = 0x3c00
	yes := pick(t, t.byForm(49, 53), 1, 0xffff, uint32(halfOne))
	t.result(t.Op(rc.Or, t.wordIf(holds[0], yes), t.wordIf(holds[1], yes<<16)))
}

// hsetp2 sets a predicate from each comparison or, with .H_AND, one from both and one from its opposite.
func (t *translator) hsetp2() {
	holds := t.comparePairs(t.pairB(30, 54), t.bit(6))
	if t.bit(t.byForm(49, 53)) {
		both := t.Op(rc.And, holds[0], holds[1])
		holds = pair{both, t.not(both)}
	}
	t.setPredicateAt(0, holds[1])
	t.setPredicateAt(3, holds[0])
}
