package glsl

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
)

// listIR returns the IR of a compute shader whose bindings are numbered for it.
func listIR(t *testing.T, target, text string) string {
	t.Helper()
	var log source.Log
	var m ir.Module
	m.Reset()
	m.Debug = true
	file := source.NewFile("test.comp", []byte("#version 460\n"+text))
	job := front.Job{Module: &m, Log: &log, File: file, Target: shadertest.Target(target)}
	new(Frontend).Translate(&job, &Options{AutoBind: true})
	shadertest.Expect(t, file, &log)
	return m.String()
}

func TestAnArrayTakesABindingForEachElementInOpenGL(t *testing.T) {
	listing := listIR(t, "opengl4.5", `
layout(binding = 1) uniform sampler2D stated[2];
uniform sampler2D grid[2][2], filler, last;
void main() {}`)
	for name, binding := range map[string]int{"stated": 1, "grid": 3, "filler": 0, "last": 7} {
		if want := fmt.Sprintf("@Binding=%d @name=%q", binding, name); !strings.Contains(listing, want) {
			t.Errorf("no %s in\n%s", want, listing)
		}
	}
}

func TestBindingsRunOut(t *testing.T) {
	listIR(t, "opengl4.5", `
uniform sampler2D all[65535];
uniform sampler2D more; // error: past the limit of 65534
void main() {}`)
}

func TestAReadOnlyBlockThatIsWrittenIsNotNonWritable(t *testing.T) {
	const text = `
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) readonly buffer List { uint item[]; };
layout(push_constant) uniform Push { List list; };
void main() { %s }`
	for body, want := range map[string]bool{"uint x = list.item[0];": true, "list.item[0] = 1u;": false} {
		listing := listIR(t, "vulkan1.2", fmt.Sprintf(text, body))
		if strings.Contains(listing, "NonWritable") != want {
			t.Errorf("with the body %q:\n%s", body, listing)
		}
	}
}

func TestStructuresThatDoubleAreNotWalkedWhole(t *testing.T) {
	var text strings.Builder
	text.WriteString("#extension GL_EXT_buffer_reference : require\nstruct S0 { float p; };\n")
	for i := range 28 {
		fmt.Fprintf(&text, "struct S%d { S%d a, b; };\n", i+1, i)
	}
	text.WriteString("layout(buffer_reference) buffer B { S28 s; };\nvoid main() { B from, to; to.s = from.s; }")
	if listing := listIR(t, "vulkan1.3", text.String()); !strings.Contains(listing, "Store") {
		t.Errorf("no store in\n%s", listing)
	}
}

func TestAWriteOnlyBlockThatIsReadIsNotNonReadable(t *testing.T) {
	const text = "writeonly buffer Sums { float sum[]; } sums[2];\nvoid main() { sums[1].sum[0] %s 1.0; }"
	for operator, want := range map[string]bool{"=": true, "+=": false} {
		listing := listIR(t, "vulkan1.2", fmt.Sprintf(text, operator))
		if strings.Contains(listing, "NonReadable") != want {
			t.Errorf("with %s:\n%s", operator, listing)
		}
	}
}

func TestALaidOutStructureNamesItsTwinOnlyForText(t *testing.T) {
	const text = `#version 460
struct Light { vec3 color; float range; };
layout(binding = 0) uniform Scene { Light light; };
void main() { Light copy = light; }`
	for _, keepsIdioms := range []bool{false, true} {
		var m ir.Module
		m.Reset()
		m.KeepIdioms = keepsIdioms
		file := source.NewFile("test.comp", []byte(text))
		job := front.Job{Module: &m, Log: new(source.Log), File: file, Target: shadertest.Target("vulkan1.1")}
		new(Frontend).Translate(&job, &Options{})
		if strings.Contains(m.String(), "PlainTwin") != keepsIdioms {
			t.Errorf("with KeepIdioms %v:\n%s", keepsIdioms, &m)
		}
	}
}
