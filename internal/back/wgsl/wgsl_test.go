package wgsl_test

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
	"github.com/spindle-gpu/spindle/internal/test/texttest"
)

var output = spindle.Output{Language: spindle.WGSL}

// read compiles a text with Spindle's own front end, and moves the case's resources to where the text has them.
func read(t testing.TB, shader texttest.Shader) (module []uint32, entry string) {
	t.Helper()
	job := shader.Script.Job()
	for _, slot := range shader.Slots {
		binding := uint32(slot.To.Binding)
		if slices.ContainsFunc(job.Resources, func(r *testenv.Resource) bool { return r.Binding == binding }) {
			continue
		}
		switch slot.Kind {
		case spindle.PushConstantBuffer:
			data := append(job.Push, make([]byte, 16)...) // It may be read by rows.
			buffer := &testenv.Resource{Binding: binding, Kind: run.UniformBuffer, Data: data}
			job.Resources = append(job.Resources, buffer)
			job.Push = nil
		case spindle.Sampler:
			job.Resources = append(job.Resources, &testenv.Resource{Binding: binding, Kind: run.PlainSampler})
		}
	}
	for _, r := range job.Resources {
		if r.Kind == run.CombinedImage {
			r.Kind = run.SampledImage
		}
	}
	return texttest.ReadBack(t, shader, spindle.WGSL), shader.EntryPoints[0].Name
}

func TestFrontEndsCases(t *testing.T) {
	trip := texttest.RoundTrip{Output: output, Read: read, Refused: map[string]string{
		"glsl/extensions/a buffer reference that is made of a constant is one":           "cannot be expressed",
		"glsl/extensions/functions on bits keep the width of narrow integers":            "an integer of 8 bits",
		"glsl/extensions/functions on bits take 64":                                      "an integer of 64 bits",
		"glsl/language/an overload is chosen by the cheapest conversion":                 "a float of 64 bits",
		"glsl/language/integers convert by their own sign":                               "an integer of 8 bits",
		"glsl/microscaling/codes are unpacked from the low bits on":                      "an integer of",
		"glsl/microscaling/constants are rounded to even, saturated and packed":          "an integer of",
		"glsl/microscaling/every E2M1 code has the value that OCP Microscaling gives it": "an integer of 8 bits",
		"glsl/microscaling/scales and fixed-point numbers lie in buffers as bytes":       "an integer of 8 bits",
		"glsl/operators/a name with many overloads":                                      "a float of 64 bits",
		"glsl/operators/an integer that can only be stored is shifted in place":          "an integer of 16 bits",
		"wgsl/memory/buffer views of halves":                                             "an integer of 16 bits",
	}}
	trip.Skipped = map[string]string{
		"wgsl/memory/a uniform buffer has WGSL's layout where std140 differs": "an index out of bounds is not " +
			"clamped in a buffer of rows, and reads another part of it, as WGSL allows",
	}
	trip.FrontEnds(t)
}

func TestOwnCases(t *testing.T) {
	trip := texttest.RoundTrip{Output: output, Read: read}
	trip.Execute(t, "testdata/run.glsl")
	trip.Execute(t, "testdata/run.wgsl")
}

// check fails the test unless a text is valid, and gives no warning.
func check(t testing.TB, shader texttest.Shader) {
	t.Helper()
	warnings, err := spindle.Check("output.wgsl", []byte(shader.Text), spindle.Options{})
	if err != nil || len(warnings) > 0 {
		t.Errorf("%v %v\n%s", err, warnings, shader.Text)
	}
}

func TestGoldenText(t *testing.T) {
	texttest.Golden(t, "testdata/text.glsl", "testdata/text.glsl.golden", output, check)
	texttest.Golden(t, "testdata/text.wgsl", "testdata/text.wgsl.golden", output, check)
}

func TestRefusals(t *testing.T) { texttest.Refusals(t, "testdata/refused.glsl", output) }

func translate(t testing.TB, name, src string, options spindle.Options) *spindle.Translation {
	t.Helper()
	translation, err := spindle.Translate(name, []byte(src), output, options)
	if err != nil {
		t.Fatal(err)
	}
	return translation
}

