package syntax

import "github.com/spindle-gpu/spindle/internal/source"

// Expressions are parsed by recursive descent, with one method for each level of precedence. From the tightest:
//
//	primary and postfix    a   f(a)   a[i]   a.b
//	unary                  -a  !a  ~a  *a  &a
//	product                a * b   a / b   a % b
//	shift                  a + b   a - b, or just one shift of unary operands
//	relational             just one comparison
//	expression             a chain of one of '&&' and '||', or of one of '&', '|' and '^' on unary operands
//
// The order is only partial: operators that it does not rank, as in a & b | c, need parentheses. A chain such as a + b
// + c is built by a loop, so its length is not limited by the stack.

// expression parses a whole expression.
func (p *Parser) expression() NodeID {
	x := p.unary()
	if !p.tok.isBinary() && p.tok != Decrement {
		return x
	}
	if op := p.tok; op.IsBitwise() {
		for p.accept(op) {
			x = p.binary(op, x, p.unary())
		}
	} else {
		x = p.shortCircuits(x)
	}
	if p.tok.isBinary() {
		p.reportMixedOperators(x)
	}
	return x
}

// reportMixedOperators reports the operator after the binary expression x.
func (p *Parser) reportMixedOperators(x NodeID) {
	last := p.Nodes[x]
	if y := p.Nodes[last.Y]; y.Kind == Binary && last.Op.IsShortCircuit() && !p.tok.IsShortCircuit() {
		last = y
	}
	switch {
	case last.Op.IsComparison() && p.tok.IsComparison():
		p.fail(p.here(), "comparisons cannot be chained").Hintf("join two comparisons with '&&', as in a < b && b < c")
	case last.Op == p.tok:
		p.fail(p.here(), "a chain of %v needs parentheses", p.tok)
	default:
		first := last.Op.spelling()
		second := p.tok.spelling()
		p.fail(p.here(), "mixing %v and %v needs parentheses", last.Op, p.tok).
			Hintf("WGSL does not rank them: write (a %s b) %s c or a %[1]s (b %[2]s c)", first, second)
	}
}

func (p *Parser) binary(op Token, x, y NodeID) NodeID {
	return p.add(Binary, op, p.spanFrom(p.Nodes[x].Span), x, y)
}

// The next four rules are given their first operand, which has been parsed as a unary expression.

func (p *Parser) shortCircuits(x NodeID) NodeID {
	x = p.relational(x)
	op := p.tok
	for op.IsShortCircuit() && p.accept(op) {
		x = p.binary(op, x, p.relational(p.unary()))
	}
	return x
}

func (p *Parser) relational(x NodeID) NodeID {
	x = p.shift(x)
	if op := p.tok; op.IsComparison() {
		p.next()
		return p.binary(op, x, p.shift(p.unary()))
	}
	return x
}

