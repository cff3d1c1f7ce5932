package uniformity

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An expression's vertex is uniform if its operands are and the control flow around it is. What varies in itself, such
// as a load from a read_write buffer, gets an edge to varying. A reference has two questions to answer: which memory it
// is (address), and what that memory holds (contents). a[i] has a uniform address if i is uniform.

// isTracked reports whether the analysis follows what a root identifier holds from one statement to the next.
func (a *Analyzer) isTracked(root syntax.DeclID) bool { return a.Objects[root].Space == types.Function }

func (a *Analyzer) isPointer(n syntax.NodeID) bool {
	return a.Types.Kind(a.Exprs[n].Type) == types.Pointer
}

// isUniformInput reports whether an entry point's parameter, or every member of it, is the same across the scope.
func (a *Analyzer) isUniformInput(id syntax.DeclID, stage spirv.Stage) bool {
	if s := a.StructDecl(a.Objects[id].Type); s != nil {
		for _, member := range s.Children() {
			if !a.isUniformInput(member, stage) {
				return false
			}
		}
		return true
	}
	switch a.Objects[id].IO.Builtin {
	case check.WorkgroupID, check.WorkgroupIndex, check.NumWorkgroups, check.NumSubgroups:
		return true
	case check.SubgroupSize:
		return stage == spirv.Compute || a.subgroupScope
	case check.SubgroupID:
		return a.subgroupScope
	}
	return false
}

// isWhole reports whether a reference or pointer is to all of its root identifier.
func (a *Analyzer) isWhole(n syntax.NodeID) bool {
	for a.Nodes[n].Kind == syntax.Paren || a.Nodes[n].Kind == syntax.Unary {
		n = a.Nodes[n].X
	}
	d := a.Nodes[n].Decl
	return a.Nodes[n].Kind == syntax.Ident && (a.Decls[d].Kind == syntax.Var || a.whole[d])
}

// value adds an expression that is evaluated in control flow cf, and returns its value.
func (a *Analyzer) value(cf node, n syntax.NodeID) node {
	e := &a.Exprs[n]
	x := &a.Nodes[n]
	switch {
	case e.Phase != check.Runtime:
		return cf
	case e.Ref:
		return a.contents(a.address(cf, n), n)
	}
	switch x.Kind {
	case syntax.Ident:
		switch d := &a.Decls[x.Decl]; {
		case d.Global:
			return cf
		case a.values[x.Decl] == varying:
			return a.add(reason{kind: stageInput, at: n}, varying)
		case d.Kind == syntax.Param:
			value, _, _ := paramNodes(int(x.Decl - a.fn.First))
			return a.both(cf, value)
		}
		return a.both(cf, a.values[x.Decl])
	case syntax.Binary:
		return a.binary(cf, n)
	case syntax.Call:
		return a.call(cf, n)
	case syntax.Index:
		return a.both(a.value(cf, x.X), a.value(cf, x.Y))
	case syntax.Unary:
		if x.Op == syntax.And {
			return a.address(cf, x.X)
		}
	case syntax.Member:
		if a.isPointer(x.X) { // A swizzle through a pointer.
			return a.contents(a.value(cf, x.X), x.X)
		}
	}
	return a.value(cf, x.X)
}

// address returns the value of a reference or pointer itself: of which memory it is.
func (a *Analyzer) address(cf node, n syntax.NodeID) node {
	switch x := &a.Nodes[n]; {
	case !a.Exprs[n].Ref:
		return a.value(cf, n)
	case x.Kind == syntax.Ident:
		return cf
	case x.Kind == syntax.Index:
		return a.both(a.address(cf, x.X), a.value(cf, x.Y))
	default:
		return a.address(cf, x.X)
	}
}

// contents returns the value in the memory of a reference or pointer n, whose address is given.
func (a *Analyzer) contents(address node, n syntax.NodeID) node {
	e := &a.Exprs[n]
	access := e.Access
	if !e.Ref {
		access = a.Types.Info(e.Type).Access
	}
	switch {
	case a.isTracked(e.Root):
		return a.both(address, a.values[e.Root])
	case access == types.Read:
		return address
	}
	return a.add(reason{kind: sharedMemory, at: n}, varying)
}

