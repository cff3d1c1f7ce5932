package compiles

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/randomwgsl"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the seed of the first random program")
	programs  = flag.Uint64("programs", 40, "how many random programs to run")
)

// TestRandomPrograms runs each with and without the optimizer, on small inputs and on large ones.
func TestRandomPrograms(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+testenv.Rounds(*programs); seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			text := randomwgsl.Program(seed)
			random := rand.New(rand.NewPCG(seed, 1))
			options := spindle.Options{Target: [...]spindle.Target{spindle.Vulkan10, spindle.Vulkan11,
				spindle.Vulkan13}[seed%3], Debug: seed%4 == 0}
			plain := gputest.Compile(t, "random.wgsl", text, options)
			options.Optimize = true
			options.AfterPass = shadertest.Verifier(t)
			options.KeepResources = true
			optimized := gputest.Compile(t, "random.wgsl", text, options)
			testenv.Validate(t, optimized.Words(), string(options.Target))
			for _, mask := range [...]uint32{7, 1<<32 - 1} {
				inputs := make([]uint32, randomwgsl.Inputs)
				for i := range inputs {
					inputs[i] = random.Uint32() & mask
				}
				got := results(t, optimized, inputs)
				want := results(t, plain, inputs)
				if !slices.Equal(got, want) {
					t.Fatalf("for %v\n got %x\nwant %x\n%s", inputs, got, want, text)
				}
			}
		})
	}
}

func results(t *testing.T, module *spindle.Module, inputs []uint32) []uint32 {
	outputs := make([]uint32, randomwgsl.Outputs)
	if err := gputest.Device(t).Dispatch(module, [3]int{1, 1, 1}, gpu.Buffer(0, 0, outputs),
		gpu.Buffer(0, 1, inputs)); err != nil {
		t.Fatal(err)
	}
	return outputs
}
