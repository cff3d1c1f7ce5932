package check

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// Attributes are checked in two steps. First a list is matched against a table, which knows each attribute's name,
// where it can stand and how many arguments it takes. That gives the node of each attribute that is present. Then the
// declaration that they stand on reads the arguments of those that it cares about.

// An attribute is an index into attributeInfos.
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

// The words for some sites, in a message.
const (
	ioHome       = "an entry point's parameter or result, or a structure's member"
	variableHome = "a module-scope 'var'"
	functionHome = "a function"
	computeHome  = "a compute entry point"
	memberHome   = "a structure's member"
)

// An attributeInfo says how an attribute may be written.
type attributeInfo struct {
	name         string
	fewest, most int // arguments
	sites        site
	home         string // the sites in words
}

var attributeInfos = [attributeCount]attributeInfo{
	atLocation:      {name: "location", fewest: 1, most: 1, sites: onIO, home: ioHome},
	atBuiltin:       {name: "builtin", fewest: 1, most: 2, sites: onIO, home: ioHome},
	atGroup:         {name: "group", fewest: 1, most: 1, sites: onVariable, home: variableHome},
	atBinding:       {name: "binding", fewest: 1, most: 1, sites: onVariable, home: variableHome},
	atVertex:        {name: "vertex", sites: onFunction, home: functionHome},
	atFragment:      {name: "fragment", sites: onFunction, home: functionHome},
	atCompute:       {name: "compute", sites: onFunction, home: functionHome},
	atWorkgroupSize: {name: "workgroup_size", fewest: 1, most: 3, sites: onFunction, home: computeHome},
	atInterpolate:   {name: "interpolate", fewest: 1, most: 2, sites: onIO, home: ioHome},
	atInvariant:     {name: "invariant", sites: onIO, home: ioHome},
	atAlign:         {name: "align", fewest: 1, most: 1, sites: onMember, home: memberHome},
	atSize:          {name: "size", fewest: 1, most: 1, sites: onMember, home: memberHome},
	atID:            {name: "id", fewest: 1, most: 1, sites: onOverride, home: "an 'override'"},
	atBlendSrc:      {name: "blend_src", fewest: 1, most: 1, sites: onMember, home: memberHome},
	atMustUse:       {name: "must_use", sites: onFunction, home: functionHome},
	atSubgroupSize:  {name: "subgroup_size", fewest: 1, most: 1, sites: onFunction, home: computeHome},
	atDiagnostic: { // filter counts its arguments, with a better message.
		name: "diagnostic", most: 255, sites: onFunction | onStatement,
		home: "a function, a block or a control-flow statement",
	},
	atInputAttachmentIndex: {
		name: "input_attachment_index", fewest: 1, most: 1, sites: onVariable, home: "an input attachment",
	},
}

// attributes has the node of each attribute that is present and well formed.
type attributes struct {
	nodes    [attributeCount]syntax.NodeID
	hadError bool // whether one was wrong, so that a missing one is not to be reported too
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
			found.hadError = true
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

// attributeFits checks that the attribute n can stand at a site, and has the right number of arguments.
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
	e := c.staticInteger(arg, Const, what)
	if e.Type == types.Invalid {
		return 0, false
	}
	value := c.Values.Int(e.Value, 0)
	if value < least {
		c.errorf(arg, "%s must be at least %d, and it is %d", what(), least, value)
	}
	return uint32(value), value >= least
}

// staticInteger checks an expression that must be an i32 or u32 of no later than that phase.
func (c *Checker) staticInteger(n syntax.NodeID, latest Phase, what func() string) *Expr {
	outer := c.skipping // A type or an attribute is evaluated even inside a short-circuit.
	c.skipping = evaluating
	defer func() { c.skipping = outer }()
	e := c.value(n)
	if e.Type != types.Invalid && !e.Type.IsIntegerScalar() {
		c.errorf(n, "%s must be an i32 or u32, not %s", what(), c.spell(e.Type))
		e.Type = types.Invalid
	}
	c.requirePhase(n, latest, what)
	c.concretize(n)
	return e
}
