package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file is the simplifier's part for control flow. It folds branches on constants, drops the Params (the IR's phis)
// that always get one value, and turns short Ifs into selections:
//
//	if true { A } else { B }             becomes  A
//	loop { A; break }                    becomes  A
//	p := if c { x + 1 } else { y }       becomes  p := select(c, x + 1, y)
//	loop { if c { break }; A }           becomes  loop { break if c; A }
//
// The walk keeps a stack of the open regions, each with the exits to it that have been seen. Code that cannot be
// reached is skipped, so its exits are never seen. At a region's End all its exits are therefore known, and if control
// can take only one way through it, the instructions that frame it are struck out of the new body.

// An If becomes selections if its arms have at most so many instructions, and it has at most so many Params.
const (
	maxFlattened = 4
	maxSelected  = 3
)

// A scope is an open region. Positions are indices in the new body.
type scope struct {
	region ir.Value
	params []ir.Value // a loop's

	start    int  // the position of the region
	arm      int  // that of its last Else, Case or Continuing, or else start
	arms     int  // how many have started
	chosen   int  // the one arm that control can enter from the start, or -1
	runsOnce bool // whether it is a loop that never repeats

	breaks    []ir.Value
	continues []ir.Value // for a Switch, the Fallthrough to its next Case

	availableAtStart int // how many expressions were available there

	// A loop's continuing arm sees only the part of the body that runs before every Continue. That part ends at this
	// position, with so many expressions available.
	dominating            int
	availableAtContinuing int
}

// control takes one of the IR's own instructions, and the Params after it.
func (s *simplifier) control(v ir.Value, params []ir.Value) {
	op := s.Op(v)
	if ir.IsRegion(op) {
		s.open(v, params)
		return
	}
	r := &s.scopes[len(s.scopes)-1]
	switch op {
	case ir.OpElse, ir.OpCase:
		s.nextArm(r, v, params)
	case ir.OpContinuing:
		s.startContinuing(r, v, params)
	case ir.OpEnd:
		s.scopes = s.scopes[:len(s.scopes)-1]
		s.end(r, v, params)
	case ir.OpRepeat:
		s.dropLoopParams(r, v)
		s.appendToBody(v)
		s.unreachable = true
	default:
		s.exit(v)
	}
}

// constantCondition returns the value of a condition, if it is constant.
func (s *simplifier) constantCondition(cond ir.Value) (holds, known bool) {
	return s.Op(cond) == spirv.OpConstantTrue, s.IsConstant(cond)
}

// open starts a region. If its condition or selector is constant, it notes which arm is chosen.
func (s *simplifier) open(v ir.Value, params []ir.Value) {
	s.scopes = slices.Grow(s.scopes, 1)[:len(s.scopes)+1]
	r := &s.scopes[len(s.scopes)-1]
	args := s.Args(v)
	*r = scope{
		region:           v,
		params:           params,
		start:            len(s.fn.Body),
		arm:              len(s.fn.Body),
		arms:             1,
		chosen:           -1,
		breaks:           r.breaks[:0], // The lists of an earlier region are used again.
		continues:        r.continues[:0],
		availableAtStart: len(s.available),
	}
	s.appendToBody(v)
	switch s.Op(v) {
	case ir.OpLoop:
		s.clobber()
		for _, param := range params {
			s.appendToBody(param)
		}
	case ir.OpIf:
		if holds, known := s.constantCondition(args[0]); known && s.continuing == 0 {
			r.chosen = 0
			s.unreachable = !holds
			if !holds {
				r.chosen = 1
			}
		}
	case ir.OpSwitch:
		r.arms = 0
		s.unreachable = true
		if selector, known := s.Known(args[0]); known && s.continuing == 0 {
			r.chosen = int(args[1].Lit())
			for cases := args[2:]; len(cases) > 0; cases = cases[2:] {
				if s.Bits(cases[0]) == selector {
					r.chosen = int(cases[1].Lit())
				}
			}
			s.SetArgs(v, s.Uint(0), ir.Lit(0))
		}
	}
}

