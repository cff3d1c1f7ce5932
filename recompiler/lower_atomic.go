package recompiler

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An atomic operation becomes one instruction where SPIR-V and the device have it. The rest become a loop that compares
// and swaps: wrapping increments, pairs of halves, floats without the extension, and words that are half of a cell.

// An atomicOperation is what to do to a cell or a texel.
type atomicOperation struct {
	op                Op // 0 for a compare and swap
	typ               Type
	operand, expected ir.Value
	shift             ir.Value // of a word that is a field of a wider cell
	scope             spirv.Scope
}

// atomicOps has the instructions for unsigned and for signed integers.
var atomicOps = [lastOp][2]spirv.Op{
	0:        {spirv.OpAtomicCompareExchange, spirv.OpAtomicCompareExchange},
	Add:      {spirv.OpAtomicIAdd, spirv.OpAtomicIAdd},
	Min:      {spirv.OpAtomicUMin, spirv.OpAtomicSMin},
	Max:      {spirv.OpAtomicUMax, spirv.OpAtomicSMax},
	And:      {spirv.OpAtomicAnd, spirv.OpAtomicAnd},
	Or:       {spirv.OpAtomicOr, spirv.OpAtomicOr},
	Xor:      {spirv.OpAtomicXor, spirv.OpAtomicXor},
	Exchange: {spirv.OpAtomicExchange, spirv.OpAtomicExchange},
}

// onFloats returns the instruction for an operation on floats, and the capability that it needs, if any.
func (a *atomicOperation) onFloats() (spirv.Op, spirv.Capability) {
	adding := spirv.CapabilityAtomicFloat32AddEXT
	ordering := spirv.CapabilityAtomicFloat32MinMaxEXT
	if a.typ.bits() == 64 {
		adding = spirv.CapabilityAtomicFloat64AddEXT
		ordering = spirv.CapabilityAtomicFloat64MinMaxEXT
	}
	switch a.op {
	case Add:
		return spirv.OpAtomicFAddEXT, adding
	case Min:
		return spirv.OpAtomicFMinEXT, ordering
	case Max:
		return spirv.OpAtomicFMaxEXT, ordering
	}
	return spirv.OpAtomicExchange, spirv.CapabilityShader
}

// hasFloatAtomic reports whether the operation is arithmetic on floats that the device has an instruction for.
func (l *lowering) hasFloatAtomic(a atomicOperation) bool {
	_, capability := a.onFloats()
	return a.typ.in(floats) && a.op != Exchange && l.has(capability)
}

// atomic does an operation on a cell, and returns what was there, in a type of its size.
func (l *lowering) atomic(pointer ir.Value, a atomicOperation) ir.Value {
	cell, _ := l.Pointee(l.TypeOf(pointer))
	kind, width := l.KindOf(cell)
	op := atomicOps[a.op][a.typ.signIndex()]
	switch {
	case kind == ir.Float && a.op != Exchange && !a.typ.in(floats):
		unsupported(l.At, "an image of floats cannot have atomics on integers")
	case kind == ir.Float:
		var capability spirv.Capability
		op, capability = a.onFloats()
		l.Require(capability)
	case a.shift != 0, a.typ.in(floats) && a.op != Exchange:
		op = 0 // There is no instruction for it.
	}
	if kind != ir.Float && width == 64 {
		l.Require(spirv.CapabilityInt64Atomics)
	}
	scope := l.Uint(uint32(a.scope))
	relaxed := l.Uint(0)
	switch op {
	case 0:
		return l.swapLoop(pointer, a)
	case spirv.OpAtomicCompareExchange:
		return l.Emit(op, cell, pointer, scope, relaxed, relaxed, l.cast(cell, a.operand), l.cast(cell, a.expected))
	}
	return l.Emit(op, cell, pointer, scope, relaxed, l.cast(cell, a.operand))
}

// swapLoop does an operation that has no instruction, by swapping in its result until nothing has come between.
func (l *lowering) swapLoop(pointer ir.Value, a atomicOperation) ir.Value {
	cell, _ := l.Pointee(l.TypeOf(pointer))
	field := func(whole ir.Value) ir.Value {
		if a.shift != 0 {
			whole = l.Emit(spirv.OpUConvert, l.u32, l.binary(spirv.OpShiftRightLogical, whole, a.shift))
		}
		return l.cast(l.typeOf(a.typ), whole)
	}
	update := func(before ir.Value) (after ir.Value) {
		old := field(before)
		if a.op == 0 {
			after = l.Select(l.Compare(spirv.OpIEqual, old, a.expected), a.operand, old)
		} else {
			after = l.compute(a.op, a.typ, true, [4]ir.Value{old, a.operand})
		}
		if a.shift == 0 {
			return l.cast(cell, after)
		}
		mask := l.binary(spirv.OpShiftLeftLogical, l.Const(cell, math.MaxUint32), a.shift)
		others := l.binary(spirv.OpBitwiseAnd, before, l.FoldOrEmit(spirv.OpNot, cell, mask))
		widened := l.Emit(spirv.OpUConvert, cell, l.cast(l.u32, after))
		return l.binary(spirv.OpBitwiseOr, others, l.binary(spirv.OpShiftLeftLogical, widened, a.shift))
	}
	var isHelper func() ir.Value
	if l.p.config.Stage == Fragment {
		isHelper = l.isHelper
	}
	scope := l.Uint(uint32(a.scope))
	relaxed := l.Uint(0)
	return field(l.SwapLoop(pointer, scope, relaxed, update, isHelper))
}
