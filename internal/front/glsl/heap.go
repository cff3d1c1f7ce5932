package glsl

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/layout"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A descriptor heap is untyped memory, over which a declaration lays an array or a block. Only the device knows
// the size of a descriptor, so strides and offsets there are specialization constants.

// A heapType is a type as it lies in a heap.
type heapType struct {
	ir          ir.Type
	size, align ir.Value
}

// heapVariable returns the heap of samplers or the one of resources.
func (c *compiler) heapVariable(samplers bool) ir.Value {
	kind := spirv.BuiltInResourceHeapEXT
	if samplers {
		kind = spirv.BuiltInSamplerHeapEXT
	}
	v := &c.shader.heaps[kind-spirv.BuiltInSamplerHeapEXT]
	if *v == 0 {
		*v = c.b.NewUntypedVariable(spirv.StorageClassUniformConstant, c.b.At)
		c.b.Decorate(*v, spirv.DecorationBuiltIn, uint32(kind))
	}
	return *v
}

// bufferType returns the type of the descriptors of a block.
func (c *compiler) bufferType(s *symbol, block *typ) *typ {
	class := storages[s.storage].class
	return c.types.New(typ{
		kind: opaque, name: block.name, op: spirv.OpTypeBufferEXT, holds: holdsOpaque, elem: block,
		plain:   c.b.OtherType(spirv.OpTypeBufferEXT, ir.Lit(class)),
		pointer: c.b.Pointer(class, c.blockType(s, block)),
	})
}

// isInHeap reports whether a declaration says 'descriptor_heap', or is an array of resources that has no other place.
func (c *compiler) isInHeap(s *symbol) bool {
	hasNoOtherPlace := !s.hasID(idBinding, idSet) && !c.options.AutoBind
	return s.has(inHeap) || s.t.isUnsized() && c.isResource(s) && hasNoOtherPlace && c.has(feature.EXT_descriptor_heap)
}

// declareInHeap takes an array of resources that is in a heap.
func (c *compiler) declareInHeap(s *symbol) {
	at := s.span()
	elem := s.t.element()
	c.refuse(s.t.kind != array || s.t.elem.kind == array, at,
		"what is in a descriptor heap must be an array, of one dimension")
	c.refuse(s.hasID(idBinding, idSet), at, "what is in a descriptor heap has no 'binding' or 'set'")
	if elem.isBlock {
		c.refuse(!s.storage.isExternal() || s.has(blockKinds), at,
			"only a uniform or buffer block can be in a descriptor heap")
		elem = c.bufferType(s, elem)
	}
	p := c.layOutInHeap(elem, &s.qualifiers, at)
	if stride, ok := s.get(idDescriptorStride); ok {
		p.size = c.b.Uint(stride)
	}
	if s.t.isImplicit {
		s.t = c.arrayOf(elem, 0)
	} else {
		s.t = c.arrayOf(elem, s.t.length)
	}
	s.root = c.heapVariable(elem.op == spirv.OpTypeSampler)
	s.overlay = c.b.StridedArray(p.ir, 0, p.size)
}

// heapBlock returns the place of a 'resourceheap' or 'samplerheap' block, or of a member of one.
func (c *compiler) heapBlock(x operand, offset operand) operand {
	bytes := c.b.RuntimeArray(c.irScalar(builtin.Uint8), 1)
	x.root = c.b.Emit(spirv.OpUntypedAccessChainKHR, c.b.TypeOf(x.root), ir.Value(bytes), x.root, c.load(&offset))
	return x
}

// heapOffset parses the value of 'heap_offset', which is read each time that the block is used.
func (c *compiler) heapOffset() *operand {
	mark := c.b.Mark()
	x := c.conditional()
	class := c.classOf(&x)
	isFixed := class == spirv.StorageClassUniform || class == spirv.StorageClassPushConstant || x.access&readOnly != 0
	isConstant := x.root == 0 && c.isConstant(x.value)
	isVariable := x.root != 0 && isFixed && c.b.Mark() == mark // It must take no code to reach.
	c.refuse(!x.t.isIndex() || !isConstant && !isVariable, x.span,
		"'heap_offset' takes an integer constant, or an integer variable that cannot be written to")
	c.refuse(x.value != 0 && c.b.IsConstant(x.value) && c.b.Int(x.value) < 0, x.span,
		"'heap_offset' cannot be negative")
	c.keptIndices = len(c.indices)
	return &x
}

