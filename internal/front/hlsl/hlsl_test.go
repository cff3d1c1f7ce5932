package hlsl

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/lower"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

var optionComment = regexp.MustCompile(`(?m)^// (stage|layout|version|16bit|shift|flatten) ?(.*)$`)

// readOptions chooses a compute shader with the default options, unless the comments of a case give others.
func readOptions(job *front.Job) (options Options) {
	job.Stage = spirv.Compute
	options.Overlap = source.Error
	for _, m := range optionComment.FindAllStringSubmatch(job.File.Text, -1) {
		switch m[1] {
		case "stage":
			job.Stage = spirv.StageNamed(m[2])
		case "layout":
			options.Packing = lower.Packing(max(slices.Index([]string{"", "dx", "gl", "scalar"}, m[2]), 0))
		case "version":
			options.Version, _ = strconv.Atoi(m[2])
		case "16bit":
			options.Has16Bits = true
		case "flatten":
			options.FlattensArrays = true
		case "shift":
			by, _ := strconv.ParseUint(m[2], 10, 16)
			options.Shifts = []lower.Shift{{Class: 'u', Space: lower.AllSpaces, By: int(by)}}
		}
	}
	return options
}

func compile(t testing.TB, job front.Job) []uint32 {
	t.Helper()
	options := readOptions(&job)
	return shadertest.Compile(t, job.File, job.Target, job.Log, func(m *ir.Module) {
		job.Module = m
		new(Frontend).Translate(&job, &options)
	})
}

func newJob(text string, target spirv.Target) front.Job {
	return front.Job{File: source.NewFile("test.hlsl", []byte(text)), Log: new(source.Log), Target: target}
}

// expect checks the diagnostics against the comments, once their positions are those of the file's own text.
func expect(t *testing.T, job front.Job) {
	t.Helper()
	for _, d := range job.Log.Diagnostics() {
		_, d.Span = job.File.Resolve(d.Span)
	}
	shadertest.Expect(t, source.NewFile(job.File.Name, []byte(job.File.Text)), job.Log)
}

// complete gives a case `put`, which appends a value at binding 0, and an entry point that calls `test`.
func complete(text string, s shadertest.Script) string {
	if scalar := map[string]string{"i32": "int", "u32": "uint", "f32": "float"}[s.Result]; scalar != "" {
		text = fmt.Sprintf("[[vk::binding(0)]] RWStructuredBuffer<%s> results; static int written;"+
			"void put(%[1]s v) { results[written++] = v; }\n", scalar) + text
	}
	if !strings.Contains(text, "main(") {
		text += "\n[numthreads(1, 1, 1)] void main() { test(); }"
	}
	return text
}

func TestExecution(t *testing.T) {
	shadertest.Execute(t, "testdata/run/*.hlsl", func(t testing.TB, text string, s shadertest.Script) []uint32 {
		t.Helper()
		job := newJob(complete(text, s), s.Target)
		words := compile(t, job)
		if words != nil && (strings.Contains(text, "// layout scalar") || strings.Contains(text, "// layout dx")) {
			testenv.Tool(t, testenv.Bytes(words), "spirv-val", "--target-env", s.Target.Name, "--scalar-block-layout")
			return words
		}
		return shadertest.Valid(t, words, job.File, s.Target, job.Log)
	})
}

