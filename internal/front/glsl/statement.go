package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// body is the state of the function in hand.
type body struct {
	current *function
	returns bool
	flow    flow
}

// flow is where a statement stands.
type flow struct {
	loop, breakable ir.Value
	conditional     bool // whether it is in an if
	dead            bool // whether its instructions will be thrown away
}

// statements parses up to a closing brace, which it takes.
func (c *compiler) statements() {
	for !c.accept(cpp.RightBrace) {
		c.listedStatement()
	}
}

func (c *compiler) listedStatement() {
	if c.tok.Kind == cpp.EOF || c.log.Full() {
		if c.log.Errors() > 0 {
			c.give(nil)
		}
		name := c.current.name
		c.give(c.unexpected("'}'").Notef(name.Span, "the body of %s is not closed", c.quoted(name)))
	}
	c.recovering(c.statement)
}

func (c *compiler) scoped() {
	c.openScope()
	c.statement()
	c.closeScope()
}

func (c *compiler) statement() {
	c.log.Poll()
	b := &c.b
	if !b.Reachable() {
		mark := b.Mark()
		outer := c.flow
		b.SetReachable(true)
		c.flow.dead = true
		c.statement()
		b.Cut(mark)
		b.SetReachable(false)
		c.flow = outer
		return
	}
	c.nest()
	c.from(c.tok.Span)
	hint := c.attributes()
	switch k := c.keyword(); {
	case c.accept(cpp.LeftBrace):
		c.openScope()
		c.statements()
		c.closeScope()
	case k == kwIf:
		c.ifStatement(hint)
	case k == kwSwitch:
		c.switchStatement(hint)
	case k == kwFor || k == kwWhile:
		c.loop(hint)
	case k == kwDo:
		c.doLoop(hint)
	case k == kwCase || k == kwDefault:
		c.fail(c.tok.Span, "%s can only stand directly in a switch", c.quoted(c.tok))
	case k >= kwBreak:
		c.jump(k)
		c.expect(cpp.Semicolon)
	default:
		c.simpleStatement()
	}
	c.depth--
}

func (c *compiler) simpleStatement() {
	switch {
	case c.accept(cpp.Semicolon):
	case c.startsDeclaration():
		c.declaration()
	default:
		c.expression()
		c.expect(cpp.Semicolon)
	}
}

// startsDeclaration tells a declaration from an expression, which may start with a constructor.
func (c *compiler) startsDeclaration() bool {
	switch k := c.keyword(); {
	case c.startsQualifier(), k == kwStruct, k == kwPrecisionStatement, k == kwIntrinsicType:
		return true
	case k == kwTemplate:
		ahead := 1
		for k := c.tok.Kind; k != cpp.Greater && k != cpp.Semicolon && k != cpp.EOF; ahead++ {
			k = c.peek(ahead).Kind
		}
		return c.peek(ahead).Kind != cpp.LeftParen
	case !c.namesType(c.tok):
		return k == notKeyword && c.tok.Kind == cpp.Word && c.peek(1).Kind == cpp.Word && c.words[c.tok.Sym].symbol == nil
	}
	for ahead, open := 1, 0; ; ahead++ {
		switch k := c.peek(ahead).Kind; {
		case k == cpp.LeftBracket:
			open++
		case open == 0 || k == cpp.EOF || k == cpp.Semicolon:
			return k != cpp.LeftParen
		case k == cpp.RightBracket:
			open--
		}
	}
}

func (c *compiler) condition() ir.Value {
	x := c.expression()
	return c.coerce(&x, c.boolType(), "the condition")
}

func (c *compiler) parenthesized() ir.Value {
	c.expect(cpp.LeftParen)
	cond := c.condition()
	c.expect(cpp.RightParen)
	return cond
}

func (c *compiler) ifStatement(hint ir.Flags) {
	b := &c.b
	at := c.next().Span
	cond := c.parenthesized()
	c.from(c.since(at))
	b.Inst(b.If(cond)).Flags = hint
	outer := c.flow
	c.flow.conditional = true
	c.scoped()
	if c.keyword() == kwElse {
		c.next()
		b.Else()
		c.scoped()
	}
	b.End()
	c.flow = outer
}

func (c *compiler) startLoop(hint ir.Flags) (outer flow) {
	outer = c.flow
	loop := c.b.Loop()
	c.b.Inst(loop).Flags = hint
	c.flow.loop = loop
	c.flow.breakable = loop
	return outer
}

// loop parses a for or a while. Its body is in the scope of its header.
func (c *compiler) loop(hint ir.Flags) {
	b := &c.b
	isFor := c.keywordOf(c.next()) == kwFor
	c.expect(cpp.LeftParen)
	c.openScope()
	if isFor {
		c.simpleStatement()
	}
	outer := c.startLoop(hint)
	switch {
	case isFor && c.tok.Kind == cpp.Semicolon:
	case c.startsDeclaration():
		q := c.qualifiers()
		x := c.variable(q, c.typeSpecifier()).operand
		x.span = q.at
		b.BreakIf(c.flow.loop, c.coerce(&x, c.boolType(), "the condition"), false)
	default:
		b.BreakIf(c.flow.loop, c.condition(), false)
	}
	mark := b.Mark()
	if isFor {
		c.expect(cpp.Semicolon)
		if c.tok.Kind != cpp.RightParen {
			c.expression()
		}
	}
	step := b.Cut(mark)
	c.expect(cpp.RightParen)
	if c.accept(cpp.LeftBrace) {
		c.statements()
	} else {
		c.statement()
	}
	if b.Continuing() {
		b.Paste(step)
	}
	b.End()
	c.closeScope()
	c.flow = outer
}

