package cpu_test

// Five kernels of the kinds that programs have. They are compared with the Vulkan device, checked, and timed.

import (
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// A workload is a kernel on a device, with its data.
type workload struct {
	step gpu.Step
	read func() []float32
}

type kernel struct {
	name  string
	setUp func(t testing.TB, device *gpu.Device, module *spindle.Module, side int) workload
}

// Each kernel's work grows with the square of the side or faster.
var kernels = []kernel{
	{"nbody", func(t testing.TB, device *gpu.Device, module *spindle.Module, side int) workload {
		return overBuffers(t, device, module, 4*8*side, [3]int{8 * side / 128, 1, 1})
	}},
	{"matrix", func(t testing.TB, device *gpu.Device, module *spindle.Module, side int) workload {
		return overBuffers(t, device, module, side*side, [3]int{side / 16, side / 16, 1})
	}},
	{"scan", func(t testing.TB, device *gpu.Device, module *spindle.Module, side int) workload {
		return overBuffers(t, device, module, 4*side*side, [3]int{4 * side * side / 256, 1, 1})
	}},
	{"blur", func(t testing.TB, device *gpu.Device, module *spindle.Module, side int) workload {
		texels := make([]color.NRGBA, side*side)
		for i := range texels {
			texels[i] = color.NRGBA{uint8(i), uint8(i / 7), uint8(i * i), 255}
		}
		picture := must(gpu.NewImage(device, gpu.RGBA8, side, side, texels))(t)
		target, read := newTarget(t, device, side)
		pipeline := must(device.NewPipeline(module))(t)
		return workload{pipeline.Dispatch(pipeline.Groups(side, side, 1), picture.At(0, 0), target.At(0, 1)), read}
	}},
	{"march", func(t testing.TB, device *gpu.Device, module *spindle.Module, side int) workload {
		target, read := newTarget(t, device, side)
		return workload{must(device.NewDrawPipeline(module, gpu.RGBA32Float))(t).Draw(target), read}
	}},
}

// must returns a function that gives a test the result of a call, and ends the test if that has failed.
func must[T any](result T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return result
	}
}

func overBuffers(t testing.TB, device *gpu.Device, module *spindle.Module, length int, groups [3]int) workload {
	random := rand.New(rand.NewPCG(1, 2))
	numbers := make([]float32, length)
	for i := range numbers {
		numbers[i] = random.Float32()
	}
	in := must(gpu.NewBuffer(device, numbers))(t)
	out := must(gpu.MakeBuffer[float32](device, length))(t)
	step := must(device.NewPipeline(module))(t).Dispatch(groups, in.At(0, 0), out.At(0, 1))
	return workload{step, func() []float32 { return must(out.Read())(t) }}
}

func newTarget(t testing.TB, device *gpu.Device, side int) (*gpu.DeviceImage[[4]float32], func() []float32) {
	target := must(gpu.MakeImage[[4]float32](device, gpu.RGBA32Float, side, side))(t)
	return target, func() (channels []float32) {
		for _, texel := range must(target.Read())(t) {
			channels = append(channels, texel[:]...)
		}
		return channels
	}
}

func (k kernel) on(t testing.TB, device *gpu.Device, side int, options spindle.Options) workload {
	name := k.name + ".wgsl"
	w := k.setUp(t, device, gputest.Compile(t, name, testenv.Read(t, "testdata/kernels/"+name), options), side)
	if err := device.Submit(t.Context(), w.step); err != nil {
		t.Fatal(err)
	}
	return w
}

func TestKernelsAgreeAndRaiseNoAlarm(t *testing.T) {
	const side = 48
	for _, k := range kernels {
		t.Run(k.name, func(t *testing.T) {
			got := k.on(t, gpu.OpenCPU(gpu.CPUOptions{}), side, spindle.Options{}).read()
			checked := k.on(t, gpu.OpenCPU(gpu.CPUOptions{CheckNaN: true}), side, forChecks).read()
			compareFloats(t, "with checks", checked, got)
			compareFloats(t, "on Vulkan", k.on(t, gputest.Device(t), side, spindle.Options{}).read(), got)
		})
	}
}

func compareFloats(t *testing.T, what string, got, want []float32) {
	t.Helper()
	const tolerance = 0.01 // A GPU filters with few bits.
	var largest float64
	for i := range want {
		size := math.Abs(float64(want[i]))
		largest = max(largest, size)
		if !(math.Abs(float64(got[i]-want[i])) <= tolerance*max(size, 1)) {
			t.Fatalf("%s, number %d is %v, and otherwise %v", what, i, got[i], want[i])
		}
	}
	if largest == 0 {
		t.Errorf("%s, all numbers are zero", what)
	}
}
