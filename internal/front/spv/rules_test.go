package spv_test

import (
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

func TestEachKindOfRuleIsChecked(t *testing.T) {
	listings := map[string]string{}
	for _, c := range testenv.Cases(t, "testdata/parents.glsl") {
		module := gputest.Compile(t, c.Name, c.Text, spindle.Options{Target: spindle.Vulkan12})
		listings[path.Base(c.Name)] = listing(t, module)
		compile(t, module.Bytes(), spindle.Options{})
	}
	for _, c := range testenv.Cases(t, "testdata/rules.txt") {
		for line := range strings.Lines(strings.TrimRight(c.Text, "\n")) {
			parts := strings.Split(strings.TrimSuffix(line, "\n"), " => ")
			text := listings[path.Base(c.Name)]
			pattern := regexp.MustCompile(parts[0])
			at := pattern.FindStringSubmatchIndex(text)
			if at == nil {
				t.Fatalf("%s has no %s:\n%s", c.Name, parts[0], text)
			}
			changed := pattern.ExpandString(nil, " "+strings.TrimSuffix(parts[1], `\n`)+" ", text, at)
			words := assemble(t, text[:at[0]]+string(changed)+text[at[1]:])
			wantError(t, spirv.Bytes(words), spindle.Options{}, spindle.InvalidShader, parts[2])
		}
	}
}

func TestInlineSPIRVIsChecked(t *testing.T) {
	const glsl = "#version 460\n#extension GL_EXT_spirv_intrinsics : require\n"
	for _, c := range []struct {
		stage            spindle.Stage
		name, text, want string
	}{
		{
			spindle.Vertex, "a.hlsl", "float4 main() : SV_Position { vk::ext_execution_mode(9); return 0; }",
			"a.hlsl:1:8: error: this gives invalid SPIR-V, in OpFunction: a vertex shader cannot have the",
		},
		{
			spindle.Fragment, "a.hlsl", "[[vk::ext_decorate(14)]] float4 main() : SV_Target { return 0; }",
			"nor a fragment shader's output is interpolated",
		},
		{
			spindle.Vertex, "a.hlsl",
			"[[vk::ext_instruction(207)]] float slope(float x);\n" +
				"float4 main(float x : X) : SV_Position {\nreturn slope(x); }",
			"a.hlsl:3:8: error: this gives invalid SPIR-V, in OpDPdx: a vertex shader cannot do this",
		},
		{
			spindle.Fragment, "a.glsl",
			glsl + "spirv_decorate(11, 22) out float depth;\nvoid main() { depth = 1; }",
			"a.glsl:3:34: error: this gives invalid SPIR-V, in OpVariable: in Vulkan, FragDepth needs the mode",
		},
	} {
		_, err := spindle.Compile(c.name, []byte(c.text), spindle.Options{Stage: c.stage})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// A module for Vulkan 1.0 may keep a buffer's array in a local variable, which later versions forbid.
func TestLocalVariablesLoseTheirLayouts(t *testing.T) {
	const body = `%local = OpVariable %to_triple Function %one_two_three
		%copy = OpVariable %to_triple Function
		%whole = OpLoad %triple %local
		%changed = OpCompositeInsert %triple %x %whole 0
		OpStore %local %changed
		OpCopyMemory %copy %local
		%i = OpUMod %uint %x %u3
		%part = OpAccessChain %to_local %copy %i
		%r = OpLoad %uint %part
		OpReturnValue %r`
	text := strings.Replace(moduleText(body), "OpDecorate", "OpDecorate %triple ArrayStride 16 OpDecorate", 1)
	for _, target := range []spindle.Target{spindle.Vulkan10, spindle.Vulkan13} {
		module := compile(t, spirv.Bytes(assemble(t, text)), spindle.Options{Target: target})
		testenv.Validate(t, module.Words(), string(target))
		wantResults(t, module, "0 2 3 3 2 3")
	}
}
