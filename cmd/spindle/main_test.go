package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const (
	good  = "override n = 1; @compute @workgroup_size(n) fn main() {}"
	bad   = "fn f() {\n\t_ = é + oops;\n}\nconst é = 1;"
	warns = "diagnostic(off, nothing);" + good
	magic = "\x03\x02\x23\x07"
)

// inFolder moves to a new folder that has these files, given as names and contents in turn.
func inFolder(t *testing.T, files ...string) {
	t.Helper()
	testenv.Root() // It is found from the working folder.
	t.Chdir(t.TempDir())
	for i := 0; i < len(files); i += 2 {
		if err := os.MkdirAll(filepath.Dir(files[i]), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(files[i], []byte(files[i+1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// command runs a command line that must end with that status.
func command(t *testing.T, want int, stdin, line string) (stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	if got := run(t.Context(), strings.Fields(line), strings.NewReader(stdin), &out, &errs); got != want {
		t.Errorf("spindle %s: status %d, want %d\n%s", line, got, want, &errs)
	}
	return out.String(), errs.String()
}

func contains(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("%q is not in %q", want, text)
	}
}

func TestOutputs(t *testing.T) {
	inFolder(t, "a.wgsl", good, "sub/B.WGSL", good)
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
			contains(t, testenv.Read(t, name)[:4], magic)
		}
	}
	module, _ := command(t, 0, good, "compile - --target vulkan1.2")
	text, _ := command(t, 0, module, "dis -")
	contains(t, text, "; Version: 1.5")
}

func TestStatuses(t *testing.T) {
	inFolder(t, "good.wgsl", good, "bad.wgsl", bad, "warns.wgsl", warns, "empty.wgsl", "", "sub/good.wgsl", good, "new.wgsl", "requires texel_buffers;")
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
		contains(t, stderr, c.message)
	}
}

func TestProfiles(t *testing.T) {
	const halves = "enable f16;\n@group(0) @binding(0) var<storage, read_write> x: f16;\n@compute @workgroup_size(1) fn main() { x += 1; }"
	inFolder(t, "a.wgsl", halves, "none.json", `{"capabilities": []}`, "misspelt.json", `{"capability": []}`, "twice.json", "{} {}", "empty.json", "",
		"saved.json", "\uFEFF{\r\n\"capabilities\": [\"Float16\", \"StorageBuffer16BitAccess\"]}\r\n")
	for _, c := range []struct {
		status         int
		flags, message string
	}{
		{0, "--profile saved.json --disable Float64,SPV_KHR_ray_query", ""},
		{3, "--profile none.json", "error: this needs the capability Float16, which the device lacks"},
		{3, "--profile saved.json --disable StorageBuffer16BitAccess", "a.wgsl:2:"},
		{2, "--disable Float17", "'Float17' is not the name of a SPIR-V capability"},
		{2, "--profile misspelt.json", `unknown field "capability"`},
		{2, "--profile twice.json", "more text after a profile"},
		{2, "--profile empty.json", "empty.json does not hold a profile"},
		{2, "--profile missing.json", "cannot read a profile"},
	} {
		_, stderr := command(t, c.status, "", "compile a.wgsl "+c.flags)
		contains(t, stderr, c.message)
	}
}

func TestDumps(t *testing.T) {
	inFolder(t, "a.wgsl", good)
	_, stderr := command(t, 0, "", "compile a.wgsl --dump-ir lower")
	if contains(t, stderr, "; a.wgsl after lower\n"); !strings.Contains(stderr, "FunctionEnd") || strings.Contains(stderr, "after legalize") {
		t.Errorf("got %q", stderr)
	}
	_, stderr = command(t, 0, "", "compile a.wgsl -O --dump-ir all")
	contains(t, stderr, "after inline")
	_, stderr = command(t, 2, "", "compile a.wgsl --dump-ir inline")
	contains(t, stderr, "only with -O")
	_, stderr = command(t, 2, "", "compile a.wgsl --dump-ir unroll")
	contains(t, stderr, "lower, legalize")
}

func TestOptimizeFlags(t *testing.T) {
	inFolder(t, "a.frag", "#version 450\nlayout(binding = 7) uniform U { float u; };\nfloat f() { return 1; }\nvoid main() { gl_FragDepth = f(); }")
	for line, want := range map[string][2]bool{ // whether the call stays, and the resource
		"compile": {true, true}, "compile -O": {}, "compile -O --keep-resources": {false, true},
		"glslc -O": {}, "glslc -Os": {}, "glslc -O -O0": {true, true}, "glslang -V -Os": {}, "glslang -V -Od": {true, true},
	} {
		command(t, 0, "", line+" a.frag -o a.spv")
		text, _ := command(t, 0, "", "dis a.spv")
		if got := [2]bool{strings.Contains(text, "OpFunctionCall"), strings.Contains(text, "Binding 7")}; got != want {
			t.Errorf("%s: got %v, want %v", line, got, want)
		}
	}
}

func TestFailureLeavesOutputs(t *testing.T) {
	inFolder(t, "good.wgsl", good, "bad.wgsl", bad, "bad.spv", "earlier")
	command(t, 1, "", "compile bad.wgsl good.wgsl")
	contains(t, testenv.Read(t, "bad.spv"), "earlier")
	contains(t, testenv.Read(t, "good.spv"), magic)
	if entries, err := os.ReadDir("."); err != nil || len(entries) != 4 {
		t.Errorf("the folder has %v (%v)", entries, err)
	}
}

func TestOutputThroughALink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("making a link needs a privilege")
	}
	inFolder(t, "a.wgsl", good, "real.spv", "earlier")
	if err := os.Symlink("real.spv", "a.spv"); err != nil {
		t.Fatal(err)
	}
	command(t, 0, "", "compile a.wgsl")
	contains(t, testenv.Read(t, "real.spv"), magic)
}

