package pass

// SPIR-V has two memory models. In GLSL450 a variable is coherent or volatile by decoration, shared memory always is
// coherent, and a barrier flushes what it orders. In the Vulkan model nothing is implied:
//
//   - Each access says that it is not private, which makes barriers order it.
//   - A write reaches others only once it is made available, and a read sees it only once it is made visible. Either
//     the access or a barrier can do that.
//
// Front ends write for GLSL450, and flag each access that a qualifier applies to. This pass respells a module for the
// Vulkan model with guarantees that are no weaker.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// accessBits are the bits of an access's mask operand, which are numbered differently for pointers and for images.
type accessBits struct{ nonPrivate, flush, volatile uint32 }

var (
	pointerRead = accessBits{
		nonPrivate: uint32(spirv.MemoryAccessNonPrivatePointer),
		flush:      uint32(spirv.MemoryAccessMakePointerVisible),
		volatile:   uint32(spirv.MemoryAccessVolatile),
	}
	pointerWrite = accessBits{
		nonPrivate: uint32(spirv.MemoryAccessNonPrivatePointer),
		flush:      uint32(spirv.MemoryAccessMakePointerAvailable),
		volatile:   uint32(spirv.MemoryAccessVolatile),
	}
	texelRead = accessBits{
		nonPrivate: uint32(spirv.ImageOperandsNonPrivateTexel),
		flush:      uint32(spirv.ImageOperandsMakeTexelVisible),
		volatile:   uint32(spirv.ImageOperandsVolatileTexel),
	}
	texelWrite = accessBits{
		nonPrivate: uint32(spirv.ImageOperandsNonPrivateTexel),
		flush:      uint32(spirv.ImageOperandsMakeTexelAvailable),
		volatile:   uint32(spirv.ImageOperandsVolatileTexel),
	}
)

type modelChanger struct {
	*ir.Module
	meansDevice  bool // whether the shader itself names the scope of the device
	sharedByHand bool // whether accesses to shared memory must flush it, since barriers alone would not
}

// UseVulkanMemoryModel moves a module from the GLSL450 memory model to the Vulkan one.
func UseVulkanMemoryModel(m *ir.Module) {
	m.VulkanMemoryModel = true
	m.Decorations = slices.DeleteFunc(m.Decorations, func(d ir.Decoration) bool {
		return d.Kind == spirv.DecorationCoherent || d.Kind == spirv.DecorationVolatile
	})
	c := modelChanger{Module: m}
	c.meansDevice = slices.Contains(m.Capabilities, spirv.CapabilityVulkanMemoryModelDeviceScope)
	for v := range instructions(m) {
		c.sharedByHand = c.sharedByHand || c.ordersWithoutFlushing(v)
	}
	for v := range instructions(m) {
		c.change(v)
	}
}

// scopeOperand returns the place of the memory scope of a barrier or an atomic operation, or else -1. The semantics
// come next.
func scopeOperand(op spirv.Op) int {
	switch op {
	case spirv.OpMemoryBarrier:
		return 0
	case spirv.OpControlBarrier:
		return 1
	}
	if ir.OpClass(op) == ir.Atomic {
		return 1
	}
	return -1
}

func isBarrier(op spirv.Op) bool { return op == spirv.OpControlBarrier || op == spirv.OpMemoryBarrier }

// ordersWithoutFlushing reports whether v may order shared memory, and is not a full barrier, which changeBarrier makes
// flush it. Leaving the flush to barriers where they suffice lets the optimizer treat the accesses as ordinary ones.
func (c *modelChanger) ordersWithoutFlushing(v ir.Value) bool {
	scope := scopeOperand(c.Op(v))
	if scope < 0 {
		return false
	}
	bits, known := c.Known(c.Args(v)[scope+1])
	semantics := spirv.MemorySemantics(bits)
	isFullBarrier := isBarrier(c.Op(v)) && semantics&spirv.MemorySemanticsAcquireRelease != 0
	return !known || semantics&spirv.MemorySemanticsWorkgroupMemory != 0 && !isFullBarrier
}

func (c *modelChanger) change(v ir.Value) {
	switch op := c.Op(v); op {
	case spirv.OpLoad, spirv.OpCooperativeMatrixLoadKHR, spirv.OpCooperativeMatrixLoadNV:
		c.changePointerAccess(v, pointerRead)
	case spirv.OpStore, spirv.OpCooperativeMatrixStoreKHR, spirv.OpCooperativeMatrixStoreNV:
		c.changePointerAccess(v, pointerWrite)
	case spirv.OpImageRead, spirv.OpImageSparseRead:
		image := c.ImageAccess(v).Image
		if c.Image(c.TypeOf(image)).Dim != spirv.DimSubpassData {
			c.mark(v, c.Inst(v).Flags, texelRead)
		}
	case spirv.OpImageWrite:
		c.mark(v, c.Inst(v).Flags, texelWrite)
	case spirv.OpControlBarrier, spirv.OpMemoryBarrier:
		c.changeBarrier(v)
	default:
		if scopeOperand(op) >= 0 {
			c.changeAtomic(v)
		}
	}
}

