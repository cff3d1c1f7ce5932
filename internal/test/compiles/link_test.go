package compiles

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"

	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// shadersOf makes a program of names and declarations in turn. The first file of each stage gets an empty main.
func shadersOf(options spindle.Options, files ...string) []spindle.Shader {
	var shaders []spindle.Shader
	hasMain := map[spindle.Stage]bool{}
	for file := range slices.Chunk(files, 2) {
		text := file[1]
		if !strings.HasPrefix(text, "#version") {
			text = "#version 450\n" + text
		}
		if stage := spindle.StageOf(file[0]); !hasMain[stage] && !strings.Contains(text, "main") {
			text += "\nvoid main() {}"
		}
		hasMain[spindle.StageOf(file[0])] = true
		shaders = append(shaders, spindle.Shader{Name: file[0], Source: []byte(text), Options: options})
	}
	return shaders
}

func TestLinkNamesBothPlacesOfAMismatch(t *testing.T) {
	const es = "#version 300 es\n"
	for _, c := range []struct{ first, second, name, want string }{
		{"out vec2 v;", "in vec3 v;", "b.frag", "the type of 'v' is vec3 here, but vec2 in the vertex shader"},
		{"out float v[2];", "in float v[3];", "b.frag", "is float[3] here, but float[2]"},
		{"layout(location = 0) out float v;", "layout(location = 1) in float v;", "b.frag", "'v' is 1 here"},
		{"buffer U { float a; };", "buffer U { layout(offset = 4) float a; };", "b.frag", "offset of 'U.a' is 4 here"},
		{"out float g;", "invariant out float g;", "b.vert", "the invariance of 'g'"},
		{"out B { float a; };", "in B { float b; };", "b.frag", "the name of member 1 of 'B' is 'b' here, but 'a'"},
		{"out vec2 v;", "layout(triangles) in; in vec3 v[];", "b.tese", "is vec3 here, but vec2"},
		{"uniform U { vec2 a; } u;", "uniform U { vec3 a; } w;", "b.frag", "the type of 'U.a'"},
		{"uniform U { float a; };", "uniform U { float a, b; };", "b.frag", "number of members of 'U' is 2 here"},
		{"uniform U { float a; };", "uniform float a;", "b.frag", "outside any block here, but in the block 'U'"},
		{"buffer U { float a; };", "readonly buffer U { float a; };", "b.frag", "is readonly here, but not given"},
		{"uniform vec2 u = vec2(1, 2);", "uniform vec2 u = vec2(1, 2.5);", "b.frag", "is (1, 2.5) here, but (1, 2)"},
		{es + "uniform int u;", es + "uniform int u;", "b.frag", "precision of 'u' is mediump here, but highp"},
		{"float g;", "int g;", "b.vert", "the type of 'g' is int here, but float in an earlier file"},
		{"const int k = 1;", "const int k = 2;", "b.vert", "the initializer of 'k' is 2 here, but 1"},
		{"out float g;", "uniform float g;", "b.vert", "storage qualifier of 'g' is uniform here, but out"},
		{"void f() {}", "void f() {}", "b.vert", "already has a body"},
	} {
		_, err := spindle.Link(shadersOf(spindle.Options{Rules: spindle.OpenGLRules}, "a.vert", c.first, c.name,
			c.second), spindle.LinkOptions{})
		failure, _ := errors.AsType[*spindle.Error](err)
		if failure == nil || !failure.InLinking || len(failure.Diagnostics) != 1 {
			t.Errorf("%s and %s: got %v, want one error in linking", c.first, c.second, err)
			continue
		}
		d := failure.Diagnostics[0]
		if !strings.Contains(d.Message, c.want) || d.File != c.name || d.Line != 2 || d.Notes[0].File != "a.vert" {
			t.Errorf("got\n%swant %q", d.Render(false), c.want)
		}
	}
}

