// Package glsl is the GLSL front end. It takes the text of a shader, and adds its IR to a module or reports what is
// wrong with it.
//
// GLSL declares everything before its use. So after the preprocessor one pass is enough: a recursive-descent parser
// checks each construct and builds its IR as it reads it, and there is no syntax tree. Given an int i and a float x,
// the statement
//
//	x = 2.0 * 3.0 + i;
//
// goes like this. The name x gives an operand that stands for a place in memory, and no instruction yet. The two
// literals give constants, which the builder folds to 6.0. The '+' loads i, converts it to float and adds. The '='
// checks that the place can be written, and stores. An expression is constant exactly if the builder folds it, so there
// is no second evaluator.
//
// An error abandons the statement or declaration in hand. The IR is then of no use, but checking goes on, so that one
// compile finds several mistakes. A few things can be decided only at the end of the text, such as automatic bindings;
// finish.go does those.
//
// # Where to start reading
//
//   - Tokens and errors: parser.go, keyword.go, recovery.go.
//   - What a shader has, by its version, stage and extensions: dialect.go, over package feature.
//   - Types and names: types.go, types_ir.go, layout.go, scope.go.
//   - Declarations: declaration.go, qualifier.go, variable.go, block.go, function.go.
//   - Statements and expressions: statement.go, expression.go, operand.go, operator.go, conversion.go.
//   - Built-in variables and functions: predeclared.go, builtin_call.go, texture.go, over package builtin.
//   - The stage and its interface: setting.go, stage.go, stage_io.go, location.go, binding.go.
//
// Most other files each hold one extension. Those whose names start with native, legacy or relaxed hold the rules for
// shaders that were written for OpenGL.
package glsl

import (
	"github.com/spindle-gpu/spindle/internal/descriptor"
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
	Limits   Limits

	AutoBind, AutoLocate bool

	Native  bool            // whether the rules are OpenGL's own, and not SPIR-V's
	Relaxed *RelaxedOptions // nil unless the rules are Vulkan's relaxed ones

	Linked bool           // whether the shader is part of a program, so that the result has its interface
	Units  []*source.File // the stage's other files
	IsUnit bool           // whether the shader may be only a part of its stage, so that it is not finished

	Shifts          []descriptor.Shift
	CombineSamplers bool // whether a pass will take the separate samplers out
	DiscardDemotes  bool
	KeepFunctions   bool
	ZeroVariables   bool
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
	reusable

	job     *front.Job
	options *Options
	stage   spirv.Stage
	target  spirv.Target
	log     *source.Log
	b       ir.Builder

	recorder *recorder // nil unless the job has an index

	// The place in the text.
	text        *cpp.Output
	at          int       // the index of tok
	tok         cpp.Token // the next token, which has not been taken yet
	directive   int       // the index of the next #extension or #pragma
	directiveAt int       // the index of the token that it stands before
	depth       int       // of nesting
	inMembers   bool      // whether the parser is among the members of a structure or a block
	hint        ir.Flags  // what the attributes before the declaration in hand ask for

	// The recovery from errors.
	lastError     *source.Diagnostic
	bracesCounted bool

	// The language in force.
	dialect           feature.Dialect
	conversions       overload.Conversions
	arithmeticScalars overload.Set    // those that arithmetic can be done in; 0 until conversions is worked out
	unimplemented     []cpp.Directive // the extensions that are enabled but not implemented
	promotesIndices   bool            // whether '#pragma promote_uint32_indices' has been seen

	scope     scopes
	typeTable typeTable
	shader    stageState
	body      body
	linking   linkState
	gathering gatherState

	// What has been declared.
	functions  []*function
	globals    []*symbol  // the variables and blocks of the interface, in the order of the text
	setup      *ir.Func   // the initializers of global variables, which run at the start of main
	setupCalls []callSite // the calls among those

	constantVariables map[ir.Value]ir.Value // for a constant that is indexed at run time, the variable that holds it
	usedOverrides     map[string]bool       // the overrides that have found their constant
	keptIndices       int                   // how many of the indices belong to symbols, and so outlive a declaration
	effects           int                   // counts the writes and calls, so that a change tells that there was one
	comparedParts     int                   // counts towards MaxCompared
	hasUnfitCalls     bool                  // whether any call needs pass.FitCalls
	hasPrecise        bool                  // whether anything is declared precise
}

// Translate adds the job's shader to its module, unless it reports an error. The job's Entry is the name that main
// gets.
func (f *Frontend) Translate(job *front.Job, options *Options) front.Result {
	if options.Native && !job.VerdictOnly {
		front.RefuseOptions("OpenGL's own rules are for checking a shader, and give no SPIR-V")
	}
	if job.Index != nil {
		defer f.preprocessor.Record(job.Index)
	}
	text := f.Preprocess(job, options)
	text, units := f.preprocessUnits(text, options.Units)
	var result front.Result
	if job.Log.Errors() == 0 || job.Index != nil {
		if job.Stage == spirv.NoStage {
			front.RefuseOptions(
				"the stage is not given, and neither an extension such as .frag nor '#pragma shader_stage' tells it")
		}
		f.compiler.compile(job, options, text, units)
		result.Interface = f.compiler.linking.described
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

// compile parses, checks and translates the tokens of a shader, and of the stage's other files if it has any.
func (c *compiler) compile(job *front.Job, options *Options, text *cpp.Output, units []cpp.Output) {
	m := job.Module
	log := job.Log
	c.reset(len(text.Spellings))
	*c = compiler{
		job: job, options: options, stage: job.Stage, target: job.Target, text: text, log: log, at: -1,
		b: c.b, reusable: c.reusable,
	}
	c.startDialect()
	c.b.Folding = true
	m.Reserve(len(text.Tokens))
	c.setup = m.NewFunc(m.Void(), 0)
	c.b.Start(m, c.setup)
	if job.Index != nil {
		c.recorder = &recorder{}
		defer c.fillIndex()
	}
	c.readUnit()
	for i := range units {
		c.startUnit(&units[i])
		c.readUnit()
	}
	isWhole := c.options.Linked || !c.options.IsUnit && !c.options.Native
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
		c.withRecovery(func() { c.externalDeclaration() })
	}
}

// start checks the version, and takes the first token.
func (c *compiler) start() {
	at := c.text.VersionSpan
	switch {
	case c.options.Native:
		c.startNative()
	case c.dialect.Version == 0:
		c.fail(c.text.Tokens[0].Span, "the shader needs a #version line: 140 or later, or 310 es or later")
	case c.dialect.ES && c.dialect.Version < 310:
		c.fail(at, "SPIR-V needs GLSL ES 310 or later")
	case c.dialect.Version < 140, c.target.OpenGL && c.dialect.Version < 330 && !c.dialect.ES:
		c.fail(at, "SPIR-V needs GLSL 140 or later for Vulkan, and 330 or later for OpenGL")
	}
	c.startStage()
	c.next()
}
