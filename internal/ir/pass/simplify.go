package pass

import (
	"math/bits"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A simplifier does in one walk all that can be told from what comes before an instruction: it folds constants and
// branches, applies the rules of algebra.go and composite.go, and numbers values. The place of an instruction is one more
// than its index in the new body, in which what is taken out again leaves a 0.
type simplifier struct {
	*editor
	flow

	buckets []int32  // one more than an index in known
	known   []number // the values that are visible here, in order

	clock    uint32
	versions [memories]uint32 // when each memory last may have changed
	block    uint32           // when the invocations that run together last may have changed
	unread   [memories]int    // the place of the last store, if nothing can have read it
	relaxed  ir.Type          // of the instruction that rules are applied to, if its precision is relaxed
	depth    int              // of rules that are applied to what a rule makes
}

// A number is an instruction that need not be done again, or a store, whose value need not be loaded.
type number struct {
	v          ir.Value
	hash, time uint32
	next       int32
}

// A memory is the storage classes that one store may change.
type memory uint8

const (
	constantMemory memory = iota
	ownMemory
	outputMemory
	sharedMemory
	memories
)

func memoryOf(class spirv.StorageClass) memory {
	switch class {
	case spirv.StorageClassInput, spirv.StorageClassUniform, spirv.StorageClassUniformConstant, spirv.StorageClassPushConstant:
		return constantMemory
	case spirv.StorageClassFunction, spirv.StorageClassPrivate:
		return ownMemory
	case spirv.StorageClassOutput:
		return outputMemory
	}
	return sharedMemory
}

// maxRuleDepth is how many times over rules are applied to what other rules make.
const maxRuleDepth = 6

func (s *simplifier) function(f *ir.Func) {
	s.buckets = append(s.buckets[:0], make([]int32, 1<<bits.Len(uint(len(f.Body))))...)
	s.known = s.known[:0]
	s.scopes = s.scopes[:0]
	s.unreachable = false
	s.continuing = 0
	s.relaxed = 0
	s.clock = 0
	s.versions = [memories]uint32{}
	s.clobber()
	for code := s.rewrite(f); len(code) > 0; {
		v := code[0]
		op := s.Op(v)
		if s.unreachable && !ir.Divides(op) {
			code = skipArm(s.Module, code)
			continue
		}
		s.take(v)
		code = code[1:]
		if ir.IsOwn(op) {
			params := paramsAt(s.Module, code)
			s.newBlock()
			s.control(v, params)
			code = code[len(params):]
		} else if same := s.instruction(v); same != v {
			s.replace(v, same)
		}
	}
	f.Body = slices.DeleteFunc(f.Body, func(v ir.Value) bool { return v == 0 })
}

func (s *simplifier) put(v ir.Value) {
	s.keep(v)
	s.at(v).place = int32(len(s.fn.Body))
}

func (s *simplifier) tick() uint32 {
	s.clock++
	return s.clock
}

func (s *simplifier) newBlock() {
	s.block = s.tick()
	s.unread = [memories]int{}
}

// clobber forgets all that is known about memory.
func (s *simplifier) clobber() {
	s.newBlock()
	s.versions[ownMemory], s.versions[outputMemory], s.versions[sharedMemory] = s.block, s.block, s.block
}

// make returns the simplest value for a new instruction.
func (s *simplifier) make(op spirv.Op, t ir.Type, args ...ir.Value) ir.Value {
	v := s.Emit(op, t, args...)
	s.fn.Body = s.fn.Body[:len(s.fn.Body)-1]
	if t == s.relaxed {
		s.Inst(v).Flags = ir.RelaxedPrecision
	}
	s.depth++
	v = s.instruction(v)
	s.depth--
	return v
}

// instruction returns what stands for v, which is v itself if it has to be put in the body.
func (s *simplifier) instruction(v ir.Value) ir.Value {
	op := s.Op(v)
	args := s.Args(v)
	if len(args) > 0 && !args[0].IsLit() && s.Op(args[0]) == spirv.OpSampledImage { // It must be made in its user's block.
		image := s.instruction(s.Clone(args[0]))
		args = s.Args(v)
		args[0] = image
	}
	effects := ir.EffectsOf(op)
	time := uint32(0)
	switch {
	case op == spirv.OpStore && s.isOrdinary(v):
		s.store(v)
		return v
	case op == spirv.OpImageWrite:
		s.versions[sharedMemory] = s.tick()
		s.put(v)
		return v
	case effects&(ir.Reads|ir.Writes) != 0 && s.hasEffect(v):
		s.clobber()
		s.unreachable = ir.IsTerminator(op)
		s.put(v)
		return v
	case op == spirv.OpFunctionCall, s.is(v, decorated):
		s.unread = [memories]int{}
		s.put(v)
		return v
	case op == spirv.OpLoad:
		memory := memoryOf(s.ClassOf(args[0]))
		time = s.versions[memory]
		if s.is(s.Root(args[0]), changing) {
			time = s.tick()
		}
	case effects&ir.Convergent != 0:
		time = s.block
		if effects&ir.Reads != 0 {
			time = max(time, s.versions[sharedMemory])
		}
	case effects&ir.Reads != 0:
		time = s.versions[sharedMemory]
	case s.depth < maxRuleDepth:
		if simpler := s.applyRules(v); simpler != 0 {
			return simpler
		}
	}
	return s.number(v, time)
}

// applyRules returns a simpler value for v, or 0. What the rules make in place of a relaxed instruction is relaxed too.
func (s *simplifier) applyRules(v ir.Value) ir.Value {
	if s.Inst(v).Flags&ir.RelaxedPrecision == 0 {
		return s.rule(v)
	}
	outer := s.relaxed
	s.relaxed = s.TypeOf(v)
	simpler := s.rule(v)
	s.relaxed = outer
	return simpler
}

func hash(op spirv.Op, time uint32, args []ir.Value) uint32 {
	const mix = 0x9e3779b97f4a7c15
	h := (uint64(op)<<32 | uint64(time)) * mix
	for _, a := range args {
		h = (h ^ h>>29 ^ uint64(a)) * mix
	}
	return uint32(h >> 32)
}

// number returns an earlier value that is the same as v at this time, or else puts v.
func (s *simplifier) number(v ir.Value, time uint32) ir.Value {
	inst := s.Inst(v)
	args := s.Args(v)
	h := hash(inst.Op, time, args)
	for i := s.buckets[h&uint32(len(s.buckets)-1)]; i != 0; i = s.known[i-1].next {
		n := &s.known[i-1]
		if n.hash != h || n.time != time {
			continue
		}
		other := s.Inst(n.v)
		its := s.Args(n.v)
		switch {
		case other.Flags != inst.Flags && other.Flags != inst.Flags&^ir.RelaxedPrecision: // More precision will do.
		case other.Op == inst.Op && other.Type == inst.Type && slices.Equal(its, args):
			return n.v
		case other.Op == spirv.OpStore && inst.Op == spirv.OpLoad && its[0] == args[0] && s.TypeOf(its[1]) == inst.Type:
			return its[1]
		}
	}
	if inst.Op == spirv.OpLoad {
		s.unread[memoryOf(s.ClassOf(args[0]))] = 0
	}
	s.learn(v, h, time)
	return v
}

func (s *simplifier) learn(v ir.Value, hash, time uint32) {
	bucket := &s.buckets[hash&uint32(len(s.buckets)-1)]
	s.known = append(s.known, number{v: v, hash: hash, time: time, next: *bucket})
	*bucket = int32(len(s.known))
	s.put(v)
}

// forget drops all but the first n known values.
func (s *simplifier) forget(n int) {
	for _, k := range slices.Backward(s.known[n:]) {
		s.buckets[k.hash&uint32(len(s.buckets)-1)] = k.next
	}
	s.known = s.known[:n]
}

func (s *simplifier) store(v ir.Value) {
	args := s.Args(v)
	memory := memoryOf(s.ClassOf(args[0]))
	if memory == ownMemory && s.Op(args[1]) == spirv.OpUndef {
		return
	}
	// What is stored to a buffer may not be there afterwards: it may be out of bounds, or stored by a helper invocation.
	s.versions[memory] = s.tick()
	if memory == sharedMemory || s.is(s.Root(args[0]), changing) {
		s.unread[memory] = 0
		s.put(v)
		return
	}
	if last := s.unread[memory]; last != 0 && s.Args(s.fn.Body[last-1])[0] == args[0] && s.TypeOf(s.Args(s.fn.Body[last-1])[1]) == s.TypeOf(args[1]) {
		s.fn.Body[last-1] = 0
	}
	s.learn(v, hash(spirv.OpLoad, s.clock, args[:1]), s.clock)
	s.unread[memory] = len(s.fn.Body)
}
