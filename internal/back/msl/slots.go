package msl

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Each stage of Metal has three tables of slots. The resources that a stage's entry points use fill them from 0, in the
// order of their sets and bindings; then come the push constants and the sizes of the buffers.

// A table is one of those three.
type table uint8

const (
	buffers table = iota
	textures
	samplers
	tableCount
)

func (t table) String() string { return [...]string{"buffer", "texture", "sampler"}[t] }
func (t table) size() uint32   { return [...]uint32{31, 128, 16}[t] }

// slotCount returns how many slots a resource takes.
func (r *resource) slotCount() uint32 {
	if r.binding.IsArgumentBuffer {
		return 1
	}
	return r.binding.Count
}

// stageSlots are those of one stage.
type stageSlots struct {
	of    map[*global]uint32
	sizes uint32 // of the table of sizes, if there is one
}

func (w *writer) bindResources() {
	for _, stage := range [...]spirv.Stage{spirv.Vertex, spirv.Fragment, spirv.Compute} {
		var resources []*global
		var slots *stageSlots
		needsSizes := false
		for i := range w.Entries {
			e := w.entries[w.Entries[i].Func]
			if e.stage != stage {
				continue
			}
			slots = cmp.Or(slots, &stageSlots{})
			e.slots = slots
			for _, g := range e.globals {
				needsSizes = needsSizes || g.lengthOf != nil
				if g.isResource {
					resources = append(resources, g)
				}
			}
		}
		if slots != nil {
			slices.SortFunc(resources, compareResources)
			*slots = w.bindStage(stage, slices.Compact(resources), needsSizes)
		}
	}
}

func compareResources(a, b *global) int {
	isLast := func(g *global) ir.Value { return ir.Flag(g.binding.Kind == text.PushConstants) }
	return cmp.Or(
		cmp.Compare(isLast(a), isLast(b)),
		cmp.Compare(a.binding.From.Set, b.binding.From.Set),
		cmp.Compare(a.binding.From.Index, b.binding.From.Index),
		cmp.Compare(a.table, b.table),
		compareGlobals(a, b),
	)
}

// areAliases reports whether two resources are one buffer under different types. Such share a slot.
func (w *writer) areAliases(a, b *global) bool {
	isSingle := func(g *global) bool { return g.pointerType != "" && g.subscript == "" }
	inOneClass := w.ClassOf(a.variable) == w.ClassOf(b.variable)
	return isSingle(a) && isSingle(b) && inOneClass && a.binding.From == b.binding.From
}

func (w *writer) bindStage(stage spirv.Stage, resources []*global, needsSizes bool) stageSlots {
	var next [tableCount]uint32
	var bindings []text.Binding
	indices := make([]int, len(resources)) // of the binding that each has
	for i, g := range resources {
		if i == 0 || !w.areAliases(g, resources[i-1]) {
			binding := g.binding
			binding.Name = g.name
			binding.Slot.Index = next[g.table]
			next[g.table] += g.slotCount()
			bindings = append(bindings, binding)
		}
		indices[i] = len(bindings) - 1
		if g.binding.Kind == text.StorageBuffer {
			bindings[indices[i]].Kind = text.StorageBuffer
		}
	}
	if needsSizes {
		if w.sizesName == "" {
			w.sizesName = w.GlobalName("buffer_sizes")
		}
		sizes := text.Binding{Kind: text.BufferSizes, Name: w.sizesName, Count: 1}
		sizes.Slot.Index = next[buffers]
		bindings = append(bindings, sizes)
	}
	w.Bind(stage, bindings)

	slots := stageSlots{of: make(map[*global]uint32, len(resources))}
	for i, g := range resources {
		slots.of[g] = bindings[indices[i]].Slot.Index
		w.checkSlot(g.variable, g.table, slots.of[g], g.slotCount())
	}
	if needsSizes {
		slots.sizes = bindings[len(bindings)-1].Slot.Index
		w.checkSlot(0, buffers, slots.sizes, 1)
	}
	return slots
}

func (w *writer) checkSlot(at ir.Value, t table, first, count uint32) {
	if uint64(first)+uint64(count) > uint64(t.size()) {
		w.Unsupported(at, "a stage that needs more than %d slots for %vs", t.size(), t)
	}
}

