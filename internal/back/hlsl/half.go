package hlsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Halves are stored as such, and the operators work on them. The built-in functions and the conversions to and from
// integers work on floats, which hold every half: glslang has no others, and picks a wrong overload without a word.

func (w *writer) isHalf(t ir.Type) bool {
	if w.TypeOp(t) == spirv.OpTypeMatrix {
		t = w.Part(t, 0)
	}
	kind, width := w.KindOf(t)
	return kind == ir.Float && width == 16
}

// holdsHalves reports whether any part of a type is a half.
func (w *writer) holdsHalves(t ir.Type) bool {
	t = w.Element(t)
	if w.TypeOp(t) != spirv.OpTypeStruct {
		return w.isHalf(t)
	}
	holds, isKnown := w.withHalf[t]
	if !isKnown {
		for i := range w.Parts(t) {
			holds = holds || w.holdsHalves(w.Part(t, i))
		}
		w.withHalf[t] = holds
	}
	return holds
}

// mustWiden reports whether an instruction calls a built-in with halves, or converts between them and integers.
func (w *writer) mustWiden(v ir.Value) bool {
	switch op := w.Op(v); op {
	case spirv.OpConvertSToF, spirv.OpConvertUToF:
		return w.isHalf(w.TypeOf(v))
	case spirv.GLSLModf, spirv.GLSLModfStruct, spirv.GLSLFrexp, spirv.GLSLFrexpStruct, spirv.GLSLFma:
		return false
	case spirv.OpConvertFToS, spirv.OpConvertFToU, spirv.OpDot, spirv.OpFRem, ir.OpSaturate, ir.OpSmoothStep:
	default:
		switch ir.OpClass(op) {
		case ir.Math, ir.Derivative, ir.Subgroup, ir.SubgroupArithmetic:
		default:
			return false
		}
	}
	return slices.ContainsFunc(w.Args(v), w.isHalfVector)
}

// isHalfVector reports whether an operand is a half or a vector of them.
func (w *writer) isHalfVector(a ir.Value) bool {
	return !a.IsLit() && w.isHalf(w.TypeOf(a)) && w.TypeOp(w.TypeOf(a)) != spirv.OpTypeMatrix
}

// widen does such an instruction on floats.
func (w *writer) widen(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := slices.Clone(w.Args(v))
	for i, a := range args {
		if w.isHalfVector(a) {
			args[i] = w.asSingle(a)
		}
	}
	if !w.isHalf(t) {
		return w.Emit(w.Op(v), t, args...)
	}
	return w.asWidthOf(t, w.Emit(w.Op(v), w.Like(t, w.F32()), args...))
}

// transposeHalves transposes a matrix one component at a time.
func (w *writer) transposeHalves(t ir.Type, m ir.Value) ir.Value {
	return w.UnaryHelper("transposed", t, m, func(m ir.Value) ir.Value {
		return w.Columns(t, func(i int) ir.Value {
			return w.Columns(w.Part(t, 0), func(k int) ir.Value { return w.Extract(w.Extract(m, k), i) })
		})
	})
}
