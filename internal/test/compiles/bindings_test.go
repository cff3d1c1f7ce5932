package compiles

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// kernelWithAll has a resource of each common kind, in an order that no preset keeps.
const kernelWithAll = `
@group(0) @binding(0) var<storage, read_write> sums: array<f32, 4>;
@group(0) @binding(1) var canvas: texture_storage_2d<rgba8unorm, write>;
@group(0) @binding(2) var<storage> weights: array<f32, 4>;
@group(0) @binding(3) var smooth_: sampler;
@group(1) @binding(0) var<uniform> late: vec4f;
@group(0) @binding(4) var<uniform> early: vec4f;
@group(1) @binding(1) var detail: texture_2d<f32>;
@group(0) @binding(5) var sky: texture_2d<f32>;
fn look(t: texture_2d<f32>, s: sampler) -> vec4f { return textureSampleLevel(t, s, early.xy, 0); }
@compute @workgroup_size(1) fn main() {
	let unused = weights[0];
	sums[0] = late.x;
	textureStore(canvas, vec2(0), look(sky, smooth_) + look(detail, smooth_));
}`

const litPair = `
@group(0) @binding(0) var<uniform> camera: vec4f;
@group(0) @binding(1) var<storage> places: array<vec4f, 4>;
@group(0) @binding(2) var<uniform> tint: vec4f;
@group(0) @binding(3) var smooth_: sampler;
@group(0) @binding(4) var albedo: texture_2d<f32>;
@vertex fn vs() -> @builtin(position) vec4f { return camera * places[1]; }
@fragment fn fs() -> @location(0) vec4f { return tint * textureSample(albedo, smooth_, vec2(0)); }`

func move(fromSet, from, toSet, to int) spindle.BindingEntry {
	return spindle.BindingEntry{
		From: spindle.BindingPoint{Set: fromSet, Binding: from},
		To:   spindle.BindingPoint{Set: toSet, Binding: to},
	}
}

func entries(list ...spindle.BindingEntry) spindle.BindingMap {
	return spindle.BindingMap{Entries: list}
}
func shifts(list ...spindle.BindingShift) spindle.BindingMap { return spindle.BindingMap{Shifts: list} }

// slotsInModule validates a module, and lists its resources by name, each with its set and binding.
func slotsInModule(t *testing.T, name, text string, options spindle.Options) string {
	t.Helper()
	module, err := spindle.Compile(name, []byte(text), verifying(t, options))
	if err != nil {
		t.Fatal(err)
	}
	target := spindle.Vulkan11
	if options.Target != "" {
		target = options.Target
	}
	testenv.Validate(t, module.Words(), string(target))
	var slots []string
	for _, b := range module.Reflection().Bindings {
		slots = append(slots, fmt.Sprintf("%s=%d:%d", b.Name, b.Set, b.Binding))
	}
	slices.Sort(slots)
	return strings.Join(slots, " ")
}

