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
func (s *simplifier) isIEEE(t ir.Type) bool { return s.IsIEEE(t) && !s.floatControls }

// fold returns the constant that v gives, or 0. It leaves to the device whatever devices differ in: results that are
// undefined, and floats that are not finite or may be flushed to zero.
func (s *simplifier) fold(v ir.Value) ir.Value {
	op := s.Op(v)
	t := s.TypeOf(v)
	args := s.Args(v)
	for _, a := range args {
		if a.IsLit() || !s.IsConstant(a) {
			return 0
		}
	}
	for _, a := range args {
		if !s.isPortableConstant(a) {
			return 0
		}
	}
	isNumeric := s.isShort(t) || s.TypeOp(t) == spirv.OpTypeMatrix
	mayRoundOtherwise := s.Inst(v).Flags&ir.Precise != 0 && !roundsOnce(op)
	if !isNumeric || mayRoundOtherwise {
		return 0
	}
	if s.narrows(op, t, args) || !s.IsDefined(op, t, args) {
		return 0
	}
	if c := s.Fold(op, t, args...); c != 0 && s.isPortableConstant(c) {
		return c
	}
	return 0
}

// narrows reports whether an operation converts from full width to 8 or 16 bits. A device that can only store such
// values allows that, and does not allow the constant that it would fold to.
func (s *simplifier) narrows(op spirv.Op, t ir.Type, args []ir.Value) bool {
	if op != spirv.OpFConvert && op != spirv.OpSConvert && op != spirv.OpUConvert {
		return false
	}
	_, to := s.KindOf(t)
	_, from := s.KindOf(s.TypeOf(args[0]))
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
func (s *simplifier) isPortableConstant(c ir.Value) bool {
	t := s.TypeOf(c)
	if s.TypeOp(t) == spirv.OpTypeMatrix {
		for i := range s.Parts(t) {
			if !s.isPortableConstant(s.PartOf(c, i)) {
				return false
			}
		}
		return true
	}
	if kind, _ := s.KindOf(t); kind != ir.Float || !s.isShort(t) {
		return s.isShort(t)
	}
	_, lanes := s.Lanes(t)
	for i := range lanes {
		if !eval.IsOrdinary(s.Lane(c, i)) {
			return false
		}
	}
	return s.isIEEE(t)
}
