package lower

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A binding array is an array of descriptors, so the first index in the path of a place chooses the resource. WGSL has
// no way to say that such an index is the same in all invocations, so each one that is not constant is marked as
// non-uniform, and so is whatever is loaded through it.

// bindingArray declares a module-scope variable that is a binding array.
func (l *Lowerer) bindingArray(id syntax.DeclID) {
	b := &l.b
	element := l.Objects[id]
	array := element.Type
	element.Type = l.Types.Part(array, 0)
	var descriptor ir.Type
	if element.Space == types.HandleSpace {
		descriptor = l.typ(element.Type)
	} else {
		descriptor = l.newStruct(element.Type, explicit)
	}
	var stored ir.Type
	if l.Types.Parts(array) > 0 {
		stored = b.Array(descriptor, l.count(array), 0)
	} else {
		b.Require(spirv.CapabilityRuntimeDescriptorArray)
		stored = b.RuntimeArray(descriptor, 0)
	}
	root := b.NewVariable(storageClasses[element.Space], stored, 0, b.At)
	l.bindings[id] = place{t: array, root: root, space: element.Space, isInBindingArray: true}
	l.name(root, id)
	l.decorate(root, descriptor, &element)
}

// markChoice flags a pointer into a binding array, unless the index that chooses the resource is constant.
func (l *Lowerer) markChoice(pointer, index ir.Value) {
	if !l.b.IsConstant(index) && !l.b.IsSpecConstant(index) {
		l.b.Inst(pointer).Flags |= ir.NonUniform
	}
}

// loadHandle loads a texture, a sampler or an acceleration structure.
func (l *Lowerer) loadHandle(pointer ir.Value) ir.Value {
	handle := l.b.Load(pointer)
	l.b.Inst(handle).Flags |= l.b.Inst(pointer).Flags & ir.NonUniform
	return handle
}

// combine pairs an image with the sampler that a pointer leads to.
func (l *Lowerer) combine(image, sampler ir.Value) ir.Value {
	b := &l.b
	pair := b.Combine(image, l.loadHandle(sampler))
	b.Inst(pair).Flags |= (b.Inst(image).Flags | b.Inst(sampler).Flags) & ir.NonUniform
	return pair
}
