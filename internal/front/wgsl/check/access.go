package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// dereferenced returns what is indexed or has a member taken: a pointer there stands for what it points to.
func (c *Checker) dereferenced(e *Expr) Expr {
	if c.Types.Kind(e.Type) == types.Pointer {
		return c.pointee(e)
	}
	return *e
}

// part makes n the part of base that has type t.
func (c *Checker) part(n syntax.NodeID, base *Expr, t types.Type) *Expr {
	e := &c.Exprs[n]
	*e = Expr{Type: t, Phase: base.Phase, Root: base.Root, Ref: base.Ref, Space: base.Space, Access: base.Access, component: base.Type.IsVector()}
	return e
}

func (c *Checker) index(n syntax.NodeID) {
	node := &c.Nodes[n]
	base := c.dereferenced(c.expr(node.X))
	i := c.value(node.Y)
	if base.Type != types.Invalid && !base.Type.IsVector() && !base.Type.IsMatrix() && c.Types.Kind(base.Type) != types.Array {
		d := c.errorf(node.X, "%s is %s, which cannot be indexed", c.text(node.X), c.spell(base.Type))
		if c.Types.Kind(base.Type) == types.Handle {
			d.Hintf("textureLoad reads a texel")
		}
		return
	}
	if i.Type != types.Invalid && (!i.Type.IsScalar() || !i.Type.Scalar().IsInteger()) {
		d := c.errorf(node.Y, "an index must be an i32 or u32, not %s", c.spell(i.Type))
		if i.Type.IsScalar() {
			d.Hintf("convert it with u32(...)")
		}
		return
	}
	c.concretize(node.Y)
	if i.Phase != Const && !base.Ref && c.Types.Is(base.Type, types.Abstract) {
		c.concretize(node.X)
		base = c.Exprs[node.X]
	}
	if base.Type == types.Invalid || i.Type == types.Invalid {
		return
	}
	e := c.part(n, &base, c.Types.Part(base.Type, 0))
	e.Phase = max(base.Phase, i.Phase)
	if i.Phase >= Open && !base.Ref && !base.Type.IsVector() {
		c.Objects[base.Root].Indexed = true
	}
	if i.Value == 0 {
		return
	}
	at := c.Values.Int(i.Value, 0)
	count, countPhase := c.count(base.Type)
	switch {
	case at < 0:
		countPhase = Const
	case at >= count && count > 0:
	default:
		if base.Value != 0 {
			e.Value = c.Values.Part(base.Typed(), int(at))
		}
		return
	}
	err := fmt.Errorf("the index %d is out of bounds for %s", at, c.spell(base.Type))
	if count > 0 {
		err = fmt.Errorf("%w, whose indices are 0 to %d", err, count-1)
	}
	if c.failed(node.Y, max(i.Phase, countPhase), err) {
		e.Type = types.Invalid
	} else if base.Value != 0 {
		e.Value = c.Values.Part(base.Typed(), 0)
	}
}

func (c *Checker) member(n syntax.NodeID) {
	node := &c.Nodes[n]
	base := c.dereferenced(c.expr(node.X))
	switch {
	case base.Type.IsVector():
		c.swizzle(n, &base)
	case c.Types.Kind(base.Type) == types.Struct:
		c.structMember(n, &base)
	case base.Type != types.Invalid:
		d := c.log.Errorf(c.memberSpan(n), "%s is %s, which has no members", c.text(node.X), c.spell(base.Type))
		switch {
		case base.Type.IsScalar():
			d.Hintf("only a vector can be swizzled; a constructor such as vec3(x) makes one of a scalar")
		case c.Types.Is(base.Type, types.RuntimeSized) && strings.HasPrefix(c.word(n), "len"):
			d.Hintf("arrayLength(&a) gives the length of a runtime-sized array")
		case c.Types.Parts(base.Type) > 0 || c.Types.Kind(base.Type) == types.Array:
			d.Hintf("index it first, as in a[i].%.32s", c.word(n))
		}
	}
}

