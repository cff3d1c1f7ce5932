package syntax

import "github.com/spindle-gpu/spindle/internal/source"

// WGSL's operators have only a partial order of precedence: a mix of those it does not rank needs parentheses.

func (p *Parser) expression() NodeID {
	x := p.unary()
	if !p.tok.isBinary() && p.tok != Decrement {
		return x
	}
	if op := p.tok; op == And || op == Or || op == Xor {
		for p.accept(op) {
			x = p.binary(op, x, p.unary())
		}
	} else if x = p.relational(x); p.tok == AndAnd || p.tok == OrOr {
		for op := p.tok; p.accept(op); {
			x = p.binary(op, x, p.relational(p.unary()))
		}
	}
	if p.tok.isBinary() {
		p.mixed(x)
	}
	return x
}

// mixed reports the operator after the binary expression x.
func (p *Parser) mixed(x NodeID) {
	last := p.Nodes[x]
	if y := p.Nodes[last.Y]; y.Kind == Binary && (last.Op == AndAnd || last.Op == OrOr) && p.tok != AndAnd && p.tok != OrOr {
		last = y
	}
	switch {
	case last.Op.IsComparison() && p.tok.IsComparison():
		p.fail(p.here(), "comparisons cannot be chained").Hintf("join two comparisons with '&&', as in a < b && b < c")
	case last.Op == p.tok:
		p.fail(p.here(), "a chain of %v needs parentheses", p.tok)
	default:
		first := spellings[last.Op-Add]
		second := spellings[p.tok-Add]
		p.fail(p.here(), "mixing %v and %v needs parentheses", last.Op, p.tok).
			Hintf("WGSL does not rank them: write (a %s b) %s c or a %[1]s (b %[2]s c)", first, second)
	}
}

func (p *Parser) binary(op Token, x, y NodeID) NodeID {
	return p.add(Node{Kind: Binary, Op: op, X: x, Y: y, Span: p.since(p.Nodes[x].Span)})
}

// The next three rules are given their first operand.

func (p *Parser) relational(x NodeID) NodeID {
	x = p.shift(x)
	if op := p.tok; op.IsComparison() {
		p.next()
		return p.binary(op, x, p.shift(p.unary()))
	}
	return x
}

func (p *Parser) shift(x NodeID) NodeID {
	if op := p.tok; op == Shl || op == Shr {
		p.next()
		return p.binary(op, x, p.unary())
	}
	for x = p.product(x); ; {
		op := p.tok
		switch op {
		case Add, Sub:
			p.next()
		case Decrement: // a--b is a - -b.
			if after := p.tokens[p.at+1].kind; after == Semicolon || after == RightParen || after == RightBracket || after == Comma {
				p.stepInExpression()
				return x
			}
			op = Sub
			p.split(Sub)
		default:
			return x
		}
		x = p.binary(op, x, p.product(p.unary()))
	}
}

func (p *Parser) product(x NodeID) NodeID {
	for op := p.tok; op == Mul || op == Div || op == Rem; op = p.tok {
		p.next()
		x = p.binary(op, x, p.unary())
	}
	return x
}

// split takes the first character of a doubled operator, and leaves the second as a token.
func (p *Parser) split(half Token) {
	p.tokens[p.at].span.Start++
	p.tokens[p.at].kind = half
	p.tok = half
}

func (p *Parser) stepInExpression() {
	op := p.tok
	p.fail(p.here(), "%v is a statement in WGSL, so it cannot be part of an expression", op).
		Hintf("put it on a line of its own, after the variable, as in i%s;", spellings[op-Add])
}

func (p *Parser) deeper() {
	p.expressionDepth++
	if p.expressionDepth > MaxExpressionDepth {
		source.Abortf(source.Error, p.here(), "the expression nests deeper than the limit of %d levels", MaxExpressionDepth)
	}
}

func (p *Parser) unary() (x NodeID) {
	depth := p.expressionDepth
	start := p.here()
	op := p.tok
	p.deeper()
	switch op {
	case Sub, Not, Complement, Mul, And:
		p.next()
	case Decrement:
		p.log.Addf(source.Warning, start, "'--' before a value negates it twice, and does not decrement it")
		op = Sub
		p.split(Sub)
	default:
		x = p.postfix(p.primary())
		p.expressionDepth = depth
		return x
	}
	x = p.unary()
	p.expressionDepth = depth
	return p.add(Node{Kind: Unary, Op: op, X: x, Span: p.since(start)})
}

func (p *Parser) primary() NodeID {
	start := p.here()
	switch p.tok {
	case Name, Reserved:
		x := p.ident("an expression")
		if p.tok != LeftParen {
			return x
		}
		args := p.commaList(RightParen, (*Parser).expression)
		return p.add(Node{Kind: Call, X: x, List: args, Span: p.since(start)})
	case IntLiteral, FloatLiteral, True, False:
		return p.add(Node{Kind: Literal, Op: p.next().kind, Span: start})
	case LeftParen:
		p.next()
		x := p.expression()
		p.close(RightParen, start, false)
		return p.add(Node{Kind: Paren, X: x, Span: p.since(start)})
	case Increment:
		p.stepInExpression()
	case Add:
		p.fail(start, "WGSL has no unary '+'")
	case LeftBrace, LeftBracket:
		d := p.expected("an expression")
		if p.tokens[max(p.at, 1)-1].kind == Assign {
			d.Hintf("make an array with array(a, b, c), and a structure with Name(a, b, c)")
		}
	default:
		p.expected("an expression")
	}
	return 0
}

func (p *Parser) postfix(x NodeID) NodeID {
	for start := p.Nodes[x].Span; ; p.deeper() {
		switch p.tok {
		case LeftBracket:
			open := p.next().span
			index := p.expression()
			p.close(RightBracket, open, false)
			x = p.add(Node{Kind: Index, X: x, Y: index, Span: p.since(start)})
		case Period:
			p.next()
			member := p.name("a member's name after '.'")
			x = p.add(Node{Kind: Member, X: x, Sym: member.sym, Span: p.since(start)})
		default:
			return x
		}
	}
}

// ident parses a name with its template list, if it has one.
func (p *Parser) ident(what string) NodeID {
	t := p.name(what)
	n := Node{Kind: Ident, Sym: t.sym, Decl: p.symbols[t.sym].local, Span: t.span}
	if p.tok == TemplateStart {
		n.List = p.template()
		n.Span = p.since(t.span)
	}
	id := p.add(n)
	if n.Decl == 0 {
		p.uses = append(p.uses, id)
	}
	return id
}

func (p *Parser) template() List {
	if p.tokens[p.at+1].kind == TemplateEnd {
		p.next()
		p.expected("a template argument")
		return 0
	}
	return p.commaList(TemplateEnd, (*Parser).expression)
}

func (p *Parser) typeSpecifier() NodeID {
	t := p.ident("a type")
	switch p.tok {
	case Less:
		p.fail(p.here(), "this '<' has no '>' to close it")
	case LeftBracket:
		p.fail(p.here(), "an array's type is not written with brackets").Hintf("write array<T, N> for N elements of type T")
	}
	return t
}
