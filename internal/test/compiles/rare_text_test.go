package compiles

import (
	"errors"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
)

// hlslKernel returns a shader with a buffer of results.
func hlslKernel(globals, body string) string {
	return "RWStructuredBuffer<int> results : register(u4);\n" + globals +
		"\n[numthreads(1, 1, 1)] void main() {" + body + "}"
}

var forCompute = spindle.Options{Stage: spindle.Compute, Target: spindle.Vulkan13}

func TestGLSLKeepsWhatOnlyHLSLCanSay(t *testing.T) {
	for name, text := range map[string]string{
		"a selector of 64 bits": hlslKernel("", `
			for (int i = 0; i < 4; i++) {
				switch (int64_t(i) << 32) {
				case 0x100000000ll: results[i] = 1; break;
				case 0: case 0x300000000ll: results[i] = 2; break;
				default: results[i] = 3;
				}
			}`),
		"two constants with one ID": hlslKernel(
			"[[vk::constant_id(0)]] const int a = 5; [[vk::constant_id(0)]] const int b = 5;",
			"results[0] = a; results[1] = b;"),
		"a test of residency alone": hlslKernel("",
			"if (results[0] == 7) results[1] = CheckAccessFullyMapped(results[2]);"),
	} {
		output := spindle.Output{Language: spindle.GLSL}
		translation, err := spindle.Translate("a.hlsl", []byte(text), output, forCompute)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		want := runLayouts(t, gputest.Compile(t, "a.hlsl", text, forCompute))
		got := runLayouts(t, gputest.Compile(t, "a.glsl", translation.Text, forCompute))
		if binding, _ := firstDifference(want, got); binding >= 0 {
			t.Errorf("%s gives other results:\n%s", name, translation.Text)
		}
	}
}

func TestMetalDeclaresAFunctionConstantOnce(t *testing.T) {
	const text = `#version 450
layout(local_size_x_id = 0) in;
layout(constant_id = 0) const uint size = 32;
layout(binding = 0) buffer B { uint v[2]; };
void main() { v[0] = gl_WorkGroupSize.x; v[1] = size; }`
	output := spindle.Output{Language: spindle.MSL}
	translation, err := spindle.Translate("a.comp", []byte(text), output, spindle.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if strings.Count(translation.Text, "function_constant(0)") != 1 ||
		strings.Count(translation.Text, "is_function_constant_defined") != 2 {
		t.Errorf("both constants must follow one function constant:\n%s", translation.Text)
	}
}

func TestWhatAnOutputCannotSayIsRefused(t *testing.T) {
	for _, c := range []struct {
		output     spindle.Language
		text, want string
	}{
		{spindle.GLSL, hlslKernel("Buffer<int64_t> wide;", "results[0] = wide[0];"), "a texture of 64-bit integers"},
		{
			spindle.GLSL, hlslKernel("Texture1D<int> strip;", "uint status; results[0] = strip.Load(0, 0, status);"),
			"a sparse lookup in one dimension",
		},
		{
			spindle.GLSL,
			hlslKernel("Texture2D<uint4> image; SamplerComparisonState s;", "results[0] = image.GatherCmp(s, 0, 0).x;"),
			"a comparison with a texture of integers",
		},
		{
			spindle.GLSL,
			hlslKernel("[[vk::constant_id(0)]] const int a = 1; [[vk::constant_id(0)]] const int b = 2;",
				"results[a] = b;"),
			"one ID and different defaults",
		},
		{
			spindle.MSL,
			hlslKernel("[[vk::constant_id(0)]] const int a = 1; [[vk::constant_id(0)]] const float b = 2;",
				"results[a] = b;"),
			"one ID and different types",
		},
		{spindle.WGSL, hlslKernel("[WaveSize(32)]", "results[0] = 1;"), "not a multiple of its subgroup size"},
	} {
		_, err := spindle.Translate("a.hlsl", []byte(c.text), spindle.Output{Language: c.output}, forCompute)
		failure, ok := errors.AsType[*spindle.Error](err)
		if !ok || failure.Kind != spindle.Unsupported || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %v, want a refusal with %q", c.output, err, c.want)
		}
	}
}
