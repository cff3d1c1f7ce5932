package constant

import (
	"errors"
	"fmt"
	"math"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
)

// Every type is computed in 64 bits and then brought back to its own range. A float is rounded, which gives the same
// result as arithmetic in f32 or f16 would, since 53 bits are more than twice theirs. A concrete integer wraps round,
// so 0xffffffffu + 1 is 0. An abstract integer already has 64 bits, so its overflow is detected from the signs.

// An arithmetic works on the words of one scalar type, and keeps its first error. A step that fails gives zero.
type arithmetic struct {
	s   types.Scalar
	err error
}

// fail keeps the first error, and returns the zero that stands for the result.
func (a *arithmetic) fail(err error) uint64 {
	if a.err == nil {
		a.err = err
	}
	return 0
}

// overflow fails because x op y does not fit in the type at hand.
func (a *arithmetic) overflow(x uint64, op string, y uint64) uint64 {
	return a.fail(doesNotFit(fmt.Sprintf("%s %s %s", format(a.s, x), op, format(a.s, y)), a.s))
}

// floatResult rounds f, which is x op y.
func (a *arithmetic) floatResult(f float64, x uint64, op string, y uint64) uint64 {
	f = round(a.s, f)
	if !isFinite(f) {
		return a.overflow(x, op, y)
	}
	return word(f)
}

// intResult wraps n, which is x op y. Only an abstract integer may not overflow.
func (a *arithmetic) intResult(n int64, overflowed bool, x uint64, op string, y uint64) uint64 {
	if overflowed && a.s == types.AbstractInt {
		return a.overflow(x, op, y)
	}
	return uint64(wrap(a.s, n))
}

// number returns a small number in the type at hand.
func (a *arithmetic) number(f float64) uint64 {
	if a.s.IsFloat() {
		return word(round(a.s, f))
	}
	return uint64(int64(f))
}

func (a *arithmetic) add(x, y uint64) uint64 {
	if a.s.IsFloat() {
		return a.floatResult(float(x)+float(y), x, "+", y)
	}
	sum := int64(x + y)
	overflowed := (sum < int64(x)) != (int64(y) < 0) // Adding makes x smaller only if y is negative.
	return a.intResult(sum, overflowed, x, "+", y)
}

func (a *arithmetic) sub(x, y uint64) uint64 {
	if a.s.IsFloat() {
		return a.floatResult(float(x)-float(y), x, "-", y)
	}
	difference := int64(x - y)
	overflowed := (difference > int64(x)) != (int64(y) < 0)
	return a.intResult(difference, overflowed, x, "-", y)
}

func (a *arithmetic) mul(x, y uint64) uint64 {
	if a.s.IsFloat() {
		return a.floatResult(float(x)*float(y), x, "*", y)
	}
	m := int64(x)
	n := int64(y)
	negatesLeast := m == -1 && n == math.MinInt64 // Dividing again would overflow too, and hide this one.
	overflowed := negatesLeast || m != 0 && m*n/m != n
	return a.intResult(m*n, overflowed, x, "*", y)
}

var errDivisionByZero = errors.New("the divisor is zero")

// div fails for a divisor of zero, and for the least integer divided by -1, whose quotient is too large.
func (a *arithmetic) div(x, y uint64) uint64 {
	m := int64(x)
	n := int64(y)
	switch {
	case a.equal(y, 0):
		return a.fail(errDivisionByZero)
	case a.s.IsFloat():
		return a.floatResult(float(x)/float(y), x, "/", y)
	case n == -1 && (m == math.MinInt64 || !holds(a.s, -m)):
		return a.overflow(x, "/", y)
	default:
		return uint64(m / n)
	}
}

// rem returns the remainder of a division that rounds towards zero, so it has the sign of x.
func (a *arithmetic) rem(x, y uint64) uint64 {
	quotient := a.div(x, y)
	if a.s.IsFloat() {
		quotient = word(math.Trunc(float(quotient)))
	}
	return a.sub(x, a.mul(y, quotient))
}

func (a *arithmetic) negate(x uint64) uint64 {
	if a.s.IsFloat() {
		return word(-float(x))
	}
	return uint64(wrap(a.s, -int64(x)))
}

func (a *arithmetic) abs(x uint64) uint64 {
	if a.s.IsFloat() {
		return word(math.Abs(float(x)))
	}
	if a.less(x, 0) {
		return a.negate(x)
	}
	return x
}

func (a *arithmetic) equal(x, y uint64) bool {
	if a.s.IsFloat() {
		return float(x) == float(y)
	}
	return x == y
}

func (a *arithmetic) less(x, y uint64) bool {
	if a.s.IsFloat() {
		return float(x) < float(y)
	}
	return int64(x) < int64(y)
}

func (a *arithmetic) min(x, y uint64) uint64 {
	if a.less(y, x) {
		return y
	}
	return x
}

func (a *arithmetic) max(x, y uint64) uint64 {
	if a.less(x, y) {
		return y
	}
	return x
}

// shiftLeft fails if a bit is lost or the sign changes.
func (a *arithmetic) shiftLeft(x, count uint64) uint64 {
	n := int64(x) << count
	if n>>count != int64(x) || !holds(a.s, n) {
		return a.overflow(x, "<<", count)
	}
	return uint64(n)
}

func (a *arithmetic) dot(x, y []uint64) uint64 {
	sum := a.mul(x[0], y[0])
	for i := 1; i < len(x); i++ {
		sum = a.add(sum, a.mul(x[i], y[i]))
	}
	return sum
}
