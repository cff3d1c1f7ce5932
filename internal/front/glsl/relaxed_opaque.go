package glsl

// A block cannot hold a sampler, so under the relaxed rules each one in a uniform structure becomes a resource of its
// own, named by its path. As with glslang, an int stays in its place:
//
//	struct Material { sampler2D map; float gloss; };   -> struct Material { int /*map*/; float gloss; };
//	uniform Material m;                                -> uniform sampler2D m.map;

import (
	"fmt"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/source"
)

// MaxSplitResources is how many samplers and the like a shader's uniform structures may hold under the relaxed rules.
const MaxSplitResources = 4096

// A splitResource is a part of a gathered variable that holds resources: one of them, or else several parts.
type splitResource struct {
	resource *symbol
	parts    []*splitResource // by member or element; nil for one that holds none
}

// newWord returns a name that no text can refer to.
func (c *compiler) newWord(name string, at source.Span) token {
	c.text.Spellings = append(c.text.Spellings, name)
	c.words = append(c.words, word{})
	return token{Kind: cpp.Word, Sym: cpp.Symbol(len(c.words) - 1), Span: at}
}

// storedType returns the type that a gathered variable has in its block. There a counter is a uint, and any other
// opaque value an int that nothing reads.
func (c *compiler) storedType(t *typ) *typ {
	switch {
	case !t.is(holdsOpaque):
		return t
	case t.kind == array:
		c.refuse(t.isUnsized(), c.tok.Span, "this array needs a length")
		return c.arrayOf(c.storedType(t.elem), t.length)
	case t.isCounter():
		return c.uintType()
	case t.kind != structure:
		return c.intType()
	case c.gathering.stored[t] != nil:
		return c.gathering.stored[t]
	}
	stored := c.types.New(typ{kind: structure, name: t.name})
	for _, m := range t.members {
		if m.typ.is(holdsOpaque) && m.typ.element().kind != structure {
			m = member{name: c.newWord("/*"+c.spelling(m.name)+"*/", m.name.Span), typ: m.typ}
		}
		m.typ = c.storedType(m.typ)
		c.addMember(stored, m)
	}
	return put(&c.gathering.stored, t, stored)
}

// splitResources declares the resources in a part of a uniform structure, which has that path and type.
func (c *compiler) splitResources(path string, t *typ, at source.Span) *splitResource {
	if !t.is(holdsOpaque) {
		return nil
	}
	if t.kind != array && t.kind != structure {
		return &splitResource{resource: c.declareSplit(path, t, at)}
	}
	split := new(splitResource)
	for i := range c.count(t) {
		step := fmt.Sprintf("[%d]", i)
		if t.kind == structure {
			step = "." + c.memberName(&t.members[i])
		}
		split.parts = append(split.parts, c.splitResources(path+step, c.part(t, i), at))
	}
	return split
}

func (c *compiler) declareSplit(path string, t *typ, at source.Span) *symbol {
	c.gathering.splitCount++
	if c.gathering.splitCount > MaxSplitResources {
		source.Abortf(source.Error, at,
			"uniform structures hold more than the limit of %d resources", MaxSplitResources)
	}
	if t.isCounter() || t.isLocal() {
		c.unsupported(at, "a uniform structure that holds "+c.spell(t))
	}
	c.refuse(!c.AutoBind, at, "a sampler in a structure cannot state a binding, so it needs the option to number them")
	s := c.symbols.New(symbol{name: c.newWord(path, at), qualifiers: qualifiers{storage: uniform}})
	s.t = t
	s.sym = s
	c.global(s, 0)
	return s
}

// resolveSplit returns the resource that x stands for, if it is an opaque part of a gathered structure, or else x.
func (c *compiler) resolveSplit(x operand) operand {
	split := c.gathering.splits[x.sym]
	if split == nil || !x.t.is(holdsOpaque) {
		return x
	}
	if x.t.depth > 0 {
		c.unsupported(x.span, "under the relaxed rules, using a uniform structure that holds samplers as a whole")
	}
	for _, index := range x.path {
		i, isKnown := c.b.Known(index)
		c.refuse(!isKnown, x.span, "a sampler in a uniform structure can only be reached with constant indices")
		c.refuse(i >= uint64(len(split.parts)), x.span, "the index is out of range")
		split = split.parts[i]
	}
	if c.current == nil {
		split.resource.live = true
	} else {
		c.current.resources = c.symbolLists.Append(c.current.resources, split.resource)
	}
	resource := split.resource.operand
	resource.span = x.span
	return resource
}
