package msl_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/samples"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
	"github.com/spindle-gpu/spindle/internal/test/texttest"
)

var output = spindle.Output{Language: spindle.MSL}

var versionLine = regexp.MustCompile(`^// Metal Shading Language ((\d)\.\d) or later\n`)

// compileWithApple gives a text to Apple's compiler, at the version that it says it needs, where that is installed.
func compileWithApple(t testing.TB, shader texttest.Shader) {
	t.Helper()
	version := versionLine.FindStringSubmatch(shader.Text)
	if version == nil {
		t.Fatalf("the text does not say which version it needs:\n%s", shader.Text)
	}
	if exec.CommandContext(t.Context(), "xcrun", "--find", "metal").Run() != nil {
		return
	}
	standard := "-std=metal" + version[1]
	if version[2] == "2" {
		standard = "-std=macos-metal" + version[1]
	}
	file := filepath.Join(t.TempDir(), "shader.metal")
	if err := os.WriteFile(file, []byte(shader.Text), 0o666); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), "xcrun", "metal", standard, "-c", file, "-o", file+".air")
	if messages, err := command.CombinedOutput(); err != nil {
		t.Errorf("xcrun metal: %v\n%s\n%s", err, messages, shader.Text)
	}
}

func translate(t testing.TB, name, source string, options spindle.Options) *spindle.Translation {
	t.Helper()
	translation, err := spindle.Translate(name, []byte(source), output, options)
	if err != nil {
		t.Fatal(err)
	}
	compileWithApple(t, texttest.Shader{Translation: translation})
	return translation
}

func TestGolden(t *testing.T) {
	texttest.Golden(t, "testdata/golden.wgsl", "testdata/wgsl.golden", output, compileWithApple)
	texttest.Golden(t, "testdata/golden.glsl", "testdata/glsl.golden", output, compileWithApple)
}

func TestRefusals(t *testing.T) { texttest.Refusals(t, "testdata/refused.glsl", output) }

var ruleComment = regexp.MustCompile(`(?m)^// (has|lacks): (.*)$`)

// TestRules checks that the text of each case has what its comments "has:" say, and nothing that "lacks:" says.
func TestRules(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/rules.wgsl") {
		t.Run(c.Name, func(t *testing.T) {
			source := shadertest.Script{}.CompleteWGSL(c.Text)
			checkRules(t, c.Text, translate(t, "test.wgsl", source, spindle.Options{}))
		})
	}
	for _, c := range testenv.Cases(t, "testdata/rules.glsl") {
		t.Run(c.Name, func(t *testing.T) {
			options := spindle.Options{Target: texttest.Target}
			checkRules(t, c.Text, translate(t, "test.comp", "#version 460\n"+c.Text, options))
		})
	}
}

func checkRules(t *testing.T, source string, translation *spindle.Translation) {
	t.Helper()
	rules := ruleComment.FindAllStringSubmatch(source, -1)
	if len(rules) == 0 {
		t.Fatal("the case has no rule")
	}
	for _, rule := range rules {
		if strings.Contains(translation.Text, strings.ReplaceAll(rule[2], `\n`, "\n")) != (rule[1] == "has") {
			t.Errorf("want a text that %s %q, got\n%s", rule[1], rule[2], translation.Text)
		}
	}
}

func TestEveryLanguage(t *testing.T) {
	// The binary samples compute with doubles.
	for _, language := range []spindle.Language{spindle.DXBC, spindle.DXIL, spindle.Maxwell} {
		name, source := samples.Shader(language)
		_, err := spindle.Translate(name, source, output, spindle.Options{})
		if !strings.Contains(fmt.Sprint(err), "a 64-bit floating-point number") {
			t.Errorf("got %v for %s, want a refusal", err, name)
		}
	}
	for _, language := range []spindle.Language{spindle.WGSL, spindle.GLSL, spindle.Luv} {
		for _, optimize := range []bool{false, true} {
			name, source := samples.Shader(language)
			translation := translate(t, name, string(source), spindle.Options{Optimize: optimize})
			head := regexp.MustCompile(`\nvertex \w+ ` + translation.EntryPoints[0].Name + `\(`)
			if !head.MatchString(translation.Text) || !strings.Contains(translation.Text, "[[position") {
				t.Errorf("%s gives no vertex function with a position:\n%s", name, translation.Text)
			}
		}
	}
}

