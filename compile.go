// Package spindle compiles shaders to SPIR-V, in pure Go.
//
//	module, err := spindle.Compile("blur.wgsl", source, spindle.Options{})
//
// Every function is safe for concurrent use, reads no file except through [Options.FS], and never panics.
package spindle

import (
	"context"
	"encoding/binary"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/spindle-gpu/spindle/internal/d3d"
	"github.com/spindle-gpu/spindle/internal/emit"
	"github.com/spindle-gpu/spindle/internal/glsl"
	"github.com/spindle-gpu/spindle/internal/glsl/preprocess"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/luv"
	"github.com/spindle-gpu/spindle/internal/maxwell"
	"github.com/spindle-gpu/spindle/internal/pass"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/wgsl"
	"github.com/spindle-gpu/spindle/recompiler"
)

// A Module is a compiled shader.
type Module struct {
	words     []uint32
	warnings  []Diagnostic
	includes  []string
	sourceMap *SourceMap
	layout    recompiler.Layout

	supplement []uint32 // what reflection needs that the words lack
	direct3D   direct3DFacts
	reflected  sync.Once
	reflection *Reflection
}

// Words returns the SPIR-V, as vkCreateShaderModule takes it. The slice is the module's own.
func (m *Module) Words() []uint32 { return m.words }

// Bytes returns the SPIR-V as a .spv file holds it, in a new slice.
func (m *Module) Bytes() []byte {
	bytes := make([]byte, 0, 4*len(m.words))
	for _, w := range m.words {
		bytes = binary.LittleEndian.AppendUint32(bytes, w)
	}
	return bytes
}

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
	warnings, err := runContext(ctx, name, src, options, func(c *compiler, file *source.File, r *resolved) {
		c.module.Debug = r.Debug || r.KeepNames
		if r.SourceMap {
			c.module.Mapped = file
		}
		emitting := emit.Options{Target: r.target, Device: r.device, Language: spirv.SourceLanguageWGSL}
		switch r.Language {
		case GLSL:
			emitting.Language, m.includes = c.compileGLSL(file, r)
		case Luv:
			emitting.Language, m.includes = spirv.SourceLanguageUnknown, c.compileLuv(file, r)
		case DXBC, DXIL:
			c.compileDirect3D(name, src, r)
		case Maxwell:
			emitting.Language, m.layout = spirv.SourceLanguageUnknown, c.compileMachineCode(file, src, r)
		default:
			c.wgsl.Compile(&c.module, file, r.wgsl, &c.log)
		}
		if c.log.Errors() > 0 {
			return
		}
		c.transform(r)
		if r.Debug && !r.isDirect3D() {
			emitting.Source = file
		}
		if m.words = c.emitter.Emit(&c.module, emitting); r.SourceMap {
			m.mapSource(file, c.emitter.Origins(m.words))
		}
		if r.isDirect3D() {
			m.direct3D = c.direct3DFacts()
		}
		m.supplement = c.emitter.Supplement(&c.module, r.target)
	})
	if err != nil {
		return nil, err
	}
	m.warnings = warnings
	return &m, nil
}

// Passes lists the names that [Options.AfterPass] is called with, in the order in which they first come.
func Passes() []string { return append([]string{"lower", "legalize"}, pass.Names[:]...) }

// transform takes the module from what a front end made of it to what the emitter takes.
func (c *compiler) transform(r *resolved) {
	after := func(name string) {
		if r.AfterPass != nil {
			r.AfterPass(name, &c.module)
		}
	}
	after("lower")
	pass.Legalize(&c.module, r.target, r.device)
	after("legalize")
	if r.Optimize {
		c.optimizer.Optimize(&c.module, pass.Options{Target: r.target, KeepResources: r.KeepResources, After: after})
	}
}

// Check gives the language's verdict on a shader without compiling it, and returns its warnings. For WGSL that
// is what a browser says of a shader module, so it needs no entry point; if the options name an entry point,
// a stage or an override, the errors of creating that pipeline count too. For the others it is what [Compile] says,
// short of writing the module. An error is always an [*Error].
func Check(name string, src []byte, options Options) ([]Diagnostic, error) {
	return CheckContext(context.Background(), name, src, options)
}

