package luv

import (
	"cmp"
	"math"
	"math/big"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/elementary"
)

// Numbers follow Common Lisp. Integers and ratios are exact, so (/ 1 3) is 1/3, and only a float makes a result
// inexact. An exact number of any size would be a big.Rat, but nearly all are small. So a small one is held in place,
// as a float64 numerator over an int32 denominator, and arithmetic on two of those needs no allocation.

// A precision is how a number is held. An operation has the greatest of its operands'.
type precision uint8

const (
	exact precision = iota
	single
	double
)

// bits returns the width of a floating-point precision.
func (p precision) bits() int {
	if p == double {
		return 64
	}
	return 32
}

// A number is one of Lisp's. It is f, or f over the denominator, unless it is exact and too large for those.
type number struct {
	precision   precision
	denominator int32 // of a ratio; 0 for any other number
	f           float64
	large       *big.Rat
}

const (
	integerBits = 53 // the size of the integers that a float64 holds
	smallBits   = 24 // likewise for a float32, so that a quotient of two rounds well to either
)

func (n number) String() string {
	switch n.precision {
	case single:
		return strconv.FormatFloat(n.f, 'g', -1, 32)
	case double:
		return strconv.FormatFloat(n.f, 'g', -1, 64)
	}
	return n.rat().RatString()
}

// rat returns a number's exact value, which must not be changed.
func (n number) rat() *big.Rat {
	if n.large != nil {
		return n.large
	}
	if n.precision == exact {
		return big.NewRat(int64(n.f), int64(max(n.denominator, 1)))
	}
	return new(big.Rat).SetFloat64(n.f)
}

// small returns the parts of an exact number, if their products cannot overflow.
func (n number) small() (numerator, denominator int64, ok bool) {
	ok = n.precision == exact && n.large == nil && math.Abs(n.f) < 1<<smallBits
	return int64(n.f), int64(max(n.denominator, 1)), ok
}

// lowestTerms reduces a fraction by Euclid's algorithm, and makes its denominator positive.
func lowestTerms(numerator, denominator int64) (int64, int64) {
	divisor := max(denominator, -denominator)
	rest := max(numerator, -numerator)
	for rest != 0 {
		remainder := divisor % rest
		divisor = rest
		rest = remainder
	}
	if denominator < 0 {
		divisor = -divisor
	}
	return numerator / divisor, denominator / divisor
}

// fraction returns the exact quotient of two integers of up to integerBits.
func fraction(numerator, denominator int64) number {
	numerator, denominator = lowestTerms(numerator, denominator)
	switch {
	case denominator == 1:
		return number{f: float64(numerator)}
	case max(numerator, -numerator, denominator) < 1<<smallBits:
		return number{f: float64(numerator), denominator: int32(denominator)}
	}
	return number{large: big.NewRat(numerator, denominator)}
}

// int returns a number if it is an integer of ordinary size.
func (n number) int() (int64, bool) { return int64(n.f), n.large == nil && n.isInteger() }

func (n number) isInteger() bool {
	return n.precision == exact && n.denominator == 0 && (n.large == nil || n.large.IsInt())
}

func (n number) sign() int {
	if n.large != nil {
		return n.large.Sign()
	}
	return cmp.Compare(n.f, 0)
}

// float returns the nearest number of a floating-point precision, which may be infinite.
func (n number) float(p precision) float64 {
	switch {
	case n.large != nil && p == single:
		f, _ := n.large.Float32()
		return float64(f)
	case n.large != nil:
		f, _ := n.large.Float64()
		return f
	case n.denominator != 0:
		n.f /= float64(n.denominator)
	}
	if p == single {
		return float64(float32(n.f))
	}
	return n.f
}

// ratBits returns the size of the larger of a ratio's two parts.
func ratBits(r *big.Rat) int { return max(r.Num().BitLen(), r.Denom().BitLen()) }

func (c *compiler) checkBits(bits int64, at form) {
	if bits > maxNumberBits {
		c.fail(at, "an exact number is larger than the limit of %d bits", maxNumberBits)
	}
}

