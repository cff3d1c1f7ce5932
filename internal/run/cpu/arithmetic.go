package cpu

// This file translates operations on scalars. Each is rewritten into simpler ones where it can be. What is left runs
// as a kernel if it is on 32 bits, or on halves, which are widened. Anything else runs lane by lane through package
// eval, which has every rule for every width.

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// apply returns the result of an operation on scalars. The width is the result's.
func (t *translator) apply(op spirv.Op, width int, x ...scalar) scalar {
	if result, ok := t.rewriteFloats(op, width, x); ok {
		return result
	}
	if result, ok := t.rewriteIntegers(op, width, x); ok {
		return result
	}
	if result, ok := t.rewriteTest(op, x); ok {
		return result
	}
	if k := kernelOf(op); k.fits(width, x) {
		return t.applyKernel(op, k, width, x)
	}
	if _, ok := eval.Lanewise(op, width, eval.Lane{Width: 32}, eval.Lane{Width: 32}); !ok {
		refuseOperation(op)
	}
	return t.applyRule(width, x, func(x *lanes) uint64 {
		result, _ := eval.Lanewise(op, width, x[:]...)
		return result
	})
}

// fits reports whether there is a kernel, and it can take and give these widths.
func (k kernel) fits(width int, operands []scalar) bool {
	fits := func(width int, isFloat bool) bool { return width == 0 || width == 32 || width == 16 && isFloat }
	for _, x := range operands {
		if !fits(x.width, k.takesFloats) {
			return false
		}
	}
	return k.run != nil && fits(width, k.givesFloat)
}

func (t *translator) applyKernel(op spirv.Op, k kernel, width int, operands []scalar) scalar {
	var in [3]reg
	for i, x := range operands {
		in[i] = x.low
		switch {
		case x.width == 16:
			in[i] = t.compute(mapWords(widenHalf), x.low)
		case k.takesFloats && x.flushed != 0:
			in[i] = x.flushed
		}
	}
	result := scalar{low: t.compute(k.run, in[:len(operands)]...), width: width}
	t.drafts[len(t.drafts)-1].op = op
	if width == 16 {
		result.low = t.compute(mapWords(narrowToHalf), result.low)
	}
	result.isComputed = k.givesFloat && width == 32
	result.origin = t.originOf(operands...)
	return result
}

// flushResults flushes the subnormal numbers that arithmetic has given, before their bits are looked at.
func (t *translator) flushResults(v value) value {
	return generate(len(v), func(i int) scalar {
		if !v[i].isComputed {
			return v[i]
		}
		return scalar{low: t.compute(flushSubnormal, v[i].low), origin: v[i].origin, width: 32}
	})
}

// withFlushed readies a value whose bits may be a buffer's or an integer's. Arithmetic then takes a subnormal float32
// among them as zero, as Direct3D demands and most GPUs do. A copy keeps its bits. The sweep drops each of these steps
// that no arithmetic on floats uses.
func (t *translator) withFlushed(v value) value {
	return generate(len(v), func(i int) scalar {
		x := v[i]
		x.flushed = 0
		if x.width == 32 {
			x.flushed = t.compute(flushSubnormal, x.low)
		}
		return x
	})
}

// lanes has one lane of each operand.
type lanes [4]eval.Lane

// applyRule returns the scalar that a function of the operands gives in each lane.
func (t *translator) applyRule(width int, operands []scalar, rule func(*lanes) uint64) scalar {
	var in []reg
	var widths []int
	for _, x := range operands {
		in = append(in, x.low, x.high)
		widths = append(widths, x.width)
	}
	mask := ^uint64(0) >> (64 - max(width, 1))
	run := lanewise(func(m *machine, s *step, lane int) {
		for i, width := range widths {
			m.lanes[i] = eval.Lane{Bits: m.wideOperand(s, 2*i, lane), Width: width}
		}
		m.setWideResult(s, lane, width == 64, rule(&m.lanes)&mask)
	})
	result := t.newScalar(width)
	t.add(pure, run, result.halves(), in...)
	result.origin = t.originOf(operands...)
	return result
}

