package cpu

// A kernel does one operation on 32 bits for whole blocks, whether or not all their lanes are active. It must therefore
// take any operands. Where SPIR-V leaves a result undefined, it gives what drivers commonly do.

//go:generate go run ./gen

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/half"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

type kernel struct {
	run                     func(*machine, *step)
	takesFloats, givesFloat bool
}

// kernelOf returns the kernel of an operation, if it has one.
func kernelOf(op spirv.Op) kernel {
	if f := realFunction(op); f != nil {
		return kernel{run: mapFloats(f), takesFloats: true, givesFloat: true}
	}
	switch op {
	case spirv.GLSLPow:
		return kernel{run: mapPairs(pow), takesFloats: true, givesFloat: true}
	case spirv.GLSLAtan2:
		return kernel{run: mapPairs(math.Atan2), takesFloats: true, givesFloat: true}
	}
	return unrolledKernel(op)
}

// realFunction returns the function of one real number that an operation is, if it has no unrolled kernel.
func realFunction(op spirv.Op) func(float64) float64 {
	switch op {
	case spirv.GLSLRound, spirv.GLSLRoundEven:
		return math.RoundToEven
	case spirv.GLSLCeil:
		return math.Ceil
	case spirv.GLSLSin:
		return sin
	case spirv.GLSLCos:
		return cos
	case spirv.GLSLTan:
		return func(x float64) float64 { return sin(x) / cos(x) }
	case spirv.GLSLExp:
		return func(x float64) float64 { return exp2(x * math.Log2E) }
	case spirv.GLSLExp2:
		return exp2
	case spirv.GLSLLog:
		return func(x float64) float64 { return log2(x) * math.Ln2 }
	case spirv.GLSLLog2:
		return log2
	case spirv.GLSLAsin:
		return math.Asin
	case spirv.GLSLAcos:
		return math.Acos
	case spirv.GLSLAtan:
		return math.Atan
	case spirv.GLSLSinh:
		return math.Sinh
	case spirv.GLSLCosh:
		return math.Cosh
	case spirv.GLSLTanh:
		return math.Tanh
	case spirv.GLSLAsinh:
		return math.Asinh
	case spirv.GLSLAcosh:
		return math.Acosh
	case spirv.GLSLAtanh:
		return math.Atanh
	}
	return nil
}

func mapFloats(f func(float64) float64) func(*machine, *step) {
	return func(m *machine, s *step) {
		x := m.registers[s.in[0]]
		if x.isUniform() {
			m.registers[s.out[0]].fill(math.Float32bits(float32(f(float64(x.float(0))))))
			return
		}
		result, blocks := m.result(s.out[0], varying)
		for _, first := range blocks {
			r := result.floats(first)
			for i, operand := range x.floats(first) {
				r[i] = float32(f(float64(operand)))
			}
		}
	}
}

func mapPairs(f func(x, y float64) float64) func(*machine, *step) {
	return func(m *machine, s *step) {
		x := m.registers[s.in[0]]
		y := m.registers[s.in[1]]
		result, blocks := m.result(s.out[0], x.mask|y.mask)
		for _, first := range blocks {
			r := result.floats(first)
			for i := range r {
				r[i] = float32(f(float64(x.float(first+i)), float64(y.float(first+i))))
			}
		}
	}
}

func mapWords(f func(uint32) uint32) func(*machine, *step) {
	return func(m *machine, s *step) {
		x := m.registers[s.in[0]]
		result, blocks := m.result(s.out[0], x.mask)
		for _, first := range blocks {
			r := result.words(first)
			for i, operand := range x.words(first) {
				r[i] = f(operand)
			}
		}
	}
}

func widenHalf(bits uint32) uint32 { return math.Float32bits(float32(half.Value(uint16(bits)))) }

func narrowToHalf(bits uint32) uint32 { return uint32(half.Bits(float64(math.Float32frombits(bits)))) }

// The rest are for the unrolled kernels, into which they are inlined.

func bit(b bool) uint32 {
	if b {
		return 1
	}
	return 0
}

func absolute(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// lesser is like min, but prefers a number to a NaN.
func lesser(x, y float32) float32 {
	if least := min(x, y); least == least { // A NaN differs from itself.
		return least
	}
	return numberAmong(x, y)
}

func greater(x, y float32) float32 {
	if most := max(x, y); most == most {
		return most
	}
	return numberAmong(x, y)
}

func numberAmong(x, y float32) float32 {
	if x != x {
		return y
	}
	return x
}

// toInt and toUint convert in the same way on every processor, which Go does not outside the range of the type.
func toInt(x float32) int32 {
	if x > -0x1p31 && x < 0x1p31 {
		return int32(x)
	}
	return math.MinInt32
}

func toUint(x float32) uint32 {
	switch {
	case x >= 0x1p32:
		return math.MaxUint32
	case x > 0:
		return uint32(x)
	}
	return 0
}

// quotient gives byZero for a divisor of 0.
func quotient[T int32 | uint32](x, y, byZero T) T {
	if y == 0 {
		return byZero
	}
	return x / y
}

func remainder[T int32 | uint32](x, y T) T {
	if y == 0 {
		return ^T(0)
	}
	return x % y
}

// modulo is the remainder that has the sign of the divisor.
func modulo(x, y int32) int32 {
	rest := remainder(x, y)
	if rest != 0 && rest^y < 0 {
		rest += y
	}
	return rest
}
