package pass

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// ExpandIdioms replaces the idioms of a module that has kept them by their expansions.
func ExpandIdioms(m *ir.Module) {
	isIdiom := func(op spirv.Op) bool { return ir.OpClass(op) == ir.Idiom }
	rewrite(m, isIdiom, func(b *ir.Builder, v ir.Value) ir.Value {
		// An expansion has the flags of its idiom, such as Precise, on each of its instructions.
		flags := m.Inst(v).Flags
		first := m.Len()
		result := b.Expand(m.Op(v), m.TypeOf(v), m.Args(v))
		for added := ir.Value(first); int(added) < m.Len() && flags != 0; added++ {
			if m.TypeOf(added) != 0 && !m.IsConstant(added) {
				m.Inst(added).Flags |= flags
			}
		}
		return result
	})
}
