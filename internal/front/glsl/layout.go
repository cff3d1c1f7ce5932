package glsl

import (
	"cmp"
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A packing is a set of rules by which a block lies in memory.
type packing uint8

const (
	std140 packing = iota + 1
	std430
	scalarPacking
)

type matrixOrder uint8

const (
	columnMajor matrixOrder = iota + 1
	rowMajor
)

type layoutKey struct {
	typ *typ
	packing
	order matrixOrder
}

// A placement is a type as it lies in a block. There a bool is a uint.
type placement struct {
	ir           ir.Type
	align, size  uint64
	end          uint64 // of the last member
	matrixStride uint64
}

// maxBlockSize is the most bytes that offsets and strides can describe.
const maxBlockSize = ir.MaxLiteral

func roundUp(n, align uint64) uint64 { return (n + align - 1) / align * align }

func (c *compiler) place(t *typ, rules packing, order matrixOrder) *placement {
	if !t.is(holdsMatrix) {
		order = columnMajor
	}
	key := layoutKey{typ: t, packing: rules, order: order}
	if p := c.laidOut[key]; p != nil {
		return p
	}
	p := c.placements.New(placement{})
	// repeat lays out n of something, as an array.
	repeat := func(part *placement, n int) (stride uint64) {
		p.align = part.align
		if rules == std140 {
			p.align = roundUp(p.align, 16)
		}
		stride = roundUp(part.size, p.align)
		p.size = stride * uint64(n)
		if rules == scalarPacking && n > 0 {
			p.size -= stride - part.size
		}
		return stride
	}
	switch {
	case t.kind == reference:
		*p = placement{ir: c.ir(t), align: 8, size: 8}
	case t.kind == structure:
		c.placeMembers(p, key)
	case t.kind == array:
		elem := c.place(t.elem, rules, order)
		stride := repeat(elem, c.count(t))
		c.limitSize(stride, c.placing)
		p.ir = c.irArray(t, elem.ir, uint32(stride))
		p.matrixStride = elem.matrixStride
	case t.isMatrix():
		length := t.rows
		lines := t.cols
		if order == rowMajor {
			length, lines = lines, length
		}
		p.ir, p.matrixStride = c.ir(t), repeat(c.place(c.vectorOf(t.scalar, length), rules, order), lines)
	case t.scalar == builtin.Bool:
		*p = *c.place(c.with(t, builtin.Uint), rules, order)
	case t.kind == numeric && !t.is(holdsSpecialized):
		n := uint64(c.count(t))
		width := uint64(t.scalar.Bits() / 8)
		*p = (placement{ir: c.ir(t), align: width, size: width * n})
		if rules != scalarPacking && n > 1 {
			p.align = width * min(roundUp(n, 2), 4)
		}
	default:
		c.fail(c.placing, "%s cannot be in a block", c.spell(t))
	}
	return arena.Put(&c.laidOut, key, p)
}

func (c *compiler) limitSize(n uint64, at source.Span) {
	if n > maxBlockSize {
		c.fail(at, "an offset or stride is larger than the limit of %d bytes", maxBlockSize)
	}
}

// An unsettledBlock has a member whose length its uses decide before other members, so its offsets must wait.
type unsettledBlock struct {
	layoutKey
	ir ir.Type
}

func (c *compiler) placeMembers(p *placement, key layoutKey) {
	t := key.typ
	parts, offsets := c.arrange(p, key)
	types := c.values.Make(len(parts))
	for i, part := range parts {
		types[i] = ir.Value(part.ir)
	}
	p.ir = c.irStruct(t, types)
	arena.Put(&c.offsets, p.ir, offsets)
	if c.b.KeepIdioms && !t.isBlock && !t.is(holdsBool) { // A buffer has an integer where the plain type has a bool.
		c.b.NoteTwins(p.ir, c.ir(t))
	}
	for i, part := range parts {
		c.decorateMatrix(p.ir, i, &part, cmp.Or(t.members[i].order, key.order))
	}
	if slices.ContainsFunc(t.members[:len(parts)-1], func(m member) bool { return m.typ.open }) {
		c.unsettled = append(c.unsettled, unsettledBlock{layoutKey: key, ir: p.ir})
	} else {
		c.decorateOffsets(p.ir, offsets)
	}
}

func (c *compiler) settleOffsets() {
	for _, block := range c.unsettled {
		clear(c.laidOut)
		_, offsets := c.arrange(new(placement), block.layoutKey)
		c.decorateOffsets(block.ir, offsets)
	}
}

func (c *compiler) decorateOffsets(t ir.Type, offsets []uint32) {
	for i, offset := range offsets {
		c.b.DecorateMember(t, i, spirv.DecorationOffset, offset)
	}
}

func (c *compiler) decorateMatrix(t ir.Type, member int, part *placement, order matrixOrder) {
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

// arrange places a structure's members, and gives p its size and alignment.
func (c *compiler) arrange(p *placement, key layoutKey) (parts []placement, offsets []uint32) {
	t := key.typ
	rules := key.packing
	p.align = 1
	if rules == std140 {
		p.align = 16
	}
	parts = c.placements.Make(len(t.members))
	offsets = c.numbers.Make(len(t.members))
	var next, end uint64
	for i := range t.members {
		m := &t.members[i]
		c.placing = m.name.Span
		part := c.place(m.typ, rules, cmp.Or(m.order, key.order))
		if offset, ok := m.get(idOffset); ok {
			c.checkOffset(m, part, uint64(offset), rules)
			c.refuse(c.Target.OpenGL && uint64(offset) < next, m.name.Span, "in OpenGL a member cannot lie before the end of the one above it")
			next = uint64(offset)
		} else {
			next = roundUp(next, part.align)
		}
		if align, ok := m.get(idAlign); ok {
			next = roundUp(next, uint64(align))
		}
		c.limitSize(next, m.name.Span)
		offsets[i] = uint32(next)
		parts[i] = *part
		if next < end {
			c.checkOverlap(t, parts[:i+1], offsets)
		}
		next += part.size
		p.align = max(p.align, part.align)
		end = max(end, next)
	}
	p.size = end
	p.end = end
	if rules != scalarPacking {
		p.size = roundUp(end, p.align)
	}
	return parts, offsets
}

// checkOverlap fails if the last of the members that have been placed lies on an earlier one.
func (c *compiler) checkOverlap(t *typ, parts []placement, offsets []uint32) {
	last := len(parts) - 1
	m := &t.members[last]
	start := uint64(offsets[last])
	end := start + parts[last].size
	if m.typ.kind == array && m.typ.length == 0 { // It takes the rest of the buffer.
		end = math.MaxUint64
	}
	for i := range last {
		otherStart := uint64(offsets[i])
		otherEnd := otherStart + parts[i].size
		if start < otherEnd && otherStart < end {
			other := t.members[i].name
			d := c.log.Errorf(m.name.Span, "%s, at offset %d, overlaps %s", c.quoted(m.name), start, c.quoted(other))
			c.give(d.Notef(other.Span, "%s takes the bytes from %d to %d", c.quoted(other), otherStart, otherEnd-1))
		}
	}
}

// checkOffset checks an explicit offset. From Vulkan 1.1 a vector need only keep from straddling 16 bytes.
func (c *compiler) checkOffset(m *member, part *placement, offset uint64, rules packing) {
	align := part.align
	if m.typ.isVector() && rules != scalarPacking && c.Target.Version > spirv.V10 && offset%16+part.size <= 16 {
		align = part.size / uint64(c.count(m.typ))
	}
	if offset%align != 0 {
		c.fail(m.name.Span, "the offset of %s must be a multiple of %d", c.quoted(m.name), align)
	}
}

// reshape returns v, a value of type t in one layout, in another.
func (c *compiler) reshape(v ir.Value, t *typ, to ir.Type) ir.Value {
	b := &c.b
	switch from := b.TypeOf(v); {
	case from == to:
		return v
	case t.kind == numeric && c.ir(t) == to:
		return b.Compare(spirv.OpINotEqual, v, b.Widen(b.Uint(0), from))
	case t.kind == numeric:
		return b.Select(v, b.Widen(b.Uint(1), to), b.Widen(b.Uint(0), to))
	case !t.is(holdsBool) && !c.hasOpenLength(from) && !c.hasOpenLength(to):
		return b.Relayout(to, v)
	case t.kind == array && (c.count(t) > 16 || b.IsSpecConstant(t.length)):
		source := b.Spill(v)
		copied := b.Var(to)
		b.Count(b.Uint(0), t.length, b.Uint(1), func(i ir.Value) {
			b.Store(b.Access(copied, i), c.reshape(b.Load(b.Access(source, i)), t.elem, b.Part(to, 0)))
		})
		return b.Load(copied)
	}
	parts := make([]ir.Value, c.count(t))
	for i := range parts {
		parts[i] = c.reshape(b.Extract(v, i), c.part(t, i), b.Part(to, i))
	}
	return b.Construct(to, parts...)
}

// hasOpenLength reports whether t is an array that got its length after it was made. A logical copy would
// not see that the length is the same as another's.
func (c *compiler) hasOpenLength(t ir.Type) bool {
	if c.b.TypeOp(t) != spirv.OpTypeArray {
		return false
	}
	length := c.b.ArrayOf(t).Length
	n, known := c.b.Known(length)
	return known && length != c.b.Uint(uint32(n))
}
