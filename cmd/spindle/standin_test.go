package main

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const emptyGLSL = "#version 450\nvoid main() {}\n"

func including(name string) string {
	return "#version 450\n#include " + name + "\nvoid main() {}\n"
}

// TestMain lets the test's own program be the command, when it is run through a link named glslc.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "glslc" {
		main()
	}
	m.Run()
}

var glslFiles = []string{
	"src/a.vert", including(`"a.h"`), "src/a.h", `#include "../my lib/#$.h"`, "my lib/#$.h", "",
	"b.frag", emptyGLSL, "c.glsl", emptyGLSL, "d.comp.glsl", emptyGLSL,
	"bad.frag", "#version 450\n#error no", "warns.frag", emptyGLSL + "#define a__b",
	"needs.frag", "#version 450\n#if N == 2 && !defined M\n#include <a.h>\nvoid main() {}\n#else\n#error macros\n#endif",
}

// made returns the files that the working folder has besides glslFiles.
func made(t *testing.T) (names []string) {
	t.Helper()
	if err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !slices.Contains(glslFiles, name) {
			names = append(names, name)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return names
}

func TestGLSLOutputs(t *testing.T) {
	const dependencies = `: src/a.vert src/a.h my\ lib/\#$$.h` + "\n"
	type holds = map[string]string // a part of each file that is made, and of standard output
	for line, want := range map[string]holds{
		"compile b.frag d.comp.glsl":                       {"b.frag.spv": magic, "d.comp.spv": magic},
		"compile c.glsl --stage vertex":                    {"c.spv": magic},
		"compile needs.frag -D N=2 -Isrc -o n":             {"n": magic},
		"compile src/a.vert b.frag --depfile all.d":        {"src/a.vert.spv": magic, "b.frag.spv": magic, "all.d": "src/a.vert.spv" + dependencies + "b.frag.spv: b.frag\n"},
		"glslc src/a.vert":                                 {"a.spv": magic + "\x00\x00\x01\x00"},
		"glslc -c src/a.vert -fshader-stage=comp c.glsl":   {"a.vert.spv": magic, "c.spv": magic},
		"glslc -S b.frag --target-env=vulkan1.2":           {"b.frag.spvasm": "Version: 1.5"},
		"glslc -S b.frag --target-spv=spv1.4 -o -":         {stdio: "Version: 1.4"},
		"glslc -S -o - b.frag":                             {stdio: "OpName"},
		"glslc -S -o - -O -g -std=460core -x glsl b.frag":  {stdio: "OpSource GLSL 460"},
		"glslc -S -o - -fshader-stage=vertex -":            {stdio: "OpEntryPoint Vertex"},
		"glslc -E needs.frag -DN=2 -I src":                 {stdio: "void main() {}"},
		"glslc -w -Werror warns.frag -ow":                  {"w": magic},
		"glslc -mfmt=c b.frag -o b.inc":                    {"b.inc": "{0x07230203,0x00010000,"},
		"glslc -mfmt=num b.frag -o -":                      {stdio: ",0x00010038\n"},
		"glslc -M src/a.vert b.frag":                       {stdio: "a.vert.spv" + dependencies + "b.frag.spv: b.frag\n"},
		"glslc -MD src/a.vert":                             {"a.spv": magic, "a.vert.spv.d": "a.vert.spv" + dependencies},
		"glslc -MD src/a.vert -o src/o":                    {"src/o": magic, "src/o.d": "src/o" + dependencies},
		"glslc -MD -MF x.d -MT $(OUT) -c src/a.vert":       {"a.vert.spv": magic, "x.d": "$(OUT)" + dependencies},
		"glslc --version":                                  {stdio: "spindle "},
		"glslang -V src/a.vert d.comp.glsl --depfile x.d":  {"vert.spv": magic, "comp.spv": magic, "x.d": "vert.spv" + dependencies},
		"glslang --target-env vulkan1.3 -S frag c.glsl":    {"frag.spv": magic + "\x00\x06\x01\x00"},
		"glslang -G --stdin -S vert -e start --sep main":   {"vert.spv": "start"},
		"glslang -V b.frag --vn code -o b.h":               {"b.h": "const uint32_t code[] = {\n\t0x07230203,"},
		"glslang -V -x b.frag":                             {"frag.spv": "\t0x07230203,0x00010000,"},
		"glslang -V -gVS b.frag":                           {"frag.spv": "void main"},
		"glslang -V -DM -UM --D N=2 -Isrc needs.frag -o n": {"n": magic},
		"glslang -E b.frag --P VULKAN;":                    {stdio: "VULKAN;"},
	} {
		t.Run(line, func(t *testing.T) {
			inFolder(t, glslFiles...)
			stdout, _ := command(t, 0, emptyGLSL, line)
			contains(t, stdout, want[stdio])
			delete(want, stdio)
			if got := made(t); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(maps.Keys(want))) {
				t.Fatalf("it made %q", got)
			}
			for name, part := range want {
				contains(t, testenv.Read(t, name), part)
			}
		})
	}
}

