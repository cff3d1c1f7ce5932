package glsl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// atomicOperations returns the instructions for a name such as "Add": for floats, and for signed and unsigned integers.
func atomicOperations(name string) [4]spirv.Op {
	forIntegers := func(op spirv.Op) [4]spirv.Op { return [4]spirv.Op{0, op, op} }
	forAll := func(op spirv.Op) [4]spirv.Op { return [4]spirv.Op{op, op, op} }
	switch name {
	case "Add":
		return [4]spirv.Op{spirv.OpAtomicFAddEXT, spirv.OpAtomicIAdd, spirv.OpAtomicIAdd}
	case "Min":
		return [4]spirv.Op{spirv.OpAtomicFMinEXT, spirv.OpAtomicSMin, spirv.OpAtomicUMin}
	case "Max":
		return [4]spirv.Op{spirv.OpAtomicFMaxEXT, spirv.OpAtomicSMax, spirv.OpAtomicUMax}
	case "Subtract":
		return forIntegers(spirv.OpAtomicISub)
	case "And":
		return forIntegers(spirv.OpAtomicAnd)
	case "Or":
		return forIntegers(spirv.OpAtomicOr)
	case "Xor":
		return forIntegers(spirv.OpAtomicXor)
	case "CompSwap":
		return forIntegers(spirv.OpAtomicCompareExchange)
	case "Exchange":
		return forAll(spirv.OpAtomicExchange)
	case "Load":
		return forAll(spirv.OpAtomicLoad)
	case "Store":
		return forAll(spirv.OpAtomicStore)
	}
	return [4]spirv.Op{}
}

// atomic builds a function such as atomicAdd or imageAtomicMin.
func (c *compiler) atomic(call *invocation) operand {
	b := &c.b
	_, name, _ := strings.Cut(call.id.String(), "tomic")
	place := call.args
	t, pointer := c.atomicPlace(call, name != "Load")
	ops := atomicOperations(name)
	op := operationFor(t.scalar, &ops)
	switch {
	case c.isHalfVectorAtomic(op, t):
		c.require(spirv.CapabilityAtomicFloat16VectorNV)
	case !t.isScalar(), op == 0, t.scalar.Bits() < 32 && t.scalar != builtin.Float16:
		c.blameUnimplemented(call.at)
		c.fail(call.at, "'%v' cannot be applied to %s", call.id, c.spell(t))
	default:
		c.needAtomic(op, t.scalar, call.id.Is(builtin.Image), call.at)
	}
	var data []ir.Value
	if op != spirv.OpAtomicLoad {
		data = append(data, c.takeAs(call, t, "a value"))
	}
	// The operands are the pointer, a scope, one mask of semantics or for a comparison two, and then the data.
	values := []ir.Value{pointer, b.Uint(uint32(spirv.ScopeDevice)), b.Uint(0)}
	if op == spirv.OpAtomicCompareExchange {
		data = []ir.Value{c.takeAs(call, t, "a new value"), data[0]}
		values = append(values, b.Uint(0))
	}
	if len(call.args) > 0 || op == spirv.OpAtomicLoad || op == spirv.OpAtomicStore {
		c.need(feature.ScopedAtomic, call.at)
		values[1] = c.takeConstant(call, c.intType(), "a scope")
		for i := 2; i < len(values); i++ {
			storage := c.takeConstant(call, c.intType(), "storage semantics")
			order := c.takeConstant(call, c.intType(), "semantics")
			values[i] = c.memorySemantics(storage, order, op, call.at)
			c.checkMemoryScope(values[1], values[i], call.at)
		}
	}
	if op == spirv.OpAtomicCompareExchange {
		c.checkUnequalSemantics(values[2], values[3], call.at)
	}
	c.effects++
	if op == spirv.OpAtomicStore {
		t = c.voidType()
	}
	result := c.emitCall(call, op, t, append(values, data...)...)
	c.flagAccess(c.nextValue()-1, place[0].access&volatile)
	return result
}

// checkUnequalSemantics checks the semantics of a compare-and-swap that fails against those of one that succeeds.
func (c *compiler) checkUnequalSemantics(ifEqual, ifUnequal ir.Value, at source.Span) {
	const releases = uint64(spirv.MemorySemanticsRelease | spirv.MemorySemanticsAcquireRelease)
	equal, _ := c.b.Known(ifEqual)
	unequal, _ := c.b.Known(ifUnequal)
	if equal&uint64(spirv.MemorySemanticsAcquireRelease) != 0 {
		equal |= uint64(spirv.MemorySemanticsAcquire)
	}
	differsInVolatile := (equal^unequal)&uint64(spirv.MemorySemanticsVolatile) != 0
	c.refuse(unequal&^equal != 0 || unequal&releases != 0 || differsInVolatile, at,
		"the semantics for a comparison that fails cannot release, or have what those for success lack")
}

