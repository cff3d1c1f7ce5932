package wgsl

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// atomicType returns the type that a scalar or a vector with atomic operations is declared with. See memory.go.
func (w *writer) atomicType(t ir.Type) ir.Type {
	kind, width := w.KindOf(t)
	if width != 32 {
		w.checkScalar(t)
		w.Unsupported(0, "an atomic operation on a matrix or on floats of 16 bits")
	}
	atomic := w.OtherType(spirv.OpTypeInt, ir.Lit(32), ir.Flag(kind == ir.Int), ir.Flag(true))
	if lanes := w.Parts(t); lanes > 0 {
		const stride = 4
		return w.Array(atomic, w.Uint(uint32(lanes)), stride)
	}
	return atomic
}

func (w *writer) isAtomic(t ir.Type) bool {
	return w.TypeOp(t) == spirv.OpTypeInt && len(w.Args(ir.Value(t))) > 2
}

// heldBy returns the type of the integer in the atomic that a pointer points to.
func (w *writer) heldBy(pointer ir.Value) ir.Type {
	kind, _ := w.KindOf(w.pointee(pointer))
	return w.Scalar(kind, 32)
}

// atomic raises an atomic operation. After the pointer come a scope and the semantics, and then its values.
func (w *writer) atomic(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	pointer := args[0]
	if !w.isAtomic(w.pointee(pointer)) {
		w.Unsupported(v, "an atomic operation on this kind of memory")
	}
	if semantics, _ := w.Known(args[2]); spirv.MemorySemantics(semantics)&ordering != 0 {
		w.Unsupported(v, "an atomic operation that acquires or releases")
	}
	held := w.heldBy(pointer)
	switch op {
	case spirv.OpAtomicLoad:
		return w.loadStored(pointer, t)
	case spirv.OpAtomicStore:
		w.storeStored(pointer, args[3])
		return 0
	case spirv.OpAtomicIIncrement, spirv.OpAtomicIDecrement:
		return w.Spell(ir.Unknown, atomicTemplate(op), t, pointer, w.Integer(t, 1))
	case spirv.OpAtomicCompareExchangeWeak:
		if w.TypeOp(t) == spirv.OpTypeStruct { // It comes from WGSL.
			return w.builtInStruct(v, "atomicCompareExchangeWeak(&$0, $5, $4)", "old_value", "exchanged")
		}
		return w.compareExchange(pointer, args[5], args[4])
	case spirv.OpAtomicCompareExchange:
		return w.compareExchange(pointer, args[5], args[4])
	}
	if combine := w.combinerOf(op, held); combine != 0 {
		return w.Bitcast(t, w.updateLoop(pointer, func(old ir.Value) ir.Value {
			return w.Bitcast(held, w.Apply(combine, w.Bitcast(t, old), args[3]))
		}))
	}
	return w.Bitcast(t, w.Spell(ir.Unknown, atomicTemplate(op), held, pointer, w.Bitcast(held, args[3])))
}

func atomicTemplate(op spirv.Op) string {
	switch op {
	case spirv.OpAtomicIAdd, spirv.OpAtomicIIncrement:
		return "atomicAdd(&$0, $1)"
	case spirv.OpAtomicISub, spirv.OpAtomicIDecrement:
		return "atomicSub(&$0, $1)"
	case spirv.OpAtomicSMin, spirv.OpAtomicUMin:
		return "atomicMin(&$0, $1)"
	case spirv.OpAtomicSMax, spirv.OpAtomicUMax:
		return "atomicMax(&$0, $1)"
	case spirv.OpAtomicAnd:
		return "atomicAnd(&$0, $1)"
	case spirv.OpAtomicOr:
		return "atomicOr(&$0, $1)"
	case spirv.OpAtomicXor:
		return "atomicXor(&$0, $1)"
	}
	return "atomicExchange(&$0, $1)"
}

// combinerOf returns the operation that an atomic one does, if WGSL lacks it for the type that is held. Otherwise it
// returns 0.
func (w *writer) combinerOf(op spirv.Op, held ir.Type) spirv.Op {
	isSigned := held == w.I32()
	switch {
	case op == spirv.OpAtomicFAddEXT:
		return spirv.OpFAdd
	case op == spirv.OpAtomicFMinEXT:
		return spirv.GLSLNMin
	case op == spirv.OpAtomicFMaxEXT:
		return spirv.GLSLNMax
	case op == spirv.OpAtomicSMin && !isSigned:
		return spirv.GLSLSMin
	case op == spirv.OpAtomicSMax && !isSigned:
		return spirv.GLSLSMax
	case op == spirv.OpAtomicUMin && isSigned:
		return spirv.GLSLUMin
	case op == spirv.OpAtomicUMax && isSigned:
		return spirv.GLSLUMax
	}
	return 0
}

// tryExchange adds one attempt to compare and exchange, and returns what it found and whether it succeeded.
func (w *writer) tryExchange(pointer, expected, desired ir.Value) (found, hasExchanged ir.Value) {
	held := w.heldBy(pointer)
	pair := w.NewStruct(ir.Value(held), ir.Value(w.Bool()))
	attempt := w.Spell(ir.Unknown, "atomicCompareExchangeWeak(&$0, $1, $2)", pair, pointer, expected, desired)
	w.Named("attempt", attempt)
	w.NameMember(pair, 0, "old_value")
	w.NameMember(pair, 1, "exchanged")
	return w.Extract(attempt, 0), w.Extract(attempt, 1)
}

// compareExchange tries until it succeeds or finds another value, since WGSL's may fail for no reason.
func (w *writer) compareExchange(pointer, expected, desired ir.Value) ir.Value {
	loop := w.Loop()
	found, hasExchanged := w.tryExchange(pointer, expected, desired)
	differs := w.Compare(spirv.OpINotEqual, found, expected)
	w.BreakIf(loop, w.Apply(spirv.OpLogicalOr, hasExchanged, differs), true, found)
	w.End()
	return w.Named("found", w.Param(w.heldBy(pointer)))
}

// updateLoop exchanges an atomic for what update makes of it, until nothing has come between. It returns the old value.
func (w *writer) updateLoop(pointer ir.Value, update func(old ir.Value) ir.Value) ir.Value {
	held := w.heldBy(pointer)
	loop := w.Loop(w.loadStored(pointer, held))
	expected := w.Named("expected", w.Param(held))
	found, hasExchanged := w.tryExchange(pointer, expected, update(expected))
	w.BreakIf(loop, hasExchanged, true, expected)
	w.Continuing()
	w.Do(ir.OpRepeat, loop, found)
	w.End()
	return w.Param(held)
}
