package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// tensorNeeds says what it takes for a tensor to hold each scalar type.
var tensorNeeds = [builtin.ScalarCount]feature.Feature{
	builtin.BFloat16: feature.ARM_tensors_bfloat16,
	builtin.E5M2:     feature.ARM_tensors_float_e5m2,
	builtin.E4M3:     feature.ARM_tensors_float_e4m3,
}

// tensorOf returns a tensor of GL_ARM_tensors.
func (c *compiler) tensorOf(s scalar, rank ir.Value, at source.Span) *typ {
	n, _ := c.b.Known(rank)
	c.refuse(n == 0, at, "a tensor's rank must be at least 1, and cannot be specialized")
	c.needAs(tensorNeeds[s], at, "a tensor of ", s.String())
	return c.templateInstance(opaque, "tensorARM", spirv.OpTypeTensorARM, s, []ir.Value{rank})
}

// tensorCall builds a function of GL_ARM_tensors.
func (c *compiler) tensorCall(call *invocation) operand {
	x := c.take(call, "a tensor")
	c.refuseType(x.t.op != spirv.OpTypeTensorARM, call, x)
	if call.id == builtin.TensorSizeARM {
		dimension := c.takeConstant(call, c.uintType(), "a dimension")
		c.refuse(!c.b.IsConstant(dimension) || c.b.Int(dimension) >= int64(c.rankOf(x.t)), call.at,
			"the dimension must be less than the tensor's rank")
		return c.emitCall(call, spirv.OpTensorQuerySizeARM, c.uintType(), c.load(x), dimension)
	}
	writes := call.id == builtin.TensorWriteARM
	element := c.scalarOf(x.t.scalar)
	c.refuse(writes && x.access&readOnly != 0, x.span, "this tensor is readonly")
	c.refuse(!writes && x.access&writeOnly != 0, x.span, "this tensor is writeonly")
	values := []ir.Value{c.load(x), c.takeAs(call, c.arrayOf(c.uintType(), x.t.args[0]), "the coordinates")}
	data := c.take(call, "the data")
	if data.t != element && (data.t.kind != array || data.t.elem != element) {
		c.fail(data.span, "the data must be %s or an array of that, not %s", c.spell(element), c.spell(data.t))
	}
	if writes {
		values = append(values, c.load(data))
	}
	if len(call.args) > 0 {
		const known = spirv.TensorOperandsNontemporalARM | spirv.TensorOperandsOutOfBoundsValueARM
		mask := spirv.TensorOperands(c.constantInteger(*c.take(call, ""), "the operands"))
		c.refuse(mask&^known != 0, call.at, "the operands must be made of the gl_TensorOperands constants")
		values = append(values, ir.Lit(mask))
		if mask&spirv.TensorOperandsOutOfBoundsValueARM != 0 {
			c.refuse(writes, call.at, "only a read has a value for what is out of bounds")
			c.refuse(len(call.args) > 0 && call.args[0].t != element, call.at,
				"the value for what is out of bounds must have the type of the tensor's elements")
			values = append(values, c.takeConstant(call, element, "the value for what is out of bounds"))
		}
	}
	if writes {
		return c.emitCall(call, spirv.OpTensorWriteARM, c.voidType(), values...)
	}
	c.copyOut(*data, data.t, c.emitCall(call, spirv.OpTensorReadARM, data.t, values...).value)
	return operand{t: c.voidType()}
}