// TestVerdicts checks that each case gives the diagnostics that its comments ask for, or a valid module.
func TestVerdicts(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/check/*.hlsl") {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			s := shadertest.ParseScript(t, c.Text)
			job := newJob(complete(c.Text, s), s.Target)
			words := compile(t, job)
			expect(t, job)
			if words != nil {
				testenv.Validate(t, words, s.Target.Name)
			}
		})
	}
}

// declared returns what a module says of its variables and members, as in "tex Binding 3" and "b Offset 20".
func declared(t *testing.T, text string) (facts []string) {
	t.Helper()
	job := newJob(text, shadertest.Target("vulkan1.1"))
	var m ir.Module
	m.Reset()
	m.Debug = true
	job.Module = &m
	options := readOptions(&job)
	shadertest.Catch(job.File, job.Log, func() { new(Frontend).Translate(&job, &options) })
	expect(t, job)

	type target struct {
		value  ir.Value
		member int32
	}
	names := map[target]string{}
	for _, n := range m.Names {
		names[target{n.Target, n.Member}] = n.Text
	}
	for _, d := range m.Decorations {
		fact := names[target{d.Target, d.Member}] + " " + spirv.KindDecoration.Enumerant(uint32(d.Kind)).Name
		if d.HasArg() {
			fact += fmt.Sprint(" ", d.Arg)
		}
		facts = append(facts, fact)
	}
	return facts
}

var hasComment = regexp.MustCompile(`(?m)^// has (.*)$`)

// TestInterface checks the bindings, offsets and locations that a case lists after "// has", with commas between.
func TestInterface(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/interface.hlsl") {
		t.Run(c.Name, func(t *testing.T) {
			facts := declared(t, complete(c.Text, shadertest.Script{}))
			for _, m := range hasComment.FindAllStringSubmatch(c.Text, -1) {
				for fact := range strings.SplitSeq(m[1], ", ") {
					if !slices.Contains(facts, fact) {
						t.Errorf("the module lacks %q, and has %q", fact, facts)
					}
				}
			}
		})
	}
}

func TestFilesAsVisualStudioSavesThem(t *testing.T) {
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune("#pragma once\r\nstatic const int size = 4; // größe\r\n")) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	const text = "// caf\xe9\r\n#include \"Common\\SIZES.hlsli\"\r\n#include <common/sizes.hlsli>\r\n" +
		"[numthreads(size, 1, 1)] void main() {}\r\n"
	job := newJob(text, shadertest.Target("vulkan1.1"))
	job.FS = fstest.MapFS{"common/sizes.hlsli": {Data: wide}}
	job.IncludeDirs = []string{"."}
	shadertest.Valid(t, compile(t, job), job.File, job.Target, job.Log)
}

func TestACallTakesAsManyArgumentsAsSPIRVAllows(t *testing.T) {
	text := "void f(int first"
	for i := range spirv.MaxParameters - 1 {
		text += fmt.Sprint(", int p", i)
	}
	text += ") {}\n[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) { f(i" +
		strings.Repeat(", i", spirv.MaxParameters-1) + "); }"
	job := newJob(text, shadertest.Target("vulkan1.1"))
	shadertest.Valid(t, compile(t, job), job.File, job.Target, job.Log)
}

func TestLimitsAreNamed(t *testing.T) {
	var calls strings.Builder
	calls.WriteString("void f0() {}")
	for i := range 300 {
		fmt.Fprintf(&calls, "void f%d() { f%d(); }", i+1, i)
	}
	for _, test := range []struct{ text, want string }{
		{"int x = " + strings.Repeat("(", 600), "nested more deeply than the limit of 512"},
		{"void test() " + strings.Repeat("{", 600), "nested more deeply than the limit of 512"},
		{"int x = 1" + strings.Repeat("+1", 5000), "the limit of 4096 operators"},
		{"template<int N> struct S { S<N + 1> s; }; S<0> s;", "more deeply than the limit of 256"},
		{"template<int N> void f() { f<N + 1>(); } void test() { f<0>(); }", "more deeply than the limit of 256"},
		{"template<int N> void f() { f<2 * N>(); f<2 * N + 1>(); } void test() { f<1>(); }", "16384 instances"},
		{"// flatten\nTexture2D t[5000]; void test() {}", "the limit of 4096 elements"},
		{"// flatten\nRWBuffer<int> b[65]; void test() { b[b[0][0]][0] = 1; }", "the limit of 64 elements"},
		{"static float a[10000][10000];", "the limit of 67108864 scalars"},
		{calls.String() + "void test() { f300(); }", "calls and initializers are nested more deeply"},
	} {
		job := newJob(complete(test.text, shadertest.Script{}), shadertest.Target("vulkan1.1"))
		compile(t, job)
		names := func(d *source.Diagnostic) bool { return strings.Contains(d.Message, test.want) }
		if !slices.ContainsFunc(job.Log.Diagnostics(), names) {
			t.Errorf("%.60s: no error says %q", test.text, test.want)
		}
	}
}

func FuzzCompile(f *testing.F) {
	for _, c := range testenv.Cases(f, "testdata/*/*.hlsl") {
		f.Add(complete(c.Text, shadertest.ParseScript(f, c.Text)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		job := newJob(text, shadertest.Target("vulkan1.3"))
		words := compile(t, job)
		if (words == nil) != (job.Log.Errors() > 0) {
			t.Fatal("a shader must give either a module or an error")
		}
		hasOwnRules := strings.Contains(text, "ext_") || strings.Contains(text, "// layout")
		if !hasOwnRules {
			testenv.ValidateFuzzed(t, words, "vulkan1.3")
		}
	})
}
