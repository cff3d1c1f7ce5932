package text

import (
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// floatPolyfill is Polyfill for the operations on floats.
func (w *Writer) floatPolyfill(op spirv.Op, t ir.Type, args []ir.Value) ir.Value {
	switch op {
	case spirv.OpFMod:
		return w.floatRemainder("floor_mod", spirv.GLSLFloor, t, args)
	case spirv.OpFRem:
		return w.floatRemainder("trunc_mod", spirv.GLSLTrunc, t, args)
	case spirv.GLSLRadians:
		return w.Apply(spirv.OpFMul, args[0], w.Number(t, math.Pi/180))
	case spirv.GLSLDegrees:
		return w.Apply(spirv.OpFMul, args[0], w.Number(t, 180/math.Pi))
	case spirv.GLSLAsinh, spirv.GLSLAcosh, spirv.GLSLAtanh:
		return w.inverseHyperbolic(op, t, args[0])
	case spirv.GLSLNMin:
		return w.numberOf("min_number", spirv.GLSLFMin, t, args)
	case spirv.GLSLNMax:
		return w.numberOf("max_number", spirv.GLSLFMax, t, args)
	case spirv.GLSLNClamp:
		return w.Apply(spirv.GLSLNMin, w.Apply(spirv.GLSLNMax, args[0], args[1]), args[2])
	case spirv.OpOuterProduct:
		return w.binaryHelper("outer_product", t, args, func(x, y ir.Value) ir.Value {
			return w.Columns(t, func(i int) ir.Value { return w.Multiply(w.TypeOf(x), x, w.Extract(y, i)) })
		})
	case spirv.GLSLMatrixInverse:
		return w.UnaryHelper("matrix_inverse", t, args[0], w.inverse)
	}
	return 0
}

// floatRemainder is x - y * round(x / y).
func (w *Writer) floatRemainder(name string, round spirv.Op, t ir.Type, args []ir.Value) ir.Value {
	return w.binaryHelper(name, t, args, func(x, y ir.Value) ir.Value {
		quotient := w.Apply(round, w.Apply(spirv.OpFDiv, x, y))
		return w.Apply(spirv.OpFSub, x, w.Apply(spirv.OpFMul, y, quotient))
	})
}

// numberOf is a minimum or a maximum that gives the other operand for a NaN.
func (w *Writer) numberOf(name string, op spirv.Op, t ir.Type, args []ir.Value) ir.Value {
	return w.binaryHelper(name, t, args, func(x, y ir.Value) ir.Value {
		isNaN := func(v ir.Value) ir.Value { return w.Emit(spirv.OpIsNan, w.Like(t, w.Bool()), v) }
		return w.Select(isNaN(x), y, w.Select(isNaN(y), x, w.Apply(op, x, y)))
	})
}

// inverseHyperbolic works by logarithms. The sine is odd, and its formula would cancel for a negative number.
func (w *Writer) inverseHyperbolic(op spirv.Op, t ir.Type, arg ir.Value) ir.Value {
	one := w.Number(t, 1)
	logOfSum := func(x ir.Value, combine spirv.Op) ir.Value {
		root := w.Apply(spirv.GLSLSqrt, w.Apply(combine, w.Apply(spirv.OpFMul, x, x), one))
		return w.Apply(spirv.GLSLLog, w.Apply(spirv.OpFAdd, x, root))
	}
	switch op {
	case spirv.GLSLAsinh:
		return w.UnaryHelper("inverse_sinh", t, arg, func(x ir.Value) ir.Value {
			magnitude := w.Named("magnitude", w.Apply(spirv.GLSLFAbs, x))
			return w.Apply(spirv.OpFMul, w.Apply(spirv.GLSLFSign, x), logOfSum(magnitude, spirv.OpFAdd))
		})
	case spirv.GLSLAcosh:
		return w.UnaryHelper("inverse_cosh", t, arg, func(x ir.Value) ir.Value { return logOfSum(x, spirv.OpFSub) })
	}
	return w.UnaryHelper("inverse_tanh", t, arg, func(x ir.Value) ir.Value {
		ratio := w.Apply(spirv.OpFDiv, w.Apply(spirv.OpFAdd, one, x), w.Apply(spirv.OpFSub, one, x))
		return w.Apply(spirv.OpFMul, w.Number(t, 0.5), w.Apply(spirv.GLSLLog, ratio))
	})
}

// inverse returns that of a square matrix: its cofactors, transposed, over its determinant.
func (w *Writer) inverse(m ir.Value) ir.Value {
	t := w.TypeOf(m)
	n := w.Parts(t)
	all := []int{0, 1, 2, 3}[:n]
	adjugate := w.Columns(t, func(column int) ir.Value {
		cofactors := make([]ir.Value, n)
		for row := range cofactors {
			cofactors[row] = w.minor(m, without(all, row), without(all, column))
			if (row+column)%2 == 1 {
				cofactors[row] = w.Apply(spirv.OpFNegate, cofactors[row])
			}
		}
		return w.Named("column", w.Construct(w.Part(t, 0), cofactors...))
	})
	scalar := w.Part(w.Part(t, 0), 0)
	scale := w.Apply(spirv.OpFDiv, w.Number(scalar, 1), w.Emit(spirv.GLSLDeterminant, scalar, m))
	return w.Multiply(t, adjugate, scale)
}

// Determinant returns that of a square matrix, by its minors.
func (w *Writer) Determinant(m ir.Value) ir.Value {
	all := []int{0, 1, 2, 3}[:w.Parts(w.TypeOf(m))]
	return w.minor(m, all, all)
}

func without(list []int, i int) []int { return slices.Concat(list[:i], list[i+1:]) }

// minor returns the determinant of some columns and rows of a matrix, expanded along the first of the columns.
func (w *Writer) minor(m ir.Value, columns, rows []int) (sum ir.Value) {
	for i, row := range rows {
		term := w.Extract(w.Extract(m, columns[0]), row)
		if len(rows) > 1 {
			term = w.Apply(spirv.OpFMul, term, w.minor(m, columns[1:], without(rows, i)))
		}
		switch {
		case i == 0:
			sum = term
		case i%2 == 1:
			sum = w.Apply(spirv.OpFSub, sum, term)
		default:
			sum = w.Apply(spirv.OpFAdd, sum, term)
		}
	}
	return sum
}
