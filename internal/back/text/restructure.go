package text

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// maxCopiedContinuing is the most instructions in a continuing arm that is written again at each continue.
const maxCopiedContinuing = 24

// gatherContinues leaves each loop with a large continuing arm only one Continue, at the end of its body, so that the
// arm can be written there. The rest of the body, from the first region that has a Continue, goes into a Switch of one
// arm, and the Continues leave that. What the body defines before it stays visible to the continuing arm.
func (w *Writer) gatherContinues(f *ir.Func) {
	wrapped := w.findEarlyContinues(f)
	if len(wrapped) == 0 {
		return
	}
	wrappers := map[ir.Value]ir.Value{} // by loop
	var open []ir.Value
	code := w.restart(f)
	for i, v := range code {
		w.At = w.Pos(v)
		if loop, ok := wrapped[v]; ok {
			wrappers[loop] = w.Emit(ir.OpSwitch, 0, w.Uint(0), ir.Lit(0))
			w.Emit(ir.OpCase, 0)
		}
		switch op := w.Op(v); {
		case ir.IsRegion(op):
			open = append(open, v)
		case op == ir.OpEnd:
			open = open[:len(open)-1]
		case op == ir.OpContinue && wrappers[w.Args(v)[0]] != 0:
			w.Inst(v).Op = ir.OpBreak
			w.Args(v)[0] = wrappers[w.Args(v)[0]]
		case op == ir.OpContinuing && wrappers[open[len(open)-1]] != 0:
			w.Emit(ir.OpEnd, 0)
			passed := []ir.Value{open[len(open)-1]}
			for _, param := range w.paramsAt(code[i+1:]) {
				passed = append(passed, w.Param(w.TypeOf(param)))
			}
			w.Emit(ir.OpContinue, 0, passed...)
		}
		w.keep(v)
	}
	pass.LowerExits(w.Module, f)
}

// findEarlyContinues returns the loops that gatherContinues must change, by the region at which the Switch starts.
func (w *Writer) findEarlyContinues(f *ir.Func) (wrapped map[ir.Value]ir.Value) {
	type openRegion struct {
		region     ir.Value
		early      ir.Value // the first region directly in a loop's body that has a Continue
		continuing int      // where that arm starts
	}
	open := make([]openRegion, 0, 16)
	for at, v := range f.Body {
		switch op := w.Op(v); {
		case ir.IsRegion(op):
			open = append(open, openRegion{region: v})
		case op == ir.OpContinue:
			i := len(open) - 1
			for open[i].region != w.Args(v)[0] {
				i--
			}
			if i+1 < len(open) && open[i].early == 0 {
				open[i].early = open[i+1].region
			}
		case op == ir.OpContinuing:
			open[len(open)-1].continuing = at
		case op == ir.OpEnd:
			r := open[len(open)-1]
			open = open[:len(open)-1]
			if r.early != 0 && at-r.continuing > maxCopiedContinuing {
				arena.Put(&wrapped, r.early, r.region)
			}
		}
	}
	return wrapped
}

// removeFallthrough replaces each Switch that has a Fallthrough by one that only finds the number of the arm, and then
// an If for each arm, in order:
//
//	switch (x) { case 7: arm = 0; break; default: arm = 1; break; }
//	do { if (arm <= 0) { ... } if (arm <= 1) { ...; break; } } while (false);
//
// An arm that falls through reaches the end of its If, and the next one is entered too. Any other leaves the whole.
func (w *Writer) removeFallthrough(f *ir.Func) {
	type chain struct {
		arm   ir.Value // the variable
		count uint32   // of the arms so far
		test  ir.Value // the If in hand
	}
	var chains map[ir.Value]*chain // by Switch
	for _, v := range f.Body {
		if w.Op(v) == ir.OpFallthrough {
			arena.Put(&chains, w.Args(v)[0], &chain{})
		}
	}
	if chains == nil {
		return
	}

	var open []ir.Value
	for _, v := range w.restart(f) {
		w.update(v)
		op := w.Op(v)
		if ir.IsRegion(op) {
			open = append(open, v)
		}
		var c *chain
		if len(open) > 0 {
			c = chains[open[len(open)-1]]
		}
		if op == ir.OpEnd {
			open = open[:len(open)-1]
		}

		switch {
		case c == nil:
		case op == ir.OpSwitch:
			c.arm = w.numberArms(v)
			w.SetArgs(v, w.Uint(0), ir.Lit(0))
			w.keep(v)
			w.Emit(ir.OpCase, 0)
			continue
		case op == ir.OpCase:
			if c.count > 0 {
				w.Emit(ir.OpEnd, 0)
			}
			c.test = w.Emit(ir.OpIf, 0, w.Compare(spirv.OpULessThanEqual, w.Load(c.arm), w.Uint(c.count)))
			c.count++
			continue
		case op == ir.OpFallthrough:
			w.Emit(ir.OpBreak, 0, c.test)
			continue
		case op == ir.OpEnd:
			w.Emit(ir.OpEnd, 0)
			w.Emit(spirv.OpUnreachable, 0)
		}
		w.keep(v)
	}
}

// numberArms adds a Switch like another, whose arms only store their numbers in a new variable, and returns that.
func (w *Writer) numberArms(like ir.Value) ir.Value {
	variable := w.Var(w.U32())
	w.Module.Name(variable, "first_case")
	region := w.Emit(ir.OpSwitch, 0, w.Args(like)...)
	for i := range w.Arms(like) {
		w.Emit(ir.OpCase, 0)
		w.Store(variable, w.Uint(uint32(i)))
		w.Emit(ir.OpBreak, 0, region)
	}
	w.Emit(ir.OpEnd, 0)
	return variable
}
