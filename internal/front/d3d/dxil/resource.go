package dxil

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file makes handles, and translates the calls on buffers. A handle names one register of a range, or one place in
// a descriptor heap. It has no value in SPIR-V, so it must be known where it is used; only its index may be computed at
// run time. A place in a heap has no type until AnnotateHandle gives it one, and each distinct type gets an array
// variable of its own at the heap's binding.
//
// Buffers are read in 32-bit words, whatever the type. A half is cut out of its word, and a double is put together from
// two.

// A heapView is the heap as one kind of resource.
type heapView struct {
	as   d3d.Resource  // as it is annotated
	made *d3d.Resource // as it has been declared
}

// maxHeapViews is how many kinds of resource an entry point may take from the heaps.
const maxHeapViews = 1024

// atomics has the operations of AtomicBinOp.
var atomics = [...]spirv.Op{
	spirv.OpAtomicIAdd, spirv.OpAtomicAnd, spirv.OpAtomicOr, spirv.OpAtomicXor, spirv.OpAtomicSMin, spirv.OpAtomicSMax,
	spirv.OpAtomicUMin, spirv.OpAtomicUMax, spirv.OpAtomicExchange,
}

// resource translates a call if it is one that makes a handle or takes one, or is a barrier.
func (t *translator) resource(op opcode) bool {
	switch op {
	case opCreateHandle, opCreateHandleFromBinding, opCreateHandleForLib:
		t.createHandle(op)
	case opCreateHandleFromHeap:
		t.newHandle(heapSlot, d3d.Handle{Index: t.u32Arg(0), NonUniform: t.constArg(2, 2) != 0})
	case opAnnotateHandle:
		t.annotate()
	case opCBufferLoadLegacy:
		t.loadRow()
	case opCBufferLoad:
		t.loadConstant()
	case opBufferLoad, opRawBufferLoad:
		if h := t.handle(0); d3d.Untyped.Has(h.Shape) {
			t.loadUntyped(h)
		} else {
			t.CheckShape(h, 1<<d3d.TypedBuffer)
			t.fetch(&d3d.Access{Image: h, Coordinates: t.u32Arg(1)})
		}
	case opBufferStore, opRawBufferStore:
		if h := t.handle(0); d3d.Untyped.Has(h.Shape) {
			t.storeUntyped(h)
		} else {
			t.CheckShape(h, 1<<d3d.TypedBuffer)
			t.storeTexel(&d3d.Access{Image: h, Coordinates: t.u32Arg(1)}, 3)
		}
	case opBufferUpdateCounter:
		t.result(t.UpdateCounter(t.handle(0), int8(t.constant(t.args[1])) > 0))
	case opAtomicBinOp:
		h := t.handle(0)
		x := t.atomicOperand(5)
		change := atomics[t.constArg(1, uint64(len(atomics)))]
		t.result(t.Atomic(change, h, t.atomicPlace(h, 2, x), x))
	case opAtomicCompareExchange:
		h := t.handle(0)
		x := t.atomicOperand(5)
		place := t.atomicPlace(h, 1, x)
		compared := t.typedArg(4, t.TypeOf(x))
		t.result(t.Atomic(spirv.OpAtomicCompareExchange, h, place, x, compared))
	case opCheckAccessFullyMapped:
		t.result(t.CompareWith(spirv.OpINotEqual, t.u32Arg(0), 0))
	case opBarrier:
		t.Barrier(d3d.Fence(t.constArg(0, 16)))
	case opBarrierByMemoryType:
		t.barrier(t.constant(t.args[0]))
	case opBarrierByMemoryHandle:
		t.barrier(viewMemory)
	default:
		return t.texture(op)
	}
	return true
}

// The types of memory that a barrier of shader model 6.8 may be for.
const (
	viewMemory   = 1
	sharedMemory = 2
)

// barrier adds a barrier of shader model 6.8, for some types of memory.
func (t *translator) barrier(memory uint64) {
	const sync, group, device = 1, 2, 4
	semantics := t.constant(t.args[1])
	fence := d3d.Fence(semantics & sync)
	if memory&sharedMemory != 0 && semantics&(group|device) != 0 {
		fence |= d3d.FenceShared
	}
	if memory&viewMemory != 0 && semantics&device != 0 {
		fence |= d3d.FenceDeviceViews
	} else if memory&viewMemory != 0 && semantics&group != 0 {
		fence |= d3d.FenceGroupViews
	}
	t.Barrier(fence)
}

// handle returns an operand that is a handle.
func (t *translator) handle(i int) d3d.Handle {
	if v := t.lookup(t.args[i]); v.category == plain {
		t.Unsupportedf("a handle is stored, or chosen at run time")
	}
	return t.handles[t.expect(t.args[i], handle).index]
}

