package maxwell

import rc "github.com/spindle-gpu/spindle/recompiler"

// This file translates loads, stores, atomics and barriers. An address is A plus a displacement. A global address has
// 64 bits, in A and the next register; its high word is passed on as a handle, from which the recompiler finds the
// buffer.

// A size is that of an access: a narrow type, or else some words.
type size struct {
	narrow rc.Type
	words  int
}

// sizeAt returns the size that three bits give.
func (t *translator) sizeAt(at int) size {
	sizes := [...]size{
		{narrow: rc.U8}, {narrow: rc.I8}, {narrow: rc.U16}, {narrow: rc.I16},
		{words: 1}, {words: 2}, {words: 4}, {words: 4},
	}
	return sizes[t.field(at, 3)]
}

func (s size) bits() int {
	switch s.narrow {
	case rc.U8, rc.I8:
		return 8
	case rc.U16, rc.I16:
		return 16
	}
	return 32 * s.words
}

// results writes the registers from the destination on.
func (t *translator) results(values []rc.Value) {
	for i, v := range values {
		t.set(registerAfter(t.registerNumber(fieldD), i), v)
	}
}

// sourceWords returns the four registers from the destination's place on, of which a store takes the first n.
func (t *translator) sourceWords(n int) (values [4]rc.Value) {
	for i := range n {
		values[i] = t.get(registerAfter(t.registerNumber(fieldD), i))
	}
	return values
}

// load reads memory into the registers from D on.
func (t *translator) load(s size, r rc.Resource, offset rc.Value) {
	if s.narrow != 0 {
		t.result(t.Load(s.narrow, r, offset))
		return
	}
	var values [4]rc.Value
	t.LoadWords(r, offset, values[:s.words])
	t.results(values[:s.words])
}

// store writes the registers from D on to memory.
func (t *translator) store(s size, r rc.Resource, offset rc.Value) {
	if s.narrow != 0 {
		t.StoreNarrow(s.narrow, r, offset, t.register(fieldD))
		return
	}
	values := t.sourceWords(s.words)
	t.Store(r, offset, values[:s.words]...)
}

// displaced returns A with a displacement.
func (t *translator) displaced(displacement int32) rc.Value {
	return t.opImm(rc.Add, t.a(), uint32(displacement))
}

var (
	local  = rc.Resource{Kind: rc.Local}
	shared = rc.Resource{Kind: rc.Shared}
)

// localOffset has 24 bits, of which the highest says that it is in the memory below zero.
func (t *translator) localOffset() rc.Value {
	if t.program.belowLocal == 0 {
		return t.displaced(t.signed(20, 24))
	}
	return t.opImm(rc.Add, t.bitsOf(rc.I32, t.displaced(t.signed(20, 24)), 0, 24), uint32(t.program.belowLocal))
}

// ldl loads from local memory, and stl stores to it. lds and sts do so for shared memory.
func (t *translator) ldl() { t.load(t.sizeAt(48), local, t.localOffset()) }
func (t *translator) stl() { t.store(t.sizeAt(48), local, t.localOffset()) }
func (t *translator) lds() { t.load(t.sizeAt(48), shared, t.displaced(t.signed(20, 24))) }
func (t *translator) sts() { t.store(t.sizeAt(48), shared, t.displaced(t.signed(20, 24))) }

// globalAddress returns the buffer and the offset of the address in A and the register after it. Of the two bits that
// say how an access is cached, the lower takes it past the multiprocessor's own cache.
func (t *translator) globalAddress(isWide, caching int, displacement int32) (rc.Resource, rc.Value) {
	t.refuseIf(!t.bit(isWide), "an address of 32 bits")
	high := t.get(registerAfter(t.registerNumber(fieldA), 1))
	if t.config.State.DeviceAddresses && displacement != 0 { // Only such an address can cross to another high word.
		carry := t.wordIf(t.Op(rc.Carry, t.a(), t.Uint(uint32(displacement)), t.boolean(false)), 1)
		high = t.Op(rc.Add, high, t.opImm(rc.Add, carry, uint32(displacement>>31)))
	}
	return rc.Resource{Kind: rc.StorageBuffer, Handle: high, Coherent: t.bit(caching)}, t.displaced(displacement)
}

// ldg loads from global memory, and stg stores to it.
func (t *translator) ldg() {
	r, offset := t.globalAddress(45, 46, t.signed(20, 24))
	t.load(t.sizeAt(48), r, offset)
}

func (t *translator) stg() {
	r, offset := t.globalAddress(45, 46, t.signed(20, 24))
	t.store(t.sizeAt(48), r, offset)
}

