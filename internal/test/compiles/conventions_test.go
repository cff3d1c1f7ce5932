package compiles

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"

	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// validListing compiles a shader, checking the IR after every pass, and returns the valid module as text.
func validListing(t *testing.T, name, text string, options spindle.Options) string {
	t.Helper()
	return listGLSL(t, name, text, verifying(t, options))
}

func TestFlipY(t *testing.T) {
	const early = "void set() { gl_Position = vec4(1, 2, 3, 4); }\n"
	for _, c := range []struct {
		name, text string
		flips      int
	}{
		{"a.vert", early + "void main() { set(); if (gl_VertexIndex > 0) return; gl_Position.y += 1; }", 2},
		{"a.tese", early + "layout(triangles) in; void main() { set(); }", 1},
		{"a.geom", early + "layout(points) in; layout(points, max_vertices = 1) out;" +
			"void emit() { EmitVertex(); } void main() { set(); emit(); }", 1},
		{"a.vert", "void main() {}", 0},
		{"a.tesc", "layout(vertices = 1) out; void main() { gl_out[gl_InvocationID].gl_Position = vec4(1); }", 0},
		{"a.wgsl", "@vertex fn a() -> @builtin(position) vec4f { return vec4f(1); }" +
			"@vertex fn b() -> @builtin(position) vec4f { return vec4f(2); }" +
			"@fragment fn c(@builtin(position) p: vec4f) -> @location(0) vec4f { return p; }", 2},
	} {
		if c.name != "a.wgsl" {
			c.text = "#version 450\n" + c.text
		}
		text := validListing(t, c.name, c.text, spindle.Options{FlipY: true})
		if got := strings.Count(text, "OpFNegate"); got != c.flips {
			t.Errorf("%s flips %d times, want %d:\n%s", c.name, got, c.flips, text)
		}
	}
}

func TestNaNClamp(t *testing.T) {
	const shader = `#version 450
layout(location = 0) in vec4 v;
void main() { gl_FragDepth = min(v.x, v.y) + max(v.x, v.z) + clamp(v.x, v.y, v.w); }`
	for _, optimize := range []bool{false, true} {
		text := validListing(t, "a.frag", shader, spindle.Options{NaNClamp: true, Optimize: optimize})
		for _, name := range []string{"Min", "Max", "Clamp"} {
			if !strings.Contains(text, " N"+name+" ") || strings.Contains(text, " F"+name+" ") {
				t.Errorf("there is no N%s in the place of F%[1]s:\n%s", name, text)
			}
		}
	}
}

func TestCombineSamplers(t *testing.T) {
	const shader = `#version 450
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_EXT_nonuniform_qualifier : require
uniform sampler samplers[2];
uniform texture2D one, many[];
uniform samplerShadow compare;
uniform textureBuffer texels;
layout(location = 0) flat in int i;
layout(location = 0) out vec4 color;
vec4 look(sampler s, texture2D t) { return texture(sampler2D(t, s), vec2(0)); }
void main() {
	color = look(samplers[i], one) + texelFetch(one, ivec2(0), 0) + texelFetch(texels, 0);
	color += texture(nonuniformEXT(sampler2D(many[i], samplers[0])), vec2(0));
	color.x += texture(sampler2DShadow(one, compare), vec3(0)) + textureSize(sampler2D(one, samplers[1]), 0).x;
}`
	for _, optimize := range []bool{false, true} {
		options := spindle.Options{AutoBind: true, Optimize: optimize}
		options.Bindings = spindle.BindingMap{CombineSamplers: true, Unchecked: true}
		module, err := spindle.Compile("a.frag", []byte(shader), verifying(t, options))
		if err != nil {
			t.Fatal(err)
		}
		testenv.Validate(t, module.Words(), string(spindle.Vulkan11))
		want := map[string]spindle.BindingKind{
			"one":    spindle.CombinedImageSampler,
			"many":   spindle.CombinedImageSampler,
			"texels": spindle.UniformTexelBuffer,
		}
		bindings := module.Reflection().Bindings
		for _, b := range bindings {
			if b.Kind != want[b.Name] || b.Binding >= len(want) || len(bindings) != len(want) {
				t.Errorf("%s is a %s at %d, among %d", b.Name, b.Kind, b.Binding, len(bindings))
			}
		}
	}
}

func TestCombineSamplersForBlockMatching(t *testing.T) {
	const shader = `#version 450
#extension GL_QCOM_image_processing : require
#extension GL_QCOM_image_processing2 : require
layout(binding = 0) uniform texture2D t;
layout(binding = 1) uniform sampler s;
layout(location = 0) out vec4 color;
void main() {
	color = textureBlockMatchWindowSADQCOM(sampler2D(t, s), uvec2(0), sampler2D(t, s), uvec2(1), uvec2(4));
}`
	options := spindle.Options{Target: spindle.Vulkan12, Bindings: spindle.BindingMap{CombineSamplers: true}}
	module, err := spindle.Compile("a.frag", []byte(shader), options)
	if err != nil {
		t.Fatal(err)
	}
	testenv.Validate(t, module.Words(), string(spindle.Vulkan12))
}

func TestKeepFunctions(t *testing.T) {
	const shader = `#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
float declared(float x);
float sum(float x, const float y) { x += y; return subgroupAdd(x); }
float twice(float x) { return sum(x, x) + x; }
void main() {}`
	text := validListing(t, "a.comp", shader, spindle.Options{KeepFunctions: true})
	parameter := regexp.MustCompile(`OpFunctionParameter (%\w+)`).FindAllStringSubmatch(text, -1)
	if strings.Count(text, "OpFunctionEnd") != 3 || len(parameter) != 3 {
		t.Fatalf("sum, twice and main are not all that is kept:\n%s", text)
	}
	for i, want := range []string{"OpTypePointer Function", "OpTypeFloat", "OpTypePointer Function"} {
		if !strings.Contains(text, parameter[i][1]+" = "+want) {
			t.Errorf("parameter %d is no %s:\n%s", i, want, text)
		}
	}
	_, err := spindle.Compile("a.comp", []byte(shader+"void f() { declared(1); }"),
		spindle.Options{KeepFunctions: true})
	wantError(t, err, spindle.InvalidShader, "has no body")
	_, err = spindle.Compile("a.comp", []byte(shader), spindle.Options{KeepFunctions: true, Optimize: true})
	wantError(t, err, spindle.InvalidOptions, "optimized")
}

func TestAnUnusedPayloadInAnAnyHitShader(t *testing.T) {
	const shader = `#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 1) rayPayloadEXT float p;`
	module,
		err := spindle.Compile("a.rahit", []byte(shader+"void main() {}"), spindle.Options{Target: spindle.Vulkan12})
	if err != nil {
		t.Fatal(err)
	}
	testenv.Validate(t, module.Words(), string(spindle.Vulkan12))
	_, err = spindle.Compile("a.rahit", []byte(shader+"void main() { p = 1; }"),
		spindle.Options{Target: spindle.Vulkan12})
	wantError(t, err, spindle.InvalidShader, "rayPayloadEXT")
}
