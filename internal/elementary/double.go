package elementary

import "math"

// A wide is a double-double number: the unevaluated sum of two floats, of which low is at most half a unit in the last
// place of high. It carries about 106 bits, and high is its value rounded to 53. For example, 1 + 2⁻⁶⁰ is no float64,
// but it is wide{high: 1, low: 0x1p-60}.
//
// The rounding error of a sum or a product is itself a float, and can be computed exactly. The operations here keep
// that error in low. Every product stands in a conversion, which forbids Go to fuse it with an addition.
type wide struct{ high, low float64 }

// widen returns x as a wide.
func widen(x float64) wide { return wide{high: x} }

// exactSum returns x + y with its rounding error.
func exactSum(x, y float64) wide {
	sum := x + y
	fromY := sum - x
	fromX := sum - fromY
	return wide{high: sum, low: (x - fromX) + (y - fromY)}
}

// exactProduct returns x * y with its rounding error. math.FMA rounds once on every processor, in software if need be.
func exactProduct(x, y float64) wide {
	product := float64(x * y)
	return wide{high: product, low: math.FMA(x, y, -product)}
}

func (x wide) neg() wide { return wide{high: -x.high, low: -x.low} }

// scale returns x * 2ⁿ.
func (x wide) scale(n int) wide { return wide{high: math.Ldexp(x.high, n), low: math.Ldexp(x.low, n)} }

func (x wide) add(y wide) wide {
	highs := exactSum(x.high, y.high)
	lows := exactSum(x.low, y.low)
	sum := exactSum(highs.high, highs.low+lows.high)
	return exactSum(sum.high, sum.low+lows.low)
}

func (x wide) sub(y wide) wide { return x.add(y.neg()) }

func (x wide) mul(y wide) wide {
	product := exactProduct(x.high, y.high)
	cross := float64(x.high*y.low) + float64(x.low*y.high)
	return exactSum(product.high, product.low+cross)
}

// div is long division with two digits, each of them a float.
func (x wide) div(y wide) wide {
	first := x.high / y.high
	remainder := x.sub(y.mul(widen(first)))
	return exactSum(first, remainder.high/y.high)
}

// sqrt improves the root of the high part by one step of Newton's method.
func (x wide) sqrt() wide {
	if x.high == 0 {
		return x
	}
	root := math.Sqrt(x.high)
	remainder := x.sub(exactProduct(root, root))
	return exactSum(root, remainder.high/(root+root))
}
