package spindle

import (
	"errors"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// TestMistakes holds the whole text of what a newcomer sees after common mistakes.
func TestMistakes(t *testing.T) {
	var text strings.Builder
	for _, c := range testenv.Cases(t, "testdata/mistakes.wgsl") {
		_, err := Check("shader.wgsl", []byte(c.Text), Options{})
		failure, ok := errors.AsType[*Error](err)
		if !ok || failure.Kind != InvalidShader {
			t.Fatalf("%s: got %v, want an invalid shader", c.Name, err)
		}
		text.WriteString("//// " + strings.TrimPrefix(c.Name, "mistakes/") + "\n")
		for _, d := range failure.Diagnostics {
			text.WriteString(d.Render(false))
		}
		text.WriteString("\n")
	}
	testenv.Golden(t, "testdata/mistakes.golden", text.String())
}