// newHandle makes a handle the current instruction's result.
func (t *translator) newHandle(as category, h d3d.Handle) {
	t.define(value{category: as, index: int32(len(t.handles))})
	t.handles = append(t.handles, h)
}

// createHandle makes a handle to a declared range. Outside a library, the last two operands are its register and
// whether that is not uniform.
func (t *translator) createHandle(op opcode) {
	if op == opCreateHandleForLib && t.lookup(t.args[0]).category == handle {
		t.define(*t.lookup(t.args[0]))
		return
	}
	d := t.declarationOf(op, t.args)
	if d.made == nil {
		d.made = t.Declare(d.Resource)
	}
	h := d3d.Handle{Resource: d.made}
	last := len(t.args) - 1
	if op != opCreateHandleForLib {
		h.NonUniform = t.constArg(last, 2) != 0
		if h.Count != 1 {
			h.Index = t.u32Arg(last - 1)
		}
	} else if place := t.expect(t.args[0], symbol).v; place != 0 && h.Count != 1 {
		h.Index = t.Address(spirv.OpIAdd, place, t.Uint(h.Number))
		h.NonUniform = true // A library need not say.
	}
	t.newHandle(handle, h)
}

// annotate gives a place in a heap its kind of resource, from two words of properties. The metadata has given any other
// handle its kind already.
func (t *translator) annotate() {
	const isUAV, isOrdered, isCoherent = 1 << 12, 1 << 13, 1 << 14
	if t.lookup(t.args[0]).category != heapSlot {
		t.newHandle(handle, t.handle(0))
		return
	}
	h := t.handles[t.lookup(t.args[0]).index]
	marks := t.uses[t.args[0]].marks
	basic := t.constantPart(t.args[1], 0) // the shape and the flags
	more := t.constantPart(t.args[1], 1)  // by shape: a component type, a size, a stride or a kind of feedback
	r := d3d.Resource{Heap: true, Ordered: basic&isOrdered != 0, Coherent: basic&isCoherent != 0}
	describe(&r, basic&0xff, more&0xff, 0, more)
	switch {
	case r.Shape == d3d.ConstantBuffer:
		r.Class = d3d.CBV
		r.Texel = 0
		r.Size = more
	case r.Shape == d3d.SamplerState:
		r.Class = d3d.Sampler
	case r.Shape == d3d.StructuredBuffer:
		r.Texel = 0
		r.Stride = more
	case d3d.Images.Has(r.Shape) && r.Feedback == 0:
		r.Atomic = marks&atomic != 0
		r.Wide = marks&wide != 0
	}
	if basic&isUAV != 0 {
		r.Class = d3d.UAV
	}
	for i := range t.heap {
		if t.heap[i].as == r {
			h.Resource = t.heap[i].made
		}
	}
	if h.Resource == nil {
		h.Resource = t.Declare(r)
		if len(t.heap) == maxHeapViews {
			t.Failf("the heaps are taken as more than the limit of %d kinds of resource", maxHeapViews)
		}
		t.heap = append(t.heap, heapView{as: r, made: h.Resource})
	}
	t.newHandle(handle, h)
}

// storedSize returns how many bytes a scalar takes in a buffer.
func (t *translator) storedSize(typ ir.Type) int {
	width := t.width(t.scalar(typ))
	if width < 16 {
		t.failTypes()
	}
	if width == 16 && !t.native {
		return 4
	}
	return width / 8
}

// unpack returns the ith of the scalars of a type that some words hold.
func (t *translator) unpack(typ ir.Type, i int, word func(i int) d3d.Lane) ir.Value {
	switch t.storedSize(typ) {
	case 2:
		return t.halfOf(typ, t.As(d3d.Uint, word(i/2)), t.Uint(uint32(16*(i%2))))
	case 8:
		return t.Bitcast(typ, t.Gather(d3d.Uint, []d3d.Lane{word(2 * i), word(2*i + 1)}))
	}
	return t.fromLane(typ, word(i))
}

// halfOf returns the 16 bits of a word that start at some bit.
func (t *translator) halfOf(typ ir.Type, word, shift ir.Value) ir.Value {
	if shift != t.Uint(0) {
		word = t.FoldOrEmit(spirv.OpShiftRightLogical, t.TypeOf(word), word, shift)
	}
	return t.Bitcast(typ, t.resize(t.Scalar(ir.Uint, 16), word, false))
}

// halfAt is halfOf for the word that holds an address in bytes.
func (t *translator) halfAt(typ ir.Type, word, address ir.Value) ir.Value {
	bytes := t.ComputeWith(spirv.OpBitwiseAnd, address, 2)
	return t.halfOf(typ, word, t.ComputeWith(spirv.OpShiftLeftLogical, bytes, 3))
}

