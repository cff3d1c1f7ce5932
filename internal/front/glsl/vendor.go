package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// vendorCall builds a function of one of the extensions that have files of their own.
func (c *compiler) vendorCall(call *invocation) operand {
	switch id := call.id; {
	case id == builtin.AbortEXT:
		return c.abort(call)
	case id == builtin.InterpolateAtVertexAMD:
		return c.interpolateAtVertex(call)
	case id <= builtin.FragmentFetchAMD:
		return c.fragmentMaskCall(call)
	case id <= builtin.TextureFootprintGradClampNV:
		return c.footprintCall(call)
	case id <= builtin.TextureBlockMatchGatherSADQCOM:
		return c.imageProcessingCall(call)
	case id <= builtin.CoopmatToVectorQCOM:
		return c.arrayConversionCall(call)
	}
	return c.microscalingCall(call)
}

// startsTypecast reports whether the tokens in hand are a type in parentheses, as GL_NV_explicit_typecast has them.
func (c *compiler) startsTypecast() bool {
	return c.peek(2).Kind == cpp.RightParen && c.namesType(c.peek(1))
}

// typecast parses `(type) value`, which is the same as `type(value)`.
func (c *compiler) typecast() operand {
	at := c.next().Span
	if !c.has(feature.NV_explicit_typecast) {
		c.failWith(c.log.Errorf(at, "a cast needs the extension GL_NV_explicit_typecast").
			Hintf("write %s(...)", c.spelling(c.tok)))
	}
	t := c.typeSpecifier()
	c.expect(cpp.RightParen)
	c.refuse(t.kind != numeric && t.kind != reference, at, "a cast is to a scalar, a vector, a matrix or a reference")
	var x operand
	c.unary(&x)
	c.setPosition(c.spanFrom(at))
	result := operand{t: t, access: x.access & nonUniform}
	if t.kind == reference || x.t.kind == reference {
		result.value = c.cast(t, &x)
	} else {
		result.value = c.constructNumeric(t, []operand{x}, at)
	}
	return result
}

// halfVectorOf returns the vector of float16_t that GL_NV_shader_atomic_fp16_vector sees in a texel, or nil.
func (c *compiler) halfVectorOf(format spirv.ImageFormat) *typ {
	switch {
	case !c.has(feature.NV_shader_atomic_fp16_vector):
	case format == spirv.ImageFormatRg16f:
		return c.vectorOf(builtin.Float16, 2)
	case format == spirv.ImageFormatRgba16f:
		return c.vectorOf(builtin.Float16, 4)
	}
	return nil
}

// isHalfVectorAtomic reports whether GL_NV_shader_atomic_fp16_vector has the operation for values of type t.
func (c *compiler) isHalfVectorAtomic(op spirv.Op, t *typ) bool {
	if t != c.vectorOf(builtin.Float16, 2) && t != c.vectorOf(builtin.Float16, 4) {
		return false
	}
	switch op {
	case spirv.OpAtomicFAddEXT, spirv.OpAtomicFMinEXT, spirv.OpAtomicFMaxEXT, spirv.OpAtomicExchange:
		return c.has(feature.NV_shader_atomic_fp16_vector)
	}
	return false
}
