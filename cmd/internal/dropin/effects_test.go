package dropin

import (
	"encoding/binary"
	"maps"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const resources = `#version 460
#extension GL_EXT_ray_query : enable
layout(binding = 1) uniform U { float u; } ubo;
layout(set = 1, binding = 2) buffer B { float b; } ssbo;
layout(binding = 3) uniform texture2D tex;
layout(binding = 4) uniform sampler smp;
layout(binding = 5) uniform sampler2D both;
layout(binding = 6, r32f) uniform image2D img;
layout(binding = 7) uniform accelerationStructureEXT scene;
#ifdef LOOSE
uniform L { float l; } loose;
#endif
void main() {}`

// The numbers are those that glslc and glslangValidator give.
func TestShifts(t *testing.T) {
	cmdtest.InFolder(t, "a.frag", resources)
	const glslc = "glslc --target-env=vulkan1.2 -o a.spv a.frag "
	const glslang = "glslang --target-env vulkan1.2 -o a.spv a.frag "
	type moved = map[string]int
	for line, want := range map[string]moved{
		glslc + "-fubo-binding-base 10 -fssbo-binding-base 20":             {"ubo": 11, "ssbo": 22},
		glslc + "-ftexture-binding-base 10 -fsampler-binding-base 20":      {"tex": 13, "smp": 24},
		glslc + "-fimage-binding-base fragment 10 -fuav-binding-base 20":   {"img": 16},
		glslc + "-fcbuffer-binding-base vert 10":                           {},
		glslc + "-DLOOSE -fauto-bind-uniforms -fubo-binding-base 2":        {"ubo": 3, "loose": 2},
		glslang + "--sub 10 --sbb 20":                                      {"ubo": 11, "ssbo": 22},
		glslang + "--stb 30 --ssb 40":                                      {"tex": 33, "smp": 44},
		glslang + "--sib 10 --scsb 20 --sab 30 --suavb 40":                 {"img": 16, "both": 25, "scene": 37},
		glslang + "--sbb frag 20 0 10 1 --sbb 5 --sub frag 7 0":            {"ssbo": 12, "ubo": 8},
		glslang + "--shift-ubo-binding 3 --shift-ubo-binding frag 4":       {"ubo": 5},
		glslang + "--sbb 10 0":                                             {},
		glslang + "-DLOOSE --amb --shift-cbuffer-binding 100000 --sub 9 1": {"ubo": 100001, "loose": 100000},
	} {
		command(t, 0, "", line)
		all := moved{"ubo": 1, "ssbo": 2, "tex": 3, "smp": 4, "both": 5, "img": 6, "scene": 7}
		maps.Copy(all, want)
		got := moved{}
		for _, b := range reflected(t, "a.spv").Bindings {
			got[b.Name] = b.Binding
		}
		if !maps.Equal(got, all) {
			t.Errorf("%s: got %v, want %v", line, got, all)
		}
	}
	for line, message := range map[string]string{
		glslc + "-fubo-binding-base":      "needs a value",
		glslc + "-fubo-binding-base frag": "needs a value",
		glslc + "-fubo-binding-base -1":   `cannot be "-1"`,
		glslang + "--sub 1 2 3":           "needs a set",
	} {
		_, stderr := command(t, 1, "", line)
		cmdtest.Contains(t, stderr, message)
	}
}

func reflected(t *testing.T, file string) *spindle.Reflection {
	t.Helper()
	data := []byte(testenv.Read(t, file))
	words := make([]uint32, len(data)/4)
	_, _ = binary.Decode(data, binary.LittleEndian, words)
	module, err := spindle.FromWords(file, words)
	if err != nil {
		t.Fatal(err)
	}
	return module.Reflection()
}

func TestFlagsThatChangeTheCode(t *testing.T) {
	cmdtest.InFolder(t, "a.vert", "#version 450\nvoid main() { gl_Position = vec4(max(gl_VertexIndex, 0.5)); }",
		"a.frag", `#version 450
layout(binding = 0) uniform texture2D t;
layout(binding = 1) uniform sampler s;
void spare() {}
void main() { if (texture(sampler2D(t, s), vec2(0)).a < 1) discard; }`)
	const glslc = "glslc -S -o - "
	const glslang = "glslang -H "
	for _, c := range []struct{ line, flags, without, with string }{
		{line: glslc + "a.vert", flags: "-finvert-y", with: "OpFNegate"},
		{line: glslang + "a.vert", flags: "--invert-y", with: "OpFNegate"},
		{line: glslc + "a.vert", flags: "-fnan-clamp", without: "FMax", with: "NMax"},
		{line: glslang + "a.vert", flags: "--nan-clamp", without: "FMax", with: "NMax"},
		{line: glslc + "a.frag", flags: "-fauto-combined-image-sampler", without: "OpTypeSampler"},
		{line: glslang + "a.frag", flags: "--auto-sampled-textures", without: "OpTypeSampler"},
		{line: glslc + "a.frag", flags: "--target-env=vulkan1.3", without: "OpKill", with: "OpDemote"},
		{line: glslc + "a.frag", flags: "--target-spv=spv1.6", without: "OpKill", with: "OpDemote"},
		{
			line: glslang + "a.frag --target-env vulkan1.4", flags: "--discard-is-terminate",
			without: "OpDemote", with: "OpTerminateInvocation",
		},
		{line: glslang + "a.frag", flags: "--keep-uncalled", with: `"spare"`},
		{line: glslang + "a.frag", flags: "-g0", without: "OpName"},
		{line: glslang + "a.frag", flags: "-g", with: "OpLine"},
	} {
		before, _ := command(t, 0, "", c.line)
		after, _ := command(t, 0, "", c.line+" "+c.flags)
		cmdtest.Contains(t, before, c.without)
		cmdtest.Contains(t, after, c.with)
		if c.with != "" && strings.Contains(before, c.with) || c.without != "" && strings.Contains(after, c.without) {
			t.Errorf("%s makes no difference to %s", c.flags, c.line)
		}
	}
}
