// Package half converts to and from IEEE 754 binary16, rounding once, to nearest and ties to even.
//
// Such a number has a sign, 5 bits of exponent with a bias of 15, and 10 bits of fraction. So Bits(1.5) is 0x3e00.
// Going through float32 would round twice, which gives the wrong neighbour for some numbers.
package half

import "math"

// Max is the largest finite binary16 value.
const Max = 65504

const (
	signBit  = 0x8000
	infinity = 0x7c00
	quietNaN = 0x7e00
)

// Bits returns the encoding of the binary16 value nearest to f.
func Bits(f float64) uint16 {
	sign := uint16(math.Float64bits(f)>>48) & signBit
	f = math.Abs(f)
	switch {
	case math.IsNaN(f):
		return quietNaN
	case f >= 1<<16:
		return sign | infinity
	case f < 0x1p-14:
		return sign | uint16(math.RoundToEven(f*0x1p24))
	}
	// A significand that rounds up to 2 carries into the exponent, and from the largest one into infinity.
	fraction, exponent := math.Frexp(f)
	return sign | uint16((exponent+13)<<10+int(math.RoundToEven(fraction*0x1p11)))
}

// Value returns the number that bits encodes.
func Value(bits uint16) float64 {
	exponent := int(bits & infinity >> 10)
	fraction := float64(bits & 0x3ff)
	var f float64
	switch {
	case exponent == 0:
		f = math.Ldexp(fraction, -24)
	case exponent < 31:
		f = math.Ldexp(1024+fraction, exponent-25)
	case fraction == 0:
		f = math.Inf(1)
	default:
		return math.NaN()
	}
	if bits&signBit != 0 {
		return -f
	}
	return f
}

// Round returns the binary16 value nearest to f.
func Round(f float64) float64 { return Value(Bits(f)) }