// nextArm takes an Else or a Case. If an arm has been chosen, only that one and those that it falls into are kept.
func (s *simplifier) nextArm(r *scope, v ir.Value, params []ir.Value) {
	fallthroughs := r.continues
	r.arms++
	r.continues = r.continues[:0]
	switch {
	case r.chosen < 0:
		s.keepAvailable(r.availableAtStart)
		r.arm = len(s.fn.Body)
		s.appendToBody(v)
		s.join(params, append(fallthroughs, v), r.start)
	case r.chosen == r.arms-1:
		r.arm = len(s.fn.Body)
		s.appendToBody(v)
		if len(params) > 0 {
			s.bind(params, v)
			s.SetArgs(v)
		}
	case len(fallthroughs) > 0: // The two arms become one.
		s.bind(params, fallthroughs[0])
		s.remove(fallthroughs[0])
	default:
		return
	}
	s.unreachable = false
}

// remove strikes an instruction out of the new body.
func (s *simplifier) remove(v ir.Value) { s.fn.Body[s.at(v).place-1] = 0 }

// isLast reports whether the only one of these exits ends the body so far.
func (s *simplifier) isLast(exits []ir.Value) bool {
	return len(exits) == 1 && exits[0] == s.fn.Body[len(s.fn.Body)-1]
}

// bind makes Params stand for what one exit passes.
func (s *simplifier) bind(params []ir.Value, exit ir.Value) {
	for i, param := range params {
		s.replace(param, s.Passed(exit)[i])
	}
}

// join takes the Params at a place where some edges meet. It drops each that gets the same value on every edge, if that
// value is defined up to the position visible, and so can be used after the join.
//
// An undefined value counts as any other: shaders do read variables before writing them, and get by on what drivers
// put there.
func (s *simplifier) join(params, edges []ir.Value, visible int) {
	dropped := false
	for i, param := range params {
		first := s.Passed(edges[0])[i]
		passesAnother := func(edge ir.Value) bool { return s.Passed(edge)[i] != first }
		if int(s.at(first).place) > visible || slices.ContainsFunc(edges[1:], passesAnother) {
			s.appendToBody(param)
			continue
		}
		s.replace(param, first)
		for _, edge := range edges {
			s.Passed(edge)[i] = 0
		}
		dropped = true
	}
	if dropped {
		for _, edge := range edges {
			s.TrimArgs(edge)
		}
	}
}

// exit takes a break, a Continue or a Fallthrough, and lists it with the region that it names.
func (s *simplifier) exit(v ir.Value) {
	i := len(s.scopes) - 1
	for s.scopes[i].region != s.Args(v)[0] {
		i--
	}
	r := &s.scopes[i]
	switch s.Op(v) {
	case ir.OpBreakIf, ir.OpBreakUnless:
		if !s.breakIf(r, v) {
			return
		}
		fallthrough
	case ir.OpBreak:
		r.breaks = append(r.breaks, v)
	default:
		if len(r.continues) == 0 {
			r.dominating = len(s.fn.Body)
			r.availableAtContinuing = len(s.available)
			if i+1 < len(s.scopes) {
				r.dominating = s.scopes[i+1].start
				r.availableAtContinuing = s.scopes[i+1].availableAtStart
			}
		}
		r.continues = append(r.continues, v)
	}
	s.appendToBody(v)
	s.unreachable = ir.IsTerminator(s.Op(v))
}

// breakIf simplifies a BreakIf or a BreakUnless, and reports whether it is still needed.
func (s *simplifier) breakIf(r *scope, v ir.Value) bool {
	inst := s.Inst(v)
	args := s.Args(v)
	if s.Op(args[1]) == spirv.OpLogicalNot {
		inst.Op = oppositeBreak(inst.Op)
		args[1] = s.Args(args[1])[0]
	}
	holds, known := s.constantCondition(args[1])
	leaves := holds == (inst.Op == ir.OpBreakIf)
	switch {
	case !known:
		return true
	case s.continuing == 0 && !leaves:
		return false
	case s.continuing == 0: // It always leaves.
	case leaves && s.runsStraightIntoContinuing(r): // do ... while (false)
		s.remove(r.continues[0])
		s.dropLoopParams(r, 0)
		r.runsOnce = true
	default:
		return true
	}
	inst.Op = ir.OpBreak
	s.Args(v)[1] = 0
	s.TrimArgs(v)
	return true
}

