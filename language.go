package spindle

import (
	"path"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/luv"
	"github.com/spindle-gpu/spindle/internal/front/maxwell"
	"github.com/spindle-gpu/spindle/internal/front/wgsl"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Language is a language that shaders are written in.
type Language string

// The languages. DXBC and DXIL have one container, which says which it holds, so either name will do for both.
const (
	WGSL    Language = "wgsl"    // the WebGPU Shading Language
	GLSL    Language = "glsl"    // the OpenGL Shading Language, and that of OpenGL ES
	Luv     Language = "luv"     // a Lisp-shaped language with checked physical units
	DXBC    Language = "dxbc"    // Direct3D's shader models 4.0 to 5.1
	DXIL    Language = "dxil"    // Direct3D's shader models 6.0 to 6.8
	Maxwell Language = "maxwell" // NVIDIA's SM 5.x machine code: a DKSH file, or raw code after its shader program header
)

// A language joins a front end to the rest of the compiler.
type language struct {
	name      Language
	extension string
	// translate adds a shader to the compiler's IR, unless it reports an error, and tells the Module what else it has found.
	translate func(*compiler, *job, *Module) spirv.SourceLanguage

	// Only a binary language has these.
	hasMagic func([]byte) bool
	list     func([]byte) string
}

var languages = [...]language{
	{WGSL, ".wgsl", (*compiler).translateWGSL, nil, nil},
	{GLSL, ".glsl", (*compiler).translateGLSL, nil, nil},
	{Luv, ".luv", (*compiler).translateLuv, nil, nil},
	{DXBC, ".dxbc", (*compiler).translateDirect3D, d3d.IsContainer, listDirect3D},
	{DXIL, ".dxil", (*compiler).translateDirect3D, d3d.IsContainer, listDirect3D},
	{Maxwell, ".dksh", (*compiler).translateMachineCode, maxwell.IsContainer, maxwell.List},
}

func (l *language) isBinary() bool { return l.hasMagic != nil }

// Languages lists the languages.
func Languages() []Language {
	var list []Language
	for _, l := range languages {
		list = append(list, l.name)
	}
	return list
}

// LanguageOf returns the language that a shader's magic number tells, or else the extension of its name, or else "".
func LanguageOf(name string, src []byte) Language {
	var named Language
	for _, l := range languages {
		if l.isBinary() && l.hasMagic(src) {
			return l.name
		} else if strings.EqualFold(path.Ext(name), l.extension) {
			named = l.name
		}
	}
	if named == "" && StageOf(name) != "" {
		return GLSL
	}
	return named
}

func chooseLanguage(name string, src []byte, given Language) (*language, error) {
	if given == "" {
		given = LanguageOf(name, src)
	}
	for i := range languages {
		if languages[i].name == given {
			return &languages[i], nil
		}
	}
	if given != "" {
		return nil, unknown(name, "language", given, Languages())
	}
	var endings []string
	for _, l := range languages {
		endings = append(endings, l.extension)
	}
	return nil, failure(InvalidOptions, name, "the language is not given, and the name does not end in %s", source.List(append(endings, "a stage such as .frag"), "or"))
}

func (c *compiler) translateWGSL(j *job, _ *Module) spirv.SourceLanguage {
	options := wgsl.Options{Entry: j.Entry, Stage: string(j.Stage), Target: j.target, Overrides: j.numbers}
	options.NoBoundsChecks = j.NoBoundsChecks
	options.NoWorkgroupZeroing = j.NoWorkgroupZeroing
	if j.verdictOnly {
		c.wgsl.Check(j.file, options, &c.log)
	} else {
		c.wgsl.Compile(&c.module, j.file, options, &c.log)
	}
	return spirv.SourceLanguageWGSL
}

func (c *compiler) translateLuv(j *job, m *Module) spirv.SourceLanguage {
	options := luv.Options{Entry: j.Entry, Stage: string(j.Stage), Overrides: j.numbers, FS: j.FS, IncludeDirs: j.IncludeDirs}
	if j.verdictOnly {
		c.luv.Check(&c.module, j.file, options, &c.log)
	} else {
		m.includes = c.luv.Compile(&c.module, j.file, options, &c.log)
	}
	return spirv.SourceLanguageUnknown
}
