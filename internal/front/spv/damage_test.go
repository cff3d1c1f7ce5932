package spv_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const texturedFragment = `#version 450
layout(constant_id = 1) const int taps = 2;
layout(binding = 0) uniform sampler2D colors[2];
layout(binding = 1, r32ui) uniform uimage2D counts;
layout(binding = 2) uniform Scene { mat3 turn; vec2 steps[taps + 1]; };
layout(location = 0) in vec3 uv;
layout(location = 0) out vec4 color;
vec4 tap(inout vec2 at, int i) { at += steps[i]; return textureLodOffset(colors[1], at, 0, ivec2(1)); }
void main() {
	vec2 at = (turn * uv).yx;
	for (int i = 0; i < taps; i++) color += tap(at, i);
	if (color.a < 0.5) discard;
	imageAtomicAdd(counts, ivec2(gl_FragCoord.xy), uint(length(color)));
}`

func seeds(t testing.TB) (modules [][]uint32) {
	t.Helper()
	for _, c := range testenv.Cases(t, "testdata/flow.spvasm") {
		modules = append(modules, assemble(t, moduleText(c.Text)))
	}
	for _, options := range []spindle.Options{{Debug: true}, {Optimize: true, Target: spindle.Vulkan13}} {
		fragment := gputest.Compile(t, "a.frag", texturedFragment, options).Words()
		modules = append(modules, fragment, fragment, fragment)
	}
	return modules
}

// faultOf returns the error of a compile if that is Spindle's own fault.
func faultOf(data []byte, optimize bool) error {
	module, err := spindle.Compile("a.spv", data, spindle.Options{Optimize: optimize, Debug: !optimize})
	if err == nil {
		module.Reflection()
		return nil
	}
	if e, _ := errors.AsType[*spindle.Error](err); e.Kind == spindle.InternalFault {
		return fmt.Errorf("%w\n%v", err, e.Diagnostics[0].Notes)
	}
	return nil
}

// mutate changes one word, mostly to something that could stand there.
func mutate(random *rand.Rand, words []uint32) {
	i := 1 + random.IntN(len(words)-1)
	switch bound := min(words[3], 1<<10); random.IntN(6) {
	case 0:
		words[i] ^= 1 << random.IntN(32)
	case 1:
		words[i] = words[random.IntN(len(words))]
	case 2:
		words[i] = words[i]&^0xffff | random.Uint32N(400)
	case 3:
		words[i] += random.Uint32N(5) - 2
	default:
		words[i] = random.Uint32N(bound + 1)
	}
}

func TestDamagedModulesGiveNoFault(t *testing.T) {
	count := 60_000
	if testing.Short() {
		count = 5_000
	}
	random := rand.New(rand.NewPCG(1, 2))
	modules := seeds(t)
	faults := 0
	for i := 0; i < count && faults < 12; i++ {
		words := slices.Clone(modules[i%len(modules)])
		for range 1 + random.IntN(2) {
			mutate(random, words)
		}
		if err := faultOf(spirv.Bytes(words), random.IntN(2) == 0); err != nil {
			faults++
			t.Errorf("mutant %d: %v", i, err)
		}
	}
}

func TestEveryCutModuleIsRefused(t *testing.T) {
	input := spirv.Bytes(assemble(t, identity))
	for size := range len(input) {
		wantError(t, input[:size], spindle.Options{}, spindle.InvalidShader, "error: word ")
	}
}

func TestTheBoundAllocatesNothing(t *testing.T) {
	words := assemble(t, strings.ReplaceAll(identity, "%ids", "%4000000"))
	words[3] = spirv.MaxID
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	compile(t, spirv.Bytes(words), spindle.Options{})
	runtime.ReadMemStats(&after)
	if bytes := after.TotalAlloc - before.TotalAlloc; bytes > 2<<20 {
		t.Errorf("a module of %d words took %d bytes", len(words), bytes)
	}
	words[3]++
	wantError(t, spirv.Bytes(words), spindle.Options{}, spindle.InvalidShader, "word 3: the bound")
}

func TestNestingHasLimits(t *testing.T) {
	var body, types strings.Builder
	for i := range 1100 {
		fmt.Fprintf(&body, "OpSelectionMerge %%m%d None\nOpBranchConditional %%true %%b%[1]d %%m%[1]d\n", i)
		fmt.Fprintf(&body, "%%b%d = OpLabel\n", i)
		fmt.Fprintf(&types, "%%t%d = OpTypeStruct %%t%d\n", i+1, i)
	}
	for i := range 1100 {
		fmt.Fprintf(&body, "OpReturnValue %%x\n%%m%d = OpLabel\n", i)
	}
	deepCode := moduleText(body.String() + "OpReturnValue %x")
	wantError(t, spirv.Bytes(assemble(t, deepCode)), spindle.Options{}, spindle.InvalidShader, "limit of 1023 levels")
	deepTypes := strings.Replace(identity, "%list =", "%t0 = OpTypeStruct %uint\n"+types.String()+"%list =", 1)
	wantError(t, spirv.Bytes(assemble(t, deepTypes)), spindle.Options{}, spindle.InvalidShader, "limit of 255")
}

func FuzzRead(f *testing.F) {
	for _, words := range seeds(f) {
		f.Add(spirv.Bytes(words), false)
	}
	f.Add([]byte(identity), true)
	f.Fuzz(func(t *testing.T, data []byte, optimize bool) {
		if err := faultOf(data, optimize); err != nil {
			t.Error(err)
		}
	})
}
