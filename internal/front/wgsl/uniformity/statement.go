package uniformity

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
)

// Statements are walked in order, with the vertex of the current control flow passed along as cf. Each variable is
// followed as in SSA form: an assignment gives it a new vertex, and where paths meet, a join vertex has an edge to its
// value on each of them. After
//
//	if c { x = 1; }
//
// x has edges to the 1, which depends on c, and to the earlier x. Only the variables that a statement may write get
// joins, and the checker has listed those.

// A slot follows a variable through a statement that branches and may write to it.
type slot struct {
	variable syntax.DeclID
	joins    [joinCount]node // its value at each place where paths meet; 0 until one arrives
}

// A join is a place where paths meet: a statement's start, a loop's continuing block, or a statement's end.
type join uint8

const (
	atStart join = iota
	atContinuing
	atEnd
	joinCount
)

// A region is a range of Analyzer.slots.
type region struct{ from, to int }

// A target is a loop or switch that 'break' can leave.
type target struct {
	region
	isLoop bool
}

// openRegion returns the slots for the variables that the statement n may write to, with their values at its start.
func (a *Analyzer) openRegion(n syntax.NodeID) region {
	r := region{from: len(a.slots)}
	a.opened++
	for _, w := range a.WritesIn(a.decl, a.Nodes[n].Span) {
		if s := &a.summaries[w.Root]; s.opened != a.opened {
			s.opened = a.opened
			a.slots = append(a.slots, slot{variable: w.Root, joins: [joinCount]node{atStart: a.values[w.Root]}})
		}
	}
	r.to = len(a.slots)
	return r
}

// addPathTo notes that control goes from here to a place in a region.
func (a *Analyzer) addPathTo(r region, at join) {
	for i := r.from; i < r.to; i++ {
		s := &a.slots[i]
		if s.joins[at] == 0 {
			s.joins[at] = a.add(reason{})
		}
		a.link(s.joins[at], a.values[s.variable])
	}
}

// continueFrom carries on from a place in a region.
func (a *Analyzer) continueFrom(r region, at join) {
	for _, s := range a.slots[r.from:r.to] {
		a.values[s.variable] = s.joins[at]
	}
}

// closeRegion carries on from the end of a region, and frees its slots.
func (a *Analyzer) closeRegion(r region) {
	a.continueFrom(r, atEnd)
	a.slots = a.slots[:r.from]
}

// goesOn reports whether control can pass from a statement to the next.
func (a *Analyzer) goesOn(n syntax.NodeID) bool { return a.Exprs[n].Behavior&check.Next != 0 }

// statement adds a statement that starts with control flow cf, and returns the control flow after it.
func (a *Analyzer) statement(cf node, n syntax.NodeID) node {
	a.log.Poll()
	switch s := &a.Nodes[n]; s.Kind {
	case syntax.Block:
		for _, inner := range a.Arguments(n) {
			cf = a.statement(cf, inner)
			if !a.goesOn(inner) {
				break
			}
		}
	case syntax.DeclStmt:
		if d := &a.Decls[s.Decl]; d.Init == 0 {
			a.values[s.Decl] = cf
		} else if d.Kind != syntax.Const {
			a.values[s.Decl] = a.add(reason{kind: assigned, at: n}, a.value(cf, d.Init))
			a.whole[s.Decl] = a.isWhole(d.Init)
		}
	case syntax.Assignment, syntax.IncDec:
		a.assignment(cf, n)
	case syntax.CallStmt:
		a.value(cf, s.X)
	case syntax.If:
		return a.branches(cf, n, []syntax.NodeID{s.Y, s.Z})
	case syntax.Switch:
		return a.branches(cf, n, a.Arguments(s.Y))
	case syntax.Loop, syntax.For:
		return a.loop(cf, n)
	case syntax.BreakIf:
		cf = a.condition(cf, s.X)
		fallthrough
	case syntax.Break:
		a.addPathTo(a.targets[len(a.targets)-1].region, atEnd)
	case syntax.Continue:
		i := len(a.targets) - 1
		for !a.targets[i].isLoop {
			i--
		}
		a.addPathTo(a.targets[i].region, atContinuing)
	case syntax.Return:
		if s.X != 0 {
			a.link(result, a.value(cf, s.X))
		}
		a.recordReturn()
	}
	return cf
}

