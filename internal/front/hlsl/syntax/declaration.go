package syntax

import (
	"github.com/spindle-gpu/spindle/internal/front/cpp"
)

// A place is where a declaration stands.
type place uint8

const (
	atTop place = iota // also in a namespace or a cbuffer
	inStruct
	inFunction
)

// declaration reads one, and appends a Decl to the list for each name in it.
func (p *Parser) declaration(list []*Decl, where place) []*Decl {
	p.enter()
	defer p.leave()
	p.log.Poll()
	if len(p.omitted) > 0 && int(p.omitted[0].First) == p.at {
		p.at = int(p.omitted[0].End)
		p.tok = p.text.Tokens[p.at]
		p.omitted = p.omitted[1:]
		return list
	}
	head := Decl{Extent: Extent{First: int32(p.at)}}
	head.Attributes = p.attributes(nil)
	isTechnique := p.isWord("technique") || p.isWord("technique10") || p.isWord("technique11")
	switch {
	case p.accept(cpp.Semicolon):
		return list
	case p.keyword() == kwTemplate:
		return p.template(list, head, where)
	case p.keyword() == kwNamespace && where == atTop:
		return p.declLists.Append(list, p.group(head, Namespace))
	case p.isWord("cbuffer") && where == atTop:
		return p.declLists.Append(list, p.group(head, ConstantBuffer))
	case p.isWord("tbuffer") && where == atTop:
		return p.declLists.Append(list, p.group(head, TextureBuffer))
	case p.isAssertion():
		return p.declLists.Append(list, p.assertion())
	case where == atTop && isTechnique:
		for p.accept(cpp.Word) {
			continue
		}
		p.skipEffectSyntax(cpp.RightBrace)
		return list
	}
	return p.declarators(list, head, where)
}

func (p *Parser) assertion() *Decl {
	d := p.decls.New(Decl{Kind: Assertion, Span: p.next().Span})
	args := p.arguments()
	if len(args) == 0 {
		p.fail(d.Span, "an assertion needs a condition")
	}
	d.Init = args[0]
	d.Name = args[len(args)-1].Text
	p.expect(cpp.Semicolon)
	return d
}

// group reads a namespace or a buffer.
func (p *Parser) group(head Decl, kind DeclKind) *Decl {
	d := p.decls.New(head)
	d.Kind = kind
	d.Span = p.next().Span
	if p.tok.Kind == cpp.Word {
		p.setName(d, p.expectName())
	}
	p.annotations(d, atTop)
	d.Members = p.members(atTop)
	return d
}

func (p *Parser) members(where place) (list []*Decl) {
	opening := p.tok.Span
	p.expect(cpp.LeftBrace)
	for !p.endsList(opening) {
		p.listed(func() { list = p.declaration(list, where) })
	}
	return list
}

func (p *Parser) setName(d *Decl, name cpp.Token) {
	d.Name = p.spelling(name)
	d.Span = name.Span
}

// template reads the parameters, and the declaration that they belong to. Its name outlives their scope.
func (p *Parser) template(list []*Decl, head Decl, where place) []*Decl {
	scope := p.openScope()
	head.IsTemplate = true
	for p.acceptKeyword(kwTemplate) {
		p.expect(cpp.Less)
		p.inAngles = true
		for more := p.tok.Kind != cpp.Greater; more; more = p.accept(cpp.Comma) {
			head.Parameters = append(head.Parameters, p.templateParameter())
		}
		p.closeAngle()
		p.inAngles = false
	}
	head.Attributes = p.attributes(head.Attributes)
	inner := p.openScope()
	list = p.declarators(list, head, where)

	var declared []shadow
	for _, s := range p.shadowed[inner:] {
		declared = append(declared, shadow{sym: s.sym, meaning: p.words[s.sym].meaning})
	}
	p.closeScope(scope)
	for _, s := range declared {
		p.declare(cpp.Token{Kind: cpp.Word, Sym: s.sym}, s.meaning)
	}
	return list
}

func (p *Parser) templateParameter() *Decl {
	d := p.decls.New(Decl{Span: p.tok.Span})
	m := meaning(0)
	isQualified := p.isScopeAt(p.at+2) || p.peek(2).Kind == cpp.Less
	if !isQualified && (p.acceptKeyword(kwTypename) || p.acceptKeyword(kwStruct)) {
		d.Kind = Typedef
		m = isType
	} else {
		d.Type = p.typeSpecifier(0, nil)
	}
	if p.isName(p.tok) {
		p.declare(p.tok, m)
		p.setName(d, p.next())
	}
	if p.accept(cpp.Assign) {
		d.Init = p.templateArgument()
	}
	return d
}

// templateMeaning returns isTemplate if the declaration is one.
func templateMeaning(d *Decl) meaning {
	if d.IsTemplate {
		return isTemplate
	}
	return 0
}

func (p *Parser) using(head Decl) *Decl {
	d := p.decls.New(head)
	d.Span = p.tok.Span
	switch {
	case p.acceptKeyword(kwNamespace):
		d.Kind = UsingNamespace
		d.Qualifier = p.name()
	case p.peek(1).Kind == cpp.Assign, p.peek(1).Kind == cpp.LeftBracket:
		d.Kind = Typedef
		name := p.expectName()
		p.setName(d, name)
		d.Attributes = p.attributes(d.Attributes)
		p.expect(cpp.Assign)
		d.Type = p.typeName().Type
		p.declare(name, isType|templateMeaning(d))
	default:
		d.Kind = UsingName
		d.Qualifier = p.name()
		d.Name = d.Qualifier.Text
	}
	p.expect(cpp.Semicolon)
	return d
}

