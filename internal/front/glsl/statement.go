package glsl

// This file parses statements. GLSL's control flow is structured, as the IR's is, so each if, loop or switch is one
// region, and break and continue name the region that they leave.

import (
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// body is the state of the function in hand.
type body struct {
	function  *function
	hasReturn bool
	flow      flow
}

// flow is where a statement stands.
type flow struct {
	loop, breakable ir.Value
	isConditional   bool // whether it is in an if
	isDead          bool // whether its instructions will be thrown away
}

// statements parses up to a closing brace, which it takes.
func (c *compiler) statements() {
	for !c.accept(cpp.RightBrace) {
		c.listedStatement()
	}
}

// listedStatement parses a statement among others, and recovers from any error in it.
func (c *compiler) listedStatement() {
	if c.tok.Kind == cpp.EOF || c.log.Full() {
		if c.log.Errors() > 0 {
			c.failWith(nil)
		}
		name := c.body.function.name
		c.failWith(c.unexpected("'}'").Notef(name.Span, "the body of %s is not closed", c.quoted(name)))
	}
	c.withRecovery(c.statement)
}

// scopedStatement parses a statement in a scope of its own.
func (c *compiler) scopedStatement() {
	c.openScope()
	c.statement()
	c.closeScope()
}

// statement parses one.
func (c *compiler) statement() {
	c.log.Poll()
	b := &c.b
	if !b.Reachable() { // Code after a jump is checked like any other, and then thrown away.
		mark := b.Mark()
		outer := c.body.flow
		b.SetReachable(true)
		c.body.flow.isDead = true
		c.statement()
		b.Cut(mark)
		b.SetReachable(false)
		c.body.flow = outer
		return
	}
	c.nest()
	c.setPosition(c.tok.Span)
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

// simpleStatement parses a declaration, an expression or nothing, with its semicolon.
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
		// Two names in a row, of which the first is unknown, are most likely a misspelt type and a variable.
		areTwoNames := k == notKeyword && c.tok.Kind == cpp.Word && c.peek(1).Kind == cpp.Word
		return areTwoNames && c.words[c.tok.Sym].symbol == nil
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

func (c *compiler) parenthesizedCondition() ir.Value {
	c.expect(cpp.LeftParen)
	cond := c.condition()
	c.expect(cpp.RightParen)
	return cond
}

func (c *compiler) ifStatement(hint ir.Flags) {
	b := &c.b
	at := c.next().Span
	cond := c.parenthesizedCondition()
	c.setPosition(c.spanFrom(at))
	b.Inst(b.If(cond)).Flags = hint
	outer := c.body.flow
	c.body.flow.isConditional = true
	c.scopedStatement()
	if c.keyword() == kwElse {
		c.next()
		b.Else()
		c.scopedStatement()
	}
	b.End()
	c.body.flow = outer
}

// startLoop opens a loop's region, and returns the flow to restore after it.
func (c *compiler) startLoop(hint ir.Flags) (outer flow) {
	outer = c.body.flow
	loop := c.b.Loop()
	c.b.Inst(loop).Flags = hint
	c.body.flow.loop = loop
	c.body.flow.breakable = loop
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
		x := c.variable(q, c.typeSpecifier()).operand()
		x.span = q.at
		b.BreakIf(c.body.flow.loop, c.coerce(&x, c.boolType(), "the condition"), false)
	default:
		b.BreakIf(c.body.flow.loop, c.condition(), false)
	}

	// The step is written before the body and runs after it.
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
	c.body.flow = outer
}

func (c *compiler) doLoop(hint ir.Flags) {
	b := &c.b
	c.next()
	outer := c.startLoop(hint)
	c.scopedStatement()
	if c.keyword() != kwWhile {
		c.expected("'while'")
	}
	c.next()
	reached := b.Continuing()
	mark := b.Mark()
	cond := c.parenthesizedCondition()
	if reached {
		b.BreakIf(c.body.flow.loop, cond, false)
	} else {
		b.Cut(mark)
	}
	b.End()
	c.body.flow = outer
	c.expect(cpp.Semicolon)
}

// jump parses a statement that goes elsewhere, such as break or discard, up to its semicolon.
func (c *compiler) jump(k keyword) {
	b := &c.b
	t := c.next()
	c.refuse(k == kwBreak && c.body.flow.breakable == 0, t.Span, "'break' can only be in a loop or a switch")
	c.refuse(k == kwContinue && c.body.flow.loop == 0, t.Span, "'continue' can only be in a loop")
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
		if op == spirv.OpKill && c.options.DiscardDemotes {
			op = spirv.OpDemoteToHelperInvocation
		}
		b.Do(op)
	case c.body.flow.isDead: // It must not count as a way out of its region.
		b.Do(spirv.OpUnreachable)
	case k == kwBreak:
		b.Break(c.body.flow.breakable)
	default:
		b.Continue(c.body.flow.loop)
	}
}

func (c *compiler) returnStatement(keyword token) {
	result := c.body.function.result
	c.body.hasReturn = true
	if c.tok.Kind == cpp.Semicolon {
		c.refuse(result.kind != void, keyword.Span, "this function must return a value")
		c.b.Do(spirv.OpReturn)
		return
	}
	x := c.expression()
	c.refuse(result.kind == void, x.span, "a void function cannot return a value")
	c.setPosition(c.spanFrom(keyword.Span))
	c.b.Do(spirv.OpReturnValue, c.coerce(&x, result, "the value that is returned"))
}
