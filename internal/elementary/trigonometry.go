package elementary

import (
	"math"
	"math/big"
	"sync"
)

// Sine and cosine repeat, up to sign and a swap of the two, with each quarter turn. So an angle is split into a number
// of quarter turns and a remainder of at most π/4, on which the Taylor series converge quickly. For example, 5 is three
// quarter turns and 0.288, so sin 5 = -cos 0.288.

// piBits is enough bits of π to leave 106 good ones in the remainder of the largest float64.
const piBits = 1280

// bigHalfPi returns π/2 by Machin's formula, π/4 = 4 atan(1/5) - atan(1/239), summed in fixed point.
var bigHalfPi = sync.OnceValue(func() *big.Float {
	scaledAtanOfInverse := func(factor, n int64) *big.Int {
		sum := new(big.Int)
		power := new(big.Int).Lsh(big.NewInt(factor), piBits)
		power.Quo(power, big.NewInt(n))
		for k := int64(1); power.Sign() != 0; k += 2 {
			sum.Add(sum, new(big.Int).Quo(power, big.NewInt(k)))
			power.Quo(power, big.NewInt(-n*n))
		}
		return sum
	}
	scaled := new(big.Int).Sub(scaledAtanOfInverse(8, 5), scaledAtanOfInverse(2, 239))
	return new(big.Float).SetMantExp(new(big.Float).SetInt(scaled), -piBits)
})

// reduce splits a finite angle into quarter turns, modulo 4, and a remainder.
func reduce(angle float64) (quarters int, remainder wide) {
	// The error of halfPi grows with the multiple. It does no harm while that is small and the remainder is not.
	if math.Abs(angle) < 0x1p12 {
		multiple := math.Round(angle / (math.Pi / 2))
		remainder = widen(angle).sub(halfPi.mul(widen(multiple)))
		if multiple == 0 || math.Abs(remainder.high) > 0x1p-12 {
			return int(multiple) & 3, remainder
		}
	}
	exact := new(big.Float).SetPrec(piBits).SetFloat64(angle)
	ratio := new(big.Float).Quo(exact, bigHalfPi())
	multiple, _ := ratio.Add(ratio, big.NewFloat(math.Copysign(0.5, angle))).Int(nil)
	exact.Sub(exact, ratio.Mul(ratio.SetInt(multiple), bigHalfPi()))
	remainder.high, _ = exact.Float64()
	remainder.low, _ = exact.Sub(exact, big.NewFloat(remainder.high)).Float64()
	return int(multiple.And(multiple, big.NewInt(3)).Int64()), remainder
}

// sine returns the sine of some quarter turns plus a remainder.
func sine(quarters int, remainder wide) wide {
	// An even number of quarter turns takes the series of the sine, r (1 - r²/(2·3) (1 - r²/(4·5) (...))), and an odd
	// number that of the cosine, 1 - r²/(1·2) (1 - r²/(3·4) (...)).
	isSine := quarters%2 == 0
	last := 24
	if isSine {
		last = 25
	}
	square := remainder.mul(remainder)
	sum := one
	for k := last; k > 1; k -= 2 {
		sum = one.sub(sum.mul(square).div(widen(float64(k * (k - 1)))))
	}
	if isSine {
		sum = sum.mul(remainder)
	}
	if quarters%4 >= 2 {
		return sum.neg()
	}
	return sum
}

// Sin returns the sine of x radians.
func Sin(x float64) float64 {
	if !isOrdinary(x) {
		return math.Sin(x)
	}
	return sine(reduce(x)).high
}

// Cos returns the cosine of x radians.
func Cos(x float64) float64 {
	if !isOrdinary(x) {
		return math.Cos(x)
	}
	quarters, remainder := reduce(x)
	return sine(quarters+1, remainder).high
}

// Tan returns the tangent of x radians.
func Tan(x float64) float64 {
	if !isOrdinary(x) {
		return math.Tan(x)
	}
	quarters, remainder := reduce(x)
	return sine(quarters, remainder).div(sine(quarters+1, remainder)).high
}

// angleOf returns the angle from 0 to π of the point (x, y), for a y that is not negative. The larger coordinate is
// near 1.
func angleOf(y, x wide) wide {
	switch {
	case x.high < 0:
		return halfPi.scale(1).sub(angleOf(y, x.neg()))
	case y.high > x.high:
		return halfPi.sub(angleOf(x, y))
	}
	// The tangent of half an angle is t / (1 + √(1 + t²)). Two halvings bring t below 0.2.
	tangent := y.div(x)
	for range 2 {
		secant := one.add(tangent.mul(tangent)).sqrt()
		tangent = tangent.div(one.add(secant))
	}
	return oddSeries(tangent, tangent.mul(tangent).neg()).scale(2)
}

// Atan2 returns the angle from -π to π of the point (x, y).
func Atan2(y, x float64) float64 {
	if !isOrdinary(x) || !isOrdinary(y) {
		return math.Atan2(y, x) // a multiple of π/4, or a NaN
	}
	if x > 0 && math.Abs(y/x) < 1/float64(huge) {
		return y / x
	}
	_, exponent := math.Frexp(max(math.Abs(x), math.Abs(y)))
	angle := angleOf(widen(math.Abs(y)).scale(-exponent), widen(x).scale(-exponent))
	return math.Copysign(angle.high, y)
}

// Atan returns the arctangent of x.
func Atan(x float64) float64 { return Atan2(x, 1) }

// otherLeg returns √(1 - x²).
func otherLeg(x float64) wide { return exactSum(1, x).mul(exactSum(1, -x)).sqrt() }

// Asin returns the arcsine of x.
func Asin(x float64) float64 {
	switch magnitude := math.Abs(x); {
	case magnitude < tiny:
		return x
	case magnitude <= 1:
		return math.Copysign(angleOf(widen(magnitude), otherLeg(x)).high, x)
	}
	return math.NaN()
}

// Acos returns the arccosine of x.
func Acos(x float64) float64 {
	if math.Abs(x) <= 1 {
		return angleOf(otherLeg(x), widen(x)).high
	}
	return math.NaN()
}
