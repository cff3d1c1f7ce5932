// Package elementary computes exponentials, logarithms and trigonometric functions with the same result on every
// processor, so that a folded constant has the same bits wherever a shader is compiled. Package math does not promise
// that: it uses assembly on some processors, and the compiler fuses its multiplications and additions on others.
//
// Each function reduces its argument to a small range by an identity, sums a power series there with about twice the
// precision of a float64, and rounds once. The result is the float64 nearest to the true value, unless that lies all
// but exactly between two of them or is subnormal. Zeros, infinities and NaNs give what they give in package math.
package elementary

import "math"

// Constants with their rounding errors. Go computes the differences exactly.
var (
	one    = wide{high: 1}
	ln2    = wide{high: 0x1.62e42fefa39efp-1, low: math.Ln2 - 0x1.62e42fefa39efp-1}
	halfPi = wide{high: 0x1.921fb54442d18p0, low: math.Pi/2 - 0x1.921fb54442d18p0}
)

const (
	// seriesTerms is enough for 90 bits in each series here, over the range that its argument is reduced to.
	seriesTerms = 20
	// Below tiny, x³ is lost when it is added to x, so a function such as sin or tanh gives x itself.
	tiny = 0x1p-28
	// Above huge, 1 is lost when it is added to x², even in a wide.
	huge = 0x1p60
	// Beyond ±expLimit, eˣ is far outside the range of a float64.
	expLimit = 800
)

// isOrdinary reports whether x is finite and not zero.
func isOrdinary(x float64) bool { return x != 0 && math.Abs(x) <= math.MaxFloat64 }

// exp returns eˣ as fraction * 2ⁿ. With x = n ln 2 + r, the fraction is the Taylor series of eʳ, and |r| < 0.35.
func exp(x wide) (fraction wide, n int) {
	if math.Abs(x.high) > expLimit {
		x = widen(math.Copysign(expLimit, x.high))
	}
	multiple := math.Round(x.high / math.Ln2)
	r := x.sub(ln2.mul(widen(multiple)))
	fraction = one
	for k := seriesTerms; k > 0; k-- {
		fraction = one.add(fraction.mul(r).div(widen(float64(k))))
	}
	return fraction, int(multiple)
}

// roundedExp returns eˣ as a float64.
func roundedExp(x wide) float64 {
	fraction, n := exp(x)
	return math.Ldexp(fraction.high, n)
}

// Exp returns eˣ.
func Exp(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	return roundedExp(widen(x))
}

// Exp2 returns 2ˣ.
func Exp2(x float64) float64 { return Pow(2, x) }

// Pow returns xʸ.
func Pow(x, y float64) float64 {
	if !isOrdinary(x) || !isOrdinary(y) || math.Abs(x) == 1 {
		return math.Pow(x, y) // These cases need no arithmetic.
	}
	if x < 0 && y != math.Trunc(y) {
		return math.NaN()
	}
	// No logarithm here is nearer to 0 than 2⁻⁵³, so the limit changes no result. It keeps the product finite.
	limited := min(max(y, -0x1p100), 0x1p100)
	magnitude := roundedExp(log(widen(math.Abs(x))).mul(widen(limited)))
	if x < 0 && math.Mod(y, 2) != 0 {
		return -magnitude
	}
	return magnitude
}

// oddSeries returns z + z s/3 + z s²/5 + ... That is atanh z if s is z², and atan z if s is -z².
func oddSeries(z, s wide) wide {
	var sum wide
	for k := seriesTerms; k >= 0; k-- {
		coefficient := one.div(widen(float64(2*k + 1)))
		sum = sum.mul(s).add(coefficient)
	}
	return sum.mul(z)
}

// log returns the logarithm of a positive x. With x = m 2ⁿ and m near 1, that is n ln 2 + 2 atanh((m-1) / (m+1)).
func log(x wide) wide {
	fraction, n := math.Frexp(x.high)
	if fraction < math.Sqrt2/2 {
		n--
	}
	m := x.scale(-n)
	z := m.sub(one).div(m.add(one))
	logM := oddSeries(z, z.mul(z)).scale(1)
	return ln2.mul(widen(float64(n))).add(logM)
}

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	if !isOrdinary(x) || x < 0 {
		return math.Log(x)
	}
	return log(widen(x)).high
}

// Log2 returns the binary logarithm of x.
func Log2(x float64) float64 {
	if !isOrdinary(x) || x < 0 {
		return math.Log(x)
	}
	return log(widen(x)).div(ln2).high
}

// hyperbolic returns sinh |x| and cosh x, both divided by 2ⁿ so that they do not overflow.
func hyperbolic(x float64) (sinh, cosh wide, n int) {
	growing, n := exp(widen(math.Abs(x)))
	shrinking := one.div(growing).scale(-2 * n)
	return growing.sub(shrinking), growing.add(shrinking), n - 1
}

// Sinh returns the hyperbolic sine of x.
func Sinh(x float64) float64 {
	if math.IsNaN(x) || math.Abs(x) < tiny {
		return x
	}
	sinh, _, n := hyperbolic(x)
	return math.Copysign(math.Ldexp(sinh.high, n), x)
}

// Cosh returns the hyperbolic cosine of x.
func Cosh(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	_, cosh, n := hyperbolic(x)
	return math.Ldexp(cosh.high, n)
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	if math.IsNaN(x) || math.Abs(x) < tiny {
		return x
	}
	sinh, cosh, _ := hyperbolic(x)
	return math.Copysign(sinh.div(cosh).high, x)
}

// logOfSumWithRoot returns ln(x + √(x² + offset)) for a positive x.
func logOfSumWithRoot(x, offset float64) float64 {
	if x > huge {
		return log(widen(x)).add(ln2).high
	}
	root := exactProduct(x, x).add(widen(offset)).sqrt()
	return log(root.add(widen(x))).high
}

// Asinh returns the inverse hyperbolic sine of x.
func Asinh(x float64) float64 {
	if !isOrdinary(x) || math.Abs(x) < tiny {
		return x
	}
	return math.Copysign(logOfSumWithRoot(math.Abs(x), 1), x)
}

// Acosh returns the inverse hyperbolic cosine of x.
func Acosh(x float64) float64 {
	switch {
	case x < 1:
		return math.NaN()
	case !isOrdinary(x):
		return x
	}
	return logOfSumWithRoot(x, -1)
}

// Atanh returns the inverse hyperbolic tangent of x, which is ln((1+x) / (1-x)) / 2.
func Atanh(x float64) float64 {
	switch magnitude := math.Abs(x); {
	case math.IsNaN(x) || magnitude < tiny:
		return x
	case magnitude >= 1:
		return math.Atanh(x) // an infinity or a NaN
	}
	return log(exactSum(1, x).div(exactSum(1, -x))).scale(-1).high
}
