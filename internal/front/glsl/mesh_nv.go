package glsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/layout"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has GL_NV_mesh_shader. It shares the task and mesh stages with GL_EXT_mesh_shader, but has execution
// models of its own, passes a block of outputs from the one stage to the other, and has outputs for each view.

const maxMeshViews = 4 // gl_MaxMeshViewCountNV

// chooseNVMesh gives a task or mesh shader NVIDIA's execution model.
func (c *compiler) chooseNVMesh() {
	switch c.shader.entry.Model {
	case spirv.ExecutionModelTaskEXT:
		c.shader.entry.Model = spirv.ExecutionModelTaskNV
	case spirv.ExecutionModelMeshEXT:
		c.shader.entry.Model = spirv.ExecutionModelMeshNV
	}
}

func (c *compiler) isNVMesh() bool {
	return c.shader.entry.Model == spirv.ExecutionModelTaskNV || c.shader.entry.Model == spirv.ExecutionModelMeshNV
}

// meshCapability returns the capability that an input or output for each primitive needs.
func (c *compiler) meshCapability() spirv.Capability {
	asksOnlyForNV := c.has(feature.NV_mesh_shader) && !c.has(feature.EXT_mesh_shader)
	if c.isNVMesh() || c.stage == spirv.Fragment && asksOnlyForNV {
		return spirv.CapabilityMeshShadingNV
	}
	return spirv.CapabilityMeshShadingEXT
}

// withViews returns the type that an output has for one vertex or primitive, with a length for its views.
func (c *compiler) withViews(t *typ, at source.Span) *typ {
	c.refuse(t.kind != array, at, "an output that is 'perviewNV' must be an array, with an element for each view")
	c.refuse(t.length != 0 && c.partCount(t) != maxMeshViews, at, "the number of views must be gl_MaxMeshViewCountNV")
	return c.arrayOf(t.elem, c.b.Uint(maxMeshViews))
}

// sizeViews gives a variable that is 'perviewNV' the length of its views, which come after its vertices.
func (c *compiler) sizeViews(s *symbol) {
	if s.vendor.has(perView) && s.t.kind == array {
		s.t = c.arrayOf(c.withViews(s.t.elem, s.name.Span), s.t.length)
	}
}

// sizeMemberViews does that for a member. Only a built-in one may leave a further length to its uses.
func (c *compiler) sizeMemberViews(m *member, isBuiltIn bool) {
	if !m.vendor.has(perView) {
		return
	}
	m.typ = c.withViews(m.typ, m.name.Span)
	if isBuiltIn {
		m.typ = c.arrayOf(c.implicitlySized(m.typ.elem), m.typ.length)
	}
}

// perViewElement returns the type that takes locations: all views of an output share theirs.
func perViewElement(q *qualifiers, t *typ) *typ {
	if q.vendor.has(perView) && !t.element().isBlock {
		return t.elem
	}
	return t
}

// taskBlock parses the block that a task shader passes to its mesh shaders, from its name on. It lies as in std430.
func (c *compiler) taskBlock(q qualifiers) {
	name := c.next()
	at := name.Span
	fits := q.storage == output && c.stage == spirv.Task || q.storage == input && c.stage == spirv.Mesh
	c.refuse(!fits || c.scope.level > 0, at, "'taskNV' is only for "+vendorInfos[perTask].place)
	c.refuse(!c.isNVMesh() || c.shader.hasTaskBlock, at, "a shader can have only one 'taskNV' block")
	hasOthers := q.flags != 0 || q.given != 0 || q.settings != nil
	c.refuse(hasOthers || q.packing != 0 && q.packing != layout.Std430, at,
		"this qualifier is not for a 'taskNV' block")
	c.shader.hasTaskBlock = true
	t := c.types.New(typ{kind: structure, name: c.spelling(name), isBlock: true, at: at})
	c.members(t, func(m *member) {
		c.refuse(m.storage != noStorage && m.storage != q.storage || m.flags&^precise != 0, m.name.Span,
			"this qualifier is not for a member of a 'taskNV' block")
		c.refuse(m.typ.contains(holdsOpaque|holdsMicroscaling), m.name.Span, "a 'taskNV' block cannot hold this type")
		c.requireSized(m.typ, false, m.name.Span)
	})
	laidOut := c.layOut(t, layout.Std430, max(q.order, columnMajor)).ir
	c.b.Decorate(ir.Value(laidOut), spirv.DecorationBlock, 0)
	for i := range t.members {
		c.b.DecorateMember(laidOut, i, spirv.DecorationPerTaskNV, 0)
	}
	s := c.symbols.New(symbol{name: name, qualifiers: q})
	s.t = t
	s.root = c.b.NewVariable(s.class(), laidOut, 0, c.b.Place(at))
	c.shader.entry.Variables = c.values.Append(c.shader.entry.Variables, s.root)
	if c.tok.Kind == cpp.Semicolon {
		for i := range t.members {
			c.declare(c.memberSymbol(s, i, t.members[i].name))
		}
		return
	}
	s.name = c.identifier()
	c.b.Name(s.root, c.spelling(s.name))
	c.declare(s)
}

// sizePrimitiveIndices gives gl_PrimitiveIndicesNV an element for each corner of each primitive, once that is known.
func (c *compiler) sizePrimitiveIndices() {
	n := c.shader.settings[groupPrimitives].value
	primitive := c.shader.settings[groupOutputPrimitive]
	if n == 0 || !primitive.isGiven() {
		return
	}
	for _, s := range c.globals {
		if s.isBuiltIn(spirv.BuiltInPrimitiveIndicesNV) {
			c.setLength(s.t, c.arrayOf(s.t.elem, c.b.Uint(n*primitive.vertices)), s.name.Span)
		}
	}
}

// finishMeshFamily checks that a task or mesh shader keeps to one of the two extensions.
func (c *compiler) finishMeshFamily(at source.Span) {
	isForeign := func(s *symbol) bool {
		if s.builtIn == nil {
			return s.storage == taskPayload && c.isNVMesh()
		}
		name := s.builtIn.name + s.t.element().name
		if c.isNVMesh() {
			return s.storage == output && strings.HasSuffix(name, "EXT")
		}
		return strings.HasSuffix(name, "NV") && (s.storage == output || strings.HasPrefix(name, "gl_Mesh"))
	}
	mixes := slices.ContainsFunc(c.globals, isForeign)
	if c.isNVMesh() {
		c.b.Require(spirv.CapabilityMeshShadingNV)
		c.sizePrimitiveIndices()
		mixes = mixes || c.b.Uses(spirv.OpSetMeshOutputsEXT) || c.b.Uses(spirv.OpEmitMeshTasksEXT)
	} else {
		mixes = mixes || c.b.Uses(spirv.OpWritePackedPrimitiveIndices4x8NV)
	}
	c.refuse(mixes, at, "a shader cannot use both GL_NV_mesh_shader and GL_EXT_mesh_shader")
}
