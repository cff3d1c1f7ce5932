package hlsl

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// wave raises a subgroup operation. Its first operand is its scope, which is always the subgroup.
func (w *writer) wave(v ir.Value) ir.Value {
	w.require(model60, "a subgroup operation")
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	if ir.OpClass(op) == ir.SubgroupArithmetic {
		return w.waveArithmetic(v)
	}
	fromLane := func(op spirv.Op) ir.Value {
		lane := w.Apply(op, w.laneIndex(), w.Resize(w.U32(), args[2], false))
		return w.Spell(ir.Convergent, "WaveReadLaneAt($*)", t, args[1], lane)
	}
	switch op {
	case spirv.OpGroupNonUniformElect:
		return w.As(v, "WaveIsFirstLane()")
	case spirv.OpGroupNonUniformAll:
		return w.As(v, "WaveActiveAllTrue($1)")
	case spirv.OpGroupNonUniformAny:
		return w.As(v, "WaveActiveAnyTrue($1)")
	case spirv.OpGroupNonUniformAllEqual:
		return w.Emit(spirv.OpAll, t, w.eachLane(w.Like(w.TypeOf(args[1]), t), func(i int) ir.Value {
			return w.Spell(ir.Convergent, "WaveActiveAllEqual($0)", t, w.lane(args[1], i))
		}))
	case spirv.OpGroupNonUniformBroadcastFirst:
		return w.As(v, "WaveReadLaneFirst($1)")
	case spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformShuffle:
		return w.Spell(ir.Convergent, "WaveReadLaneAt($*)", t, args[1], w.Cast(args[2], ir.Uint))
	case spirv.OpGroupNonUniformShuffleXor:
		return fromLane(spirv.OpBitwiseXor)
	case spirv.OpGroupNonUniformShuffleUp:
		return fromLane(spirv.OpISub)
	case spirv.OpGroupNonUniformShuffleDown:
		return fromLane(spirv.OpIAdd)
	case spirv.OpGroupNonUniformQuadBroadcast:
		return w.Spell(ir.Convergent, "QuadReadLaneAt($*)", t, args[1], w.Cast(args[2], ir.Uint))
	case spirv.OpGroupNonUniformQuadSwap:
		direction := [...]string{"X", "Y", "Diagonal"}[w.QuadDirection(v)]
		return w.As(v, "QuadReadAcross"+direction+"($1)")
	case spirv.OpGroupNonUniformQuadAllKHR:
		w.require(model67, "a vote in a quad")
		return w.As(v, "QuadAll($0)")
	case spirv.OpGroupNonUniformQuadAnyKHR:
		w.require(model67, "a vote in a quad")
		return w.As(v, "QuadAny($0)")
	case spirv.OpGroupNonUniformBallot:
		return w.As(v, "WaveActiveBallot($1)")
	}
	return w.onBallot(v)
}

func (w *writer) laneIndex() ir.Value { return w.aboutWave("lane_index", "WaveGetLaneIndex()") }
func (w *writer) laneCount() ir.Value { return w.aboutWave("lane_count", "WaveGetLaneCount()") }

// aboutWave calls one of those two built-ins by way of a helper, since glslang takes only one call of each.
func (w *writer) aboutWave(name, call string) ir.Value {
	return w.Helper(name, w.U32(), nil, nil, func([]ir.Value) ir.Value { return w.Spell(ir.Pure, call, w.U32()) })
}

// lanesBelow returns the ballot that has a bit for each lane before one.
func (w *writer) lanesBelow(lane ir.Value) ir.Value {
	ballot := w.Vector(w.U32(), 4)
	return w.Helper("lanes_below", ballot, []ir.Value{lane}, []string{"lane"}, func(p []ir.Value) ir.Value {
		return w.Columns(ballot, func(i int) ir.Value {
			const template = "$0 >= $2 ? 0xffffffffu : $0 > $1 ? (1u << ($0 & 31u)) - 1u : 0u"
			return w.Spell(ir.Pure, template, w.U32(), p[0], w.Uint(uint32(32*i)), w.Uint(uint32(32*i+32)))
		})
	})
}

func (w *writer) lanesThroughOwn() ir.Value {
	return w.lanesBelow(w.Apply(spirv.OpIAdd, w.laneIndex(), w.Uint(1)))
}

