package check

import (
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// structure checks a structure's members, and lays it out.
func (c *Checker) structure(id syntax.DeclID) {
	d := &c.Decls[id]
	if count := d.End - d.First; count > MaxMembers {
		c.log.Errorf(d.Span, "%s has more than the limit of %d members", c.quoted(id), MaxMembers)
		return
	}
	fields := c.fields[:0]
	ok := true
	for _, member := range d.Children() {
		m := &c.Decls[member]
		if earlier := c.names[m.Name].member; earlier >= d.First && earlier < member {
			c.log.Errorf(m.Span, "%s already has a member %s", c.quoted(id), c.quoted(member)).
				Notef(c.Decls[earlier].Span, "it was first declared here")
		}
		c.names[m.Name].member = member
		attrs := c.attributes(m.Attrs, onMember)
		t := c.typeOf(m.Type)
		if !c.isPart(m.Type, t, "a structure's member", member == d.End-1) {
			ok = false
			continue
		}
		c.Objects[member].IO = c.io(attrs, t)
		c.Objects[member].Type = t
		fields = append(fields, c.field(member, attrs))
	}
	c.fields = fields
	if ok {
		c.locations(d)
		t := c.withinLimits(d.Span, c.Types.NewStruct(c.Name(id), fields...))
		c.Objects[id].Type = t
		c.structs[t] = id
	}
}

// field applies a member's layout attributes.
func (c *Checker) field(member syntax.DeclID, attrs attributes) types.Field {
	f := types.Field{Name: c.Name(member), Type: c.Objects[member].Type}
	info := *c.Types.Info(f.Type)
	if attr := attrs.nodes[atAlign]; attr != 0 {
		switch n, ok := c.number(attr, 1); {
		case !ok:
		case bits.OnesCount32(n) != 1:
			c.errorf(attr, "an alignment must be a power of 2, and this is %d", n)
		case n < info.Align:
			c.errorf(attr, "%s needs an alignment of at least %d, and this is %d", c.spell(f.Type), info.Align, n)
		default:
			f.Align = n
		}
	}
	if attr := attrs.nodes[atSize]; attr != 0 {
		switch n, ok := c.number(attr, 1); {
		case !ok:
		case info.Is(types.RuntimeSized):
			c.errorf(attr, "a runtime-sized array cannot have a '@size'")
		case uint64(n) < info.Size:
			c.errorf(attr, "%s takes %s, which is more than this size of %d",
				c.spell(f.Type), source.Count(int(info.Size), "byte"), n)
		default:
			f.Size = n
		}
	}
	return f
}
