package gen

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// useOfPipelines fills an image and a buffer with a compute shader, and draws with both.
const useOfPipelines = `package main

import (
	"context"
	"fmt"

	"github.com/spindle-gpu/spindle/gpu"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	device := gpu.OpenCPU(gpu.CPUOptions{})
	fill := must(NewFillMainPipeline(device, FillConstants{Gain: new(float32(10)), Negate: new(true)}))
	show := must(NewShowFragMainPipeline(device, gpu.RGBA32Float))
	image := must(gpu.MakeImage[[2]float32](device, gpu.RG32Float, 1, 1))
	target := must(gpu.MakeImage[[4]float32](device, gpu.RGBA32Float, 1, 1))
	list := must(gpu.NewBuffer(device, (&List{Count: 1}).Bytes([]float32{5, 6})))
	table := must(gpu.MakeBuffer[[4]float32](device, 2))
	other := must(gpu.NewBuffer(device, [][4]float32{{}, {0, 100}}))
	err := device.Submit(context.Background(),
		fill.Dispatch([3]int{1, 1, 1}, FillMainArgs{
			Time: 3, Turn: [3][2]float32{2: {0, 4}}, List: list, Table: table, Image: image,
		}),
		show.Draw(target, ShowFragMainArgs{
			Given: image, GivenSampling: gpu.Sampling{Nearest: true},
			Tables: [2]*gpu.DeviceBuffer[[4]float32]{table, other}, Push: Push{A: 9, B: 2},
		}))
	fmt.Println(err, must(target.Read()))
	fmt.Println(device.Submit(context.Background(), show.Draw(target, ShowFragMainArgs{})))
	_, err = NewWideMainPipeline(device)
	fmt.Println(err != nil)
}`

func TestPipelines(t *testing.T) {
	testenv.Slow(t)
	const fill = `
		struct List { count: u32, items: array<f32> }
		override gain = 1.0;
		override negate = false;
		override plus = 0.5;
		@group(0) @binding(0) var<uniform> time: f32;
		@group(0) @binding(1) var<uniform> turn: mat3x2f;
		@group(1) @binding(0) var<storage> list: List;
		@group(1) @binding(1) var<storage, read_write> table: array<vec4f, 2>;
		@group(1) @binding(2) var image: texture_storage_2d<rg32float, write>;
		@compute @workgroup_size(1) fn main() {
			textureStore(image, vec2(0), vec4(time * gain, select(plus, -plus, negate), 0, 0));
			table[1].y = list.items[list.count] * turn[2].y;
		}
		@vertex fn unwrapped() -> @builtin(position) vec4f { return vec4f(); }`
	const show = `#version 450
		layout(binding = 0) uniform sampler2D given;
		layout(binding = 1) readonly buffer Rows { vec4 rows[]; } tables[2];
		layout(push_constant) uniform Push { int a, b; };
		layout(location = 0) out vec4 c;
		void main() { c = vec4(texture(given, vec2(0)).xy, tables[0].rows[1].y + tables[1].rows[1].y, a - b); }`
	const texels = `#version 450
		layout(binding = 0, r32f) uniform imageBuffer texels;
		void main() { imageStore(texels, 0, vec4(0)); }`
	const wide = `enable subgroups, subgroup_size_control;
		@compute @workgroup_size(128) @subgroup_size(128) fn main() {}`
	var shaders []Shader
	for _, s := range [][2]string{{"fill.wgsl", fill}, {"show.frag", show}, {"a.comp", texels}, {"wide.wgsl", wide}} {
		shaders = append(shaders, Shader{File: s[0], Module: gputest.Compile(t, s[0], s[1], spindle.Options{})})
	}
	source, err := Source(shaders, Options{Package: "main", GPU: true})
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(source), `no pipeline for the entry point "main" of "a.comp"`) {
		t.Error("nothing says why a.comp has no pipeline")
	}

	// The program is built from inside the project, so that it can import it.
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "go"), "run")
	dir := t.TempDir()
	for name, text := range map[string]string{"main.go": useOfPipelines, "shaders.go": string(source)} {
		cmd.Args = append(cmd.Args, filepath.Join(dir, name))
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	const want = "<nil> [[30 -0.5 124 7]]\nset 0, binding 0: the image is nil\ntrue\n"
	if got, err := cmd.CombinedOutput(); string(got) != want {
		t.Errorf("got\n%s(%v), want\n%s", got, err, want)
	}
}
