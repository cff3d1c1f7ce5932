package check

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Checking a statement returns its behavior: the ways in which control can leave it. A sequence has those of its
// statements up to the first that cannot go on. A branch has those of all its arms. A loop turns Break into Next, and
// absorbs Next and Continue. So
//
//	loop { if done { return; } }
//
// has only Return, and a function may end with it. A loop that is left with no behavior can never end, which is an
// error.

// A Behavior is the set of ways in which a statement can end, as the specification's section 9.7 has it.
type Behavior uint8

// The ways in which a statement can end.
const (
	Next Behavior = 1 << iota
	Return
	Break
	Continue
)

// body is where the checker is inside a function.
type body struct {
	fn          function
	lacksReturn bool // whether an unused result has been reported, which may have been meant to be returned
	flow
	// bypassed has, for each continuing block being checked, the text between the loop's first 'continue' and
	// the block. What is declared there may not have been run.
	bypassed []source.Span
}

// flow says which loops and switches are around the statement in hand.
type flow struct {
	inLoop, inSwitch bool // inSwitch: since the innermost loop
	continuing       bool // whether the innermost loop is in its continuing block
	mayNotReturn     bool // whether any loop is
	firstContinue    source.Span
}

// statement checks a statement, and records and returns its behavior.
func (c *Checker) statement(n syntax.NodeID) Behavior {
	c.log.Poll()
	node := &c.Nodes[n]
	outer := c.severities
	if node.Attrs != 0 {
		c.attributes(node.Attrs, onStatement)
	}
	b := Next
	switch node.Kind {
	case syntax.Block:
		b = c.sequence(c.Arguments(n))
	case syntax.DeclStmt:
		c.declaration(node.Decl)
	case syntax.Assignment:
		c.assignment(n)
	case syntax.IncDec:
		c.increment(n)
	case syntax.CallStmt:
		c.callStatement(node.X)
	case syntax.If:
		c.condition(node.X, "an 'if'")
		b = c.statement(node.Y)
		if node.Z != 0 {
			b |= c.statement(node.Z)
		} else {
			b |= Next
		}
	case syntax.Switch:
		b = c.switchStatement(n)
	case syntax.Loop, syntax.For:
		b = c.loop(n)
	case syntax.BreakIf:
		c.condition(node.X, "a 'break if'")
		b = Break | Next
	case syntax.Break, syntax.Continue:
		b = c.jump(n)
	case syntax.Return:
		b = c.returnStatement(n)
	case syntax.Discard:
		c.excludeStages(spirv.InVertex|spirv.InCompute, n)
	case syntax.ConstAssert:
		c.assertion(node.X)
	}
	c.Exprs[n].Behavior = b
	c.severities = outer
	return b
}

// sequence checks statements that follow each other. Those that cannot be reached add no behavior.
func (c *Checker) sequence(list []syntax.NodeID) Behavior {
	b := Next
	for _, n := range list {
		own := c.statement(n)
		if b&Next != 0 {
			b = b&^Next | own
		}
	}
	return b
}

// condition checks an expression that must be a bool; of says whose condition it is.
func (c *Checker) condition(n syntax.NodeID, of string) {
	e := c.value(n)
	if e.Type == types.Bool.Type() || e.Type == types.Invalid {
		return
	}
	d := c.errorf(n, "the condition of %s must be a bool, not %s", of, c.spell(e.Type))
	switch {
	case e.Type.Scalar() == types.Bool:
		d.Hintf("all(...) and any(...) make one bool of a vector")
	case e.Type.IsScalar():
		d.Hintf("a number is not true or false; compare it, as in x != 0")
	}
	e.Type = types.Invalid
}

// jump checks a break or a continue.
func (c *Checker) jump(n syntax.NodeID) Behavior {
	isBreak := c.Nodes[n].Kind == syntax.Break
	canBreak := c.body.inSwitch || c.body.inLoop && !c.body.continuing
	switch {
	case isBreak && canBreak:
		return Break
	case isBreak && c.body.inLoop:
		c.errorf(n, "'break' cannot leave a continuing block").Hintf("end the block with 'break if condition;'")
		return Break | Next
	case isBreak:
		c.errorf(n, "'break' must be inside a loop or a switch")
	case !c.body.inLoop:
		c.errorf(n, "'continue' must be inside a loop")
	case c.body.continuing:
		c.errorf(n, "a continuing block cannot 'continue'")
	default:
		if c.body.firstContinue.Start == 0 {
			c.body.firstContinue = c.span(n)
		}
		return Continue
	}
	return Next
}

func (c *Checker) returnStatement(n syntax.NodeID) Behavior {
	x := c.Nodes[n].X
	want := c.Objects[c.global].Type
	declared := c.Decls[c.global].Type
	if x != 0 {
		c.value(x)
	}
	switch got := c.Exprs[x].Type; {
	case c.body.mayNotReturn:
		c.errorf(n, "a continuing block cannot 'return'")
	case want == types.Invalid || x != 0 && got == types.Invalid:
	case x == 0 && want != types.Void:
		c.errorf(n, "%s must return a value of type %s", c.quoted(c.global), c.spell(want)).
			Notef(c.span(declared), "its return type is declared here")
	case x != 0 && want == types.Void:
		c.errorf(x, "%s has no return type, so it cannot return a value", c.quoted(c.global)).
			Notef(c.Decls[c.global].Span, "to return one, add '-> %s' after its parameters",
				c.spell(c.Types.Concrete(got)))
		c.Objects[c.global].Type = types.Invalid
	case x != 0 && !c.convert(x, want):
		c.mismatch(x, want, "%s returns %s, but this is %s", c.quoted(c.global), c.spell(want), c.spell(got)).
			Notef(c.span(declared), "its return type is declared here")
	}
	return Return
}

