package glsl

// In some stages an input or an output is an array with an element for each vertex, whose length a setting gives. The
// two may come in either order:
//
//	in vec3 normal[];
//	layout(triangles) in;    // Now normal has 3 elements.
//
// So the arrays are kept in a list, and each is sized when it is declared and again after every setting.

import (
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An arrayedVariable has an element for each vertex or primitive, so that the stage decides its length.
type arrayedVariable struct {
	typ   *typ
	group settingGroup // of the setting that gives the length
}

// maxPatchVertices is gl_MaxPatchVertices.
const maxPatchVertices = 32

// arrayedBy returns the group of the setting that gives the length of such an input or output, or noGroup if it is
// not arrayed.
func (c *compiler) arrayedBy(q *qualifiers) settingGroup {
	stage := c.stage
	isInput := q.storage == input
	switch {
	case !q.storage.isStageIO() || q.has(patch):
	case q.has(perVertex):
		return groupTriangle
	case isInput && stage == spirv.Geometry:
		return groupInputPrimitive
	case isInput && spirv.InTessellation.Has(stage):
		return groupPatch
	case q.has(perPrimitive) && stage == spirv.Mesh:
		return groupPrimitives
	case !isInput && (stage == spirv.TessControl || stage == spirv.Mesh):
		return groupVertices
	}
	return noGroup
}

// addArrayed notes an input or an output whose length a group of settings gives, whether before or after it.
func (c *compiler) addArrayed(t *typ, group settingGroup, at source.Span) {
	c.refuse(t.kind != array, at, "in this stage it must be an array, with an element for each vertex")
	c.shader.arrayed = append(c.shader.arrayed, arrayedVariable{typ: t, group: group})
	c.sizeArrayed(c.shader.arrayed[len(c.shader.arrayed)-1], at)
}

// sizeArrayed gives such an array its length, or checks the one that it has, if the stage's is known yet.
func (c *compiler) sizeArrayed(v arrayedVariable, at source.Span) {
	s := c.shader.settings[v.group]
	n := s.value
	switch {
	case v.group == groupPatch:
		n = maxPatchVertices
	case v.group == groupTriangle:
		n = 3
		if !v.typ.isImplicit && c.partCount(v.typ) < 3 {
			return
		}
	case !s.isGiven():
		return
	case v.group == groupInputPrimitive:
		n = s.vertices
	}
	if count := uint32(c.partCount(v.typ)); count > max(n, 1) || count < n && !v.typ.isImplicit {
		c.shader.arrayed = nil
		c.fail(at, "an array of inputs or outputs has %d elements, and the stage has %d", count, n)
	}
	if v.typ.isImplicit {
		c.b.SetLength(v.typ.length, max(n, 1))
		v.typ.isImplicit = false
	}
}

// perElement returns what each vertex has of an input or output.
func (c *compiler) perElement(s *symbol) *typ {
	if c.arrayedBy(&s.qualifiers) != noGroup && !s.isUnarrayed() {
		return perViewElement(&s.qualifiers, s.t.elem)
	}
	return s.t
}
