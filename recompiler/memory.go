package recompiler

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Kind is a kind of resource or memory.
type Kind uint8

// The kinds. The first four are bound to descriptors.
const (
	UniformBuffer Kind = 1 + iota // of up to 64 KiB
	StorageBuffer
	Texture
	Image
	Shared    // a workgroup's memory
	Local     // an invocation's memory
	Constants // [Config.Constants]

	deviceMemory // what State.DeviceAddresses reaches
)

// String returns the kind's name, which is also its text in JSON.
func (k Kind) String() string {
	return nameOf(k, "uniform", "storage", "texture", "image", "shared", "local", "constants")
}

// MarshalText returns the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(text []byte) error {
	for named := UniformBuffer; named <= Constants; named++ {
		if named.String() == string(text) {
			*k = named
			return nil
		}
	}
	return fmt.Errorf("%q is not a kind of resource: uniform, storage, texture or image", text)
}

// A kindSet has bit k for each Kind k in it.
type kindSet uint16

const (
	buffers  kindSet = 1<<UniformBuffer | 1<<StorageBuffer
	images   kindSet = 1<<Texture | 1<<Image
	writable kindSet = 1<<StorageBuffer | 1<<Shared | 1<<Local
	memories         = buffers | writable | 1<<Constants
)

func (k Kind) in(set kindSet) bool { return set>>k&1 != 0 }

// isBound reports whether the kind has numbered resources, each with a descriptor.
func (k Kind) isBound() bool { return k.in(buffers | images) }

// The positions of the operands of a node that accesses a resource or a memory.
const (
	argSelector = iota // the resource's Handle or Index, if it has one
	argByteOffset
	argValue    // that is stored, or is an atomic's operand
	argExpected // by a compare and swap

	argSizeLevel = 1 // the level whose size is asked for
)

// A Resource names a memory, a texture or an image.
type Resource struct {
	Kind Kind
	// Number is the guest's number for the resource, among those of its kind. Index, if given, is a 32-bit integer that
	// is added to that.
	Number int
	Index  Value
	// Handle, if given, takes the place of both. For a texture or an image it is a bindless handle. For a buffer it is
	// the high word of an address in global memory, whose low word is the offset, and either kind of buffer may be
	// there.
	Handle Value
	// Coherent makes an access bypass the caches that other invocations do not see.
	Coherent bool
}

// Handle returns the U32 that stands for a buffer, texture or image, for a guest that keeps such things in registers. A
// buffer starts at the address whose high word this is, and whose low word is 0. Where it comes back as a
// [Resource.Handle], it is traced through registers, selections and the carries of additions. If that leaves several
// resources, or it has been through memory, the module chooses at run time.
func (b *Builder) Handle(r Resource) Value {
	if r.Handle != (Value{}) {
		b.fail("Handle", "the resource has a handle already")
	}
	n, index := b.access("Handle", opHandle, r, buffers|images)
	n.typ = U32
	if b.p != nil {
		ref := reference{kind: r.Kind, indexed: index != 0, number: n.number}
		i := slices.Index(b.p.handles, ref)
		if i < 0 {
			i = len(b.p.handles)
			b.p.handles = append(b.p.handles, ref)
		}
		n.aux = uint32(i)
		if i >= maxHandles {
			b.fail("Handle", "more than the limit of %d resources have a handle", maxHandles)
		}
	}
	return b.add(n, index)
}

// access checks a resource, and returns a node that accesses it and that node's first operand.
func (b *Builder) access(call string, op Op, r Resource, kinds kindSet) (node, id) {
	n := node{op: op, kind: r.Kind, number: uint16(r.Number)}
	if r.Coherent {
		n.flags = coherent
	}
	hasHandle := r.Handle != (Value{})
	isNumbered := r.Number != 0 || r.Index != (Value{})
	switch {
	case !r.Kind.in(kinds):
		b.fail(call, "the resource cannot be of kind %v", r.Kind)
	case !r.Kind.isBound() && (hasHandle || isNumbered):
		b.fail(call, "%v memory has no number, index or handle", r.Kind)
	case r.Kind == Shared:
		b.checkStage(call, spirv.InCompute)
	case r.Number < 0 || r.Number >= MaxResources:
		b.fail(call, "the resource's number is %d, and must be from 0 to %d", r.Number, MaxResources-1)
	case hasHandle && isNumbered:
		b.fail(call, "a resource with a handle has no number or index")
	case hasHandle:
		n.flags |= traced
		return n, b.use(call, r.Handle, words)
	}
	return n, b.optionalWord(call, r.Index)
}

