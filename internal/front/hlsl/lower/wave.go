package lower

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (l *Lowerer) scope(s spirv.Scope) ir.Value { return l.b.Uint(uint32(s)) }

// inWave adds an instruction whose first operand is the scope of a subgroup.
func (l *Lowerer) inWave(op spirv.Op, t ir.Type, args ...ir.Value) ir.Value {
	return l.b.Emit(op, t, append([]ir.Value{l.scope(spirv.ScopeSubgroup)}, args...)...)
}

func (l *Lowerer) ballot(x ir.Value) ir.Value {
	return l.inWave(spirv.OpGroupNonUniformBallot, l.b.Vector(l.b.U32(), 4), x)
}

func (l *Lowerer) wave(e *check.Expr, args []ir.Value) ir.Value {
	if l.job.Target.Version < spirv.V13 {
		l.unsupported("a wave operation before Vulkan 1.1")
	}
	t := l.typeOf(e.Type)
	count := func(operation spirv.GroupOperation, mask ir.Value) ir.Value {
		return l.inWave(spirv.OpGroupNonUniformBallotBitCount, t, ir.Lit(operation), mask)
	}
	switch e.Name {
	case "WaveGetLaneCount":
		return l.builtInValue(spirv.BuiltInSubgroupSize, t)
	case "WaveGetLaneIndex":
		return l.builtInValue(spirv.BuiltInSubgroupLocalInvocationId, t)
	case "GetGroupWaveCount":
		l.needStage(spirv.InWorkgroups, e.Name)
		return l.builtInValue(spirv.BuiltInNumSubgroups, t)
	case "GetGroupWaveIndex":
		l.needStage(spirv.InWorkgroups, e.Name)
		return l.builtInValue(spirv.BuiltInSubgroupId, t)
	case "WaveIsFirstLane":
		return l.inWave(spirv.OpGroupNonUniformElect, t)
	case "WaveActiveAnyTrue":
		return l.inWave(spirv.OpGroupNonUniformAny, t, args[0])
	case "WaveActiveAllTrue":
		return l.inWave(spirv.OpGroupNonUniformAll, t, args[0])
	case "WaveActiveBallot":
		return l.ballot(args[0])
	case "WaveActiveCountBits":
		return count(spirv.GroupOperationReduce, l.ballot(args[0]))
	case "WavePrefixCountBits":
		return count(spirv.GroupOperationExclusiveScan, l.ballot(args[0]))
	case "WaveMultiPrefixCountBits":
		return count(spirv.GroupOperationExclusiveScan, l.b.Apply(spirv.OpBitwiseAnd, l.ballot(args[0]), args[1]))
	case "WaveMatch":
		return l.match(e, args[0])
	case "QuadAny":
		return l.quadVote(spirv.OpLogicalOr, args[0])
	case "QuadAll":
		return l.quadVote(spirv.OpLogicalAnd, args[0])
	}
	return l.byRow(e.Type, args[:1], func(t ir.Type, rows []ir.Value) ir.Value {
		return l.waveOnRow(e, t, rows[0], args[1:])
	})
}

func (l *Lowerer) match(e *check.Expr, v ir.Value) (mask ir.Value) {
	for _, leaf := range l.flatten(nil, operand{t: e.Args[0].Type, v: v}) {
		same := l.b.Emit(spirv.OpGroupNonUniformPartitionEXT, l.typeOf(e.Type), leaf.v)
		if mask != 0 {
			same = l.b.Apply(spirv.OpBitwiseAnd, mask, same)
		}
		mask = same
	}
	return mask
}

func (l *Lowerer) quadVote(op spirv.Op, x ir.Value) ir.Value {
	for direction := range 2 {
		x = l.b.Apply(op, x, l.inWave(spirv.OpGroupNonUniformQuadSwap, l.b.Bool(), x, l.number(direction)))
	}
	return x
}

