package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The pass unroll replaces a loop whose trip count is constant by a copy of its code for each turn:
//
//	i := 0; loop { break unless i < 2; f(i); i = i + 1 }      becomes      f(0); f(1)
//
// It finds the trip count by running the loop on constants. That takes only the instructions which fold, and ends when
// the condition of a break is known to hold. So a counter may step in any way, and may be a float.
//
// A loop is unrolled if it is marked for that, or if the copies are hardly larger than the loop. If it has other
// breaks, the copies stand in a Switch of one arm, which those leave. If it continues from inside a region, each turn
// stands in such a Switch too. Inner loops come first, since the walk reaches their End first.

// The unroller's budget. Sizes are in instructions.
const (
	maxUnrolled        = 1 << 13 // the copies of one loop
	maxUnrolledInAll   = 1 << 15 // those of all the loops in a module,
	maxUnrolledPerInst = 2       // and so many more for each of its instructions
	maxUnmarkedSize    = 128     // of a loop that is not marked
	maxUnmarkedTurns   = 32
)

// An unroller holds the state of that pass. The place of an instruction is one more than its index in the new body.
// The link of one in the loop in hand is its value in the turn in hand.
type unroller struct {
	*editor
	budget  int
	changed []*ir.Func

	starts     []int      // the positions of the open regions
	continuing []bool     // for each of those, whether it is in a continuing arm or has started its own
	code       []ir.Value // the loop in hand, without its End
	start      int        // its position
	counting   []ir.Value // what its trip count may depend on
	next       []ir.Value // the values of its Params in the next turn
	wrapped    bool       // whether an exit now names a Switch
}

// A loopShape says where the parts of the loop in hand are. Positions are indices in its code.
type loopShape struct {
	params     []ir.Value
	continuing int
	skippable  int // where the part of the body starts that a Continue may skip, or else continuing
	breaks     int
}

func hasLoop(m *ir.Module, f *ir.Func) bool {
	return slices.ContainsFunc(f.Body, func(v ir.Value) bool { return m.Op(v) == ir.OpLoop })
}

func (u *unroller) unroll(f *ir.Func) {
	if !hasLoop(u.Module, f) {
		return
	}
	for _, v := range f.Vars {
		u.at(v).place = 0
	}
	u.starts = u.starts[:0]
	u.continuing = append(u.continuing[:0], false)
	u.wrapped = false
	budget := u.budget
	for code := u.rewrite(f); len(code) > 0; code = code[1:] {
		v := code[0]
		u.take(v)
		depth := len(u.starts)
		switch op := u.Op(v); {
		case ir.IsRegion(op):
			u.starts = append(u.starts, len(f.Body))
			u.continuing = append(u.continuing, u.continuing[depth])
		case op == ir.OpContinuing:
			u.continuing[depth] = true
		case op == ir.OpEnd:
			u.start = u.starts[depth-1]
			u.starts = u.starts[:depth-1]
			u.continuing = u.continuing[:depth]
			results := paramsAt(u.Module, code[1:])
			// A continuing arm must get to its end, and so takes no new regions.
			if !u.continuing[depth-1] && depth < maxInlineDepth && u.tryLoop(results) {
				code = code[len(results):]
				continue
			}
		}
		u.append(v)
	}
	if u.wrapped {
		LowerExits(u.Module, f)
	}
	if u.budget < budget {
		u.mark(f.Value, dirty)
		u.changed = append(u.changed, f)
	}
}

func (u *unroller) append(v ir.Value) {
	u.keep(v)
	u.at(v).place = int32(len(u.fn.Body))
}

// tryLoop unrolls the region that has just ended, if it is a loop for which that is wanted. The results are the Params
// after its End.
func (u *unroller) tryLoop(results []ir.Value) bool {
	code := u.fn.Body[u.start:]
	flags := u.Inst(code[0]).Flags
	limit := maxUnmarkedSize
	if flags&ir.Expand != 0 {
		limit = maxUnrolled
	}
	if u.Op(code[0]) != ir.OpLoop || flags&ir.Keep != 0 || u.exceeds(code, limit) {
		return false
	}
	u.code = append(u.code[:0], code...)
	shape, ok := u.measure()
	if !ok {
		return false
	}
	turns, test := u.count(shape)
	if test == 0 {
		return false
	}
	u.budget -= (turns + 1) * len(code)
	u.fn.Body = u.fn.Body[:u.start]
	u.expand(shape, turns, test, results)
	return true
}

