package dxil

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file translates the operations on waves and quads, which SPIR-V calls subgroups and quads. Most are one
// instruction. The difference is in a pixel shader's helper lanes, which run only so that their neighbours have
// derivatives. In Direct3D a helper takes part in a quad's operations, and in none of a wave's. In Vulkan it may take
// part in both. So a helper gives a wave's operation the value that changes nothing:
//
//	WaveActiveSum(x)      gives      OpGroupNonUniformIAdd(isHelper ? 0 : x)

// subgroupOp adds an operation on the subgroup.
func (t *translator) subgroupOp(op spirv.Op, typ ir.Type, args ...ir.Value) ir.Value {
	return t.Emit(op, typ, append([]ir.Value{t.Uint(uint32(spirv.ScopeSubgroup))}, args...)...)
}

// unlessHelper returns x, or in a helper lane something else.
func (t *translator) unlessHelper(x, otherwise ir.Value) ir.Value {
	if t.Stage != d3d.Pixel {
		return x
	}
	return t.Select(t.isHelper(), otherwise, x)
}

// ballot returns the mask of the lanes, other than helpers, in which a condition holds.
func (t *translator) ballot(condition ir.Value) ir.Value {
	mask := t.Type(d3d.Uint, 4)
	return t.subgroupOp(spirv.OpGroupNonUniformBallot, mask, t.unlessHelper(condition, t.Const(t.Bool(), 0)))
}

// countLanes counts the lanes in a mask: all of them, or those before this one.
func (t *translator) countLanes(how spirv.GroupOperation, mask ir.Value) ir.Value {
	return t.subgroupOp(spirv.OpGroupNonUniformBallotBitCount, t.U32(), ir.Lit(how), mask)
}

// firstActive returns what x is in the first lane that is not a helper, or else in the first.
func (t *translator) firstActive(x ir.Value) ir.Value {
	v := t.subgroupOp(spirv.OpGroupNonUniformBroadcastFirst, t.TypeOf(x), x)
	if t.Stage != d3d.Pixel {
		return v
	}
	lanes := t.ballot(t.Const(t.Bool(), 1))
	some := t.Emit(spirv.OpAny, t.Bool(), t.CompareWith(spirv.OpINotEqual, lanes, 0))
	lane := t.subgroupOp(spirv.OpGroupNonUniformBallotFindLSB, t.U32(), lanes)
	return t.Select(some, t.subgroupOp(spirv.OpGroupNonUniformShuffle, t.TypeOf(x), x, lane), v)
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
			t.result(t.unlessHelper(t.Compare(spirv.OpIEqual, t.firstActive(t.laneIndex()), t.laneIndex()), no))
		} else {
			t.result(t.subgroupOp(spirv.OpGroupNonUniformElect, t.Bool()))
		}
	case opWaveGetLaneIndex:
		t.result(t.laneIndex())
	case opWaveGetLaneCount:
		t.result(t.laneInput(spirv.BuiltInSubgroupSize))
	case opWaveAnyTrue:
		t.result(t.subgroupOp(spirv.OpGroupNonUniformAny, t.Bool(), t.unlessHelper(t.boolArg(0), no)))
	case opWaveAllTrue:
		t.result(t.subgroupOp(spirv.OpGroupNonUniformAll, t.Bool(), t.unlessHelper(t.boolArg(0), yes)))
	case opWaveActiveAllEqual:
		x := t.laneValue()
		if t.Stage == d3d.Pixel {
			x = t.unlessHelper(x, t.firstActive(x))
		}
		t.result(t.subgroupOp(spirv.OpGroupNonUniformAllEqual, t.Bool(), x))
	case opWaveActiveBallot:
		t.maskResults(t.ballot(t.boolArg(0)))
	case opWaveAllBitCount:
		t.result(t.countLanes(spirv.GroupOperationReduce, t.ballot(t.boolArg(0))))
	case opWavePrefixBitCount, opWaveMultiPrefixBitCount:
		lanes := t.ballot(t.boolArg(0))
		if op == opWaveMultiPrefixBitCount {
			lanes = t.Apply(spirv.OpBitwiseAnd, lanes, t.vectorArg(1, 4, t.U32()))
		}
		t.result(t.countLanes(spirv.GroupOperationExclusiveScan, lanes))
	case opWaveReadLaneFirst:
		t.result(t.firstActive(t.laneValue()))
	case opWaveReadLaneAt:
		t.result(t.readLane(spirv.OpGroupNonUniformBroadcast, t.u32Arg(1), t.u32Arg(1)))
	case opQuadReadLaneAt:
		lane := t.ComputeWith(spirv.OpBitwiseAnd, t.u32Arg(1), 3)
		inWave := lane
		if !t.IsConstant(lane) {
			quad := t.ComputeWith(spirv.OpBitwiseAnd, t.laneIndex(), ^3)
			inWave = t.Apply(spirv.OpBitwiseOr, quad, lane)
		}
		t.result(t.readLane(spirv.OpGroupNonUniformQuadBroadcast, lane, inWave))
	case opQuadOp:
		x := t.laneValue()
		t.result(t.subgroupOp(spirv.OpGroupNonUniformQuadSwap, t.TypeOf(x), x, t.Uint(uint32(t.constArg(1, 3)))))
	case opQuadVote:
		x := t.boolArg(0)
		combine := [...]spirv.Op{spirv.OpLogicalOr, spirv.OpLogicalAnd}[t.constArg(1, 2)]
		for direction := range uint32(2) {
			x = t.Apply(combine, x, t.subgroupOp(spirv.OpGroupNonUniformQuadSwap, t.Bool(), x, t.Uint(direction)))
		}
		t.result(x)
	case opWaveActiveOp:
		r := [...]reduction{sum, product, least, greatest}[t.constArg(1, 4)]
		signed := t.constArg(2, 2) == 0
		t.result(t.reduce(r, spirv.GroupOperationReduce, signed, 0))
	case opWavePrefixOp:
		r := [...]reduction{sum, product}[t.constArg(1, 2)]
		t.result(t.reduce(r, spirv.GroupOperationExclusiveScan, false, 0))
	case opWaveActiveBit:
		r := [...]reduction{allBits, anyBits, oddBits}[t.constArg(1, 3)]
		t.result(t.reduce(r, spirv.GroupOperationReduce, false, 0))
	case opWaveMatch:
		x := t.laneValue()
		if t.kind(t.TypeOf(x)) == ir.Bool {
			x = t.Select(x, t.Uint(1), t.Uint(0))
		}
		t.maskResults(t.partition(t.Bitcast(t.withIntegers(t.TypeOf(x)), x), t.ballot))
	case opWaveMultiPrefixOp:
		how := [...]reduction{sum, allBits, anyBits, oddBits, product}[t.constArg(5, 5)]
		mask := t.Apply(spirv.OpBitwiseAnd, t.vectorArg(1, 4, t.U32()), t.ballot(yes))
		t.result(t.partition(mask, func(member ir.Value) ir.Value {
			return t.reduce(how, spirv.GroupOperationExclusiveScan, false, member)
		}))
	default:
		return false
	}
	return true
}

