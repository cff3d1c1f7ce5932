package lower

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A shader may use a resource that it has not assigned, on a path that its constants rule out:
//
//	struct Lookup { bool isSmall; Texture2D small, large; };
//	Lookup a; a.isSmall = true; a.small = t;
//	a.isSmall ? a.small[p] : a.large[p]
//
// Only the optimizer can tell such a path from a mistake. So the use becomes an OpNop, which nothing else makes, and a
// module with one is optimized even without -O. An OpNop that is still there is the error.

// unassigned stands for the use of a resource that no global has been assigned to. Its result is of type t, or none.
func (l *Lowerer) unassigned(x operand, t ir.Type) ir.Value {
	l.b.Do(spirv.OpNop)
	arena.Put(&l.unassignedUses, l.b.At, unassignedUse{at: l.span, t: x.t})
	if t == 0 {
		return 0
	}
	return l.b.Undef(t)
}

type unassignedUse struct {
	at source.Span
	t  *check.Type
}

// checkUnassigned fails if any such use can be reached.
func (l *Lowerer) checkUnassigned() {
	if l.unassignedUses == nil {
		return
	}
	m := l.job.Module
	new(pass.Optimizer).Optimize(m, pass.Options{Target: l.job.Target, KeepResources: true})
	for _, f := range m.Funcs {
		for _, v := range f.Body {
			if m.Op(v) == spirv.OpNop {
				use := l.unassignedUses[m.Pos(v)]
				fail(use.at, "this %s is used before any global resource is assigned to it", use.t)
			}
		}
	}
}
