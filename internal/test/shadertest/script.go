package shadertest

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/half"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/run/cpu"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// junk fills what a shader must not write to.
const junk = 0xaaaaaaaa

const verbs = "storage|uniform|sampler|texture|image|combined|texels|words|" +
	"want|pixels|push|constant|groups|override|target|since"

// directive finds a comment's verb, its number if it has one, and the rest of its line.
var directive = regexp.MustCompile(`(?m)^// (` + verbs + `)\b(?: (\d+)(?::|$))?:?(.*)$`)

var resourceKinds = map[string]run.Kind{
	"storage":  run.StorageBuffer,
	"uniform":  run.UniformBuffer,
	"sampler":  run.PlainSampler,
	"texture":  run.SampledImage,
	"image":    run.StorageImage,
	"combined": run.CombinedImage,
	"texels":   run.UniformTexelBuffer,
	"words":    run.StorageTexelBuffer,
}

// A datum is one number.
type datum struct {
	typ   string
	value float64
}

func parseData(t testing.TB, text string) (data []datum) {
	t.Helper()
	typ := "u32"
	for _, word := range strings.Fields(text) {
		if slices.Contains([]string{"i32", "u32", "f32", "f16"}, word) {
			typ = word
			continue
		}
		count := 1
		if times, value, ok := strings.Cut(word, "*"); ok {
			count, _ = strconv.Atoi(times)
			word = value
		}
		d := datum{typ: "u32", value: junk}
		if n, err := strconv.ParseInt(word, 0, 64); err == nil {
			d = datum{typ: typ, value: float64(n)}
		} else if f, err := strconv.ParseFloat(word, 64); err == nil {
			d = datum{typ: typ, value: f}
		} else if word != "_" {
			t.Fatal(err)
		}
		data = append(data, slices.Repeat([]datum{d}, count)...)
	}
	return data
}

func encode(data []datum) (b []byte) {
	for _, d := range data {
		switch d.typ {
		case "f16":
			b = binary.LittleEndian.AppendUint16(b, half.Bits(d.value))
		case "f32":
			b = binary.LittleEndian.AppendUint32(b, math.Float32bits(float32(d.value)))
		default:
			b = binary.LittleEndian.AppendUint32(b, uint32(int64(d.value)))
		}
	}
	return b
}

// compare checks bytes against the numbers that are wanted. Only an f32 may differ, by a little.
func compare(t testing.TB, what string, b []byte, want []datum) {
	t.Helper()
	for i, d := range want {
		got := 0.0
		tolerance := 0.0
		switch d.typ {
		case "f16":
			got = half.Value(binary.LittleEndian.Uint16(b))
			b = b[2:]
		case "f32":
			got = float64(math.Float32frombits(binary.LittleEndian.Uint32(b)))
			b = b[4:]
			tolerance = 1e-4 * max(1, math.Abs(d.value))
		case "i32":
			got = float64(int32(binary.LittleEndian.Uint32(b)))
			b = b[4:]
		default:
			got = float64(binary.LittleEndian.Uint32(b))
			b = b[4:]
			d.value = float64(uint32(int64(d.value)))
		}
		if !(math.Abs(got-d.value) <= tolerance) {
			t.Errorf("%s, value %d: got %v, want %v", what, i, got, d.value)
		}
	}
}

// A Script is what a case's comments say about how to run it and what must come out:
//
//	// storage 1: DATA     a resource at that binding; also uniform and sampler
//	// texture 1: DATA     an image of 2 by 2 texels; also combined and image
//	// texels 1: DATA      a uniform texel buffer of R32_UINT; words is a storage one
//	// want 0: DATA        what it must hold afterwards; a storage buffer of junk, unless declared above
//	// pixels: DATA        what vs and fs must draw on 2 by 2 pixels, with three vertices
//	// push: DATA, constant 7: DATA, groups: X Y Z, override NAME=VALUE, target NAME, since TARGET
//
// DATA is numbers, after a word that gives their type: i32, u32, f32 or f16. '_' is a word of junk, and N*V is N of V.
type Script struct {
	Target    spirv.Target
	Overrides map[string]front.Number
	Result    string // the type that is wanted at binding 0

	since spirv.Version
	job   testenv.Job
	want  map[*testenv.Resource][]datum
}

// ParseScript reads a case's comments.
func ParseScript(t testing.TB, text string) Script {
	t.Helper()
	s := Script{Target: Target("vulkan1.1"), Overrides: map[string]front.Number{}}
	s.want = map[*testenv.Resource][]datum{}
	s.job = testenv.Job{Compute: "main", Groups: [3]uint32{1, 1, 1}, Constants: map[uint32]uint64{}}
	for _, d := range directive.FindAllStringSubmatch(text, -1) {
		number, _ := strconv.Atoi(d[2])
		s.apply(t, d[1], uint32(number), strings.TrimSpace(d[3]))
	}
	return s
}

