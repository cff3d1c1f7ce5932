package maxwell

import rc "github.com/spindle-gpu/spindle/recompiler"

// multiplyWithZero is the mode, beyond flushing denormals, in which zero times anything is zero.
const multiplyWithZero = 2

// The directions of rounding.
const (
	toNearest = iota
	down
	up
	toZero
)

// arithmetic is the modifiers of a sum, a product or both.
type arithmetic struct {
	zeros, rounding      uint32
	saturates, setsFlags bool
}

func (t *translator) flushed(v rc.Value, flushes bool) rc.Value {
	if flushes && t.exactFloats {
		return t.Op(rc.Flush, v)
	}
	return v
}

// multiplyAdd returns x*y + z. Either y or z may be none.
func (t *translator) multiplyAdd(x, y, z rc.Value, how arithmetic) (v rc.Value) {
	flushes := how.zeros != 0
	x = t.flushed(x, flushes)
	if y != none {
		y = t.flushed(y, flushes)
	}
	if z != none {
		z = t.flushed(z, flushes)
	}
	if how.zeros == multiplyWithZero {
		zero := t.Const(x.Type(), 0)
		either := t.Op(rc.Or, t.Compare(rc.Equal, x, zero), t.Compare(rc.Equal, y, zero))
		x = t.choose(either, zero, x)
		y = t.choose(either, zero, y)
	}
	switch {
	case how.rounding != toNearest:
		v = t.directed(x, y, z, how.rounding)
	case y == none:
		v = t.Op(rc.Add, x, z)
	case z == none:
		v = t.Op(rc.Mul, x, y)
	default:
		v = t.Op(rc.FMA, x, y, z)
	}
	return t.finished(v, how)
}

func (t *translator) finished(v rc.Value, how arithmetic) rc.Value {
	v = t.flushed(v, how.zeros != 0)
	if how.saturates {
		v = t.Op(rc.Saturate, v)
	}
	if how.setsFlags {
		zero := t.Const(v.Type(), 0) // A NaN sets both zero and sign.
		t.setFlags(t.Compare(rc.Equal|rc.Unordered, v, zero), t.Compare(rc.Less|rc.Unordered, v, zero), t.truth(false), t.truth(false))
	}
	return v
}

// directed is multiplyAdd with a rounding that SPIR-V lacks. The product is exact as a double, and Knuth's two-sum gives
// what the sum loses.
func (t *translator) directed(x, y, z rc.Value, rounding uint32) rc.Value {
	t.refuseIf(x.Type() == rc.F64, directedDouble)
	sum := t.Convert(rc.F64, x)
	lost := t.Const(rc.F64, 0)
	if y != none {
		sum = t.Op(rc.Mul, sum, t.Convert(rc.F64, y))
	}
	product := sum
	if z != none {
		addend := t.Convert(rc.F64, z)
		sum = t.Op(rc.Add, product, addend)
		part := t.Op(rc.Sub, sum, product)
		lost = t.Op(rc.Add, t.Op(rc.Sub, product, t.Op(rc.Sub, sum, part)), t.Op(rc.Sub, addend, part))
	}
	nearest := t.Convert(rc.F32, sum)
	rest := t.Op(rc.Add, t.Op(rc.Sub, sum, t.Convert(rc.F64, nearest)), lost)
	zero := t.Const(rc.F64, 0)
	return t.stepped(nearest, t.Compare(rc.Less, rest, zero), t.Compare(rc.Greater, rest, zero), rounding)
}

const directedDouble = "rounding a double other than to the nearest"

// stepped returns the F16 or F32 that a number rounds to, given the nearest and on which side of that the number is.
func (t *translator) stepped(nearest, isBelow, isAbove rc.Value, rounding uint32) rc.Value {
	isHalf := nearest.Type() == rc.F16
	if isHalf { // Twice, so that the sign is where an F32 has it.
		nearest = t.Pack(nearest, nearest)
	}
	word := t.Bitcast(rc.U32, nearest)
	isNegative := t.Op(rc.IsNegative, word)
	steps := [...]rc.Value{down: isBelow, up: isAbove, toZero: t.choose(isNegative, isAbove, isBelow)}[rounding]
	grows := [...]rc.Value{down: isNegative, up: t.not(isNegative), toZero: t.truth(false)}[rounding]
	word = t.choose(steps, t.Op(rc.Add, word, t.choose(grows, t.Uint(1), t.Uint(1<<32-1))), word)
	if isHalf {
		low, _ := t.Unpack(word)
		return low
	}
	return t.Bitcast(rc.F32, word)
}

