package glsl

// This file has the rules about which qualifiers go with which variables. Each rule is one call of refuse, and the
// first that is broken gives the error.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// checkVariable checks the qualifiers of a variable that is not a block against its type.
func (c *compiler) checkVariable(s *symbol) {
	at := s.name.Span
	elem := s.t.element()
	c.refuseMisplacedQualifiers(s)
	c.refuse(s.has(constant) && s.t.contains(holdsReference), at, "a buffer reference cannot be const")
	c.refuse(elem.kind == coopMat && s.storage != noStorage, at, "a cooperative matrix cannot have a storage qualifier")
	c.checkStorage(&s.qualifiers, s.t, at)
	if elem.isQueryObject() {
		c.refuse(s.storage != noStorage, at, "a ray query or a hit object cannot have a storage qualifier")
		return
	}
	c.checkResourceQualifiers(s)
	s.t = c.withFormat(s.t, &s.qualifiers, at)
	if elem.isImageOf(storageImage) {
		c.checkStorageImage(s)
	}
	if s.storage == noStorage || s.storage == shared || s.storage.isStageIO() {
		c.checkNarrow(s.t, s.storage.isStageIO(), at)
	}
}

// refuseMisplacedQualifiers fails if a variable has a qualifier that belongs on something else.
func (c *compiler) refuseMisplacedQualifiers(s *symbol) {
	at := s.name.Span
	elem := s.t.element()
	c.refuse(s.settings != nil, at,
		"this layout qualifier is about the stage, so it stands alone, as in 'layout(triangles) in;'")
	if c.scope.level > 0 {
		c.refuse(s.storage != noStorage || s.hasLayout() || s.has(interpolation|auxiliary|invariant), at,
			"inside a function a variable can only be qualified as const or precise, or with a precision")
	}
	c.refuse(s.has(constant) && s.storage != noStorage, at, "a constant cannot have a storage qualifier")
	c.refuse(s.instruction() != 0 || s.has(byReference|asLiteral), at,
		"this qualifier is only for a function that is an instruction")

	c.refuse(s.storage.isHeap() || s.heapOffset != nil || s.hasID(idDescriptorSize), at,
		"this qualifier is only for a heap's block")
	isResource := s.storage == uniform && elem.isHandle()
	c.refuse(s.has(inHeap) && !isResource, at, "only a resource can be in a descriptor heap")
	c.refuse(elem.op == spirv.OpTypeBufferEXT, at, "a buffer type is only for a member of a heap")

	c.refuse(s.storage == inout, at, "'inout' is only for a parameter")
	c.refuse(s.storage == buffer, at, "'buffer' is only for a block")
	c.refuse(s.has(blockKinds) || s.hasPacking() || s.hasID(idAlign, idReferenceAlign), at,
		"this layout qualifier is only for a block")
	refersToMemory := elem.isImageOf(storageImage) || elem.kind == reference || elem.op == spirv.OpTypeTensorARM
	c.refuse(s.has(memory&^coherent) && !refersToMemory && s.storage != shared, at,
		"a memory qualifier is only for an image or a buffer")
}

// checkResourceQualifiers checks that a sampler, an image or the like has the qualifiers that it must, and that no
// other variable has them.
func (c *compiler) checkResourceQualifiers(s *symbol) {
	at := s.name.Span
	elem := s.t.element()
	c.refuse(elem.isImageOf(attachment) != (s.storage == tileImage), at,
		"an attachment, and only that, is declared with 'tileImageEXT'")
	c.refuse(s.t.contains(holdsOpaque) && s.storage != uniform && s.storage != tileImage, at,
		"a sampler, an image or the like can only be a uniform or a parameter")
	c.refuse(s.hasID(idOffset) && !elem.isCounter(), at, "'offset' is only for a block's member")
	if s.storage == uniform && !elem.isHandle() {
		c.need(feature.LooseUniform, at)
	}
	c.refuse(s.hasID(idBinding, idSet) && !s.t.contains(holdsOpaque), at,
		"'binding' and 'set' are only for a block, a sampler, an image or the like")
	if elem.shape.external && c.dialect.Version >= 300 {
		c.need(feature.ExternalSamplerInES3, at)
	}
	if elem.isImageOf(subpass) {
		c.checkSubpassInput(s)
	} else {
		c.refuse(s.hasID(idAttachment), at, "only a subpass input has an 'input_attachment_index'")
	}
}

func (c *compiler) checkSubpassInput(s *symbol) {
	at := s.name.Span
	if !s.hasID(idAttachment) {
		c.refuse(c.target.Version < spirv.V16 && !c.has(feature.EXT_optional_input_attachment_index), at,
			"before Vulkan 1.3 a subpass input needs an 'input_attachment_index'")
		c.refuse(s.t.kind == array, at, "an array of subpass inputs needs an 'input_attachment_index'")
	}
	c.refuse(c.has(feature.EXT_shader_tile_image), at, "a shader cannot have both subpass inputs and tile images")
	c.need(feature.SubpassInput, at)
}

