// Package constant evaluates WGSL's const-expressions and override-expressions: literals, conversions, operators and
// built-in functions, with the errors that the specification asks for.
//
// Values go in with their types, which the caller has checked, and a new value or an error comes out. All values live
// in one Pool of 64-bit words, and a Value is the position of its first word. So vec2(1, 2) + 3 reads two words and one
// word, and appends the words 4 and 5.
//
// Every floating-point step rounds to the type at hand and fails if it overflows, so a Value never holds an infinity or
// a NaN.
package constant

import (
	"math"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
)

// A Value names a constant in a Pool, and means nothing without its type. Zero (the number) is none.
//
// A scalar, vector or matrix is its scalars one after another: integers as int64, floats as float64. An array
// or structure is the Values of its parts, so copies of a part share it.
type Value uint32

// Zero is the zero value of every type, however large.
const Zero Value = 1

// maxComponents is how many scalars the largest matrix has. The pool starts with that many zeros, for Zero.
const maxComponents = 16

// A Typed is a value with its type.
type Typed struct {
	Type  types.Type
	Value Value
}

// A Pool holds the constants of one module. The zero Pool is ready for Reset.
type Pool struct {
	// RoundsToLargest says that a number fits in f32 if it rounds to the largest one. The specification allows either.
	RoundsToLargest bool

	types     *types.Table
	words     []uint64
	converted map[Typed]Value // arrays and structures, by their new type and old value
}

// Reset empties the pool.
func (p *Pool) Reset(table *types.Table) {
	p.types = table
	p.words = arena.Zeros(p.words, int(Zero)+maxComponents)
	clear(p.converted)
}

// add appends words, and returns the value that starts with the first of them.
func (p *Pool) add(words ...uint64) Value {
	p.words = append(p.words, words...)
	return Value(len(p.words) - len(words))
}

// scalars returns the words of a scalar, vector or matrix.
func (p *Pool) scalars(x Typed) []uint64 { return p.words[x.Value:][:x.Type.Components()] }

// Int returns component i of an integer or Boolean value.
func (p *Pool) Int(v Value, i int) int64 { return int64(p.words[int(v)+i]) }

// Float returns component i of a floating-point value.
func (p *Pool) Float(v Value, i int) float64 { return float(p.words[int(v)+i]) }

// Bool returns a Boolean scalar.
func (p *Pool) Bool(v Value) bool { return p.words[v] != 0 }

// NewInt returns an integer or Boolean scalar.
func (p *Pool) NewInt(n int64) Value { return p.add(uint64(n)) }

// Part returns member, element, column or component i.
func (p *Pool) Part(x Typed, i int) Value {
	switch {
	case x.Value == Zero:
		return Zero
	case x.Type.IsMatrix():
		return x.Value + Value(i*x.Type.Rows())
	case x.Type.IsVector():
		return x.Value + Value(i)
	}
	return Value(p.words[int(x.Value)+i])
}

// Construct returns the value of type t made of these arguments. For a vector or matrix they give its
// scalars in order, or one gives them all.
func (p *Pool) Construct(t types.Type, args []Typed) Value {
	v := Value(len(p.words))
	for _, a := range args {
		if t.Scalar() == types.NoScalar {
			p.add(uint64(a.Value))
		} else {
			p.add(p.scalars(a)...)
		}
	}
	for t.IsVector() && len(p.words) < int(v)+t.Rows() {
		p.add(p.words[v])
	}
	return v
}

// Swizzle returns the given components of a vector.
func (p *Pool) Swizzle(v Value, components []int) Value {
	for _, c := range components {
		p.add(p.words[int(v)+c])
	}
	return Value(len(p.words) - len(components))
}

// Format spells a scalar for a message.
func (p *Pool) Format(s types.Scalar, v Value) string { return format(s, p.words[v]) }

// format spells a scalar as a literal.
func format(s types.Scalar, word uint64) string {
	switch {
	case s == types.Bool:
		return strconv.FormatBool(word != 0)
	case s.IsInteger():
		return strconv.FormatInt(int64(word), 10)
	}
	size := 32
	if s == types.AbstractFloat {
		size = 64
	}
	text := strconv.FormatFloat(float(word), 'g', -1, size)
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text
}

// float reads a word as a floating-point number.
func float(word uint64) float64 { return math.Float64frombits(word) }

// word returns the word that holds a floating-point number.
func word(f float64) uint64 { return math.Float64bits(f) }

func boolWord(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
