package uniformity

import (
	"math/bits"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Once a function's graph is built, two kinds of search sum it up for its callers. One starts from each requirement,
// and finds which parameters must be uniform. The other starts from each output, and finds which parameters it depends
// on. For
//
//	fn f(a: u32, b: u32) -> u32 { if a > 0 { workgroupBarrier(); } return b; }
//
// the call site and a must be uniform, and the result is uniform if b is.

// A demand is a need for something to be uniform: how much it matters, and why. The zero demand is none.
type demand struct {
	severity source.Severity
	cause    uint32 // an index into Analyzer.causes
}

// A cause is a call that makes a demand: of its control flow, or of an argument.
type cause struct {
	call, argument syntax.NodeID
	inner          uint32 // the cause inside the function called; 0 for a built-in function
}

// A requirement is a demand on a vertex of the function in hand.
type requirement struct {
	node node
	demand
}

// A summary has the specification's tags for a function, or for one of its parameters or variables.
type summary struct {
	entry  bool
	stage  spirv.Stage
	opened uint32 // for a variable: the last region that gave it a slot

	demand   demand // of a function's call sites, or of a parameter's value
	contents demand // of what a parameter points to
	// output is how a function's result, or what a parameter points to on return, comes about.
	output struct {
		source     reason    // what makes it vary whatever the arguments are, if anything does
		parameters [2]uint32 // its range of Analyzer.dependencies
	}
}

// A dependency says that an output depends on a parameter's value, or on what the parameter points to.
type dependency struct {
	param    int
	contents bool
}

// summarize reports the function's failures, and keeps what its callers need.
func (a *Analyzer) summarize(id syntax.DeclID) {
	end, _, _ := paramNodes(int(a.fn.End - a.fn.First))
	failed := false
	// The gravest requirements go first, so a vertex that has been met before already has a demand at least as grave.
	a.stamp++
	for _, severity := range [...]source.Severity{source.Error, source.Warning, source.Info} {
		for _, r := range a.requirements {
			if r.severity != severity {
				continue
			}
			a.visit(r.node, func(n node) {
				i, isValue := n.param()
				param := a.fn.First + syntax.DeclID(i)
				switch {
				case n == varying:
					failed = true
				case n == start:
					a.summaries[id].demand = r.demand
				case n >= end: // It is no parameter.
				case isValue:
					a.summaries[param].demand = r.demand
				default:
					a.summaries[param].contents = r.demand
				}
			})
		}
	}
	if failed {
		a.explain()
	}
	if a.summaries[id].entry { // Nothing calls it.
		return
	}
	a.outputs = append(a.outputs[:0], output{decl: id, node: result})
	for i, param := range a.fn.Children() {
		if _, _, returned := paramNodes(i); a.isTracked(param) {
			a.outputs = append(a.outputs, output{decl: param, node: returned})
		}
	}
	for some := range slices.Chunk(a.outputs, 64) {
		a.summarizeOutputs(some, end)
	}
}

// An output is a function's result, or what one of its parameters points to on return.
type output struct {
	decl syntax.DeclID
	node node
}

// summarizeOutputs records what up to 64 outputs depend on. The vertices of the parameters come before end.
func (a *Analyzer) summarizeOutputs(outputs []output, end node) {
	a.findReachers(outputs)
	var varies uint64
	for n, reachers := range a.reachers {
		if why := a.vertices[n].reason; reachers&^varies != 0 && why.kind >= sharedMemory {
			for rest := reachers &^ varies; rest != 0; rest &= rest - 1 {
				a.summaries[outputs[bits.TrailingZeros64(rest)].decl].output.source = why
			}
			varies |= reachers
		}
	}
	for i, o := range outputs {
		first := uint32(len(a.dependencies))
		for n := firstParam; n < end; n++ {
			if a.reachers[n]>>i&1 != 0 {
				param, isValue := n.param()
				a.dependencies = append(a.dependencies, dependency{param: param, contents: !isValue})
			}
		}
		a.summaries[o.decl].output.parameters = [2]uint32{first, uint32(len(a.dependencies))}
	}
}

// findReachers gives each vertex a bit for every output that reaches it. Nearly all edges lead to earlier vertices, so
// one sweep from the last to the first carries the bits. Where an edge leads to one that has been passed, as in a loop,
// they are carried on from there at once.
func (a *Analyzer) findReachers(outputs []output) {
	reachers := arena.Zeros(a.reachers, len(a.vertices))
	a.reachers = reachers
	for i, o := range outputs {
		for e := a.vertices[o.node].edges; e != 0; e = a.edges[e].next {
			reachers[a.edges[e].to] |= 1 << i
		}
	}
	for n := node(len(reachers) - 1); n > 0; n-- {
		if reachers[n] == 0 {
			continue
		}
		for a.work = append(a.work[:0], n); len(a.work) > 0; {
			from := a.work[len(a.work)-1]
			a.work = a.work[:len(a.work)-1]
			for e := a.vertices[from].edges; e != 0; e = a.edges[e].next {
				to := a.edges[e].to
				if to >= n && reachers[from]&^reachers[to] != 0 {
					a.work = append(a.work, to)
				}
				reachers[to] |= reachers[from]
			}
		}
	}
}

// require passes a demand on to a vertex of the function in hand, on account of a call.
func (a *Analyzer) require(n node, d demand, call, argument syntax.NodeID) {
	if d.severity != source.Off {
		a.causes = append(a.causes, cause{call: call, argument: argument, inner: d.cause})
		passedOn := demand{severity: d.severity, cause: uint32(len(a.causes) - 1)}
		a.requirements = append(a.requirements, requirement{node: n, demand: passedOn})
	}
}
