package structurize

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A value is visible only to the end of its arm, and a block may stand outside the arm of one that dominates it. A
// repairer carries such a value there in a variable, or makes it again if no variable can hold it.
type repairer struct {
	first   ir.Value   // the least that the function defines
	values  []carrying // from first on
	ended   []bool     // by arm
	opened  []int32    // the arms that have not ended
	pending []ir.Value
}

type carrying struct {
	arm      int32 // 0 for what is visible everywhere
	variable ir.Value
}

func (g *Graph) carrying(v ir.Value) *carrying {
	if v.IsLit() || v < g.first || int(v-g.first) >= len(g.values) {
		return nil
	}
	return &g.values[v-g.first]
}

func (g *Graph) isHidden(v ir.Value) bool {
	c := g.carrying(v)
	return c != nil && g.ended[c.arm]
}

// walk visits the body, and knows meanwhile which arms have ended.
func (g *Graph) walk(body []ir.Value, visit func(v ir.Value)) {
	g.ended = append(g.ended[:0], false)
	g.opened = append(g.opened[:0], 0)
	for _, v := range body {
		op := g.b.Op(v)
		// A continuing arm, which only a block's own loops have, sees the values of the loop's body.
		last := len(g.opened) - 1
		if ir.Divides(op) && op != ir.OpContinuing {
			g.ended[g.opened[last]] = true
			g.opened = g.opened[:last]
		}
		visit(v)
		g.carrying(v).arm = g.opened[len(g.opened)-1]
		if ir.IsRegion(op) || op == ir.OpElse || op == ir.OpCase {
			g.opened = append(g.opened, int32(len(g.ended)))
			g.ended = append(g.ended, false)
		}
	}
}

func (g *Graph) repair() {
	b := g.b
	body := g.fn.Body
	g.first = g.fn.Value
	g.values = resized(g.values, b.Len()-int(g.first))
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
	g.code, g.fn.Body = body, g.code[:0]
	g.walk(body, func(v ir.Value) {
		if b.Op(v) != ir.OpParam { // Params stay together, so they are stored after the last.
			for _, defined := range g.pending {
				b.At = b.Pos(defined)
				b.Store(g.carrying(defined).variable, defined)
			}
			g.pending = g.pending[:0]
		}
		b.At = b.Pos(v)
		g.fetchOperands(v, 0)
		g.fn.Body = append(g.fn.Body, v)
		if g.carrying(v).variable != 0 {
			g.pending = append(g.pending, v)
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
		switch c := g.carrying(v); {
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
			again = b.Load(g.carrying(a).variable)
			b.Inst(again).Flags = b.Inst(a).Flags & ir.NonUniform
		}
		b.Args(v)[i] = again
	}
}
