package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file finds out where a demoted invocation is still of use. A helper invocation exists only so that its
// neighbours can read its values, in derivatives and subgroup operations. Where none of those can follow, it may as
// well end:
//
//	color = textureSample(...)   // reads the neighbours' coordinates
//	if color.a < 0.5 { discard } // nothing after this reads a neighbour
//
// One instruction can follow another if it comes later in the function, if a loop holds both, or if it can follow a
// call to the function. The analysis sums up each function from the callees up, then marks from the callers down.

// helperEffects is a set of the things that matter to a helper invocation.
type helperEffects uint8

const (
	readsNeighbours helperEffects = 1 << iota // a derivative, or another operation that invocations do together
	demotes
	writesMemory // that outlasts the invocation
)

// helperFacts describes a function.
type helperFacts struct {
	effects helperEffects // its own, and those of all that it calls

	inDemotingShader bool // a fragment shader that demotes reaches it
	helpsAfterReturn bool // after some call to it, an operation that reads neighbours can follow
	isEntry          bool

	// These link the functions for the two walks, which then need no storage of their own.
	next    int      // while it is being summed up, the position in its body to go on from
	caller  ir.Value // the function that waits for it to be summed up
	earlier ir.Value // the function that was summed up just before it
	visited bool
}

// A helperAnalysis has the facts about each function, by its index in the module.
type helperAnalysis struct {
	*ir.Module
	facts []helperFacts
}

func analyzeHelpers(m *ir.Module) helperAnalysis {
	a := helperAnalysis{Module: m, facts: make([]helperFacts, len(m.Funcs))}
	var latest ir.Value
	for _, entry := range m.Entries {
		latest = a.sumUp(entry.Func, latest)
		facts := a.function(entry.Func)
		facts.isEntry = true
		facts.inDemotingShader = facts.effects&demotes != 0
	}
	for fn := latest; fn != 0; fn = a.function(fn).earlier { // Callers come first in this order.
		if a.function(fn).inDemotingShader {
			a.markCallees(m.Func(fn))
		}
	}
	return a
}

// sumUp finds the facts of each new function that root leads to, after those of its callees. It adds them to the list
// that ends in latest, and returns the new end. It does not recurse, since a chain of calls can be long.
func (a helperAnalysis) sumUp(root, latest ir.Value) ir.Value {
	if a.function(root).visited {
		return latest
	}
	for fn := root; fn != 0; {
		sum := a.function(fn)
		sum.visited = true
		body := a.Func(fn).Body
		if sum.next == len(body) {
			sum.earlier = latest
			latest = fn
			fn = sum.caller
			continue
		}
		v := body[sum.next]
		if a.Op(v) == spirv.OpFunctionCall && !a.function(a.Args(v)[0]).visited {
			callee := a.Args(v)[0]
			a.function(callee).caller = fn
			fn = callee
			continue
		}
		sum.effects |= a.instruction(v)
		sum.next++
	}
	return latest
}

// markCallees passes on to the functions that f calls what is known about its own calls.
func (a helperAnalysis) markCallees(f *ir.Func) {
	end := a.endOfHelping(f)
	for i, v := range f.Body {
		if a.Op(v) == spirv.OpFunctionCall {
			callee := a.function(a.Args(v)[0])
			callee.inDemotingShader = true
			callee.helpsAfterReturn = callee.helpsAfterReturn || i+1 < end
		}
	}
}

func (a helperAnalysis) function(fn ir.Value) *helperFacts { return &a.facts[a.FuncIndex(fn)] }

// instruction returns what one instruction does. A call does what its function does.
func (a helperAnalysis) instruction(v ir.Value) helperEffects {
	op := a.Op(v)
	switch {
	case op == spirv.OpFunctionCall:
		return a.function(a.Args(v)[0]).effects
	case op == spirv.OpDemoteToHelperInvocation:
		return demotes
	case ir.EffectsOf(op)&(ir.Writes|ir.Convergent) == 0:
		return 0
	case ir.IsOwn(op), ir.IsTerminator(op), op == spirv.OpIsHelperInvocationEXT, op == spirv.OpSampledImage:
		return 0
	case writesOutside(a.Module, v):
		return writesMemory
	case ir.EffectsOf(op)&ir.Convergent != 0:
		return readsNeighbours
	}
	return 0
}

// endOfHelping returns the position in f's body from which on no operation that reads neighbours can be reached.
func (a helperAnalysis) endOfHelping(f *ir.Func) int {
	if a.function(f.Value).helpsAfterReturn {
		return len(f.Body)
	}
	end := 0
	loopStart := -1 // of the outermost loop that is open
	depth := 0      // of the regions that are open in it, itself included
	for i, v := range f.Body {
		switch op := a.Op(v); {
		case depth == 0 && op == ir.OpLoop:
			loopStart = i
			depth = 1
		case depth > 0 && ir.IsRegion(op):
			depth++
		case depth > 0 && op == ir.OpEnd:
			depth--
			if depth == 0 && end > loopStart {
				end = i + 1
			}
		case a.instruction(v)&readsNeighbours != 0:
			end = i + 1
		}
	}
	return end
}

// writesOutside reports whether v may write to memory that outlasts the invocation.
func writesOutside(m *ir.Module, v ir.Value) bool {
	op := m.Op(v)
	args := m.Args(v)
	switch op {
	case spirv.OpImageWrite:
		return true
	case spirv.OpStore:
		args = args[:1]
	case spirv.OpFunctionCall, spirv.OpAtomicLoad, spirv.OpCooperativeMatrixLoadKHR:
		return false
	}
	if ir.IsOwn(op) || ir.IsTerminator(op) || ir.EffectsOf(op)&ir.Writes == 0 {
		return false
	}
	if m.TypeOf(v) != 0 && isPointer(m, m.TypeOf(v)) { // It only works out an address.
		return false
	}
	return slices.ContainsFunc(args, func(a ir.Value) bool {
		return !a.IsLit() && isPointer(m, m.TypeOf(a)) && memoryOf(m.ClassOf(a)) == sharedMemory
	})
}

func isPointer(m *ir.Module, t ir.Type) bool {
	return m.TypeOp(t) == spirv.OpTypePointer || m.TypeOp(t) == spirv.OpTypeUntypedPointerKHR
}
