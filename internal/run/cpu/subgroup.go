package cpu

// A subgroup is one block of lanes. Most of its operations come down to three: a ballot, a scan, and taking a scalar
// from another lane. A helper adds nothing to the first two.

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// SubgroupSize is how many invocations a subgroup has.
const SubgroupSize = blockSize

func (t *translator) subgroup(op spirv.Op, typ ir.Type, args []ir.Value) value {
	if ir.OpClass(op) == ir.SubgroupArithmetic {
		return t.subgroupArithmetic(op, args)
	}
	var x value
	if len(args) > 1 || op != spirv.OpGroupNonUniformElect {
		x = t.value(args[len(args)-1])
	}
	lane := t.laneInSubgroup()
	switch op {
	case spirv.OpGroupNonUniformElect:
		return value{t.apply(spirv.OpIEqual, 0, lane, t.firstActive())}
	case spirv.OpGroupNonUniformAll:
		return value{t.scan(spirv.OpBitwiseAnd, spirv.GroupOperationReduce, SubgroupSize, x[0])}
	case spirv.OpGroupNonUniformAny:
		return value{t.scan(spirv.OpBitwiseOr, spirv.GroupOperationReduce, SubgroupSize, x[0])}
	case spirv.OpGroupNonUniformQuadAllKHR:
		return value{t.acrossQuad(spirv.OpLogicalAnd, x[0])}
	case spirv.OpGroupNonUniformQuadAnyKHR:
		return value{t.acrossQuad(spirv.OpLogicalOr, x[0])}
	case spirv.OpGroupNonUniformAllEqual:
		return value{t.allEqual(x, t.TypeOf(args[1]))}
	case spirv.OpGroupNonUniformBallot:
		return value{t.ballot(x[0]), t.uint(0), t.uint(0), t.uint(0)}
	case spirv.OpGroupNonUniformInverseBallot:
		return value{t.hasBit(x[0], lane)}
	case spirv.OpGroupNonUniformBallotBitExtract:
		return value{t.hasBit(t.value(args[1])[0], t.resize(x[0], 32, false))}
	case spirv.OpGroupNonUniformBallotBitCount:
		return value{t.resize(t.countBits(spirv.GroupOperation(args[1].Lit()), x[0]), t.widthOf(typ), false)}
	case spirv.OpGroupNonUniformBallotFindLSB:
		return value{t.resize(t.apply(spirv.GLSLFindILsb, 32, t.and(x[0], wholeBlock)), t.widthOf(typ), true)}
	case spirv.OpGroupNonUniformBallotFindMSB:
		return value{t.resize(t.apply(spirv.GLSLFindUMsb, 32, t.and(x[0], wholeBlock)), t.widthOf(typ), true)}
	}
	return t.shuffle(t.value(args[1]), t.sourceLane(op, args))
}

// acrossQuad joins the scalars of the four lanes of each quad.
func (t *translator) acrossQuad(op spirv.Op, x scalar) scalar {
	return t.fold(op, generate(4, func(i int) scalar {
		return t.shuffle(value{x}, t.apply(spirv.OpBitwiseXor, 32, t.laneInSubgroup(), t.uint(i)))[0]
	}))
}

func (t *translator) laneInSubgroup() scalar {
	if t.laneIndex == 0 {
		t.laneIndex = t.table(func(lane int) uint32 { return uint32(lane % SubgroupSize) })
	}
	return word(t.laneIndex)
}

func (t *translator) and(x scalar, mask int) scalar {
	return t.apply(spirv.OpBitwiseAnd, 32, x, t.uint(mask))
}

func (t *translator) hasBit(mask, index scalar) scalar {
	return t.apply(spirv.OpINotEqual, 0, t.and(t.apply(spirv.OpShiftRightLogical, 32, mask, index), 1), t.uint(0))
}

func (t *translator) ballot(condition scalar) scalar {
	own := t.apply(spirv.OpShiftLeftLogical, 32, t.resize(condition, 32, false), t.laneInSubgroup())
	return t.scan(spirv.OpBitwiseOr, spirv.GroupOperationReduce, SubgroupSize, own)
}

