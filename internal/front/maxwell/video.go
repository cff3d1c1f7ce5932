package maxwell

import (
	"math"

	rc "github.com/spindle-gpu/spindle/recompiler"
)

// This file translates the video instructions. They take a byte, a half or all of each operand, and compute with more
// than 32 bits, for which an I64 stands here. The result may be saturated, and then merged into C or combined with it.

// videoPart returns the part of a word that three bits choose, extended as another bit says.
func (t *translator) videoPart(v rc.Value, at, signed int) rc.Value {
	width := pick(t, at, 3, 8, 8, 8, 8, 16, 16, uint32(32))
	n := t.field(at, 3)
	return t.Convert(rc.I64, t.bitsOf(t.integerAt(signed), v, n*width%32, width))
}

// videoOperands returns A, and B or an immediate of 16 bits.
func (t *translator) videoOperands() (x, y rc.Value) {
	x = t.videoPart(t.a(), 36, 48)
	if t.bit(50) {
		return x, t.videoPart(t.register(fieldB), 28, 49)
	}
	return x, t.Convert(rc.I64, t.bitsOf(t.integerAt(49), t.immediate32(), 0, 16))
}

// saturated clamps an I64 to the range of an integer of at most 32 bits.
func (t *translator) saturated(v rc.Value, isSigned bool, width uint32) rc.Value {
	least := int64(0)
	most := int64(math.MaxUint32 >> (32 - width))
	if isSigned {
		least = ^(most / 2)
		most /= 2
	}
	return t.Op(rc.Clamp, v, t.Const(rc.I64, uint64(least)), t.Const(rc.I64, uint64(most)))
}

// videoMerges says what becomes of a result: it is a field of C, or an operation combines it with C.
var videoMerges = [...]struct {
	op        rc.Op
	at, width uint32
}{
	{at: 16, width: 16},
	{at: 0, width: 16},
	{at: 0, width: 8},
	{at: 16, width: 8},
	{op: rc.Add, width: 32},
	{op: rc.Min, width: 32},
	{op: rc.Max, width: 32},
	{width: 32},
}

// videoResult saturates a result, and then merges it into C or combines it with that.
func (t *translator) videoResult(v rc.Value) {
	how := videoMerges[t.field(51, 3)]
	if t.bit(55) {
		v = t.saturated(v, t.bit(54), how.width)
	}
	if how.op != 0 {
		v = t.Op(how.op, v, t.Convert(rc.I64, t.cAs(t.integerAt(54))))
	}
	v = t.Convert(rc.U32, v)
	if how.width < 32 {
		v = t.Op(rc.Insert, t.c(), v, t.Uint(how.at), t.Uint(how.width))
	}
	t.result(t.flagsFrom(v, ccBit))
}

const negatedVideo = "a negated operand"

func (t *translator) vadd() {
	t.refuseIf(t.field(56, 2) != 0, negatedVideo)
	x, y := t.videoOperands()
	t.videoResult(t.Op(rc.Add, x, y))
}

func (t *translator) vabsdiff() {
	x, y := t.videoOperands()
	t.videoResult(t.Op(rc.Abs, t.Op(rc.Sub, x, y)))
}

func (t *translator) vmnmx() {
	x, y := t.videoOperands()
	t.videoResult(t.Op(pick(t, 56, 1, rc.Min, rc.Max), x, y))
}

// vshift has a B that is never signed: that bit says that it wraps.
func (t *translator) vshift() {
	x, y := t.videoOperands()
	n := t.opImm(rc.Min, t.Convert(rc.U32, y), 32)
	if t.bit(49) {
		n = t.opImm(rc.And, t.Convert(rc.U32, y), 31)
	}
	t.refuseIf(t.bit(56) && t.bit(55), "a shift to the left that saturates")
	t.videoResult(t.Op(pick(t, 56, 1, rc.ShiftRight, rc.ShiftLeft), x, n))
}

// vmad is D = (A*B + C) >> n.
func (t *translator) vmad() {
	t.refuseIf(t.field(53, 2) != 0, negatedVideo)
	x, y := t.videoOperands()
	isSigned := t.field(48, 2) != 0
	of := rc.U64
	addend := rc.U32
	if isSigned {
		of = rc.I64
		addend = rc.I32
	}
	sum := t.Op(rc.Add, t.Bitcast(of, t.Op(rc.Mul, x, y)), t.Convert(of, t.cAs(addend)))
	shift := pick(t, 51, 2, 1, 8, uint32(16)) - 1 // The list has one more than each shift, since 0 is reserved.
	v := t.Op(rc.ShiftRight, sum, t.Uint(shift))
	if t.bit(55) && isSigned {
		v = t.saturated(v, true, 32)
	} else if t.bit(55) {
		v = t.Op(rc.Min, v, t.Const(of, math.MaxUint32))
	}
	t.result(t.flagsFrom(t.Convert(rc.U32, v), ccBit))
}

func (t *translator) vsetp() {
	x, y := t.videoOperands()
	t.setPredicates(t.Compare(rc.Condition(t.field(43, 2)|t.field(47, 1)<<2), x, y))
}
