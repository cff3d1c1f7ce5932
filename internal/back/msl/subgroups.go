package msl

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A subgroup is a SIMD group, which has at most 64 lanes. So a ballot is a ulong, and the upper half of SPIR-V's is 0.

const collective = ir.Partial | ir.Convergent

// needsLane reports whether the text for an instruction needs the index of the invocation in its subgroup, which
// lowering then adds as the last operand.
func (w *writer) needsLane(v ir.Value) bool {
	switch op := w.Op(v); {
	case op == spirv.OpGroupNonUniformInverseBallot, op == spirv.OpGroupNonUniformRotateKHR:
		return true
	case op == spirv.OpGroupNonUniformBallotBitCount:
		return spirv.GroupOperation(w.Args(v)[1].Lit()) != spirv.GroupOperationReduce
	case ir.OpClass(op) == ir.SubgroupArithmetic:
		return w.builtInReduction(v) == ""
	}
	return false
}

func (w *writer) subgroup(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := w.Args(v)
	switch w.Op(v) {
	case spirv.OpGroupNonUniformElect:
		return w.As(v, "simd_is_first()")
	case spirv.OpGroupNonUniformAll:
		return w.As(v, "simd_all($1)")
	case spirv.OpGroupNonUniformAny:
		return w.As(v, "simd_any($1)")
	case spirv.OpGroupNonUniformQuadAllKHR:
		return w.As(v, "quad_all($0)")
	case spirv.OpGroupNonUniformQuadAnyKHR:
		return w.As(v, "quad_any($0)")
	case spirv.OpGroupNonUniformAllEqual:
		return w.Spell(collective, "simd_all(all($0 == $1))", t, args[1], w.move("simd_broadcast_first", args[1], 0))
	case spirv.OpGroupNonUniformBroadcastFirst:
		return w.move("simd_broadcast_first", args[1], 0)
	case spirv.OpGroupNonUniformBroadcast:
		return w.move("simd_broadcast", args[1], args[2])
	case spirv.OpGroupNonUniformShuffle:
		return w.move("simd_shuffle", args[1], args[2])
	case spirv.OpGroupNonUniformShuffleXor:
		return w.move("simd_shuffle_xor", args[1], args[2])
	case spirv.OpGroupNonUniformShuffleUp:
		return w.move("simd_shuffle_up", args[1], args[2])
	case spirv.OpGroupNonUniformShuffleDown:
		return w.move("simd_shuffle_down", args[1], args[2])
	case spirv.OpGroupNonUniformQuadBroadcast:
		return w.move("quad_broadcast", args[1], args[2])
	case spirv.OpGroupNonUniformQuadSwap:
		return w.move("quad_shuffle_xor", args[1], w.Uint(w.QuadDirection(v)+1))
	case spirv.OpGroupNonUniformRotateKHR:
		return w.rotate(args)
	}
	return w.ballot(v)
}

// coreSubgroupOp returns the operation that has replaced one of the extensions from before Vulkan 1.1.
func coreSubgroupOp(op spirv.Op) spirv.Op {
	switch op {
	case spirv.OpSubgroupAllKHR:
		return spirv.OpGroupNonUniformAll
	case spirv.OpSubgroupAnyKHR:
		return spirv.OpGroupNonUniformAny
	case spirv.OpSubgroupAllEqualKHR:
		return spirv.OpGroupNonUniformAllEqual
	case spirv.OpSubgroupBallotKHR:
		return spirv.OpGroupNonUniformBallot
	case spirv.OpSubgroupFirstInvocationKHR:
		return spirv.OpGroupNonUniformBroadcastFirst
	}
	return spirv.OpGroupNonUniformBroadcast
}

// move returns the value that x has in another lane. Metal moves neither Booleans nor 64-bit integers as they are.
func (w *writer) move(function string, x, lane ir.Value) ir.Value {
	t := w.TypeOf(x)
	switch kind, width := w.KindOf(t); {
	case kind == ir.Bool:
		shorts := w.Spell(ir.Pure, "$t($0)", w.Like(t, w.Scalar(ir.Uint, 16)), x)
		return w.Spell(ir.Pure, "$t($0)", t, w.move(function, shorts, lane))
	case width == 64 && w.Parts(t) == 0:
		return w.Bitcast(t, w.move(function, w.Bitcast(w.Vector(w.U32(), 2), x), lane))
	case width == 64:
		return w.Columns(t, func(i int) ir.Value { return w.move(function, w.Extract(x, i), lane) })
	case lane == 0:
		return w.Spell(collective, function+"($0)", t, x)
	}
	return w.Spell(collective, function+"($*)", t, x, lane)
}

