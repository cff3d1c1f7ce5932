package glsl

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

// maskOf returns a scope or a mask that the shader gives. SPIR-V lets one be specialized only beside cooperative matrices.
func (c *compiler) maskOf(v ir.Value, at source.Span) (mask uint64, isKnown bool) {
	mask, isKnown = c.b.Known(v)
	c.refuse(!isKnown && !c.b.Uses(spirv.OpTypeCooperativeMatrixKHR) && !c.b.Uses(spirv.OpTypeCooperativeMatrixNV), at, "a scope or semantics cannot depend on a specialization constant")
	return mask, isKnown
}

// executionScope checks that of a barrier or a cooperative matrix.
func (c *compiler) executionScope(v ir.Value, at source.Span) {
	scope, isKnown := c.b.Known(v)
	c.refuse(isKnown && scope != uint64(spirv.ScopeWorkgroup) && scope != uint64(spirv.ScopeSubgroup), at, "the scope must be gl_ScopeWorkgroup or gl_ScopeSubgroup")
}

// memoryScope checks one that the shader gives against Vulkan's rules for standalone SPIR-V, and declares what it needs.
func (c *compiler) memoryScope(v, semantics ir.Value, at source.Span) {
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
		c.refuse(!c.isIn(spirv.InWorkgroups|spirv.InTessControl), at, "this stage has no workgroups")
		if c.Stage == spirv.TessControl {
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

// givenBarrier adds a barrier whose scopes the shader gives. With no execution scope it is only for memory.
func (c *compiler) givenBarrier(execution, memory, semantics ir.Value, at source.Span) {
	c.memoryScope(memory, semantics, at)
	if execution == 0 {
		c.b.Do(spirv.OpMemoryBarrier, memory, semantics)
		return
	}
	scope, _ := c.maskOf(execution, at)
	c.executionScope(execution, at)
	c.refuse(scope == uint64(spirv.ScopeWorkgroup) && !c.isIn(spirv.InWorkgroups|spirv.InTessControl), at, "this stage has no workgroups")
	c.b.Do(spirv.OpControlBarrier, execution, memory, semantics)
}

// semantics checks and joins the two masks that the shader gives an operation.
func (c *compiler) semantics(storage, order ir.Value, op spirv.Op, at source.Span) ir.Value {
	const (
		acquire, release, both = spirv.MemorySemanticsAcquire, spirv.MemorySemanticsRelease, spirv.MemorySemanticsAcquireRelease
		available, visible     = spirv.MemorySemanticsMakeAvailable, spirv.MemorySemanticsMakeVisible
	)
	v := c.b.Apply(spirv.OpBitwiseOr, storage, order)
	known, _ := c.b.Known(v)
	mask := spirv.MemorySemantics(known)
	c.refuse(c.b.IsConstant(v) && (c.b.Bits(storage)&^uint64(storageSemantics) != 0 || c.b.Bits(order)&^uint64(acquire|release|both|available|visible|spirv.MemorySemanticsVolatile) != 0), at,
		"the first mask takes the gl_StorageSemantics constants, and the second the gl_Semantics ones")
	ordering := mask & (acquire | release | both)
	isBarrier := op == spirv.OpMemoryBarrier || op == spirv.OpControlBarrier
	c.refuse(isBarrier && mask&spirv.MemorySemanticsVolatile != 0, at, "only an atomic operation can be volatile")
	c.refuse(ordering&(ordering-1) != 0, at, "the semantics can have only one of acquire, release and acquire-release")
	c.refuse(op == spirv.OpAtomicLoad && ordering&^acquire != 0 || op == spirv.OpAtomicStore && ordering&^release != 0, at, "a load cannot release, and a store cannot acquire")
	c.refuse(mask&available != 0 && ordering&^acquire == 0 || mask&visible != 0 && ordering&^release == 0, at, "making available needs a release, and making visible an acquire")
	c.refuse(c.b.IsConstant(v) && (ordering == 0) != (c.b.Int(storage) == 0) || op == spirv.OpMemoryBarrier && v == c.b.Zero(c.b.I32()), at, "the semantics need both an ordering and a kind of storage")
	if mask&(available|visible|spirv.MemorySemanticsOutputMemory|spirv.MemorySemanticsVolatile) != 0 {
		c.b.Require(spirv.CapabilityVulkanMemoryModel)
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
		v = []ir.Value{group, group, b.Uint(uint32(spirv.MemorySemanticsWorkgroupMemory)), b.Uint(uint32(spirv.MemorySemanticsAcquireRelease))}
	} else {
		given, _ := b.Known(v[3])
		c.refuse(given != 0 && given&^uint64(flush) != uint64(order), call.at, "arriving can only release and make available, and waiting can only acquire and make visible")
	}
	switch semantics := c.semantics(v[2], v[3], spirv.OpControlBarrier, call.at); {
	case waits:
		c.givenBarrier(v[0], v[1], semantics, call.at)
	case semantics != b.Zero(b.I32()):
		c.givenBarrier(0, v[1], semantics, call.at)
	}
}

func (c *compiler) barrier(call invocation, v []ir.Value) {
	const uniform, shared, image = spirv.MemorySemanticsUniformMemory, spirv.MemorySemanticsWorkgroupMemory, spirv.MemorySemanticsImageMemory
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
		c.givenBarrier(v[0], v[1], c.semantics(v[2], v[3], spirv.OpControlBarrier, call.at), call.at)
	case len(v) == 3:
		c.need(feature.ScopedBarrier, call.at)
		c.givenBarrier(0, v[0], c.semantics(v[1], v[2], spirv.OpMemoryBarrier, call.at), call.at)
	case call.id == builtin.Barrier && c.Stage == spirv.TessControl:
		b.Do(spirv.OpControlBarrier, within, b.Uint(uint32(spirv.ScopeInvocation)), b.Uint(0))
	case call.id == builtin.Barrier || call.id == builtin.SubgroupBarrier:
		b.Do(spirv.OpControlBarrier, within, within, semantics)
	default:
		b.Do(spirv.OpMemoryBarrier, within, semantics)
	}
}
