package syntax

import "github.com/spindle-gpu/spindle/internal/source"

// moduleItems parses imports, directives and declarations, up to a token.
func (p *Parser) moduleItems(end Token) {
	var chain chain
	for p.tok != EOF && p.tok != end {
		start := p.at
		firstUse := uint32(len(p.uses))
		p.broken = false
		p.unclosed = false
		p.suspectBlock = source.Span{}
		item := p.beginItem(&chain)
		switch {
		case item.attrs != 0:
			p.addGlobal(p.globalDecl(item.attrs), firstUse)
		case p.tok == Semicolon && !item.isConditional:
			p.next()
		case p.tok == kwEnable, p.tok == kwRequires, p.tok == kwDiagnostic:
			p.directive()
		case p.isWord("import"):
			p.importStatement()
		case p.tok == LeftBrace && item.isConditional:
			p.group()
		default:
			p.addGlobal(p.globalDecl(0), firstUse)
		}
		p.endItem(&item)
		if p.failed {
			p.skipDeclaration(start)
		}
	}
}

// addGlobal adds the module-scope declaration that has just been parsed. Its uses start at firstUse.
func (p *Parser) addGlobal(d Decl, firstUse uint32) {
	if p.removals > 0 {
		return
	}
	if p.failed {
		d.Kind = BadDecl
		p.uses = p.uses[:firstUse]
	}
	d.Global = true
	d.uses = [2]uint32{firstUse, uint32(len(p.uses))}
	id := p.newDecl(d)
	p.Globals = append(p.Globals, id)
	p.declare(id)
}

// group parses declarations in braces, to which one condition applies. The braces make no scope.
func (p *Parser) group() {
	p.enterStatement()
	p.groups++
	errors := p.log.Errors()
	open := p.next().span
	p.moduleItems(RightBrace)
	if p.tok == RightBrace || p.log.Errors() == errors {
		p.close(RightBrace, open, false)
	}
	p.groups--
	p.statementDepth--
}

// directive parses an enable, requires or diagnostic directive.
func (p *Parser) directive() {
	keyword := p.tokens[p.at]
	if p.isPastDirectives() {
		p.report(keyword.span, "%v must come before every declaration", keyword.kind)
	}
	if keyword.kind == kwDiagnostic {
		filter := p.attribute(keyword.span)
		if !p.failed && p.removals == 0 {
			p.Filters = append(p.Filters, filter)
		}
	} else {
		list := &p.Enables
		if p.next().kind == kwRequires {
			list = &p.Requires
		}
		for first := true; first || p.accept(Comma) && p.tok != Semicolon; first = false {
			name := p.word()
			if !p.failed && p.removals == 0 {
				*list = append(*list, name)
			}
		}
	}
	p.semicolon("the directive")
}

// isPastDirectives reports whether a declaration has come before the next token. A lone ';' counts as one.
func (p *Parser) isPastDirectives() bool {
	if len(p.Globals) > 0 && p.Decls[p.Globals[0]].Kind != BadDecl {
		return true
	}
	if p.at == 0 || p.tokens[p.at-1].kind != Semicolon {
		return false
	}
	return p.at == 1 || p.tokens[p.at-2].kind == Semicolon
}

// globalDecl parses a module-scope declaration, after its attributes.
func (p *Parser) globalDecl(attrs List) (d Decl) {
	start := p.here()
	switch p.tok {
	case kwFn:
		d = p.function()
	case kwStruct:
		d = p.structure()
	case kwVar, kwConst, kwOverride:
		d = p.valueDecl()
		p.semicolon("the declaration")
	case kwAlias:
		d = p.keywordAndName(Alias)
		p.expect(Assign, "after the alias's name")
		d.Type = p.typeSpecifier()
		p.semicolon("the declaration")
	case kwConstAssert:
		p.next()
		d = Decl{Kind: Assertion, Span: start, Init: p.expression()}
		p.semicolon("the assertion")
	case kwLet:
		p.fail(start, "'let' can only be used inside a function").Hintf("at module scope, use 'const'")
	case LeftBracket:
		p.expected("a declaration").Hintf("an attribute is written with '@', as in @group(0)")
	default:
		if p.tok == Name && p.tokens[p.at+1].kind == Name {
			p.next()
			p.reportTypeFirst(start)
		}
		p.expected("a declaration")
	}
	d.Attrs = attrs
	return d
}

