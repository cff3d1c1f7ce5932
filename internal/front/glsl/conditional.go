package glsl

// This file has the operators that evaluate an operand only under a condition: ?:, && and ||.
//
// How to build one is known only after its operands have been parsed. So the code of each is cut out of the function,
// and pasted back where it belongs. If it is short and harmless, as in `a < b ? a : b`, all of it runs and one
// instruction selects. Otherwise, as in `i < n && data[i] > 0`, it goes into the arm of an If.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A branch is an operand that is evaluated only under a condition, with its instructions.
type branch struct {
	operand
	code []ir.Value
}

// branch parses an operand, and cuts its code out of the function.
func (c *compiler) branch(parse func() operand) branch {
	mark := c.b.Mark()
	outer := c.body.flow
	c.body.flow.isConditional = true
	x := parse()
	c.body.flow = outer
	if x.t.kind != void {
		x = c.rvalue(x)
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

// conditional parses `a ? b : c`, or anything that binds tighter.
func (c *compiler) conditional() (x operand) {
	c.binary(&x, 1)
	if c.tok.Kind == cpp.Question {
		x = c.alternativesOf(x)
	}
	return x
}

// alternativesOf parses the rest of `x ? b : c`, from the question mark on.
func (c *compiler) alternativesOf(x operand) operand {
	at := c.next().Span
	cond := c.coerce(&x, c.boolType(), "the condition")
	c.nest()
	yes := c.branch(c.expression)
	c.expect(cpp.Colon)
	no := c.branch(c.assignment)
	c.depth--
	t := no.t
	if c.conversionCost(no.t, yes.t) >= 0 {
		t = yes.t
	} else if c.conversionCost(yes.t, no.t) < 0 {
		c.fail(at, "the two results of '?:' must have one type, not %s and %s", c.spell(yes.t), c.spell(no.t))
	}
	c.refuse(t.contains(holdsOpaque) || t.kind == text, at, "'?:' cannot choose between opaque values")
	c.setPosition(c.spanFrom(x.span))
	first := c.nextValue()
	result := operand{t: t, span: c.spanFrom(x.span), value: c.choose(cond, t, yes, no)}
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
	isSelectable := t.isScalar() || t.isVector()
	switch {
	case b.IsConstant(cond) && b.Int(cond) != 0:
		return evaluate(yes)
	case b.IsConstant(cond):
		return evaluate(no)
	case isSelectable && c.isTrivial(yes.code) && c.isTrivial(no.code):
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
	return b.Param(c.irType(t))
}

// shortCircuit applies && or ||. It branches only if y must not run unasked.
func (c *compiler) shortCircuit(op token, x operand, y branch) ir.Value {
	if x.t != c.boolType() || y.t != x.t {
		c.failOperator(op, x.t, y.t)
	}
	c.setPosition(c.spanFrom(x.span))
	yes := y
	no := branch{operand: x}
	combine := spirv.OpLogicalAnd
	if op.Kind == cpp.OrOr {
		yes, no = no, yes
		combine = spirv.OpLogicalOr
	}
	if !c.isTrivial(y.code) {
		return c.choose(x.value, x.t, yes, no)
	}
	c.b.Paste(y.code)
	return c.b.Apply(combine, x.value, y.value)
}
