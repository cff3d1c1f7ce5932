package gen

// float16Source is added to a file whose buffers hold halves, so that it needs only the standard library.
const float16Source = `
// Float16 is the bits of an IEEE 754 half-precision number.
type Float16 uint16

// NewFloat16 returns the nearest half-precision number, with ties to even.
func NewFloat16(f float32) Float16 {
	sign, size := Float16(math.Float32bits(f)>>16&0x8000), math.Abs(float64(f))
	switch {
	case f != f:
		return 0x7e00
	case size >= 65520:
		return sign | 0x7c00
	}
	exponent := math.Ilogb(math.Max(size, 0x1p-14))
	return sign | (Float16(exponent+14)<<10 + Float16(math.RoundToEven(math.Ldexp(size, 10-exponent))))
}

// Float32 returns the number, exactly.
func (h Float16) Float32() float32 {
	exponent, size := int(h>>10&31), float64(h&0x3ff)
	switch {
	case exponent == 31 && size != 0:
		size = math.NaN()
	case exponent == 31:
		size = math.Inf(1)
	case exponent == 0:
		size = math.Ldexp(size, -24)
	default:
		size = math.Ldexp(size+1024, exponent-25)
	}
	return float32(math.Copysign(size, float64(int16(h))))
}
`
