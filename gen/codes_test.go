package gen

import (
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
)

const shaderWithInputs = `#version 450
struct ShaderSlot { vec4 offset; };
layout(set = 1, binding = 2) uniform Scene { ShaderSlot slot; };
layout(binding = 3) uniform texture2D heights;
layout(binding = 4) uniform sampler linear;
layout(location = 0) in mat2x3 basis;
layout(location = 5) in uint tag;
void main() { gl_Position = slot.offset + textureLod(sampler2D(heights, linear), basis[tag].xy, 0); }`

func translated(t *testing.T, output spindle.Output) Shader {
	t.Helper()
	translation, err := spindle.Translate("a.vert", []byte(shaderWithInputs), output, spindle.Options{})
	if err != nil {
		t.Fatal(err)
	}
	module := gputest.Compile(t, "a.vert", shaderWithInputs, spindle.Options{})
	return Shader{File: "a.vert", Module: module, Translations: []*spindle.Translation{translation}}
}

func TestAProgramPicksByLanguage(t *testing.T) {
	shader := translated(t, spindle.Output{Language: spindle.HLSL, Version: "5.1"})
	awkward := *shader.Translations[0]
	awkward.Output.Version = "6.0"
	awkward.Text = "`\"*/\r\n\ufeff\xff"
	shader.Translations = append(shader.Translations, &awkward)
	prefixed, err := Source([]Shader{shader}, Options{Package: "main", Prefix: "Other"})
	if err != nil {
		t.Fatal(err)
	}

	got := runGo(t, nil, generate(t, shader), string(prefixed), `package main
		import "fmt"
		func main() {
			spirv := AVertCodes.Find("spirv", "main")
			fmt.Println(spirv.Stage == ShaderStageVertex, ShaderStageFragment, ShaderStageCompute, spirv.Inputs)
			fmt.Println(len(spirv.Words) == len(AVertSPIRV), spirv.Slots[2])
			hlsl := OtherAVertCodes.Find("hlsl", "main")
			fmt.Println(hlsl.Version, len(hlsl.Slots), hlsl.Pairs, AVertCodes.Find("msl", "main") == nil)
			fmt.Print(hlsl.Text, AVertCodes.Find("hlsl:6.0", "main").Text)
		}`)
	want := "true 16 32 [{basis 0 float32x3} {basis 1 float32x3} {tag 5 uint32}]\n" +
		"true {Scene Scene uniform-buffer false 1 1 2 }\n" +
		"5.1 3 [{heights linear}] true\n" +
		shader.Translations[0].Text + awkward.Text
	if string(got) != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestATranslationMustBelongToItsModule(t *testing.T) {
	for want, damage := range map[string]func(*Shader){
		"a translation is missing":  func(s *Shader) { s.Translations[0] = nil },
		"must have one entry point": func(s *Shader) { s.Translations[0].EntryPoints = nil },
		`no vertex entry point "x"`: func(s *Shader) { s.Translations[0].EntryPoints[0].SourceName = "x" },
	} {
		shader := translated(t, spindle.Output{Language: spindle.HLSL})
		damage(&shader)
		_, err := Source([]Shader{shader}, Options{Package: "p"})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that says %q", err, want)
		}
	}
}