func TestLinkTakesStagesThatAgree(t *testing.T) {
	shaders := shadersOf(spindle.Options{AutoBind: true, AutoLocate: true},
		"c.frag", "in vec3 v; layout(binding = 1) uniform U { float a; } other;",
		"a.vert", "out vec2 v; uniform U { float a; } u;",
		"b.geom", "layout(points) in; layout(points, max_vertices = 1) out; in vec2 v[]; out B { float w; };")
	program, err := spindle.Link(shaders, spindle.LinkOptions{RequireOutputs: true})
	if err != nil || len(program.Modules) != 3 {
		t.Fatal(program, err)
	}
	for _, module := range program.Modules {
		testenv.Validate(t, module.Words(), string(spindle.Vulkan11))
	}
}

func TestAFilesOwnErrorIsNotOneOfLinking(t *testing.T) {
	_, err := spindle.Link(shadersOf(spindle.Options{Rules: spindle.OpenGLRules}, "a.vert", "float g;", "b.vert",
		"int g = x;"), spindle.LinkOptions{})
	if failure, _ := errors.AsType[*spindle.Error](err); failure == nil || failure.InLinking {
		t.Errorf("got %#v", err)
	}
}

func TestLinkComparesDeepStructuresQuickly(t *testing.T) {
	text := "struct S0 { float x; };"
	for i := range 100 {
		text += fmt.Sprintf("struct S%d { S%d a, b; };", i+1, i)
	}
	text += "S100 g;"
	shaders := shadersOf(spindle.Options{Rules: spindle.OpenGLRules}, "a.vert", text, "b.vert", text)
	if _, err := spindle.Link(shaders, spindle.LinkOptions{}); err != nil {
		t.Error(err)
	}
}

func TestRelaxedStagesShareOneLayout(t *testing.T) {
	shaders := shadersOf(spindle.Options{Rules: spindle.RelaxedRules, AutoBind: true, AutoLocate: true},
		"a.vert", `uniform float a[], b;
			void main() { gl_Position = vec4(a[0], b, gl_VertexID, gl_InstanceID); }`,
		"b.frag", `struct M { sampler2D map; float gloss; }; uniform M m; uniform float b, a[];
			void main() { gl_FragDepth = a[2] + b + m.gloss + texture(m.map, vec2(0)).r; }`)
	program, err := spindle.Link(shaders, spindle.LinkOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for stage, module := range program.Modules {
		testenv.Validate(t, module.Words(), string(spindle.Vulkan11))
		var got []string
		for _, m := range module.Reflection().Struct("gl_DefaultUniformBlock").Members {
			got = append(got, fmt.Sprint(m.Name, m.Offset))
		}
		if want := []string{"a0", "b48", "m64"}; !slices.Equal(got, want) {
			t.Errorf("the %s shader has the members %q, want %q", stage, got, want)
		}
	}
	if bindings := program.Modules[spindle.Fragment].Reflection().Bindings; len(bindings) != 2 ||
		bindings[1].Name != "m.map" {
		t.Errorf("got the bindings %+v, want the block and then m.map", bindings)
	}
}

func TestRulesThatCannotBeFollowed(t *testing.T) {
	const tooMany = "#version 450\nstruct S { sampler2D s[65]; }; uniform S u[64]; void main() {}"
	for _, c := range []struct {
		name, text string
		options    spindle.Options
		want       string
	}{
		{name: "a.frag", text: emptyGLSL, options: spindle.Options{Rules: spindle.OpenGLRules}, want: "give no SPIR-V"},
		{
			name: "a.frag", text: emptyGLSL,
			options: spindle.Options{Rules: spindle.RelaxedRules, Target: spindle.OpenGL45}, want: "Vulkan",
		},
		{
			name: "a.frag", text: emptyGLSL, options: spindle.Options{Relaxed: spindle.RelaxedOptions{UniformSet: 1}},
			want: "rules",
		},
		{name: "a.wgsl", options: spindle.Options{Rules: spindle.RelaxedRules}, want: "only for glsl"},
		{
			name: "a.frag", text: tooMany, options: spindle.Options{Rules: spindle.RelaxedRules, AutoBind: true},
			want: "limit of 4096",
		},
	} {
		if _, err := spindle.Compile(c.name, []byte(c.text), c.options); err == nil ||
			!strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
