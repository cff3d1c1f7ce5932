package glsl

// This file checks and decorates the inputs and outputs of a stage.

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// checkStageIO checks an input or an output, or a member of a block of them.
func (c *compiler) checkStageIO(q *qualifiers, t *typ, at source.Span) {
	elem := t.element()
	isInput := q.storage == input
	isAttribute := c.stage == spirv.Vertex && isInput
	isColor := c.stage == spirv.Fragment && !isInput

	c.refuse(t.contains(holdsBool), at, "an input or output cannot hold a bool")
	c.refuse(t.contains(holdsLong), at, "an input or output cannot hold a long vector")
	if q.hasID(idLocation) && !isAttribute && !isColor {
		c.need(feature.LocationBetweenStages, at)
	}
	if elem.kind == structure && !elem.isBlock {
		c.need(feature.StructureBetweenStages, at)
	}
	c.refuse(t.contains(holdsReference), at, "an input or output cannot hold a buffer reference")
	c.refuse(elem.kind == numeric && elem.scalar.IsConvertOnly(), at,
		"an input or output cannot be of this floating-point type")
	c.refuse(t.kind == array && t.elem.contains(holdsSpecialized) && t.elem.kind == array, at,
		"only the outermost length of an input or output can be a specialization constant")
	c.refuse(t.isUnsized() && q.hasID(idXfbOffset), at, "an array without a length cannot be captured")
	if isAttribute && elem.scalar == builtin.Double {
		c.need(feature.DoubleAttribute, at)
	}
	c.checkAuxiliaryQualifiers(q, at)

	switch {
	case elem.isBlock:
		for i := range elem.members {
			m := &elem.members[i]
			if c.stage == spirv.Fragment && m.typ.contains(holdsInteger|holdsWide) && !m.has(interpolation) {
				m.flags |= flat
			}
			c.checkStageIO(&m.qualifiers, m.typ, m.name.Span)
		}
	case isAttribute:
		c.refuse(q.has(interpolation|auxiliary|invariant), at, "a vertex shader's input cannot have this qualifier")
		c.refuse(elem.kind == structure || t.kind == array && c.dialect.ES, at,
			"a vertex shader's input cannot be a structure, or in ES an array")
	case isColor:
		c.refuse(q.has(interpolation|auxiliary), at, "a fragment shader's output cannot have this qualifier")
		c.refuse(c.dialect.ES && t.depth > 1, at, "in ES a fragment shader's output cannot be an array of arrays")
		c.refuse(t.contains(holdsStruct|holdsMatrix|holdsWide), at,
			"a fragment shader's output cannot be a structure, a matrix or of 64 bits")
	case c.isIn(spirv.InVertex | spirv.InFragment):
		c.checkVarying(q, t, at)
	}
	if component, ok := q.get(idComponent); ok {
		c.refuse(elem.kind != numeric || elem.isMatrix(), at, "'component' is not for a matrix, a structure or a block")
		c.refuse(int(component)+elem.rows*componentsOf(elem) > 4, at, "it does not fit in the components that are left")
		c.refuse(int(component)%componentsOf(elem) != 0, at, "a value of 64 bits starts at an even component")
	}
}

// checkAuxiliaryQualifiers checks those of an input or an output that are only for some stages.
func (c *compiler) checkAuxiliaryQualifiers(q *qualifiers, at source.Span) {
	isInput := q.storage == input
	if q.has(patch) {
		isBetweenTessellation := c.stage == spirv.TessControl && !isInput || c.stage == spirv.TessEval && isInput
		c.refuse(!isBetweenTessellation, at,
			"'patch' is for a tessellation control shader's outputs and an evaluation shader's inputs")
		c.refuse(q.has(interpolation), at, "'patch' cannot go with an interpolation qualifier")
	}
	c.refuse(q.has(invariant) && isInput && c.has(feature.DeprecatedRemoved), at, "only an output can be invariant")
	c.refuse(q.has(perVertex) && (c.stage != spirv.Fragment || !isInput), at,
		"'pervertexEXT' is only for a fragment shader's inputs")
}

