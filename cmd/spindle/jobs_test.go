package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// TestMain lets a build system run the test's own program as spindle.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "spindle" {
		main()
	}
	m.Run()
}

const sized = "#version 450\n#include \"k.h\"\nlayout(local_size_x = X, local_size_y = Y) in;\nvoid main() {}\n"

func TestJobsGiveWhatSingleCompilesDo(t *testing.T) {
	cmdtest.InFolder(t, "a.comp", sized, "k.h", "", "b.wgsl", good, "jobs.json", `[
		{"input": "a.comp", "output": "out/1.spv", "macros": {"Y": "2"}},
		{"input": "a.comp", "output": "out/deep/2.spv", "macros": {"X": "4", "Y": "5"},
			"entry": "go", "optimize": false},
		{"input": "b.wgsl", "overrides": {"n": "3"}, "target": "vulkan1.3"},
		{"input": "b.wgsl", "emit": {"language": "msl"}}
	]`)
	rules, _ := command(t, 0, "", "compile --jobs jobs.json -DX=8 -O --depfile -")
	cmdtest.Contains(t, rules, "out/1.spv: a.comp k.h\nout/deep/2.spv: a.comp k.h\nb.spv: b.wgsl\n")
	for output, line := range map[string]string{
		"out/1.spv":      "a.comp -DX=8 -DY=2 -O",
		"out/deep/2.spv": "a.comp -DX=4 -DY=5 --entry go",
		"b.spv":          "b.wgsl --override n=3 --target vulkan1.3 -O",
		"b.metal":        "b.wgsl --emit msl -O",
	} {
		if want, _ := command(t, 0, "", "compile -o - "+line); testenv.Read(t, output) != want {
			t.Errorf("%s is not what %q gives", output, line)
		}
	}
}

func TestWrongJobs(t *testing.T) {
	given := []string{"a.comp", sized, "k.h", "", "b.wgsl", good}
	cmdtest.InFolder(t, given...)
	for list, message := range map[string]string{
		`{}`:                                      "does not hold a list of jobs",
		`[{"input": "b.wgsl", "macro": {}}]`:      `unknown field "macro"`,
		`[{"output": "x"}]`:                       "job 1 of <stdin> has no input",
		`[null]`:                                  "has no input",
		`[{"input": "b.wgsl", "output": "-"}]`:    "must name files",
		`[{"input": "nowhere.wgsl"}]`:             "cannot read the file",
		`[{"input": "b.wgsl", "autoBind": true}]`: "only for glsl",
		`[{"input": "b.wgsl"}, {"input": "b.wgsl", "debug": true}]`: "would both be written",
		`[{"input": "b.wgsl", "output": "b.wgsl"}]`:                 "would overwrite the input",
	} {
		_, stderr := command(t, 2, list, "compile --jobs -")
		cmdtest.Contains(t, stderr, message)
	}
	for _, line := range []string{"b.wgsl", "-o x.spv", "--watch"} {
		command(t, 2, "[]", "compile --jobs - "+line)
	}
	command(t, 0, "[]", "compile --jobs - -DX")
	if made := cmdtest.Made(t, given...); made != nil {
		t.Errorf("%q are written", made)
	}

	_, stderr := command(t, 1, `[{"input": "a.comp", "output": "bad.spv"}, {"input": "b.wgsl"}]`, "compile --jobs -")
	cmdtest.Contains(t, stderr, "the job that writes bad.spv")
	if made := cmdtest.Made(t, given...); !slices.Equal(made, []string{"b.spv"}) {
		t.Errorf("%q are written", made)
	}
}

func TestNinjaRepeatsOnlyWhatHasChanged(t *testing.T) {
	ninja := testenv.Program(t, "ninja")
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmdtest.InFolder(t)
	if err := os.CopyFS(".", os.DirFS(filepath.Join(testenv.Root(), "examples", "ninja"))); err != nil {
		t.Fatal(err)
	}
	tools := t.TempDir()
	cmdtest.Link(t, program, filepath.Join(tools, "spindle"))
	t.Setenv("PATH", tools+string(os.PathListSeparator)+os.Getenv("PATH"))
	build := func(want ...string) {
		t.Helper()
		printed, err := exec.CommandContext(t.Context(), ninja, "-j1").CombinedOutput()
		for _, step := range []string{"compiling", "listing out/plain.spv", "listing out/fog.spv"} {
			if err != nil || strings.Contains(string(printed), step) != slices.Contains(want, step) {
				t.Fatalf("ninja printed %s(%v), want %q", printed, err, want)
			}
		}
	}
	err = fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, _ error) error {
		return os.Chtimes(name, time.Time{}, time.Unix(1e9, 0))
	})
	if err != nil {
		t.Fatal(err)
	}
	build("compiling", "listing out/plain.spv", "listing out/fog.spv")
	build()

	// The edit must be later than all that has been built, however coarse the clock of the files is.
	built, err := os.Stat(".ninja_log")
	for edited := built; err == nil && !edited.ModTime().After(built.ModTime()); edited, err = os.Stat("fog.glsl") {
		cmdtest.Save(t, "fog.glsl", strings.Replace(testenv.Read(t, "fog.glsl"), "0.25", "0.75", 1))
	}
	build("compiling", "listing out/fog.spv")
	build()
}
