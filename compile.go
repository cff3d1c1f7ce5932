// Package spindle compiles shaders to SPIR-V, MSL, HLSL, GLSL and WGSL, in pure Go.
//
//	module, err := spindle.Compile("blur.wgsl", source, spindle.Options{})
//
// Every function is safe for concurrent use, reads no file except through [Options.FS], and never panics.
package spindle

import (
	"context"
	"sync"

	"github.com/spindle-gpu/spindle/internal/driver"
	"github.com/spindle-gpu/spindle/internal/front/maxwell"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/recompiler"
)

// A Module is a compiled shader.
type Module struct {
	name      string
	words     []uint32
	warnings  []Diagnostic
	includes  []string
	sourceMap *SourceMap
	layout    recompiler.Layout

	isForOpenGL bool
	supplement  []uint32 // what reflection needs that the words lack
	direct3D    direct3DFacts
	reflected   sync.Once
	reflection  *Reflection
}

// Words returns the SPIR-V, as vkCreateShaderModule takes it. The slice is the module's own.
func (m *Module) Words() []uint32 { return m.words }

// Bytes returns the SPIR-V as a .spv file holds it, in a new slice.
func (m *Module) Bytes() []byte { return spirv.Bytes(m.words) }

// Warnings returns the diagnostics that did not stop the compile.
func (m *Module) Warnings() []Diagnostic { return m.warnings }

// Includes returns the name in [Options.FS] of each file that the shader includes, once.
func (m *Module) Includes() []string { return m.includes }

// Compile turns a shader into SPIR-V. The name is for diagnostics and debug information, and its extension
// tells the language unless the options do. An error is always an [*Error].
func Compile(name string, src []byte, options Options) (*Module, error) {
	return CompileContext(context.Background(), name, src, options)
}

// CompileContext is [Compile], but gives up soon after the context ends, and then returns the context's error.
func CompileContext(ctx context.Context, name string, src []byte, options Options) (*Module, error) {
	var m Module
	warnings, err := run(ctx, name, src, &options, driver.Compile, m.take)
	if err != nil {
		return nil, err
	}
	m.warnings = warnings
	return &m, nil
}

// take fills in the Module from what the driver has made.
func (m *Module) take(job *driver.Job, result *driver.Result) {
	m.name = job.File.Name
	m.isForOpenGL = job.Target.OpenGL
	m.words = result.Words
	m.includes = result.Includes
	m.layout = result.Layout
	m.supplement = result.Supplement
	m.direct3D = direct3DFacts{
		bindings: result.Bindings, elements: result.Elements, waveSizes: result.WaveSizes,
		annotations: result.Annotations,
	}
	if job.SourceMap {
		m.sourceMap = newSourceMap(job.File, result)
	}
}

// Passes lists the names that [Options.AfterPass] is called with, in the order in which they first come.
func Passes() []string { return driver.Passes() }

// Check gives the language's verdict on a shader without compiling it, and returns its warnings. For WGSL that
// is what a browser says of a shader module, so it needs no entry point; if the options name an entry point,
// a stage or an override, the errors of creating that pipeline count too. For the others it is what [Compile] says,
// short of writing the module. An error is always an [*Error].
func Check(name string, src []byte, options Options) ([]Diagnostic, error) {
	return CheckContext(context.Background(), name, src, options)
}

// CheckContext is [Check], but gives up soon after the context ends, and then returns the context's error.
func CheckContext(ctx context.Context, name string, src []byte, options Options) ([]Diagnostic, error) {
	return run(ctx, name, src, &options, driver.Check, nil)
}

// Disassemble lists a SPIR-V module in the syntax of spirv-as, or a DXBC or DXIL container or Maxwell code in one
// that is for reading. The name is for diagnostics. An error is always an [*Error].
func Disassemble(name string, module []byte) (text string, err error) {
	language := LanguageOf("", module)
	if maxwell.HasHeader(module) {
		language = Maxwell
	}
	if language != "" && language != SPIRV {
		take := func(_ *driver.Job, result *driver.Result) { text = result.Text }
		_, err = run(context.Background(), name, module, &Options{Language: language}, driver.List, take)
		return text, err
	}
	text, err = spirv.Disassemble(module)
	if err != nil {
		return "", failure(InvalidShader, name, "%v", err)
	}
	return text, nil
}
