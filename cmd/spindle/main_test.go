package main

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const (
	good  = "override n = 1; @compute @workgroup_size(n) fn main() {}"
	bad   = "fn f() {\n\t_ = é + oops;\n}\nconst é = 1;"
	warns = "diagnostic(off, nothing);" + good
	magic = cmdtest.Magic
)

// command runs a command line that must end with that status.
func command(t *testing.T, want int, stdin, line string) (stdout, stderr string) {
	t.Helper()
	return cmdtest.Run(t, func(args []string, streams console.Streams) int {
		return run(t.Context(), args, streams)
	}, want, stdin, line)
}

func TestTheProgramsNamePicksTheCommand(t *testing.T) {
	for name, want := range map[string]string{
		"bin/glslc": "glslc -h", "glslangValidator.exe": "glslang -h",
		"glslang": "glslang -h", "glslc/spindle": "-h", "dxc.exe": "dxc -h",
	} {
		if got := strings.Join(arguments([]string{name, "-h"}), " "); got != want {
			t.Errorf("%s runs %q, want %q", name, got, want)
		}
	}
}

func TestOutputs(t *testing.T) {
	cmdtest.InFolder(t, "a.wgsl", good, "sub/B.WGSL", good)
	for line, outputs := range map[string][]string{
		"compile a.wgsl sub/B.WGSL":                   {"a.spv", "sub/B.spv"},
		"compile a.wgsl -O -o named.bin -g":           {"named.bin"},
		"compile --out-dir new/dir a.wgsl sub/B.WGSL": {"new/dir/a.spv", "new/dir/B.spv"},
		"compile - -o piped.spv --override n=2":       {"piped.spv"},
	} {
		if stdout, stderr := command(t, 0, good, line); stdout+stderr != "" {
			t.Errorf("%s printed %q", line, stdout+stderr)
		}
		for _, name := range outputs {
			cmdtest.Contains(t, testenv.Read(t, name)[:4], magic)
		}
	}
	module, _ := command(t, 0, good, "compile - --target vulkan1.2")
	text, _ := command(t, 0, module, "dis -")
	cmdtest.Contains(t, text, "; Version: 1.5")
}

func TestStatuses(t *testing.T) {
	cmdtest.InFolder(t, "good.wgsl", good, "bad.wgsl", bad, "warns.wgsl", warns, "empty.wgsl", "",
		"sub/good.wgsl", good, "new.wgsl", "requires texel_buffers;")
	for _, c := range []struct {
		status        int
		line, message string
	}{
		{0, "check empty.wgsl good.wgsl", ""},
		{0, "check warns.wgsl", "warns.wgsl:1:17: warning: "},
		{1, "check -Werror warns.wgsl", "warns.wgsl:1:17: error: "},
		{1, "check good.wgsl --override n=0", "at least 1"},
		{1, "compile empty.wgsl", "empty.wgsl:1:1: error: the shader has no entry point"},
		{1, "dis good.wgsl", "good.wgsl: error: this is not a SPIR-V module"},
		{2, "compile", "no input file"},
		{2, "compile missing.wgsl", "missing.wgsl: error: cannot read the file"},
		{2, "compile good.wgsl -o nowhere/a.spv", "cannot write the file"},
		{2, "compile good.wgsl -o ./good.wgsl", "would overwrite the input"},
		{2, "compile good.wgsl bad.wgsl -o a.spv", "use --out-dir"},
		{2, "compile good.wgsl sub/good.wgsl --out-dir out", "would both be written"},
		{2, "compile good.wgsl -o a.spv --out-dir out", "cannot be used together"},
		{2, "compile - -", "only once"},
		{2, "compile good.wgsl --target metal", "vulkan1.0, vulkan1.1"},
		{2, "compile good.wgsl --override n", "NAME=VALUE"},
		{2, "compile good.wgsl --frobnicate", "unknown flag"},
		{2, "compiel good.wgsl", "Did you mean this?"},
		{3, "check new.wgsl bad.wgsl", "not supported"},
	} {
		_, stderr := command(t, c.status, "", c.line)
		cmdtest.Contains(t, stderr, c.message)
	}
}

