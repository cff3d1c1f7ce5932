package maxwell

import rc "github.com/spindle-gpu/spindle/recompiler"

// This file translates arithmetic on floats and doubles. Sums, products and fused multiply-adds all go through
// multiplyAdd, which applies the modifiers in the hardware's order: flush the operands, compute, round, flush the
// result, saturate, and set the flags.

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
	flushMode uint32 // 0, 1 for .FTZ, or multiplyWithZero
	rounding  uint32
	saturates bool
	setsFlags bool
}

// rounding returns the direction of rounding, from where most instructions have it.
func (t *translator) rounding() uint32 { return t.field(39, 2) }

// flushed flushes a denormal if the instruction says so and the options ask for exact floats.
func (t *translator) flushed(v rc.Value, flushes bool) rc.Value {
	if flushes && t.exactFloats {
		return t.Op(rc.Flush, v)
	}
	return v
}

// multiplyAdd returns x*y + z. Either y or z may be none.
func (t *translator) multiplyAdd(x, y, z rc.Value, how arithmetic) (v rc.Value) {
	flushes := how.flushMode != 0
	x = t.flushed(x, flushes)
	if y != none {
		y = t.flushed(y, flushes)
	}
	if z != none {
		z = t.flushed(z, flushes)
	}
	if how.flushMode == multiplyWithZero {
		zero := t.Const(x.Type(), 0)
		either := t.Op(rc.Or, t.Compare(rc.Equal, x, zero), t.Compare(rc.Equal, y, zero))
		x = t.choose(either, zero, x)
		y = t.choose(either, zero, y)
	}
	switch {
	case how.rounding != toNearest:
		v = t.multiplyAddDirected(x, y, z, how.rounding)
	case y == none:
		v = t.Op(rc.Add, x, z)
	case z == none:
		v = t.Op(rc.Mul, x, y)
	default:
		v = t.Op(rc.FMA, x, y, z)
	}
	return t.finishFloat(v, how)
}

// finishFloat applies the modifiers of a result.
func (t *translator) finishFloat(v rc.Value, how arithmetic) rc.Value {
	v = t.flushed(v, how.flushMode != 0)
	if how.saturates {
		v = t.Op(rc.Saturate, v)
	}
	if how.setsFlags {
		zero := t.Const(v.Type(), 0) // A NaN sets both zero and sign.
		isZero := t.Compare(rc.Equal|rc.Unordered, v, zero)
		isNegative := t.Compare(rc.Less|rc.Unordered, v, zero)
		t.setFlags(isZero, isNegative, t.boolean(false), t.boolean(false))
	}
	return v
}

// multiplyAddDirected is multiplyAdd with a rounding that SPIR-V lacks. The product is exact as a double, and Knuth's
// two-sum gives what the sum loses.
func (t *translator) multiplyAddDirected(x, y, z rc.Value, rounding uint32) rc.Value {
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
	return t.roundFromNearest(nearest, t.Compare(rc.Less, rest, zero), t.Compare(rc.Greater, rest, zero), rounding)
}

const directedDouble = "rounding a double other than to the nearest"

// roundFromNearest returns the F16 or F32 that a number rounds to, given the nearest and on which side of that the
// number is.
func (t *translator) roundFromNearest(nearest, isBelow, isAbove rc.Value, rounding uint32) rc.Value {
	isHalf := nearest.Type() == rc.F16
	if isHalf { // Twice, so that the sign is where an F32 has it.
		nearest = t.Pack(nearest, nearest)
	}
	word := t.Bitcast(rc.U32, nearest)
	isNegative := t.Op(rc.IsNegative, word)
	// Floats of one sign are ordered as their bits are, so the next one is the bits plus or minus 1.
	steps := [...]rc.Value{down: isBelow, up: isAbove, toZero: t.choose(isNegative, isAbove, isBelow)}[rounding]
	grows := [...]rc.Value{down: isNegative, up: t.not(isNegative), toZero: t.boolean(false)}[rounding]
	word = t.choose(steps, t.Op(rc.Add, word, t.choose(grows, t.Uint(1), t.Uint(allOnes))), word)
	if isHalf {
		low, _ := t.Unpack(word)
		return low
	}
	return t.Bitcast(rc.F32, word)
}

// sum is FADD and DADD. Adding to -0 is how the code negates, takes an absolute value or saturates.
func (t *translator) sum(of rc.Type, how arithmetic) {
	how.rounding = t.rounding()
	how.setsFlags = t.bit(ccBit)
	y := t.absNeg(t.bAs(of), negBBit, absBBit)
	// A plain addition to -0 changes nothing, and nor does one of an absolute value to +0.
	isIdentity := t.bit(negABit) || t.bit(absBBit) && !t.bit(negBBit)
	if t.registerNumber(fieldA) == rz && how.rounding == toNearest && isIdentity {
		t.result(t.finishFloat(y, how))
		return
	}
	t.result(t.multiplyAdd(t.absNeg(t.aAs(of), negABit, absABit), none, y, how))
}

func (t *translator) fadd() {
	t.sum(rc.F32, arithmetic{flushMode: t.field(44, 1), saturates: t.bit(50)})
}
func (t *translator) dadd() { t.sum(rc.F64, arithmetic{}) }

