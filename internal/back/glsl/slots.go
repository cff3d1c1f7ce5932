package glsl

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// In Vulkan a resource keeps its set and its binding. OpenGL has no sets. It has one row of slots for each kind of
// resource, which all the stages of a program share, though each is translated without the others. So:
//
//   - A resource in set 0 keeps a binding below keptSlots, which is then the same in every stage.
//   - Any other gets the next free slot in a range that belongs to its stage. A compute shader has them all.

const keptSlots = 8

// A slotRange is the slots from one up to another.
type slotRange struct{ first, end uint32 }

var movedSlots = [spirv.StageCount]slotRange{
	spirv.Vertex:      {keptSlots, 16},
	spirv.Fragment:    {16, 48},
	spirv.Geometry:    {48, 56},
	spirv.TessControl: {56, 64},
	spirv.TessEval:    {64, 72},
	spirv.Compute:     {0, 1 << 10},
}

// bindResources settles the slot of each resource, and reports them.
func (w *writer) bindResources() {
	pairs := make(map[ir.Value]pair, len(w.pairs))
	for _, p := range w.pairs {
		pairs[p.variable] = p
	}
	var bindings []text.Binding
	var declared []ir.Value // by binding
	for _, v := range w.variables {
		binding, ok := w.bindingOf(v)
		if !ok {
			continue
		}
		if p, ok := pairs[v]; ok {
			binding.Variable = p.texture
			if p.sampler != 0 {
				sampler := w.Index.Resource(p.sampler)
				binding.Sampler = &text.Slot{Set: sampler.Set, Index: sampler.Binding}
			}
		}
		bindings = append(bindings, binding)
		declared = append(declared, v)
	}
	if !w.dialect.isVulkan {
		w.numberSlots(bindings)
	}
	for _, name := range w.ports.drawParameters {
		bindings = append(bindings, text.Binding{Kind: text.DrawParameters, Name: name, Count: 1})
	}

	w.Bind(w.stage, bindings)
	for i, v := range declared {
		w.slots[v] = bindings[i].Slot
	}
}

// bindingOf describes a variable, and reports whether it is one that the host binds.
func (w *writer) bindingOf(v ir.Value) (text.Binding, bool) {
	r := w.Index.Resource(v)
	t := w.Element(r.Type)
	from := text.Slot{Set: r.Set, Index: r.Binding}
	b := text.Binding{Name: cmp.Or(w.blockNames[v], w.Name(v)), Variable: v, From: from, Slot: from, Count: 1}
	for array := r.Type; w.IsArray(array); array = w.Part(array, 0) {
		b.Count *= uint32(w.Int(w.Default(cmp.Or(w.ArrayOf(array).Length, w.Uint(0)))))
	}
	switch {
	case r.Class == spirv.StorageClassUniform:
		b.Kind = text.UniformBuffer
	case r.Class == spirv.StorageClassPushConstant:
		b.Kind = text.PushConstants
	case r.Class == spirv.StorageClassStorageBuffer && (r.ReadOnly || w.sharedAccess(t).ReadOnly):
		b.Kind = text.ReadOnlyStorageBuffer
	case r.Class == spirv.StorageClassStorageBuffer:
		b.Kind = text.StorageBuffer
	case r.Class != spirv.StorageClassUniformConstant || !w.isOpaque(t):
		return b, false
	case w.isStorageImage(t) && w.imageAccessOf(v).ReadOnly:
		b.Kind = text.ReadOnlyStorageTexture
	case w.isStorageImage(t):
		b.Kind = text.StorageTexture
	case w.TypeOp(t) == spirv.OpTypeSampler:
		b.Kind = text.Sampler
	case w.TypeOp(t) == spirv.OpTypeSampledImage:
		b.Kind = text.CombinedTexture
	default:
		b.Kind = text.Texture
	}
	return b, true
}

// rowOf returns the kind that stands for all those that share a row of OpenGL's slots.
func rowOf(kind text.BindingKind) text.BindingKind {
	switch kind {
	case text.PushConstants:
		return text.UniformBuffer
	case text.ReadOnlyStorageBuffer:
		return text.StorageBuffer
	case text.ReadOnlyStorageTexture:
		return text.StorageTexture
	}
	return kind
}

// numberSlots gives each resource its default slot in OpenGL.
func (w *writer) numberSlots(bindings []text.Binding) {
	type rowSlot struct {
		row   text.BindingKind
		index uint32
	}
	taken := map[rowSlot]bool{}
	claim := func(b *text.Binding, first uint32) bool {
		for i := range b.Count {
			if taken[rowSlot{row: rowOf(b.Kind), index: first + i}] {
				return false
			}
		}
		for i := range b.Count {
			taken[rowSlot{row: rowOf(b.Kind), index: first + i}] = true
		}
		b.Slot = text.Slot{Index: first}
		return true
	}

	var moved []*text.Binding
	for i := range bindings {
		b := &bindings[i]
		mayKeep := b.Kind != text.PushConstants && b.From.Set == 0 && w.canKeepSlot(b)
		if !mayKeep || !claim(b, b.From.Index) {
			moved = append(moved, b)
		}
	}
	own := movedSlots[w.stage]
	next := map[text.BindingKind]uint32{}
	for _, b := range moved {
		first := max(next[rowOf(b.Kind)], own.first)
		if b.Count > own.end {
			w.Unsupported(b.Variable, "an array of %d resources", b.Count)
		}
		for !claim(b, first) {
			first++
		}
		next[rowOf(b.Kind)] = first + b.Count
		if first+b.Count > own.end && !w.Job.HasBindingMap {
			w.Unsupported(b.Variable, "without a binding map, a %v shader with so many resources of one kind", w.stage)
		}
	}
}

// canKeepSlot reports whether a resource of set 0 stays where it is. In a shader for OpenGL every one does.
func (w *writer) canKeepSlot(b *text.Binding) bool {
	end := uint64(b.From.Index) + uint64(b.Count)
	return end <= keptSlots || w.Job.Target.OpenGL && end <= uint64(movedSlots[spirv.Compute].end)
}
