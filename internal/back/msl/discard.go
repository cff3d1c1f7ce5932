package msl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Metal's discard ends the invocation before version 2.3, and from then on makes it a helper, whose writes some drivers
// still let through. So a demotion is left to Metal only if it has the version and the shader writes no memory. A kill
// is a discard and a return, through every caller:
//
//	in clip:          if (a < 0.5f) { is_discarded = true; discard_fragment(); return; }
//	in its caller:    clip(a, is_discarded); if (is_discarded) { return outputs; }

func mustEmulateDemotion(m *ir.Module, allowed version) bool {
	if !m.Uses(spirv.OpDemoteToHelperInvocation) {
		return false
	}
	writes := func(v ir.Value) bool {
		if op := m.Op(v); op != spirv.OpStore {
			return op == spirv.OpImageWrite || ir.OpClass(op) == ir.Atomic
		}
		return addressSpace(m.ClassOf(m.Args(v)[0])) == "device"
	}
	hasWrites := func(f *ir.Func) bool { return slices.ContainsFunc(f.Body, writes) }
	return allowed < metal23 || slices.ContainsFunc(m.Funcs, hasWrites)
}

func isKill(op spirv.Op) bool { return op == spirv.OpKill || op == spirv.OpTerminateInvocation }

// propagateKills makes the callers of a function that kills return too. The functions come after those that they call.
func (w *writer) propagateKills(funcs []*ir.Func) {
	if !w.Uses(spirv.OpKill) && !w.Uses(spirv.OpTerminateInvocation) {
		return
	}
	flag := w.NewVariable(spirv.StorageClassPrivate, w.Bool(), w.Zero(w.Bool()), 0)
	w.Module.Name(flag, "is_discarded")
	kills := map[ir.Value]bool{} // by function
	for _, f := range funcs {
		w.Start(w.Module, f)
		for _, v := range w.Cut(0) {
			w.At = w.Pos(v)
			if isKill(w.Op(v)) && w.entries[f.Value] == nil {
				kills[f.Value] = true
				w.Store(flag, w.Const(w.Bool(), 1))
			}
			f.Body = append(f.Body, v)
			if w.Op(v) == spirv.OpFunctionCall && kills[w.Args(v)[0]] {
				kills[f.Value] = true
				w.If(w.Load(flag))
				w.returnZero()
				w.End()
			}
		}
	}
}

// returnZero leaves the function in hand, with a result that does not matter.
func (w *writer) returnZero() {
	if result := w.TypeOf(w.Building().Value); w.TypeOp(result) != spirv.OpTypeVoid {
		w.Do(spirv.OpReturnValue, w.Zero(result))
	} else {
		w.Do(spirv.OpReturn)
	}
}
