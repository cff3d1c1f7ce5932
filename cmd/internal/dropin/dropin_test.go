package dropin

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const emptyGLSL = "#version 450\nvoid main() {}\n"

const emptyAssembly = `OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Vertex %main "main"
	%void = OpTypeVoid %action = OpTypeFunction %void
	%main = OpFunction %void None %action %start = OpLabel OpReturn OpFunctionEnd`

func including(name string) string {
	return "#version 450\n#include " + name + "\nvoid main() {}\n"
}

// TestMain lets the test's own program be the command, when it is run through a link named glslc.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "glslc" {
		console.Main(Glslc)
	}
	m.Run()
}

// command runs a line that starts with glslc, glslang or dxc, and that must end with that status.
func command(t *testing.T, want int, stdin, line string) (stdout, stderr string) {
	t.Helper()
	return cmdtest.Run(t, func(args []string, streams console.Streams) int {
		if args[0] == "glslc" {
			return Glslc(args[1:], streams)
		}
		if args[0] == "dxc" {
			return Dxc(args[1:], streams)
		}
		return Glslang(args[1:], streams)
	}, want, stdin, line)
}

var glslFiles = []string{
	"src/a.vert", including(`"a.h"`), "src/a.h", `#include "../my lib/#$.h"`, "my lib/#$.h", "",
	"b.frag", emptyGLSL, "c.glsl", emptyGLSL, "d.comp.glsl", emptyGLSL,
	"bad.frag", "#version 450\n#error no", "warns.frag", emptyGLSL + "#extension GL_X_y : warn",
	"e.spvasm", emptyAssembly,
	"flags", "-DN=2\r\n\t'-Isrc' -o \"my out\"\r\n",
	"needs.frag", "#version 450\n#if N != 2 || defined M\n#error macros\n#endif\n#include <a.h>\nvoid main() {}",
}

