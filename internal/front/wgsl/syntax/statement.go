package syntax

import "github.com/spindle-gpu/spindle/internal/source"

// block parses a compound statement in a scope of its own; of says what it is the body of.
func (p *Parser) block(of string) NodeID {
	p.openScope()
	n, _ := p.braced(p.attributes(), of, EOF)
	p.closeScope()
	return n
}

// braced parses a Block. It may end in what starts with the token last: a continuing statement, which is
// returned apart, or a break-if.
func (p *Parser) braced(attrs List, of string, last Token) (block, continuing NodeID) {
	open := p.here()
	if !p.accept(LeftBrace) {
		d := p.expected("'{' to start " + of)
		if p.tokens[p.at].kind.isWord() {
			d.Hintf("WGSL needs braces even around a single statement")
		}
		return 0, 0
	}
	mark := len(p.pending)
	continuing = p.statements(open, last)
	return p.addBlock(attrs, mark, open), continuing
}

// addBlock adds the Block of the pending nodes from mark on, which has just been closed.
func (p *Parser) addBlock(attrs List, mark int, open source.Span) NodeID {
	block := p.addList(Block, p.list(mark), p.spanFrom(open), 0, 0)
	p.Nodes[block].Attrs = attrs
	return block
}

// addStatement adds one that gets its span when it has ended.
func (p *Parser) addStatement(kind Kind, op Token, x, y NodeID) NodeID {
	return p.add(kind, op, source.Span{}, x, y)
}

// statements parses the rest of the block whose '{' is at open, and adds its statements to the pending nodes.
func (p *Parser) statements(open source.Span, last Token) (continuing NodeID) {
	var chain chain
	var final source.Span // the keyword of a statement that must come last, once there is one
	for p.tok != RightBrace && !p.lacksBrace(open) {
		start := p.at
		item := p.beginItem(&chain)
		if final.Start != 0 && !item.isRemoved {
			p.reportNotLast(p.tokens[start].span, final, last)
			final = source.Span{}
		}
		keyword := p.here()
		isFinal := p.tok == last && item.attrs == 0
		var n NodeID
		switch {
		case p.at == start && p.accept(Semicolon):
		case isFinal && last == kwContinuing:
			if body := p.continuing(); !item.isRemoved {
				continuing = body
			}
		case isFinal && last == kwBreak && p.tokens[p.at+1].kind == kwIf:
			p.resume(p.at + 2)
			condition := p.expression()
			n = p.add(BreakIf, 0, p.spanFrom(keyword), condition, 0)
			p.semicolon("the condition")
		case item.isConditional && p.tok == LeftBrace && item.attrs == 0 && !item.isRemoved:
			p.conditionalBlock()
		default:
			isFinal = false
			n = p.statement(item.attrs)
		}
		if !p.endItem(&item) {
			n = 0
		} else if isFinal && !p.failed {
			final = keyword
		}
		if p.failed {
			if p.Nodes[continuing].Kind != Block || p.tokens[start].kind == kwContinuing {
				continuing = 0
			}
			p.skipStatement(start)
			n = p.add(BadStmt, 0, p.spanFrom(p.tokens[start].span), 0, 0)
		}
		if n != 0 {
			p.pending = append(p.pending, n)
		}
	}
	if p.braces > 0 && p.tok == RightBrace {
		p.suspectBrace(open)
	}
	p.accept(RightBrace)
	return continuing
}

// continuing parses a continuing statement, and returns its block.
func (p *Parser) continuing() NodeID {
	p.next()
	p.openScope()
	block, _ := p.braced(p.attributes(), "the continuing block", kwBreak)
	p.closeScope()
	return block
}

// reportNotLast reports a statement that follows the final one of its block, whose first token is last.
func (p *Parser) reportNotLast(at, final source.Span, last Token) {
	message := "'continuing' must come last in its loop"
	if last == kwBreak {
		message = "'break if' must come last in its continuing block"
	}
	p.report(at, "%s", message).Notef(final, "it is here")
}

// enterStatement counts one more level of nesting in statements.
func (p *Parser) enterStatement() {
	p.statementDepth++
	if p.statementDepth > MaxStatementDepth {
		source.Abortf(source.Error, p.here(),
			"statements nest deeper than the limit of %d levels, counting each 'else if'", MaxStatementDepth)
	}
}

