package glsl_test

import (
	"testing"

	"github.com/spindle-gpu/spindle/internal/front/glsl"
	"github.com/spindle-gpu/spindle/internal/test/sametest"
)

func TestSameOutcomes(t *testing.T) {
	sametest.Check(t, sametest.Named("a.comp", glsl.AllShaders(t)...))
}
