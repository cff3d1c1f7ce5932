//go:build unix

package cpu_test

import (
	"syscall"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// measure runs a benchmark's loop, and also reports the processor time of all threads, which other load disturbs less.
func measure(b *testing.B, once func() error) {
	used := func() int64 {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // Its arguments are right.
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	before := used()
	for b.Loop() {
		if err := once(); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(used()-before)/float64(b.N)/1e6, "cpu-ms/op")
}

// BenchmarkKernels times each kernel on both devices, after a first run in which a driver may still compile.
func BenchmarkKernels(b *testing.B) {
	for _, k := range kernels {
		for _, name := range [...]string{"cpu", "vulkan"} {
			b.Run(k.name+"/"+name, func(b *testing.B) {
				device := gpu.OpenCPU(gpu.CPUOptions{})
				if name == "vulkan" {
					device = gputest.Device(b)
				}
				w := k.on(b, device, 256, spindle.Options{})
				measure(b, func() error { return device.Submit(b.Context(), w.step) })
			})
		}
	}
}

// BenchmarkFirstResult times what a small test does: it opens a device, and runs a kernel once on little data.
func BenchmarkFirstResult(b *testing.B) {
	module := gputest.Compile(b, "scan.wgsl", testenv.Read(b, "testdata/kernels/scan.wgsl"), spindle.Options{})
	for _, name := range [...]string{"cpu", "vulkan"} {
		b.Run(name, func(b *testing.B) {
			if name == "vulkan" {
				testenv.NeedDevice(b)
			} else {
				b.Setenv("SPINDLE_DEVICE", gpu.CPUName)
			}
			measure(b, func() error {
				device := must(gpu.Open())(b)
				defer device.Close()
				data := func(binding int) gpu.Arg { return gpu.Buffer(0, binding, make([]float32, 256)) }
				return device.Dispatch(module, [3]int{1, 1, 1}, data(0), data(1))
			})
		})
	}
}
