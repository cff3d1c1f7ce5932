package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has the qualifiers of the vendors' extensions. Nearly each is one decoration.

type vendorID uint8

const (
	// These are keywords.
	perView vendorID = iota
	perTask
	explicitInterpolation

	// These come in layout(...).
	passthrough
	viewportRelative
	overrideCoverage
	tileAttachment

	// These come there with a value.
	secondaryViewOffset
	bank
	memberOffset
	vendorIDCount
)

var vendorInfos = [vendorIDCount]struct {
	name       string
	stages     spirv.Stages // 0 for all
	needs      feature.Feature
	decoration spirv.Decoration
	place      string // what it can stand on, for a message
}{
	perView: {
		name: "perviewNV", needs: feature.NV_mesh_shader, decoration: spirv.DecorationPerViewNV,
		place: "an output of a mesh shader",
	},
	perTask: {
		name: "taskNV", needs: feature.NV_mesh_shader, decoration: spirv.DecorationPerTaskNV,
		place: "a task shader's output block or a mesh shader's input block",
	},
	explicitInterpolation: {
		name: "__explicitInterpAMD", needs: feature.InterpolateAtVertex,
		decoration: spirv.DecorationExplicitInterpAMD, place: "an input of a fragment shader",
	},
	passthrough: {
		name: "passthrough", stages: spirv.InGeometry, needs: feature.NV_geometry_shader_passthrough,
		decoration: spirv.DecorationPassthroughNV, place: "an input",
	},
	viewportRelative: {
		name: "viewport_relative", stages: beforeRaster, needs: feature.NV_viewport_array2,
		decoration: spirv.DecorationViewportRelativeNV, place: "the output gl_Layer",
	},
	overrideCoverage: {
		name: "override_coverage", needs: feature.NV_sample_mask_override_coverage,
		decoration: spirv.DecorationOverrideCoverageNV, place: "gl_SampleMask",
	},
	tileAttachment: {
		name: "tile_attachmentqcom", stages: spirv.InFragment | spirv.InCompute, needs: feature.TileShading,
		place: "a two-dimensional image, texture or sampler with a binding",
	},
	secondaryViewOffset: {
		name: "secondary_view_offset", stages: beforeRaster, needs: feature.NV_stereo_view_rendering,
		decoration: spirv.DecorationSecondaryViewportRelativeNV, place: "the output gl_Layer",
	},
	bank: {
		name: "bank", needs: feature.NV_push_constant_bank, decoration: spirv.DecorationBankNV,
		place: "a block of push constants",
	},
	memberOffset: {
		name: "member_offset", needs: feature.NV_push_constant_bank, decoration: spirv.DecorationMemberOffsetNV,
		place: "a block of push constants",
	},
}

type vendorQualifiers struct {
	given  uint16 // a bit for each vendorID
	values [vendorIDCount - secondaryViewOffset]uint32
}

// inheritedByMembers are the qualifiers that a block only hands down.
const inheritedByMembers = 1<<perView | 1<<explicitInterpolation

func (v *vendorQualifiers) has(id vendorID) bool { return v.given&(1<<id) != 0 }

func (v *vendorQualifiers) value(id vendorID) uint32 {
	if id < secondaryViewOffset {
		return 0
	}
	return v.values[id-secondaryViewOffset]
}

func vendorKeyword(id vendorID) meaning {
	return meaning{keyword: kwVendor, value: uint32(id), needs: allOf{vendorInfos[id].needs}}
}

// vendorLayout takes a layout qualifier if it is a vendor's, and reports whether it is.
func (c *compiler) vendorLayout(q *qualifiers, name string, t token, value uint32, hasValue bool) bool {
	for id := passthrough; id < vendorIDCount; id++ {
		if vendorInfos[id].name != name || hasValue != (id >= secondaryViewOffset) {
			continue
		}
		c.needStageFor(t, vendorInfos[id].stages)
		c.needFor(t, vendorInfos[id].needs)
		q.vendor.given |= 1 << id
		if hasValue {
			q.vendor.values[id-secondaryViewOffset] = value
		}
		return true
	}
	return false
}

// vendorFits reports whether a qualifier can stand on a variable, a block or a member.
func (c *compiler) vendorFits(id vendorID, q *qualifiers, t *typ, v *builtInVariable) bool {
	isOutput := func(b spirv.BuiltIn) bool { return v != nil && v.builtIn == b && q.storage == output }
	switch id {
	case perView:
		return q.storage == output && c.stage == spirv.Mesh
	case explicitInterpolation:
		return q.storage == input && c.stage == spirv.Fragment
	case passthrough:
		return q.storage == input
	case viewportRelative, secondaryViewOffset:
		return isOutput(spirv.BuiltInLayer)
	case overrideCoverage:
		return isOutput(spirv.BuiltInSampleMask)
	case tileAttachment:
		return t.element().kind == image && t.element().shape.dim == spirv.Dim2D && q.hasID(idBinding)
	case bank, memberOffset:
		return q.has(pushConstant)
	}
	return false
}

// decorateVendor checks the vendors' qualifiers of a global variable or block, and gives it their decorations.
func (c *compiler) decorateVendor(s *symbol) {
	block := s.t.element()
	own := s.qualifiers
	if block.isBlock {
		own.vendor.given &^= inheritedByMembers
		for i := range block.members {
			m := &block.members[i]
			decorate := func(kind spirv.Decoration, arg uint32) {
				c.b.DecorateMember(c.irType(block), i, kind, arg)
				c.listInInterface(s, kind)
			}
			c.eachVendorDecoration(&m.qualifiers, m.typ, m.builtIn, m.name.Span, decorate)
		}
	}
	c.eachVendorDecoration(&own, s.t, s.builtIn, s.span(), func(kind spirv.Decoration, arg uint32) {
		c.b.Decorate(s.root, kind, arg)
		c.listInInterface(s, kind)
	})
}

// listInInterface keeps a variable whose decoration has an effect even if no code uses the variable.
func (c *compiler) listInInterface(s *symbol, kind spirv.Decoration) {
	if kind != spirv.DecorationPerViewNV && kind != spirv.DecorationOverrideCoverageNV {
		c.shader.entry.Variables = c.values.Append(c.shader.entry.Variables, s.root)
	}
}

func (c *compiler) eachVendorDecoration(
	q *qualifiers, t *typ, v *builtInVariable, at source.Span, decorate func(spirv.Decoration, uint32),
) {
	for id := perView; q.vendor.given>>id != 0; id++ {
		info := &vendorInfos[id]
		switch {
		case !q.vendor.has(id):
		case !c.vendorFits(id, q, t, v):
			c.fail(at, "'%s' is only for %s", info.name, info.place)
		case id == tileAttachment:
			c.b.Require(spirv.CapabilityTileShadingQCOM)
		default:
			c.refuse(q.vendor.value(id) > ir.MaxLiteral, at, "a layout qualifier's value can be at most 2147483647")
			decorate(info.decoration, q.vendor.value(id))
		}
	}
}

// redeclareVendor gives a built-in variable the vendors' qualifiers of its redeclaration.
func (c *compiler) redeclareVendor(own, again *symbol) {
	if again.vendor.given == 0 {
		return
	}
	c.refuse(own.vendor.given != 0 || own.owner != nil, again.name.Span,
		"this built-in variable cannot be redeclared with these qualifiers")
	own.vendor = again.vendor
	c.decorateVendor(own)
	if own.builtIn.builtIn == spirv.BuiltInLayer && c.stage != spirv.Geometry {
		c.b.Require(spirv.CapabilityShaderViewportIndexLayerEXT)
	}
}
