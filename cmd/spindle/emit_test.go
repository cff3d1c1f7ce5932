package main

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const summing = `#version 450
#include "size.h"
layout(local_size_x = SIZE) in;
layout(push_constant) uniform Count { uint n; };
layout(set = 1, binding = 4) buffer Sums { uint sums[]; };
void main() { sums[n] = sums.length(); }`

const texturedPair = `@group(0) @binding(0) var<uniform> scale: vec4f;
@group(0) @binding(1) var albedo: texture_2d<f32>;
@group(0) @binding(2) var near: sampler;
@vertex fn vs(@location(0) place: vec3f) -> @builtin(position) vec4f { return scale * place.xyzz; }
@fragment fn fs() -> @location(0) vec4f { return scale * textureSample(albedo, near, vec2(0)); }`

func inFolderWithSumming(t *testing.T) {
	t.Helper()
	cmdtest.InFolder(t, "a.comp", summing, "size.h", "#define SIZE 64", "b.wgsl", good, "pair.wgsl", texturedPair)
}

func TestEmitNamesItsOutputs(t *testing.T) {
	inFolderWithSumming(t)
	for flags, want := range map[string][2]string{
		"a.comp --emit msl":                     {"a.comp.metal", "kernel void"},
		"a.comp --emit hlsl":                    {"a.comp.hlsl", "[numthreads(64, 1, 1)]"},
		"a.comp --emit glsl -g":                 {"a.comp.glsl", `#line 6 "a.comp"`},
		"a.comp --emit wgsl":                    {"a.comp.wgsl", "@compute"},
		"b.wgsl --emit essl --emit-version 430": {"b.glsl", "#version 430"},
		"b.wgsl --emit wgsl --out-dir out":      {"out/b.wgsl", "@compute"},
		"a.comp --emit msl -o m --depfile m.d":  {"m.d", "m: a.comp size.h\n"},
	} {
		command(t, 0, "", "compile "+flags)
		cmdtest.Contains(t, testenv.Read(t, want[0]), want[1])
	}
	text, _ := command(t, 0, good, "compile - --emit msl")
	cmdtest.Contains(t, text, "kernel void")
}

func TestBindingsOfAKernel(t *testing.T) {
	inFolderWithSumming(t)
	command(t, 0, "", "compile a.comp --emit msl --bindings a.json")
	var got struct {
		spindle.Translation
		WorkgroupSize [3]int `json:"workgroup_size"`
		Buffers       []struct{ Index, Set, Binding int }
		PushConstants int `json:"push_constants"`
		BufferSizes   int `json:"buffer_sizes"`
	}
	text := testenv.Read(t, "a.json")
	if err := json.Unmarshal([]byte(text), &got); err != nil {
		t.Fatal(err)
	}
	sums := struct{ Index, Set, Binding int }{Set: 1, Binding: 4}
	hasIndices := len(got.Buffers) == 1 && got.Buffers[0] == sums && got.PushConstants == 1 && got.BufferSizes == 2
	if !hasIndices || got.WorkgroupSize != [3]int{64, 1, 1} || len(got.Slots) != 3 {
		t.Error(text)
	}
	cmdtest.Contains(t, testenv.Read(t, "a.comp.metal"), "void "+got.EntryPoints[0].Name+"(")
}

func TestEmitRefusals(t *testing.T) {
	inFolderWithSumming(t)
	before, _ := os.ReadDir(".")
	for line, message := range map[string]string{
		"compile b.wgsl --emit spirv":                      "it must be one of",
		"compile b.wgsl --emit msl --emit-version 9":       "the version of msl must be one of",
		"compile b.wgsl --emit glsl --emit-version 450":    "glsl has no versions",
		"compile b.wgsl --emit-version 2.1":                "--emit-version is only for text",
		"compile b.wgsl --bindings b.json":                 "--bindings is only for text",
		"compile b.wgsl --emit msl --disable Int8":         "--disable is only for SPIR-V",
		"compile b.wgsl --emit wgsl -o c.wgsl -g":          "--debug",
		"compile b.wgsl a.comp --emit msl --bindings x":    "there are several inputs",
		"compile b.wgsl --emit msl -o - --bindings -":      "cannot share standard output",
		"compile b.wgsl --emit msl -o x --bindings x":      "would both be written to x",
		"compile a.comp --emit msl --bindings size.h":      "would overwrite the input size.h",
		"compile b.wgsl --emit wgsl":                       "would overwrite the input b.wgsl",
		"compile pair.wgsl --shift t=1":                    "puts both 'albedo' and 'near' at set 0, binding 2",
		"compile pair.wgsl --shift counter=1":              "no input takes --shift",
		"compile pair.wgsl --preset sokol --shift t=9":     "cannot be shifted",
		"compile pair.wgsl --binding-map size.h":           "does not hold a binding map",
		"gen --package p -o x.go --emit metal b.wgsl":      `not "metal"`,
		"gen --package p -o x.go --emit msl,hlsl:4 b.wgsl": "the version of hlsl must be one of",
	} {
		_, stderr := command(t, 2, "", line)
		cmdtest.Contains(t, stderr, message)
	}
	if after, _ := os.ReadDir("."); len(after) != len(before) {
		t.Errorf("files have been written: %v", after)
	}
}

