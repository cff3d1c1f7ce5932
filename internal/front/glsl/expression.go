package glsl

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (c *compiler) expression() operand {
	x := c.assignment()
	for c.accept(cpp.Comma) {
		x = c.assignment()
		if x.t.kind != void && !x.t.is(holdsOpaque) {
			x = c.loaded(x)
			if c.isConstant(x.value) { // A sequence is never a constant expression.
				x.value = c.unfolded(spirv.OpCopyObject, c.ir(x.t), x.value)
			}
		}
	}
	return x
}

func (c *compiler) assignment() operand {
	x := c.conditional()
	if c.tok.Kind < cpp.AddAssign || c.tok.Kind > cpp.Assign {
		return x
	}
	op := c.next()
	c.checkWritable(&x)
	c.checkWholeArray(x.t, op.Span)
	c.nest()
	y := c.assignment()
	c.depth--
	if op.Kind != cpp.Assign {
		op.Kind -= cpp.AddAssign - cpp.Add
		y = c.loaded(y)
		old := x
		if old.access&writeOnly != 0 { // glslc allows this, and shaders rely on it.
			c.breakPromise(&old, spirv.DecorationNonReadable)
			old.access &^= writeOnly
		}
		y = c.compound(op, c.loaded(old), y)
	}
	c.from(x.span.To(y.span))
	v := c.coerce(&y, x.t, "the value that is assigned")
	c.store(x, v)
	access := (x.access | y.access) & nonUniform
	return operand{t: x.t, span: x.span.To(y.span), value: v, access: access, relaxation: x.relaxation}
}

// A branch is an operand that is evaluated only under a condition, with its instructions.
type branch struct {
	operand
	code []ir.Value
}

func (c *compiler) branch(parse func() operand) branch {
	mark := c.b.Mark()
	outer := c.flow
	c.flow.conditional = true
	x := parse()
	c.flow = outer
	if x.t.kind != void {
		x = c.loaded(x)
	}
	return branch{operand: x, code: c.b.Cut(mark)}
}

// isTrivial reports whether code is short, and harmless where it is not meant to run.
func (c *compiler) isTrivial(code []ir.Value) bool {
	const mostInstructions = 8
	return len(code) <= mostInstructions && !slices.ContainsFunc(code, c.isCostly)
}

// isCostly reports whether an instruction should run only where the shader asks for it.
func (c *compiler) isCostly(v ir.Value) bool {
	op := c.b.Op(v)
	switch op {
	case spirv.OpLoad:
		return c.b.Op(c.b.Args(v)[0]) != spirv.OpVariable
	case spirv.OpAny, spirv.OpAll:
		return true
	case spirv.OpVectorShuffle, spirv.OpSNegate, spirv.OpFNegate,
		spirv.OpIAdd, spirv.OpFAdd, spirv.OpISub, spirv.OpFSub, spirv.OpIMul, spirv.OpFMul:
		return false
	}
	class := ir.OpClass(op)
	return class != ir.Logical && class != ir.Comparison
}

func (c *compiler) conditional() operand {
	x := c.binary(1)
	if c.tok.Kind != cpp.Question {
		return x
	}
	at := c.next().Span
	cond := c.coerce(&x, c.boolType(), "the condition")
	c.nest()
	yes := c.branch(c.expression)
	c.expect(cpp.Colon)
	no := c.branch(c.assignment)
	c.depth--
	t := no.t
	if c.rank(no.t, yes.t) >= 0 {
		t = yes.t
	} else if c.rank(yes.t, no.t) < 0 {
		c.fail(at, "the two results of '?:' must have one type, not %s and %s", c.spell(yes.t), c.spell(no.t))
	}
	c.refuse(t.is(holdsOpaque) || t.kind == text, at, "'?:' cannot choose between opaque values")
	c.from(c.since(x.span))
	first := c.upcoming()
	result := operand{t: t, span: c.since(x.span), value: c.choose(cond, t, yes, no)}
	result.access = (x.access | yes.access | no.access) & nonUniform
	result.relaxation = min(yes.relaxation, no.relaxation)
	c.relax(first, result.relaxation)
	return result
}

