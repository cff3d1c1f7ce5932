package ir

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Types and constants are interned: asking twice for vec3<f32>, or for the float 1, gives one instruction. So two of
// them are equal exactly if their handles are, and no code has to compare them part by part. The table hashes an
// instruction's operation, type and operands. That is enough, since the operands are interned handles too.

// An internTable finds the one instruction for a type or constant. It is open-addressed and at most half full.
type internTable struct {
	slots []internSlot
	count int
	old   []internSlot // while it grows
}

type internSlot struct {
	value Value
	hash  uint32
}

const minInternSlots = 512

func (t internTable) emptied() internTable {
	if cap(t.slots) < minInternSlots {
		return internTable{slots: make([]internSlot, minInternSlots)}
	}
	slots := t.slots[:minInternSlots]
	clear(slots)
	return internTable{slots: slots, old: t.old}
}

func (t *internTable) grow() {
	t.old = append(t.old[:0], t.slots...)
	t.slots = arena.Zeros(t.slots, 4*len(t.old))
	mask := uint32(len(t.slots) - 1)
	for _, s := range t.old {
		if s.value != 0 {
			i := s.hash & mask
			for t.slots[i].value != 0 {
				i = (i + 1) & mask
			}
			t.slots[i] = s
		}
	}
}

// intern returns the instruction with these parts, adding it if it is new. The two words of an
// OpConstant's bits are given as args.
func (m *Module) intern(op spirv.Op, t Type, args ...Value) Value {
	const mix = 0x9e3779b97f4a7c15
	h := (uint64(op)<<32 | uint64(t)) * mix
	for _, a := range args {
		h = (h ^ h>>29 ^ uint64(a)) * mix
	}
	hash := uint32(h >> 32)
	table := &m.interned
	mask := uint32(len(table.slots) - 1)
	i := hash & mask
	for ; table.slots[i].value != 0; i = (i + 1) & mask {
		s := table.slots[i]
		if s.hash != hash {
			continue
		}
		inst := &m.insts[s.value]
		count := inst.count
		if op == spirv.OpConstant {
			count = bitsWords
		}
		if inst.Op == op && inst.Type == t && slices.Equal(m.operands[inst.start:inst.start+count], args) {
			return s.value
		}
	}
	v := m.add(op, t, 0, args)
	if op == spirv.OpConstant {
		m.insts[v].count = 0
	}
	table.slots[i] = internSlot{value: v, hash: hash}
	table.count++
	if 2*table.count > len(table.slots) {
		table.grow()
	}
	return v
}
