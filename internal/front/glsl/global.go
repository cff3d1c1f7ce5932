package glsl

import (
	"maps"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// checkVariable checks the qualifiers of a variable that is not a block against its type.
func (c *compiler) checkVariable(s *symbol) {
	at := s.name.Span
	elem := s.t.element()
	c.refuse(s.settings != nil, at, "this layout qualifier is about the stage, so it stands alone, as in 'layout(triangles) in;'")
	c.refuse(c.level > 0 && (s.storage != 0 || s.hasLayout() || s.any(interpolation|auxiliary|invariant)), at,
		"inside a function a variable can only be qualified as const or precise, or with a precision")
	c.refuse(s.any(constant) && s.storage != 0, at, "a constant cannot have a storage qualifier")
	c.refuse(s.instruction() != 0 || s.any(byReference|asLiteral), at, "this qualifier is only for a function that is an instruction")
	c.refuse(s.storage.isHeap() || s.heapOffset != nil || s.hasID(idDescriptorSize), at, "this qualifier is only for a heap's block")
	c.refuse(s.any(inHeap) && (s.storage != uniform || elem.kind != image && elem.kind != opaque), at, "only a resource can be in a descriptor heap")
	c.refuse(elem.op == spirv.OpTypeBufferEXT, at, "a buffer type is only for a member of a heap")
	c.refuse(s.storage == inout, at, "'inout' is only for a parameter")
	c.refuse(s.storage == buffer, at, "'buffer' is only for a block")
	c.refuse(s.any(blockKinds) || s.packing != 0 || s.order != 0 || s.hasID(idAlign, idReferenceAlign), at, "this layout qualifier is only for a block")
	c.refuse(s.any(memory&^coherent) && (elem.kind != image || elem.shape.kind != storageImage) && elem.kind != reference && elem.op != spirv.OpTypeTensorARM && s.storage != shared, at,
		"a memory qualifier is only for an image or a buffer")
	c.refuse(s.any(constant) && s.t.is(holdsReference), at, "a buffer reference cannot be const")
	c.refuse(elem.kind == coopMat && s.storage != 0, at, "a cooperative matrix cannot have a storage qualifier")
	c.checkStorage(&s.qualifiers, s.t, at)
	if elem.isLocal() {
		c.refuse(s.storage != 0, at, "a ray query or a hit object cannot have a storage qualifier")
		return
	}
	c.refuse((elem.shape.kind == attachment) != (s.storage == tileImage), at, "an attachment, and only that, is declared with 'tileImageEXT'")
	c.refuse(s.t.is(holdsOpaque) && s.storage != uniform && s.storage != tileImage, at, "a sampler, an image or the like can only be a uniform or a parameter")
	c.refuse(s.hasID(idOffset) && !elem.isCounter(), at, "'offset' is only for a block's member")
	if s.storage == uniform && (elem.kind != image && elem.kind != opaque) {
		c.need(feature.LooseUniform, at)
	}
	c.refuse(s.hasID(idBinding, idSet) && !s.t.is(holdsOpaque), at, "'binding' and 'set' are only for a block, a sampler, an image or the like")
	if elem.shape.external && c.dialect.Version >= 300 {
		c.need(feature.ExternalSamplerInES3, at)
	}
	isSubpass := elem.kind == image && elem.shape.kind == subpass
	c.refuse(!isSubpass && s.hasID(idAttachment), at, "only a subpass input has an 'input_attachment_index'")
	if isSubpass {
		c.refuse(!s.hasID(idAttachment) && c.Target.Version < spirv.V16 && !c.has(feature.EXT_optional_input_attachment_index), at,
			"before Vulkan 1.3 a subpass input needs an 'input_attachment_index'")
		c.refuse(!s.hasID(idAttachment) && s.t.kind == array, at, "an array of subpass inputs needs an 'input_attachment_index'")
		c.refuse(c.has(feature.EXT_shader_tile_image), at, "a shader cannot have both subpass inputs and tile images")
		c.need(feature.SubpassInput, at)
	}
	s.t = c.formatted(s.t, &s.qualifiers, at)
	if elem.kind == image && elem.shape.kind == storageImage {
		if s.format == 0 && !s.any(writeOnly) {
			c.need(feature.ImageWithoutFormat, at)
		}
		single := s.format == spirv.ImageFormatR32f || s.format == spirv.ImageFormatR32i || s.format == spirv.ImageFormatR32ui
		c.refuse(c.dialect.ES && s.format != 0 && !single && !s.any(readOnly|writeOnly), at, "an image of this format must be readonly or writeonly")
	}
	if s.storage == 0 || s.storage == shared || s.storage.isStageIO() {
		c.checkNarrow(s.t, s.storage.isStageIO(), at)
	}
}

// checkNarrow checks a variable of 8 or 16-bit scalars outside a buffer, which takes more than being able to store them.
func (c *compiler) checkNarrow(t *typ, isStageIO bool, at source.Span) {
	t = t.element()
	if t.kind == structure && t.is(holdsNarrow) {
		for i := range t.members {
			if m := &t.members[i]; m.typ.is(holdsNarrow) {
				c.checkNarrow(m.typ, isStageIO, at)
				break
			}
		}
	} else if t.kind == numeric && t.scalar.Bits() < 32 && (!isStageIO || t.scalar.Bits() == 8) && !c.has(arithmeticNeeds[t.scalar]) {
		c.needAs(arithmeticNeeds[t.scalar], at, "a variable of type ", c.spell(t))
	}
}

// formatted returns an image type, or an array of them, with the format that the qualifiers give.
func (c *compiler) formatted(t *typ, q *qualifiers, at source.Span) *typ {
	switch {
	case q.format == 0:
		return t
	case t.kind == array:
		return c.arrayOf(c.formatted(t.elem, q, at), t.length)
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
	if q.storage != 0 && !isDeclaredBuiltIn(q, t) {
		c.needStage(storages[q.storage].stages, at, "'", storages[q.storage].name, "'")
	}
	io := q.storage.isStageIO()
	c.refuse(!io && (q.any(auxiliary|invariant) || q.any(interpolation) && q.storage != 0 || q.hasID(idComponent)), at, "this qualifier is only for an input or an output")
	c.refuse(q.storage != output && q.hasID(idIndex, idXfbBuffer, idXfbOffset, idXfbStride, idStream), at, "this layout qualifier is only for an output")
	c.refuse(q.hasID(idLocation) && (q.storage == 0 || q.storage == shared || q.storage == hitAttribute || t.isBlock && !io && q.storage < payload), at, "this cannot have a location")
	c.refuse(q.hasID(idBinding, idSet) && q.storage != uniform && q.storage != buffer, at, "only a uniform or a buffer has a 'binding' or a 'set'")
	c.refuse(q.any(nonUniform) && (q.storage > input || q.any(constant)), at, "'nonuniformEXT' cannot go with this storage qualifier")
	c.refuse(q.hasID(idComponent, idIndex) && !q.hasID(idLocation), at, "'component' and 'index' need a 'location'")
	c.refuse(q.ids[idSet] != 0 && c.Target.OpenGL, at, "OpenGL has no descriptor sets")
	c.refuse(q.hasID(idDescriptorStride) && !q.any(inHeap), at, "'descriptor_stride' needs 'descriptor_heap'")
	if io {
		c.checkStageIO(q, t, at)
	}
}

// isDeclaredBuiltIn reports whether spirv_decorate makes a built-in of a variable, or of all a block's members.
func isDeclaredBuiltIn(q *qualifiers, t *typ) bool {
	isOrdinary := func(m member) bool { return !m.isDecorated(spirv.DecorationBuiltIn) }
	block := t.element()
	return q.isDecorated(spirv.DecorationBuiltIn) || block.isBlock && !slices.ContainsFunc(block.members, isOrdinary)
}

// global declares a variable outside any function. Its initializer, if it has one, has been evaluated.
func (c *compiler) global(s *symbol, value ir.Value) {
	b := &c.b
	class := s.class()
	at := s.name.Span
	switch {
	case value == 0:
	case s.storage == shared:
		c.refuse(value != b.Zero(c.ir(s.t)) || !c.has(feature.EXT_null_initializer), at, "a shared variable can only have the initializer {}")
		value = b.Null(c.ir(s.t))
	case s.storage == uniform:
		c.refuse(!b.IsConstant(value), at, "a uniform's initializer must be constant")
	case s.storage != 0:
		c.fail(at, "a variable that is '%s' cannot have an initializer", storages[s.storage].name)
	case !c.isConstant(value):
		c.need(feature.RunTimeGlobalInitializer, at)
	}
	if s.storage == uniform {
		class = opaqueClass(s.t)
	}
	if s.vendor.has(tileAttachment) {
		class = spirv.StorageClassTileAttachmentQCOM
	}
	if value == 0 || c.isConstant(value) {
		s.root = b.NewVariable(class, c.ir(s.t), value, b.Place(at))
	} else {
		s.root = b.NewVariable(class, c.ir(s.t), 0, b.Place(at))
		b.Store(s.root, value)
	}
	c.describe(s)
	c.register(s)
}

// register decorates a variable or block that has a storage qualifier, and makes it part of the interface.
func (c *compiler) register(s *symbol) {
	c.decorateVendor(s)
	s.unconnected = c.isUnconnected(&s.qualifiers, s.t)
	if s.storage == 0 || s.unconnected {
		return
	}
	decorate := func(kind spirv.Decoration, arg uint32) { c.b.Decorate(s.root, kind, arg) }
	c.globals = c.symbolLists.Append(c.globals, s)
	c.entry.Variables = c.values.Append(c.entry.Variables, s.root)
	elem := s.t.element()
	switch {
	case s.storage.isStageIO():
		c.declareStageIO(s)
	case s.storage == uniform || s.storage == buffer:
		if !elem.isBlock {
			decorateMemory(s.flags, decorate)
		}
		if elem.isCounter() {
			c.placeCounter(s)
		}
		if index, ok := s.get(idAttachment); ok {
			decorate(spirv.DecorationInputAttachmentIndex, index)
		}
		if location, ok := s.get(idLocation); ok && c.Target.OpenGL {
			decorate(spirv.DecorationLocation, location)
			c.claim(s.storage, &s.qualifiers, s.t, location, s.name.Span)
		}
		mayLack := c.AutoBind || !elem.isBlock && (c.Target.OpenGL || elem.op == spirv.OpTypeAccelerationStructureKHR || elem.op == spirv.OpTypeTensorARM)
		if !mayLack && c.isResource(s) && !s.hasID(idBinding) {
			c.lacksLayout(s, "binding", "--auto-bind")
		}
		if !c.AutoLocate && !elem.isBlock && !s.t.is(holdsOpaque) && !s.hasID(idLocation) {
			c.lacksLayout(s, "location", "--auto-locate")
		}
	case s.storage == tileImage && s.hasID(idLocation):
		decorate(spirv.DecorationLocation, s.ids[idLocation])
		c.claim(tileImage, &s.qualifiers, s.t, s.ids[idLocation], s.name.Span)
	case s.hasID(idLocation):
		if c.has(feature.NV_ray_tracing) {
			decorate(spirv.DecorationLocation, s.ids[idLocation])
		}
		for _, other := range c.globals[:len(c.globals)-1] {
			sameKind := other.storage.outgoing() == s.storage.outgoing() && other.hasID(idLocation)
			if sameKind && other.ids[idLocation] == s.ids[idLocation] {
				c.give(c.log.Errorf(s.place(), "this location is already in use").Notef(other.place(), "this takes it"))
			}
		}
	}
	if s.storage == hitObjectAttribute || s.storage == hitObjectAttributeNV {
		c.requireAll(spirv.KindStorageClass.Enumerant(uint32(s.class())).Capabilities)
	}
	if s.storage == payloadIn || s.storage == hitAttribute || s.storage == callableDataIn || s.storage == taskPayload || s.any(pushConstant|shaderRecord) {
		for _, other := range c.globals[:len(c.globals)-1] {
			sameKind := other.storage == s.storage && other.flags&blockKinds == s.flags&blockKinds
			if sameKind && other.vendor.values == s.vendor.values {
				d := c.log.Errorf(s.place(), "a shader can have only one '%s' declaration", s.kindName())
				c.give(d.Notef(other.place(), "the first is here"))
			}
		}
	}
}

// lacksLayout fails at a variable or a block that needs a location or a binding.
func (c *compiler) lacksLayout(s *symbol, qualifier, flag string) {
	name := c.spelling(s.name)
	if block := s.t.element(); block.isBlock {
		name = block.name
	}
	d := c.log.Errorf(s.place(), "%s needs a 'layout(%s = ...)'", source.Quote(name), qualifier)
	c.give(d.Hintf("or have the %ss numbered with %s", qualifier, flag))
}

func (c *compiler) isResource(s *symbol) bool {
	return (s.storage == uniform || s.storage == buffer) && !s.any(blockKinds) && (s.t.element().isBlock || s.t.is(holdsOpaque))
}

func decorateMemory(flags qualifierFlags, decorate func(spirv.Decoration, uint32)) {
	if flags&(coherent|volatile) != 0 {
		decorate(spirv.DecorationCoherent, 0)
	}
	for i, kind := range [...]spirv.Decoration{
		spirv.DecorationVolatile, spirv.DecorationRestrict, spirv.DecorationNonWritable, spirv.DecorationNonReadable,
	} {
		if flags&(volatile<<i) != 0 {
			decorate(kind, 0)
		}
	}
}

// finish makes the entry point, once the whole text has been read.
func (c *compiler) finish() {
	i := slices.IndexFunc(c.functions, func(f *function) bool { return c.spelling(f.name) == "main" && f.defined })
	c.refuse(i < 0, c.tok.Span, "the shader has no function 'main'")
	main := c.functions[i]
	main.calls = append(main.calls, c.setupCalls...)
	c.checkCalls(main)
	for _, name := range slices.Sorted(maps.Keys(c.Overrides)) {
		if c.isIn(spirv.InWorkgroups) {
			c.workgroupSize()
		}
		if !c.fixed[name] {
			c.fail(source.Span{}, "a value is given for %s, and the shader has no such specialization constant", source.Quote(name))
		}
	}
	c.finishStage(main.name.Span)
	c.settleOffsets()
	c.dropBrokenPromises()
	c.bind()
	c.locate()
	c.finishFeedback()

	main.fn.Vars = append(main.fn.Vars, c.setup.Vars...)
	main.fn.Body = slices.Insert(main.fn.Body, 0, c.setup.Body...)
	c.setup.Vars = c.setup.Vars[:0]
	c.setup.Body = c.setup.Body[:0]
	for _, fn := range c.b.Funcs {
		c.b.Start(c.b.Module, fn)
		if len(fn.Body) == 0 { // It is only declared, and nothing reaches it.
			c.b.Do(spirv.OpUnreachable)
		}
	}
	if c.precise {
		pass.PropagatePrecise(c.b.Module)
	}
	c.preferTwins()
	c.entry.Func = main.fn.Value
	c.b.Entries = append(c.b.Entries, c.entry)
}

func (c *compiler) boolType() *typ { return c.scalarOf(builtin.Bool) }

// opaqueClass returns where a uniform that is no block, or a ray query, is.
func opaqueClass(t *typ) spirv.StorageClass {
	switch elem := t.element(); {
	case elem.isLocal():
		return spirv.StorageClassPrivate
	case elem.isCounter():
		return spirv.StorageClassAtomicCounter
	case elem.shape.kind == attachment:
		return spirv.StorageClassTileImageEXT
	}
	return spirv.StorageClassUniformConstant
}
