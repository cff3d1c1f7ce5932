// Package d3dtest runs the cases of the DXBC and DXIL front ends, each of which has an assembler for them.
//
// A case has one or more programs, each from a line such as ps_5_0, or else is the body of a compute shader. The last
// is the one under test, and the others complete its pipeline. Unless the case has a shift, a register's binding is its
// number. Besides those of a shadertest.Script, its comments are:
//
//	// options JSON   Direct3DOptions; several lines add up
//	// has: REGEXP    what the module's listing must hold; also lacks
//	// error: TEXT    part of the message that the compile must end with; also unsupported, and usage
//	// feedback       binding 0 is not a descriptor, but the first buffer of transform feedback
//	// slow           a driver takes long over the module, so -short leaves it out
package d3dtest

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// An Assembler returns the container for a program's lines. It panics at a mistake.
type Assembler func(lines []string) []byte

var (
	header    = regexp.MustCompile(`^[a-z]+_\d_\d$`)
	directive = regexp.MustCompile(
		`(?m)^// (options|has|lacks|error|unsupported|usage|feedback|slow|target|want|pixels)\b:? ?(.*)$`)
)

// IsHeader reports whether a line starts a program.
func IsHeader(line string) bool { return header.MatchString(line) }

// Programs returns the lines of each program in a case, without comments and indentation.
func Programs(text string) (programs [][]string) {
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "//")
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		if programs == nil || IsHeader(line) {
			programs = append(programs, nil)
		}
		programs[len(programs)-1] = append(programs[len(programs)-1], line)
	}
	return programs
}

// directives returns the rest of each directive's line, by its first word.
func directives(text string) map[string][]string {
	all := map[string][]string{}
	for _, d := range directive.FindAllStringSubmatch(text, -1) {
		all[d[1]] = append(all[d[1]], d[2])
	}
	return all
}

// Options returns the options that a case asks for.
func Options(t testing.TB, text string) (o spindle.Options) {
	t.Helper()
	for _, line := range directives(text)["options"] {
		decoder := json.NewDecoder(strings.NewReader(line))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&o.Direct3D); err != nil {
			t.Fatal(err)
		}
	}
	return o
}

// Compile is spindle.Compile, with the IR verified after every pass, and without the default bindings.
func Compile(t testing.TB, container []byte, o spindle.Options) (*spindle.Module, error) {
	t.Helper()
	o.Language = spindle.DXBC
	o.Direct3D.Shift.Explicit = true
	o.AfterPass = shadertest.Verifier(t)
	return spindle.Compile("case", container, o)
}

// Run runs the cases in the files that match a pattern, with and without optimization. With -short it runs every fourth
// case, and only without.
func Run(t *testing.T, pattern string, assemble Assembler) {
	t.Helper()
	for n, c := range testenv.Cases(t, pattern) {
		for i, target := range []spindle.Target{spindle.Vulkan11, spindle.Vulkan13} {
			optimize := i == 1
			if testing.Short() && (optimize || n%4 != 0) {
				continue
			}
			t.Run(c.Name+[...]string{"", "/-O"}[i], func(t *testing.T) {
				t.Parallel()
				o := Options(t, c.Text)
				o.Target = target
				o.Optimize = optimize
				run(t, c.Text, o, assemble)
			})
		}
	}
}

// run compiles a case, checks what its directives say, and runs it if it has a result to check.
func run(t *testing.T, text string, o spindle.Options, assemble Assembler) {
	said := directives(text)
	if said["slow"] != nil && testing.Short() {
		t.Skip("the case is slow")
	}
	programs := Programs(text)
	if said["target"] != nil {
		o.Target = spindle.Target(said["target"][0])
	}
	m, err := Compile(t, assemble(programs[len(programs)-1]), o)
	kinds := map[string]spindle.ErrorKind{
		"error": spindle.InvalidShader, "unsupported": spindle.Unsupported, "usage": spindle.InvalidOptions,
	}
	for verb, kind := range kinds {
		if said[verb] != nil {
			Expect(t, err, kind, said[verb][0])
			return
		}
	}
	words := Valid(t, m, err, o.Target)
	listing, _ := spindle.Disassemble("case", m.Bytes())
	for verb, wanted := range map[string]bool{"has": true, "lacks": false} {
		for _, pattern := range said[verb] {
			if regexp.MustCompile(pattern).MatchString(listing) != wanted {
				t.Errorf("it is not so that the module %s %s:\n%s", verb, pattern, listing)
			}
		}
	}
	if said["has"] != nil && said["want"] == nil && said["pixels"] == nil {
		return
	}
	modules := map[string][]uint32{programs[len(programs)-1][0][:2]: words}
	for _, lines := range programs[:len(programs)-1] {
		m, err := Compile(t, assemble(lines), spindle.Options{Target: o.Target})
		modules[lines[0][:2]] = Valid(t, m, err, o.Target)
	}
	if said["feedback"] != nil {
		text += "\n// pixels:"
	}
	script := shadertest.ParseScript(t, text)
	job := script.Job()
	if said["feedback"] != nil {
		job.Feedback = job.Resources[len(job.Resources)-1]
		job.Resources = job.Resources[:len(job.Resources)-1]
	}
	if job.Compute == "" {
		job.Vertex = "main"
		job.Fragment = "main"
		job.DualSource = o.Direct3D.DualSourceBlending
		job.VertexModule = orElse(t, modules["vs"], vertexShader)
		words = orElse(t, modules["ps"], pixelShader)
		job.Control = modules["hs"]
		job.Evaluation = modules["ds"]
		job.Geometry = modules["gs"]
	}
	script.Run(t, words)
}