// Load reads a number at an offset in bytes, which is a 32-bit integer. An offset that is not a multiple of the
// size, or of 4 if that is less, is rounded down. An access outside local, shared or constant memory stays inside it.
func (b *Builder) Load(t Type, r Resource, offset Value) Value {
	const call = "Load"
	b.checkType(call, t, numbers|narrow)
	switch {
	case t == F16:
		low, _ := b.Unpack(b.load(call, U16, r, offset, 0))
		return low
	case t.bits() == 64:
		return b.Bitcast(t, b.Pack(b.load(call, U32, r, offset, 0), b.load(call, U32, r, offset, 1)))
	}
	return b.load(call, t, r, offset, 0)
}

// load records a load of at most 32 bits, from so many words after an offset.
func (b *Builder) load(call string, t Type, r Resource, offset Value, word int) Value {
	n, selector := b.access(call, opLoad, r, memories)
	n.typ = t
	n.aux = uint32(word)
	return b.add(n, selector, b.use(call, offset, words))
}

// LoadWords fills a slice with up to four U32 that lie one after another.
func (b *Builder) LoadWords(r Resource, offset Value, into []Value) {
	b.checkWords("LoadWords", len(into))
	for i := range into {
		into[i] = b.load("LoadWords", U32, r, offset, i)
	}
}

func (b *Builder) checkWords(call string, n int) {
	if n < 1 || n > 4 {
		b.fail(call, "there are %d words, and must be from 1 to 4", n)
	}
}

// Store writes a number, or up to four of 32 bits one after another.
func (b *Builder) Store(r Resource, offset Value, values ...Value) {
	const call = "Store"
	b.checkWords(call, len(values))
	if len(values) == 1 && values[0].typ.bits() == 64 {
		low, high := b.Unpack(b.Bitcast(U64, values[0]))
		values = []Value{low, high}
	} else if len(values) == 1 && values[0].typ == F16 {
		b.store(call, U16, r, offset, 0, b.Pack(values[0], values[0]))
		return
	}
	for i, v := range values {
		b.store(call, U32, r, offset, i, v)
	}
}

// StoreNarrow writes the low bits of a 32-bit integer, as a type of 8 or 16 bits.
func (b *Builder) StoreNarrow(t Type, r Resource, offset, v Value) {
	b.checkType("StoreNarrow", t, narrow)
	b.store("StoreNarrow", t, r, offset, 0, v)
}

// store records a store of at most 32 bits, to so many words after an offset.
func (b *Builder) store(call string, t Type, r Resource, offset Value, word int, v Value) {
	n, selector := b.access(call, opStore, r, writable)
	n.from = t
	n.aux = uint32(word)
	b.add(n, selector, b.use(call, offset, words), b.use(call, v, words|1<<F32))
}

// Atomic replaces x, which is in shared memory or a storage buffer, by the result of an operation on x and v, and
// returns x. The operation is Add, Min, Max, Exchange, And, Or, Xor, or one of WrapIncrement to MaxHalves. The type is
// not F16.
func (b *Builder) Atomic(op Op, r Resource, offset, v Value) Value {
	const call = "Atomic"
	n, selector := b.access(call, opAtomic, r, 1<<StorageBuffer|1<<Shared)
	n.typ = v.typ
	n.mode = uint8(op)
	return b.add(n, selector, b.use(call, offset, words), b.atomicOperand(call, op, v), 0)
}

// atomicOperand checks that an operation can be atomic, and that v is an operand for it.
func (b *Builder) atomicOperand(call string, op Op, v Value) id {
	if !op.canBeAtomic() {
		b.fail(call, "%v cannot be atomic", op)
		return 0
	}
	return b.use(call, v, signatures[op].types&numbers&^(1<<F16))
}

// CompareSwap atomically replaces an integer by v if it is the expected one, and returns what it was.
func (b *Builder) CompareSwap(r Resource, offset, expected, v Value) Value {
	const call = "CompareSwap"
	n, selector := b.access(call, opAtomic, r, 1<<StorageBuffer|1<<Shared)
	n.typ = v.typ
	return b.add(n, selector, b.use(call, offset, words), b.use(call, v, integers), b.use(call, expected, 1<<v.typ))
}

// Bytes returns the size of a storage buffer, as a U32 that is rounded down to a multiple of 4.
func (b *Builder) Bytes(r Resource) Value {
	n, selector := b.access("Bytes", opBytes, r, 1<<StorageBuffer)
	n.typ = U32
	return b.add(n, selector)
}
