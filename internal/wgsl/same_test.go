package wgsl_test

import (
	"testing"

	"github.com/spindle-gpu/spindle/internal/testenv/sametest"
	"github.com/spindle-gpu/spindle/internal/wgsl"
)

func TestSameOutcomes(t *testing.T) {
	sametest.Check(t, sametest.Named("a.wgsl", wgsl.AllShaders(t)...))
}