func TestBindingMapsInSPIRV(t *testing.T) {
	sdl := spindle.BindingMap{Preset: spindle.SDLGPU}
	sokol := spindle.BindingMap{Preset: spindle.Sokol}
	for name, c := range map[string]struct {
		text     string
		bindings spindle.BindingMap
		want     string
	}{
		"by class": {
			kernelWithAll,
			shifts(spindle.BindingShift{Class: spindle.ClassT, By: 10},
				spindle.BindingShift{Class: spindle.ClassU, By: 20}),
			"canvas=0:21 detail=1:11 early=0:4 late=1:0 sky=0:15 smooth_=0:3 sums=0:20 weights=0:12",
		},
		"by kind and set": {
			kernelWithAll,
			shifts(spindle.BindingShift{Kind: spindle.UniformBuffer, By: 10},
				spindle.BindingShift{Kind: spindle.UniformBuffer, Sets: []int{1}, By: 20}),
			"canvas=0:1 detail=1:1 early=0:14 late=1:20 sky=0:5 smooth_=0:3 sums=0:0 weights=0:2",
		},
		"by stage": {
			litPair, shifts(spindle.BindingShift{Class: spindle.ClassB, Stage: spindle.Fragment, By: 10}),
			"albedo=0:4 camera=0:0 places=0:1 smooth_=0:3 tint=0:12",
		},
		"swapped": {
			litPair, entries(move(0, 0, 0, 1), move(0, 1, 0, 0), move(0, 4, 3, 7), move(9, 9, 0, 0)),
			"albedo=3:7 camera=0:1 places=0:0 smooth_=0:3 tint=0:2",
		},
		"combined":   {litPair, spindle.BindingMap{CombineSamplers: true}, "albedo=0:4 camera=0:0 places=0:1 tint=0:2"},
		"SDL kernel": {kernelWithAll, sdl, "canvas=1:0 detail=0:1 early=2:0 late=2:1 sky=0:0 sums=1:1 weights=0:2"},
		"SDL pair":   {litPair, sdl, "albedo=2:0 camera=1:0 places=0:0 tint=3:0"},
		"sokol pair": {litPair, sokol, "albedo=1:64 camera=0:0 places=1:0 smooth_=1:65 tint=0:8"},
	} {
		t.Run(name, func(t *testing.T) {
			options := spindle.Options{Bindings: c.bindings}
			if got := slotsInModule(t, "a.wgsl", c.text, options); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
			options.Optimize = true
			options.KeepResources = c.bindings.Preset == ""
			if got := slotsInModule(t, "a.wgsl", c.text, options); got != c.want {
				t.Errorf("optimized, got %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestEntriesFindGLSLWhereTheSourceHasIt(t *testing.T) {
	const shader = `#version 450
layout(binding = 1) uniform A { vec4 a; }; layout(binding = 2) uniform B { vec4 b; };
void main() { gl_Position = a + b; }`
	bindings := shifts(spindle.BindingShift{Kind: spindle.UniformBuffer, By: 1})
	bindings.Entries = append(bindings.Entries, move(0, 2, 4, 0))
	if got := slotsInModule(t, "a.vert", shader, spindle.Options{Bindings: bindings}); got != "A=0:2 B=4:0" {
		t.Error(got)
	}
}

func TestWGSLHasTexturesInOpenGL(t *testing.T) {
	options := spindle.Options{Target: spindle.OpenGL45}
	if got := slotsInModule(t, "a.wgsl", litPair, options); got != "albedo=0:4 camera=0:0 places=0:1 tint=0:2" {
		t.Error(got)
	}
	options.Bindings = entries(move(0, 4, 0, 2)) // A texture unit is no uniform block binding.
	if got := slotsInModule(t, "a.wgsl", litPair, options); got != "albedo=0:2 camera=0:0 places=0:1 tint=0:2" {
		t.Error(got)
	}
}

func TestWrongBindingMaps(t *testing.T) {
	sizes := spindle.BindingEntry{Kind: spindle.BufferSizes, From: spindle.BindingPoint{Binding: 1}}
	sampler := spindle.BindingShift{Kind: spindle.Sampler, By: 1}
	for message, bindings := range map[string]spindle.BindingMap{
		"unknown kind of binding":   shifts(spindle.BindingShift{Kind: "texture"}),
		"unknown class of register": shifts(spindle.BindingShift{Class: spindle.ClassCounter}),
		"either a kind":             shifts(spindle.BindingShift{By: 1}),
		"unknown stage":             shifts(spindle.BindingShift{Kind: spindle.Sampler, Stage: "pixel"}),
		"and the limit of 1048576":  shifts(spindle.BindingShift{Kind: spindle.Sampler, By: 1 << 30}),
		"of -1 is not between":      entries(move(0, 0, 0, -1)),
		"unknown preset":            {Preset: "bgfx"},
		"cannot be shifted":         {Preset: spindle.Sokol, Shifts: []spindle.BindingShift{sampler}},
		"to move from":              entries(sizes),

		"puts both 'smooth_' and 'albedo' at set 0, binding 4": shifts(sampler),
		"puts both 'camera' and 'places' at set 2, binding 0":  entries(move(0, 0, 2, 0), move(0, 1, 2, 0)),
	} {
		_, err := spindle.Compile("a.wgsl", []byte(litPair), spindle.Options{Bindings: bindings})
		wantError(t, err, spindle.InvalidOptions, message)
	}

	unchecked := spindle.Options{Bindings: shifts(sampler)}
	unchecked.Bindings.Unchecked = true
	if got := slotsInModule(t, "a.wgsl", litPair, unchecked); !strings.Contains(got, "smooth_=0:4") {
		t.Error(got)
	}
	shared := strings.Replace(litPair, "return tint", "return camera", 1)
	sokol := spindle.Options{Bindings: spindle.BindingMap{Preset: spindle.Sokol}}
	_, err := spindle.Compile("a.wgsl", []byte(shared), sokol)
	wantError(t, err, spindle.InvalidOptions, "gives 'camera' different slots in two entry points")
}

func TestWhatAHostCannotBind(t *testing.T) {
	uniforms := ""
	for i := range 5 {
		uniforms += fmt.Sprintf("layout(binding = %d) uniform U%[1]d { vec4 u%[1]d; };", i)
	}
	samplers := ""
	for i := range 13 {
		samplers += fmt.Sprintf("layout(binding = %d) uniform sampler s%[1]d;", i)
	}
	textures := ""
	for i := range 33 {
		textures += fmt.Sprintf("layout(binding = %d) uniform texture2D t%[1]d;", i)
	}
	for _, c := range []struct {
		preset                spindle.BindingPreset
		declarations, message string
	}{
		{spindle.SDLGPU, "layout(binding = 0) buffer B { int i; };", "writable storage to a fragment shader"},
		{spindle.SDLGPU, "layout(push_constant) uniform P { int i; };", "push constants"},
		{spindle.SDLGPU, "layout(binding = 0) uniform sampler2D many[2];", "an array of resources"},
		{spindle.SDLGPU, "layout(binding = 0, r32f) readonly uniform image2D i;", "a read-only storage image"},
		{spindle.SDLGPU, uniforms, "more than 4 resources of this kind in a stage, and so has no slot for 'U4'"},
		{spindle.Sokol, "layout(binding = 0) uniform sampler2D s;", "a combined image sampler"},
		{spindle.Sokol, "layout(binding = 0) uniform textureBuffer texels;", "this kind of resource"},
		{spindle.Sokol, samplers, "more than 12 samplers, and so has no slot for 's12'"},
		{spindle.Sokol, textures, "more than 32 textures, storage images and storage buffers"},
	} {
		shader := "#version 450\n" + c.declarations + "\nvoid main() {}"
		options := spindle.Options{Bindings: spindle.BindingMap{Preset: c.preset}}
		_, err := spindle.Compile("a.frag", []byte(shader), options)
		wantError(t, err, spindle.Unsupported, "cannot bind "+c.message)
		wantError(t, err, spindle.Unsupported, "a.frag:2:")
	}
}

func TestATextureIsCombinedWithOneSampler(t *testing.T) {
	const shader = `@group(0) @binding(0) var a: texture_2d<f32>;
@group(0) @binding(1) var b: texture_2d<f32>;
@group(0) @binding(2) var near: sampler;
@group(0) @binding(3) var far: sampler;
fn look(s: sampler, t: texture_2d<f32>) -> vec4f { return textureSample(t, s, vec2(0)); }
@fragment fn main() -> @location(0) vec4f { return look(near, a) + look(far, b); }`
	options := spindle.Options{Bindings: spindle.BindingMap{CombineSamplers: true}}
	if got := slotsInModule(t, "a.wgsl", shader, options); got != "a=0:0 b=0:1" {
		t.Error(got)
	}
	_, err := spindle.Compile("a.wgsl", []byte(strings.Replace(shader, "far, b", "far, a", 1)), options)
	wantError(t, err, spindle.Unsupported, "a.wgsl:5:59: error: the texture at set 0, binding 0 is used with several")
}

func TestRemapZ(t *testing.T) {
	const shader = `// pixels: f32 16*0.25
@vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
	return vec4f(array(vec2f(-4, -4), vec2f(12, -4), vec2f(-4, 12))[i], 2.5, 4);
}
@fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4f { return p.zzzz; }`
	script := shadertest.ParseScript(t, shader)
	script.Run(t, mustCompile(t, shader, spindle.Options{RemapZ: true}).Words()) // The depth is (2 * 2.5 - 4) / 4.
}

func TestSubgroupSizeIsReflected(t *testing.T) {
	const shader = `enable subgroups, subgroup_size_control;
override width = 16;
@compute @workgroup_size(64) fn any() {}
@compute @workgroup_size(64) @subgroup_size(width) fn main() {}`
	for want, overrides := range map[int]map[string]string{16: nil, 32: {"width": "32"}} {
		got := mustCompile(t, shader, spindle.Options{Overrides: overrides}).Reflection().EntryPoints
		if got[0].SubgroupSizes != [2]int{} || got[1].SubgroupSizes != [2]int{want, want} {
			t.Errorf("got %v and %v, want none and %d", got[0].SubgroupSizes, got[1].SubgroupSizes, want)
		}
	}
}