// CheckContext is [Check], but gives up soon after the context ends, and then returns the context's error.
func CheckContext(ctx context.Context, name string, src []byte, options Options) ([]Diagnostic, error) {
	return runContext(ctx, name, src, options, func(c *compiler, file *source.File, r *resolved) {
		switch r.Language {
		case GLSL:
			c.compileGLSL(file, r)
		case Luv:
			c.luv.Check(&c.module, file, r.luvOptions(), &c.log)
		case DXBC, DXIL:
			c.compileDirect3D(name, src, r)
		case Maxwell:
			c.compileMachineCode(file, src, r)
		default:
			c.wgsl.Check(file, r.wgsl, &c.log)
		}
	})
}

// Disassemble lists a SPIR-V module in the syntax of spirv-as, or a DXBC or DXIL container or Maxwell code in one
// that is for reading. The name is for diagnostics. An error is always an [*Error].
func Disassemble(name string, module []byte) (string, error) {
	if d3d.IsContainer(module) {
		return listDirect3D(name, module)
	} else if maxwell.IsContainer(module) || maxwell.HasHeader(module) {
		return listMaxwell(name, module)
	}
	text, err := spirv.Disassemble(module)
	if err != nil {
		return "", failure(InvalidShader, name, "%v", err)
	}
	return text, nil
}

// A compiler is the storage of every stage, which one compile after another reuses.
type compiler struct {
	log          source.Log
	wgsl         wgsl.Frontend
	preprocessor preprocess.Preprocessor
	glsl         glsl.Frontend
	luv          luv.Frontend
	direct3D     direct3D
	maxwell      maxwell.Frontend
	module       ir.Module
	optimizer    pass.Optimizer
	emitter      emit.Emitter
}

var compilers = sync.Pool{New: func() any { return new(compiler) }}

// A compiler that has grown past any of these is not kept, so one huge shader does not hold memory for good.
const (
	maxPooledSource       = 1 << 20
	maxPooledInstructions = 1 << 18
	maxPooledTokens       = 1 << 20
)

func (c *compiler) isSmall() bool {
	return c.module.Len() <= maxPooledInstructions && c.preprocessor.Size() <= maxPooledTokens && c.direct3D.size() <= maxPooledTokens
}

func run(name string, src []byte, options Options, stages func(*compiler, *source.File, *resolved)) ([]Diagnostic, error) {
	return runContext(context.Background(), name, src, options, stages)
}

// runContext does what Compile, Check and Preprocess share: it readies the options, the file and a compiler, and turns what
// stages reports, aborts with or panics with into warnings or an error.
func runContext(ctx context.Context, name string, src []byte, options Options, stages func(*compiler, *source.File, *resolved)) (warnings []Diagnostic, err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if options.Language == "" && d3d.IsContainer(src) {
		options.Language = DXBC
	} else if options.Language == "" && maxwell.IsContainer(src) {
		options.Language = Maxwell
	}
	r, err := options.resolve(name)
	if err != nil {
		return nil, err
	}
	if len(src) > source.MaxSize {
		return nil, failure(InvalidShader, name, "the file is larger than the limit of %d bytes", source.MaxSize)
	}
	text := src
	if r.isDirect3D() { // It has no lines to show, so it need not be copied.
		text = nil
	}
	file, c := source.NewFile(name, text), compilers.Get().(*compiler)
	c.log.Reset()
	c.module.Reset()
	c.log.Stop, c.module.Stop = ctx.Done(), ctx.Done()
	defer func() {
		switch cause := recover().(type) {
		case nil:
			if warnings, err = outcome(file, c.log.Diagnostics(), options); len(src) <= maxPooledSource && c.isSmall() {
				compilers.Put(c)
			}
		case source.Stopped:
			warnings, err = nil, ctx.Err()
		case *Error:
			warnings, err = nil, cause
		case *source.Abort:
			warnings, err = outcome(file, append(c.log.Diagnostics(), (*source.Diagnostic)(cause)), options)
		default:
			fault := failure(InternalFault, name, "internal fault in spindle, which is no fault of the shader's: %v", cause)
			fault.Diagnostics[0].Notes = []Note{{Message: fmt.Sprintf("please report it, with the shader and this:\n%s", debug.Stack())}}
			warnings, err = nil, fault
		}
	}()
	stages(c, file, r)
	return nil, nil
}
