package lower

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An override that has been given a value is a constant, and never comes here. Any other becomes a specialization
// constant, so that the pipeline can set it. What is computed from one must follow it. For
//
//	override n = 4;   override twice = 2 * n;   override root = sqrt(f32(n));
//
// twice is a specialization constant made of n. SPIR-V allows no floating-point operation in one, so root is a private
// variable, which each entry point sets before it starts.

// constantIDs numbers the overrides: each has its @id, and the others take the free numbers in the order of
// the text. The numbers do not depend on the entry point or on which overrides are fixed.
func (l *Lowerer) constantIDs() map[syntax.DeclID]uint32 {
	ids := map[syntax.DeclID]uint32{}
	taken := map[uint32]bool{}
	for _, g := range l.Globals {
		if o := &l.Objects[g]; l.Decls[g].Kind == syntax.Override && o.HasID {
			ids[g] = o.ID
			taken[o.ID] = true
		}
	}
	next := uint32(0)
	for _, g := range l.Globals {
		if l.Decls[g].Kind == syntax.Override && !l.Objects[g].HasID {
			for taken[next] {
				next++
			}
			ids[g] = next
			next++
		}
	}
	return ids
}

// override declares an override whose value is not fixed.
func (l *Lowerer) override(id syntax.DeclID, specID uint32) {
	b := &l.b
	d := &l.Decls[id]
	o := &l.Objects[id]
	if l.Exprs[d.Init].Phase == check.Open {
		if o.HasID {
			l.log.Addf(source.Unsupported, d.Span,
				"%s cannot keep its ID, because SPIR-V gives none to a constant whose default depends on others",
				source.Quote(l.Name(id))).
				Hintf("remove the '@id', or use --override to fix this override or those in its initializer")
		}
		l.derived(id)
		return
	}
	bits := l.bits(o.Type.Scalar(), o.Value)
	v := b.NewSpecConstant(l.typ(o.Type), bits, l.b.Place(d.Span))
	b.Decorate(v, spirv.DecorationSpecId, specID)
	l.name(v, id)
	l.bindings[id] = place{t: o.Type, value: v}
}

// derived declares an override that is worked out from others: as a constant if SPIR-V allows its operations
// in one, else as a variable.
func (l *Lowerer) derived(id syntax.DeclID) {
	b := &l.b
	p := place{t: l.Objects[id].Type}
	p.value = b.Specialize(func() ir.Value { return l.value(l.Decls[id].Init) })
	if p.value == 0 {
		p.space = types.Private
		p.root = b.NewVariable(spirv.StorageClassPrivate, l.typ(p.t), 0, b.At)
		l.name(p.root, id)
		l.overrideDependent = append(l.overrideDependent, id)
	}
	l.bindings[id] = p
}

// size returns an array's length or a workgroup's size, as a constant or specialization constant of type u32.
func (l *Lowerer) size(n syntax.NodeID) ir.Value {
	b := &l.b
	if v := l.sizes[n]; v != 0 {
		return v
	}
	v := b.Specialize(func() ir.Value { return b.Bitcast(b.U32(), l.value(n)) })
	if v == 0 {
		source.Abortf(source.Unsupported, l.Nodes[n].Span,
			"SPIR-V can specialize a size only by arithmetic on integers; fix the overrides that this one uses with "+
				"--override")
	}
	if b.IsSpecConstant(v) {
		arena.Put(&l.sizes, n, v)
	}
	return v
}
