package constant

import (
	"errors"
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
)

// vectorFunction applies a function that takes its vectors or its matrix as a whole, by the formula that the
// specification gives for it. It returns nil for any other. The first argument has type t.
func (a *arithmetic) vectorFunction(id builtin.ID, t types.Type, x, y, z []uint64) []uint64 {
	each := func(f func(i int) uint64) []uint64 {
		words := make([]uint64, len(x))
		for i := range words {
			words[i] = f(i)
		}
		return words
	}
	switch id {
	case builtin.All:
		return []uint64{slices.Min(x)}
	case builtin.Any:
		return []uint64{slices.Max(x)}
	case builtin.Dot:
		return []uint64{a.dot(x, y)}
	case builtin.Length:
		return []uint64{a.length(x)}
	case builtin.Distance:
		return []uint64{a.length(each(func(i int) uint64 { return a.sub(x[i], y[i]) }))}
	case builtin.Normalize:
		length := a.length(x)
		if length == 0 {
			a.fail(errors.New("the vector's length is zero"))
		}
		return each(func(i int) uint64 { return a.div(x[i], length) })
	case builtin.Cross:
		return each(func(i int) uint64 {
			j := (i + 1) % 3
			k := (i + 2) % 3
			return a.sub(a.mul(x[j], y[k]), a.mul(x[k], y[j]))
		})
	case builtin.FaceForward:
		if a.less(a.dot(y, z), 0) {
			return x
		}
		return each(func(i int) uint64 { return a.negate(x[i]) })
	case builtin.Reflect:
		twice := a.mul(a.number(2), a.dot(y, x))
		return each(func(i int) uint64 { return a.sub(x[i], a.mul(twice, y[i])) })
	case builtin.Refract:
		one := a.number(1)
		eta := z[0]
		cosine := a.dot(y, x)
		k := a.sub(one, a.mul(a.mul(eta, eta), a.sub(one, a.mul(cosine, cosine))))
		if a.less(k, 0) {
			return make([]uint64, len(x))
		}
		scale := a.add(a.mul(eta, cosine), a.rounded(math.Sqrt(float(k))))
		return each(func(i int) uint64 { return a.sub(a.mul(eta, x[i]), a.mul(scale, y[i])) })
	case builtin.Transpose:
		return each(func(i int) uint64 {
			column := i % t.Columns()
			row := i / t.Columns()
			return x[column*t.Rows()+row]
		})
	case builtin.Determinant:
		return []uint64{a.determinant(x, t.Rows())}
	}
	return nil
}

func (a *arithmetic) length(x []uint64) uint64 {
	if len(x) == 1 {
		return a.abs(x[0])
	}
	return a.rounded(math.Sqrt(float(a.dot(x, x))))
}

// determinant expands along the first row of an n by n matrix.
func (a *arithmetic) determinant(m []uint64, n int) (sum uint64) {
	if n == 1 {
		return m[0]
	}
	for column := range n {
		var minor []uint64
		for other := range n {
			if other != column {
				minor = append(minor, m[other*n+1:][:n-1]...)
			}
		}
		term := a.mul(m[column*n], a.determinant(minor, n-1))
		if column%2 == 0 {
			sum = a.add(sum, term)
		} else {
			sum = a.sub(sum, term)
		}
	}
	return sum
}
