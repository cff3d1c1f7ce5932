package glsl

// This file takes the declarations by which a shader says more about a built-in variable or block, such as
// `layout(depth_less) out float gl_FragDepth;` or a gl_PerVertex with fewer members.

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// redeclareBlock takes a block whose name starts with "gl_".
func (c *compiler) redeclareBlock(s *symbol, hasInstance bool) {
	t := s.t.element()
	at := s.span()
	instance := ""
	if hasInstance {
		instance = c.spelling(s.name)
	}
	isNameless := !hasInstance && s.storage == input && c.isIn(spirv.InTessEval|spirv.InGeometry)
	if isNameless { // glslang allows this. It declares no name, and gl_in stays as it is.
		instance = "gl_in"
	}
	if isNameless && s.passesThrough() {
		c.arrayPassedVertices(s)
		isNameless = false
		hasInstance = true
	}
	i := slices.IndexFunc(builtInBlocks[:], func(b builtInBlock) bool {
		return b.block == t.name && b.name == instance && b.storage == s.storage && c.allows(b.stages, b.needs)
	})
	c.refuse(i < 0, at, "this stage has no built-in block with these names and this storage")
	earlier := c.shader.perVertex
	if hasInstance {
		earlier = c.words[s.name.Sym].symbol
	}
	isLate := earlier != nil && s.storage == input && earlier.t.element().at == (source.Span{})
	c.refuse(earlier != nil && !isLate && !isNameless, at,
		"a built-in block can be redeclared only once, and before any use")
	block := &builtInBlocks[i]
	for i := range t.members {
		c.redeclareMember(&t.members[i], block)
	}
	s.flags |= block.flags
	if isNameless {
		return
	}
	if isLate { // glslang allows this, and it has no effect.
		earlier.t.element().at = at
		return
	}
	c.declareBuiltInBlock(s, block)
	if hasInstance {
		c.declareBuiltIn(s)
	} else {
		c.shader.perVertex = s
	}
}

// redeclareMember checks a member in the redeclaration of a built-in block, and ties it to its variable.
func (c *compiler) redeclareMember(m *member, block *builtInBlock) {
	v := c.findVariable(c.spelling(m.name))
	if v == nil {
		c.blameUnimplemented(m.name.Span)
	}
	if v == nil || !c.belongs(v, block) {
		c.fail(m.name.Span, "%s is not a member of %s", c.quoted(m.name), block.block)
	}
	own := c.typeOfVariable(v)
	keepsType := own.element() == m.typ.element() && own.depth == m.typ.depth
	c.refuse(!keepsType || m.hasID(idLocation, idComponent), m.name.Span,
		"a built-in variable keeps its type, and has no location")
	m.builtIn = v
	if v.perView {
		m.vendor.given |= 1 << perView
	}
	m.flags |= block.flags
}

// redeclareBuiltIn takes the declaration of a variable whose name starts with "gl_", and reports whether it is one that
// may be redeclared.
func (c *compiler) redeclareBuiltIn(s *symbol) bool {
	if c.options.Native && c.redeclareLegacy(s) {
		return true
	}
	v := c.findVariable(c.spelling(s.name))
	if v == nil || !c.allows(v.stages, v.needs) {
		return false
	}
	groups, mayBeRedeclared := c.redeclarationOf(v.builtIn)
	if !mayBeRedeclared {
		return false
	}
	at := s.name.Span
	c.need(feature.Redeclaration, at)
	keepsType := s.t.element() == c.typeOfVariable(v).element() && (s.t.kind == array) == strings.HasSuffix(v.typ, "]")
	keepsQualifiers := s.storage == v.storage && !s.has(interpolation|auxiliary|memory) && !s.hasID(idLocation)
	isOfOtherGroup := func(x setting) bool { return !slices.Contains(groups, x.group) }
	hasOtherSettings := slices.ContainsFunc(s.settings, isOfOtherGroup)
	c.refuse(!keepsType || !keepsQualifiers || hasOtherSettings, at,
		"a built-in variable keeps its type and its qualifiers")

	own := c.lookUp(s.name)
	c.refuse(own.used && groups != nil, at, "a built-in variable must be redeclared before its use")
	c.applySettings(s.settings, noStorage)
	own.flags |= s.flags & precise
	c.redeclareVendor(own, s)
	if s.t.kind == array {
		isDistances := s.t.element().scalar == builtin.Float
		c.refuse(isDistances && c.partCount(s.t) > maxDistances, at, "there can be at most 8 clip or cull distances")
		c.setLength(own.t, s.t, at)
	}
	return true
}

// redeclarationOf reports whether a built-in variable can be redeclared by itself, and with what settings.
func (c *compiler) redeclarationOf(b spirv.BuiltIn) (groups []settingGroup, ok bool) {
	switch b {
	case spirv.BuiltInFragCoord:
		return []settingGroup{groupOrigin, groupCenter}, true
	case spirv.BuiltInFragDepth:
		return []settingGroup{groupDepth}, true
	case spirv.BuiltInFragStencilRefEXT:
		return []settingGroup{groupFrontStencil, groupBackStencil}, true
	case spirv.BuiltInClipDistance, spirv.BuiltInCullDistance, spirv.BuiltInSampleMask, spirv.BuiltInLayer,
		spirv.BuiltInPrimitiveIndicesNV, spirv.BuiltInPrimitivePointIndicesEXT, spirv.BuiltInPrimitiveLineIndicesEXT,
		spirv.BuiltInPrimitiveTriangleIndicesEXT:
		return nil, true
	case spirv.BuiltInPosition, spirv.BuiltInPointSize: // Later versions redeclare them in gl_PerVertex.
		return nil, c.dialect.Version <= 140 && c.has(feature.ARB_separate_shader_objects)
	}
	return nil, false
}

// maxDistances is gl_MaxClipDistances and gl_MaxCullDistances.
const maxDistances = 8