// measure finds the parts of the loop in hand, and lists the instructions that run in every turn. It reports whether
// the loop can repeat.
func (u *unroller) measure() (shape loopShape, ok bool) {
	loop := u.code[0]
	shape.params = paramsAt(u.Module, u.code[1:])
	u.counting = u.counting[:0]
	depth := 0
	outermost := 0 // the position of the region in the loop's own arm that is open
	for i := 1 + len(shape.params); i < len(u.code); i++ {
		v := u.code[i]
		op := u.Op(v)
		u.at(v).link = 0
		runsAlways := depth == 0 && (shape.skippable == 0 || shape.continuing != 0)
		switch {
		case ir.IsRegion(op):
			if depth == 0 {
				outermost = i
			}
			depth++
		case op == ir.OpEnd:
			depth--
		case op == ir.OpContinuing && depth == 0:
			shape.continuing = i
		case !isExit(op):
			if runsAlways && ir.EffectsOf(op)&^ir.Partial == ir.Pure {
				u.counting = append(u.counting, v)
			}
		case u.Args(v)[0] != loop:
		case op != ir.OpContinue:
			shape.breaks++
			if runsAlways && op != ir.OpBreak {
				u.counting = append(u.counting, v)
			}
		case shape.skippable != 0:
		case depth > 0:
			shape.skippable = outermost
		case len(u.Passed(v)) == 0:
			shape.skippable = i + 1
		}
	}
	return shape, shape.skippable != 0 && u.Op(u.code[len(u.code)-1]) == ir.OpRepeat
}

// current returns what an operand is in the turn in hand.
func (u *unroller) current(a ir.Value) ir.Value {
	if !a.IsLit() && int(u.at(a).place) > u.start {
		return u.at(a).link
	}
	return a
}

// currents is current for some operands. The result is good until the next call.
func (u *unroller) currents(args []ir.Value) []ir.Value {
	u.args = u.args[:0]
	for _, a := range args {
		u.args = append(u.args, u.current(a))
	}
	return u.args
}

// startTurn gives the loop's Params what its Loop or its Repeat passes.
func (u *unroller) startTurn(shape loopShape, from ir.Value) {
	u.next = append(u.next[:0], u.currents(u.Passed(from))...)
	for i, param := range shape.params {
		u.at(param).link = u.next[i]
	}
}

// evaluate returns the constant that an instruction gives in the turn in hand, or 0.
func (u *unroller) evaluate(v ir.Value) ir.Value {
	args := u.currents(u.Args(v))
	if len(args) == 0 || ir.EffectsOf(u.Op(v))&^ir.Partial != ir.Pure || u.is(v, decorated) {
		return 0
	}
	return u.fold(v, args)
}

// count returns how often the loop in hand repeats before a conditional break is sure to leave it, and that break. It
// returns no break if that is not known, or is too often.
func (u *unroller) count(shape loopShape) (turns int, test ir.Value) {
	most := min(maxUnrolled, u.budget)/len(u.code) - 1
	u.startTurn(shape, u.code[0])
	for ; turns <= most; turns++ {
		hasTest := false
		known := u.counting[:0]
		for _, v := range u.counting {
			if !isExit(u.Op(v)) {
				c := u.evaluate(v)
				u.at(v).link = c
				if c != 0 {
					known = append(known, v)
				}
				continue
			}
			condition := u.current(u.Args(v)[1])
			if !u.IsConstant(condition) {
				continue
			}
			if (u.Op(condition) == spirv.OpConstantTrue) == (u.Op(v) == ir.OpBreakIf) {
				return turns, v
			}
			hasTest = true
			known = append(known, v)
		}
		u.counting = known
		if !hasTest {
			break
		}
		if u.Inst(u.code[0]).Flags&ir.Expand == 0 && turns < 2 { // The first turn folds more than the others.
			most = min(most, u.affordableTurns())
		}
		u.startTurn(shape, u.code[len(u.code)-1])
	}
	return 0, 0
}

