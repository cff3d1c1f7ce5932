package glsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

var atomicOperations = map[string][4]spirv.Op{
	"Add":      {spirv.OpAtomicFAddEXT, spirv.OpAtomicIAdd, spirv.OpAtomicIAdd},
	"Subtract": {0, spirv.OpAtomicISub, spirv.OpAtomicISub},
	"Min":      {spirv.OpAtomicFMinEXT, spirv.OpAtomicSMin, spirv.OpAtomicUMin},
	"Max":      {spirv.OpAtomicFMaxEXT, spirv.OpAtomicSMax, spirv.OpAtomicUMax},
	"And":      {0, spirv.OpAtomicAnd, spirv.OpAtomicAnd},
	"Or":       {0, spirv.OpAtomicOr, spirv.OpAtomicOr},
	"Xor":      {0, spirv.OpAtomicXor, spirv.OpAtomicXor},
	"CompSwap": {0, spirv.OpAtomicCompareExchange, spirv.OpAtomicCompareExchange},
	"Exchange": {spirv.OpAtomicExchange, spirv.OpAtomicExchange, spirv.OpAtomicExchange},
	"Load":     {spirv.OpAtomicLoad, spirv.OpAtomicLoad, spirv.OpAtomicLoad},
	"Store":    {spirv.OpAtomicStore, spirv.OpAtomicStore, spirv.OpAtomicStore},
}

func (c *compiler) atomic(call *invocation) operand {
	b := &c.b
	_, name, _ := strings.Cut(call.id.String(), "tomic")
	t, pointer := c.atomicPlace(call, name != "Load")
	ops := atomicOperations[name]
	op := operationFor(t.scalar, &ops)
	if !t.isScalar() || op == 0 || t.scalar.Bits() < 32 && t.scalar != builtin.Float16 {
		c.blameLacking(call.at)
		c.fail(call.at, "'%v' cannot be applied to %s", call.id, c.spell(t))
	}
	c.needAtomic(op, t.scalar, call.id.Is(builtin.Image), call.at)
	var data []ir.Value
	if op != spirv.OpAtomicLoad {
		data = append(data, c.takeAs(call, t, "a value"))
	}
	values := []ir.Value{pointer, b.Uint(uint32(spirv.ScopeDevice)), b.Uint(0)}
	if op == spirv.OpAtomicCompareExchange {
		data, values = []ir.Value{c.takeAs(call, t, "a new value"), data[0]}, append(values, b.Uint(0))
	}
	if len(call.args) > 0 || op == spirv.OpAtomicLoad || op == spirv.OpAtomicStore {
		c.need(memoryModel, call.at, "an atomic operation with a scope")
		values[1] = c.scope(c.takeConstant(call, c.intType(), "a scope"))
		for i := 2; i < len(values); i++ {
			values[i] = c.semantics(c.takeConstant(call, c.intType(), "storage semantics"), c.takeConstant(call, c.intType(), "semantics"), op, call.at)
		}
	}
	if op == spirv.OpAtomicCompareExchange {
		equal, _ := b.Known(values[2])
		unequal, _ := b.Known(values[3])
		if equal&uint64(spirv.MemorySemanticsAcquireRelease) != 0 {
			equal |= uint64(spirv.MemorySemanticsAcquire)
		}
		c.refuse(unequal&^equal != 0 || unequal&uint64(spirv.MemorySemanticsRelease|spirv.MemorySemanticsAcquireRelease) != 0 || (equal^unequal)&uint64(spirv.MemorySemanticsVolatile) != 0,
			call.at, "the semantics for a comparison that fails cannot release, or have what those for success lack")
	}
	if c.effects++; op == spirv.OpAtomicStore {
		t = c.voidType()
	}
	return c.conclude(call, op, t, append(values, data...)...)
}

func (c *compiler) atomicPlace(call *invocation, writes bool) (*typ, ir.Value) {
	x := c.take(call, "something to work on")
	if call.id.Is(builtin.Image) {
		c.need(desktop+" e320 OES_shader_image_atomic", call.at, "an atomic operation on an image")
		c.checkImage(call, x, storageImage, readOnly|writeOnly)
		s := x.t.shape
		c.refuse(!strings.HasPrefix(formatNames[s.format], "r32") && !strings.HasPrefix(formatNames[s.format], "r64"), x.span, "an atomic operation needs an image with one channel of 32 or 64 bits")
		t, coordinate, sample := c.scalarOf(s.scalar), c.texelCoordinate(call, s), c.b.Uint(0)
		if s.multisampled {
			sample = c.takeAs(call, c.intType(), "a sample")
		}
		switch {
		case x.root == 0:
			c.unsupported(x.span, "an atomic operation on an image that is passed from a heap")
		case x.over != 0:
			texel := c.b.OtherType(spirv.OpTypeUntypedPointerKHR, ir.Lit(spirv.StorageClassImage))
			return t, c.flag(c.b.Emit(spirv.OpUntypedImageTexelPointerEXT, texel, ir.Value(c.ir(x.t)), c.pointer(x), coordinate, sample), x.access&nonUniform)
		}
		return t, c.flag(c.b.Emit(spirv.OpImageTexelPointer, c.b.Pointer(spirv.StorageClassImage, c.ir(t)), c.pointer(x), coordinate, sample), x.access&nonUniform)
	}
	c.refuse(!slices.Contains([]spirv.StorageClass{
		spirv.StorageClassStorageBuffer, spirv.StorageClassPhysicalStorageBuffer, spirv.StorageClassWorkgroup, spirv.StorageClassTaskPayloadWorkgroupEXT,
	}, c.classOf(x)), x.span, "an atomic operation works only on a member of a buffer or on a shared variable")
	if writes {
		c.checkWritable(x)
	}
	return x.t, c.pointer(x)
}

