package uniformity

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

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
		parameters [2]uint32 // its range of Analyzer.flows
	}
}

// A flow says that an output depends on a parameter's value, or on what the parameter points to.
type flow struct {
	param    int
	contents bool
}

// summarize reports the function's failures, and keeps what its callers need.
func (a *Analyzer) summarize(id syntax.DeclID) {
	end, _, _ := paramNodes(int(a.fn.End - a.fn.First))
	failed := false
	a.stamp++
	for _, severity := range [...]source.Severity{source.Error, source.Warning, source.Info} {
		for _, r := range a.requirements {
			if r.severity != severity {
				continue
			}
			a.visit(r.node, func(n node) {
				param := a.fn.First + syntax.DeclID((n-firstParam)/3)
				switch {
				case n == varying:
					failed = true
				case n == start:
					a.summaries[id].demand = r.demand
				case n >= end:
				case (n-firstParam)%3 == 0:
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

func (a *Analyzer) output(id syntax.DeclID, from, end node) {
	out := &a.summaries[id].output
	out.parameters[0] = uint32(len(a.flows))
	a.stamp++
	a.visit(from, func(n node) {
		if why := a.vertices[n].reason; why.kind >= sharedMemory {
			out.source = why
		} else if n >= firstParam && n < end && n != from {
			a.flows = append(a.flows, flow{param: int(n-firstParam) / 3, contents: (n-firstParam)%3 != 0})
		}
	})
	out.parameters[1] = uint32(len(a.flows))
}

// require passes a demand on to a vertex of the function in hand, on account of a call.
func (a *Analyzer) require(n node, d demand, call, argument syntax.NodeID) {
	if d.severity != source.Off {
		a.causes = append(a.causes, cause{call: call, argument: argument, inner: d.cause})
		a.requirements = append(a.requirements, requirement{node: n, demand: demand{severity: d.severity, cause: uint32(len(a.causes) - 1)}})
	}
}
