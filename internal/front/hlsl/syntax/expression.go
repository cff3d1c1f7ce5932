package syntax

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/source"
)

// precedences is 0 for what is not a binary operator.
var precedences = [cpp.RightBrace + 1]uint8{
	cpp.OrOr: 1, cpp.AndAnd: 2, cpp.Or: 3, cpp.Xor: 4, cpp.And: 5, cpp.Equal: 6, cpp.NotEqual: 6,
	cpp.Less: 7, cpp.Greater: 7, cpp.LessEqual: 7, cpp.GreaterEqual: 7, cpp.Shl: 8, cpp.Shr: 8,
	cpp.Add: 9, cpp.Sub: 9, cpp.Mul: 10, cpp.Div: 10, cpp.Rem: 10,
}

// IsAssignment reports whether an operator is '=' or one such as '+='.
func IsAssignment(op cpp.Kind) bool { return op >= cpp.AddAssign && op <= cpp.Assign }

func (p *Parser) node(kind ExprKind, at source.Span, x *Expr) *Expr {
	return p.exprs.New(Expr{Kind: kind, Span: at, X: x})
}

func (p *Parser) operation(kind ExprKind, op cpp.Token, x, y *Expr) *Expr {
	return p.exprs.New(Expr{Kind: kind, Op: op.Kind, Span: op.Span, X: x, Y: y})
}

// lengthen counts one more operator over the operand that a chain starts with.
func (p *Parser) lengthen() {
	p.chain++
	if p.chain > MaxChain {
		p.fail(p.tok.Span, "the expression has a chain of more than the limit of %d operators", MaxChain)
	}
}

// expression reads one that may have commas. It is in brackets or at the top, so a '>' in it is an operator.
func (p *Parser) expression() *Expr {
	inAngles := p.inAngles
	chain := p.chain
	p.inAngles = false
	x := p.assignment()
	for p.tok.Kind == cpp.Comma {
		p.lengthen()
		x = p.operation(Binary, p.next(), x, p.assignment())
	}
	p.inAngles = inAngles
	p.chain = chain
	return x
}

func (p *Parser) assignment() *Expr {
	p.enter()
	x := p.binary(0)
	switch {
	case p.tok.Kind == cpp.Question:
		x = p.node(Conditional, p.next().Span, x)
		ifTrue := p.expression()
		p.expect(cpp.Colon)
		x.Args = p.exprLists.Append(nil, ifTrue, p.assignment())
	case IsAssignment(p.tok.Kind):
		x = p.operation(Binary, p.next(), x, p.assignment())
	}
	p.leave()
	return x
}

// binary reads as far as operators bind more tightly than above.
func (p *Parser) binary(above uint8) *Expr {
	chain := p.chain
	x := p.unary()
	closesAngle := func() bool { return p.inAngles && (p.tok.Kind == cpp.Greater || p.tok.Kind == cpp.Shr) }
	for precedences[p.tok.Kind] > above && !closesAngle() {
		p.lengthen()
		op := p.next()
		x = p.operation(Binary, op, x, p.binary(precedences[op.Kind]))
	}
	p.chain = chain
	return x
}

func (p *Parser) operand() *Expr {
	p.enter()
	x := p.unary()
	p.leave()
	return x
}

func (p *Parser) unary() *Expr {
	switch p.tok.Kind {
	case cpp.Add, cpp.Sub, cpp.Not, cpp.Complement, cpp.Increment, cpp.Decrement:
		return p.operation(Unary, p.next(), p.operand(), nil)
	case cpp.Mul, cpp.And:
		p.fail(p.tok.Span, "expected an expression, found %s; HLSL has no pointers", p.describe(p.tok))
	case cpp.LeftParen:
		if p.isTypeAt(p.at + 1) {
			return p.cast()
		}
	case cpp.Word:
		if p.keyword() == kwSizeof {
			return p.sizeOf()
		}
	}
	return p.postfix(p.primary())
}

func (p *Parser) cast() *Expr {
	start := p.next().Span
	t := p.typeName()
	p.expect(cpp.RightParen)
	x := p.node(Cast, p.from(start), nil)
	x.Type = t.Type
	if p.tok.Kind == cpp.LeftParen && p.peek(1).Kind == cpp.RightParen {
		p.fail(p.tok.Span, "expected an expression to cast")
	}
	x.X = p.operand()
	return x
}

func (p *Parser) sizeOf() *Expr {
	x := p.node(SizeOf, p.next().Span, nil)
	if p.tok.Kind != cpp.LeftParen || !p.isTypeAt(p.at+1) {
		x.X = p.operand()
		return x
	}
	p.next()
	x.X = p.typeName()
	p.expect(cpp.RightParen)
	return x
}

// typeName reads a type that declares nothing, with the lengths after it.
func (p *Parser) typeName() *Expr {
	x := p.node(TypeName, p.tok.Span, nil)
	x.Type = p.typeSpecifier(0, nil)
	x.Type.Dims = p.dimensions()
	return x
}

func (p *Parser) postfix(x *Expr) *Expr {
	chain := p.chain
	for ; ; p.lengthen() {
		switch p.tok.Kind {
		case cpp.LeftParen:
			x = p.node(Call, x.Span, x)
			x.Args = p.arguments()
		case cpp.LeftBracket:
			x = p.operation(Index, p.next(), x, p.expression())
			p.expect(cpp.RightBracket)
		case cpp.Period:
			p.next()
			member := p.namePart(nil, true)
			for p.acceptScope() {
				member = p.namePart(member, true)
			}
			member.Kind = Member
			member.Y = member.X
			member.X = x
			x = member
		case cpp.Increment, cpp.Decrement:
			x = p.operation(Postfix, p.next(), x, nil)
		default:
			p.chain = chain
			return x
		}
	}
}

