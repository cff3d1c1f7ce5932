package dropin

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

var hlslFiles = []string{
	"a.hlsl", `#include "inc/a.h"
cbuffer C : register(b0) { float x[2]; float y; float2x2 m; };
Texture2D tex : register(t1);
RWStructuredBuffer<float> rw : register(u2, space1);
float spare(float v) { return v * y; }
float4 main(float4 p : SV_Position) : SV_Target { rw[0] = m[0][1]; return tex[p.xy] * spare(p.w); }
float4 vertex(float4 p : P) : SV_Position { return p; }
half small(float v : V) : SV_Target { return half(v); }
float cut(float4 v : V) : SV_Target { return v; }
RWTexture2D<float4> image : register(u7); Texture2D many[2] : register(t8); float loose;
float4 ids(uint v : SV_VertexID, uint i : SV_InstanceID, float2x2 b : B, float a : A) : SV_Position {
	Texture2D t = ResourceDescriptorHeap[v]; SamplerState s = SamplerDescriptorHeap[i];
	return t.SampleLevel(s, a, b._11) + image[uint2(v, i)] + many[1][uint2(v, i)] + loose;
}
#ifdef RAYS
RaytracingAccelerationStructure scene : register(t20);
#endif
uint stencil() : SV_StencilRef { return 1; }
[shader("compute")] [numthreads(1, 1, 1)] void kernel() {}`,
	"inc/a.h", "",
	"shared.hlsl", `cbuffer C : register(b0) { float y; }; Texture2D tex : register(t0);
float4 main() : SV_Target { return tex[uint2(0, 0)] * y; }`,
	"macros.hlsl", "#include <a.h>\nis A B C __HLSL_VERSION __SHADER_TARGET_MINOR",
	"flags", "-spirv\r\n/T ps_6_0 -Fo \"my out\"",
}

const pixel = "dxc -spirv -T ps_6_0 a.hlsl "

func TestDxcFlagsChangeTheModule(t *testing.T) {
	const ids = "-T vs_6_6 -E ids"
	cmdtest.InFolder(t, hlslFiles...)
	for _, c := range []struct{ both, flags, want string }{
		{"", "-Esmall", `"small"`},
		{"", "-fspv-entrypoint-name=other", `"other"`},
		{"", "/Tlib_6_3 -E none", `"kernel"`},
		{"", "-Od", "OpFunctionCall"},
		{"-O3", "/O0", "OpFunctionCall"},
		{"", "-Zi -Qembed_debug", "OpLine"},
		{"", "-fspv-debug=file", "OpLine"},
		{"-fspv-debug=tool", "-fspv-debug=source", "float spare(float v)"},
		{"-Zi", "-fspv-debug=vulkan", "NonSemantic.Shader.DebugInfo.100"},
		{"-fspv-debug=vulkan", "-fspv-debug=vulkan-with-source", "float spare(float v)"},
		{"", "-Zpr", "ColMajor"},
		{"-Zpr", "-Zpc", "RowMajor"},
		{"", "-fvk-use-dx-layout", "Offset 20"},
		{"", "-fvk-use-scalar-layout", "Offset 8"},
		{"", "-fvk-use-dx-position-w", "OpFDiv"},
		{"-T vs_6_0 -E vertex", "-fvk-invert-y", "OpFNegate"},
		{"-T ps_6_2 -E small", "-enable-16bit-types", "OpTypeFloat 16"},
		{"", "-fspv-target-env=vulkan1.1spirv1.4", "Version: 1.4"},
		{"", "-fvk-b-shift 10 all", "Binding 10"},
		{"-fvk-t-shift 20 1", "-fvk-t-shift 20 0", "Binding 21"},
		{"", "-fvk-u-shift 30 1 -fvk-u-shift 5 all", "Binding 32"},
		{"-fspv-preserve-interface -Wall -Qstrip_reflect", "-fspv-preserve-bindings", "Binding 7"},
		{"-DRAYS -fspv-extension=SPV_KHR_ray_query", "-fspv-preserve-bindings", "OpCapability RayQueryKHR"},
		{"", "-fspv-reflect", `UserSemantic "SV_Target"`},
		{"", "-fspv-reflect", `UserTypeGOOGLE "rwstructuredbuffer:<float>"`},
		{"", "-Gis", "SignedZeroInfNanPreserve 32"},
		{ids, "-fspv-flatten-resource-arrays", "Binding 9"},
		{ids, "-fspv-use-unknown-image-format", "StorageImageReadWithoutFormat"},
		{ids, "-fvk-support-nonzero-base-vertex", "BuiltIn BaseVertex"},
		{ids, "-fvk-support-nonzero-base-instance", "BuiltIn BaseInstance"},
		{ids + " -fvk-stage-io-order=decl", "-fvk-stage-io-order=alpha", "Location 1"},
		{ids, "-fvk-bind-globals 41 0", "Binding 41"},
		{ids, "-fvk-bind-resource-heap 42 0", "Binding 42"},
		{ids, "-fvk-bind-sampler-heap 0 43", "DescriptorSet 43"},
	} {
		without, _ := command(t, 0, "", pixel+c.both)
		with, _ := command(t, 0, "", pixel+c.both+" "+c.flags)
		if strings.Contains(without, c.want) || !strings.Contains(with, c.want) {
			t.Errorf("%s does not add %q to:\n%s", c.flags, c.want, with)
		}
	}
}