func (c *compiler) checkStorageImage(s *symbol) {
	at := s.name.Span
	switch s.format {
	case spirv.ImageFormatUnknown:
		if !s.has(writeOnly) {
			c.need(feature.ImageWithoutFormat, at)
		}
	case spirv.ImageFormatR32f, spirv.ImageFormatR32i, spirv.ImageFormatR32ui:
	default:
		c.refuse(c.dialect.ES && !s.has(readOnly|writeOnly), at,
			"an image of this format must be readonly or writeonly")
	}
}

// checkNarrow checks a variable of 8 or 16-bit scalars outside a buffer, which takes more than being able to store
// them. An input or an output of 16 bits is the exception.
func (c *compiler) checkNarrow(t *typ, isStageIO bool, at source.Span) {
	t = t.element()
	switch {
	case !t.contains(holdsNarrow):
	case t.kind == structure:
		i := slices.IndexFunc(t.members, func(m member) bool { return m.typ.contains(holdsNarrow) })
		c.checkNarrow(t.members[i].typ, isStageIO, at)
	case isStageIO && t.scalar.Bits() == 16:
	case !c.has(arithmeticNeeds[t.scalar]):
		c.needAs(arithmeticNeeds[t.scalar], at, "a variable of type ", c.spell(t))
	}
}

// withFormat returns an image type, or an array of them, with the format that the qualifiers give.
func (c *compiler) withFormat(t *typ, q *qualifiers, at source.Span) *typ {
	switch {
	case q.format == 0:
		return t
	case t.kind == array:
		return c.arrayOf(c.withFormat(t.elem, q, at), t.length)
	case t.kind != image || t.shape.kind != storageImage || formatScalar(q.format) != t.scalar:
		c.fail(at, "the format '%s' is not for %s", q.format.GLSLName(), c.spell(t))
	}
	shape := t.shape
	shape.format = q.format
	return c.imageOf(t.name, shape)
}

// checkStorage checks what variables and blocks have in common.
func (c *compiler) checkStorage(q *qualifiers, t *typ, at source.Span) {
	c.checkMicroscaling(t, q.storage, at)
	if c.isUnconnected(q, t) {
		return
	}
	if q.storage != noStorage && !isDeclaredBuiltIn(q, t) {
		c.needStage(storages[q.storage].stages, at, "'", storages[q.storage].name, "'")
	}
	isIO := q.storage.isStageIO()
	if !isIO {
		interpolates := q.has(interpolation) && q.storage != noStorage
		c.refuse(q.has(auxiliary|invariant) || interpolates || q.hasID(idComponent), at,
			"this qualifier is only for an input or an output")
	}
	if q.given != 0 {
		c.checkLayoutOfStorage(q, t, at)
	}
	c.refuse(q.has(nonUniform) && (q.storage > input || q.has(constant)), at,
		"'nonuniformEXT' cannot go with this storage qualifier")
	c.refuse(q.hasID(idComponent, idIndex) && !q.hasID(idLocation), at, "'component' and 'index' need a 'location'")
	c.refuse(q.ids[idSet] != 0 && c.target.OpenGL, at, "OpenGL has no descriptor sets")
	c.refuse(q.hasID(idDescriptorStride) && !q.has(inHeap), at, "'descriptor_stride' needs 'descriptor_heap'")
	if isIO {
		c.checkStageIO(q, t, at)
	}
}

// checkLayoutOfStorage checks the layout qualifiers that only some kinds of storage have.
func (c *compiler) checkLayoutOfStorage(q *qualifiers, t *typ, at source.Span) {
	c.refuse(q.storage != output && q.hasID(idIndex, idXfbBuffer, idXfbOffset, idXfbStride, idStream), at,
		"this layout qualifier is only for an output")
	mayHaveLocation := true
	switch q.storage {
	case noStorage, shared, hitAttribute:
		mayHaveLocation = false
	case uniform, buffer:
		mayHaveLocation = !t.isBlock
	}
	c.refuse(q.hasID(idLocation) && !mayHaveLocation, at, "this cannot have a location")
	c.refuse(q.hasID(idBinding, idSet) && !q.storage.isExternal(), at,
		"only a uniform or a buffer has a 'binding' or a 'set'")
}

// isDeclaredBuiltIn reports whether spirv_decorate makes a built-in of a variable, or of all a block's members.
func isDeclaredBuiltIn(q *qualifiers, t *typ) bool {
	isOrdinary := func(m member) bool { return !m.isDecorated(spirv.DecorationBuiltIn) }
	block := t.element()
	return q.isDecorated(spirv.DecorationBuiltIn) || block.isBlock && !slices.ContainsFunc(block.members, isOrdinary)
}
