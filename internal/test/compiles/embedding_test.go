package compiles

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/samples"
)

// An askedFS answers includes by their bare names, and records what it is asked.
type askedFS struct {
	fstest.MapFS
	asked []string
}

func (f *askedFS) Include(name, from string, isQuoted bool, depth int) (string, []byte, error) {
	f.asked = append(f.asked, fmt.Sprint(name, " ", from, " ", isQuoted, " ", depth))
	if f.MapFS[name] == nil {
		return "", nil, errors.New("it is not in the pack")
	}
	return "pack:" + name, f.MapFS[name].Data, nil
}

func TestAFileSystemMayResolveIncludes(t *testing.T) {
	for name, shader := range map[string]string{
		"a.comp": "#version 450\n#include \"outer\"\n#include <inner>\nvoid main() { int x = INNER; }",
		"a.hlsl": "#include \"outer\"\n#include <inner>\n[numthreads(1, 1, 1)] void main() { int x = INNER; }",
	} {
		files := &askedFS{MapFS: fstest.MapFS{
			"outer": {Data: []byte("#include <inner>")},
			"inner": {Data: []byte("#pragma once\nint f() { return 1; }\n#define INNER f()")},
		}}
		var _ spindle.IncludeFS = files
		options := spindle.Options{FS: files, Stage: spindle.Compute}
		module, err := spindle.Compile(name, []byte(shader), options)
		if err != nil {
			t.Fatal(err)
		}
		want := []string{"outer " + name + " true 1", "inner pack:outer false 2", "inner " + name + " false 1"}
		if !slices.Equal(files.asked, want) || !slices.Equal(module.Includes(), []string{"pack:outer", "pack:inner"}) {
			t.Errorf("%s: asked for %q, and included %q", name, files.asked, module.Includes())
		}
		delete(files.MapFS, "inner")
		_, err = spindle.Compile(name, []byte(shader), options)
		wantError(t, err, spindle.InvalidShader, "cannot include 'inner': it is not in the pack")
	}
}

func TestTheLinesOfATranslation(t *testing.T) {
	const shader = `#version 450
layout(location = 0) in float depth;
layout(location = 0) out float shade;
void main() {
	shade = 0.25;
	if (depth > 0.375) {
		shade = 0.625;
	}
}`
	for _, output := range spindle.Outputs() {
		plain, err := spindle.Translate("a.frag", []byte(shader), output, spindle.Options{})
		if err != nil {
			t.Fatal(err)
		}
		mapped, err := spindle.Translate("a.frag", []byte(shader), output, spindle.Options{SourceMap: true})
		if err != nil || mapped.Text != plain.Text || plain.Lines != nil {
			t.Fatalf("%v: the source map changes the translation (%v)", output, err)
		}
		lines := strings.Split(mapped.Text, "\n")
		for number, sourceLine := range map[string]int{"0.25": 5, "0.375": 6, "0.625": 7} {
			line := 1 + slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, number) })
			if !slices.Contains(mapped.Lines, spindle.LineOrigin{Line: line, File: "a.frag", SourceLine: sourceLine}) {
				t.Errorf("%v: line %d does not come from line %d: %v", output, line, sourceLine, mapped.Lines)
			}
		}
	}
}

func TestOptionsSurviveJSON(t *testing.T) {
	for _, effect := range samples.Effects {
		want := effect.Options
		want.FS = nil
		want.AfterPass = nil
		text, err := json.Marshal(want)
		var got spindle.Options
		if err := errors.Join(err, json.Unmarshal(text, &got)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %s gives %+v (%v)", effect.Field, text, got, err)
		}
	}
}
