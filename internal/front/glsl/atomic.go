package glsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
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
	place := call.args
	t, pointer := c.atomicPlace(call, name != "Load")
	ops := atomicOperations[name]
	op := operationFor(t.scalar, &ops)
	switch {
	case c.isHalfVectorAtomic(op, t):
		c.require(spirv.CapabilityAtomicFloat16VectorNV)
	case !t.isScalar(), op == 0, t.scalar.Bits() < 32 && t.scalar != builtin.Float16:
		c.blameLacking(call.at)
		c.fail(call.at, "'%v' cannot be applied to %s", call.id, c.spell(t))
	default:
		c.needAtomic(op, t.scalar, call.id.Is(builtin.Image), call.at)
	}
	var data []ir.Value
	if op != spirv.OpAtomicLoad {
		data = append(data, c.takeAs(call, t, "a value"))
	}
	values := []ir.Value{pointer, b.Uint(uint32(spirv.ScopeDevice)), b.Uint(0)}
	if op == spirv.OpAtomicCompareExchange {
		data = []ir.Value{c.takeAs(call, t, "a new value"), data[0]}
		values = append(values, b.Uint(0))
	}
	if len(call.args) > 0 || op == spirv.OpAtomicLoad || op == spirv.OpAtomicStore {
		c.need(memoryModel, call.at, "an atomic operation with a scope")
		values[1] = c.takeConstant(call, c.intType(), "a scope")
		for i := 2; i < len(values); i++ {
			values[i] = c.semantics(c.takeConstant(call, c.intType(), "storage semantics"), c.takeConstant(call, c.intType(), "semantics"), op, call.at)
			c.memoryScope(values[1], values[i], call.at)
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
	c.effects++
	if op == spirv.OpAtomicStore {
		t = c.voidType()
	}
	result := c.conclude(call, op, t, append(values, data...)...)
	c.flag(c.upcoming()-1, place[0].access&volatile)
	return result
}

func (c *compiler) atomicPlace(call *invocation, writes bool) (*typ, ir.Value) {
	x := c.take(call, "something to work on")
	if call.id.Is(builtin.Image) {
		c.need(desktop+" e320 OES_shader_image_atomic", call.at, "an atomic operation on an image")
		c.checkImage(call, x, storageImage, readOnly|writeOnly)
		s := x.t.shape
		t := c.halfVectorOf(s.format)
		if t == nil {
			isSingle := strings.HasPrefix(formatNames[s.format], "r32") || strings.HasPrefix(formatNames[s.format], "r64")
			c.refuse(!isSingle, x.span, "an atomic operation needs an image with one channel of 32 or 64 bits")
			t = c.scalarOf(s.scalar)
		}
		coordinate := c.texelCoordinate(call, s)
		sample := c.b.Uint(0)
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
	c.refuse(x.lanes > 0, x.span, "an atomic operation cannot work on a swizzle")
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