// laneValue returns the first operand, which must be a scalar.
func (t *translator) laneValue() ir.Value {
	x := t.operand(0)
	t.scalar(t.TypeOf(x))
	return x
}

// maskResults gives a call the four words of a mask of lanes.
func (t *translator) maskResults(mask ir.Value) {
	t.results(4, func(i int) ir.Value { return t.Extract(mask, i) })
}

// readLane broadcasts from a lane that is constant, and shuffles from any other.
func (t *translator) readLane(broadcast spirv.Op, lane, inWave ir.Value) ir.Value {
	x := t.laneValue()
	if t.IsConstant(lane) {
		return t.subgroupOp(broadcast, t.TypeOf(x), x, lane)
	}
	return t.subgroupOp(spirv.OpGroupNonUniformShuffle, t.TypeOf(x), x, inWave)
}

// A reduction is a way to combine the values of a wave. It has an operation for each kind of scalar that it takes.
type reduction struct {
	onBool, onUint, onInt, onFloat spirv.Op

	// identity is the number that changes nothing. The largest floats stand for the ends of any type's range.
	identity float64
}

var (
	sum = reduction{
		onUint: spirv.OpGroupNonUniformIAdd, onInt: spirv.OpGroupNonUniformIAdd, onFloat: spirv.OpGroupNonUniformFAdd,
	}
	product = reduction{
		onUint: spirv.OpGroupNonUniformIMul, onInt: spirv.OpGroupNonUniformIMul, onFloat: spirv.OpGroupNonUniformFMul,
		identity: 1,
	}
	least = reduction{
		onUint: spirv.OpGroupNonUniformUMin, onInt: spirv.OpGroupNonUniformSMin, onFloat: spirv.OpGroupNonUniformFMin,
		identity: math.MaxFloat64,
	}
	greatest = reduction{
		onUint: spirv.OpGroupNonUniformUMax, onInt: spirv.OpGroupNonUniformSMax, onFloat: spirv.OpGroupNonUniformFMax,
		identity: -math.MaxFloat64,
	}
	allBits = reduction{
		onBool: spirv.OpGroupNonUniformLogicalAnd, onUint: spirv.OpGroupNonUniformBitwiseAnd,
		identity: -1,
	}
	anyBits = reduction{onBool: spirv.OpGroupNonUniformLogicalOr, onUint: spirv.OpGroupNonUniformBitwiseOr}
	oddBits = reduction{onBool: spirv.OpGroupNonUniformLogicalXor, onUint: spirv.OpGroupNonUniformBitwiseXor}
)

// reduce combines the first operand over the wave, or over the lanes in which member holds if that is not 0.
func (t *translator) reduce(r reduction, how spirv.GroupOperation, signed bool, member ir.Value) ir.Value {
	x := t.laneValue()
	typ := t.TypeOf(x)
	kind, width := t.KindOf(typ)
	if kind == ir.Uint && signed {
		kind = ir.Int
	}
	op := [...]spirv.Op{ir.Bool: r.onBool, ir.Uint: r.onUint, ir.Int: r.onInt, ir.Float: r.onFloat}[kind]
	if op == 0 {
		t.failTypes()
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
	return t.subgroupOp(op, typ, ir.Lit(how), t.unlessHelper(x, identity))
}

// partition runs an operation once for each value that a key has in the wave, and returns its result for this lane's
// value. In each round of a loop, the lanes that agree with the first are the members, and then leave.
func (t *translator) partition(key ir.Value, operation func(member ir.Value) ir.Value) ir.Value {
	loop := t.Loop()
	member := t.Compare(spirv.OpIEqual, key, t.subgroupOp(spirv.OpGroupNonUniformBroadcastFirst, t.TypeOf(key), key))
	if t.TypeOf(member) != t.Bool() {
		member = t.Emit(spirv.OpAll, t.Bool(), member)
	}
	v := operation(member)
	t.BreakIf(loop, member, true, v)
	t.End()
	return t.Param(t.TypeOf(v))
}
