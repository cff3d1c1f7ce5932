package d3d

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Shader model 6.7 can sample at a texel offset that is computed at run time. Vulkan takes only a constant, unless the
// device has an optional feature that SPIR-V cannot declare. Nor can the offset be added to the coordinates, since a
// texel has another size in each of the levels that are filtered together. But an offset has only four bits on each
// axis, so unless the options vouch for that feature, this file samples in a switch that has an arm for each:
//
//	switch offset.x&15 | offset.y&15<<4 {
//	case 0: texel = sample(coordinates, constant (0, 0))
//	case 1: texel = sample(coordinates, constant (1, 0))
//	...
//	}

// offsetBits is how many bits of an offset count on each axis. They are signed.
const offsetBits = 4

// maxOffsetArms is how many arms a module's switches over offsets may have in all.
const maxOffsetArms = 1 << 18

// filterAtAnyOffset is filter for an offset that is not constant.
func (s *Shader) filterAtAnyOffset(a *Access) (texel, resident ir.Value) {
	if s.Options.VariableOffsets {
		a.Offset = s.Apply(spirv.OpBitFieldSExtract, a.Offset, s.Uint(0), s.Uint(offsetBits))
		return s.filter(a)
	}
	axes := a.Image.Shape.Axes()
	arms := 1 << (offsetBits * axes)
	s.offsetArms += arms
	if s.offsetArms > maxOffsetArms {
		s.Failf("sampling at offsets that are not constant needs more than the limit of %d cases", maxOffsetArms)
	}
	if a.isImplicit() {
		s.makeGradientsExplicit(a)
	}

	offset := s.Bitcast(s.Type(Uint, axes), a.Offset)
	lanes := Spread(Uint, offset, Mask(axes))
	selector := s.Uint(0)
	for axis, lane := range lanes[:axes] {
		at := s.Uint(uint32(offsetBits * axis))
		selector = s.Apply(spirv.OpBitFieldInsert, selector, s.As(Uint, lane), at, s.Uint(offsetBits))
	}
	args := []ir.Value{selector, ir.Lit(0)} // The first arm is the default.
	for arm := 1; arm < arms; arm++ {
		args = append(args, s.Uint(uint32(arm)), ir.Lit(arm))
	}

	region := s.Switch(args...)
	for arm := range arms {
		for axis := range axes {
			field := int32(arm >> (offsetBits * axis))
			lanes[axis] = Literal(uint32(field << (32 - offsetBits) >> (32 - offsetBits)))
		}
		s.Case()
		a.Offset = s.Gather(Int, lanes[:axes])
		texel, resident = s.filter(a)
		if a.Sparse {
			s.Break(region, texel, resident)
		} else {
			s.Break(region, texel)
		}
	}
	s.End()
	texel = s.Param(s.TypeOf(texel))
	if a.Sparse {
		resident = s.Param(s.Bool())
	}
	return texel, resident
}

// makeGradientsExplicit takes the derivatives that sampling would take itself, since the pixels of a quad may go to
// different arms. Adding a bias to the level of detail is the same as scaling the gradients by that power of two.
func (s *Shader) makeGradientsExplicit(a *Access) {
	shape := a.Image.Shape
	lanes := Spread(Float, a.Coordinates, Mask(shape.Coordinates()))
	position := s.Gather(Float, lanes[:shape.Axes()])
	a.DX = s.Derivative(spirv.OpDPdx, position)
	a.DY = s.Derivative(spirv.OpDPdy, position)
	if a.Bias != 0 {
		scale := s.Widen(s.Apply(spirv.GLSLExp2, a.Bias), s.TypeOf(position))
		a.DX = s.Apply(spirv.OpFMul, a.DX, scale)
		a.DY = s.Apply(spirv.OpFMul, a.DY, scale)
		a.Bias = 0
	}
}
