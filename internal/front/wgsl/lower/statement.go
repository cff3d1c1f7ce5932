package lower

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// statement lowers a statement that control can reach. Zero is the empty one.
func (l *Lowerer) statement(n syntax.NodeID) {
	b := &l.b
	s := &l.Nodes[n]
	if b.Symbols != nil && (s.Kind == syntax.Block || s.Kind == syntax.For) {
		b.OpenBlock(s.Span)
		defer b.CloseBlock()
	}
	if n != 0 {
		l.at(n)
	}
	switch s.Kind {
	case syntax.Block:
		for _, inner := range l.Arguments(n) {
			l.statement(inner)
			if !b.Reachable() {
				break
			}
		}
	case syntax.DeclStmt:
		l.local(s.Decl)
		l.showLocal(s.Decl, 0)
	case syntax.Assignment, syntax.IncDec:
		l.assignment(n)
	case syntax.CallStmt:
		l.value(s.X)
	case syntax.If:
		b.If(l.value(s.X))
		l.statement(s.Y)
		if s.Z != 0 {
			b.Else()
			l.statement(s.Z)
		}
		b.End()
	case syntax.Switch:
		l.switchStatement(s)
	case syntax.Loop, syntax.For:
		l.loopStatement(n)
	case syntax.Break:
		b.Break(l.breakable)
	case syntax.BreakIf:
		b.BreakIf(l.loop, l.value(s.X), true)
	case syntax.Continue:
		b.Continue(l.loop)
	case syntax.Return:
		l.returnStatement(n)
	case syntax.Discard:
		b.Do(spirv.OpDemoteToHelperInvocation)
	}
}

// local lowers a declaration in a function. A let only gives a name to a place, and a const needs nothing.
func (l *Lowerer) local(id syntax.DeclID) {
	b := &l.b
	d := &l.Decls[id]
	t := l.Objects[id].Type
	switch d.Kind {
	case syntax.Let:
		firstNew := ir.Value(b.Len()) // A value from before keeps the name that it has.
		p := l.operand(d.Init)
		if p.root == 0 && p.value >= firstNew && !b.IsConstant(p.value) {
			l.name(p.value, id)
		}
		l.bind(id, p)
	case syntax.Var:
		if d.Init == 0 && l.Types.Kind(t) == types.RayQuery { // It has no value to store.
			l.bindings[id] = place{t: t, root: b.Var(l.typ(t)), space: types.Function}
			l.name(l.bindings[id].root, id)
			return
		}
		// It is stored to here and not initialized, since in a loop each iteration has a new variable.
		var v ir.Value
		if d.Init != 0 {
			v = l.value(d.Init)
		} else {
			v = b.Zero(l.typ(t))
		}
		b.At = b.Place(d.Span)
		l.bindings[id] = place{t: t, root: b.Spill(v), space: types.Function}
		l.name(l.bindings[id].root, id)
	}
}

func (l *Lowerer) returnStatement(n syntax.NodeID) {
	x := l.Nodes[n].X
	if x == 0 {
		l.b.Do(spirv.OpReturn)
		return
	}
	v := l.value(x)
	l.at(n)
	l.returnValue(v)
}

// returnValue leaves the function in hand with a result, which an entry point writes to its outputs.
func (l *Lowerer) returnValue(v ir.Value) {
	if l.stage == nil || l.keepsSignature(l.stage.Entry) {
		l.b.Do(spirv.OpReturnValue, v)
		return
	}
	l.writeOutputs(v)
	l.b.Do(spirv.OpReturn)
}

// switchStatement lowers a switch, with one arm for each clause.
func (l *Lowerer) switchStatement(s *syntax.Node) {
	b := &l.b
	clauses := l.Arguments(s.Y)
	outer := l.breakable
	selector := l.value(s.X)
	mark := len(l.stack)
	l.stack = append(l.stack, selector, 0) // The 0 holds the place of the default's arm.
	for arm, clause := range clauses {
		for _, v := range l.Arguments(clause) {
			if l.Nodes[v].Kind == syntax.Default {
				l.stack[mark+1] = ir.Lit(arm)
			} else {
				l.push(l.value(v))
				l.push(ir.Lit(arm))
			}
		}
	}
	l.breakable = b.Switch(l.pop(mark)...)
	for _, clause := range clauses {
		b.Case()
		l.statement(l.Nodes[clause].Y)
	}
	b.End()
	l.breakable = outer
}