// recordReturn notes what the function's pointer parameters point to as it returns.
func (a *Analyzer) recordReturn() {
	for i, param := range a.fn.Children() {
		_, _, returned := paramNodes(i)
		if a.isTracked(param) {
			a.link(returned, a.values[param])
		}
	}
}

// condition returns the control flow that depends on an expression.
func (a *Analyzer) condition(cf node, n syntax.NodeID) node {
	return a.add(reason{kind: condition, at: n}, a.value(cf, n))
}

// assignment gives a variable its new value. That depends on the old one too, unless all of it is replaced.
func (a *Analyzer) assignment(cf node, n syntax.NodeID) {
	s := &a.Nodes[n]
	var place, value node
	target := s.X
	view, isView := a.SwizzleView(s.X)
	if isView {
		target = view.Vector
	}
	if target != 0 {
		place = a.address(cf, target)
	}
	if view.Index != 0 {
		place = a.both(place, a.value(cf, view.Index))
	}
	root := a.Exprs[target].Root
	before := a.values[root]
	if s.Y != 0 {
		value = a.value(cf, s.Y)
	}
	if s.X == 0 || !a.isTracked(root) {
		return
	}
	after := a.add(reason{kind: assigned, at: n}, place, value)
	if s.Op != syntax.Assign {
		a.link(after, before)
	}
	if !a.isWhole(target) || isView && !a.IsPermutation(view) {
		a.link(after, a.values[root])
	}
	a.values[root] = after
}

// branches adds an if or a switch. An arm that is 0 is empty.
func (a *Analyzer) branches(cf node, n syntax.NodeID, arms []syntax.NodeID) node {
	inside := a.condition(cf, a.Nodes[n].X)
	r := a.openRegion(n)
	end := a.add(reason{})
	if a.Nodes[n].Kind == syntax.Switch {
		a.targets = append(a.targets, target{region: r})
		defer func() { a.targets = a.targets[:len(a.targets)-1] }()
	}
	for _, arm := range arms {
		if a.Nodes[arm].Kind == syntax.Case {
			arm = a.Nodes[arm].Y
		}
		a.continueFrom(r, atStart)
		a.link(end, a.statement(inside, arm))
		if arm == 0 || a.goesOn(arm) {
			a.addPathTo(r, atEnd)
		}
	}
	a.closeRegion(r)
	if a.Exprs[n].Behavior == check.Next { // Every invocation comes out at the end.
		return cf
	}
	return end
}

// loop adds a loop. Its top has an edge to the end of an iteration, since what varies there affects the next.
func (a *Analyzer) loop(cf node, n syntax.NodeID) node {
	s := &a.Nodes[n]
	continuing := s.Z
	if header := a.Arguments(n); len(header) > 0 {
		a.statement(cf, header[0])
		continuing = header[1]
	}
	r := a.openRegion(n)
	top := a.add(reason{}, cf)
	for i := r.from; i < r.to; i++ {
		a.slots[i].joins[atStart] = 0
	}
	a.addPathTo(r, atStart)
	a.continueFrom(r, atStart)
	a.targets = append(a.targets, target{region: r, isLoop: true})
	inside := top
	if s.X != 0 {
		inside = a.condition(top, s.X)
		a.addPathTo(r, atEnd)
	}
	inside = a.statement(inside, s.Y)
	if a.goesOn(s.Y) {
		a.addPathTo(r, atContinuing)
	}
	if a.Exprs[s.Y].Behavior&(check.Next|check.Continue) != 0 {
		a.continueFrom(r, atContinuing)
		inside = a.statement(inside, continuing)
		a.link(top, inside)
		a.addPathTo(r, atStart)
	}
	a.targets = a.targets[:len(a.targets)-1]
	a.closeRegion(r)
	if a.Exprs[n].Behavior&check.Return == 0 {
		return cf
	}
	return inside
}