// A name that WGSL has taken is changed, wherever it stands, and the host is told the new one.
func TestNamesThatAreTaken(t *testing.T) {
	for _, name := range strings.Fields("fn let var loop alias enable self target NULL ptr array atomic f32 vec3f " +
		"mat4x4h texture_2d sampler_comparison read_write storage rgba8unorm select bitcast textureLoad arrayLength") {
		src := strings.ReplaceAll(`#version 450
			struct S { float NAME; };
			layout(binding = 0) buffer B { S s[]; } NAME;
			layout(binding = 1, rgba8) uniform readonly image2D image;
			float twice(inout float NAME) { return isnan(NAME) ? 0.0 : NAME * 2.0; }
			void main() { NAME.s[NAME.s.length() - 1].NAME = twice(NAME.s[0].NAME) + imageLoad(image, ivec2(0)).x; }`,
			"NAME", name)
		translation := translate(t, "a.comp", src, spindle.Options{})
		check(t, texttest.Shader{Translation: translation})
		if got := translation.Slots[0].Name; got != name+"_1" {
			t.Errorf("the buffer %s is called %s", name, got)
		}
	}
}

func TestSlots(t *testing.T) {
	translation := translate(t, "a.frag", `#version 450
		layout(set = 1, binding = 2) uniform sampler2D photo;
		layout(set = 2, binding = 0) buffer Weights { float weights[]; };
		layout(push_constant) uniform Push { vec2 at; } push;
		layout(location = 0) out vec4 color;
		void main() { color = texture(photo, push.at) * weights[0]; }`, spindle.Options{})

	type slot struct {
		name   string
		kind   spindle.BindingKind
		access spindle.Access
		to     spindle.BindingPoint
	}
	var got []slot
	for _, s := range translation.Slots {
		got = append(got, slot{name: s.Name, kind: s.Kind, access: s.Access, to: s.To})
	}
	want := []slot{
		{"photo", spindle.SampledImage, spindle.Read, spindle.BindingPoint{Set: 1, Binding: 2}},
		{"weights", spindle.StorageBuffer, spindle.Read, spindle.BindingPoint{Set: 2}},
		{"push", spindle.PushConstantBuffer, spindle.Read, spindle.BindingPoint{Binding: 999}},
		{"photo_sampler", spindle.Sampler, spindle.Read, spindle.BindingPoint{Set: 1, Binding: 502}},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A vertex shader from WGSL gives up its own signature if its position is to be changed.
func TestFlippedPosition(t *testing.T) {
	const src = "@vertex fn vs(@location(0) at: vec4f) -> @builtin(position) vec4f { return at; }"
	translation := translate(t, "a.wgsl", src, spindle.Options{FlipY: true})
	check(t, texttest.Shader{Translation: translation})
	if !strings.Contains(translation.Text, "outputs.position.y = -outputs.position.y;") {
		t.Errorf("y is not flipped:\n%s", translation.Text)
	}
}

func TestDeepNesting(t *testing.T) {
	nested := func(depth int) []byte {
		return []byte("#version 450\nlayout(binding = 0) buffer B { int x; };\nvoid main() {" +
			strings.Repeat("if (x++ > 0) {", depth) + "x = 0;" + strings.Repeat("}", depth+1))
	}
	check(t, texttest.Shader{Translation: translate(t, "a.comp", string(nested(60)), spindle.Options{})})
	_, err := spindle.Translate("a.comp", nested(127), output, spindle.Options{})
	if err == nil || !strings.Contains(err.Error(), "nested more than 127 deep") {
		t.Errorf("got %v", err)
	}
}

// BenchmarkText times a translation beside a compile to SPIR-V, which it should take at most twice as long as.
//
//	go test -run '^$' -bench . -cpu 1 ./internal/back/wgsl -shaders FOLDER
func BenchmarkText(b *testing.B) {
	sources := expressibleShaders(b)
	b.Run("spirv", func(b *testing.B) {
		for b.Loop() {
			for name, src := range sources {
				if _, err := spindle.Compile(name, src, spindle.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		}
	})
	b.Run("wgsl", func(b *testing.B) {
		for b.Loop() {
			for name, src := range sources {
				if _, err := spindle.Translate(name, src, output, spindle.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		}
	})
}

var shaderFolder = flag.String("shaders", "../../../examples", "the `folder` of shaders that the benchmark translates")

// expressibleShaders returns those of the folder that compile to both SPIR-V and WGSL, by their names.
func expressibleShaders(b *testing.B) map[string][]byte {
	b.Helper()
	sources := map[string][]byte{}
	err := filepath.WalkDir(*shaderFolder, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || spindle.LanguageOf(name, nil) == "" {
			return err
		}
		src, err := os.ReadFile(name)
		_, compileErr := spindle.Compile(name, src, spindle.Options{})
		_, translateErr := spindle.Translate(name, src, output, spindle.Options{})
		if compileErr == nil && translateErr == nil {
			sources[name] = src
		}
		return err
	})
	if err != nil || len(sources) == 0 {
		b.Fatalf("no shaders in %s (%v)", *shaderFolder, err)
	}
	return sources
}
