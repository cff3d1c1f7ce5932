package glsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (c *compiler) externalDeclaration() {
	c.log.Poll()
	c.b.Start(c.b.Module, c.setup)
	c.indices = c.indices[:c.keptIndices]
	if c.tok.Kind == cpp.Semicolon {
		c.need(feature.EmptyDeclaration, c.next().Span)
		return
	}
	c.hint = c.attributes()
	c.declaration()
}

// declaration parses one, with its semicolon or its function's body.
func (c *compiler) declaration() {
	if c.keyword() == kwPrecisionStatement {
		c.precisionStatement()
		return
	}
	start := c.at
	q := c.qualifiers()
	qualified := c.at > start
	after := c.peek(1).Kind
	switch isName := c.tok.Kind == cpp.Word && c.keyword() == notKeyword; {
	case q.intrinsics != nil && q.storage == 0 && c.tok.Kind == cpp.Semicolon: // An execution mode.
	case qualified && c.tok.Kind == cpp.Semicolon, q.setsStage() && c.lacksSemicolon(c.at):
		c.refuse(c.level > 0, q.at, "a default can only be set outside functions")
		c.standalone(q)
	case qualified && isName && after == cpp.LeftBrace:
		c.block(q)
	case qualified && isName && q.any(bufferReference) && after == cpp.Semicolon:
		c.referenceType(c.next())
	case qualified && isName && !c.namesType(c.tok) && (after == cpp.Semicolon || after == cpp.Comma):
		for c.requalify(q, c.identifier()); c.accept(cpp.Comma); {
			c.requalify(q, c.identifier())
		}
	default:
		t := c.typeSpecifier()
		if c.tok.Kind == cpp.Word && c.peek(1).Kind == cpp.LeftParen && !c.endsAtBrace() {
			c.function(q, t)
			return
		}
		switch {
		case !c.endsAtBrace() && c.tok.Kind != cpp.Comma:
			c.variable(q, t)
		case t.isCounter():
			c.counterBuffer(&q, q.at)
		default:
			c.refuse(q.settings != nil || q.any(invariant) && q.storage == input && c.has(feature.DeprecatedRemoved), q.at, "this qualifier cannot stand on a type alone")
		}
		for c.accept(cpp.Comma) {
			c.variable(q, t)
		}
	}
	c.expect(cpp.Semicolon)
}

// requalify takes `invariant name;` and `precise name;`.
func (c *compiler) requalify(q qualifiers, name token) {
	s := c.lookUp(name)
	if s == nil {
		c.undeclared(name, "name")
	}
	if q.hasID(idConstant) && s.builtIn != nil && s.root == 0 && !s.used {
		s.qualifiers, s.flags = q, constant
		s.value = c.specConstant(s, s.value)
		return
	}
	if s.builtIn != nil {
		q.settings = slices.DeleteFunc(slices.Clone(q.settings), c.isInertSetting)
	}
	hasOthers := q.flags&^(invariant|precise|nonUniform) != 0 || q.storage != 0 || q.hasLayout() || q.precision != 0
	c.refuse(hasOthers || s.t == nil, q.at,
		"only 'invariant', 'precise' and 'nonuniformEXT' can be added to a variable that is already declared")
	c.refuse(s.used, name.Span, "a qualifier cannot be added to a variable after its use")
	s.access |= q.flags & nonUniform
	s.flags |= q.flags & precise
	if !q.any(invariant) {
		return
	}
	c.refuse(c.level > 0 || s.storage != output && (s.storage != input || c.has(feature.DeprecatedRemoved)), name.Span, "only an output can be invariant, and only outside functions")
	d := ir.Decoration{Target: s.root, Member: ir.Whole, Kind: spirv.DecorationInvariant}
	if s.owner != nil {
		d.Target = ir.Value(c.ir(s.owner.t))
		d.Member = int32(c.b.Bits(s.path[0]))
	}
	if !slices.Contains(c.b.Decorations, d) {
		c.b.Decorations = append(c.b.Decorations, d)
	}
}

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
		t = c.words[c.next().Sym].symbol.named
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

func (c *compiler) arrayLength(x operand) ir.Value {
	v := c.load(&x)
	c.refuse(!x.t.isIndex() || !c.isConstant(v), x.span, "an array's length must be a constant integer expression")
	if d := c.b.Default(v); d != 0 && c.b.IsConstant(v) {
		c.refuse(c.b.Int(d) <= 0 || c.b.Int(d) > ir.MaxLiteral, x.span, "an array's length must be from 1 to 2147483647")
		return c.b.Uint(uint32(c.b.Int(d)))
	}
	return v
}

