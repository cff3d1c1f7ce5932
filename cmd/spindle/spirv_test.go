package main

import (
	"image/color"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

func TestAModuleIsAnInput(t *testing.T) {
	cmdtest.InFolder(t, "a.wgsl", scaling)
	command(t, 0, "", "compile --target vulkan1.3 a.wgsl")
	original := testenv.Read(t, "a.spv")
	for _, line := range []string{"compile -O a.spv", "compile -O --out-dir . a.spv"} {
		command(t, 0, "", line)
		if testenv.Read(t, "a.spv") != original {
			t.Fatalf("%s has replaced its input", line)
		}
		listing, _ := command(t, 0, "", "dis a.out.spv")
		cmdtest.Contains(t, listing, "Version: 1.6")
	}

	command(t, 0, "", "dis a.spv -o b.spvasm")
	command(t, 0, "", "compile --target vulkan1.0 b.spvasm")
	listing, _ := command(t, 0, "", "dis b.spv")
	cmdtest.Contains(t, listing, "BufferBlock")

	plain, _ := command(t, 0, "", "reflect a.spv")
	shifted, _ := command(t, 0, "", "reflect --shift storage-buffer=40 a.spv")
	if strings.Contains(plain, "41") || !strings.Contains(shifted, "41") {
		t.Errorf("the shift does not show; without it:\n%s\nwith it:\n%s", plain, shifted)
	}

	if err := os.WriteFile("cut.spv", []byte(original[:len(original)-4]), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"compile", "check", "reflect"} {
		_, stderr := command(t, 1, "", name+" cut.spv")
		cmdtest.Contains(t, stderr, "cut.spv: error: word ")
	}
}

const twoKernels = `@id(7) override gain = 2.0;
@group(0) @binding(1) var<storage, read_write> values: array<f32>;
@compute @workgroup_size(2) fn scale(@builtin(local_invocation_index) i: u32) { values[i] *= gain; }
@compute @workgroup_size(2) fn raise(@builtin(local_invocation_index) i: u32) { values[i] += gain; }`

func TestAModuleIsRun(t *testing.T) {
	cmdtest.InFolder(t, "a.wgsl", twoKernels)
	command(t, 0, "", "compile --keep-names a.wgsl")
	command(t, 0, "", "compile --entry scale --keep-names -o one.spv a.spv")
	testenv.NeedDevice(t)
	for line, want := range map[string]string{
		"one.spv":                                 "[6,8]",
		"a.spv --entry raise":                     "[5,6]",
		"a.spv --entry raise --override gain=10":  "[13,14]",
		"a.spv --entry scale --override 7=0.5 -O": "[1.5,2]",
	} {
		got, _ := command(t, 0, "", "run --uniform values=3,4 "+line)
		cmdtest.Contains(t, got, `"values":`+want)
	}
	_, stderr := command(t, 1, "", "compile --entry none a.spv")
	cmdtest.Contains(t, stderr, "the module has no entry point 'none'")
}

func TestAModuleIsPreviewed(t *testing.T) {
	const shader = "override red = 0.0; @fragment fn main() -> @location(0) vec4f { return vec4(red, 1, 0, 1); }"
	cmdtest.InFolder(t, "a.wgsl", shader)
	command(t, 0, "", "compile --keep-names a.wgsl")
	testenv.NeedDevice(t)
	command(t, 0, "", "preview a.spv -o out.png --size 4x2")
	wantPixel(t, 1, 1, color.NRGBA{0, 255, 0, 255})
	command(t, 0, "", "preview a.spv -o out.png --size 4x2 --override red=1")
	wantPixel(t, 1, 1, color.NRGBA{255, 255, 0, 255})
}

func TestAModuleIsDescribedAndRebound(t *testing.T) {
	const moves = `{"entries": [{"from": {"set": 0, "binding": 1}, "to": {"set": 2, "binding": 5}}]}`
	cmdtest.InFolder(t, "a.wgsl", twoKernels, "map.json", moves)
	command(t, 0, "", "compile --keep-names a.wgsl")

	table, _ := command(t, 0, "", "reflect a.spv")
	source, _ := command(t, 0, "", "gen --package p a.spv")
	for _, name := range []string{"scale", "raise", "values", "gain"} {
		cmdtest.Contains(t, table, name)
		cmdtest.Contains(t, strings.ToLower(source), name)
	}
	if table, _ := command(t, 0, "", "reflect --entry raise a.spv"); strings.Contains(table, "scale") {
		t.Errorf("--entry has left both entry points:\n%s", table)
	}

	command(t, 0, "", "compile --binding-map map.json a.spv")
	listing, _ := command(t, 0, "", "dis a.out.spv")
	cmdtest.Contains(t, listing, "DescriptorSet 2")
	cmdtest.Contains(t, listing, "Binding 5")
	text, _ := command(t, 0, "", "compile --binding-map map.json --emit hlsl --entry scale -o - a.spv")
	cmdtest.Contains(t, text, "register(u5, space2)")
}

// OpenGL needs no descriptor sets, and Vulkan does.
func TestAModuleForOpenGLIsDescribedAndNotRun(t *testing.T) {
	cmdtest.InFolder(t, "a.wgsl", twoKernels)
	command(t, 0, "", "compile --target opengl4.5 --entry scale --keep-names a.wgsl")
	listing, _ := command(t, 0, "", "dis a.spv")
	assembly, err := spirv.Assemble(regexp.MustCompile(`.*DescriptorSet.*`).ReplaceAllString(listing, ""), spirv.V10)
	if err != nil {
		t.Fatal(err)
	}
	cmdtest.Save(t, "b.spv", string(spirv.Bytes(assembly.Words)))
	table, _ := command(t, 0, "", "reflect b.spv")
	cmdtest.Contains(t, table, "values")
	testenv.NeedDevice(t)
	_, stderr := command(t, 1, "", "run --uniform values=3,4 b.spv")
	cmdtest.Contains(t, stderr, "in Vulkan, a resource needs the decorations DescriptorSet and Binding")
}