// declarators reads a type and the names that are declared with it.
func (p *Parser) declarators(list []*Decl, head Decl, where place) []*Decl {
	if p.acceptKeyword(kwUsing) {
		return p.declLists.Append(list, p.using(head))
	}
	before := p.modifiers()
	isTypedef := p.acceptKeyword(kwTypedef)
	head.Attributes = p.attributes(head.Attributes)
	t := p.typeSpecifier(before, &head)
	if t.Definition != nil {
		list = p.declLists.Append(list, t.Definition)
	}
	if p.tok.Kind == cpp.Semicolon && !isTypedef {
		p.next()
		return list
	}
	head.Type = t
	if isTypedef {
		head.Kind = Typedef
	}
	name := p.at
	learnt := p.learnt
	standsAlone := t.Definition == nil && !head.IsTemplate && p.isName(p.tok) && p.peek(1).Kind == cpp.LeftParen
	for more := true; more; more = p.accept(cpp.Comma) {
		d := p.decls.New(head)
		p.declarator(d, where)
		list = p.declLists.Append(list, d)
		if d.Body != nil {
			if standsAlone && p.learnt == learnt {
				d.Extent.Name = int32(name)
				d.Extent.End = int32(p.at)
			}
			return list
		}
		standsAlone = false
	}
	p.expect(cpp.Semicolon)
	return list
}

func (p *Parser) declarator(d *Decl, where place) {
	d.Span = p.tok.Span
	p.refusePointer()
	if where != inStruct || p.tok.Kind != cpp.Colon { // A bit field needs no name.
		p.declaredName(d, where)
	}
	if p.tok.Kind == cpp.LeftParen && d.Kind != Typedef {
		p.function(d, where)
		return
	}
	d.Dims = p.dimensions()
	p.annotations(d, where)
	if p.tok.Kind == cpp.LeftBrace && where == atTop {
		p.skipEffectSyntax(cpp.RightBrace)
		return
	}
	switch {
	case !p.accept(cpp.Assign):
	case p.isWord("sampler_state"):
		p.next()
		p.skipEffectSyntax(cpp.RightBrace)
	default:
		d.Init = p.initializer()
	}
}

func (p *Parser) refusePointer() {
	if p.tok.Kind == cpp.Mul || p.tok.Kind == cpp.And {
		p.fail(p.tok.Span, "HLSL has no pointers or references; a parameter can be 'inout'")
	}
}

func (p *Parser) declaredName(d *Decl, where place) {
	first := p.tok
	if p.keyword() != kwOperator && !p.isName(first) {
		p.expected("a name")
	}
	name := p.name()
	d.Name = name.Text
	d.Span = name.Span
	d.Qualifier = name.X
	d.IsSpecial = name.IsTemplate
	d.Arguments = name.Args
	switch {
	case name.X != nil || !p.isName(first):
	case d.Kind == Typedef:
		p.declare(first, isType)
	case d.IsTemplate:
		p.declare(first, isTemplate)
	case p.tok.Kind != cpp.LeftParen && where != inStruct:
		p.declare(first, 0)
	}
}

func (p *Parser) function(d *Decl, where place) {
	d.Kind = Function
	scope := p.openScope()
	p.next()
	if p.isWord("void") && p.peek(1).Kind == cpp.RightParen {
		p.next()
	}
	for more := p.tok.Kind != cpp.RightParen; more; more = p.accept(cpp.Comma) {
		d.Members = p.declLists.Append(d.Members, p.parameter())
	}
	p.expect(cpp.RightParen)
	d.Dims = p.dimensions()
	d.IsConst = p.modifiers().Has(Const)
	p.annotations(d, inFunction)
	if p.tok.Kind == cpp.LeftBrace && where != inFunction {
		d.Body = p.block()
	}
	p.closeScope(scope)
}

func (p *Parser) parameter() *Decl {
	d := p.decls.New(Decl{Attributes: p.attributes(nil), Span: p.tok.Span})
	before := p.modifiers()
	d.Attributes = p.attributes(d.Attributes)
	d.Type = p.typeSpecifier(before, nil)
	p.refusePointer()
	if p.isName(p.tok) {
		p.declare(p.tok, 0)
		p.setName(d, p.next())
	}
	d.Dims = p.dimensions()
	p.annotations(d, inFunction)
	if p.accept(cpp.Assign) {
		d.Init = p.initializer()
	}
	return d
}

func (p *Parser) dimensions() (list []*Expr) {
	for p.accept(cpp.LeftBracket) {
		var length *Expr
		if p.tok.Kind != cpp.RightBracket {
			length = p.expression()
		}
		p.expect(cpp.RightBracket)
		list = p.exprLists.Append(list, length)
		if len(list) > MaxNesting {
			p.fail(p.tok.Span, "the array has more than the limit of %d dimensions", MaxNesting)
		}
	}
	return list
}
