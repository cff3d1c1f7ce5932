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
	return p.add(Node{Kind: Block, Attrs: attrs, List: p.list(mark), Span: p.spanFrom(open)}), continuing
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
			n = p.add(Node{Kind: BreakIf, X: p.expression(), Span: p.spanFrom(keyword)})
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
			n = p.add(Node{Kind: BadStmt, Span: p.spanFrom(p.tokens[start].span)})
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
	var n Node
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
		n.Kind = Loop
		n.Y, n.Z = p.braced(p.attributes(), "the loop's body", kwContinuing)
		p.closeScope()
	case kwWhile:
		p.next()
		n = Node{Kind: For, X: p.condition(), Y: p.block("the loop's body")}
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
	n.Attrs = attrs
	n.Span = p.spanFrom(start)
	return p.add(n)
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
func (p *Parser) ifStatement() Node {
	start := p.next().span
	n := Node{Kind: If, X: p.condition(), Y: p.block("the body of the 'if'")}
	switch {
	case !p.accept(kwElse):
	case p.tok == kwIf:
		p.enterStatement()
		n.Z = p.add(p.ifStatement())
		p.statementDepth--
	default:
		n.Z = p.block("the body of the 'else'")
	}
	n.Span = p.spanFrom(start)
	return n
}

func (p *Parser) switchStatement() Node {
	p.next()
	n := Node{Kind: Switch, X: p.expression()}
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
	n.Y = p.add(Node{Kind: Block, Attrs: attrs, List: p.list(mark), Span: p.spanFrom(open)})
	return n
}

// caseClause parses one clause of a switch: its selectors and its body.
func (p *Parser) caseClause() NodeID {
	start := p.here()
	mark := len(p.pending)
	isList := p.accept(kwCase) // Otherwise it is a lone 'default'.
	for {
		var selector NodeID
		if p.tok == kwDefault {
			selector = p.add(Node{Kind: Default, Span: p.next().span})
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
	return p.add(Node{Kind: Case, List: selectors, Y: p.block("the case's body"), Span: p.spanFrom(start)})
}

// forStatement parses a for loop. What its initializer declares is in a scope around the body.
func (p *Parser) forStatement() Node {
	p.next()
	n := Node{Kind: For}
	open := p.here()
	p.expect(LeftParen, "after 'for'")
	p.openScope()
	var init, update NodeID
	if p.tok != Semicolon {
		init = p.forClause(true)
	}
	p.expect(Semicolon, "after the loop's initializer")
	if p.tok != Semicolon {
		n.X = p.condition()
	}
	p.expect(Semicolon, "after the loop's condition")
	if p.tok != RightParen {
		update = p.forClause(false)
	}
	p.close(RightParen, open, false)
	n.Y = p.block("the loop's body")
	p.closeScope()
	mark := len(p.pending)
	p.pending = append(p.pending, init, update)
	n.List = p.list(mark)
	return n
}

// forClause parses the initializer or the update of a for loop, and returns 0 if a condition removes it.
func (p *Parser) forClause(mayDeclare bool) NodeID {
	item := p.beginItem(new(chain))
	p.refuseAttributes(item.attrs)
	start := p.here()
	var n Node
	if mayDeclare && valueKinds[p.tok] != BadDecl && p.tok != kwOverride {
		n = p.simpleStatement()
	} else {
		n = p.update()
	}
	if !p.endItem(&item) {
		return 0
	}
	n.Span = p.spanFrom(start)
	return p.add(n)
}

// simpleStatement parses a statement that ends in a semicolon, up to it.
func (p *Parser) simpleStatement() Node {
	switch p.tok {
	case kwVar, kwLet, kwConst:
		d := p.newDecl(p.valueDecl())
		p.declare(d)
		return Node{Kind: DeclStmt, Decl: d}
	case kwReturn:
		p.next()
		if p.tok == Semicolon || p.tok == RightBrace {
			return Node{Kind: Return}
		}
		return Node{Kind: Return, X: p.expression()}
	case kwBreak:
		start := p.next().span
		if p.tok == kwIf && !p.startsLine(p.at) {
			p.fail(start.To(p.here()), "'break if' can only end a continuing block").
				Hintf("elsewhere, write if condition { break; }")
		}
		return Node{Kind: Break}
	case kwContinue:
		p.next()
		return Node{Kind: Continue}
	case kwDiscard:
		p.next()
		return Node{Kind: Discard}
	case kwConstAssert:
		p.next()
		return Node{Kind: ConstAssert, X: p.expression()}
	case kwFn, kwStruct, kwAlias, kwOverride:
		p.fail(p.here(), "%v can only be declared at module scope, outside any function", p.tok)
	case kwContinuing:
		p.fail(p.here(), "'continuing' can only come last in the body of a 'loop'")
	case kwElse:
		p.fail(p.here(), "this 'else' does not follow the '}' of an 'if'")
	default:
		return p.update()
	}
	return Node{}
}

// update parses an assignment, an increment, a decrement or a call.
func (p *Parser) update() Node {
	start := p.here()
	switch p.tok {
	case Underscore:
		p.next()
		p.expect(Assign, "after '_'")
		return Node{Kind: Assignment, Op: Assign, Y: p.expression()}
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
		return Node{Kind: Assignment, Op: Assign, X: x, Y: p.expression()}
	case op >= AddAssign && op <= ShrAssign:
		p.next()
		return Node{Kind: Assignment, Op: op - AddAssign + Add, X: x, Y: p.expression()}
	case op == Increment || op == Decrement:
		p.next()
		return Node{Kind: IncDec, Op: op - Increment + Add, X: x}
	case p.Nodes[x].Kind == Call:
		return Node{Kind: CallStmt, X: x}
	case op == Name && p.Nodes[x].Kind == Ident && !p.startsLine(p.at):
		p.reportTypeFirst(p.Nodes[x].Span)
	default:
		p.expected("an assignment or a call")
	}
	return Node{}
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
