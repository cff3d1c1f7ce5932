package maxwell

import (
	"math"

	rc "github.com/spindle-gpu/spindle/recompiler"
)

// This file translates conversions between floats and integers. SPIR-V only rounds to the nearest, so for any other
// direction the result is converted back, and compared with the source to see whether it must move by one step.

// The fields that give the types of a conversion.
const (
	toSize     = 8
	fromSize   = 10
	toSigned   = 12
	fromSigned = 13
)

// floatAt returns the type that two bits of size give.
func (t *translator) floatAt(at int) rc.Type { return pick(t, at, 2, 0, rc.F16, rc.F32, rc.F64) }

// integerOf returns the type that two bits of size and one of sign give, and its width.
func (t *translator) integerOf(size, signed int) (rc.Type, uint32) {
	n := t.field(size, 2)
	if t.bit(signed) {
		return [...]rc.Type{rc.I8, rc.I16, rc.I32, rc.I64}[n], 8 << n
	}
	return [...]rc.Type{rc.U8, rc.U16, rc.U32, rc.U64}[n], 8 << n
}

// floatSource returns what F2F and F2I convert. A half comes as an F32, so that no arithmetic on halves is needed.
func (t *translator) floatSource() rc.Value {
	from := t.floatAt(fromSize)
	if from != rc.F16 {
		return t.flushed(t.absNeg(t.bAs(from), negBBit, absBBit), from == rc.F32 && t.bit(44))
	}
	low, high := t.Unpack(t.b())
	if t.bit(41) && t.inst.form != immediateForm {
		low = high
	}
	return t.absNeg(t.Convert(rc.F32, low), negBBit, absBBit)
}

// wholeRounding returns the operation that rounds to a whole number in the instruction's direction.
func (t *translator) wholeRounding() rc.Op {
	return pick(t, 39, 2, rc.Round, rc.Floor, rc.Ceil, rc.Trunc)
}

// f2f converts a float to another float.
func (t *translator) f2f() {
	v := t.floatSource()
	to := t.floatAt(toSize)
	rounding := t.rounding()
	if t.bit(42) { // .INT
		v = t.Op(t.wholeRounding(), v)
	}
	v = t.applyIf(rc.Saturate, 50, v)
	converted := t.Convert(to, v)
	if t.field(toSize, 2) < t.field(fromSize, 2) && rounding != toNearest {
		back := t.Convert(v.Type(), converted)
		converted = t.roundFromNearest(converted, t.Compare(rc.Less, v, back), t.Compare(rc.Greater, v, back), rounding)
	}
	flushes := to == rc.F32 && t.bit(44)
	t.result(t.finishFloat(converted, arithmetic{flushMode: uint32(oneIf(flushes)), setsFlags: t.bit(ccBit)}))
}

// f2i converts a float to an integer.
func (t *translator) f2i() {
	v := t.floatSource()
	if op := t.wholeRounding(); op != rc.Trunc {
		v = t.Op(op, v)
	}
	to, _ := t.integerOf(toSize, toSigned)
	t.result(t.flagsFrom(t.Convert(to, v), ccBit))
}

// integerSource returns what I2F and I2I convert, before its sign is changed.
func (t *translator) integerSource() (v rc.Value, width uint32) {
	from, width := t.integerOf(fromSize, fromSigned)
	if width >= 32 {
		return t.bAs(from), width
	}
	return t.bitsOf(t.integerAt(fromSigned), t.b(), 8*t.field(41, 2), width), width
}

// i2f converts an integer to a float.
func (t *translator) i2f() {
	v, width := t.integerSource()
	to := t.floatAt(toSize)
	rounding := t.rounding()
	if t.bit(absBBit) && t.bit(fromSigned) { // The least number's is right only without a sign.
		v = t.Bitcast([...]rc.Type{rc.U32, rc.U64}[width/64], t.Op(rc.Abs, v))
	}
	if t.bit(negBBit) && (rounding == down || rounding == up) { // The negation comes after the rounding here.
		rounding = down + up - rounding
	}
	converted := t.Convert(to, v)
	if rounding != toNearest && (to != rc.F64 || width == 64) {
		t.refuseIf(to == rc.F64, directedDouble)
		wide := t.Convert(rc.F32, converted)
		bits := max(int(width), 32) - oneIf(v.Type() == rc.I32 || v.Type() == rc.I64)
		back := t.Convert(v.Type(), wide)
		// The nearest float may be past the greatest integer, which saturates on the way back.
		isBeyond := t.Compare(rc.Greater|rc.Equal, wide, t.Float(rc.F32, math.Ldexp(1, bits)))
		isBelow := t.Op(rc.Or, isBeyond, t.Compare(rc.Less, v, back))
		converted = t.roundFromNearest(converted, isBelow, t.Compare(rc.Greater, v, back), rounding)
	}
	if t.bit(negBBit) { // An integer has no -0.
		converted = t.choose(t.Op(rc.IsZero, v), converted, t.Op(rc.Neg, converted))
	}
	t.result(t.finishFloat(converted, arithmetic{setsFlags: t.bit(ccBit)}))
}

// i2i converts an integer to another integer, which it cuts or, with .SAT, clamps.
func (t *translator) i2i() {
	v, from := t.integerSource()
	to, width := t.integerOf(toSize, toSigned)
	t.refuseIf(from == 64 || width == 64, reserved)
	switch changesSign := t.bit(negBBit) || t.bit(absBBit); {
	case !t.bit(50):
		v = t.absNeg(v, negBBit, absBBit)
	case changesSign:
		v = t.saturated(t.absNeg(t.Convert(rc.I64, v), negBBit, absBBit), t.bit(toSigned), width)
	default:
		most := uint32(math.MaxUint32) >> (32 - width + t.field(toSigned, 1))
		if t.bit(fromSigned) {
			v = t.opImm(rc.Max, v, ^most*t.field(toSigned, 1))
			most = min(most, math.MaxInt32)
		}
		t.result(t.flagsFrom(t.opImm(rc.Min, v, most), ccBit))
		return
	}
	t.result(t.flagsFrom(t.Convert(to, v), ccBit))
}