// exactNumber returns the number for a ratio, in its small form if it has one.
func (c *compiler) exactNumber(r *big.Rat, at form) number {
	c.checkBits(int64(ratBits(r)), at)
	c.addSteps(at, 1+ratBits(r)/16)
	if ratBits(r) <= integerBits {
		return fraction(r.Num().Int64(), r.Denom().Int64())
	}
	return number{large: r}
}

// exactly returns the exact number that has n's value.
func (c *compiler) exactly(n number, at form) number {
	if n.precision == exact {
		return n
	}
	return c.exactNumber(n.rat(), at)
}

// floatNumber rounds f to a precision, and fails unless the result is finite.
func (c *compiler) floatNumber(f float64, p precision, at form) number {
	f = number{f: f}.float(p)
	switch {
	case math.IsNaN(f):
		c.fail(at, "this has no real value")
	case math.IsInf(f, 0):
		c.fail(at, "this is too large for a float of %d bits", p.bits())
	}
	return number{precision: p, f: f}
}

// combine adds, subtracts, multiplies or divides.
func (c *compiler) combine(operator byte, x, y number, at form) number {
	if operator == '/' && y.sign() == 0 {
		c.fail(at, "this divides by zero")
	}
	p := max(x.precision, y.precision)
	if p == exact {
		return c.combineExactly(operator, x, y, at)
	}
	a := x.float(p)
	b := y.float(p)
	switch operator {
	case '+':
		a += b
	case '-':
		a -= b
	case '*':
		a *= b
	default:
		a /= b
	}
	return c.floatNumber(a, p, at)
}

// combineExactly is combine for two exact numbers.
func (c *compiler) combineExactly(operator byte, x, y number, at form) number {
	a, b, smallX := x.small()
	p, q, smallY := y.small()
	if smallX && smallY { // They are a/b and p/q.
		switch operator {
		case '+':
			return fraction(a*q+p*b, b*q)
		case '-':
			return fraction(a*q-p*b, b*q)
		case '*':
			return fraction(a*p, b*q)
		}
		return fraction(a*q, b*p)
	}
	result := new(big.Rat)
	switch operator {
	case '+':
		result.Add(x.rat(), y.rat())
	case '-':
		result.Sub(x.rat(), y.rat())
	case '*':
		result.Mul(x.rat(), y.rat())
	default:
		result.Quo(x.rat(), y.rat())
	}
	return c.exactNumber(result, at)
}

// power is exact for an exact base and an integer exponent.
func (c *compiler) power(base, exponent number, at form) number {
	if base.sign() == 0 && exponent.sign() < 0 {
		c.fail(at, "this divides by zero")
	}
	if base.precision != exact || !exponent.isInteger() {
		p := max(base.precision, exponent.precision, single)
		return c.floatNumber(elementary.Pow(base.float(p), exponent.float(p)), p, at)
	}
	r := base.rat()
	times := new(big.Int).Abs(exponent.rat().Num())
	c.checkBits(int64(ratBits(r)-1)*int64(min(math.Abs(exponent.float(double)), maxNumberBits+1)), at)
	numerator := new(big.Int).Exp(r.Num(), times, nil)
	denominator := new(big.Int).Exp(r.Denom(), times, nil)
	if exponent.sign() < 0 {
		numerator, denominator = denominator, numerator
	}
	return c.exactNumber(new(big.Rat).SetFrac(numerator, denominator), at)
}

// shift is Lisp's ash.
func (c *compiler) shift(n, by number, at form) number {
	if !n.isInteger() || !by.isInteger() {
		c.fail(at, "'ash' takes integers")
	}
	shifted := new(big.Int)
	count := uint(min(math.Abs(by.float(double)), maxNumberBits+1))
	if by.sign() < 0 {
		shifted.Rsh(n.rat().Num(), count)
	} else {
		shifted.Lsh(n.rat().Num(), count)
	}
	return c.exactNumber(new(big.Rat).SetInt(shifted), at)
}