func TestProfiles(t *testing.T) {
	const halves = `enable f16;
@group(0) @binding(0) var<storage, read_write> x: f16;
@compute @workgroup_size(1) fn main() { x += 1; }`
	cmdtest.InFolder(t, "a.wgsl", halves, "none.json", `{"capabilities": []}`, "misspelt.json", `{"capability": []}`,
		"twice.json", "{} {}", "empty.json", "",
		"comma.json", "{\n\"capabilities\": [],\n}", "number.json", "{\n\"capabilities\": 1\n}",
		"saved.json", "\uFEFF{\r\n\"capabilities\": [\"Float16\", \"StorageBuffer16BitAccess\"]}\r\n")
	for _, c := range []struct {
		status         int
		flags, message string
	}{
		{0, "--profile saved.json --disable Float64,SPV_KHR_ray_query", ""},
		{3, "--profile saved.json --disable Float16", "this needs the capability Float16, which the device lacks"},
		{3, "--profile none.json", "which the device lacks"},
		{3, "--profile saved.json --disable StorageBuffer16BitAccess", "a.wgsl:2:"},
		{2, "--disable Float17", "'Float17' is not the name of a SPIR-V capability"},
		{2, "--profile misspelt.json", `unknown field "capability"`},
		{2, "--profile twice.json", "more text after a profile"},
		{2, "--profile empty.json", "empty.json does not hold a profile"},
		{2, "--profile comma.json", "line 3: invalid character"},
		{2, "--profile number.json", "line 2: json: cannot unmarshal"},
		{2, "--profile missing.json", "cannot read a profile"},
	} {
		_, stderr := command(t, c.status, "", "compile a.wgsl "+c.flags)
		cmdtest.Contains(t, stderr, c.message)
	}
}

func TestDumps(t *testing.T) {
	cmdtest.InFolder(t, "a.wgsl", good)
	_, stderr := command(t, 0, "", "compile a.wgsl --dump-ir lower")
	cmdtest.Contains(t, stderr, "; a.wgsl after lower\n")
	if !strings.Contains(stderr, "FunctionEnd") || strings.Contains(stderr, "after legalize") {
		t.Errorf("got %q", stderr)
	}
	_, stderr = command(t, 0, "", "compile a.wgsl -O --dump-ir all")
	cmdtest.Contains(t, stderr, "after inline")
	_, stderr = command(t, 2, "", "compile a.wgsl --dump-ir inline")
	cmdtest.Contains(t, stderr, "only with -O")
	_, stderr = command(t, 2, "", "compile a.wgsl --dump-ir polish")
	cmdtest.Contains(t, stderr, "lower, legalize")
}

func TestOptimizeFlags(t *testing.T) {
	cmdtest.InFolder(t, "a.frag", `#version 450
layout(binding = 7) uniform U { float u; };
float f() { return 1; }
void main() { gl_FragDepth = f(); }`)
	for line, want := range map[string][2]bool{ // whether the call stays, and the resource
		"compile": {true, true}, "compile -O": {}, "compile -O --keep-resources": {false, true},
		"glslc -O": {}, "glslc -Os": {}, "glslc -O -O0": {true, true}, "glslc -O -fpreserve-bindings": {false, true},
		"glslang -V -Os": {}, "glslang -V -Od": {true, true},
	} {
		command(t, 0, "", line+" a.frag -o a.spv")
		text, _ := command(t, 0, "", "dis a.spv")
		got := [2]bool{strings.Contains(text, "OpFunctionCall"), strings.Contains(text, "Binding 7")}
		if got != want {
			t.Errorf("%s: got %v, want %v", line, got, want)
		}
	}
}

