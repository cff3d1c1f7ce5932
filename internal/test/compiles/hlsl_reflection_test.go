package compiles

import (
	"reflect"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const annotatedHLSL = `
struct Pair { Texture2D first[2]; Texture2D second; };
Pair pair : register(t3, space1);
AppendStructuredBuffer<float> log : register(u0);
Texture2D unused : register(t9);
float loose;
struct In { float2 uv : TexCoord2; float4 at : SV_Position; };
float4 main(In given) : SV_Target1 {
	log.Append(loose);
	return pair.first[1][given.uv] + pair.second[given.at.xy];
}`

func TestHLSLIsReflectedWithItsSemanticsAndRegisters(t *testing.T) {
	options := spindle.Options{Stage: spindle.Fragment, Optimize: true, KeepResources: true, Target: spindle.Vulkan10}
	options.HLSL.ReflectionDecorations = true
	module, err := spindle.Compile("a.hlsl", []byte(annotatedHLSL), options)
	if err != nil {
		t.Fatal(err)
	}
	testenv.Validate(t, module.Words(), string(options.Target))

	r := module.Reflection()
	semantics := map[string]string{}
	for _, v := range append(r.EntryPoints[0].Inputs, r.EntryPoints[0].Outputs...) {
		semantics[v.Semantic] = v.BuiltIn
	}
	builtIns := map[string]string{"TexCoord2": "", "SV_Position": "FragCoord", "SV_Target1": ""}
	if !reflect.DeepEqual(semantics, builtIns) {
		t.Errorf("got %v, want %v", semantics, builtIns)
	}
	registers := map[string][]spindle.Register{}
	for _, b := range r.Bindings {
		registers[b.Name] = b.Registers
	}
	want := map[string][]spindle.Register{
		"pair.first":      {{Class: spindle.ClassT, Space: 1, Number: 3, Count: 2}},
		"pair.second":     {{Class: spindle.ClassT, Space: 1, Number: 5, Count: 1}},
		"log":             {{Class: spindle.ClassU, Count: 1}},
		"unused":          {{Class: spindle.ClassT, Number: 9, Count: 1}},
		"counter.var.log": nil,
		"$Globals":        nil,
	}
	if !reflect.DeepEqual(registers, want) {
		t.Errorf("got %v, want %v", registers, want)
	}
}
