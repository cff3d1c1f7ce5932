package constant

import (
	"fmt"
	"math"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/half"
)

// largest returns the greatest finite value of a floating-point type.
func largest(s types.Scalar) float64 {
	switch s {
	case types.F32:
		return math.MaxFloat32
	case types.F16:
		return half.Max
	}
	return math.MaxFloat64
}

// roundsIntoRange reports whether a float that is too large for a type is taken all the same.
func (p *Pool) roundsIntoRange(s types.Scalar, f float64) bool {
	return p.RoundsToLargest && s == types.F32 && isFinite(round(s, f))
}

// round returns the value of type s nearest to f, which may be an infinity.
func round(s types.Scalar, f float64) float64 {
	switch {
	case s == types.F16 && float32(math.Abs(f)) > half.Max:
		// The specification lets this round either way, and Chrome overflows, so a shader cannot count on less.
		return f * math.Inf(1)
	case s == types.F16:
		return half.Round(f)
	case s != types.F32:
		return f
	case math.Abs(f) >= 0x1p128-0x1p103: // Go leaves this conversion to the machine.
		return f * math.Inf(1)
	}
	return float64(float32(f))
}

// holds reports whether n is in the range of an integer type.
func holds(s types.Scalar, n int64) bool { return wrap(s, n) == n && (s != types.U64 || n >= 0) }

// wrap returns the value of an integer type that has the low bits of n.
func wrap(s types.Scalar, n int64) int64 {
	switch s {
	case types.I32:
		return int64(int32(n))
	case types.U32:
		return int64(uint32(n))
	}
	return n
}

// rangeOf names a type with the values that it holds.
func rangeOf(s types.Scalar) string {
	switch s {
	case types.I32:
		return "i32, which holds -2147483648 to 2147483647"
	case types.U32:
		return "u32, which holds 0 to 4294967295"
	case types.U64:
		return "u64, which holds 0 to 18446744073709551615"
	case types.F32:
		return "f32, whose largest value is 3.402823466e38"
	case types.F16:
		return "f16, whose largest value is 65504"
	case types.AbstractInt:
		return "the 64 bits of an abstract integer"
	}
	return "the 64 bits of an abstract float"
}

func doesNotFit(what string, s types.Scalar) error {
	return fmt.Errorf("%s does not fit in %s", what, rangeOf(s))
}

// IntegerRange returns the least and greatest integers of type to that the floating-point type from also has.
// A conversion saturates at these.
func IntegerRange(from, to types.Scalar) (least, greatest float64) {
	least = 0
	greatest = math.MaxUint32
	if to == types.I32 {
		least = math.MinInt32
		greatest = math.MaxInt32
	}
	switch from {
	case types.F32:
		greatest = float64(math.Nextafter32(float32(greatest+1), 0))
	case types.F16:
		least = max(least, -half.Max)
		greatest = half.Max
	}
	return least, greatest
}

// greatestU64 returns the greatest u64 that a floating-point type also has.
func greatestU64(from types.Scalar) float64 {
	if from == types.F32 {
		return float64(math.Nextafter32(0x1p64, 0))
	}
	return math.Nextafter(0x1p64, 0)
}

// Convert returns x as a value of another type, as a constructor or an automatic conversion makes it.
func (p *Pool) Convert(x Typed, to types.Type) (Value, error) {
	switch {
	case x.Type == to || x.Value == Zero:
		return x.Value, nil
	case to.Scalar() == types.NoScalar:
		return p.convertParts(x, to)
	}
	for _, w := range p.scalars(x) {
		converted, ok := convert(w, x.Type.Scalar(), to.Scalar())
		if !ok && !p.roundsIntoRange(to.Scalar(), float(converted)) {
			return 0, doesNotFit(format(x.Type.Scalar(), w), to.Scalar())
		}
		p.add(converted)
	}
	return Value(len(p.words) - to.Components()), nil
}

// convertParts converts an array or a structure. Its parts may be shared many times over, so each result is remembered,
// or the time could be exponential in the depth of the type.
func (p *Pool) convertParts(x Typed, to types.Type) (Value, error) {
	key := Typed{Type: to, Value: x.Value}
	if v, ok := p.converted[key]; ok {
		return v, nil
	}
	n := p.types.Parts(to)
	v := p.add(make([]uint64, n)...)
	for i := range n {
		part, err := p.Convert(Typed{Type: p.types.Part(x.Type, i), Value: p.Part(x, i)}, p.types.Part(to, i))
		if err != nil {
			return 0, err
		}
		p.words[int(v)+i] = uint64(part)
	}
	if p.converted == nil {
		p.converted = map[Typed]Value{}
	}
	p.converted[key] = v
	return v, nil
}

// convert converts one scalar, and reports whether it fits.
func convert(w uint64, from, to types.Scalar) (uint64, bool) {
	n := int64(w)
	f := float(w)
	switch {
	case to == types.Bool:
		if from.IsFloat() {
			return boolWord(f != 0), true
		}
		return boolWord(n != 0), true
	case from == types.U64 && to.IsFloat():
		return word(round(to, float64(float32(w)))), to == types.F32 || w <= half.Max
	case to == types.U64 && from.IsFloat():
		return uint64(min(max(f, 0), greatestU64(from))), true
	case to == types.F32 && !from.IsFloat():
		return word(float64(float32(n))), true
	case to.IsFloat():
		if !from.IsFloat() {
			f = float64(n)
		}
		return word(round(to, f)), math.Abs(f) <= largest(to)
	case from.IsFloat():
		least, greatest := IntegerRange(from, to)
		return uint64(int64(min(max(f, least), greatest))), true
	}
	return uint64(wrap(to, n)), from != types.AbstractInt || holds(to, n)
}

// Bitcast returns the value of another type that has x's bits. It cuts x into 16-bit halves, the lowest first, and then
// puts one or two of them together for each component of the result.
func (p *Pool) Bitcast(x Typed, to types.Type) (Value, error) {
	var halves []uint16
	for _, w := range p.scalars(x) {
		switch x.Type.Scalar() {
		case types.F16:
			halves = append(halves, half.Bits(float(w)))
			continue
		case types.F32:
			w = uint64(math.Float32bits(float32(float(w))))
		}
		halves = append(halves, uint16(w), uint16(w>>16))
	}
	for s := to.Scalar(); len(halves) > 0; halves = halves[s.Size()/2:] {
		w := word(half.Value(halves[0]))
		if s != types.F16 {
			bits := uint32(halves[0]) | uint32(halves[1])<<16
			w = uint64(wrap(s, int64(bits)))
			if s == types.F32 {
				w = word(float64(math.Float32frombits(bits)))
			}
		}
		if s.IsFloat() && !isFinite(float(w)) {
			return 0, fmt.Errorf("these bits are an infinity or a NaN in %v, which a constant cannot be", s)
		}
		p.add(w)
	}
	return Value(len(p.words) - to.Components()), nil
}

func isFinite(f float64) bool { return math.Abs(f) <= math.MaxFloat64 }
