package recompiler

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file gives each resource its binding and its variables, and leads each access to its resource. Where tracing has
// left several candidates for a handle, the access is written once for each, under a test of the handle's key:
//
//	if key == that of storage 1 { r = load from storage 1 } else { r = load from storage 0 }

// A boundResource has a variable for each type that it is accessed as. They all share its binding.
type boundResource struct {
	*resource
	slot  Slot
	views []view
}

// A view is one of a resource's variables.
type view struct {
	key      ir.Type // a buffer's element, or an image's type
	variable ir.Value
}

// bind gives each resource its slot.
func (l *lowering) bind() (layout Layout) {
	p := l.p
	l.resources = make([]boundResource, len(p.resources))
	sorted := make([]*boundResource, len(p.resources))
	for i := range p.resources {
		l.resources[i].resource = &p.resources[i]
		sorted[i] = &l.resources[i]
	}
	slices.SortFunc(sorted, func(a, b *boundResource) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Number, b.Number))
	})
	if p.config.State.FirstBinding != nil {
		layout.Next = bindInOrder(sorted, *p.config.State.FirstBinding)
	} else {
		layout.Next = bindByNumber(sorted)
	}
	layout.Bindings = make([]Binding, len(sorted))
	for i, r := range sorted {
		layout.Bindings[i] = r.Binding
		layout.Bindings[i].Slot = r.slot
	}
	return layout
}

// bindInOrder gives resources one slot after another, and returns the first that is free.
func bindInOrder(resources []*boundResource, next Slot) Slot {
	for _, r := range resources {
		r.slot = next
		next.Binding++
	}
	return next
}

// bindByNumber puts each resource at its guest number, and returns the slot after the highest. The caller binds by
// those numbers, and another stage has them too, so a resource whose number is taken cannot move: that is an error.
func bindByNumber(resources []*boundResource) (next Slot) {
	var takenBy [Heap + 2]Kind
	for _, r := range resources {
		binding := uint32(r.Number)
		if r.Number == Heap && r.Kind == Image {
			binding++
		}
		if other := takenBy[binding]; other != 0 {
			front.RefuseOptions("%v %d and %v %d would both be at binding %d; "+
				"set 'firstBinding' in the state to have the resources numbered in order",
				other, r.Number, r.Kind, r.Number, binding)
		}
		takenBy[binding] = r.Kind
		r.slot.Binding = binding
		next.Binding = max(next.Binding, binding+1)
	}
	return next
}

// A target is what one access goes to, once that has been chosen.
type target struct {
	*boundResource // nil unless it is bound
	kind           Kind
	element        ir.Value // in an array of descriptors; for device memory, the address's high word
}

// access lowers a node that accesses a resource or a memory. If there are several candidates, the handle's key chooses
// among them; one that is none of them reads as zero.
func (l *lowering) access(n *node) ir.Value {
	if !n.kind.isBound() {
		return l.memoryAccess(n, target{kind: n.kind})
	}
	var buffer [4]reference
	list, isSure := l.p.candidates(n, buffer[:0])
	selector := l.value(l.p.args(n)[argSelector], U32)
	perform := func(ref reference) ir.Value {
		if n.kind.in(images) {
			return l.imageAccess(n, l.targetOf(n, ref, selector))
		}
		return l.memoryAccess(n, l.targetOf(n, ref, selector))
	}
	if isSure && len(list) == 1 {
		return perform(list[0])
	}
	if n.flags&sparse != 0 {
		l.Store(l.residentVariable(), l.Const(l.boolean, 0))
	}
	key := l.binaryImm(spirv.OpShiftRightLogical, selector, keyShift)
	var regions []ir.Value
	var result ir.Value
	for i, ref := range list {
		if isSure && i == len(list)-1 {
			result = perform(ref)
			break
		}
		matches := l.compareImm(spirv.OpIEqual, key, uint64(ref.key()))
		if ref.indexed {
			matches = l.compareImm(spirv.OpULessThan, l.binaryImm(spirv.OpISub, key, uint64(ref.key())), MaxResources)
		}
		regions = append(regions, l.If(matches))
		result = perform(ref)
		if result != 0 {
			l.Break(regions[i], result)
			result = l.Zero(l.TypeOf(result))
		}
		l.Else()
	}
	// Each Else ends with the result of the tests that are nested in it.
	for _, region := range slices.Backward(regions) {
		if result == 0 {
			l.End()
			continue
		}
		l.Break(region, result)
		l.End()
		result = l.Param(l.TypeOf(result))
	}
	return result
}

