package constant

import (
	"errors"
	"fmt"
	"math"
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/elementary"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
)

// A built-in function is evaluated in one of three ways. Some take vectors as a whole, as dot does (geometry.go). Some
// pack or unpack a word (packing.go). The rest apply to each component, with a scalar argument repeated: mix(vec2(a,
// b), vec2(c, d), t) is vec2(mix(a, c, t), mix(b, d, t)).

// Constrained returns which of a function's arguments have a rule to obey whenever they are known, even if
// the others are not. The range is empty for most functions.
func Constrained(id builtin.ID) (from, to int) {
	switch id {
	case builtin.Smoothstep:
		return 0, 2
	case builtin.Clamp, builtin.ExtractBits:
		return 1, 3
	case builtin.InsertBits:
		return 2, 4
	case builtin.Ldexp, builtin.SubgroupBroadcast, builtin.QuadBroadcast,
		builtin.SubgroupShuffle, builtin.SubgroupShuffleDown, builtin.SubgroupShuffleUp, builtin.SubgroupShuffleXor:
		return 1, 2
	}
	return 0, 0
}

// CheckConstrained applies that rule to those arguments. The function's first argument holds s.
func (p *Pool) CheckConstrained(id builtin.ID, s types.Scalar, args []Typed) error {
	a := arithmetic{s: s}
	for i, x := range p.scalars(args[0]) {
		y := p.lane(args[len(args)-1], i)
		n := int64(x)
		switch id {
		case builtin.Smoothstep:
			if a.equal(x, y) {
				return fmt.Errorf("the two edges of 'smoothstep' must differ, and both are %s", format(s, x))
			}
		case builtin.Clamp:
			if a.less(y, x) {
				return fmt.Errorf("the low bound of 'clamp', %s, is above the high bound, %s",
					format(s, x), format(s, y))
			}
		case builtin.ExtractBits, builtin.InsertBits:
			if x+y > 32 {
				return fmt.Errorf("an offset of %d and a count of %d run past the 32 bits of %v", x, y, s)
			}
		case builtin.Ldexp:
			if _, most := math.Frexp(largest(s)); n > int64(most) {
				return fmt.Errorf("the exponent for %v can be at most %d, and this is %d", s, most, n)
			}
		case builtin.QuadBroadcast:
			if x >= 4 {
				return fmt.Errorf("a quad's invocations are 0 to 3, and this is %d", n)
			}
		default:
			if x >= 128 {
				return fmt.Errorf("this argument of '%v' must be from 0 to 127, and it is %d", id, n)
			}
		}
	}
	return nil
}

// Call applies a built-in function to arguments that have passed CheckConstrained.
func (p *Pool) Call(id builtin.ID, result types.Type, args []Typed) (Value, error) {
	a := arithmetic{s: args[0].Type.Scalar()}
	if id == builtin.Frexp || id == builtin.Modf {
		return p.splitFloats(id, args[0]), nil
	}
	var lists [4][]uint64
	for i, arg := range args {
		lists[i] = p.scalars(arg)
	}
	words := a.vectorFunction(id, args[0].Type, lists[0], lists[1], lists[2])
	if words == nil {
		words = a.packingFunction(id, lists[0], lists[1])
	}
	if words == nil {
		for i := range result.Components() {
			var x [4]uint64
			for k, arg := range args {
				x[k] = p.lane(arg, i)
			}
			words = append(words, a.componentWise(id, x[0], x[1], x[2], x[3]))
		}
	}
	if a.err != nil {
		return 0, fmt.Errorf("in '%v', %w", id, a.err)
	}
	return p.add(words...), nil
}

// splitFloats returns the structure of frexp or modf.
func (p *Pool) splitFloats(id builtin.ID, x Typed) Value {
	var fractions, others []uint64
	for _, w := range p.scalars(x) {
		if id == builtin.Frexp {
			fraction, exponent := math.Frexp(float(w))
			fractions = append(fractions, word(fraction))
			others = append(others, uint64(exponent))
		} else {
			whole, fraction := math.Modf(float(w))
			fractions = append(fractions, word(fraction))
			others = append(others, word(whole))
		}
	}
	return p.add(uint64(p.add(fractions...)), uint64(p.add(others...)))
}

// A realFunction is a function of one float.
type realFunction struct {
	apply  func(float64) float64
	domain string // in words, unless it is every number
}

