package cpu

// These are the frequent elementary functions, for results that are then rounded to a float32. Package elementary is
// exact enough for a float64, and takes a hundred times as long. Each function here reduces its argument to a small
// range, and sums the first terms of a power series, which leaves an error below a tenth of the result's last place.

import "math"

// mulAdd rounds the product before it adds, on every processor.
func mulAdd(x, y, z float64) float64 { return float64(x*y) + z }

// rounder is so large that adding it to a number leaves the nearest integer in the low bits of the sum.
const rounder = 0x1.8p52

// maxReduced is the largest angle from which one subtraction of a multiple of π leaves enough bits.
const maxReduced = 1 << 16

func sin(x float64) float64 {
	if !(math.Abs(x) < maxReduced) {
		return math.Sin(x)
	}
	halfTurns := mulAdd(x, 1/math.Pi, rounder)
	return sinAfter(halfTurns, mulAdd(halfTurns-rounder, -math.Pi, x))
}

func cos(x float64) float64 {
	if !(math.Abs(x) < maxReduced) {
		return math.Cos(x)
	}
	halfTurns := mulAdd(x, 1/math.Pi, 0.5) + rounder
	return sinAfter(halfTurns, mulAdd(halfTurns-rounder-0.5, -math.Pi, x))
}

// sinAfter returns the sine of nπ + x, for an x within ±π/2. The number n has had the rounder added.
func sinAfter(n, x float64) float64 {
	square := x * x
	sum := mulAdd(square, 1.0/6227020800, -1.0/39916800)
	sum = mulAdd(square, sum, 1.0/362880)
	sum = mulAdd(square, sum, -1.0/5040)
	sum = mulAdd(square, sum, 1.0/120)
	sum = mulAdd(square, sum, -1.0/6)
	sum = mulAdd(square, sum, 1)
	return math.Float64frombits(math.Float64bits(x*sum) ^ math.Float64bits(n)<<63)
}

// exp2 splits x into an integer, which goes to the exponent, and a rest within ±1/2.
func exp2(x float64) float64 {
	const beyondFloat32 = 200
	if !(math.Abs(x) < beyondFloat32) {
		return math.Exp2(x)
	}
	whole := x + rounder
	rest := (x - (whole - rounder)) * math.Ln2
	sum := mulAdd(rest, 1.0/5040, 1.0/720)
	sum = mulAdd(rest, sum, 1.0/120)
	sum = mulAdd(rest, sum, 1.0/24)
	sum = mulAdd(rest, sum, 1.0/6)
	sum = mulAdd(rest, sum, 1.0/2)
	sum = mulAdd(rest, sum, 1)
	sum = mulAdd(rest, sum, 1)
	return math.Float64frombits(math.Float64bits(sum) + math.Float64bits(whole)<<52)
}

// log2 splits x into a power of two and a factor f near 1, whose logarithm is 2 atanh((f-1) / (f+1)).
func log2(x float64) float64 {
	switch {
	case x == 0:
		return math.Inf(-1)
	case !(x > 0):
		return math.NaN()
	case x > math.MaxFloat64:
		return x
	}
	exponent := int64(math.Float64bits(x)-math.Float64bits(1/math.Sqrt2)) >> 52
	factor := math.Float64frombits(math.Float64bits(x) - uint64(exponent)<<52)
	ratio := (factor - 1) / (factor + 1)
	square := ratio * ratio
	sum := mulAdd(square, 1.0/11, 1.0/9)
	sum = mulAdd(square, sum, 1.0/7)
	sum = mulAdd(square, sum, 1.0/5)
	sum = mulAdd(square, sum, 1.0/3)
	sum = mulAdd(square, sum, 1)
	return mulAdd(ratio*sum, 2*math.Log2E, float64(exponent))
}

// pow gives a NaN for a negative base, as GPUs do. Any power of zero is zero.
func pow(x, y float64) float64 {
	if x == 0 {
		return 0
	}
	return exp2(float64(y * log2(x)))
}
