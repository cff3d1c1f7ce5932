package compiles

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"

	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// TestMistakes holds the whole text of what a newcomer sees after common mistakes.
func TestMistakes(t *testing.T) {
	t.Run("wgsl", func(t *testing.T) {
		checkMistakes(t, "testdata/mistakes.wgsl", "testdata/mistakes.golden", func(text string) error {
			_, err := spindle.Check("shader.wgsl", []byte(text), spindle.Options{})
			return err
		})
	})
	t.Run("glsl", func(t *testing.T) {
		checkMistakes(t, "testdata/mistakes.glsl", "testdata/mistakes.glsl.golden", func(text string) error {
			options := spindle.Options{Stage: spindle.Fragment, GLSLVersion: "450"}
			if strings.Contains(text, "#version") {
				options.GLSLVersion = ""
			}
			if stage := regexp.MustCompile(`// stage (.*)`).FindStringSubmatch(text); stage != nil {
				options.Stage = spindle.Stage(stage[1])
			}
			_, err := spindle.Check("shader.glsl", []byte(text), options)
			return err
		})
	})
}

func checkMistakes(t *testing.T, cases, golden string, check func(text string) error) {
	t.Helper()
	var text strings.Builder
	for _, c := range testenv.Cases(t, cases) {
		err := check(c.Text)
		failure, ok := errors.AsType[*spindle.Error](err)
		if !ok || failure.Kind != spindle.InvalidShader {
			t.Fatalf("%s: got %v, want an invalid shader", c.Name, err)
		}
		text.WriteString("//// " + strings.TrimPrefix(c.Name, "mistakes/") + "\n")
		for _, d := range failure.Diagnostics {
			text.WriteString(d.Render(false))
		}
		text.WriteString("\n")
	}
	testenv.Golden(t, golden, text.String())
}