func TestDxcNamesACounterBeforeItsBuffer(t *testing.T) {
	cmdtest.InFolder(t, "a.hlsl", `RWStructuredBuffer<int> list;
[numthreads(1, 1, 1)] void main() { list[0] = 1; list[list.IncrementCounter()] = 2; }`)
	command(t, 0, "", "dxc -spirv -T cs_6_0 -fspv-reflect a.hlsl -Fo a.spv")
	module, err := os.ReadFile("a.spv")
	if err != nil {
		t.Fatal(err)
	}
	testenv.Tool(t, module, "spirv-val", "--target-env", "vulkan1.0")
}

func TestDxcOutputs(t *testing.T) {
	cmdtest.InFolder(t, hlslFiles...)
	absolute, err := filepath.Abs("a.hlsl")
	if err != nil {
		t.Fatal(err)
	}
	const macros = "dxc -spirv -P macros.hlsl -DA /D B= -D C=3 /I inc "
	const export = "SPV_EXT_shader_stencil_export"
	for _, c := range []struct{ line, file, want string }{
		{"dxc @flags -Ges -Vd -nologo -all-resources-bound " + absolute, "my out", cmdtest.Magic},
		{pixel + "/Foinc/a.spv -MD", "a.d", "inc/a.spv: a.hlsl inc/a.h\n"},
		{pixel + "-Fo b.spv -MF b.d", "b.d", "b.spv: a.hlsl inc/a.h\n"},
		{pixel + "-Fc a.txt", "a.txt", "OpEntryPoint Fragment"},
		{pixel + "-Fc b.txt -E stencil -fspv-extension=KHR -fspv-extension=" + export, "b.txt", export},
		{pixel + "-Fh a.h -E small", "a.h", "const unsigned char g_small[] = {\n  0x03, 0x02, 0x23, 0x07,"},
		{pixel + "-Fh b.h -Vn code", "b.h", " code[] = {"},
		{macros + "-HV 2018 -T cs_6_4", "macros.i", "is 1 3 2018 4"},
		{macros + "-Fi c.i -HV 202x", "c.i", "is 1 3 2029"},
		{macros + "-Fi b.i -T ps_5_0", "b.i", "is 1 3 2021 0"},
	} {
		command(t, 0, "", c.line)
		cmdtest.Contains(t, testenv.Read(t, c.file), c.want)
	}
	for line, want := range map[string]string{
		pixel + "-M -Fo x": "x: a.hlsl inc/a.h\n", "dxc --version": "Spindle", "dxc /?": "Usage: dxc",
	} {
		stdout, _ := command(t, 0, "", line)
		cmdtest.Contains(t, stdout, want)
	}
}

