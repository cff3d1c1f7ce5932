package hlsl

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
)

// A shape is a shader that a generator makes long. In its repeated parts, # stands for a number and @ for the next.
type shape struct {
	name                                   string
	before, declared, between, used, after string
}

var shapes = []shape{
	{name: "statements", between: "void test() { float x = o[0];", used: "x = x * #.5 + o[#];", after: "o[0] = x; }"},
	{name: "locals", between: "void test() { float x0 = 0;", used: "float x@ = x# + o[#]; o[@] = x@;", after: "}"},
	{name: "branches", between: "void test() {", used: "if (o[#] > 0) o[@] = 1; else o[#] = 2;", after: "}"},
	{name: "loops", between: "void test() {", used: "for (int i = 0; i < o[#]; i++) o[i]++;", after: "}"},
	{name: "cases", between: "void test() { switch (int(o[0])) {", used: "case #: o[#] = 1; break;", after: "} }"},
	{name: "functions", declared: "float f#(float x) { return x + #; }", used: "o[#] = f#(o[@]);"},
	{name: "structures", declared: "struct S# { float a; float get() { return a; } };", used: "o[#] = ((S#)1).get();"},
	{name: "resources", declared: "Texture2D t#;", used: "{ Texture2D t = t#; o[#] = t[uint2(0, 0)].x; }"},
	{name: "registers", declared: "Buffer<float> b# : register(t@); Buffer<float> c#;", used: "o[#] = b#[0] + c#[0];"},
	{name: "statics", declared: "static float s# = o[#];", used: "o[@] = s#;"},
	{
		name: "constants", before: "static const int k0 = 1;",
		declared: "static const int k@ = k# + 1;", used: "o[#] = k@;",
	},
	{name: "namespaces", declared: "namespace n# { static const float k = #; }", used: "o[#] = n#::k;"},
	{name: "macros", declared: "#define M#(x) (x + 1)", used: "o[#] = M#(o[@]);"},
	{
		name: "uniforms", before: "cbuffer C {", declared: "float u#;",
		between: "}; void test() {", used: "o[#] = u#;", after: "}",
	},
	{
		name: "enumerators", before: "enum E {", declared: "e#,",
		between: "}; void test() {", used: "o[#] = e#;", after: "}",
	},
	{
		name: "elements", before: "static const float2 table[] = {", declared: "#, @,",
		between: "}; void test() { o[0] = table[o[1]].x; }",
	},
	{
		name: "instances", before: "template<int n> struct S { static float get() { return n; } };",
		used: "o[#] = S<#>::get();",
	},
	{
		name: "specializations", before: "template<int n> struct S;",
		declared: "template<> struct S<#> { static const int k = @; };", used: "o[#] = S<#>::k;",
	},
}

// text returns the shader with n of each repeated part.
func (s shape) text(n int) string {
	if s.between == "" {
		s.between = "void test() {"
		s.after = "}"
	}
	var text strings.Builder
	repeat := func(part string) {
		for i := range n {
			numbers := strings.NewReplacer("#define", "#define", "#", fmt.Sprint(i), "@", fmt.Sprint(i+1))
			text.WriteString(numbers.Replace(part) + "\n")
		}
	}
	text.WriteString("RWBuffer<float> o;\n" + s.before + "\n")
	repeat(s.declared)
	text.WriteString(s.between + "\n")
	repeat(s.used)
	return complete(text.String()+s.after, shadertest.Script{})
}

func translate(t testing.TB, f *Frontend, m *ir.Module, text string) {
	t.Helper()
	job := newJob(text, shadertest.Target("vulkan1.1"))
	job.Stage = spirv.Compute
	m.Reset()
	job.Module = m
	shadertest.Catch(job.File, job.Log, func() { f.Translate(&job, new(Options)) })
	if job.Log.Errors() > 0 {
		t.Fatal(job.Log.Diagnostics()[0].Message)
	}
}

func TestMemoryGrowsInStepWithTheShader(t *testing.T) {
	const small, factor, allowance = 100, 10, 2
	for _, s := range shapes {
		allocated := func(n int) uint64 {
			text := s.text(n)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			translate(t, new(Frontend), new(ir.Module), text)
			runtime.ReadMemStats(&after)
			return after.TotalAlloc - before.TotalAlloc
		}
		few := allocated(small)
		if many := allocated(factor * small); many > allowance*factor*few {
			t.Errorf("%s: %d take %d bytes, and %d take %d", s.name, small, few, factor*small, many)
		}
	}
}

// BenchmarkGrowth shows whether time grows in step with a shader: the time for each part must stay about the same.
func BenchmarkGrowth(b *testing.B) {
	for _, s := range shapes {
		for _, n := range []int{800, 8000} {
			b.Run(fmt.Sprint(s.name, "/", n), func(b *testing.B) {
				var f Frontend
				var m ir.Module
				text := s.text(n)
				for b.Loop() {
					translate(b, &f, &m, text)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/part")
			})
		}
	}
}