func TestFailureLeavesOutputs(t *testing.T) {
	cmdtest.InFolder(t, "good.wgsl", good, "bad.wgsl", bad, "bad.spv", "earlier")
	command(t, 1, "", "compile bad.wgsl good.wgsl")
	cmdtest.Contains(t, testenv.Read(t, "bad.spv"), "earlier")
	cmdtest.Contains(t, testenv.Read(t, "good.spv"), magic)
	if entries, err := os.ReadDir("."); err != nil || len(entries) != 4 {
		t.Errorf("the folder has %v (%v)", entries, err)
	}
}

func TestDiagnosticsComeInTheOrderOfTheFiles(t *testing.T) {
	var files, names []string
	for i := range 40 {
		name := fmt.Sprintf("%02d.wgsl", i)
		files = append(files, name, strings.Repeat("\n", 1000*(40-i))+"oops")
		names = append(names, name)
	}
	cmdtest.InFolder(t, files...)
	stdout, _ := command(t, 1, "", "check --format json "+strings.Join(names, " "))
	for i, line := range strings.SplitAfter(stdout, "\n")[:len(names)] {
		cmdtest.Contains(t, line, names[i])
	}
}

func TestFormats(t *testing.T) {
	_, text := command(t, 1, bad, "check -")
	const rendered = "<stdin>:2:10: error: unknown name 'oops'\n    2 |     _ = é + oops;\n      |             ^^^^\n"
	if text != rendered {
		t.Errorf("got\n%swant\n%s", text, rendered)
	}
	_, text = command(t, 1, bad, "check --color always -")
	cmdtest.Contains(t, text, "\x1b[1;31merror:\x1b[0m")

	type object = map[string]any
	var got object
	stdout, _ := command(t, 1, "const a = 1;\nconst a = 2;", "check --format json -")
	if err := json.Unmarshal([]byte(stdout), &got); err != nil {
		t.Fatal(err)
	}
	want := object{
		"file": "<stdin>", "line": 2.0, "column": 7.0, "length": 1.0, "severity": "error",
		"endLine": 2.0, "endColumn": 8.0, "offset": 19.0, "endOffset": 20.0,
		"message": "'a' is already declared in this scope",
		"notes": []any{object{
			"file": "<stdin>", "line": 1.0, "column": 7.0, "length": 1.0, "message": "it was first declared here",
			"endLine": 1.0, "endColumn": 8.0, "offset": 6.0, "endOffset": 7.0,
		}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	module, diagnostics := command(t, 0, warns, "compile --format json -")
	cmdtest.Contains(t, module[:4], magic)
	cmdtest.Contains(t, diagnostics, `"severity":"warning"`)
}

func TestHelp(t *testing.T) {
	for line, want := range map[string]string{
		"version": "spindle ", "--version": "spindle ", "--help": "Exit status", "compile --help": "Examples:",
		"help glslc":      "-fshader-stage",
		"completion bash": "__start_spindle", "__complete compile --target v": "vulkan1.1spv1.4",
	} {
		stdout, _ := command(t, 0, "", line)
		cmdtest.Contains(t, stdout, want)
	}
}

func TestFlagsForConventions(t *testing.T) {
	cmdtest.InFolder(t, "a.vert", "#version 450\nvoid main() { gl_Position = vec4(max(gl_VertexIndex, 0.5)); }",
		"a.frag", "#version 450\nlayout(binding = 1) uniform texture2D t;\nvoid f() {}\nvoid main() { discard; }")
	for flags, want := range map[string]string{
		"a.vert --flip-y":                             "OpFNegate",
		"a.vert --nan-clamp":                          "NMax",
		"a.frag --discard-demotes --target vulkan1.3": "OpDemoteToHelperInvocation",
		"a.frag --keep-functions --keep-names":        `"f"`,
		"a.frag --combine-samplers":                   "OpTypeSampledImage",
		"a.frag --shift sampled-image=10":             "Binding 11",
	} {
		command(t, 0, "", "compile -o a.spv "+flags)
		text, _ := command(t, 0, "", "dis a.spv")
		cmdtest.Contains(t, text, want)
	}
}