// ld and st reach only global memory, since nothing gives the addresses of the other kinds.
func (t *translator) ld() {
	r, offset := t.globalAddress(52, 56, t.signed(20, 32))
	t.load(t.sizeAt(53), r, offset)
}

func (t *translator) st() {
	r, offset := t.globalAddress(52, 56, t.signed(20, 32))
	t.store(t.sizeAt(53), r, offset)
}

// atomicAt returns the operation that a field of some width gives, and its operand. The last two positions are those of
// the operand's type and of its register.
func (t *translator) atomicAt(op, width, of, register int) (rc.Op, rc.Value) {
	const halves = 4
	if t.field(of, 3) == halves {
		return pick(t, op, width, rc.AddHalves, rc.MinHalves, rc.MaxHalves), t.register(register)
	}
	return t.atomicOf(op, width, t.atomicTypeAt(of), register)
}

func (t *translator) atomicTypeAt(at int) rc.Type {
	return pick(t, at, 3, rc.U32, rc.I32, rc.U64, rc.F32, 0, rc.I64)
}

// atomicOf is atomicAt for a known type.
func (t *translator) atomicOf(at, width int, of rc.Type, register int) (rc.Op, rc.Value) {
	op := pick(t, at, width,
		rc.Add, rc.Min, rc.Max, rc.WrapIncrement, rc.WrapDecrement, rc.And, rc.Or, rc.Xor, rc.Exchange)
	isAllowed := true
	switch op {
	case rc.WrapIncrement, rc.WrapDecrement:
		isAllowed = of == rc.U32
	case rc.And, rc.Or, rc.Xor:
		isAllowed = of != rc.F32
	}
	t.refuseIf(!isAllowed, "this atomic on this type")
	return op, t.getAs(of, t.field(register, 8))
}

// swapOperands returns what a compare and swap expects and what it writes, which lie one after the other from B on.
func (t *translator) swapOperands(of rc.Type) (expected, v rc.Value) {
	first := t.registerNumber(fieldB)
	return t.getAs(of, first), t.getAs(of, registerAfter(first, 1+oneIf(isWide(of))))
}

// atom is an atomic on global memory.
func (t *translator) atom() {
	r, offset := t.globalAddress(48, noBit, t.signed(28, 20))
	op, v := t.atomicAt(52, 4, 49, fieldB)
	t.result(t.Atomic(op, r, offset, v))
}

// red is an atomic on global memory that has no result.
func (t *translator) red() {
	r, offset := t.globalAddress(48, noBit, t.signed(28, 20))
	op, v := t.atomicAt(23, 3, 20, fieldD)
	t.Atomic(op, r, offset, v)
}

func (t *translator) atomSwap() {
	r, offset := t.globalAddress(48, noBit, t.signed(28, 20))
	expected, v := t.swapOperands(pick(t, 49, 1, rc.U32, rc.U64))
	t.result(t.CompareSwap(r, offset, expected, v))
}

// atoms is an atomic on shared memory.
func (t *translator) atoms() {
	op, v := t.atomicOf(52, 4, pick(t, 28, 2, rc.U32, rc.I32, rc.U64, rc.I64), fieldB)
	t.result(t.Atomic(op, shared, t.displaced(4*t.signed(30, 22)), v))
}

// atomsSwap gives what it has found or, as .CAST, whether it has stored.
func (t *translator) atomsSwap() {
	expected, v := t.swapOperands(pick(t, 52, 1, rc.U32, rc.U64))
	found := t.CompareSwap(shared, t.displaced(4*t.signed(30, 22)), expected, v)
	if !t.bit(54) {
		found = t.wordIf(t.Compare(rc.Equal, found, expected), 1)
	}
	t.result(found)
}

// membar orders accesses to memory.
func (t *translator) membar() { t.Fence(pick(t, 8, 2, rc.Workgroup, rc.Device, rc.Device, rc.Device)) }

// bar waits for the workgroup.
func (t *translator) bar() {
	t.refuseIf(t.field(32, 2) != 0, "a barrier that does more or less than wait")
	count := t.field(20, 12)
	size := t.config.Workgroup[0] * t.config.Workgroup[1] * t.config.Workgroup[2]
	isPartial := t.registerNumber(fieldB) != rz
	if t.bit(44) { // The number of threads is an immediate.
		isPartial = count != 0 && int(count) < size
	}
	t.refuseIf(isPartial, "a barrier for a part of the workgroup")
	t.Barrier()
}
