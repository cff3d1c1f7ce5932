package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/layout"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has transform feedback: the buffer, offset and stride at which each output is captured.

// An xfbBuffer is what is known about a transform feedback buffer.
type xfbBuffer struct{ stride, end, align uint32 }

// maxCapturedSize is the most bytes that all the locations of a stage's outputs hold.
const maxCapturedSize = 1 << 16

// capturedSize returns how many bytes t takes in a transform feedback buffer, and their alignment. The limit also
// ends the walk of structures that double at each level.
func (c *compiler) capturedSize(t *typ, at source.Span) (size, align uint32) {
	var total uint64
	switch t.kind {
	case array:
		size, align = c.capturedSize(t.elem, at)
		total = uint64(size) * uint64(max(c.partCount(t), 1))
	case structure:
		align = 1
		for i := 0; i < len(t.members) && total <= maxCapturedSize; i++ {
			memberSize, memberAlign := c.capturedSize(t.members[i].typ, at)
			total = layout.RoundUp(total, uint64(memberAlign)) + uint64(memberSize)
			align = max(align, memberAlign)
		}
		total = layout.RoundUp(total, uint64(align))
	default:
		align = uint32(max(t.scalar, builtin.Bool).Bits() / 8)
		total = uint64(align) * uint64(max(t.rows*t.cols, 1))
	}
	if total > maxCapturedSize {
		c.fail(at, "transform feedback cannot capture more than the limit of %d bytes", maxCapturedSize)
	}
	return uint32(total), align
}

// noteFeedback takes the transform feedback qualifiers of something that takes that many bytes.
func (c *compiler) noteFeedback(q *qualifiers, size uint32) {
	if !q.hasID(idXfbBuffer, idXfbOffset, idXfbStride) {
		return
	}
	c.addMode(spirv.ExecutionModeXfb)
	if !q.hasID(idXfbBuffer) {
		q.set(idXfbBuffer, c.shader.defaultsOf[output].ids[idXfbBuffer])
	}
	x := &c.shader.xfbStrides[q.ids[idXfbBuffer]]
	if stride, ok := q.get(idXfbStride); ok {
		c.refuse(x.stride != 0 && x.stride != stride, q.at, "the buffer already has another 'xfb_stride'")
		x.stride = stride
	}
	if offset, ok := q.get(idXfbOffset); ok {
		x.end = max(x.end, offset+size)
	}
}

// inheritFeedback gives an output the default stream, and the members of a block their offsets.
func (c *compiler) inheritFeedback(s *symbol) {
	if s.storage != output {
		return
	}
	if stream, ok := c.shader.defaultsOf[output].get(idStream); ok && !s.hasID(idStream) {
		s.set(idStream, stream)
	}
	capture := func(q *qualifiers, t *typ, at source.Span) uint32 {
		size := uint32(0)
		align := uint32(1)
		if q.hasID(idXfbOffset) {
			size, align = c.capturedSize(t, at)
			c.refuse(q.ids[idXfbOffset]%align != 0, at, "'xfb_offset' must be a multiple of the size of its scalars")
		}
		c.noteFeedback(q, size)
		if q.hasID(idXfbBuffer) {
			c.shader.xfbStrides[q.ids[idXfbBuffer]].align = max(c.shader.xfbStrides[q.ids[idXfbBuffer]].align, align)
		}
		return q.ids[idXfbOffset] + size
	}
	block := s.t.element()
	if !block.isBlock {
		capture(&s.qualifiers, s.t, s.span())
		return
	}
	next, all := s.get(idXfbOffset)
	c.noteFeedback(&s.qualifiers, 0)
	s.unset(idXfbOffset)
	for i := range block.members {
		m := &block.members[i]
		for _, id := range [...]layoutID{idXfbBuffer, idStream} {
			isDefault := !s.hasID(id) && m.ids[id] == c.shader.defaultsOf[output].ids[id]
			differs := m.hasID(id) && m.ids[id] != s.ids[id] && !isDefault
			c.refuse(differs, m.name.Span, "a member's stream and buffer must be its block's")
		}
		m.unset(idStream)
		if all && !m.hasID(idXfbOffset) {
			_, align := c.capturedSize(m.typ, m.name.Span)
			m.set(idXfbOffset, uint32(layout.RoundUp(uint64(next), uint64(align))))
		}
		if s.hasID(idXfbBuffer) {
			m.set(idXfbBuffer, s.ids[idXfbBuffer])
		}
		next = capture(&m.qualifiers, m.typ, m.name.Span)
		if m.hasID(idXfbBuffer) {
			s.set(idXfbBuffer, m.ids[idXfbBuffer])
		}
	}
}

// finishFeedback gives each captured output its buffer and that buffer's stride.
func (c *compiler) finishFeedback() {
	for _, s := range c.globals {
		if n, ok := s.get(idXfbBuffer); ok {
			x := c.shader.xfbStrides[n]
			isTooSmall := x.stride != 0 && x.stride < x.end
			c.refuse(isTooSmall, s.span(), "'xfb_stride' is too small for what the buffer holds")
			c.b.Decorate(s.root, spirv.DecorationXfbBuffer, n)
			least := layout.RoundUp(uint64(x.end), uint64(max(x.align, 1)))
			c.b.Decorate(s.root, spirv.DecorationXfbStride, max(x.stride, uint32(least)))
		}
	}
}
