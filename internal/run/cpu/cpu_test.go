package cpu_test

import (
	"context"
	"errors"
	"fmt"
	"image/color"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/randomwgsl"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

func openCPU() *gpu.Device { return gpu.OpenCPU(gpu.CPUOptions{}) }

func dispatch(t *testing.T, device *gpu.Device, module *spindle.Module, groups int, args ...gpu.Arg) {
	t.Helper()
	if err := device.Dispatch(module, [3]int{groups, 1, 1}, args...); err != nil {
		t.Fatal(err)
	}
}

// forManyLanes rewrites a random program so that each invocation has its own inputs, results and memory.
func forManyLanes(text string, size int) string {
	text = regexp.MustCompile(`(results|inputs): (array<u32, \d+>)`).ReplaceAllString(text, "$1: array<$2>")
	return strings.NewReplacer(
		"results[", "results[lane][",
		"inputs[", "inputs[lane][",
		"var<workgroup>", "var<private> lane: u32; var<private>",
		"@workgroup_size(1)", fmt.Sprintf("@workgroup_size(%d)", size),
		"fn main() {", "fn main(@builtin(global_invocation_id) global: vec3u) {"+
			"lane = global.x + 0 * inputs[0][0];", // So every program has its inputs.
	).Replace(text)
}

// TestLanesThatPartGiveWhatEachGivesAlone runs random programs whose control flow depends on their inputs. Alone, an
// invocation has only uniform registers and never waits for another. The first ones are run on Vulkan too.
func TestLanesThatPartGiveWhatEachGivesAlone(t *testing.T) {
	const invocations = 3 * 67
	for seed := range testenv.Rounds(uint64(60)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			text := randomwgsl.Program(seed)
			random := rand.New(rand.NewPCG(seed, 2))
			inputs := make([][randomwgsl.Inputs]uint32, invocations)
			for i := range inputs {
				for j := range inputs[i] {
					inputs[i][j] = random.Uint32() >> (29 * (i % 2))
				}
			}
			run := func(device *gpu.Device, size, groups int) [][randomwgsl.Outputs]uint32 {
				module := gputest.Compile(t, "random.wgsl", forManyLanes(text, size), spindle.Options{})
				results := make([][randomwgsl.Outputs]uint32, invocations)
				dispatch(t, device, module, groups, gpu.Buffer(0, 0, results), gpu.Buffer(0, 1, inputs))
				return results[:size*groups]
			}
			together := run(openCPU(), 67, 3)
			compare := func(how string, results [][randomwgsl.Outputs]uint32) {
				if !slices.Equal(results, together[:len(results)]) {
					t.Fatalf("the results differ %s:\n%s", how, text)
				}
			}
			compare("for invocations that run alone", run(openCPU(), 1, 31))
			compare("for workgroups that share a batch", run(openCPU(), 1, invocations))
			compare("with checks", run(gpu.OpenCPU(gpu.CPUOptions{Check: true}), 67, 1))
			if seed < 4 {
				compare("on Vulkan", run(gputest.Device(t), 67, 3))
			}
		})
	}
}

func glsl(t *testing.T, text string) *spindle.Module {
	t.Helper()
	const header = `#version 460
#extension GL_EXT_debug_printf : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_arithmetic : require
`
	return gputest.Compile(t, "a.comp", header+text, spindle.Options{})
}

func TestWorkgroupsThatShareABatchStayApart(t *testing.T) {
	module := glsl(t, `layout(local_size_x = 3, local_size_y = 2) in;
layout(binding = 0) buffer B { uvec4 v[]; };
shared uint ids[6];
void main() {
	uint i = gl_LocalInvocationIndex;
	uint group = (gl_WorkGroupID.z * gl_NumWorkGroups.y + gl_WorkGroupID.y) * gl_NumWorkGroups.x + gl_WorkGroupID.x;
	ids[i] = 6 * group + i;
	barrier();
	v[6 * group + i] = uvec4(ids[5 - i], subgroupAdd(group), gl_GlobalInvocationID.xy);
}`)
	got := make([][4]uint32, 6*7*5*11)
	if err := openCPU().Dispatch(module, [3]int{7, 5, 11}, gpu.Buffer(0, 0, got)); err != nil {
		t.Fatal(err)
	}
	for n := range uint32(len(got)) {
		group := n / 6
		i := n % 6
		if want := [4]uint32{6*group + 5 - i, 6 * group, group%7*3 + i%3, group/7%5*2 + i/3}; got[n] != want {
			t.Fatalf("invocation %d gives %v, want %v", n, got[n], want)
		}
	}
}

