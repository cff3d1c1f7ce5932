package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/callgraph"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The pass prune removes the functions that no entry point reaches. It searches the calls depth first, and lists a
// function once all that it calls are listed. So if main calls f and f calls g, the order is g, f, main, and later
// passes know all about a callee when they come to a call. The search keeps its own stack, since a chain of calls may
// be longer than Go's stack allows.

// A callGraph finds what entry points reach.
type callGraph struct {
	*editor
	visited []bool // by function
	stack   []visit
	order   []*ir.Func
}

// A visit is a function on the stack of the search, with the instructions that are still to be looked at.
type visit struct {
	fn   *ir.Func
	rest []ir.Value
}

// reach appends to the order each function not yet visited that root leads to, after those that it names.
func (g *callGraph) reach(root ir.Value) {
	enter := func(v ir.Value) {
		if i := g.FuncIndex(v); !g.visited[i] {
			g.visited[i] = true
			g.stack = append(g.stack, visit{fn: g.Funcs[i], rest: g.Funcs[i].Body})
		}
	}
	enter(root)
	for len(g.stack) > 0 {
		top := len(g.stack) - 1
		rest := g.stack[top].rest
		if len(rest) == 0 {
			g.order = append(g.order, g.stack[top].fn)
			g.stack = g.stack[:top]
			continue
		}
		n := 0 // The scan stops once it has entered a function.
		for ; n < len(rest) && len(g.stack) == top+1; n++ {
			switch v := rest[n]; {
			case g.Op(v) == spirv.OpFunctionCall:
				enter(g.Args(v)[0])
			case ir.OpClass(g.Op(v)) == ir.Other: // An extension's instruction may name a function too.
				for _, a := range g.Args(v) {
					if !a.IsLit() && g.Op(a) == spirv.OpFunction {
						g.mark(a, pinned)
						enter(a)
					}
				}
			}
		}
		g.stack[top].rest = rest[n:]
	}
}

func (g *callGraph) startSearch() {
	g.visited = arena.Zeros(g.visited, len(g.Funcs))
	g.order = g.order[:0]
}

// prune removes the functions that no entry point reaches, and puts callees before their callers.
func (g *callGraph) prune() {
	g.startSearch()
	for _, entry := range g.Entries {
		g.mark(entry.Func, pinned)
		g.reach(entry.Func)
	}
	g.KeepFuncs(g.order)
}

// recordInterfaces makes each entry point list the variables that it must keep whatever becomes of its code, and no
// others. It runs before any code is removed. The link of a variable is the last entry point that has listed it.
func (g *callGraph) recordInterfaces() {
	reached := g.interfacesOfMany()
	for i := range g.Entries {
		entry := &g.Entries[i]
		entry.Variables = slices.DeleteFunc(entry.Variables, func(v ir.Value) bool {
			return g.Op(v) == spirv.OpVariable && !g.isInterface(v)
		})
		for _, v := range entry.Variables {
			g.at(v).link = entry.Func
		}
		list := func(operands []ir.Value) {
			for _, a := range operands {
				if g.isInterfaceOperand(a) && g.at(a).link != entry.Func {
					g.at(a).link = entry.Func
					entry.Variables = append(entry.Variables, a)
				}
			}
		}
		if reached != nil {
			list(reached[i])
		} else {
			g.startSearch()
			g.reach(entry.Func)
			for _, f := range g.order {
				for _, v := range f.Body {
					if mayTakeVariable(g.Op(v)) {
						list(g.Args(v))
					}
				}
			}
		}
		for _, v := range entry.Variables {
			g.at(v).link = 0
		}
	}
}

// mayTakeVariable rules out the commonest operations, whose operands are only numbers.
func mayTakeVariable(op spirv.Op) bool {
	class := ir.OpClass(op)
	isArithmetic := class == ir.IntegerArithmetic || class == ir.FloatArithmetic || class == ir.Bitwise
	return !isArithmetic && op != spirv.OpCompositeExtract
}

// interfacesOfMany returns the variables of the interface that each entry point reaches, or nil if there are so few
// entry points that a search from each is faster.
func (g *callGraph) interfacesOfMany() [][]ir.Value {
	if len(g.Entries) <= callgraph.Few {
		return nil
	}
	roots := make([]ir.Value, len(g.Entries))
	for i, entry := range g.Entries {
		roots[i] = entry.Func
	}
	return callgraph.Leaves(roots, func(node ir.Value) (named []ir.Value, isLeaf bool) {
		if g.Op(node) != spirv.OpFunction {
			return nil, true
		}
		for _, v := range g.Func(node).Body {
			for _, a := range g.Args(v) {
				if g.isInterfaceOperand(a) || !a.IsLit() && g.Op(a) == spirv.OpFunction {
					named = append(named, a)
				}
			}
		}
		return named, false
	})
}

func (g *callGraph) isInterfaceOperand(a ir.Value) bool {
	return !a.IsLit() && g.Op(a) == spirv.OpVariable && g.isInterface(a)
}

// isInterface reports whether the pipeline sees a variable, so that it must stay even if nothing uses it.
func (g *callGraph) isInterface(variable ir.Value) bool {
	switch g.ClassOf(variable) {
	case spirv.StorageClassFunction, spirv.StorageClassPrivate, spirv.StorageClassWorkgroup:
		return false
	case spirv.StorageClassUniformConstant, spirv.StorageClassUniform, spirv.StorageClassStorageBuffer,
		spirv.StorageClassPushConstant, spirv.StorageClassAtomicCounter:
		return g.options.KeepResources
	}
	return true
}
