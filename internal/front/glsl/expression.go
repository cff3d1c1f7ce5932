package glsl

// This file parses expressions, with a method for each level of the grammar. Each gives an operand, having added to
// the function in hand whatever instructions that took. An operand is large, so the inner levels, which every token
// passes through, fill in their caller's.

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// expression parses assignments with commas between them.
func (c *compiler) expression() (x operand) {
	x = c.assignment()
	for c.accept(cpp.Comma) {
		x = c.assignment()
		if x.t.kind != void && !x.t.contains(holdsOpaque) {
			x = c.rvalue(x)
			if c.isConstant(x.value) { // A sequence is never a constant expression.
				x.value = c.emitUnfolded(spirv.OpCopyObject, c.irType(x.t), x.value)
			}
		}
	}
	return x
}

// assignment parses an assignment, or anything that binds tighter.
func (c *compiler) assignment() (x operand) {
	c.binary(&x, 1)
	if c.tok.Kind == cpp.Question {
		x = c.alternativesOf(x)
	}
	if c.tok.Kind >= cpp.AddAssign && c.tok.Kind <= cpp.Assign {
		x = c.assignTo(x)
	}
	return x
}

// assignTo parses the rest of an assignment to x, from the operator on.
func (c *compiler) assignTo(x operand) operand {
	op := c.next()
	c.checkWritable(&x)
	c.checkWholeArray(x.t, op.Span)
	c.nest()
	y := c.assignment()
	c.depth--
	if op.Kind != cpp.Assign {
		op.Kind -= cpp.AddAssign - cpp.Add // The operator without its '='.
		y = c.rvalue(y)
		old := x
		if old.access&writeOnly != 0 { // glslc allows this, and shaders rely on it.
			c.breakPromise(&old, spirv.DecorationNonReadable)
			old.access &^= writeOnly
		}
		y = c.compoundOperation(op, c.rvalue(old), y)
	}
	c.setPosition(x.span.To(y.span))
	v := c.coerce(&y, x.t, "the value that is assigned")
	c.store(x, v)
	access := (x.access | y.access) & nonUniform
	return operand{t: x.t, span: x.span.To(y.span), value: v, access: access, relaxation: x.relaxation}
}

// precedences says how tightly each binary operator binds. It is 0 for any other token.
var precedences = [cpp.RightBrace + 1]uint8{
	cpp.OrOr: 1, cpp.XorXor: 2, cpp.AndAnd: 3, cpp.Or: 4, cpp.Xor: 5, cpp.And: 6,
	cpp.Equal: 7, cpp.NotEqual: 7, cpp.Less: 8, cpp.Greater: 8, cpp.LessEqual: 8, cpp.GreaterEqual: 8,
	cpp.Shl: 9, cpp.Shr: 9, cpp.Add: 10, cpp.Sub: 10, cpp.Mul: 11, cpp.Div: 11, cpp.Rem: 11,
}

// binary parses operators of at least that precedence, by precedence climbing: the right operand of each takes only
// those that bind tighter, which makes them associate to the left.
func (c *compiler) binary(x *operand, least uint8) {
	c.unary(x)
	for precedences[c.tok.Kind] >= least {
		c.applyBinary(x)
	}
}

// binaryValue is binary for a caller that has no operand to fill in. Inlined in a closure, x would be on the heap.
//
//go:noinline
func (c *compiler) binaryValue(least uint8) (x operand) {
	c.binary(&x, least)
	return x
}

// applyBinary parses a binary operator and its right operand, and makes x, the left one, the result.
func (c *compiler) applyBinary(x *operand) {
	op := c.next()
	tighter := precedences[op.Kind] + 1
	c.makeRvalue(x)
	if op.Kind == cpp.AndAnd || op.Kind == cpp.OrOr {
		x.value = c.shortCircuit(op, *x, c.branch(func() operand { return c.binaryValue(tighter) }))
		x.span = c.spanFrom(x.span)
		return
	}
	var y operand
	c.binary(&y, tighter)
	c.makeRvalue(&y)
	c.operate(op, x, &y)
}

// unary parses a primary expression with the operators before and after it.
func (c *compiler) unary(x *operand) {
	c.nest()
	start := c.tok.Span
	if c.startsPrefix() {
		c.prefixed(x)
	} else {
		c.primary(x)
		c.applyPostfixes(x, start)
	}
	c.depth--
	x.span = c.spanFrom(start)
}

func (c *compiler) startsPrefix() bool {
	switch c.tok.Kind {
	case cpp.Add, cpp.Sub, cpp.Not, cpp.Complement, cpp.Increment, cpp.Decrement:
		return true
	case cpp.LeftParen:
		return c.startsTypecast()
	}
	return false
}

// prefixed parses a prefix operator or a cast, and its operand.
func (c *compiler) prefixed(x *operand) {
	if c.tok.Kind == cpp.LeftParen {
		*x = c.typecast()
		return
	}
	op := c.next()
	c.unary(x)
	if op.Kind == cpp.Increment || op.Kind == cpp.Decrement {
		_, *x = c.incrementOrDecrement(op, *x)
		return
	}
	c.makeRvalue(x)
	c.applyUnary(op, x)
}

