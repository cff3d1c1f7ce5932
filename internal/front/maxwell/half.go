package maxwell

import rc "github.com/spindle-gpu/spindle/recompiler"

// A pair is two F16, or one F32 twice.
type pair [2]rc.Value

// How an operand is taken from a word. The first two are also how a result is put in one.
const (
	bothHalves = iota
	wholeFloat
	lowHalf
	highHalf
)

// noBit is one that no instruction has set.
const noBit = 64

func (t *translator) pairOf(word rc.Value, how uint32, neg, abs int) (p pair) {
	low, high := t.Unpack(word)
	whole := t.Bitcast(rc.F32, word)
	for i, v := range [...]pair{bothHalves: {low, high}, wholeFloat: {whole, whole}, lowHalf: {low, low}, highHalf: {high, high}}[how] {
		p[i] = t.modified(v, neg, abs)
	}
	return p
}

func (t *translator) pairA() pair { return t.pairOf(t.a(), t.field(47, 2), 43, 44) }

// pairB has the bits for an absolute value in a register and in a constant.
func (t *translator) pairB(abs, constantAbs int) pair {
	switch t.form {
	case registerForm:
		return t.pairOf(t.b(), t.field(28, 2), 31, abs)
	case constantForm:
		return t.pairOf(t.b(), wholeFloat, 56, constantAbs)
	case swappedForm:
		return t.pairOf(t.b(), t.field(53, 2), 56, noBit)
	}
	return pair{t.Const(rc.F16, uint64(t.field(20, 10)<<6)), t.Const(rc.F16, uint64(t.field(30, 9)<<6|t.field(56, 1)<<15))}
}

// alike makes all operands F32 if one is.
func (t *translator) alike(operands ...*pair) {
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
	t.alike(&x, &y, &z)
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
		t.result(t.Op(rc.Or, t.by(rc.And, t.register(0), kept), t.by(rc.And, packed, ^kept)))
	}
}

// byForm returns the place of a field that the register form has elsewhere than the others.
func (t *translator) byForm(inRegisterForm, inOthers int) int {
	if t.form == registerForm {
		return inRegisterForm
	}
	return inOthers
}

func (t *translator) hadd2() {
	t.pairResult(t.pairA(), pair{}, t.pairB(30, 54), t.field(49, 2), arithmetic{zeros: t.field(39, 1), saturates: t.bit(t.byForm(32, 52))})
}

func (t *translator) hmul2() {
	t.pairResult(t.pairA(), t.pairB(30, 54), pair{}, t.field(49, 2), arithmetic{zeros: t.field(39, 2), saturates: t.bit(t.byForm(32, 52))})
}

func (t *translator) hfma2() {
	addend := t.field(t.byForm(35, 53), 2)
	if t.form == swappedForm {
		addend = wholeFloat
	}
	t.pairResult(t.pairOf(t.a(), t.field(47, 2), noBit, noBit), t.pairB(noBit, noBit), t.pairOf(t.c(), addend, t.byForm(30, 51), noBit),
		t.field(49, 2), arithmetic{zeros: t.field(t.byForm(37, 57), 2), saturates: t.bit(t.byForm(32, 52))})
}

func (t *translator) longPairs(neg int) (x, y pair) {
	return t.pairOf(t.a(), t.field(53, 2), neg, noBit), t.pairOf(t.long(), bothHalves, noBit, noBit)
}

func (t *translator) hadd32i() {
	x, y := t.longPairs(56)
	t.pairResult(x, pair{}, y, bothHalves, arithmetic{zeros: t.field(55, 1), saturates: t.bit(52)})
}

func (t *translator) hmul32i() {
	x, y := t.longPairs(noBit)
	t.pairResult(x, y, pair{}, bothHalves, arithmetic{zeros: t.field(55, 2), saturates: t.bit(52)})
}

func (t *translator) hfma32i() {
	x, y := t.longPairs(noBit)
	t.pairResult(x, y, t.pairOf(t.register(0), bothHalves, 52, noBit), bothHalves, arithmetic{zeros: t.field(55, 2)})
}

func (t *translator) comparePairs(y pair, flushes bool) (holds pair) {
	x := t.pairA()
	t.alike(&x, &y)
	for i := range holds {
		holds[i] = t.combined(t.Compare(rc.Condition(t.field(t.byForm(35, 49), 4)), t.flushed(x[i], flushes), t.flushed(y[i], flushes)))
	}
	return holds
}

func (t *translator) hset2() {
	holds := t.comparePairs(t.pairB(30, noBit), t.bit(t.byForm(50, 54)))
	yes := pick(t, t.byForm(49, 53), 1, 0xffff, uint32(0x3c00))
	t.result(t.Op(rc.Or, t.wordOf(holds[0], yes), t.wordOf(holds[1], yes<<16)))
}

func (t *translator) hsetp2() {
	holds := t.comparePairs(t.pairB(30, 54), t.bit(6))
	if t.bit(t.byForm(49, 53)) {
		both := t.Op(rc.And, holds[0], holds[1])
		holds = pair{both, t.not(both)}
	}
	t.setPredicateAt(0, holds[1])
	t.setPredicateAt(3, holds[0])
}
