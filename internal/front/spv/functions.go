package spv

// This file reads each function's signature, has its body read, and checks that none calls itself.

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A callGraph has what is known about the functions as wholes.
type callGraph struct {
	functions []functionFacts // as in Module.Funcs
	callees   []int32         // those of each function in turn
	path      []int32         // of the search for recursion
}

type functionFacts struct {
	at                 int32
	nextCall, callsEnd int32 // its range of callees, less those that the search has tried
	isOnPath           bool
	isCalled, isEntry  bool

	// These are for the function of an entry point.
	entries int // how many of those that are wanted have it
	size    [3]ir.Value
	modes   []ir.Mode
}

func (f *Frontend) factsOf(function ir.Value) *functionFacts {
	return &f.calls.functions[f.b.FuncIndex(function)]
}

func (f *Frontend) readFunctions() {
	starts := f.outline.functions
	f.calls.functions = arena.Zeros(f.calls.functions, len(starts))
	f.calls.callees = f.calls.callees[:0]
	for _, at := range starts { // A call may come before its function.
		f.seek(at)
		result := f.typ(f.word())
		f.define(f.result(), f.b.NewFunc(result, f.b.At).Value)
	}
	for i, at := range starts {
		f.b.Poll()
		end := int32(len(f.words))
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		facts := &f.calls.functions[i]
		facts.at = at
		facts.nextCall = int32(len(f.calls.callees))
		f.readFunction(f.b.Funcs[i], at, end)
		facts.callsEnd = int32(len(f.calls.callees))
	}
	f.refuseRecursion()
}

// readFunction reads the instructions from one OpFunction to the next.
func (f *Frontend) readFunction(fn *ir.Func, start, end int32) {
	f.b.Start(f.b.Module, fn)
	first := ir.Value(f.b.Len())
	body := f.readSignature(fn, start, end)
	f.findBlocks(body, end)
	f.writeBody(first)
}

// readSignature reads an OpFunction and its parameters, and returns the place after them.
func (f *Frontend) readSignature(fn *ir.Func, start, end int32) int32 {
	at := f.seek(start)
	f.rest = f.rest[2:] // The type and the result have been read.
	f.b.Inst(fn.Value).Flags = hint(f.word())
	signature := f.definition(f.word())
	f.finish()
	if f.opOf(signature) != spirv.OpTypeFunction {
		f.fail("its last operand is not the type of a function")
	}
	types := f.words[signature.at+2 : signature.at+int32(f.words[signature.at]>>16)]
	if len(types) == 0 || f.typ(types[0]) != f.b.TypeOf(fn.Value) {
		f.fail("its result is not that of its type")
	}
	for types = types[1:]; len(types) > 0; {
		if at == end {
			f.fail("the function is cut short")
		}
		at = f.seek(at)
		if f.isDebugInformation() {
			continue
		}
		if f.op != spirv.OpFunctionParameter || f.typ(f.word()) != f.typ(types[0]) {
			f.fail("the function's type wants a parameter of type %%%d here", types[0])
		}
		f.define(f.result(), f.b.NewParam(fn, f.dataType(types[0])))
		f.finish()
		types = types[1:]
	}
	return at
}

// hint returns the flag for a function control, a loop control or a selection control. They number their first two
// bits alike, and the others are promises and advice that may be left out.
func hint(control uint32) ir.Flags {
	switch {
	case control&uint32(spirv.LoopControlUnroll) != 0:
		return ir.Expand
	case control&uint32(spirv.LoopControlDontUnroll) != 0:
		return ir.Keep
	}
	return 0
}

// noteCall records that the function in hand names another.
func (f *Frontend) noteCall(callee ir.Value) {
	f.factsOf(callee).isCalled = true
	f.calls.callees = append(f.calls.callees, int32(f.b.FuncIndex(callee)))
}

// refuseRecursion searches the calls depth first. Each is tried once, and one that leads back into the path is a cycle.
func (f *Frontend) refuseRecursion() {
	g := &f.calls
	for root := range g.functions {
		g.path = append(g.path[:0], int32(root))
		for len(g.path) > 0 {
			caller := &g.functions[g.path[len(g.path)-1]]
			caller.isOnPath = caller.nextCall < caller.callsEnd
			if !caller.isOnPath {
				g.path = g.path[:len(g.path)-1]
				continue
			}
			callee := g.callees[caller.nextCall]
			caller.nextCall++
			if g.functions[callee].isOnPath {
				f.seek(g.functions[callee].at)
				f.fail("this function is recursive")
			}
			g.path = append(g.path, callee)
		}
	}
}