func (s *Script) apply(t testing.TB, verb string, number uint32, rest string) {
	t.Helper()
	switch verb {
	case "override":
		name, value, _ := strings.Cut(rest, "=")
		number, ok := front.ParseNumber(value)
		if !ok {
			t.Fatalf("the override %s is given %q, which is no number", name, value)
		}
		s.Overrides[name] = number
	case "target":
		s.Target = Target(rest)
	case "since":
		s.since = Target(rest).Version
	case "groups":
		for i, d := range parseData(t, rest) {
			s.job.Groups[i] = uint32(d.value)
		}
	case "push":
		s.job.Push = encode(parseData(t, rest))
	case "constant":
		s.job.Constants[number] = uint64(binary.LittleEndian.Uint32(encode(parseData(t, rest))))
	case "pixels":
		s.job.Compute = ""
		s.job.Vertex = "vs"
		s.job.Fragment = "fs"
		s.job.Vertices = 3
		s.job.Target = &testenv.Resource{Width: 2, Height: 2, Data: make([]byte, 64)}
		s.want[s.job.Target] = parseData(t, rest)
	case "want":
		s.expect(number, parseData(t, rest))
	default:
		data := encode(parseData(t, rest))
		r := &testenv.Resource{Binding: number, Kind: resourceKinds[verb], Data: data, Width: 2, Height: 2}
		s.job.Resources = append(s.job.Resources, r)
		if verb == "texels" || verb == "words" {
			r.Format = spirv.ImageFormatR32ui
		}
	}
}

// expect notes what a binding must hold, and makes a buffer for it if the case has declared none.
func (s *Script) expect(binding uint32, want []datum) {
	i := slices.IndexFunc(s.job.Resources, func(r *testenv.Resource) bool { return r.Binding == binding })
	if i < 0 {
		want = append(want, datum{typ: "u32", value: junk}) // Nothing may be written past what is wanted.
		data := bytes.Repeat([]byte{junk & 0xff}, len(encode(want)))
		i = len(s.job.Resources)
		buffer := &testenv.Resource{Binding: binding, Kind: run.StorageBuffer, Data: data}
		s.job.Resources = append(s.job.Resources, buffer)
	}
	s.want[s.job.Resources[i]] = want
	if binding == 0 {
		s.Result = want[0].typ
	}
}

// variants are what Execute compiles each case for. With -short it takes only the first two.
var variants = [...]struct {
	target string
	mode   mode
}{
	{"vulkan1.1", plain},
	{"vulkan1.3", optimized},
	{"vulkan1.0", plain},
	{"vulkan1.1", optimized},
	{"vulkan1.1spv1.4", lateIdioms},
	{"vulkan1.3", plain},
}

// Execute runs the cases in the files that match a pattern, each for several targets and in several modes.
func Execute(t *testing.T, pattern string, build func(t testing.TB, text string, s Script) []uint32) {
	t.Helper()
	chosen := variants[:]
	if testing.Short() {
		chosen = chosen[:2]
	}
	for _, c := range testenv.Cases(t, pattern) {
		for _, variant := range chosen {
			s := ParseScript(t, c.Text)
			s.Target = Target(variant.target)
			if s.Target.Version < s.since {
				continue
			}
			t.Run(c.Name+"/"+variant.target+string(variant.mode), func(t *testing.T) {
				t.Parallel()
				s.Run(t, build(testInMode{TB: t, mode: variant.mode}, c.Text, s))
			})
		}
	}
}

// DrawWith takes the vertex shader, vs, from a module of its own.
func (s *Script) DrawWith(module []uint32) { s.job.VertexModule = module }

// Job returns what Run will run, for a test that adds to it.
func (s *Script) Job() *testenv.Job { return &s.job }

// Run runs a module on the CPU device, if that takes it, and on Vulkan. It checks what comes out of each.
func (s Script) Run(t testing.TB, module []uint32) {
	t.Helper()
	s.job.Module = module
	s.runOnCPU(t, cpu.Options{})
	s.runOnCPU(t, cpu.Options{Checks: true})
	testenv.Run(t, &s.job)
	for resource, want := range s.want {
		compare(t, fmt.Sprint("binding ", resource.Binding), resource.Data, want)
	}
	if len(s.want) == 0 {
		t.Error("the case wants nothing")
	}
}

// runOnCPU leaves the resources as they were. A case may be wrong on purpose, so findings do not count.
func (s Script) runOnCPU(t testing.TB, options cpu.Options) {
	t.Helper()
	for _, resource := range append(slices.Clip(s.job.Resources), s.job.Target) {
		if resource != nil {
			defer copy(resource.Data, slices.Clone(resource.Data))
		}
	}
	err := s.job.Run(t.Context(), cpu.Open(options))
	if errors.Is(err, errors.ErrUnsupported) {
		t.Log(err)
		return
	}
	if _, hasFindings := errors.AsType[cpu.Findings](err); hasFindings {
		return
	}
	if err != nil {
		t.Fatalf("%s: %v", cpu.Name, err)
	}
	for resource, want := range s.want {
		compare(t, fmt.Sprint(cpu.Name, ", binding ", resource.Binding), resource.Data, want)
	}
}
