package text

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// In SPIR-V the operation says whether integers are signed, and its operands may be of either kind. In text, the types
// say it. So where they disagree the operands are cast, and the result is cast back.

// A signing says which kind of integer an operation takes and gives.
type signing struct {
	operands ir.Kind // NotScalar for that of the result, or else of the first operand
	first    int     // the first operand that this is about
	count    int     // of those operands
	isClosed bool    // whether the result is of the operands' kind
}

// signingOf returns that of an operation, which has no operands if it is about no integers.
func (w *Writer) signingOf(op spirv.Op) signing {
	const all = 3
	wrapping := ir.NotScalar
	if !w.Syntax.SignedWraps {
		wrapping = ir.Uint
	}
	switch op {
	case spirv.OpIAdd, spirv.OpISub, spirv.OpIMul, spirv.OpSNegate:
		return signing{operands: wrapping, count: all, isClosed: true}
	case spirv.OpShiftLeftLogical:
		return signing{operands: wrapping, count: 1, isClosed: true}
	case spirv.OpNot, spirv.OpBitwiseAnd, spirv.OpBitwiseOr, spirv.OpBitwiseXor:
		return signing{count: all, isClosed: true}
	case spirv.OpIEqual, spirv.OpINotEqual:
		return signing{count: all}

	case spirv.OpSDiv, spirv.OpSRem, spirv.OpSMod,
		spirv.GLSLSAbs, spirv.GLSLSSign, spirv.GLSLSMin, spirv.GLSLSMax, spirv.GLSLSClamp:
		return signing{operands: ir.Int, count: all, isClosed: true}
	case spirv.OpUDiv, spirv.OpUMod, spirv.GLSLUMin, spirv.GLSLUMax, spirv.GLSLUClamp:
		return signing{operands: ir.Uint, count: all, isClosed: true}
	case spirv.OpShiftRightArithmetic, spirv.OpBitFieldSExtract, spirv.GLSLFindSMsb:
		return signing{operands: ir.Int, count: 1, isClosed: true}
	case spirv.OpShiftRightLogical, spirv.OpBitFieldUExtract:
		return signing{operands: ir.Uint, count: 1, isClosed: true}

	case spirv.OpSLessThan, spirv.OpSLessThanEqual, spirv.OpSGreaterThan, spirv.OpSGreaterThanEqual,
		spirv.OpConvertSToF, spirv.OpSConvert:
		return signing{operands: ir.Int, count: all}
	case spirv.OpULessThan, spirv.OpULessThanEqual, spirv.OpUGreaterThan, spirv.OpUGreaterThanEqual,
		spirv.OpConvertUToF, spirv.OpUConvert, spirv.GLSLFindUMsb:
		return signing{operands: ir.Uint, count: all}
	case spirv.OpConvertFToS:
		return signing{operands: ir.Int, isClosed: true}

	case spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformSMax:
		return signing{operands: ir.Int, first: 2, count: 1, isClosed: true}
	}
	return signing{}
}

// matchSigns returns v if its types agree with its operation, and otherwise adds the same operation with casts.
func (w *Writer) matchSigns(v ir.Value) ir.Value {
	op := w.Op(v)
	s := w.signingOf(op)
	if s == (signing{}) || w.is(v, staysInRange) {
		return v
	}
	t := w.TypeOf(v)
	var buffer [4]ir.Value
	args := append(buffer[:0], w.Args(v)...)
	kind := s.operands
	switch {
	case kind != ir.NotScalar:
	case s.isClosed:
		kind, _ = w.KindOf(t)
	case w.IsConstant(args[0]): // It is cheaper to cast the constant.
		kind, _ = w.KindOf(w.TypeOf(args[1]))
	default:
		kind, _ = w.KindOf(w.TypeOf(args[0]))
	}
	isForeign := func(a ir.Value) bool { // It has a cooperative type, or is a vector that will be refused.
		if a.IsLit() {
			return false
		}
		own, _ := w.KindOf(w.TypeOf(a))
		return own == ir.NotScalar
	}
	if kind == ir.NotScalar || slices.ContainsFunc(args, isForeign) {
		return v
	}

	result := t
	if s.isClosed {
		result = w.WithKind(t, kind)
	}
	for i := s.first; i < min(s.first+s.count, len(args)); i++ {
		args[i] = w.Cast(args[i], kind)
	}
	if result == t && slices.Equal(args, w.Args(v)) {
		return v
	}
	return w.Bitcast(t, w.Emit(op, result, args...))
}

// WithKind returns the scalar or vector type that is as wide as t, and has as many lanes, but is of another kind.
func (w *Writer) WithKind(t ir.Type, kind ir.Kind) ir.Type {
	_, width := w.KindOf(t)
	return w.Like(t, w.Scalar(kind, width))
}

// Cast returns the bits of a scalar or a vector as another kind of number.
func (w *Writer) Cast(v ir.Value, kind ir.Kind) ir.Value {
	if from, _ := w.KindOf(w.TypeOf(v)); from == kind {
		return v
	}
	t := w.WithKind(w.TypeOf(v), kind)
	if w.Op(v) == spirv.OpBitcast && w.TypeOf(w.Args(v)[0]) == t && !w.wantsName(v) {
		return w.Args(v)[0]
	}
	return w.FoldOrEmit(spirv.OpBitcast, t, v)
}
