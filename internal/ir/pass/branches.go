package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An If becomes selections if its arms have at most so many instructions, and it has at most so many Params.
const (
	maxFlattened = 4
	maxSelected  = 3
)

// flow is where the simplifier stands in the tree of regions.
type flow struct {
	scopes      []scope
	unreachable bool
	continuing  int // how many continuing arms are open; each must get to its Repeat, so no branch in one is folded
}

// A scope is an open region. Positions are indices in the new body.
type scope struct {
	region     ir.Value
	start, arm int // the positions of the region, and of its last Else, Case or Continuing, or else start
	known      int // how many values were known at its start
	arms       int // how many have started
	chosen     int // the one arm that control can enter from the start, or -1
	once       bool
	params     []ir.Value // a loop's

	breaks, continues   []ir.Value // a Switch's continues are the Fallthrough to its next Case
	shared, sharedKnown int        // as start and known, for what a loop's continuing arm sees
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
		s.put(v)
		s.unreachable = true
	default:
		s.exit(v)
	}
}

// truth returns the value of a condition, if it is constant.
func (s *simplifier) truth(cond ir.Value) (holds, known bool) {
	return s.Op(cond) == spirv.OpConstantTrue, s.IsConstant(cond)
}

func (s *simplifier) open(v ir.Value, params []ir.Value) {
	s.scopes = slices.Grow(s.scopes, 1)[:len(s.scopes)+1]
	r := &s.scopes[len(s.scopes)-1]
	args := s.Args(v)
	*r = scope{region: v, start: len(s.fn.Body), arm: len(s.fn.Body), known: len(s.known), arms: 1, chosen: -1, params: params,
		breaks: r.breaks[:0], continues: r.continues[:0]}
	s.put(v)
	switch s.Op(v) {
	case ir.OpLoop:
		s.clobber()
		for _, param := range params {
			s.put(param)
		}
	case ir.OpIf:
		if holds, known := s.truth(args[0]); known && s.continuing == 0 {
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

func (s *simplifier) nextArm(r *scope, v ir.Value, params []ir.Value) {
	fallen := r.continues
	r.arms++
	r.continues = r.continues[:0]
	switch {
	case r.chosen < 0:
		s.forget(r.known)
		r.arm = len(s.fn.Body)
		s.put(v)
		s.join(params, append(fallen, v), r.start)
	case r.chosen == r.arms-1:
		r.arm = len(s.fn.Body)
		s.put(v)
		if len(params) > 0 {
			s.bind(params, v)
			s.SetArgs(v)
		}
	case len(fallen) > 0: // The two arms become one.
		s.bind(params, fallen[0])
		s.remove(fallen[0])
	default:
		return
	}
	s.unreachable = false
}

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

// join puts the Params that the edges pass to, but not those that always get one value from before a position.
// An undefined value counts as any other: shaders do read variables before writing them, and get by on what drivers put there.
func (s *simplifier) join(params, edges []ir.Value, visible int) {
	dropped := false
	for i, param := range params {
		same := s.Passed(edges[0])[i]
		if int(s.at(same).place) > visible || slices.ContainsFunc(edges[1:], func(edge ir.Value) bool { return s.Passed(edge)[i] != same }) {
			s.put(param)
			continue
		}
		s.replace(param, same)
		for _, edge := range edges {
			s.Passed(edge)[i] = 0
			dropped = true
		}
	}
	for i := 0; dropped && i < len(edges); i++ {
		s.TrimArgs(edges[i])
	}
}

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
			r.shared = len(s.fn.Body)
			r.sharedKnown = len(s.known)
			if i+1 < len(s.scopes) {
				r.shared = s.scopes[i+1].start
				r.sharedKnown = s.scopes[i+1].known
			}
		}
		r.continues = append(r.continues, v)
	}
	s.put(v)
	s.unreachable = ir.IsTerminator(s.Op(v))
}

// breakIf simplifies a BreakIf or a BreakUnless, and reports whether it is still needed.
func (s *simplifier) breakIf(r *scope, v ir.Value) bool {
	inst := s.Inst(v)
	args := s.Args(v)
	if s.Op(args[1]) == spirv.OpLogicalNot {
		inst.Op, args[1] = ir.OpBreakIf+ir.OpBreakUnless-inst.Op, s.Args(args[1])[0]
	}
	holds, known := s.truth(args[1])
	leaves := holds == (inst.Op == ir.OpBreakIf)
	switch {
	case !known:
		return true
	case s.continuing == 0 && !leaves:
		return false
	case s.continuing == 0:
	case leaves && r.arms == 2 && len(r.breaks) == 0 && len(r.continues) == 1 && s.fn.Body[r.arm-1] == r.continues[0]: // do ... while (false)
		s.remove(r.continues[0])
		s.dropLoopParams(r, 0)
		r.once = true
	default:
		return true
	}
	inst.Op = ir.OpBreak
	s.Args(v)[1] = 0
	s.TrimArgs(v)
	return true
}