// binary adds a chain of binary operators. The right side of '&&' or '||' runs in control flow that depends on the
// left.
func (a *Analyzer) binary(cf node, n syntax.NodeID) node {
	mark := len(a.spine)
	var first syntax.NodeID
	a.spine, first = a.LeftSpine(a.spine, n)
	top := len(a.spine)
	v := a.value(cf, first)
	for i := top - 1; i >= mark; i-- {
		if x := &a.Nodes[a.spine[i]]; x.Op == syntax.AndAnd || x.Op == syntax.OrOr {
			v = a.value(a.add(reason{kind: shortCircuit, at: x.X}, v), x.Y)
		} else {
			v = a.both(v, a.value(cf, x.Y))
		}
	}
	a.spine = a.spine[:mark]
	return v
}

// call adds a call, and returns its result.
func (a *Analyzer) call(cf node, n syntax.NodeID) node {
	list := a.Arguments(n)
	args := make([]node, 0, 16)
	for _, arg := range list {
		args = append(args, a.value(cf, arg))
	}
	if fn := a.Callee(n); fn != 0 {
		return a.userCall(cf, n, fn, args)
	}
	if a.builtinCall(cf, n, args) {
		return a.add(reason{kind: varyingCall, at: n}, varying)
	}
	id := a.Exprs[n].Builtin
	if id == builtin.WorkgroupUniformLoad || id.Is(builtin.Reduction) {
		return cf
	}
	return a.add(reason{}, append(args, cf)...)
}

// builtinCall adds what a call to a built-in function or a constructor requires, and reports whether its result varies.
func (a *Analyzer) builtinCall(cf node, n syntax.NodeID, args []node) (varies bool) {
	e := &a.Exprs[n]
	list := a.Arguments(n)
	id := e.Builtin
	d := demand{severity: e.Severity}
	needsWorkgroupScope := id.Is(builtin.Barrier | builtin.Derivative)
	if a.subgroupScope == needsWorkgroupScope { // The analysis for the other scope makes this demand.
		d = demand{}
	}
	a.require(cf, d, n, 0)
	switch {
	case id == builtin.WorkgroupUniformLoad:
		a.require(args[0], d, n, list[0])
	case id == builtin.SubgroupShuffleUp || id == builtin.SubgroupShuffleDown || id == builtin.SubgroupShuffleXor:
		a.require(args[1], d, n, list[1])
	case id == builtin.None || id.Is(builtin.SubgroupMatrix):
		for i, arg := range args {
			a.require(arg, d, n, list[i])
		}
	case id.Is(builtin.RayQuery):
		return true
	case id == builtin.TextureLoad:
		return a.Types.Info(a.Exprs[list[0]].Type).Access == types.ReadWrite
	}
	return id.Is(builtin.Derivative|builtin.Atomic|builtin.Subgroup) && (!a.subgroupScope || !id.Is(builtin.Reduction))
}

// userCall applies a function's summary to a call: its demands, its effect on what pointers point to, and its result.
func (a *Analyzer) userCall(cf node, n syntax.NodeID, fn syntax.DeclID, args []node) node {
	list := a.Arguments(n)
	callee := &a.Decls[fn]
	a.require(cf, a.summaries[fn].demand, n, 0)
	contents := append(make([]node, 0, 16), args...)
	for i, param := range callee.Children() {
		if a.isTracked(param) {
			contents[i] = a.contents(args[i], list[i])
		}
		a.require(args[i], a.summaries[param].demand, n, list[i])
		a.require(contents[i], a.summaries[param].contents, n, list[i])
	}
	output := func(of syntax.DeclID, why reasonKind) node {
		out := &a.summaries[of].output
		v := a.add(reason{kind: why, at: n}, cf)
		if out.source.kind != noReason {
			a.link(v, a.add(out.source, varying))
		}
		for _, f := range a.dependencies[out.parameters[0]:out.parameters[1]] {
			if f.contents {
				a.link(v, contents[f.param])
			} else {
				a.link(v, args[f.param])
			}
		}
		return v
	}
	for i, param := range callee.Children() {
		root := a.Exprs[list[i]].Root
		if a.isTracked(param) {
			after := output(param, passedBack)
			if !a.isWhole(list[i]) {
				a.link(after, contents[i])
			}
			a.values[root] = after
		}
	}
	return output(fn, returned)
}