func (t *translator) firstActive() scalar {
	return word(t.compute(func(m *machine, s *step) {
		result, blocks := m.result(s.out[0], varying)
		for _, first := range blocks {
			for i := range blockSize {
				result.set(first+i, uint32(lowest(m.acting(first))))
			}
		}
	}))
}

func (t *translator) countBits(operation spirv.GroupOperation, mask scalar) scalar {
	counted := t.table(func(lane int) uint32 {
		switch operation {
		case spirv.GroupOperationInclusiveScan:
			return 2<<(lane%SubgroupSize) - 1
		case spirv.GroupOperationExclusiveScan:
			return 1<<(lane%SubgroupSize) - 1
		}
		return wholeBlock
	})
	return t.apply(spirv.OpBitCount, 32, t.apply(spirv.OpBitwiseAnd, 32, mask, word(counted)))
}

func (t *translator) allEqual(v value, typ ir.Type) scalar {
	equal := spirv.OpIEqual
	if kind, _ := t.KindOf(typ); kind == ir.Float {
		equal = spirv.OpFOrdEqual
	}
	first := t.shuffle(v, t.firstActive())
	isLikeFirst := t.fold(spirv.OpLogicalAnd, generate(len(v), func(i int) scalar {
		return t.apply(equal, 0, v[i], first[i])
	}))
	return t.scan(spirv.OpBitwiseAnd, spirv.GroupOperationReduce, SubgroupSize, isLikeFirst)
}

// sourceLane returns the lane that each lane takes its result from, for an operation that moves values between them.
func (t *translator) sourceLane(op spirv.Op, args []ir.Value) scalar {
	if op == spirv.OpGroupNonUniformBroadcastFirst {
		return t.firstActive()
	}
	lane := t.laneInSubgroup()
	n := t.resize(t.value(args[2])[0], 32, false)
	inCluster := func(size int, index scalar) scalar {
		return t.apply(spirv.OpBitwiseOr, 32, t.and(lane, -size), t.and(index, size-1))
	}
	switch op {
	case spirv.OpGroupNonUniformShuffleXor:
		return t.apply(spirv.OpBitwiseXor, 32, lane, n)
	case spirv.OpGroupNonUniformShuffleUp:
		return t.apply(spirv.OpISub, 32, lane, n)
	case spirv.OpGroupNonUniformShuffleDown:
		return t.apply(spirv.OpIAdd, 32, lane, n)
	case spirv.OpGroupNonUniformQuadBroadcast:
		return inCluster(4, n)
	case spirv.OpGroupNonUniformQuadSwap:
		return t.apply(spirv.OpBitwiseXor, 32, lane, t.apply(spirv.OpIAdd, 32, n, t.uint(1)))
	case spirv.OpGroupNonUniformRotateKHR:
		return inCluster(t.clusterSize(args[3:]), t.apply(spirv.OpIAdd, 32, lane, n))
	}
	return n
}

// clusterSize returns what an instruction's optional last operand says.
func (t *translator) clusterSize(optional []ir.Value) int {
	if len(optional) == 0 {
		return SubgroupSize
	}
	size, isKnown := t.known(t.value(optional[0])[0])
	if !isKnown || size == 0 || size&(size-1) != 0 {
		refuse("clusters whose size is not a constant power of two")
	}
	return int(min(size, SubgroupSize))
}

// shuffle returns the value that another lane has. That of a lane which is not active may be zero.
func (t *translator) shuffle(v value, from scalar) value {
	one := func(r reg) reg {
		if r == 0 {
			return 0
		}
		return t.compute(runShuffle, r, from.low)
	}
	return generate(len(v), func(i int) scalar {
		return scalar{low: one(v[i].low), high: one(v[i].high), origin: one(v[i].origin), width: v[i].width}
	})
}

func runShuffle(m *machine, s *step) {
	x := m.registers[s.in[0]]
	from := m.registers[s.in[1]]
	if x.isUniform() {
		m.registers[s.out[0]].fill(x.at(0))
		return
	}
	result, blocks := m.result(s.out[0], varying)
	for _, first := range blocks {
		needed := uint32(m.needed(first))
		words := x.words(first)
		r := result.words(first)
		for i, lane := range from.words(first) {
			r[i] = words[lane%blockSize] & -(needed >> (lane % blockSize) & 1)
		}
	}
}

