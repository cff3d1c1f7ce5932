package compiles

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/samples"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// pipelineOf reflects files, each of which is a name and then a text. GLSL gets its #version.
func pipelineOf(t *testing.T, options spindle.Options, files ...string) (*spindle.Reflection, error) {
	t.Helper()
	var modules []*spindle.Module
	for i := 0; i < len(files); i += 2 {
		text := files[i+1]
		if spindle.StageOf(files[i]) != "" {
			text = "#version 450\n" + text
		}
		module, err := spindle.Compile(files[i], []byte(text), options)
		if err != nil {
			t.Fatal(err)
		}
		modules = append(modules, module)
	}
	return spindle.ReflectPipeline(modules...)
}

const sceneVertex = `
struct Light { vec4 place; };
layout(binding = 0) uniform Scene { mat4 view; };
layout(binding = 1) uniform Lights { Light light; };
layout(location = 0) out Data { vec2 uv; mat2 turn; };
void main() { gl_Position = view * light.place; uv = vec2(0); turn = mat2(1); }`

func TestPipelineOfTwoLanguages(t *testing.T) {
	const fragment = `
struct Light { color: vec3f }
struct Camera { matrix: mat4x4f }
struct Scene { camera: Camera, light: Light }
@group(0) @binding(0) var<uniform> scene: Scene;
@group(1) @binding(0) var glow: texture_2d<f32>;
@fragment fn fs(@location(0) st: vec2f, @location(2) second: vec2f) -> @location(0) vec4f {
	return vec4(scene.light.color, st.x) * textureLoad(glow, vec2i(second), 0);
}`
	r, err := pipelineOf(t, spindle.Options{}, "a.vert", sceneVertex, "b.wgsl", fragment)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, b := range r.Bindings {
		got = append(got, fmt.Sprintf("%d:%d %v %v %v", b.Set, b.Binding, b.Stages, b.EntryPoints, b.Type))
	}
	const want = "0:0 [vertex fragment] [main fs] Scene2|0:1 [vertex] [main] Lights|1:0 [fragment] [fs] "
	if strings.Join(got, "|") != want {
		t.Fatalf("got %q", got)
	}
	light := r.Struct(r.Struct("Scene2").Members[1].Type.Struct)
	if light.Name != "Light2" || light.Members[0].Name != "color" || r.Struct("Light").Members[0].Name != "place" {
		t.Errorf("the two structures called Light are not kept apart: %v", r.Structs)
	}
}

func TestStagesThatDoNotFit(t *testing.T) {
	const color = "layout(location = 0) out vec4 c;"
	for fragment, message := range map[string]string{
		"layout(location = 0) in vec3 uv; void main() {}": "b.frag: error: the input 'uv' at location 0 is " +
			"vec3<f32>, but the vertex shader in a.vert puts out vec2<f32> there, as 'uv'",
		"layout(location = 0) in float u; void main() {}":       "is f32, but",
		"layout(location = 0) flat in ivec2 uv; void main() {}": "is vec2<i32>, but",
		"layout(location = 2) in vec2 two[2]; void main() {}":   "'two' at location 3 has no output to feed it",

		color + "layout(binding = 0) uniform sampler2D s; void main() { c = texture(s, vec2(0)); }": "binding 0: " +
			"its kind is combined-image-sampler here, but uniform-buffer in a.vert",
		color + "layout(binding = 0) uniform Paint { vec4 tint; }; void main() { c = tint; }": "'Paint' has " +
			"another layout than 'Scene' in a.vert",
	} {
		_, err := pipelineOf(t, spindle.Options{}, "a.vert", sceneVertex, "b.frag", fragment)
		wantError(t, err, spindle.InvalidShader, message)
	}
	_, err := pipelineOf(t, spindle.Options{}, "a.vert", sceneVertex, "b.vert", sceneVertex)
	wantError(t, err, spindle.InvalidShader, "a pipeline has one vertex shader")
	_, err = pipelineOf(t, spindle.Options{}, "a.vert", sceneVertex, "b.comp", "void main() {}")
	wantError(t, err, spindle.InvalidShader, "cannot be in one pipeline")
	_, err = spindle.ReflectPipeline(nil)
	wantError(t, err, spindle.InvalidOptions, "none may be nil")
}

