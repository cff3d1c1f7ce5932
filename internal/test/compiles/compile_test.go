package compiles

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"

	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

func mustCompile(t *testing.T, text string, options spindle.Options) *spindle.Module {
	t.Helper()
	module, err := spindle.Compile("test.wgsl", []byte(text), options)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func listing(t *testing.T, text string, options spindle.Options) string {
	t.Helper()
	listed, err := spindle.Disassemble("test.spv", mustCompile(t, text, options).Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return listed
}

func wantError(t *testing.T, err error, kind spindle.ErrorKind, message string) {
	t.Helper()
	failure, ok := errors.AsType[*spindle.Error](err)
	if !ok || failure.Kind != kind || !strings.Contains(err.Error(), message) {
		t.Errorf("got %.300v, want an error of kind %d that says %q", err, kind, message)
	}
}

func TestEveryTarget(t *testing.T) {
	for _, target := range spindle.Targets() {
		for _, name := range []string{"../../../examples/blur.wgsl", "../../../examples/lit.wgsl"} {
			options := spindle.Options{Target: target, Debug: true}
			for binding := range 4 { // OpenGL has no second group.
				options.Bindings.Entries = append(options.Bindings.Entries, move(1, binding, 0, 8+binding))
			}
			module, err := spindle.Compile(name, []byte(testenv.Read(t, name)), options)
			if err != nil {
				t.Fatal(err)
			}
			testenv.Validate(t, module.Words(), string(target))
		}
	}
}

func TestErrorKinds(t *testing.T) {
	const shader = "override n = 1; @compute @workgroup_size(n) fn main() {}"
	for _, c := range []struct {
		name, text string
		options    spindle.Options
		kind       spindle.ErrorKind
		message    string
	}{
		{"a.txt", shader, spindle.Options{}, spindle.InvalidOptions, "a.txt: error: the language is not given"},
		{"a.wgsl", shader, spindle.Options{Language: "cobol"}, spindle.InvalidOptions, "unknown language 'cobol'"},
		{"a.wgsl", shader, spindle.Options{Language: spindle.Luv}, spindle.InvalidShader, "expected a definition"},
		{"a.wgsl", shader, spindle.Options{Target: "vulkan2"}, spindle.InvalidOptions, "unknown target 'vulkan2'"},
		{"a.wgsl", shader, spindle.Options{Stage: "pixel"}, spindle.InvalidOptions, "unknown stage 'pixel'"},
		{
			"a.wgsl", shader, spindle.Options{Overrides: map[string]string{"n": "many"}}, spindle.InvalidOptions,
			"not a number",
		},
		{
			"a.wgsl", shader, spindle.Options{Overrides: map[string]string{"n": "NaN"}}, spindle.InvalidOptions,
			"not a number",
		},
		{
			"a.wgsl", shader, spindle.Options{Overrides: map[string]string{"m": "1"}}, spindle.InvalidShader,
			"no such override",
		},
		{
			"a.wgsl", shader, spindle.Options{Overrides: map[string]string{"n": "0x0"}}, spindle.InvalidShader,
			"a.wgsl:1:42: error: a workgroup size must be at least 1",
		},
		{"a.wgsl", shader, spindle.Options{Entry: "other"}, spindle.InvalidShader, "no entry point 'other'"},
		{"a.wgsl", shader, spindle.Options{Stage: spindle.Vertex}, spindle.InvalidShader, "no vertex entry point"},
		{"a.wgsl", "", spindle.Options{}, spindle.InvalidShader, "a.wgsl:1:1: error: the shader has no entry point"},
		{
			"a.wgsl", "\xff\xfef\x00n\x00", spindle.Options{}, spindle.InvalidShader,
			"a.wgsl:1:3: error: expected a name",
		},
		{"a.wgsl", "// \x00", spindle.Options{}, spindle.InvalidShader, "NUL"},
		{
			"a.wgsl", "diagnostic(off, nothing);" + shader, spindle.Options{WarningsAsErrors: true},
			spindle.InvalidShader, "error: unknown diagnostic rule",
		},
	} {
		_, err := spindle.Compile(c.name, []byte(c.text), c.options)
		wantError(t, err, c.kind, c.message)
	}
}

func TestOptionsChangeTheModule(t *testing.T) {
	const shader = `
		@id(4) override gain = 2.0;
		var<workgroup> tile: array<f32, 8>;
		@compute @workgroup_size(8) fn kernel(@builtin(local_invocation_index) i: u32) { let scaled = tile[i] * gain; }
		@fragment fn paint() {}`
	for _, c := range []struct {
		options spindle.Options
		text    string
		comes   bool // whether the options bring the text, or take it away
	}{
		{spindle.Options{NoBoundsChecks: true}, "UMin", false},
		{spindle.Options{NoWorkgroupZeroing: true}, "OpControlBarrier", false},
		{spindle.Options{Overrides: map[string]string{"4": "3"}}, "SpecId 4", false},
		{spindle.Options{Entry: "paint"}, `"kernel"`, false},
		{spindle.Options{Stage: spindle.Compute}, `"paint"`, false},
		{spindle.Options{Debug: true}, `"scaled"`, true},
		{spindle.Options{Debug: true}, "@fragment fn paint", true},
		{spindle.Options{Debug: true}, "OpLine %1 4 ", true},
	} {
		if strings.Contains(listing(t, shader, spindle.Options{}), c.text) == c.comes ||
			strings.Contains(listing(t, shader, c.options), c.text) != c.comes {
			t.Errorf("%+v makes no difference to %s", c.options, c.text)
		}
	}
}

func TestLongSourceTextIsKept(t *testing.T) {
	text := "// " + strings.Repeat("é", 300_000) + "\xff\n@fragment fn main() {}"
	if got := strings.Count(listing(t, text, spindle.Options{Debug: true}), "é"); got != 300_000 {
		t.Errorf("%d characters of the comment are kept", got)
	}
	testenv.Validate(t, mustCompile(t, text, spindle.Options{Debug: true}).Words(), "vulkan1.1")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := testenv.Read(t, "../../../examples/blur.wgsl")
	want := mustCompile(t, clean, spindle.Options{}).Words()
	for _, text := range []string{
		"\uFEFF" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		strings.ReplaceAll(clean, "box", "b\xf4\x85x \xff"), clean + "// no newline",
	} {
		module, err := spindle.Compile(`C:\Shaders\BLUR.WGSL`, []byte(text), spindle.Options{})
		if err != nil || !slices.Equal(module.Words(), want) {
			t.Errorf("%.40q gives another module, or %v", text, err)
		}
		_, err = spindle.Check("a.wgsl", []byte(strings.Replace(text, "= vec4f()", "= nothing", 1)), spindle.Options{})
		wantError(t, err, spindle.InvalidShader, "a.wgsl:17:15:")
	}
}

func TestLimits(t *testing.T) {
	testenv.Slow(t)
	lines := func(n int, format string) string {
		var text strings.Builder
		for i := range n {
			fmt.Fprintf(&text, format+"\n", i, i+1)
		}
		return text.String()
	}
	main := func(body string) string { return "@fragment fn main() { var x = 1; " + body + " }" }
	nest := func(n int, open, middle, closing string) string {
		return strings.Repeat(open, n) + middle + strings.Repeat(closing, n)
	}
	for message, text := range map[string]string{
		"limit of 512 levels":  main("x = " + nest(600, "(", "x", ")") + ";"),
		"limit of 1023 levels": main(nest(1100, "if x > 0 {} else ", "{}", "")),
		"1023 levels of nested": main(nest(900, "loop {", "_ = "+nest(200, "x > 0 && (", "x > 0", ")")+";",
			"break; }")),
		"limit of 254 levels":       "alias A0 = f32;" + lines(300, "alias A%[2]d = array<A%[1]d, 1>;"),
		"limit of 4294967295 bytes": "const c0 = 1;" + lines(40, "const c%[2]d = array(c%[1]d, c%[1]d);"),
		"limit of 16383 members":    "struct S {" + lines(16384, "m%[1]d: f32,") + "}",
		"limit of 255 parameters":   "fn f(" + lines(256, "p%[1]d: f32,") + ") {}",
		"16383 cases":               main("switch x {" + lines(16384, "case %[1]d {}") + "default {} }"),
		"65535 words":               main("var a = array(" + lines(70000, "%[1]d,") + ");"),
		"4194303 instructions": "struct S0 { v: vec3f }" + lines(24, "struct S%[2]d { a: S%[1]d, b: S%[1]d }") +
			"@group(0) @binding(0) var<storage, read_write> s: S24;" + main("s = S24();"),
		"65536 different shapes": "struct S0 { v: f32 } fn f0(p: ptr<private, S0>) {}" +
			lines(20,
				"struct S%[2]d { a: S%[1]d, b: S%[1]d } fn f%[2]d(p: ptr<private, S%[2]d>) { f%[1]d(&p.a); "+
					"f%[1]d(&p.b); }") + "var<private> s: S20;" + main("f20(&s);"),
		"65535 module-scope variable": lines(66000, "var<private> v%[1]d: f32;") + main(lines(66000, "v%[1]d = 1;")),
	} {
		_, err := spindle.Compile("a.wgsl", []byte(text), spindle.Options{})
		wantError(t, err, spindle.InvalidShader, message)
	}
	// What generators make long has no limit.
	mustCompile(t, main("x = x"+strings.Repeat(" + x", 100_000)+"; _ = dpdx(1.0);"), spindle.Options{})
	mustCompile(t, "fn f0() { _ = dpdx(1.0); }"+lines(20_000, "fn f%[2]d() { f%[1]d(); }")+main("f20000();"),
		spindle.Options{})
	mustCompile(t, lines(20_000, "override o%[1]d = o%[2]d + 1;")+"override o20000 = 0;"+main("x = o0;"),
		spindle.Options{})

	_, err := spindle.Check("a.wgsl", []byte(main(lines(200, "x = unknown%[1]d;"))), spindle.Options{})
	if failure, _ := errors.AsType[*spindle.Error](err); len(failure.Diagnostics) != source.MaxDiagnostics+1 {
		t.Errorf("%d diagnostics are reported", len(failure.Diagnostics))
	}
}
