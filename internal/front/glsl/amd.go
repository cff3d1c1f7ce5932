package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// fragmentMaskCall builds the functions of GL_AMD_shader_fragment_mask, which read a compressed multisampled image.
func (c *compiler) fragmentMaskCall(call *invocation) operand {
	b := &c.b
	c.needForCall(call, feature.AMD_shader_fragment_mask)
	x := c.take(call, "a multisampled sampler or subpass input")
	s := x.t.shape
	c.refuseType(x.t.kind != image || !s.multisampled || s.kind == storageImage, call, x)
	point := b.Integer(b.Vector(b.I32(), 2), 0)
	if s.kind != subpass {
		point = c.texelCoordinate(call, s)
	}
	if call.id == builtin.FragmentMaskFetchAMD {
		return c.emitCall(call, spirv.OpFragmentMaskFetchAMD, c.uintType(), c.withoutSampler(call, x), point)
	}
	index := c.takeAs(call, c.uintType(), "the index of a fragment")
	return c.emitCall(call, spirv.OpFragmentFetchAMD, c.vectorOf(s.scalar, 4), c.withoutSampler(call, x), point, index)
}

// interpolateAtVertex builds the function of GL_AMD_shader_explicit_vertex_parameter.
func (c *compiler) interpolateAtVertex(call *invocation) operand {
	c.need(feature.InterpolateAtVertex, call.at)
	x := c.take(call, "an input")
	c.refuseType(!x.t.isScalar() && !x.t.isVector(), call, x)
	c.refuse(c.classOf(x) != spirv.StorageClassInput, x.span, "only an input, or a part of one, can be interpolated")
	vertex := c.takeConstant(call, c.uintType(), "the vertex")
	c.refuseMoreArguments(call)
	return c.interpolate(spirv.AMDInterpolateAtVertexAMD, x, []ir.Value{c.pointer(x), vertex})
}
