package lower

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// statement lowers a statement that control can reach. Zero is the empty one.
func (l *Lowerer) statement(n syntax.NodeID) {
	b := &l.b
	s := &l.Nodes[n]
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

// assignment lowers an assignment, an increment or a decrement. The left side is evaluated first, and only once.
func (l *Lowerer) assignment(n syntax.NodeID) {
	s := &l.Nodes[n]
	if s.X == 0 {
		if !l.Exprs[s.Y].Known() { // A constant here may still be abstract.
			l.place(s.Y)
		}
		return
	}
	var p place
	if view, isView := l.SwizzleView(s.X); !isView {
		p = l.place(s.X)
	} else if l.Exprs[s.X].Type.IsScalar() {
		p = l.viewedComponent(view)
	} else {
		l.assignComponents(n, view)
		return
	}
	var v ir.Value
	switch {
	case s.Op == syntax.Assign:
		v = l.value(s.Y)
	case s.Kind == syntax.IncDec:
		v = l.b.Apply(opFor(s.Op, p.t.Scalar()), l.load(p), l.b.Integer(l.typ(p.t), 1))
	default:
		v = l.binary(n, l.load(p), p.t)
	}
	l.at(n)
	l.store(p, v)
}

// viewedComponent returns the one component that a swizzle view comes to, as in v.zy.x or v.zy[i].
func (l *Lowerer) viewedComponent(view check.SwizzleView) place {
	b := &l.b
	vector := l.place(view.Vector)
	if view.Index == 0 {
		return l.part(vector, view.Components[0])
	}
	var numbers [4]ir.Value
	for i, component := range view.Components {
		numbers[i] = b.Uint(uint32(component))
	}
	table := place{t: types.U32.Vector(view.Count)}
	table.value = b.Composite(l.typ(table.t), numbers[:view.Count]...)
	return l.element(vector, l.load(l.element(table, l.value(view.Index))))
}

// assignComponents lowers an assignment to a swizzle. It stores component by component, so the others keep what they
// hold, even if the right side has just changed it.
func (l *Lowerer) assignComponents(n syntax.NodeID, view check.SwizzleView) {
	s := &l.Nodes[n]
	vector := l.place(view.Vector)
	components := view.Components[:view.Count]
	var v ir.Value
	if s.Op == syntax.Assign {
		v = l.value(s.Y)
	} else {
		v = l.binary(n, l.b.Swizzle(l.load(vector), components...), l.Exprs[s.X].Type)
	}
	l.at(n)
	for i, component := range components {
		l.store(l.part(vector, component), l.b.Extract(v, i))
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
	if l.stage == nil {
		l.b.Do(spirv.OpReturnValue, v)
		return
	}
	l.writeOutputs(v)
	l.b.Do(spirv.OpReturn)
}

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
