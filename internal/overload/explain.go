package overload

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// A Miss is an overload that does not match, and why.
type Miss struct {
	Signature string
	Reason    string
	Argument  int // the first that is wrong, or -1 if their number is

	distance int
}

// Explain returns the overloads that come closest to matching, at most three and the closest first.
// Names spells the arguments' types.
func (f *Function) Explain(args []Type, names []string, conversions *Conversions) []Miss {
	misses := make([]Miss, len(f.Overloads))
	for i := range f.Overloads {
		misses[i] = f.Overloads[i].miss(args, names, conversions)
	}
	slices.SortStableFunc(misses, func(a, b Miss) int { return cmp.Compare(a.distance, b.distance) })
	n := 1
	for n < min(len(misses), 3) && misses[n].distance <= misses[0].distance+1 {
		n++
	}
	return misses[:n]
}

func (o *Overload) miss(args []Type, names []string, conversions *Conversions) Miss {
	m := Miss{Signature: o.Text, Argument: -1}
	if gap := len(args) - len(o.Params); gap != 0 {
		m.distance = 3 * max(gap, -gap)
		m.Reason = fmt.Sprintf("it takes %s, and the call has %d", source.Count(len(o.Params), "argument"), len(args))
	}
	b := binding{o: o, conversions: conversions, allowed: ^Set(0)}
	b.start()
	for i, p := range o.Params[:min(len(args), len(o.Params))] {
		before := b.left
		if b.match(p.Pattern, args[i]) {
			continue
		}
		b.left = before
		// The wrong family is further off than the wrong scalar, and most so in the first argument.
		if m.distance += 2; p.Class != args[i].Class {
			if m.distance++; i == 0 && p.Class >= FirstOpaque {
				m.distance += 4
			}
		}
		if m.Reason == "" {
			m.Argument, m.Reason = i, b.reason(i, args, names)
		}
	}
	return m
}

// reason says why argument i does not match, given that those before it do.
func (b *binding) reason(i int, args []Type, names []string) string {
	p := b.o.Params[i]
	for earlier, q := range b.o.Params[:i] {
		alone, pair := *b, *b
		alone.start()
		pair.start()
		if alone.match(p.Pattern, args[i]) && (!pair.match(q.Pattern, args[earlier]) || !pair.match(p.Pattern, args[i])) {
			return fmt.Sprintf("'%s' is %s, which does not agree with '%s', which is %s", p.Name, names[i], q.Name, names[earlier])
		}
	}
	var where []string
	for v, r := range b.o.Variables {
		if t := Variable + Term(v); p.Scalar == t || p.Class >= FirstOpaque && p.Rows == t {
			if p.Text == r.Name {
				return fmt.Sprintf("'%s' must be %s, not %s", p.Name, r.Text, names[i])
			}
			where = append(where, fmt.Sprintf(" where %s is %s,", r.Name, r.Text))
		}
	}
	return fmt.Sprintf("'%s' must be %s,%s not %s", p.Name, p.Text, strings.Join(where, " and"), names[i])
}
