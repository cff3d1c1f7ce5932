package gen_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gen"
)

func ExampleSource() {
	module, err := spindle.Compile("clear.wgsl", []byte(`
		@group(0) @binding(2) var<storage, read_write> values: array<f32>;
		@compute @workgroup_size(1) fn main() { values[0] = 0; }`), spindle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	shaders := []gen.Shader{{File: "clear.wgsl", Module: module}}
	source, err := gen.Source(shaders, gen.Options{Package: "render"})
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(string(source)) {
		if strings.Contains(line, "Values") && strings.Contains(line, "=") {
			fmt.Println(strings.Join(strings.Fields(line), " "))
		}
	}
	// Output:
	// ClearValuesSet = 0
	// ClearValuesBinding = 2
	// type Values = []float32
}
