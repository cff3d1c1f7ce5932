package text

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A junction is a place that exits go to. It has a variable for each of its Params.
type junction struct{ variables []ir.Value }

// A paramRegion is an open region, with its junctions.
type paramRegion struct {
	region ir.Value
	start  int      // where it is in the new body
	head   junction // of a Loop
	next   junction // a Loop's continuing arm, or a Switch's next Case
	end    junction
}

// removeParams gives each Param a variable. An exit stores what it passes, and the Param becomes a load.
//
// The stores of one exit must act at once, as when two values are swapped. They do, because each load stands where its
// Param did, before them all. If a load cannot be put off until its use, planning gives it a name.
func (w *Writer) removeParams(f *ir.Func) {
	isParam := func(v ir.Value) bool { return w.Op(v) == ir.OpParam }
	if !w.Uses(ir.OpParam) || !slices.ContainsFunc(f.Body, isParam) {
		return
	}
	overrun := w.findOverrunLoops(f)
	w.forwardLoopResults(f, overrun)
	copies := w.findCopiesOfHeads(f, overrun)
	var open []paramRegion
	find := func(region ir.Value) *paramRegion {
		i := len(open) - 1
		for open[i].region != region {
			i--
		}
		return &open[i]
	}
	var waiting []ir.Value // the variables of the Params that come next
	code := w.restart(f)
	for i, v := range code {
		w.update(v)
		args := w.Args(v)
		switch w.Op(v) {
		case spirv.OpStore:
			if copies[args[0]] {
				w.at(args[0]).to = w.Args(args[1])[0]
				continue
			}
		case ir.OpParam:
			if w.at(v).to != 0 {
				continue
			}
			if head := w.at(v).sibling; head != 0 {
				load := w.loadOf(w.Args(w.current(head))[0])
				w.at(v).to = load
				continue
			}
			if name := w.Index.NameOf(v); name != "" {
				w.Module.Name(waiting[0], name)
			}
			load := w.loadOf(waiting[0])
			w.at(v).to = load
			waiting = waiting[1:]
			continue

		case ir.OpIf, ir.OpSwitch:
			open = append(open, paramRegion{region: v, start: w.Mark()})
		case ir.OpLoop:
			r := paramRegion{region: v}
			w.pass(v, &r.head, 0)
			waiting = r.head.variables
			open = append(open, r)
		case ir.OpCase:
			r := &open[len(open)-1]
			w.passFromSwitch(f, v, r)
			waiting = r.next.variables
			r.next = junction{}
		case ir.OpContinuing:
			waiting = open[len(open)-1].next.variables
		case ir.OpEnd:
			waiting = open[len(open)-1].end.variables
			open = open[:len(open)-1]

		case ir.OpBreak:
			w.pass(v, &find(args[0]).end, 1)
		case ir.OpContinue, ir.OpFallthrough:
			next := &find(args[0]).next
			if next.variables == nil && w.Op(code[i+1]) == ir.OpContinuing { // There is no other way there.
				w.passDirectly(v, w.paramsAt(code[i+2:]))
			}
			w.pass(v, next, 1)
		case ir.OpRepeat:
			w.pass(v, &find(args[0]).head, 1)
		case ir.OpBreakIf, ir.OpBreakUnless: // Only the loop's end reads the variables, so they are set anyway.
			w.pass(v, &find(args[0]).end, 2)
		}
		w.keep(v)
	}
}

// passDirectly lets the values that an exit passes stand for the Params, which then need no variables.
func (w *Writer) passDirectly(exit ir.Value, params []ir.Value) {
	for i, param := range params {
		w.at(param).to = w.Passed(exit)[i]
	}
	w.SetArgs(exit, w.Args(exit)[0])
}

func (w *Writer) loadOf(variable ir.Value) ir.Value {
	load := w.Load(variable)
	w.mark(load, raised)
	return load
}

// pass stores the operands of v, from the first that it passes on, in the variables of a junction.
func (w *Writer) pass(v ir.Value, to *junction, first int) {
	args := w.Args(v)
	for i, value := range args[first:] {
		if i == len(to.variables) {
			to.variables = append(to.variables, w.Var(w.TypeOf(value)))
		}
		if w.Op(value) != spirv.OpUndef {
			w.mark(w.Emit(spirv.OpStore, 0, to.variables[i], value), raised)
		}
	}
	if len(args) > first {
		w.SetArgs(v, args[:first]...)
	}
}

// passFromSwitch stores before a Switch what the Params of one of its Cases are when it goes there.
func (w *Writer) passFromSwitch(f *ir.Func, arm ir.Value, r *paramRegion) {
	mark := w.Mark()
	w.pass(arm, &r.next, 0)
	if stores := w.Cut(mark); len(stores) > 0 {
		f.Body = slices.Insert(f.Body, r.start, stores...)
		r.start += len(stores)
	}
}
