package glsl_test

import (
	"testing"

	"github.com/spindle-gpu/spindle/internal/glsl"
	"github.com/spindle-gpu/spindle/internal/testenv/sametest"
)

func TestSameOutcomes(t *testing.T) {
	sametest.Check(t, sametest.Named("a.comp", glsl.AllShaders(t)...))
}
