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

// helperFacts describes a function, together with all that it calls.
type helperFacts struct {
	readsNeighbours bool // it has a derivative, or another operation that invocations do together
	demotes         bool
	writesOutside   bool

	inDemotingShader bool // a fragment shader that demotes reaches it
	helpsAfterReturn bool // after some call to it, an operation that reads neighbours can follow
}

// A helperAnalysis has the facts about each function, by its index in the module.
type helperAnalysis struct {
	*ir.Module
	facts []helperFacts
}

func analyzeHelpers(m *ir.Module) helperAnalysis {
	a := helperAnalysis{Module: m, facts: make([]helperFacts, len(m.Funcs))}
	calleesFirst := calleesFirst(m)
	for _, f := range calleesFirst {
		sum := a.function(f.Value)
		for _, v := range f.Body {
			part := a.instruction(v)
			sum.readsNeighbours = sum.readsNeighbours || part.readsNeighbours
			sum.demotes = sum.demotes || part.demotes
			sum.writesOutside = sum.writesOutside || part.writesOutside
		}
	}
	for _, entry := range m.Entries {
		facts := a.function(entry.Func)
		facts.inDemotingShader = facts.demotes
	}
	for _, f := range slices.Backward(calleesFirst) {
		if !a.function(f.Value).inDemotingShader {
			continue
		}
		end := a.endOfHelping(f)
		for i, v := range f.Body {
			if m.Op(v) == spirv.OpFunctionCall {
				callee := a.function(m.Args(v)[0])
				callee.inDemotingShader = true
				callee.helpsAfterReturn = callee.helpsAfterReturn || i+1 < end
			}
		}
	}
	return a
}

// calleesFirst returns the functions that entry points reach, each after those that it calls.
func calleesFirst(m *ir.Module) []*ir.Func {
	var e editor
	e.reset(m, Options{})
	graph := callGraph{editor: &e}
	graph.forget()
	for _, entry := range m.Entries {
		graph.reach(entry.Func)
	}
	return graph.order
}

func (a helperAnalysis) function(fn ir.Value) *helperFacts { return &a.facts[a.FuncIndex(fn)] }

// instruction returns what one instruction does. A call does what its function does.
func (a helperAnalysis) instruction(v ir.Value) helperFacts {
	op := a.Op(v)
	switch {
	case op == spirv.OpFunctionCall:
		return *a.function(a.Args(v)[0])
	case op == spirv.OpDemoteToHelperInvocation:
		return helperFacts{demotes: true}
	case ir.IsOwn(op), ir.IsTerminator(op), op == spirv.OpIsHelperInvocationEXT, op == spirv.OpSampledImage:
		return helperFacts{}
	case writesOutside(a.Module, v):
		return helperFacts{writesOutside: true}
	}
	return helperFacts{readsNeighbours: ir.EffectsOf(op)&ir.Convergent != 0}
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
		case a.instruction(v).readsNeighbours:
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
