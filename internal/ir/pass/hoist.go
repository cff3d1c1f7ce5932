package pass

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The pass hoist is loop-invariant code motion. It moves an instruction whose operands are all defined outside a loop
// to just before that loop:
//
//	loop { f(i, a * b) }      becomes      t := a * b; loop { f(i, t) }
//
// An instruction leaves as many loops as its operands allow, but never an If or a Switch, where it might seldom have
// run. One that may be undefined behaviour, such as a division or a load, moves only if it is sure to run in the first
// turn. Of loads, only those from memory that cannot change are moved.
//
// The depth of a place is the number of regions around it. A first walk gives each instruction its new depth, and lists
// it with the loop that it is to stand before. A second walk moves them.

// A hoister holds the state of that pass. The slot of an instruction is its depth, and its place is 1 if it moves. A
// link leads from a loop to the first instruction that is to stand before it, and from each to the next. That of
// a loop's Param is its first value.
type hoister struct {
	*editor
	levels []level // by depth
}

// A level is the function or an open region.
type level struct {
	last ir.Value // of the region's list, or the region itself

	// The least depths that code can move to from the place in hand, if it is pure and if it is partial.
	pure, partial int32
}

func (h *hoister) hoist(f *ir.Func) {
	if !hasLoop(h.Module, f) || !h.plan(f) {
		return
	}
	for _, v := range h.rewrite(f) {
		if h.at(v).place != 0 {
			continue
		}
		for moved := h.at(v).link; moved != 0 && h.Op(v) == ir.OpLoop; moved = h.at(moved).link {
			h.keep(moved)
		}
		h.keep(v)
	}
}

// plan makes the lists, and reports whether anything moves.
func (h *hoister) plan(f *ir.Func) (moves bool) {
	for _, v := range f.Vars {
		h.at(v).slot = 0
	}
	h.levels = append(h.levels[:0], level{})
	var firsts []ir.Value // what the loop that has just opened passes to the Params that are yet to come
	for _, v := range f.Body {
		depth := int32(len(h.levels) - 1)
		to := h.destination(v, depth)
		fact := h.at(v)
		fact.slot = to
		fact.place = 0
		fact.link = 0
		if len(firsts) > 0 {
			fact.link = firsts[0]
			firsts = firsts[1:]
		} else if h.Op(v) == ir.OpLoop {
			firsts = h.Args(v)
		}
		if to == depth {
			h.passOver(v, depth)
			continue
		}
		fact.place = 1
		loop := &h.levels[to+1]
		h.at(loop.last).link = v
		loop.last = v
		moves = true
	}
	return moves
}

// destination returns the least depth that an instruction can have.
func (h *hoister) destination(v ir.Value, depth int32) int32 {
	here := &h.levels[depth]
	to := here.partial
	switch op := h.Op(v); {
	case here.pure == depth, h.is(v, decorated):
		return depth
	case ir.EffectsOf(op) == ir.Pure:
		to = here.pure
	case op == spirv.OpAccessChain:
		if !h.pointsToConstantData(v) {
			return depth
		}
	case op == spirv.OpLoad:
		if !h.isSimpleAccess(v) || !h.pointsToConstantData(h.Args(v)[0]) {
			return depth
		}
	case ir.EffectsOf(op) != ir.Partial, ir.OpClass(op) == ir.ImageQuery, ir.OpClass(op) == ir.Memory:
		return depth
	}
	for _, a := range h.Args(v) {
		to = max(to, h.slotOf(a))
	}
	return to
}

// pointsToConstantData reports whether every load through a pointer gives the same value, and that is no resource.
func (h *hoister) pointsToConstantData(pointer ir.Value) bool {
	class := h.ClassOf(pointer)
	isData := class != spirv.StorageClassUniformConstant
	return isData && memoryOf(class) == constantMemory && !h.is(h.Root(pointer), volatile)
}

// passOver follows the regions past an instruction that stays, and notes if what follows it may not run.
func (h *hoister) passOver(v ir.Value, depth int32) {
	here := &h.levels[depth]
	switch op := h.Op(v); {
	case ir.IsRegion(op):
		inner := level{last: v, pure: depth + 1, partial: depth + 1}
		if op == ir.OpLoop {
			inner.pure = here.pure
			inner.partial = here.partial
		}
		here.partial = depth
		h.levels = append(h.levels, inner)
	case op == ir.OpEnd:
		h.levels = h.levels[:depth]
	case op == ir.OpParam, op == spirv.OpStore, op == spirv.OpImageWrite:
	case op == ir.OpBreakIf || op == ir.OpBreakUnless:
		if !h.staysAtFirst(v) {
			here.partial = depth
		}
	case ir.EffectsOf(op)&ir.Writes != 0:
		here.partial = depth
	}
}

// staysAtFirst reports whether a conditional break is known not to be taken in the first turn of its loop. That is so
// for a test such as i < 8, where i starts as a constant.
func (h *hoister) staysAtFirst(exit ir.Value) bool {
	loop := h.Args(exit)[0]
	condition := h.Args(exit)[1]
	if ir.OpClass(h.Op(condition)) != ir.Comparison {
		return false
	}
	h.args = append(h.args[:0], h.Args(condition)...)
	for i, a := range h.args {
		if h.Op(a) == ir.OpParam && h.at(a).slot > h.at(loop).slot {
			h.args[i] = h.at(a).link
		}
	}
	holds := h.fold(condition, h.args)
	return holds != 0 && (h.Op(holds) == spirv.OpConstantTrue) == (h.Op(exit) == ir.OpBreakUnless)
}
