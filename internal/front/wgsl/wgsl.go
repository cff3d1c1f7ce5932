// Package wgsl is the WGSL front end. A shader's text goes in, and IR or diagnostics come out. It passes through four
// packages:
//
//	syntax      text to a tree, with names resolved
//	check       types, constant values, and nearly all the errors
//	uniformity  the errors of barriers and derivatives that only some invocations reach
//	lower       the chosen entry points to IR
//
// The first three give the verdict that a browser gives on a shader module. Packages types, constant and builtin serve
// them. For WESL, package wesl links several modules into one tree before it is checked. Package format lays out text.
package wgsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/lower"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/uniformity"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/wesl"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Frontend holds the storage that one module after another is compiled in. The zero Frontend is ready.
type Frontend struct {
	parser   syntax.Parser
	checker  check.Checker
	analyzer uniformity.Analyzer
	lowerer  lower.Lowerer
}

// Translate adds the chosen entry points to the job's module, unless it reports an error.
//
// WESL's own tools link files that are named as WGSL, so what WESL adds is only a warning here.
func (f *Frontend) Translate(job *front.Job) front.Result {
	tree, read := wesl.Parse(&f.parser, job, &wesl.Options{})
	if at := tree.Extension; at.Start != 0 {
		job.Log.Addf(source.Warning, at, "this is WESL, so a browser will not take the file as it is").
			Hintf("end the file's name in .wesl, and use --emit wgsl to get plain WGSL")
	}
	return f.translate(job, tree, read)
}

// TranslateWESL is Translate for a shader in WESL.
func (f *Frontend) TranslateWESL(job *front.Job, options *wesl.Options) front.Result {
	tree, read := wesl.Parse(&f.parser, job, options)
	return f.translate(job, tree, read)
}

// Size returns how much the Frontend has room for.
func (f *Frontend) Size() int { return f.parser.Size() }

// translate checks and lowers a tree, for which the named files have been read.
func (f *Frontend) translate(job *front.Job, tree *syntax.Tree, read []string) front.Result {
	log := job.Log
	f.checker.HasWGPURules = job.HasWGPURules
	p := f.checker.Check(tree, job.Overrides, log)
	if job.Index != nil {
		f.checker.Record(job.Index)
	}
	f.analyzer.Analyze(p, log)
	switch {
	case log.Errors() > 0:
	case !job.VerdictOnly:
		f.compile(p, job)
	case job.IsChoosing() || len(job.Overrides) > 0:
		// A verdict is about creating the shader module. These options describe a pipeline, so its errors count too.
		f.checker.CheckPipeline(choose(p, job))
	}
	return front.Result{Language: spirv.SourceLanguageWGSL, Includes: read}
}

// compile reports the errors of pipeline creation and, if there are none, lowers the chosen entry points.
func (f *Frontend) compile(p *check.Program, job *front.Job) {
	log := job.Log
	entries := choose(p, job)
	if job.ToWGSL {
		job.Module.IsForWGSL = true
		job.NoWorkgroupZeroing = true
		f.checker.LeaveOverridesOpen()
	}
	f.checker.CheckPipeline(entries)
	if log.Errors() > 0 {
		return
	}
	f.lowerer.Lower(job, p, entries)
	if !job.ToWGSL {
		checkWorkgroupSizes(job, p, entries)
	}
}

// choose returns the entry points that the job asks for, and reports if there are none.
func choose(p *check.Program, job *front.Job) []check.Entry {
	entries := p.Entries
	if job.IsChoosing() {
		entries = slices.DeleteFunc(slices.Clone(entries), func(e check.Entry) bool {
			return !job.Chooses(p.Name(e.Func), e.Stage)
		})
	}
	if len(entries) > 0 {
		return entries
	}
	d := job.Log.Errorf(source.Span{Start: source.At(0), End: source.At(0)}, "the shader has no %s", job.Choice())
	if len(p.Entries) == 0 {
		d.Hintf("put @vertex, @fragment or @compute before a function to make it one")
	}
	for _, e := range p.Entries[:min(len(p.Entries), 8)] {
		d.Notef(p.Decls[e.Func].Span, "it has the %v entry point %s", e.Stage, source.Quote(p.Name(e.Func)))
	}
	return nil
}

// checkWorkgroupSizes refuses lowered entry points whose sizes the target cannot specialize. Before Vulkan 1.3 a module
// can specialize only one workgroup size, which then holds for all its entry points.
func checkWorkgroupSizes(job *front.Job, p *check.Program, entries []check.Entry) {
	m := job.Module
	isSpecialized := func(e ir.Entry) bool { return slices.ContainsFunc(e.Size[:], m.IsSpecConstant) }
	specialized := slices.IndexFunc(m.Entries, isSpecialized)
	if specialized < 0 || job.Target.HasLocalSizeID() {
		return
	}
	for i, e := range m.Entries {
		if entries[i].Stage == spirv.Compute && e.Size != m.Entries[specialized].Size {
			job.Log.Addf(source.Unsupported, p.Decls[entries[specialized].Func].Span,
				"for %s an override can give a workgroup size only if all compute entry points have the same size",
				job.Target.Name).
				Notef(p.Decls[entries[i].Func].Span, "%s has another size", source.Quote(e.Name)).
				Hintf("compile one entry point with --entry, give the value with --override, or use --target vulkan1.3")
			return
		}
	}
}
