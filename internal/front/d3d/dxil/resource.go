package dxil

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A heapView is the heap as one kind of resource.
type heapView struct {
	as   d3d.Resource
	made *d3d.Resource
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
		t.newHandle(heapSlot, d3d.Handle{Index: t.word(0), NonUniform: t.number(2, 2) != 0})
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
			t.fetch(&d3d.Access{Image: h, Coordinates: t.word(1)})
		}
	case opBufferStore, opRawBufferStore:
		if h := t.handle(0); d3d.Untyped.Has(h.Shape) {
			t.storeUntyped(h)
		} else {
			t.CheckShape(h, 1<<d3d.TypedBuffer)
			t.storeTexel(&d3d.Access{Image: h, Coordinates: t.word(1)}, 3)
		}
	case opBufferUpdateCounter:
		t.result(t.UpdateCounter(t.handle(0), int8(t.constant(t.args[1])) > 0))
	case opAtomicBinOp:
		h := t.handle(0)
		x := t.atomicOperand(5)
		t.result(t.Atomic(atomics[t.number(1, uint64(len(atomics)))], h, t.atomicPlace(h, 2, x), x))
	case opAtomicCompareExchange:
		h := t.handle(0)
		x := t.atomicOperand(5)
		t.result(t.Atomic(spirv.OpAtomicCompareExchange, h, t.atomicPlace(h, 1, x), x, t.typed(4, t.TypeOf(x))))
	case opCheckAccessFullyMapped:
		t.result(t.CompareWith(spirv.OpINotEqual, t.word(0), 0))
	case opBarrier:
		t.Barrier(d3d.Fence(t.number(0, 16)))
	case opBarrierByMemoryType:
		t.barrier(t.constant(t.args[0]))
	case opBarrierByMemoryHandle:
		t.barrier(1)
	default:
		return t.texture(op)
	}
	return true
}

// barrier adds one of shader model 6.8's, for some types of memory.
func (t *translator) barrier(memory uint64) {
	const views, shared = 1, 2
	const sync, group, device = 1, 2, 4
	semantics := t.constant(t.args[1])
	fence := d3d.Fence(semantics & sync)
	if memory&shared != 0 && semantics&(group|device) != 0 {
		fence |= d3d.FenceShared
	}
	if memory&views != 0 && semantics&device != 0 {
		fence |= d3d.FenceDeviceViews
	} else if memory&views != 0 && semantics&group != 0 {
		fence |= d3d.FenceGroupViews
	}
	t.Barrier(fence)
}

func (t *translator) handle(i int) d3d.Handle {
	if v := t.get(t.args[i]); v.nature == plain {
		t.Unsupportedf("a handle is stored, or chosen at run time")
	}
	return t.handles[t.expect(t.args[i], handle).index]
}

func (t *translator) newHandle(as nature, h d3d.Handle) {
	t.define(value{nature: as, index: int32(len(t.handles))})
	t.handles = append(t.handles, h)
}

func (t *translator) createHandle(op opcode) {
	if op == opCreateHandleForLib && t.get(t.args[0]).nature == handle {
		t.define(*t.get(t.args[0]))
		return
	}
	d := t.declarationOf(op, t.args)
	if d.made == nil {
		d.made = t.Declare(d.Resource)
	}
	h := d3d.Handle{Resource: d.made}
	last := len(t.args) - 1
	if op != opCreateHandleForLib {
		h.NonUniform = t.number(last, 2) != 0
		if h.Count != 1 {
			h.Index = t.word(last - 1)
		}
	} else if place := t.expect(t.args[0], symbol).v; place != 0 && h.Count != 1 {
		h.Index = t.Address(spirv.OpIAdd, place, t.Uint(h.Number))
		h.NonUniform = true // A library need not say.
	}
	t.newHandle(handle, h)
}