func TestSlots(t *testing.T) {
	const source = `#version 460
		layout(local_size_x = 8, local_size_y = 2) in;
		layout(set = 1, binding = 0) buffer Results { vec4 results[]; };
		layout(set = 0, binding = 5) uniform sampler2D images[2];
		layout(set = 0, binding = 7) uniform sampler2D last;
		layout(set = 0, binding = 9) uniform Params { vec2 uv; } params;
		layout(set = 0, binding = 1) uniform Unused { int unused; };
		layout(push_constant) uniform Push { int index; } push;
		void main() {
			results[results.length() - 1] = texture(images[push.index], params.uv) + texture(last, vec2(0));
		}`
	translation := translate(t, "test.comp", source, spindle.Options{})
	var got []string
	for _, slot := range translation.Slots {
		got = append(got, fmt.Sprint(slot.Name, " ", slot.To.Binding))
		parameter := regexp.MustCompile(fmt.Sprintf(` %s \[\[\w+\(%d\)`, slot.Name, slot.To.Binding))
		if !parameter.MatchString(translation.Text) {
			t.Errorf("the text does not have %s at %d:\n%s", slot.Name, slot.To.Binding, translation.Text)
		}
	}
	slices.Sort(got)
	want := []string{
		"buffer_sizes 3", "images 0", "images_sampler 0", "last 2", "last_sampler 2", "params 0", "push 2", "results 1",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got the slots %q, want %q", got, want)
	}
	if entry := translation.EntryPoints[0]; entry.Name != "main0" || entry.WorkgroupSize != [3]int{8, 2, 1} {
		t.Errorf("got the entry point %+v", entry)
	}
}

// chain returns a shader of n functions, each of which uses a variable of its own and calls the one before.
func chain(n int) string {
	var source strings.Builder
	source.WriteString("@group(0) @binding(0) var<storage, read_write> result: f32;\nfn g0() -> f32 { return 0; }\n")
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&source, "var<private> v%d = 1.0;\nfn g%[1]d() -> f32 { return g%d() + v%[1]d; }\n", i, i-1)
	}
	fmt.Fprintf(&source, "@compute @workgroup_size(1) fn main() { result = g%d(); }\n", n)
	return source.String()
}

func TestTextGrowsInStepWithGlobals(t *testing.T) {
	small := len(translate(t, "test.wgsl", chain(20), spindle.Options{}).Text)
	large := len(translate(t, "test.wgsl", chain(200), spindle.Options{}).Text)
	if large > 12*small {
		t.Errorf("ten times the functions and variables give %d bytes in the place of %d", large, small)
	}
}

// BenchmarkOutputs compiles the same shaders to SPIR-V and to MSL. The second should take at most twice as long.
func BenchmarkOutputs(b *testing.B) {
	options := spindle.Options{Target: texttest.Target}
	var sources [][]byte
	for _, c := range testenv.Cases(b, filepath.Join(testenv.Root(), "internal/front/wgsl/testdata/run/*.wgsl")) {
		source := []byte(shadertest.ParseScript(b, c.Text).CompleteWGSL(c.Text))
		if _, err := spindle.Translate("test.wgsl", source, output, options); err == nil {
			sources = append(sources, source)
		}
	}
	run := func(name string, compile func(source []byte) error) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				for _, source := range sources {
					if err := compile(source); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
	run("SPIR-V", func(source []byte) error {
		_, err := spindle.Compile("test.wgsl", source, options)
		return err
	})
	run("MSL", func(source []byte) error {
		_, err := spindle.Translate("test.wgsl", source, output, options)
		return err
	})
}