func (w *writer) rotate(args []ir.Value) ir.Value {
	const withoutCluster = 4 // the scope, the value, the distance and the lane
	if len(args) == withoutCluster {
		return w.move("simd_shuffle_rotate_down", args[1], args[2])
	}
	lane := args[len(args)-1]
	mask := w.Address(spirv.OpISub, w.unsigned(args[3]), w.Uint(1))
	within := w.Apply(spirv.OpBitwiseAnd, w.Apply(spirv.OpIAdd, lane, w.unsigned(args[2])), mask)
	first := w.Apply(spirv.OpBitwiseAnd, lane, w.FoldOrEmit(spirv.OpNot, w.U32(), mask))
	return w.move("simd_shuffle", args[1], w.Apply(spirv.OpBitwiseOr, first, within))
}

func (w *writer) ballotType() ir.Type { return w.Scalar(ir.Uint, 64) }

// votes returns a bit for each lane in which a condition holds.
func (w *writer) votes(condition ir.Value) ir.Value {
	return w.Spell(collective, "simd_vote::vote_t(simd_ballot($0))", w.ballotType(), condition)
}

func (w *writer) toBallot(bits ir.Value) ir.Value {
	return w.Construct(w.Vector(w.U32(), 4), w.Bitcast(w.Vector(w.U32(), 2), bits), w.Uint(0), w.Uint(0))
}

func (w *writer) fromBallot(ballot ir.Value) ir.Value {
	return w.Bitcast(w.ballotType(), w.lanes(ballot, 0, 2))
}

// lanesBelow returns a bit for each lane before one, or up to and with it.
func (w *writer) lanesBelow(lane ir.Value, isInclusive bool) ir.Value {
	t := w.ballotType()
	next := w.Integer(t, 1)
	if isInclusive {
		next = w.Integer(t, 2)
	}
	return w.Apply(spirv.OpISub, w.Apply(spirv.OpShiftLeftLogical, next, lane), w.Integer(t, 1))
}

func (w *writer) ballot(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := w.Args(v)
	switch w.Op(v) {
	case spirv.OpGroupNonUniformBallot:
		return w.toBallot(w.votes(args[1]))
	case spirv.OpGroupNonUniformInverseBallot, spirv.OpGroupNonUniformBallotBitExtract:
		return w.Spell(ir.Pure, "bool(($0 >> $1) & 1)", t, w.fromBallot(args[1]), args[2])
	case spirv.OpGroupNonUniformBallotFindLSB:
		return w.Spell(ir.Pure, "$t(ctz($0))", t, w.fromBallot(args[1]))
	case spirv.OpGroupNonUniformBallotFindMSB:
		return w.Spell(ir.Pure, "$t(63 - clz($0))", t, w.fromBallot(args[1]))
	case spirv.OpGroupNonUniformBallotBitCount:
		bits := w.fromBallot(args[2])
		if operation := spirv.GroupOperation(args[1].Lit()); operation != spirv.GroupOperationReduce {
			counted := w.lanesBelow(args[3], operation == spirv.GroupOperationInclusiveScan)
			bits = w.Apply(spirv.OpBitwiseAnd, bits, counted)
		}
		return w.Spell(ir.Pure, "$t(popcount($0))", t, bits)
	}
	return w.Common(v)
}

// A reduction describes an operation of the class SubgroupArithmetic.
type reduction struct {
	name    string // in Metal
	combine spirv.Op
}

func reductionOf(op spirv.Op) reduction {
	switch op {
	case spirv.OpGroupNonUniformIAdd:
		return reduction{name: "sum", combine: spirv.OpIAdd}
	case spirv.OpGroupNonUniformFAdd:
		return reduction{name: "sum", combine: spirv.OpFAdd}
	case spirv.OpGroupNonUniformIMul:
		return reduction{name: "product", combine: spirv.OpIMul}
	case spirv.OpGroupNonUniformFMul:
		return reduction{name: "product", combine: spirv.OpFMul}
	case spirv.OpGroupNonUniformSMin:
		return reduction{name: "min", combine: spirv.GLSLSMin}
	case spirv.OpGroupNonUniformUMin:
		return reduction{name: "min", combine: spirv.GLSLUMin}
	case spirv.OpGroupNonUniformFMin:
		return reduction{name: "min", combine: spirv.GLSLFMin}
	case spirv.OpGroupNonUniformSMax:
		return reduction{name: "max", combine: spirv.GLSLSMax}
	case spirv.OpGroupNonUniformUMax:
		return reduction{name: "max", combine: spirv.GLSLUMax}
	case spirv.OpGroupNonUniformFMax:
		return reduction{name: "max", combine: spirv.GLSLFMax}
	case spirv.OpGroupNonUniformBitwiseAnd:
		return reduction{name: "and", combine: spirv.OpBitwiseAnd}
	case spirv.OpGroupNonUniformLogicalAnd:
		return reduction{name: "and", combine: spirv.OpLogicalAnd}
	case spirv.OpGroupNonUniformBitwiseOr:
		return reduction{name: "or", combine: spirv.OpBitwiseOr}
	case spirv.OpGroupNonUniformLogicalOr:
		return reduction{name: "or", combine: spirv.OpLogicalOr}
	case spirv.OpGroupNonUniformBitwiseXor:
		return reduction{name: "xor", combine: spirv.OpBitwiseXor}
	}
	return reduction{name: "xor", combine: spirv.OpLogicalNotEqual}
}

