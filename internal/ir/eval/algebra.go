package eval

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Matrix is up to four columns of up to four floats. A vector is one column, and a scalar has one row too.
type Matrix struct {
	Rows, Columns int
	At            [4][4]float64 // by column, then by row
}

// IsAlgebra reports whether an operation takes vectors or matrices as a whole, so that Algebra has its rule.
func IsAlgebra(op spirv.Op) bool {
	switch op {
	case spirv.OpMatrixTimesScalar, spirv.OpVectorTimesMatrix, spirv.OpMatrixTimesVector, spirv.OpMatrixTimesMatrix,
		spirv.OpDot, spirv.OpOuterProduct, spirv.OpTranspose,
		spirv.GLSLLength, spirv.GLSLDistance, spirv.GLSLNormalize, spirv.GLSLCross,
		spirv.GLSLFaceForward, spirv.GLSLReflect, spirv.GLSLRefract:
		return true
	}
	return false
}

// Algebra returns the result of such an operation, before it is rounded. Operands that it does not have are ignored.
func Algebra(op spirv.Op, x, y, z Matrix) Matrix {
	switch op {
	case spirv.OpMatrixTimesScalar:
		return x.each(func(column, row int) float64 { return x.At[column][row] * y.At[0][0] })
	case spirv.OpMatrixTimesVector, spirv.OpMatrixTimesMatrix:
		return x.times(y)
	case spirv.OpVectorTimesMatrix:
		return x.transposed().times(y).transposed()
	case spirv.OpOuterProduct:
		product := Matrix{Rows: x.Rows, Columns: y.Rows}
		return product.each(func(column, row int) float64 { return x.At[0][row] * y.At[0][column] })
	case spirv.OpTranspose:
		return x.transposed()
	case spirv.OpDot:
		return scalar(dot(x, y))
	case spirv.GLSLLength:
		return scalar(length(x))
	case spirv.GLSLDistance:
		return scalar(length(x.each(func(_, row int) float64 { return x.At[0][row] - y.At[0][row] })))
	}
	return x.each(func(_, row int) float64 { return geometry(op, row, x, y, z) })
}

// geometry returns component i of the result of an operation that makes a vector of vectors.
func geometry(op spirv.Op, i int, x, y, z Matrix) float64 {
	u := x.At[0]
	v := y.At[0]
	switch op {
	case spirv.GLSLNormalize:
		return u[i] / length(x)
	case spirv.GLSLCross:
		j := (i + 1) % 3
		k := (i + 2) % 3
		return float64(u[j]*v[k]) - float64(u[k]*v[j])
	case spirv.GLSLFaceForward:
		if dot(z, y) < 0 {
			return u[i]
		}
		return -u[i]
	case spirv.GLSLReflect:
		return u[i] - float64(2*dot(y, x)*v[i])
	}

	// A ray x is refracted at a surface whose normal is y, and eta is the ratio of the two indices.
	eta := z.At[0][0]
	cosine := dot(y, x)
	k := 1 - float64(eta*eta*(1-float64(cosine*cosine)))
	if k >= 0 {
		return float64(eta*u[i]) - float64((float64(eta*cosine)+math.Sqrt(k))*v[i])
	}
	return 0
}

func scalar(f float64) Matrix { return Matrix{Rows: 1, Columns: 1, At: [4][4]float64{{f}}} }

func length(x Matrix) float64 { return math.Sqrt(dot(x, x)) }

func dot(x, y Matrix) (sum float64) {
	for i := range x.Rows {
		sum += float64(x.At[0][i] * y.At[0][i])
	}
	return sum
}

// each returns a matrix of the same size, whose elements a function gives.
func (m Matrix) each(element func(column, row int) float64) Matrix {
	for column := range m.Columns {
		for row := range m.Rows {
			m.At[column][row] = element(column, row)
		}
	}
	return m
}

func (m Matrix) transposed() Matrix {
	turned := Matrix{Rows: m.Columns, Columns: m.Rows}
	return turned.each(func(column, row int) float64 { return m.At[row][column] })
}

func (m Matrix) times(right Matrix) Matrix {
	product := Matrix{Rows: m.Rows, Columns: right.Columns}
	return product.each(func(column, row int) (sum float64) {
		for k := range m.Columns {
			sum += float64(m.At[k][row] * right.At[column][k])
		}
		return sum
	})
}
