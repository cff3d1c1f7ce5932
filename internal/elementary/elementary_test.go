package elementary

import (
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
)

// unary pairs each function of one argument with its namesake in package math.
var unary = map[string][2]func(float64) float64{
	"exp": {Exp, math.Exp}, "exp2": {Exp2, math.Exp2}, "log": {Log, math.Log}, "log2": {Log2, math.Log2},
	"sin": {Sin, math.Sin}, "cos": {Cos, math.Cos}, "tan": {Tan, math.Tan},
	"asin": {Asin, math.Asin}, "acos": {Acos, math.Acos}, "atan": {Atan, math.Atan},
	"sinh": {Sinh, math.Sinh}, "cosh": {Cosh, math.Cosh}, "tanh": {Tanh, math.Tanh},
	"asinh": {Asinh, math.Asinh}, "acosh": {Acosh, math.Acosh}, "atanh": {Atanh, math.Atanh},
}

var binary = map[string]func(float64, float64) float64{"pow": Pow, "atan2": Atan2}

func TestResultsAreTheNearestFloats(t *testing.T) {
	text, err := os.ReadFile("testdata/values.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		name := fields[0]
		if name == "#" {
			continue
		}
		var numbers []float64
		for _, field := range fields[1:] {
			number, err := strconv.ParseFloat(field, 64)
			if err != nil {
				t.Fatal(err)
			}
			numbers = append(numbers, number)
		}
		var got float64
		if f := binary[name]; f != nil {
			got = f(numbers[0], numbers[1])
		} else {
			got = unary[name][0](numbers[0])
		}
		if got != numbers[len(numbers)-1] {
			t.Errorf("got %v for %s", got, line)
		}
	}
}

// Where package math gives a zero, an infinity or a NaN, this package gives the same.
func TestSpecialValues(t *testing.T) {
	arguments := []float64{0, math.Copysign(0, -1), 1, -1, 2, -2, 1e300, -1e300, math.Inf(1), math.Inf(-1), math.NaN()}
	agree := func(got, want float64) bool {
		if isOrdinary(want) {
			return isOrdinary(got)
		}
		return math.Float64bits(got) == math.Float64bits(want) || math.IsNaN(got) && math.IsNaN(want)
	}
	for _, x := range arguments {
		for name, pair := range unary {
			if !agree(pair[0](x), pair[1](x)) {
				t.Errorf("%s(%v) = %v, want %v", name, x, pair[0](x), pair[1](x))
			}
		}
		for _, y := range arguments {
			if !agree(Pow(x, y), math.Pow(x, y)) {
				t.Errorf("pow(%v, %v) = %v, want %v", x, y, Pow(x, y), math.Pow(x, y))
			}
		}
	}
}
