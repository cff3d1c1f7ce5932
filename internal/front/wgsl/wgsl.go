// Package wgsl is the WGSL front end. Text goes through syntax, check and uniformity, which give the verdict
// that a browser would, and then through lower into IR.
package wgsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/lower"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/uniformity"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Options describe the pipeline that a module is for.
type Options struct {
	Entry     string // "" for all
	Stage     string // "" for all
	Overrides map[string]float64
	Target    spirv.Target
	lower.Options
}

// A Frontend holds the storage that one module after another is compiled in. The zero Frontend is ready.
type Frontend struct {
	parser   syntax.Parser
	checker  check.Checker
	analyzer uniformity.Analyzer
	lowerer  lower.Lowerer
}

// Check reports the errors of shader creation. If the options name an entry point, a stage or an override, it
// reports those of pipeline creation too.
func (f *Frontend) Check(file *source.File, options Options, log *source.Log) {
	p := f.module(file, options, log)
	if log.Errors() == 0 && (options.Entry != "" || options.Stage != "" || len(options.Overrides) > 0) {
		f.checker.CheckPipeline(choose(p, options, log))
	}
}

// Compile adds the chosen entry points to m, unless it reports an error.
func (f *Frontend) Compile(m *ir.Module, file *source.File, options Options, log *source.Log) {
	p := f.module(file, options, log)
	if log.Errors() > 0 {
		return
	}
	entries := choose(p, options, log)
	if fixed := sizesToFix(p, entries, options.Target, log); fixed != nil && log.Errors() == 0 {
		p = f.checker.Check(p.Tree, check.Overrides{Given: options.Overrides, AtDefault: fixed}, log)
		entries = choose(p, options, log)
	}
	f.checker.CheckPipeline(entries)
	if log.Errors() == 0 {
		f.lowerer.Lower(m, p, entries, options.Options, log)
	}
}

func (f *Frontend) module(file *source.File, options Options, log *source.Log) *check.Program {
	p := f.checker.Check(f.parser.Parse(file, log), check.Overrides{Given: options.Overrides}, log)
	f.analyzer.Analyze(p, log)
	return p
}

// choose returns the entry points that the options ask for, and reports if there are none.
func choose(p *check.Program, options Options, log *source.Log) []check.Entry {
	entries := p.Entries
	if options.Entry != "" || options.Stage != "" {
		entries = slices.DeleteFunc(slices.Clone(entries), func(e check.Entry) bool {
			return options.Entry != "" && p.Name(e.Func) != options.Entry || options.Stage != "" && e.Stage.String() != options.Stage
		})
	}
	if len(entries) > 0 {
		return entries
	}
	what := "entry point"
	if options.Stage != "" {
		what = options.Stage + " " + what
	}
	if options.Entry != "" {
		what += " " + source.Quote(options.Entry)
	}
	d := log.Errorf(source.Span{Start: source.At(0), End: source.At(0)}, "the shader has no %s", what)
	if len(p.Entries) == 0 {
		d.Hintf("put @vertex, @fragment or @compute before a function to make it one")
	}
	for _, e := range p.Entries[:min(len(p.Entries), 8)] {
		d.Notef(p.Decls[e.Func].Span, "it has the %v entry point %s", e.Stage, source.Quote(p.Name(e.Func)))
	}
	return nil
}

// sizesToFix returns the overrides that must keep their defaults because they give workgroup sizes: before
// Vulkan 1.3 a module can specialize only one size, which then holds for all its entry points.
func sizesToFix(p *check.Program, entries []check.Entry, target spirv.Target, log *source.Log) map[syntax.DeclID]bool {
	var used []syntax.DeclID
	kernels := 0
	for _, e := range entries {
		if e.Stage == check.Compute {
			kernels++
		}
		for _, size := range e.Size {
			if p.Exprs[size].Phase != check.Open {
				continue
			}
			for _, use := range p.Uses(e.Func) {
				at := p.Nodes[use].Span
				in := p.Nodes[size].Span
				if at.Start >= in.Start && at.End <= in.End {
					used = append(used, p.Nodes[use].Decl)
				}
			}
		}
	}
	if kernels < 2 || len(used) == 0 || target.HasLocalSizeID() {
		return nil
	}
	fixed := map[syntax.DeclID]bool{}
	for _, id := range p.Reach(used...) {
		if p.Objects[id].Phase != check.Open {
			continue
		}
		fixed[id] = true
		severity := source.Warning
		outcome := "keeps its default"
		if p.Decls[id].Init == 0 {
			severity = source.Error
			outcome = "needs a value"
		}
		log.Addf(severity, p.Decls[id].Span, "%s %s, because for %s a workgroup size cannot be specialized beside another compute entry point",
			source.Quote(p.Name(id)), outcome, target.Name).
			Hintf("compile one entry point with --entry, give the value with --override, or use --target vulkan1.3")
	}
	return fixed
}