// statement parses one statement, after its attributes.
func (p *Parser) statement(attrs List) NodeID {
	p.log.Poll()
	start := p.here()
	if attrs != 0 {
		start = p.Nodes[p.List(attrs)[0]].Span
	}
	var n NodeID
	p.enterStatement()
	switch p.tok {
	case LeftBrace:
		p.openScope()
		block, _ := p.braced(attrs, "a block", EOF)
		p.closeScope()
		p.statementDepth--
		return block
	case kwIf:
		n = p.ifStatement()
	case kwSwitch:
		n = p.switchStatement()
	case kwLoop:
		p.next()
		p.openScope()
		body, continuing := p.braced(p.attributes(), "the loop's body", kwContinuing)
		n = p.addStatement(Loop, 0, 0, body)
		p.Nodes[n].Z = continuing
		p.closeScope()
	case kwWhile:
		p.next()
		n = p.addStatement(For, 0, p.condition(), p.block("the loop's body"))
	case kwFor:
		n = p.forStatement()
	default:
		if attrs != 0 {
			p.refuseAttributes(attrs)
			attrs = 0
		}
		n = p.simpleStatement()
		p.semicolon("the statement")
	}
	p.statementDepth--
	p.Nodes[n].Attrs = attrs
	p.Nodes[n].Span = p.spanFrom(start)
	return n
}

// refuseAttributes reports the attributes of a statement that can have none, if there are any.
func (p *Parser) refuseAttributes(attrs List) {
	if attrs != 0 {
		p.report(p.Nodes[p.List(attrs)[0]].Span, "this statement cannot have an attribute")
	}
}

// condition parses the condition of an if or a loop, and catches '=' written for '=='.
func (p *Parser) condition() NodeID {
	x := p.expression()
	if p.tok == Assign {
		p.fail(p.here(), "a condition cannot assign").Hintf("to compare, write '=='")
	}
	return x
}

// ifStatement parses an if with its else, which may be another if.
func (p *Parser) ifStatement() NodeID {
	start := p.next().span
	condition := p.condition()
	body := p.block("the body of the 'if'")
	var otherwise NodeID
	switch {
	case !p.accept(kwElse):
	case p.tok == kwIf:
		p.enterStatement()
		otherwise = p.ifStatement()
		p.statementDepth--
	default:
		otherwise = p.block("the body of the 'else'")
	}
	n := p.add(If, 0, p.spanFrom(start), condition, body)
	p.Nodes[n].Z = otherwise
	return n
}

func (p *Parser) switchStatement() NodeID {
	p.next()
	selector := p.expression()
	attrs := p.attributes()
	open := p.here()
	mark := len(p.pending)
	p.expect(LeftBrace, "to start the cases")
	var chain chain
	for p.tok == kwCase || p.tok == kwDefault || p.atCondition() {
		item := p.beginItem(&chain)
		p.refuseAttributes(item.attrs)
		if p.tok != kwCase && p.tok != kwDefault {
			p.expected("'case' or 'default'")
		}
		if c := p.caseClause(); p.endItem(&item) {
			p.pending = append(p.pending, c)
		}
	}
	if !p.unclosed && !p.accept(RightBrace) {
		p.expected("'case', 'default' or '}'")
	}
	return p.addStatement(Switch, 0, selector, p.addBlock(attrs, mark, open))
}

// caseClause parses one clause of a switch: its selectors and its body.
func (p *Parser) caseClause() NodeID {
	start := p.here()
	mark := len(p.pending)
	isList := p.accept(kwCase) // Otherwise it is a lone 'default'.
	for {
		var selector NodeID
		if p.tok == kwDefault {
			selector = p.add(Default, 0, p.next().span, 0, 0)
		} else {
			selector = p.expression()
		}
		p.pending = append(p.pending, selector)
		if !isList || !p.accept(Comma) {
			break
		}
		if p.tok == Colon || p.tok == LeftBrace || p.tok == At { // The list may end in a comma.
			break
		}
	}
	selectors := p.list(mark)
	if p.accept(Colon) && (p.tok == kwCase || p.tok == kwDefault) {
		p.fail(p.here(), "a case cannot fall through to the next").
			Hintf("list the values in one case, as in case 1, 2: { ... }")
	}
	body := p.block("the case's body")
	return p.addList(Case, selectors, p.spanFrom(start), 0, body)
}

// forStatement parses a for loop. What its initializer declares is in a scope around the body.
func (p *Parser) forStatement() NodeID {
	p.next()
	open := p.here()
	p.expect(LeftParen, "after 'for'")
	p.openScope()
	var init, condition, update NodeID
	if p.tok != Semicolon {
		init = p.forClause(true)
	}
	p.expect(Semicolon, "after the loop's initializer")
	if p.tok != Semicolon {
		condition = p.condition()
	}
	p.expect(Semicolon, "after the loop's condition")
	if p.tok != RightParen {
		update = p.forClause(false)
	}
	p.close(RightParen, open, false)
	body := p.block("the loop's body")
	p.closeScope()
	mark := len(p.pending)
	p.pending = append(p.pending, init, update)
	return p.addList(For, p.list(mark), source.Span{}, condition, body)
}

