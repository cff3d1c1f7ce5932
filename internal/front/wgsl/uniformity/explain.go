package uniformity

import (
	"fmt"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A failure is explained by the shortest path from the requirement to varying. Each vertex on it that has a reason
// becomes a note: "control flow depends on this condition", "'x' gets its value here", "'id' is an input that can
// differ". This runs only for a function that fails, so it may allocate freely.

// maxSteps is the most calls, and the most steps of a value, that one explanation shows.
const maxSteps = 6

// explain reports the failures of the function in hand: one for each condition or argument that is at fault,
// however many calls depend on it.
func (a *Analyzer) explain() {
	next := a.pathsToVarying()
	blamed := map[node]source.Severity{}
	for _, r := range a.requirements {
		if next[r.node] == 0 || a.log.Full() {
			continue
		}
		var steps []reason
		culprit := r.node
		for n := r.node; n != varying; n = next[n] {
			if why := a.vertices[n].reason; why.kind != noReason {
				// A condition counts as at fault unless it varies only by being inside another.
				steps = append(steps, why)
				followsCondition := len(steps) == 2 && steps[0].kind == condition
				if why.kind == condition && (len(steps) == 1 || followsCondition) {
					steps = append(steps[:0], why)
					culprit = n
				}
			}
		}
		if blamed[culprit] < r.severity {
			blamed[culprit] = r.severity
			a.report(r, steps)
		}
	}
}

// pathsToVarying returns, for each vertex that reaches varying, the next on a shortest path there.
func (a *Analyzer) pathsToVarying() []node {
	into := make([][]node, len(a.vertices))
	for from, v := range a.vertices {
		for e := v.edges; e != 0; e = a.edges[e].next {
			into[a.edges[e].to] = append(into[a.edges[e].to], node(from))
		}
	}
	next := make([]node, len(a.vertices))
	for queue := []node{varying}; len(queue) > 0; queue = queue[1:] {
		for _, from := range into[queue[0]] {
			if next[from] == 0 {
				next[from] = queue[0]
				queue = append(queue, from)
			}
		}
	}
	return next
}

// text returns a node's text in quotes.
func (a *Analyzer) text(n syntax.NodeID) string { return source.Quote(a.File.Slice(a.Nodes[n].Span)) }

// callee returns the name of the function that a call calls, in quotes.
func (a *Analyzer) callee(call syntax.NodeID) string {
	return source.Quote(a.Text(a.Nodes[a.Nodes[call].X].Sym))
}

// report reports one failure, with a note for each call that leads to it and for each step of its path.
func (a *Analyzer) report(r requirement, steps []reason) {
	var calls []cause // outermost first
	for c := r.cause; c != 0; c = a.causes[c].inner {
		calls = append(calls, a.causes[c])
	}
	last := calls[len(calls)-1]
	var d *source.Diagnostic
	if last.argument != 0 {
		d = a.log.Addf(r.severity, a.Nodes[last.argument].Span,
			"this argument of %s must be uniform: the same in every invocation", a.callee(last.call))
	} else {
		d = a.log.Addf(r.severity, a.Nodes[a.Nodes[last.call].X].Span,
			"%s must be called in uniform control flow, and here some invocations may not reach it",
			a.callee(last.call))
	}
	for i := min(len(calls)-1, maxSteps) - 1; i >= 0; i-- {
		if c := calls[i]; c.argument != 0 {
			d.Notef(a.Nodes[c.argument].Span, "that depends on this argument of %s", a.callee(c.call))
		} else {
			d.Notef(a.Nodes[c.call].Span, "it is reached through this call to %s", a.callee(c.call))
		}
	}
	if len(steps) > maxSteps {
		steps = append(steps[:maxSteps-1], steps[len(steps)-1])
	}
	for _, why := range steps {
		at, message := a.describe(why)
		d.Notef(at, "%s", message)
	}
	a.advise(d, last, steps[len(steps)-1])
}

// describe returns the place and the text of the note for one step.
func (a *Analyzer) describe(why reason) (source.Span, string) {
	n := &a.Nodes[why.at]
	switch why.kind {
	case condition:
		return n.Span, "control flow depends on this condition"
	case shortCircuit:
		return n.Span, "whether the right side is evaluated depends on this"
	case assigned:
		if d := n.Decl; d != 0 {
			return a.Decls[d].Span, source.Quote(a.Name(d)) + " gets its value here"
		}
		return n.Span, source.Quote(a.Name(a.Exprs[n.X].Root)) + " is changed here"
	case passedBack:
		return n.Span, "the value comes back through a pointer that is passed to " + a.callee(why.at)
	case returned:
		return n.Span, "the value comes from this call to " + a.callee(why.at)
	case stageInput:
		message := a.text(why.at) + " is an input that can differ between invocations"
		if a.Types.Kind(a.Exprs[why.at].Type) == types.Struct {
			message += "; a structure counts as one value"
		}
		return n.Span, message
	case sharedMemory:
		root := a.Exprs[why.at].Root
		kind := a.Objects[root].Space.String()
		if a.Objects[root].Space == types.Storage {
			kind = "read_write storage"
		}
		const format = "%s is %s memory, so invocations may read different values from it"
		return n.Span, fmt.Sprintf(format, source.Quote(a.Name(root)), kind)
	}
	return n.Span, "the result of " + a.callee(why.at) + " can differ between invocations"
}

// advise says what can be done about a failure of a call, whose first cause is origin.
func (a *Analyzer) advise(d *source.Diagnostic, c cause, origin reason) {
	rule := check.SubgroupMatrixUniformity
	readsWorkgroup := origin.kind == sharedMemory && a.Objects[a.Exprs[origin.at].Root].Space == types.Workgroup
	switch id := a.Exprs[c.call].Builtin; {
	case readsWorkgroup && id.Is(builtin.Barrier):
		d.Hintf("workgroupUniformLoad(&x) reads workgroup memory as a uniform value")
		return
	case id.Is(builtin.Barrier):
		if c.argument == 0 {
			d.Hintf("no invocation may branch around a barrier, or return or break before it; put the condition " +
				"around the work instead")
		}
		return
	case id == builtin.TextureSample || id == builtin.TextureSampleBias:
		d.Hintf("sample before the branch, or use textureSampleLevel or textureSampleGrad, which need no " +
			"neighbouring fragments")
		fallthrough
	case id.Is(builtin.Derivative):
		rule = check.DerivativeUniformity
	case id.Is(builtin.Subgroup):
		rule = check.SubgroupUniformity
	}
	d.Hintf("if you know that this is safe, put @diagnostic(off, %v) before the function that has the call", rule)
}