func (c *compiler) needAtomic(op spirv.Op, s scalar, onImage bool, at source.Span) {
	switch minMax := op == spirv.OpAtomicFMinEXT || op == spirv.OpAtomicFMaxEXT; {
	case s.IsInteger() && s.Bits() == 64:
		c.need("EXT_shader_atomic_int64 EXT_shader_image_int64 NV_shader_atomic_int64 "+memoryModel, at, "a 64-bit atomic operation")
		c.require(spirv.CapabilityInt64Atomics)
	case minMax:
		c.need("EXT_shader_atomic_float2", at, "this atomic operation on floats")
		c.require([...]spirv.Capability{spirv.CapabilityAtomicFloat16MinMaxEXT, spirv.CapabilityAtomicFloat32MinMaxEXT, spirv.CapabilityAtomicFloat64MinMaxEXT}[s-builtin.Float16])
	case op == spirv.OpAtomicFAddEXT:
		c.need("EXT_shader_atomic_float EXT_shader_atomic_float2", at, "an atomic addition of floats")
		c.require([...]spirv.Capability{spirv.CapabilityAtomicFloat16AddEXT, spirv.CapabilityAtomicFloat32AddEXT, spirv.CapabilityAtomicFloat64AddEXT}[s-builtin.Float16])
	case s.IsFloat() && (op != spirv.OpAtomicExchange || !onImage):
		c.need("EXT_shader_atomic_float EXT_shader_atomic_float2", at, "an atomic operation on floats")
	}
}

// scope declares what a scope that the shader gives needs.
func (c *compiler) scope(v ir.Value) ir.Value {
	switch scope, _ := c.b.Known(v); {
	case scope == uint64(spirv.ScopeQueueFamily):
		c.b.Require(spirv.CapabilityVulkanMemoryModel)
	case scope == uint64(spirv.ScopeDevice) && slices.Contains(c.b.Capabilities, spirv.CapabilityVulkanMemoryModel):
		c.b.Require(spirv.CapabilityVulkanMemoryModelDeviceScope)
	}
	return v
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
	const storages = spirv.MemorySemanticsUniformMemory | spirv.MemorySemanticsWorkgroupMemory | spirv.MemorySemanticsImageMemory | spirv.MemorySemanticsOutputMemory
	c.refuse(c.b.IsConstant(v) && (c.b.Bits(storage)&^uint64(storages) != 0 || c.b.Bits(order)&^uint64(acquire|release|both|available|visible|spirv.MemorySemanticsVolatile) != 0), at,
		"the first mask takes the gl_StorageSemantics constants, and the second the gl_Semantics ones")
	ordering := mask & (acquire | release | both)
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
	b, order, flush := &c.b, spirv.MemorySemanticsRelease, spirv.MemorySemanticsMakeAvailable
	waits := call.id == builtin.ControlBarrierWait
	if waits {
		order, flush = spirv.MemorySemanticsAcquire, spirv.MemorySemanticsMakeVisible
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
		b.Do(spirv.OpControlBarrier, v[0], c.scope(v[1]), semantics)
	case semantics != b.Zero(b.I32()):
		b.Do(spirv.OpMemoryBarrier, c.scope(v[1]), semantics)
	}
}

func (c *compiler) barrier(call invocation, v []ir.Value) {
	const uniform, shared, image = spirv.MemorySemanticsUniformMemory, spirv.MemorySemanticsWorkgroupMemory, spirv.MemorySemanticsImageMemory
	b, name := &c.b, call.id.String()
	scope, storage := spirv.ScopeDevice, uniform|shared|image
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
	within, semantics := b.Uint(uint32(scope)), b.Uint(uint32(storage|spirv.MemorySemanticsAcquireRelease))
	switch {
	case len(v) == 4:
		b.Do(spirv.OpControlBarrier, v[0], c.scope(v[1]), c.semantics(v[2], v[3], spirv.OpControlBarrier, call.at))
	case len(v) == 3:
		c.need(memoryModel, call.at, "a barrier with a scope")
		b.Do(spirv.OpMemoryBarrier, c.scope(v[0]), c.semantics(v[1], v[2], spirv.OpMemoryBarrier, call.at))
	case call.id == builtin.Barrier && c.Stage == "tess-control":
		b.Do(spirv.OpControlBarrier, within, b.Uint(uint32(spirv.ScopeInvocation)), b.Uint(0))
	case call.id == builtin.Barrier || call.id == builtin.SubgroupBarrier:
		b.Do(spirv.OpControlBarrier, within, within, semantics)
	default:
		b.Do(spirv.OpMemoryBarrier, within, semantics)
	}
}