// arguments reads a list in parentheses.
func (p *Parser) arguments() (list []*Expr) {
	inAngles := p.inAngles
	p.inAngles = false
	p.expect(cpp.LeftParen)
	for more := p.tok.Kind != cpp.RightParen; more; more = p.accept(cpp.Comma) {
		list = p.exprLists.Append(list, p.assignment())
	}
	p.expect(cpp.RightParen)
	p.inAngles = inAngles
	return list
}

func (p *Parser) leaf(kind ExprKind) *Expr {
	t := p.next()
	return p.exprs.New(Expr{Kind: kind, Span: t.Span, Text: p.spelling(t)})
}

func (p *Parser) primary() *Expr {
	switch {
	case p.tok.Kind == cpp.Number:
		return p.number()
	case p.tok.Kind == cpp.String:
		x := p.node(String, p.tok.Span, nil)
		var text strings.Builder
		for p.tok.Kind == cpp.String {
			quoted := p.spelling(p.next())
			text.WriteString(quoted[1 : len(quoted)-1])
		}
		x.Text = text.String()
		return x
	case p.accept(cpp.LeftParen):
		x := p.expression()
		p.expect(cpp.RightParen)
		return x
	case p.keyword() == kwTruth:
		return p.leaf(Boolean)
	case p.keyword() == kwThis:
		return p.leaf(This)
	case p.keyword() == kwTypename, p.word(p.tok).modifier == Unsigned:
		return p.typeName()
	case !p.isName(p.tok) && !p.isScopeAt(p.at) && p.keyword() != kwOperator:
		p.expected("an expression")
	}
	return p.name()
}

// number reads a literal. The preprocessor leaves the swizzle of 1.xxx in the same token.
func (p *Parser) number() *Expr {
	x := p.leaf(Number)
	digits, swizzle, hasPeriod := strings.Cut(x.Text, ".")
	if !hasPeriod || swizzle == "" || strings.Trim(swizzle, "xr") != "" {
		return x
	}
	x.Text = digits
	member := p.node(Member, x.Span, x)
	member.Text = swizzle
	return member
}

// name reads one that may be qualified.
func (p *Parser) name() *Expr {
	var x *Expr
	if at := p.tok.Span; p.acceptScope() {
		x = p.node(GlobalScope, at, nil)
	}
	chain := p.chain
	x = p.namePart(x, x != nil)
	for p.acceptScope() {
		p.lengthen()
		x = p.namePart(x, true)
	}
	p.chain = chain
	return x
}

func (p *Parser) namePart(qualifier *Expr, isQualified bool) *Expr {
	isMarked := p.acceptKeyword(kwTemplate)
	x := p.node(Name, p.tok.Span, qualifier)
	if p.keyword() == kwOperator {
		x.Text = p.operatorName()
		return x
	}
	name := p.expectName()
	x.Text = p.spelling(name)
	mayHaveArguments := isMarked || p.meaningOf(name, isQualified)&isTemplate != 0
	if mayHaveArguments && p.tok.Kind == cpp.Less && p.skipAngles(p.at) != 0 {
		x.IsTemplate = true
		x.Args = p.templateArguments()
	}
	return x
}

// OperatorName returns the name of the method that overloads an operator.
func OperatorName(op cpp.Kind) string {
	switch op {
	case cpp.LeftParen:
		return "operator()"
	case cpp.LeftBracket:
		return "operator[]"
	}
	return "operator" + strings.Trim(op.String(), "'")
}

func (p *Parser) operatorName() string {
	p.next()
	op := p.next()
	switch {
	case op.Kind == cpp.LeftParen:
		p.expect(cpp.RightParen)
	case op.Kind == cpp.LeftBracket:
		p.expect(cpp.RightBracket)
	case op.Kind <= cpp.String:
		p.fail(op.Span, "HLSL cannot overload conversions, 'new' or 'delete'")
	case IsAssignment(op.Kind), op.Kind == cpp.Increment, op.Kind == cpp.Decrement, p.tok.Kind != cpp.LeftParen:
		p.fail(op.Span, "HLSL cannot overload the operator %s", op.Kind)
	}
	return OperatorName(op.Kind)
}

func (p *Parser) templateArguments() (list []*Expr) {
	p.enter()
	inAngles := p.inAngles
	p.inAngles = true
	p.next()
	for more := p.tok.Kind != cpp.Greater && p.tok.Kind != cpp.Shr; more; more = p.accept(cpp.Comma) {
		list = p.exprLists.Append(list, p.templateArgument())
	}
	p.closeAngle()
	p.inAngles = inAngles
	p.leave()
	return list
}

func (p *Parser) templateArgument() *Expr {
	if p.isTypeAt(p.at) {
		return p.typeName()
	}
	return p.assignment()
}

// closeAngle reads a '>', which may be the first half of a '>>'.
func (p *Parser) closeAngle() {
	if p.tok.Kind == cpp.Shr {
		p.tok.Kind = cpp.Greater
		return
	}
	p.expect(cpp.Greater)
}

func (p *Parser) initializer() *Expr {
	if p.tok.Kind != cpp.LeftBrace {
		return p.assignment()
	}
	p.enter()
	x := p.node(List, p.next().Span, nil)
	for p.tok.Kind != cpp.RightBrace {
		x.Args = p.exprLists.Append(x.Args, p.initializer())
		if !p.accept(cpp.Comma) {
			break
		}
	}
	p.expect(cpp.RightBrace)
	p.leave()
	return x
}
