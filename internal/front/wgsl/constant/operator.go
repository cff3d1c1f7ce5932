package constant

import (
	"fmt"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
)

// lane returns component i of a vector or matrix, or a scalar whatever i is.
func (p *Pool) lane(x Typed, i int) uint64 {
	if x.Type.IsScalar() {
		i = 0
	}
	return p.words[int(x.Value)+i]
}

// Unary applies '-', '!' or '~'.
func (p *Pool) Unary(op syntax.Token, x Typed) Value {
	a := arithmetic{s: x.Type.Scalar()}
	for _, w := range p.scalars(x) {
		switch op {
		case syntax.Sub:
			p.add(a.negate(w))
		case syntax.Not:
			p.add(w ^ 1)
		default:
			p.add(uint64(wrap(a.s, ^int64(w))))
		}
	}
	return Value(len(p.words) - x.Type.Components())
}

// CheckRight returns the error that a binary operator's right operand causes whatever the left one is.
func (p *Pool) CheckRight(op syntax.Token, left types.Scalar, y Typed) error {
	for _, w := range p.scalars(y) {
		switch {
		case op.IsDivision() && left.IsInteger() && w == 0:
			return errDivisionByZero
		case op.IsShift() && left != types.AbstractInt && w >= 8*uint64(left.Size()):
			return fmt.Errorf("a shift of %v must be by less than %d bits, and this is by %d", left, 8*left.Size(), w)
		}
	}
	return nil
}

// Binary applies an operator. If the right operand fails CheckRight, the result means nothing.
func (p *Pool) Binary(op syntax.Token, x, y Typed, result types.Type) (Value, error) {
	a := arithmetic{s: x.Type.Scalar()}
	hasMatrix := x.Type.IsMatrix() || y.Type.IsMatrix()
	hasScalar := x.Type.IsScalar() || y.Type.IsScalar()
	if op == syntax.Mul && hasMatrix && !hasScalar {
		p.product(&a, x, y)
	} else {
		for i := range result.Components() {
			p.add(a.binary(op, p.lane(x, i), p.lane(y, i)))
		}
	}
	return Value(len(p.words) - result.Components()), a.err
}

// product adds the scalars of a matrix product. A vector on the left is a row, and on the right a column.
func (p *Pool) product(a *arithmetic, x, y Typed) {
	inner := y.Type.Rows()
	rows := x.Type.Components() / inner
	left := p.scalars(x)
	right := p.scalars(y)
	for column := range y.Type.Columns() {
		for r := range rows {
			var row [4]uint64
			for k := range inner {
				row[k] = left[k*rows+r]
			}
			p.add(a.dot(row[:inner], right[column*inner:]))
		}
	}
}

// binary applies an operator to two scalars.
func (a *arithmetic) binary(op syntax.Token, x, y uint64) uint64 {
	switch op {
	case syntax.Add:
		return a.add(x, y)
	case syntax.Sub:
		return a.sub(x, y)
	case syntax.Mul:
		return a.mul(x, y)
	case syntax.Div:
		return a.div(x, y)
	case syntax.Rem:
		return a.rem(x, y)
	case syntax.And, syntax.AndAnd:
		return x & y
	case syntax.Or, syntax.OrOr:
		return x | y
	case syntax.Xor:
		return x ^ y
	case syntax.Shl:
		return a.shiftLeft(x, y)
	case syntax.Shr:
		return uint64(int64(x) >> y)
	case syntax.Equal:
		return boolWord(a.equal(x, y))
	case syntax.NotEqual:
		return boolWord(!a.equal(x, y))
	case syntax.Less:
		return boolWord(a.less(x, y))
	case syntax.LessEqual:
		return boolWord(!a.less(y, x))
	case syntax.Greater:
		return boolWord(a.less(y, x))
	}
	return boolWord(!a.less(x, y))
}