// choose evaluates one of two branches as a value of type t.
func (c *compiler) choose(cond ir.Value, t *typ, yes, no branch) ir.Value {
	b := &c.b
	evaluate := func(x branch) ir.Value {
		b.Paste(x.code)
		if t.kind == void {
			return 0
		}
		return c.coerce(&x.operand, t, "the result")
	}
	switch {
	case b.IsConstant(cond) && b.Int(cond) != 0:
		return evaluate(yes)
	case b.IsConstant(cond):
		return evaluate(no)
	case (t.isScalar() || t.isVector()) && c.isTrivial(yes.code) && c.isTrivial(no.code):
		return b.Select(cond, evaluate(yes), evaluate(no))
	}
	region := b.If(cond)
	for i, x := range [...]branch{yes, no} {
		if i > 0 {
			b.Else()
		}
		if v := evaluate(x); v != 0 {
			b.Break(region, v)
		}
	}
	b.End()
	if t.kind == void {
		return 0
	}
	return b.Param(c.ir(t))
}

var precedences = [cpp.RightBrace + 1]uint8{
	cpp.OrOr: 1, cpp.XorXor: 2, cpp.AndAnd: 3, cpp.Or: 4, cpp.Xor: 5, cpp.And: 6,
	cpp.Equal: 7, cpp.NotEqual: 7, cpp.Less: 8, cpp.Greater: 8, cpp.LessEqual: 8, cpp.GreaterEqual: 8,
	cpp.Shl: 9, cpp.Shr: 9, cpp.Add: 10, cpp.Sub: 10, cpp.Mul: 11, cpp.Div: 11, cpp.Rem: 11,
}

// binary parses operators of at least that precedence.
func (c *compiler) binary(least uint8) operand {
	x := c.unary()
	for precedences[c.tok.Kind] >= least {
		op := c.next()
		right := func() operand { return c.binary(precedences[op.Kind] + 1) }
		x = c.loaded(x)
		if op.Kind == cpp.AndAnd || op.Kind == cpp.OrOr {
			x.value = c.shortCircuit(op, x, c.branch(right))
			x.span = c.since(x.span)
		} else {
			x = c.operate(op, x, c.loaded(right()))
		}
	}
	return x
}

func (c *compiler) shortCircuit(op token, x operand, y branch) ir.Value {
	if x.t != c.boolType() || y.t != x.t {
		c.mismatch(op, x, y.operand)
	}
	c.from(c.since(x.span))
	yes := y
	no := branch{operand: x}
	combine := spirv.OpLogicalAnd
	if op.Kind == cpp.OrOr {
		yes, no, combine = no, yes, spirv.OpLogicalOr
	}
	if !c.isTrivial(y.code) {
		return c.choose(x.value, x.t, yes, no)
	}
	c.b.Paste(y.code)
	return c.b.Apply(combine, x.value, y.value)
}

func (c *compiler) unary() (x operand) {
	c.nest()
	start := c.tok.Span
	switch c.tok.Kind {
	case cpp.Add, cpp.Sub, cpp.Not, cpp.Complement:
		op := c.next()
		x = c.prefix(op, c.loaded(c.unary()))
	case cpp.Increment, cpp.Decrement:
		op := c.next()
		_, x = c.step(op, c.unary())
	case cpp.LeftParen:
		if c.startsTypecast() {
			x = c.typecast()
			break
		}
		fallthrough
	default:
		x = c.postfix()
	}
	c.depth--
	x.span = c.since(start)
	return x
}