func (c *compiler) doLoop(hint ir.Flags) {
	b := &c.b
	c.next()
	outer := c.startLoop(hint)
	c.scoped()
	if c.keyword() != kwWhile {
		c.expected("'while'")
	}
	c.next()
	reached := b.Continuing()
	mark := b.Mark()
	cond := c.parenthesized()
	if reached {
		b.BreakIf(c.flow.loop, cond, false)
	} else {
		b.Cut(mark)
	}
	b.End()
	c.flow = outer
	c.expect(cpp.Semicolon)
}

// declarationBeforeCases parses one at the start of a switch, where no code can run.
func (c *compiler) declarationBeforeCases() {
	at := c.tok.Span
	wasReachable := c.b.Reachable()
	mark := c.b.Mark()
	c.b.SetReachable(true)
	c.declaration()
	c.refuse(len(c.b.Cut(mark)) > 0, at, "a variable before a switch's first 'case' cannot have an initializer")
	c.b.SetReachable(wasReachable)
}

func (c *compiler) switchStatement(hint ir.Flags) {
	b := &c.b
	outer := c.flow
	c.next()
	c.expect(cpp.LeftParen)
	x := c.loaded(c.expression())
	c.expect(cpp.RightParen)
	if !x.t.isIndex() || x.t.scalar.Bits() > 32 {
		c.fail(x.span, "a switch takes an int or a uint, not %s", c.spell(x.t))
	}
	c.expect(cpp.LeftBrace)
	c.openScope()
	args := []ir.Value{x.value, 0}
	arms := 0
	seen := map[ir.Value]source.Span{}
	region := b.Switch(args...)
	b.Inst(region).Flags = hint
	c.flow.breakable = region
	for labelled := false; !c.accept(cpp.RightBrace); {
		k := c.keyword()
		if arms == 0 && c.startsDeclaration() {
			c.declarationBeforeCases()
			continue
		}
		if k != kwCase && k != kwDefault {
			c.refuse(arms == 0, c.tok.Span, "a statement in a switch needs a 'case' before it")
			c.listedStatement()
			labelled = false
			continue
		}
		if !labelled {
			if b.Reachable() {
				b.Do(ir.OpFallthrough, region)
			}
			b.Case()
			arms++
			labelled = true
		}
		c.recovering(func() {
			at := c.next().Span
			label := ir.Value(0)
			if k == kwCase {
				label = b.Integer(c.ir(x.t), c.constantInteger(c.expression(), "a case"))
				args = c.values.Append(args, label, ir.Lit(arms-1))
			} else {
				args[1] = ir.Lit(arms - 1)
			}
			if earlier, ok := seen[label]; ok {
				c.give(c.log.Errorf(at, "the switch already has this case").Notef(earlier, "it is here"))
			}
			seen[label] = at
			c.expect(cpp.Colon)
		})
	}
	if args[1] == 0 {
		args[1] = ir.Lit(arms)
		b.Case()
	}
	b.SetArgs(region, args...)
	b.End()
	c.closeScope()
	c.flow = outer
}

func (c *compiler) jump(k keyword) {
	b := &c.b
	t := c.next()
	c.refuse(k == kwBreak && c.flow.breakable == 0, t.Span, "'break' can only be in a loop or a switch")
	c.refuse(k == kwContinue && c.flow.loop == 0, t.Span, "'continue' can only be in a loop")
	switch {
	case k == kwReturn:
		c.returnStatement(t)
	case k == kwLeave:
		op := spirv.Op(c.words[t.Sym].value)
		stages := spirv.InFragment
		if op == spirv.OpTerminateRayKHR || op == spirv.OpIgnoreIntersectionKHR {
			stages = spirv.InAnyHit
		}
		c.needStageFor(t, stages)
		if op == spirv.OpDemoteToHelperInvocation { // The shader has asked for it, so it is not emulated.
			b.Require(spirv.CapabilityDemoteToHelperInvocation)
		}
		if op == spirv.OpKill && c.DiscardDemotes {
			op = spirv.OpDemoteToHelperInvocation
		}
		b.Do(op)
	case c.flow.dead: // It must not count as a way out of its region.
		b.Do(spirv.OpUnreachable)
	case k == kwBreak:
		b.Break(c.flow.breakable)
	default:
		b.Continue(c.flow.loop)
	}
}

func (c *compiler) returnStatement(keyword token) {
	result := c.current.result
	c.returns = true
	if c.tok.Kind == cpp.Semicolon {
		c.refuse(result.kind != void, keyword.Span, "this function must return a value")
		c.b.Do(spirv.OpReturn)
		return
	}
	x := c.expression()
	c.refuse(result.kind == void, x.span, "a void function cannot return a value")
	c.from(c.since(keyword.Span))
	c.b.Do(spirv.OpReturnValue, c.coerce(&x, result, "the value that is returned"))
}
