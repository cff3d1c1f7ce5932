package glsl

// This file builds barriers, and checks the scopes and the memory semantics of GL_KHR_memory_scope_semantics, which
// atomic operations have too.

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// storageSemantics are the bits of memory semantics that name a kind of storage.
const storageSemantics = spirv.MemorySemanticsUniformMemory | spirv.MemorySemanticsWorkgroupMemory |
	spirv.MemorySemanticsImageMemory | spirv.MemorySemanticsOutputMemory

// maskOf returns a scope or a mask that the shader gives. SPIR-V lets one be specialized only beside cooperative
// matrices.
func (c *compiler) maskOf(v ir.Value, at source.Span) (mask uint64, isKnown bool) {
	mask, isKnown = c.b.Known(v)
	hasMatrices := c.b.Uses(spirv.OpTypeCooperativeMatrixKHR) || c.b.Uses(spirv.OpTypeCooperativeMatrixNV)
	c.refuse(!isKnown && !hasMatrices, at, "a scope or semantics cannot depend on a specialization constant")
	return mask, isKnown
}

// needWorkgroups fails unless the stage's invocations come in groups. A patch of a control shader counts as one.
func (c *compiler) needWorkgroups(at source.Span) {
	c.refuse(!c.isIn(spirv.InWorkgroups|spirv.InTessControl), at, "this stage has no workgroups")
}

// checkExecutionScope checks that of a barrier or a cooperative matrix.
func (c *compiler) checkExecutionScope(v ir.Value, at source.Span) {
	scope, isKnown := c.b.Known(v)
	c.refuse(isKnown && scope != uint64(spirv.ScopeWorkgroup) && scope != uint64(spirv.ScopeSubgroup), at,
		"the scope must be gl_ScopeWorkgroup or gl_ScopeSubgroup")
}

// checkMemoryScope checks one that the shader gives against Vulkan's rules for standalone SPIR-V, and declares what it
// needs.
func (c *compiler) checkMemoryScope(v, semantics ir.Value, at source.Span) {
	scope, isKnown := c.maskOf(v, at)
	mask, _ := c.maskOf(semantics, at)
	switch spirv.Scope(scope) {
	case spirv.ScopeQueueFamily:
		c.b.Require(spirv.CapabilityVulkanMemoryModel)
	case spirv.ScopeDevice:
		if slices.Contains(c.b.Capabilities, spirv.CapabilityVulkanMemoryModel) {
			c.b.Require(spirv.CapabilityVulkanMemoryModelDeviceScope)
		}
	case spirv.ScopeWorkgroup:
		c.needWorkgroups(at)
		if c.stage == spirv.TessControl {
			c.b.Require(spirv.CapabilityVulkanMemoryModel)
		}
	case spirv.ScopeSubgroup:
		c.require(spirv.CapabilityGroupNonUniform)
	case spirv.ScopeInvocation:
		c.refuse(mask != 0, at, "with the scope of one invocation, the semantics must be relaxed")
	case spirv.ScopeShaderCallKHR:
		c.refuse(!c.isIn(spirv.InRayTracing), at, "only a ray-tracing stage has the scope of a shader call")
	default:
		c.refuse(isKnown, at, "the scope must be one of the gl_Scope constants")
	}
}

// scopedBarrier adds a barrier whose scopes the shader gives. With no execution scope it is only for memory.
func (c *compiler) scopedBarrier(execution, memory, semantics ir.Value, at source.Span) {
	c.checkMemoryScope(memory, semantics, at)
	if execution == 0 {
		c.b.Do(spirv.OpMemoryBarrier, memory, semantics)
		return
	}
	scope, _ := c.maskOf(execution, at)
	c.checkExecutionScope(execution, at)
	if scope == uint64(spirv.ScopeWorkgroup) {
		c.needWorkgroups(at)
	}
	c.b.Do(spirv.OpControlBarrier, execution, memory, semantics)
}

