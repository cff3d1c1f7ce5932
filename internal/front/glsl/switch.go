package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

// switchStatement parses a switch. Labels that follow each other share an arm, and an arm whose end can be reached
// falls through to the next.
func (c *compiler) switchStatement(hint ir.Flags) {
	b := &c.b
	outer := c.body.flow
	c.next()
	c.expect(cpp.LeftParen)
	x := c.rvalue(c.expression())
	c.expect(cpp.RightParen)
	if !x.t.isIndex() || x.t.scalar.Bits() > 32 {
		c.fail(x.span, "a switch takes an int or a uint, not %s", c.spell(x.t))
	}
	c.expect(cpp.LeftBrace)
	c.openScope()
	cases := caseList{t: x.t, operands: c.values.Append(nil, x.value, 0), seen: map[ir.Value]source.Span{}}
	region := b.Switch(cases.operands...)
	b.Inst(region).Flags = hint
	c.body.flow.breakable = region

	followsLabel := false
	for !c.accept(cpp.RightBrace) {
		switch k := c.keyword(); {
		case cases.arms == 0 && c.startsDeclaration():
			c.declarationBeforeCases()
		case k != kwCase && k != kwDefault:
			c.refuse(cases.arms == 0, c.tok.Span, "a statement in a switch needs a 'case' before it")
			c.listedStatement()
			followsLabel = false
		default:
			if !followsLabel {
				if b.Reachable() {
					b.Do(ir.OpFallthrough, region)
				}
				b.Case()
				cases.arms++
			}
			c.withRecovery(func() { c.caseLabel(&cases) })
			followsLabel = true
		}
	}
	if cases.operands[defaultArm] == 0 { // It gets an empty one.
		cases.operands[defaultArm] = ir.Lit(cases.arms)
		b.Case()
	}
	b.SetArgs(region, cases.operands...)
	b.End()
	c.closeScope()
	c.body.flow = outer
}

// A caseList is the labels that a switch has so far.
type caseList struct {
	t        *typ       // of the selector
	operands []ir.Value // of the switch: the selector, the default's arm, and then each constant with its arm
	arms     int
	seen     map[ir.Value]source.Span // by constant, or 0 for the default
}

// defaultArm is the index of that operand of a switch.
const defaultArm = 1

// caseLabel parses a 'case' or a 'default', which leads to the latest arm.
func (c *compiler) caseLabel(cases *caseList) {
	isDefault := c.keyword() == kwDefault
	at := c.next().Span
	arm := ir.Lit(cases.arms - 1)
	var label ir.Value
	if isDefault {
		cases.operands[defaultArm] = arm
	} else {
		label = c.b.Integer(c.irType(cases.t), c.constantInteger(c.expression(), "a case"))
		cases.operands = c.values.Append(cases.operands, label, arm)
	}
	if earlier, ok := cases.seen[label]; ok {
		c.failWith(c.log.Errorf(at, "the switch already has this case").Notef(earlier, "it is here"))
	}
	cases.seen[label] = at
	c.expect(cpp.Colon)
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
