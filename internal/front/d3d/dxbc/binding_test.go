package dxbc_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/d3dtest"
)

// using returns a compute shader that uses some registers. A t is a raw buffer, a c is a UAV's counter, a p is a
// texture with the sampler of the same number, and an i is a typed UAV.
func using(registers string) []byte {
	uses := map[byte]string{
		'b': "dcl_constant_buffer cb#[1];iadd r0.x, r0.x, cb#[0].x",
		't': "dcl_resource_raw t#;ld_raw r0.x, r0.x, t#.xxxx",
		'u': "dcl_uav_raw u#;store_raw u#.x, l(0), r0.x",
		'c': "dcl_uav_structured u#, 4;imm_atomic_alloc r0.x, u#;store_structured u#.x, l(0), l(0), r0.x",
		'p': "dcl_resource t#, texture2d, float;dcl_sampler s#;sample_l r0.x, r0.xxxx, t#.xxxx, s#, l(0)",
		'i': "dcl_uav_typed u#, texture2d, float;store_uav_typed u#.xyzw, l(0), r0.xxxx",
	}
	lines := []string{"cs_5_0", "dcl_thread_group 1, 1, 1", "dcl_temps 1"}
	for word := range strings.FieldsSeq(registers) {
		lines = append(lines, strings.Split(strings.ReplaceAll(uses[word[0]], "#", word[1:]), ";")...)
	}
	return assemble(lines)
}

func compileUsing(t *testing.T, registers string, target spindle.Target, options string) (*spindle.Module, error) {
	t.Helper()
	o := d3dtest.Options(t, "// options "+options)
	o.Target = target
	return spindle.Compile("case", using(registers), o)
}

func TestBindings(t *testing.T) {
	const vulkan, openGL = spindle.Vulkan11, spindle.OpenGL45
	for _, c := range []struct {
		registers     string
		target        spindle.Target
		options, want string
	}{
		{registers: "b0 p0 c0", target: vulkan, options: `{}`, want: "b0=0 t0=16 s0=144 u0=160 counter0=224"},
		{registers: "u0", target: vulkan, options: `{"dualSourceBlending": true}`, want: "u0=160"},
		{registers: "b15 t127 u63", target: vulkan, options: `{}`, want: "b15=15 t127=143 u63=223"},
		{registers: "b16 t128 u64", target: vulkan, options: `{}`, want: "b16=288 t128=304 u64=448"},
		// The heaps are between.
		{registers: "u2223 u2224", target: vulkan, options: `{}`, want: "u2223=9999 u2224=10003"},
		{registers: "b0 t1 u2", target: vulkan, options: `{"shift": {}}`, want: "b0=0 t1=1 u2=2"},
		{registers: "b0 t1 u2", target: vulkan, options: `{"shift": {"u": 5}}`, want: "b0=0 t1=1 u2=7"},
		{
			registers: "b0 t1 u2", target: vulkan,
			options: `{"ranges": [{"class": "u", "set": 0, "binding": 5}]}`, want: "b0=0 t1=1 u2=7",
		},
		{registers: "t0 t1 c0 u1", target: openGL, options: `{}`, want: "u0=0 t0=1 counter0=2 u1=3 t1=4"},
		{registers: "b1 p2 i3", target: openGL, options: `{}`, want: "b1=1 t2=2 u3=3"},
		{registers: "t0 b1 c1", target: openGL, options: `{"texelBuffers": true}`, want: "t0=0 b1=1 u1=2 counter1=3"},
	} {
		m, err := compileUsing(t, c.registers, c.target, c.options)
		d3dtest.Valid(t, m, err, c.target)
		var got []string
		for _, b := range m.Reflection().Bindings {
			got = append(got, fmt.Sprintf("%s%d=%d", b.Registers[0].Class, b.Registers[0].Number, b.Binding))
		}
		if strings.Join(got, " ") != c.want || len(m.Warnings()) > 0 {
			t.Errorf("%v: got %v, with the warnings %v", c, got, m.Warnings())
		}
	}
}

func TestRegisterTooLargeForTheDefault(t *testing.T) {
	_, err := compileUsing(t, "u4000000000", spindle.Vulkan11, `{}`)
	d3dtest.Expect(t, err, spindle.Unsupported, "too large for a default binding; choose one with --shift")
}

func TestBindingsThatNoDescriptorServes(t *testing.T) {
	for _, options := range []string{
		`{"shift": {"u": 0}}`,
		`{"shift": {"b": 3, "u": 3}}`,
		`{"shift": {"b": 3}, "ranges": [{"class": "u", "set": 0, "binding": 3}]}`,
	} {
		_, err := compileUsing(t, "b0 u0", spindle.Vulkan11, options)
		d3dtest.Expect(t, err, spindle.InvalidShader, "b0 is a uniform buffer and u0 is a storage buffer")
		d3dtest.Expect(t, err, spindle.InvalidShader, "--shift")
	}
	o := d3dtest.Options(t, `// options {"sampleCount": {"buffer": {"set": 0, "binding": 0}}}`)
	container := assemble([]string{"sample_info r0.x, rasterizer.x", "store_raw u0.x, l(0), r0.x"})
	_, err := spindle.Compile("case", container, o)
	d3dtest.Expect(t, err, spindle.InvalidShader, "the options put a uniform buffer at its set 0, binding 0")
}

func TestBindingsThatOneDescriptorServes(t *testing.T) {
	for registers, want := range map[string]string{"t0 u0": "t0 and u0 both have", "p0": "s0 and t0 both have"} {
		for _, target := range []spindle.Target{spindle.Vulkan11, spindle.OpenGL45} {
			if registers == "p0" && target == spindle.OpenGL45 { // There the two are one resource.
				continue
			}
			m, err := compileUsing(t, registers, target, `{"shift": {}}`)
			if err != nil {
				t.Fatal(err)
			}
			if len(m.Warnings()) != 1 || !strings.Contains(m.Warnings()[0].Message, want) {
				t.Errorf("%s for %s: got %v", registers, target, m.Warnings())
			}
		}
	}
}

func TestWhatThePipelineMustProvide(t *testing.T) {
	for registers, want := range map[string]string{
		"": "[]", "u0": "[robustBufferAccess2]", "i0": "[robustImageAccess2]",
		"p0 u0": "[robustBufferAccess2 robustImageAccess2]",
	} {
		m, err := compileUsing(t, registers, spindle.Vulkan11, `{}`)
		d3dtest.Valid(t, m, err, spindle.Vulkan11)
		if got := fmt.Sprint(m.Reflection().Features); got != want {
			t.Errorf("%s: got %s, want %s", registers, got, want)
		}
	}
	m, err := d3dtest.Compile(t, assemble([]string{
		"ld_raw_s r0.x, r1.x, l(0), t1.xxxx", "check_access_fully_mapped r0.y, r1.x", "store_raw u0.xy, l(0), r0.xyxx",
	}), spindle.Options{})
	d3dtest.Valid(t, m, err, spindle.Vulkan11)
	if b := m.Reflection().Bindings; b[0].Resident || !b[1].Resident {
		t.Errorf("t1 alone must be resident: %v", b)
	}
}
