package pass

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Constant folding works out at compile time an instruction whose operands are all constants, so that 2.0 * 3.0 becomes
// 6.0. The arithmetic is in package eval. This file decides when it is safe: only if every device would get that
// result.

// isIEEE reports whether t is made of floats that round as the folder's do.
func (e *editor) isIEEE(t ir.Type) bool { return e.IsIEEE(t) && !e.floatControls }

// fold returns the constant that v gives with these operands, or 0. It leaves to the device whatever devices differ in:
// results that are undefined, and floats that are not finite or may be flushed to zero.
func (e *editor) fold(v ir.Value, args []ir.Value) ir.Value {
	op := e.Op(v)
	t := e.TypeOf(v)
	for _, a := range args {
		if a.IsLit() || !e.IsConstant(a) {
			return 0
		}
	}
	for _, a := range args {
		if !e.isPortableConstant(a) {
			return 0
		}
	}
	isNumeric := e.isShort(t) || e.TypeOp(t) == spirv.OpTypeMatrix
	mayRoundOtherwise := e.Inst(v).Flags&ir.Precise != 0 && !roundsOnce(op)
	if !isNumeric || mayRoundOtherwise {
		return 0
	}
	if e.narrows(op, t, args) || !e.IsDefined(op, t, args) {
		return 0
	}
	if c := e.Fold(op, t, args...); c != 0 && e.isPortableConstant(c) {
		return c
	}
	return 0
}

// narrows reports whether an operation converts from full width to 8 or 16 bits. A device that can only store such
// values allows that, and does not allow the constant that it would fold to.
func (e *editor) narrows(op spirv.Op, t ir.Type, args []ir.Value) bool {
	if op != spirv.OpFConvert && op != spirv.OpSConvert && op != spirv.OpUConvert {
		return false
	}
	_, to := e.KindOf(t)
	_, from := e.KindOf(e.TypeOf(args[0]))
	return to < 32 && from >= 32
}

// roundsOnce reports whether every device gives the nearest float for an operation, as the folder does.
func roundsOnce(op spirv.Op) bool {
	switch op {
	case spirv.OpFAdd, spirv.OpFSub, spirv.OpFMul, spirv.OpFNegate, spirv.OpVectorTimesScalar:
		return true
	}
	return false
}

// isPortableConstant reports whether c is a scalar, a short vector or a matrix whose floats are all zero or normal.
func (e *editor) isPortableConstant(c ir.Value) bool {
	t := e.TypeOf(c)
	if e.TypeOp(t) == spirv.OpTypeMatrix {
		for i := range e.Parts(t) {
			if !e.isPortableConstant(e.PartOf(c, i)) {
				return false
			}
		}
		return true
	}
	if kind, _ := e.KindOf(t); kind != ir.Float || !e.isShort(t) {
		return e.isShort(t)
	}
	_, lanes := e.Lanes(t)
	for i := range lanes {
		if !eval.IsOrdinary(e.Lane(c, i)) {
			return false
		}
	}
	return e.isIEEE(t)
}
