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
	w.forwardLoopResults(f)
	var open []paramRegion
	find := func(region ir.Value) *paramRegion {
		i := len(open) - 1
		for open[i].region != region {
			i--
		}
		return &open[i]
	}
	var waiting []ir.Value // the variables of the Params that come next
	for _, v := range w.restart(f) {
		w.update(v)
		args := w.Args(v)
		switch w.Op(v) {
		case ir.OpParam:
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
			w.pass(v, &find(args[0]).next, 1)
		case ir.OpRepeat:
			w.pass(v, &find(args[0]).head, 1)
		case ir.OpBreakIf, ir.OpBreakUnless: // Only the loop's end reads the variables, so they are set anyway.
			w.pass(v, &find(args[0]).end, 2)
		}
		w.keep(v)
	}
}

func (w *Writer) loadOf(variable ir.Value) ir.Value {
	load := w.Load(variable)
	w.mark(load, raised)
	return load
}

// forwardLoopResults finds the Params after a loop that every exit passes the same Param of the loop's head. Only the
// start of a turn sets that one's variable, so the result can be read from it, and the exits need not pass it. That
// keeps the test of a while free of stores. Such a result gets the head's Param as its sibling.
func (w *Writer) forwardLoopResults(f *ir.Func) {
	type openLoop struct {
		heads []ir.Value
		exits int // where its own start in the list of them
	}
	var open []openLoop // with an empty entry for any other region
	var exits []ir.Value
	for at, v := range f.Body {
		switch op := w.Op(v); {
		case op == ir.OpLoop:
			open = append(open, openLoop{heads: w.paramsAt(f.Body[at+1:]), exits: len(exits)})
		case ir.IsRegion(op):
			open = append(open, openLoop{exits: -1})
		case isConditionalBreak(op), op == ir.OpBreak && w.Op(w.Args(v)[0]) == ir.OpLoop:
			exits = append(exits, v)
		case op == ir.OpEnd:
			loop := open[len(open)-1]
			open = open[:len(open)-1]
			if loop.exits >= 0 {
				w.forwardResults(loop.heads, exits[loop.exits:], w.paramsAt(f.Body[at+1:]))
				exits = exits[:loop.exits]
			}
		}
	}
}

func (w *Writer) forwardResults(heads, exits, results []ir.Value) {
	if len(heads) == 0 {
		return
	}
	for i, result := range results {
		first := w.Passed(exits[0])[i]
		isHead := w.Op(first) == ir.OpParam && slices.Contains(heads, first)
		if !isHead || slices.ContainsFunc(exits, func(exit ir.Value) bool { return w.Passed(exit)[i] != first }) {
			continue
		}
		w.at(result).sibling = first
		for _, exit := range exits {
			w.Passed(exit)[i] = 0
		}
	}
	for _, exit := range exits {
		w.TrimArgs(exit)
	}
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
