package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// UseVulkanMemoryModel moves a module from the GLSL450 memory model, where shared memory is coherent by
// decoration, to the Vulkan one, where each access says that it is not private and each barrier makes
// writes available and visible. An access that is flagged Coherent does that for itself.
func UseVulkanMemoryModel(m *ir.Module) {
	m.VulkanMemoryModel = true
	m.Decorations = slices.DeleteFunc(m.Decorations, func(d ir.Decoration) bool {
		return d.Kind == spirv.DecorationCoherent || d.Kind == spirv.DecorationVolatile
	})
	rewrite(m, func(op spirv.Op) bool { return !ir.IsOwn(op) }, func(_ *ir.Builder, v ir.Value) ir.Value {
		op := m.Op(v)
		args := m.Args(v)
		switch {
		case op == spirv.OpLoad, op == spirv.OpCooperativeMatrixLoadKHR:
			markPointer(m, v, spirv.MemoryAccessMakePointerVisible)
		case op == spirv.OpStore, op == spirv.OpCooperativeMatrixStoreKHR:
			markPointer(m, v, spirv.MemoryAccessMakePointerAvailable)
		case op == spirv.OpImageRead && m.Args(ir.Value(m.TypeOf(args[0])))[1] != ir.Lit(spirv.DimSubpassData):
			mark(m, v, uint32(spirv.ImageOperandsNonPrivateTexel), uint32(spirv.ImageOperandsMakeTexelVisible), uint32(spirv.ImageOperandsVolatileTexel))
		case op == spirv.OpImageWrite:
			mark(m, v, uint32(spirv.ImageOperandsNonPrivateTexel), uint32(spirv.ImageOperandsMakeTexelAvailable), uint32(spirv.ImageOperandsVolatileTexel))
		case op == spirv.OpControlBarrier, op == spirv.OpMemoryBarrier:
			last := len(args) - 1
			if semantics, _ := m.Known(args[last]); semantics&uint64(spirv.MemorySemanticsAcquireRelease) != 0 {
				both := m.Uint(uint32(semantics) | uint32(spirv.MemorySemanticsMakeAvailable|spirv.MemorySemanticsMakeVisible))
				m.Args(v)[last] = both
			}
			narrowScope(m, v, last-1)
		case op >= spirv.OpAtomicLoad && op <= spirv.OpAtomicXor, op == spirv.OpAtomicFAddEXT, op == spirv.OpAtomicFMinEXT, op == spirv.OpAtomicFMaxEXT:
			narrowScope(m, v, 1)
		}
		return v
	})
}

// narrowScope turns what GLSL450 calls the device into the queue family, unless the shader means the device.
func narrowScope(m *ir.Module, v ir.Value, operand int) {
	scope, _ := m.Known(m.Args(v)[operand])
	if scope == uint64(spirv.ScopeDevice) && !slices.Contains(m.Capabilities, spirv.CapabilityVulkanMemoryModelDeviceScope) {
		family := m.Uint(uint32(spirv.ScopeQueueFamily))
		m.Args(v)[operand] = family
	}
}

func markPointer(m *ir.Module, v ir.Value, flush spirv.MemoryAccess) {
	switch _, class := m.Pointee(m.TypeOf(m.Args(v)[0])); class {
	case spirv.StorageClassStorageBuffer, spirv.StorageClassPhysicalStorageBuffer, spirv.StorageClassWorkgroup:
		mark(m, v, uint32(spirv.MemoryAccessNonPrivatePointer), uint32(flush), uint32(spirv.MemoryAccessVolatile))
	}
}

// mark sets bits in an access's optional mask operand. The scope that flush takes comes after any other parameter.
func mark(m *ir.Module, v ir.Value, nonPrivate, flush, volatile uint32) {
	args := m.Args(v)
	flags := m.Inst(v).Flags
	mask := slices.IndexFunc(args, ir.Value.IsLit)
	if mask < 0 {
		mask = len(args)
		args = append(args, ir.Lit(0))
	}
	args[mask] |= ir.Lit(nonPrivate)
	if flags&ir.Volatile != 0 {
		args[mask] |= ir.Lit(volatile)
	}
	if flags&(ir.Coherent|ir.Volatile) != 0 {
		args[mask] |= ir.Lit(flush)
		args = append(args, m.Uint(uint32(spirv.ScopeQueueFamily)))
	}
	m.SetArgs(v, args...)
}
