package text

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Param of a loop's head gets a variable, which still holds the last turn's value when the loop has ended. This file
// finds the code after a loop that can read it there, and needs no copy:
//
//	while (true) { last = i; if (i >= n) { break; } i++; } f(last);      =>      while (i < n) { i++; } f(i);

// findOverrunLoops returns those whose variables do not keep that value. WGSL's 'break if' ends its continuing block,
// so the values for the next turn are stored before the test.
func (w *Writer) findOverrunLoops(f *ir.Func) (overrun map[ir.Value]bool) {
	if !w.Syntax.HasContinuing || !w.Uses(ir.OpLoop) {
		return nil
	}
	var isContinuing []bool // for each open region
	for _, v := range f.Body {
		switch op := w.Op(v); {
		case ir.IsRegion(op):
			isContinuing = append(isContinuing, false)
		case op == ir.OpEnd:
			isContinuing = isContinuing[:len(isContinuing)-1]
		case op == ir.OpContinuing:
			isContinuing[len(isContinuing)-1] = true
		case isConditionalBreak(op) && isContinuing[len(isContinuing)-1]:
			arena.Put(&overrun, w.Args(v)[0], true)
		}
	}
	return overrun
}

// forwardLoopResults finds the Params after a loop that every exit passes the same Param of the loop's head. Only the
// start of a turn sets that one's variable, so the result can be read from it, and the exits need not pass it. That
// keeps the test of a while free of stores. Such a result gets the head's Param as its sibling.
func (w *Writer) forwardLoopResults(f *ir.Func, overrun map[ir.Value]bool) {
	type openLoop struct {
		heads []ir.Value
		exits int // where its own start in the list of them
	}
	var open []openLoop // with an empty entry for any other region
	var exits []ir.Value
	for at, v := range f.Body {
		switch op := w.Op(v); {
		case op == ir.OpLoop && overrun[v]:
			open = append(open, openLoop{exits: len(exits)})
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

// findCopiesOfHeads returns the nameless variables that only carry a Param of a loop's head to where the loop has
// ended. Each turn starts by storing the Param, and later code only loads it. So the Param's own variable serves.
func (w *Writer) findCopiesOfHeads(f *ir.Func, overrun map[ir.Value]bool) (copies map[ir.Value]bool) {
	if len(f.Vars) == 0 || !w.Uses(ir.OpLoop) {
		return nil
	}
	var heads []ir.Value // of the loop whose turn is starting
	for at, v := range f.Body {
		args := w.Args(v)
		switch op := w.Op(v); {
		case op == ir.OpLoop && !overrun[v]:
			heads = w.paramsAt(f.Body[at+1:])
		case op == ir.OpParam:
		case op == spirv.OpStore && len(heads) > 0 && w.isHeadIn(heads, args[1]) && w.isNamelessLocal(args[0]):
			_, isKnown := copies[args[0]]
			arena.Put(&copies, args[0], !isKnown)
			continue
		default:
			heads = nil
		}
		for _, a := range args {
			if !a.IsLit() && w.isNamelessLocal(a) {
				arena.Put(&copies, a, copies[a] && w.Op(v) == spirv.OpLoad)
			}
		}
	}
	return copies
}

// isHeadIn reports whether a value is among the Params of a loop's head. It may miss one if they are out of order.
func (w *Writer) isHeadIn(heads []ir.Value, v ir.Value) bool {
	_, ok := slices.BinarySearch(heads, v)
	return ok
}

func (w *Writer) isNamelessLocal(v ir.Value) bool {
	isLocal := w.Op(v) == spirv.OpVariable && w.ClassOf(v) == spirv.StorageClassFunction
	return isLocal && len(w.Args(v)) == 0 && w.Index.NameOf(v) == ""
}
