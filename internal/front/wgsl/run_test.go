package wgsl

import (
	"testing"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
)

func optionsOf(s shadertest.Script) front.Job {
	return front.Job{Target: s.Target, Overrides: s.Overrides}
}

func buildCase(t testing.TB, text string, s shadertest.Script) []uint32 {
	t.Helper()
	return build(t, s.CompleteWGSL(text), optionsOf(s))
}

func TestExecution(t *testing.T) { shadertest.Execute(t, "testdata/run/*.wgsl", buildCase) }

func run(t testing.TB, text, target string) {
	t.Helper()
	s := shadertest.ParseScript(t, text)
	s.Target = shadertest.Target(target)
	s.Run(t, buildCase(t, text, s))
}
