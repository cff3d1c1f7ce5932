package main

import (
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const (
	emptyGLSL = "#version 450\nvoid main() {}\n"
	including = "#version 450\n#include \"k.h\"\nlayout(local_size_x = K) in;\nvoid main() {}\n"
)

func TestGLSLOutputs(t *testing.T) {
	given := []string{"a.comp", including, "k.h", "#ifndef K\n#define K 2\n#endif", "b.frag", emptyGLSL,
		"c.glsl", emptyGLSL, "d.comp.glsl", emptyGLSL}
	for line, want := range map[string][]string{
		"b.frag d.comp.glsl":          {"b.frag.spv", "d.comp.spv"},
		"c.glsl --stage vertex":       {"c.spv"},
		"a.comp -D K=2 -I. -o n":      {"n"},
		"a.comp b.frag --depfile x.d": {"a.comp.spv", "b.frag.spv", "x.d"},
	} {
		cmdtest.InFolder(t, given...)
		command(t, 0, "", "compile "+line)
		if got := cmdtest.Made(t, given...); !slices.Equal(got, want) {
			t.Errorf("%s made %q, want %q", line, got, want)
		}
	}
	rules, _ := command(t, 0, "", "compile a.comp b.frag --depfile -")
	cmdtest.Contains(t, rules, "a.comp.spv: a.comp k.h\nb.frag.spv: b.frag\n")
}

func TestNothingIsLost(t *testing.T) {
	given := []string{"a.comp", including, "k.h", "#define K 2", "p.json", "{}", "a.wgsl", good, "c.glsl", emptyGLSL,
		"b.comp", strings.Replace(including, "k.h", "a.spv", 1), "a.spv", "#define K 3"}
	cmdtest.InFolder(t, given...)
	here, _ := os.Getwd()
	cmdtest.Link(t, "k.h", "link")
	cmdtest.Link(t, "new", "dangling")
	cmdtest.Link(t, here, "folder")
	for line, message := range map[string]string{
		"compile a.comp -o k.h":                      "would overwrite the input k.h",
		"compile a.comp -o link":                     "would overwrite the input k.h",
		"compile a.comp --depfile folder/k.h":        "would overwrite the input k.h",
		"compile a.wgsl b.comp":                      "would overwrite the input a.spv",
		"compile a.wgsl --profile p.json -o p.json":  "would overwrite the input p.json",
		"compile a.wgsl --maxwell p.json -o p.json":  "would overwrite the input p.json",
		"compile a.wgsl --direct3d p.json -o p.json": "would overwrite the input p.json",
		"explain a.comp -o k.h":                      "would overwrite the input k.h",
		"gen --package p a.comp -o k.h":              "would overwrite the input k.h",
		"compile a.wgsl -o new --depfile folder/new": "would both be written",
		"compile a.wgsl -o new --depfile dangling":   "would both be written",
		"compile a.wgsl --depfile nowhere/x.d":       "cannot write the file",
		"compile a.wgsl -o - --depfile x.d":          "needs the output to go to a file",
		"compile a.wgsl --depfile x.d -o a;b":        "a rule cannot hold",
		"compile c.glsl":                             "the stage is not given",
	} {
		_, stderr := command(t, 2, "", line)
		cmdtest.Contains(t, stderr, message)
		if got := cmdtest.Made(t, append(given, "link", "dangling", "folder")...); got != nil {
			t.Fatalf("%s made %q", line, got)
		}
		for i := 0; i < len(given); i += 2 {
			if testenv.Read(t, given[i]) != given[i+1] {
				t.Fatalf("%s changed %s", line, given[i])
			}
		}
	}
}

func TestOutputThroughALink(t *testing.T) {
	cmdtest.InFolder(t, "a.wgsl", good, "real.spv", "earlier")
	cmdtest.Link(t, "real.spv", "a.spv")
	command(t, 0, "", "compile a.wgsl")
	cmdtest.Contains(t, testenv.Read(t, "real.spv"), magic)
}

func TestAnOpenTemporaryFileGetsTheOutput(t *testing.T) {
	cmdtest.InFolder(t, "a.wgsl", good, "out", "")
	file, err := os.Open("out")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	command(t, 0, "", "compile a.wgsl -o out")
	data, _ := io.ReadAll(file)
	cmdtest.Contains(t, string(data), magic)
}

func TestUTF16(t *testing.T) {
	const line = "compile -g a.comp --profile p.json -o -"
	const header = "#define K 2 // é 𝄞"
	cmdtest.InFolder(t, "a.comp", including, "k.h", header, "p.json", "{}")
	want, _ := command(t, 0, "", line)
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		cmdtest.InFolder(t, "a.comp", cmdtest.UTF16(including, order), "k.h", cmdtest.UTF16(header, order),
			"p.json", cmdtest.UTF16("{}", order))
		if got, _ := command(t, 0, "", line); got != want {
			t.Errorf("%v gives another module", order)
		}
	}
}

// A shell's /dev/stdout is such a pipe. Looking for an earlier output in it would wait for ever.
func TestGenWritesIntoAPipe(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a pipe has no path")
	}
	cmdtest.InFolder(t, "a.wgsl", good)
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = reader.Close() }()
	received := make(chan []byte)
	go func() {
		source, _ := io.ReadAll(reader)
		received <- source
	}()
	command(t, 0, "", fmt.Sprintf("gen --package shaders -o /dev/fd/%d a.wgsl", writer.Fd()))
	_ = writer.Close()
	cmdtest.Contains(t, string(<-received), "package shaders")
}
