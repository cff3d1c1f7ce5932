package recompiler

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A warp is the device's subgroup if that is no wider, and else an aligned part of it.

func (l *lowering) dividesSubgroup() bool {
	size := l.p.State.SubgroupSize
	return size == 0 || size > int(l.p.warpSize())
}

func (l *lowering) subgroupLane() ir.Value {
	l.Require(spirv.CapabilityGroupNonUniform)
	return l.input(Lane)
}

func (l *lowering) lane() ir.Value {
	if l.dividesSubgroup() {
		return l.by(spirv.OpBitwiseAnd, l.subgroupLane(), uint64(l.p.warpSize()-1))
	}
	return l.subgroupLane()
}

// firstLane returns where in the subgroup the warp starts.
func (l *lowering) firstLane() ir.Value {
	if l.dividesSubgroup() {
		return l.by(spirv.OpBitwiseAnd, l.subgroupLane(), uint64(-l.p.warpSize()))
	}
	return l.Uint(0)
}

func (l *lowering) warp(n *node) ir.Value {
	args := l.p.args(n)
	scope := l.Uint(uint32(spirv.ScopeSubgroup))
	if n.op == opShuffle || n.op == opQuadBroadcast {
		t := l.likeliest(n.typ, args[:1])
		v := l.valueAs(args[0], t)
		switch {
		case n.op == opShuffle:
			return l.Emit(spirv.OpGroupNonUniformShuffle, t, scope, v, l.word(spirv.OpBitwiseOr, l.firstLane(), l.value(args[1], U32)))
		case l.has(spirv.CapabilityGroupNonUniformQuad):
			return l.Emit(spirv.OpGroupNonUniformQuadBroadcast, t, scope, v, l.Uint(n.aux))
		}
		return l.Emit(spirv.OpGroupNonUniformShuffle, t, scope, v, l.by(spirv.OpBitwiseOr, l.by(spirv.OpBitwiseAnd, l.subgroupLane(), ^uint64(3)), uint64(n.aux)))
	}
	cond := l.value(args[0], Bool)
	if n.op == opVote && !l.dividesSubgroup() && l.has(spirv.CapabilityGroupNonUniformVote) {
		return l.Emit(spirv.OpGroupNonUniformAny, l.boolean, scope, cond)
	}
	ballot := l.Emit(spirv.OpGroupNonUniformBallot, l.Vector(l.u32, 4), scope, cond)
	if first := l.firstLane(); l.IsConstant(first) {
		ballot = l.Extract(ballot, 0)
	} else {
		ballot = l.Emit(spirv.OpVectorExtractDynamic, l.u32, ballot, l.by(spirv.OpShiftRightLogical, first, 5))
		if size := l.p.warpSize(); size < 32 {
			ballot = l.Emit(spirv.OpBitFieldUExtract, l.u32, ballot, l.by(spirv.OpBitwiseAnd, first, 31), l.Uint(size))
		}
	}
	if n.op == opVote {
		return l.test(spirv.OpINotEqual, ballot, 0)
	}
	return ballot
}
