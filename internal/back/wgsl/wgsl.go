// Package wgsl is the back end that writes WGSL. Package text writes the functions; this one has the spelling of types
// and operations, the resources, and the entry points, all of which go into one module.
//
// Whatever runs WGSL checks bounds, zeroes variables and defines division itself, so nothing is added for those. The
// work lies in what WGSL demands beyond SPIR-V, and is done in this order:
//
//	buffer.go    a buffer is declared with padding, or else as words
//	handle.go    the type of a texture or a sampler says how it is used
//	memory.go    so does that of memory with atomic operations, and no matrix is row-major
//	barrier.go   there is no fence without a barrier
//	flow.go      a discard does not end the invocation, and every loop must seem to end
//	entry.go     inputs and outputs are in the signature
//	strict.go    a constant expression must not overflow, or divide by zero
package wgsl

import (
	"bytes"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Backend holds the storage that one module after another is written in. The zero Backend is ready.
type Backend struct{ w writer }

type writer struct {
	text.Writer
	syntax text.Syntax
	facts  []facts // by ir.Value

	// The rest is about the module in hand.
	funcs     []*ir.Func // that the entry points reach, each after those that it calls
	variables []ir.Value // likewise

	enabled        extensions
	hasDerivatives bool
	hasBarriers    bool
	needsCode      bool                   // whether any constant does
	entries        map[ir.Value]*ir.Entry // by function
	stored         map[storedKey]ir.Type
}

// facts are what the writer knows about a value.
type facts struct {
	use       use       // of a variable or a parameter, or of a structure that a built-in function returns
	constancy constancy // see strict.go
	needsCode bool      // a constant that no constant expression can give
	isTable   bool      // a variable that is written as the constant it holds
	isBarrier bool
	isLeft    bool // a region that something breaks out of

	slot        text.Slot    // of a resource
	stages      spirv.Stages // that have it
	isInBuffer  bool         // a type whose layout the text must keep
	isUnwrapped bool         // a buffer that has the type of the one member of its block
	isCoherent  bool         // a resource that other workgroups may see
	isRetyped   bool         // a variable whose accesses must be brought up to date
}

// at returns the facts about v. The pointer is good until the next call.
func (w *writer) at(v ir.Value) *facts {
	if int(v) >= len(w.facts) {
		more := w.Len() + w.Len()/4 - len(w.facts)
		w.facts = append(arena.Reserve(w.facts, more), make([]facts, more)...)
	}
	return &w.facts[v]
}

// Write returns the text of all the job's entry points.
func (b *Backend) Write(job *text.Job) text.Result {
	w := &b.w
	w.syntax = text.Syntax{
		Name:                "WGSL",
		HasContinuing:       true,
		HasPointers:         true,
		HasContinueInSwitch: true,
		HasShortCircuit:     true,
		SignedWraps:         true,
		IsSetOnce:           w.isSetOnce,
		IsKeyword:           isKeyword,
	}
	w.Reset(job, w, &w.syntax)
	w.facts = w.facts[:0]
	w.enabled = 0
	w.hasDerivatives = false
	w.hasBarriers = false
	w.needsCode = false
	w.stored = nil

	w.nameEntries()
	overrides := w.Capture(w.declareOverrides)
	w.legalize()
	globals := w.Capture(w.declareVariables)
	functions := w.Functions(w.Entries...)

	var out strings.Builder
	out.Grow(len(w.Declarations()) + len(overrides) + len(globals) + len(functions) + 256)
	for _, section := range [...]string{w.Capture(w.directives), string(w.Declarations()), overrides, globals} {
		if section != "" {
			out.WriteString(strings.TrimRight(section, "\n"))
			out.WriteString("\n\n")
		}
	}
	out.Write(bytes.TrimLeft(functions, "\n"))
	w.Result.Text = out.String()
	return w.Result
}

// legalize rewrites the module until each instruction can be raised by itself.
func (w *writer) legalize() {
	w.checkStages()
	textures := w.SplitSamplers()
	w.fitBuffers()
	w.surveyUses()
	w.typeHandles()
	w.typeMemory()
	w.bindResources(textures)
	w.mergeBarriers()
	w.endAtDiscards()
	w.checkLimits()
	w.leaveEndlessLoops()
	w.expandBallots()
	w.computeConstants()
	w.keepStaticUses()
	if !w.IsForWGSL {
		w.dropPointSize()
	}
	for i := range w.Entries {
		w.connect(&w.Entries[i])
	}
	w.reach()
}

func (w *writer) reach() { w.funcs, w.variables = w.Reach(w.Entries...) }

// branches reports whether the module may have control flow.
func (w *writer) branches() bool { return w.Uses(ir.OpIf) || w.Uses(ir.OpSwitch) || w.Uses(ir.OpLoop) }

// rewrite is Module.Rewrite with the Writer's own builder, so that replace can ask for helpers.
func (w *writer) rewrite(f *ir.Func, replace func(v ir.Value) ir.Value) {
	w.Start(w.Module, f)
	w.Rewrite(f, func(b *ir.Builder, v ir.Value) ir.Value {
		w.At = b.At
		return replace(v)
	})
}

// prepend adds code at the start of a function.
func (w *writer) prepend(f *ir.Func, add func()) {
	w.Start(w.Module, f)
	body := w.Cut(0)
	add()
	w.Paste(body)
}

// extensions is a set of those that an enable directive turns on.
type extensions uint8

const (
	enableF16 extensions = 1 << iota
	enableClipDistances
	enableDualSourceBlending
	enableSubgroups
	enablePrimitiveIndex
	enableSubgroupSizeControl
)

// directives writes what the rest of the text has turned out to need. Other languages let a derivative or a subgroup
// operation stand in any control flow, and a source in WGSL has been checked by its own filters.
func (w *writer) directives() {
	names := [...]string{
		"f16", "clip_distances", "dual_source_blending", "subgroups", "primitive_index", "subgroup_size_control",
	}
	for i, name := range names {
		if w.enabled&(1<<i) != 0 {
			w.Line("enable ", name, ";")
		}
	}
	if w.hasDerivatives && w.branches() {
		w.Line("diagnostic(off, derivative_uniformity);")
	}
	if w.enabled&enableSubgroups != 0 {
		w.Line("diagnostic(off, subgroup_uniformity);")
	}
}