// declareResources gives an entry point a parameter for each slot, and starts it with what is worked out from those.
func (w *writer) declareResources(e *entry) {
	resources := slices.DeleteFunc(slices.Clone(e.globals), func(g *global) bool { return !g.isResource })
	slices.SortFunc(resources, compareResources)
	taken := map[[2]uint32]bool{}
	for len(resources) > 0 {
		g := resources[0]
		count := 1
		for count < len(resources) && w.areAliases(g, resources[count]) {
			count++
		}
		slot := [2]uint32{uint32(g.table), e.slots.of[g]}
		if taken[slot] {
			w.Unsupported(g.variable, "giving two resources the slot %v(%d)", g.table, slot[1])
		}
		taken[slot] = true

		switch {
		case count > 1:
			w.declareAliases(e, resources[:count])
		case g.table == buffers && g.subscript != "" && !g.binding.IsArgumentBuffer:
			w.declareBufferArray(e, g)
		default:
			e.addResource(g, g.parameterType, g.name, 0)
		}
		resources = resources[count:]
	}

	hasSizes := false
	for _, g := range e.globals {
		if g.lengthOf != nil {
			hasSizes = true
			w.declareLength(e, g)
		}
	}
	if hasSizes {
		e.resources = append(e.resources, "constant uint* "+w.sizesName+" [[buffer("+decimal(e.slots.sizes)+")]]")
	}
}

func decimal(n uint32) string { return strconv.FormatUint(uint64(n), 10) }

// addResource adds the parameter for one of the slots of a resource.
func (e *entry) addResource(g *global, typeName, name string, element uint32) {
	attribute := g.table.String() + "(" + decimal(e.slots.of[g]+element) + ")"
	if e.isOrdered && (g.binding.Kind == text.StorageBuffer || g.binding.Kind == text.StorageTexture) {
		attribute += ", raster_order_group(0)"
	}
	e.resources = append(e.resources, typeName+" "+name+" [["+attribute+"]]")
}

// declareAliases takes one buffer, and declares each of the views that the shader has of it.
func (w *writer) declareAliases(e *entry, aliases []*global) {
	widest := aliases[0]
	for _, g := range aliases {
		if g.binding.Kind == text.StorageBuffer {
			widest = g
		}
	}
	space := addressSpace(w.ClassOf(widest.variable))
	if widest.binding.Kind == text.ReadOnlyStorageBuffer {
		space = "const " + space
	}
	name := w.GlobalName("buffer" + decimal(e.slots.of[widest]))
	e.addResource(widest, space+" void*", name, 0)
	for _, g := range aliases {
		view := "(" + g.pointerType + ")" + name
		if g.parameterType != g.pointerType {
			view = "*" + view
		}
		w.statement(g.parameterType + " " + g.name + " = " + view)
	}
}

// declareBufferArray takes each of an array of buffers by itself, and puts the pointers together.
func (w *writer) declareBufferArray(e *entry, g *global) {
	names := make([]string, g.binding.Count)
	for i := range g.binding.Count {
		names[i] = w.GlobalName(g.name + "_" + decimal(i))
		e.addResource(g, g.pointerType, names[i], i)
	}
	w.statement(g.parameterType + " " + g.name + " = {" + strings.Join(names, ", ") + "}")
}

// declareLength works out how many elements the array has that ends a buffer, or each of an array of buffers.
func (w *writer) declareLength(e *entry, g *global) {
	buffer := g.lengthOf
	block := w.Element(w.pointee(buffer.variable))
	last := w.Index.Member(block, w.Parts(block)-1)
	lengths := make([]string, buffer.binding.Count)
	for i := range buffer.binding.Count {
		size := w.sizesName + "[" + decimal(e.slots.of[buffer]+i) + "]"
		if offset := decimal(last.Offset) + "u"; last.Offset != 0 {
			size = "(max(" + size + ", " + offset + ") - " + offset + ")"
		}
		lengths[i] = size + " / " + decimal(w.ArrayOf(last.Type).Stride.Lit()) + "u"
	}
	value := strings.Join(lengths, ", ")
	if block != w.pointee(buffer.variable) {
		value = "{" + value + "}"
	}
	w.statement(g.parameterType + " " + g.name + " = " + value)
}