// memberSpan returns the span of the name after the period.
func (c *Checker) memberSpan(n syntax.NodeID) source.Span {
	end := c.span(n).End
	return source.Span{Start: end - source.Pos(len(c.word(n))), End: end}
}

func (c *Checker) structMember(n syntax.NodeID, base *Expr) {
	members := c.Types.Members(base.Type)
	name := c.word(n)
	i := 0
	// Most often the latest member of that name is the one, which keeps a large structure from being searched.
	s := c.StructDecl(base.Type)
	latest := c.names[c.Nodes[n].Sym].member
	if len(members) > 16 {
		if latest < s.First || latest >= s.End {
			for _, member := range s.Children() {
				c.names[c.Decls[member].Name].member = member
			}
			latest = c.names[c.Nodes[n].Sym].member
		}
		i = int(latest - s.First)
		if latest < s.First || latest >= s.End {
			i = len(members)
		}
	}
	for ; i < len(members); i++ {
		if members[i].Name == name {
			e := c.part(n, base, members[i].Type)
			e.Index = uint32(i)
			if base.Value != 0 {
				e.Value = c.Values.Part(base.Typed(), i)
			}
			return
		}
	}
	// It may be the declaration that is misspelt, so each name is reported once.
	c.silenced = c.global
	if c.names[c.Nodes[n].Sym].missingFrom == base.Type {
		return
	}
	c.names[c.Nodes[n].Sym].missingFrom = base.Type
	d := c.log.Errorf(c.memberSpan(n), "%s has no member %s", source.Quote(c.spell(base.Type)), source.Quote(name))
	if c.log.Full() {
		return
	}
	names := make([]string, len(members))
	for i, m := range members {
		names[i] = m.Name
	}
	if !d.Suggest(name, slices.Values(names)) && len(names) <= 12 {
		d.Hintf("it has %s", source.List(names, "and"))
	}
	c.declaredAt(d, c.structs[base.Type])
}

func (c *Checker) swizzle(n syntax.NodeID, base *Expr) {
	name := c.word(n)
	letters := "xyzw"
	if strings.IndexByte("rgba", name[0]) >= 0 {
		letters = "rgba"
	}
	var picks uint32
	for i := range len(name) {
		component := strings.IndexByte(letters[:base.Type.Rows()], name[i])
		if component < 0 || i == 4 {
			c.badSwizzle(n, base.Type)
			return
		}
		picks |= uint32(component) << (2 * i)
	}
	e := c.part(n, base, base.Type.Scalar().Vector(len(name)))
	e.Index = picks
	if len(name) > 1 {
		if base.Ref {
			c.access(base.Root, types.Read)
		}
		e.Ref = false
		e.Root = 0
	}
	if base.Value != 0 {
		var buffer [4]int
		e.Value = c.Values.Swizzle(base.Value, e.Swizzle(&buffer))
	}
}

func (c *Checker) badSwizzle(n syntax.NodeID, vector types.Type) {
	name := c.word(n)
	at := c.memberSpan(n)
	only := func(letters string) bool { return strings.Trim(name, letters) == "" }
	components := source.List(strings.Split("xyzw"[:vector.Rows()], ""), "and")
	switch {
	case !only("xyzwrgba"):
		c.log.Errorf(at, "%s has no member %s", c.spell(vector), source.Quote(name)).
			Hintf("its components are %s, or %s", components, source.List(strings.Split("rgba"[:vector.Rows()], ""), "and"))
	case !only("xyzw") && !only("rgba"):
		c.log.Errorf(at, "a swizzle cannot mix the letters xyzw with rgba")
	case len(name) > 4:
		c.log.Errorf(at, "a swizzle has at most 4 components")
	default:
		c.log.Errorf(at, "%s reaches past the end of %s, which has only %s", source.Quote(name), c.spell(vector), components)
	}
}
