package glsl

// This file tells the forms of declaration apart, and hands each to the file that has it.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// externalDeclaration parses one declaration outside functions. Any code that it makes initializes a global variable.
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

// declaration parses one, with its semicolon or its function's body. What comes after the qualifiers tells its form:
//
//	layout(triangles) in;            nothing: a default
//	uniform Scene { ... } scene;     a new name and a brace: a block
//	invariant gl_Position;           a name that is no type: a variable that gets another qualifier
//	vec4 shade(vec3 n) { ... }       a type, a name and a parenthesis: a function
//	const float a = 1.0, b[2];       otherwise a type and any number of variables
func (c *compiler) declaration() {
	if c.keyword() == kwPrecisionStatement {
		c.precisionStatement()
		return
	}
	start := c.at
	q := c.qualifiers()
	isQualified := c.at > start
	isQualifiedName := isQualified && c.tok.Kind == cpp.Word && c.keyword() == notKeyword
	isAtEnd := c.tok.Kind == cpp.Semicolon
	after := c.peek(1).Kind
	isInList := after == cpp.Semicolon || after == cpp.Comma

	switch {
	case q.intrinsics != nil && q.storage == noStorage && isAtEnd: // An execution mode.
	case isQualified && isAtEnd, q.setsStage() && c.lacksSemicolon(c.at):
		c.refuse(c.scope.level > 0, q.at, "a default can only be set outside functions")
		c.defaultDeclaration(q)
	case isQualifiedName && after == cpp.LeftBrace:
		c.block(q)
	case isQualifiedName && q.has(bufferReference) && after == cpp.Semicolon:
		c.referenceType(c.next())
	case isQualifiedName && isInList && !c.namesType(c.tok):
		for more := true; more; more = c.accept(cpp.Comma) {
			c.requalify(q, c.identifier())
		}
	default:
		t := c.typeSpecifier()
		if c.tok.Kind == cpp.Word && c.peek(1).Kind == cpp.LeftParen && !c.endsAtBrace() {
			c.function(q, t)
			return
		}
		c.declarators(q, t)
	}
	c.expect(cpp.Semicolon)
}

// declarators parses the variables that follow a type. The first may be left out, as in `struct S { int i; };`.
func (c *compiler) declarators(q qualifiers, t *typ) {
	switch {
	case !c.endsAtBrace() && c.tok.Kind != cpp.Comma:
		c.variable(q, t)
	case t.isCounter(): // It sets the offset of the next counter.
		c.counterBuffer(&q, q.at)
	default:
		isInvariantInput := q.has(invariant) && q.storage == input && c.has(feature.DeprecatedRemoved)
		c.refuse(q.settings != nil || isInvariantInput, q.at, "this qualifier cannot stand on a type alone")
	}
	for c.accept(cpp.Comma) {
		c.variable(q, t)
	}
}

// requalify takes `invariant name;` and `precise name;`.
func (c *compiler) requalify(q qualifiers, name token) {
	s := c.lookUp(name)
	if s == nil {
		c.undeclared(name, "name")
	}
	isBuiltInConstant := s.builtIn != nil && s.root == 0
	if q.hasID(idConstant) && isBuiltInConstant && !s.used {
		s.qualifiers = q
		s.flags = constant
		s.value = c.specConstant(s, s.value)
		return
	}
	if s.builtIn != nil {
		q.settings = slices.DeleteFunc(slices.Clone(q.settings), c.isInertSetting)
	}
	hasOthers := q.flags&^(invariant|precise|nonUniform) != 0 || q.storage != noStorage || q.hasLayout() ||
		q.precision != 0
	c.refuse(hasOthers || s.t == nil, q.at,
		"only 'invariant', 'precise' and 'nonuniformEXT' can be added to a variable that is already declared")
	c.refuse(s.used, name.Span, "a qualifier cannot be added to a variable after its use")
	s.access |= q.flags & nonUniform
	s.flags |= q.flags & precise
	if !q.has(invariant) {
		return
	}
	mayBeInvariant := s.storage == output || s.storage == input && !c.has(feature.DeprecatedRemoved)
	c.refuse(c.scope.level > 0 || !mayBeInvariant, name.Span,
		"only an output can be invariant, and only outside functions")
	d := ir.Decoration{Target: s.root, Member: ir.Whole, Kind: spirv.DecorationInvariant}
	if s.owner != nil {
		d.Target = ir.Value(c.irType(s.owner.t))
		d.Member = int32(c.b.Bits(s.path[0]))
	}
	if !slices.Contains(c.b.Decorations, d) {
		c.b.Decorations = append(c.b.Decorations, d)
	}
}
