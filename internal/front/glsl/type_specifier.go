package glsl

// This file parses types: a name or the definition of a structure, and then any array lengths.

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

// typeSpecifier parses a type, with any lengths that follow it.
func (c *compiler) typeSpecifier() *typ {
	var t *typ
	switch k := c.keyword(); {
	case k == kwType:
		t = c.words[c.next().Sym].typ
	case k == kwStruct:
		t = c.structType()
	case k == kwTemplate:
		t = c.templateType()
	case k == kwIntrinsicType:
		t = c.intrinsicType()
	case c.namesType(c.tok):
		s := c.words[c.tok.Sym].symbol
		c.recorder.use(c.next(), s)
		t = s.named
	case k == kwReserved:
		c.identifier()
	case c.tok.Kind == cpp.Word && k == notKeyword && c.words[c.tok.Sym].symbol == nil:
		c.undeclared(c.tok, "type")
	default:
		c.expected("a type")
	}
	if c.tok.Kind == cpp.LeftBracket {
		c.needArrayObjects(c.tok.Span, "an array as a type")
	}
	return c.dimensions(t)
}

// dimensions parses any number of array lengths in brackets, and returns arrays of elem.
func (c *compiler) dimensions(elem *typ) *typ {
	if c.tok.Kind != cpp.LeftBracket {
		return elem
	}
	at := c.next().Span
	var length ir.Value
	if c.tok.Kind != cpp.RightBracket {
		length = c.arrayLength(c.conditional())
	}
	c.expect(cpp.RightBracket)
	c.nest()
	elem = c.dimensions(elem)
	c.depth--
	if elem.kind == array {
		c.need(feature.ArrayOfArrays, at)
	}
	c.refuse(elem.kind == void, at, "there are no arrays of void")
	return c.arrayOf(elem, length)
}

// arrayLength checks an array's length, and returns it as a uint unless it is a specialization constant.
func (c *compiler) arrayLength(x operand) ir.Value {
	v := c.load(&x)
	c.refuse(!x.t.isIndex() || !c.isConstant(v), x.span, "an array's length must be a constant integer expression")
	if d := c.b.Default(v); d != 0 && c.b.IsConstant(v) {
		c.refuse(c.b.Int(d) <= 0 || c.b.Int(d) > ir.MaxLiteral, x.span,
			"an array's length must be from 1 to 2147483647")
		return c.b.Uint(uint32(c.b.Int(d)))
	}
	return v
}

// requireSized fails if t has an array without a length, the outermost aside if that may be implicit.
func (c *compiler) requireSized(t *typ, mayBeImplicit bool, at source.Span) {
	for ; t.kind == array; t, mayBeImplicit = t.elem, false {
		c.refuse(t.length == 0 && !mayBeImplicit, at, "this array needs a length")
	}
}

// structType parses the definition of a structure, and declares its name if it has one.
func (c *compiler) structType() *typ {
	at := c.next().Span
	t := c.types.New(typ{kind: structure, name: "struct"})
	var name token
	if c.tok.Kind != cpp.LeftBrace {
		name = c.identifier()
		t.name = c.spelling(name)
		t.at = name.Span
	}
	c.refuse(c.inMembers, at, "a structure cannot be defined inside a structure or a block")
	c.members(t, func(m *member) {
		c.refuse(m.flags&^precise != 0 || m.storage != noStorage || m.hasLayout(), m.at,
			"a structure's member can have no qualifier but a precision")
		c.requireSized(m.typ, false, m.name.Span)
	})
	if name.Sym != 0 {
		t = c.joinStructure(name, t)
		c.declare(c.symbols.New(symbol{name: name, named: t}))
	}
	return t
}

// members parses those of a structure or block, in braces, and calls check on each.
func (c *compiler) members(t *typ, check func(*member)) {
	c.expect(cpp.LeftBrace)
	c.inMembers = true
	c.recorder.structure(t)
	for first := true; first || c.tok.Kind != cpp.RightBrace; first = false {
		q := c.qualifiers()
		var base *typ
		if t.isBlock && q.has(bufferReference) && c.tok.Kind == cpp.LeftBrace {
			base = c.inlineReference(q)
			q = qualifiers{at: q.at}
		} else {
			base = c.typeSpecifier()
		}
		for more := true; more; more = c.accept(cpp.Comma) {
			m := c.fields.New(member{name: c.identifier(), qualifiers: q})
			m.typ = c.dimensions(base)
			c.refuse(m.typ.kind == void, m.name.Span, "a member cannot be void")
			if i := c.findMember(t, c.spelling(m.name)); i >= 0 {
				d := c.log.Errorf(m.name.Span, "there is already a member %s", c.quoted(m.name))
				c.failWith(d.Notef(t.members[i].name.Span, "it is here"))
			}
			c.applyDefaultPrecision(&m.qualifiers, m.typ, m.name.Span)
			check(m)
			c.addMember(t, *m)
		}
		c.expect(cpp.Semicolon)
	}
	c.inMembers = false
	c.next()
}

func (c *compiler) addMember(t *typ, m member) {
	t.members = c.fields.Append(t.members, m)
	t.holds |= m.typ.holds | holdsStruct
	t.depth = max(t.depth, m.typ.depth+1)
	t.align = max(t.align, scalarAlign(m.typ), 1)
	c.limitDepth(t)
	if len(t.members) > linearMembers {
		arena.Put(&t.byName, c.memberName(&m), len(t.members)-1)
	}
}

// linearMembers is how many members of a structure are searched one by one.
const linearMembers = 16

// findMember returns the index of the member of that name, or -1.
func (c *compiler) findMember(t *typ, name string) int {
	for i := range min(len(t.members), linearMembers) {
		if c.memberName(&t.members[i]) == name {
			return i
		}
	}
	if i, ok := t.byName[name]; ok {
		return i
	}
	return -1
}
