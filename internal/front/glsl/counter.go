package glsl

// This file has OpenGL's atomic counters. Those of one binding lie one after another in a buffer, at 4 bytes each.

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A counterBuffer is what lies at one binding of OpenGL's atomic counters.
type counterBuffer struct {
	next  uint64
	taken [][2]uint64 // from and to
}

func (t *typ) isCounter() bool { return t.element().name == "atomic_uint" }

// counterBuffer returns the buffer of a counter with these qualifiers, with its next offset set if they state one.
func (c *compiler) counterBuffer(q *qualifiers, at source.Span) *counterBuffer {
	c.need(feature.AtomicCounter, at)
	c.refuse(!q.hasID(idBinding) && !c.options.AutoBind, at, "an atomic counter needs a 'layout(binding = ...)'")
	c.b.Require(spirv.CapabilityAtomicStorage)
	buffer := c.shader.counters[q.ids[idBinding]]
	if !q.hasID(idBinding) { // It gets a binding of its own.
		buffer = &counterBuffer{}
	} else if buffer == nil {
		buffer = arena.Put(&c.shader.counters, q.ids[idBinding], &counterBuffer{})
	}
	if offset, ok := q.get(idOffset); ok {
		c.refuse(offset%4 != 0, at, "an atomic counter's offset must be a multiple of 4")
		buffer.next = uint64(offset)
	}
	return buffer
}

// placeCounter gives a counter, or an array of them, its offset.
func (c *compiler) placeCounter(s *symbol) {
	at := s.name.Span
	size := uint64(4)
	buffer := c.counterBuffer(&s.qualifiers, at)
	for t := s.t; t.kind == array; t = t.elem {
		c.refuse(t.isUnsized(), at, "this array needs a length")
		size *= uint64(c.partCount(t))
		c.limitSize(buffer.next+size, at)
	}
	for _, other := range buffer.taken {
		c.refuse(buffer.next < other[1] && other[0] < buffer.next+size, at, "this atomic counter overlaps another")
	}
	c.b.Decorate(s.root, spirv.DecorationOffset, uint32(buffer.next))
	buffer.taken = append(buffer.taken, [2]uint64{buffer.next, buffer.next + size})
	buffer.next += size
}

// counterCall builds a function on an atomic counter.
func (c *compiler) counterCall(call *invocation) operand {
	b := &c.b
	t := c.uintType()
	x := c.take(call, "a counter")
	c.refuseType(x.t.name != "atomic_uint", call, x)
	c.effects++
	values := []ir.Value{c.pointer(x), b.Uint(uint32(spirv.ScopeDevice)), b.Uint(0)}
	switch call.id {
	case builtin.AtomicCounter:
		return c.emitCall(call, spirv.OpAtomicLoad, t, values...)
	case builtin.AtomicCounterIncrement:
		return c.emitCall(call, spirv.OpAtomicIIncrement, t, values...)
	case builtin.AtomicCounterDecrement: // It gives the new value.
		old := c.emitCall(call, spirv.OpAtomicIDecrement, t, values...).value
		return operand{t: t, value: b.Apply(spirv.OpISub, old, b.Uint(1))}
	}
	name, isARB := strings.CutSuffix(strings.TrimPrefix(call.id.String(), "atomicCounter"), "ARB")
	needs := feature.CounterOperation
	op := atomicOperations(name)[2]
	if isARB {
		needs = feature.CounterOperationARB
	}
	c.need(needs, call.at)
	if c.options.Relaxed == nil {
		b.Require(spirv.CapabilityAtomicStorageOps)
	}
	value := c.takeAs(call, t, "a value")
	if op == spirv.OpAtomicCompareExchange {
		values = append(values, b.Uint(0), c.takeAs(call, t, "a new value"))
	}
	return c.emitCall(call, op, t, append(values, value)...)
}