// affordableTurns returns how many copies of what does not fold take up about as many words as the loop in hand.
func (u *unroller) affordableTurns() int {
	whole := allowedGrowth
	kept := 1
	for _, v := range u.code {
		op := u.Op(v)
		if op == ir.OpDebugValue {
			continue
		}
		words := 3 + len(u.Args(v))
		whole += words
		isFrame := ir.IsOwn(op) && (len(u.Args(v)) == 0 || u.Args(v)[0] == u.code[0] || v == u.code[0])
		if !isFrame && u.at(v).link == 0 && !u.becomesPromotable(v) {
			kept += words
		}
	}
	return min(whole/kept, maxUnmarkedTurns)
}

// becomesPromotable reports whether v is an access to a local variable, by indices that are constant in each turn.
func (u *unroller) becomesPromotable(v ir.Value) bool {
	if op := u.Op(v); op == spirv.OpLoad || op == spirv.OpStore {
		v = u.Args(v)[0]
	}
	if u.Op(v) != spirv.OpAccessChain || u.Op(u.Args(v)[0]) != spirv.OpVariable {
		return false
	}
	isComputed := func(index ir.Value) bool { return !u.IsConstant(u.current(index)) }
	return u.ClassOf(v) == spirv.StorageClassFunction && !slices.ContainsFunc(u.Args(v)[1:], isComputed)
}

// expand appends the whole turns of the loop in hand, and then the last one as far as its test.
func (u *unroller) expand(shape loopShape, turns int, test ir.Value, results []ir.Value) {
	u.At = u.Pos(u.code[0])
	var wrapper ir.Value
	if shape.breaks > 1 {
		wrapper = u.openWrapper()
	}
	u.startTurn(shape, u.code[0])
	last := len(u.code) - 1
	for range turns {
		u.copyTurn(shape, last, test, wrapper)
		u.startTurn(shape, u.code[last])
	}
	u.copyTurn(shape, slices.Index(u.code, test), test, wrapper)
	if wrapper == 0 {
		for i, passed := range u.currents(u.Passed(test)) {
			u.replace(results[i], passed)
		}
		return
	}
	u.leave(wrapper, test)
	u.Do(ir.OpEnd)
	for _, param := range results {
		u.append(param)
	}
}

func (u *unroller) openWrapper() ir.Value {
	wrapper := openBlock(&u.Builder)
	u.wrapped = true
	u.at(wrapper).place = int32(len(u.fn.Body))
	return wrapper
}

// copyTurn appends the code of one turn, up to a position. The loop's breaks leave a wrapper, but for its test.
func (u *unroller) copyTurn(shape loopShape, end int, test, wrapper ir.Value) {
	var turn ir.Value // the region that its Continues leave, if it needs one
	for i := 1 + len(shape.params); i < end; i++ {
		v := u.code[i]
		op := u.Op(v)
		u.At = u.Pos(v)
		if i == shape.skippable && i != shape.continuing {
			turn = u.openWrapper()
		}
		switch {
		case v == test:
		case i == shape.continuing:
			if turn != 0 {
				u.Do(ir.OpEnd)
			}
		case !isExit(op) || u.Args(v)[0] != u.code[0]:
			u.copy(v)
		case op == ir.OpContinue:
			if turn != 0 {
				u.leave(turn, v)
			}
		case op == ir.OpBreak:
			u.leave(wrapper, v)
		default:
			u.leaveIf(wrapper, v)
		}
	}
}

// copy appends a copy of an instruction, unless that folds.
func (u *unroller) copy(v ir.Value) {
	clone := u.evaluate(v)
	if clone == 0 {
		clone = u.Clone(v)
		copy(u.Args(clone), u.currents(u.Args(v)))
		u.inherit(v, clone)
		u.append(clone)
	}
	u.at(v).link = clone
}

// leave appends a Break out of a region, which passes what an exit does.
func (u *unroller) leave(region, exit ir.Value) {
	u.args = slices.Insert(u.currents(u.Passed(exit)), 0, region)
	u.Do(ir.OpBreak, u.args...)
}

// leaveIf is leave for a conditional break.
func (u *unroller) leaveIf(region, exit ir.Value) {
	branch := u.Emit(ir.OpIf, 0, u.current(u.Args(exit)[1]))
	u.at(branch).place = int32(len(u.fn.Body))
	if u.Op(exit) == ir.OpBreakUnless {
		u.Do(ir.OpBreak, branch)
		u.Do(ir.OpElse)
	}
	u.leave(region, exit)
	u.Do(ir.OpEnd)
}
