package glsl

// A block cannot hold a sampler, so under the relaxed rules each one in a uniform structure becomes a resource of its
// own, named by its path. As with glslang, an int stays in its place:
//
//	struct Material { sampler2D map; float gloss; };   -> struct Material { int /*map*/; float gloss; };
//	uniform Material m;                                -> uniform sampler2D m.map;
//
// A parameter of such a type is split too. It points to a copy of the rest, and its resources are passed after all the
// function's own parameters.

import (
	"fmt"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

// MaxSplitResources is how many samplers and the like the structures that are split may hold in all.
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
	case !t.contains(holdsOpaque):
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
		if m.typ.contains(holdsOpaque) && m.typ.element().kind != structure {
			m = member{name: c.newWord("/*"+c.spelling(m.name)+"*/", m.name.Span), typ: m.typ}
		}
		m.typ = c.storedType(m.typ)
		c.addMember(stored, m)
	}
	return arena.Put(&c.gathering.stored, t, stored)
}

// isSplit reports whether a variable or a parameter of type t is split.
func (c *compiler) isSplit(t *typ) bool {
	return c.options.Relaxed != nil && t.contains(holdsOpaque) && t.element().kind == structure
}

// splitResources makes a symbol for each resource in a part of a structure, which has that path and type, and calls
// declare on it.
func (c *compiler) splitResources(path string, t *typ, at source.Span, declare func(*symbol)) *splitResource {
	if !t.contains(holdsOpaque) {
		return nil
	}
	if t.kind != array && t.kind != structure {
		resource := c.newSplit(path, t, at)
		declare(resource)
		return &splitResource{resource: resource}
	}
	split := new(splitResource)
	for i := range c.partCount(t) {
		step := fmt.Sprintf("[%d]", i)
		if t.kind == structure {
			step = "." + c.memberName(&t.members[i])
		}
		split.parts = append(split.parts, c.splitResources(path+step, c.partType(t, i), at, declare))
	}
	return split
}

func (c *compiler) newSplit(path string, t *typ, at source.Span) *symbol {
	c.gathering.splitCount++
	if c.gathering.splitCount > MaxSplitResources {
		source.Abortf(source.Error, at,
			"uniforms and parameters hold more than the limit of %d resources", MaxSplitResources)
	}
	if t.isCounter() || t.isQueryObject() {
		c.unsupported(at, "a uniform structure that holds "+c.spell(t))
	}
	s := c.symbols.New(symbol{name: c.newWord(path, at), qualifiers: qualifiers{storage: uniform}})
	s.t = t
	return s
}

// splitUniform declares the resources of a loose uniform.
func (c *compiler) splitUniform(s *symbol) {
	at := s.name.Span
	c.refuse(!c.options.AutoBind, at,
		"a sampler in a structure cannot state a binding, so it needs the option to number them")
	declare := func(resource *symbol) { c.allocateGlobal(resource, 0) }
	arena.Put(&c.gathering.splits, s, c.splitResources(c.spelling(s.name), s.t, at, declare))
}

// splitParameters gives a function a parameter for each resource in its own.
func (c *compiler) splitParameters(f *function) {
	if c.options.Relaxed == nil {
		return
	}
	declare := func(resource *symbol) {
		resource.root = c.b.NewParam(f.fn, c.b.Pointer(opaqueClass(resource.t), c.irType(resource.t)))
	}
	splits := make([]*splitResource, len(f.params))
	for i := range f.params {
		if p := &f.params[i]; c.isSplit(p.t) {
			splits[i] = c.splitResources(c.spelling(p.name), p.t, f.name.Span, declare)
		}
	}
	arena.Put(&c.gathering.parameters, f, splits)
}

// enterSplitParameters makes those resources reachable through the parameters of the function's definition.
func (c *compiler) enterSplitParameters(f *function) {
	for i, split := range c.gathering.parameters[f] {
		arena.Put(&c.gathering.splits, &f.params[i], split)
	}
}

// splitArgument returns what is passed for a split parameter, and appends its resources to those of the call.
func (c *compiler) splitArgument(x operand, resources *[]ir.Value) ir.Value {
	var collect func(*splitResource)
	collect = func(split *splitResource) {
		switch {
		case split == nil:
		case split.resource != nil:
			*resources = append(*resources, c.useResource(split.resource).root)
		default:
			for _, part := range split.parts {
				collect(part)
			}
		}
	}
	collect(c.splitAt(x))
	x.t = c.storedType(x.t)
	return c.b.Spill(c.load(&x))
}

// resolveSplit returns the resource that x stands for, if it is an opaque part of a split structure, or else x.
func (c *compiler) resolveSplit(x operand) operand {
	if c.gathering.splits[x.sym] == nil || !x.t.contains(holdsOpaque) || c.isSplit(x.t) {
		return x
	}
	if x.t.kind == array {
		c.unsupported(x.span, "under the relaxed rules, using a structure's array of samplers as a whole")
	}
	resource := c.useResource(c.splitAt(x).resource).operand()
	resource.span = x.span
	return resource
}

// splitAt returns the resources in the part of a split structure that x is.
func (c *compiler) splitAt(x operand) *splitResource {
	split := c.gathering.splits[x.sym]
	c.refuse(split == nil, x.span, "a structure that holds samplers must be a uniform or a parameter")
	for _, index := range x.path {
		i, isKnown := c.b.Known(index)
		c.refuse(!isKnown, x.span, "a sampler in a uniform structure can only be reached with constant indices")
		c.refuse(i >= uint64(len(split.parts)), x.span, "the index is out of range")
		split = split.parts[i]
	}
	return split
}
