package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// UseVulkanMemoryModel moves a module from the GLSL450 memory model, where shared memory is coherent by
// decoration, to the Vulkan one, where each access says that it is not private and each barrier makes
// writes available and visible.
func UseVulkanMemoryModel(m *ir.Module) {
	m.VulkanMemoryModel = true
	m.Decorations = slices.DeleteFunc(m.Decorations, func(d ir.Decoration) bool { return d.Kind == spirv.DecorationCoherent })
	rewrite(m, func(op spirv.Op) bool { return !ir.IsOwn(op) }, func(b *ir.Builder, v ir.Value) ir.Value {
		op, args := m.Op(v), m.Args(v)
		switch {
		case op == spirv.OpLoad, op == spirv.OpStore, op == spirv.OpCooperativeMatrixLoadKHR, op == spirv.OpCooperativeMatrixStoreKHR:
			if _, class := m.Pointee(m.TypeOf(args[0])); class == spirv.StorageClassStorageBuffer || class == spirv.StorageClassWorkgroup {
				return withMask(b, v, uint32(spirv.MemoryAccessNonPrivatePointer))
			}
		case op == spirv.OpImageRead, op == spirv.OpImageWrite:
			if dim := m.Args(ir.Value(m.TypeOf(args[0])))[1]; dim != ir.Lit(spirv.DimSubpassData) {
				return withMask(b, v, uint32(spirv.ImageOperandsNonPrivateTexel))
			}
		case op == spirv.OpControlBarrier:
			if semantics, _ := m.Known(args[2]); semantics&uint64(spirv.MemorySemanticsAcquireRelease) != 0 {
				both := m.Uint(uint32(semantics) | uint32(spirv.MemorySemanticsMakeAvailable|spirv.MemorySemanticsMakeVisible))
				m.Args(v)[2] = both
			}
		case op >= spirv.OpAtomicLoad && op <= spirv.OpAtomicXor:
			// What GLSL450 calls the device is the queue family here.
			if scope, _ := m.Known(args[1]); scope == uint64(spirv.ScopeDevice) {
				family := m.Uint(uint32(spirv.ScopeQueueFamily))
				m.Args(v)[1] = family
			}
		}
		return v
	})
}

// withMask returns v with a bit, which takes no parameter, set in its optional mask operand.
func withMask(b *ir.Builder, v ir.Value, bit uint32) ir.Value {
	args := b.Args(v)
	if i := slices.IndexFunc(args, ir.Value.IsLit); i >= 0 {
		args[i] |= ir.Lit(bit)
		return v
	}
	return b.Emit(b.Op(v), b.TypeOf(v), append(args, ir.Lit(bit))...)
}
