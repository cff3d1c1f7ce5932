package msl

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// C++ copies a structure with its padding, where the host or another view of the buffer may have data. So a value with
// gaps is stored to a buffer one part at a time, by a helper for each type:
//
//	void store_Light(device Light& to, Light from) { to.range = from.range; to.color = from.color; }

// maxUnrolledStore is the longest array that is stored element by element, and not in a loop.
const maxUnrolledStore = 4

// hasGaps reports whether a type in a buffer has bytes that belong to none of its scalars.
func (w *writer) hasGaps(t ir.Type) bool {
	switch w.TypeOp(t) {
	case spirv.OpTypeMatrix:
		return w.Parts(w.Part(t, 0)) == 3
	case spirv.OpTypeArray:
		layout := w.layouts[t]
		return layout.IsWrapped || !layout.IsPacked && w.isPaddedPart(w.Part(t, 0))
	case spirv.OpTypeStruct:
		hasGaps, isKnown := w.gaps[t]
		if !isKnown {
			hasGaps = w.structHasGaps(t)
			w.gaps[t] = hasGaps
		}
		return hasGaps
	}
	return false
}

func (w *writer) structHasGaps(t ir.Type) bool {
	layout := w.layouts[t]
	size := uint64(0)
	for i, member := range layout.Members {
		if !member.IsPacked && w.isPaddedPart(w.Part(t, i)) {
			return true
		}
		size += member.Size
	}
	return size != layout.Size
}

// isPaddedPart is hasGaps for a part that is not packed. A vector of three then has room for four.
func (w *writer) isPaddedPart(t ir.Type) bool {
	return w.TypeOp(t) == spirv.OpTypeVector && w.Parts(t) == 3 || w.hasGaps(t)
}

func (w *writer) storeAroundGaps(pointer, value ir.Value) {
	t := w.TypeOf(value)
	name := "store_" + text.Identifier(cmp.Or(w.Index.NameOf(ir.Value(t)), "parts"))
	w.Helper(name, w.Void(), []ir.Value{pointer, value}, []string{"to", "from"}, func(p []ir.Value) ir.Value {
		count := w.Parts(t)
		if !w.IsArray(t) || count > 0 && count <= maxUnrolledStore {
			for i := range count {
				w.Store(w.Access(p[0], w.Uint(uint32(i))), w.Extract(p[1], i))
			}
			return 0
		}
		elements := w.Named("from", w.Spill(p[1]))
		w.Count(w.Uint(0), w.unsigned(w.ArrayOf(t).Length), w.Uint(1), func(i ir.Value) {
			w.Store(w.Access(p[0], w.Named("i", i)), w.Load(w.Access(elements, i)))
		})
		return 0
	})
}
