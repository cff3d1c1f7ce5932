package cpp

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

var testOptions = Options{
	StageMacro:  "GL_FRAGMENT_SHADER",
	HasMacro:    func(name string, _ bool) bool { return name == "GL_EXT_known" },
	IncludeDirs: []string{"lib"},
	FS: fstest.MapFS{
		"src/near.h":  {Data: []byte("near")},
		"src/once.h":  {Data: []byte("#pragma once\nonce\n")},
		"src/inner.h": {Data: []byte("wrong")},
		"lib/far.h":   {Data: []byte("far\n#include \"inner.h\"\n")},
		"lib/inner.h": {Data: []byte("\uFEFFinner // \xff")},
		"src/cycle.h": {Data: []byte(`#include "cycle.h"`)},
		"src/open.h":  {Data: []byte("#if 1")},
		"src/big.h":   {Data: []byte("//" + strings.Repeat(" ", 1<<20))},
	},
}

// A result is what came of a text. Its Output is nil after an abort.
type result struct {
	*Output
	file        *source.File
	diagnostics []*source.Diagnostic
}

func preprocess(p *Preprocessor, text string, options Options) (r result) {
	var log source.Log
	defer func() {
		r.diagnostics = log.Diagnostics()
		switch cause := recover().(type) {
		case nil:
		case *source.Abort:
			r.diagnostics = append(r.diagnostics, (*source.Diagnostic)(cause))
		default:
			panic(cause)
		}
	}()
	r.file = source.NewFile("src/main.frag", []byte(text))
	r.Output = p.Run(r.file, options, &log)
	return r
}

func (r result) tokens() string {
	if r.Output == nil {
		return ""
	}
	var words []string
	for _, t := range r.Tokens[:len(r.Tokens)-1] {
		words = append(words, r.spelling(t))
	}
	return strings.Join(words, " ")
}

func (r result) place(s source.Span) string {
	stretch, at := r.file.Resolve(s)
	return fmt.Sprintf("%s:%d", stretch.Name, stretch.File.Locate(at).Line+stretch.Lines)
}

var expectation = regexp.MustCompile(`/[/*] (gives|error|warning): (.*?)( \*/ \\)?$`)

// TestCases runs shaders in which comments say what must come of them: "gives:" the next tokens of the output, and
// "error:" or "warning:" a part of the message on that line. Each is run with every kind of line ending.
func TestCases(t *testing.T) {
	var p Preprocessor
	for _, c := range testenv.Cases(t, "testdata/*.glsl") {
		t.Run(c.Name, func(t *testing.T) {
			var tokens []string
			var messages []*regexp.Regexp
			for i, line := range strings.Split(c.Text, "\n") {
				if m := expectation.FindStringSubmatch(line); m != nil && m[1] == "gives" {
					tokens = append(tokens, m[2])
				} else if m != nil {
					messages = append(messages, regexp.MustCompile(fmt.Sprintf("^src/main.frag:%d: %s: .*%s", i+1, m[1],
						regexp.QuoteMeta(m[2]))))
				}
			}
			for _, ending := range []string{"\n", "\r\n", "\r"} {
				r := preprocess(&p, strings.ReplaceAll(c.Text, "\n", ending), testOptions)
				if want := strings.Join(tokens, " "); r.tokens() != want {
					t.Errorf("with %q, got\n%s\nwant\n%s", ending, r.tokens(), want)
				}
				var got []string
				for _, d := range r.diagnostics {
					severity := map[source.Severity]string{source.Error: "error", source.Warning: "warning"}[d.Severity]
					got = append(got, r.place(d.Span)+": "+severity+": "+d.Message)
				}
				if !slices.EqualFunc(messages, got, (*regexp.Regexp).MatchString) {
					t.Errorf("with %q, got\n%s\nwant %v", ending, strings.Join(got, "\n"), messages)
				}
			}
		})
	}
}

func TestOptions(t *testing.T) {
	options := testOptions
	options.OpenGL = true
	options.Version = "310 es"
	options.Macros = map[string]string{"A": "1 // one", "F(x)": "-x", "E": ""}
	options.Preamble = "#define B F(A)\nfirst"
	r := preprocess(new(Preprocessor), "#version 450\nB E GL_SPIRV VULKAN __VERSION__ __LINE__", options)
	if want := "first - 1 100 VULKAN 310 2"; r.tokens() != want || !r.ES || len(r.diagnostics) > 0 {
		t.Errorf("got %s and %v, want %s", r.tokens(), r.diagnostics, want)
	}
}

