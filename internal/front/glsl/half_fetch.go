package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
)

// This file has GL_AMD_gpu_shader_half_float_fetch, whose images, such as f16sampler2D, give float16_t. Vulkan's
// images give no such type, so these are images of float, and what is read from them is converted.

// halfImageType returns the type that a name such as f16sampler2D stands for, given its rest after "f16"; or nil.
func (c *compiler) halfImageType(rest string) (*typ, allOf) {
	t, needs := c.imageType(rest)
	if t == nil || t.scalar != builtin.Float || t.shape.kind == attachment {
		return nil, allOf{}
	}
	shape := t.shape
	shape.half = true
	return c.imageOf("f16"+rest, shape), needs.and(feature.AMD_gpu_shader_half_float_fetch)
}

// halfImageCall builds a function on such an image.
func (c *compiler) halfImageCall(call *invocation) operand {
	var result operand
	if call.id.Is(builtin.Sampling) {
		result = c.textureCall(call)
	} else {
		result = c.imageCall(call)
	}
	isLod := call.id == builtin.TextureQueryLod || call.id == builtin.TextureQueryLOD
	if result.t.scalar != builtin.Float || isLod {
		return result
	}
	return c.converted(result, builtin.Float16)
}
