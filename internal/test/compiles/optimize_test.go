package compiles

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"

	"github.com/spindle-gpu/spindle/internal/test/randomwgsl"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// verifying adds to the options a check of the IR after every pass.
func verifying(t testing.TB, options spindle.Options) spindle.Options {
	options.AfterPass = shadertest.Verifier(t)
	return options
}

func TestOptimizerIsRepeatable(t *testing.T) {
	first := mustCompile(t, randomwgsl.Program(1), spindle.Options{Optimize: true}).Words()
	mustCompile(t, randomwgsl.Program(2), spindle.Options{Optimize: true, Debug: true})
	if again := mustCompile(t, randomwgsl.Program(1), spindle.Options{Optimize: true}).Words(); !slices.Equal(first,
		again) {
		t.Error("the module depends on what was compiled before")
	}
}

func TestWhatTheOptimizerKeeps(t *testing.T) {
	const shader = `@group(0) @binding(3) var<uniform> unused: f32;
fn twice(x: f32) -> f32 {
  var doubled = x * 2;
  return doubled;
}
@fragment fn main(@location(0) a: f32, @location(5) b: f32, @builtin(sample_index) s: u32) -> @location(0) f32 {
  let never = false;
  if never { return unused; }
  return twice(a);
}`
	for _, c := range []struct {
		options   spindle.Options
		has, lack []string
	}{
		{
			spindle.Options{}, []string{"Location 5", "SampleId"},
			[]string{"Binding 3", "OpFunctionCall", "OpName", "OpBranch"},
		},
		{spindle.Options{KeepResources: true}, []string{"Binding 3"}, []string{"OpBranch"}},
		{spindle.Options{Debug: true}, []string{`"doubled"`, `"main"`, " 3 17\n"}, []string{"OpFunctionCall"}},
	} {
		c.options.Optimize = true
		text := listing(t, shader, c.options)
		for _, part := range slices.Concat(c.has, c.lack) {
			if want := slices.Contains(c.has, part); strings.Contains(text, part) != want {
				t.Errorf("with %+v, whether it has %q should be %v:\n%s", c.options, part, want, text)
			}
		}
	}
}

func TestEveryPassIsReported(t *testing.T) {
	var seen []string
	mustCompile(t, randomwgsl.Program(1), spindle.Options{Optimize: true, AfterPass: func(pass string, _ fmt.Stringer) {
		if !slices.Contains(seen, pass) {
			seen = append(seen, pass)
		}
	}})
	if !slices.Equal(seen, spindle.Passes()) {
		t.Errorf("got %v, want %v", seen, spindle.Passes())
	}
}

func TestConstantsOutOfRangeStayValid(t *testing.T) {
	const shader = `#version 460
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
void count(uint vertices) { SetMeshOutputsEXT(vertices, 2); }
shared float tile[4];
void mark(int i) { tile[i] = 1; }
void main() { count(4); mark(-1); }`
	for _, optimize := range []bool{false, true} {
		module, err := spindle.Compile("a.mesh", []byte(shader),
			spindle.Options{Target: spindle.Vulkan13, Optimize: optimize})
		if err != nil {
			t.Fatal(err)
		}
		testenv.Validate(t, module.Words(), "vulkan1.3")
	}
}