func (c *compiler) postfix() operand {
	start := c.tok.Span
	for x := c.primary(); ; {
		x.span = c.since(start)
		switch c.tok.Kind {
		case cpp.LeftBracket:
			c.next()
			i := c.expression()
			c.expect(cpp.RightBracket)
			c.from(c.since(start))
			access := (x.access | i.access) & nonUniform
			relaxation := x.relaxation
			x = c.index(x, i)
			x.access |= access
			x.relaxation = relaxation
		case cpp.Period:
			c.next()
			c.from(start.To(c.tok.Span))
			first := c.upcoming()
			x = c.field(x)
			c.relax(first, x.relaxation)
		case cpp.Increment, cpp.Decrement:
			x, _ = c.step(c.next(), x)
		default:
			if c.Relaxed != nil {
				return c.resolveSplit(x)
			}
			return x
		}
	}
}

func (c *compiler) primary() operand {
	switch k := c.keyword(); {
	case c.tok.Kind == cpp.Number:
		x := c.number(c.next())
		x.relaxation = unqualified
		return x
	case c.tok.Kind == cpp.String:
		return c.stringLiteral(c.next())
	case c.accept(cpp.LeftParen):
		x := c.expression()
		c.expect(cpp.RightParen)
		return x
	case k == kwBool:
		return operand{t: c.boolType(), value: c.b.Integer(c.b.Bool(), int64(c.words[c.next().Sym].value))}
	case k == kwFlag && qualifierFlags(c.words[c.tok.Sym].value) == nonUniform:
		c.next()
		c.expect(cpp.LeftParen)
		x := c.assignment()
		c.expect(cpp.RightParen)
		return c.nonUniformValue(x)
	case k != kwStruct && c.namesType(c.tok):
		return c.constructor()
	case c.tok.Kind != cpp.Word || k > kwReserved:
		c.expected("an expression")
	}
	name := c.identifier()
	if c.tok.Kind == cpp.LeftParen {
		return c.call(name)
	}
	s := c.lookUp(name)
	switch {
	case s == nil:
		c.undeclared(name, "name")
	case s.functions != nil && c.has(feature.NV_cooperative_matrix2):
		return operand{t: c.named("function", callable, 0), sym: s}
	case s.t == nil:
		c.give(c.declaredAt(c.log.Errorf(name.Span, "%s is not a variable", c.quoted(name)), s))
	}
	x := s.operand
	s.used = true
	x.span = name.Span
	x.relaxation = s.precision.relaxation()
	if c.precise {
		c.declarePrecise(s)
	}
	if s.owner != nil {
		s.owner.used = true
	}
	resource := cmp.Or(s.owner, s)
	if s.storage == uniform || s.storage == buffer {
		if c.current == nil {
			resource.live = true
		} else {
			c.current.resources = c.symbolLists.Append(c.current.resources, resource)
		}
	}
	if s.heapOffset != nil {
		return c.heapBlock(x, *s.heapOffset)
	}
	if s.builtIn != nil && s.builtIn.name != "" {
		c.useBuiltIn(s.builtIn)
		return c.builtInValue(x, s.builtIn.name)
	}
	return x
}

// argumentList parses a call's arguments onto the stack, and returns them. An argument is read before a later
// one writes to anything, and otherwise only once it is known whether the function wants its value or its place.
func (c *compiler) argumentList() []operand {
	base := len(c.arguments)
	c.expect(cpp.LeftParen)
	if c.keyword() == kwType && c.words[c.tok.Sym].typ.kind == void && c.peek(1).Kind == cpp.RightParen {
		c.next()
	}
	for unread, more := base, c.tok.Kind != cpp.RightParen; more; more = c.accept(cpp.Comma) {
		mark := c.b.Mark()
		effects := c.effects
		x := c.assignment()
		if c.effects != effects && unread < len(c.arguments) {
			code := c.b.Cut(mark)
			for ; unread < len(c.arguments); unread++ {
				if earlier := &c.arguments[unread]; earlier.root != 0 && !earlier.t.is(holdsOpaque) && earlier.t.isWhole() && earlier.access&writeOnly == 0 {
					c.load(earlier)
				}
			}
			c.b.Paste(code)
		}
		c.arguments = append(c.arguments, x)
	}
	c.expect(cpp.RightParen)
	args := c.arguments[base:]
	c.arguments = c.arguments[:base] // They stay there until more is parsed.
	return args
}