// The stages of a draw that a case leaves out. The triangle covers the target, and register 1 is 0 to 1 across that.
const (
	vertexShader = `
		struct Vertex { @builtin(position) position: vec4f, @location(1) uv: vec2f }
		@vertex fn main(@builtin(vertex_index) i: u32) -> Vertex {
			let uv = vec2f(vec2u(i & 1, i >> 1)) * 2;
			return Vertex(vec4f(uv * 4 - 2, 0.5, 2), uv);
		}`
	pixelShader = `@fragment fn main() -> @location(0) vec4f { return vec4f(1); }`
)

// orElse returns a stage's words, or those of a WGSL shader if the case has no such stage.
func orElse(t *testing.T, words []uint32, wgsl string) []uint32 {
	if words != nil {
		return words
	}
	m, err := spindle.Compile("stage.wgsl", []byte(wgsl), spindle.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m.Words()
}

// Valid returns the words of a module that must have compiled, once they have been validated.
func Valid(t testing.TB, m *spindle.Module, err error, target spindle.Target) []uint32 {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	testenv.Validate(t, m.Words(), string(target))
	return m.Words()
}

// Expect checks that an error is of a kind, and holds a text.
func Expect(t testing.TB, err error, kind spindle.ErrorKind, text string) {
	t.Helper()
	if e, ok := errors.AsType[*spindle.Error](err); !ok || e.Kind != kind || !strings.Contains(e.Error(), text) {
		t.Errorf("got %v, want an error of kind %d with %q", err, kind, text)
	}
}

// Containers returns the container of every program in the files that match a pattern.
func Containers(t testing.TB, pattern string, assemble Assembler) (all [][]byte) {
	t.Helper()
	for _, c := range testenv.Cases(t, pattern) {
		for _, lines := range Programs(c.Text) {
			all = append(all, assemble(lines))
		}
	}
	return all
}

// survive checks that any bytes give an error that blames them, or a module that verifies. The setting chooses options.
func survive(t *testing.T, container []byte, setting uint8) {
	t.Helper()
	const optimize, debug, remap = 1, 2, 16 // The two bits in between choose the target.
	targets := [...]spindle.Target{spindle.Vulkan13, spindle.Vulkan13, spindle.Vulkan10, spindle.OpenGL45}
	o := spindle.Options{Optimize: setting&optimize != 0, Debug: setting&debug != 0, Target: targets[setting>>2&3]}
	if setting&remap != 0 {
		o.Direct3D = spindle.Direct3DOptions{
			TexelBuffers:   true,
			OutputSwizzles: []string{"bgra"},
			AlphaTest:      &spindle.StateValue{Value: 5},
			PushConstants:  []spindle.PushedBuffer{{Register: 2, Size: 24}},
			Ranges:         []spindle.RegisterRange{{Class: spindle.ClassT, Set: 1, Array: true}},
		}
	}
	o.Language = spindle.DXBC
	o.AfterPass = shadertest.Verifier(t)
	m, err := spindle.Compile("case", container, o)
	if err == nil {
		m.Reflection()
		testenv.ValidateFuzzed(t, m.Words(), string(o.Target))
	}
	_, listErr := spindle.Disassemble("case", container)
	for _, err := range []error{err, listErr} {
		if e, ok := errors.AsType[*spindle.Error](err); ok && e.Kind == spindle.InternalFault {
			t.Fatal(e.Diagnostics)
		}
	}
}

// Fuzz fuzzes a reader, from some containers.
func Fuzz(f *testing.F, seeds [][]byte) {
	for i, seed := range seeds {
		f.Add(seed, uint8(i))
	}
	f.Fuzz(survive)
}

// Damage changes a few bits of each container, many times over.
func Damage(t *testing.T, containers [][]byte) {
	random := rand.New(rand.NewPCG(1, 2))
	const headerSize = 32
	rounds := 200
	if testing.Short() {
		rounds = 10
	}
	for _, whole := range containers {
		for range rounds {
			container := slices.Clone(whole)
			for range 1 + random.IntN(3) {
				container[headerSize+random.IntN(len(container)-headerSize)] ^= 1 << random.IntN(8)
			}
			survive(t, container, uint8(random.Uint32()))
		}
	}
}

// Truncate checks that a container which is cut anywhere is refused, with the place.
func Truncate(t *testing.T, container []byte) {
	for n := range container {
		_, err := Compile(t, container[:n], spindle.Options{})
		Expect(t, err, spindle.InvalidShader, ", offset 0x")
	}
}
