package gpu_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
)

func ExampleOpenCPU() {
	text := []byte(`@group(0) @binding(0) var<storage, read_write> values: array<f32>;
@compute @workgroup_size(4) fn main(@builtin(global_invocation_id) id: vec3u) { values[id.x] *= 2; }`)

	module, err := spindle.Compile("double.wgsl", text, spindle.Options{Debug: true, NoBoundsChecks: true})
	if err != nil {
		log.Fatal(err)
	}
	device := gpu.OpenCPU(gpu.CPUOptions{Check: true})
	err = device.Dispatch(module, [3]int{1, 1, 1}, gpu.Buffer(0, 0, []float32{1, 2, 3}))
	if found, ok := errors.AsType[*gpu.CheckError](err); ok {
		first := found.Findings[0]
		fmt.Println(first.Problem, first.Location.Line, first.Invocation.Global)
	}
	// Output: out-of-range 2 [3 0 0]
}
