package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"testing"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

func TestRun(t *testing.T) {
	const shapes = `#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
struct Part { int8_t small; float16_t low; uint64_t large; };
layout(binding = 3) buffer Data { layout(row_major) mat2x3 m; Part parts[]; } data;
layout(push_constant) uniform Push { bool negate; };
void main() {
	data.m[1][0] += data.m[0][2];
	data.parts[1] = data.parts[0];
	if (negate) data.parts[1].small = -data.parts[0].small;
}`
	cmdtest.InFolder(t, "a.wgsl", scaling, "a.comp", shapes,
		"in.json", "\uFEFF{\"settings\": {\"gain\": 2, \"shift\": [0, 0, 0.5]},\r\n\"0.1\": [1, \"+Inf\", 3]}",
		"shapes.json", `{"data": {"m": [[1, 2, 3], [4, 5, 6]],
			"parts": [{"small": 7, "low": 0.5, "large": 18446744073709551615}]}}`)
	testenv.NeedDevice(t)
	for line, want := range map[string]string{
		"a.wgsl --input in.json --groups 3":                             `{"values":[2.5,"+Inf",6.5]}`,
		"a.wgsl --input in.json --uniform gain=-1 --uniform values=4,5": `{"values":[-3.5,5,3]}`,
		"a.wgsl --length values=2 --uniform settings.shift=1,2,3":       `{"values":[3,0]}`,
		"a.comp --input shapes.json --length data=2 --uniform negate=true": `{"data":{"m":[[1,2,3],[7,5,6]],"parts":[` +
			`{"small":7,"low":0.5,"large":18446744073709551615},{"small":-7,"low":0.5,"large":18446744073709551615}]}}`,
	} {
		if got, _ := command(t, 0, "", "run "+line); got != want+"\n" {
			t.Errorf("%s:\n got %swant %s", line, got, want)
		}
	}
	for line, want := range map[string]string{
		"a.wgsl":                                   `the buffer "values" is empty`,
		"a.wgsl --uniform gian=1":                  `no buffer or member "gian"`,
		"a.wgsl --uniform shift=1,2":               "shift is a vec3<f32>, and the list has 2 values",
		"a.wgsl --length settings=2":               "no array without a length",
		"a.wgsl --length values=999999999":         "larger than the limit",
		"a.wgsl --input a.wgsl":                    "not a JSON object",
		"a.wgsl --length values=1 --groups 1,-1":   "workgroups are asked for",
		`a.comp --uniform parts=[{"small":128}]`:   "parts[0].small is a i8",
		"a.wgsl --input in.json --output in.json":  "would overwrite",
		"a.wgsl --input in.json --groups 1,1,1,1":  "at most three",
		"a.wgsl --input missing.json --groups 1,1": "cannot read the file",
	} {
		_, stderr := command(t, 2, "", "run "+line)
		cmdtest.Contains(t, stderr, want)
	}
}

func pngOf(t *testing.T, c color.NRGBA) string {
	var file bytes.Buffer
	pixel := image.NRGBA{Pix: []byte{c.R, c.G, c.B, c.A}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	if err := png.Encode(&file, &pixel); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func wantPixel(t *testing.T, x, y int, want color.NRGBA) {
	t.Helper()
	data, _ := os.ReadFile("out.png")
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if got := color.NRGBAModel.Convert(picture.At(x, y)); got != want || picture.Bounds().Size() != image.Pt(4, 2) {
		t.Errorf("at %d, %d of %v: got %v, want %v", x, y, picture.Bounds(), got, want)
	}
}

func TestPreview(t *testing.T) {
	const shader = `@group(0) @binding(0) var<uniform> blue: f32;
@group(0) @binding(1) var photo: texture_2d<f32>;
@group(0) @binding(2) var linear: sampler;
@vertex fn unused() -> @builtin(position) vec4f { return vec4f(); }
@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
	return vec4(step(vec2(0.7), uv), blue, textureSample(photo, linear, uv).r);
}`
	cmdtest.InFolder(t, "a.wgsl", shader, "photo.png", pngOf(t, color.NRGBA{R: 200, A: 255}))
	testenv.NeedDevice(t)
	const preview = "preview a.wgsl -o out.png --size 4x2 --uniform blue=0.2"
	built := watching(t, preview+" --texture photo=photo.png")
	built()
	wantPixel(t, 3, 0, color.NRGBA{255, 0, 51, 200})
	wantPixel(t, 2, 1, color.NRGBA{0, 255, 51, 200})
	cmdtest.Save(t, "photo.png", pngOf(t, color.NRGBA{R: 100, A: 255}))
	built()
	wantPixel(t, 0, 0, color.NRGBA{0, 0, 51, 100})
	cmdtest.Save(t, "a.wgsl", bad)
	cmdtest.Contains(t, built(), "the last good output is kept")
	wantPixel(t, 0, 0, color.NRGBA{0, 0, 51, 100})

	cmdtest.Save(t, "b.wgsl", shader)
	for flags, want := range map[string]string{
		"":                                     "nothing is given for it",
		"--texture photo=b.wgsl":               "b.wgsl: error: cannot read the image",
		"--texture blue=photo.png":             "no texture",
		"--size 4":                             "WIDTHxHEIGHT",
		"--size 0x0 --texture photo=photo.png": "the image is 0 by 0",
	} {
		_, stderr := command(t, 2, "", "preview b.wgsl -o b.png "+flags)
		cmdtest.Contains(t, stderr, want)
	}
}

func TestDevice(t *testing.T) {
	cmdtest.InFolder(t, "a.wgsl", scaling)
	testenv.NeedDevice(t)
	profile, _ := command(t, 0, "", "device")
	cmdtest.Contains(t, profile, `"Shader"`)
	cmdtest.Save(t, "gpu.json", profile)
	command(t, 0, "", "compile --profile gpu.json a.wgsl")
	t.Setenv("SPINDLE_DEVICE", "an abacus")
	_, stderr := command(t, 3, "", "run a.wgsl")
	cmdtest.Contains(t, stderr, "spindle-cpu")
}
