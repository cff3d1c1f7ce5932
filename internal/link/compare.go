package link

import (
	"fmt"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/source"
)

// A Difference is the first thing that two declarations of one variable disagree on.
type Difference struct {
	Path        string // of the variable or the member: "Light.color"
	Property    string
	Value       string
	OtherValue  string
	At, OtherAt source.Span
}

// Message words the difference, given where the other declaration is: "the vertex shader".
func (d *Difference) Message(other string) string {
	return fmt.Sprintf("the %s of %s is %s here, but %s in %s",
		d.Property, source.Quote(d.Path), d.Value, d.OtherValue, other)
}

// A Comparer compares declarations. It remembers the structures that it has found equal, since a type can hold
// another along exponentially many paths. The zero Comparer is ready.
type Comparer struct{ equal map[[2]*Type]bool }

// Compare returns how a variable differs from another declaration of it, or nil.
func (c *Comparer) Compare(v, other *Variable) *Difference { return c.compare(v.Name, v, other) }

func (c *Comparer) compare(path string, v, other *Variable) *Difference {
	differ := func(property, value, otherValue string) *Difference {
		return &Difference{
			Path: path, Property: property, Value: value, OtherValue: otherValue, At: v.At, OtherAt: other.At,
		}
	}
	a := v.Type
	b := other.Type
	for a.Element != nil && b.Element != nil && lengthsAgree(a, b) {
		a = a.Element
		b = b.Element
	}
	if a.Element != nil || b.Element != nil || a.Name != b.Name {
		return differ("type", v.Type.Name, other.Type.Name)
	}
	if len(a.Members) != len(b.Members) {
		return differ("number of members", strconv.Itoa(len(a.Members)), strconv.Itoa(len(b.Members)))
	}
	for _, p := range v.Properties {
		if value, ok := other.property(p.Name); ok && value != p.Value {
			return differ(p.Name, p.Value, value)
		}
	}
	return c.compareMembers(path, a, b)
}

func lengthsAgree(a, b *Type) bool {
	return a.Length == b.Length || a.IsOpen && a.Length < b.Length || b.IsOpen && b.Length < a.Length
}

func (c *Comparer) compareMembers(path string, a, b *Type) *Difference {
	if len(a.Members) == 0 || c.equal[[2]*Type{a, b}] {
		return nil
	}
	for i := range a.Members {
		m := &a.Members[i]
		other := &b.Members[i]
		if m.Name != other.Name {
			return &Difference{
				Path: path, Property: fmt.Sprintf("name of member %d", i+1), At: m.At, OtherAt: other.At,
				Value: source.Quote(m.Name), OtherValue: source.Quote(other.Name),
			}
		}
		if d := c.compare(path+"."+m.Name, m, other); d != nil {
			return d
		}
	}
	if c.equal == nil {
		c.equal = map[[2]*Type]bool{}
	}
	c.equal[[2]*Type{a, b}] = true
	return nil
}
