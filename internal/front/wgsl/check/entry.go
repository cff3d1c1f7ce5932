package check

import (
	"errors"
	"fmt"
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An entry point is a function with a stage attribute. Beyond what any function must obey, its parameters and its
// result must be inputs and outputs that the stage has, and the resources that it reaches must not share a binding.

// stages has those of WGSL, with the attribute that makes an entry point of each, and the trait of the built-in
// functions that it cannot call.
var stages = [...]struct {
	stage     spirv.Stage
	attribute attribute
	excluding builtin.Traits
}{
	{spirv.Vertex, atVertex, builtin.NoVertex},
	{spirv.Fragment, atFragment, builtin.NoFragment},
	{spirv.Compute, atCompute, builtin.NoCompute},
}

// stage returns the entry point that a function's attributes make of it, if they make one.
func (c *Checker) stage(id syntax.DeclID, attrs attributes) (e Entry, ok bool) {
	var first syntax.NodeID
	for _, s := range stages {
		attr := attrs.nodes[s.attribute]
		if attr != 0 && ok {
			c.errorf(max(attr, first), "a function can be the entry point of only one stage")
			return e, true
		}
		if attr != 0 {
			e = Entry{Func: id, Stage: s.stage}
			first = attr
			ok = true
		}
	}
	size := attrs.nodes[atWorkgroupSize]
	subgroup := attrs.nodes[atSubgroupSize]
	switch isCompute := ok && e.Stage == spirv.Compute; {
	case isCompute && size != 0:
		c.workgroupSize(&e, size)
		if subgroup != 0 {
			c.subgroupSize(&e, subgroup)
		}
	case attrs.hadError:
	case isCompute:
		c.log.Errorf(c.Decls[id].Span, "the compute entry point %s needs a '@workgroup_size'", c.quoted(id)).
			Hintf("it says how many invocations run together, as in @compute @workgroup_size(64)")
	case size != 0 || subgroup != 0:
		c.errorf(max(size, subgroup), "'@%s' can only stand on a function with '@compute'", c.word(max(size, subgroup)))
	}
	return e, ok
}

// workgroupSize checks the arguments of @workgroup_size, which must all convert to one integer type.
func (c *Checker) workgroupSize(e *Entry, attr syntax.NodeID) {
	what := func() string { return "a workgroup size" }
	common := types.AbstractInt.Type()
	for _, arg := range c.Arguments(attr) {
		switch t := c.value(arg).Type; {
		case t == types.Invalid || !c.requirePhase(arg, Open, what):
			return
		case !t.IsIntegerScalar():
			c.errorf(arg, "a workgroup size must be an i32 or u32, not %s", c.spell(t))
			return
		case c.Types.Common(common, t) == types.Invalid:
			c.errorf(arg, "the workgroup's sizes must all have one type, and here are %s and %s",
				c.spell(common), c.spell(t))
			return
		default:
			common = c.Types.Common(common, t)
		}
	}
	for i, arg := range c.Arguments(attr) {
		e.Size[i] = arg
		c.convert(arg, c.Types.Concrete(common))
		if x := &c.Exprs[arg]; x.Value != 0 && c.Values.Int(x.Value, 0) < 1 {
			err := fmt.Errorf("a workgroup size must be at least 1, and this is %d", c.Values.Int(x.Value, 0))
			c.failed(arg, x.Phase, err)
		}
	}
}

// subgroupSize checks the argument of @subgroup_size, against the workgroup's size too.
func (c *Checker) subgroupSize(e *Entry, attr syntax.NodeID) {
	c.require(extSubgroupSizeControl, attr)
	e.SubgroupSize = c.Arguments(attr)[0]
	size := c.staticInteger(e.SubgroupSize, Open, func() string { return "a subgroup size" })
	if size.Type == types.Invalid || size.Value == 0 {
		return
	}
	if n := c.Values.Int(size.Value, 0); n < 0 || bits.OnesCount64(uint64(n)) != 1 {
		c.failed(e.SubgroupSize, size.Phase, fmt.Errorf("a subgroup size must be a power of 2, and this is %d", n))
	} else if c.Values.Int(c.Exprs[e.Size[0]].Value, 0)%n != 0 {
		err := errors.New("the workgroup's first size must be a multiple of the subgroup size")
		c.failed(e.SubgroupSize, Fixed, err)
	}
}

// A stageSide is the inputs or the outputs of an entry point, as they are checked.
type stageSide struct {
	stage    spirv.Stage
	output   bool
	seen     ioSet
	at       source.Span // the parameter or return type in hand
	hadError bool
}

// stageInterface checks an entry point's parameters and result.
func (c *Checker) stageInterface(e Entry) {
	d := &c.Decls[e.Func]
	inputs := stageSide{stage: e.Stage, seen: ioSet{}}
	outputs := stageSide{stage: e.Stage, output: true, seen: ioSet{}}
	for _, param := range d.Children() {
		c.stageValues(&inputs, param, c.Decls[param].Span)
	}
	if d.Type != 0 && e.Stage == spirv.Compute {
		c.errorf(d.Type, "a compute entry point cannot return a value").Hintf("write its results to a storage buffer")
	} else if d.Type != 0 {
		c.stageValues(&outputs, e.Func, c.span(d.Type))
	}
	if e.Stage == spirv.Vertex && !outputs.hadError && outputs.seen[ioKey{builtin: Position}] == 0 {
		c.log.Errorf(d.Span, "the vertex entry point %s must return a '@builtin(position)'", c.quoted(e.Func)).
			Hintf("write -> @builtin(position) vec4f, or return a structure with such a member")
	}
}

// stageValues checks a parameter or a function's result, or if it is a structure, its members.
func (c *Checker) stageValues(s *stageSide, id syntax.DeclID, at source.Span) {
	o := &c.Objects[id]
	structure := c.StructDecl(o.Type)
	s.at = at
	if structure == nil || o.IO.hadError {
		c.stageValue(s, id, at)
		return
	}
	for _, member := range structure.Children() {
		if d := c.stageValue(s, member, c.Decls[member].Span); d != nil {
			d.Notef(at, "the structure is %s of a %v entry point here", s.noun(), s.stage)
		}
	}
}

func (s *stageSide) noun() string {
	if s.output {
		return "an output"
	}
	return "an input"
}

// stageValue checks one input or output, which is declared at a span. It returns the error that it reports, if any.
func (c *Checker) stageValue(s *stageSide, id syntax.DeclID, at source.Span) (d *source.Diagnostic) {
	t := c.Objects[id].Type
	io := c.Objects[id].IO
	allowed := BuiltinValues[io.Builtin].in
	if s.output {
		allowed = BuiltinValues[io.Builtin].out
	}
	isInterpolated := io.HasLocation && s.output == (s.stage == spirv.Vertex)
	switch {
	case io.hadError || t == types.Invalid:
	case io.at == 0 && c.StructDecl(t) != nil:
		d = c.log.Errorf(at, "a structure that goes into or out of an entry point cannot hold another structure")
	case io.at == 0:
		d = c.log.Errorf(at, "%s of an entry point needs a '@location' or a '@builtin'", s.noun())
	case io.Builtin != 0 && !allowed.Has(s.stage):
		d = c.errorf(io.at, "'%s' cannot be %s of a %v shader", BuiltinValues[io.Builtin].Name, s.noun(), s.stage)
	case io.HasLocation && s.stage == spirv.Compute:
		d = c.errorf(io.at, "a compute shader's only inputs are built-in values, so it cannot have a '@location'")
	case io.BlendSource != 0 && (s.stage != spirv.Fragment || !s.output):
		d = c.log.Errorf(at, "only a fragment shader's output can have '@blend_src'")
	case isInterpolated && t.Scalar().IsInteger() && io.Interpolation != Flat:
		d = c.log.Errorf(at, "an integer cannot be interpolated between the vertex and fragment stages, so it needs "+
			"'@interpolate(flat)'")
	default:
		c.addIO(s.seen, &io, s.at)
		return nil
	}
	s.hadError = true
	if d != nil && io.Builtin == 0 && io.BlendSource == 0 {
		c.Objects[id].IO.hadError = true // Another entry point would only say it again.
	}
	return d
}

// resources checks the module-scope variables that an entry point reaches against each other.
func (c *Checker) resources(e Entry) {
	bound := map[[2]uint32]syntax.DeclID{}
	var immediate syntax.DeclID
	for _, id := range c.ReachFromEntry(e) {
		o := &c.Objects[id]
		switch key := [2]uint32{o.Group, o.Binding}; {
		case o.Type == types.Invalid:
		case o.IsResource() && bound[key] != 0:
			c.reportClash(e, id, bound[key], fmt.Sprintf("are both at @group(%d) @binding(%d)", o.Group, o.Binding))
		case o.IsResource():
			bound[key] = id
		case o.Space == types.Immediate && immediate != 0:
			c.reportClash(e, id, immediate, "are both immediate data")
		case o.Space == types.Immediate:
			immediate = id
		}
	}
}

// reportClash reports that an entry point uses two variables that exclude each other; how says why.
func (c *Checker) reportClash(e Entry, a, b syntax.DeclID, how string) {
	first := min(a, b)
	second := max(a, b)
	d := c.log.Errorf(c.Decls[second].Span, "%s and %s %s", c.quoted(first), c.quoted(second), how)
	c.declaredAt(d, first).Notef(c.Decls[e.Func].Span, "the entry point %s uses both", c.quoted(e.Func))
}
