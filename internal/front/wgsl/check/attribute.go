package check

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

type attribute uint8

const (
	atLocation attribute = iota
	atBuiltin
	atGroup
	atBinding
	atVertex
	atFragment
	atCompute
	atWorkgroupSize
	atInterpolate
	atInvariant
	atAlign
	atSize
	atID
	atBlendSrc
	atMustUse
	atDiagnostic
	atSubgroupSize
	atInputAttachmentIndex
	attributeCount
)

// A site is a place where attributes can stand. Sets of them are bit masks.
type site uint16

const (
	onFunction site = 1 << iota
	onParam
	onResult
	onMember
	onVariable
	onOverride
	onStatement
	onOther

	onIO = onParam | onResult | onMember
)

const ioHome = "an entry point's parameter or result, or a structure's member"

var attributeInfos = [attributeCount]struct {
	name         string
	fewest, most int // arguments
	sites        site
	home         string
}{
	{"location", 1, 1, onIO, ioHome},
	{"builtin", 1, 2, onIO, ioHome},
	{"group", 1, 1, onVariable, "a module-scope 'var'"},
	{"binding", 1, 1, onVariable, "a module-scope 'var'"},
	{"vertex", 0, 0, onFunction, "a function"},
	{"fragment", 0, 0, onFunction, "a function"},
	{"compute", 0, 0, onFunction, "a function"},
	{"workgroup_size", 1, 3, onFunction, "a compute entry point"},
	{"interpolate", 1, 2, onIO, ioHome},
	{"invariant", 0, 0, onIO, ioHome},
	{"align", 1, 1, onMember, "a structure's member"},
	{"size", 1, 1, onMember, "a structure's member"},
	{"id", 1, 1, onOverride, "an 'override'"},
	{"blend_src", 1, 1, onMember, "a structure's member"},
	{"must_use", 0, 0, onFunction, "a function"},
	{"diagnostic", 0, 255, onFunction | onStatement, "a function, a block or a control-flow statement"},
	{"subgroup_size", 1, 1, onFunction, "a compute entry point"},
	{"input_attachment_index", 1, 1, onVariable, "an input attachment"},
}

// attributes has the node of each attribute that is present and well formed.
type attributes struct {
	nodes  [attributeCount]syntax.NodeID
	spoilt bool // whether one was wrong, so that a missing one is not to be reported too
}

// attributes checks the names, places and argument counts of a list, and applies its diagnostic filters.
func (c *Checker) attributes(list syntax.List, at site) (found attributes) {
	for _, n := range c.List(list) {
		a := attribute(0)
		name := c.word(n)
		for a < attributeCount && attributeInfos[a].name != name {
			a++
		}
		if a == attributeCount || !c.attributeFits(n, a, at) {
			found.spoilt = true
			if a == attributeCount {
				c.unknownAttribute(n)
			}
			continue
		}
		if earlier := found.nodes[a]; earlier != 0 && a != atDiagnostic {
			c.errorf(n, "'@%s' is given twice", name).Notef(c.span(earlier), "it was first given here")
			continue
		}
		found.nodes[a] = n
	}
	if found.nodes[atDiagnostic] != 0 {
		c.filter(c.List(list), false)
	}
	return found
}

func (c *Checker) unknownAttribute(n syntax.NodeID) {
	if c.word(n) == "const" {
		c.errorf(n, "'@const' is only for built-in functions")
		return
	}
	var names []string
	for _, info := range attributeInfos {
		names = append(names, "@"+info.name)
	}
	name := "@" + c.word(n)
	d := c.errorf(n, "unknown attribute %s", source.Quote(name))
	if name == "@stage" {
		d.Hintf("write @vertex, @fragment or @compute")
	} else {
		d.Suggest(name, slices.Values(names))
	}
}

func (c *Checker) attributeFits(n syntax.NodeID, a attribute, at site) bool {
	info := &attributeInfos[a]
	count := len(c.Arguments(n))
	switch {
	case info.sites&at == 0:
		c.errorf(n, "'@%s' can only stand on %s", info.name, info.home)
	case info.most == 0 && c.Nodes[n].Op == syntax.LeftParen:
		c.errorf(n, "'@%s' takes no arguments, and no parentheses", info.name)
	case count < info.fewest || count > info.most:
		takes := source.Count(info.most, "argument")
		if info.fewest < info.most {
			takes = fmt.Sprintf("%d to %s", info.fewest, takes)
		}
		c.errorf(n, "'@%s' takes %s, and has %d", info.name, takes, count)
	default:
		return true
	}
	return false
}

// number returns an attribute's argument, which must be a constant integer of at least the given value.
func (c *Checker) number(attr syntax.NodeID, least int64) (n uint32, ok bool) {
	arg := c.Arguments(attr)[0]
	what := func() string { return "the argument of '@" + c.word(attr) + "'" }
	e := c.earlyInteger(arg, Const, what)
	if e.Type == types.Invalid {
		return 0, false
	}
	value := c.Values.Int(e.Value, 0)
	if value < least {
		c.errorf(arg, "%s must be at least %d, and it is %d", what(), least, value)
	}
	return uint32(value), value >= least
}

// earlyInteger checks an expression that must be an i32 or u32 of no later than that phase.
func (c *Checker) earlyInteger(n syntax.NodeID, latest Phase, what func() string) *Expr {
	outer := c.skipping // A type or an attribute is evaluated even inside a short-circuit.
	c.skipping = evaluating
	defer func() { c.skipping = outer }()
	e := c.value(n)
	if e.Type != types.Invalid && (!e.Type.IsScalar() || !e.Type.Scalar().IsInteger()) {
		c.errorf(n, "%s must be an i32 or u32, not %s", what(), c.spell(e.Type))
		e.Type = types.Invalid
	}
	c.requirePhase(n, latest, what)
	c.concretize(n)
	return e
}
