package structurize

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A value is visible only to the end of its arm, but a block may stand outside the arm of one that dominates it. This
// file carries such a value there in a variable:
//
//	loop { x = f(); break if c }      gives      loop { x = f(); v = x; break if c }
//	g(x)                                         g(v)
//
// No variable can hold a pointer or a resource, so that is rematerialized: its instruction is repeated at the use.
// A first walk finds the values that need variables. If there are any, a second adds the stores and the loads.

// scopes tracks which values are visible during a walk over the body.
type scopes struct {
	first   ir.Value     // the least value that the function defines
	values  []definition // by value, from first on
	ended   []bool       // by arm
	opened  []int32      // the arms that have not ended
	pending []ir.Value   // the values that are yet to be stored in their variables
}

// A definition says where a value is defined, and how it gets to uses that cannot see it.
type definition struct {
	arm      int32 // 0 for what is visible everywhere
	variable ir.Value
}

// definitionOf returns nil for what the function's body did not have before the repair.
func (g *Graph) definitionOf(v ir.Value) *definition {
	if v.IsLit() || v < g.scopes.first || int(v-g.scopes.first) >= len(g.scopes.values) {
		return nil
	}
	return &g.scopes.values[v-g.scopes.first]
}

// isHidden reports whether v's arm has ended.
func (g *Graph) isHidden(v ir.Value) bool {
	c := g.definitionOf(v)
	return c != nil && g.scopes.ended[c.arm]
}

// walk visits the body, and knows meanwhile which arms have ended.
func (g *Graph) walk(body []ir.Value, visit func(v ir.Value)) {
	g.scopes.ended = append(g.scopes.ended[:0], false)
	g.scopes.opened = append(g.scopes.opened[:0], 0)
	for _, v := range body {
		op := g.b.Op(v)
		// A continuing arm, which only a block's own loops have, sees the values of the loop's body.
		last := len(g.scopes.opened) - 1
		if ir.Divides(op) && op != ir.OpContinuing {
			g.scopes.ended[g.scopes.opened[last]] = true
			g.scopes.opened = g.scopes.opened[:last]
		}
		visit(v)
		g.definitionOf(v).arm = g.scopes.opened[len(g.scopes.opened)-1]
		if ir.IsRegion(op) || op == ir.OpElse || op == ir.OpCase {
			g.scopes.opened = append(g.scopes.opened, int32(len(g.scopes.ended)))
			g.scopes.ended = append(g.scopes.ended, false)
		}
	}
}

// repair makes every operand visible where it is used.
func (g *Graph) repair() {
	b := g.b
	body := g.fn.Body
	g.scopes.first = g.fn.Value
	g.scopes.values = arena.Zeros(g.scopes.values, b.Len()-int(g.scopes.first))
	needed := false
	g.walk(body, func(v ir.Value) {
		for _, a := range b.Args(v) {
			if g.isHidden(a) {
				needed = true
				g.prepare(a)
			}
		}
	})
	if !needed {
		return
	}
	g.takeBody()
	g.walk(body, func(v ir.Value) {
		if b.Op(v) != ir.OpParam { // Params stay together, so they are stored after the last.
			for _, defined := range g.scopes.pending {
				b.At = b.Pos(defined)
				b.Store(g.definitionOf(defined).variable, defined)
			}
			g.scopes.pending = g.scopes.pending[:0]
		}
		b.At = b.Pos(v)
		g.fetchOperands(v, 0)
		g.fn.Body = append(g.fn.Body, v)
		if g.definitionOf(v).variable != 0 {
			g.scopes.pending = append(g.scopes.pending, v)
		}
	})
}

// isHandle reports whether v is a pointer or a resource, which no variable can hold.
func (g *Graph) isHandle(v ir.Value) bool {
	switch t := g.b.TypeOf(v); g.b.TypeOp(t) {
	case spirv.OpTypePointer:
		return g.b.ClassOf(v) != spirv.StorageClassPhysicalStorageBuffer
	case spirv.OpTypeImage, spirv.OpTypeSampler, spirv.OpTypeSampledImage, spirv.OpTypeAccelerationStructureKHR:
		return true
	}
	return false
}

// prepare gives a variable to a value that is used where it is not visible, or to those that a handle is made of.
func (g *Graph) prepare(v ir.Value) {
	for work := append(make([]ir.Value, 0, 8), v); len(work) > 0; {
		v = work[len(work)-1]
		work = work[:len(work)-1]
		switch c := g.definitionOf(v); {
		case !g.isHidden(v):
		case g.isHandle(v):
			work = append(work, g.b.Args(v)...)
		case c.variable == 0:
			c.variable = g.b.Var(g.b.TypeOf(v))
		}
	}
}

// fetchOperands replaces those of v that are not visible here.
func (g *Graph) fetchOperands(v ir.Value, depth int) {
	g.limitDepth(depth, Entry)
	b := g.b
	for i, a := range b.Args(v) {
		if !g.isHidden(a) {
			continue
		}
		var again ir.Value
		if g.isHandle(a) {
			again = b.Clone(a)
			g.fetchOperands(again, depth+1)
			g.fn.Body = append(g.fn.Body, again)
		} else {
			again = b.Load(g.definitionOf(a).variable)
			b.Inst(again).Flags = b.Inst(a).Flags & ir.NonUniform
		}
		b.Args(v)[i] = again
	}
}
