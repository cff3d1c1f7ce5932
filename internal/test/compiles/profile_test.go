package compiles

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"

	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

var withoutComment = regexp.MustCompile(`(?m)^// without (.*)$`)

const fullScreen = `@vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1);
}`

// TestFallbacks runs each case in its native form, and without the capabilities that its "// without" names.
// All forms must give the values that it wants.
func TestFallbacks(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/fallbacks.txt") {
		lacking := strings.Fields(withoutComment.FindStringSubmatch(c.Text)[1])
		options := spindle.Options{Language: spindle.WGSL}
		if strings.Contains(c.Text, "#version") {
			options = spindle.Options{Language: spindle.GLSL, Stage: spindle.Compute}
			if strings.Contains(c.Text, "// pixels") {
				options.Stage = spindle.Fragment
				options.Entry = "fs"
			}
		}
		for _, form := range []string{"native", "fallback", "optimized fallback"} {
			t.Run(c.Name+"/"+form, func(t *testing.T) {
				s := shadertest.ParseScript(t, c.Text)
				options := options
				options.Target = spindle.Target(s.Target.Name)
				options.Optimize = form == "optimized fallback"
				if form != "native" {
					options.Profile.Disabled = lacking
				}
				text := listing(t, c.Text, verifying(t, options))
				for _, name := range lacking {
					if declared := strings.Contains(text, " "+name+"\n") ||
						strings.Contains(text, `"`+name+`"`); declared != (form == "native") {
						t.Errorf("whether %s is declared: %v\n%s", name, declared, text)
					}
				}
				words := mustCompile(t, c.Text, options).Words()
				testenv.Validate(t, words, s.Target.Name)
				if options.Stage == spindle.Fragment {
					s.DrawWith(mustCompile(t, fullScreen, spindle.Options{}).Words())
				}
				if form != "native" || !strings.Contains(c.Text, "only validated") {
					s.Run(t, words)
				}
			})
		}
	}
}

func TestWhatADeviceLacksIsNamedWithItsLine(t *testing.T) {
	const head = "#version 460\n#extension GL_KHR_shader_subgroup_arithmetic : enable\n" +
		"#extension GL_EXT_shader_atomic_float : enable\n" +
		"layout(binding = 0) buffer B { float f; }; layout(binding = 1, r32f) uniform image2D image;\nvoid main() {\n"
	for _, c := range []struct {
		line    string
		profile spindle.Profile
		message string
	}{
		{"f = float(sqrt(double(f)));", spindle.Profile{Disabled: []string{"Float64"}}, "capability Float64"},
		{"f = float(sqrt(double(f)));", spindle.Profile{Capabilities: []string{}}, "capability Float64"},
		{
			"f = subgroupAdd(f);", spindle.Profile{Capabilities: []string{"GroupNonUniformBallot"}},
			"capability GroupNonUniformArithmetic",
		},
		{
			"f = subgroupAdd(f);", spindle.Profile{Disabled: []string{"GroupNonUniform"}},
			"capability GroupNonUniformArithmetic",
		},
		{
			"imageAtomicAdd(image, ivec2(0), f);", spindle.Profile{Disabled: []string{"AtomicFloat32AddEXT"}},
			"capability AtomicFloat32AddEXT",
		},
		{
			"imageAtomicAdd(image, ivec2(0), f);", spindle.Profile{Extensions: []string{"SPV_KHR_ray_query"}},
			"extension SPV_EXT_shader_atomic_float_add",
		},
	} {
		for _, optimize := range []bool{false, true} {
			_, err := spindle.Compile("a.comp", []byte(head+c.line+"\n}"),
				spindle.Options{Profile: c.profile, Optimize: optimize})
			wantError(t, err, spindle.Unsupported, "a.comp:6:")
			wantError(t, err, spindle.Unsupported, "this needs the "+c.message+", which the device lacks")
		}
	}
	if _, err := spindle.Compile("a.comp", []byte(head+"f = float(subgroupElect());}"),
		spindle.Options{Profile: spindle.Profile{Capabilities: []string{"GroupNonUniformBallot"}}}); err != nil {
		t.Errorf("a capability that a listed one implies is refused: %v", err)
	}
}

func TestWrongProfiles(t *testing.T) {
	for message, profile := range map[string]spindle.Profile{
		"'float64' is not the name of a SPIR-V capability":         {Capabilities: []string{"float64"}},
		"'VK_KHR_ray_query' is not the name of a SPIR-V extension": {Extensions: []string{"VK_KHR_ray_query"}},
		"Shader cannot be disabled":                                {Disabled: []string{"Shader"}},
	} {
		_, err := spindle.Compile("a.wgsl", nil, spindle.Options{Profile: profile})
		wantError(t, err, spindle.InvalidOptions, message)
	}
}

// These fallbacks cannot be run here: the tests give a shader no buffer's address, and no stage before it but their
// own.
func TestFallbacksThatAreOnlyValidated(t *testing.T) {
	for lacking, text := range map[string]string{
		"AtomicFloat32AddEXT": `#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_atomic_float : require
layout(buffer_reference) buffer R { float f; };
layout(push_constant) uniform P { R r; };
void main() { atomicAdd(r.f, 1.0); }`,
		"StorageInputOutput16": `#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(location = 0) in Block { f16mat2 m; flat i16vec2 i[2]; } block;
layout(location = 0) out uint16_t result;
void main() { result = uint16_t(determinant(block.m)) + uint16_t(block.i[1].y); }`,
	} {
		options := spindle.Options{Language: spindle.GLSL, Stage: spindle.Fragment, Target: spindle.Vulkan13,
			KeepNames: true, Profile: spindle.Profile{Disabled: []string{lacking}}}
		testenv.Validate(t, mustCompile(t, "#version 460\n"+text, verifying(t, options)).Words(),
			string(options.Target))
	}
}
