package wgsl_test

import (
	"testing"

	"github.com/spindle-gpu/spindle/internal/front/wgsl"
	"github.com/spindle-gpu/spindle/internal/test/sametest"
)

func TestSameOutcomes(t *testing.T) {
	sametest.Check(t, sametest.Named("a.wgsl", wgsl.AllShaders(t)...))
}
