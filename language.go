package spindle

import (
	"github.com/spindle-gpu/spindle/internal/driver"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A Language is a language that shaders are written in.
type Language string

// The languages. DXBC and DXIL have one container, which says which it holds, so either name will do for both.
const (
	WGSL Language = "wgsl" // the WebGPU Shading Language
	WESL Language = "wesl" // WGSL with imports and conditions
	GLSL Language = "glsl" // the OpenGL Shading Language, and that of OpenGL ES
	HLSL Language = "hlsl" // Direct3D's High-Level Shader Language
	Luv  Language = "luv"  // a Lisp-shaped language with checked physical units
	DXBC Language = "dxbc" // Direct3D's shader models 4.0 to 5.1
	DXIL Language = "dxil" // Direct3D's shader models 6.0 to 6.8
	// NVIDIA's SM 5.x machine code: a DKSH file, or raw code after its shader program header
	Maxwell Language = "maxwell"
	SPIRV   Language = "spirv" // a module from any compiler, in either byte order or as assembly text
)

// Languages lists the languages.
func Languages() []Language {
	var list []Language
	for _, l := range driver.Languages {
		list = append(list, Language(l.Name))
	}
	return list
}

// LanguageOf returns the language that a shader's magic number tells, or else the extension of its name, or else "".
func LanguageOf(name string, src []byte) Language {
	if l := driver.LanguageOf(name, src); l != nil {
		return Language(l.Name)
	}
	return ""
}

// chooseLanguage returns the language that is given, or else the one that the shader tells.
func chooseLanguage(name string, src []byte, given Language) (*driver.Language, error) {
	if given != "" {
		if l := driver.LanguageNamed(string(given)); l != nil {
			return l, nil
		}
		return nil, unknown(name, "language", given, Languages())
	}
	if l := driver.LanguageOf(name, src); l != nil {
		return l, nil
	}
	var endings []string
	for _, l := range driver.Languages {
		endings = append(endings, l.Extension)
	}
	endings = append(endings, "a stage such as .frag")
	return nil, failure(InvalidOptions, name,
		"the language is not given, and the name does not end in %s", source.List(endings, "or"))
}
