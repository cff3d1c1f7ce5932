package glsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// nativeMeaning returns what a word means in native GLSL, given what it means for SPIR-V. A keyword that the version
// lacks is either reserved or an ordinary name.
func (c *compiler) nativeMeaning(name string, m meaning) meaning {
	reserved := meaning{keyword: kwReserved}
	switch name {
	case "attribute", "varying":
		return c.legacyStorage(name)
	case "packed":
		if !c.has(since140 + " ARB_uniform_buffer_object") {
			return reserved
		}
	case "superp":
		m.needs = "130 e100"
	case "subroutine":
		m.needs = "400 e300"
	case "resource":
		m.needs = "420 e300"
	}
	if name == "gl_DepthRangeParameters" || strings.HasPrefix(name, "gl_") && c.hasFixedFunctions() {
		if t := c.legacyStructure(name); t != nil {
			return meaning{keyword: kwType, typ: t}
		}
	}
	if m.keyword == notKeyword || m.keyword == kwReserved {
		return m
	}
	if needs := keywordNeeds(name, m); needs != "" {
		m.needs = needs
	}
	if !c.has(m.needs) && c.reserves(name, m) {
		return reserved
	}
	return m
}

func (c *compiler) legacyStorage(name string) meaning {
	isRemoved := c.has("420 e300") && !c.text.Compatible
	switch {
	case isRemoved, name == "attribute" && c.Stage != spirv.Vertex:
		return meaning{keyword: kwReserved}
	case name == "varying" && c.Stage == spirv.Vertex:
		return meaning{keyword: kwStorage, value: uint32(output)}
	}
	return meaning{keyword: kwStorage, value: uint32(input)}
}

// keywordNeeds returns what a keyword needs in native GLSL, or "" if that is what it needs for SPIR-V.
func keywordNeeds(name string, m meaning) string {
	switch name {
	case "switch", "default", "flat", "smooth", "uint", "uvec2", "uvec3", "uvec4":
		return since130
	case "noperspective":
		return "130 NV_shader_noperspective_interpolation"
	case "centroid":
		return since120
	case "invariant":
		return "120 e100"
	case "lowp", "mediump", "highp", "precision":
		return "130 e100"
	case "layout":
		return since140 + " ARB_shading_language_420pack ARB_explicit_attrib_location ARB_uniform_buffer_object"
	case "shared":
		return since140
	case "sampler3D":
		return "110 e300 OES_texture_3D"
	case "sampler2DShadow":
		return "110 e300 EXT_shadow_samplers"
	case "sampler2DRect", "sampler2DRectShadow":
		return "140 ARB_texture_rectangle"
	case "isampler2DRect", "usampler2DRect":
		return "140"
	case "samplerExternalOES":
		return "e100;OES_EGL_image_external OES_EGL_image_external_essl3"
	case "sampler1D", "sampler1DShadow", "sampler2D", "samplerCube":
		return ""
	}
	switch {
	case m.keyword != kwType:
		return ""
	case strings.HasPrefix(name, "mat") && strings.Contains(name, "x"):
		return since120
	case m.typ.kind != image || m.typ.shape.kind != combined:
		return ""
	case m.typ.shape.arrayed && m.typ.scalar.IsFloat():
		return m.needs + ";" + since130 + " EXT_texture_array"
	}
	return m.needs + ";" + since130
}

// The keywords that a version reserves even if it lacks them.
var (
	alwaysReserved = []string{
		"switch", "default", "double", "dvec2", "dvec3", "dvec4", "volatile",
		"sampler1D", "sampler1DShadow", "sampler2DShadow", "sampler3D", "sampler2DRect", "sampler2DRectShadow",
	}
	reservedInES300 = []string{
		"noperspective", "patch", "sample", "coherent", "restrict", "readonly", "writeonly", "atomic_uint",
	}
)

func (c *compiler) reserves(name string, m meaning) bool {
	isImage := m.keyword == kwType && m.typ.kind == image && m.typ.scalar.Bits() == 32
	switch {
	case slices.Contains(alwaysReserved, name), name == "flat" && c.text.ES:
		return true
	case isImage && m.typ.shape.kind == storageImage:
		return c.has(since130) && !m.typ.shape.multisampled
	case isImage && m.typ.shape.kind == combined:
		return c.has("e300") && !m.typ.shape.external
	}
	isLaterType := m.keyword == kwType && strings.HasPrefix(name, "dmat")
	if name == "precise" || isLaterType {
		return c.has(either(isLaterType, "e300", "e310"))
	}
	return c.has("e300") && slices.Contains(reservedInES300, name)
}
