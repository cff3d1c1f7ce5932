package pass

import (
	"math/bits"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The simplifier does in one walk all that can be told from what comes before an instruction. It folds constants
// (fold.go) and branches (branches.go), applies the rules of algebra.go and composite.go, and numbers values.
//
// Value numbering finds an instruction that repeats an earlier one. A hash table holds the instructions that are
// available, which means sure to have run by now. When an arm of a region ends, those that it added are taken out
// again.
//
//	a := Load(p); b := Load(p); Store(q, x); c := Load(p); d := Load(q)
//	a := Load(p);               Store(q, x); c := Load(p)                  and b is a, and d is x
//
// To get that right for loads, a clock ticks whenever something may change. Each kind of memory has a version, which is
// the time of its last change, and the version is a part of a load's key. So a load after a store finds no earlier
// load, and nothing has to be removed from the table. A derivative's key has the time at which its block began.

// A simplifier holds the state of that walk. The place of an instruction is one more than its index in the new body,
// in which what is taken out again leaves a 0.
type simplifier struct {
	*editor

	// Where the walk stands in the tree of regions.
	scopes      []scope
	unreachable bool
	continuing  int // how many continuing arms are open; each must get to its Repeat, so no branch in one is folded

	buckets   []int32      // the hash table; each is one more than an index in available, or 0
	available []expression // in the order in which they ran

	clock       uint32
	versions    [memories]uint32 // when each memory last may have changed
	block       uint32           // when the invocations that run together last may have changed
	unreadStore [memories]int    // the place of the last store, if nothing can have read it
	relaxed     ir.Type          // of the instruction that rules are applied to, if its precision is relaxed
	depth       int              // of rules that are applied to what a rule makes
}

// An expression is an instruction that need not be done again, or a store, whose value need not be loaded.
type expression struct {
	v          ir.Value
	hash, time uint32
	next       int32 // the one before it in its bucket
}

// A memory is the storage classes that one store may change.
type memory uint8

const (
	constantMemory memory = iota // what the shader cannot write
	ownMemory                    // what only this invocation sees
	outputMemory                 // the stage's outputs
	sharedMemory                 // what other invocations may write too
	memories
)

func memoryOf(class spirv.StorageClass) memory {
	switch class {
	case spirv.StorageClassInput, spirv.StorageClassUniform, spirv.StorageClassUniformConstant,
		spirv.StorageClassPushConstant:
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

// simplify rewrites one function.
func (s *simplifier) simplify(f *ir.Func) {
	s.buckets = append(s.buckets[:0], make([]int32, 1<<bits.Len(uint(len(f.Body))))...)
	s.available = s.available[:0]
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

// appendToBody appends an instruction to the new body, and notes its place there.
func (s *simplifier) appendToBody(v ir.Value) {
	s.keep(v)
	s.at(v).place = int32(len(s.fn.Body))
}

// tick returns a time that is later than all so far.
func (s *simplifier) tick() uint32 {
	s.clock++
	return s.clock
}

// newBlock notes that control flow has branched or joined.
func (s *simplifier) newBlock() {
	s.block = s.tick()
	s.unreadStore = [memories]int{}
}

// clobber forgets all that is known about memory.
func (s *simplifier) clobber() {
	s.newBlock()
	s.versions[ownMemory] = s.block
	s.versions[outputMemory] = s.block
	s.versions[sharedMemory] = s.block
}

// build returns the simplest value for a new instruction.
func (s *simplifier) build(op spirv.Op, t ir.Type, args ...ir.Value) ir.Value {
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
	// SPIR-V wants an image to be joined with its sampler in the block that uses the two.
	if len(args) > 0 && !args[0].IsLit() && s.Op(args[0]) == spirv.OpSampledImage {
		image := s.instruction(s.Clone(args[0]))
		args = s.Args(v)
		args[0] = image
	}
	effects := ir.EffectsOf(op)
	time := uint32(0)
	switch {
	case op == spirv.OpStore && s.isSimpleAccess(v):
		s.store(v)
		return v
	case op == spirv.OpImageWrite:
		s.versions[sharedMemory] = s.tick()
		s.appendToBody(v)
		return v
	case effects&(ir.Reads|ir.Writes) != 0 && s.hasEffect(v):
		s.clobber()
		s.unreachable = ir.IsTerminator(op)
		s.appendToBody(v)
		return v
	case op == spirv.OpFunctionCall, s.is(v, decorated):
		s.unreadStore = [memories]int{}
		s.appendToBody(v)
		return v
	case op == spirv.OpLoad:
		memory := memoryOf(s.ClassOf(args[0]))
		time = s.versions[memory]
		if s.is(s.Root(args[0]), volatile) {
			time = s.tick()
		}
	case effects&ir.Convergent != 0:
		time = s.block
		if effects&ir.Reads != 0 {
			time = max(time, s.versions[sharedMemory])
		}
	case effects&ir.Reads != 0:
		if op == ir.OpDebugValue {
			s.appendToBody(v)
			return v
		}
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

// number returns an earlier value that is the same as v at this time. If there is none, it appends v and returns that.
func (s *simplifier) number(v ir.Value, time uint32) ir.Value {
	inst := s.Inst(v)
	args := s.Args(v)
	h := hash(inst.Op, time, args)
	for i := *s.bucket(h); i != 0; i = s.available[i-1].next {
		candidate := &s.available[i-1]
		if candidate.hash != h || candidate.time != time {
			continue
		}
		earlier := s.Inst(candidate.v)
		earlierArgs := s.Args(candidate.v)
		isAsPrecise := earlier.Flags == inst.Flags || earlier.Flags == inst.Flags&^ir.RelaxedPrecision
		isLoadAfterStore := earlier.Op == spirv.OpStore && inst.Op == spirv.OpLoad
		switch {
		case !isAsPrecise:
		case earlier.Op == inst.Op && earlier.Type == inst.Type && slices.Equal(earlierArgs, args):
			return candidate.v
		case isLoadAfterStore && earlierArgs[0] == args[0] && s.TypeOf(earlierArgs[1]) == inst.Type:
			return earlierArgs[1]
		}
	}
	if inst.Op == spirv.OpLoad {
		s.unreadStore[memoryOf(s.ClassOf(args[0]))] = 0
	}
	s.makeAvailable(v, h, time)
	return v
}

// bucket returns the head of the chain for a hash. The table's size is a power of two.
func (s *simplifier) bucket(hash uint32) *int32 { return &s.buckets[hash&uint32(len(s.buckets)-1)] }

// makeAvailable appends v to the body, and enters it in the hash table.
func (s *simplifier) makeAvailable(v ir.Value, hash, time uint32) {
	bucket := s.bucket(hash)
	s.available = append(s.available, expression{v: v, hash: hash, time: time, next: *bucket})
	*bucket = int32(len(s.available))
	s.appendToBody(v)
}

// keepAvailable takes all but the first n expressions out of the hash table, the latest first.
func (s *simplifier) keepAvailable(n int) {
	for _, k := range slices.Backward(s.available[n:]) {
		*s.bucket(k.hash) = k.next
	}
	s.available = s.available[:n]
}

// store appends a simple store, and enters it under the key of the load that would read it back. If it overwrites a
// store that nothing has read, that one goes.
func (s *simplifier) store(v ir.Value) {
	args := s.Args(v)
	memory := memoryOf(s.ClassOf(args[0]))
	if memory == ownMemory && s.Op(args[1]) == spirv.OpUndef {
		return
	}
	s.versions[memory] = s.tick()
	// What is stored to a buffer may not be there afterwards. It may be out of bounds, or from a helper invocation.
	if memory == sharedMemory || s.is(s.Root(args[0]), volatile) {
		s.unreadStore[memory] = 0
		s.appendToBody(v)
		return
	}
	if last := s.unreadStore[memory]; last != 0 {
		earlier := s.Args(s.fn.Body[last-1])
		if earlier[0] == args[0] && s.TypeOf(earlier[1]) == s.TypeOf(args[1]) {
			s.fn.Body[last-1] = 0
		}
	}
	s.makeAvailable(v, hash(spirv.OpLoad, s.clock, args[:1]), s.clock)
	s.unreadStore[memory] = len(s.fn.Body)
}
