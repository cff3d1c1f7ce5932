// Package overload matches a call's arguments against a built-in function's overloads.
//
// A language writes its functions as a table, which ./gen compiles to static values of the types here. The
// package knows no language's types: a Type is four small numbers whose meaning the language chooses.
//
// An overload may have variables, as max(a: vecN<T>, b: vecN<T>) has N and T. Each variable starts as the set of the
// values that it may take, and each argument narrows those sets to what it can convert to. For max(vec2(1, 2), v),
// where v is a vec2<f32>, N becomes {2} and T becomes {f32}. The overload matches if no set has become empty, and of
// those that match, the one whose conversions cost least is chosen.
package overload

import (
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Class is a family of types. A language numbers its own from FirstOpaque.
type Class uint8

// The classes. Only the scalars of a Scalar, Vector or Matrix convert.
const (
	None Class = iota // no result, or an argument that no pattern matches
	Scalar
	Vector
	Matrix
	FirstOpaque
)

// A Type is a class with up to three properties, each less than MaxValues.
type Type struct {
	Class                 Class
	Scalar, Rows, Columns uint8
}

// A Term is what a pattern asks of a property: that very number, the value of a variable, or nothing.
type Term uint8

// Variable+i is an overload's i'th variable.
const (
	Variable Term = 0x80
	Any      Term = 0xff
)

// MaxVariables is how many variables an overload can have.
const MaxVariables = 4

// MaxValues is how many values a property can have.
const MaxValues = 24

// A Set has bit n set if it holds n.
type Set uint32

// A Pattern is a set of types.
type Pattern struct {
	Class                 Class
	Scalar, Rows, Columns Term
}

// A Param is a parameter.
type Param struct {
	Name, Text string // Text spells the pattern
	Pattern
}

// A Range is the values that a variable may take.
type Range struct {
	Name, Text string // Text lists the set in words
	Set        Set
}

// An Overload is one signature.
type Overload struct {
	Text      string
	Params    []Param
	Result    Pattern
	Variables []Range
	Needs     uint16       // the language's own number for the versions or extensions that have it; 0 for all
	Stages    spirv.Stages // those that have it; 0 for all
	// Ops is the instruction for floats, for signed and unsigned integers and for Booleans, going by the
	// first argument. It is 0 where the front end has code for the function.
	Ops [4]spirv.Op
}

// A Function is a name with its overloads.
type Function struct {
	Name      string
	Traits    uint32 // the language's own flags
	Overloads []Overload
}

// Conversions are a language's implicit conversions between scalars.
type Conversions struct {
	To   [MaxValues]Set              // what each converts to, itself included
	Rank [MaxValues][MaxValues]uint8 // what each conversion costs; 0 for none
}

// A Match is an overload with a value for each of its variables.
type Match struct {
	Index  int
	values [MaxVariables]uint8
}

// Type returns the type that a pattern of the matched overload stands for.
func (m *Match) Type(p Pattern) Type {
	value := func(t Term) uint8 {
		if t >= Variable && t != Any {
			return m.values[t-Variable]
		}
		return uint8(t)
	}
	return Type{Class: p.Class, Scalar: value(p.Scalar), Rows: value(p.Rows), Columns: value(p.Columns)}
}

// Resolve returns the overload whose conversions cost least. A variable that stands for a scalar takes only
// the values in allowed.
func (f *Function) Resolve(args []Type, conversions *Conversions, allowed Set) (best Match, ok bool) {
	least := 0
	for i := range f.Overloads {
		o := &f.Overloads[i]
		if len(o.Params) != len(args) || len(args) > 0 && o.Params[0].Class != args[0].Class {
			continue
		}
		b := binding{o: o, conversions: conversions, allowed: allowed}
		if b.bind(args) < len(args) {
			continue
		}
		m, cost := b.choose(args)
		m.Index = i
		if cost == 0 {
			return m, true
		}
		if !ok || cost < least {
			best = m
			least = cost
			ok = true
		}
	}
	return best, ok
}

// A binding narrows the variables of an overload, one argument after another.
type binding struct {
	o           *Overload
	conversions *Conversions
	allowed     Set
	left        [MaxVariables]Set
}

func (b *binding) start() {
	for i := range b.o.Variables {
		b.left[i] = b.o.Variables[i].Set
	}
}

// bind returns how many arguments match before one does not.
func (b *binding) bind(args []Type) int {
	b.start()
	for i, arg := range args {
		if !b.match(b.o.Params[i].Pattern, arg) {
			return i
		}
	}
	return len(args)
}

// match narrows the variables of a pattern to fit an argument, and reports whether that is possible.
func (b *binding) match(p Pattern, arg Type) bool {
	scalars := Set(1) << arg.Scalar
	if arg.Class < FirstOpaque {
		scalars = b.conversions.To[arg.Scalar] & b.allowed
	}
	if p.Class != arg.Class {
		return false
	}
	return b.narrow(p.Scalar, scalars) && b.narrow(p.Rows, 1<<arg.Rows) && b.narrow(p.Columns, 1<<arg.Columns)
}

func (b *binding) narrow(t Term, to Set) bool {
	switch {
	case t == Any:
		return true
	case t < Variable:
		return to&(1<<t) != 0
	}
	b.left[t-Variable] &= to
	return b.left[t-Variable] != 0
}

// choose gives each variable its cheapest value, and returns what all the conversions cost.
func (b *binding) choose(args []Type) (m Match, cost int) {
	costOf := func(t Term, to uint8) (sum int) {
		for i, arg := range args {
			if b.o.Params[i].Scalar == t {
				sum += int(b.conversions.Rank[arg.Scalar][to])
			}
		}
		return sum
	}
	for v := range b.o.Variables {
		least := -1
		for set := b.left[v]; set != 0; set &= set - 1 {
			value := uint8(bits.TrailingZeros32(uint32(set)))
			if c := costOf(Variable+Term(v), value); least < 0 || c < least {
				m.values[v] = value
				least = c
			}
		}
		cost += least
	}
	for i, arg := range args {
		if t := b.o.Params[i].Scalar; t < Variable {
			cost += int(b.conversions.Rank[arg.Scalar][t])
		}
	}
	return m, cost
}
