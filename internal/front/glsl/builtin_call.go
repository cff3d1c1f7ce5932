package glsl

// This file builds the calls of built-in functions. Most are one instruction, which their row in builtin/functions.def
// names. A few take more (expandCall), or other operands than their arguments (adjustOperands).

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// callBuiltIn builds a call. The families with too many overloads to list have code of their own.
func (c *compiler) callBuiltIn(call invocation) operand {
	switch id := call.id; {
	case id.Is(builtin.Atomic):
		return c.atomic(&call)
	case id.Is(builtin.Counter):
		return c.counterCall(&call)
	case id.Is(builtin.Sampling|builtin.Image) && len(call.args) > 0 && call.args[0].t.shape.half:
		call.halfTexels = true
		return c.halfImageCall(&call)
	case id.Is(builtin.Sampling):
		return c.textureCall(&call)
	case id.Is(builtin.Image):
		return c.imageCall(&call)
	case id.Is(builtin.Cooperative):
		return c.coopMatCall(&call)
	case id.Is(builtin.Addressing):
		return c.addressingCall(&call)
	case id.Is(builtin.CooperativeVector):
		return c.coopVecCall(&call)
	case id.Is(builtin.Vendor):
		return c.vendorCall(&call)
	case id.Is(builtin.Tensor):
		return c.tensorCall(&call)
	case id == builtin.SaturatedConvertEXT:
		return c.saturatedConvert(&call)
	case id == builtin.DebugPrintfEXT:
		return c.printf(&call)
	}
	return c.callOverload(call)
}

// callOverload calls a function whose overloads the table lists.
func (c *compiler) callOverload(call invocation) operand {
	chosen := c.chooseOverload(&call)
	op := chosen.op
	first := chosen.first
	t := chosen.result
	values := c.overloadOperands(&call, &chosen, make([]ir.Value, 0, 8))
	c.checkPlaceOfCall(&call, op)
	if v, done := c.expandCall(call, op, first, t, values); done {
		return operand{t: t, value: v}
	}

	op, values = c.adjustOperands(call, op, first, values)
	args := call.args
	call.args = nil
	switch {
	case call.id.Is(builtin.Bits) && first.scalar.Bits() != 32:
		return c.onOtherWidth(op, first, values)
	case call.id.Is(builtin.Derivative) && t.scalar != builtin.Float: // SPIR-V has them for 32 bits alone.
		derivative := c.b.Apply(op, c.convert(values[0], t, builtin.Float))
		return operand{t: t, value: c.convert(derivative, c.withScalar(t, builtin.Float), t.scalar)}
	case ir.OpClass(op) == ir.Interpolation:
		return c.interpolate(op, &args[0], values)
	case chosen.resultArray != nil:
		t = chosen.resultArray
		c.copyOut(args[len(args)-1], t, c.emitCall(&call, op, t, values...).value)
		return operand{t: c.voidType()}
	}
	return c.emitCall(&call, op, t, values...)
}

// checkPlaceOfCall checks the calls that every invocation must reach exactly once.
func (c *compiler) checkPlaceOfCall(call *invocation, op spirv.Op) {
	isInterlock := op == spirv.OpBeginInvocationInterlockEXT || op == spirv.OpEndInvocationInterlockEXT
	isPatchBarrier := call.id == builtin.Barrier && c.stage == spirv.TessControl
	if !isInterlock && !isPatchBarrier {
		return
	}
	isInMain := c.body.function != nil && c.spelling(c.body.function.name) == "main"
	mayBeSkipped := c.body.flow.isConditional || c.body.flow.breakable != 0 || c.body.hasReturn
	c.refuse(!isInMain || mayBeSkipped, call.at,
		"in this stage the call must be in 'main', outside any control flow and before any 'return'")
}

// onOtherWidth builds a function on the bits of integers of type t, which have 8, 16 or 64 of them. A count or a
// position is signed, and as wide as the integer.
func (c *compiler) onOtherWidth(op spirv.Op, t *typ, values []ir.Value) operand {
	switch op {
	case spirv.OpBitCount, spirv.GLSLFindILsb, spirv.GLSLFindSMsb, spirv.GLSLFindUMsb:
		if !t.scalar.IsSigned() {
			t = c.withScalar(t, otherSign(t.scalar))
		}
	}
	return operand{t: t, value: c.b.OnBits(op, c.irType(t), values...)}
}