// longFloat returns the immediate of 32 bits as a float.
func (t *translator) longFloat() rc.Value { return t.Bitcast(rc.F32, t.immediate32()) }

func (t *translator) fadd32i() {
	const negB, absA, flushes, negA, absB = 53, 54, 55, 56, 57
	x := t.absNeg(t.aAs(rc.F32), negA, absA)
	y := t.absNeg(t.longFloat(), negB, absB)
	t.result(t.multiplyAdd(x, none, y, arithmetic{flushMode: t.field(flushes, 1), setsFlags: t.bit(cc32Bit)}))
}

// fmul is D = A * B, where A may first be scaled by a power of two.
func (t *translator) fmul() {
	how := arithmetic{flushMode: t.field(44, 2), rounding: t.rounding(), saturates: t.bit(50), setsFlags: t.bit(ccBit)}
	x := t.aAs(rc.F32)
	y := t.applyIf(rc.Neg, 48, t.bAs(rc.F32))
	slope := *t.factAt(fieldA)
	if scale := pick(t, 41, 3, 1, 0.5, 0.25, 0.125, 8, 4, 2); scale != 1 {
		x = t.Op(rc.Mul, x, t.Float(rc.F32, scale))
	}
	v := t.multiplyAdd(x, y, none, how)
	if t.quad == inGradients && slope.kind == hasGradient { // A cube's direction is being scaled.
		t.resultWithFact(v, fact{kind: hasGradient, x: t.Op(rc.Mul, slope.x, y), y: t.Op(rc.Mul, slope.y, y)})
	} else {
		t.result(v)
	}
}

func (t *translator) dmul() {
	x := t.aAs(rc.F64)
	y := t.applyIf(rc.Neg, 48, t.bAs(rc.F64))
	t.result(t.multiplyAdd(x, y, none, arithmetic{rounding: t.rounding(), setsFlags: t.bit(ccBit)}))
}

// longArithmetic returns the modifiers of FMUL32I and FFMA32I.
func (t *translator) longArithmetic() arithmetic {
	return arithmetic{flushMode: t.field(53, 2), saturates: t.bit(55), setsFlags: t.bit(cc32Bit)}
}

func (t *translator) fmul32i() {
	t.result(t.multiplyAdd(t.aAs(rc.F32), t.longFloat(), none, t.longArithmetic()))
}

// fused is D = A*B + C, for FFMA and DFMA.
func (t *translator) fused(of rc.Type, how arithmetic) {
	const negB, negC = 48, 49
	x := t.aAs(of)
	y := t.applyIf(rc.Neg, negB, t.bAs(of))
	z := t.applyIf(rc.Neg, negC, t.cAs(of))
	t.result(t.multiplyAdd(x, y, z, how))
}

func (t *translator) ffma() {
	t.fused(rc.F32, arithmetic{
		flushMode: t.field(53, 2),
		rounding:  t.field(51, 2),
		saturates: t.bit(50),
		setsFlags: t.bit(ccBit),
	})
}

func (t *translator) dfma() {
	t.fused(rc.F64, arithmetic{rounding: t.field(50, 2), setsFlags: t.bit(ccBit)})
}

// ffma32i is D = A*immediate + D.
func (t *translator) ffma32i() {
	addend := t.applyIf(rc.Neg, 57, t.getAs(rc.F32, t.registerNumber(fieldD)))
	t.result(t.multiplyAdd(t.applyIf(rc.Neg, 56, t.aAs(rc.F32)), t.longFloat(), addend, t.longArithmetic()))
}

// minMax is D = P ? min(A, B) : max(A, B), for FMNMX and DMNMX.
func (t *translator) minMax(of rc.Type, flushMode uint32) {
	x := t.absNeg(t.aAs(of), negABit, absABit)
	y := t.absNeg(t.bAs(of), negBBit, absBBit)
	v := t.choose(t.predicateAt(fieldP), t.Op(rc.Min, x, y), t.Op(rc.Max, x, y))
	t.result(t.finishFloat(v, arithmetic{flushMode: flushMode, setsFlags: t.bit(ccBit)}))
}

func (t *translator) fmnmx() { t.minMax(rc.F32, t.field(44, 1)) }
func (t *translator) dmnmx() { t.minMax(rc.F64, 0) }

// rro readies an operand for MUFU, which here takes it as it is.
func (t *translator) rro() { t.result(t.absNeg(t.bAs(rc.F32), negBBit, absBBit)) }

// mufu computes a transcendental function, a reciprocal or a root of A.
func (t *translator) mufu() {
	op := pick(t, 20, 4, rc.Cos, rc.Sin, rc.Exp2, rc.Log2, rc.Reciprocal, rc.InverseSqrt,
		rc.Reciprocal, rc.InverseSqrt, rc.Sqrt)
	if t.field(21, 3) == 3 { // .RCP64H or .RSQ64H takes and gives a double's high word.
		x := t.absNeg(t.Bitcast(rc.F64, t.Pack(t.Uint(0), t.a())), negABit, absABit)
		_, high := t.Unpack(t.Bitcast(rc.U64, t.Op(op, x)))
		t.result(high)
		return
	}
	t.result(t.applyIf(rc.Saturate, 50, t.Op(op, t.absNeg(t.aAs(rc.F32), negABit, absABit))))
}
