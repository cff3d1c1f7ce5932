package bind

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/callgraph"
	"github.com/spindle-gpu/spindle/internal/descriptor"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A declaration is what the source says of a resource. Passes and back ends combine, split and replace variables, so
// this is noted first, and found again by the set and the binding.
type declaration struct {
	slot text.Slot
	kind descriptor.Kind
	name string
	at   source.Pos
}

// noteDeclarations records every resource that has a binding.
func (p *Placer) noteDeclarations() {
	for _, d := range p.module.Decorations {
		if d.Kind != spirv.DecorationBinding || p.module.Op(d.Target) != spirv.OpVariable {
			continue
		}
		r := p.index.Resource(d.Target)
		p.declarations = append(p.declarations, declaration{
			slot: text.Slot{Set: r.Set, Index: r.Binding},
			kind: p.kindOf(&r),
			name: p.nameOf(&r),
			at:   p.module.Pos(d.Target),
		})
	}
	slices.SortStableFunc(p.declarations, compareDeclarations)
}

func compareDeclarations(a, b declaration) int {
	return cmp.Or(compareSlots(a.slot, b.slot), cmp.Compare(a.kind, b.kind))
}

// nameOf returns the name of a variable, or else of its block.
func (p *Placer) nameOf(r *ir.Resource) string {
	return cmp.Or(r.Name, p.index.NameOf(ir.Value(p.module.Element(r.Type))))
}

func (p *Placer) kindOf(r *ir.Resource) descriptor.Kind {
	switch r.Class {
	case spirv.StorageClassUniform:
		return descriptor.UniformBuffer
	case spirv.StorageClassStorageBuffer:
		return descriptor.StorageBuffer
	case spirv.StorageClassAtomicCounter:
		return descriptor.AtomicCounter
	case spirv.StorageClassPushConstant:
		return descriptor.PushConstants
	}
	switch t := p.module.Element(r.Type); p.module.TypeOp(t) {
	case spirv.OpTypeSampler:
		return descriptor.Sampler
	case spirv.OpTypeImage:
		return imageKind(p.module.Image(t))
	case spirv.OpTypeAccelerationStructureKHR:
		return descriptor.AccelerationStructure
	case spirv.OpTypeTensorARM:
		return descriptor.Tensor
	}
	return descriptor.CombinedImageSampler // OpenGL lets a structure hold samplers too.
}

func imageKind(image ir.Image) descriptor.Kind {
	switch {
	case image.Dim == spirv.DimSubpassData:
		return descriptor.InputAttachment
	case image.Dim == spirv.DimBuffer && image.Storage:
		return descriptor.StorageTexelBuffer
	case image.Dim == spirv.DimBuffer:
		return descriptor.UniformTexelBuffer
	case image.Storage:
		return descriptor.StorageImage
	}
	return descriptor.SampledImage
}

var (
	textureKinds = []descriptor.Kind{
		descriptor.SampledImage, descriptor.CombinedImageSampler, descriptor.UniformTexelBuffer,
		descriptor.InputAttachment, descriptor.AccelerationStructure, descriptor.Tensor,
	}
	combinedKinds = []descriptor.Kind{
		descriptor.CombinedImageSampler, descriptor.SampledImage, descriptor.UniformTexelBuffer,
	}
	imageKinds   = []descriptor.Kind{descriptor.StorageImage, descriptor.StorageTexelBuffer}
	storageKinds = []descriptor.Kind{descriptor.StorageBuffer, descriptor.AtomicCounter}
)

// origins has, for each text.BindingKind, the kinds of declaration that it may come from, the likeliest first.
var origins = [...][]descriptor.Kind{
	text.UniformBuffer:          {descriptor.UniformBuffer},
	text.StorageBuffer:          storageKinds,
	text.ReadOnlyStorageBuffer:  storageKinds,
	text.Texture:                textureKinds,
	text.StorageTexture:         imageKinds,
	text.ReadOnlyStorageTexture: imageKinds,
	text.Sampler:                {descriptor.Sampler, descriptor.CombinedImageSampler, descriptor.SampledImage},
	text.CombinedTexture:        combinedKinds,
	text.PushConstants:          {descriptor.PushConstants},
	text.BufferSizes:            {descriptor.BufferSizes},
	text.DrawParameters:         {descriptor.DrawParameters},
}