// expandCall builds the functions that are not one instruction, given the types of the first parameter and of the
// result.
func (c *compiler) expandCall(call invocation, op spirv.Op, first, t *typ, v []ir.Value) (result ir.Value, done bool) {
	b := &c.b
	args := call.args
	switch call.id {
	case builtin.Mix:
		if op != 0 {
			return 0, false
		}
		if !t.scalar.IsFloat() {
			c.need(feature.IntegerMix, call.at)
		}
		return b.Select(v[2], v[1], v[0]), true
	case builtin.MatrixCompMult:
		return c.componentWise(spirv.OpFMul, t, &operand{t: t, value: v[0]}, &operand{t: t, value: v[1]}), true
	case builtin.Min3, builtin.Max3:
		return b.Apply(op, b.Apply(op, v[0], v[1]), v[2]), true
	case builtin.Mid3:
		least := byScalarKind(t.scalar, spirv.GLSLFMin, spirv.GLSLSMin, spirv.GLSLUMin)
		most := byScalarKind(t.scalar, spirv.GLSLFMax, spirv.GLSLSMax, spirv.GLSLUMax)
		return b.Apply(most, b.Apply(least, v[0], v[1]), b.Apply(least, b.Apply(most, v[0], v[1]), v[2])), true
	case builtin.Modf:
		return c.emitPair(spirv.GLSLModfStruct, t, t, args[1], v), true
	case builtin.Frexp:
		exponent := c.withScalar(t, builtin.Int)
		both := b.Emit(spirv.GLSLFrexpStruct, c.pairType(t, exponent), v...)
		c.copyOut(args[1], args[1].t, c.convert(b.Extract(both, 1), exponent, args[1].t.scalar))
		return b.Extract(both, 0), true
	case builtin.ControlBarrierArrive, builtin.ControlBarrierWait:
		c.splitBarrier(call, v)
		return 0, true
	case builtin.UaddCarry, builtin.UsubBorrow:
		return c.emitPair(op, t, t, args[2], v), true
	case builtin.UmulExtended, builtin.ImulExtended:
		c.copyOut(args[3], first, c.emitPair(op, first, first, args[2], v))
		return 0, true
	case builtin.BallotARB:
		mask := c.irType(t) // It has 64 bits, and the instruction gives 128.
		ballot := b.Emit(spirv.OpSubgroupBallotKHR, b.Vector(b.U32(), 4), v[0])
		return b.Emit(spirv.OpBitcast, mask, b.Swizzle(ballot, 0, 1)), true
	case builtin.EmitMeshTasksEXT:
		if i := slices.IndexFunc(c.globals, func(s *symbol) bool { return s.storage == taskPayload }); i >= 0 {
			v = append(v, c.globals[i].root)
		}
		b.If(b.Integer(b.Bool(), 1)) // It ends a block, and an expression may go on.
		b.Do(spirv.OpEmitMeshTasksEXT, v...)
		b.End()
		return 0, true
	}
	if call.id.Is(builtin.Fence) {
		c.barrier(call, v)
	}
	return 0, call.id.Is(builtin.Fence)
}

// adjustOperands turns a call's arguments into its instruction's operands, given the type of the first parameter.
func (c *compiler) adjustOperands(call invocation, op spirv.Op, first *typ, v []ir.Value) (spirv.Op, []ir.Value) {
	b := &c.b
	switch id := call.id; {
	case id.Is(builtin.Derivative):
		c.checkDerivative(call.at)
	case id.Is(builtin.Subgroup):
		return c.subgroupOperands(call, op, first, v)
	case id.Is(builtin.RayQuery) && len(v) == 2 && b.TypeOf(v[1]) == b.Bool():
		v[1] = c.convert(v[1], c.boolType(), builtin.Int)
	case op == spirv.OpDot && first.scalar == builtin.BFloat16:
		c.require(spirv.CapabilityBFloat16DotProductKHR)
	case id.Is(builtin.Hinted) && b.TypeOf(v[len(v)-2]) == b.U32(): // The hint goes after the payload.
		n := len(v)
		v[n-3], v[n-2], v[n-1] = v[n-1], v[n-3], v[n-2]
	case id == builtin.ClockARB || id == builtin.Clock2x32ARB:
		v = append(v, b.Uint(uint32(spirv.ScopeSubgroup)))
	case op == spirv.OpReadClockKHR:
		v = append(v, b.Uint(uint32(spirv.ScopeDevice)))
	case ir.OpClass(op) == ir.PackedDot:
		c.requireDotProduct(first)
		if (op == spirv.OpSUDot || op == spirv.OpSUDotAccSat) && !first.scalar.IsSigned() {
			v[0], v[1] = v[1], v[0]
		}
		if first.isScalar() {
			v = append(v, ir.Lit(spirv.PackedVectorFormatPackedVectorFormat4x8Bit))
		}
	}
	return op, v
}

// requireDotProduct requires the capabilities for an integer dot product of values of type t.
func (c *compiler) requireDotProduct(t *typ) {
	c.require(spirv.CapabilityDotProduct)
	switch {
	case t.isScalar(): // The emitter sees that it is packed.
	case t.rows == 4 && t.scalar.Bits() == 8:
		c.require(spirv.CapabilityDotProductInput4x8Bit)
	default:
		c.require(spirv.CapabilityDotProductInputAll)
	}
}

// variableAtLocation returns the variable at the location that x gives, for a parameter of that name.
func (c *compiler) variableAtLocation(parameter string, first *operand, x operand) ir.Value {
	wanted := payload
	location := c.constantInteger(x, "a location")
	switch {
	case parameter == "dataAt":
		wanted = callableData
	case parameter == "attributesAt" && first.t.op == spirv.OpTypeHitObjectNV:
		wanted = hitObjectAttributeNV
	case parameter == "attributesAt":
		wanted = hitObjectAttribute
	}
	s := c.rayVariableAt(wanted, location)
	if s == nil {
		c.fail(x.span, "no '%s' has the location %d", storages[wanted].name, location)
	}
	return s.root
}

// printf builds debugPrintfEXT.
func (c *compiler) printf(call *invocation) operand {
	values := []ir.Value{c.takeAs(call, c.namedType("string", text, 0), "a format")}
	for len(call.args) > 0 {
		values = append(values, c.load(c.take(call, "")))
	}
	c.emitCall(call, spirv.NonSemanticDebugPrintf, c.voidType(), values...)
	return operand{t: c.voidType()}
}
