package request

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/samples"
)

const tinted = `#version 450
#include "tint.h"
layout(location = 0) out vec4 color;
void brighten() { color *= GAIN; }
void main() {
	color = tint;
	brighten();
}`

func compileTinted(options string) (reply Reply, asked []string) {
	reply = Do(Compile, &Request{
		Name:    "shaders/a.frag",
		Source:  []byte(tinted),
		Options: []byte(`{"includeDirs": ["lib"], "macros": {"GAIN": "tint.x"}, ` + options + "}"),
		ReadFile: func(path string) ([]byte, bool) {
			asked = append(asked, path)
			const header = "\xef\xbb\xbflayout(set = 1, binding = 3) uniform Paint { vec4 tint; };\r\n"
			return []byte(header), path == "lib/tint.h"
		},
	})
	return reply, asked
}

func TestEveryLanguageGivesTheLibrarysBytes(t *testing.T) {
	for _, language := range spindle.Languages() {
		name, src := samples.Shader(language)
		want, err := spindle.Compile(name, src, spindle.Options{Optimize: true})
		if err != nil {
			t.Fatal(err)
		}
		options := `{"optimize": true, "dropUnused": true, "autoBind": true}`
		reply := Do(Compile, &Request{Name: name, Source: src, Options: []byte(options)})
		if !bytes.Equal(reply.Output, want.Bytes()) {
			t.Errorf("%s: the module differs: %s", language, reply.Messages)
		}
		if got := string(reply.JSON()); got != `{"status":0,"diagnostics":[],"messages":"","includes":[]}` {
			t.Errorf("%s: the reply is %s", language, got)
		}
	}
}

func TestTextWithReflection(t *testing.T) {
	reply, asked := compileTinted(`"emit": "hlsl", "emitVersion": "5.1", "reflect": true,
		"bindings": {"shifts": [{"class": "b", "by": 2}]}`)
	if !strings.Contains(string(reply.Output), "register(b5, space1)") {
		t.Fatalf("the output is %s%s", reply.Output, reply.Messages)
	}
	if !slices.Equal(asked, []string{"shaders/tint.h", "lib/tint.h"}) || !slices.Equal(reply.Includes, asked[1:]) {
		t.Errorf("asked for %q, and included %q", asked, reply.Includes)
	}
	var read Reply
	if err := json.Unmarshal(reply.JSON(), &read); err != nil {
		t.Fatal(err)
	}
	slot := read.Bindings.Slots[0]
	if read.Reflection.Bindings[0].Binding != 3 || slot.From.Binding != 3 || slot.To.Binding != 5 {
		t.Errorf("the reply is %s", reply.JSON())
	}
}

func TestTheLinesOfAListing(t *testing.T) {
	for _, debug := range []string{"false", "true"} {
		reply, _ := compileTinted(`"emit": "spvasm", "sourceMap": true, "debug": ` + debug)
		lines := strings.Split(string(reply.Output), "\n")
		var stores []int
		for _, origin := range reply.Lines {
			if strings.Contains(lines[origin.Line-1], "OpStore") {
				stores = append(stores, origin.SourceLine)
			}
		}
		slices.Sort(stores)
		if !slices.Equal(stores, []int{4, 6}) {
			t.Errorf("debug %s: the stores come from the lines %v%s", debug, stores, reply.Messages)
		}
	}
}

func TestFailures(t *testing.T) {
	panics := func(*Request, *Reply) error { panic("a bug") }
	for _, c := range []struct {
		task    Task
		options string
		status  spindle.ErrorKind
		message string
	}{
		{Compile, ``, spindle.InvalidShader, "a.wgsl:1:11: error"},
		{Check, `{}`, spindle.InvalidShader, "const a = b;"},
		{Compile, `{"optimise": true}`, spindle.InvalidOptions, `unknown field "optimise"`},
		{Compile, `{"FS": {}}`, spindle.InvalidOptions, `unknown field "FS"`},
		{Compile, `{"optimize": 1}`, spindle.InvalidOptions, "optimize"},
		{Compile, `{"optimize"`, spindle.InvalidOptions, "cannot read the options"},
		{Compile, `{} {}`, spindle.InvalidOptions, "more text"},
		{Compile, `{"autoBind": true}`, spindle.InvalidOptions, "only for glsl"},
		{Compile, `{"emit": "cobol"}`, spindle.InvalidOptions, "unknown output language"},
		{Compile, `{"emitVersion": "330"}`, spindle.InvalidOptions, "only for text"},
		{Compile, `{"sourceMap": true}`, spindle.InvalidOptions, "lines of a text"},
		{Check, `{"emit": "msl"}`, spindle.InvalidOptions, "no output"},
		{Format, `{"optimize": true}`, spindle.InvalidOptions, "unknown field"},
		{panics, ``, spindle.InternalFault, "a bug"},
	} {
		reply := Do(c.task, &Request{Name: "a.wgsl", Source: []byte("const a = b;"), Options: []byte(c.options)})
		isExplained := strings.Contains(reply.Messages, c.message) && len(reply.Diagnostics) == 1
		if reply.Status != int(c.status) || !isExplained {
			t.Errorf("%s: got %s, want status %d and %q", c.options, reply.JSON(), c.status, c.message)
		}
	}
}