func (c *compiler) checkAtomicClass(class spirv.StorageClass, at source.Span) {
	switch class {
	case spirv.StorageClassStorageBuffer, spirv.StorageClassPhysicalStorageBuffer, spirv.StorageClassWorkgroup,
		spirv.StorageClassTaskPayloadWorkgroupEXT:
	default:
		c.fail(at, "an atomic operation works only on a member of a buffer or on a shared variable")
	}
}

// atomicPlace takes the arguments that say what an atomic function works on, and returns its type and its address.
func (c *compiler) atomicPlace(call *invocation, writes bool) (*typ, ir.Value) {
	x := c.take(call, "something to work on")
	if call.id.Is(builtin.Image) {
		return c.texelPointer(call, x)
	}
	c.checkAtomicClass(c.classOf(x), x.span)
	c.refuse(x.swizzleLen > 0, x.span, "an atomic operation cannot work on a swizzle")
	if writes {
		c.checkWritable(x)
	}
	return x.t, c.pointer(x)
}

// texelPointer is atomicPlace for a texel of the image x.
func (c *compiler) texelPointer(call *invocation, x *operand) (*typ, ir.Value) {
	b := &c.b
	c.need(feature.ImageAtomic, call.at)
	c.checkImage(call, x, storageImage, readOnly|writeOnly)
	s := x.t.shape
	t := c.halfVectorOf(s.format)
	if t == nil {
		c.refuse(!isSingleWord(s.format.Info()), x.span,
			"an atomic operation needs an image with one channel of 32 or 64 bits")
		t = c.scalarOf(s.scalar)
	}
	coordinate := c.texelCoordinate(call, s)
	sample := b.Uint(0)
	if s.multisampled {
		sample = c.takeAs(call, c.intType(), "a sample")
	}

	var pointer ir.Value
	switch {
	case x.root == 0:
		c.unsupported(x.span, "an atomic operation on an image that is passed from a heap")
	case x.overlay != 0:
		untyped := b.OtherType(spirv.OpTypeUntypedPointerKHR, ir.Lit(spirv.StorageClassImage))
		imageType := ir.Value(c.irType(x.t))
		pointer = b.Emit(spirv.OpUntypedImageTexelPointerEXT, untyped, imageType, c.pointer(x), coordinate, sample)
	default:
		typed := b.Pointer(spirv.StorageClassImage, c.irType(t))
		pointer = b.Emit(spirv.OpImageTexelPointer, typed, c.pointer(x), coordinate, sample)
	}
	return t, c.flagAccess(pointer, x.access&nonUniform)
}

// needAtomic checks that the shader has an atomic operation on a type, and requires its capability.
func (c *compiler) needAtomic(op spirv.Op, s scalar, onImage bool, at source.Span) {
	switch minMax := op == spirv.OpAtomicFMinEXT || op == spirv.OpAtomicFMaxEXT; {
	case s.IsInteger() && s.Bits() == 64:
		c.need(feature.WideAtomic, at)
	case minMax:
		c.need(feature.FloatAtomicMinMax, at)
	case op == spirv.OpAtomicFAddEXT:
		c.need(feature.FloatAtomicAdd, at)
	case s.IsFloat() && (op != spirv.OpAtomicExchange || !onImage):
		c.need(feature.FloatAtomic, at)
	}
	c.requireAtomic(op, s)
}

// requireAtomic requires the capability for an atomic operation on a type.
func (c *compiler) requireAtomic(op spirv.Op, s scalar) {
	switch {
	case s.IsInteger() && s.Bits() == 64:
		c.require(spirv.CapabilityInt64Atomics)
	case op == spirv.OpAtomicFMinEXT || op == spirv.OpAtomicFMaxEXT:
		c.require([...]spirv.Capability{
			spirv.CapabilityAtomicFloat16MinMaxEXT, spirv.CapabilityAtomicFloat32MinMaxEXT,
			spirv.CapabilityAtomicFloat64MinMaxEXT,
		}[s-builtin.Float16])
	case op == spirv.OpAtomicFAddEXT:
		c.require([...]spirv.Capability{
			spirv.CapabilityAtomicFloat16AddEXT, spirv.CapabilityAtomicFloat32AddEXT,
			spirv.CapabilityAtomicFloat64AddEXT,
		}[s-builtin.Float16])
	}
}
