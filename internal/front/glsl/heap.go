package glsl

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A descriptor heap is untyped memory, over which a declaration lays an array or a block. Only the device knows
// the size of a descriptor, so strides and offsets there are specialization constants.

// A heapPlacement is a type as it lies in a heap.
type heapPlacement struct {
	ir          ir.Type
	size, align ir.Value
}

func (c *compiler) heapVariable(samplers bool) ir.Value {
	kind := spirv.BuiltInResourceHeapEXT
	if samplers {
		kind = spirv.BuiltInSamplerHeapEXT
	}
	v := &c.heaps[kind-spirv.BuiltInSamplerHeapEXT]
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
	return s.any(inHeap) || s.t.isUnsized() && c.isResource(s) && !s.hasID(idBinding, idSet) && !c.AutoBind && c.has(feature.EXT_descriptor_heap)
}

// declareInHeap takes an array of resources that is in a heap.
func (c *compiler) declareInHeap(s *symbol) {
	at := s.place()
	elem := s.t.element()
	c.refuse(s.t.kind != array || s.t.elem.kind == array, at, "what is in a descriptor heap must be an array, of one dimension")
	c.refuse(s.hasID(idBinding, idSet), at, "what is in a descriptor heap has no 'binding' or 'set'")
	if elem.isBlock {
		c.refuse(s.storage != uniform && s.storage != buffer || s.any(blockKinds), at, "only a uniform or buffer block can be in a descriptor heap")
		elem = c.bufferType(s, elem)
	}
	p := c.placeInHeap(elem, &s.qualifiers, at)
	if stride, ok := s.get(idDescriptorStride); ok {
		p.size = c.b.Uint(stride)
	}
	if s.t.open {
		s.t = c.arrayOf(elem, 0)
	} else {
		s.t = c.arrayOf(elem, s.t.length)
	}
	s.root = c.heapVariable(elem.op == spirv.OpTypeSampler)
	s.over = c.b.StridedArray(p.ir, 0, p.size)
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
	c.refuse(!x.t.isIndex() || x.root == 0 && !c.isConstant(x.value) || x.root != 0 && (!isFixed || c.b.Mark() != mark), x.span,
		"'heap_offset' takes an integer constant, or an integer variable that cannot be written to")
	c.refuse(x.value != 0 && c.b.IsConstant(x.value) && c.b.Int(x.value) < 0, x.span, "'heap_offset' cannot be negative")
	c.keptIndices = len(c.indices)
	return &x
}

// openBuffer returns the block whose descriptor x is.
func (c *compiler) openBuffer(x operand) operand {
	c.refuse(x.over == 0, x.span, "a buffer's descriptor can only be used where it is in its heap")
	root := c.flag(c.b.Emit(spirv.OpBufferPointerEXT, x.t.pointer, c.pointer(&x)), x.access&nonUniform)
	return operand{t: x.t.elem, span: x.span, root: root, access: x.access, sym: x.sym}
}

func (c *compiler) placeInHeap(t *typ, q *qualifiers, at source.Span) (p heapPlacement) {
	b := &c.b
	switch {
	case t.kind == structure && t.is(holdsOpaque):
		return c.placeMembersInHeap(t, q.order)
	case !t.is(holdsOpaque):
		plain := c.place(t, scalarPacking, q.order)
		return heapPlacement{ir: plain.ir, size: b.Uint(uint32(plain.size)), align: b.Uint(uint32(plain.align))}
	case t.kind == array && (t.elem.kind == array || t.elem.kind == structure): // Only an array of descriptors can have such a stride.
		c.unsupported(at, "in a heap, an array of arrays or structures that hold descriptors")
	case t.kind == array:
		p = c.placeInHeap(t.elem, q, at)
		length := b.Bitcast(b.U32(), cmp.Or(t.length, b.Uint(0)))
		return heapPlacement{ir: b.StridedArray(p.ir, t.length, p.size), size: b.Apply(spirv.OpIMul, p.size, length), align: p.align}
	}
	c.refuse(t.kind == image && t.shape.kind == combined, at, "a combined sampler cannot be in a heap; declare a texture and a sampler")
	c.refuse(t.isLocal() || t.isCounter(), at, "this type cannot be in a heap")
	p.ir = c.ir(t)
	p.align = b.SizeOf(p.ir)
	p.size = p.align
	if q.hasID(idDescriptorSize) {
		p.size = b.Uint(q.ids[idDescriptorSize])
	}
	return p
}

func (c *compiler) placeMembersInHeap(t *typ, order matrixOrder) heapPlacement {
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
		part := c.placeInHeap(m.typ, &m.qualifiers, m.name.Span)
		next = roundUp(next, part.align)
		if m.hasID(idOffset) {
			next = b.Uint(m.ids[idOffset])
		}
		types[i] = ir.Value(part.ir)
		offsets[i] = next
		next = b.Apply(spirv.OpIAdd, next, part.size)
		align = b.Select(b.Compare(spirv.OpULessThan, align, part.align), part.align, align)
	}
	p := heapPlacement{ir: c.irStruct(t, types), size: roundUp(next, align), align: align}
	for i, m := range t.members {
		b.Attachments = append(b.Attachments, ir.Attachment{Target: ir.Value(p.ir), Member: int32(i), Kind: spirv.DecorationOffsetIdEXT, Operand: offsets[i]})
		if m.typ.element().isMatrix() {
			c.decorateMatrix(p.ir, i, c.place(m.typ, scalarPacking, cmp.Or(m.order, order)), cmp.Or(m.order, order))
		}
	}
	return p
}

func (s storage) isHeap() bool { return s == resourceHeap || s == samplerHeap }

// heapMember checks a member of a 'resourceheap' or 'samplerheap' block.
func (c *compiler) heapMember(block *qualifiers, m *member) {
	at := m.name.Span
	elem := m.typ.element()
	c.refuse(elem.kind != structure && elem.is(holdsOpaque) && (elem.op == spirv.OpTypeSampler) != (block.storage == samplerHeap), at,
		"samplers go in a 'samplerheap', and other resources in a 'resourceheap'")
	c.refuse(m.any(interpolation|auxiliary|invariant|constant) || m.hasID(idBinding, idSet, idLocation), at, "this qualifier is not for a member of a heap")
	c.requireSized(m.typ, true, at)
	m.typ = c.formatted(m.typ, &m.qualifiers, at)
}
