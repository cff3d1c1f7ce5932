package glsl

import (
	"cmp"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

type blockName struct {
	storage
	name cpp.Symbol
}

// block parses an interface block, from its name on.
func (c *compiler) block(q qualifiers) {
	if q.vendor.has(perTask) {
		c.taskBlock(q)
		return
	}
	name := c.next()
	t := c.types.New(typ{kind: structure, name: c.spelling(name), isBlock: true, at: name.Span})
	isBuiltIn := strings.HasPrefix(t.name, "gl_")
	c.changeStorage(&q, t.name)
	if c.Native {
		c.checkNativeBlock(&q, name.Span)
	}
	c.checkBlock(&q, name)
	var pointer *typ
	if q.any(bufferReference) {
		pointer = c.referenceType(name)
		c.refuse(pointer.elem != nil, name.Span, "this buffer reference is already defined")
	}
	c.members(t, func(m *member) { c.blockMember(&q, t, m, isBuiltIn) })
	s := c.symbols.New(symbol{name: name, qualifiers: q})
	s.t = t
	s.access = q.flags & memory
	c.b.At = c.b.Place(name.Span)
	hasInstance := !c.endsAtBrace()
	if hasInstance {
		s.name = c.identifier()
		s.t = c.dimensions(t)
		c.requireSized(s.t, !c.dialect.ES || c.arrayedBy(&q) != noGroup, name.Span)
		c.refuse(c.dialect.ES && s.t.kind == array && s.t.elem.kind == array && c.arrayedBy(&q) == noGroup, name.Span, "in ES there are no arrays of arrays of blocks")
		s.t = c.opened(s.t)
	}
	if pointer == nil && c.joinBlock(s, hasInstance) {
		return
	}
	if isBuiltIn {
		c.redeclareBlock(s, hasInstance)
		return
	}
	c.checkStorage(&s.qualifiers, s.t, name.Span)
	c.refuse(s.t.kind == array && q.any(blockKinds), name.Span, "this kind of block cannot be an array")
	switch {
	case q.any(bufferDescriptor):
		c.refuse(hasInstance, name.Span, "a buffer type has no instance name")
		c.declare(c.symbols.New(symbol{name: name, named: c.bufferType(s, t)}))
		return
	case pointer != nil:
		c.completeReference(pointer, s)
		s.flags &^= bufferReference
		if !hasInstance {
			return
		}
	}
	c.declareBlock(s, name, hasInstance)
}

func (c *compiler) completeReference(pointer *typ, s *symbol) {
	c.b.PointTo(pointer.plain, c.blockType(s, s.t))
	pointer.elem = s.t
	pointer.align = cmp.Or(s.ids[idReferenceAlign], 16)
	pointer.size = c.place(s.t, s.packing, s.order).end
}

// inlineReference parses a buffer reference without a name, which a heap's member can be.
func (c *compiler) inlineReference(q qualifiers) *typ {
	c.need(feature.NamelessReference, q.at)
	c.checkBlock(&q, c.tok)
	pointer := c.newReference("buffer")
	s := c.symbols.New(symbol{qualifiers: q})
	s.t = c.types.New(typ{kind: structure, name: pointer.name, isBlock: true})
	c.nest()
	c.members(s.t, func(m *member) { c.blockMember(&q, s.t, m, false) })
	c.depth--
	c.completeReference(pointer, s)
	return pointer
}

func (c *compiler) newReference(name string) *typ {
	return c.types.New(typ{kind: reference, name: name, holds: holdsReference, plain: c.b.NewForwardPointer()})
}

func (c *compiler) checkBlock(q *qualifiers, name token) {
	at := name.Span
	c.refuse(c.level > 0, at, "a block can only be declared outside functions")
	c.refuse(q.storage == 0 || q.storage == inout, at, "a block needs a storage qualifier such as uniform, buffer, in or out")
	c.refuse(q.settings != nil || q.format != 0 || q.hasID(idComponent, idIndex, idOffset, idConstant, idAttachment), at, "this layout qualifier is not for a block")
	c.refuse(q.any(interpolation&^perVertex|centroid|perSample|invariant|constant), at, "this qualifier goes on a block's members, not on the block")
	if q.storage.isStageIO() {
		q.flags &^= memory &^ (readOnly | writeOnly)
	}
	c.refuse(q.any(memory) && !q.isLaidOut(), at, "a memory qualifier is only for an image or a buffer")
	c.refuse(q.any(pushConstant) && q.storage != uniform, at, "'push_constant' is only for a uniform block")
	c.refuse(q.any(shaderRecord|bufferReference) && q.storage != buffer, at, "this layout qualifier is only for a buffer block")
	c.refuse(q.any(pushConstant|shaderRecord) && q.hasID(idBinding, idSet), at, "this kind of block has no 'binding' or 'set'")
	c.refuse(q.heapOffset != nil && !q.storage.isHeap(), at, "'heap_offset' is only for a 'resourceheap' or a 'samplerheap'")
	c.refuse(q.any(bufferDescriptor) && q.storage != uniform && q.storage != buffer, at, "'buffer_type' is only for a uniform or buffer block")
	switch q.storage {
	case resourceHeap, samplerHeap:
		return
	case input, output:
		if q.hasID(idLocation) {
			c.need(feature.BlockLocation, at)
		}
		c.need(feature.InterfaceBlock, at)
		c.refuse(c.Stage == spirv.Vertex && q.storage == input || c.Stage == spirv.Fragment && q.storage == output, at, "a vertex shader's inputs and a fragment shader's outputs cannot be in a block")
	case shared:
		c.need(feature.SharedBlock, at)
		c.b.Require(spirv.CapabilityWorkgroupMemoryExplicitLayoutKHR)
	}
	if !q.isLaidOut() {
		c.refuse(q.packing != 0 || q.order != 0 || q.hasID(idAlign), at, "this layout qualifier is only for a uniform or buffer block")
		return
	}
	defaults := c.defaultsOf[q.storage]
	defaults.packing = cmp.Or(defaults.packing, std430)
	if q.any(pushConstant) {
		defaults.packing = std430
	}
	if q.packing == std430 && q.storage == uniform && !q.any(pushConstant) {
		c.need(feature.Std430Uniform, at)
	}
	q.packing = cmp.Or(q.packing, defaults.packing)
	q.order = cmp.Or(q.order, defaults.order, columnMajor)
}

func (q *qualifiers) isLaidOut() bool {
	return q.storage == uniform || q.storage == buffer || q.storage == shared
}

// blockMember checks a member, and hands the block's qualifiers down to it.
func (c *compiler) blockMember(block *qualifiers, t *typ, m *member, isBuiltIn bool) {
	at := m.name.Span
	if n := len(t.members); n > 0 && t.members[n-1].typ.isUnsized() {
		before := &t.members[n-1] // Only the last member has its length from the buffer. This one has it from its uses.
		c.refuse(c.dialect.ES || block.any(bufferReference) || block.storage.isHeap(), before.name.Span, "only the last member of this block can be an array without a length")
		before.typ = c.opened(before.typ)
	}
	if block.storage.isHeap() {
		c.heapMember(block, m)
		return
	}
	c.dropInertOfMember(m, block)
	m.vendor.given |= block.vendor.given & inheritedByMembers
	c.sizeMemberViews(m, isBuiltIn)
	c.checkMicroscaling(m.typ, block.storage, at)
	c.refuse(m.storage != 0 && m.storage != block.storage || m.any(constant), at, "a member's storage qualifier must be its block's")
	c.refuse(m.any(nonUniform), at, "a member cannot be 'nonuniformEXT'")
	c.refuse(m.typ.is(holdsOpaque) || m.typ.element().kind == coopMat, at, "a block cannot hold a sampler, an image or the like")
	c.refuse(m.settings != nil || m.packing != 0 || m.format != 0 || m.any(blockKinds) || m.hasID(idBinding, idSet, idIndex, idConstant, idAttachment), at,
		"this layout qualifier is not for a member")
	c.refuse(m.any(memory&^nonTemporal) && !block.isLaidOut(), at, "a memory qualifier is only for an image or a buffer")
	c.requireSized(m.typ, block.storage == buffer || !c.dialect.ES, at)
	m.storage = block.storage
	m.flags = m.flags | block.flags&(memory|patch|perPrimitive|perVertex)
	if block.storage != buffer {
		m.typ = c.opened(m.typ)
	}
	if block.isLaidOut() {
		c.refuse(m.any(interpolation|auxiliary|invariant) || m.hasID(idLocation, idComponent, idXfbBuffer, idXfbOffset, idXfbStride, idStream), at,
			"this qualifier is only for an input or an output")
		if align, ok := block.get(idAlign); ok && !m.hasID(idAlign) {
			m.set(idAlign, align)
		}
	} else {
		c.refuse(m.order != 0 || m.hasID(idOffset, idAlign), at, "this layout qualifier is only for a uniform or buffer block")
	}
	if !isBuiltIn {
		c.checkName(m.name)
	}
}

// referenceType returns the buffer reference of that name, declaring it if it is new.
func (c *compiler) referenceType(name token) *typ {
	if s := c.words[name.Sym].symbol; s != nil && s.named != nil && s.named.kind == reference {
		return s.named
	}
	return c.declare(c.symbols.New(symbol{name: name, named: c.newReference(c.spelling(name))})).named
}

// blockType returns the type that a block, or an array of them, has in memory.
func (c *compiler) blockType(s *symbol, t *typ) ir.Type {
	if t.kind == array {
		return c.irArray(t, c.blockType(s, t.elem), 0)
	}
	var block ir.Type
	if s.isLaidOut() {
		block = c.place(t, s.packing, s.order).ir
	} else {
		block = c.ir(t)
	}
	if t.decorated {
		return block
	}
	t.decorated = true
	if s.storage <= shared {
		c.b.Decorate(ir.Value(block), spirv.DecorationBlock, 0)
	}
	for i, m := range t.members {
		decorateMemory(m.flags, func(kind spirv.Decoration, arg uint32) { c.b.DecorateMember(block, i, kind, arg) })
	}
	return block
}

func (c *compiler) declareBlock(s *symbol, name token, hasInstance bool) {
	c.refuse(hasInstance && (s.name.Sym == name.Sym || c.words[s.name.Sym].symbol != nil && c.words[s.name.Sym].symbol.isBlock), name.Span, "an instance cannot have the name of a block")
	key := blockName{storage: s.storage, name: name.Sym}
	if earlier, ok := c.blockNames[key]; ok {
		d := c.log.Errorf(name.Span, "there is already such a block named %s", c.quoted(name))
		c.give(d.Notef(earlier, "it is here"))
	}
	arena.Put(&c.blockNames, key, name.Span)
	if earlier := c.words[name.Sym].symbol; earlier == nil || !earlier.isBlock && (earlier.named == nil || earlier.named.elem != s.t) {
		c.declare(c.symbols.New(symbol{name: name, isBlock: true}))
	}
	s.sym = s
	switch {
	case c.isInHeap(s):
		c.declareInHeap(s)
	case s.storage.isHeap():
		c.refuse(s.t.kind == array, name.Span, "this kind of block cannot be an array")
		s.root = c.heapVariable(s.storage == samplerHeap)
		s.over = c.placeInHeap(s.t, &s.qualifiers, name.Span).ir
		if !s.t.isWhole() {
			c.b.Decorate(ir.Value(s.over), spirv.DecorationBlock, 0)
		}
	default:
		s.root = c.b.NewVariable(s.class(), c.blockType(s, s.t), 0, c.b.At)
		c.decorateAsAsked(&s.qualifiers, s.root, ir.Whole)
		if s.storage == shared {
			c.b.Decorate(s.root, spirv.DecorationAliased, 0)
		}
	}
	if hasInstance {
		c.declare(s)
	} else {
		for i := range s.t.members {
			c.declare(c.memberSymbol(s, i, s.t.members[i].name))
		}
	}
	if s.over != 0 {
		return
	}
	if hasInstance {
		c.b.Name(s.root, c.spelling(s.name))
	}
	c.register(s)
}

// memberSymbol returns the symbol for a member of a block without an instance name.
func (c *compiler) memberSymbol(block *symbol, i int, name token) *symbol {
	m := &block.t.members[i]
	s := c.symbols.New(symbol{name: name, operand: c.selectMember(block.operand, i), qualifiers: m.qualifiers, builtIn: m.builtIn, owner: block})
	s.heapOffset = block.heapOffset
	s.storage = block.storage
	s.flags = s.flags | block.flags&blockKinds
	c.keptIndices = len(c.indices)
	return s
}
