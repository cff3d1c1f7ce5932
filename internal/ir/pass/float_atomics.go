package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// floatAtomics has the capabilities for adding floats of 32 and 64 bits atomically, and for the minimum and maximum.
var floatAtomics = [...]spirv.Capability{
	spirv.CapabilityAtomicFloat32AddEXT, spirv.CapabilityAtomicFloat64AddEXT, spirv.CapabilityAtomicFloat32MinMaxEXT, spirv.CapabilityAtomicFloat64MinMaxEXT,
}

func isFloatAtomic(op spirv.Op) bool {
	return op == spirv.OpAtomicFAddEXT || op == spirv.OpAtomicFMinEXT || op == spirv.OpAtomicFMaxEXT
}

// atomicCapability returns what an atomic operation on floats of 32 or 64 bits needs, or else 0.
func atomicCapability(m *ir.Module, v ir.Value) spirv.Capability {
	_, width := m.KindOf(m.TypeOf(v))
	switch {
	case !isFloatAtomic(m.Op(v)) || width < 32 || m.Parts(m.TypeOf(v)) > 0:
		return 0
	case m.Op(v) == spirv.OpAtomicFAddEXT:
		return floatAtomics[width/64]
	}
	return floatAtomics[2+width/64]
}

// emulateFloatAtomics replaces the atomic operations on floats that the device lacks by loops that compare and swap.
// SPIR-V has that only for integers, so the variables concerned come to hold integers. An image cannot.
func emulateFloatAtomics(m *ir.Module, lacks func(spirv.Capability) bool) {
	fragments := 0
	for _, e := range m.Entries {
		if e.Model == spirv.ExecutionModelFragment {
			fragments++
		}
	}
	if fragments != 0 && fragments != len(m.Entries) { // Only a fragment shader can ask whether it is a helper, and it must.
		return
	}
	isLacking := func(v ir.Value) bool {
		c := atomicCapability(m, v)
		_, width := m.KindOf(m.TypeOf(v))
		return c != 0 && lacks(c) && (width == 32 || !lacks(spirv.CapabilityInt64Atomics))
	}
	for _, width := range [...]int{32, 64} {
		var variables []ir.Value
		for v := range instructions(m) {
			if isLacking(v) && m.TypeOf(v) == m.Scalar(ir.Float, width) {
				variables = append(variables, m.Root(m.Args(v)[0]))
			}
		}
		if len(variables) > 0 {
			retype(m, variables, map[ir.Type]ir.Type{m.Scalar(ir.Float, width): m.Scalar(ir.Uint, width)})
		}
	}
	var kept []spirv.Capability
	rewrite(m, isFloatAtomic, func(b *ir.Builder, v ir.Value) ir.Value {
		_, width := m.KindOf(m.TypeOf(v))
		pointer := m.Args(v)[0]
		bits := m.Scalar(ir.Uint, width)
		if class := m.ClassOf(pointer); isLacking(v) && class == spirv.StorageClassPhysicalStorageBuffer {
			pointer = b.Emit(spirv.OpBitcast, m.Pointer(class, bits), pointer)
		}
		if m.TypeOf(pointer) != m.Pointer(m.ClassOf(pointer), bits) {
			kept = append(kept, atomicCapability(m, v))
			return v
		}
		if width == 64 {
			b.Require(spirv.CapabilityInt64Atomics)
		}
		return swapLoop(b, v, pointer, fragments > 0)
	})
	drop(m, func(c spirv.Capability) bool { return lacks(c) && !slices.Contains(kept, c) }, floatAtomics[:]...)
}

// swapLoop does the atomic operation v through a pointer to an integer, and returns the float that was there.
func swapLoop(b *ir.Builder, v, pointer ir.Value, mayBeHelper bool) ir.Value {
	args := b.Args(v)
	t := b.TypeOf(v)
	scope := args[1]
	semantics := args[2]
	operand := args[3]
	known, _ := b.Known(semantics)
	relaxed := b.Uint(uint32(known) & uint32(spirv.MemorySemanticsVolatile))
	bits, _ := b.Pointee(b.TypeOf(pointer))
	combine := spirv.OpFAdd
	if b.Op(v) == spirv.OpAtomicFMinEXT {
		combine = spirv.GLSLNMin
	} else if b.Op(v) == spirv.OpAtomicFMaxEXT {
		combine = spirv.GLSLNMax
	}

	loop := b.Loop(b.Emit(spirv.OpAtomicLoad, bits, pointer, scope, relaxed))
	expected := b.Param(bits)
	wanted := b.Bitcast(bits, b.Apply(combine, b.Bitcast(t, expected), operand))
	found := b.Emit(spirv.OpAtomicCompareExchange, bits, pointer, scope, semantics, relaxed, wanted, expected)
	done := b.Compare(spirv.OpIEqual, found, expected)
	switch { // What a helper invocation finds is undefined, so it might never be done.
	case !mayBeHelper:
	case b.Uses(spirv.OpDemoteToHelperInvocation):
		done = b.Apply(spirv.OpLogicalOr, done, b.Emit(spirv.OpIsHelperInvocationEXT, b.Bool()))
	default:
		done = b.Apply(spirv.OpLogicalOr, done, b.Load(helperInput(b.Module)))
	}
	b.BreakIf(loop, done, true, found)
	b.Continuing()
	b.Do(ir.OpRepeat, loop, found)
	b.End()
	return b.Bitcast(t, b.Param(bits))
}
