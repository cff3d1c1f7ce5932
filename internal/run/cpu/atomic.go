package cpu

// The lanes of a batch take turns at an atomic operation. That is all that workgroup memory needs, since one goroutine
// runs the whole workgroup. Buffers and images are shared with other goroutines, and take the processor's atomics.

import (
	"math"
	"sync/atomic"
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A combiner is an operation on the bits of two scalars.
type combiner func(x, y uint64) uint64

func combinerOf(op spirv.Op, width int) combiner {
	switch {
	case op == spirv.OpIAdd && width == 32:
		return func(x, y uint64) uint64 { return uint64(uint32(x + y)) }
	case op == spirv.OpFAdd && width == 32:
		return func(x, y uint64) uint64 {
			return uint64(math.Float32bits(math.Float32frombits(uint32(x)) + math.Float32frombits(uint32(y))))
		}
	}
	return func(x, y uint64) uint64 {
		result, _ := eval.Lanewise(op, width, eval.Lane{Bits: x, Width: width}, eval.Lane{Bits: y, Width: width})
		return result
	}
}

// arithmeticOf returns the operation that an atomic instruction or a subgroup's reduction is made of, or 0.
func arithmeticOf(op spirv.Op) spirv.Op {
	switch op {
	case spirv.OpAtomicIAdd, spirv.OpAtomicIIncrement, spirv.OpGroupNonUniformIAdd:
		return spirv.OpIAdd
	case spirv.OpAtomicISub, spirv.OpAtomicIDecrement:
		return spirv.OpISub
	case spirv.OpGroupNonUniformIMul:
		return spirv.OpIMul
	case spirv.OpAtomicSMin, spirv.OpGroupNonUniformSMin:
		return spirv.GLSLSMin
	case spirv.OpAtomicSMax, spirv.OpGroupNonUniformSMax:
		return spirv.GLSLSMax
	case spirv.OpAtomicUMin, spirv.OpGroupNonUniformUMin:
		return spirv.GLSLUMin
	case spirv.OpAtomicUMax, spirv.OpGroupNonUniformUMax:
		return spirv.GLSLUMax
	case spirv.OpAtomicAnd, spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd:
		return spirv.OpBitwiseAnd
	case spirv.OpAtomicOr, spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr:
		return spirv.OpBitwiseOr
	case spirv.OpAtomicXor, spirv.OpGroupNonUniformBitwiseXor, spirv.OpGroupNonUniformLogicalXor:
		return spirv.OpBitwiseXor
	case spirv.OpAtomicFAddEXT, spirv.OpGroupNonUniformFAdd:
		return spirv.OpFAdd
	case spirv.OpGroupNonUniformFMul:
		return spirv.OpFMul
	case spirv.OpAtomicFMinEXT, spirv.OpGroupNonUniformFMin:
		return spirv.GLSLNMin
	case spirv.OpAtomicFMaxEXT, spirv.OpGroupNonUniformFMax:
		return spirv.GLSLNMax
	}
	return 0
}

// An atomicAccess is an atomic instruction. After the handle and the offset, its step takes the halves of a value,
// those of the value to compare with, and the origin of the two.
type atomicAccess struct {
	*access
	op       spirv.Op
	combine  combiner // nil if it loads, stores or exchanges
	releases bool
}

func (t *translator) atomic(op spirv.Op, args []ir.Value) value {
	p := t.pointer(args[0])
	width := t.widthOf(p.typ)
	if p.space != memorySpace || t.count(p.typ) != 1 || width < 32 {
		refuse("atomic operations on anything but scalars of 32 or 64 bits in shared memory")
	}
	a := &atomicAccess{access: t.newAccess(p), op: op, releases: t.semantics(args[2])&releasing != 0}
	if arithmetic := arithmeticOf(op); arithmetic != 0 {
		a.combine = combinerOf(arithmetic, width)
	}
	operand := t.bits(width, 1)
	var comparator scalar
	switch len(args) {
	case 4:
		operand = t.value(args[3])[0]
	case 6:
		operand = t.value(args[4])[0]
		comparator = t.value(args[5])[0]
	}
	t.checkUse(scalar{origin: p.origin}, "")
	if !a.isShared { // Workgroup memory keeps the origin, as it does for a store.
		t.checkUse(operand, "an atomic operation takes it")
	}

	old := t.newScalar(width)
	out := old.halves()
	if t.options.Checks {
		old.origin = t.newReg()
		out = append(out, old.origin)
	}
	run := inTurn(a.run)
	if op == spirv.OpAtomicStore && !a.isShared && !t.options.Checks {
		run = orElse(a.storeOnce, run)
	}
	t.add(effect, run, out,
		p.handle, p.offset, operand.low, operand.high, comparator.low, comparator.high, t.originOf(operand, comparator))
	if op == spirv.OpAtomicStore {
		return nil
	}
	return value{old}
}

// next returns what memory holds after the operation.
func (a *atomicAccess) next(old, operand, comparator uint64) uint64 {
	compares := a.op == spirv.OpAtomicCompareExchange || a.op == spirv.OpAtomicCompareExchangeWeak
	switch {
	case a.combine != nil:
		return a.combine(old, operand)
	case a.op == spirv.OpAtomicLoad, compares && old != comparator:
		return old
	}
	return operand
}

func (a *atomicAccess) run(m *machine, s *step, lane int) {
	var old uint64
	var origin uint32
	d, offset, ok := a.locate(m, s, lane)
	if ok && offset%a.size == 0 {
		if c := m.job.checker; c != nil {
			origin = c.atomic(m.actor(lane), a, d, offset, m.operand(s, 6, lane))
		}
		old = a.update(d.Data[offset:][:a.size], m.wideOperand(s, 2, lane), m.wideOperand(s, 4, lane))
	}
	m.setWideResult(s, lane, a.size == 8, old)
	if m.job.checker != nil {
		m.setResult(s, len(s.out)-1, lane, origin)
	}
}

// storeOnce makes only the first store if all are to one place, as if the others had come before it.
func (a *atomicAccess) storeOnce(m *machine, s *step) bool {
	first := m.active.blocks[0]
	if !m.areUniform(s.in[:2]) || m.acting(first) == 0 {
		return false
	}
	a.run(m, s, first+lowest(m.acting(first)))
	return true
}

// update does the operation on a scalar in memory, and returns what that held before.
func (a *atomicAccess) update(data []byte, operand, comparator uint64) uint64 {
	address := unsafe.Pointer(&data[0])
	switch {
	case a.isShared:
		old := readBits(data)
		writeBits(data, a.next(old, operand, comparator))
		return old
	case a.size == 4 && a.op == spirv.OpAtomicIAdd:
		return uint64(atomic.AddUint32((*uint32)(address), uint32(operand)) - uint32(operand))
	case a.size == 4:
		for {
			old := atomic.LoadUint32((*uint32)(address))
			next := uint32(a.next(uint64(old), operand, comparator))
			if next == old || atomic.CompareAndSwapUint32((*uint32)(address), old, next) {
				return uint64(old)
			}
		}
	}
	for {
		old := atomic.LoadUint64((*uint64)(address))
		next := a.next(old, operand, comparator)
		if next == old || atomic.CompareAndSwapUint64((*uint64)(address), old, next) {
			return old
		}
	}
}