// sum is FADD and DADD. Adding to -0 is how the code negates, takes an absolute value or saturates.
func (t *translator) sum(of rc.Type, how arithmetic) {
	how.rounding = t.field(39, 2)
	how.setsFlags = t.bit(47)
	y := t.modified(t.bAs(of), 45, 49)
	if t.field(8, 8) == rz && how.rounding == toNearest && (t.bit(48) || t.bit(49) && !t.bit(45)) {
		t.result(t.finished(y, how))
		return
	}
	t.result(t.multiplyAdd(t.modified(t.aAs(of), 48, 46), none, y, how))
}

func (t *translator) fadd() { t.sum(rc.F32, arithmetic{zeros: t.field(44, 1), saturates: t.bit(50)}) }
func (t *translator) dadd() { t.sum(rc.F64, arithmetic{}) }

func (t *translator) longFloat() rc.Value { return t.Bitcast(rc.F32, t.long()) }

func (t *translator) fadd32i() {
	t.result(t.multiplyAdd(t.modified(t.aAs(rc.F32), 56, 54), none, t.modified(t.longFloat(), 53, 57), arithmetic{zeros: t.field(55, 1), setsFlags: t.bit(52)}))
}

func (t *translator) fmul() {
	how := arithmetic{zeros: t.field(44, 2), rounding: t.field(39, 2), saturates: t.bit(50), setsFlags: t.bit(47)}
	x := t.aAs(rc.F32)
	y := t.apply(rc.Neg, 48, t.bAs(rc.F32))
	slope := *t.factAt(8)
	if scale := pick(t, 41, 3, 1, 0.5, 0.25, 0.125, 8, 4, 2); scale != 1 {
		x = t.Op(rc.Mul, x, t.Float(rc.F32, scale))
	}
	v := t.multiplyAdd(x, y, none, how)
	if t.quad == inGradients && slope.kind == sloped { // A cube's direction is being scaled.
		t.know(v, fact{kind: sloped, x: t.Op(rc.Mul, slope.x, y), y: t.Op(rc.Mul, slope.y, y)})
	} else {
		t.result(v)
	}
}

func (t *translator) dmul() {
	t.result(t.multiplyAdd(t.aAs(rc.F64), t.apply(rc.Neg, 48, t.bAs(rc.F64)), none, arithmetic{rounding: t.field(39, 2), setsFlags: t.bit(47)}))
}

func (t *translator) longArithmetic() arithmetic {
	return arithmetic{zeros: t.field(53, 2), saturates: t.bit(55), setsFlags: t.bit(52)}
}

func (t *translator) fmul32i() {
	t.result(t.multiplyAdd(t.aAs(rc.F32), t.longFloat(), none, t.longArithmetic()))
}

func (t *translator) fused(of rc.Type, how arithmetic) {
	t.result(t.multiplyAdd(t.aAs(of), t.apply(rc.Neg, 48, t.bAs(of)), t.apply(rc.Neg, 49, t.cAs(of)), how))
}

func (t *translator) ffma() {
	t.fused(rc.F32, arithmetic{zeros: t.field(53, 2), rounding: t.field(51, 2), saturates: t.bit(50), setsFlags: t.bit(47)})
}

func (t *translator) dfma() {
	t.fused(rc.F64, arithmetic{rounding: t.field(50, 2), setsFlags: t.bit(47)})
}

func (t *translator) ffma32i() {
	addend := t.apply(rc.Neg, 57, t.getAs(rc.F32, t.field(0, 8)))
	t.result(t.multiplyAdd(t.apply(rc.Neg, 56, t.aAs(rc.F32)), t.longFloat(), addend, t.longArithmetic()))
}

func (t *translator) extreme(of rc.Type, zeros uint32) {
	x := t.modified(t.aAs(of), 48, 46)
	y := t.modified(t.bAs(of), 45, 49)
	t.result(t.finished(t.choose(t.predicateAt(39), t.Op(rc.Min, x, y), t.Op(rc.Max, x, y)), arithmetic{zeros: zeros, setsFlags: t.bit(47)}))
}

func (t *translator) fmnmx() { t.extreme(rc.F32, t.field(44, 1)) }
func (t *translator) dmnmx() { t.extreme(rc.F64, 0) }

// rro readies an operand for MUFU, which here takes it as it is.
func (t *translator) rro() { t.result(t.modified(t.bAs(rc.F32), 45, 49)) }

func (t *translator) mufu() {
	op := pick(t, 20, 4, rc.Cos, rc.Sin, rc.Exp2, rc.Log2, rc.Reciprocal, rc.InverseSqrt, rc.Reciprocal, rc.InverseSqrt, rc.Sqrt)
	if t.field(21, 3) == 3 { // It takes and gives a double's high word.
		x := t.modified(t.Bitcast(rc.F64, t.Pack(t.Uint(0), t.a())), 48, 46)
		_, high := t.Unpack(t.Bitcast(rc.U64, t.Op(op, x)))
		t.result(high)
		return
	}
	t.result(t.apply(rc.Saturate, 50, t.Op(op, t.modified(t.aAs(rc.F32), 48, 46))))
}
