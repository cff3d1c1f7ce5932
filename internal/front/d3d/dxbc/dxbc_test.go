package dxbc_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/d3dtest"
	"github.com/spindle-gpu/spindle/internal/test/sametest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const cases = "testdata/*.txt"

func TestCases(t *testing.T) { d3dtest.Run(t, cases, assemble) }

func TestDamage(t *testing.T) { d3dtest.Damage(t, d3dtest.Containers(t, cases, assemble)) }

func TestTruncation(t *testing.T) { d3dtest.Truncate(t, d3dtest.Containers(t, cases, assemble)[0]) }

func TestSameOutcomes(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the compiler for other platforms")
	}
	sametest.Check(t, sametest.Named("a.cso", d3dtest.Containers(t, cases, assemble)...))
}

func FuzzTranslate(f *testing.F) { d3dtest.Fuzz(f, d3dtest.Containers(f, cases, assemble)) }

func TestListing(t *testing.T) {
	text := testenv.Read(t, "testdata/listing.asm")
	got, err := spindle.Disassemble("listing", assemble(d3dtest.Programs(text)[0]))
	const elements = "// input  1.xy    float TEXCOORD 3\n// output 0.xyzw  float SV_Target 0 SV_Target\n"
	if want, _, _ := strings.Cut(text, "input 1.xy"); err != nil || got != elements+want {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestReflection(t *testing.T) {
	text := testenv.Read(t, "testdata/reflection.asm")
	for _, optimize := range []bool{false, true} {
		o := d3dtest.Options(t, text)
		o.Optimize = optimize
		m, err := d3dtest.Compile(t, assemble(d3dtest.Programs(text)[0]), o)
		d3dtest.Valid(t, m, err, spindle.Vulkan11)
		r := m.Reflection()
		got := fmt.Sprintln(r.PushConstants[0].Registers)
		for _, b := range r.Bindings {
			got += fmt.Sprintln(b.Set, b.Binding, b.Kind, b.Name, b.Registers)
		}
		for _, v := range r.EntryPoints[0].Inputs {
			got += fmt.Sprintln(v.Name, v.Location, v.Component)
		}
		signatures, _ := json.Marshal(r.EntryPoints[0].Signatures)
		const want = `[{b 0 1 1}]
0 0 uniform-buffer b0 [{b 0 0 1}]
0 7 combined-image-sampler t2 [{t 0 2 1} {s 0 1 1}]
3 104 storage-buffer u4 in space 3 [{u 3 4 0}]
3 204 storage-buffer the counter of u4 in space 3 [{counter 3 4 0}]
TEXCOORD3 1 2
{"inputs":[{"semantic":"SV_Position","index":0,"system":"SV_Position","scalar":"f32","register":0,"mask":15},` +
			`{"semantic":"TEXCOORD","index":3,"scalar":"f32","register":1,"mask":12}],` +
			`"outputs":[{"semantic":"SV_Target","index":0,` +
			`"system":"SV_Target","scalar":"f32","register":0,"mask":15},` +
			`{"semantic":"SV_Depth","index":0,"system":"SV_Depth","scalar":"f32","register":-1,"mask":1}]}`
		got += string(signatures)
		if got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestStageAndEntry(t *testing.T) {
	container := assemble([]string{"ret"})
	_, err := d3dtest.Compile(t, container, spindle.Options{Stage: spindle.Vertex})
	d3dtest.Expect(t, err, spindle.InvalidShader, "this is a compute shader")
	m, err := d3dtest.Compile(t, container, spindle.Options{Stage: spindle.Compute, Entry: "blur"})
	if err != nil || m.Reflection().EntryPoints[0].Name != "blur" {
		t.Errorf("the entry point is not blur: %v", err)
	}
}

// numbered repeats some lines, which semicolons separate. In each copy # is its number, and + is the next.
func numbered(n int, format string) (lines []string) {
	for i := range n {
		text := strings.ReplaceAll(format, "#", fmt.Sprint(i))
		text = strings.ReplaceAll(text, "+", fmt.Sprint(i+1))
		lines = append(lines, strings.Split(text, ";")...)
	}
	return lines
}

func TestLimits(t *testing.T) {
	if testing.Short() {
		t.Skip("the programs are large")
	}
	calls := slices.Concat([]string{"call label0"}, numbered(70, "label label#;call label+"), []string{"label label70"})
	indices := "mov r0.x, " + strings.Repeat("icb[", 9) + "r0.x" + strings.Repeat(" + 0].x", 9)
	exits := slices.Concat(
		[]string{"dcl_temps 4096", "loop"}, numbered(4096, "mov r#.xyzw, l(1)"),
		numbered(600, "breakc_z r0.x"), []string{"endloop"},
	)
	instances := append([]string{
		"hs_5_0", "dcl_input_control_point_count 1", "dcl_output_control_point_count 1",
		"hs_fork_phase", "dcl_hs_fork_phase_instance_count 128",
	}, numbered(33000, "nop")...)
	for want, lines := range map[string][]string{
		"nests deeper than the limit of 1022": numbered(1024, "loop"),
		"nest deeper than the limit of 64":    calls,
		"nest deeper than the limit of 8":     {indices},
		"the limit of 16384 resources":        numbered(1<<14, "dcl_sampler s#"),
		"the limit of 8388608 values":         exits,
		"the limit of 4194304 instructions":   instances,
	} {
		_, err := spindle.Compile("limit", assemble(lines), spindle.Options{})
		d3dtest.Expect(t, err, spindle.InvalidShader, want)
	}
	const tokens = 1<<22 + 1
	program := append(d3dtest.Bytes(0x50, tokens), make([]byte, 4*tokens)...)
	_, err := spindle.Compile("limit", d3dtest.Container(d3dtest.Part{Tag: "SHEX", Data: program}), spindle.Options{})
	d3dtest.Expect(t, err, spindle.InvalidShader, "the limit of 4194304 tokens")
}