// memorySemantics checks the two masks that the shader gives an operation, and joins them into the one that SPIR-V has.
func (c *compiler) memorySemantics(storage, order ir.Value, op spirv.Op, at source.Span) ir.Value {
	const (
		acquire    = spirv.MemorySemanticsAcquire
		release    = spirv.MemorySemanticsRelease
		orderings  = acquire | release | spirv.MemorySemanticsAcquireRelease
		available  = spirv.MemorySemanticsMakeAvailable
		visible    = spirv.MemorySemanticsMakeVisible
		isVolatile = spirv.MemorySemanticsVolatile
	)
	b := &c.b
	v := b.Apply(spirv.OpBitwiseOr, storage, order)
	if !b.IsConstant(v) {
		return v
	}
	mask := spirv.MemorySemantics(b.Bits(v))
	strays := b.Bits(storage)&^uint64(storageSemantics) | b.Bits(order)&^uint64(orderings|available|visible|isVolatile)
	c.refuse(strays != 0, at,
		"the first mask takes the gl_StorageSemantics constants, and the second the gl_Semantics ones")

	ordering := mask & orderings
	releases := ordering&^acquire != 0
	acquires := ordering&^release != 0
	isBarrier := op == spirv.OpMemoryBarrier || op == spirv.OpControlBarrier
	c.refuse(isBarrier && mask&isVolatile != 0, at, "only an atomic operation can be volatile")
	c.refuse(ordering&(ordering-1) != 0, at, "the semantics can have only one of acquire, release and acquire-release")
	isBackwards := op == spirv.OpAtomicLoad && releases || op == spirv.OpAtomicStore && acquires
	c.refuse(isBackwards, at, "a load cannot release, and a store cannot acquire")
	lacksOrdering := mask&available != 0 && !releases || mask&visible != 0 && !acquires
	c.refuse(lacksOrdering, at, "making available needs a release, and making visible an acquire")
	hasOnlyOne := (ordering == 0) != (b.Int(storage) == 0)
	c.refuse(hasOnlyOne || op == spirv.OpMemoryBarrier && mask == 0, at,
		"the semantics need both an ordering and a kind of storage")

	if mask&(available|visible|isVolatile|spirv.MemorySemanticsOutputMemory) != 0 {
		b.Require(spirv.CapabilityVulkanMemoryModel)
	}
	return v
}

// splitBarrier builds the two halves of GL_EXT_split_barrier from plain barriers: the first releases, and the second
// waits for every invocation to get there. That is later than asked, and needs nothing of the device.
func (c *compiler) splitBarrier(call invocation, v []ir.Value) {
	b := &c.b
	order := spirv.MemorySemanticsRelease
	flush := spirv.MemorySemanticsMakeAvailable
	waits := call.id == builtin.ControlBarrierWait
	if waits {
		order = spirv.MemorySemanticsAcquire
		flush = spirv.MemorySemanticsMakeVisible
	}
	if len(v) == 0 {
		group := b.Uint(uint32(spirv.ScopeWorkgroup))
		storage := b.Uint(uint32(spirv.MemorySemanticsWorkgroupMemory))
		v = []ir.Value{group, group, storage, b.Uint(uint32(spirv.MemorySemanticsAcquireRelease))}
	} else {
		given, _ := b.Known(v[3])
		c.refuse(given != 0 && given&^uint64(flush) != uint64(order), call.at,
			"arriving can only release and make available, and waiting can only acquire and make visible")
	}
	switch semantics := c.memorySemantics(v[2], v[3], spirv.OpControlBarrier, call.at); {
	case waits:
		c.scopedBarrier(v[0], v[1], semantics, call.at)
	case semantics != b.Zero(b.I32()):
		c.scopedBarrier(0, v[1], semantics, call.at)
	}
}

// barrier builds a barrier, given the values of its arguments. Without any, its name tells its scope and its storage.
func (c *compiler) barrier(call invocation, v []ir.Value) {
	const (
		uniform = spirv.MemorySemanticsUniformMemory
		shared  = spirv.MemorySemanticsWorkgroupMemory
		image   = spirv.MemorySemanticsImageMemory
	)
	b := &c.b
	name := call.id.String()
	scope := spirv.ScopeDevice
	storage := uniform | shared | image
	switch {
	case strings.HasPrefix(name, "subgroup"):
		scope = spirv.ScopeSubgroup
		c.require(spirv.CapabilityGroupNonUniform)
	case call.id == builtin.GroupMemoryBarrier || call.id == builtin.Barrier:
		scope = spirv.ScopeWorkgroup
	}
	switch {
	case strings.HasSuffix(name, "Buffer"):
		storage = uniform
	case strings.HasSuffix(name, "Counter"):
		storage = spirv.MemorySemanticsAtomicCounterMemory
	case strings.HasSuffix(name, "Image"):
		storage = image
	case strings.HasSuffix(name, "Shared") || call.id == builtin.Barrier:
		storage = shared
	}
	within := b.Uint(uint32(scope))
	semantics := b.Uint(uint32(storage | spirv.MemorySemanticsAcquireRelease))
	switch {
	case len(v) == 4:
		c.scopedBarrier(v[0], v[1], c.memorySemantics(v[2], v[3], spirv.OpControlBarrier, call.at), call.at)
	case len(v) == 3:
		c.need(feature.ScopedBarrier, call.at)
		c.scopedBarrier(0, v[0], c.memorySemantics(v[1], v[2], spirv.OpMemoryBarrier, call.at), call.at)
	case call.id == builtin.Barrier && c.stage == spirv.TessControl:
		b.Do(spirv.OpControlBarrier, within, b.Uint(uint32(spirv.ScopeInvocation)), b.Uint(0))
	case call.id == builtin.Barrier || call.id == builtin.SubgroupBarrier:
		b.Do(spirv.OpControlBarrier, within, within, semantics)
	default:
		b.Do(spirv.OpMemoryBarrier, within, semantics)
	}
}
