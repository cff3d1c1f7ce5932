package compiles

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/randomwgsl"
	"github.com/spindle-gpu/spindle/internal/test/samples"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// defaultOutputs has each language once.
func defaultOutputs() []spindle.Output {
	return slices.DeleteFunc(spindle.Outputs(), func(o spindle.Output) bool { return o.Version != "" })
}

func mustTranslate(t *testing.T, name, text string, to spindle.Output, options spindle.Options) *spindle.Translation {
	t.Helper()
	translation, err := spindle.Translate(name, []byte(text), to, options)
	if err != nil {
		t.Fatalf("%v: %v", to, err)
	}
	return translation
}

func TestWrongOutputs(t *testing.T) {
	hlsl := spindle.Output{Language: spindle.HLSL}
	sdl := spindle.Options{Bindings: spindle.BindingMap{Preset: spindle.SDLGPU}}
	for _, c := range []struct {
		output  spindle.Output
		options spindle.Options
		message string
	}{
		{spindle.Output{}, spindle.Options{}, "unknown output language ''"},
		{spindle.Output{Language: spindle.Luv}, spindle.Options{}, "unknown output language 'luv'"},
		{spindle.Output{Language: spindle.HLSL, Version: "4.0"}, spindle.Options{}, "unknown version of hlsl '4.0'"},
		{spindle.Output{Language: spindle.GLSL, Version: "450"}, spindle.Options{}, "has no versions"},
		{hlsl, spindle.Options{Profile: spindle.Profile{Disabled: []string{"Int8"}}}, "Profile is only for SPIR-V"},
		{hlsl, spindle.Options{KeepFunctions: true}, "KeepFunctions is only for SPIR-V"},
		{spindle.Output{Language: spindle.WGSL}, spindle.Options{Debug: true}, "WGSL has no such directive"},
		{spindle.Output{Language: spindle.HLSL, Version: "5.0"}, sdl, "this output is for Direct3D 11"},
		{spindle.Output{Language: spindle.ESSL}, sdl, "this output is for OpenGL"},
	} {
		name, src := samples.Shader(spindle.GLSL)
		_, err := spindle.Translate(name, src, c.output, c.options)
		wantError(t, err, spindle.InvalidOptions, c.message)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := spindle.TranslateContext(ctx, "a.wgsl", []byte(litPair), hlsl, spindle.Options{})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

// slotsInText lists the slots by their names in the source, with a + after that of a sampler that was split off.
func slotsInText(translation *spindle.Translation) string {
	var slots []string
	for _, slot := range translation.Slots {
		name := slot.SourceName
		if slot.From == nil {
			name = string(slot.Kind)
		} else if slot.Kind == spindle.Sampler && name != "smooth_" {
			name += "+"
		}
		slots = append(slots, fmt.Sprintf("%s=%d:%d", name, slot.To.Set, slot.To.Binding))
	}
	slices.Sort(slots)
	return strings.Join(slots, " ")
}

func TestBindingMapsInText(t *testing.T) {
	sdl := spindle.BindingMap{Preset: spindle.SDLGPU}
	sokol := spindle.BindingMap{Preset: spindle.Sokol}
	placed := entries(move(0, 2, 0, 9), move(0, 3, 0, 5), move(0, 4, 0, 7))
	for _, c := range []struct {
		language spindle.Language
		stage    spindle.Stage
		bindings spindle.BindingMap
		want     string
		inText   string
	}{
		{spindle.GLSL, spindle.Compute, sdl,
			"canvas=1:0 detail=0:1 early=2:0 late=2:1 sky=0:0 sums=1:1 weights=0:2", "set = 2, binding = 1"},
		{spindle.HLSL, spindle.Compute, sdl,
			"canvas=1:0 detail+=0:1 detail=0:1 early=2:0 late=2:1 sky+=0:0 sky=0:0 sums=1:1 weights=0:2",
			"(u1, space1)"},
		{spindle.MSL, spindle.Compute, sdl,
			"canvas=0:2 detail+=0:1 detail=0:1 early=0:0 late=0:1 sky+=0:0 sky=0:0 sums=0:3 weights=0:2",
			"sums [[buffer(3)]]"},
		{spindle.HLSL, spindle.Fragment, sdl, "albedo+=2:0 albedo=2:0 tint=3:0", "(s0, space2)"},

		{spindle.HLSL, spindle.Compute, sokol,
			"canvas=0:0 detail=0:1 early=0:0 late=0:1 sky=0:0 smooth_=0:0 sums=0:1 weights=0:2", "register(t2);"},
		{spindle.MSL, spindle.Compute, sokol,
			"canvas=0:2 detail=0:1 early=0:0 late=0:1 sky=0:0 smooth_=0:0 sums=0:9 weights=0:8", "sums [[buffer(9)]]"},
		{spindle.WGSL, spindle.Fragment, sokol, "albedo=1:64 smooth_=1:65 tint=0:8", "@group(1) @binding(65)"},
		{spindle.ESSL, spindle.Vertex, sokol, "camera=0:0 places=0:0", "uniform highp ivec4 camera_vs[1];"},

		{spindle.GLSL, spindle.Fragment, placed, "albedo=0:7 smooth_=0:5 tint=0:9", "binding = 9"},
		{spindle.ESSL, spindle.Fragment, placed, "albedo=0:7 tint=0:9", "binding = 7"},
		{spindle.HLSL, spindle.Fragment, placed, "albedo=0:7 smooth_=0:5 tint=0:9", "register(s5"},
		{spindle.MSL, spindle.Fragment, placed, "albedo=0:7 smooth_=0:5 tint=0:9", "[[texture(7)]]"},
		{spindle.WGSL, spindle.Fragment, placed, "albedo=0:7 smooth_=0:5 tint=0:9", "@binding(5) var smooth_"},
	} {
		shader := litPair
		if c.stage == spindle.Compute {
			shader = kernelWithAll
		}
		for _, optimize := range []bool{false, true} {
			t.Run(fmt.Sprint(c.language, " ", c.stage, " ", c.bindings.Preset, " ", optimize), func(t *testing.T) {
				options := spindle.Options{Stage: c.stage, Bindings: c.bindings, Optimize: optimize}
				translation := mustTranslate(t, "a.wgsl", shader, spindle.Output{Language: c.language}, options)
				if got := slotsInText(translation); got != c.want || !strings.Contains(translation.Text, c.inText) {
					t.Errorf("got  %s\nwant %s, and %q in:\n%s", got, c.want, c.inText, translation.Text)
				}
			})
		}
	}
}

func TestSDLHasTheSameOrderInEveryOutput(t *testing.T) {
	const shader = `#version 450
layout(binding = 0) uniform sampler2D unusedTexture;
layout(binding = 1) uniform sampler2D heights;
layout(binding = 2) uniform UnusedBlock { vec4 nothing; };
layout(binding = 3) uniform Scene { vec2 uv; };
layout(binding = 4) buffer OnlyRead { vec4 given; };
layout(binding = 5) readonly buffer Fixed { vec4 known; };
layout(binding = 6) writeonly buffer Written { vec4 sum; };
void main() { sum = textureLod(heights, uv, 0) + given + known; }`
	const inSets = "Fixed=0:2 OnlyRead=1:0 Scene=2:1 UnusedBlock=2:0 Written=1:1 heights=0:1 unusedTexture=0:0"
	options := spindle.Options{Bindings: spindle.BindingMap{Preset: spindle.SDLGPU}, Optimize: true}
	if got := slotsInModule(t, "a.comp", shader, options); got != inSets {
		t.Errorf("SPIR-V has %s", got)
	}
	for language, want := range map[spindle.Language]string{
		spindle.GLSL: inSets,
		spindle.HLSL: strings.Replace(inSets, "heights", "heights+=0:1 heights", 1),
		spindle.MSL: "Fixed=0:2 OnlyRead=0:3 Scene=0:1 UnusedBlock=0:0 Written=0:4 " +
			"heights+=0:1 heights=0:1 unusedTexture=0:0",
	} {
		translation := mustTranslate(t, "a.comp", shader, spindle.Output{Language: language}, options)
		if got := slotsInText(translation); got != want {
			t.Errorf("%s has %s", language, got)
		}
	}
}

func TestSokolTakesOnlyDirect3D11(t *testing.T) {
	options := spindle.Options{Bindings: spindle.BindingMap{Preset: spindle.Sokol}}
	output := spindle.Output{Language: spindle.HLSL, Version: "6.0"}
	_, err := spindle.Translate("a.wgsl", []byte(kernelWithAll), output, options)
	wantError(t, err, spindle.InvalidOptions, "sokol_gfx takes HLSL for Direct3D 11")
}

func TestSokolGetsPlainUniformsInOpenGL(t *testing.T) {
	const shader = `#version 450
layout(binding = 0) uniform Light { vec3 color; uint steps; float powers[2]; } light;
void main() { gl_Position = vec4(light.color, light.powers[light.steps]); }`
	options := spindle.Options{Bindings: spindle.BindingMap{Preset: spindle.Sokol}}
	translation := mustTranslate(t, "a.vert", shader, spindle.Output{Language: spindle.ESSL, Version: "300es"}, options)
	readBack(t, translation)
	for _, part := range []string{"uniform highp ivec4 " + translation.Slots[0].Name + "[3];", "uint(light_vs[0].w)"} {
		if !strings.Contains(translation.Text, part) {
			t.Errorf("there is no %q in:\n%s", part, translation.Text)
		}
	}
}

func TestNoOutputPutsTwoResourcesOnOneSlot(t *testing.T) {
	for _, output := range defaultOutputs() {
		options := spindle.Options{Bindings: entries(move(0, 4, 0, 6), move(1, 0, 0, 6))}
		_, err := spindle.Translate("a.wgsl", []byte(kernelWithAll), output, options)
		wantError(t, err, spindle.InvalidOptions, "the binding map puts both")
	}
	options := spindle.Options{Bindings: entries(move(0, 4, 0, 31))}
	_, err := spindle.Translate("a.wgsl", []byte(kernelWithAll), spindle.Output{Language: spindle.MSL}, options)
	wantError(t, err, spindle.InvalidOptions, "puts 'early' at buffer 31, past the 31 that Metal has")
}

// A resource of both stages must not be numbered for one of them, or be missed when the other's are checked.
func TestAResourceOfTwoStagesInOneText(t *testing.T) {
	shared := []byte(strings.Replace(litPair, "return tint", "return camera * tint", 1))
	for _, language := range []spindle.Language{spindle.WGSL, spindle.HLSL, spindle.MSL} {
		options := spindle.Options{Bindings: entries(move(0, 2, 0, 0), move(0, 0, 0, 0))}
		_, err := spindle.Translate("a.wgsl", shared, spindle.Output{Language: language}, options)
		wantError(t, err, spindle.InvalidOptions, "puts both 'camera' and 'tint'")
	}
	options := spindle.Options{Bindings: spindle.BindingMap{Preset: spindle.Sokol}}
	_, err := spindle.Translate("a.wgsl", shared, spindle.Output{Language: spindle.WGSL}, options)
	wantError(t, err, spindle.InvalidOptions, "gives 'camera' different slots")
}

func TestAddedBuffersCanBePlaced(t *testing.T) {
	const shader = `#version 450
layout(push_constant) uniform P { uint n; };
layout(binding = 3) buffer B { uint data[]; };
void main() { data[n] = data.length(); }`
	bindings := entries(
		spindle.BindingEntry{Kind: spindle.BufferSizes, To: spindle.BindingPoint{Binding: 25}},
		spindle.BindingEntry{Kind: spindle.PushConstantBuffer, To: spindle.BindingPoint{Binding: 20}},
	)
	metal := spindle.Output{Language: spindle.MSL}
	got := slotsInText(mustTranslate(t, "a.comp", shader, metal, spindle.Options{Bindings: bindings}))
	if got != "B=0:0 buffer-sizes=0:25 push-constants=0:20" {
		t.Error(got)
	}
}

// A translation is one job whose result can be compared.
type translationJob struct {
	name    string
	source  []byte
	output  spindle.Output
	options spindle.Options
}

type translationOutcome struct {
	translation *spindle.Translation
	err         error
}

func (j *translationJob) run() translationOutcome {
	translation, err := spindle.Translate(j.name, j.source, j.output, j.options)
	return translationOutcome{translation: translation, err: err}
}

// The compilers come from a pool, so each goroutine's order of jobs leaves other storage behind for each job.
func TestTextIsTheSameEveryTime(t *testing.T) {
	var jobs []translationJob
	for _, output := range spindle.Outputs() {
		inputs := []translationJob{
			{name: "a.wgsl", source: []byte(kernelWithAll)},
			{name: "a.wgsl", source: []byte(litPair), options: spindle.Options{Stage: spindle.Fragment, Debug: true}},
			{name: "a.wgsl", source: []byte(randomwgsl.Program(uint64(len(jobs))))},
		}
		for _, language := range spindle.Languages() {
			name, src := samples.Shader(language)
			inputs = append(inputs, translationJob{name: name, source: src})
		}
		for _, job := range inputs {
			job.output = output
			job.options.Debug = job.options.Debug && output.Language != spindle.WGSL
			job.options.Optimize = len(jobs)%2 == 0
			jobs = append(jobs, job)
		}
	}
	want := make([]translationOutcome, len(jobs))
	for i := range jobs {
		want[i] = jobs[i].run()
	}

	var group sync.WaitGroup
	for _, stride := range []int{len(jobs) - 1, 7, 31} {
		group.Go(func() {
			for n := range jobs {
				i := n * stride % len(jobs)
				if got := jobs[i].run(); !reflect.DeepEqual(got, want[i]) {
					t.Errorf("%s as %v differs:\n%v\n%v", jobs[i].name, jobs[i].output, got, want[i])
				}
			}
		})
	}
	group.Wait()
}

// translateEverywhere fails unless each output takes a valid shader, or says what it cannot express.
func translateEverywhere(t *testing.T, text string, optimize bool) {
	t.Helper()
	for _, output := range spindle.Outputs() {
		translation, err := spindle.Translate("a.wgsl", []byte(text), output, spindle.Options{Optimize: optimize})
		if failure, ok := errors.AsType[*spindle.Error](err); ok && failure.Kind == spindle.Unsupported {
			continue
		}
		if err != nil {
			t.Fatalf("%v: %v\n%s", output, err, text)
		}
		if output.Language == spindle.WGSL || output.Language == spindle.GLSL {
			options := spindle.Options{Language: output.Language, Stage: translation.EntryPoints[0].Stage}
			if _, err := spindle.Compile("out", []byte(translation.Text), options); err != nil {
				t.Fatalf("%v\n%s", err, translation.Text)
			}
		}
	}
}

func FuzzRandomProgramsAsText(f *testing.F) {
	for seed := range testenv.Rounds(uint64(12)) {
		f.Add(seed, seed%2 == 0)
	}
	f.Fuzz(func(t *testing.T, seed uint64, optimize bool) {
		translateEverywhere(t, randomwgsl.Program(seed), optimize)
	})
}
