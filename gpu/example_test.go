package gpu_test

import (
	"fmt"
	"log"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
)

func Example() {
	module, err := spindle.Compile("double.wgsl", []byte(`
		@group(0) @binding(0) var<storage, read_write> values: array<f32>;
		@compute @workgroup_size(1)
		fn main(@builtin(workgroup_id) id: vec3u) { values[id.x] *= 2; }`), spindle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	device, err := gpu.Open()
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()
	values := []float32{1, 2, 3}
	if err := device.Dispatch(module, [3]int{len(values), 1, 1}, gpu.Buffer(0, 0, values)); err != nil {
		log.Print(err)
	}
	fmt.Println(values)
}
