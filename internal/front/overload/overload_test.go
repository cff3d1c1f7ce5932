package overload

import "testing"

// A language with two scalars, of which the small converts to the large.
const small, large = 1, 2

var (
	widening = Conversions{
		To:   [MaxValues]Set{small: 1<<small | 1<<large, large: 1 << large},
		Rank: [MaxValues][MaxValues]uint8{small: {large: 1}},
	}
	anyT    = Range{"T", "small or large", 1<<small | 1<<large}
	scalarT = Pattern{Scalar, Variable, Any, Any}
	vectorT = Pattern{Vector, Variable, Variable + 1, Any}
	scale   = Function{Name: "scale", Overloads: []Overload{
		{
			Text: "first", Params: []Param{{"a", "large", Pattern{Scalar, large, Any, Any}}, {"b", "T", scalarT}},
			Variables: []Range{anyT}, Result: scalarT,
		},
		{
			Text: "second", Params: []Param{{"a", "T", scalarT}, {"b", "T", scalarT}}, Variables: []Range{anyT},
			Result: scalarT,
		},
		{
			Text: "third", Params: []Param{{"a", "vecN<T>", vectorT}, {"b", "vecN<T>", vectorT}},
			Variables: []Range{anyT, {"N", "2 or 3", 1<<2 | 1<<3}}, Result: vectorT,
		},
	}}
)

func TestResolve(t *testing.T) {
	for _, c := range []struct {
		a, b    Type
		allowed Set
		index   int // -1 for none
		scalar  uint8
	}{
		{Type{Scalar, small, 1, 1}, Type{Scalar, small, 1, 1}, ^Set(0), 1, small},
		{Type{Scalar, large, 1, 1}, Type{Scalar, small, 1, 1}, ^Set(0), 0, small},
		{Type{Vector, small, 3, 1}, Type{Vector, large, 3, 1}, ^Set(0), 2, large},
		{Type{Vector, small, 2, 1}, Type{Vector, small, 2, 1}, 1 << large, 2, large},
		{Type{Vector, small, 2, 1}, Type{Vector, small, 3, 1}, ^Set(0), -1, 0},
		{Type{Vector, small, 4, 1}, Type{Vector, small, 4, 1}, ^Set(0), -1, 0},
	} {
		m, ok := scale.Resolve([]Type{c.a, c.b}, &widening, c.allowed)
		isAnother := ok && (m.Index != c.index || m.Type(scale.Overloads[m.Index].Result).Scalar != c.scalar)
		if ok != (c.index >= 0) || isAnother {
			t.Errorf("%+v: got %+v, %v", c, m, ok)
		}
	}
}

func TestExplain(t *testing.T) {
	args := []Type{{Vector, large, 3, 1}, {Scalar, large, 1, 1}}
	misses := scale.Explain(args, []string{"vec3", "scalar"}, func(Type) string { return "vec3" }, &widening)
	if len(misses) != 1 || misses[0].Signature != "third" || misses[0].Argument != 1 ||
		misses[0].Reason != "'b' must be vec3 like 'a', not scalar" {
		t.Errorf("got %+v", misses)
	}
}