// openBuffer returns the block whose descriptor x is.
func (c *compiler) openBuffer(x operand) operand {
	c.refuse(x.overlay == 0, x.span, "a buffer's descriptor can only be used where it is in its heap")
	root := c.flagAccess(c.b.Emit(spirv.OpBufferPointerEXT, x.t.pointer, c.pointer(&x)), x.access&nonUniform)
	return operand{t: x.t.elem, span: x.span, root: root, access: x.access, sym: x.sym}
}

// layOutInHeap lays a type out in a heap.
func (c *compiler) layOutInHeap(t *typ, q *qualifiers, at source.Span) (p heapType) {
	b := &c.b
	switch {
	case t.kind == structure && t.contains(holdsOpaque):
		return c.layOutStructInHeap(t, q.order)
	case !t.contains(holdsOpaque):
		plain := c.layOut(t, layout.Scalar, q.order)
		return heapType{ir: plain.ir, size: b.Uint(uint32(plain.Size)), align: b.Uint(uint32(plain.Align))}
	case t.kind == array && (t.elem.kind == array || t.elem.kind == structure):
		// Only an array of descriptors can have such a stride.
		c.unsupported(at, "in a heap, an array of arrays or structures that hold descriptors")
	case t.kind == array:
		p = c.layOutInHeap(t.elem, q, at)
		length := b.Bitcast(b.U32(), cmp.Or(t.length, b.Uint(0)))
		p.ir = b.StridedArray(p.ir, t.length, p.size)
		p.size = b.Apply(spirv.OpIMul, p.size, length)
		return p
	}
	c.refuse(t.kind == image && t.shape.kind == combined, at,
		"a combined sampler cannot be in a heap; declare a texture and a sampler")
	c.refuse(t.isQueryObject() || t.isCounter(), at, "this type cannot be in a heap")
	p.ir = c.irType(t)
	p.align = b.SizeOf(p.ir)
	p.size = p.align
	if q.hasID(idDescriptorSize) {
		p.size = b.Uint(q.ids[idDescriptorSize])
	}
	return p
}

func (c *compiler) layOutStructInHeap(t *typ, order matrixOrder) heapType {
	b := &c.b
	roundUp := func(n, align ir.Value) ir.Value {
		over := b.Apply(spirv.OpIAdd, n, b.Apply(spirv.OpISub, align, b.Uint(1)))
		return b.Apply(spirv.OpISub, over, b.Apply(spirv.OpUMod, over, align))
	}
	next := b.Uint(0)
	align := b.Uint(1)
	types := make([]ir.Value, len(t.members))
	offsets := make([]ir.Value, len(t.members))
	for i, m := range t.members {
		m.order = cmp.Or(m.order, order)
		part := c.layOutInHeap(m.typ, &m.qualifiers, m.name.Span)
		next = roundUp(next, part.align)
		if m.hasID(idOffset) {
			next = b.Uint(m.ids[idOffset])
		}
		types[i] = ir.Value(part.ir)
		offsets[i] = next
		next = b.Apply(spirv.OpIAdd, next, part.size)
		align = b.Select(b.Compare(spirv.OpULessThan, align, part.align), part.align, align)
	}
	p := heapType{ir: c.irStruct(t, types), size: roundUp(next, align), align: align}
	for i, m := range t.members {
		b.Attachments = append(b.Attachments, ir.Attachment{
			Target: ir.Value(p.ir), Member: int32(i), Kind: spirv.DecorationOffsetIdEXT, Operand: offsets[i],
		})
		if m.typ.element().isMatrix() {
			c.decorateMatrix(p.ir, i, c.layOut(m.typ, layout.Scalar, cmp.Or(m.order, order)), cmp.Or(m.order, order))
		}
	}
	return p
}

// heapMember checks a member of a 'resourceheap' or 'samplerheap' block.
func (c *compiler) heapMember(block *qualifiers, m *member) {
	at := m.name.Span
	elem := m.typ.element()
	isMisplaced := (elem.op == spirv.OpTypeSampler) != (block.storage == samplerHeap)
	c.refuse(elem.kind != structure && elem.contains(holdsOpaque) && isMisplaced, at,
		"samplers go in a 'samplerheap', and other resources in a 'resourceheap'")
	c.refuse(m.has(interpolation|auxiliary|invariant|constant) || m.hasID(idBinding, idSet, idLocation), at,
		"this qualifier is not for a member of a heap")
	c.requireSized(m.typ, true, at)
	m.typ = c.withFormat(m.typ, &m.qualifiers, at)
}
