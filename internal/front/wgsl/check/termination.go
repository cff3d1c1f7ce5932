package check

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
)

// This file recognizes loops that plainly end. It looks for a counter: an integer variable that changes in just one
// statement of the loop, and that an exit test compares with a limit, both of them in every iteration. In
//
//	for (var i = start; i < n; i++) { ... }
//
// i takes every value in turn, so sooner or later it is the largest integer, which is less than no n. That holds even
// if n changes. With `i <= n` or `i += 2` it does not hold, unless n is a constant that leaves room at the top.

// maxExitTests is the most comparisons of one loop that are tried, which keeps the time linear.
const maxExitTests = 8

// A loopAnalysis is the search for one loop's counter.
type loopAnalysis struct {
	*Program
	loop       *syntax.Node
	continuing syntax.NodeID // a block, a for loop's update, or 0
	writes     []Write       // those that its iterations may make
	tests      int           // how many comparisons have been tried
}

// PlainlyEnds reports whether the loop n of a function is sure to end. False means only that this is not plain.
func (p *Program) PlainlyEnds(fn syntax.DeclID, n syntax.NodeID) bool {
	a := loopAnalysis{Program: p, loop: &p.Nodes[n], continuing: p.Nodes[n].Z}
	if p.Exprs[a.loop.Y].Behavior&(Next|Continue) == 0 { // It never comes round.
		return true
	}
	iterated := a.loop.Span
	if header := p.Arguments(n); len(header) > 0 {
		iterated.Start = max(iterated.Start, p.Nodes[header[0]].Span.End)
		a.continuing = header[1]
	}
	a.writes = p.WritesIn(fn, iterated)
	if a.loop.X != 0 && a.stops(a.loop.X, false) {
		return true
	}
	return a.inEveryIteration(a.isFinalExit)
}

// inEveryIteration reports whether some statement that every iteration runs is accepted.
func (a *loopAnalysis) inEveryIteration(accepts func(*syntax.Node) bool) bool {
	for _, n := range a.Arguments(a.loop.Y) {
		if accepts(&a.Nodes[n]) {
			return true
		}
		if a.Exprs[n].Behavior&Continue != 0 {
			break
		}
	}
	for _, n := range a.Arguments(a.continuing) {
		if accepts(&a.Nodes[n]) {
			return true
		}
	}
	return accepts(&a.Nodes[a.continuing])
}

// isFinalExit reports whether a statement is an exit test that is sure to be taken in the end.
func (a *loopAnalysis) isFinalExit(s *syntax.Node) bool {
	leaves := func(arm syntax.NodeID) bool { return arm != 0 && a.Exprs[arm].Behavior&(Next|Continue) == 0 }
	switch {
	case s.Kind == syntax.BreakIf, s.Kind == syntax.If && leaves(s.Y):
		return a.stops(s.X, true)
	case s.Kind == syntax.If && leaves(s.Z):
		return a.stops(s.X, false)
	}
	return false
}

// negations has the opposite of each comparison of integers, and mirrors the one for its operands in the other order.
var (
	negations = [...]syntax.Token{
		syntax.Equal: syntax.NotEqual, syntax.Less: syntax.GreaterEqual, syntax.Greater: syntax.LessEqual,
		syntax.NotEqual: syntax.Equal, syntax.GreaterEqual: syntax.Less, syntax.LessEqual: syntax.Greater,
	}
	mirrors = [...]syntax.Token{
		syntax.Equal: syntax.Equal, syntax.Less: syntax.Greater, syntax.LessEqual: syntax.GreaterEqual,
		syntax.NotEqual: syntax.NotEqual, syntax.Greater: syntax.Less, syntax.GreaterEqual: syntax.LessEqual,
	}
)

// stops reports whether a condition is sure to take the value exitValue, at which the loop ends.
func (a *loopAnalysis) stops(condition syntax.NodeID, exitValue bool) bool {
	x := &a.Nodes[a.Unparen(condition)]
	if x.Kind == syntax.Unary && x.Op == syntax.Not {
		return a.stops(x.X, !exitValue)
	}
	a.tests++
	if x.Kind != syntax.Binary || a.tests > maxExitTests {
		return false
	}
	eitherSideExits := x.Op.IsShortCircuit() && exitValue == (x.Op == syntax.OrOr)
	if eitherSideExits {
		return a.stops(x.X, exitValue) || a.stops(x.Y, exitValue)
	}
	if !x.Op.IsComparison() {
		return false
	}
	exit := x.Op
	if !exitValue {
		exit = negations[exit]
	}
	return a.reaches(x.X, exit, x.Y) || a.reaches(x.Y, mirrors[exit], x.X)
}