func (l *Lowerer) waveOnRow(e *check.Expr, t ir.Type, x ir.Value, rest []ir.Value) ir.Value {
	switch e.Name {
	case "WaveActiveAllEqual":
		return l.byLane(t, func(i int) ir.Value {
			return l.inWave(spirv.OpGroupNonUniformAllEqual, l.b.Bool(), l.lane(x, i))
		})
	case "WaveReadLaneFirst":
		return l.inWave(spirv.OpGroupNonUniformBroadcastFirst, t, x)
	case "WaveReadLaneAt":
		return l.inWave(spirv.OpGroupNonUniformShuffle, t, x, rest[0])
	case "QuadReadAcrossX":
		return l.inWave(spirv.OpGroupNonUniformQuadSwap, t, x, l.number(0))
	case "QuadReadAcrossY":
		return l.inWave(spirv.OpGroupNonUniformQuadSwap, t, x, l.number(1))
	case "QuadReadAcrossDiagonal":
		return l.inWave(spirv.OpGroupNonUniformQuadSwap, t, x, l.number(2))
	case "QuadReadLaneAt":
		if l.b.IsConstant(rest[0]) {
			return l.inWave(spirv.OpGroupNonUniformQuadBroadcast, t, x, rest[0])
		}
		own := l.builtInValue(spirv.BuiltInSubgroupLocalInvocationId, l.b.U32())
		first := l.b.Apply(spirv.OpBitwiseAnd, own, l.b.Uint(^uint32(3)))
		return l.inWave(spirv.OpGroupNonUniformShuffle, t, x, l.b.Apply(spirv.OpIAdd, first, rest[0]))
	}
	operation := spirv.GroupOperationReduce
	if strings.HasPrefix(e.Name, "WavePrefix") {
		operation = spirv.GroupOperationExclusiveScan
	} else if len(rest) > 0 {
		operation = spirv.GroupOperationPartitionedExclusiveScanEXT
		l.b.Require(spirv.CapabilityGroupNonUniformPartitionedEXT)
	}
	return l.inWave(reduction(e.Name).of(e.Type.Scalar), t, append([]ir.Value{ir.Lit(operation), x}, rest...)...)
}

func reduction(name string) family {
	switch has := func(suffix string) bool { return strings.HasSuffix(name, suffix) }; {
	case has("Sum"):
		return numbers(spirv.OpGroupNonUniformFAdd, spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformIAdd)
	case has("Product"):
		return numbers(spirv.OpGroupNonUniformFMul, spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformIMul)
	case has("Min"):
		return numbers(spirv.OpGroupNonUniformFMin, spirv.OpGroupNonUniformSMin, spirv.OpGroupNonUniformUMin)
	case has("Max"):
		return numbers(spirv.OpGroupNonUniformFMax, spirv.OpGroupNonUniformSMax, spirv.OpGroupNonUniformUMax)
	case has("And"):
		return integers(spirv.OpGroupNonUniformBitwiseAnd, 0)
	case has("Xor"):
		return integers(spirv.OpGroupNonUniformBitwiseXor, 0)
	}
	return integers(spirv.OpGroupNonUniformBitwiseOr, 0)
}

func (l *Lowerer) barrier(name string) {
	scope := spirv.ScopeDevice
	semantics := spirv.MemorySemanticsAcquireRelease
	isSynchronizing := strings.HasSuffix(name, "Sync")
	if strings.HasPrefix(name, "Group") {
		scope = spirv.ScopeWorkgroup
	} else {
		semantics |= spirv.MemorySemanticsUniformMemory | spirv.MemorySemanticsImageMemory
	}
	if !strings.HasPrefix(name, "Device") {
		semantics |= spirv.MemorySemanticsWorkgroupMemory
	}
	if isSynchronizing || scope == spirv.ScopeWorkgroup {
		l.needStage(spirv.InWorkgroups, name)
	}
	if isSynchronizing {
		l.b.Do(spirv.OpControlBarrier, l.scope(spirv.ScopeWorkgroup), l.scope(scope), l.b.Uint(uint32(semantics)))
	} else {
		l.b.Do(spirv.OpMemoryBarrier, l.scope(scope), l.b.Uint(uint32(semantics)))
	}
}