// loop checks a loop, a for or a while.
func (c *Checker) loop(n syntax.NodeID) Behavior {
	node := &c.Nodes[n]
	outer := c.body.flow
	for _, part := range c.Arguments(n) {
		if part != 0 {
			c.statement(part)
		}
	}
	var b Behavior
	if node.X != 0 {
		c.condition(node.X, "a loop")
		b = Break
	}
	c.body.flow = flow{inLoop: true, mayNotReturn: outer.mayNotReturn}
	// The body's filters cover the continuing block too.
	c.attributes(c.Nodes[node.Y].Attrs, onStatement)
	body := c.sequence(c.Arguments(node.Y))
	c.Exprs[node.Y].Behavior = body
	b |= body
	if node.Z != 0 {
		last := c.continuingBlock(node.Z)
		if body&(Next|Continue) != 0 {
			b |= last
		}
	}
	c.body.flow = outer
	b &^= Next | Continue
	if b&Break != 0 {
		return b&^Break | Next
	}
	if b == 0 && !c.Decls[c.global].Broken {
		start := node.Span.Start
		whole := source.Span{Start: start, End: start + 1}.To(c.span(node.Y))
		c.log.Errorf(whole, "this loop can never end").
			Hintf("it needs a 'break', a 'break if' or a 'return' that can be reached")
	}
	return Return
}

// continuingBlock checks a loop's continuing block, which must not use a declaration that a 'continue' can skip.
func (c *Checker) continuingBlock(n syntax.NodeID) Behavior {
	depth := len(c.body.bypassed)
	if c.body.firstContinue.Start != 0 {
		c.body.bypassed = append(c.body.bypassed, source.Span{Start: c.body.firstContinue.Start, End: c.span(n).Start})
	}
	c.body.continuing = true
	c.body.mayNotReturn = true
	b := c.statement(n)
	c.body.bypassed = c.body.bypassed[:depth]
	return b
}

// checkBypass reports if a 'continue' can skip the declaration that the Ident n names.
func (c *Checker) checkBypass(n syntax.NodeID) {
	id := c.Nodes[n].Decl
	for _, skipped := range c.body.bypassed {
		if at := c.Decls[id].Span.Start; at > skipped.Start && at < skipped.End {
			jump := source.Span{Start: skipped.Start, End: skipped.Start + source.Pos(len("continue"))}
			d := c.log.Errorf(jump, "this 'continue' skips the declaration of %s, which the continuing block uses",
				c.quoted(id))
			c.declaredAt(d, id).Notef(c.span(n), "it is used here")
		}
	}
}

// switchStatement checks a switch. A 'break' in it leaves only the switch, so that behavior becomes Next.
func (c *Checker) switchStatement(n syntax.NodeID) Behavior {
	node := &c.Nodes[n]
	c.value(node.X)
	c.attributes(c.Nodes[node.Y].Attrs, onStatement)
	c.caseSelectors(n)
	wasInSwitch := c.body.inSwitch
	c.body.inSwitch = true
	var b Behavior
	for _, clause := range c.Arguments(node.Y) {
		b |= c.statement(c.Nodes[clause].Y)
	}
	c.body.inSwitch = wasInSwitch
	if b&Break != 0 || b == 0 {
		b = b&^Break | Next
	}
	return b
}

// caseSelectors checks a switch's selector and the values of its cases, and converts them to one type.
func (c *Checker) caseSelectors(n syntax.NodeID) {
	selector := c.Nodes[n].X
	clauses := c.Arguments(c.Nodes[n].Y)
	common := c.Exprs[selector].Type
	if common != types.Invalid && !common.IsIntegerScalar() {
		c.errorf(selector, "a switch can only select by an i32 or u32, not %s", c.spell(common))
		common = types.Invalid
	}
	var values []syntax.NodeID
	var fallback syntax.NodeID
	for _, clause := range clauses {
		for _, v := range c.Arguments(clause) {
			switch {
			case c.Nodes[v].Kind == syntax.Default && fallback != 0:
				c.errorf(v, "the switch has a second 'default'").Notef(c.span(fallback), "the first is here")
			case c.Nodes[v].Kind == syntax.Default:
				fallback = v
			case c.value(v).Type == types.Invalid || common == types.Invalid:
			case !c.requirePhase(v, Const, func() string { return "a case's value" }):
			case !c.Types.Common(common, c.Exprs[v].Type).Scalar().IsInteger():
				c.errorf(v, "the switch selects by %s, but this case is %s", c.spell(common), c.spell(c.Exprs[v].Type))
			default:
				common = c.Types.Common(common, c.Exprs[v].Type)
				values = append(values, v)
			}
		}
	}
	if fallback == 0 {
		c.log.Errorf(c.span(n), "a switch must have a 'default'").Hintf("if there is nothing to do, add default: {}")
	}
	common = c.Types.Concrete(common)
	c.convert(selector, common)
	seen := make(map[int64]syntax.NodeID, len(values))
	for _, v := range values {
		c.convert(v, common)
		if c.Exprs[v].Type != types.Invalid {
			value := c.Values.Int(c.Exprs[v].Value, 0)
			if seen[value] != 0 {
				c.errorf(v, "the switch has a second case for %d", value).
					Notef(c.span(seen[value]), "the first is here")
			}
			seen[value] = v
		}
	}
}