func TestOutput(t *testing.T) {
	r := preprocess(new(Preprocessor), `#version 450 core
#extension GL_a : warn
x
#pragma STDGL invariant (all)
#include <far.h>
#include <far.h>`, testOptions)
	var got []string
	for _, d := range r.Directives {
		got = append(got, fmt.Sprint(d.Before, " ", d.Extension, " ", d.Text, " ", r.place(d.Span)))
	}
	for _, token := range r.Tokens[:4] {
		got = append(got, r.place(token.Span))
	}
	want := []string{
		"0 GL_a warn src/main.frag:2", "1  STDGLinvariant(all) src/main.frag:4",
		"src/main.frag:3", "lib/far.h:1", "lib/inner.h:1", "lib/far.h:1", "lib/far.h", "lib/inner.h",
	}
	got = append(got, r.Includes...)
	if !slices.Equal(got, want) || r.Version != 450 {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestManySpellingsKeepTheirSymbols(t *testing.T) {
	const count = 10 * initialSlots
	var p Preprocessor
	for range 2 {
		r := preprocess(&p, strings.Repeat(numbered("n%d ", count), 2), testOptions)
		if len(r.Spellings) != count+1 || r.Tokens[0].Sym != r.Tokens[count].Sym {
			t.Errorf("%d names have %d spellings", count, len(r.Spellings)-1)
		}
	}
}

// numbered repeats a format, giving it i and then i+1.
func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strings.NewReplacer("%d", fmt.Sprint(i), "%next", fmt.Sprint(i+1)).Replace(format))
	}
	return text.String()
}

func TestLimits(t *testing.T) {
	nest := func(opening, closing string) string {
		return strings.Repeat(opening, MaxNesting+1) + "1" + strings.Repeat(closing, MaxNesting+1)
	}
	for message, text := range map[string]string{
		"conditionals are nested": nest("#if 1\n", "\n#endif"),
		"expression is nested":    "#if " + nest("(", ")"),
		"nested in arguments":     "#define F(a) a\n" + nest("F(F(", "))"),
		"includes are nested":     `#include "cycle.h"`,
		"limit of 65536 includes": strings.Repeat("#include \"near.h\"\n", MaxIncludes+1),
		"included text is larger": strings.Repeat("#include \"big.h\"\n", source.MaxSize>>20),
		"limit of 2097152 tokens": numbered("#define M%d M%next M%next\n", 40) + "M0",
		"'#' and '##' make more": "#define C(a) a##a\n#define D(a) C(a)\n" + strings.Repeat("D(", 40) + "x" +
			strings.Repeat(")", 40),
		"limit of 1024 parameters":       "#define F(" + numbered("p%d,", MaxParameters) + "last)",
		"this conditional has no #endif": "#include \"open.h\"",
		"unexpected byte 0xe9":           "\xe9",
	} {
		r := preprocess(new(Preprocessor), text, testOptions)
		if len(r.diagnostics) != 1 || !strings.Contains(r.diagnostics[0].Message, message) {
			t.Errorf("got %d errors, want one that says %q", len(r.diagnostics), message)
		}
	}
}

func TestALongChainOfMacrosNeedsNoRecursion(t *testing.T) {
	r := preprocess(new(Preprocessor), numbered("#define M%d M%next\n", 10_000)+"M0", testOptions)
	if notes := r.file.Chain(r.Tokens[0].Span); r.tokens() != "M10000" || len(notes) != 8 {
		t.Errorf("got %s with %d notes", r.tokens(), len(notes))
	}
}

// FuzzRun checks that every span can be located, and that the text of an output gives the same tokens again.
func FuzzRun(f *testing.F) {
	for _, c := range testenv.Cases(f, "testdata/*.glsl") {
		f.Add(c.Text)
	}
	var p, again Preprocessor
	f.Fuzz(func(t *testing.T, text string) {
		r := preprocess(&p, text, testOptions)
		for _, d := range r.diagnostics {
			for _, n := range append(r.file.Chain(d.Span), source.Note{Span: d.Span}) {
				r.place(n.Span)
			}
		}
		if len(r.diagnostics) > 0 {
			return
		}
		for i, token := range r.Tokens {
			r.place(token.Span.To(r.Tokens[i/2].Span))
			r.place(r.Tokens[i/2].Span.To(token.Span))
		}
		printed := r.Text(r.file)
		if second := preprocess(&again, printed, testOptions); second.tokens() != r.tokens() {
			t.Errorf("the tokens\n%s\nare printed as\n%s\nwhich gives\n%s", r.tokens(), printed, second.tokens())
		}
	})
}

func BenchmarkRun(b *testing.B) {
	text := "#version 450\n#define SQUARE(x) ((x) * (x))\n" + numbered(`// The distance, squared.
float distance%d(vec3 from, vec3 to) {
#ifdef FLAT
    return SQUARE(from.x - to.x) + SQUARE(from.y - to.y);
#else
    vec3 between = to - from;
    return dot(between, between) * SQUARE(0.5);
#endif
}
`, 200)
	var p Preprocessor
	var log source.Log
	file := source.NewFile("a.frag", []byte(text))
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		p.Run(file, testOptions, &log)
	}
}
