package cpu

// This file writes out the operations on whole vectors and matrices as sums of products of scalars.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A matrix is a list of columns. A vector is one column.
type matrix []value

func (t *translator) matrix(v ir.Value) matrix {
	scalars := t.value(v)
	if t.TypeOp(t.TypeOf(v)) != spirv.OpTypeMatrix {
		return matrix{scalars}
	}
	return slices.Collect(slices.Chunk(scalars, len(scalars)/t.Parts(t.TypeOf(v))))
}

func (m matrix) transposed() matrix {
	rows := make(matrix, len(m[0]))
	for i := range rows {
		rows[i] = generate(len(m), func(column int) scalar { return m[column][i] })
	}
	return rows
}

// without returns the matrix that lacks one column and one row.
func (m matrix) without(column, row int) (rest matrix) {
	for i, scalars := range m {
		if i != column {
			rest = append(rest, slices.Delete(slices.Clone(scalars), row, row+1))
		}
	}
	return rest
}

func (t *translator) algebra(op spirv.Op, typ ir.Type, args []ir.Value) value {
	x := t.matrix(args[0])
	y := t.matrix(args[len(args)-1])
	switch op {
	case spirv.OpMatrixTimesScalar:
		return t.scaled(t.value(args[0]), y[0][0])
	case spirv.OpMatrixTimesVector, spirv.OpMatrixTimesMatrix:
		return t.matrixProduct(x, y)
	case spirv.OpVectorTimesMatrix, spirv.OpDot:
		return t.matrixProduct(x.transposed(), y)
	case spirv.OpOuterProduct:
		return t.matrixProduct(x, y.transposed())
	case spirv.OpTranspose:
		return slices.Concat(x.transposed()...)
	case spirv.GLSLDeterminant:
		return value{t.determinant(x)}
	case spirv.GLSLMatrixInverse:
		return t.inverse(x)
	}
	return t.geometry(op, t.widthOf(typ), t.valuesOf(args))
}

func (t *translator) scaled(v value, factor scalar) value {
	return generate(len(v), func(i int) scalar { return t.product(v[i], factor) })
}

func (t *translator) minus(u, v value) value {
	return generate(len(u), func(i int) scalar { return t.difference(u[i], v[i]) })
}

func (t *translator) dot(u, v value) scalar {
	sum := t.product(u[len(u)-1], v[len(u)-1])
	for i := len(u) - 2; i >= 0; i-- {
		sum = t.sum(sum, t.product(u[i], v[i]))
	}
	return sum
}

func (t *translator) matrixProduct(left, right matrix) (product value) {
	rows := left.transposed()
	for _, column := range right {
		for _, row := range rows {
			product = append(product, t.dot(row, column))
		}
	}
	return product
}

func (t *translator) determinant(m matrix) scalar {
	if len(m) == 1 {
		return m[0][0]
	}
	return t.dot(m[0], generate(len(m), func(row int) scalar { return t.cofactor(m, 0, row) }))
}

func (t *translator) cofactor(m matrix, column, row int) scalar {
	minor := t.determinant(m.without(column, row))
	if (column+row)%2 == 1 {
		return t.apply(spirv.OpFNegate, minor.width, minor)
	}
	return minor
}

// inverse divides the transposed cofactors by the determinant.
func (t *translator) inverse(m matrix) value {
	n := len(m)
	adjugate := generate(n*n, func(i int) scalar { return t.cofactor(m, i%n, i/n) })
	determinant := t.dot(m[0], generate(n, func(row int) scalar { return adjugate[n*row] }))
	return generate(n*n, func(i int) scalar { return t.ratio(adjugate[i], determinant) })
}

func (t *translator) norm(v value) scalar {
	if len(v) == 1 {
		return t.apply(spirv.GLSLFAbs, v[0].width, v[0])
	}
	return t.apply(spirv.GLSLSqrt, v[0].width, t.dot(v, v))
}

func (t *translator) geometry(op spirv.Op, width int, operands []value) value {
	u := operands[0]
	v := operands[min(1, len(operands)-1)]
	zero := t.float(width, 0)
	one := t.float(width, 1)
	switch op {
	case spirv.GLSLLength:
		return value{t.norm(u)}
	case spirv.GLSLDistance:
		return value{t.norm(t.minus(u, v))}
	case spirv.GLSLNormalize:
		length := t.norm(u)
		return generate(len(u), func(i int) scalar { return t.ratio(u[i], length) })
	case spirv.GLSLCross:
		return generate(3, func(i int) scalar {
			j := (i + 1) % 3
			k := (i + 2) % 3
			return t.difference(t.product(u[j], v[k]), t.product(u[k], v[j]))
		})
	case spirv.GLSLFaceForward:
		faces := t.less(t.dot(operands[2], v), zero)
		return generate(len(u), func(i int) scalar {
			return t.choose(faces, u[i], t.apply(spirv.OpFNegate, width, u[i]))
		})
	case spirv.GLSLReflect:
		return t.minus(u, t.scaled(v, t.product(t.float(width, 2), t.dot(v, u))))
	}

	// A ray u is refracted at a surface whose normal is v, and eta is the ratio of the two indices.
	eta := t.convertFloat(operands[2][0], width)
	cosine := t.dot(v, u)
	k := t.difference(one, t.product(eta, t.product(eta, t.difference(one, t.product(cosine, cosine)))))
	bent := t.minus(t.scaled(u, eta), t.scaled(v, t.sum(t.product(eta, cosine), t.apply(spirv.GLSLSqrt, width, k))))
	isReflected := t.less(k, zero)
	return generate(len(u), func(i int) scalar { return t.choose(isReflected, zero, bent[i]) })
}