func TestAWorkgroupMayWaitForAnEarlierOne(t *testing.T) {
	for qualifier, read := range map[string]string{"coherent": "atomicAdd(sums[i - 1], 0)", "volatile": "sums[i - 1]"} {
		module := glsl(t, "layout(binding = 0) "+qualifier+` buffer B { uint sums[]; };
void main() {
	uint i = gl_WorkGroupID.x;
	uint before = 0;
	while (i > 0 && before == 0) before = `+read+`;
	atomicExchange(sums[i], before + 2);
}`)
		sums := make([]uint32, 500)
		dispatch(t, openCPU(), module, len(sums), gpu.Buffer(0, 0, sums))
		if last := sums[len(sums)-1]; last != 1000 {
			t.Errorf("%s: the last workgroup has %d, want 1000", qualifier, last)
		}
	}
}

func TestAtomicsOfManyCoresAddUp(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	module := gputest.Compile(t, "a.comp", `#version 460
#extension GL_EXT_shader_atomic_float : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer B { uint count; float sum; uint bits; };
void main() { atomicAdd(count, 1); atomicAdd(sum, 1); atomicXor(bits, gl_GlobalInvocationID.x + 1); }`,
		spindle.Options{})
	type totals struct {
		Count uint32
		Sum   float32
		Bits  uint32
	}
	var got totals
	dispatch(t, openCPU(), module, 1024, gpu.Value(0, 0, &got))
	if want := (totals{1 << 16, 1 << 16, 1 << 16}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhatIsOutOfRangeReadsAsZeroAndIsNotWritten(t *testing.T) {
	module := glsl(t, `layout(local_size_x = 4) in;
layout(binding = 0) buffer B { int v[]; };
void main() {
	int i = int(gl_LocalInvocationIndex);
	int own[2] = {5, 6};
	own[100000 * i] += 1;
	v[i] = v[i + 100] + v[-1 - i] + own[0];
	v[i + 4] = 9;
}`)
	data := []int32{1, 1, 1, 1, 1}
	dispatch(t, openCPU(), module, 1, gpu.Buffer(0, 0, data[:4]))
	if want := []int32{6, 5, 5, 5, 1}; !slices.Equal(data, want) {
		t.Errorf("got %v, want %v", data, want)
	}
}

func TestSubnormalsAreCopiedButNotComputedWith(t *testing.T) {
	module := glsl(t, `layout(binding = 0) buffer B { float x, copy, sum, isZero; };
void main() { copy = x; sum = x + x; isZero = float(x == 0); }`)
	data := []float32{0x1p-140, 9, 9, 9}
	dispatch(t, openCPU(), module, 1, gpu.Buffer(0, 0, data))
	if want := []float32{0x1p-140, 0x1p-140, 0, 1}; !slices.Equal(data, want) {
		t.Errorf("got %v, want %v", data, want)
	}
}

func TestASubnormalIsStillZeroAfterACopy(t *testing.T) {
	module := glsl(t, `layout(binding = 0) buffer B { float x, one, afterLoop, afterArray, afterChoice; };
void main() {
	float sum = x;
	for (float i = 0; i < one; i++) sum += sum;
	afterLoop = sum;
	float kept[2];
	kept[int(one)] = x;
	afterArray = 2 * kept[int(one * one)];
	afterChoice = 2 * mix(one, x, one > 0);
}`)
	data := []float32{0x1p-140, 1, 9, 9, 9}
	dispatch(t, openCPU(), module, 1, gpu.Buffer(0, 0, data))
	if want := []float32{0, 0, 0}; !slices.Equal(data[2:], want) {
		t.Errorf("got %v, want %v", data[2:], want)
	}
}

// A cancelling is an output that ends a context once a shader has begun to print.
type cancelling struct{ cancel func() }

func (c cancelling) Write(text []byte) (int, error) {
	c.cancel()
	return len(text), nil
}

func TestAContextEndsAnEndlessLoop(t *testing.T) {
	module := glsl(t, `layout(binding = 0) buffer B { uint v[]; };
void main() { debugPrintfEXT("started"); while (v[0] == 0) v[1]++; }`)
	ctx, cancel := context.WithCancel(t.Context())
	device := gpu.OpenCPU(gpu.CPUOptions{Output: cancelling{cancel}})
	pipeline := must(device.NewPipeline(module))(t)
	err := device.Submit(ctx, pipeline.Dispatch([3]int{100, 1, 1}, gpu.Buffer(0, 0, []uint32{0, 0})))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
	ending := pipeline.Dispatch([3]int{1, 1, 1}, gpu.Buffer(0, 0, []uint32{1, 0}))
	if err := device.Submit(t.Context(), ending); err != nil {
		t.Errorf("afterwards: %v", err)
	}
}

func TestShadersPrint(t *testing.T) {
	for want, module := range map[string]*spindle.Module{
		"0: -1 0.50, 0.00 100%\n2: 1 0.50, 2.00 100%\n": glsl(t, `layout(local_size_x = 3) in;
void main() {
	uint i = gl_LocalInvocationIndex;
	if (i != 1) debugPrintfEXT("%u: %ld %.2v2f 100%%", i, int64_t(i) - 1, f16vec2(0.5, i));
}`),
		"0x0000 0.25\n0x00ff 0.25\n": gputest.Compile(t, "a.hlsl",
			`[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) { printf("0x%04x %g\n", 255 * i, 0.25f); }`,
			spindle.Options{Stage: spindle.Compute}),
	} {
		var got strings.Builder
		dispatch(t, gpu.OpenCPU(gpu.CPUOptions{Output: &got}), module, 1)
		if got.String() != want {
			t.Errorf("got %q, want %q", &got, want)
		}
	}
}

func TestDrawHasHelpersAtTheEdgesAndBesideDiscards(t *testing.T) {
	module := gputest.Compile(t, "a.wgsl", `@group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
@fragment fn main(@builtin(position) at: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
	if u32(at.x + at.y) % 4 == 0 { discard; }
	atomicAdd(&count, 1);
	return vec4(dpdx(at.x * 3) / 255, dpdy(uv.y) * 19 / 255, floor(at.x) / 255, 1);
}`, spindle.Options{})
	var count, drawn uint32
	picture := must(openCPU().Draw(module, 35, 19, gpu.Value(0, 0, &count)))(t)
	for y := range 19 {
		for x := range 35 {
			var want color.NRGBA
			if (x+y+1)%4 != 0 {
				want = color.NRGBA{3, 1, uint8(x), 255}
				drawn++
			}
			if got := picture.NRGBAAt(x, y); got != want {
				t.Fatalf("pixel %d, %d is %v, want %v", x, y, got, want)
			}
		}
	}
	if count != drawn {
		t.Errorf("%d invocations have counted, and %d pixels are drawn", count, drawn)
	}
}

func TestEveryTexelIsResident(t *testing.T) {
	module := glsl(t, `#extension GL_ARB_sparse_texture2 : require
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) buffer B { vec4 texel; float isResident; };
void main() { isResident = float(sparseTexelsResidentARB(sparseTexelFetchARB(picture, ivec2(1, 0), 0, texel))); }`)
	device := openCPU()
	picture := must(gpu.NewImage(device, gpu.R32Float, 2, 1, []float32{3, 4}))(t)
	got := make([]float32, 5)
	dispatch(t, device, module, 1, picture.At(0, 0), gpu.Buffer(0, 1, got))
	if want := []float32{4, 0, 0, 1, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhatIsLackingOrTooLargeIsRefused(t *testing.T) {
	// calls returns a chain of functions, each of which calls the one before it that many times.
	calls := func(depth, times int) string {
		text := "layout(binding = 0) buffer B { float x; };\nvoid f0() { x = sin(x); }\n"
		for i := range depth {
			text += fmt.Sprintf("void f%d() { %s }\n", i+1, strings.Repeat(fmt.Sprintf("f%d(); ", i), times))
		}
		return text + fmt.Sprintf("void main() { f%d(); }", depth)
	}
	for want, text := range map[string]string{
		"scalars once its calls are expanded": calls(40, 2),
		"calls that nest deeper":              calls(1100, 1),
		"for one batch": `layout(local_size_x = 1024) in; layout(binding = 0) buffer B { int i; };
void main() { int own[200000]; own[i] = 1; i = own[2 * i]; }`,
		"ShaderClockKHR": "#extension GL_ARB_shader_clock : require\nvoid main() { clock2x32ARB(); }",
	} {
		_, err := gpu.OpenCPU(gpu.CPUOptions{Check: true}).NewPipeline(glsl(t, text))
		if !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal that says %q", err, want)
		}
	}
}