func TestOutputs(t *testing.T) {
	const (
		magic        = cmdtest.Magic
		stdio        = files.Stdio
		dependencies = `: src/a.vert src/a.h my\ lib/\#$$.h` + "\n"
		rule         = "a.vert.spv" + dependencies
	)
	type holds = map[string]string // a part of each file that is made, and of standard output
	for _, c := range []struct {
		line string
		want holds
	}{
		{"glslc src/a.vert", holds{"a.spv": magic + "\x00\x00\x01\x00"}},
		{"glslc -c src/a.vert -fshader-stage=comp c.glsl", holds{"a.vert.spv": magic, "c.spv": magic}},
		{"glslc -c -DN=2 e.spvasm", holds{"e.spv": magic}},
		{"glslc -c b.frag b.frag", holds{"b.frag.spv": magic}},
		{"glslc -S b.frag --target-env=vulkan1.2", holds{"b.frag.spvasm": "Version: 1.5"}},
		{"glslc -S b.frag --target-spv=spv1.4 -o -", holds{stdio: "Version: 1.4"}},
		{"glslc -S b.frag --target-spv=spv1.2 -o -", holds{stdio: "Version: 1.2"}},
		{"glslc -S -o - b.frag", holds{stdio: "OpName"}},
		{"glslc -S -o - -O -g -std=460core -x glsl b.frag", holds{stdio: "OpSource GLSL 460"}},
		{"glslc -S -o - -fshader-stage=vertex -", holds{stdio: "OpEntryPoint Vertex"}},
		{"glslc -E needs.frag -DN=2 -I src", holds{stdio: "void main() {}"}},
		{"glslc -w -Werror warns.frag -ow", holds{"w": magic}},
		{"glslc -mfmt=c b.frag -o b.inc", holds{"b.inc": "{0x07230203,0x00010000,"}},
		{"glslc -mfmt=num b.frag -o -", holds{stdio: ",0x00010038\n"}},
		{"glslc -M src/a.vert b.frag", holds{stdio: rule + "b.frag.spv: b.frag\n"}},
		{"glslc -MD src/a.vert", holds{"a.spv": magic, "a.vert.spv.d": rule}},
		{"glslc -MD src/a.vert -o src/o", holds{"src/o": magic, "src/o.d": "src/o" + dependencies}},
		{"glslc -MD -MF x.d -MT $(O) -c src/a.vert", holds{"a.vert.spv": magic, "x.d": "$(O)" + dependencies}},
		{"glslc --version", holds{stdio: "shaderc v20"}},
		{"glslc @flags needs.frag", holds{"my out": magic}},
		{"glslang @flags -V needs.frag", holds{"my out": magic}},
		{
			"glslang -V src/a.vert d.comp.glsl --depfile x.d",
			holds{"vert.spv": magic, "comp.spv": magic, "x.d": "vert.spv" + dependencies},
		},
		{"glslang --target-env vulkan1.3 -S frag c.glsl", holds{"frag.spv": magic + "\x00\x06\x01\x00"}},
		{"glslang -G --target-env spirv1.3 b.frag", holds{"frag.spv": magic + "\x00\x03\x01\x00"}},
		{"glslang -G --stdin -S vert -e start --sep main", holds{"vert.spv": "start"}},
		{"glslang -V b.frag --vn code -o b.h", holds{"b.h": "const uint32_t code[] = {\n\t0x07230203,"}},
		{"glslang -V -x b.frag", holds{"frag.spv": "\t0x07230203,0x00010000,"}},
		{"glslang -V -gVS b.frag", holds{"frag.spv": "void main"}},
		{"glslang -V -gV b.frag", holds{"frag.spv": "NonSemantic.Shader.DebugInfo.100"}},
		{"glslang -V -DM -UM --D N=2 -Isrc needs.frag -o n", holds{"n": magic}},
		{"glslang -E b.frag --P VULKAN;", holds{stdio: "VULKAN;"}},
		{"glslang -H b.frag", holds{"frag.spv": magic, stdio: "OpEntryPoint Fragment"}},
		{"glslang -G --spirv-dis b.frag", holds{"frag.spv": magic, stdio: "OriginLowerLeft"}},
		{"glslang --version", holds{stdio: "Glslang Version: 11:16.6.0\nESSL Version: "}},
		{"glslang -v", holds{stdio: "Spindle"}},
		{"glslang -dumpversion", holds{stdio: "11:16.6.0\n"}},
	} {
		t.Run(c.line, func(t *testing.T) {
			cmdtest.InFolder(t, glslFiles...)
			stdout, _ := command(t, 0, emptyGLSL, c.line)
			cmdtest.Contains(t, stdout, c.want[stdio])
			delete(c.want, stdio)
			if got := cmdtest.Made(t, glslFiles...); !slices.Equal(got, slices.Sorted(maps.Keys(c.want))) {
				t.Fatalf("it made %q", got)
			}
			for name, part := range c.want {
				cmdtest.Contains(t, testenv.Read(t, name), part)
			}
		})
	}
}

