package uniformity

import (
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
	a.output(id, result, end)
	for i, param := range a.fn.Children() {
		_, _, returned := paramNodes(i)
		if a.isTracked(param) {
			a.output(param, returned, end)
		}
	}
}

// output records what an output depends on. Its vertex is from, and those of the parameters come before end.
func (a *Analyzer) output(id syntax.DeclID, from, end node) {
	out := &a.summaries[id].output
	out.parameters[0] = uint32(len(a.dependencies))
	a.stamp++
	a.visit(from, func(n node) {
		if why := a.vertices[n].reason; why.kind >= sharedMemory {
			out.source = why
		} else if n >= firstParam && n < end && n != from {
			i, isValue := n.param()
			a.dependencies = append(a.dependencies, dependency{param: i, contents: !isValue})
		}
	})
	out.parameters[1] = uint32(len(a.dependencies))
}

// require passes a demand on to a vertex of the function in hand, on account of a call.
func (a *Analyzer) require(n node, d demand, call, argument syntax.NodeID) {
	if d.severity != source.Off {
		a.causes = append(a.causes, cause{call: call, argument: argument, inner: d.cause})
		passedOn := demand{severity: d.severity, cause: uint32(len(a.causes) - 1)}
		a.requirements = append(a.requirements, requirement{node: n, demand: passedOn})
	}
}
