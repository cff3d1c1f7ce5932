// Package samples has one small vertex shader in every language, and a table of what each option does to them.
//
// The binary samples are made from the .asm files beside them. The tests of their front ends have the assemblers, and
// rewrite the binaries with -update. The SPIR-V sample is sample.vert, compiled with --keep-names.
package samples

import (
	"embed"

	"github.com/spindle-gpu/spindle"
)

//go:embed shaders
var shaders embed.FS

var names = map[spindle.Language]string{
	spindle.WGSL:    "sample.wgsl",
	spindle.WESL:    "sample.wesl",
	spindle.GLSL:    "sample.vert",
	spindle.HLSL:    "sample.hlsl",
	spindle.Luv:     "sample.luv",
	spindle.DXBC:    "sample.dxbc",
	spindle.DXIL:    "sample.dxil",
	spindle.Maxwell: "sample.dksh",
	spindle.SPIRV:   "sample.spv",
}

// Shader returns the file name and the content of a language's sample. It panics if the language has none.
func Shader(language spindle.Language) (name string, src []byte) {
	name = names[language]
	src, err := shaders.ReadFile("shaders/" + name)
	if err != nil {
		panic("there is no sample for " + language)
	}
	return name, src
}
