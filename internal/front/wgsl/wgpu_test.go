package wgsl

import (
	"slices"
	"testing"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

func buildForWGPU(t testing.TB, text string, s shadertest.Script) []uint32 {
	t.Helper()
	options := optionsOf(s)
	options.HasWGPURules = true
	return build(t, s.CompleteWGSL(text), options)
}

func TestBindingArrays(t *testing.T) { shadertest.Execute(t, "testdata/binding_array.wgsl", buildCase) }

func TestExecutionUnderWGPURules(t *testing.T) {
	shadertest.Execute(t, "testdata/wgpu/run.wgsl", buildForWGPU)
}

// TestVerdictsUnderWGPURules also checks that the specification's rules refuse each case.
func TestVerdictsUnderWGPURules(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/wgpu/*.wgsl") {
		t.Run(c.Name, func(t *testing.T) {
			var wide, strict source.Log
			file := source.NewFile("test.wgsl", []byte(shadertest.ParseScript(t, c.Text).CompleteWGSL(c.Text)))
			words := compile(t, file, front.Job{Target: shadertest.Target("vulkan1.1"), HasWGPURules: true}, &wide)
			shadertest.Expect(t, file, &wide)
			if words != nil {
				testenv.Validate(t, words, "vulkan1.1")
			}
			verdict(file, front.Job{}, &strict)
			if strict.Errors() == 0 {
				t.Error("the specification's rules take it too")
			}
		})
	}
}

func TestTextureAtomics(t *testing.T) {
	const text = `// image 1: i32 5 5 5 5
// want 1: i32 -3 11 4 7
@group(0) @binding(1) var image: texture_storage_2d<r32sint, atomic>;
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) index: u32) {
	let i = i32(index);
	textureAtomicMin(image, vec2(0, 0), -i);
	textureAtomicAdd(image, vec2(1, 0), i);
	textureAtomicAnd(image, vec2(0, 1), 6);
	textureAtomicMax(image, vec2(1, 1), 7 - 4 * i);
}`
	s := shadertest.ParseScript(t, text)
	s.Job().Resources[0].Format = spirv.ImageFormatR32i
	s.Run(t, buildForWGPU(t, text, s))
}

func TestOnlyAComputedChoiceOfResourceIsNonUniform(t *testing.T) {
	for index, want := range map[string][]spirv.Op{
		"1": nil,
		"i": {spirv.OpAccessChain, spirv.OpLoad, spirv.OpSampledImage, spirv.OpAccessChain},
	} {
		m := lowered(t, `enable wgpu_binding_array;
			struct S { x: vec4f }
			@group(0) @binding(0) var t: binding_array<texture_2d<f32>>;
			@group(0) @binding(1) var s: sampler;
			@group(0) @binding(2) var<storage> b: binding_array<S>;
			@fragment fn main(@builtin(sample_index) i: u32) -> @location(0) vec4f {
				return textureSample(t[`+index+`], s, vec2f()) * b[`+index+`].x[i];
			}`, "vulkan1.2")
		var marked []spirv.Op
		for _, v := range m.Funcs[0].Body {
			if m.Inst(v).Flags&ir.NonUniform != 0 {
				marked = append(marked, m.Op(v))
			}
		}
		if !slices.Equal(marked, want) {
			t.Errorf("with the index %s these are marked: %v, want %v", index, marked, want)
		}
	}
}

// TestTheOperandsOfARay checks their order, since no test has an acceleration structure to run with.
func TestTheOperandsOfARay(t *testing.T) {
	m := lowered(t, `enable wgpu_ray_query;
		@group(0) @binding(0) var scene: acceleration_structure;
		@compute @workgroup_size(1) fn main() {
			var q: ray_query;
			rayQueryInitialize(&q, scene, RayDesc(RAY_FLAG_SKIP_AABBS, 2, 3, 4, vec3(5), vec3(6)));
		}`, "vulkan1.2")
	body := m.Funcs[0].Body
	start := body[slices.IndexFunc(body, func(v ir.Value) bool { return m.Op(v) == spirv.OpRayQueryInitializeKHR })]
	var got []uint64
	for _, operand := range m.Args(start)[2:] {
		if m.Op(operand) == spirv.OpConstantComposite {
			operand = m.Args(operand)[0]
		}
		got = append(got, m.Bits(operand))
	}
	float := func(f float64) uint64 { return ir.FloatBits(f, 32) }
	if want := []uint64{0x200, 2, float(5), float(3), float(6), float(4)}; !slices.Equal(got, want) {
		t.Errorf("the flags, the mask, the origin, t_min, the direction and t_max are %x, want %x", got, want)
	}
	if !slices.Contains(m.Capabilities, spirv.CapabilityRayTraversalPrimitiveCullingKHR) {
		t.Error("the flag that skips boxes lacks its capability")
	}
}