// annotate gives a place in a heap its kind of resource. The metadata has given any other handle that.
func (t *translator) annotate() {
	const isUAV, isOrdered, isCoherent = 1 << 12, 1 << 13, 1 << 14
	if t.get(t.args[0]).nature != heapSlot {
		t.newHandle(handle, t.handle(0))
		return
	}
	h := t.handles[t.get(t.args[0]).index]
	marks := t.uses[t.args[0]].marks
	basic := t.constantPart(t.args[1], 0)
	more := t.constantPart(t.args[1], 1)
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

// stored returns how many bytes a scalar takes in a buffer.
func (t *translator) stored(typ ir.Type) int {
	width := t.width(t.scalar(typ))
	if width < 16 {
		t.mistyped()
	}
	if width == 16 && !t.native {
		return 4
	}
	return width / 8
}

// unpack returns the ith of the scalars of a type that some words hold.
func (t *translator) unpack(typ ir.Type, i int, word func(i int) d3d.Lane) ir.Value {
	switch t.stored(typ) {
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
		word = t.Compute(spirv.OpShiftRightLogical, word, shift)
	}
	return t.Bitcast(typ, t.resize(t.Scalar(ir.Uint, 16), word, false))
}

// halfAt is halfOf for the word that holds an address in bytes.
func (t *translator) halfAt(typ ir.Type, word, address ir.Value) ir.Value {
	return t.halfOf(typ, word, t.ComputeWith(spirv.OpShiftLeftLogical, t.ComputeWith(spirv.OpBitwiseAnd, address, 2), 3))
}

func (t *translator) loadRow() {
	typ := t.firstResult()
	size := t.stored(typ)
	var mask uint8
	for i := range 16 / size {
		if t.used()>>i&1 != 0 {
			mask |= d3d.Mask(max(size/4, 1)) << (i * size / 4)
		}
	}
	row := t.LoadRow(t.handle(0), t.word(1), mask)
	t.results(16/size, func(i int) ir.Value { return t.unpack(typ, i, func(c int) d3d.Lane { return row[c] }) })
}

// loadConstant reads a scalar at any offset in a constant buffer.
func (t *translator) loadConstant() {
	h := t.handle(0)
	offset := t.word(1)
	typ := t.typeOf(t.in.Type)
	word := func(i int) d3d.Lane {
		at := t.Address(spirv.OpIAdd, t.ComputeWith(spirv.OpShiftRightLogical, offset, 2), t.Uint(uint32(i)))
		row := t.ComputeWith(spirv.OpShiftRightLogical, at, 2)
		component := t.ComputeWith(spirv.OpBitwiseAnd, at, 3)
		if c, ok := t.Known(component); ok {
			return t.LoadRow(h, row, 1<<c)[c]
		}
		lanes := t.LoadRow(h, row, 15)
		return d3d.Scalar(d3d.Float, t.Emit(spirv.OpVectorExtractDynamic, t.F32(), t.Gather(d3d.Float, lanes[:]), component))
	}
	if t.stored(typ) == 2 {
		t.result(t.halfAt(typ, t.As(d3d.Uint, word(0)), offset))
	} else {
		t.result(t.unpack(typ, 0, word))
	}
}

// address returns the place that two operands give in a raw or structured buffer, in units of some bytes.
func (t *translator) address(h d3d.Handle, i int, unit int) ir.Value {
	offset := t.Uint(0)
	if h.Shape == d3d.StructuredBuffer && !t.isUndef(i+1) {
		offset = t.word(i + 1)
	}
	return t.ElementIndex(h, t.word(i), offset, uint32(unit))
}

// statusPart is the result of a load that says whether its memory is resident: 1 or 0.
const statusPart = 4

func (t *translator) loadUntyped(h d3d.Handle) {
	typ := t.firstResult()
	first := t.address(h, 1, min(t.stored(typ), 4))
	element := func(i int) ir.Value { return t.Address(spirv.OpIAdd, first, t.Uint(uint32(i))) }
	t.results(statusPart+1, func(i int) ir.Value {
		switch {
		case i == statusPart:
			t.AssumeResident(h)
			return t.Uint(1)
		case t.stored(typ) == 2:
			at := element(i)
			return t.halfAt(typ, t.LoadWord(h, t.ComputeWith(spirv.OpShiftRightLogical, at, 1)), t.ComputeWith(spirv.OpShiftLeftLogical, at, 1))
		}
		return t.unpack(typ, i, func(c int) d3d.Lane { return d3d.Scalar(d3d.Uint, t.LoadWord(h, element(c))) })
	})
}

func (t *translator) storeUntyped(h d3d.Handle) {
	typ := t.TypeOf(t.operand(3))
	size := t.stored(typ)
	first := t.address(h, 1, min(size, 4))
	store := func(i int, v ir.Value) { t.StoreElement(h, t.Address(spirv.OpIAdd, first, t.Uint(uint32(i))), v) }
	for c := range d3d.Each(uint8(t.number(7, 16))) {
		v := t.typed(3+c, typ)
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

func (t *translator) atomicOperand(i int) ir.Value {
	x := t.operand(i)
	if t.width(t.integerType(t.TypeOf(x))) < 32 {
		t.mistyped()
	}
	return x
}

func (t *translator) atomicPlace(h d3d.Handle, first int, x ir.Value) ir.Value {
	if d3d.Untyped.Has(h.Shape) {
		return t.address(h, first, t.width(t.TypeOf(x))/8)
	}
	return t.texelCoordinates(h, first)
}
