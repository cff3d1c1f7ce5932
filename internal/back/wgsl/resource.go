package wgsl

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The default slots of what has none of its own in WGSL.
const (
	samplerOffset       = 500 // from the texture that a sampler was combined with
	pushConstantBinding = 999 // in group 0
)

func (w *writer) isResource(v ir.Value) bool {
	return w.Op(v) == spirv.OpVariable && (w.isBuffer(v) || w.ClassOf(v) == spirv.StorageClassUniformConstant)
}

// isWritable reports whether a storage buffer is declared read_write. Other languages have that by default, so for them
// it goes by what the code does: WebGPU gives a vertex shader no writable buffer, and takes no read of one as uniform.
func (w *writer) isWritable(v ir.Value) bool {
	if w.IsForWGSL {
		return !w.Index.Has(v, spirv.DecorationNonWritable)
	}
	return w.at(v).use&written != 0
}

// bindResources names the resources and settles their slots, for all stages at once since they share the declarations.
// The textures are those that samplers have been split from.
func (w *writer) bindResources(textures map[ir.Value]ir.Value) {
	for _, entry := range w.Entries {
		variables := w.variables
		if w.IsForWGSL {
			variables = entry.Variables
		} else if len(w.Entries) > 1 {
			_, variables = w.Reach(entry)
		}
		for _, v := range variables {
			w.at(v).stages |= spirv.StageOf(entry.Model).Set()
		}
	}

	var bindings []text.Binding
	var resources []ir.Value
	for _, v := range w.variables {
		if w.at(v).stages != 0 && w.isResource(v) && !w.isImmediate(v) {
			bindings = append(bindings, w.bindingOf(v, textures[v]))
			resources = append(resources, v)
		}
	}
	w.Bind(spirv.NoStage, bindings)
	for i, v := range resources {
		w.at(v).slot = bindings[i].Slot
	}
	for _, stage := range [...]spirv.Stage{spirv.Vertex, spirv.Fragment, spirv.Compute} {
		isOfOthers := func(v ir.Value) bool { return !w.at(v).stages.Has(stage) }
		if ofStage := slices.DeleteFunc(slices.Clone(resources), isOfOthers); len(ofStage) > 0 {
			w.checkSlots(ofStage)
		}
	}
}

// bindingOf describes a resource. If it is a sampler that was combined with a texture, that is given too.
func (w *writer) bindingOf(v, texture ir.Value) text.Binding {
	r := w.Index.Resource(v)
	slot := text.Slot{Set: r.Set, Index: r.Binding}
	b := text.Binding{Name: w.Name(v), Variable: cmp.Or(texture, v), From: slot, Slot: slot, Count: 1}
	b.Stages = w.at(v).stages
	switch {
	case r.Class == spirv.StorageClassPushConstant:
		b.Kind = text.PushConstants
		b.Slot = text.Slot{Index: pushConstantBinding}
	case r.Class == spirv.StorageClassUniform:
		b.Kind = text.UniformBuffer
	case r.Class == spirv.StorageClassStorageBuffer && w.isWritable(v):
		b.Kind = text.StorageBuffer
	case r.Class == spirv.StorageClassStorageBuffer:
		b.Kind = text.ReadOnlyStorageBuffer
	default:
		b.Kind = w.kindOfHandle(r.Type)
	}
	if texture != 0 {
		b.Slot.Index += samplerOffset
	}
	isWritten := b.Kind == text.StorageBuffer || b.Kind == text.StorageTexture
	if isWritten && b.Stages&spirv.InVertex != 0 {
		w.Unsupported(v, "writing to a buffer or a texture in a vertex shader")
	}
	return b
}

