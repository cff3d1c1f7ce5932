package glsl

// This file has interface blocks, such as `uniform Scene { mat4 view; } scene;`. A block is a structure and one
// variable of it. If it has no instance name, each member becomes a global name, whose symbol is the variable with a
// path to that member.

import (
	"cmp"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/layout"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A blockName is what must differ between two blocks.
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
	if c.options.Native {
		c.checkNativeBlock(&q, name.Span)
	}
	c.checkBlock(&q, name)
	var pointer *typ
	if q.has(bufferReference) {
		pointer = c.referenceType(name)
		c.refuse(pointer.elem != nil, name.Span, "this buffer reference is already defined")
	}
	c.members(t, func(m *member) { c.blockMember(&q, t, m, isBuiltIn) })
	s := c.symbols.New(symbol{name: name, qualifiers: q})
	s.t = t
	s.access = q.flags & memory
	c.setPosition(name.Span)
	hasInstance := !c.endsAtBrace()
	if hasInstance {
		s.name = c.identifier()
		s.t = c.dimensions(t)
		c.requireSized(s.t, !c.dialect.ES || c.arrayedBy(&q) != noGroup, name.Span)
		isNested := s.t.kind == array && s.t.elem.kind == array
		c.refuse(c.dialect.ES && isNested && c.arrayedBy(&q) == noGroup, name.Span,
			"in ES there are no arrays of arrays of blocks")
		s.t = c.implicitlySized(s.t)
	}
	if pointer == nil && c.joinBlock(s, hasInstance) {
		return
	}
	if isBuiltIn {
		c.redeclareBlock(s, hasInstance)
		return
	}
	c.checkStorage(&s.qualifiers, s.t, name.Span)
	c.refuse(s.t.kind == array && q.has(blockKinds), name.Span, "this kind of block cannot be an array")
	switch {
	case q.has(bufferDescriptor):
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

// checkBlock checks a block's qualifiers, before its members are read, and completes its layout.
func (c *compiler) checkBlock(q *qualifiers, name token) {
	at := name.Span
	c.refuse(c.scope.level > 0, at, "a block can only be declared outside functions")
	c.refuse(q.storage == noStorage || q.storage == inout, at,
		"a block needs a storage qualifier such as uniform, buffer, in or out")
	isForVariables := q.format != 0 || q.hasID(idComponent, idIndex, idOffset, idConstant, idAttachment)
	c.refuse(q.settings != nil || isForVariables, at, "this layout qualifier is not for a block")
	c.refuse(q.has(interpolation&^perVertex|centroid|perSample|invariant|constant), at,
		"this qualifier goes on a block's members, not on the block")
	if q.storage.isStageIO() {
		q.flags &^= memory &^ (readOnly | writeOnly)
	}
	c.refuse(q.has(memory) && !q.isLaidOut(), at, "a memory qualifier is only for an image or a buffer")
	c.refuse(q.has(pushConstant) && q.storage != uniform, at, "'push_constant' is only for a uniform block")
	c.refuse(q.has(shaderRecord|bufferReference) && q.storage != buffer, at,
		"this layout qualifier is only for a buffer block")
	c.refuse(q.has(pushConstant|shaderRecord) && q.hasID(idBinding, idSet), at,
		"this kind of block has no 'binding' or 'set'")
	c.refuse(q.heapOffset != nil && !q.storage.isHeap(), at,
		"'heap_offset' is only for a 'resourceheap' or a 'samplerheap'")
	c.refuse(q.has(bufferDescriptor) && !q.storage.isExternal(), at,
		"'buffer_type' is only for a uniform or buffer block")
	switch q.storage {
	case resourceHeap, samplerHeap:
		return
	case input, output:
		if q.hasID(idLocation) {
			c.need(feature.BlockLocation, at)
		}
		c.need(feature.InterfaceBlock, at)
		isAttribute := c.stage == spirv.Vertex && q.storage == input
		isColor := c.stage == spirv.Fragment && q.storage == output
		c.refuse(isAttribute || isColor, at,
			"a vertex shader's inputs and a fragment shader's outputs cannot be in a block")
	case shared:
		c.need(feature.SharedBlock, at)
		c.b.Require(spirv.CapabilityWorkgroupMemoryExplicitLayoutKHR)
	}
	if !q.isLaidOut() {
		c.refuse(q.hasPacking() || q.hasID(idAlign), at, "this layout qualifier is only for a uniform or buffer block")
		return
	}
	c.choosePacking(q, at)
}

// choosePacking gives a block the packing and the order of matrices that are the default, unless it states its own.
func (c *compiler) choosePacking(q *qualifiers, at source.Span) {
	defaults := c.shader.defaultsOf[q.storage]
	defaults.packing = cmp.Or(defaults.packing, layout.Std430)
	if q.has(pushConstant) {
		defaults.packing = layout.Std430
	}
	if q.packing == layout.Std430 && q.storage == uniform && !q.has(pushConstant) {
		c.need(feature.Std430Uniform, at)
	}
	q.packing = cmp.Or(q.packing, defaults.packing)
	q.order = cmp.Or(q.order, defaults.order, columnMajor)
}

// blockMember checks a member, and hands the block's qualifiers down to it.
func (c *compiler) blockMember(block *qualifiers, t *typ, m *member, isBuiltIn bool) {
	at := m.name.Span
	if n := len(t.members); n > 0 && t.members[n-1].typ.isUnsized() {
		before := &t.members[n-1] // Only the last member has its length from the buffer. This one has it from its uses.
		c.refuse(c.dialect.ES || block.has(bufferReference) || block.storage.isHeap(), before.name.Span,
			"only the last member of this block can be an array without a length")
		before.typ = c.implicitlySized(before.typ)
	}
	if block.storage.isHeap() {
		c.heapMember(block, m)
		return
	}
	c.dropInertOfMember(m, block)
	m.vendor.given |= block.vendor.given & inheritedByMembers
	c.sizeMemberViews(m, isBuiltIn)
	c.checkMicroscaling(m.typ, block.storage, at)
	c.refuse(m.storage != noStorage && m.storage != block.storage || m.has(constant), at,
		"a member's storage qualifier must be its block's")
	c.refuse(m.has(nonUniform), at, "a member cannot be 'nonuniformEXT'")
	c.refuse(m.typ.contains(holdsOpaque) || m.typ.element().kind == coopMat, at,
		"a block cannot hold a sampler, an image or the like")
	isForBlocks := m.packing != 0 || m.has(blockKinds) || m.hasID(idBinding, idSet)
	isForVariables := m.format != 0 || m.hasID(idIndex, idConstant, idAttachment)
	c.refuse(m.settings != nil || isForBlocks || isForVariables, at, "this layout qualifier is not for a member")
	c.refuse(m.has(memory&^nonTemporal) && !block.isLaidOut(), at,
		"a memory qualifier is only for an image or a buffer")
	c.requireSized(m.typ, block.storage == buffer || !c.dialect.ES, at)
	m.storage = block.storage
	m.flags |= block.flags & (memory | patch | perPrimitive | perVertex)
	if block.storage != buffer {
		m.typ = c.implicitlySized(m.typ)
	}
	if block.isLaidOut() {
		hasStageLayout := m.hasID(idLocation, idComponent, idXfbBuffer, idXfbOffset, idXfbStride, idStream)
		c.refuse(m.has(interpolation|auxiliary|invariant) || hasStageLayout, at,
			"this qualifier is only for an input or an output")
		if align, ok := block.get(idAlign); ok && !m.hasID(idAlign) {
			m.set(idAlign, align)
		}
	} else {
		c.refuse(m.order != 0 || m.hasID(idOffset, idAlign), at,
			"this layout qualifier is only for a uniform or buffer block")
	}
	if !isBuiltIn {
		c.checkName(m.name)
	}
}

// blockType returns the type that a block, or an array of them, has in memory.
func (c *compiler) blockType(s *symbol, t *typ) ir.Type {
	if t.kind == array {
		return c.irArray(t, c.blockType(s, t.elem), 0)
	}
	var block ir.Type
	if s.isLaidOut() {
		block = c.layOut(t, s.packing, s.order).ir
	} else {
		block = c.irType(t)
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

// declareBlock gives a block its variable, and declares its instance name or else its members.
func (c *compiler) declareBlock(s *symbol, name token, hasInstance bool) {
	if hasInstance {
		other := c.words[s.name.Sym].symbol
		namesBlock := s.name.Sym == name.Sym || other != nil && other.isBlock
		c.refuse(namesBlock, name.Span, "an instance cannot have the name of a block")
	}
	key := blockName{storage: s.storage, name: name.Sym}
	if earlier, ok := c.blockNames[key]; ok {
		d := c.log.Errorf(name.Span, "there is already such a block named %s", c.quoted(name))
		c.failWith(d.Notef(earlier, "it is here"))
	}
	arena.Put(&c.blockNames, key, name.Span)
	// Blocks with other storage may share the name, and so does the buffer reference to this one.
	earlier := c.words[name.Sym].symbol
	isReserved := earlier != nil && (earlier.isBlock || earlier.named != nil && earlier.named.elem == s.t)
	if !isReserved {
		c.declare(c.symbols.New(symbol{name: name, isBlock: true}))
	}
	switch {
	case c.isInHeap(s):
		c.declareInHeap(s)
	case s.storage.isHeap():
		c.refuse(s.t.kind == array, name.Span, "this kind of block cannot be an array")
		s.root = c.heapVariable(s.storage == samplerHeap)
		s.overlay = c.layOutInHeap(s.t, &s.qualifiers, name.Span).ir
		if !s.t.isSized() {
			c.b.Decorate(ir.Value(s.overlay), spirv.DecorationBlock, 0)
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
	if s.overlay != 0 {
		return
	}
	if hasInstance {
		c.b.Name(s.root, c.spelling(s.name))
	}
	c.addToInterface(s)
}

// memberSymbol returns the symbol for a member of a block without an instance name.
func (c *compiler) memberSymbol(block *symbol, i int, name token) *symbol {
	m := &block.t.members[i]
	place := c.selectMember(block.operand(), i)
	s := c.symbols.New(symbol{
		name: name, qualifiers: m.qualifiers, builtIn: m.builtIn, owner: block,
		t: place.t, root: place.root, overlay: place.overlay, path: place.path, access: place.access,
	})
	s.heapOffset = block.heapOffset
	s.storage = block.storage
	s.flags |= block.flags & blockKinds
	c.keptIndices = len(c.indices)
	return s
}
