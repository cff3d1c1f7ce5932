package glsl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// checkImage checks the kind of an image, and that it is not readonly or writeonly, as far as those are forbidden.
func (c *compiler) checkImage(call *invocation, x *operand, kind imageKind, forbidden qualifierFlags) {
	c.refuseType(x.t.kind != image || x.t.shape.kind != kind, call, x)
	c.refuse(x.access&forbidden&readOnly != 0, x.span, "this image is readonly")
	c.refuse(x.access&forbidden&writeOnly != 0, x.span, "this image is writeonly")
}

// imageCall builds a function on a storage image, a subpass input or a tile image.
func (c *compiler) imageCall(call *invocation) operand {
	b := &c.b
	x := c.take(call, "an image")
	s := x.t.shape
	var point ir.Value
	switch call.id {
	case builtin.ImageSize:
		c.checkImage(call, x, storageImage, 0)
		c.need(feature.ImageSize, call.at)
		return c.imageSize(call, x)
	case builtin.ImageSamples:
		c.checkImage(call, x, storageImage, 0)
		c.refuseType(!s.multisampled, call, x)
		return c.imageQuery(call, spirv.OpImageQuerySamples, c.intType(), c.load(x))
	case builtin.ColorAttachmentReadEXT:
		c.checkImage(call, x, attachment, 0)
		values := []ir.Value{c.load(x)}
		if len(call.args) > 0 {
			values = append(values, c.takeAs(call, c.intType(), "the sample"))
		}
		return c.emitCall(call, spirv.OpColorAttachmentReadEXT, c.vectorOf(s.scalar, 4), values...)
	case builtin.SubpassLoad:
		c.checkImage(call, x, subpass, 0)
		point = b.Integer(b.Vector(b.I32(), 2), 0)
	case builtin.ImageStore, builtin.ImageStoreLodAMD:
		c.checkImage(call, x, storageImage, readOnly)
		point = c.texelCoordinate(call, s)
	default:
		c.checkImage(call, x, storageImage, writeOnly)
		point = c.texelCoordinate(call, s)
	}
	var o imageOperands
	if s.multisampled {
		o[withSample][0] = c.takeAs(call, c.intType(), "the sample")
	}
	if strings.HasSuffix(call.id.String(), "LodAMD") {
		c.need(feature.ImageLod, call.at)
		c.refuseType(s.multisampled || s.dim == spirv.DimRect || s.dim == spirv.DimBuffer, call, x)
		c.require(spirv.CapabilityImageReadWriteLodAMD)
		o[withLod][0] = c.takeAs(call, c.intType(), "the level")
	}
	t := c.vectorOf(s.scalar, 4)
	values := []ir.Value{c.load(x), point}
	if call.id == builtin.ImageStore || call.id == builtin.ImageStoreLodAMD {
		values = append(values, c.takeAs(call, t, "the texel"))
		c.refuseMoreArguments(call)
		c.flagAccess(b.Emit(spirv.OpImageWrite, 0, o.appendTo(values)...), x.access&memory)
		return operand{t: c.voidType()}
	}
	texel := c.emitRead(call, ir.AccessForm{Kind: ir.Read}, t, c.takeSparseTexel(call), o.appendTo(values))
	c.flagTexel(texel.value, x.access)
	return texel
}

// texelCoordinate takes the integer coordinates of a texel.
func (c *compiler) texelCoordinate(call *invocation, s imageShape) ir.Value {
	return c.takeAs(call, c.vectorOf(builtin.Int, min(s.dimensions()+s.layers(), 3)), "the coordinates")
}