func (t *translator) sum(x, y scalar) scalar        { return t.apply(spirv.OpFAdd, x.width, x, y) }
func (t *translator) difference(x, y scalar) scalar { return t.apply(spirv.OpFSub, x.width, x, y) }
func (t *translator) product(x, y scalar) scalar    { return t.apply(spirv.OpFMul, x.width, x, y) }
func (t *translator) ratio(x, y scalar) scalar      { return t.apply(spirv.OpFDiv, x.width, x, y) }
func (t *translator) less(x, y scalar) scalar       { return t.apply(spirv.OpFOrdLessThan, 0, x, y) }

// fold joins the components of a vector by an operation.
func (t *translator) fold(op spirv.Op, v value) scalar {
	result := v[0]
	for _, x := range v[1:] {
		result = t.apply(op, x.width, result, x)
	}
	return result
}

// choose returns x where a condition holds, and y elsewhere.
func (t *translator) choose(condition, x, y scalar) scalar {
	one := func(x, y reg) reg {
		if x == y {
			return x
		}
		return t.kernel(spirv.OpSelect, condition.low, x, y)
	}
	chosen := scalar{low: one(x.low, y.low), high: one(x.high, y.high), origin: one(x.origin, y.origin), width: x.width}
	chosen.origin = t.originOf(chosen, condition)
	return chosen
}

// resize converts an integer to another width.
func (t *translator) resize(x scalar, width int, isSigned bool) scalar {
	switch {
	case width > x.width && isSigned:
		return t.applyRule(width, value{x}, func(x *lanes) uint64 { return uint64(x[0].Signed()) })
	case width < x.width:
		x.high = 0
		if width < 32 {
			x.low = t.kernel(spirv.OpBitwiseAnd, x.low, t.constant(1<<width-1))
		}
	}
	return scalar{low: x.low, high: x.high, origin: x.origin, width: width}
}

func (t *translator) convertFloat(x scalar, width int) scalar {
	switch {
	case x.width == width:
		return x
	case x.width == 16 && width == 32:
		return scalar{low: t.compute(mapWords(widenHalf), x.low), origin: x.origin, width: width}
	case x.width == 32 && width == 16:
		return scalar{low: t.compute(mapWords(narrowToHalf), x.low), origin: x.origin, width: width}
	}
	return t.applyRule(width, value{x}, func(x *lanes) uint64 { return eval.FloatBits(x[0].Float(), width) })
}

// rewriteFloats has the operations on floats that are made of others, by the formulas of their specification.
func (t *translator) rewriteFloats(op spirv.Op, width int, operands []scalar) (result scalar, ok bool) {
	x, y, z := firstThree(operands)
	number := func(f float64) scalar { return t.float(width, f) }
	switch op {
	case spirv.OpVectorTimesScalar:
		result = t.product(x, y)
	case spirv.OpFConvert:
		result = t.convertFloat(x, width)
	case spirv.OpQuantizeToF16:
		rounded := t.convertFloat(t.convertFloat(x, 16), 32)
		isSubnormal := t.less(t.apply(spirv.GLSLFAbs, width, rounded), number(0x1p-14))
		result = t.choose(isSubnormal, t.product(rounded, number(0)), rounded)
	case spirv.OpFMod:
		result = t.difference(x, t.product(y, t.apply(spirv.GLSLFloor, width, t.ratio(x, y))))
	case spirv.OpFRem:
		result = t.difference(x, t.product(y, t.apply(spirv.GLSLTrunc, width, t.ratio(x, y))))
	case spirv.GLSLFract:
		result = t.difference(x, t.apply(spirv.GLSLFloor, width, x))
	case spirv.GLSLFSign:
		result = t.choose(t.less(number(0), x), number(1), t.choose(t.less(x, number(0)), number(-1), number(0)))
	case spirv.GLSLRadians:
		result = t.product(x, number(math.Pi/180))
	case spirv.GLSLDegrees:
		result = t.product(x, number(180/math.Pi))
	case spirv.GLSLInverseSqrt:
		result = t.ratio(number(1), t.apply(spirv.GLSLSqrt, width, x))
	case spirv.GLSLFMin:
		result = t.apply(spirv.GLSLNMin, width, x, y)
	case spirv.GLSLFMax:
		result = t.apply(spirv.GLSLNMax, width, x, y)
	case spirv.GLSLFClamp, spirv.GLSLNClamp:
		result = t.apply(spirv.GLSLNMin, width, t.apply(spirv.GLSLNMax, width, x, y), z)
	case spirv.GLSLFMix:
		result = t.sum(t.product(x, t.difference(number(1), z)), t.product(y, z))
	case spirv.GLSLFma:
		result = t.sum(t.product(x, y), z)
	case spirv.GLSLStep:
		result = t.choose(t.less(y, x), number(0), number(1))
	case spirv.GLSLSmoothStep:
		s := t.apply(spirv.GLSLNClamp, width, t.ratio(t.difference(z, x), t.difference(y, x)), number(0), number(1))
		result = t.product(t.product(s, s), t.difference(number(3), t.product(number(2), s)))
	case spirv.GLSLPow:
		return t.smallPower(x, y)
	case spirv.GLSLLdexp:
		result = t.applyRule(width, operands, func(x *lanes) uint64 {
			const beyondFloat64 = 1 << 12
			exponent := min(max(x[1].Signed(), -beyondFloat64), beyondFloat64)
			return eval.FloatBits(math.Ldexp(x[0].Float(), int(exponent)), width)
		})
	default:
		return scalar{}, false
	}
	return result, true
}

