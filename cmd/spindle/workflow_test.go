package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const scaling = `struct Settings { gain: f32, shift: vec3f }
@group(0) @binding(0) var<uniform> settings: Settings;
@group(0) @binding(1) var<storage, read_write> values: array<f32>;
@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) { values[id.x] = values[id.x] * settings.gain + settings.shift.z; }`

func TestReflect(t *testing.T) {
	inFolder(t, "a.wgsl", scaling)
	table, _ := command(t, 0, "", "reflect a.wgsl")
	contains(t, table, "compute shader main: workgroups of 1 x 1 x 1")
	contains(t, table, "0    1        values    storage-buffer  read-write  compute")
	contains(t, table, "struct Settings: 28 bytes\n  0   gain   f32\n  16  shift  vec3<f32>\n")
	command(t, 0, "", "compile --keep-names a.wgsl")
	for _, file := range []string{"a.wgsl", "a.spv"} {
		var r spindle.Reflection
		text, _ := command(t, 0, "", "reflect --format json "+file)
		if err := json.Unmarshal([]byte(text), &r); err != nil || r.Struct("Settings").Members[1].Offset != 16 {
			t.Errorf("%s: got %s (%v)", file, text, err)
		}
	}
	_, stderr := command(t, 2, "", "reflect a.wgsl a.spv")
	contains(t, stderr, "takes one shader")
}

func TestGen(t *testing.T) {
	inFolder(t, "a.wgsl", scaling, "bad.wgsl", bad)
	t.Setenv("GOPACKAGE", "")
	const gen = "gen --package p -o a.go a.wgsl"
	_, stderr := command(t, 1, "", gen+" --check")
	contains(t, stderr, "a.go: error: the file is stale or missing")
	command(t, 0, "", gen)
	source := testenv.Read(t, "a.go")
	contains(t, source, "type Settings struct {\n\tGain  float32\n\t_     [12]byte\n\tShift [3]float32\n")
	save(t, "a.go", strings.ReplaceAll(source, "\n", "\r\n"))
	command(t, 0, "", gen+" --check")
	command(t, 1, "", gen+" --check -O")
	command(t, 1, "", gen+" bad.wgsl")
	contains(t, testenv.Read(t, "a.go"), source)
	command(t, 2, "", "gen -o a.go a.wgsl")
	command(t, 2, "", "gen --package func a.wgsl")
	t.Setenv("GOPACKAGE", "shaders")
	stdout, _ := command(t, 0, "", "gen a.wgsl")
	contains(t, stdout, "package shaders\n")
}

// save writes a file as many editors do, by renaming another over it.
func save(t *testing.T, file, text string) {
	t.Helper()
	if err := replace(file, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

// watching starts a command line with --watch. Each call of what it returns waits for a build, and returns what that printed.
func watching(t *testing.T, line string) (built func() string) {
	ctx, stop := context.WithCancel(t.Context())
	reader, writer := io.Pipe()
	status, lines := make(chan int, 1), bufio.NewScanner(reader)
	go func() {
		status <- run(ctx, strings.Fields(line+" --watch"), nil, io.Discard, writer)
		_ = writer.Close()
	}()
	giveUp := time.AfterFunc(time.Minute, stop)
	t.Cleanup(func() {
		stop()
		giveUp.Stop()
		if _, _ = io.Copy(io.Discard, reader); <-status != 0 {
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
	for line, output := range map[string]string{"compile a.comp": "a.comp.spv", "gen --package p -o a.go a.comp": "a.go"} {
		t.Run(line, func(t *testing.T) {
			inFolder(t, "a.comp", shader, "sub/size.h", "#define SIZE 1")
			built := watching(t, line)
			contains(t, built(), "done")
			first := testenv.Read(t, output)

			save(t, "sub/size.h", "#error not yet")
			contains(t, built(), "not yet")
			contains(t, testenv.Read(t, output), first)

			save(t, "a.comp", strings.Replace(shader, "sub/", "new/", 1))
			contains(t, built(), "cannot find the file")
			if err := os.Mkdir("staged", 0o777); err != nil {
				t.Fatal(err)
			}
			save(t, "staged/size.h", "#define SIZE 2")
			if err := os.Rename("staged", "new"); err != nil {
				t.Fatal(err)
			}
			if contains(t, built(), "done"); testenv.Read(t, output) == first {
				t.Error("the output has not changed")
			}
		})
	}
	command(t, 2, good, "compile - -o a.spv --watch")
}

func TestProgress(t *testing.T) {
	var screen bytes.Buffer
	if quiet := newProgress(&screen, 100); quiet.terminal != nil {
		t.Error("there is progress where there is no terminal")
	}
	start := time.Now()
	bar := progress{terminal: &screen, total: 100, next: start.Add(progressDelay)}
	bar.show(1, start)
	bar.erase()
	bar.show(40, start.Add(time.Second))
	bar.show(41, start.Add(time.Second+time.Millisecond))
	bar.erase()
	if want := "\r40 of 100 shaders\r" + strings.Repeat(" ", 18) + "\r"; screen.String() != want {
		t.Errorf("got %q, want %q", &screen, want)
	}
}
