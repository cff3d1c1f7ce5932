package spindle_test

import (
	"errors"
	"fmt"
	"log"
	"strings"
	"testing/fstest"

	"github.com/spindle-gpu/spindle"
)

const scale = `
override factor: f32 = 2;
@group(0) @binding(0) var<storage, read_write> values: array<f32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    values[id.x] *= factor;
}`

func ExampleCompile() {
	module, err := spindle.Compile("scale.wgsl", []byte(scale), spindle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%#08x\n", module.Words()[0])
	// Output: 0x07230203
}

func ExampleTranslate() {
	metal := spindle.Output{Language: spindle.MSL}
	translation, err := spindle.Translate("scale.wgsl", []byte(scale), metal, spindle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, slot := range translation.Slots {
		fmt.Println(slot.Name, slot.Kind, slot.To.Binding)
	}
	// Output:
	// values storage-buffer 0
	// buffer_sizes buffer-sizes 1
}

func ExampleCompile_options() {
	module, err := spindle.Compile("scale.wgsl", []byte(scale), spindle.Options{
		Target:    spindle.Vulkan13,
		Entry:     "main",
		Overrides: map[string]string{"factor": "0.5"},
	})
	if err != nil {
		log.Fatal(err)
	}
	text, err := spindle.Disassemble("scale.spv", module.Bytes())
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(text) {
		if strings.Contains(line, "Version") || strings.Contains(line, "LocalSize") {
			fmt.Println(strings.TrimSpace(line))
		}
	}
	// Output:
	// ; Version: 1.6
	// OpExecutionMode %1 LocalSize 64 1 1
}

func ExampleCompile_includes() {
	shaders := fstest.MapFS{"shaders/lib/skin.glsl": {Data: []byte("vec4 skin() { return vec4(SKINNED); }")}}
	source := []byte("#version 460\n#include <skin.glsl>\nvoid main() { gl_Position = skin(); }")
	module, err := spindle.Compile("shaders/mesh.vert", source, spindle.Options{
		FS:          shaders,
		IncludeDirs: []string{"shaders/lib"},
		Macros:      map[string]string{"SKINNED": "1"},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(module.Includes())
	// Output: [shaders/lib/skin.glsl]
}

func ExampleProfile() {
	source := []byte("@fragment fn main(@location(0) alpha: f32) { if alpha < 0.5 { discard; } }")
	module, err := spindle.Compile("cutout.wgsl", source, spindle.Options{
		Optimize: true,
		Profile:  spindle.Profile{Disabled: []string{"DemoteToHelperInvocation"}},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(module.Reflection().Capabilities)
	// Output: [Shader]
}

func ExampleSourceMap() {
	module, err := spindle.Compile("scale.wgsl", []byte(scale), spindle.Options{SourceMap: true})
	if err != nil {
		log.Fatal(err)
	}
	start := strings.Index(scale, "values[id.x] *= factor")
	for _, inst := range module.SourceMap().In(spindle.Range{File: "scale.wgsl", Start: start, End: len(scale)}) {
		if strings.Contains(inst.Text, "OpFMul") {
			fmt.Println("line", inst.Line, "multiplies", inst.Type)
		}
	}
	// Output: line 7 multiplies f32
}

func ExampleCheck() {
	const shader = "fn area(radius: f32) -> f32 { return 3.14 * raduis * radius; }"
	_, err := spindle.Check("area.wgsl", []byte(shader), spindle.Options{})
	fmt.Println(err)
	// Output: area.wgsl:1:45: error: unknown name 'raduis'; did you mean 'radius'?
}

func ExampleError() {
	_, err := spindle.Compile("half.wgsl", []byte("const half: u32 = 0.5;"), spindle.Options{})
	if failure, ok := errors.AsType[*spindle.Error](err); ok && failure.Kind == spindle.InvalidShader {
		for _, d := range failure.Diagnostics {
			fmt.Print(d.Render(false))
		}
	}
	// Output:
	// half.wgsl:1:19: error: 'half' is declared as u32, but its value is abstract-float
	//     1 | const half: u32 = 0.5;
	//       |                   ^^^
	//       = help: WGSL does not convert between types by itself; write u32(...)
}