// loadRow reads a row of a constant buffer, as eight, four or two scalars.
func (t *translator) loadRow() {
	typ := t.firstResult()
	size := t.storedSize(typ)
	var mask uint8
	for i := range d3d.RowSize / size {
		if t.used()>>i&1 != 0 {
			mask |= d3d.Mask(max(size/4, 1)) << (i * size / 4)
		}
	}
	row := t.LoadRow(t.handle(0), t.u32Arg(1), mask)
	word := func(c int) d3d.Lane { return row[c] }
	t.results(d3d.RowSize/size, func(i int) ir.Value { return t.unpack(typ, i, word) })
}

// loadConstant reads a scalar at any offset in a constant buffer.
func (t *translator) loadConstant() {
	h := t.handle(0)
	offset := t.u32Arg(1)
	typ := t.typeOf(t.in.Type)
	word := func(i int) d3d.Lane {
		first := t.ComputeWith(spirv.OpShiftRightLogical, offset, 2)
		at := t.Address(spirv.OpIAdd, first, t.Uint(uint32(i)))
		row := t.ComputeWith(spirv.OpShiftRightLogical, at, 2)
		component := t.ComputeWith(spirv.OpBitwiseAnd, at, 3)
		if c, ok := t.Known(component); ok {
			return t.LoadRow(h, row, 1<<c)[c]
		}
		lanes := t.LoadRow(h, row, d3d.MaskXYZW)
		whole := t.Gather(d3d.Float, lanes[:])
		return d3d.Scalar(d3d.Float, t.Emit(spirv.OpVectorExtractDynamic, t.F32(), whole, component))
	}
	if t.storedSize(typ) == 2 {
		t.result(t.halfAt(typ, t.As(d3d.Uint, word(0)), offset))
	} else {
		t.result(t.unpack(typ, 0, word))
	}
}

// address returns the place that two operands give in a raw or structured buffer, in units of some bytes.
func (t *translator) address(h d3d.Handle, i int, unit int) ir.Value {
	offset := t.Uint(0)
	if h.Shape == d3d.StructuredBuffer && !t.isUndef(i+1) {
		offset = t.u32Arg(i + 1)
	}
	return t.ElementIndex(h, t.u32Arg(i), offset, uint32(unit))
}

// statusPart is the result of a load that says whether its memory is resident: 1 or 0.
const statusPart = 4

// loadUntyped reads up to four scalars from a raw or structured buffer.
func (t *translator) loadUntyped(h d3d.Handle) {
	typ := t.firstResult()
	first := t.address(h, 1, min(t.storedSize(typ), 4))
	element := func(i int) ir.Value { return t.Address(spirv.OpIAdd, first, t.Uint(uint32(i))) }
	t.results(statusPart+1, func(i int) ir.Value {
		switch {
		case i == statusPart:
			t.AssumeResident(h)
			return t.Uint(1)
		case t.storedSize(typ) == 2:
			at := element(i) // in halves
			word := t.LoadWord(h, t.ComputeWith(spirv.OpShiftRightLogical, at, 1))
			return t.halfAt(typ, word, t.ComputeWith(spirv.OpShiftLeftLogical, at, 1))
		}
		return t.unpack(typ, i, func(c int) d3d.Lane { return d3d.Scalar(d3d.Uint, t.LoadWord(h, element(c))) })
	})
}

// storeUntyped writes up to four scalars to a raw or structured buffer.
func (t *translator) storeUntyped(h d3d.Handle) {
	const values, mask = 3, 7 // which operands they are
	typ := t.TypeOf(t.operand(values))
	size := t.storedSize(typ)
	first := t.address(h, 1, min(size, 4))
	store := func(i int, v ir.Value) { t.StoreElement(h, t.Address(spirv.OpIAdd, first, t.Uint(uint32(i))), v) }
	for c := range d3d.Each(uint8(t.constArg(mask, 1<<4))) {
		v := t.typedArg(values+c, typ)
		switch size {
		case 2:
			store(c, t.Bitcast(t.Scalar(ir.Uint, 16), v))
		case 4:
			store(c, t.As(d3d.Uint, t.toLane(v, d3d.Uint)))
		default:
			low, high := t.halves(v)
			store(2*c, low)
			store(2*c+1, high)
		}
	}
}

// atomicOperand returns an operand that must be an integer of 32 or 64 bits.
func (t *translator) atomicOperand(i int) ir.Value {
	x := t.operand(i)
	if t.width(t.integerType(t.TypeOf(x))) < 32 {
		t.failTypes()
	}
	return x
}

// atomicPlace returns the element or the texel that the operands from first on name, for an atomic operation with x.
func (t *translator) atomicPlace(h d3d.Handle, first int, x ir.Value) ir.Value {
	if d3d.Untyped.Has(h.Shape) {
		return t.address(h, first, t.width(t.TypeOf(x))/8)
	}
	return t.texelCoordinates(h, first)
}