func firstThree(operands []scalar) (x, y, z scalar) {
	var all [3]scalar
	copy(all[:], operands)
	return all[0], all[1], all[2]
}

// smallPower multiplies out a power whose exponent is the constant 1, 2, 3 or 4, as drivers do.
func (t *translator) smallPower(base, exponent scalar) (result scalar, ok bool) {
	bits, isKnown := t.known(exponent)
	n := eval.Lane{Bits: bits, Width: exponent.width}.Float()
	if !isKnown || n < 1 || n > 4 || n != math.Trunc(n) {
		return scalar{}, false
	}
	return t.fold(spirv.OpFMul, generate(int(n), func(int) scalar { return base })), true
}

func (t *translator) rewriteIntegers(op spirv.Op, width int, operands []scalar) (result scalar, ok bool) {
	x, y, z := firstThree(operands)
	divisor, isKnown := t.known(y)
	isPowerOfTwo := isKnown && bits.OnesCount64(divisor) == 1
	switch {
	case op == spirv.OpUConvert || op == spirv.OpSConvert:
		result = t.resize(x, width, op == spirv.OpSConvert)
	case op == spirv.OpSNegate:
		result = t.apply(spirv.OpISub, width, t.bits(width, 0), x)
	case op == spirv.OpNot:
		result = t.apply(spirv.OpBitwiseXor, width, x, t.bits(width, math.MaxUint64))
	case op == spirv.GLSLSAbs:
		result = t.apply(spirv.GLSLSMax, width, x, t.apply(spirv.OpSNegate, width, x))
	case op == spirv.GLSLUClamp:
		result = t.apply(spirv.GLSLUMin, width, t.apply(spirv.GLSLUMax, width, x, y), z)
	case op == spirv.GLSLSClamp:
		result = t.apply(spirv.GLSLSMin, width, t.apply(spirv.GLSLSMax, width, x, y), z)
	case op == spirv.OpUDiv && isPowerOfTwo:
		result = t.apply(spirv.OpShiftRightLogical, width, x, t.uint(bits.TrailingZeros64(divisor)))
	case op == spirv.OpUMod && isPowerOfTwo:
		result = t.apply(spirv.OpBitwiseAnd, width, x, t.bits(width, divisor-1))
	case isShift(op) && (width != 32 || y.width != 32): // The count wraps around, as it does in a kernel.
		result = t.applyRule(width, operands, func(x *lanes) uint64 {
			shifted, _ := eval.Lanewise(op, width, x[0], eval.Lane{Bits: x[1].Bits % uint64(width), Width: 64})
			return shifted
		})
	default:
		return scalar{}, false
	}
	return result, true
}

func isShift(op spirv.Op) bool {
	return op == spirv.OpShiftLeftLogical || op == spirv.OpShiftRightLogical || op == spirv.OpShiftRightArithmetic
}

