package hlsl_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
	"github.com/spindle-gpu/spindle/internal/test/texttest"
)

var (
	newest = spindle.Output{Language: spindle.HLSL}
	forFXC = spindle.Output{Language: spindle.HLSL, Version: "5.1"}
)

func TestFrontEnds(t *testing.T) {
	trip := texttest.RoundTrip{Output: newest, Read: read, Skipped: skippedCases}
	trip.FrontEnds(t)
}

const (
	specializes = "no host can specialize HLSL"
	hasLongs    = "glslang reads no 64-bit integers in HLSL"
)

var skippedCases = map[string]string{
	"wgsl/override/entry points of one size share its specialization constant": specializes,
	"wgsl/override/sizes follow their specialization constants":                specializes,
	"wgsl/override/defaults, specialization and fixed values":                  specializes,
	"glsl/language/specialization constants size arrays":                       specializes,
	"glsl/language/integers convert by their own sign":                         hasLongs,
	"glsl/extensions/functions on bits take 64":                                hasLongs,
	"glsl/extensions/a buffer reference that is made of a constant is one":     "only -O makes it expressible",
}

func TestExecution(t *testing.T) {
	for _, output := range []spindle.Output{newest, forFXC} {
		t.Run("model "+output.Version, func(t *testing.T) {
			trip := texttest.RoundTrip{Output: output, Read: read}
			trip.Execute(t, "testdata/run/*.wgsl")
			trip.Execute(t, "testdata/run/*.glsl")
		})
	}
}

// unknownToGlslang has the functions that FXC and DXC have, and that glslang lacks or spells otherwise.
var unknownToGlslang = regexp.MustCompile(`NonUniformResourceIndex|EvaluateAttributeCentroid`)

func TestGolden(t *testing.T) {
	check := func(t testing.TB, shader texttest.Shader) {
		t.Helper()
		if unknownToGlslang.MatchString(shader.Text) {
			checkWithDXC(t, shader)
			return
		}
		compile(t, shader)
	}
	for _, language := range []string{"wgsl", "glsl"} {
		texttest.Golden(t, "testdata/text."+language, "testdata/text."+language+".golden", newest, check)
	}
}

func TestRefusals(t *testing.T) {
	texttest.Refusals(t, "testdata/refused/*.wgsl", newest)
	texttest.Refusals(t, "testdata/refused/*.glsl", newest)
}

