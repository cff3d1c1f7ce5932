package compiles

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/spindle-gpu/spindle"

	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const emptyGLSL = "#version 450\nvoid main() {}\n"

func listGLSL(t *testing.T, name, text string, options spindle.Options) string {
	t.Helper()
	module, err := spindle.Compile(name, []byte(text), options)
	if err != nil {
		t.Fatal(err)
	}
	testenv.Validate(t, module.Words(), string(spindle.Vulkan11))
	listed, err := spindle.Disassemble(name, module.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return listed
}

func TestWhatTellsTheStage(t *testing.T) {
	const pragma = "#version 450\n#pragma shader_stage(compute)\n#ifdef GL_COMPUTE_SHADER\nvoid main() {}\n#endif"
	for _, c := range []struct {
		name, text string
		stage      spindle.Stage
		model      string
	}{
		{"a.vert", emptyGLSL, "", "Vertex"},
		{"A.FRAG.GLSL", emptyGLSL, "", "Fragment"},
		{"a.glsl", emptyGLSL, spindle.Compute, "GLCompute"},
		{"a.vert", emptyGLSL, spindle.Fragment, "Fragment"},
		{"a.glsl", pragma, "", "GLCompute"},
		{"a.vert", pragma, "", "GLCompute"},
	} {
		if text := listGLSL(t, c.name, c.text, spindle.Options{Stage: c.stage}); !strings.Contains(text,
			"OpEntryPoint "+c.model) {
			t.Errorf("%s with the stage %q is not %s:\n%s", c.name, c.stage, c.model, text)
		}
	}
}

func TestGLSLErrorKinds(t *testing.T) {
	for _, c := range []struct {
		text    string
		options spindle.Options
		kind    spindle.ErrorKind
		message string
	}{
		{emptyGLSL, spindle.Options{}, spindle.InvalidOptions, "the stage is not given"},
		{
			emptyGLSL, spindle.Options{Macros: map[string]string{"a b": ""}}, spindle.InvalidOptions,
			"cannot be the name of a macro",
		},
		{
			emptyGLSL, spindle.Options{Macros: map[string]string{"A": "1\n2"}}, spindle.InvalidOptions,
			"more than one line",
		},
		{emptyGLSL, spindle.Options{GLSLVersion: "310"}, spindle.InvalidOptions, "not a version"},
		{`#include "a.h"`, spindle.Options{}, spindle.InvalidShader, "no file system"},
		{"#pragma shader_stage(pixel)", spindle.Options{}, spindle.InvalidShader, "unknown stage 'pixel'"},
		{"int a;\n#pragma shader_stage(vertex)", spindle.Options{}, spindle.InvalidShader, "before all code"},
		{
			"#pragma shader_stage(vertex)\n#pragma shader_stage(compute)", spindle.Options{}, spindle.InvalidShader,
			"a.glsl:2:1: error: an earlier",
		},
	} {
		_, err := spindle.Check("a.glsl", []byte(c.text), c.options)
		wantError(t, err, c.kind, c.message)
	}
	_, err := spindle.Preprocess("a.wgsl", nil, spindle.Options{})
	wantError(t, err, spindle.InvalidOptions, "no preprocessor")
}

func TestAnErrorShowsItsChain(t *testing.T) {
	files := fstest.MapFS{"lib/a.h": {Data: []byte("#define INNER @\n#define OUTER(x) x INNER\n#line 40\n" +
		"int a = OUTER(1);")}}
	_, err := spindle.Check("a.frag", []byte("#version 450\n#include <a.h>\n$"),
		spindle.Options{FS: files, IncludeDirs: []string{"lib"}})
	failure, ok := errors.AsType[*spindle.Error](err)
	if !ok || len(failure.Diagnostics) != 2 {
		t.Fatalf("got %v, want two errors", err)
	}
	const want = `lib/a.h:40:9: error: unexpected character U+0040 '@'
   40 | int a = OUTER(1);
      |         ^^^^^
lib/a.h:2:20: note: expanded from the macro 'OUTER'
    2 | #define OUTER(x) x INNER
      |                    ^^^^^
lib/a.h:1:15: note: expanded from the macro 'INNER'
    1 | #define INNER @
      |               ^
a.frag:2:10: note: included from here
    2 | #include <a.h>
      |          ^^^^^
      = help: GLSL has no attributes of this kind; ` +
		`say it in a 'layout(...)', or if this is WGSL, name the file .wgsl
a.frag:3:1: error: unexpected character U+0024 '$'
    3 | $
      | ^
`
	if got := failure.Diagnostics[0].Render(false) + failure.Diagnostics[1].Render(false); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestPreprocess(t *testing.T) {
	options := spindle.Options{FS: fstest.MapFS{"a.h": {Data: []byte("\nint b = -NEGATIVE;")}},
		Macros: map[string]string{"NEGATIVE": "-1"}}
	result, err := spindle.Preprocess("a.glsl",
		[]byte("#version 450\n#pragma debug (on)\n\n  int a; // first\n#include \"a.h\"\nint c;"), options)
	if err != nil {
		t.Fatal(err)
	}
	const want = `#version 450
#pragma debug (on)

  int a;
#extension GL_GOOGLE_cpp_style_line_directive : enable
#line 2 "a.h"
int b = - -1;
#line 6 "a.glsl"
int c;
`
	if result.Text != want || !slices.Equal(result.Includes, []string{"a.h"}) {
		t.Errorf("got %q and\n%swant\n%s", result.Includes, result.Text, want)
	}
}

func TestIncludedCodeHasItsOwnLines(t *testing.T) {
	const shader = "#version 450\nlayout(location = 0) out float depth;\nvoid main() {\n#include \"body.h\"\n}"
	options := spindle.Options{FS: fstest.MapFS{"body.h": {Data: []byte("\n\n\n\n\n\ndepth = 1.0;")}}, Debug: true}
	text := listGLSL(t, "a.frag", shader, options)
	file := regexp.MustCompile(`(%\w+) = OpString "body.h"`).FindStringSubmatch(text)
	if file == nil || !strings.Contains(text, "OpLine "+file[1]+" 7 ") ||
		!strings.Contains(text, "OpSource GLSL 450 "+file[1]) {
		t.Errorf("line 7 of body.h is not in\n%s", text)
	}
	options.Debug = false
	options.KeepNames = true
	if text := listGLSL(t, "a.frag", shader, options); !strings.Contains(text, `"depth"`) ||
		strings.Contains(text, "OpLine") {
		t.Errorf("want names and no lines in\n%s", text)
	}
}