// forClause parses the initializer or the update of a for loop, and returns 0 if a condition removes it.
func (p *Parser) forClause(mayDeclare bool) NodeID {
	item := p.beginItem(new(chain))
	p.refuseAttributes(item.attrs)
	start := p.here()
	var n NodeID
	if mayDeclare && valueKinds[p.tok] != BadDecl && p.tok != kwOverride {
		n = p.simpleStatement()
	} else {
		n = p.update()
	}
	if !p.endItem(&item) {
		return 0
	}
	p.Nodes[n].Span = p.spanFrom(start)
	return n
}

// simpleStatement parses a statement that ends in a semicolon, up to it.
func (p *Parser) simpleStatement() NodeID {
	switch p.tok {
	case kwVar, kwLet, kwConst:
		d := p.newDecl(p.valueDecl())
		p.declare(d)
		n := p.addStatement(DeclStmt, 0, 0, 0)
		p.Nodes[n].Decl = d
		return n
	case kwReturn:
		p.next()
		if p.tok == Semicolon || p.tok == RightBrace {
			return p.addStatement(Return, 0, 0, 0)
		}
		return p.addStatement(Return, 0, p.expression(), 0)
	case kwBreak:
		start := p.next().span
		if p.tok == kwIf && !p.startsLine(p.at) {
			p.fail(start.To(p.here()), "'break if' can only end a continuing block").
				Hintf("elsewhere, write if condition { break; }")
		}
		return p.addStatement(Break, 0, 0, 0)
	case kwContinue:
		p.next()
		return p.addStatement(Continue, 0, 0, 0)
	case kwDiscard:
		p.next()
		return p.addStatement(Discard, 0, 0, 0)
	case kwConstAssert:
		p.next()
		return p.addStatement(ConstAssert, 0, p.expression(), 0)
	case kwFn, kwStruct, kwAlias, kwOverride:
		p.fail(p.here(), "%v can only be declared at module scope, outside any function", p.tok)
	case kwContinuing:
		p.fail(p.here(), "'continuing' can only come last in the body of a 'loop'")
	case kwElse:
		p.fail(p.here(), "this 'else' does not follow the '}' of an 'if'")
	default:
		return p.update()
	}
	return p.addStatement(BadStmt, 0, 0, 0)
}

// update parses an assignment, an increment, a decrement or a call.
func (p *Parser) update() NodeID {
	start := p.here()
	switch p.tok {
	case Underscore:
		p.next()
		p.expect(Assign, "after '_'")
		return p.addStatement(Assignment, Assign, 0, p.expression())
	case Increment, Decrement:
		p.fail(start, "%v must come after the variable, as in i%s", p.tok, p.tok.spelling())
	case Reserved:
		if p.File.Slice(start) == "do" {
			p.fail(start, "WGSL has no do-while loop").Hintf("write loop { ... continuing { break if !condition; } }")
		}
	case Name, LeftParen, Mul, And:
	default:
		p.expected("a statement")
	}
	x := p.unary()
	switch op := p.tok; {
	case op == Assign:
		p.next()
		return p.addStatement(Assignment, Assign, x, p.expression())
	case op >= AddAssign && op <= ShrAssign:
		p.next()
		return p.addStatement(Assignment, op-AddAssign+Add, x, p.expression())
	case op == Increment || op == Decrement:
		p.next()
		return p.addStatement(IncDec, op-Increment+Add, x, 0)
	case p.Nodes[x].Kind == Call:
		return p.addStatement(CallStmt, 0, x, 0)
	case op == Name && p.Nodes[x].Kind == Ident && !p.startsLine(p.at):
		p.reportTypeFirst(p.Nodes[x].Span)
	default:
		p.expected("an assignment or a call")
	}
	return p.addStatement(BadStmt, 0, 0, 0)
}

// reportTypeFirst reports a declaration in the manner of C, whose name is the next token.
func (p *Parser) reportTypeFirst(typ source.Span) {
	name := p.File.Slice(p.here())
	d := p.fail(typ.To(p.here()), "a declaration starts with a keyword, and has its type after the name")
	if len(name) < 64 && p.tokens[p.at+1].kind == LeftParen {
		d.Hintf("write fn %s(parameter: type) -> type { ... }", name)
	} else if len(name) < 64 {
		d.Hintf("write var %s: type = value; or, if it never changes, let %[1]s = value;", name)
	}
}
