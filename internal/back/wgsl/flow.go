package wgsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// WGSL's discard makes the invocation a helper, which goes on but writes nothing. That is as good as ending it, unless
// a loop counts on the end. So in a module with loops a return follows the discard, and each caller returns too:
//
//	fn clip(a: f32) { if (a < 0.5) { discard; is_discarded = true; return; } }
//	clip(alpha);
//	if (is_discarded) { return; }

func (w *writer) isKill(v ir.Value) bool {
	return w.Op(v) == spirv.OpKill || w.Op(v) == spirv.OpTerminateInvocation
}

// endAtDiscards replaces the instructions that end an invocation.
func (w *writer) endAtDiscards() {
	if !w.Uses(spirv.OpKill) && !w.Uses(spirv.OpTerminateInvocation) {
		return
	}
	mustEnd := w.Uses(ir.OpLoop)
	var flag ir.Value
	ends := map[ir.Value]bool{} // by function
	callsEnding := func(v ir.Value) bool { return w.Op(v) == spirv.OpFunctionCall && ends[w.Args(v)[0]] }
	for _, f := range w.funcs {
		if !slices.ContainsFunc(f.Body, w.isKill) && !slices.ContainsFunc(f.Body, callsEnding) {
			continue
		}
		ends[f.Value] = mustEnd && w.entries[f.Value] == nil
		if ends[f.Value] && flag == 0 {
			flag = w.NewVariable(spirv.StorageClassPrivate, w.Bool(), 0, 0)
			w.Module.Name(flag, "is_discarded")
		}
		depth := 0 // of the regions that are open in a continuing arm, which cannot return
		w.rewrite(f, func(v ir.Value) ir.Value {
			switch op := w.Op(v); {
			case depth == 0 && op == ir.OpContinuing, depth > 0 && ir.IsRegion(op):
				depth++
			case depth > 0 && op == ir.OpEnd:
				depth--
			case callsEnding(v) && depth == 0:
				call := w.Emit(op, w.TypeOf(v), w.Args(v)...)
				w.If(w.Load(flag))
				w.returnAnything(f)
				w.End()
				return call
			case w.isKill(v):
				w.Emit(spirv.OpDemoteToHelperInvocation, 0)
				if ends[f.Value] {
					w.Store(flag, w.Const(w.Bool(), 1))
				}
				w.leaveAfterDiscard(f, mustEnd)
				return 0
			}
			return v
		})
	}
}

func (w *writer) leaveAfterDiscard(f *ir.Func, mustEnd bool) {
	if mustEnd {
		w.returnAnything(f)
	} else { // No statement is written for it.
		w.Emit(spirv.OpUnreachable, 0)
	}
}

func (w *writer) returnAnything(f *ir.Func) {
	if result := w.TypeOf(f.Value); w.TypeOp(result) != spirv.OpTypeVoid {
		w.Do(spirv.OpReturnValue, w.Zero(result))
	} else {
		w.Do(spirv.OpReturn)
	}
}

// The most that WGSL promises to take.
const (
	maxNesting    = 127 // of braces in a function; an else-if counts too, since browsers limit those chains
	maxParameters = 255
)

// checkLimits refuses a function that a browser may.
func (w *writer) checkLimits() {
	for _, f := range w.funcs {
		if len(f.Params) > maxParameters {
			w.Unsupported(f.Value, "a function with more than %d parameters", maxParameters)
		}
		if len(f.Body) < maxNesting {
			continue
		}
		depths := append(make([]int, 0, 16), 1) // of the function and the open regions
		for _, v := range f.Body {
			depth := depths[len(depths)-1]
			switch w.Op(v) {
			case ir.OpIf, ir.OpLoop:
				depths = append(depths, depth+1)
			case ir.OpSwitch: // Each of its cases has braces too.
				depths = append(depths, depth+2)
			case ir.OpEnd:
				depths = depths[:len(depths)-1]
			}
			if depths[len(depths)-1] > maxNesting {
				w.Unsupported(v, "control flow that is nested more than %d deep", maxNesting)
			}
		}
	}
}

// leaveEndlessLoops gives each loop that has no way out one that is never taken, since WGSL refuses it otherwise.
func (w *writer) leaveEndlessLoops() {
	if !w.Uses(ir.OpLoop) {
		return
	}
	for _, f := range w.funcs {
		endless := w.findEndlessLoops(f)
		if len(endless) == 0 {
			continue
		}
		var opened ir.Value // the endless loop whose Params are being copied
		w.rewrite(f, func(v ir.Value) ir.Value {
			if opened != 0 && w.Op(v) != ir.OpParam {
				w.Emit(ir.OpBreakIf, 0, opened, w.Const(w.Bool(), 0))
				opened = 0
			}
			if endless[v] {
				opened = v
			}
			return v
		})
	}
}

func (w *writer) findEndlessLoops(f *ir.Func) (endless map[ir.Value]bool) {
	type openRegion struct {
		region  ir.Value
		returns int // how many came before it
	}
	open := make([]openRegion, 0, 16)
	returns := 0
	for _, v := range f.Body {
		switch op := w.Op(v); op {
		case ir.OpIf, ir.OpSwitch, ir.OpLoop:
			open = append(open, openRegion{region: v, returns: returns})
		case spirv.OpReturn, spirv.OpReturnValue:
			returns++
		case ir.OpBreak, ir.OpBreakIf, ir.OpBreakUnless:
			w.at(w.Args(v)[0]).isLeft = true
		case ir.OpEnd:
			r := open[len(open)-1]
			open = open[:len(open)-1]
			if w.Op(r.region) == ir.OpLoop && r.returns == returns && !w.at(r.region).isLeft {
				arena.Put(&endless, r.region, true)
			}
		}
	}
	return endless
}
