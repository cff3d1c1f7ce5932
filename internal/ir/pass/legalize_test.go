package pass

import (
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// Each case's name starts with its target.
func TestLegalize(t *testing.T) {
	var text strings.Builder
	for _, c := range testenv.Cases(t, "testdata/legalize.ir") {
		heading := strings.TrimPrefix(c.Name, "legalize/")
		name, _, _ := strings.Cut(heading, ":")
		target, _ := spirv.TargetNamed(name)
		m, err := ir.Parse(c.Text)
		if err == nil {
			Legalize(m, target, nil)
			err = m.Verify()
		}
		if err != nil {
			t.Fatalf("%s: %v", c.Name, err)
		}
		text.WriteString("//// " + heading + "\n" + m.String())
	}
	testenv.Golden(t, "testdata/legalize.golden", text.String())
}