func TestGLSLFailures(t *testing.T) {
	inFolder(t, glslFiles...)
	for _, c := range []struct {
		status        int
		line, message string
	}{
		{1, "check bad.frag", "bad.frag:2:2: error: #error no"},
		{2, "compile c.glsl", "the stage is not given"},
		{2, "compile b.frag -o - --depfile x.d", "needs the module to go to a file"},
		{2, "compile b.frag --depfile b.frag", "would overwrite the input"},
		{2, "compile b.frag --depfile b.frag.spv", "would both be written"},
		{2, "compile b.frag --depfile x.d -o a;b", "a rule cannot hold"},
		{1, "glslc", "glslc: error: no input file"},
		{1, "glslc -MD -c bad.frag", "#error no"},
		{1, "glslc -Werror warns.frag", "warns.frag:3:9: error"},
		{1, "glslc missing.frag", "cannot read the file"},
		{1, "glslc b.frag -finvert-y", "the flag -finvert-y is not supported"},
		{1, "glslc b.frag -flimit=x", "the flag -flimit is not supported"},
		{1, "glslc -x hlsl b.frag", "the flag -x hlsl is not supported"},
		{1, "glslc a.hlsl", ".hlsl files are not supported"},
		{1, "glslc b.frag -o", "the flag -o needs a value"},
		{1, "glslc b.frag -o b.frag", "would overwrite the input"},
		{1, "glslc b.frag -std=46", "not a version"},
		{1, "glslc b.frag -fshader-stage=pixel", `cannot be "pixel"`},
		{1, "glslc b.frag --target-spv=spv1.1", "not supported"},
		{1, "glslc b.frag src/a.vert", "use -c"},
		{1, "glslc -c b.frag src/a.vert -o x", "several inputs"},
		{1, "glslc -MF x.d b.frag", "need -M or -MD"},
		{1, "glslc -M -MD b.frag", "cannot be used together"},
		{1, "glslc -S -mfmt=c b.frag", "-mfmt cannot be used"},
		{1, "glslang b.frag", "give -V or -G"},
		{1, "glslang -V -R b.frag", "the flag -R is not supported"},
		{1, "glslang -V -D b.frag", "the flag -D is not supported"},
		{1, "glslang -V -E b.frag", "-E prints text"},
		{1, "glslang -V c.glsl", "give one with -S"},
		{1, "glslang -V missing.frag", "cannot read the file"},
		{1, "glslang -V b.frag -o nowhere/x", "cannot write the file"},
		{1, "glslang -V b.frag --vn a;b", `cannot be "a;b"`},
		{2, "glslang -V src/a.vert bad.frag --depfile x.d", "#error no"},
		{3, "glslang -V b.frag warns.frag", "linking is not supported"},
	} {
		_, stderr := command(t, c.status, "", c.line)
		contains(t, stderr, c.message)
		if got := made(t); got != nil {
			t.Fatalf("%s made %q", c.line, got)
		}
	}
}

