package dropin

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
)

var programFiles = []string{
	"es.frag", "precision mediump float; varying vec2 uv; void main() { gl_FragColor = uv.xyxy; }",
	"old.vert", "void main() { gl_Position = ftransform(); }",
	"part.frag", "#version 450\nfloat f() { return 1; }",
	"main.frag", "#version 450\nfloat f(); layout(location = 0) out float o; void main() { o = f(); }",
	"a.vert", "#version 450\nlayout(location = 0) out vec2 uv; void main() {}",
	"wide.frag", "#version 450\nlayout(location = 0) in vec3 uv; void main() {}",
	"unfed.frag", "#version 450\nlayout(location = 1) in float w; void main() { gl_FragDepth = w; }",
	"loose.frag", `#version 450
uniform float depth;
layout(binding = 2) uniform atomic_uint hits;
void main() { gl_FragDepth = depth + atomicCounter(hits); }`,
}

func TestCheckingAndLinking(t *testing.T) {
	for _, c := range []struct {
		status  int
		line    string
		message string
	}{
		{0, "glslang es.frag part.frag loose.frag", ""},
		{2, "glslang old.vert", "'ftransform' needs desktop GLSL"},
		{0, "glslang -d old.vert a.vert", ""},
		{0, "glslang a.vert wide.frag", ""},
		{3, "glslang -l a.vert wide.frag", "the type of 'uv' is vec3 here, but vec2 in the vertex shader"},
		{3, "glslang -V wide.frag a.vert", "a.vert:2:31: note: the vertex shader declares it here"},
		{0, "glslang -l a.vert unfed.frag", ""},
		{3, "glslang -l --validate-io a.vert unfed.frag", "no output for the input 'w'"},
		{3, "glslang -l part.frag", "no function 'main'"},
		{3, "glslang -V main.frag", "has no body"},
		{0, "glslang -l main.frag part.frag", ""},
		{2, "glslang -V loose.frag", "the relaxed rules"},
		{2, "glslang -V -R loose.frag", "needs a binding"},
		{1, "glslang -R loose.frag", "needs -V"},
		{1, "glslang -V --sdub U 0 0 loose.frag", "the flag --sdub needs -R"},
		{1, "glslang -V -R loose.frag --sdub U 0", "needs 3 values"},
		{1, "glslang -V -R --sacb A x loose.frag", `cannot be "x"`},
		{1, "glslang -V -R --sbs U nowhere loose.frag", "unknown storage of a block"},
		{1, "glslang -V -o x a.vert wide.frag", "several stages"},
		{1, "glslang --validate-io a.vert", "needs -l"},
	} {
		cmdtest.InFolder(t, programFiles...)
		_, stderr := command(t, c.status, "", c.line)
		cmdtest.Contains(t, stderr, c.message)
		if made := cmdtest.Made(t, programFiles...); made != nil {
			t.Errorf("%s made %q", c.line, made)
		}
	}
}

func TestPreprocessingAssumesES100AndAddsNoVersion(t *testing.T) {
	text, _ := command(t, 0, "GL_ES __VERSION__ VULKAN", "glslang -E --stdin -S frag")
	if !strings.Contains(text, "1 100 VULKAN") || strings.Contains(text, "#version") {
		t.Errorf("got %q", text)
	}
}

func TestTheFilesOfAStageMakeOneModule(t *testing.T) {
	cmdtest.InFolder(t, programFiles...)
	command(t, 0, "", "glslang -V main.frag part.frag -o both.spv --depfile both.d")
	if made := cmdtest.Made(t, programFiles...); !slices.Equal(made, []string{"both.d", "both.spv"}) {
		t.Errorf("made %q", made)
	}
	rule, _ := os.ReadFile("both.d")
	cmdtest.Contains(t, string(rule), "both.spv: main.frag part.frag\n")
}

func TestRelaxedBlocksGoWhereTheFlagsSay(t *testing.T) {
	for flags, parts := range map[string][]string{
		"--sdub Loose 1 5 --sacb Counts 3":           {`"Loose"`, "Set 1", "Binding 5", `"Counts_2"`, "Set 3"},
		"--sbs gl_DefaultUniformBlock push_constant": {"PushConstant", `"gl_AtomicCounterBlock_2"`, "Binding 2"},
	} {
		cmdtest.InFolder(t, programFiles...)
		listing, _ := command(t, 0, "", "glslang -H -R loose.frag "+flags)
		for _, part := range parts {
			cmdtest.Contains(t, listing, part)
		}
	}
}
