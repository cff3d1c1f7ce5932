package glsl

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

var stageComment = regexp.MustCompile(`(?m)^// stage (.*)$`)

// compile takes a shader for the stage that "// stage NAME" gives, or else for compute.
func compile(t testing.TB, file *source.File, target spirv.Target, log *source.Log) []uint32 {
	t.Helper()
	job := front.Job{File: file, Log: log, Target: target, Stage: spirv.Compute}
	if m := stageComment.FindStringSubmatch(file.Text); m != nil {
		job.Stage = cmp.Or(spirv.StageNamed(m[1]), job.Stage)
	}
	return shadertest.Compile(t, file, target, log, func(m *ir.Module) {
		job.Module = m
		new(Frontend).Translate(&job, &Options{Version: version(file), AutoLocate: true})
	})
}

// version gives a case without a #version the latest.
func version(file *source.File) string {
	if strings.Contains(file.Text, "#version") {
		return ""
	}
	return "460"
}

// runnable gives a case `put`, which appends a value at binding 0. It goes after the directives and the comments.
func runnable(text string, s shadertest.Script) string {
	scalar := map[string]string{"i32": "int", "u32": "uint", "f32": "float"}[s.Result]
	if scalar == "" || strings.Contains(text, "binding = 0") {
		return text
	}
	head := regexp.MustCompile(`^((#|//).*\n)*`).FindString(text)
	const results = "layout(binding = 0) buffer Results { %s results[]; }; int count = 0; " +
		"void put(%[1]s v) { results[count++] = v; }\n"
	return head + fmt.Sprintf(results, scalar) + text[len(head):]
}

func TestExecution(t *testing.T) {
	shadertest.Execute(t, "testdata/run/*.glsl", func(t testing.TB, text string, s shadertest.Script) []uint32 {
		t.Helper()
		var log source.Log
		file := source.NewFile("test.glsl", []byte(runnable(text, s)))
		return shadertest.Valid(t, compile(t, file, s.Target, &log), file, s.Target, &log)
	})
}

// TestVerdicts checks that each case in testdata/check gives the diagnostics that its comments ask for, or a valid
// module.
func TestVerdicts(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/check/*.glsl") {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			var log source.Log
			file := source.NewFile("test.glsl", []byte(c.Text))
			target := shadertest.ParseScript(t, c.Text).Target
			words := compile(t, file, target, &log)
			shadertest.Expect(t, file, &log)
			if words != nil {
				testenv.Validate(t, words, target.Name)
			}
		})
	}
}

func allShaders(t testing.TB) (texts []string) {
	t.Helper()
	for _, c := range testenv.Cases(t, "testdata/*/*.glsl") {
		texts = append(texts, runnable(c.Text, shadertest.ParseScript(t, c.Text)))
	}
	return texts
}

// compileAnything compiles any text, which must give a module or an error.
func compileAnything(t *testing.T, text string) []uint32 {
	t.Helper()
	var log source.Log
	file := source.NewFile("test.glsl", []byte(text))
	words := compile(t, file, shadertest.Target("vulkan1.3"), &log)
	if (words == nil) != (log.Errors() > 0) {
		t.Errorf("%d errors, and %d words for\n%s", log.Errors(), len(words), text)
	}
	for _, d := range log.Diagnostics() {
		file.Locate(d.Span).Excerpt()
	}
	return words
}

// TestMutants replaces, drops or repeats one token of a shader at a time.
func TestMutants(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tokens := regexp.MustCompile(`#.*\n|//.*\n|[\w.]+|[-+*/%<>=!&|^]+|\S`)
	for _, text := range allShaders(t) {
		words := tokens.FindAllString(text, -1)
		for range testenv.Rounds(100) {
			mutant := slices.Clone(words)
			at := random.IntN(len(words))
			other := words[random.IntN(len(words))]
			mutant[at] = []string{other, other, "", mutant[at] + " " + other}[random.IntN(4)]
			text := strings.ReplaceAll(strings.Join(mutant, " "), "\n ", "\n")
			if words := compileAnything(t, text); words != nil {
				t.Run("", func(t *testing.T) {
					t.Parallel()
					t.Log(text)
					testenv.Validate(t, words, "vulkan1.3")
				})
			}
		}
	}
}

func FuzzCompile(f *testing.F) {
	for _, text := range allShaders(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		words := compileAnything(t, text)
		if !strings.Contains(text, "spirv_") { // With intrinsics, the instructions are the shader's own.
			testenv.ValidateFuzzed(t, words, "vulkan1.3")
		}
	})
}

func TestAutomaticBindingsGoFirstToWhatMainReaches(t *testing.T) {
	const text = `#version 460
uniform sampler2D unreached, reached;
layout(binding = 0) uniform sampler2D fixedAtZero;
void other() { textureSize(unreached, 0); }
void main() { textureSize(reached, 0); }`
	var log source.Log
	var m ir.Module
	m.Reset()
	m.Debug = true
	file := source.NewFile("test.comp", []byte(text))
	job := front.Job{Module: &m, Log: &log, File: file, Target: shadertest.Target("vulkan1.1")}
	new(Frontend).Translate(&job, &Options{AutoBind: true})
	for name, binding := range map[string]int{"fixedAtZero": 0, "reached": 1, "unreached": 2} {
		want := fmt.Sprintf("@Binding=%d @DescriptorSet=0 @name=%q", binding, name)
		if !strings.Contains(m.String(), want) {
			t.Errorf("no %s in\n%s", want, &m)
		}
	}
}

func TestAFunctionThatIsNeverCalledNeedsNoCapability(t *testing.T) {
	const text = `#version 460
#extension GL_KHR_shader_subgroup_clustered : require
float sum() { return subgroupClusteredAdd(1.0, 4); }
void main() { %s }`
	for body, want := range map[string]bool{"": false, "sum();": true} {
		file := source.NewFile("test.comp", fmt.Appendf(nil, text, body))
		words := compile(t, file, shadertest.Target("vulkan1.1"), new(source.Log))
		listing, _ := spirv.Disassemble(testenv.Bytes(words))
		if strings.Contains(listing, "GroupNonUniformClustered") != want {
			t.Errorf("with the body %q:\n%s", body, listing)
		}
	}
}
