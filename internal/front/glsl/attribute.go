package glsl

import (
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// attributes parses any in double brackets, and returns the hint that they give a loop, a selection or a function.
func (c *compiler) attributes() (hint ir.Flags) {
	for c.tok.Kind == cpp.LeftBracket && c.peek(1).Kind == cpp.LeftBracket {
		c.next()
		c.next()
		for more := true; more; more = c.accept(cpp.Comma) {
			hint |= c.attribute()
		}
		c.expect(cpp.RightBracket)
		c.expect(cpp.RightBracket)
	}
	return hint
}

// attribute parses one attribute, and returns its hint.
func (c *compiler) attribute() (hint ir.Flags) {
	if c.tok.Kind != cpp.Word {
		c.expected("an attribute")
	}
	name := c.next()
	least := int64(0)
	needs := feature.Attribute
	switch c.spelling(name) {
	case "unroll", "flatten":
		hint = ir.Expand
	case "dont_unroll", "loop", "dont_flatten", "branch":
		hint = ir.Keep
	case "inline":
		hint = ir.Expand
		needs = feature.EXT_function_control_attributes
	case "noinline":
		hint = ir.Keep
		needs = feature.EXT_function_control_attributes
	case "dependency_length", "iteration_multiple":
		least = 1
	case "subgroup_uniform_control_flow":
		needs = feature.EXT_subgroup_uniform_control_flow
		c.addMode(spirv.ExecutionModeSubgroupUniformControlFlowKHR)
	case "maximally_reconverges":
		needs = feature.EXT_maximal_reconvergence
		c.addMode(spirv.ExecutionModeMaximallyReconvergesKHR)
	}
	c.needAs(needs, name.Span, "this attribute")
	if c.tok.Kind == cpp.LeftParen {
		for _, x := range c.argumentList() {
			if c.constantInteger(x, "an attribute's argument") < least {
				c.fail(x.span, "the argument of %s must be at least %d", c.quoted(name), least)
			}
		}
	}
	return hint
}
