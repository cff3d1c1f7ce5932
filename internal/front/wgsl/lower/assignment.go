package lower

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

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
	if l.Types.Kind(p.t) == types.Atomic {
		l.b.Emit(spirv.OpAtomicStore, 0, l.pointer(p), l.atomicScope(p), l.relaxed(), v)
		return
	}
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
