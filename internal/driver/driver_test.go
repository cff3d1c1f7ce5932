package driver

import (
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func TestAHugeShaderLeavesNoStorageInThePool(t *testing.T) {
	huge := `#version 460
#define A x += 1.0;
#define B A A A A A A A A
#define C B B B B B B B B
#define D C C C C C C C C
layout(location = 0) out float x;
void main() {` + strings.Repeat("D ", 300) + "}"
	for text, isKept := range map[string]bool{huge: false, "#version 460\nvoid main() {}": true} {
		var c Compiler
		c.Job.Language = GLSL
		c.Job.Target, _ = spirv.TargetNamed("vulkan1.1")
		c.Job.Bytes = []byte(text)
		c.Job.File = source.NewFile("a.frag", c.Job.Bytes)
		result, err := c.Run(t.Context(), Check)
		if err != nil || len(result.Diagnostics) > 0 {
			t.Fatal(err, result.Diagnostics)
		}
		if c.isSmall() != isKept {
			t.Errorf("after %d instructions, keeping the storage must be %v", c.module.Len(), isKept)
		}
	}
}