// isConstant reports whether v is the value of a constant expression, which may be a specialization constant.
func (c *compiler) isConstant(v ir.Value) bool { return c.b.IsConstant(v) || c.b.IsSpecConstant(v) }

func (c *compiler) constantInteger(x operand, what string) int64 {
	v := c.load(&x)
	if !x.t.isIndex() || !c.b.IsConstant(v) {
		c.fail(x.span, "%s must be a constant integer expression", what)
	}
	return c.b.Int(v)
}

// requireSized fails if t has an array without a length, the outermost aside if that may be open.
func (c *compiler) requireSized(t *typ, mayBeOpen bool, at source.Span) {
	for ; t.kind == array; t, mayBeOpen = t.elem, false {
		c.refuse(t.length == 0 && !mayBeOpen, at, "this array needs a length")
	}
}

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
		c.refuse(m.flags&^precise != 0 || m.storage != 0 || m.hasLayout(), m.at, "a structure's member can have no qualifier but a precision")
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
	for first := true; first || c.tok.Kind != cpp.RightBrace; first = false {
		q := c.qualifiers()
		var base *typ
		if t.isBlock && q.any(bufferReference) && c.tok.Kind == cpp.LeftBrace {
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
				c.give(d.Notef(t.members[i].name.Span, "it is here"))
			}
			c.settlePrecision(&m.qualifiers, m.typ, m.name.Span)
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

// variable parses a declarator with its initializer.
func (c *compiler) variable(q qualifiers, base *typ) *symbol {
	s := c.symbols.New(symbol{name: c.identifier(), qualifiers: q})
	s.t = c.dimensions(base)
	at := s.name.Span
	c.refuse(s.t.kind == void, at, "a variable cannot be void")
	c.settlePrecision(&s.qualifiers, s.t, at)
	if q.isDecorated(spirv.DecorationBuiltIn) {
		s.builtIn = &builtInVariable{}
	} else if c.level == 0 && strings.HasPrefix(c.spelling(s.name), "gl_") && c.redeclareBuiltIn(s) || c.resize(s) {
		return s
	}
	c.dropInertOfVariable(s)
	c.sizeViews(s)
	c.checkVariable(s)
	var value ir.Value
	if c.accept(cpp.Assign) {
		c.refuse(s.t.is(holdsOpaque), at, "an opaque variable cannot have an initializer")
		c.refuse(s.t.kind == array && c.b.IsSpecConstant(s.t.length) && c.tok.Kind != cpp.LeftBrace, at, "an array whose length is specialized cannot have an initializer")
		s.t, value = c.initializer(s.t)
	}
	c.requireSized(s.t, c.level == 0 && !c.dialect.ES || c.arrayedBy(&q) != noGroup || s.t.is(holdsOpaque) && !c.dialect.ES || c.level > 0 && !c.dialect.ES, at)
	c.refuse(value == 0 && q.any(constant), at, "a constant needs an initializer")
	s.t = c.opened(s.t)
	c.b.At = c.b.Place(at)
	if c.Native {
		c.checkNativeVariable(s, value != 0)
	}
	if earlier := c.joinVariable(s, value); earlier != nil {
		return earlier
	}
	s.access = s.flags & (memory | nonUniform)
	switch {
	case q.hasID(idConstant):
		s.value = c.specConstant(s, value)
	case q.any(constant) && c.isConstant(value):
		s.value = value
	case c.isGathered(s):
		c.gatherVariable(s, value)
	case c.isInHeap(s):
		c.declareInHeap(s)
	case c.level == 0:
		c.refuse(q.any(constant) && !c.has(feature.EXT_shader_non_constant_global_initializers), at, "the initializer of a global constant must be a constant expression")
		c.global(s, value)
	default:
		c.local(s, value)
	}
	return c.declare(s)
}

func (c *compiler) local(s *symbol, value ir.Value) {
	if s.any(constant) {
		c.need(feature.RunTimeConstant, s.name.Span)
	}
	if s.t.is(holdsOpaque) { // A ray query or a hit object, which is passed by reference, so every such one is in one storage class.
		s.root = c.b.NewVariable(spirv.StorageClassPrivate, c.ir(s.t), 0, c.b.At)
	} else {
		s.root = c.b.Var(c.ir(s.t))
	}
	c.describe(s)
	if value != 0 {
		c.b.Store(s.root, value)
	}
}

// describe gives a variable its name and the decorations that its type and precision ask for.
func (c *compiler) describe(s *symbol) {
	c.b.Name(s.root, c.spelling(s.name))
	if s.precision.isRelaxed() && s.t.element().kind != opaque {
		c.b.Decorate(s.root, spirv.DecorationRelaxedPrecision, 0)
	}
	c.decorateAsAsked(&s.qualifiers, s.root, ir.Whole)
	c.markAliased(s.operand)
}

// markAliased says of a variable that holds buffer references that they may point to the same memory as others.
func (c *compiler) markAliased(x operand) {
	if x.t.element().kind == reference {
		c.b.Decorate(x.root, spirv.DecorationAliasedPointer, 0)
	}
}

// resize takes the redeclaration with a length of an array that had none.
func (c *compiler) resize(s *symbol) bool {
	earlier := c.words[s.name.Sym].symbol
	if earlier == nil || earlier.level != c.level || earlier.t == nil || earlier.owner != nil && earlier.builtIn == nil || s.t.kind != array || !earlier.t.open || !c.same(earlier.t.elem, s.t.elem) {
		return false
	}
	c.setLength(earlier.t, s.t, s.name.Span)
	return true
}

// setLength gives an open array the length of another, if that has one.
func (c *compiler) setLength(t, like *typ, at source.Span) {
	if like.length == 0 {
		return
	}
	if n := c.count(like); n < c.count(t) || !t.open && n != c.count(t) {
		c.fail(at, "the array already has %d elements", c.count(t))
	}
	if t.open {
		c.b.SetLength(t.length, uint32(c.count(like)))
		t.open = false
	}
}

// initializer parses one for a variable of type t, whose array lengths it may settle.
func (c *compiler) initializer(t *typ) (*typ, ir.Value) {
	at := c.tok.Span
	if !c.accept(cpp.LeftBrace) {
		x := c.assignment()
		t = c.sizedLike(t, x.t)
		return t, c.coerce(&x, t, "the initializer")
	}
	if c.accept(cpp.RightBrace) {
		c.need(feature.EmptyInitializer, at)
		c.requireSized(t, false, at)
		return t, c.b.Zero(c.ir(t))
	}
	c.need(feature.InitializerList, at)
	if t.kind != array && t.kind != structure && !t.isVector() && !t.isMatrix() {
		c.fail(at, "%s cannot be initialized with a list", c.spell(t))
	}
	c.nest()
	var parts []ir.Value
	elem := t.elem
	for more := true; more && c.tok.Kind != cpp.RightBrace; more = c.accept(cpp.Comma) {
		if t.kind != array {
			elem = c.part(t, min(len(parts), c.count(t)-1))
		}
		c.refuse(elem.kind == array && c.tok.Kind == cpp.LeftBrace && c.peek(1).Kind == cpp.RightBrace, c.tok.Span, "the list for an array inside a list cannot be empty")
		var v ir.Value
		elem, v = c.initializer(elem)
		parts = append(parts, v)
	}
	c.expect(cpp.RightBrace)
	c.depth--
	if t.kind == array {
		t = c.sizedLike(t, c.arrayOf(elem, c.b.Uint(uint32(len(parts)))))
	}
	if len(parts) != c.count(t) || t.kind == array && !c.b.IsConstant(t.length) {
		c.fail(at, "%s has %d parts, and the list has %d", c.spell(t), c.count(t), len(parts))
	}
	return t, c.b.Construct(c.ir(t), parts...)
}

// sizedLike returns t, with the lengths that it lacks taken from another type.
func (c *compiler) sizedLike(t, like *typ) *typ {
	if t.kind != array || like.kind != array || like.isUnsized() {
		return t
	}
	length := t.length
	if length == 0 {
		length = like.length
		if c.b.IsConstant(length) {
			length = c.b.Uint(uint32(c.count(like)))
		}
	}
	return c.arrayOf(c.sizedLike(t.elem, like.elem), length)
}

func (c *compiler) specConstant(s *symbol, value ir.Value) ir.Value {
	id := s.ids[idConstant]
	at := s.name.Span
	c.refuse(!s.any(constant) || !s.t.isScalar() || !c.b.IsConstant(value), at, "'constant_id' is for a scalar constant with a constant initializer")
	if earlier := c.constantIDs[id]; earlier != nil {
		c.give(c.declaredAt(c.log.Errorf(at, "the constant_id %d is already in use", id), earlier))
	}
	arena.Put(&c.constantIDs, id, s)
	if fixed := c.override(id, c.spelling(s.name), s.t, at); fixed != 0 {
		return fixed
	}
	v := c.b.NewSpecConstant(c.ir(s.t), uint64(c.b.Int(value)), at.Start)
	c.b.Decorate(v, spirv.DecorationSpecId, id)
	c.b.Name(v, c.spelling(s.name))
	return v
}