func TestFailures(t *testing.T) {
	cmdtest.InFolder(t, glslFiles...)
	for _, c := range []struct {
		status        int
		line, message string
	}{
		{1, "glslc", "glslc: error: no input file"},
		{1, "glslc -MD -c bad.frag", "#error no"},
		{1, "glslc -Werror warns.frag", "warns.frag:3:"},
		{1, "glslc missing.frag", "cannot read the file"},
		{1, "glslc b.frag -fhlsl-iomap", "the flag -fhlsl-iomap is not supported"},
		{1, "glslc @missing", "cannot read the response file"},
		{1, "glslc @flags needs.frag -o flags", "would overwrite the input flags"},
		{1, "glslc src/a.vert -o src/a.h", "would overwrite the input src/a.h"},
		{1, "glslc -M src/a.vert -MF src/a.h", "would overwrite the input src/a.h"},
		{1, "glslc -MD b.frag -o x -MF ./x", "would both be written"},
		{1, "glslang -V src/a.vert --depfile src/a.h", "would overwrite the input src/a.h"},
		{1, "glslang -V b.frag --depfile frag.spv", "would both be written"},
		{1, "glslang -V b.frag --depfile nowhere/x.d", "cannot write the file"},
		{1, "glslang -G b.frag --target-env spirv1.5", "not supported"},
		{1, "glslc b.frag -flimit=x", "the flag -flimit is not supported"},
		{1, "glslc -x c b.frag", "the flag -x c is not supported"},
		{1, "glslc a.hlsl", "-fshader-stage must come before it"},
		{1, "glslc b.frag -o", "the flag -o needs a value"},
		{1, "glslc b.frag -o b.frag", "would overwrite the input"},
		{1, "glslc b.frag -std=46", "not a version"},
		{1, "glslc b.frag -fshader-stage=pixel", `cannot be "pixel"`},
		{1, "glslc b.frag --target-spv=spv1.7", "not supported"},
		{1, "glslc b.frag src/a.vert", "use -c"},
		{1, "glslc -c b.frag src/a.vert -o x", "several inputs"},
		{1, "glslc -MF x.d b.frag", "need -M or -MD"},
		{1, "glslc -M -MD b.frag", "cannot be used together"},
		{1, "glslc -S -mfmt=c b.frag", "-mfmt cannot be used"},
		{1, "glslang b.frag -o x", "give -V or -G"},
		{1, "glslang -V -q b.frag", "the flag -q is not supported"},
		{1, "glslang -D b.frag", "HLSL needs -V"},
		{1, "glslang -V -E b.frag", "-E prints text"},
		{1, "glslang -V c.glsl", "give one with -S"},
		{1, "glslang -V missing.frag", "cannot read the file"},
		{1, "glslang -V b.frag -o nowhere/x", "cannot write the file"},
		{1, "glslang -V b.frag --vn a;b", `cannot be "a;b"`},
		{2, "glslang -V src/a.vert bad.frag --depfile x.d", "#error no"},
		{3, "glslang -V b.frag warns.frag", "already has a body"},
	} {
		_, stderr := command(t, c.status, "", c.line)
		cmdtest.Contains(t, stderr, c.message)
		if got := cmdtest.Made(t, glslFiles...); got != nil {
			t.Fatalf("%s made %q", c.line, got)
		}
	}
}

func TestWhatGlslangPrints(t *testing.T) {
	cmdtest.InFolder(t, glslFiles...)
	bad, _ := filepath.Abs("bad.frag")
	for _, c := range []struct {
		status       int
		line, stderr string // how that starts
	}{
		{status: 0, line: "-V b.frag", stderr: "b.frag\n"},
		{status: 0, line: "b.frag"},
		{status: 0, line: "-V --quiet -w -gV warns.frag"},
		{status: 0, line: "-V --quiet -gV b.frag"},
		{status: 2, line: "-V -s bad.frag"},
		{status: 2, line: "-V --quiet --absolute-path bad.frag", stderr: bad + ":2:2: error"},
	} {
		stdout, stderr := command(t, c.status, "", "glslang "+c.line)
		if stdout != "" || !strings.HasPrefix(stderr, c.stderr) || (stderr == "") != (c.stderr == "") {
			t.Errorf("%s printed %q and %q", c.line, stdout, stderr)
		}
	}
}

func TestAnEmptyIncludeFolderIsTheWorkingOne(t *testing.T) {
	cmdtest.InFolder(t, "src/a.vert", including("<a.h>"), "a.h", "", "flags", `-I ""`)
	stdout, _ := command(t, 0, "", "glslc @flags -M src/a.vert")
	cmdtest.Contains(t, stdout, " a.h\n")
}

func TestSplitWords(t *testing.T) {
	words, closed := splitWords(`a\ b "" C:\dir\x -D'S="q"' \"` + "\r\n")
	if want := []string{"a b", "", `C:\dir\x`, `-DS="q"`, `"`}; !closed || !slices.Equal(words, want) {
		t.Errorf("got %q, want %q", words, want)
	}
	if _, closed := splitWords(`"a`); closed {
		t.Error("an open quote passed")
	}
}

func TestExtensionsAreInTheOrderOfTheStages(t *testing.T) {
	tells := func(extension string, stage spindle.Stage) bool { return spindle.StageOf("."+extension) == stage }
	if !slices.EqualFunc(Extensions[:], spindle.Stages(), tells) {
		t.Errorf("%q are not those of %q", Extensions, spindle.Stages())
	}
}

func TestAnIncludeClimbsOutOfALinksTarget(t *testing.T) {
	cmdtest.InFolder(t, "real/src/a.vert", including(`"../a.h"`), "real/a.h", "right", "a.h", "wrong")
	cmdtest.Link(t, "real/src", "src")
	stdout, _ := command(t, 0, "", "glslc -E src/a.vert")
	cmdtest.Contains(t, stdout, "right")
}
