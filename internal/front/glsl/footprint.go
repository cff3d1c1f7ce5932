package glsl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has GL_NV_shader_texture_footprint, which says what texels a lookup would read.

// footprintType returns gl_TextureFootprint2DNV or gl_TextureFootprint3DNV.
func (c *compiler) footprintType(dimensions int) *typ {
	name := [...]string{2: "gl_TextureFootprint2DNV", 3: "gl_TextureFootprint3DNV"}[dimensions]
	t := c.namedType(name, structure, 0)
	if t.members != nil {
		return t
	}
	for _, m := range [...]struct {
		name string
		rows int
	}{{"anchor", dimensions}, {"offset", dimensions}, {"mask", 2}, {"lod", 1}, {"granularity", 1}} {
		c.addMember(t, member{typ: c.vectorOf(builtin.Uint, m.rows), builtIn: namedMember(m.name)})
	}
	return t
}

func (c *compiler) footprintCall(call *invocation) operand {
	b := &c.b
	name := call.id.String()
	c.needForCall(call, feature.NV_shader_texture_footprint)
	x := c.take(call, "a sampler")
	s := x.t.shape
	isPlain := !s.arrayed && !s.multisampled && !s.shadow
	c.refuseType(x.t.kind != image || s.kind != combined || !isPlain, call, x)
	c.refuseType(s.dim != spirv.Dim2D && (s.dim != spirv.Dim3D || strings.Contains(name, "Grad")), call, x)
	coordinates := c.vectorOf(builtin.Float, s.dimensions())
	point := c.takeAs(call, coordinates, "the coordinates")
	var o imageOperands
	isExplicit := true
	switch {
	case strings.Contains(name, "Lod"):
		o[withLod][0] = c.takeAs(call, c.floatType(), "the level of detail")
	case strings.Contains(name, "Grad"):
		o[withGrad][0] = c.takeAs(call, coordinates, "the derivative in x")
		o[withGrad][1] = c.takeAs(call, coordinates, "the derivative in y")
	default:
		isExplicit = false
	}
	if strings.Contains(name, "Clamp") {
		c.require(spirv.CapabilityMinLod)
		o[withMinLod][0] = c.takeAs(call, c.floatType(), "the least level of detail")
	}
	granularity := c.takeAs(call, c.intType(), "the granularity")
	coarse := c.takeAs(call, c.boolType(), "whether the level is the coarse one")
	out := c.take(call, "a variable for the footprint")
	if !isExplicit && len(call.args) > 0 {
		c.need(feature.FootprintBias, call.at)
		o[withBias][0] = c.takeAs(call, c.floatType(), "the bias")
	}
	c.refuseMoreArguments(call)

	// The instruction gives a Boolean and then the members of the footprint.
	t := c.footprintType(s.dimensions())
	types := []ir.Value{ir.Value(b.Bool())}
	for i := range t.members {
		types = append(types, ir.Value(c.irType(t.members[i].typ)))
	}
	operands := o.appendTo([]ir.Value{c.load(x), point, granularity, coarse})
	all := b.Emit(spirv.OpImageSampleFootprintNV, b.NewStruct(types...), operands...)
	members := make([]ir.Value, len(t.members))
	for i := range members {
		members[i] = b.Extract(all, i+1)
	}
	c.copyOut(*out, t, b.Construct(c.irType(t), members...))
	return operand{t: c.boolType(), value: b.Extract(all, 0)}
}
