package gpu_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

func TestTheValidationLayerIsSilent(t *testing.T) {
	testenv.Slow(t)
	testenv.UnderValidationLayer(t)
}

// onEachDevice runs a test on a new device of each kind.
func onEachDevice(t *testing.T, test func(*testing.T, *gpu.Device)) {
	t.Helper()
	t.Run("CPU", func(t *testing.T) { test(t, made(gpu.OpenCPU(gpu.CPUOptions{}), nil)(t)) })
	for name, open := range map[string]func() (*gpu.Device, error){"Vulkan": gpu.Open, "Vulkan 1.1": gpu.OpenVulkan11} {
		t.Run(name, func(t *testing.T) {
			testenv.NeedDevice(t)
			device := made(open())(t)
			test(t, device)
		})
	}
}

// made returns a function that gives a test an object, which is closed after the test, or else fails it.
func made[T interface{ Close() }](object T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(object.Close)
		return object
	}
}

func wgsl(t testing.TB, text string) *spindle.Module {
	t.Helper()
	return gputest.Compile(t, "a.wgsl", text, spindle.Options{})
}

func wantHeld[T comparable](t *testing.T, object interface{ Read() ([]T, error) }, want ...T) {
	t.Helper()
	if got, err := object.Read(); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

// rotate moves each value on by one place, and adds a uniform.
const rotate = `
	@group(0) @binding(0) var<storage> before: array<i32>;
	@group(0) @binding(1) var<storage, read_write> after: array<i32>;
	@group(2) @binding(0) var<uniform> plus: i32;
	@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
		after[(id.x + 1) % arrayLength(&after)] = before[id.x] + plus;
	}`

func TestEachStepSeesThoseBeforeIt(t *testing.T) {
	onEachDevice(t, func(t *testing.T, device *gpu.Device) {
		pipeline := made(device.NewPipeline(wgsl(t, rotate)))(t)
		a := made(gpu.NewBuffer(device, []int32{100, 200, 300}))(t)
		b := made(gpu.MakeBuffer[int32](device, 3))(t)
		wantHeld(t, b, 0, 0, 0)

		// There are more lists of resources here than a pipeline keeps, and more uniforms than a device does.
		var steps []gpu.Step
		for i := range int32(100) {
			steps = append(steps, pipeline.Dispatch([3]int{3, 1, 1}, a.At(0, 0), b.At(0, 1), gpu.Value(2, 0, &i)))
			a, b = b, a
		}
		const sum = 99 * 100 / 2
		must(t, device.Submit(t.Context(), steps...))
		wantHeld(t, a, 300+sum, 100+sum, 200+sum)
		for _, step := range steps {
			must(t, device.Submit(t.Context(), step))
		}
		wantHeld(t, a, 200+2*sum, 300+2*sum, 100+2*sum)

		must(t, a.WriteAt([]int32{7}, 1))
		tail := make([]int32, 2)
		must(t, a.ReadAt(tail, 1))
		if tail[0] != 7 || tail[1] != 100+2*sum {
			t.Errorf("got %v", tail)
		}
	})
}

func TestGoMemoryIsReadByEachSubmission(t *testing.T) {
	onEachDevice(t, func(t *testing.T, device *gpu.Device) {
		pipeline := made(device.NewPipeline(wgsl(t, rotate)))(t)
		values := []int32{1, 2, 3, 4}
		var plus int32
		step := func(from, to []int32) gpu.Step {
			return pipeline.Dispatch([3]int{len(to), 1, 1},
				gpu.Buffer(0, 0, from), gpu.Buffer(0, 1, to), gpu.Value(2, 0, &plus))
		}
		inPlace := step(values, values)
		for _, plus = range []int32{10, 100} {
			must(t, device.Submit(t.Context(), inPlace))
		}
		must(t, device.Submit(t.Context(), step(values[:2], values[:2]), step(values[2:], values[2:])))
		if want := []int32{214, 213, 212, 211}; !slices.Equal(values, want) {
			t.Errorf("got %v, want %v", values, want)
		}
		other := make([]int32, 2)
		wantError(t, "the same Go memory", device.Submit(t.Context(), inPlace, inPlace))
		err := device.Submit(t.Context(), step(values[1:3], other), step([]int32{0, 0}, values[2:]))
		wantError(t, "the same Go memory", err)
	})
}

func TestConstants(t *testing.T) {
	module := wgsl(t, `
		override side = 1u;
		override gain = 1.0;
		@id(7) override negate = false;
		override offset = 0;
		var<workgroup> scratch: array<f32, 2 * side>;
		@group(0) @binding(0) var<storage, read_write> values: array<f32>;
		@compute @workgroup_size(side * side) fn main(@builtin(global_invocation_id) id: vec3u) {
			if id.x == 0 { scratch[0] = gain; }
			values[id.x] = f32(id.x) * select(gain, -gain, negate) + f32(offset);
		}`)
	onEachDevice(t, func(t *testing.T, device *gpu.Device) {
		pipeline := made(device.NewPipeline(module, gpu.Constant("side", 2), gpu.Constant("gain", float32(0.5)),
			gpu.Constant("7", true), gpu.Constant("offset", -3)))(t)
		size := pipeline.WorkgroupSize()
		if groups := pipeline.Groups(5, 1, 0); size[0] != 4 || groups != [3]int{2, 1, 0} {
			t.Errorf("got the size %v and the groups %v", size, groups)
		}
		values := made(gpu.MakeBuffer[float32](device, 5))(t)
		must(t, device.Submit(t.Context(), pipeline.Dispatch(one, values.At(0, 0))))
		wantHeld(t, values, -3, -3.5, -4, -4.5, 0)

		for want, constant := range map[string]gpu.Arg{
			"no specialization constant 'gian'": gpu.Constant("gian", 1),
			"cannot hold -1":                    gpu.Constant("side", -1),
			"cannot hold 0.5":                   gpu.Constant("offset", 0.5),
			"is not a number":                   gpu.Constant("gain", math.NaN()),
			"a length that is not positive":     gpu.Constant("side", 0),
			"the workgroup size is [10000 1 1]": gpu.Constant("side", 100),
		} {
			wantError(t, want, device.Dispatch(module, one, constant, values.At(0, 0)))
		}
	})
}

func TestImagesOfFloatsAndIntegers(t *testing.T) {
	module := wgsl(t, `
		@group(0) @binding(0) var given: texture_2d<f32>;
		@group(0) @binding(1) var wide: texture_storage_2d<rgba32float, write>;
		@group(0) @binding(2) var halves: texture_storage_2d<rgba16float, write>;
		@group(0) @binding(3) var counts: texture_storage_2d<r32sint, read_write>;
		@compute @workgroup_size(2) fn main(@builtin(local_invocation_id) id: vec3u) {
			let x = textureLoad(given, id.xy, 0).x;
			textureStore(wide, id.yx, vec4(x, -x, 1e10, 0));
			textureStore(halves, id.xy, vec4(x));
			textureStore(counts, id.xy, textureLoad(counts, id.xy) - i32(x));
		}`)
	onEachDevice(t, func(t *testing.T, device *gpu.Device) {
		given := made(gpu.NewImage(device, gpu.R32Float, 2, 1, []float32{2, 1024}))(t)
		wide := made(gpu.MakeImage[[4]float32](device, gpu.RGBA32Float, 1, 2))(t)
		halves := made(gpu.MakeImage[[4]uint16](device, gpu.RGBA16Float, 2, 1))(t)
		counts := made(gpu.MakeImage[int32](device, gpu.R32Int, 2, 1))(t)
		pipeline := made(device.NewPipeline(module))(t)
		step := pipeline.Dispatch(one, given.At(0, 0), wide.At(0, 1), halves.At(0, 2), counts.At(0, 3))
		must(t, device.Submit(t.Context(), step, step, step))
		wantHeld(t, wide, [4]float32{2, -2, 1e10, 0}, [4]float32{1024, -1024, 1e10, 0})
		wantHeld(t, halves, [4]uint16{0x4000, 0x4000, 0x4000, 0x4000}, [4]uint16{0x6400, 0x6400, 0x6400, 0x6400})
		wantHeld(t, counts, -6, -3072)

		refused := func(want string, args ...gpu.Arg) {
			t.Helper()
			wantError(t, want, device.Submit(t.Context(), pipeline.Dispatch(one, args...)))
		}
		refused("its texels are of f32, and the image has the format r32i", counts.At(0, 0))
		refused("it has the format rgba32f, and the image has rgba16f", given.At(0, 0), halves.At(0, 1))
		refused("the image is nil", gpu.Texture(0, 0, nil))
		wantError(t, "3 texels are given", given.Write(make([]float32, 3)))
		_, err := gpu.MakeImage[float64](device, gpu.RG32Float, 1, 1)
		wantError(t, "is a f32, and float64 has a f64", err)
		_, err = gpu.MakeImage[float32](device, gpu.RG32Float, 1, 1)
		wantError(t, "has 8 bytes, and float32 has 4", err)
		_, err = gpu.MakeImage[float32](device, "Unknown", 1, 1)
		wantError(t, "no image format", err)
	})
}

func TestADrawCanSampleTheOneBeforeIt(t *testing.T) {
	module := wgsl(t, `
		@group(0) @binding(0) var before: texture_2d<f32>;
		@group(0) @binding(1) var how: sampler;
		@fragment fn ramp(@builtin(position) at: vec4f) -> @location(0) f32 { return 8 * floor(at.x); }
		@fragment fn shift(@location(0) uv: vec2f) -> @location(0) f32 {
			return textureSample(before, how, uv + vec2(0.375, 0)).x;
		}`)
	onEachDevice(t, func(t *testing.T, device *gpu.Device) {
		ramp := made(device.NewDrawPipeline(module, gpu.R16Float, gpu.Entry("ramp")))(t)
		shift := made(device.NewDrawPipeline(module, gpu.RG32Float, gpu.Entry("shift")))(t)
		first := made(gpu.MakeImage[uint16](device, gpu.R16Float, 2, 1))(t)
		second := made(gpu.MakeImage[[2]float32](device, gpu.RG32Float, 2, 1))(t)
		for sampling, want := range map[gpu.Sampling][2]float32{
			{}:                           {6, 2},
			{Clamp: true}:                {6, 8},
			{Nearest: true}:              {8, 0},
			{Nearest: true, Clamp: true}: {8, 8},
		} {
			last := shift.Draw(second, first.At(0, 0), gpu.Sampler(0, 1, sampling))
			must(t, device.Submit(t.Context(), ramp.Draw(first), last))
			wantHeld(t, second, [2]float32{want[0], 0}, [2]float32{want[1], 0})
		}
		wantError(t, "the image that it draws on", device.Submit(t.Context(), shift.Draw(second, second.At(0, 0))))
		wantError(t, "draws on the format r16f", device.Submit(t.Context(), ramp.Draw(second)))
		wantError(t, "cannot be dispatched", device.Submit(t.Context(), ramp.Dispatch(one)))
	})
}

func TestADiscardedPixelIsTransparentWithAnyOutput(t *testing.T) {
	onEachDevice(t, func(t *testing.T, device *gpu.Device) {
		for _, test := range []struct {
			output    string
			component int
			want      []byte
		}{
			{"float", 0, []byte{255, 0, 0, 255}},
			{"vec2", 1, []byte{0, 255, 255, 255}},
			{"vec3", 0, []byte{255, 255, 255, 255}},
		} {
			picture, err := device.Draw(glsl(t, "a.frag", fmt.Sprintf(`
				layout(location = 0, component = %d) out %s c;
				void main() {
					if (gl_FragCoord.x < 1) discard;
					c = %[2]s(1);
					if (gl_FragCoord.x < 2) return;
				}`, test.component, test.output)), 3, 1)
			must(t, err)
			if !slices.Equal(picture.Pix, slices.Concat(make([]byte, 4), test.want, test.want)) {
				t.Errorf("%s: got %v", test.output, picture.Pix)
			}
		}
	})
}

func TestAStepDecidesTheLengthOfAnArrayOfBuffers(t *testing.T) {
	module := glsl(t, "a.comp", `#extension GL_EXT_nonuniform_qualifier : require
		layout(binding = 0) buffer Cell { uint n; } cells[];
		void main() { cells[gl_WorkGroupID.x].n += gl_NumWorkGroups.x; }`)
	onEachDevice(t, func(t *testing.T, device *gpu.Device) {
		pipeline := made(device.NewPipeline(module))(t)
		a := made(gpu.MakeBuffer[uint32](device, 1))(t)
		b := made(gpu.MakeBuffer[uint32](device, 1))(t)
		must(t, device.Submit(t.Context(),
			pipeline.Dispatch(one, a.At(0, 0)), pipeline.Dispatch([3]int{2, 1, 1}, b.At(0, 0), a.At(0, 0))))
		wantHeld(t, a, 3)
		wantHeld(t, b, 2)
	})
}

func TestNarrowTypesAndSubgroups(t *testing.T) {
	module := glsl(t, "a.comp", `#extension GL_EXT_shader_explicit_arithmetic_types : require
		#extension GL_KHR_shader_subgroup_arithmetic : require
		layout(local_size_x = 4) in;
		layout(binding = 0) buffer Data { int8_t small[4]; float16_t low[2]; int sum; };
		void main() { sum = subgroupAdd(int(small[gl_LocalInvocationIndex] * int8_t(low[1]))); }`)
	type data struct {
		Small [4]int8
		Low   [2]uint16
		Sum   int32
	}
	onEachDevice(t, func(t *testing.T, device *gpu.Device) {
		value := data{Small: [4]int8{1, 2, 3, -10}, Low: [2]uint16{0, 0x4000}}
		err := device.Dispatch(module, one, gpu.Value(0, 0, &value))
		if errors.Is(err, errors.ErrUnsupported) && !gputest.IsLavapipe(t) {
			t.Skip(err)
		}
		must(t, err)
		if value.Sum != -8 {
			t.Errorf("got %d, want -8", value.Sum)
		}
	})
}

func TestSubgroupsHaveTheSizeThatIsAskedFor(t *testing.T) {
	module := wgsl(t, `enable subgroups;
		@group(0) @binding(0) var<storage, read_write> result: u32;
		@compute @workgroup_size(64) fn main(@builtin(subgroup_size) size: u32) { result = size; }`)
	onEachDevice(t, func(t *testing.T, device *gpu.Device) {
		ran := 0
		for size := 1; size <= 64; size *= 2 {
			var got uint32
			err := device.Dispatch(module, one, gpu.SubgroupSizes(size, size), gpu.Value(0, 0, &got))
			if errors.Is(err, errors.ErrUnsupported) {
				continue
			}
			ran++
			if err != nil || int(got) != size {
				t.Errorf("got %d (%v), want %d", got, err, size)
			}
		}
		if ran == 0 {
			t.Error("no size was taken")
		}
		wantError(t, "subgroups of 3 to 4", device.Dispatch(module, one, gpu.SubgroupSizes(3, 4)))
	})
}

func TestObjectsAreChecked(t *testing.T) {
	onEachDevice(t, func(t *testing.T, device *gpu.Device) {
		module := wgsl(t, `@group(0) @binding(0) var<storage, read_write> n: u32;
			@compute @workgroup_size(1) fn main() { n++; }`)
		pipeline := made(device.NewPipeline(module))(t)
		buffer := made(gpu.MakeBuffer[uint32](device, 1))(t)
		foreign := made(gpu.MakeBuffer[uint32](gputest.Device(t), 1))(t)
		var missing *gpu.DeviceBuffer[uint32]
		good := pipeline.Dispatch(one, buffer.At(0, 0))
		for want, bad := range map[string]gpu.Step{
			"belongs to another device": pipeline.Dispatch(one, foreign.At(0, 0)),
			"the buffer is nil":         pipeline.Dispatch(one, missing.At(0, 0)),
			"given to a pipeline":       pipeline.Dispatch(one, gpu.Entry("main")),
			"give all three counts":     pipeline.Dispatch([3]int{3}, buffer.At(0, 0)),
			"step 1: the step has no":   {},
		} {
			wantError(t, want, device.Submit(t.Context(), good, bad))
		}
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		if err := device.Submit(cancelled, good); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		must(t, device.Submit(t.Context(), pipeline.Dispatch([3]int{0, 1, 1}, buffer.At(0, 0))))
		wantHeld(t, buffer, 0)

		var group sync.WaitGroup
		for range 8 {
			group.Go(func() { must(t, device.Submit(t.Context(), good, good)) })
		}
		group.Wait()
		wantHeld(t, buffer, 16)

		wantError(t, "not inside a buffer", buffer.WriteAt([]uint32{1}, 1))
		wantError(t, "not inside a buffer", buffer.ReadAt(nil, -1))
		_, err := gpu.MakeBuffer[uint32](device, 0)
		wantError(t, "cannot be empty", err)
		_, err = gpu.MakeBuffer[uint32](device, math.MaxInt)
		wantError(t, "the device's limit", err)
		_, err = gpu.MakeBuffer[image.Point](device, 1)
		wantError(t, "int is not a number of fixed size", err)

		buffer.Close()
		wantError(t, "the buffer has been closed", device.Submit(t.Context(), good))
		pipeline.Close()
		err = device.Submit(t.Context(), pipeline.Dispatch(one, gpu.Value(0, 0, new(uint32))))
		wantError(t, "the pipeline has been closed", err)
		device.Close()
		wantError(t, "the device has been closed", device.Submit(t.Context(), good))
	})
}

func TestNumbersMustFitTheShader(t *testing.T) {
	device := gputest.Device(t)
	floats := glsl(t, "a.comp", "layout(binding = 0) buffer B { float v[]; }; void main() { v[0]++; }")
	mixed := glsl(t, "a.comp", "layout(binding = 0) buffer B { vec3 p; int id; }; void main() { id++; }")
	typed := gputest.Compile(t, "a.hlsl", "RWStructuredBuffer<float> v; [numthreads(1, 1, 1)] void main() { v[0]++; }",
		spindle.Options{Stage: spindle.Compute})
	type right struct {
		P  [3]float32
		ID int32
	}
	type wrong struct{ X, Y, Z, ID float32 }
	for i, test := range []struct {
		module *spindle.Module
		arg    gpu.Arg
		want   string
	}{
		{floats, gpu.Buffer(0, 0, []float64{1}), "the shader has the type f32, and the given float64 has f64"},
		{floats, gpu.Buffer(0, 0, []int32{1}), "the given int32 has i32"},
		{typed, gpu.Buffer(0, 0, []float64{1}), "the given float64 has f64"},
		{mixed, gpu.Value(0, 0, new(wrong)), "at byte 12 the shader has the type i32"},
		{floats, gpu.Buffer(0, 0, []uint32{1}), ""},
		{floats, gpu.Buffer(0, 0, []complex64{1}), ""},
		{mixed, gpu.Value(0, 0, new(right)), ""},
		{mixed, gpu.Buffer(0, 0, make([]float32, 4)), ""},
		{mixed, gpu.Buffer(0, 0, make([]byte, 16)), ""},
	} {
		err := device.Dispatch(test.module, one, test.arg)
		if test.want != "" {
			wantError(t, test.want, err)
		} else if err != nil {
			t.Errorf("case %d: %v", i, err)
		}
	}
	unnamed, err := spindle.FromWords("a.spv", floats.Words())
	must(t, err)
	if err := device.Dispatch(unnamed, one); err == nil || !strings.HasPrefix(err.Error(), "set 0, binding 0: ") {
		t.Errorf("got %v", err)
	}
}

func TestWhatCannotBeRunIsUnsupported(t *testing.T) {
	device := gputest.Device(t)
	unsupported := func(want string, err error) {
		t.Helper()
		wantError(t, want, err)
		if !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%v does not match ErrUnsupported", err)
		}
	}
	unsupported("the address of a buffer", device.Dispatch(glsl(t, "a.comp", `
		#extension GL_EXT_buffer_reference : require
		layout(buffer_reference) buffer Cell { int n; };
		layout(push_constant) uniform P { Cell cell; };
		void main() { cell.n++; }`), one, gpu.Push(uint64(8))))
	loose := "#version 460\nlayout(location = 0) uniform int n; shared int s; void main() { s = n; }"
	forOpenGL := gputest.Compile(t, "a.comp", loose, spindle.Options{Target: spindle.OpenGL45})
	unsupported("for OpenGL", device.Dispatch(forOpenGL, one))
	const output = "layout(location = 0) out vec4 c;"
	for want, text := range map[string]string{
		"compares depths": "layout(binding = 0) uniform sampler2DShadow s; void main() { c.x = texture(s, vec3(0)); }",
		"a plain 2D":      "layout(binding = 0) uniform samplerCube s; void main() { c = texture(s, vec3(1)); }",
		"location 500":    "layout(location = 500) in vec4 v; void main() { c = v; }",
		"location 30":     "layout(location = 1) out vec4 v[30]; void main() { c = v[0] = vec4(1); }",
	} {
		_, err := device.Draw(glsl(t, "a.frag", output+text), 1, 1)
		unsupported(want, err)
	}

	// Only what the entry point reaches counts.
	must(t, device.Dispatch(wgsl(t, `
		@group(0) @binding(0) var depths: texture_depth_2d;
		@group(0) @binding(1) var how: sampler_comparison;
		@fragment fn shade() -> @location(0) f32 { return textureSampleCompare(depths, how, vec2f(), 0); }
		@compute @workgroup_size(1) fn main() {}`), one))

	old := made(gpu.OpenVulkan11())(t)
	newest := gputest.Compile(t, "a.comp", "#version 460\nvoid main() {}", spindle.Options{Target: spindle.Vulkan13})
	unsupported("compile it for an older target", old.Dispatch(newest, one))
}

// BenchmarkStep times a small kernel: run once, as a step that is submitted alone, and as one of a hundred.
func BenchmarkStep(b *testing.B) {
	device := gputest.Device(b)
	module := wgsl(b, `@group(0) @binding(0) var<storage, read_write> values: array<f32>;
		@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) { values[id.x] += 1; }`)
	values := make([]float32, 1024)
	groups := [3]int{len(values) / 64, 1, 1}
	pipeline := made(device.NewPipeline(module))(b)
	buffer := made(gpu.NewBuffer(device, values))(b)
	step := func() gpu.Step { return pipeline.Dispatch(groups, buffer.At(0, 0)) }
	hundred := slices.Repeat([]gpu.Step{step()}, 100)
	for _, way := range []struct {
		name  string
		steps int
		run   func() error
	}{
		{"once", 1, func() error { return device.Dispatch(module, groups, gpu.Buffer(0, 0, values)) }},
		{"alone", 1, func() error { return device.Submit(b.Context(), step()) }},
		{"hundred", len(hundred), func() error { return device.Submit(b.Context(), hundred...) }},
	} {
		b.Run(way.name, func(b *testing.B) {
			for b.Loop() {
				if err := way.run(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*way.steps), "ns/step")
		})
	}
}
