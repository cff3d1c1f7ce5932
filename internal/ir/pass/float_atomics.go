package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// floatAtomics has the capabilities for adding floats of 32 and 64 bits atomically, and for the minimum and maximum.
var floatAtomics = [...]spirv.Capability{
	spirv.CapabilityAtomicFloat32AddEXT, spirv.CapabilityAtomicFloat64AddEXT,
	spirv.CapabilityAtomicFloat32MinMaxEXT, spirv.CapabilityAtomicFloat64MinMaxEXT,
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
	if fragments != 0 && fragments != len(m.Entries) {
		return // Only a fragment shader can ask whether it is a helper, and it must.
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
	scope := args[1]
	semantics := args[2]
	operand := args[3]
	float := b.TypeOf(v)

	combine := spirv.OpFAdd
	switch b.Op(v) {
	case spirv.OpAtomicFMinEXT:
		combine = spirv.GLSLNMin
	case spirv.OpAtomicFMaxEXT:
		combine = spirv.GLSLNMax
	}
	update := func(old ir.Value) ir.Value {
		result := b.Apply(combine, b.Bitcast(float, old), operand)
		return b.Bitcast(b.TypeOf(old), result)
	}

	var isHelper func() ir.Value
	switch {
	case !mayBeHelper:
	case b.Uses(spirv.OpDemoteToHelperInvocation):
		isHelper = func() ir.Value { return b.Emit(spirv.OpIsHelperInvocationEXT, b.Bool()) }
	default:
		isHelper = func() ir.Value { return b.Load(helperInput(b.Module)) }
	}
	return b.Bitcast(float, b.SwapLoop(pointer, scope, semantics, update, isHelper))
}