// declarationOf returns what a binding of the output stands for.
func (p *Placer) declarationOf(b *text.Binding) declaration {
	for _, kind := range origins[b.Kind] {
		wanted := declaration{slot: b.From, kind: kind}
		if i, ok := slices.BinarySearchFunc(p.declarations, wanted, compareDeclarations); ok {
			return p.declarations[i]
		}
	}
	return declaration{kind: origins[b.Kind][0], name: b.Name, at: p.module.Pos(b.Variable)}
}

// resourcesOfEntries returns the variables that the host binds for each entry point.
func (p *Placer) resourcesOfEntries() [][]ir.Value {
	m := p.module
	roots := make([]ir.Value, len(m.Entries))
	for i, entry := range m.Entries {
		roots[i] = entry.Func
	}
	all := callgraph.Leaves(roots, func(node ir.Value) (named []ir.Value, isLeaf bool) {
		if m.Op(node) != spirv.OpFunction {
			return nil, true
		}
		for _, v := range m.Func(node).Body {
			for _, a := range m.Args(v) {
				if !a.IsLit() && (m.Op(a) == spirv.OpFunction || p.isResource(a)) {
					named = append(named, a)
				}
			}
		}
		return named, false
	})
	for i, entry := range m.Entries {
		variables := slices.Concat(all[i], entry.Variables)
		slices.Sort(variables)
		all[i] = slices.DeleteFunc(slices.Compact(variables), func(v ir.Value) bool { return !p.isResource(v) })
	}
	return all
}

func (p *Placer) isResource(v ir.Value) bool {
	if p.module.Op(v) != spirv.OpVariable {
		return false
	}
	return p.module.ClassOf(v) == spirv.StorageClassPushConstant || p.index.Has(v, spirv.DecorationBinding)
}

// bindingOf describes a variable as a back end for text would, with the slot that it has.
func (p *Placer) bindingOf(v ir.Value) text.Binding {
	r := p.index.Resource(v)
	slot := text.Slot{Set: r.Set, Index: r.Binding}
	b := text.Binding{Name: p.nameOf(&r), Variable: v, From: slot, Slot: slot, Count: p.lengthOf(r.Type)}
	switch p.kindOf(&r) {
	case descriptor.UniformBuffer:
		b.Kind = text.UniformBuffer
	case descriptor.PushConstants:
		b.Kind = text.PushConstants
	case descriptor.StorageBuffer, descriptor.AtomicCounter:
		b.Kind = text.StorageBuffer
		if r.ReadOnly || p.hasOnlyReadOnlyMembers(p.module.Element(r.Type)) {
			b.Kind = text.ReadOnlyStorageBuffer
		}
	case descriptor.StorageImage, descriptor.StorageTexelBuffer:
		b.Kind = text.StorageTexture
		if r.ReadOnly {
			b.Kind = text.ReadOnlyStorageTexture
		}
	case descriptor.Sampler:
		b.Kind = text.Sampler
	case descriptor.CombinedImageSampler:
		b.Kind = text.CombinedTexture
	default:
		b.Kind = text.Texture
	}
	return b
}

func (p *Placer) hasOnlyReadOnlyMembers(t ir.Type) bool {
	isWritable := func(member ir.Member) bool { return !member.ReadOnly }
	return p.module.TypeOp(t) == spirv.OpTypeStruct && !slices.ContainsFunc(p.index.Members(nil, t), isWritable)
}

// lengthOf returns how many descriptors a type has, or 0 if that is not known yet.
func (p *Placer) lengthOf(t ir.Type) uint32 {
	count := uint32(1)
	for ; p.module.IsArray(t); t = p.module.Part(t, 0) {
		length := p.module.ArrayOf(t).Length
		if length == 0 || p.module.Default(length) == 0 {
			return 0
		}
		count *= uint32(p.module.Int(p.module.Default(length)))
	}
	return count
}
