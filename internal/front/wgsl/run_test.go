package wgsl

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
)

var hasEntry = regexp.MustCompile(`@(compute|vertex|fragment)\b`)

// runnable completes a case. One with no binding 0 gets `put`, which appends a value there; one with no entry
// point gets one that calls `test`.
func runnable(text string, s shadertest.Script) string {
	if s.Result != "" && !strings.Contains(text, "@binding(0)") {
		text += fmt.Sprintf(`
@group(0) @binding(0) var<storage, read_write> results: array<%s>;
var<private> count: u32;
fn put(v: %[1]s) { results[count] = v; count++; }`, s.Result)
	}
	if !hasEntry.MatchString(text) {
		text += "\n@compute @workgroup_size(1) fn main() { test(); }"
	}
	return text
}

func optionsOf(s shadertest.Script) front.Job {
	return front.Job{Target: s.Target, Overrides: s.Overrides}
}

func buildCase(t testing.TB, text string, s shadertest.Script) []uint32 {
	t.Helper()
	return build(t, runnable(text, s), optionsOf(s))
}

func TestExecution(t *testing.T) { shadertest.Execute(t, "testdata/run/*.wgsl", buildCase) }

func run(t testing.TB, text, target string) {
	t.Helper()
	s := shadertest.ParseScript(t, text)
	s.Target = shadertest.Target(target)
	s.Run(t, buildCase(t, text, s))
}