func (c *modelChanger) changeBarrier(v ir.Value) {
	scope := scopeOperand(c.Op(v))
	// A tessellation control shader's barrier names no memory, and orders the outputs all the same.
	ordersOutputs := c.Op(v) == spirv.OpControlBarrier && c.holds(v, scope, uint32(spirv.ScopeInvocation)) &&
		c.allStagesAre(spirv.ExecutionModelTessellationControl)
	if ordersOutputs {
		c.setOperand(v, scope, uint32(spirv.ScopeWorkgroup))
		c.addSemantics(v, scope+1, spirv.MemorySemanticsOutputMemory|spirv.MemorySemanticsAcquireRelease)
	}
	semantics, _ := c.Known(c.Args(v)[scope+1])
	if spirv.MemorySemantics(semantics)&spirv.MemorySemanticsAcquireRelease != 0 {
		c.addSemantics(v, scope+1, spirv.MemorySemanticsMakeAvailable|spirv.MemorySemanticsMakeVisible)
	}
	c.narrowScope(v, scope)
}

func (c *modelChanger) changeAtomic(v ir.Value) {
	scope := scopeOperand(c.Op(v))
	c.narrowScope(v, scope)
	if c.Inst(v).Flags&ir.Volatile == 0 {
		return
	}
	c.addSemantics(v, scope+1, spirv.MemorySemanticsVolatile)
	if c.Op(v) == spirv.OpAtomicCompareExchange { // It has semantics for a comparison that fails, too.
		c.addSemantics(v, scope+2, spirv.MemorySemanticsVolatile)
	}
}

// narrowScope turns what GLSL450 calls the device into the queue family, unless the shader means the device.
func (c *modelChanger) narrowScope(v ir.Value, operand int) {
	if !c.meansDevice && c.holds(v, operand, uint32(spirv.ScopeDevice)) {
		c.setOperand(v, operand, uint32(spirv.ScopeQueueFamily))
	}
}

// holds reports whether an operand of v is the constant n.
func (c *modelChanger) holds(v ir.Value, operand int, n uint32) bool {
	bits, known := c.Known(c.Args(v)[operand])
	return known && bits == uint64(n)
}

func (c *modelChanger) setOperand(v ir.Value, operand int, n uint32) {
	constant := c.Uint(n) // This may move the operands.
	c.Args(v)[operand] = constant
}

func (c *modelChanger) addSemantics(v ir.Value, operand int, more spirv.MemorySemantics) {
	if semantics, known := c.Known(c.Args(v)[operand]); known {
		c.setOperand(v, operand, uint32(semantics)|uint32(more))
	}
}

func (c *modelChanger) changePointerAccess(v ir.Value, bits accessBits) {
	flags := c.Inst(v).Flags
	switch c.ClassOf(c.Args(v)[0]) {
	case spirv.StorageClassStorageBuffer, spirv.StorageClassPhysicalStorageBuffer:
		c.mark(v, flags, bits)
	case spirv.StorageClassWorkgroup:
		if c.sharedByHand || flags&ir.Coherent != 0 {
			flags = flags&ir.Volatile | ir.Coherent | ir.InWorkgroup
		}
		c.mark(v, flags, bits)
	default:
		if flags&ir.Volatile != 0 { // A built-in input that can change.
			c.mark(v, ir.Volatile, accessBits{volatile: bits.volatile})
		}
	}
}

// mark sets bits in an access's optional mask operand. The scope that a flush takes comes after any other parameter.
func (c *modelChanger) mark(v ir.Value, flags ir.Flags, bits accessBits) {
	args := c.Args(v)
	mask := slices.IndexFunc(args, ir.Value.IsLit)
	if mask < 0 {
		mask = len(args)
		args = append(args, ir.Lit(0))
	}
	args[mask] |= ir.Lit(bits.nonPrivate)
	if flags&ir.Volatile != 0 {
		args[mask] |= ir.Lit(bits.volatile)
	}
	if flags&(ir.Coherent|ir.Volatile) != 0 && bits.flush != 0 {
		args[mask] |= ir.Lit(bits.flush)
		args = append(args, c.Uint(uint32(c.scopeOf(flags))))
	}
	c.SetArgs(v, args...)
}

// scopeOf returns the scope of a coherent access. One that the stage does not have widens to the queue family.
func (c *modelChanger) scopeOf(flags ir.Flags) spirv.Scope {
	switch {
	case flags&ir.InDevice != 0:
		c.Require(spirv.CapabilityVulkanMemoryModelDeviceScope)
		return spirv.ScopeDevice
	case flags&ir.InWorkgroup != 0 && c.allStagesAre(spirv.ExecutionModelGLCompute, spirv.ExecutionModelTaskEXT,
		spirv.ExecutionModelMeshEXT, spirv.ExecutionModelTessellationControl):
		return spirv.ScopeWorkgroup
	case flags&ir.InShaderCall != 0 && c.allStagesAre(spirv.ExecutionModelRayGenerationKHR,
		spirv.ExecutionModelIntersectionKHR, spirv.ExecutionModelAnyHitKHR, spirv.ExecutionModelClosestHitKHR,
		spirv.ExecutionModelMissKHR, spirv.ExecutionModelCallableKHR):
		return spirv.ScopeShaderCallKHR
	case flags&ir.InSubgroup != 0:
		return spirv.ScopeSubgroup
	}
	return spirv.ScopeQueueFamily
}

func (c *modelChanger) allStagesAre(models ...spirv.ExecutionModel) bool {
	return !slices.ContainsFunc(c.Entries, func(entry ir.Entry) bool { return !slices.Contains(models, entry.Model) })
}
