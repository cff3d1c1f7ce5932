package text_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/back/emit"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/randomflow"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

var functions = flag.Uint64("functions", 300, "how many random functions to write and read back")

// readable are the outputs that Spindle reads, with one for each kind of control flow.
var readable = []spindle.Output{
	{Language: spindle.WGSL},
	{Language: spindle.GLSL},
	{Language: spindle.HLSL},
	{Language: spindle.HLSL, Version: "5.1"},
}

// TestRandomFlow holds the text of random control flow to what an interpreter says that the original does.
func TestRandomFlow(t *testing.T) {
	var optimizer pass.Optimizer
	for seed := range testenv.Rounds(*functions) {
		m := randomflow.Module(seed)
		want := randomflow.Results(t, m)
		pass.LowerExits(m, m.Funcs[0])
		if seed%3 > 0 {
			optimizer.Promote(m)
		}
		module := spirv.Bytes(new(emit.Emitter).Emit(m, emit.Options{Target: spirv.Targets[1]}))
		for _, output := range readable {
			translation, err := spindle.Translate("random.spv", module, output, spindle.Options{Optimize: seed%2 == 0})
			if err != nil {
				t.Fatalf("seed %d as %v: %v", seed, output, err)
			}
			if got, err := interpretText(t, translation); got != want || err != nil {
				t.Fatalf("seed %d as %v gives %x (%v), want %x\n%s", seed, output, got, err, want, translation.Text)
			}
		}
	}
}

func interpretText(t *testing.T, translation *spindle.Translation) (results [4]uint64, err error) {
	options := spindle.Options{Language: translation.Output.Language, Stage: spindle.Compute}
	if options.Language == spindle.WGSL {
		options.NoWorkgroupZeroing = true
	}
	options.AfterPass = func(name string, module fmt.Stringer) {
		if name == "lower" {
			results = randomflow.Results(t, module.(*ir.Module))
		}
	}
	_, err = spindle.Compile("text", []byte(translation.Text), options)
	return results, err
}
