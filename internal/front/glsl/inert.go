package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// glslang lets many a qualifier stand where it has nothing to act on, and shaders that take their declarations from
// macros or shared headers rely on that. This file drops such qualifiers before a declaration is checked, so that
// `restrict float x;` in a function is checked and compiled as `float x;`.

// dropInertOfVariable drops what means nothing for a variable that is not a block.
func (c *compiler) dropInertOfVariable(s *symbol) {
	s.unset(idReferenceAlign) // A reference has the alignment of its type.
	if !s.storage.isStageIO() && c.scope.level == 0 {
		s.flags &^= smooth
	}
	if s.t.element().kind == reference {
		s.flags &^= readOnly | writeOnly
	} else if c.scope.level > 0 {
		s.flags &^= memory
	}
}

// dropInertOfMember drops what means nothing for a member of such a block.
func (c *compiler) dropInertOfMember(m *member, block *qualifiers) {
	switch {
	case block.storage.isStageIO():
		m.flags &^= memory
		if c.stage != spirv.Fragment && !block.has(perVertex) {
			m.flags &^= perVertex
		}
	case block.storage == shared:
		m.flags &^= interpolation | centroid | perSample
	case block.storage == uniform && m.typ.element().kind == reference:
		m.flags &^= writeOnly // The shader is speaking of what the reference points to.
	}
}

// dropInertOfResult drops what means nothing for a function's result, which is a value and lies nowhere.
func dropInertOfResult(q *qualifiers, result *typ) {
	q.flags &^= interpolation | centroid | perSample | perPrimitive
	q.packing = 0
	q.order = 0
	q.format = 0
	for _, id := range [...]layoutID{idOffset, idAlign, idReferenceAlign} {
		q.unset(id)
	}
	if result.element().kind == reference {
		q.flags &^= memory | bufferReference
	}
}

// dropInertOfDefault drops what a declaration such as `layout(set = 1) uniform;` does not make a default of.
func (c *compiler) dropInertOfDefault(q *qualifiers) {
	q.flags &^= precise
	if q.storage == output {
		q.flags &^= invariant
	}
	if q.isLaidOut() {
		q.unset(idSet)
		q.format = 0
	}
	if q.storage.isStageIO() {
		q.settings = slices.DeleteFunc(q.settings, c.isInertSetting)
	}
}

// isInertSetting reports whether a setting that belongs on a built-in variable's redeclaration can be ignored
// elsewhere. A promise about depth is only a hint, and Vulkan's origin is always the upper left.
func (c *compiler) isInertSetting(s setting) bool {
	return s.group == groupDepth || s.group == groupOrigin && !c.target.OpenGL
}

// skipVoidParameter takes the `void`, with any qualifiers, that stands for an empty list of parameters.
func (c *compiler) skipVoidParameter() {
	ahead := 0
	for k := c.keyword(); k == kwStorage || k == kwFlag; k = c.keywordOf(c.peek(ahead)) {
		ahead++
	}
	t := c.peek(ahead)
	isVoid := c.keywordOf(t) == kwType && c.words[t.Sym].typ.kind == void
	if !isVoid || c.peek(ahead+1).Kind != cpp.RightParen {
		return
	}
	for range ahead + 1 {
		c.next()
	}
}

// isUnconnected reports whether a variable is an input or an output of a stage that has none, or the payload
// of an any-hit shader, which traces no rays. A header that serves several stages may declare one, so only its use is
// an error.
func (c *compiler) isUnconnected(q *qualifiers, t *typ) bool {
	if q.storage == payload {
		return c.stage == spirv.AnyHit && !t.element().isBlock
	}
	if !q.storage.isStageIO() || c.isIn(storages[q.storage].stages) {
		return false
	}
	return c.stage != spirv.Compute && !t.element().isBlock && !q.isDecorated(spirv.DecorationBuiltIn)
}