// reaches reports whether an expression is a counter for which `counter exit limit` is sure to become true.
func (a *loopAnalysis) reaches(counter syntax.NodeID, exit syntax.Token, limit syntax.NodeID) bool {
	variable := a.counter(counter)
	if variable == 0 {
		return false
	}
	first, last := a.exitValues(exit, limit)
	return a.inEveryIteration(func(s *syntax.Node) bool {
		switch op, amount := a.stepOf(s, variable); op {
		case syntax.Add, syntax.Sub:
			// The counter wraps round, so it meets every value that its stride's lowest set bit does not rule out.
			return amount != 0 && amount&-amount <= last-first+1
		case syntax.Div:
			return amount > 1 && first <= 0 && last >= 0
		case syntax.Shr: // A negative number settles at -1.
			isSigned := a.Objects[variable].Type.Scalar() == types.I32
			return amount > 0 && last >= 0 && (first < 0 || first == 0 && !isSigned)
		}
		return false
	})
}

// exitValues returns a range of the values x for which `x exit limit` is true, whatever the limit may be at run time.
// The range is empty if there are none.
func (a *loopAnalysis) exitValues(exit syntax.Token, limit syntax.NodeID) (first, last int64) {
	e := &a.Exprs[limit]
	first = 0
	last = math.MaxUint32
	if e.Type.Scalar() == types.I32 {
		first = math.MinInt32
		last = math.MaxInt32
	}
	least := first
	greatest := last
	if e.Known() {
		least = a.Values.Int(e.Value, 0)
		greatest = least
	}
	switch exit {
	case syntax.Less:
		return first, least - 1
	case syntax.LessEqual:
		return first, least
	case syntax.Greater, syntax.NotEqual:
		return greatest + 1, last
	case syntax.GreaterEqual:
		return greatest, last
	}
	return greatest, least
}

// variableIn returns the variable whose value in this iteration an expression is, or 0.
func (a *loopAnalysis) variableIn(n syntax.NodeID) syntax.DeclID {
	node := &a.Nodes[a.Unparen(n)]
	if d := &a.Decls[node.Decl]; d.Kind == syntax.Let && d.Span.Start > a.Nodes[a.loop.Y].Span.Start {
		node = &a.Nodes[a.Unparen(d.Init)]
	}
	if node.Kind != syntax.Ident || a.Decls[node.Decl].Kind != syntax.Var {
		return 0
	}
	return node.Decl
}

// counter returns the variable in an expression, if it is an integer that lives from one iteration to the next and
// that the loop writes in just one place. Otherwise it returns 0.
func (a *loopAnalysis) counter(n syntax.NodeID) syntax.DeclID {
	variable := a.variableIn(n)
	o := &a.Objects[variable]
	isFromOutside := a.Decls[variable].Span.Start < a.Nodes[a.loop.Y].Span.Start
	if !o.Type.IsIntegerScalar() || o.Space != types.Function || !isFromOutside {
		return 0
	}
	writes := 0
	for _, w := range a.writes {
		if w.Root == variable {
			writes++
		}
	}
	if writes != 1 {
		return 0
	}
	return variable
}

// stepOf returns the operator and the constant by which a statement changes a variable, as in `i += 2` or `i = i + 2`.
// For any other statement the operator is 0.
func (a *loopAnalysis) stepOf(s *syntax.Node, variable syntax.DeclID) (op syntax.Token, amount int64) {
	if s.Kind != syntax.IncDec && s.Kind != syntax.Assignment || a.variableIn(s.X) != variable {
		return 0, 0
	}
	if s.Kind == syntax.IncDec {
		return s.Op, 1
	}
	if s.Op == syntax.Assign {
		s = &a.Nodes[a.Unparen(s.Y)]
		if s.Kind != syntax.Binary || a.variableIn(s.X) != variable {
			return 0, 0
		}
	}
	if e := &a.Exprs[s.Y]; e.Known() {
		return s.Op, a.Values.Int(e.Value, 0)
	}
	return 0, 0
}