func TestPushConstantsOfAPipeline(t *testing.T) {
	const vertex = "layout(push_constant) uniform P { vec4 place; }; void main() { gl_Position = place; }"
	const fragment = `layout(push_constant) uniform Q { layout(offset = %d) float f; };
		void main() { gl_FragDepth = f; }`
	r, err := pipelineOf(t, spindle.Options{}, "a.vert", vertex, "b.frag", fmt.Sprintf(fragment, 16))
	if err != nil || len(r.PushConstants) != 2 {
		t.Errorf("got %v (%v), want two ranges", r, err)
	}
	_, err = pipelineOf(t, spindle.Options{}, "a.vert", vertex, "b.frag", fmt.Sprintf(fragment, 12))
	wantError(t, err, spindle.InvalidShader, "disagree about the push constants")
}

func TestPipelineWithArraysOfVertices(t *testing.T) {
	const evaluation = `layout(triangles) in;
layout(location = 0) in vec2 uv[]; layout(location = 1) patch in float levels[%d]; void main() {}`
	stages := func(levels int) []string {
		return []string{
			"c.tese", fmt.Sprintf(evaluation, levels),
			"a.vert", "layout(location = 0) out vec3 place; void main() {}",
			"b.tesc", `layout(vertices = 3) out; layout(location = 0) in vec3 place[];
				layout(location = 0) out vec2 uv[]; layout(location = 1) patch out float levels[2]; void main() {}`,
		}
	}
	if _, err := pipelineOf(t, spindle.Options{}, stages(2)...); err != nil {
		t.Error(err)
	}
	_, err := pipelineOf(t, spindle.Options{}, stages(3)...)
	wantError(t, err, spindle.InvalidShader, "'levels' at location 3 has no output to feed it in the tess-control")
}

func TestOpenGLHasBindingsForEachKind(t *testing.T) {
	const fragment = "layout(binding = 0) uniform sampler2D s; void main() { gl_FragDepth = texture(s, vec2(0)).x; }"
	r, err := pipelineOf(t, spindle.Options{Target: spindle.OpenGL45}, "a.vert", sceneVertex, "b.frag", fragment)
	if err != nil || len(r.Bindings) != 3 {
		t.Errorf("got %v (%v), want three bindings", r, err)
	}
}

func TestEveryLanguageCanBeAStage(t *testing.T) {
	for _, language := range spindle.Languages() {
		name, src := samples.Shader(language)
		vertex := strings.TrimPrefix(string(src), "#version 450\n")
		if _, err := pipelineOf(t, spindle.Options{}, name, vertex, "b.frag", "void main() {}"); err != nil {
			t.Error(err)
		}
		const unfed = "layout(location = 9) in vec4 v; void main() {}"
		_, err := pipelineOf(t, spindle.Options{}, name, vertex, "b.frag", unfed)
		wantError(t, err, spindle.InvalidShader, "no output to feed it in the vertex shader in "+name)
	}
}

// Modules from other compilers are not validated, so their types may be anything.
func TestPipelinesOfDamagedModules(t *testing.T) {
	const shared = `#version 450
struct Inner { mat2 m; float f[3]; };
layout(binding = 0) buffer B { Inner inner[2]; float rest[]; };
layout(push_constant) uniform P { Inner pushed; };
`
	sources := map[string]string{
		"a.vert": shared + "layout(location = 0) out Inner v; void main() { v = inner[1]; v.m = pushed.m; }",
		"b.frag": shared + "layout(location = 0) in Inner v; void main() { rest[0] = v.f[1] + pushed.f[0]; }",
	}
	var whole [][]uint32
	for _, name := range []string{"a.vert", "b.frag"} {
		module, err := spindle.Compile(name, []byte(sources[name]), spindle.Options{KeepNames: true})
		if err != nil {
			t.Fatal(err)
		}
		whole = append(whole, module.Words())
	}

	random := rand.New(rand.NewPCG(1, 2))
	for range testenv.Rounds(3000) {
		var modules []*spindle.Module
		for _, words := range whole {
			words = slices.Clone(words)
			words[random.IntN(len(words))] = random.Uint32N(48) << (random.UintN(4) / 3 * 26)
			if module, err := spindle.FromWords("a.spv", words); err == nil {
				modules = append(modules, module)
			}
		}
		r, err := spindle.ReflectPipeline(modules...)
		if _, isOurs := errors.AsType[*spindle.Error](err); isOurs == (r != nil) {
			t.Fatalf("got %v and %v, want one of them", r, err)
		}
	}
}
