package syntax

import "github.com/spindle-gpu/spindle/internal/front/cpp"

func (p *Parser) modifiers() (set Modifiers) {
	for p.isModifierAt(p.at) {
		set |= p.word(p.next()).modifier
	}
	return set
}

// typeSpecifier reads a type with its modifiers. Given what has come before it in a declaration, it may define one.
func (p *Parser) typeSpecifier(before Modifiers, head *Decl) *Type {
	t := p.types.New(Type{Modifiers: before | p.modifiers(), DefaultOrder: p.defaultOrder()})
	t.Span = p.tok.Span
	switch k := p.keyword(); {
	case k == kwStruct && head != nil && p.definesType():
		t.Definition = p.structure(*head)
	case k == kwEnum && head != nil && p.definesType():
		t.Definition = p.enumeration()
	case k == kwStruct, k == kwEnum, k == kwTypename:
		p.next()
		isNew := p.isName(p.tok) && p.word(p.tok).meaning == 0 && !p.isScopeAt(p.at+1)
		if k == kwStruct && isNew {
			t.DeclaresName = true
			p.declare(p.tok, isType)
		}
		t.Name = p.name()
	case t.Modifiers.Has(Unsigned|Signed) && p.word(p.tok).meaning&isType == 0:
		t.Name = p.exprs.New(Expr{Kind: Name, Span: t.Span, Text: "int"})
	case p.isName(p.tok) || p.isScopeAt(p.at):
		t.Name = p.name()
	default:
		p.expected("a type")
	}
	t.Modifiers |= p.modifiers()
	return t
}

// definesType reports whether the keyword in hand starts the declaration of a type, and not a use of one.
func (p *Parser) definesType() bool {
	end, _ := p.skipName(p.at + 1)
	if p.token(end).Kind == cpp.Colon && p.token(end+1).Kind == cpp.Number { // This is a bit field without a name.
		return false
	}
	return end == 0 || p.token(end).Kind != cpp.Word || p.spelling(p.token(end)) == "final"
}

func (p *Parser) structure(head Decl) *Decl {
	d := p.decls.New(head)
	d.Kind = Struct
	d.Span = p.next().Span
	d.Attributes = p.attributes(d.Attributes)
	if p.isName(p.tok) {
		name := p.next()
		p.setName(d, name)
		p.declare(name, isType|templateMeaning(d))
		if p.tok.Kind == cpp.Less {
			d.IsSpecial = true
			d.Arguments = p.templateArguments()
		}
	}
	d.IsFinal = p.isWord("final") && p.accept(cpp.Word)
	for more := p.accept(cpp.Colon); more; more = p.accept(cpp.Comma) {
		d.Bases = append(d.Bases, p.typeSpecifier(0, nil))
	}
	if p.tok.Kind != cpp.Semicolon {
		scope := p.openScope()
		d.IsComplete = true
		d.Members = p.members(inStruct)
		p.closeScope(scope)
	}
	return d
}

func (p *Parser) enumeration() *Decl {
	d := p.decls.New(Decl{Kind: Enum, Span: p.next().Span})
	d.IsScoped = p.acceptKeyword(kwStruct)
	if p.isName(p.tok) {
		p.declare(p.tok, isType)
		p.setName(d, p.next())
	}
	if p.accept(cpp.Colon) {
		d.Type = p.typeSpecifier(0, nil)
	}
	if p.tok.Kind == cpp.Semicolon {
		return d
	}
	p.expect(cpp.LeftBrace)
	for more := true; more && p.tok.Kind != cpp.RightBrace; more = p.accept(cpp.Comma) {
		member := p.decls.New(Decl{})
		p.setName(member, p.expectName())
		if p.accept(cpp.Assign) {
			member.Init = p.assignment()
		}
		d.Members = p.declLists.Append(d.Members, member)
	}
	p.expect(cpp.RightBrace)
	return d
}
