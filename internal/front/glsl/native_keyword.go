package glsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// nativeMeaning returns what a word means in native GLSL, given what it means for SPIR-V. A keyword that the version
// lacks is either reserved or an ordinary name.
func (c *compiler) nativeMeaning(name string, m meaning) meaning {
	reserved := meaning{keyword: kwReserved}
	switch name {
	case "packed":
		if !c.has(feature.UniformBlock) {
			return reserved
		}
	case "superp":
		m.needs = allOf{feature.PrecisionKeywords}
	case "subroutine":
		m.needs = allOf{feature.ReservedSubroutine}
	case "resource":
		m.needs = allOf{feature.DeprecatedRemoved}
	}
	if name == "gl_DepthRangeParameters" || strings.HasPrefix(name, "gl_") && c.hasFixedFunctions() {
		if t := c.legacyStructure(name); t != nil {
			return meaning{keyword: kwType, typ: t}
		}
	}
	if m.keyword == notKeyword || m.keyword == kwReserved {
		return m
	}
	m.needs = nativeKeywordNeeds(name, m)
	if !c.hasAll(m.needs) && c.reserves(name, m) {
		return reserved
	}
	return m
}

// legacyStorage returns what 'attribute' or 'varying' means: the 'in' or 'out' that replaced it, if it means anything.
func (c *compiler) legacyStorage(name string) meaning {
	isKept := c.options.Native && c.text.Compatible
	isRemoved := c.has(feature.DeprecatedRemoved) && !isKept
	switch {
	case isRemoved, name == "attribute" && c.stage != spirv.Vertex:
		return meaning{keyword: kwReserved}
	case name == "varying" && c.stage == spirv.Vertex:
		return meaning{keyword: kwStorage, value: uint32(output)}
	}
	return meaning{keyword: kwStorage, value: uint32(input)}
}

// nativeKeywordNeeds returns what a keyword needs in native GLSL, given what it means for SPIR-V.
func nativeKeywordNeeds(name string, m meaning) allOf {
	switch name {
	case "switch", "default", "flat", "smooth", "uint", "uvec2", "uvec3", "uvec4":
		return allOf{feature.GLSL130}
	case "noperspective":
		return allOf{feature.NativeNoPerspective}
	case "centroid":
		return allOf{feature.GLSL120}
	case "invariant":
		return allOf{feature.InvariantKeyword}
	case "lowp", "mediump", "highp", "precision":
		return allOf{feature.PrecisionKeywords}
	case "layout":
		return allOf{feature.LayoutKeyword}
	case "shared":
		return allOf{feature.GLSL140}
	case "sampler3D":
		return allOf{feature.Sampler3D}
	case "sampler2DShadow":
		return allOf{feature.ShadowSampler}
	case "sampler2DRect", "sampler2DRectShadow":
		return allOf{feature.RectangleSampler}
	case "isampler2DRect", "usampler2DRect":
		return allOf{feature.Desktop140}
	case "samplerExternalOES":
		return allOf{feature.ES100, feature.NativeExternalSampler}
	case "sampler1D", "sampler1DShadow", "sampler2D", "samplerCube":
		return m.needs
	}
	switch {
	case m.keyword != kwType:
		return m.needs
	case strings.HasPrefix(name, "mat") && strings.Contains(name, "x"):
		return allOf{feature.GLSL120}
	case m.typ.kind != image || m.typ.shape.kind != combined:
		return m.needs
	case m.typ.shape.arrayed && m.typ.scalar.IsFloat():
		return m.needs.and(feature.ArraySampler)
	}
	return m.needs.and(feature.GLSL130)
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

// reserves reports whether a keyword that the version lacks is reserved there.
func (c *compiler) reserves(name string, m meaning) bool {
	isImage := m.keyword == kwType && m.typ.kind == image && m.typ.scalar.Bits() == 32
	switch {
	case slices.Contains(alwaysReserved, name), name == "flat" && c.dialect.ES:
		return true
	case isImage && m.typ.shape.kind == storageImage:
		return c.has(feature.GLSL130) && !m.typ.shape.multisampled
	case isImage && m.typ.shape.kind == combined:
		return c.has(feature.ES300) && !m.typ.shape.external
	}
	switch {
	case m.keyword == kwType && strings.HasPrefix(name, "dmat"):
		return c.has(feature.ES300)
	case name == "precise":
		return c.has(feature.ES310)
	}
	return c.has(feature.ES300) && slices.Contains(reservedInES300, name)
}