var realFunctions = [...]realFunction{
	builtin.Acos:        {elementary.Acos, "from -1 to 1"},
	builtin.Acosh:       {elementary.Acosh, "at least 1"},
	builtin.Asin:        {elementary.Asin, "from -1 to 1"},
	builtin.Asinh:       {apply: elementary.Asinh},
	builtin.Atan:        {apply: elementary.Atan},
	builtin.Atanh:       {elementary.Atanh, "strictly between -1 and 1"},
	builtin.Ceil:        {apply: math.Ceil},
	builtin.Cos:         {apply: elementary.Cos},
	builtin.Cosh:        {apply: elementary.Cosh},
	builtin.Degrees:     {apply: func(x float64) float64 { return x * (180 / math.Pi) }},
	builtin.Exp:         {apply: elementary.Exp},
	builtin.Exp2:        {apply: elementary.Exp2},
	builtin.Floor:       {apply: math.Floor},
	builtin.Fract:       {apply: func(x float64) float64 { return x - math.Floor(x) }},
	builtin.InverseSqrt: {func(x float64) float64 { return 1 / math.Sqrt(x) }, "greater than 0"},
	builtin.Log:         {elementary.Log, "greater than 0"},
	builtin.Log2:        {elementary.Log2, "greater than 0"},
	builtin.Radians:     {apply: func(x float64) float64 { return x * (math.Pi / 180) }},
	builtin.Round:       {apply: math.RoundToEven},
	builtin.Saturate:    {apply: func(x float64) float64 { return min(max(x, 0), 1) }},
	builtin.Sin:         {apply: elementary.Sin},
	builtin.Sinh:        {apply: elementary.Sinh},
	builtin.Sqrt:        {math.Sqrt, "at least 0"},
	builtin.Tan:         {apply: elementary.Tan},
	builtin.Tanh:        {apply: elementary.Tanh},
	builtin.Trunc:       {apply: math.Trunc},
}

// rounded returns a function's exact result in the type at hand.
func (a *arithmetic) rounded(f float64) uint64 {
	f = round(a.s, f)
	if !isFinite(f) {
		return a.fail(doesNotFit("the result", a.s))
	}
	return word(f)
}

// componentWise applies a function to one component of each of its arguments, of which it has at most four.
func (a *arithmetic) componentWise(id builtin.ID, x, y, z, w uint64) uint64 {
	if int(id) < len(realFunctions) && realFunctions[id].apply != nil {
		f := realFunctions[id]
		result := f.apply(float(x))
		if f.domain != "" && !isFinite(result) {
			return a.fail(fmt.Errorf("the argument must be %s, and it is %s", f.domain, format(a.s, x)))
		}
		return a.rounded(result)
	}
	one := a.number(1)
	switch id {
	case builtin.Abs:
		return a.abs(x)
	case builtin.Atan2:
		return a.rounded(elementary.Atan2(float(x), float(y)))
	case builtin.Clamp:
		return a.min(a.max(x, y), z)
	case builtin.Fma:
		return a.add(a.mul(x, y), z)
	case builtin.Ldexp:
		return a.rounded(math.Ldexp(float(x), int(max(int64(y), math.MinInt16))))
	case builtin.Max:
		return a.max(x, y)
	case builtin.Min:
		return a.min(x, y)
	case builtin.Mix:
		return a.add(a.mul(x, a.sub(one, z)), a.mul(y, z))
	case builtin.Pow:
		if float(x) < 0 || float(x) == 0 && float(y) <= 0 {
			return a.fail(errors.New("the base must be positive, or zero with a positive exponent"))
		}
		return a.rounded(elementary.Pow(float(x), float(y)))
	case builtin.QuantizeToF16:
		return a.toF16(x)
	case builtin.Select:
		if z != 0 {
			return y
		}
		return x
	case builtin.Sign:
		return a.sub(one*boolWord(a.less(0, x)), one*boolWord(a.less(x, 0)))
	case builtin.Smoothstep:
		t := a.min(a.max(a.div(a.sub(z, x), a.sub(y, x)), 0), one)
		return a.mul(a.mul(t, t), a.sub(a.number(3), a.add(t, t)))
	case builtin.Step:
		return one * boolWord(!a.less(y, x))
	}
	return uint64(wrap(a.s, a.bitFunction(id, x, y, z, w)))
}

// toF16 rounds a float to the precision of f16, and fails if it is out of that range.
func (a *arithmetic) toF16(x uint64) uint64 {
	w, ok := convert(x, a.s, types.F16)
	if !ok {
		return a.fail(doesNotFit(format(a.s, x), types.F16))
	}
	return w
}

// bitFunction applies a function on the bits of a 32-bit integer.
func (a *arithmetic) bitFunction(id builtin.ID, x, y, z, w uint64) int64 {
	u := uint32(x)
	switch id {
	case builtin.CountLeadingZeros:
		return int64(bits.LeadingZeros32(u))
	case builtin.CountOneBits:
		return int64(bits.OnesCount32(u))
	case builtin.CountTrailingZeros:
		return int64(bits.TrailingZeros32(u))
	case builtin.FirstLeadingBit:
		sign := uint32(int64(x) >> 63) // In a negative number it is the first 0 that counts.
		return int64(bits.Len32(u^sign)) - 1
	case builtin.FirstTrailingBit:
		lowest := u & -u
		return int64(bits.Len32(lowest)) - 1
	case builtin.ReverseBits:
		return int64(bits.Reverse32(u))
	case builtin.ExtractBits:
		offset := y
		unused := 64 - z
		top := x >> offset << unused // The field, at the top of the word, from where a shift extends its sign.
		if a.s == types.I32 {
			return int64(top) >> unused
		}
		return int64(top >> unused)
	}
	// insertBits takes the w bits at offset z from y.
	mask := (uint64(1)<<w - 1) << z
	return int64(x&^mask | y<<z&mask)
}