// applyPostfixes parses any subscripts, selectors, ++ and -- after x, which has that start, and makes x the result.
func (c *compiler) applyPostfixes(x *operand, start source.Span) {
	for {
		x.span = c.spanFrom(start)
		switch c.tok.Kind {
		case cpp.LeftBracket:
			c.next()
			i := c.expression()
			c.expect(cpp.RightBracket)
			c.setPosition(c.spanFrom(start))
			access := (x.access | i.access) & nonUniform
			relaxation := x.relaxation
			*x = c.index(*x, i)
			x.access |= access
			x.relaxation = relaxation
		case cpp.Period:
			c.next()
			c.setPosition(start.To(c.tok.Span))
			first := c.nextValue()
			*x = c.selector(*x)
			c.relax(first, x.relaxation)
		case cpp.Increment, cpp.Decrement:
			*x, _ = c.incrementOrDecrement(c.next(), *x)
		default:
			if c.options.Relaxed != nil {
				*x = c.resolveSplit(*x)
			}
			return
		}
	}
}

// primary parses a literal, a name, a call, a constructor or an expression in parentheses.
func (c *compiler) primary(x *operand) {
	switch k := c.keyword(); {
	case c.tok.Kind == cpp.Number:
		c.number(x, c.next())
	case c.tok.Kind == cpp.String:
		*x = c.stringLiteral(c.next())
	case c.tok.Kind == cpp.LeftParen:
		c.next()
		*x = c.expression()
		c.expect(cpp.RightParen)
	case k == kwBool:
		value := c.words[c.next().Sym].value
		*x = operand{t: c.boolType(), value: c.b.Integer(c.b.Bool(), int64(value))}
	case k == kwFlag && qualifierFlags(c.words[c.tok.Sym].value) == nonUniform:
		c.next()
		c.expect(cpp.LeftParen)
		*x = c.assignment()
		c.expect(cpp.RightParen)
		*x = c.nonUniformValue(*x)
	case k != kwStruct && c.namesType(c.tok):
		*x = c.constructor()
	case c.tok.Kind != cpp.Word || k > kwReserved:
		c.expected("an expression")
	default:
		name := c.identifier()
		if c.tok.Kind == cpp.LeftParen {
			*x = c.call(name)
		} else {
			c.use(x, name)
		}
	}
}

// use makes x what a name stands for in an expression, and notes that it is used.
func (c *compiler) use(x *operand, name token) {
	s := c.lookUp(name)
	switch {
	case s == nil:
		c.undeclared(name, "name")
	case s.functions != nil && c.has(feature.NV_cooperative_matrix2):
		*x = operand{t: c.namedType("function", callable, 0), sym: s}
		return
	case s.t == nil:
		c.failWith(c.declaredAt(c.log.Errorf(name.Span, "%s is not a variable", c.quoted(name)), s))
	}

	whole := cmp.Or(s.owner, s)
	s.used = true
	whole.used = true
	if c.hasPrecise {
		c.declarePrecise(s)
	}
	if s.storage.isExternal() {
		c.useResource(whole)
	}

	s.describe(x)
	x.span = name.Span
	x.relaxation = s.precision.relaxation()
	switch {
	case s.heapOffset != nil:
		*x = c.heapBlock(*x, *s.heapOffset)
	case s.builtIn != nil && s.builtIn.name != "":
		c.useBuiltIn(s.builtIn)
		*x = c.builtInValue(*x, s.builtIn.name)
	}
}

// argumentList parses a call's arguments onto the stack, and returns them.
//
// An argument stays a place until it is known whether the function wants its value or writes to it. But in f(i, i++)
// the first must be read before the second changes it. So when an argument turns out to have an effect, its code is
// cut out, the earlier arguments are read, and the code is pasted back.
func (c *compiler) argumentList() []operand {
	base := len(c.arguments)
	c.expect(cpp.LeftParen)
	if c.keyword() == kwType && c.words[c.tok.Sym].typ.kind == void && c.peek(1).Kind == cpp.RightParen {
		c.next()
	}
	unread := base
	for more := c.tok.Kind != cpp.RightParen; more; more = c.accept(cpp.Comma) {
		mark := c.b.Mark()
		effects := c.effects
		x := c.assignment()
		if c.effects != effects && unread < len(c.arguments) {
			code := c.b.Cut(mark)
			c.readAll(c.arguments[unread:])
			unread = len(c.arguments)
			c.b.Paste(code)
		}
		c.arguments = append(c.arguments, x)
	}
	c.expect(cpp.RightParen)
	args := c.arguments[base:]
	c.arguments = c.arguments[:base] // They stay there until more is parsed.
	return args
}

// readAll loads those of some arguments that are places with a value. Each remembers its place too.
func (c *compiler) readAll(args []operand) {
	for i := range args {
		x := &args[i]
		hasValue := !x.t.contains(holdsOpaque) && x.t.isSized()
		if x.root != 0 && hasValue && x.access&writeOnly == 0 {
			c.load(x)
		}
	}
}