func oppositeBreak(op spirv.Op) spirv.Op {
	if op == ir.OpBreakIf {
		return ir.OpBreakUnless
	}
	return ir.OpBreakIf
}

// runsStraightIntoContinuing reports whether a loop is in its continuing arm, and the only exit so far is a Continue
// just before that arm.
func (s *simplifier) runsStraightIntoContinuing(r *scope) bool {
	hasOneExit := len(r.breaks) == 0 && len(r.continues) == 1
	return r.arms == 2 && hasOneExit && s.fn.Body[r.arm-1] == r.continues[0]
}

// startContinuing takes a loop's Continuing. If no Continue leads there, the loop never repeats.
func (s *simplifier) startContinuing(r *scope, v ir.Value, params []ir.Value) {
	r.arms++
	s.continuing++
	if s.isLast(r.continues) { // Whatever region it was in is gone.
		r.dominating = len(s.fn.Body)
		r.availableAtContinuing = len(s.available)
	}
	if len(r.continues) > 0 {
		s.keepAvailable(r.availableAtContinuing)
		r.arm = len(s.fn.Body)
		s.unreachable = false
		s.appendToBody(v)
		s.join(params, r.continues, r.dominating)
		return
	}
	s.dropLoopParams(r, 0)
	r.runsOnce = len(r.breaks) == 0 || s.isLast(r.breaks)
	if !r.runsOnce {
		s.appendToBody(v)
		s.Do(ir.OpRepeat, r.region)
	}
}

// dropLoopParams turns each of a loop's Params that a Repeat does not change into a copy of its first value, for the
// next round to remove. With no Repeat, that is all of them.
func (s *simplifier) dropLoopParams(r *scope, repeat ir.Value) {
	places := s.fn.Body[r.start+1:][:0]
	copies := s.args[:0]
	for i, param := range r.params {
		first := s.Args(r.region)[i]
		if repeat != 0 {
			next := &s.Passed(repeat)[i]
			if *next != param && *next != first {
				places = append(places, param)
				continue
			}
			*next = 0
		}
		s.Inst(param).Op = spirv.OpCopyObject
		copies = append(copies, param)
		s.SetArgs(param, first)
		s.Args(r.region)[i] = 0
	}
	s.args = copies
	if len(copies) == 0 {
		return
	}
	copy(s.fn.Body[r.start+1+len(places):], copies)
	s.TrimArgs(r.region)
	if repeat != 0 {
		s.TrimArgs(repeat)
	}
	s.mark(s.fn.Value, dirty)
}

// end closes a region, and takes the Params after it. A region with only one way through it dissolves into its code.
func (s *simplifier) end(r *scope, v ir.Value, params []ir.Value) {
	op := s.Op(r.region)
	if op == ir.OpLoop {
		s.continuing--
	}
	fallsPast := op == ir.OpIf && r.arms == 1 && r.chosen != 0 // There is no Else, and the condition may be false.
	leavesOnlyAtEnd := len(r.breaks) == 0 || s.isLast(r.breaks)
	if r.runsOnce || r.chosen >= 0 && leavesOnlyAtEnd {
		s.fn.Body[r.start] = 0
		s.fn.Body[r.arm] = 0
		s.unreachable = len(r.breaks) == 0 && !fallsPast
		if len(r.breaks) > 0 {
			s.bind(params, r.breaks[0])
			s.remove(r.breaks[0])
		}
		if len(s.fn.Vars) > 0 { // What kept one in memory may be gone.
			s.mark(s.fn.Value, dirty)
		}
		return
	}
	s.keepAvailable(r.availableAtStart)
	s.unreachable = false
	if op == ir.OpIf && s.flatten(r, params) {
		return
	}
	end := len(s.fn.Body)
	s.appendToBody(v)
	switch {
	case len(r.breaks) > 0:
		s.join(params, r.breaks, r.start)
	case !fallsPast:
		s.Do(spirv.OpUnreachable)
		s.unreachable = true
	}
	if op == ir.OpIf && len(s.fn.Body) == end+1 {
		s.shortenIf(r)
	}
}

