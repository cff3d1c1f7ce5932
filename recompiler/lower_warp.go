package recompiler

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A guest's warp has at most 32 lanes, and a device's subgroup may have more. A warp is the subgroup if that is no
// wider, and else an aligned part of it. In a subgroup of 64, invocation 37 is lane 5 of the warp that starts at 32: a
// shuffle adds 32 to the lane that it reads, and a ballot takes the second word of the subgroup's.

// dividesSubgroup reports whether a subgroup may hold several warps.
func (l *lowering) dividesSubgroup() bool {
	size := l.p.config.State.SubgroupSize
	return size == 0 || size > int(l.p.config.warpSize())
}

// subgroupLane returns the invocation's index in the device's subgroup.
func (l *lowering) subgroupLane() ir.Value {
	l.Require(spirv.CapabilityGroupNonUniform)
	return l.input(Lane)
}

// lane returns the invocation's index in its warp.
func (l *lowering) lane() ir.Value {
	if l.dividesSubgroup() {
		return l.binaryImm(spirv.OpBitwiseAnd, l.subgroupLane(), uint64(l.p.config.warpSize()-1))
	}
	return l.subgroupLane()
}

// firstLane returns where in the subgroup the warp starts.
func (l *lowering) firstLane() ir.Value {
	if l.dividesSubgroup() {
		return l.binaryImm(spirv.OpBitwiseAnd, l.subgroupLane(), uint64(-l.p.config.warpSize()))
	}
	return l.Uint(0)
}

// warp lowers an operation that looks at other lanes.
func (l *lowering) warp(n *node) ir.Value {
	scope := l.Uint(uint32(spirv.ScopeSubgroup))
	if n.op == opShuffle || n.op == opQuadBroadcast {
		return l.readLane(n, scope)
	}
	cond := l.value(l.p.args(n)[0], Bool)
	switch {
	case n.op == opBallot:
		return l.ballot(scope, cond)
	case !l.dividesSubgroup() && l.has(spirv.CapabilityGroupNonUniformVote):
		return l.Emit(spirv.OpGroupNonUniformAny, l.boolean, scope, cond)
	}
	return l.compareImm(spirv.OpINotEqual, l.ballot(scope, cond), 0)
}

// readLane lowers a shuffle, or a broadcast in a quad.
func (l *lowering) readLane(n *node, scope ir.Value) ir.Value {
	args := l.p.args(n)
	t := l.preferredType(n.typ, args[:1])
	v := l.valueAs(args[0], t)
	var source ir.Value
	switch {
	case n.op == opShuffle:
		source = l.binary(spirv.OpBitwiseOr, l.firstLane(), l.value(args[1], U32))
	case l.has(spirv.CapabilityGroupNonUniformQuad):
		return l.Emit(spirv.OpGroupNonUniformQuadBroadcast, t, scope, v, l.Uint(n.aux))
	default:
		firstOfQuad := l.binaryImm(spirv.OpBitwiseAnd, l.subgroupLane(), ^uint64(3))
		source = l.binaryImm(spirv.OpBitwiseOr, firstOfQuad, uint64(n.aux))
	}
	return l.Emit(spirv.OpGroupNonUniformShuffle, t, scope, v, source)
}

// ballot returns the warp's bits among the 128 of the subgroup's ballot.
func (l *lowering) ballot(scope, cond ir.Value) ir.Value {
	all := l.Emit(spirv.OpGroupNonUniformBallot, l.Vector(l.u32, 4), scope, cond)
	first := l.firstLane()
	if l.IsConstant(first) {
		return l.Extract(all, 0)
	}
	word := l.Emit(spirv.OpVectorExtractDynamic, l.u32, all, l.binaryImm(spirv.OpShiftRightLogical, first, 5))
	if size := l.p.config.warpSize(); size < 32 {
		return l.Emit(spirv.OpBitFieldUExtract, l.u32, word, l.binaryImm(spirv.OpBitwiseAnd, first, 31), l.Uint(size))
	}
	return word
}