func (t *translator) subgroupArithmetic(op spirv.Op, args []ir.Value) value {
	operation := spirv.GroupOperation(args[1].Lit())
	switch operation {
	case spirv.GroupOperationClusteredReduce:
		operation = spirv.GroupOperationReduce
	case spirv.GroupOperationReduce, spirv.GroupOperationInclusiveScan, spirv.GroupOperationExclusiveScan:
	default:
		refuse("partitioned subgroup operations")
	}
	v := t.value(args[2])
	cluster := t.clusterSize(args[3:])
	return generate(len(v), func(i int) scalar { return t.scan(arithmeticOf(op), operation, cluster, v[i]) })
}

// identityOf returns the scalar that an operation leaves the other operand unchanged by.
func identityOf(op spirv.Op, width int) uint64 {
	ones := ^uint64(0) >> (64 - max(width, 1))
	switch op {
	case spirv.OpIMul:
		return 1
	case spirv.OpFMul:
		return ir.FloatBits(1, width)
	case spirv.OpBitwiseAnd, spirv.GLSLUMin:
		return ones
	case spirv.GLSLSMin:
		return ones >> 1
	case spirv.GLSLSMax:
		return ones ^ ones>>1
	case spirv.GLSLNMin:
		return ir.FloatBits(math.Inf(1), width)
	case spirv.GLSLNMax:
		return ir.FloatBits(math.Inf(-1), width)
	}
	return 0
}

// scan joins the active lanes of each cluster from the first to the last. Each gets the whole, or what comes before it.
func (t *translator) scan(op spirv.Op, operation spirv.GroupOperation, cluster int, x scalar) scalar {
	combine := combinerOf(op, x.width)
	identity := identityOf(op, x.width)
	scanCluster := func(m *machine, s *step, first int, active uint8) {
		total := identity
		for lanes := active; lanes != 0; lanes &= lanes - 1 {
			lane := first + lowest(lanes)
			before := total
			if m.isActing(lane) {
				total = combine(total, m.wideOperand(s, 0, lane))
			}
			if operation == spirv.GroupOperationExclusiveScan {
				m.setWideResult(s, lane, x.isWide(), before)
			} else {
				m.setWideResult(s, lane, x.isWide(), total)
			}
		}
		for lanes := active; lanes != 0 && operation == spirv.GroupOperationReduce; lanes &= lanes - 1 {
			m.setWideResult(s, first+lowest(lanes), x.isWide(), total)
		}
	}
	result := t.newScalar(x.width)
	t.add(pure, func(m *machine, s *step) {
		m.vary(s)
		for _, first := range m.active.blocks {
			for start := 0; start < blockSize; start += cluster {
				scanCluster(m, s, first, m.active.at(first)&uint8((1<<cluster-1)<<start))
			}
		}
	}, result.halves(), x.low, x.high)
	if x.origin != 0 {
		result.origin = t.scan(spirv.GLSLUMax, operation, cluster, word(x.origin)).low
	}
	return result
}

// subgroupBuiltIn returns an input that depends only on a lane's place in its subgroup, or nil if it is none.
func (t *translator) subgroupBuiltIn(builtIn spirv.BuiltIn) value {
	mask := func(bits func(own uint32) uint32) value {
		first := t.table(func(lane int) uint32 { return bits(1<<(lane%SubgroupSize)) & wholeBlock })
		return value{word(first), t.uint(0), t.uint(0), t.uint(0)}
	}
	switch builtIn {
	case spirv.BuiltInSubgroupSize:
		return value{t.uint(SubgroupSize)}
	case spirv.BuiltInSubgroupLocalInvocationId:
		return value{t.laneInSubgroup()}
	case spirv.BuiltInSubgroupEqMask:
		return mask(func(own uint32) uint32 { return own })
	case spirv.BuiltInSubgroupLtMask:
		return mask(func(own uint32) uint32 { return own - 1 })
	case spirv.BuiltInSubgroupLeMask:
		return mask(func(own uint32) uint32 { return 2*own - 1 })
	case spirv.BuiltInSubgroupGtMask:
		return mask(func(own uint32) uint32 { return ^(2*own - 1) })
	case spirv.BuiltInSubgroupGeMask:
		return mask(func(own uint32) uint32 { return ^(own - 1) })
	}
	return nil
}
