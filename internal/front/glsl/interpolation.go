package glsl

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (c *compiler) checkDerivative(at source.Span) {
	c.need(feature.Derivative, at)
	c.refuse(c.stage != spirv.Fragment && !c.shader.settings[groupDerivatives].isGiven(), at,
		"a derivative in this stage needs a 'derivative_group' layout qualifier before it")
}

// checkInterpolant checks the argument of interpolateAtCentroid or its kin, whose parameter has type t.
func (c *compiler) checkInterpolant(x *operand, t *typ) {
	c.refuse(c.classOf(x) != spirv.StorageClassInput || x.t != t, x.span,
		"only a floating-point input, or a part of one, can be interpolated")
	isComponent := x.swizzleLen > 0
	isMember := false
	whole := cmp.Or(x.sym.owner, x.sym).t
	for _, index := range x.path {
		isComponent = isComponent || whole.isVector()
		isMember = isMember || whole.kind == structure && !whole.isBlock
		member, _ := c.b.Known(index)
		whole = c.partType(whole, int(member))
	}
	if isComponent {
		c.need(feature.InterpolatedComponent, x.span)
	}
	if isMember {
		c.need(feature.InterpolatedMember, x.span)
	}
}

// interpolate adds the instruction that interpolates x. It takes a whole vector, so a swizzle comes after it.
func (c *compiler) interpolate(op spirv.Op, x *operand, values []ir.Value) operand {
	if x.t.scalar == builtin.Double && op != spirv.AMDInterpolateAtVertexAMD { // It is flat, so the same everywhere.
		return c.rvalue(*x)
	}
	c.require(spirv.CapabilityInterpolationFunction)
	v := c.b.Emit(op, c.typeInMemory(x), values...)
	if x.swizzleLen > 0 {
		v = c.b.Swizzle(v, x.components()...)
	}
	return operand{t: x.t, value: v}
}
