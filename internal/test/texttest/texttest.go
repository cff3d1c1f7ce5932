// Package texttest is what the tests of the back ends for text share. It runs shaders through a back end and back to
// SPIR-V, and compares the text of small shaders with golden files.
//
// A file of cases is in WGSL or GLSL, as its extension says, and has the comments of a shadertest.Script. These may be
// added:
//
//	// stage NAME, entry NAME    the entry point, where a golden or refused case needs one chosen
//	// version NAME              that of the output, in the place of the test's
//	// optimize, debug           those options, for a golden or refused case
//	// unsupported: MESSAGE      on the line of a case that Refusals must see refused
package texttest

import (
	"encoding/binary"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// Target is what every case is compiled for.
const Target = spindle.Vulkan13

// A Shader is one entry point in the output's language.
type Shader struct {
	*spindle.Translation
	Stage spindle.Stage
	Entry string // its name in the source
	// Script says how it will be run. A Reader may change its job, to move push constants to a buffer for example.
	Script *shadertest.Script
}

// A Reader compiles a text. It returns a module for Target, and the name of the entry point there.
type Reader func(t testing.TB, shader Shader) (module []uint32, entry string)

// A RoundTrip executes cases by way of an output.
type RoundTrip struct {
	Output spindle.Output
	Read   Reader

	// Refused has the cases that the output cannot express, by their names, each with a part of its message.
	Refused map[string]string
	// Skipped has the cases that Read cannot take, by their names, each with the reason.
	Skipped map[string]string
}

// FrontEnds executes the cases of the WGSL and GLSL front ends. Their names are such as "wgsl/flow/loops".
// With -short it does nothing.
func (r *RoundTrip) FrontEnds(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("the front ends' cases take several seconds")
	}
	for _, language := range []string{"wgsl", "glsl"} {
		r.Execute(t, filepath.Join(testenv.Root(), "internal", "front", language, "testdata", "run", "*."+language))
	}
}

// Execute runs the cases in the files that match a pattern, with and without the optimizer. A case's name is made of
// its language, its file and its heading.
func (r *RoundTrip) Execute(t *testing.T, pattern string) {
	t.Helper()
	for _, c := range testenv.Cases(t, pattern) {
		name := languageOf(pattern) + "/" + c.Name
		for _, suffix := range []string{"", " -O"} {
			t.Run(name+suffix, func(t *testing.T) {
				t.Parallel()
				if reason := r.Skipped[name]; reason != "" {
					t.Skip(reason)
				}
				test := newCase(t, pattern, c.Text, r.Output)
				test.options.Optimize = suffix != ""
				r.run(t, test, r.Refused[name])
			})
		}
	}
}

func (r *RoundTrip) run(t *testing.T, c *testCase, refusal string) {
	t.Helper()
	job := c.script.Job()
	shaders := []Shader{{Stage: spindle.Compute, Entry: job.Compute}}
	if job.Compute == "" {
		shaders = []Shader{{Stage: spindle.Vertex, Entry: job.Vertex}, {Stage: spindle.Fragment, Entry: job.Fragment}}
	}

	var module []uint32
	for _, shader := range shaders {
		c.options.Stage = shader.Stage
		c.options.Entry = shader.Entry
		translation, err := c.translate()
		if refusal != "" && isRefusal(err) && strings.Contains(err.Error(), refusal) {
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() {
			if t.Failed() {
				t.Log(translation.Text)
			}
		})
		shader.Translation = translation
		shader.Script = &c.script

		var entry string
		module, entry = r.Read(t, shader)
		switch shader.Stage {
		case spindle.Vertex:
			job.Vertex = entry
			c.script.DrawWith(module)
		case spindle.Fragment:
			job.Fragment = entry
		default:
			job.Compute = entry
		}
	}
	if refusal != "" && !c.options.Optimize { // The optimizer may leave nothing to refuse.
		t.Fatalf("the case is not refused with %q", refusal)
	}
	c.script.Run(t, module)
}

// Golden translates the cases of a file, and compares their texts with another file, which -update rewrites.
// If check is not nil, it is given each text too.
func Golden(t *testing.T, cases, golden string, output spindle.Output, check func(t testing.TB, shader Shader)) {
	t.Helper()
	var all strings.Builder
	for _, c := range testenv.Cases(t, cases) {
		test := newCase(t, cases, c.Text, output)
		translation, err := test.translate()
		if err != nil {
			t.Fatalf("%s: %v", c.Name, err)
		}
		_, heading, _ := strings.Cut(c.Name, "/")
		all.WriteString("//// " + heading + "\n" + translation.Text + "\n")
		if check != nil {
			shader := Shader{Translation: translation, Stage: test.options.Stage, Entry: test.options.Entry}
			t.Run(c.Name, func(t *testing.T) {
				t.Parallel()
				check(t, shader)
			})
		}
	}
	testenv.Golden(t, golden, all.String())
}

var refusalComment = regexp.MustCompile(`// unsupported: (.*)`)

