package text

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A reachWalk goes depth first from entry points through the functions that they name. A chain of calls may be long,
// so it keeps its own stack.
type reachWalk struct {
	stack     []reachVisit
	funcs     []*ir.Func
	variables []ir.Value
	mentions  []Mention

	// The lists that have been given out.
	funcLists  arena.Arena[*ir.Func]
	valueLists arena.Arena[ir.Value]
}

func (r *reachWalk) reset() {
	r.stack = r.stack[:0]
	r.funcLists.Reset()
	r.valueLists.Reset()
}

// A Mention is a module-scope variable as an operand of an instruction.
type Mention struct {
	Variable, User ir.Value
	Func           ir.Value // that the instruction is in
}

type reachVisit struct {
	f    *ir.Func
	next int // in its body
}

// Reach returns the functions that some entry points reach, each after those that it calls, and the module-scope
// variables that they use, in the order of the module.
func (w *Writer) Reach(entries ...ir.Entry) (funcs []*ir.Func, variables []ir.Value) {
	w.walk(entries, true)
	variables = w.reach.valueLists.Append(nil, w.reach.variables...)
	slices.Sort(variables)
	return w.reach.funcLists.Append(nil, w.reach.funcs...), variables
}

// Mentions returns all those that the latest call of Reach has seen. The list is good until the next.
func (w *Writer) Mentions() []Mention { return w.reach.mentions }

// ReachedFuncs is Reach without the variables, and is quicker.
func (w *Writer) ReachedFuncs(entries ...ir.Entry) []*ir.Func {
	w.walk(entries, false)
	return w.reach.funcLists.Append(nil, w.reach.funcs...)
}

func (w *Writer) walk(entries []ir.Entry, wantsVariables bool) {
	r := &w.reach
	r.funcs = r.funcs[:0]
	r.variables = r.variables[:0]
	r.mentions = r.mentions[:0]
	for _, entry := range entries {
		for _, v := range entry.Variables {
			w.noteReached(v)
		}
		w.noteReached(entry.Func)
		for len(r.stack) > 0 {
			w.walkOn(wantsVariables)
		}
	}

	for _, f := range r.funcs {
		w.at(f.Value).marks &^= reached
	}
	for _, v := range r.variables {
		w.at(v).marks &^= reached
	}
}

// walkOn reads on in the function at the top of the stack, until that ends or names one that is new.
func (w *Writer) walkOn(wantsVariables bool) {
	r := &w.reach
	m := w.Module
	depth := len(r.stack)
	top := r.stack[depth-1]
	for i, v := range top.f.Body[top.next:] {
		if !wantsVariables && !mayNameFunction(m.Op(v)) {
			continue
		}
		for _, a := range m.Args(v) {
			switch {
			case a.IsLit():
			case m.Op(a) == spirv.OpFunction:
				w.noteReached(a)
			case m.Op(a) == spirv.OpVariable && m.ClassOf(a) != spirv.StorageClassFunction:
				w.noteReached(a)
				r.mentions = append(r.mentions, Mention{Variable: a, User: v, Func: top.f.Value})
			}
		}
		if len(r.stack) > depth {
			r.stack[depth-1].next += i + 1
			return
		}
	}
	r.funcs = append(r.funcs, top.f)
	r.stack = r.stack[:depth-1]
}

// mayNameFunction reports whether an operation is a call, or is one that the IR knows nothing about.
func mayNameFunction(op spirv.Op) bool {
	return op == spirv.OpFunctionCall || ir.OpClass(op) == ir.Other
}

// noteReached takes in a module-scope variable or a function.
func (w *Writer) noteReached(v ir.Value) {
	r := &w.reach
	switch {
	case w.is(v, reached):
	case w.Op(v) == spirv.OpFunction:
		w.mark(v, reached)
		r.stack = append(r.stack, reachVisit{f: w.Func(v)})
	case w.Op(v) == spirv.OpVariable:
		w.mark(v, reached)
		r.variables = append(r.variables, v)
	}
}
