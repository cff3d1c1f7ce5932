package hlsl

import (
	"slices"
	"testing"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
)

func TestWhatABatchLeavesOut(t *testing.T) {
	const header = `
		static int total;
		int leaf() { return 1; }
		int branch() { return leaf(); }
		int idle() { return branch(); }
		void writes() { total = 1; }
		void writesAgain() { total = 2; }
		struct S { int method() { return 2; } };`
	options := Options{Memo: new(Memo)}
	var f Frontend
	for _, step := range []struct {
		before, body string
		omitted      []string
	}{
		{"", "leaf();", nil},
		{"", "branch();", []string{"idle", "writesAgain", "method"}},
		{"", "S s; s.method();", []string{"leaf", "branch", "idle", "writesAgain"}},
		{"typedef int other;", "leaf();", nil},
	} {
		text := step.before + header + "[numthreads(1, 1, 1)] void main() {" + step.body + "}"
		job := front.Job{
			Module: new(ir.Module), Log: new(source.Log), File: source.NewFile("a.hlsl", []byte(text)),
			Target: shadertest.Target("vulkan1.1"), Stage: spirv.Compute,
		}
		job.Module.Reset()
		tokens := f.Preprocess(&job, &options)
		f.recall.symbolOf = f.preprocessor.Symbol
		var omitted []string
		for _, function := range f.recall.unneeded(options.Memo, tokens, options.rules(), "main") {
			omitted = append(omitted, tokens.Spellings[tokens.Tokens[function.Name].Sym])
		}
		f.Translate(&job, &options)
		if !slices.Equal(omitted, step.omitted) || job.Log.Count() > 0 {
			t.Errorf("%s leaves out %q, want %q; %v", step.body, omitted, step.omitted, job.Log.Diagnostics())
		}
	}
}
