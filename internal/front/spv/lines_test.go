package spv_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

func TestLinesAreKept(t *testing.T) {
	for name, c := range map[string]struct{ imports, source, declarations, first, second string }{
		"OpLine": {
			source: `OpSource HLSL 600 %file "one " OpSourceContinued "two"`,
			first:  "OpLine %file 13 2", second: "OpLine %file 10 3",
		},
		"DebugLine": {
			imports: `OpExtension "SPV_KHR_non_semantic_info"
				%set = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"`,
			source: `%text = OpString "one two" OpSource HLSL 600`,
			// The numbers are those of DebugSource and DebugLine.
			declarations: "%source = OpExtInst %void %set 35 %file %text",
			first:        "%l1 = OpExtInst %void %set 103 %source %u13 %u13 %u2 %u2",
			second:       "%l2 = OpExtInst %void %set 103 %source %u10 %u10 %u3 %u3",
		},
	} {
		body := c.first + "\n%a = OpBitReverse %uint %x\n" + c.second + "\n%b = OpNot %uint %a\nOpReturnValue %b"
		text := strings.NewReplacer(
			"OpMemoryModel", c.imports+" OpMemoryModel",
			"OpName", `%file = OpString "a.hlsl" `+c.source+" OpName",
			"%action =", c.declarations+" %action =",
		).Replace(moduleText(body))
		input := spirv.Bytes(assemble(t, text))
		for _, optimize := range []bool{false, true} {
			module := compile(t, input, spindle.Options{Debug: true, Optimize: optimize})
			testenv.Validate(t, module.Words(), "vulkan1.0")
			got := listing(t, module)
			for _, want := range []string{
				`OpString "a.hlsl"`, `OpSource HLSL 600 \S+ "one two"`,
				`OpLine \S+ 13 2\n.*OpBitReverse.*\n\s*OpLine \S+ 10 3\n.*OpNot`,
			} {
				if !regexp.MustCompile(want).MatchString(got) {
					t.Errorf("%s: there is no %s in\n%s", name, want, got)
				}
			}
		}
		if got := listing(t, compile(t, input, spindle.Options{KeepNames: true})); strings.Contains(got, "OpLine") {
			t.Errorf("%s: there are lines without debug information in\n%s", name, got)
		}
	}
}
