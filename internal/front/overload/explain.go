package overload

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// When no overload matches, the message shows those that the user most likely meant. Each overload is matched again,
// going on past the arguments that fail, and gets a distance that grows with each wrong or missing one.

// A Miss is an overload that does not match, and why.
type Miss struct {
	Signature string
	Reason    string
	Argument  int  // the first that is wrong, or -1 if their number is
	Wanted    Type // what that argument should be, if the ones before it decide that

	distance int
}

// Explain returns the overloads that come closest to matching, at most three and the closest first. Names
// spells the arguments' types, and spell any scalar, vector or matrix.
func (f *Function) Explain(args []Type, names []string, spell func(Type) string, conversions *Conversions) []Miss {
	misses := make([]Miss, len(f.Overloads))
	for i := range f.Overloads {
		b := binding{o: &f.Overloads[i], conversions: conversions, allowed: ^Set(0)}
		e := explainer{binding: b, args: args, names: names, spell: spell}
		misses[i] = e.miss()
	}
	slices.SortStableFunc(misses, func(a, b Miss) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(b.Argument, a.Argument))
	})
	n := 1
	for n < min(len(misses), 3) && misses[n].distance <= misses[0].distance+1 {
		n++
	}
	return misses[:n]
}

type explainer struct {
	binding
	args  []Type
	names []string
	spell func(Type) string
}

func (e *explainer) miss() Miss {
	params := e.o.Params
	m := Miss{Signature: e.o.Text, Argument: -1, distance: 3 * max(len(e.args)-len(params), len(params)-len(e.args))}
	e.start()
	for i, p := range params[:min(len(e.args), len(params))] {
		before := e.left
		if e.match(p.Pattern, e.args[i]) {
			continue
		}
		e.left = before
		// The wrong family is further off than the wrong scalar, and most so in the first argument.
		m.distance += 2
		if p.Class != e.args[i].Class {
			m.distance++
			if i == 0 {
				m.distance += 2
			}
			if i == 0 && p.Class >= FirstOpaque {
				m.distance += 2
			}
		}
		if m.Argument < 0 {
			m.Argument = i
			m.Wanted = e.onlyTypeOf(p.Pattern)
			m.Reason = e.reason(i, m.Wanted)
		}
	}
	switch {
	case len(e.args) == len(params):
	case len(e.args) == len(params)-1 && m.Argument < 0:
		m.Reason = fmt.Sprintf("'%s' is missing", params[len(e.args)].Name)
	default:
		m.Argument = -1
		m.Reason = fmt.Sprintf("it takes %s, and the call has %d", source.Count(len(params), "argument"), len(e.args))
	}
	return m
}

// onlyTypeOf returns the one scalar, vector or matrix that a pattern can still be, or the zero Type.
func (e *explainer) onlyTypeOf(p Pattern) Type {
	var m Match
	for _, t := range [...]Term{p.Scalar, p.Rows, p.Columns} {
		if t < Variable || t == Any {
			continue
		}
		left := uint32(e.left[t-Variable])
		m.values[t-Variable] = uint8(bits.TrailingZeros32(left))
		if bits.OnesCount32(left) != 1 {
			return Type{}
		}
	}
	if p.Class >= FirstOpaque {
		return Type{}
	}
	return m.Type(p)
}

// reason says why argument i does not match, given that those before it do.
func (e *explainer) reason(i int, wanted Type) string {
	p := e.o.Params[i]
	for earlier, q := range e.o.Params[:i] {
		if wanted.Class != None && q.Text == p.Text && e.spell(wanted) == e.names[earlier] {
			return fmt.Sprintf("'%s' must be %s like '%s', not %s", p.Name, e.names[earlier], q.Name, e.names[i])
		}
	}
	if wanted.Class != None {
		return fmt.Sprintf("'%s' must be %s, not %s", p.Name, e.spell(wanted), e.names[i])
	}
	alone := e.binding
	alone.start()
	if alone.match(p.Pattern, e.args[i]) {
		return fmt.Sprintf("'%s' is %s, which does not agree with the arguments before it", p.Name, e.names[i])
	}
	var where []string
	for v, r := range e.o.Variables {
		t := Variable + Term(v)
		isInPattern := p.Scalar == t || p.Class >= FirstOpaque && p.Rows == t
		switch {
		case p.Class != e.args[i].Class && p.Text == r.Name:
			return fmt.Sprintf("'%s' must be a scalar, not %s", p.Name, e.names[i])
		case p.Text == r.Name:
			return fmt.Sprintf("'%s' must be %s, not %s", p.Name, r.Text, e.names[i])
		case p.Class == e.args[i].Class && isInPattern:
			where = append(where, fmt.Sprintf(" where %s is %s,", r.Name, r.Text))
		}
	}
	return fmt.Sprintf("'%s' must be %s,%s not %s", p.Name, p.Text, strings.Join(where, " and"), e.names[i])
}
