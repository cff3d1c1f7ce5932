// Package hlsl is the HLSL front end. It takes the language as DXC does for Vulkan, and gives the same interface.
//
// The preprocessor is shared with GLSL. Package syntax parses its tokens, package check resolves names, types and
// templates, and package lower builds the IR of what the entry points reach.
package hlsl

import (
	"cmp"
	"embed"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/lower"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// headers has those that a shader includes as <vk/...>.
//
//go:embed include
var headers embed.FS

// The defaults.
const (
	defaultVersion = 2021
	defaultModel   = 6
)

// Options are those that only HLSL has. The root package's HLSLOptions documents them.
type Options struct {
	lower.Options
	Macros map[string]string

	Version   int  // or 0 for the default
	Model     *int // the minor number of the shader model, or nil for the default
	Has16Bits bool
	RowMajor  bool

	Memo *Memo // nil unless the shader is one of a batch
}

// A Frontend holds the storage that one shader after another is compiled in. The zero Frontend is ready.
type Frontend struct {
	macros       map[string]string
	preprocessor cpp.Preprocessor
	parser       syntax.Parser
	checker      check.Checker
	lowerer      lower.Lowerer
	recall       recall
}

// Size returns a measure of the storage that is kept.
func (f *Frontend) Size() int { return f.preprocessor.Size() }

// Translate adds the entry points that the job wants to its module, unless it reports an error.
func (f *Frontend) Translate(job *front.Job, options *Options) front.Result {
	if job.Target.OpenGL {
		front.RefuseOptions("HLSL can be compiled only for Vulkan")
	}
	if job.Index != nil {
		defer f.preprocessor.Record(job.Index)
	}
	text := f.Preprocess(job, options)
	result := front.Result{Language: spirv.SourceLanguageHLSL, Includes: text.Includes}
	if job.Log.Errors() > 0 && job.Index == nil {
		return result
	}

	// An override can change what a declaration means, and the memo's keys do not have them.
	hasMemo := options.Memo != nil && len(job.Overrides) == 0
	var omitted []syntax.Extent
	if hasMemo {
		f.recall.symbolOf = f.preprocessor.Symbol
		omitted = f.recall.unneeded(options.Memo, text, options.rules(), cmp.Or(job.Entry, "main"))
	}
	program := f.check(job, options, text, omitted)
	if job.Index != nil {
		f.checker.Record(job.Index, &lower.Describer{Lowerer: &f.lowerer})
		return result
	}
	if job.Log.Errors() > 0 && len(omitted) > 0 { // The advice about a misspelt name may be one of those.
		alone := *options
		alone.Memo = nil
		job.Log.Reset()
		return f.Translate(job, &alone)
	}
	if job.Log.Errors() == 0 {
		if hasMemo {
			f.recall.remember(options.Memo, program.Isolated)
		}
		f.lowerer.Lower(job, program, &result)
	}
	return result
}

func (f *Frontend) check(job *front.Job, options *Options, text *cpp.Output, omitted []syntax.Extent) *check.Program {
	f.parser.Recovers = job.Index != nil
	decls := f.parser.Parse(text, omitted, job.Log, check.Predeclared)
	f.lowerer.Start(job, &options.Options)
	return f.checker.Check(decls, check.Options{
		Dialect: options.rules().Dialect, IsRecorded: job.Index != nil, Evaluate: f.lowerer.Evaluate,
	}, job.Log)
}

// rules are all the options that a declaration's meaning depends on.
type rules struct {
	check.Dialect
	packing lower.Packing
}

func (o *Options) rules() rules {
	const firstWithLongVectors = 9
	dialect := check.Dialect{
		Version:        cmp.Or(o.Version, defaultVersion),
		Has16Bits:      o.Has16Bits,
		HasLongVectors: o.model() >= firstWithLongVectors,
		RowMajor:       o.RowMajor,
	}
	return rules{Dialect: dialect, packing: o.Packing}
}

func (o *Options) model() int {
	if o.Model == nil {
		return defaultModel
	}
	return *o.Model
}

// Preprocess returns a shader's tokens.
func (f *Frontend) Preprocess(job *front.Job, options *Options) *cpp.Output {
	f.macros = arena.Emptied(f.macros)
	f.macros["__has_feature(name)"] = "__spindle_has_##name"
	for name, body := range options.Macros {
		f.macros[name] = cmp.Or(body, "1")
	}
	return f.preprocessor.Run(job.File, cpp.Options{
		HLSL:        true,
		Macros:      f.macros,
		Predefined:  func(name string) (int, bool) { return predefined(name, job, options) },
		FS:          job.FS,
		IncludeDirs: job.IncludeDirs,
		BuiltIn:     headers,
		Cache:       job.Scans,
	}, job.Log)
}