// targetOf returns the resource that a reference names and, if that is an array, the element that the selector chooses.
func (l *lowering) targetOf(n *node, ref reference, selector ir.Value) target {
	if ref.kind == deviceMemory {
		return target{kind: deviceMemory, element: selector}
	}
	t := target{boundResource: &l.resources[l.p.resourceIndex[ref.kind][ref.number]-1], kind: ref.kind}
	first := uint64(int(ref.number) - t.Number)
	switch {
	case t.Count == 0 && !t.Unsized:
		return t
	case !ref.indexed:
		t.element = l.Const(l.u32, first)
	case ref.number == Heap:
		t.element = l.binaryImm(spirv.OpBitwiseAnd, selector, indexMask)
	case n.flags&traced != 0:
		key := l.binaryImm(spirv.OpShiftRightLogical, selector, keyShift)
		t.element = l.binaryImm(spirv.OpISub, key, uint64(ref.key())-first)
	default:
		t.element = l.binaryImm(spirv.OpIAdd, selector, first)
	}
	if t.Count != 0 {
		t.element = l.atMost(t.element, uint64(t.Count-1))
	}
	return t
}

// descriptor returns a pointer to a target, as a variable of the type that declare gives. That is called once for each
// key.
func (l *lowering) descriptor(t target, key ir.Type, class spirv.StorageClass, declare func() ir.Type) ir.Value {
	i := slices.IndexFunc(t.views, func(v view) bool { return v.key == key })
	if i < 0 {
		i = len(t.views)
		t.views = append(t.views, view{key: key, variable: l.declare(t.boundResource, class, declare())})
		// Several variables for memory that is written must say that they alias.
		if i == 1 && t.Written {
			l.Decorate(t.views[0].variable, spirv.DecorationAliased, 0)
		}
		if i > 0 && t.Written {
			l.Decorate(t.views[i].variable, spirv.DecorationAliased, 0)
		}
	}
	if t.element == 0 {
		return t.views[i].variable
	}
	return l.markNonUniform(t, l.Access(t.views[i].variable, t.element))
}

// markNonUniform marks a pointer to a target, or what is loaded from it, if the target is chosen at run time. Nothing
// in machine code says that all invocations choose the same.
func (l *lowering) markNonUniform(t target, v ir.Value) ir.Value {
	if t.boundResource != nil && t.element != 0 && !l.IsConstant(t.element) {
		l.Inst(v).Flags |= ir.NonUniform
	}
	return v
}

// declare adds a variable of type t for a resource, or an array of them, with its binding and its qualifiers.
func (l *lowering) declare(r *boundResource, class spirv.StorageClass, t ir.Type) ir.Value {
	if r.Unsized {
		l.Require(spirv.CapabilityRuntimeDescriptorArray)
		t = l.RuntimeArray(t, 0)
	} else if r.Count != 0 {
		t = l.Array(t, l.Uint(uint32(r.Count)), 0)
	}
	v := l.NewVariable(class, t, 0, l.At)
	if l.Debug {
		l.Name(v, fmt.Sprint(r.Kind, "_", r.Number))
	}
	l.Decorate(v, spirv.DecorationDescriptorSet, r.slot.Set)
	l.Decorate(v, spirv.DecorationBinding, r.slot.Binding)
	if r.Kind != StorageBuffer && r.Kind != Image {
		return v
	}
	if !r.Written {
		l.Decorate(v, spirv.DecorationNonWritable, 0)
	} else if !r.isRead && r.Kind == Image {
		l.Decorate(v, spirv.DecorationNonReadable, 0)
	}
	if r.isCoherent || l.p.hasDeviceFence {
		l.Decorate(v, spirv.DecorationCoherent, 0)
	}
	return v
}
