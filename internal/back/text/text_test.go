package text_test

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
	"github.com/spindle-gpu/spindle/internal/test/texttest"
)

// TestTextIsValid reads the text of each case back. A case's heading is the name of its file.
func TestTextIsValid(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/valid.txt") {
		for _, output := range readable {
			t.Run(fmt.Sprint(c.Name, " ", output), func(t *testing.T) {
				t.Parallel()
				options := spindle.Options{Target: texttest.Target}
				if path.Ext(c.Name) == ".hlsl" {
					options.Stage = spindle.Compute
				}
				translation, err := spindle.Translate(c.Name, []byte(c.Text), output, options)
				if output.Language == spindle.WGSL && strings.Contains(fmt.Sprint(err), "an array of") {
					return // WGSL has none of resources.
				}
				if err != nil {
					t.Fatal(err)
				}
				shader := texttest.Shader{Translation: translation, Stage: translation.EntryPoints[0].Stage}
				texttest.ReadBack(t, shader, output.Language)
			})
		}
	}
}

func TestConstantsThatShareOperandsStaySmall(t *testing.T) {
	const squarings = 60
	var module strings.Builder
	module.WriteString(`OpCapability Shader
		OpMemoryModel Logical GLSL450
		OpEntryPoint GLCompute %main "main"
		OpExecutionMode %main LocalSize 1 1 1
		OpDecorate %c0 SpecId 0
		%void = OpTypeVoid
		%function = OpTypeFunction %void
		%uint = OpTypeInt 32 0
		%pointer = OpTypePointer Private %uint
		%variable = OpVariable %pointer Private
		%c0 = OpSpecConstant %uint 3
	`)
	for i := range squarings {
		fmt.Fprintf(&module, "%%c%d = OpSpecConstantOp %%uint IMul %%c%d %%c%[2]d\n", i+1, i)
	}
	fmt.Fprintf(&module, `%%main = OpFunction %%void None %%function
		%%start = OpLabel
		OpStore %%variable %%c%d
		OpReturn
		OpFunctionEnd`, squarings)
	for _, output := range spindle.Outputs() {
		translation, err := spindle.Translate("a.spvasm", []byte(module.String()), output, spindle.Options{})
		if err == nil && len(translation.Text) > 200*squarings {
			t.Errorf("the text for %v has %d bytes", output, len(translation.Text))
		}
		if err != nil && output.Version == "" {
			t.Error(err)
		}
	}
}

func TestAQuadSwapWithoutADirectionIsRefused(t *testing.T) {
	const module = `OpCapability Shader
		OpCapability GroupNonUniformQuad
		OpMemoryModel Logical GLSL450
		OpEntryPoint GLCompute %main "main"
		OpExecutionMode %main LocalSize 4 1 1
		%void = OpTypeVoid
		%function = OpTypeFunction %void
		%uint = OpTypeInt 32 0
		%three = OpConstant %uint 3
		%main = OpFunction %void None %function
		%start = OpLabel
		%swapped = OpGroupNonUniformQuadSwap %uint %three %three %three
		OpReturn
		OpFunctionEnd`
	for _, language := range []spindle.Language{spindle.MSL, spindle.HLSL, spindle.GLSL, spindle.WGSL} {
		_, err := spindle.Translate("a.spvasm", []byte(module), spindle.Output{Language: language}, spindle.Options{})
		if !strings.Contains(fmt.Sprint(err), "direction is not a constant from 0 to 2") {
			t.Errorf("%s: got %v", language, err)
		}
	}
}

func TestAModuleKeepsItsScalarLayoutInGLSL(t *testing.T) {
	const shader = `#version 460
		#extension GL_EXT_buffer_reference : require
		#extension GL_EXT_scalar_block_layout : require
		layout(buffer_reference, scalar) buffer Points { vec3 points[]; };
		layout(push_constant) uniform Push { Points from; };
		void main() { gl_Position = vec4(from.points[gl_VertexIndex], 1); }`
	options := spindle.Options{Target: texttest.Target}
	module, err := spindle.Compile("a.vert", []byte(shader), options)
	if err != nil {
		t.Fatal(err)
	}
	translation, err := spindle.Translate("a.spv", module.Bytes(), spindle.Output{Language: spindle.GLSL}, options)
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(translation.Text, "buffer_reference, scalar") {
		t.Errorf("the text has no buffer with that layout:\n%s", translation.Text)
	}
}

func TestADerivativeComesUnderNoFurtherCondition(t *testing.T) {
	const shader = `#version 460
		layout(binding = 0) uniform Settings { int isOn; };
		layout(location = 0) in float x;
		layout(location = 0) out float shade;
		void main() {
			float result = 1;
			if (isOn != 0) {
				float slope = dFdx(x);
				if (x > 0 && slope < 0.5) { result = 0.25; }
			}
			shade = result;
		}`
	guarded := regexp.MustCompile(`(&&|\?).*d[fF]dx`)
	for _, language := range []spindle.Language{spindle.MSL, spindle.GLSL} {
		output := spindle.Output{Language: language}
		translation, err := spindle.Translate("a.frag", []byte(shader), output, spindle.Options{Optimize: true})
		if err != nil {
			t.Fatal(err)
		}
		if guarded.MatchString(translation.Text) {
			t.Errorf("the derivative is taken only where x > 0:\n%s", translation.Text)
		}
	}
}

func TestASamplerInAStructureIsRefused(t *testing.T) {
	const shader = `#version 450
		layout(location = 0) uniform struct Material { sampler2D colors; } material;
		vec4 look(Material m) { return textureLod(m.colors, vec2(0.5), 0); }
		void main() { gl_Position = look(material); }`
	for _, language := range []spindle.Language{spindle.MSL, spindle.HLSL, spindle.WGSL} {
		options := spindle.Options{Target: spindle.OpenGL45, AutoBind: true}
		_, err := spindle.Translate("a.vert", []byte(shader), spindle.Output{Language: language}, options)
		failure, _ := errors.AsType[*spindle.Error](err)
		if failure == nil || failure.Kind != spindle.Unsupported || !strings.Contains(err.Error(), "a.vert:2:") {
			t.Errorf("%s: got %v, want a refusal of line 2", language, err)
		}
	}
}
