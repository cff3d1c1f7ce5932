package dxil

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A helper lane takes part in a quad's operations, and in none of a wave's. In Vulkan it may take part in both. So
// what it gives to one of a wave's is what changes nothing.

// across adds an operation on the subgroup.
func (t *translator) across(op spirv.Op, typ ir.Type, args ...ir.Value) ir.Value {
	return t.Emit(op, typ, append([]ir.Value{t.Uint(uint32(spirv.ScopeSubgroup))}, args...)...)
}

// unlessHelper returns x, or in a helper lane something else.
func (t *translator) unlessHelper(x, otherwise ir.Value) ir.Value {
	if t.Stage != d3d.Pixel {
		return x
	}
	return t.Select(t.isHelper(), otherwise, x)
}

func (t *translator) ballot(condition ir.Value) ir.Value {
	return t.across(spirv.OpGroupNonUniformBallot, t.Type(d3d.Uint, 4), t.unlessHelper(condition, t.Const(t.Bool(), 0)))
}

// first returns what x is in the first lane that is not a helper, or else in the first.
func (t *translator) first(x ir.Value) ir.Value {
	v := t.across(spirv.OpGroupNonUniformBroadcastFirst, t.TypeOf(x), x)
	if t.Stage != d3d.Pixel {
		return v
	}
	lanes := t.ballot(t.Const(t.Bool(), 1))
	some := t.Emit(spirv.OpAny, t.Bool(), t.CompareWith(spirv.OpINotEqual, lanes, 0))
	return t.Select(some, t.across(spirv.OpGroupNonUniformShuffle, t.TypeOf(x), x, t.across(spirv.OpGroupNonUniformBallotFindLSB, t.U32(), lanes)), v)
}

// laneInput reads a built-in variable of the subgroup, which may change wherever a ray is traced.
func (t *translator) laneInput(which spirv.BuiltIn) ir.Value {
	t.Require(spirv.CapabilityGroupNonUniform)
	variable, isNew := t.BuiltIn(which, spirv.StorageClassInput, t.U32())
	if isNew && d3d.RayStages.Has(t.Stage) {
		t.Decorate(variable, spirv.DecorationVolatile, 0)
	}
	return t.Load(variable)
}

func (t *translator) laneIndex() ir.Value { return t.laneInput(spirv.BuiltInSubgroupLocalInvocationId) }

// wave translates a call if it is one on a wave or a quad.
func (t *translator) wave(op opcode) bool {
	yes := t.Const(t.Bool(), 1)
	no := t.Const(t.Bool(), 0)
	switch op {
	case opWaveIsFirstLane:
		if t.Stage == d3d.Pixel {
			t.result(t.unlessHelper(t.Compare(spirv.OpIEqual, t.first(t.laneIndex()), t.laneIndex()), no))
		} else {
			t.result(t.across(spirv.OpGroupNonUniformElect, t.Bool()))
		}
	case opWaveGetLaneIndex:
		t.result(t.laneIndex())
	case opWaveGetLaneCount:
		t.result(t.laneInput(spirv.BuiltInSubgroupSize))
	case opWaveAnyTrue:
		t.result(t.across(spirv.OpGroupNonUniformAny, t.Bool(), t.unlessHelper(t.flag(0), no)))
	case opWaveAllTrue:
		t.result(t.across(spirv.OpGroupNonUniformAll, t.Bool(), t.unlessHelper(t.flag(0), yes)))
	case opWaveActiveAllEqual:
		x := t.laneValue()
		if t.Stage == d3d.Pixel {
			x = t.unlessHelper(x, t.first(x))
		}
		t.result(t.across(spirv.OpGroupNonUniformAllEqual, t.Bool(), x))
	case opWaveActiveBallot:
		t.maskResults(t.ballot(t.flag(0)))
	case opWaveAllBitCount:
		t.result(t.across(spirv.OpGroupNonUniformBallotBitCount, t.U32(), ir.Lit(spirv.GroupOperationReduce), t.ballot(t.flag(0))))
	case opWavePrefixBitCount, opWaveMultiPrefixBitCount:
		lanes := t.ballot(t.flag(0))
		if op == opWaveMultiPrefixBitCount {
			lanes = t.Apply(spirv.OpBitwiseAnd, lanes, t.vector(1, 4, t.U32()))
		}
		t.result(t.across(spirv.OpGroupNonUniformBallotBitCount, t.U32(), ir.Lit(spirv.GroupOperationExclusiveScan), lanes))
	case opWaveReadLaneFirst:
		t.result(t.first(t.laneValue()))
	case opWaveReadLaneAt:
		t.result(t.readLane(spirv.OpGroupNonUniformBroadcast, t.word(1), t.word(1)))
	case opQuadReadLaneAt:
		lane := t.ComputeWith(spirv.OpBitwiseAnd, t.word(1), 3)
		inWave := lane
		if !t.IsConstant(lane) {
			inWave = t.Apply(spirv.OpBitwiseOr, t.ComputeWith(spirv.OpBitwiseAnd, t.laneIndex(), ^3), lane)
		}
		t.result(t.readLane(spirv.OpGroupNonUniformQuadBroadcast, lane, inWave))
	case opQuadOp:
		x := t.laneValue()
		t.result(t.across(spirv.OpGroupNonUniformQuadSwap, t.TypeOf(x), x, t.Uint(uint32(t.number(1, 3)))))
	case opQuadVote:
		x := t.flag(0)
		combine := [...]spirv.Op{spirv.OpLogicalOr, spirv.OpLogicalAnd}[t.number(1, 2)]
		for direction := range uint32(2) {
			x = t.Apply(combine, x, t.across(spirv.OpGroupNonUniformQuadSwap, t.Bool(), x, t.Uint(direction)))
		}
		t.result(x)
	case opWaveActiveOp:
		t.result(t.reduce([...]reduction{sum, product, least, greatest}[t.number(1, 4)], spirv.GroupOperationReduce, t.number(2, 2) == 0, 0))
	case opWavePrefixOp:
		t.result(t.reduce([...]reduction{sum, product}[t.number(1, 2)], spirv.GroupOperationExclusiveScan, false, 0))
	case opWaveActiveBit:
		t.result(t.reduce([...]reduction{allBits, anyBits, oddBits}[t.number(1, 3)], spirv.GroupOperationReduce, false, 0))
	case opWaveMatch:
		x := t.laneValue()
		if t.kind(t.TypeOf(x)) == ir.Bool {
			x = t.Select(x, t.Uint(1), t.Uint(0))
		}
		t.maskResults(t.partition(t.Bitcast(t.integral(t.TypeOf(x)), x), t.ballot))
	case opWaveMultiPrefixOp:
		how := [...]reduction{sum, allBits, anyBits, oddBits, product}[t.number(5, 5)]
		mask := t.Apply(spirv.OpBitwiseAnd, t.vector(1, 4, t.U32()), t.ballot(yes))
		t.result(t.partition(mask, func(member ir.Value) ir.Value { return t.reduce(how, spirv.GroupOperationExclusiveScan, false, member) }))
	default:
		return false
	}
	return true
}