// shift parses a shift, or else a chain of additions and subtractions.
func (p *Parser) shift(x NodeID) NodeID {
	if op := p.tok; op.IsShift() {
		p.next()
		return p.binary(op, x, p.unary())
	}
	x = p.product(x)
	for {
		op := p.tok
		switch op {
		case Add, Sub:
			p.next()
		case Decrement: // a--b is a - -b.
			switch p.tokens[p.at+1].kind {
			case Semicolon, RightParen, RightBracket, Comma:
				p.reportIncrement()
				return x
			}
			op = Sub
			p.splitToken(Sub)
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

// splitToken takes the first character of a doubled operator, and leaves the second as a token.
func (p *Parser) splitToken(half Token) {
	p.tokens[p.at].span.Start++
	p.tokens[p.at].kind = half
	p.tok = half
}

// reportIncrement fails at a '++' or '--' that stands in an expression.
func (p *Parser) reportIncrement() {
	op := p.tok
	p.fail(p.here(), "%v is a statement in WGSL, so it cannot be part of an expression", op).
		Hintf("put it on a line of its own, after the variable, as in i%s;", op.spelling())
}

// enterExpression counts one more level of nesting in an expression. unary restores the count.
func (p *Parser) enterExpression() {
	p.expressionDepth++
	if p.expressionDepth > MaxExpressionDepth {
		source.Abortf(source.Error, p.here(), "the expression nests deeper than the limit of %d levels",
			MaxExpressionDepth)
	}
}

// unary parses a primary expression with its prefix operators, indices and members.
func (p *Parser) unary() (x NodeID) {
	depth := p.expressionDepth
	start := p.here()
	op := p.tok
	p.enterExpression()
	switch op {
	case Sub, Not, Complement, Mul, And:
		p.next()
	case Decrement:
		p.log.Addf(source.Warning, start, "'--' before a value negates it twice, and does not decrement it")
		op = Sub
		p.splitToken(Sub)
	default:
		x = p.postfix(p.primary())
		p.expressionDepth = depth
		return x
	}
	x = p.unary()
	p.expressionDepth = depth
	return p.add(Unary, op, p.spanFrom(start), x, 0)
}

// primary parses a name, a call, a literal or an expression in parentheses.
func (p *Parser) primary() NodeID {
	start := p.here()
	switch p.tok {
	case Name, Reserved:
		x := p.ident("an expression")
		if p.tok != LeftParen {
			if len(p.leaks.stack) > 0 {
				p.noteLeakedUse(x)
			}
			return x
		}
		args := p.commaList(RightParen, (*Parser).expression)
		return p.addList(Call, args, p.spanFrom(start), x, 0)
	case IntLiteral, FloatLiteral, WideLiteral, True, False:
		return p.add(Literal, p.next().kind, start, 0, 0)
	case LeftParen:
		p.next()
		x := p.expression()
		p.close(RightParen, start, false)
		return p.add(Paren, 0, p.spanFrom(start), x, 0)
	case Increment:
		p.reportIncrement()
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

// postfix parses the indices and members after x.
func (p *Parser) postfix(x NodeID) NodeID {
	for start := p.Nodes[x].Span; ; p.enterExpression() {
		switch p.tok {
		case LeftBracket:
			open := p.next().span
			index := p.expression()
			p.close(RightBracket, open, false)
			x = p.add(Index, 0, p.spanFrom(start), x, index)
		case Period:
			p.next()
			member := p.name("a member's name after '.'")
			x = p.addWord(Member, member.sym, p.spanFrom(start), x)
		default:
			return x
		}
	}
}

// ident parses a name or a path, with its template list, if it has one.
func (p *Parser) ident(what string) NodeID {
	at := p.here()
	var path NodeID
	var word Symbol
	var local DeclID
	if p.tok != EOF && p.tokens[p.at+1].kind == DoubleColon {
		path = p.inlinePath()
		word = p.Nodes[path].Sym
		at = p.spanFrom(at)
	} else {
		t := p.name(what)
		word = t.sym
		at = t.span
		local = p.symbols[word].local
	}
	var template List
	if p.tok == TemplateStart {
		template = p.template()
		at = p.spanFrom(at)
	}
	id := p.addWord(Ident, word, at, path)
	p.Nodes[id].List = template
	p.Nodes[id].Decl = local
	if local == 0 {
		p.uses = append(p.uses, id)
	}
	return id
}

// template parses a template list, from its '<' on.
func (p *Parser) template() List {
	if p.tokens[p.at+1].kind == TemplateEnd {
		p.next()
		p.expected("a template argument")
		return 0
	}
	return p.commaList(TemplateEnd, (*Parser).expression)
}

// typeSpecifier parses a type, which is a name with its template list.
func (p *Parser) typeSpecifier() NodeID {
	t := p.ident("a type")
	switch p.tok {
	case Less:
		p.fail(p.here(), "this '<' has no '>' to close it")
	case LeftBracket:
		p.fail(p.here(), "an array's type is not written with brackets").
			Hintf("write array<T, N> for N elements of type T")
	}
	return t
}
