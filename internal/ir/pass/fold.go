package pass

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// isIEEE reports whether t is made of floats in IEEE's encoding, which round as the folder's do.
func (s *simplifier) isIEEE(t ir.Type) bool {
	scalar, _ := s.Lanes(t)
	return s.TypeOp(scalar) == spirv.OpTypeFloat && len(s.Args(ir.Value(scalar))) == 1 && !s.floatControls
}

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
	if s.narrows(op, t, args) {
		return 0
	}
	for _, a := range args {
		if !s.isOrdinaryConstant(a) {
			return 0
		}
	}
	if !s.isShort(t) && s.TypeOp(t) != spirv.OpTypeMatrix || s.Inst(v).Flags&ir.Precise != 0 && !roundsOnce(op) || !s.isDefined(op, t, args) {
		return 0
	}
	switch op {
	case spirv.OpSRem: // x - x / y * y
		return s.Fold(spirv.OpISub, t, args[0], s.Fold(spirv.OpIMul, t, s.Fold(spirv.OpSDiv, t, args...), args[1]))
	case spirv.OpBitFieldUExtract, spirv.OpBitFieldSExtract:
		return s.foldBitField(op, t, args)
	}
	if c := s.Fold(op, t, args...); c != 0 && s.isOrdinaryConstant(c) {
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

func roundsOnce(op spirv.Op) bool {
	return op == spirv.OpFAdd || op == spirv.OpFSub || op == spirv.OpFMul || op == spirv.OpFNegate || op == spirv.OpVectorTimesScalar
}

func (s *simplifier) foldBitField(op spirv.Op, t ir.Type, args []ir.Value) ir.Value {
	_, width := s.KindOf(t)
	offset := s.Bits(args[1])
	count := s.Bits(args[2])
	if max(offset, count, offset+count) > uint64(width) {
		return 0
	}
	down := spirv.OpShiftRightLogical
	if op == spirv.OpBitFieldSExtract {
		down = spirv.OpShiftRightArithmetic
	}
	if count == 0 {
		return s.Integer(t, 0)
	}
	top := s.Fold(spirv.OpShiftLeftLogical, t, args[0], s.Integer(t, int64(width)-int64(offset+count)))
	return s.Fold(down, t, top, s.Integer(t, int64(width)-int64(count)))
}

// everyScalar reports whether ok holds for the bits of each scalar in a constant scalar, vector or matrix.
func (s *simplifier) everyScalar(c ir.Value, ok func(bits uint64) bool) bool {
	if s.Op(c) != spirv.OpConstantComposite {
		bits, _ := s.splat(c)
		return ok(bits)
	}
	for _, part := range s.Args(c) {
		if !s.everyScalar(part, ok) {
			return false
		}
	}
	return true
}

// exponentOf returns the unbiased exponent of a float, and its bias.
func exponentOf(bits uint64, width int) (exponent, bias int) {
	size := 5 + 3*(width/32)
	bias = 1<<(size-1) - 1
	return int(bits>>(width-1-size))&(1<<size-1) - bias, bias
}

// isOrdinaryConstant reports whether c is a scalar, a short vector or a matrix whose floats are all zero or normal.
func (s *simplifier) isOrdinaryConstant(c ir.Value) bool {
	t := s.TypeOf(c)
	if s.TypeOp(t) == spirv.OpTypeMatrix {
		t = s.Part(t, 0)
	}
	kind, width := s.KindOf(t)
	return s.isShort(t) && (kind != ir.Float || s.isIEEE(t) && s.everyScalar(c, func(bits uint64) bool {
		exponent, bias := exponentOf(bits, width)
		return exponent > -bias && exponent <= bias || bits<<(65-width) == 0
	}))
}

// isDefined reports whether SPIR-V says what an operation gives for these constants.
func (s *simplifier) isDefined(op spirv.Op, t ir.Type, args []ir.Value) bool {
	_, width := s.KindOf(t)
	_, from := s.KindOf(s.TypeOf(args[0]))
	switch op {
	case spirv.OpUDiv, spirv.OpUMod, spirv.OpSDiv, spirv.OpSRem:
		return s.everyScalar(args[1], func(bits uint64) bool { return bits != 0 })
	case spirv.OpSMod:
		return s.everyScalar(args[1], func(bits uint64) bool { return bits != 0 && bits>>min(width-1, 62) == 0 })
	case spirv.OpShiftLeftLogical, spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic:
		return s.everyScalar(args[1], func(bits uint64) bool { return bits < uint64(width) })
	case spirv.GLSLPow:
		return s.everyScalar(args[0], func(bits uint64) bool { return bits != 0 && bits>>(from-1) == 0 })
	case spirv.GLSLAtan2:
		return s.everyScalar(args[1], func(bits uint64) bool { return bits<<(65-from) != 0 })
	case spirv.OpConvertFToS, spirv.OpConvertFToU:
		return s.everyScalar(args[0], func(bits uint64) bool {
			exponent, _ := exponentOf(bits, from)
			return exponent < width-1 && (op == spirv.OpConvertFToS || bits>>(from-1) == 0)
		})
	}
	return true
}
