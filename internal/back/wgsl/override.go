package wgsl

import (
	"cmp"
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// declareOverrides writes one for each specialization constant, used or not, since a host may set any. On the way it
// finds the constants that need code. An instruction's operands come before it.
func (w *writer) declareOverrides() {
	var overrides []ir.Value
	var byID map[uint32][]ir.Value
	for v := range ir.Value(w.Len()) {
		switch w.Op(v) {
		case spirv.OpSpecConstant, spirv.OpSpecConstantTrue, spirv.OpSpecConstantFalse:
			if !w.hasScalar(w.TypeOf(v)) {
				continue
			}
			w.SetName(v, w.publicName(cmp.Or(w.Index.NameOf(v), w.roleOf(v))))
			overrides = append(overrides, v)
			if id, ok := w.Index.Find(v, spirv.DecorationSpecId); ok {
				arena.Put(&byID, id, append(byID[id], v))
			}
		case spirv.OpConstant, spirv.OpConstantComposite, spirv.OpSpecConstantComposite, spirv.OpSpecConstantOp:
			w.noteConstant(v)
		}
	}

	for _, v := range overrides {
		w.At = w.Pos(v)
		id, hasID := w.Index.Find(v, spirv.DecorationSpecId)
		switch sharers := byID[id]; {
		case id > math.MaxUint16:
			w.Unsupported(v, "a specialization constant whose ID is over %d", math.MaxUint16)
		case !hasID:
			w.declareOverride(v)
		case v == sharers[0]:
			w.Printf("@id(%d) ", id)
			w.declareSharers(sharers)
		}
	}
}

// roleOf returns a name for a specialization constant that has none.
func (w *writer) roleOf(v ir.Value) string {
	if axis := slices.Index(w.Entries[0].Size[:], v); axis >= 0 {
		return "workgroup_size_" + "xyz"[axis:axis+1]
	}
	return "constant"
}

func (w *writer) declareOverride(v ir.Value) {
	initializer := cmp.Or(w.Index.Attached(v, ir.Whole, ir.DecorationInitializer), w.Default(v))
	if w.isNonFinite(initializer) {
		w.Unsupported(v, "a specialization constant whose default is an infinity or a NaN")
	}
	w.Print("override ", w.Name(v), ": ", w.Type(w.TypeOf(v)))
	if w.Op(initializer) != spirv.OpUndef {
		w.Print(" = ")
		w.Initializer(initializer)
	}
	w.Print(";\n")
}

// unset is the default of an override that stands for constants with different ones.
const unset = "0x7fffffff"

// declareSharers writes the specialization constants that have one ID, as a workgroup's size and a named constant often
// do. In WGSL only one can have it, and the others follow that one. If their defaults differ, it is a further override,
// which tells whether the host has set it.
func (w *writer) declareSharers(sharers []ir.Value) {
	first := sharers[0]
	leader := w.Name(first)
	differs := func(v ir.Value) bool { return w.Lane(w.Default(v), 0).Bits != w.Lane(w.Default(first), 0).Bits }
	haveOneDefault := !slices.ContainsFunc(sharers, differs)
	if haveOneDefault {
		w.declareOverride(first)
		sharers = sharers[1:]
	} else {
		leader = w.GlobalName("specialized")
		w.Line("override ", leader, ": ", w.Type(w.TypeOf(first)), " = ", unset, ";")
	}

	for _, v := range sharers {
		t := w.TypeOf(v)
		areIntegers := w.TypeOp(t) == spirv.OpTypeInt && w.TypeOp(w.TypeOf(first)) == spirv.OpTypeInt
		if !areIntegers && (t != w.TypeOf(first) || !haveOneDefault) {
			w.Unsupported(v, "a specialization constant that shares its ID with one of another type or default")
		}
		value := leader
		if t != w.TypeOf(first) {
			value = w.Type(t) + "(" + leader + ")"
		}
		if !haveOneDefault {
			value = "select(" + value + ", " + w.literal(w.Default(v)) + ", " + leader + " == " + unset + ")"
		}
		w.Line("override ", w.Name(v), ": ", w.Type(t), " = ", value, ";")
	}
}
