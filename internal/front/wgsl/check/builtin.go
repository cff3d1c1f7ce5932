package check

import (
	"fmt"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/constant"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// Most built-in functions are rows of a table. A call picks an overload by its arguments' types, converts the arguments
// to it, checks the rules on those whose values are known, and is evaluated if they all are. So clamp(x, 2, 1) is an
// error even where x is not known. The few functions that take a template list or a pointer to any type are checked by
// hand, here and in memory.go and subgroup_matrix.go.

// builtinCall checks a call to a built-in function, whose arguments are right in themselves.
func (c *Checker) builtinCall(n syntax.NodeID) {
	e := &c.Exprs[n]
	id := e.Builtin
	if !id.Is(builtin.Const) {
		e.Phase = Runtime
		c.applyTraits(n, builtin.Traits(builtin.Functions[id].Traits))
	}
	switch id {
	case builtin.Bitcast:
		c.bitcast(n)
	case builtin.ArrayLength:
		c.arrayLength(n)
	case builtin.WorkgroupUniformLoad:
		c.workgroupUniformLoad(n)
	case builtin.BufferLength, builtin.BufferView, builtin.BufferArrayView:
		c.bufferCall(n)
	default:
		switch {
		case id.Is(builtin.SubgroupMatrix):
			c.subgroupMatrixCall(n)
		case id.Is(builtin.RayQuery):
			c.rayQueryCall(n)
		case c.templateArguments(c.Nodes[n].X, 0, 0, ""):
			c.overloadedCall(n)
		}
	}
}

// applyTraits applies a function's traits to the call n: the stages that cannot make it, the extension that it needs,
// and
// how grave it is to make it in control flow that is not uniform.
func (c *Checker) applyTraits(n syntax.NodeID, traits builtin.Traits) {
	e := &c.Exprs[n]
	callee := c.Nodes[n].X
	for _, s := range &stages {
		if traits&s.excluding != 0 {
			c.excludeStages(s.stage.Set(), n)
		}
	}
	collective := traits & (builtin.Barrier | builtin.Derivative | builtin.Subgroup | builtin.SubgroupMatrix)
	switch collective {
	case builtin.Barrier:
		e.Severity = source.Error
	case builtin.Derivative:
		e.Severity = c.severities[DerivativeUniformity]
	case builtin.Subgroup:
		e.Severity = c.severities[SubgroupUniformity]
		c.require(extSubgroups, callee)
	case builtin.SubgroupMatrix:
		e.Severity = c.severities[SubgroupMatrixUniformity]
		c.require(extSubgroupMatrix, callee)
	}
	if e.Severity != source.Off {
		c.Collectives |= collective
	}
}

// overloadedCall checks a call to a function of the table.
func (c *Checker) overloadedCall(n syntax.NodeID) {
	e := &c.Exprs[n]
	args := c.Arguments(n)
	id := e.Builtin
	var buffer [builtin.MaxArguments]types.Type
	params := buffer[:0]
	for _, arg := range args {
		params = append(params, c.Exprs[arg].Type)
	}
	index, result := id.Resolve(&c.Types, params, e.Phase == Const)
	if result == types.Invalid {
		c.reportNoOverload(n, params)
		return
	}
	for i, arg := range args {
		c.convert(arg, params[i])
	}
	e.Index = uint32(index)
	if !c.allValid(args) || !id.Is(builtin.Const) && !c.constantArguments(n) {
		return
	}
	obeyed := true // whether the known arguments obey their rule; if not, the error may wait for the pipeline
	if from, to := constant.Constrained(id); from < to {
		if values := c.values(args[from:to]); values != nil {
			err := c.Values.CheckConstrained(id, params[0].Scalar(), values)
			obeyed = err == nil
			if c.failed(args[from], max(c.Exprs[args[from]].Phase, c.Exprs[args[to-1]].Phase), err) {
				return
			}
		}
	}
	e.Type = result
	switch {
	case id.Is(builtin.TextureAtomic):
		c.textureAtomic(n)
	case id == builtin.AtomicLoad:
		c.access(c.Exprs[args[0]].Root, types.Read)
	case id == builtin.AtomicStore:
		c.access(c.Exprs[args[0]].Root, types.Write)
	case id.Is(builtin.Atomic):
		c.access(c.Exprs[args[0]].Root, types.ReadWrite)
	case e.Phase == Runtime:
	case !obeyed:
		e.Value = constant.Zero
	default:
		if values := c.values(args); values != nil {
			v, err := c.Values.Call(id, result, values)
			c.setValue(n, v, err)
		}
	}
}

// reportNoOverload reports that no overload takes the given types, and says why the nearest ones do not.
func (c *Checker) reportNoOverload(n syntax.NodeID, given []types.Type) {
	id := c.Exprs[n].Builtin
	args := c.Arguments(n)
	misses := id.Explain(&c.Types, given)
	at := n
	if misses[0].Argument >= 0 {
		at = args[misses[0].Argument]
	}
	d := c.errorf(at, "'%v' cannot be called with %s", id, c.spellAll(args))
	for _, m := range misses {
		d.Hintf("in %s, %s", m.Signature, m.Reason)
	}
	if at != n {
		c.adviseType(d, c.Exprs[at].Type, builtin.Numeric(misses[0].Wanted))
	}
	if id == builtin.Atan && len(args) == 2 {
		d.Hintf("atan2(y, x) takes two arguments")
	}
}

// constantArguments checks the arguments that must be const-expressions in a range.
func (c *Checker) constantArguments(n syntax.NodeID) bool {
	e := &c.Exprs[n]
	for i, arg := range c.Arguments(n) {
		name := builtin.Functions[e.Builtin].Overloads[e.Index].Params[i].Name
		least := int64(0)
		most := int64(3)
		switch {
		case name == "offset":
			least = -8
			most = 7
		case name == "component":
		case name == "id" && e.Builtin != builtin.SubgroupShuffle:
			most = 127
		default:
			continue
		}
		if !c.requirePhase(arg, Const, func() string { return fmt.Sprintf("the %s of '%v'", name, e.Builtin) }) {
			return false
		}
		x := &c.Exprs[arg]
		for k := range x.Type.Rows() {
			if v := c.Values.Int(x.Value, k); v < least || v > most {
				err := fmt.Errorf("the %s of '%v' must be from %d to %d, and here is %d",
					name, e.Builtin, least, most, v)
				return !c.failed(arg, Const, err)
			}
		}
	}
	return true
}

// signature checks how many template arguments and arguments a call has. The usage shows a right one.
func (c *Checker) signature(n syntax.NodeID, templateArguments, arguments int, usage string) bool {
	if len(c.Arguments(c.Nodes[n].X)) == templateArguments && len(c.Arguments(n)) == arguments {
		return true
	}
	c.errorf(n, "'%v' is called as in %[1]v%s", c.Exprs[n].Builtin, usage)
	return false
}

// bitcast checks bitcast<T>(value). An abstract integer is taken as a u32 if T is unsigned, and otherwise as an i32.
func (c *Checker) bitcast(n syntax.NodeID) {
	if !c.signature(n, 1, 1, "<u32>(value)") {
		return
	}
	e := &c.Exprs[n]
	arg := c.Arguments(n)[0]
	to := c.typeOf(c.Arguments(c.Nodes[n].X)[0])
	x := &c.Exprs[arg]
	if to.Scalar() == types.U32 && x.Type == to.With(types.AbstractInt) {
		c.convert(arg, to)
	}
	c.concretize(arg)
	if to == types.Invalid || x.Type == types.Invalid {
		return
	}
	hasBits := func(t types.Type) bool { return t.Scalar() > types.Bool && !t.IsMatrix() }
	fromBits := 8 * c.Types.Info(x.Type).Size
	toBits := 8 * c.Types.Info(to).Size
	switch {
	case !hasBits(to) || !hasBits(x.Type):
		c.errorf(n, "'bitcast' works on numbers and vectors of numbers, so it cannot make %s of %s",
			c.spell(to), c.spell(x.Type))
	case fromBits != toBits:
		c.errorf(n, "'bitcast' cannot change the number of bits: %s has %d, and %s has %d",
			c.spell(x.Type), fromBits, c.spell(to), toBits)
	case to.Scalar() == types.U64 || x.Type.Scalar() == types.U64:
		e.Type = to
		e.Phase = Runtime
	default:
		e.Type = to
		if x.Value != 0 {
			v, err := c.Values.Bitcast(x.Typed(), to)
			if err != nil && c.HasWGPURules { // There this is how one writes an infinity.
				e.Phase = Runtime
				return
			}
			c.setValue(n, v, err)
		}
	}
}