// Refusals checks that each case in the files that match a pattern is refused as its comment says, on that line.
func Refusals(t *testing.T, pattern string, output spindle.Output) {
	t.Helper()
	for _, c := range testenv.Cases(t, pattern) {
		t.Run(c.Name, func(t *testing.T) {
			at := refusalComment.FindStringSubmatchIndex(c.Text)
			if at == nil {
				t.Fatal("the case does not say how it is refused")
			}
			message := c.Text[at[2]:at[3]]
			line := 1 + strings.Count(c.Text[:at[0]], "\n")

			_, err := newCase(t, pattern, c.Text, output).translate()
			var failure *spindle.Error
			if !errors.As(err, &failure) || !isRefusal(err) {
				t.Fatalf("got %v, want a refusal", err)
			}
			got := failure.Diagnostics[len(failure.Diagnostics)-1]
			if got.Line != line || !strings.Contains(got.Message, message) {
				t.Errorf("got %q on line %d, want %q on line %d", got.Message, got.Line, message, line)
			}
		})
	}
}

func isRefusal(err error) bool {
	var failure *spindle.Error
	return errors.As(err, &failure) && failure.Kind == spindle.Unsupported
}

// A testCase is a shader with all that its comments ask for.
type testCase struct {
	name    string
	text    string
	script  shadertest.Script
	output  spindle.Output
	options spindle.Options
}

var optionComment = regexp.MustCompile(`(?m)^// (stage|entry|version|optimize|debug)(?: (\S+))?$`)

func languageOf(pattern string) string { return strings.TrimPrefix(filepath.Ext(pattern), ".") }

func newCase(t testing.TB, pattern, text string, output spindle.Output) *testCase {
	t.Helper()
	c := &testCase{name: "test." + languageOf(pattern), script: shadertest.ParseScript(t, text), output: output}
	c.options = spindle.Options{Target: Target, Overrides: map[string]string{}}
	for name, number := range c.script.Overrides {
		c.options.Overrides[name] = number.Text
	}
	if languageOf(pattern) == "wgsl" {
		c.text = c.script.CompleteWGSL(text)
	} else {
		c.text = c.script.CompleteGLSL(text)
		c.options.Stage = spindle.Compute
		if !strings.Contains(text, "#version") {
			c.options.GLSLVersion = "460"
		}
	}
	for _, option := range optionComment.FindAllStringSubmatch(text, -1) {
		switch option[1] {
		case "stage":
			c.options.Stage = spindle.Stage(option[2])
		case "entry":
			c.options.Entry = option[2]
		case "version":
			c.output.Version = option[2]
		case "optimize":
			c.options.Optimize = true
		case "debug":
			c.options.Debug = true
		}
	}
	return c
}

func (c *testCase) translate() (*spindle.Translation, error) {
	return spindle.Translate(c.name, []byte(c.text), c.output, c.options)
}

// ReadBack compiles a text with one of Spindle's own front ends, and validates the module.
func ReadBack(t testing.TB, shader Shader, language spindle.Language) []uint32 {
	t.Helper()
	options := spindle.Options{Language: language, Target: Target, Stage: shader.Stage}
	module, err := spindle.Compile("output", []byte(shader.Text), options)
	if err != nil {
		t.Fatal(err)
	}
	testenv.Validate(t, module.Words(), string(Target))
	return module.Words()
}

// Glslang compiles a text with Khronos' reference compiler, and validates the module. The text is Vulkan GLSL, unless
// further arguments say otherwise, such as "-D", "-e", "main" for HLSL.
func Glslang(t testing.TB, shader Shader, args ...string) []uint32 {
	t.Helper()
	file := filepath.Join(t.TempDir(), "output.spv")
	RunGlslang(t, shader, append([]string{"-V", "--target-env", string(Target), "-o", file}, args...)...)
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	module := make([]uint32, len(data)/4)
	if _, err := binary.Decode(data, binary.LittleEndian, module); err != nil {
		t.Fatal(err)
	}
	testenv.Tool(t, data, "spirv-val", "--target-env", string(Target), "--scalar-block-layout")
	return module
}

// RunGlslang fails the test unless the reference compiler takes a text. With no arguments that is GLSL for OpenGL.
func RunGlslang(t testing.TB, shader Shader, args ...string) {
	t.Helper()
	stage := map[spindle.Stage]string{
		spindle.Vertex: "vert", spindle.TessControl: "tesc", spindle.TessEval: "tese", spindle.Geometry: "geom",
		spindle.Fragment: "frag", spindle.Compute: "comp", spindle.Task: "task", spindle.Mesh: "mesh",
		spindle.RayGen: "rgen", spindle.Intersection: "rint", spindle.AnyHit: "rahit", spindle.ClosestHit: "rchit",
		spindle.Miss: "rmiss", spindle.Callable: "rcall", "": "comp",
	}[shader.Stage]
	args = append([]string{"--stdin", "-S", stage}, args...)
	command := exec.CommandContext(t.Context(), testenv.Program(t, "glslangValidator"), args...)
	command.Stdin = strings.NewReader(shader.Text)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("glslangValidator: %v\n%s\n%s", err, output, shader.Text)
	}
}
