package cpu

// Buffers, push constants and workgroup memory are bytes behind a handle. Each scalar is loaded and stored by a step of
// its own, whose first operands are the handle and the offset. What lies outside the bytes reads as zero and is not
// written, as with Vulkan's robust access.

import (
	"encoding/binary"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A handle is the slot of a binding times maxElements, plus the index of an element.
const maxElements = 1 << 16

// The first slots. Those of the program's bindings follow.
const (
	sharedSlot = iota
	pushSlot
	firstBindingSlot
)

// maxSharedSize is far above the device's limit, which counts narrow scalars as smaller than they are kept here.
const maxSharedSize = 1 << 24

// unbound is what a handle stands for if nothing is bound there.
var unbound Descriptor

func (m *machine) descriptor(handle uint32) *Descriptor {
	slot := int(handle / maxElements)
	element := int(handle % maxElements)
	if slot >= len(m.bindings) || element >= len(m.bindings[slot]) {
		return &unbound
	}
	return &m.bindings[slot][element]
}

func (t *translator) placeResource(x *variable) {
	slot := pushSlot
	if x.class != spirv.StorageClassPushConstant {
		resource := t.index.Resource(x.id)
		slot = firstBindingSlot + len(t.program.bindings)
		t.program.bindings = append(t.program.bindings, Binding{Set: resource.Set, Binding: resource.Binding})
	}
	if slot >= maxElements {
		refuse("more than %d bindings", maxElements-firstBindingSlot)
	}
	x.isLaidOut = x.space == memorySpace
	x.root.handle = t.constant(uint32(slot) * maxElements)
	x.root.isDescriptorArray = t.IsArray(x.root.typ)
}

func (t *translator) placeShared(x *variable) {
	p := t.program
	if t.index.Has(ir.Value(x.root.typ), spirv.DecorationBlock) {
		refuse("workgroup memory with an explicit layout")
	}
	if t.sharedBase == 0 {
		t.sharedBase = t.perGroup(func(m *machine, i int) uint32 { return uint32(i * m.program.sharedSize) })
	}
	shape := t.shapeOf(x.root.typ)
	x.scale = 4 << bit(shape.hasWide)
	x.root.handle = t.constant(sharedSlot * maxElements)
	x.root.offset = t.sharedBase
	x.root.displacement = uint32(p.sharedSize)
	p.sharedSize += roundUpTo8(shape.count * int(x.scale))
	if p.sharedSize > maxSharedSize {
		refuse("more than %d bytes of workgroup memory", maxSharedSize)
	}
	if len(t.Args(x.id)) > 0 {
		p.zeroed = append(p.zeroed, interval{int(x.root.displacement), p.sharedSize - 1})
	}
}

// roundUpTo8 gives whole blocks of lanes, or a number of bytes that keeps every scalar aligned.
func roundUpTo8(n int) int { return (n + 7) &^ 7 }

// An access is what is known about a load, a store or an atomic operation before it runs.
type access struct {
	place        place // only with checks
	displacement uint32
	size         int
	isShared     bool
}

func (t *translator) newAccess(p pointer) *access {
	a := &access{displacement: p.displacement, size: max(t.widthOf(p.typ)/8, 1)}
	a.isShared = p.class == spirv.StorageClassWorkgroup
	if t.options.Checks {
		a.place = t.placeOf(p)
		t.program.granule = min(t.program.granule, a.size)
	}
	return a
}

// locate returns the memory that a lane accesses, and the offset in it. It reports whether all the bytes are inside.
func (a *access) locate(m *machine, s *step, lane int) (d *Descriptor, offset int, ok bool) {
	d = m.descriptor(m.operand(s, 0, lane))
	at := m.operand(s, 1, lane) + a.displacement
	return d, int(at), uint64(at)+uint64(a.size) <= uint64(len(d.Data))
}

func readBits(data []byte) uint64 {
	switch len(data) {
	case 1:
		return uint64(data[0])
	case 2:
		return uint64(binary.LittleEndian.Uint16(data))
	case 4:
		return uint64(binary.LittleEndian.Uint32(data))
	}
	return binary.LittleEndian.Uint64(data)
}

func writeBits(data []byte, bits uint64) {
	switch len(data) {
	case 1:
		data[0] = byte(bits)
	case 2:
		binary.LittleEndian.PutUint16(data, uint16(bits))
	case 4:
		binary.LittleEndian.PutUint32(data, uint32(bits))
	default:
		binary.LittleEndian.PutUint64(data, bits)
	}
}

// isPlain reports whether an access can take the quickest way: it is to one word of one buffer, and is not checked.
func (t *translator) isPlain(p pointer) bool {
	_, isOneBuffer := t.words[p.handle]
	return isOneBuffer && t.widthOf(p.typ) == 32 && !t.options.Checks
}

func (t *translator) loadMemory(p pointer) scalar {
	if t.isPlain(p) {
		return word(t.compute(loadWords(t.words[p.handle], p.displacement), p.offset))
	}
	a := t.newAccess(p)
	x := t.newScalar(t.widthOf(p.typ))
	load := func(m *machine, s *step, lane int) {
		var bits uint64
		if d, offset, ok := a.locate(m, s, lane); ok {
			bits = readBits(d.Data[offset:][:a.size])
		}
		m.setWideResult(s, lane, a.size == 8, bits)
	}
	if !t.options.Checks || t.isReadOnly(p.variable) {
		t.add(pure, lanewise(load), x.halves(), p.handle, p.offset)
		return x
	}
	x.origin = t.newReg()
	t.add(pure, checkedLoad(a, lanewise(load)), append(x.halves(), x.origin), p.handle, p.offset, p.origin)
	if !a.isShared {
		x.origin = 0
	}
	return x
}

// isReadOnly reports whether no invocation can write to a variable.
func (t *translator) isReadOnly(x *variable) bool {
	if x.class != spirv.StorageClassStorageBuffer {
		return x.class != spirv.StorageClassWorkgroup
	}
	isWritable := func(member ir.Member) bool { return !member.ReadOnly }
	return t.index.Resource(x.id).ReadOnly || !slices.ContainsFunc(t.membersOf(t.Element(x.root.typ)), isWritable)
}

func (t *translator) storeMemory(p pointer, x scalar) {
	if t.isPlain(p) {
		t.add(effect, storeWords(t.words[p.handle], p.displacement), nil, p.offset, x.low)
		return
	}
	a := t.newAccess(p)
	if !a.isShared {
		t.checkUse(x, "it is stored to a buffer")
	}
	store := func(m *machine, s *step, lane int) {
		d, offset, ok := a.locate(m, s, lane)
		if !ok {
			return
		}
		bits := m.wideOperand(s, 2, lane)
		if c := m.job.checker; c != nil && m.operand(s, 5, lane) == 0 {
			c.store(m.actor(lane), a, d, offset, bits, m.operand(s, 4, lane))
		}
		writeBits(d.Data[offset:][:a.size], bits)
	}
	t.add(effect, inTurn(store), nil, p.handle, p.offset, x.low, x.high, x.origin, p.origin)
}

func wordAt(data []byte, offset uint32) uint32 {
	if at := uint64(offset); at+4 <= uint64(len(data)) {
		return binary.LittleEndian.Uint32(data[at : at+4])
	}
	return 0
}

func setWordAt(data []byte, offset, word uint32) {
	if at := uint64(offset); at+4 <= uint64(len(data)) {
		binary.LittleEndian.PutUint32(data[at:at+4], word)
	}
}

// loadWords returns the function of a plain load, whose operand is the offset.
func loadWords(handle, displacement uint32) func(*machine, *step) {
	return func(m *machine, s *step) { runLoadWords(m, s, m.descriptor(handle).Data, displacement) }
}

func runLoadWords(m *machine, s *step, data []byte, displacement uint32) {
	offset := m.registers[s.in[0]]
	if offset.isUniform() {
		m.registers[s.out[0]].fill(wordAt(data, offset.at(0)+displacement))
		return
	}
	result, blocks := m.result(s.out[0], varying)
	for _, first := range blocks {
		at := offset.words(first)
		r := result.words(first)
		if m.active.at(first) != wholeBlock {
			for lanes := m.needed(first); lanes != 0; lanes &= lanes - 1 {
				r[lowest(lanes)] = wordAt(data, at[lowest(lanes)]+displacement)
			}
			continue
		}
		for i := 0; i < blockSize; i += 2 {
			r[i] = wordAt(data, at[i]+displacement)
			r[i+1] = wordAt(data, at[i+1]+displacement)
		}
	}
}

// storeWords returns the function of a plain store, whose operands are the offset and the word.
func storeWords(handle, displacement uint32) func(*machine, *step) {
	return func(m *machine, s *step) { runStoreWords(m, s, m.descriptor(handle).Data, displacement) }
}

func runStoreWords(m *machine, s *step, data []byte, displacement uint32) {
	offset := m.registers[s.in[0]]
	word := m.registers[s.in[1]]
	for _, first := range m.active.blocks {
		at := offset.words(first)
		words := word.words(first)
		lanes := m.acting(first)
		if lanes != wholeBlock {
			for ; lanes != 0; lanes &= lanes - 1 {
				setWordAt(data, at[lowest(lanes)]+displacement, words[lowest(lanes)])
			}
			continue
		}
		for i := range blockSize {
			setWordAt(data, at[i]+displacement, words[i])
		}
	}
}