func translate(t testing.TB, name, source string, output spindle.Output) *spindle.Translation {
	t.Helper()
	translation, err := spindle.Translate(name, []byte(source), output, spindle.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return translation
}

// fxcTraps are what FXC refuses or gets wrong, though glslang takes it. Each is the body of a fragment shader's main.
var fxcTraps = []struct{ name, body, want, avoid string }{
	{
		name:  "continue in a switch",
		body:  "for (int i = 0; i < n; i++) { switch (i) { case 1: continue; default: color.x++; } color.y++; }",
		want:  `continues_loop = true;\s*break;`,
		avoid: `case 1: \{\s*continue;`,
	},
	{
		name: "a case that ends in a discard",
		body: "switch (n) { case 1: discard; default: color.x++; }",
		want: `discard;\s*(break|return)\b`,
	},
	{
		name:  "falling through",
		body:  "switch (n) { case 1: color.x++; case 2: color.y++; break; default: color.z++; }",
		want:  `if \(first_case <= 1u\)`,
		avoid: `;\s*\}\s*case 2: \{\s*outputs`,
	},
	{
		name:  "a switch of one body",
		body:  "switch (n) { case 1: default: if (n > 3) break; color.x++; }",
		want:  `\} while \(false\);`,
		avoid: `switch`,
	},
	{name: "a computed component", body: "vec3 v = vec3(0); v[n] = 1; color.xyz = v;", want: `v\.z = `, avoid: `v\[`},
	{
		name:  "a computed column",
		body:  "mat2 m = mat2(1); m[n][n] = 2; color.xy = m[0] + m[1];",
		want:  `m\[1\]\.y = `,
		avoid: `m\[inputs`,
	},
	{
		name:  "an array in a structure",
		body:  "struct S { float a[4]; } s; s.a = float[](0, 1, 2, 3); s.a[n] = 1; color.x = s.a[2];",
		want:  `s\.a = elements;`,
		avoid: `s\.a\[inputs`,
	},
	{
		name: "a gradient in a loop",
		body: "for (int i = 0; i < n; i++) { color += texture(image, color.xy); }",
		want: `\[loop\] for`,
	},
	{name: "a gradient in a call in a loop", body: "while (color.x < n) { color += slope(); }", want: `\[loop\] while`},
	{name: "trunc", body: "color.x = trunc(float(n) / 3);", want: `ceil\(x\) : floor\(x\)`, avoid: `trunc\(`},
	{name: "isnan", body: "color.x = float(isnan(float(n) / 0));", want: `> 0x7f800000u`, avoid: `isnan`},
	{name: "a bit cast of a literal", body: "color.x = 1.0 / 0.0;", want: `asfloat\(bits_`, avoid: `asfloat\(0x`},
	{
		name:  "words that it reserves in any case",
		body:  "float Pass = n, TECHNIQUE = n, aSm = n; color.x = Pass + TECHNIQUE + aSm;",
		want:  `Pass_1 \+ TECHNIQUE_1 \+ aSm_1`,
		avoid: `\b(Pass|TECHNIQUE|aSm)\b`,
	},
	{
		name:  "an effect after &&",
		body:  "if (n > 0 && slope().x > 0) color.x++;",
		want:  `if \(t1\) \{\s*t2 = slope`,
		avoid: `&&`,
	},
	{name: "a space", body: "color = texture(image, vec2(n));", want: `register\(t0\)`, avoid: `space`},
}

func TestTrapsOfFXC(t *testing.T) {
	const shader = `#version 450
layout(location = 0) flat in int n;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D image;
vec4 slope() { return dFdx(gl_FragCoord.xyxy); }
void main() { color = vec4(0); %s }`
	for _, trap := range fxcTraps {
		t.Run(trap.name, func(t *testing.T) {
			t.Parallel()
			output := spindle.Output{Language: spindle.HLSL, Version: "5.0"}
			translation := translate(t, "trap.frag", fmt.Sprintf(shader, trap.body), output)
			if !regexp.MustCompile(trap.want).MatchString(translation.Text) {
				t.Errorf("the text lacks %s:\n%s", trap.want, translation.Text)
			}
			if trap.avoid != "" && regexp.MustCompile(trap.avoid).MatchString(translation.Text) {
				t.Errorf("the text has %s:\n%s", trap.avoid, translation.Text)
			}
			compile(t, texttest.Shader{Translation: translation, Stage: spindle.Fragment})
		})
	}
}

// TestReservedNames gives a variable each of some names that HLSL keeps for itself.
func TestReservedNames(t *testing.T) {
	names := strings.Fields(`lerp frac mul saturate float3 uint2x4 min16float2 half int64_t cbuffer line
		point triangle vector matrix Texture2D Buffer SamplerState WaveActiveSum RAY_FLAG_NONE main tex2D`)
	source := "@group(0) @binding(0) var<storage, read_write> sum: f32; @compute @workgroup_size(1) fn run() {"
	for _, name := range names {
		source += fmt.Sprintf("var %[1]s = sum; sum += %[1]s;", name)
	}
	translation := translate(t, "names.wgsl", source+"}", newest)
	for _, name := range names {
		if strings.Contains(translation.Text, "float "+name+" ") || !strings.Contains(translation.Text, name+"_1") {
			t.Errorf("%s is not renamed:\n%s", name, translation.Text)
		}
	}
	compile(t, texttest.Shader{Translation: translation, Entry: "run"})
}

func TestSlots(t *testing.T) {
	const source = `#version 450
layout(set = 1, binding = 2) uniform sampler2D image;
layout(binding = 3) uniform Camera { vec4 eye; } camera;
layout(binding = 4) readonly buffer Points { vec4 points[]; };
layout(push_constant) uniform Constants { float scale; } constants;
void main() { gl_Position = textureLod(image, camera.eye.xy, 0) + points[gl_VertexIndex] * constants.scale; }`
	translation := translate(t, "slots.vert", source, newest)
	var got []string
	for _, slot := range translation.Slots {
		got = append(got, fmt.Sprint(slot.Name, " ", slot.Kind, " ", slot.To.Set, " ", slot.To.Binding))
	}
	slices.Sort(got)
	want := []string{
		"Points storage-buffer 0 4", "camera_buffer uniform-buffer 0 3", "constants_buffer push-constants 0 999",
		"draw_buffer draw-parameters 0 998", "image sampled-image 1 2", "image_sampler sampler 1 2",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// BenchmarkText times a translation beside a compile to SPIR-V, which it should take at most twice as long as.
func BenchmarkText(b *testing.B) {
	for _, name := range []string{"lit.wgsl", "waves.wgsl", "particles/step.wgsl"} {
		source, err := os.ReadFile(filepath.Join(testenv.Root(), "examples", name))
		if err != nil {
			b.Fatal(err)
		}
		b.Run(name+"/spirv", func(b *testing.B) {
			for b.Loop() {
				if _, err := spindle.Compile(name, source, spindle.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(name+"/hlsl", func(b *testing.B) {
			for b.Loop() {
				if _, err := spindle.Translate(name, source, newest, spindle.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
