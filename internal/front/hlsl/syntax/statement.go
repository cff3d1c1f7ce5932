package syntax

import "github.com/spindle-gpu/spindle/internal/front/cpp"

func (p *Parser) block() *Stmt {
	s := p.stmts.New(Stmt{Kind: Block, Span: p.tok.Span})
	p.expect(cpp.LeftBrace)
	scope := p.openScope()
	for !p.endsList(s.Span) {
		p.listed(func() { s.List = p.stmtLists.Append(s.List, p.statement()) })
	}
	p.closeScope(scope)
	return s
}

func (p *Parser) statement() *Stmt {
	p.enter()
	p.log.Poll()
	attributes := p.attributes(nil)
	var s *Stmt
	if p.tok.Kind == cpp.LeftBrace {
		s = p.block()
	} else {
		s = p.stmts.New(Stmt{Span: p.tok.Span, Attributes: attributes})
		p.fillStatement(s)
	}
	p.leave()
	return s
}

func (p *Parser) fillStatement(s *Stmt) {
	switch p.keyword() {
	case kwIf:
		p.conditional(s, If)
		if p.acceptKeyword(kwElse) {
			s.Else = p.statement()
		}
	case kwWhile:
		p.conditional(s, For)
	case kwSwitch:
		p.conditional(s, Switch)
	case kwFor:
		p.forLoop(s)
	case kwDo:
		p.doWhile(s)
	case kwCase, kwDefault:
		s.Kind = Case
		if p.word(p.next()).keyword == kwCase {
			s.X = p.expression()
		}
		p.expect(cpp.Colon)
	case kwBreak:
		p.jump(s, Break)
	case kwContinue:
		p.jump(s, Continue)
	case kwDiscard:
		p.jump(s, Discard)
	case kwReturn:
		p.jump(s, Return)
	default:
		p.simpleStatement(s)
	}
}

func (p *Parser) jump(s *Stmt, kind StmtKind) {
	s.Kind = kind
	p.next()
	if kind == Return && p.tok.Kind != cpp.Semicolon {
		s.X = p.expression()
	}
	p.expect(cpp.Semicolon)
}

// simpleStatement reads a declaration, an expression or nothing, and the semicolon after it.
func (p *Parser) simpleStatement(s *Stmt) {
	switch {
	case p.accept(cpp.Semicolon):
	case p.startsDeclaration():
		s.Kind = Declaration
		s.Decls = p.declaration(nil, inFunction)
		for _, d := range s.Decls {
			d.Attributes = append(d.Attributes, s.Attributes...)
		}
	default:
		s.Kind = Evaluate
		s.X = p.expression()
		p.expect(cpp.Semicolon)
	}
}

// conditional reads a keyword, a condition in parentheses and a statement.
func (p *Parser) conditional(s *Stmt, kind StmtKind) {
	s.Kind = kind
	p.next()
	p.expect(cpp.LeftParen)
	if p.startsDeclaration() {
		d := p.parameter()
		s.DeclaresTest = true
		s.Init = p.stmts.New(Stmt{Kind: Declaration, Span: d.Span, Decls: []*Decl{d}})
		s.X = p.exprs.New(Expr{Kind: Name, Span: d.Span, Text: d.Name})
	} else {
		s.X = p.expression()
	}
	p.expect(cpp.RightParen)
	s.Body = p.statement()
}

func (p *Parser) forLoop(s *Stmt) {
	s.Kind = For
	p.next()
	p.expect(cpp.LeftParen)
	s.Init = p.stmts.New(Stmt{Span: p.tok.Span})
	p.simpleStatement(s.Init)
	if p.tok.Kind != cpp.Semicolon {
		s.X = p.expression()
	}
	p.expect(cpp.Semicolon)
	if p.tok.Kind != cpp.RightParen {
		s.Step = p.expression()
	}
	p.expect(cpp.RightParen)
	s.Body = p.statement()
}

func (p *Parser) doWhile(s *Stmt) {
	s.Kind = DoWhile
	p.next()
	s.Body = p.statement()
	if !p.acceptKeyword(kwWhile) {
		p.expected("'while'")
	}
	p.expect(cpp.LeftParen)
	s.X = p.expression()
	p.expect(cpp.RightParen)
	p.expect(cpp.Semicolon)
}
