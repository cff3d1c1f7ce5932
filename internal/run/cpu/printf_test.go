package cpu

import (
	"bytes"
	"math"
	"testing"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/eval"
)

func floats(values ...float64) argument {
	a := argument{kind: ir.Float}
	for _, f := range values {
		a.lanes = append(a.lanes, eval.Lane{Bits: eval.FloatBits(f, 32), Width: 32})
	}
	return a
}

var minusTwo = argument{kind: ir.Int, lanes: []eval.Lane{{Bits: 0xfffe, Width: 16}}}

func TestFormats(t *testing.T) {
	for _, test := range []struct {
		format, want string
		list         arguments
	}{
		{"%d %i %u %#x", "-2 -2 65534 0xfffe\n", arguments{minusTwo, minusTwo, minusTwo, minusTwo}},
		{"%f %e %g\n", "0.100000 1.000000e-01 0.1\n", arguments{floats(0.1), floats(0.1), floats(0.1)}},
		{"[%-6.1f] [%+3d]", "[2.5   ] [ -2]\n", arguments{floats(2.5), minusTwo}},
		{"(%1.2v3f)", "(1.00, nan, -inf)\n", arguments{floats(1, math.NaN(), math.Inf(-1))}},
		{"%s %9999d %d %d 5%", "%s %9999d -2 %d 5%\n", arguments{minusTwo}},
	} {
		if got := string(appendLine(nil, test.format, test.list)); got != test.want {
			t.Errorf("%q gives %q, want %q", test.format, got, test.want)
		}
	}
}

func FuzzFormat(f *testing.F) {
	f.Add("%% %-08.3v2lf %#x %a")
	f.Fuzz(func(t *testing.T, format string) {
		text := appendLine(nil, format, arguments{floats(1.5, 1e30), minusTwo, floats(-0.25)})
		if len(text) > len(format)+5000 || !bytes.HasSuffix(text, []byte("\n")) {
			t.Errorf("%q gives %q", format, text)
		}
	})
}