// keywordAndName parses a keyword and the name after it.
func (p *Parser) keywordAndName(kind DeclKind) Decl {
	d := Decl{Kind: kind}
	p.next()
	if kind == Var && p.tok == TemplateStart {
		d.Template = p.template()
	}
	name := p.name("a name")
	d.Name = name.sym
	d.Span = name.span
	return d
}

var valueKinds = [tokenCount]DeclKind{kwVar: Var, kwLet: Let, kwConst: Const, kwOverride: Override}

// valueDecl parses a var, let, const or override declaration, up to its semicolon.
func (p *Parser) valueDecl() Decl {
	keyword := p.tok
	d := p.keywordAndName(valueKinds[keyword])
	if p.accept(Colon) {
		d.Type = p.typeSpecifier()
	}
	switch {
	case p.accept(Assign):
		d.Init = p.expression()
	case p.tok == Name && d.Type == 0 && !p.startsLine(p.at):
		if p.Text(d.Name) == "mut" {
			p.failed = true
			p.tok = EOF // The reserved word has been reported.
		}
		p.fail(d.Span.To(p.here()), "the type goes after the name, as in %s name: type", keyword.spelling())
	case d.Kind == Let || d.Kind == Const:
		if p.tok == Semicolon {
			p.fail(d.Span, "a %v declaration needs a value", keyword).
				Hintf("to give it one later, declare it with 'var'")
		}
		p.expected("'=' and a value")
	}
	if p.failed {
		d.Kind = BadDecl
	}
	return d
}

// field parses a parameter or a member.
func (p *Parser) field(kind DeclKind, what string, chain *chain) {
	item := p.beginItem(chain)
	name := p.name(what)
	if p.tok == Name || p.tok == TemplateStart {
		p.fail(name.span, "the type goes after the name, as in name: type")
	}
	p.expect(Colon, "and a type after the name")
	p.newDecl(Decl{Kind: kind, Attrs: item.attrs, Name: name.sym, Span: name.span, Type: p.typeSpecifier()})
	p.endItem(&item)
}

// structure parses a struct. Its members' declarations are added one after another, so a range names them.
func (p *Parser) structure() Decl {
	d := p.keywordAndName(Struct)
	open := p.here()
	p.expect(LeftBrace, "to start the members")
	if p.tok == RightBrace {
		p.fail(d.Span, "a structure needs at least one member")
	}
	d.First = DeclID(len(p.Decls))
	var chain chain
	for more := true; more && p.tok != RightBrace && p.tok != EOF; more = p.memberSeparator() {
		p.field(StructMember, "a member's name", &chain)
	}
	d.End = DeclID(len(p.Decls))
	if d.First == d.End && p.tok == RightBrace && p.removals == 0 && !p.isSyntaxOnly {
		p.fail(d.Span, "a structure needs at least one member, and the conditions remove all of these")
	}
	p.close(RightBrace, open, true)
	return d
}

// memberSeparator takes the comma after a member, or what was meant for one.
func (p *Parser) memberSeparator() bool {
	switch {
	case p.tok == Semicolon:
		if !p.broken {
			p.report(p.here(), "a structure's members are separated by ',', not ';'")
		}
		p.next()
	case p.tok == Name && p.startsLine(p.at):
		end := p.tokens[p.at-1].span.End
		p.report(source.Span{Start: end, End: end}, "expected ',' after the member").Offer(source.Append, ",")
	default:
		return p.accept(Comma)
	}
	return true
}

// function parses a function. Its parameters are in the same scope as the outermost names of its body.
func (p *Parser) function() Decl {
	d := p.keywordAndName(Func)
	open := p.here()
	p.expect(LeftParen, "after the function's name")
	d.First = DeclID(len(p.Decls))
	var chain chain
	for p.tok != RightParen && !p.failed {
		p.field(Param, "a parameter's name", &chain)
		if !p.accept(Comma) {
			break
		}
	}
	d.End = DeclID(len(p.Decls))
	p.close(RightParen, open, true)
	if p.tok == Colon {
		p.fail(p.here(), "a return type comes after '->', not ':'")
	}
	if p.accept(Arrow) {
		d.ReturnAttrs = p.attributes()
		d.Type = p.typeSpecifier()
	}
	attrs := p.attributes()
	p.openScope()
	for _, param := range d.Children() {
		p.declare(param)
	}
	d.Body, _ = p.braced(attrs, "the function's body", EOF)
	p.closeScope()
	p.skipStrayBraces()
	d.Broken = p.broken
	return d
}
