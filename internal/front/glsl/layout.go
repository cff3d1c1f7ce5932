package glsl

// This file lays types out in buffers. It takes a type and the rules of its block, and gives an IR type that has
// offsets and strides. Package layout has the arithmetic. GLSL adds the qualifiers offset, align and row_major, and
// stores a bool as a uint.
//
// Vulkan forbids offsets on local variables, so a structure has one IR type for each layout besides its plain one.
// Loading or storing it whole converts between them.

import (
	"cmp"
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/layout"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A matrixOrder says whether the columns or the rows of a matrix are contiguous; 0 if that is not stated.
type matrixOrder uint8

const (
	columnMajor matrixOrder = iota + 1
	rowMajor
)

// A layoutKey is a type with the rules that it is laid out by.
type layoutKey struct {
	typ     *typ
	packing layout.Packing
	order   matrixOrder
}

// A laidOutType is a type as it lies in a block. There a bool is a uint.
type laidOutType struct {
	layout.Extent
	ir           ir.Type
	end          uint64 // of a structure's last member
	matrixStride uint64 // of a matrix, or an array of them
}

// maxBlockSize is the most bytes that offsets and strides can describe.
const maxBlockSize = ir.MaxLiteral

// layOut lays a type out. It does so once for each set of rules.
func (c *compiler) layOut(t *typ, rules layout.Packing, order matrixOrder) *laidOutType {
	if !t.contains(holdsMatrix) {
		order = columnMajor
	}
	key := layoutKey{typ: t, packing: rules, order: order}
	if p := c.laidOut[key]; p != nil {
		return p
	}

	p := c.laidOutTypes.New(laidOutType{})
	switch {
	case t.kind == reference:
		p.ir = c.irType(t)
		p.Extent = layout.Extent{Size: 8, Align: 8}
	case t.kind == structure:
		c.layOutStruct(p, key)
	case t.kind == array:
		elem := c.layOut(t.elem, rules, order)
		var stride uint64
		p.Extent, stride = rules.Array(elem.Extent, uint64(c.partCount(t)))
		c.limitSize(stride, c.typeTable.memberSpan)
		p.ir = c.irArray(t, elem.ir, uint32(stride))
		p.matrixStride = elem.matrixStride
	case t.isMatrix():
		length := t.rows
		vectors := t.cols
		if order == rowMajor {
			length, vectors = vectors, length
		}
		p.ir = c.irType(t)
		vector := c.layOut(c.vectorOf(t.scalar, length), rules, order)
		p.Extent, p.matrixStride = rules.Array(vector.Extent, uint64(vectors))
	case t.scalar == builtin.Bool:
		*p = *c.layOut(c.withScalar(t, builtin.Uint), rules, order)
	case t.kind == numeric && !t.contains(holdsSpecialized):
		p.ir = c.irType(t)
		p.Extent = rules.Vector(uint64(t.scalar.Bits()/8), uint64(c.partCount(t)))
	default:
		c.fail(c.typeTable.memberSpan, "%s cannot be in a block", c.spell(t))
	}
	return arena.Put(&c.laidOut, key, p)
}

func (c *compiler) limitSize(n uint64, at source.Span) {
	if n > maxBlockSize {
		c.fail(at, "an offset or stride is larger than the limit of %d bytes", maxBlockSize)
	}
}

// A deferredBlock has a member whose length its uses decide before other members, so its offsets must wait.
type deferredBlock struct {
	layoutKey
	ir ir.Type
}

// layOutStruct completes p for a structure or a block.
func (c *compiler) layOutStruct(p *laidOutType, key layoutKey) {
	t := key.typ
	parts, offsets := c.layOutMembers(p, key)
	types := c.values.Make(len(parts))
	for i, part := range parts {
		types[i] = ir.Value(part.ir)
	}
	p.ir = c.irStruct(t, types)
	arena.Put(&c.offsets, p.ir, offsets)
	if c.b.KeepIdioms && !t.isBlock && !t.contains(holdsBool) {
		// A buffer has an integer where the plain type has a bool.
		c.b.NoteTwins(p.ir, c.irType(t))
	}
	for i, part := range parts {
		c.decorateMatrix(p.ir, i, &part, cmp.Or(t.members[i].order, key.order))
	}
	if slices.ContainsFunc(t.members[:len(parts)-1], func(m member) bool { return m.typ.isImplicit }) {
		c.typeTable.deferred = append(c.typeTable.deferred, deferredBlock{layoutKey: key, ir: p.ir})
	} else {
		c.decorateOffsets(p.ir, offsets)
	}
}

// decorateDeferredOffsets lays those blocks out again, now that all lengths are known, and gives them their offsets.
func (c *compiler) decorateDeferredOffsets() {
	for _, block := range c.typeTable.deferred {
		clear(c.laidOut)
		_, offsets := c.layOutMembers(new(laidOutType), block.layoutKey)
		c.decorateOffsets(block.ir, offsets)
	}
}

func (c *compiler) decorateOffsets(t ir.Type, offsets []uint32) {
	for i, offset := range offsets {
		c.b.DecorateMember(t, i, spirv.DecorationOffset, offset)
	}
}

// decorateMatrix gives a member its order and its stride, if it is a matrix or an array of them.
func (c *compiler) decorateMatrix(t ir.Type, member int, part *laidOutType, order matrixOrder) {
	if part.matrixStride == 0 {
		return
	}
	major := spirv.DecorationColMajor
	if order == rowMajor {
		major = spirv.DecorationRowMajor
	}
	c.b.DecorateMember(t, member, major, 0)
	c.b.DecorateMember(t, member, spirv.DecorationMatrixStride, uint32(part.matrixStride))
}

// layOutMembers places a structure's members, and gives p its size and alignment.
func (c *compiler) layOutMembers(p *laidOutType, key layoutKey) (parts []laidOutType, offsets []uint32) {
	t := key.typ
	rules := key.packing
	parts = c.laidOutTypes.Make(len(t.members))
	offsets = c.numbers.Make(len(t.members))
	var next uint64 // where the member before has ended
	var end uint64  // the same for all members so far, since explicit offsets may be in any order
	widest := uint64(1)
	for i := range t.members {
		m := &t.members[i]
		c.typeTable.memberSpan = m.name.Span
		part := c.layOut(m.typ, rules, cmp.Or(m.order, key.order))
		if offset, ok := m.get(idOffset); ok {
			c.checkOffset(m, part, uint64(offset), rules)
			c.refuse(c.target.OpenGL && uint64(offset) < next, m.name.Span,
				"in OpenGL a member cannot lie before the end of the one above it")
			next = uint64(offset)
		} else {
			next = layout.RoundUp(next, part.Align)
		}
		if align, ok := m.get(idAlign); ok {
			next = layout.RoundUp(next, uint64(align))
		}
		c.limitSize(next, m.name.Span)
		offsets[i] = uint32(next)
		parts[i] = *part
		if next < end {
			c.checkOverlap(t, parts[:i+1], offsets)
		}
		next += part.Size
		widest = max(widest, part.Align)
		end = max(end, next)
	}
	p.end = end
	p.Extent = rules.Struct(end, widest)
	return parts, offsets
}

// checkOverlap fails if the last of the members that have been placed lies on an earlier one.
func (c *compiler) checkOverlap(t *typ, parts []laidOutType, offsets []uint32) {
	last := len(parts) - 1
	m := &t.members[last]
	start := uint64(offsets[last])
	end := start + parts[last].Size
	if m.typ.kind == array && m.typ.length == 0 { // It takes the rest of the buffer.
		end = math.MaxUint64
	}
	for i := range last {
		otherStart := uint64(offsets[i])
		otherEnd := otherStart + parts[i].Size
		if start < otherEnd && otherStart < end {
			other := t.members[i].name
			d := c.log.Errorf(m.name.Span, "%s, at offset %d, overlaps %s", c.quoted(m.name), start, c.quoted(other))
			c.failWith(d.Notef(other.Span, "%s takes the bytes from %d to %d", c.quoted(other), otherStart, otherEnd-1))
		}
	}
}

// checkOffset checks an explicit offset. From Vulkan 1.1 a vector need only keep from straddling 16 bytes.
func (c *compiler) checkOffset(m *member, part *laidOutType, offset uint64, rules layout.Packing) {
	align := part.Align
	isRelaxed := m.typ.isVector() && rules != layout.Scalar && c.target.Version > spirv.V10
	if isRelaxed && offset%16+part.Size <= 16 {
		align = part.Size / uint64(c.partCount(m.typ))
	}
	if offset%align != 0 {
		c.fail(m.name.Span, "the offset of %s must be a multiple of %d", c.quoted(m.name), align)
	}
}

// convertLayout returns v, a value of type t in one layout, in another.
func (c *compiler) convertLayout(v ir.Value, t *typ, to ir.Type) ir.Value {
	b := &c.b
	switch from := b.TypeOf(v); {
	case from == to:
		return v
	case t.kind == numeric && c.irType(t) == to:
		return b.Compare(spirv.OpINotEqual, v, b.Widen(b.Uint(0), from))
	case t.kind == numeric:
		return b.Select(v, b.Widen(b.Uint(1), to), b.Widen(b.Uint(0), to))
	case !t.contains(holdsBool) && !c.hadImplicitLength(from) && !c.hadImplicitLength(to):
		return b.Relayout(to, v)
	case t.kind == array && (c.partCount(t) > 16 || b.IsSpecConstant(t.length)):
		source := b.Spill(v)
		copied := b.Var(to)
		b.Count(b.Uint(0), t.length, b.Uint(1), func(i ir.Value) {
			b.Store(b.Access(copied, i), c.convertLayout(b.Load(b.Access(source, i)), t.elem, b.Part(to, 0)))
		})
		return b.Load(copied)
	}
	parts := make([]ir.Value, c.partCount(t))
	for i := range parts {
		parts[i] = c.convertLayout(b.Extract(v, i), c.partType(t, i), b.Part(to, i))
	}
	return b.Construct(to, parts...)
}

// hadImplicitLength reports whether t is an array that got its length after it was made. A logical copy would
// not see that the length is the same as another's.
func (c *compiler) hadImplicitLength(t ir.Type) bool {
	if c.b.TypeOp(t) != spirv.OpTypeArray {
		return false
	}
	length := c.b.ArrayOf(t).Length
	n, known := c.b.Known(length)
	return known && length != c.b.Uint(uint32(n))
}
