// Package glsl is the GLSL front end. GLSL declares everything before its use, so one pass over the
// preprocessed tokens parses, checks and builds IR. An expression is constant if the builder folds it.
//
// An error abandons the statement or declaration in hand. The IR is then of no use, but checking goes on.
package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/overload"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Options are those that only GLSL has. The root package's Options documents them.
type Options struct {
	Macros   map[string]string
	Preamble string
	Version  string

	AutoBind, AutoLocate bool

	Native  bool            // whether the rules are OpenGL's own, and not SPIR-V's
	Relaxed *RelaxedOptions // nil unless the rules are Vulkan's relaxed ones

	Linked bool           // whether the shader is part of a program, so that the result has its interface
	Units  []*source.File // the stage's other files
	IsUnit bool           // whether the shader may be only a part of its stage, so that it is not finished

	Shifts          []Shift
	CombineSamplers bool // whether a pass will take the separate samplers out
	DiscardDemotes  bool
	KeepFunctions   bool
}

// A Frontend holds the storage that one shader after another is compiled in. The zero Frontend is ready.
type Frontend struct {
	preprocessor cpp.Preprocessor
	compiler     compiler
}

// Size returns a measure of the storage that is kept.
func (f *Frontend) Size() int { return f.preprocessor.Size() }

// A compiler is the state of one compile.
type compiler struct {
	*front.Job
	*Options
	text *cpp.Output
	log  *source.Log
	b    ir.Builder

	// The tokens.
	at        int
	tok       cpp.Token
	directive int // the next one
	depth     int // of nesting

	// The recovery from errors.
	lastError     *source.Diagnostic
	bracesCounted bool

	// The language in force.
	dialect     feature.Dialect
	conversions overload.Conversions
	scalars     overload.Set // those that arithmetic can be done in; 0 until conversions is worked out

	reusable
	scopes
	typeTable
	stageState
	body

	linkState
	gathering gatherState

	setup           *ir.Func // the initializers of global variables
	functions       []*function
	globals         []*symbol
	keptIndices     int // how many of the indices belong to symbols
	setupCalls      []callSite
	tables          map[ir.Value]ir.Value // the variables that hold constants
	effects         int                   // counts the writes and calls
	compared        int
	inMembers       bool
	hint            ir.Flags // of the attributes before the declaration in hand
	promotesIndices bool
	hasUnfitCalls   bool // whether any needs pass.FitCalls
	precise         bool // whether anything is declared so
	fixed           map[string]bool
}

// Translate adds the job's shader to its module, unless it reports an error. The job's Entry is the name that main gets.
func (f *Frontend) Translate(job *front.Job, options *Options) front.Result {
	if options.Native && !job.VerdictOnly {
		front.RefuseOptions("OpenGL's own rules are for checking a shader, and give no SPIR-V")
	}
	text := f.Preprocess(job, options)
	text, units := f.preprocessUnits(text, options.Units)
	var result front.Result
	if job.Log.Errors() == 0 {
		if job.Stage == spirv.NoStage {
			front.RefuseOptions(
				"the stage is not given, and neither an extension such as .frag nor '#pragma shader_stage' tells it")
		}
		f.compiler.compile(job, options, text, units)
		result.Interface = f.compiler.shown
		if options.KeepFunctions {
			result.Kept = f.compiler.keptFunctions()
		}
	}
	result.Language = spirv.SourceLanguageGLSL
	result.Includes = text.Includes
	if text.ES {
		result.Language = spirv.SourceLanguageESSL
	}
	return result
}

// compile parses, checks and translates the tokens of a shader.
func (c *compiler) compile(job *front.Job, options *Options, text *cpp.Output, units []cpp.Output) {
	m := job.Module
	log := job.Log
	c.reset(len(text.Spellings))
	*c = compiler{
		Job: job, Options: options, text: text, log: log, at: -1,
		b: c.b, reusable: c.reusable,
	}
	c.startDialect()
	c.b.Folding = true
	m.Reserve(len(text.Tokens))
	c.setup = m.NewFunc(m.Void(), 0)
	c.b.Start(m, c.setup)
	c.readUnit()
	for i := range units {
		c.startUnit(&units[i])
		c.readUnit()
	}
	isWhole := c.Linked || !c.IsUnit && !c.Native
	if log.Errors() == 0 && isWhole {
		c.attempt(c.finishLinked)
	}
	if log.Errors() == 0 && isWhole && c.hasUnfitCalls {
		pass.FitCalls(m)
	}
}

// readUnit goes through one file's tokens.
func (c *compiler) readUnit() {
	if !c.attempt(c.start) {
		return
	}
	for c.tok.Kind != cpp.EOF && !c.log.Full() {
		c.recovering(func() { c.externalDeclaration() })
	}
}

func (c *compiler) start() {
	at := c.text.VersionSpan
	switch {
	case c.Native:
		c.startNative()
	case c.dialect.Version == 0:
		c.fail(c.text.Tokens[0].Span, "the shader needs a #version line: 140 or later, or 310 es or later")
	case c.dialect.ES && c.dialect.Version < 310:
		c.fail(at, "SPIR-V needs GLSL ES 310 or later")
	case c.dialect.Version < 140, c.Target.OpenGL && c.dialect.Version < 330 && !c.dialect.ES:
		c.fail(at, "SPIR-V needs GLSL 140 or later for Vulkan, and 330 or later for OpenGL")
	}
	c.startStage()
	c.next()
}
