package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The optimizer takes a legal module, and leaves a smaller one that computes the same. Each pass is simple, and leaves
// what it uncovers to the next:
//
//	v := Var(S); Store(v.a, 2); Store(v.b, x); return Load(v.a) * 3
//	a := Var(i32); b := Var(i32); Store(a, 2); Store(b, x); return Load(a) * 3     after split
//	t := 2 * 3; return t                                                          after promote
//	return 6                                                                      after simplify and sweep
//
// Those four are a round, and work inside one function. The first round comes before inlining, so that the inliner sees
// true sizes. Later rounds visit only the functions that a pass has marked dirty. Loops are unrolled between rounds,
// when their counters have become values, and what is left of them loses its invariant code at the end.

// Options say how to optimize.
type Options struct {
	Target spirv.Target
	// KeepResources keeps the buffers, images and samplers that nothing uses any more.
	KeepResources bool
	// After, if not nil, is called after each run of a pass, with one of Names.
	After func(pass string)
}

// Names lists the optimizer's passes, in the order in which they first run.
var Names = [...]string{"prune", "split", "promote", "simplify", "sweep", "inline", "localize", "unroll", "hoist"}

// maxRounds is how often the passes that work inside functions run after inlining. Each round can show the next
// more to do, such as an index that has become constant.
const maxRounds = 3

// An Optimizer holds the storage that one module after another is optimized in. The zero Optimizer is ready.
type Optimizer struct {
	editor
	callGraph  callGraph
	splitter   splitter
	promoter   promoter
	simplifier simplifier
	sweeper    sweeper
	inliner    inliner
	unroller   unroller
	hoister    hoister
}

// Optimize runs all the passes on a module that has been legalized. Each takes time in proportion to its size.
func (o *Optimizer) Optimize(m *ir.Module, options Options) {
	o.begin(m, options)
	o.round()
	o.run("inline")
	o.run("localize")
	o.settle()
	if m.Uses(ir.OpLoop) {
		o.improveLoops()
	}
	unsignIndices(m)
	BoundMeshCounts(m)
	o.run("prune")
	o.end()
}

// settle runs rounds for as long as they may find something, and maxRounds at most.
func (o *Optimizer) settle() {
	for range maxRounds {
		if slices.ContainsFunc(o.Funcs, func(f *ir.Func) bool { return o.is(f.Value, dirty) }) {
			o.round()
		}
	}
}

// improveLoops unrolls loops and hoists code out of them. The copies of an inner loop may get constant bounds from
// the outer one's counter, so the functions that have changed are tried again.
func (o *Optimizer) improveLoops() {
	o.unroller.budget = maxUnrolledInAll + maxUnrolledPerInst*o.Len()
	o.chosen = append(o.chosen[:0], o.Funcs...)
	for range maxRounds {
		o.unroller.changed = o.unroller.changed[:0]
		o.run("unroll")
		if len(o.unroller.changed) == 0 {
			break
		}
		o.settle()
		o.chosen = append(o.chosen[:0], o.unroller.changed...)
	}
	o.chosen = append(o.chosen[:0], o.Funcs...)
	o.run("hoist")
}

// Promote does only what turns variables into values, for a front end that keeps everything in variables.
func (o *Optimizer) Promote(m *ir.Module) {
	o.begin(m, Options{KeepResources: true})
	o.run("split")
	o.run("promote")
	o.run("sweep")
	o.end()
}

// attach directs every pass to a module.
func (o *Optimizer) attach(m *ir.Module, options Options) {
	o.reset(m, options)
	o.callGraph.editor = &o.editor
	o.splitter.editor = &o.editor
	o.promoter.editor = &o.editor
	o.simplifier.editor = &o.editor
	o.sweeper.editor = &o.editor
	o.inliner.editor = &o.editor
	o.unroller.editor = &o.editor
	o.hoister.editor = &o.editor
}

// begin drops the functions that nothing calls, and chooses all the others.
func (o *Optimizer) begin(m *ir.Module, options Options) {
	o.attach(m, options)
	o.callGraph.recordInterfaces()
	o.run("prune")
	for _, f := range m.Funcs {
		o.mark(f.Value, dirty)
	}
	o.chooseDirty()
}

// end lets go of the module, so that a pooled Optimizer does not keep it alive.
func (o *Optimizer) end() {
	o.Builder = ir.Builder{}
	o.options = Options{}
	o.index.Reset(nil)
}

// chooseDirty chooses the functions that the next passes work on. Callees come before their callers.
func (o *Optimizer) chooseDirty() {
	o.chosen = o.chosen[:0]
	for _, f := range o.Funcs {
		if o.is(f.Value, dirty) {
			o.chosen = append(o.chosen, f)
		}
	}
}

// round runs the passes that work inside a function on those that are dirty.
func (o *Optimizer) round() {
	o.chooseDirty()
	for _, f := range o.chosen {
		o.at(f.Value).marks &^= dirty
	}
	for _, name := range [...]string{"split", "promote", "simplify", "sweep"} {
		o.run(name)
	}
}

// run runs one of Names.
func (o *Optimizer) run(name string) {
	each := func(pass func(*ir.Func)) {
		for _, f := range o.chosen {
			o.Poll()
			pass(f)
		}
	}
	switch name {
	case "prune":
		o.callGraph.prune()
	case "split":
		each(o.splitter.split)
	case "promote":
		each(o.promoter.promote)
	case "simplify":
		each(o.simplifier.simplify)
	case "sweep":
		each(o.sweeper.sweep)
	case "inline":
		o.callGraph.prune()
		o.inliner.inline()
		o.callGraph.prune()
	case "localize":
		o.localize()
	case "unroll":
		each(o.unroller.unroll)
	case "hoist":
		each(o.hoister.hoist)
	}
	if o.options.After != nil {
		o.options.After(name)
	}
}
