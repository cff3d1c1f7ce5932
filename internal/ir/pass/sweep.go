package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The pass sweep removes dead code by mark and sweep, as a garbage collector does. Everything starts out dead. What has
// an effect is marked live, and then all that a live instruction needs: its operands, and the region that it is in.
// What is still dead at the end is removed.
//
//	i := 0; n := 0
//	loop { Store(out, i); i = i + 1; n = n + i; break if i == 8 }
//
// Here n and its sum use only each other, so neither is ever marked, though each has a use. Three things are live only
// on demand. A Param makes live what is passed to it, a region its exits, and a local variable the stores to it.

// A sweeper holds the state of that pass. The place of an instruction is its entry in uses, and a link leads to the
// next exit to the same Params, or to the next store to the same variable.
type sweeper struct {
	*editor
	uses   []use
	work   []ir.Value // live instructions whose operands are still to be marked
	params []ir.Value
}

// A use has what becomes live along with an instruction, besides its operands.
type use struct {
	region    ir.Value // that it is in, or divides
	first     ir.Value // a list: a region's breaks, what passes to a Param, or a variable's stores
	continues ir.Value // a list
	index     int32    // of a Param
}

func (s *sweeper) use(v ir.Value) *use { return &s.uses[s.facts[v].place] }

// track starts to track an instruction, as dead.
func (s *sweeper) track(v, region ir.Value) {
	f := s.at(v)
	f.marks |= dead
	f.place = int32(len(s.uses))
	f.link = 0
	s.uses = append(arena.Reserve(s.uses, 1), use{region: region})
}

// push puts v at the head of a list.
func (s *sweeper) push(list *ir.Value, v ir.Value) {
	s.facts[v].link = *list
	*list = v
}

// markLive marks v as live, unless it is already. A literal or a module-scope value is never dead.
func (s *sweeper) markLive(v ir.Value) {
	if uint(v) < uint(len(s.facts)) && s.facts[v].marks&dead != 0 {
		s.facts[v].marks &^= dead
		s.work = append(s.work, v)
	}
}

func (s *sweeper) sweep(f *ir.Func) {
	s.uses = s.uses[:0]
	s.params = s.params[:0]
	for _, v := range f.Vars {
		s.track(v, 0)
	}
	if s.findRoots(f) {
		s.mark(f.Value, sideEffectFree)
	}
	for len(s.work) > 0 {
		v := s.work[len(s.work)-1]
		s.work = s.work[:len(s.work)-1]
		s.markOperands(v)
	}
	// What is passed to a dead Param becomes 0, and is trimmed below.
	for _, param := range s.params {
		u := s.use(param)
		if s.is(param, dead) {
			for edge := u.first; edge != 0; edge = s.facts[edge].link {
				s.Passed(edge)[u.index] = 0
			}
		}
	}
	f.Body = slices.DeleteFunc(f.Body, func(v ir.Value) bool {
		op := s.Op(v)
		if op == ir.OpDebugValue {
			return !s.keepsDebugValue(v)
		}
		goesWithRegion := ir.Divides(op) || ir.IsTerminator(op) // An arm that stays needs its start and its end.
		if s.is(v, dead) && (!goesWithRegion || s.is(s.use(v).region, dead)) {
			return true
		}
		if ir.IsOwn(op) {
			s.TrimArgs(v)
		}
		return false
	})
	f.Vars = slices.DeleteFunc(f.Vars, func(v ir.Value) bool {
		s.facts[v].place = 0
		return s.is(v, dead)
	})
}

// findRoots makes the lists, and marks what has an effect. It reports whether that is only the function's returns.
func (s *sweeper) findRoots(f *ir.Func) (isSideEffectFree bool) {
	isSideEffectFree = true
	var region, edges ir.Value // edges pass to the Params that come next
	index := int32(0)
	for i, v := range f.Body {
		s.track(v, region)
		op := s.Op(v)
		args := s.Args(v)
		switch op {
		case ir.OpIf, ir.OpSwitch, ir.OpLoop:
			region = v
			edges = v
			index = 0
		case ir.OpElse, spirv.OpUnreachable:
		case ir.OpCase:
			edges = v
			index = 0
			if s.Op(f.Body[i-1]) == ir.OpFallthrough {
				s.facts[v].link = f.Body[i-1]
			}
		case ir.OpContinuing:
			edges = s.use(region).continues
			index = 0
		case ir.OpEnd:
			edges = s.use(region).first
			index = 0
			if edges == 0 && s.Op(region) == ir.OpLoop { // Nothing after it may run.
				s.markLive(region)
				isSideEffectFree = false
			}
			region = s.use(region).region
		case ir.OpParam:
			owner := s.use(f.Body[i-1]).region
			if s.Op(f.Body[i-1]) == ir.OpLoop {
				owner = f.Body[i-1]
			}
			*s.use(v) = use{region: owner, first: edges, index: index}
			s.params = append(s.params, v)
			index++
		case ir.OpBreak, ir.OpBreakIf, ir.OpBreakUnless:
			s.push(&s.use(args[0]).first, v)
		case ir.OpContinue:
			s.push(&s.use(args[0]).continues, v)
		case ir.OpRepeat:
			s.facts[args[0]].link = v
		case ir.OpFallthrough:
		case spirv.OpReturn, spirv.OpReturnValue:
			s.markLive(v)
		default:
			if op == spirv.OpStore && s.isSimpleAccess(v) {
				root := s.Root(args[0])
				isLocal := s.Op(root) == spirv.OpVariable && s.is(root, dead)
				if isLocal && !s.is(root, decorated) {
					s.push(&s.use(root).first, v)
					continue
				}
			}
			if s.hasEffect(v) {
				s.markLive(v)
				isSideEffectFree = false
			}
		}
	}
	return isSideEffectFree
}

// hasEffect reports whether v must run even if nothing uses its result.
func (e *editor) hasEffect(v ir.Value) bool {
	switch inst := e.Inst(v); inst.Op {
	case spirv.OpFunctionCall:
		return !e.is(e.Args(v)[0], sideEffectFree)
	case spirv.OpLoad:
		return !e.isSimpleAccess(v) || e.coherent && memoryOf(e.ClassOf(e.Args(v)[0])) == sharedMemory
	case spirv.OpImageRead, spirv.OpImageSparseRead:
		return inst.Flags&(ir.Coherent|ir.Volatile) != 0 || e.coherent
	default:
		return ir.EffectsOf(inst.Op)&ir.Writes != 0
	}
}

// markOperands marks all that the live instruction v needs.
func (s *sweeper) markOperands(v ir.Value) {
	u := s.use(v)
	args := s.Args(v)
	s.markLive(u.region)
	switch s.Op(v) {
	case ir.OpParam:
		for edge := u.first; edge != 0; edge = s.facts[edge].link {
			s.markLive(s.Passed(edge)[u.index])
		}
		return
	case ir.OpLoop, ir.OpBreak, ir.OpContinue:
		args = nil // What these pass is needed only if its Param is.
	case ir.OpBreakIf, ir.OpBreakUnless:
		args = args[:2] // the region and the condition
	}
	for _, a := range args {
		s.markLive(a)
	}
	for _, list := range [...]ir.Value{u.first, u.continues} {
		for ; list != 0; list = s.facts[list].link {
			s.markLive(list)
		}
	}
}