func (s *simplifier) startContinuing(r *scope, v ir.Value, params []ir.Value) {
	r.arms++
	s.continuing++
	if s.isLast(r.continues) { // Whatever region it was in is gone.
		r.shared = len(s.fn.Body)
		r.sharedKnown = len(s.known)
	}
	if len(r.continues) > 0 {
		s.forget(r.sharedKnown)
		r.arm = len(s.fn.Body)
		s.unreachable = false
		s.put(v)
		s.join(params, r.continues, r.shared)
		return
	}
	s.dropLoopParams(r, 0)
	r.once = len(r.breaks) == 0 || s.isLast(r.breaks)
	if !r.once {
		s.put(v)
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
	s.mark(s.fn.Value, unsettled)
}

func (s *simplifier) end(r *scope, v ir.Value, params []ir.Value) {
	op := s.Op(r.region)
	if op == ir.OpLoop {
		s.continuing--
	}
	fallsPast := op == ir.OpIf && r.arms == 1 && r.chosen != 0 // There is no Else, and the condition may be false.
	if r.once || r.chosen >= 0 && (len(r.breaks) == 0 || s.isLast(r.breaks)) {
		s.fn.Body[r.start], s.fn.Body[r.arm] = 0, 0
		s.unreachable = len(r.breaks) == 0 && !fallsPast
		if len(r.breaks) > 0 {
			s.bind(params, r.breaks[0])
			s.remove(r.breaks[0])
		}
		if len(s.fn.Vars) > 0 { // What kept one in memory may be gone.
			s.mark(s.fn.Value, unsettled)
		}
		return
	}
	s.forget(r.known)
	s.unreachable = false
	if op == ir.OpIf && s.flatten(r, params) {
		return
	}
	end := len(s.fn.Body)
	s.put(v)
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
	if len(r.breaks) != 2 || len(params) > maxSelected || len(code) > 8*maxFlattened || s.Inst(r.region).Flags&ir.Keep != 0 ||
		slices.ContainsFunc(params, func(param ir.Value) bool { return !s.isShort(s.TypeOf(param)) }) {
		return false
	}
	frame := [...]ir.Value{r.region, r.breaks[0], s.fn.Body[r.arm], r.breaks[1]}
	count := 0
	for _, v := range code {
		if v == 0 || slices.Contains(frame[:], v) {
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
	s.At = s.Pos(r.region)
	for i, param := range params {
		t := s.TypeOf(param)
		cond := s.Args(r.region)[0]
		if _, n := s.Lanes(t); n > 1 && s.options.Target.Version < spirv.V14 {
			cond = s.make(spirv.OpCompositeConstruct, s.Vector(s.Bool(), n), []ir.Value{cond, cond, cond, cond}[:n]...)
		}
		s.replace(param, s.make(spirv.OpSelect, t, cond, s.Passed(r.breaks[0])[i], s.Passed(r.breaks[1])[i]))
	}
	return true
}

// shortenIf drops the empty Else of an If without Params that has just ended, and turns one that only leaves a loop into a BreakIf.
func (s *simplifier) shortenIf(r *scope) {
	code := s.fn.Body[r.start:]
	isEmpty := func(i int) bool { return slices.Contains(r.breaks, code[i]) }
	if n := len(code); r.arm == r.start+n-3 && r.arms == 2 && isEmpty(n-2) {
		code[n-3], code = code[n-1], code[:n-2]
		s.fn.Body = s.fn.Body[:r.start+len(code)]
	}
	op := ir.OpBreakIf
	exit := code[len(code)-2]
	if len(code) == 5 && isEmpty(1) {
		op = ir.OpBreakUnless
	} else if len(code) != 3 {
		return
	}
	if args := s.Args(exit); s.Op(exit) == ir.OpBreak && s.Op(args[0]) == ir.OpLoop {
		s.args = append(append(s.args[:0], args[0], s.Args(r.region)[0]), args[1:]...)
		s.SetArgs(exit, s.args...)
		s.Inst(exit).Op = op
		s.fn.Body = s.fn.Body[:r.start]
		s.put(exit)
	}
}
