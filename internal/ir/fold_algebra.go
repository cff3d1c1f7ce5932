package ir

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// floats returns the scalars of a floating-point constant, column by column.
func (m *Module) floats(c Value) (list []float64) {
	if m.Parts(m.TypeOf(c)) == 0 {
		return []float64{m.number(c).f}
	}
	for _, part := range m.parts(c) {
		list = append(list, m.floats(part)...)
	}
	return list
}

// fromFloats returns the scalar, vector or matrix whose scalars, from first on, f gives.
func (m *Module) fromFloats(t Type, first int, f func(i int) float64) Value {
	if m.Parts(t) == 0 {
		return m.Number(t, f(first))
	}
	parts := make([]Value, m.Parts(t))
	part := m.Part(t, 0)
	for i := range parts {
		parts[i] = m.fromFloats(part, first+i*max(m.Parts(part), 1), f)
	}
	return m.Composite(t, parts...)
}

func dot(x, y []float64) (sum float64) {
	for i := range x {
		sum += float64(x[i] * y[i])
	}
	return sum
}

// foldAlgebra has the operations that take vectors or matrices as a whole.
func (m *Module) foldAlgebra(op spirv.Op, t Type, args []Value) Value {
	switch op {
	case spirv.OpDot, spirv.OpMatrixTimesScalar, spirv.OpVectorTimesMatrix, spirv.OpMatrixTimesVector, spirv.OpMatrixTimesMatrix,
		spirv.OpOuterProduct, spirv.OpTranspose, spirv.GLSLLength, spirv.GLSLDistance, spirv.GLSLNormalize, spirv.GLSLCross,
		spirv.GLSLFaceForward, spirv.GLSLReflect, spirv.GLSLRefract:
	default:
		return 0
	}
	x := m.floats(args[0])
	y := m.floats(args[min(1, len(args)-1)])
	z := m.floats(args[len(args)-1])
	return m.fromFloats(t, 0, func(i int) (f float64) {
		switch op {
		case spirv.OpDot:
			return dot(x, y)
		case spirv.OpMatrixTimesScalar:
			return x[i] * y[0]
		case spirv.OpOuterProduct:
			return x[i%len(x)] * y[i/len(x)]
		case spirv.OpTranspose:
			columns := m.Parts(m.TypeOf(args[0]))
			return x[i%columns*(len(x)/columns)+i/columns]
		case spirv.GLSLLength:
			return math.Sqrt(dot(x, x))
		case spirv.GLSLDistance:
			for k := range x {
				difference := x[k] - y[k]
				f += float64(difference * difference)
			}
			return math.Sqrt(f)
		case spirv.GLSLNormalize:
			return x[i] / math.Sqrt(dot(x, x))
		case spirv.GLSLCross:
			return float64(x[(i+1)%3]*y[(i+2)%3]) - float64(x[(i+2)%3]*y[(i+1)%3])
		case spirv.GLSLFaceForward:
			return x[i] * (2*float64(boolBits(dot(z, y) < 0)) - 1)
		case spirv.GLSLReflect:
			return x[i] - float64(2*dot(y, x)*y[i])
		case spirv.GLSLRefract:
			cosine := dot(y, x)
			if k := 1 - float64(z[0]*z[0]*(1-float64(cosine*cosine))); k >= 0 {
				return float64(z[0]*x[i]) - float64((float64(z[0]*cosine)+math.Sqrt(k))*y[i])
			}
			return 0
		}
		inner := m.Parts(m.TypeOf(args[0])) // A vector on the left is a row.
		rows := len(x) / inner
		for k := range inner {
			f += float64(x[k*rows+i%rows] * y[i/rows*inner+k])
		}
		return f
	})
}
