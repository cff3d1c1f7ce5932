package maxwell

import (
	"math"

	rc "github.com/spindle-gpu/spindle/recompiler"
)

func (t *translator) floatAt(at int) rc.Type { return pick(t, at, 2, 0, rc.F16, rc.F32, rc.F64) }

// integerOf returns the type that two bits of size and one of sign give, and its width.
func (t *translator) integerOf(size, signed int) (rc.Type, uint32) {
	n := t.field(size, 2)
	return [...][4]rc.Type{{rc.U8, rc.U16, rc.U32, rc.U64}, {rc.I8, rc.I16, rc.I32, rc.I64}}[t.field(signed, 1)][n], 8 << n
}

// floatSource returns what F2F and F2I convert. A half comes as an F32, so that no arithmetic on halves is needed.
func (t *translator) floatSource() rc.Value {
	from := t.floatAt(10)
	if from != rc.F16 {
		return t.flushed(t.modified(t.bAs(from), 45, 49), from == rc.F32 && t.bit(44))
	}
	low, high := t.Unpack(t.b())
	if t.bit(41) && t.form != immediateForm {
		low = high
	}
	return t.modified(t.Convert(rc.F32, low), 45, 49)
}

func (t *translator) wholeRounding() rc.Op {
	return pick(t, 39, 2, rc.Round, rc.Floor, rc.Ceil, rc.Trunc)
}

func (t *translator) f2f() {
	v := t.floatSource()
	to := t.floatAt(8)
	rounding := t.field(39, 2)
	if t.bit(42) {
		v = t.Op(t.wholeRounding(), v)
	}
	v = t.apply(rc.Saturate, 50, v)
	converted := t.Convert(to, v)
	if t.field(8, 2) < t.field(10, 2) && rounding != toNearest {
		back := t.Convert(v.Type(), converted)
		converted = t.stepped(converted, t.Compare(rc.Less, v, back), t.Compare(rc.Greater, v, back), rounding)
	}
	t.result(t.finished(converted, arithmetic{zeros: uint32(oneIf(to == rc.F32 && t.bit(44))), setsFlags: t.bit(47)}))
}

func (t *translator) f2i() {
	v := t.floatSource()
	if op := t.wholeRounding(); op != rc.Trunc {
		v = t.Op(op, v)
	}
	to, _ := t.integerOf(8, 12)
	t.result(t.flagsFrom(t.Convert(to, v), 47))
}

// integerSource returns what I2F and I2I convert, before its sign is changed.
func (t *translator) integerSource() (v rc.Value, width uint32) {
	from, width := t.integerOf(10, 13)
	if width >= 32 {
		return t.bAs(from), width
	}
	return t.bitsOf(t.integerAt(13), t.b(), 8*t.field(41, 2), width), width
}

func (t *translator) i2f() {
	v, width := t.integerSource()
	to := t.floatAt(8)
	rounding := t.field(39, 2)
	if t.bit(49) && t.bit(13) { // The least number's is right only without a sign.
		v = t.Bitcast([...]rc.Type{rc.U32, rc.U64}[width/64], t.Op(rc.Abs, v))
	}
	if t.bit(45) && (rounding == down || rounding == up) {
		rounding = down + up - rounding
	}
	converted := t.Convert(to, v)
	if rounding != toNearest && (to != rc.F64 || width == 64) {
		t.refuseIf(to == rc.F64, directedDouble)
		wide := t.Convert(rc.F32, converted)
		bits := max(int(width), 32) - oneIf(v.Type() == rc.I32 || v.Type() == rc.I64)
		back := t.Convert(v.Type(), wide)
		isBeyond := t.Compare(rc.Greater|rc.Equal, wide, t.Float(rc.F32, math.Ldexp(1, bits)))
		converted = t.stepped(converted, t.Op(rc.Or, isBeyond, t.Compare(rc.Less, v, back)), t.Compare(rc.Greater, v, back), rounding)
	}
	if t.bit(45) { // An integer has no -0.
		converted = t.choose(t.Op(rc.IsZero, v), converted, t.Op(rc.Neg, converted))
	}
	t.result(t.finished(converted, arithmetic{setsFlags: t.bit(47)}))
}

func (t *translator) i2i() {
	v, from := t.integerSource()
	to, width := t.integerOf(8, 12)
	t.refuseIf(from == 64 || width == 64, reserved)
	switch changesSign := t.bit(45) || t.bit(49); {
	case !t.bit(50):
		v = t.modified(v, 45, 49)
	case changesSign:
		v = t.saturated(t.modified(t.Convert(rc.I64, v), 45, 49), t.bit(12), width)
	default:
		most := uint32(math.MaxUint32) >> (32 - width + t.field(12, 1))
		if t.bit(13) {
			v = t.by(rc.Max, v, ^most*t.field(12, 1))
			most = min(most, math.MaxInt32)
		}
		t.result(t.flagsFrom(t.by(rc.Min, v, most), 47))
		return
	}
	t.result(t.flagsFrom(t.Convert(to, v), 47))
}