// flatten replaces an If whose arms are short and safe to run in any case by selections.
func (s *simplifier) flatten(r *scope, params []ir.Value) bool {
	code := s.fn.Body[r.start:]
	isSmall := len(params) <= maxSelected && !s.exceeds(code, 8*maxFlattened) // The code may hold many zeros.
	mustBranch := s.Inst(r.region).Flags&ir.Keep != 0
	if len(r.breaks) != 2 || !isSmall || mustBranch {
		return false
	}
	if slices.ContainsFunc(params, func(param ir.Value) bool { return !s.isShort(s.TypeOf(param)) }) {
		return false
	}
	frame := [...]ir.Value{r.region, r.breaks[0], s.fn.Body[r.arm], r.breaks[1]}
	count := 0
	for _, v := range code {
		if v == 0 || slices.Contains(frame[:], v) || s.Op(v) == ir.OpDebugValue {
			continue
		}
		count++
		if count > maxFlattened || ir.EffectsOf(s.Op(v)) != ir.Pure || !s.isShort(s.TypeOf(v)) {
			return false
		}
	}
	for _, v := range frame {
		s.remove(v)
	}
	for i, v := range code {
		if s.Op(v) == ir.OpDebugValue { // It would hold whichever way the condition goes.
			code[i] = 0
		}
	}
	s.At = s.Pos(r.region)
	for i, param := range params {
		t := s.TypeOf(param)
		cond := s.Args(r.region)[0]
		if _, n := s.Lanes(t); n > 1 && s.options.Target.Version < spirv.V14 {
			lanes := [maxLanes]ir.Value{cond, cond, cond, cond} // Until then, each lane needs a condition of its own.
			cond = s.build(spirv.OpCompositeConstruct, s.Vector(s.Bool(), n), lanes[:n]...)
		}
		s.replace(param, s.build(spirv.OpSelect, t, cond, s.Passed(r.breaks[0])[i], s.Passed(r.breaks[1])[i]))
	}
	return true
}

// shortenIf takes an If without Params that has just ended. It drops an empty Else, and if all that is left is a Break
// out of a loop, it makes the whole a BreakIf or a BreakUnless.
func (s *simplifier) shortenIf(r *scope) {
	code := s.fn.Body[r.start:]
	leavesIf := func(i int) bool { return slices.Contains(r.breaks, code[i]) }

	n := len(code)
	hasEmptyElse := r.arms == 2 && r.arm == r.start+n-3 && leavesIf(n-2) // ... Else, Break, End
	if hasEmptyElse {
		code[n-3] = code[n-1]
		code = code[:n-2]
		s.fn.Body = s.fn.Body[:r.start+len(code)]
	}

	var op spirv.Op
	switch {
	case len(code) == 3: // If, exit, End
		op = ir.OpBreakIf
	case len(code) == 5 && leavesIf(1): // If, Break, Else, exit, End
		op = ir.OpBreakUnless
	default:
		return
	}
	exit := code[len(code)-2]
	args := s.Args(exit)
	if s.Op(exit) != ir.OpBreak || s.Op(args[0]) != ir.OpLoop {
		return
	}
	loop := args[0]
	cond := s.Args(r.region)[0]
	s.args = append(s.args[:0], loop, cond)
	s.args = append(s.args, args[1:]...)
	s.SetArgs(exit, s.args...)
	s.Inst(exit).Op = op
	s.fn.Body = s.fn.Body[:r.start]
	s.appendToBody(exit)
}
