package glsl

// This file takes the declarations that are only qualifiers. Those set a default, or a setting of the stage. The shader
// keeps one setting for each group, and the end of the text turns them into execution modes (stage.go).

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A setting is a layout qualifier that is about the stage as a whole. Those of one group exclude each other.
type setting struct {
	*settingInfo
	value uint32
	at    source.Span
}

// isGiven reports whether the shader has said anything of the setting's group.
func (s setting) isGiven() bool { return s.settingInfo != nil }

// findSetting returns the setting of that name that the stage has, with that storage if there is a choice.
func (c *compiler) findSetting(name string, s storage) (found *settingInfo) {
	isAllowed := func(info *settingInfo) bool { return info != nil && c.allows(info.stages, info.needs) }
	for i := range settingInfos {
		info := &settingInfos[i]
		if info.name != name {
			continue
		}
		if !isAllowed(found) || info.storage == s && isAllowed(info) {
			found = info
		}
	}
	return found
}

// setting checks a layout qualifier that is in no other table, and so must be a setting.
func (c *compiler) setting(name string, t token, value uint32, hasValue bool) setting {
	equation, isBlending := strings.CutPrefix(name, "blend_support_")
	if isBlending && slices.Contains(strings.Fields(blendEquations), equation) {
		name = "blend_support"
	}
	info := c.findSetting(name, input)
	if info == nil {
		c.blameUnimplemented(t.Span)
	}
	if info == nil || hasValue != (info.most != 0) {
		c.unknownLayoutQualifier(name, t, hasValue)
	}
	c.needStageFor(t, info.stages)
	c.needFor(t, info.needs)
	if most := c.mostOf(info); value > most {
		c.fail(t.Span, "%s can be at most %d", c.quoted(t), most)
	}
	mayBeZero := strings.HasSuffix(name, "_id") || name == "max_vertices" && c.stage != spirv.Mesh
	if hasValue && value == 0 && !mayBeZero {
		c.fail(t.Span, "%s must be at least 1", c.quoted(t))
	}
	return setting{settingInfo: info, value: value, at: t.Span}
}

// applySettings takes the settings of a standalone qualifier, or of a built-in variable's redeclaration.
func (c *compiler) applySettings(settings []setting, with storage) {
	for i, s := range settings {
		s.settingInfo = c.findSetting(s.name, with)
		if s.storage != with {
			c.fail(s.at, "'%s' cannot go with this storage qualifier", s.name)
		}
		isOfGroup := func(later setting) bool { return c.findSetting(later.name, with).group == s.group }
		if s.group != groupDerivatives && slices.ContainsFunc(settings[i+1:], isOfGroup) {
			continue // In one declaration the last counts.
		}
		earlier := c.shader.settings[s.group]
		if earlier.isGiven() && (earlier.mode != s.mode || earlier.value != s.value) {
			d := c.log.Errorf(s.at, "'%s' contradicts an earlier layout qualifier", s.name)
			c.failWith(d.Notef(earlier.at, "that one is here"))
		}
		c.shader.settings[s.group] = s
		if s.group == groupCulling {
			c.b.Require(spirv.CapabilityRayTraversalPrimitiveCullingKHR)
		}
	}
	if len(settings) == 0 {
		return
	}
	for _, v := range c.shader.arrayed {
		c.sizeArrayed(v, settings[0].at)
	}
}

// defaultDeclaration takes a declaration that is only qualifiers, such as `layout(triangles) in;`.
func (c *compiler) defaultDeclaration(q qualifiers) {
	c.refuse(q.vendor.given != 0, q.at, "this qualifier belongs on a declaration, and cannot be a default")
	c.shader.allInvariant = c.shader.allInvariant || q.storage == output && q.has(invariant)
	c.dropInertOfDefault(&q)
	c.refuse(q.flags&^blockKinds != 0 || q.precision != 0, q.at,
		"a default can have only a storage qualifier and layout qualifiers")
	hasOwnID := q.hasID(idLocation, idComponent, idIndex, idBinding, idSet, idOffset, idAlign, idConstant, idXfbOffset)
	c.refuse(q.has(blockKinds) || hasOwnID || q.format != 0,
		q.at, "this layout qualifier belongs on a declaration, and cannot be a default")
	c.refuse(q.storage != output && q.hasID(idStream, idXfbBuffer, idXfbStride), q.at,
		"this layout qualifier is only for an output")
	c.applySettings(q.settings, q.storage)
	switch q.storage {
	case uniform, buffer, shared:
		d := &c.shader.defaultsOf[q.storage]
		d.packing = cmp.Or(q.packing, d.packing)
		d.order = cmp.Or(q.order, d.order)
	case output:
		for _, id := range [...]layoutID{idXfbBuffer, idStream} {
			if n, ok := q.get(id); ok {
				c.shader.defaultsOf[output].set(id, n)
			}
		}
		c.noteFeedback(&q, 0)
	case input:
		c.refuse(q.hasPacking(), q.at, "this layout qualifier is only for a uniform or buffer block")
	default:
		c.refuse(q.settings == nil, q.at, "a default is for 'uniform', 'buffer', 'in' or 'out'")
	}
}
