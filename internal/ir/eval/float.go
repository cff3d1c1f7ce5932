package eval

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/elementary"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// float has the operations whose result is a float. Its caller rounds that to the width.
func float(op spirv.Op, width int, operands *[4]Lane) (f float64, ok bool) {
	x := operands[0].Float()
	y := operands[1].Float()
	z := operands[2].Float()
	switch op {
	case spirv.OpFAdd:
		f = x + y
	case spirv.OpFSub:
		f = x - y
	case spirv.OpFMul, spirv.OpVectorTimesScalar:
		f = x * y
	case spirv.OpFDiv:
		f = x / y
	case spirv.OpFMod:
		f = x - float64(y*math.Floor(x/y))
	case spirv.OpFNegate:
		f = -x

	case spirv.OpFConvert:
		f = x
	case spirv.OpConvertSToF:
		f = fromInteger(operands[0].Signed(), width)
	case spirv.OpConvertUToF:
		f = fromInteger(operands[0].Bits, width)

	case spirv.GLSLFSign:
		f = float64(BoolBits(x > 0)) - float64(BoolBits(x < 0))
	case spirv.GLSLFract:
		f = x - math.Floor(x)
	case spirv.GLSLRadians:
		f = x * (math.Pi / 180)
	case spirv.GLSLDegrees:
		f = x * (180 / math.Pi)
	case spirv.GLSLInverseSqrt:
		f = 1 / math.Sqrt(x)
	case spirv.GLSLAtan2:
		f = elementary.Atan2(x, y)
	case spirv.GLSLPow:
		f = elementary.Pow(x, y)

	case spirv.GLSLFMin:
		f = min(x, y)
	case spirv.GLSLFMax:
		f = max(x, y)
	case spirv.GLSLFClamp:
		f = min(max(x, y), z)
	case spirv.GLSLNMin:
		f = min(numberOr(x, y), numberOr(y, x))
	case spirv.GLSLNMax:
		f = max(numberOr(x, y), numberOr(y, x))
	case spirv.GLSLNClamp:
		raised := max(numberOr(x, y), numberOr(y, x))
		f = min(numberOr(raised, z), numberOr(z, raised))

	case spirv.GLSLFMix:
		f = float64(x*(1-z)) + float64(y*z)
	case spirv.GLSLFma:
		f = float64(x*y) + z
	case spirv.GLSLStep:
		f = float64(BoolBits(y >= x))
	case spirv.GLSLSmoothStep:
		t := min(max((z-x)/(y-x), 0), 1)
		f = t * t * (3 - float64(2*t))
	default:
		function := realFunction(op)
		if function == nil {
			return 0, false
		}
		f = function(x)
	}
	return f, true
}

// fromInteger converts so that the result is rounded only once: a float64 cannot hold every integer of 64 bits.
func fromInteger[T int64 | uint64](n T, width int) float64 {
	if width == 32 {
		return float64(float32(n))
	}
	return float64(n)
}

// numberOr returns x, unless it is a NaN.
func numberOr(x, other float64) float64 {
	if math.IsNaN(x) {
		return other
	}
	return x
}

// realFunction returns the function of one real number that an operation is, or nil.
func realFunction(op spirv.Op) func(float64) float64 {
	switch op {
	case spirv.GLSLRound, spirv.GLSLRoundEven:
		return math.RoundToEven
	case spirv.GLSLTrunc:
		return math.Trunc
	case spirv.GLSLFloor:
		return math.Floor
	case spirv.GLSLCeil:
		return math.Ceil
	case spirv.GLSLFAbs:
		return math.Abs
	case spirv.GLSLSqrt:
		return math.Sqrt
	case spirv.GLSLSin:
		return elementary.Sin
	case spirv.GLSLCos:
		return elementary.Cos
	case spirv.GLSLTan:
		return elementary.Tan
	case spirv.GLSLAsin:
		return elementary.Asin
	case spirv.GLSLAcos:
		return elementary.Acos
	case spirv.GLSLAtan:
		return elementary.Atan
	case spirv.GLSLSinh:
		return elementary.Sinh
	case spirv.GLSLCosh:
		return elementary.Cosh
	case spirv.GLSLTanh:
		return elementary.Tanh
	case spirv.GLSLAsinh:
		return elementary.Asinh
	case spirv.GLSLAcosh:
		return elementary.Acosh
	case spirv.GLSLAtanh:
		return elementary.Atanh
	case spirv.GLSLExp:
		return elementary.Exp
	case spirv.GLSLLog:
		return elementary.Log
	case spirv.GLSLExp2:
		return elementary.Exp2
	case spirv.GLSLLog2:
		return elementary.Log2
	}
	return nil
}
