package bind

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/descriptor"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Placer applies a map to one module. It ends the compile if the map cannot be obeyed.
type Placer struct {
	*Map
	api    API
	module *ir.Module
	index  ir.Index

	declarations []declaration // in the order of their slots
	entriesFrom  map[text.Slot][]Entry
	placed       map[identity]text.Slot // by the stages so far

	declared [spirv.StageCount][]text.Binding // for SDL, what each stage has in the source
	// Reserved has the slots that a preset has kept for resources which the text leaves out. They have no Name.
	Reserved []text.Binding

	// applied has the shifts that the front end has already added to the bindings.
	applied []descriptor.Shift
}

// An identity tells one declaration of the output from the others.
type identity struct {
	variable ir.Value
	kind     text.BindingKind
	name     string
}

// A resource is a binding of one stage while it is being placed.
type resource struct {
	text.Binding
	source  declaration
	initial text.Slot // where the output has it by default
}

// Reset readies the Placer for a module that is still as its front end has left it. It keeps its storage.
func (p *Placer) Reset(m *Map, api API, module *ir.Module) {
	m.Preset.check(api, module.Entries)
	clear(p.declarations) // Their names would keep an earlier source alive.
	*p = Placer{Map: m, api: api, module: module, index: p.index, declarations: p.declarations[:0]}
	p.index.Reset(module)
	p.noteDeclarations()
	if m.Preset == SDL {
		p.noteStages()
	}
	for _, entry := range m.Entries {
		arena.Put(&p.entriesFrom, entry.From, append(p.entriesFrom[entry.From], entry))
	}
}

// PlaceInModule changes the decorations of the module's resources. The shifts are those that the front end has applied.
func (p *Placer) PlaceInModule(applied []descriptor.Shift) {
	p.applied = applied
	p.index.Reset(p.module)
	slots := map[ir.Value]text.Slot{}
	for i, variables := range p.resourcesOfEntries() {
		p.module.Poll()
		stage := spirv.StageOf(p.module.Entries[i].Model)
		bindings := make([]text.Binding, len(variables))
		for j, v := range variables {
			bindings[j] = p.bindingOf(v)
			bindings[j].Stages = stage.Set()
		}
		p.Place(stage, bindings)
		for _, b := range bindings {
			slots[b.Variable] = b.Slot
		}
	}
	for i, d := range p.module.Decorations {
		switch slot, isPlaced := slots[d.Target]; {
		case isPlaced && d.Kind == spirv.DecorationDescriptorSet:
			p.module.Decorations[i].Arg = slot.Set
		case isPlaced && d.Kind == spirv.DecorationBinding:
			p.module.Decorations[i].Arg = slot.Index
		}
	}
}

// Place changes the slots of some bindings, stage by stage, and gives them their names in the source. It is a
// text.Job's function of that name.
func (p *Placer) Place(_ spirv.Stage, bindings []text.Binding) {
	for i := range bindings {
		if d := p.declarationOf(&bindings[i]); d.kind <= descriptor.PushConstants {
			bindings[i].Original = d.name
		}
	}
	if !p.Moves() {
		return
	}
	initial := slices.Clone(bindings)
	for stage := spirv.Vertex; stage < spirv.StageCount; stage++ {
		var resources []*resource
		var indices []int
		for i, b := range initial {
			if b.Stages.Has(stage) {
				resources = append(resources, p.newResource(stage, b))
				indices = append(indices, i)
			}
		}
		if len(resources) == 0 {
			continue
		}
		p.placeStage(stage, slices.Clone(resources))
		for i, r := range resources {
			p.checkAgreement(r)
			bindings[indices[i]].Slot = r.Slot
		}
	}
}

func (p *Placer) newResource(stage spirv.Stage, b text.Binding) *resource {
	r := &resource{Binding: b, source: p.declarationOf(&b)}
	if !r.source.kind.HasBinding() {
		r.From = text.Slot{}
	} else {
		shift := min(descriptor.ShiftOf(p.applied, r.source.kind, descriptor.AnyClass, stage, r.From.Set), r.From.Index)
		r.From.Index -= shift
		r.Slot.Index -= shift
	}
	r.initial = r.Slot
	return r
}

func (p *Placer) placeStage(stage spirv.Stage, resources []*resource) {
	if p.api == OpenGL { // There the draw's parameters are uniforms that go by their names.
		resources = slices.DeleteFunc(resources, func(r *resource) bool { return r.Kind == text.DrawParameters })
	}
	if p.Preset != NoPreset {
		p.applyPreset(stage, resources)
	}
	if p.api == Vulkan { // There push constants have no slot.
		resources = slices.DeleteFunc(resources, func(r *resource) bool { return r.Kind == text.PushConstants })
	}
	for _, r := range resources {
		shift := descriptor.ShiftOf(p.Shifts, r.source.kind, classes[r.Kind], stage, r.From.Set)
		index := uint64(r.Slot.Index) + uint64(shift)
		r.Slot.Index = uint32(min(index, math.MaxUint32))
		p.applyEntries(stage, r)
		p.checkRange(r)
	}
	if !p.Unchecked {
		p.checkOverlap(resources)
	}
}

