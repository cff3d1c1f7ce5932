package syntax

import "github.com/spindle-gpu/spindle/internal/source"

// WESL's conditions are evaluated while parsing. An item is whatever one can stand before: an import, a directive, a
// declaration, a member, a parameter, a statement or a case. An item that is removed is parsed like any other, so its
// syntax is checked, but it declares no name, and the tree is then cut back to where the item began. With DEBUG off,
//
//	@if(DEBUG) let a = 1;   @else let a = 2;
//
// leaves the very tree that `let a = 2;` would, and no later stage knows of conditions.

// A conditionKind says which attribute a condition is.
type conditionKind uint8

const (
	noCondition conditionKind = iota
	ifCondition
	elifCondition
	elseCondition
)

// A condition is an @if, an @elif or an @else.
type condition struct {
	kind  conditionKind
	holds bool
	span  source.Span
}

// A chain is the state of the conditions on the siblings that come just before an item.
type chain uint8

const (
	noChain    chain = iota // the last sibling has no @if or @elif
	openChain               // none of the conditions has held
	takenChain              // one has
)

// An item is what is known of one once its attributes have been parsed.
type item struct {
	attrs         List // without the condition
	isConditional bool
	isRemoved     bool
	before        checkpoint
}

// A checkpoint has the lengths of the tree's tables.
type checkpoint struct{ nodes, decls, lists, uses, leakedUses uint32 }

func (p *Parser) checkpoint() checkpoint {
	return checkpoint{
		nodes: uint32(len(p.Nodes)), decls: uint32(len(p.Decls)),
		lists: uint32(len(p.lists)), uses: uint32(len(p.uses)), leakedUses: uint32(len(p.leaks.uses)),
	}
}

// rollBack drops what has been added to the tree since a checkpoint.
func (p *Parser) rollBack(to checkpoint) {
	p.Nodes = p.Nodes[:to.nodes]
	p.Decls = p.Decls[:to.decls]
	p.lists = p.lists[:to.lists]
	p.uses = p.uses[:to.uses]
	p.leaks.uses = p.leaks.uses[:to.leakedUses]
}

// beginItem parses the attributes of an item, and decides whether it is removed. endItem must follow the item.
func (p *Parser) beginItem(siblings *chain) item {
	if p.tok == At {
		return p.beginAttributedItem(siblings)
	}
	*siblings = noChain
	return item{}
}

func (p *Parser) beginAttributedItem(siblings *chain) item {
	before := p.checkpoint()
	attrs, c := p.attributesAndCondition()
	earlier := *siblings
	*siblings = noChain
	switch {
	case c.kind == noCondition:
		return item{attrs: attrs}
	case c.kind == ifCondition:
		earlier = openChain
	case earlier == noChain:
		p.report(c.span, "this does not follow an '@if' or an '@elif'")
	}
	if c.kind != elseCondition {
		*siblings = openChain
		if c.holds || earlier == takenChain {
			*siblings = takenChain
		}
	}
	isRemoved := !c.holds || earlier != openChain || p.isSyntaxOnly
	if isRemoved {
		p.removals++
	}
	return item{attrs: attrs, isConditional: true, isRemoved: isRemoved, before: before}
}

// endItem takes an item out of the tree if it is removed, and reports whether it is kept.
func (p *Parser) endItem(it *item) bool {
	if it.isRemoved {
		p.removals--
		p.rollBack(it.before)
	}
	return !it.isRemoved
}

// conditionKind returns the condition that a token names, if it comes after an '@'.
func (p *Parser) conditionKind(at int) conditionKind {
	switch t := p.tokens[at]; {
	case t.kind == kwIf:
		return ifCondition
	case t.kind == kwElse:
		return elseCondition
	case t.kind == Name && p.Text(t.sym) == "elif":
		return elifCondition
	}
	return noCondition
}

// atCondition reports whether a condition comes next.
func (p *Parser) atCondition() bool { return p.tok == At && p.conditionKind(p.at+1) != noCondition }

// conditionAttribute parses and evaluates a condition whose '@' is at start. The item may have an earlier one.
func (p *Parser) conditionAttribute(kind conditionKind, start source.Span, earlier condition) condition {
	p.next()
	c := condition{kind: kind, holds: true, span: p.spanFrom(start)}
	p.noteExtension(c.span)
	if earlier.kind != noCondition {
		p.report(c.span, "only one condition can stand before an item").
			Notef(earlier.span, "this is the first").
			Hintf("join two conditions with '&&'")
	}
	if kind == elseCondition {
		return c
	}
	before := p.checkpoint()
	open := p.here()
	p.expect(LeftParen, "and a condition")
	x := p.expression()
	p.accept(Comma)
	p.close(RightParen, open, false)
	c.holds = !p.failed && p.evaluate(x)
	p.rollBack(before)
	return c
}

// evaluate returns the value of a translate-time expression. It looks at every operand, so that a mistake is reported
// whatever the features are.
func (p *Parser) evaluate(x NodeID) bool {
	n := &p.Nodes[x]
	switch {
	case n.Kind == Literal && (n.Op == True || n.Op == False):
		return n.Op == True
	case n.Kind == Ident && n.X == 0 && n.List == 0:
		return p.Features[p.Text(n.Sym)]
	case n.Kind == Paren:
		return p.evaluate(n.X)
	case n.Kind == Unary && n.Op == Not:
		return !p.evaluate(n.X)
	case n.Kind == Binary && n.Op.IsShortCircuit():
		return p.evaluateChain(x, n.Op)
	}
	p.report(n.Span, "a condition can only have features, 'true', 'false', '!', '&&', '||' and parentheses")
	return false
}

// evaluateChain returns the value of operands that one of '&&' and '||' joins.
func (p *Parser) evaluateChain(x NodeID, op Token) bool {
	decisive := op == OrOr // One operand of this value gives it to the whole.
	isDecided := false
	for ; p.Nodes[x].Kind == Binary && p.Nodes[x].Op == op; x = p.Nodes[x].X {
		isDecided = p.evaluate(p.Nodes[x].Y) == decisive || isDecided
	}
	isDecided = p.evaluate(x) == decisive || isDecided
	return isDecided == decisive
}

// noteExtension records that the text uses WESL.
func (p *Parser) noteExtension(at source.Span) {
	if p.Extension.Start == 0 {
		p.Extension = at
	}
}
