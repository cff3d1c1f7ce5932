package compiles

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
	"github.com/spindle-gpu/spindle/internal/test/texttest"
)

// awkwardNames are allowed in WGSL. In some output each is a keyword, a built-in, a macro, or no identifier at all.
var awkwardNames = strings.Fields(`kernel device constant thread metal float4 half main0 main NAN M_PI_F FLT_MAX
	cbuffer linear sample line point matrix vector Texture2D technique PASS mul lerp SV_Position triangle
	gl_Position GL_ES input output in out uniform buffer a__b _pad0 _first_instance defined ivec2 texelFetch
	größe grüße 名前 名 _1 x_ outputs inputs buffer_sizes`)

// shaderNamed uses a name for a resource, a member and a local, and the next for a function, a type and a parameter.
func shaderNamed(i int) string {
	const shader = `struct %[3]s { %[1]s: f32, %[2]s: vec2i }
@group(0) @binding(0) var<storage, read_write> %[1]s: array<%[3]s>;
@group(0) @binding(1) var %[4]s: texture_2d<f32>;
fn %[2]s(%[4]s: f32) -> f32 { var %[1]s = %[4]s; %[1]s += 1; return mix(%[1]s, %[4]s, 0.5); }
@compute @workgroup_size(1) fn %[5]s(@builtin(global_invocation_id) id: vec3u) {
	%[1]s[id.x].%[1]s = %[2]s(textureLoad(%[4]s, %[1]s[0].%[2]s, 0).x);
}`
	name := func(n int) string { return awkwardNames[(i+n)%len(awkwardNames)] }
	return fmt.Sprintf(shader, name(0), name(1), name(2), name(3), name(4))
}

// readBack has a compiler read a text, if the tests have one for its language.
func readBack(t *testing.T, translation *spindle.Translation) {
	t.Helper()
	entry := translation.EntryPoints[0]
	shader := texttest.Shader{Translation: translation, Stage: entry.Stage, Entry: entry.SourceName}
	switch language := translation.Output.Language; language {
	case spindle.WGSL, spindle.GLSL:
		options := spindle.Options{Language: language, Stage: entry.Stage}
		if _, err := spindle.Check("out", []byte(translation.Text), options); err != nil {
			t.Errorf("%v\n%s", err, translation.Text)
		}
	case spindle.ESSL:
		options := spindle.Options{Language: spindle.GLSL, Stage: entry.Stage, Target: spindle.OpenGL45}
		options.Rules = spindle.OpenGLRules
		if _, err := spindle.Check("out", []byte(translation.Text), options); err != nil {
			t.Errorf("%v\n%s", err, translation.Text)
		}
	case spindle.HLSL:
		t.Run("glslang", func(t *testing.T) { // Without that tool, only this part is skipped.
			testenv.Slow(t)
			texttest.Glslang(t, shader, "-D", "-e", entry.Name)
		})
	}
}

func TestAwkwardNamesStayNames(t *testing.T) {
	for i := range awkwardNames[:testenv.Rounds(len(awkwardNames))] {
		for _, output := range defaultOutputs() {
			translation := mustTranslate(t, "a.wgsl", shaderNamed(i), output, spindle.Options{})
			isBeyondASCII := func(r rune) bool { return r > '~' }
			if output.Language != spindle.WGSL && strings.ContainsFunc(translation.Text, isBeyondASCII) {
				t.Errorf("the text is not ASCII:\n%s", translation.Text)
			}
			for _, slot := range translation.Slots {
				if !strings.Contains(translation.Text, slot.Name) {
					t.Errorf("the text has no %q:\n%s", slot.Name, translation.Text)
				}
			}
			readBack(t, translation)
		}
	}
}

func TestFileNamesStayInTheirDirectives(t *testing.T) {
	const name = "a*/\"b\" \\\n#error größe ??/\r\\.wgsl"
	for _, output := range defaultOutputs() {
		if output.Language == spindle.WGSL {
			continue
		}
		translation := mustTranslate(t, name, kernelWithAll, output, spindle.Options{Debug: true})
		if !strings.Contains(translation.Text, "#line ") {
			t.Errorf("there is no #line in:\n%s", translation.Text)
		}
		for line := range strings.Lines(translation.Text) {
			isCutShort := strings.HasSuffix(line, "\\\n") || strings.Count(line, `"`)-strings.Count(line, `\"`) > 2
			if isCutShort || strings.HasPrefix(line, "#error") || strings.Contains(line, "\r") {
				t.Errorf("%s has the line %q", output.Language, line)
			}
		}
		readBack(t, translation)
	}
}