// onBallot raises the operations that look at the bits of a ballot.
func (w *writer) onBallot(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	const hasBit = "(($0[$1 / 32u] >> ($1 % 32u)) & 1u) != 0u"
	switch op {
	case spirv.OpGroupNonUniformInverseBallot:
		return w.Spell(ir.Pure, hasBit, t, args[1], w.laneIndex())
	case spirv.OpGroupNonUniformBallotBitExtract:
		return w.Spell(ir.Pure, hasBit, t, args[1], w.Resize(w.U32(), args[2], false))
	case spirv.OpGroupNonUniformBallotBitCount:
		var counted ir.Value
		switch spirv.GroupOperation(args[1].Lit()) {
		case spirv.GroupOperationInclusiveScan:
			counted = w.lanesThroughOwn()
		case spirv.GroupOperationExclusiveScan:
			counted = w.lanesBelow(w.laneIndex())
		default:
			counted = w.lanesBelow(w.laneCount())
		}
		counts := w.Apply(spirv.OpBitCount, w.Apply(spirv.OpBitwiseAnd, args[2], counted))
		return w.Resize(t, w.sumOfLanes(counts), false)
	case spirv.OpGroupNonUniformBallotFindLSB:
		return w.findInBallot("first_lane", spirv.GLSLFindILsb, spirv.GLSLUMin, args[1])
	case spirv.OpGroupNonUniformBallotFindMSB:
		return w.findInBallot("last_lane", spirv.GLSLFindUMsb, spirv.GLSLSMax, args[1])
	}
	return w.Common(v)
}

// findInBallot searches each word, and picks among the results. One that finds nothing gives all ones, which loses an
// unsigned minimum and a signed maximum.
func (w *writer) findInBallot(name string, find, pick spirv.Op, ballot ir.Value) ir.Value {
	ballot = w.Apply(spirv.OpBitwiseAnd, ballot, w.lanesBelow(w.laneCount()))
	return w.Helper(name, w.U32(), []ir.Value{ballot}, []string{"ballot"}, func(p []ir.Value) ir.Value {
		found := w.Named("found", w.Apply(find, p[0]))
		best := w.Extract(found, 0)
		for i := 1; i < 4; i++ {
			best = w.Apply(pick, best, w.Apply(spirv.OpBitwiseOr, w.Extract(found, i), w.Uint(uint32(32*i))))
		}
		return best
	})
}

// waveArithmetic raises a reduction or a scan. HLSL scans only sums and products, and leaves out the lane's own value.
func (w *writer) waveArithmetic(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	x := w.Args(v)[2]
	name, combine := waveOperation(w.Op(v))
	kind, _ := w.KindOf(t)
	switch operation := spirv.GroupOperation(w.Args(v)[1].Lit()); {
	case operation == spirv.GroupOperationReduce && kind == ir.Bool:
		words := w.Like(t, w.U32())
		reduced := w.Spell(ir.Convergent, "WaveActive"+name+"($t($0))", words, x)
		return w.Compare(spirv.OpINotEqual, reduced, w.Integer(words, 0))
	case operation == spirv.GroupOperationReduce && name[:3] == "Bit":
		x = w.Cast(x, ir.Uint)
		return w.Bitcast(t, w.Spell(ir.Convergent, "WaveActive"+name+"($0)", w.TypeOf(x), x))
	case operation == spirv.GroupOperationReduce:
		return w.As(v, "WaveActive"+name+"($2)")
	case operation == spirv.GroupOperationExclusiveScan && combine != 0:
		return w.As(v, "WavePrefix"+name+"($2)")
	case operation == spirv.GroupOperationInclusiveScan && combine != 0:
		before := w.Emit(w.Op(v), t, w.Args(v)[0], ir.Lit(spirv.GroupOperationExclusiveScan), x)
		return w.Emit(combine, t, before, x)
	}
	w.Unsupported(v, "a clustered subgroup operation, or a scan that is no sum or product,")
	return 0
}

// waveOperation returns what HLSL calls a reduction and, if it has the scan too, the operation on two values.
func waveOperation(op spirv.Op) (name string, combine spirv.Op) {
	switch op {
	case spirv.OpGroupNonUniformIAdd:
		return "Sum", spirv.OpIAdd
	case spirv.OpGroupNonUniformFAdd:
		return "Sum", spirv.OpFAdd
	case spirv.OpGroupNonUniformIMul:
		return "Product", spirv.OpIMul
	case spirv.OpGroupNonUniformFMul:
		return "Product", spirv.OpFMul
	case spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin, spirv.OpGroupNonUniformFMin:
		return "Min", 0
	case spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax, spirv.OpGroupNonUniformFMax:
		return "Max", 0
	case spirv.OpGroupNonUniformBitwiseAnd, spirv.OpGroupNonUniformLogicalAnd:
		return "BitAnd", 0
	case spirv.OpGroupNonUniformBitwiseOr, spirv.OpGroupNonUniformLogicalOr:
		return "BitOr", 0
	}
	return "BitXor", 0
}