func (t *translator) laneValue() ir.Value {
	x := t.operand(0)
	t.scalar(t.TypeOf(x))
	return x
}

func (t *translator) maskResults(mask ir.Value) {
	t.results(4, func(i int) ir.Value { return t.Extract(mask, i) })
}

// readLane broadcasts from a lane that is constant, and shuffles from any other.
func (t *translator) readLane(broadcast spirv.Op, lane, inWave ir.Value) ir.Value {
	x := t.laneValue()
	if t.IsConstant(lane) {
		return t.across(broadcast, t.TypeOf(x), x, lane)
	}
	return t.across(spirv.OpGroupNonUniformShuffle, t.TypeOf(x), x, inWave)
}

// A reduction has its operations on Booleans, unsigned and signed integers and floats, and the number that changes nothing.
type reduction struct {
	ops      [4]spirv.Op
	identity float64
}

var (
	sum      = reduction{ops: [4]spirv.Op{0, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformFAdd}, identity: 0}
	product  = reduction{ops: [4]spirv.Op{0, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformFMul}, identity: 1}
	least    = reduction{ops: [4]spirv.Op{0, spirv.OpGroupNonUniformUMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformFMin}, identity: math.MaxFloat64}
	greatest = reduction{ops: [4]spirv.Op{0, spirv.OpGroupNonUniformUMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformFMax}, identity: -math.MaxFloat64}
	allBits  = reduction{ops: [4]spirv.Op{spirv.OpGroupNonUniformLogicalAnd, spirv.OpGroupNonUniformBitwiseAnd}, identity: -1}
	anyBits  = reduction{ops: [4]spirv.Op{spirv.OpGroupNonUniformLogicalOr, spirv.OpGroupNonUniformBitwiseOr}, identity: 0}
	oddBits  = reduction{ops: [4]spirv.Op{spirv.OpGroupNonUniformLogicalXor, spirv.OpGroupNonUniformBitwiseXor}, identity: 0}
)

// reduce combines the first operand over the wave, or over the lanes in which member holds if that is not 0.
func (t *translator) reduce(r reduction, how spirv.GroupOperation, signed bool, member ir.Value) ir.Value {
	x := t.laneValue()
	typ := t.TypeOf(x)
	kind, width := t.KindOf(typ)
	if kind == ir.Uint && signed {
		kind = ir.Int
	}
	op := r.ops[kind-ir.Bool]
	if op == 0 {
		t.mistyped()
	}
	var identity ir.Value
	switch isLeast := r.identity > 0; {
	case math.Abs(r.identity) <= 1:
		identity = t.Number(typ, r.identity)
	case kind == ir.Float:
		identity = t.Number(typ, math.Inf(int(math.Copysign(1, r.identity))))
	case isLeast && kind == ir.Int:
		identity = t.Const(typ, 1<<(width-1)-1)
	case kind == ir.Int:
		identity = t.Const(typ, 1<<(width-1))
	case isLeast:
		identity = t.Integer(typ, -1)
	default:
		identity = t.Zero(typ)
	}
	if member != 0 {
		x = t.Select(member, x, identity)
	}
	return t.across(op, typ, ir.Lit(how), t.unlessHelper(x, identity))
}

// partition runs an operation once for each value that a key has in the wave, and returns its result for this lane's.
func (t *translator) partition(key ir.Value, operation func(member ir.Value) ir.Value) ir.Value {
	loop := t.Loop()
	member := t.Compare(spirv.OpIEqual, key, t.across(spirv.OpGroupNonUniformBroadcastFirst, t.TypeOf(key), key))
	if t.TypeOf(member) != t.Bool() {
		member = t.Emit(spirv.OpAll, t.Bool(), member)
	}
	v := operation(member)
	t.BreakIf(loop, member, true, v)
	t.End()
	return t.Param(t.TypeOf(v))
}
