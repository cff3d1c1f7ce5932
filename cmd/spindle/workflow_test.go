package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const scaling = `struct Settings { gain: f32, shift: vec3f }
@group(0) @binding(0) var<uniform> settings: Settings;
@group(0) @binding(1) var<storage, read_write> values: array<f32>;
@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
	values[id.x] = values[id.x] * settings.gain + settings.shift.z;
}`

func TestReflect(t *testing.T) {
	cmdtest.InFolder(t, "a.wgsl", scaling)
	table, _ := command(t, 0, "", "reflect a.wgsl")
	cmdtest.Contains(t, table, "compute shader main: workgroups of 1 x 1 x 1")
	cmdtest.Contains(t, table, "0    1        values    storage-buffer  read-write  compute")
	cmdtest.Contains(t, table, "struct Settings: 28 bytes\n  0   gain   f32\n  16  shift  vec3<f32>\n")
	command(t, 0, "", "compile --keep-names a.wgsl")
	for _, file := range []string{"a.wgsl", "a.spv"} {
		var r spindle.Reflection
		text, _ := command(t, 0, "", "reflect --format json "+file)
		if err := json.Unmarshal([]byte(text), &r); err != nil || r.Struct("Settings").Members[1].Offset != 16 {
			t.Errorf("%s: got %s (%v)", file, text, err)
		}
	}
	_, stderr := command(t, 1, "", "reflect a.wgsl a.spv")
	cmdtest.Contains(t, stderr, "a.spv: error: a pipeline has one compute shader")
}

func TestGen(t *testing.T) {
	cmdtest.InFolder(t, "a.wgsl", scaling, "bad.wgsl", bad)
	t.Setenv("GOPACKAGE", "")
	const gen = "gen --package p -o a.go a.wgsl"
	_, stderr := command(t, 1, "", gen+" --check")
	cmdtest.Contains(t, stderr, "a.go: error: the file is stale or missing")
	command(t, 0, "", gen)
	source := testenv.Read(t, "a.go")
	cmdtest.Contains(t, source, "type Settings struct {\n\tGain  float32\n\t_     [12]byte\n\tShift [3]float32\n")
	cmdtest.Save(t, "a.go", strings.ReplaceAll(source, "\n", "\r\n"))
	command(t, 0, "", gen+" --check")
	command(t, 1, "", gen+" --check -O")
	command(t, 1, "", gen+" bad.wgsl")
	cmdtest.Contains(t, testenv.Read(t, "a.go"), source)
	command(t, 2, "", "gen -o a.go a.wgsl")
	command(t, 2, "", "gen --package func a.wgsl")
	t.Setenv("GOPACKAGE", "shaders")
	stdout, _ := command(t, 0, "", "gen a.wgsl")
	cmdtest.Contains(t, stdout, "package shaders\n")
}

// watching starts a command line with --watch. Each call of what it returns waits for a build, and
// returns what that printed.
func watching(t *testing.T, line string) (built func() string) {
	ctx, stop := context.WithCancel(t.Context())
	reader, writer := io.Pipe()
	status := make(chan int, 1)
	lines := bufio.NewScanner(reader)
	go func() {
		status <- run(ctx, strings.Fields(line+" --watch"), console.Streams{Stdout: io.Discard, Stderr: writer})
		_ = writer.Close()
	}()
	giveUp := time.AfterFunc(time.Minute, stop)
	t.Cleanup(func() {
		stop()
		giveUp.Stop()
		_, _ = io.Copy(io.Discard, reader)
		if <-status != 0 {
			t.Error("an interrupted watch failed")
		}
	})
	return func() (printed string) {
		t.Helper()
		for !strings.HasSuffix(printed, "watching\n") {
			if !lines.Scan() {
				t.Fatalf("there was no build; it printed %q", printed)
			}
			printed += lines.Text() + "\n"
		}
		return printed
	}
}

func TestWatch(t *testing.T) {
	const shader = "#version 450\n#include \"sub/size.h\"\nlayout(local_size_x = SIZE) in;\nvoid main() {}"
	for line, output := range map[string]string{
		"compile a.comp":                 "a.comp.spv",
		"gen --package p -o a.go a.comp": "a.go",
	} {
		t.Run(line, func(t *testing.T) {
			cmdtest.InFolder(t, "a.comp", shader, "sub/size.h", "#define SIZE 1")
			built := watching(t, line)
			cmdtest.Contains(t, built(), "done")
			first := testenv.Read(t, output)

			cmdtest.Save(t, "sub/size.h", "#error not yet")
			cmdtest.Contains(t, built(), "not yet")
			cmdtest.Contains(t, testenv.Read(t, output), first)

			cmdtest.Save(t, "a.comp", strings.Replace(shader, "sub/", "new/", 1))
			cmdtest.Contains(t, built(), "cannot find the file")
			if err := os.Mkdir("staged", 0o777); err != nil {
				t.Fatal(err)
			}
			cmdtest.Save(t, "staged/size.h", "#define SIZE 2")
			if err := os.Rename("staged", "new"); err != nil {
				t.Fatal(err)
			}
			cmdtest.Contains(t, built(), "done")
			if testenv.Read(t, output) == first {
				t.Error("the output has not changed")
			}
		})
	}
	command(t, 2, good, "compile - -o a.spv --watch")
}

func TestWatchFollowsFoldersAndOptions(t *testing.T) {
	cmdtest.InFolder(t, "a.comp", including, "lib/glsl/k.h", "#define K 1", "new/glsl/k.h", "#error new", "p.json", "{")
	built := watching(t, "compile a.comp -I lib/glsl --profile p.json")
	cmdtest.Contains(t, built(), "does not hold a profile")
	cmdtest.Save(t, "p.json", "{}")
	cmdtest.Contains(t, built(), "done")
	if err := errors.Join(os.Rename("lib", "old"), os.Rename("new", "lib")); err != nil {
		t.Fatal(err)
	}
	cmdtest.Contains(t, built(), "#error new")
	cmdtest.Save(t, "lib/glsl/k.h", "#error newer")
	cmdtest.Contains(t, built(), "#error newer")
}