// identity returns the value that a reduction leaves every other unchanged with.
func (w *writer) identity(r reduction, t ir.Type) ir.Value {
	_, width := w.KindOf(t)
	switch r.combine {
	case spirv.OpIMul, spirv.OpFMul, spirv.OpLogicalAnd:
		return w.Number(t, 1)
	case spirv.GLSLUMin, spirv.OpBitwiseAnd:
		return w.Integer(t, -1)
	case spirv.GLSLSMin:
		return w.Integer(t, 1<<(width-1)-1)
	case spirv.GLSLSMax:
		return w.Integer(t, -1<<(width-1))
	case spirv.GLSLFMin:
		return w.Number(t, math.Inf(1))
	case spirv.GLSLFMax:
		return w.Number(t, math.Inf(-1))
	}
	return w.Number(t, 0)
}

// builtInReduction returns the name of Metal's function for a reduction or a scan, or "" if it has none.
func (w *writer) builtInReduction(v ir.Value) string {
	name := reductionOf(w.Op(v)).name
	hasScans := name == "sum" || name == "product"
	_, width := w.KindOf(w.TypeOf(v))
	switch operation := spirv.GroupOperation(w.Args(v)[1].Lit()); {
	case width == 64:
	case operation == spirv.GroupOperationReduce:
		return "simd_" + name
	case operation == spirv.GroupOperationInclusiveScan && hasScans:
		return "simd_prefix_inclusive_" + name
	case operation == spirv.GroupOperationExclusiveScan && hasScans:
		return "simd_prefix_exclusive_" + name
	}
	return ""
}

func (w *writer) subgroupArithmetic(v ir.Value) ir.Value {
	const mostLanes = 64
	args := w.Args(v)
	if function := w.builtInReduction(v); function != "" {
		return w.move(function, args[2], 0)
	}
	lane := args[len(args)-1]
	first := w.Uint(0)
	var count ir.Value
	switch spirv.GroupOperation(args[1].Lit()) {
	case spirv.GroupOperationReduce:
		count = w.Uint(mostLanes)
	case spirv.GroupOperationInclusiveScan:
		count = w.Apply(spirv.OpIAdd, lane, w.Uint(1))
	case spirv.GroupOperationExclusiveScan:
		count = lane
	case spirv.GroupOperationClusteredReduce:
		count = w.unsigned(args[3])
		first = w.Apply(spirv.OpBitwiseAnd, lane, w.Address(spirv.OpISub, w.Uint(0), count))
	default:
		w.Unsupported(v, "a partitioned subgroup operation")
	}
	return w.reduceLanes(reductionOf(w.Op(v)), args[2], first, count)
}

// reduceLanes combines what x is in those of some adjacent lanes that are active. All the lanes go through all the
// active ones together, since a lane can be read only while it takes part.
func (w *writer) reduceLanes(r reduction, x, first, count ir.Value) ir.Value {
	t := w.TypeOf(x)
	name := r.name + "_of_lanes"
	args := []ir.Value{x, first, count}
	return w.Helper(name, t, args, []string{"x", "first", "count"}, func(params []ir.Value) ir.Value {
		bits := w.ballotType()
		result := w.Named("result", w.Spill(w.identity(r, t)))
		remaining := w.Named("remaining", w.Spill(w.votes(w.Const(w.Bool(), 1))))
		loop := w.Loop()
		w.BreakIf(loop, w.Compare(spirv.OpINotEqual, w.Load(remaining), w.Zero(bits)), false)
		lane := w.Named("lane", w.Spell(ir.Pure, "uint(ctz($0))", w.U32(), w.Load(remaining)))
		other := w.Named("other", w.move("simd_broadcast", params[0], lane))
		w.If(w.Compare(spirv.OpULessThan, w.Apply(spirv.OpISub, lane, params[1]), params[2]))
		w.Store(result, w.Apply(r.combine, w.Load(result), other))
		w.End()
		w.Continuing()
		less := w.Apply(spirv.OpISub, w.Load(remaining), w.Integer(bits, 1))
		w.Store(remaining, w.Apply(spirv.OpBitwiseAnd, w.Load(remaining), less))
		w.End()
		return w.Load(result)
	})
}
