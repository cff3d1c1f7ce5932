package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// coopVecCall builds the functions of GL_NV_cooperative_vector.
func (c *compiler) coopVecCall(call *invocation) operand {
	c.needAs(feature.NV_cooperative_vector, call.at, "this function")
	c.b.Require(spirv.CapabilityVulkanMemoryModel)
	v := c.takeLongVector(call)
	void := c.voidType()
	switch call.id {
	case builtin.CoopVecLoadNV:
		x, place := c.takeBytes(call, false)
		values := append(place, c.cooperativeAccess(&x, spirv.MemoryAccessMakePointerVisible)...)
		c.copyOut(*v, v.t, c.emitCall(call, spirv.OpCooperativeVectorLoadNV, v.t, values...).value)
	case builtin.CoopVecStoreNV:
		x, place := c.takeBytes(call, true)
		access := c.cooperativeAccess(&x, spirv.MemoryAccessMakePointerAvailable)
		values := append(append(place, c.load(v)), access...)
		c.emitCall(call, spirv.OpCooperativeVectorStoreNV, void, values...)
	case builtin.CoopVecReduceSumAccumulateNV:
		c.refuseType(!v.t.scalar.IsFloat(), call, v)
		_, place := c.takeBytes(call, true)
		c.emitCall(call, spirv.OpCooperativeVectorReduceSumAccumulateNV, void, append(place, c.load(v))...)
	case builtin.CoopVecOuterProductAccumulateNV:
		w := c.takeLongVector(call)
		c.refuse(!v.t.scalar.IsFloat() || v.t.scalar != w.t.scalar, call.at,
			"the two vectors must hold one floating-point type")
		_, place := c.takeBytes(call, true)
		stride := c.takeAs(call, c.uintType(), "the stride")
		values := append(place, c.load(v), c.load(w), c.takeConstant(call, c.intType(), "the layout"),
			c.takeInterpretation(call), stride)
		c.emitCall(call, spirv.OpCooperativeVectorOuterProductAccumulateNV, void,
			values...)
	default:
		c.copyOut(*v, v.t, c.multiplyVector(call, v.t))
	}
	return operand{t: void}
}

func (c *compiler) takeLongVector(call *invocation) *operand {
	x := c.take(call, "a cooperative vector")
	c.refuseType(!x.t.isLong(), call, x)
	return x
}

func (c *compiler) takeInterpretation(call *invocation) ir.Value {
	return c.takeConstant(call, c.intType(), "the type of the components")
}

// takeBytes takes an array and an offset in bytes. It returns the array, and the two as operands.
func (c *compiler) takeBytes(call *invocation, writes bool) (operand, []ir.Value) {
	x := c.takeBuffer(call)
	c.refuse(x.t.elem.kind != numeric || x.t.elem.isMatrix(), x.span, "this must be an array of scalars or vectors")
	c.refuse(writes && x.access&readOnly != 0, x.span, "this array is readonly")
	return x, []ir.Value{c.pointer(&x), c.takeOffset(call).value}
}

// multiplyVector takes the rest of a call that multiplies a matrix in memory by a vector, and returns the product.
func (c *compiler) multiplyVector(call *invocation, result *typ) ir.Value {
	input := c.takeLongVector(call)
	op := spirv.OpCooperativeVectorMatrixMulNV
	arrays := 1
	if call.id == builtin.CoopVecMatMulAddNV {
		op = spirv.OpCooperativeVectorMatrixMulAddNV
		arrays = 2
	}
	values := []ir.Value{c.load(input), c.takeInterpretation(call)}
	for range arrays {
		_, place := c.takeBytes(call, false)
		values = append(append(values, place...), c.takeInterpretation(call))
	}
	rows := c.takeConstant(call, c.uintType(), "the number of rows")
	c.refuse(!c.mayEqual(rows, result.length), call.at, "the result must have a component for each row")
	columns := c.takeConstant(call, c.uintType(), "the number of columns")
	interpretation, isKnown := c.b.Known(values[1])
	isPacked := interpretation == uint64(spirv.ComponentTypeSignedInt8PackedNV) ||
		interpretation == uint64(spirv.ComponentTypeUnsignedInt8PackedNV)
	c.refuse(isKnown && !isPacked && !c.mayEqual(columns, input.t.length), call.at,
		"the input must have a component for each column")
	values = append(values, rows, columns, c.takeConstant(call, c.intType(), "the layout"),
		c.takeConstant(call, c.boolType(), "whether it is transposed"), c.takeAs(call, c.uintType(), "the stride"))
	var mask spirv.CooperativeMatrixOperands
	if input.t.scalar.IsSigned() {
		mask |= spirv.CooperativeMatrixOperandsMatrixBSignedComponentsKHR
	}
	if result.scalar.IsSigned() {
		mask |= spirv.CooperativeMatrixOperandsMatrixResultSignedComponentsKHR
	}
	return c.emitCall(call, op, result, append(values, ir.Lit(mask))...).value
}
