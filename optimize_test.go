package spindle

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/testenv"
	"github.com/spindle-gpu/spindle/internal/testenv/randomwgsl"
	"github.com/spindle-gpu/spindle/internal/vulkan"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the seed of the first random program")
	programs  = flag.Uint64("programs", 40, "how many random programs to run")
)

// verifying adds to the options a check of the IR after every pass.
func verifying(t *testing.T, options Options) Options {
	options.AfterPass = func(pass string, m fmt.Stringer) {
		if err := m.(*ir.Module).Verify(); err != nil && !t.Failed() {
			t.Errorf("after %s: %v", pass, err)
		}
	}
	return options
}

// TestRandomPrograms runs each with and without the optimizer, on small inputs and on large ones.
func TestRandomPrograms(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			text, random := randomwgsl.Program(seed), rand.New(rand.NewPCG(seed, 1))
			options := Options{Target: [...]Target{Vulkan10, Vulkan11, Vulkan13}[seed%3], Debug: seed%4 == 0}
			plain := mustCompile(t, text, options).Words()
			options.Optimize = true
			optimized := mustCompile(t, text, verifying(t, options)).Words()
			testenv.Validate(t, optimized, string(options.Target))
			for _, mask := range [...]uint32{7, 1<<32 - 1} {
				inputs := make([]uint32, randomwgsl.Inputs)
				for i := range inputs {
					inputs[i] = random.Uint32() & mask
				}
				if got, want := results(t, optimized, inputs), results(t, plain, inputs); !bytes.Equal(got, want) {
					t.Fatalf("for %v\n got %x\nwant %x\n%s", inputs, got, want, text)
				}
			}
		})
	}
}

func results(t *testing.T, module, inputs []uint32) []byte {
	out := &vulkan.Resource{Kind: vulkan.StorageBuffer, Data: make([]byte, 4*randomwgsl.Outputs)}
	in := &vulkan.Resource{Binding: 1, Kind: vulkan.StorageBuffer, Data: testenv.Bytes(inputs)}
	testenv.Run(t, &vulkan.Job{Module: module, Compute: "main", Groups: [3]uint32{1, 1, 1}, Resources: []*vulkan.Resource{out, in}})
	return out.Data
}

func TestOptimizerIsRepeatable(t *testing.T) {
	first := mustCompile(t, randomwgsl.Program(1), Options{Optimize: true}).Words()
	mustCompile(t, randomwgsl.Program(2), Options{Optimize: true, Debug: true})
	if again := mustCompile(t, randomwgsl.Program(1), Options{Optimize: true}).Words(); !slices.Equal(first, again) {
		t.Error("the module depends on what was compiled before")
	}
}

func TestWhatTheOptimizerKeeps(t *testing.T) {
	const shader = `@group(0) @binding(3) var<uniform> unused: f32;
fn twice(x: f32) -> f32 {
  var doubled = x * 2;
  return doubled;
}
@fragment fn main(@location(0) a: f32, @location(5) b: f32, @builtin(sample_index) s: u32) -> @location(0) f32 {
  let never = false;
  if never { return unused; }
  return twice(a);
}`
	for _, c := range []struct {
		options   Options
		has, lack []string
	}{
		{Options{}, []string{"Location 5", "SampleId"}, []string{"Binding 3", "OpFunctionCall", "OpName", "OpBranch"}},
		{Options{KeepResources: true}, []string{"Binding 3"}, []string{"OpBranch"}},
		{Options{Debug: true}, []string{`"doubled"`, `"main"`, " 3 17\n"}, []string{"OpFunctionCall"}},
	} {
		c.options.Optimize = true
		text := listing(t, shader, c.options)
		for _, part := range slices.Concat(c.has, c.lack) {
			if want := slices.Contains(c.has, part); strings.Contains(text, part) != want {
				t.Errorf("with %+v, whether it has %q should be %v:\n%s", c.options, part, want, text)
			}
		}
	}
}

func TestEveryPassIsReported(t *testing.T) {
	var seen []string
	mustCompile(t, randomwgsl.Program(1), Options{Optimize: true, AfterPass: func(pass string, _ fmt.Stringer) {
		if !slices.Contains(seen, pass) {
			seen = append(seen, pass)
		}
	}})
	if !slices.Equal(seen, Passes()) {
		t.Errorf("got %v, want %v", seen, Passes())
	}
}

func BenchmarkOptimize(b *testing.B) {
	benchmark(b, func(name string, src []byte) error {
		_, err := Compile(name, src, Options{Optimize: true})
		return err
	})
}