// checkSlots refuses resources of one stage that share a slot. A source in WGSL may have such for different entry
// points, and has been checked.
func (w *writer) checkSlots(variables []ir.Value) {
	if w.IsForWGSL {
		return
	}
	slices.SortStableFunc(variables, func(a, b ir.Value) int {
		x := w.at(a).slot
		y := w.at(b).slot
		return cmp.Or(cmp.Compare(x.Set, y.Set), cmp.Compare(x.Index, y.Index))
	})
	for i, v := range variables[1:] {
		if slot := w.at(v).slot; slot == w.at(variables[i]).slot {
			w.Unsupported(v, "having both %s and %s at group %d, binding %d",
				source.Quote(w.Name(variables[i])), source.Quote(w.Name(v)), slot.Set, slot.Index)
		}
	}
}

// declareVariables writes those at module scope: the resources, and after an empty line the rest.
func (w *writer) declareVariables() {
	hasResources := false
	for _, v := range w.variables {
		if w.isResource(v) {
			w.At = w.Pos(v)
			w.declareResource(v)
			hasResources = true
		}
	}
	others := w.Capture(func() {
		for _, v := range w.variables {
			if !w.isResource(v) {
				w.At = w.Pos(v)
				w.declareVariable(v)
			}
		}
	})
	if hasResources {
		w.Print("\n")
	}
	w.Print(others)
}

func (w *writer) declareResource(v ir.Value) {
	t, class := w.Pointee(w.TypeOf(v))
	space := "<uniform>"
	switch {
	case w.isImmediate(v):
		w.Line("var<immediate> ", w.Name(v), ": ", w.Type(t), ";")
		return
	case class == spirv.StorageClassUniformConstant:
		space = ""
	case class == spirv.StorageClassStorageBuffer && w.isWritable(v):
		space = "<storage, read_write>"
	case class == spirv.StorageClassStorageBuffer:
		space = "<storage, read>"
	}
	slot := w.at(v).slot
	w.Print("@group(")
	w.PrintInt(int64(slot.Set))
	w.Print(") @binding(")
	w.PrintInt(int64(slot.Index))
	w.Print(") var", space, " ", w.Name(v), ": ", w.Type(t), ";\n")
}

func (w *writer) declareVariable(v ir.Value) {
	t, class := w.Pointee(w.TypeOf(v))
	switch class {
	case spirv.StorageClassWorkgroup:
		w.declareWorkgroupVariable(v, t)
		return
	case spirv.StorageClassPrivate, spirv.StorageClassInput, spirv.StorageClassOutput:
	default:
		w.Unsupported(v, "a variable of the storage class %s", spirv.KindStorageClass.Enumerant(uint32(class)).Name)
	}

	var initializer ir.Value
	if args := w.Args(v); len(args) > 0 {
		initializer = args[0]
	}
	isUnchanging := initializer != 0 && w.IsConstant(initializer) && w.at(v).use&(written|passed) == 0
	if isUnchanging && w.Index.NameOf(v) == "" && w.Parts(t) > 0 { // It is there because SPIR-V indexes only memory.
		w.SetName(v, w.Capture(func() { w.Expression(initializer) }))
		w.at(v).isTable = true
		return
	}
	w.Print("var<private> ", w.Name(v), ": ", w.valueType(t))
	if initializer != 0 && initializer != w.Zero(t) {
		w.Print(" = ")
		w.Initializer(initializer)
	}
	w.Print(";\n")
}

// declareWorkgroupVariable writes the only kind of variable that can be an array whose length is an override. It starts
// as zero, which is the only initializer that SPIR-V allows it.
func (w *writer) declareWorkgroupVariable(v ir.Value, t ir.Type) {
	if w.Index.Has(ir.Value(t), spirv.DecorationBlock) {
		w.Unsupported(v, "a block of workgroup memory with an explicit layout")
	}
	if w.IsArray(t) && w.at(v).use&whole == 0 {
		w.Line("var<workgroup> ", w.Name(v), ": ", w.arrayName(t), ";")
	} else {
		w.Line("var<workgroup> ", w.Name(v), ": ", w.Type(t), ";")
	}
}