func TestDxcWarnings(t *testing.T) {
	cmdtest.InFolder(t, hlslFiles...)
	_, stderr := command(t, 0, "", "dxc -spirv -T ps_6_0 -WX shared.hlsl")
	cmdtest.Contains(t, stderr, "both have binding 0")
	_, stderr = command(t, 0, "", pixel+"-Wno-conversion")
	cmdtest.Contains(t, stderr, "none is hidden by -Wno-conversion")
	_, stderr = command(t, 0, "", pixel+"-no-warnings -WX")
	if stderr != "" {
		t.Errorf("-no-warnings printed %q", stderr)
	}
}

func TestDxcFailures(t *testing.T) {
	cmdtest.InFolder(t, hlslFiles...)
	const out = pixel + "-Fo out "
	for line, message := range map[string]string{
		"dxc":                                         "no input file",
		"dxc -T ps_6_0 a.hlsl":                        "give -spirv",
		"dxc -spirv a.hlsl":                           "give one with -T",
		"dxc -spirv -T ps_6_0 /no/a.hlsl":             "cannot read the file",
		out + "shared.hlsl":                           "only one file",
		out + "-T ps_7_0":                             `cannot be "ps_7_0"`,
		out + "-HV x":                                 `cannot be "x"`,
		out + "/Gec":                                  "the flag /Gec is not supported",
		out + "-Werror":                               "-Werror is not supported",
		out + "-fvk-bind-globals 1":                   "and then that of a set",
		out + "-fspv-debug=rich":                      `cannot be "rich"`,
		out + "-fspv-target-env=opengl4.5":            "cannot be",
		out + "-fvk-t-shift 1":                        "needs a number",
		out + "-Fh h -Vn a;b":                         `cannot be "a;b"`,
		out + "-Vn a":                                 "-Vn needs -Fh",
		out + "-Fh out":                               "would both be written",
		out + "-Fh inc/a.h":                           "would overwrite the input",
		out + "-E cut -WX -MD":                        "-WX makes a warning an error",
		out + "-E stencil -fspv-extension=KHR":        "SPV_EXT_shader_stencil_export",
		out + "-fvk-use-gl-layout -fvk-use-dx-layout": "cannot be used together",
	} {
		_, stderr := command(t, 1, "", line)
		cmdtest.Contains(t, stderr, message)
		if got := cmdtest.Made(t, hlslFiles...); got != nil {
			t.Fatalf("%s made %q", line, got)
		}
	}
}

func TestHLSLInGlslcAndGlslang(t *testing.T) {
	const shader = `Texture2D tex : register(t1); RWStructuredBuffer<float> rw : register(u4);
#if defined(E) && E + 0 == 1
#error a macro without a value is empty
#endif
float4 f(float4 v : V) : SV_Target { rw[0] = 1; return v > 0 ? tex[v.xy] : v; }`
	cmdtest.InFolder(t, "a.hlsl", shader, "a.frag", shader, "a.frag.hlsl", shader)
	const glslc = "glslc -DE -fauto-bind-uniforms -ftexture-binding-base 10 -fssbo-binding-base 40 -fentry-point=f "
	const glslang = "glslang -V -DE --amb --stb 10 --sbb 40 "
	for i, c := range []struct{ line, entry string }{
		{glslc + "-fshader-stage=frag a.hlsl", "f"},
		{glslc + "-x hlsl a.frag", "f"},
		{glslang + "-D -e f a.frag", "f"},
		{glslang + "-e other --sep f a.frag.hlsl", "other"},
	} {
		file := fmt.Sprint(i, ".spv")
		command(t, 0, "", c.line+" -o "+file)
		reflection := reflected(t, file)
		got := map[string]int{}
		for _, b := range reflection.Bindings {
			got[b.Name] = b.Binding
		}
		if !maps.Equal(got, map[string]int{"tex": 11, "rw": 44}) || reflection.EntryPoints[0].Name != c.entry {
			t.Errorf("%s: got %v in %s", c.line, got, reflection.EntryPoints[0].Name)
		}
	}
	_, stderr := command(t, 1, "", "glslang -V -D a.frag a.frag.hlsl")
	cmdtest.Contains(t, stderr, "HLSL cannot be linked")
}