func TestDiagnosticsComeInTheOrderOfTheFiles(t *testing.T) {
	var files, names []string
	for i := range 40 {
		name := fmt.Sprintf("%02d.wgsl", i)
		files, names = append(files, name, strings.Repeat("\n", 1000*(40-i))+"oops"), append(names, name)
	}
	inFolder(t, files...)
	stdout, _ := command(t, 1, "", "check --format json "+strings.Join(names, " "))
	for i, line := range strings.SplitAfter(stdout, "\n")[:len(names)] {
		contains(t, line, names[i])
	}
}

func TestFormats(t *testing.T) {
	_, text := command(t, 1, bad, "check -")
	if want := "<stdin>:2:10: error: unknown name 'oops'\n    2 |     _ = é + oops;\n      |             ^^^^\n"; text != want {
		t.Errorf("got\n%swant\n%s", text, want)
	}
	_, text = command(t, 1, bad, "check --color always -")
	contains(t, text, "\x1b[1;31merror:\x1b[0m")

	type object = map[string]any
	var got object
	stdout, _ := command(t, 1, "const a = 1;\nconst a = 2;", "check --format json -")
	if err := json.Unmarshal([]byte(stdout), &got); err != nil {
		t.Fatal(err)
	}
	want := object{
		"file": "<stdin>", "line": 2.0, "column": 7.0, "length": 1.0, "severity": "error", "message": "'a' is already declared in this scope",
		"notes": []any{object{"file": "<stdin>", "line": 1.0, "column": 7.0, "length": 1.0, "message": "it was first declared here"}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	module, diagnostics := command(t, 0, warns, "compile --format json -")
	contains(t, module[:4], magic)
	contains(t, diagnostics, `"severity":"warning"`)
}

func TestHelp(t *testing.T) {
	for line, want := range map[string]string{
		"version": "spindle ", "--version": "spindle ", "--help": "Exit status", "compile --help": "Examples:",
		"completion bash": "__start_spindle", "__complete compile --target v": "vulkan1.1spv1.4",
	} {
		stdout, _ := command(t, 0, "", line)
		contains(t, stdout, want)
	}
}