// rewriteTest has the operations that give a Boolean, and that have no kernel of their own.
func (t *translator) rewriteTest(op spirv.Op, operands []scalar) (result scalar, ok bool) {
	x, y, _ := firstThree(operands)
	switch op {
	case spirv.OpLogicalNot:
		result = t.apply(spirv.OpBitwiseXor, 0, x, t.bits(0, 1))
	case spirv.OpLogicalAnd:
		result = t.apply(spirv.OpBitwiseAnd, 0, x, y)
		result.origin = t.originUnlessDecided(result, x, y, 0)
	case spirv.OpLogicalOr:
		result = t.apply(spirv.OpBitwiseOr, 0, x, y)
		result.origin = t.originUnlessDecided(result, x, y, 1)
	case spirv.OpLogicalEqual:
		result = t.apply(spirv.OpIEqual, 0, x, y)
	case spirv.OpLogicalNotEqual:
		result = t.apply(spirv.OpINotEqual, 0, x, y)
	case spirv.OpUGreaterThan:
		result = t.apply(spirv.OpULessThan, 0, y, x)
	case spirv.OpUGreaterThanEqual:
		result = t.apply(spirv.OpULessThanEqual, 0, y, x)
	case spirv.OpSGreaterThan:
		result = t.apply(spirv.OpSLessThan, 0, y, x)
	case spirv.OpSGreaterThanEqual:
		result = t.apply(spirv.OpSLessThanEqual, 0, y, x)
	case spirv.OpFOrdGreaterThan:
		result = t.less(y, x)
	case spirv.OpFOrdGreaterThanEqual:
		result = t.apply(spirv.OpFOrdLessThanEqual, 0, y, x)
	case spirv.OpFOrdNotEqual:
		result = t.apply(spirv.OpLogicalOr, 0, t.less(x, y), t.less(y, x))
	case spirv.OpFUnordEqual, spirv.OpFUnordLessThan, spirv.OpFUnordLessThanEqual, spirv.OpFUnordGreaterThan,
		spirv.OpFUnordGreaterThanEqual:
		result = t.apply(spirv.OpLogicalNot, 0, t.apply(eval.Opposite(op), 0, x, y))
	case spirv.OpIsNan:
		result = t.apply(spirv.OpFUnordNotEqual, 0, x, x)
	default:
		return scalar{}, false
	}
	return result, true
}

// pairs translates an operation that has two results, and returns all of the first and then all of the second.
func (t *translator) pairs(op spirv.Op, operands []value, secondWidth int) value {
	count := len(operands[0])
	both := make(value, 2*count)
	for i, x := range operands[0] {
		both[i], both[count+i] = t.pair(op, x, operands[len(operands)-1][i], secondWidth)
	}
	return both
}

func (t *translator) pair(op spirv.Op, x, y scalar, secondWidth int) (first, second scalar) {
	width := x.width
	isBelow := func(x, y scalar) scalar { return t.resize(t.apply(spirv.OpULessThan, 0, x, y), width, false) }
	switch op {
	case spirv.OpIAddCarry:
		first = t.apply(spirv.OpIAdd, width, x, y)
		return first, isBelow(first, x)
	case spirv.OpISubBorrow:
		return t.apply(spirv.OpISub, width, x, y), isBelow(x, y)
	case spirv.OpUMulExtended, spirv.OpSMulExtended:
		high := func(x *lanes) uint64 { return highProduct(x[0], x[1], op == spirv.OpSMulExtended) }
		return t.apply(spirv.OpIMul, width, x, y), t.applyRule(width, value{x, y}, high)
	case spirv.GLSLModf, spirv.GLSLModfStruct:
		whole := t.apply(spirv.GLSLTrunc, width, x)
		return t.difference(x, whole), whole
	}
	x.low = cmp.Or(x.flushed, x.low)
	first = t.applyRule(width, value{x}, func(x *lanes) uint64 {
		fraction, _ := math.Frexp(x[0].Float())
		return eval.FloatBits(fraction, width)
	})
	second = t.applyRule(secondWidth, value{x}, func(x *lanes) uint64 {
		_, exponent := math.Frexp(x[0].Float())
		return uint64(exponent)
	})
	return first, second
}

// highProduct returns the upper half of a product that is twice as wide as its factors.
func highProduct(x, y eval.Lane, isSigned bool) uint64 {
	high, low := bits.Mul64(x.Bits, y.Bits)
	if x.Width < 64 {
		high = low >> x.Width
	}
	// A negative factor is its bits less 2ʷ, which takes the other factor off the upper half.
	if isSigned && x.Signed() < 0 {
		high -= y.Bits
	}
	if isSigned && y.Signed() < 0 {
		high -= x.Bits
	}
	return high
}
