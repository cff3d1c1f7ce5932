package glsl

// This file gives each type its plain type in the IR: that of its values and of local variables. The type that it has
// in a buffer is another, which layout.go makes.

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// irScalar returns a scalar's type in the IR.
func (c *compiler) irScalar(s scalar) ir.Type {
	switch {
	case s.IsMicroscaling():
		return c.b.Scalar(ir.Uint, 8)
	case s.IsConvertOnly():
		return c.b.OtherType(spirv.OpTypeFloat, ir.Lit(s.Bits()), ir.Lit(floatEncodings[s]))
	case s == builtin.Bool:
		return c.b.Bool()
	case s.IsFloat():
		return c.b.Scalar(ir.Float, s.Bits())
	case s.IsSigned():
		return c.b.Scalar(ir.Int, s.Bits())
	}
	return c.b.Scalar(ir.Uint, s.Bits())
}

var floatEncodings = [...]spirv.FPEncoding{
	builtin.BFloat16: spirv.FPEncodingBFloat16KHR,
	builtin.E5M2:     spirv.FPEncodingFloat8E5M2EXT,
	builtin.E4M3:     spirv.FPEncodingFloat8E4M3EXT,
}

// irType returns the type of t's values.
func (c *compiler) irType(t *typ) ir.Type {
	if t.plain != 0 {
		return t.plain
	}
	b := &c.b
	switch t.kind {
	case numeric:
		if t.isLong() {
			t.plain = b.OtherType(spirv.OpTypeVectorIdEXT, ir.Value(c.irScalar(t.scalar)), t.length)
			break
		}
		t.plain = b.Vector(c.irScalar(t.scalar), t.rows)
		if t.isMatrix() {
			t.plain = b.Matrix(t.plain, t.cols)
		}
	case array:
		t.plain = c.irArray(t, c.irType(t.elem), 0)
	case structure:
		members := c.values.Make(len(t.members))
		for i, m := range t.members {
			members[i] = ir.Value(c.irType(m.typ))
		}
		t.plain = c.irStruct(t, members)
	case image:
		t.plain = c.irImage(t.shape)
		if t.shape.kind == combined {
			t.plain = b.SampledImageType(t.plain)
		}
	}
	return t.plain
}

func (c *compiler) irArray(t *typ, elem ir.Type, stride uint32) ir.Type {
	if t.length == 0 {
		return c.b.RuntimeArray(elem, stride)
	}
	return c.b.Array(elem, t.length, stride)
}

// irStruct adds a structure with t's names and decorations, whose members have those types.
func (c *compiler) irStruct(t *typ, members []ir.Value) ir.Type {
	s := c.b.NewStruct(members...)
	c.b.Name(ir.Value(s), t.name)
	for i := range t.members {
		m := &t.members[i]
		c.decorateAsAsked(&m.qualifiers, ir.Value(s), i)
		c.b.NameMember(s, i, c.memberName(m))
		if m.has(precise) {
			c.b.DecorateMember(s, i, spirv.DecorationNoContraction, 0)
		}
		if m.precision.isRelaxed() && m.typ.element().kind == numeric {
			c.b.DecorateMember(s, i, spirv.DecorationRelaxedPrecision, 0)
		}
	}
	return s
}

func (c *compiler) memberName(m *member) string {
	if m.builtIn != nil {
		return m.builtIn.name
	}
	return c.spelling(m.name)
}

func (c *compiler) irImage(s imageShape) ir.Type {
	return c.b.ImageType(ir.Image{
		Texel:        c.irScalar(s.scalar),
		Dim:          s.dim,
		Depth:        s.shadow,
		Arrayed:      s.arrayed,
		Multisampled: s.multisampled,
		Storage:      s.kind >= storageImage,
		Format:       s.format,
	})
}