func TestAFailedTranslationKeepsBothFiles(t *testing.T) {
	const geometry = "#version 450\nlayout(points) in; layout(points, max_vertices = 1) out; void main() {}"
	cmdtest.InFolder(t, "a.geom", geometry, "a.metal", "old text", "a.json", "old bindings")
	command(t, 3, "", "compile a.geom --emit msl -o a.metal --bindings a.json")
	if testenv.Read(t, "a.metal") != "old text" || testenv.Read(t, "a.json") != "old bindings" {
		t.Error("an earlier output has changed")
	}
}

func TestWatchingText(t *testing.T) {
	inFolderWithSumming(t)
	cmdtest.Save(t, "map.json", "{}")
	built := watching(t, "compile a.comp --emit hlsl --binding-map map.json --bindings a.json")
	cmdtest.Contains(t, built(), "done")
	cmdtest.Save(t, "map.json", `{"entries": [{"from": {"set": 1, "binding": 4}, "to": {"set": 0, "binding": 7}}]}`)
	cmdtest.Contains(t, built(), "done")
	cmdtest.Contains(t, testenv.Read(t, "a.comp.hlsl"), "register(u7")
	cmdtest.Contains(t, testenv.Read(t, "a.json"), `"binding": 7`)
}

func TestFlagsOutrankTheBindingMap(t *testing.T) {
	cmdtest.InFolder(t, "pair.wgsl", texturedPair,
		"map.json", `{"shifts": [{"class": "b", "by": 10}, {"class": "t", "by": 20}, {"class": "s", "by": 30}]}`)
	table, _ := command(t, 0, "", "reflect pair.wgsl --binding-map map.json --shift t=40,sampler=60,s=50")
	for _, row := range []string{"0 10 scale", "0 41 albedo", "0 62 near"} {
		cmdtest.Contains(t, strings.Join(strings.Fields(table), " "), row)
	}
}

func TestVersionsAreCompleted(t *testing.T) {
	words, _ := command(t, 0, "", "__complete compile --emit essl --emit-version 3")
	if list := strings.Fields(words); !slices.Contains(list, "300es") || slices.Contains(list, "5.1") {
		t.Errorf("got %q", list)
	}
}

func TestGenEmbedsEachEntryPoint(t *testing.T) {
	inFolderWithSumming(t)
	source, _ := command(t, 0, "", "gen --package p --emit msl,essl:300es,msl pair.wgsl")
	cmdtest.Contains(t, source, "var PairCodes = ShaderCodes{")
	cmdtest.Contains(t, source, `{Name: "place", Location: 0, Format: "float32x3"}`)
	cmdtest.Contains(t, source, `Sampler: "near"}`)
	if rows := strings.Count(source, "SourceEntry: "); rows != 6 {
		t.Errorf("got %d rows, want two entry points in three languages", rows)
	}

	source, _ = command(t, 0, "", "gen --package p --emit hlsl --preset sdl-gpu pair.wgsl")
	squeezed := strings.Join(strings.Fields(source), " ")
	cmdtest.Contains(t, squeezed, "PairVsScaleSet = 1")
	cmdtest.Contains(t, squeezed, "PairFsScaleSet = 3")

	command(t, 0, "", "compile b.wgsl")
	source, _ = command(t, 0, "", "gen --package p --emit msl b.spv")
	cmdtest.Contains(t, source, "metal_stdlib")
}

func TestReflectAPipeline(t *testing.T) {
	const uniform = "#version 450\nlayout(binding = 2) uniform Scene { vec4 v; };\n"
	cmdtest.InFolder(t, "a.vert", uniform+"void main() { gl_Position = v; }",
		"a.frag", uniform+"void main() { gl_FragDepth = v.z; }",
		"b.frag", uniform+"layout(location = 0) in float f; void main() { gl_FragDepth = f; }")
	table, _ := command(t, 0, "", "reflect a.vert a.frag")
	cmdtest.Contains(t, table, "Scene  uniform-buffer  read    vertex, fragment")
	table, stderr := command(t, 1, "", "reflect a.vert b.frag")
	cmdtest.Contains(t, stderr, "b.frag: error: the input 'f' at location 0 has no output")
	if table != "" {
		t.Error("a layout is printed all the same")
	}
}
