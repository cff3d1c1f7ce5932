package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// These are the expressions that take a part of something: a[i], s.member and v.xyz. A part of a reference is a
// reference into the same memory, and a part of a known value is known. An index that is known must be in bounds.

// dereferenced returns what is indexed or has a member taken: a pointer there stands for what it points to.
// That is put in spare.
func (c *Checker) dereferenced(e, spare *Expr) *Expr {
	if c.Types.Kind(e.Type) == types.Pointer {
		*spare = c.pointee(e)
		return spare
	}
	return e
}

// part makes n the part of base that has type t.
func (c *Checker) part(n syntax.NodeID, base *Expr, t types.Type) *Expr {
	e := &c.Exprs[n]
	e.Type = t
	e.Phase = base.Phase
	e.Root = base.Root
	e.Ref = base.Ref
	e.Space = base.Space
	e.Access = base.Access
	e.component = base.Type.IsVector()
	return e
}

// index checks base[i].
func (c *Checker) index(n syntax.NodeID) {
	node := &c.Nodes[n]
	base := c.dereferenced(c.expr(node.X), new(Expr))
	i := c.value(node.Y)
	kind := c.Types.Kind(base.Type)
	isArray := kind == types.Array || kind == types.BindingArray
	isIndexable := base.Type.IsVector() || base.Type.IsMatrix() || isArray
	if base.Type != types.Invalid && !isIndexable {
		d := c.errorf(node.X, "%s is %s, which cannot be indexed", c.text(node.X), c.spell(base.Type))
		if kind == types.Handle {
			d.Hintf("textureLoad reads a texel")
		}
		return
	}
	if i.Type != types.Invalid && !i.Type.IsIntegerScalar() {
		d := c.errorf(node.Y, "an index must be an i32 or u32, not %s", c.spell(i.Type))
		if i.Type.IsScalar() {
			d.Hintf("convert it with u32(...)")
		}
		return
	}
	c.concretize(node.Y)
	if i.Phase != Const && !base.Ref && c.Types.Is(base.Type, types.Abstract) {
		c.concretize(node.X)
	}
	if base.Type == types.Invalid || i.Type == types.Invalid {
		return
	}
	e := c.part(n, base, c.Types.Part(base.Type, 0))
	e.Phase = max(base.Phase, i.Phase)
	if i.Phase >= Open && !base.Ref && !base.Type.IsVector() {
		c.Objects[base.Root].Indexed = true
	}
	if i.Value != 0 {
		c.knownIndex(n, base, i)
	}
}

// knownIndex checks the value of the index i in the expression n, and picks that part of the base's value.
func (c *Checker) knownIndex(n syntax.NodeID, base, i *Expr) {
	node := &c.Nodes[n]
	e := &c.Exprs[n]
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

// member checks base.name, which is a swizzle or a structure's member.
func (c *Checker) member(n syntax.NodeID) {
	node := &c.Nodes[n]
	base := c.dereferenced(c.expr(node.X), new(Expr))
	switch {
	case base.Type.IsVector():
		c.swizzle(n, base)
	case c.Types.Kind(base.Type) == types.Struct:
		c.structMember(n, base)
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

// maxSearchedMembers is the most members that are compared one by one with a name.
const maxSearchedMembers = 16

// memberIndex returns which member of a structure the expression n names, or -1.
func (c *Checker) memberIndex(n syntax.NodeID, structure types.Type) int {
	members := c.Types.Members(structure)
	if len(members) <= maxSearchedMembers {
		name := c.word(n)
		for i := range members {
			if members[i].Name == name {
				return i
			}
		}
		return -1
	}
	// Each name remembers its latest member. Most often that is the one. If not, this structure's become the latest.
	s := c.StructDecl(structure)
	latest := &c.names[c.Nodes[n].Sym].member
	if *latest < s.First || *latest >= s.End {
		for _, member := range s.Children() {
			c.names[c.Decls[member].Name].member = member
		}
	}
	if *latest < s.First || *latest >= s.End {
		return -1
	}
	return int(*latest - s.First)
}

// structMember checks the choice of a structure's member.
func (c *Checker) structMember(n syntax.NodeID, base *Expr) {
	i := c.memberIndex(n, base.Type)
	if i < 0 {
		c.reportMissingMember(n, base)
		return
	}
	e := c.part(n, base, c.Types.Part(base.Type, i))
	e.Index = uint32(i)
	if base.Value != 0 {
		e.Value = c.Values.Part(base.Typed(), i)
	}
}

// reportMissingMember reports that a structure lacks the member that n names, and suggests one that it has.
func (c *Checker) reportMissingMember(n syntax.NodeID, base *Expr) {
	members := c.Types.Members(base.Type)
	name := c.word(n)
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

// swizzle checks a choice of a vector's components. One component of a reference is a reference, and several are a
// value.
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
			c.reportBadSwizzle(n, base.Type)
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

// reportBadSwizzle says what is wrong with the letters of a swizzle.
func (c *Checker) reportBadSwizzle(n syntax.NodeID, vector types.Type) {
	name := c.word(n)
	at := c.memberSpan(n)
	only := func(letters string) bool { return strings.Trim(name, letters) == "" }
	components := source.List(strings.Split("xyzw"[:vector.Rows()], ""), "and")
	switch {
	case !only("xyzwrgba"):
		c.log.Errorf(at, "%s has no member %s", c.spell(vector), source.Quote(name)).
			Hintf("its components are %s, or %s",
				components, source.List(strings.Split("rgba"[:vector.Rows()], ""), "and"))
	case !only("xyzw") && !only("rgba"):
		c.log.Errorf(at, "a swizzle cannot mix the letters xyzw with rgba")
	case len(name) > 4:
		c.log.Errorf(at, "a swizzle has at most 4 components")
	default:
		c.log.Errorf(at, "%s reaches past the end of %s, which has only %s",
			source.Quote(name), c.spell(vector), components)
	}
}
