package gpu_test

import (
	"context"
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

func ExampleDevice_Submit() {
	module, err := spindle.Compile("scale.wgsl", []byte(`
		override factor = 2.0;
		@group(0) @binding(0) var<storage, read_write> values: array<f32>;
		@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
			if id.x < arrayLength(&values) { values[id.x] *= factor; }
		}`), spindle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	device, err := gpu.Open()
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()
	fmt.Println(scaleThrice(context.Background(), device, module))
	// Output: [1000 2000 3000] <nil>
}

func scaleThrice(ctx context.Context, device *gpu.Device, module *spindle.Module) ([]float32, error) {
	pipeline, err := device.NewPipeline(module, gpu.Constant("factor", 10))
	if err != nil {
		return nil, err
	}
	defer pipeline.Close()
	values, err := gpu.NewBuffer(device, []float32{1, 2, 3})
	if err != nil {
		return nil, err
	}
	defer values.Close()

	step := pipeline.Dispatch(pipeline.Groups(values.Len(), 1, 1), values.At(0, 0))
	if err := device.Submit(ctx, step, step, step); err != nil {
		return nil, err
	}
	return values.Read()
}