func TestGlslangNamesItsInputs(t *testing.T) {
	inFolder(t, glslFiles...)
	for line, want := range map[string]string{"glslang -V b.frag": "b.frag\n", "glslang -V --quiet -w warns.frag": ""} {
		if stdout, stderr := command(t, 0, "", line); stdout+stderr != want {
			t.Errorf("%s printed %q", line, stdout+stderr)
		}
	}
}

func TestTheProgramsNamePicksTheCommand(t *testing.T) {
	for name, want := range map[string]string{
		"bin/glslc": "glslc -h", "glslangValidator.exe": "glslang -h", "glslang": "glslang -h", "glslc/spindle": "-h",
	} {
		if got := strings.Join(arguments([]string{name, "-h"}), " "); got != want {
			t.Errorf("%s runs %q, want %q", name, got, want)
		}
	}
}

func TestExtensionsAreInTheOrderOfTheStages(t *testing.T) {
	if !slices.EqualFunc(extensions[:], spindle.Stages(), func(e string, s spindle.Stage) bool { return spindle.StageOf("."+e) == s }) {
		t.Errorf("%q are not those of %q", extensions, spindle.Stages())
	}
}

func link(t *testing.T, target, name string) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("making a link needs a privilege")
	}
	if err := os.Symlink(target, name); err != nil {
		t.Fatal(err)
	}
}

func TestAnIncludeClimbsOutOfALinksTarget(t *testing.T) {
	inFolder(t, "real/src/a.vert", including(`"../a.h"`), "real/a.h", "right", "a.h", "wrong")
	link(t, "real/src", "src")
	stdout, _ := command(t, 0, "", "glslc -E src/a.vert")
	contains(t, stdout, "right")
}

const makefile = `GLSLC = glslc
MODULES = one.vert.spv two.frag.spv three.comp.spv

all: $(MODULES)

%.spv: shaders/%
	@echo $@
	@$(GLSLC) -O --target-env=vulkan1.1 -I 'my lib' -MD -MF $@.d -o $@ $<

-include $(MODULES:=.d)
`

func TestMakeRebuildsWhatAHeaderAffects(t *testing.T) {
	if _, err := exec.LookPath("make"); err != nil {
		t.Skip(err)
	}
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	inFolder(t, "Makefile", makefile,
		"shaders/one.vert", including(`"local.h"`), "shaders/two.frag", including("<#1 $x.h>"), "shaders/three.comp", emptyGLSL,
		"shaders/local.h", "#include <#1 $x.h>", "my lib/#1 $x.h", "", "my lib/unused.h", "")
	link(t, program, "glslc")
	for _, step := range []struct{ touched, rebuilt string }{
		{"Makefile", "one.vert.spv two.frag.spv three.comp.spv"},
		{"my lib/unused.h", ""},
		{"shaders/local.h", "one.vert.spv"},
		{"my lib/#1 $x.h", "one.vert.spv two.frag.spv"},
		{"shaders/three.comp", "three.comp.spv"},
	} {
		// Every file is made old but one, so that nothing rests on how fine the clock is.
		if err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return err
			}
			when := time.Unix(1e9, 0)
			if name == step.touched {
				when = when.Add(time.Hour)
			}
			return os.Chtimes(name, when, when)
		}); err != nil {
			t.Fatal(err)
		}
		cmd := exec.CommandContext(t.Context(), "make", "-s", "GLSLC=./glslc")
		cmd.Env = append(os.Environ(), "MAKEFLAGS=")
		output, err := cmd.CombinedOutput()
		if got := strings.Join(strings.Fields(string(output)), " "); err != nil || got != step.rebuilt {
			t.Fatalf("after touching %s, make printed %q (%v), want %q", step.touched, got, err, step.rebuilt)
		}
	}
}
