package pass

import (
	"flag"
	"testing"

	"github.com/spindle-gpu/spindle/internal/back/emit"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/randomflow"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

var functions = flag.Uint64("functions", 2000, "how many random functions to interpret")

// TestRandomFlow holds LowerExits, Promote and Optimize to what an interpreter says that a function does.
func TestRandomFlow(t *testing.T) {
	var o Optimizer
	target := spirv.Targets[1]
	for seed := range testenv.Rounds(*functions) {
		m := randomflow.Module(seed)
		want := randomflow.Results(t, m)
		check := func(pass string) {
			if err := m.Verify(); err != nil || randomflow.Results(t, m) != want {
				t.Fatalf("seed %d is wrong after %s (%v)\n%v\nfrom\n%v", seed, pass, err, m, randomflow.Module(seed))
			}
		}
		LowerExits(m, m.Funcs[0])
		check("LowerExits")
		if seed%3 == 0 {
			o.Promote(m)
			check("Promote")
			if len(m.Funcs[0].Vars) > 0 {
				t.Fatalf("seed %d keeps a variable\n%v", seed, m)
			}
		}
		if seed%7 != 0 {
			o.Optimize(m, Options{Target: target, After: check})
		}
		if seed%20 == 0 {
			t.Run("valid", func(t *testing.T) {
				testenv.Validate(t, new(emit.Emitter).Emit(m, emit.Options{Target: target}), target.Name)
			})
		}
	}
}