// checkVarying checks a vertex shader's output or a fragment shader's input.
func (c *compiler) checkVarying(q *qualifiers, t *typ, at source.Span) {
	if c.stage == spirv.Fragment && t.contains(holdsInteger|holdsWide) {
		if q.vendor.has(explicitInterpolation) {
			q.flags |= flat // Vulkan demands it.
		}
		c.refuse(!q.has(flat|perVertex), at, "an integer or a double cannot be interpolated, so it must be 'flat'")
	}
	if !c.dialect.ES || q.has(perVertex) {
		return
	}
	c.refuse(t.kind == array && t.elem.contains(holdsArray|holdsStruct), at,
		"in ES this cannot be an array of arrays or of structures")
	for i := range t.members {
		c.refuse(t.members[i].typ.contains(holdsArray|holdsStruct), at,
			"in ES this structure cannot hold an array or a structure")
	}
}

// declareStageIO decorates an input or an output, and claims the locations that it states.
func (c *compiler) declareStageIO(s *symbol) {
	b := &c.b
	at := s.span()
	block := s.t.element()
	if block.isBlock && block.members[0].has(patch) {
		s.flags |= patch
	}
	isBuiltIn := isDeclaredBuiltIn(&s.qualifiers, s.t)
	mayBeSingle := isBuiltIn || s.isUnarrayed()
	if group := c.arrayedBy(&s.qualifiers); group != noGroup && (!mayBeSingle || s.t.kind == array) {
		c.addArrayed(s.t, group, at)
	}
	decorate := func(kind spirv.Decoration, arg uint32) { b.Decorate(s.root, kind, arg) }
	c.inheritFeedback(s)
	c.decorateIO(&s.qualifiers, decorate)
	located := 0
	for i := range block.members {
		m := &block.members[i]
		if block.isBlock {
			c.decorateIO(&m.qualifiers, func(kind spirv.Decoration, arg uint32) {
				b.DecorateMember(c.irType(block), i, kind, arg)
			})
			if m.hasID(idLocation) {
				located++
			}
		}
	}
	next, ok := s.get(idLocation)
	switch {
	case isBuiltIn:
		s.set(idLocation, 0)
	case located == 0 && ok:
		decorate(spirv.DecorationLocation, next)
		c.claimLocations(s.storage, &s.qualifiers, c.perElement(s), next, at)
	case located == 0:
		if !c.options.AutoLocate {
			c.failForLayout(s, "location", "--auto-locate")
		}
	default:
		c.refuse(!ok && located < len(block.members), at, "either the block has a location, or all its members do")
		c.refuse(c.perElement(s).kind == array, at, "the members of an array of blocks cannot have locations")
		for i := range block.members {
			m := &block.members[i]
			if m.hasID(idLocation) {
				next = m.ids[idLocation]
			}
			b.DecorateMember(c.irType(block), i, spirv.DecorationLocation, next)
			next = c.claimLocations(s.storage, &m.qualifiers, perViewElement(&m.qualifiers, m.typ), next, m.name.Span)
		}
		s.set(idLocation, 0)
	}
}

// decorateIO calls decorate for each qualifier of an input or an output, but for its location.
func (c *compiler) decorateIO(q *qualifiers, decorate func(spirv.Decoration, uint32)) {
	flags := q.flags & (interpolation | auxiliary | invariant)
	if c.shader.allInvariant && q.storage == output {
		flags |= invariant
	}
	if flags&perPrimitive != 0 {
		c.b.Require(c.meshCapability())
	}
	decorateFlags(flags, decorate)
	for _, row := range [...]struct {
		id   layoutID
		kind spirv.Decoration
	}{
		{idComponent, spirv.DecorationComponent}, {idIndex, spirv.DecorationIndex},
		{idXfbOffset, spirv.DecorationOffset}, {idStream, spirv.DecorationStream},
	} {
		if n, ok := q.get(row.id); ok {
			decorate(row.kind, n)
		}
	}
}