// applyEntries moves a resource to where the last entry that matches it says.
func (p *Placer) applyEntries(stage spirv.Stage, r *resource) {
	isHalfOfPair := r.Kind == text.Sampler && r.source.kind != descriptor.Sampler
	for _, entry := range p.entriesFrom[r.From] {
		isForAny := entry.Kind == descriptor.AnyKind && r.source.kind.HasBinding()
		isForWhole := isForAny || entry.Kind == r.source.kind
		isForHalf := isHalfOfPair && entry.Kind == descriptor.Sampler
		inStage := entry.Stage == spirv.NoStage || entry.Stage == stage
		if !inStage || !isForWhole && !isForHalf {
			continue
		}
		r.Slot = entry.To
		if isHalfOfPair && isForWhole && p.api == WebGPU { // The two share a table, so they keep their distance.
			r.Slot.Index += r.initial.Index - r.From.Index
		}
		if !p.api.hasSets() {
			r.Slot.Set = 0
		}
	}
}

func (p *Placer) checkRange(r *resource) {
	size := cmp.Or(p.api.tableOf(r).size, math.MaxInt32)
	if r.Slot != r.initial && uint64(r.Slot.Index)+p.api.span(r) > uint64(size) {
		front.RefuseOptions("the binding map puts %s at %s, past the %d that %v has", r, p.describe(r), size, p.api)
	}
}

// checkOverlap fails if the map has brought two resources onto one slot. Those that it has moved together, or not at
// all, overlap only if the source has made them aliases.
func (p *Placer) checkOverlap(resources []*resource) {
	compareTables := func(a, b *resource) int {
		return cmp.Or(cmp.Compare(p.api.tableOf(a).slot, p.api.tableOf(b).slot), cmp.Compare(a.Slot.Set, b.Slot.Set))
	}
	slices.SortStableFunc(resources, func(a, b *resource) int {
		return cmp.Or(compareTables(a, b), cmp.Compare(a.Slot.Index, b.Slot.Index))
	})
	end := func(r *resource) uint64 { return uint64(r.Slot.Index) + p.api.span(r) }

	var farthest *resource // of those so far in the table, the one that ends last
	for _, r := range resources {
		overlaps := farthest != nil && compareTables(farthest, r) == 0 && uint64(r.Slot.Index) < end(farthest)
		if overlaps && !haveMovedTogether(farthest, r) {
			front.RefuseOptions("the binding map puts both %s and %s at %s", farthest, r, p.describe(r))
		}
		if !overlaps || end(r) > end(farthest) {
			farthest = r
		}
	}
}

func haveMovedTogether(a, b *resource) bool {
	keepsDistance := a.Slot.Index-a.initial.Index == b.Slot.Index-b.initial.Index
	return areAliases(a, b) || a.initial.Set == b.initial.Set && keepsDistance
}

// areAliases reports whether two resources are one descriptor to the source.
func areAliases(a, b *resource) bool {
	isPair := a.Sampler != nil || b.Sampler != nil
	return a.From == b.From && a.Kind == b.Kind && !isPair
}

// checkAgreement fails if entry points that share a declaration want it in different slots. In Metal each has its own.
func (p *Placer) checkAgreement(r *resource) {
	if p.api == Metal {
		return
	}
	id := identity{variable: r.Variable, kind: r.Kind, name: r.Name}
	if earlier, isPlaced := p.placed[id]; isPlaced && earlier != r.Slot {
		front.RefuseOptions("the binding map gives %s different slots in two entry points, so compile one at a time", r)
	}
	arena.Put(&p.placed, id, r.Slot)
}

// describe returns a resource's slot, for a message.
func (p *Placer) describe(r *resource) string {
	slot := fmt.Sprint(p.api.tableOf(r).slot, r.Slot.Index)
	switch p.api {
	case Vulkan:
		return fmt.Sprintf("set %d, %s", r.Slot.Set, slot)
	case WebGPU:
		return fmt.Sprintf("group %d, %s", r.Slot.Set, slot)
	case Direct3D12:
		return fmt.Sprintf("%s of space %d", slot, r.Slot.Set)
	}
	return slot
}

// String names the resource, for a message.
func (r *resource) String() string {
	name := source.Quote(r.source.name)
	if r.source.name == "" {
		name = fmt.Sprintf("the resource from set %d, binding %d", r.From.Set, r.From.Index)
	}
	switch {
	case r.Kind == text.PushConstants:
		return "the push constants"
	case r.Kind == text.BufferSizes:
		return "the table of buffer sizes"
	case r.Kind == text.DrawParameters:
		return "the draw's parameters"
	case r.Kind == text.Sampler && r.source.kind != descriptor.Sampler:
		return "the sampler of " + name
	}
	return name
}
