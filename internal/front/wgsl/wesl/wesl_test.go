package wesl_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// A project is a case: a shader, and then other files, each after a line "// file: NAME". These comments in the shader
// say how it is compiled and what must happen, beside those of [shadertest.Expect] and [shadertest.Script]:
//
//	// shader: NAME             its name, if that is not main.wesl
//	// define: NAME[=VALUE]...
//	// root: FOLDER
//	// package: NAME=FOLDER...
//	// reads: NAME...           all the files that it needs
//	// refused: TEXT            a part of the error about its options
type project struct {
	name, text string
	files      fstest.MapFS
	options    spindle.Options
}

func newProject(text string) *project {
	sections := strings.Split(text, "\n// file: ")
	p := &project{name: "main.wesl", text: sections[0], files: fstest.MapFS{}}
	if name := p.setting("shader"); name != "" {
		p.name = name
	}
	for _, section := range sections[1:] {
		name, content, _ := strings.Cut(section, "\n")
		p.files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	p.options = spindle.Options{FS: p.files, Macros: p.pairs("define")}
	p.options.WESL = spindle.WESLOptions{Root: p.setting("root"), Packages: p.pairs("package")}
	return p
}

func (p *project) setting(key string) string {
	_, rest, _ := strings.Cut("\n"+p.text, "\n// "+key+": ")
	value, _, _ := strings.Cut(rest, "\n")
	return value
}

func (p *project) pairs(key string) map[string]string {
	pairs := map[string]string{}
	for pair := range strings.FieldsSeq(p.setting(key)) {
		name, value, _ := strings.Cut(pair, "=")
		pairs[name] = value
	}
	return pairs
}

func (p *project) compile(t testing.TB, text string) *spindle.Module {
	t.Helper()
	module, err := spindle.Compile(p.name, []byte(text), p.options)
	if err != nil {
		t.Fatal(err)
	}
	testenv.Validate(t, module.Words(), "vulkan1.1")
	return module
}

var expectation = regexp.MustCompile(`// (error|warning): (.*)`)

// expect checks that there are the diagnostics that the comments of all the files ask for, and no other.
func (p *project) expect(t *testing.T, diagnostics []spindle.Diagnostic) {
	texts := map[string]string{p.name: p.text}
	for name, file := range p.files {
		texts[name] = string(file.Data)
	}
	wanted := map[string][]string{} // the severity and the message, by place
	for name, text := range texts {
		for i, line := range strings.Split(text, "\n") {
			if match := expectation.FindStringSubmatch(line); match != nil {
				wanted[fmt.Sprint(name, ":", i+1)] = match[1:]
			}
		}
	}
	for _, d := range diagnostics {
		place := fmt.Sprint(d.File, ":", d.Line)
		want := wanted[place]
		if want == nil || want[0] != string(d.Severity) || !strings.Contains(d.Message, want[1]) {
			t.Errorf("unexpected %s", d.Render(false))
		}
		delete(wanted, place)
	}
	for place, want := range wanted {
		t.Errorf("nothing was reported at %s for %q", place, want[1])
	}
}

func TestCases(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/*.wesl") {
		t.Run(c.Name, func(t *testing.T) {
			p := newProject(c.Text)
			if strings.Contains(p.text, "// want ") {
				script := shadertest.ParseScript(t, p.text)
				script.Run(t, p.compile(t, script.CompleteWGSL(p.text)).Words())
				return
			}
			diagnostics, err := spindle.Check(p.name, []byte(p.text), p.options)
			failure, hasFailed := errors.AsType[*spindle.Error](err)
			if want := p.setting("refused"); want != "" {
				if !hasFailed || failure.Kind != spindle.InvalidOptions || !strings.Contains(err.Error(), want) {
					t.Errorf("got %v, want a refusal that says %q", err, want)
				}
				return
			}
			if hasFailed {
				p.expect(t, failure.Diagnostics)
				return
			}
			p.expect(t, diagnostics)
			read := p.compile(t, p.text+"\n@compute @workgroup_size(1) fn test_main() {}").Includes()
			if want := p.setting("reads"); want != "" && !slices.Equal(read, strings.Fields(want)) {
				t.Errorf("it reads %v, want %s", read, want)
			}
		})
	}
}

func TestLimits(t *testing.T) {
	chain := fstest.MapFS{}
	for i := range 4100 {
		chain[fmt.Sprintf("m%d.wesl", i)] = &fstest.MapFile{Data: fmt.Appendf(nil, "const k = super::m%d::k;", i+1)}
	}
	for text, want := range map[string]string{
		"const k = package::m0::k;":                                             "more than the limit of 4096 modules",
		"const k = " + strings.Repeat("a::", 64) + "k;":                         "longer than the limit of 64 segments",
		"import " + strings.Repeat("a::{", 100_000):                             "longer than the limit of 64 segments",
		strings.Repeat("@if(A) {", 100_000):                                     "deeper than the limit",
		"@if(" + strings.Repeat("!", 100_000) + "A) const":                      "deeper than the limit",
		"@if(" + strings.Repeat("A || ", 100_000) + "true) const_assert false;": "assertion",
	} {
		_, err := spindle.Check("main.wesl", []byte(text), spindle.Options{FS: chain})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: got %v, want an error that says %q", text, err, want)
		}
	}
}

func TestWithoutFilesNothingIsFound(t *testing.T) {
	_, err := spindle.Check("main.wesl", []byte("const k = package::a::k;"), spindle.Options{})
	if err == nil || !strings.Contains(err.Error(), "cannot find the module 'package::a'") {
		t.Errorf("got %v", err)
	}
}

// FuzzProject takes a whole case, so it also changes the modules and the manifests.
func FuzzProject(f *testing.F) {
	for _, c := range testenv.Cases(f, "testdata/*.wesl") {
		f.Add(c.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p := newProject(text)
		module, err := spindle.Compile(p.name, []byte(p.text+"\n@fragment fn test_main() {}"), p.options)
		if failure, ok := errors.AsType[*spindle.Error](err); ok && failure.Kind == spindle.InternalFault {
			t.Fatal(failure.Diagnostics[0].Render(false))
		}
		if err == nil {
			testenv.ValidateFuzzed(t, module.Words(), "vulkan1.1")
		}
	})
}
