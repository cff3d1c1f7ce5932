package lower

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Each subgroup function is one instruction of SPIR-V's. Those that read from another invocation also get a guard,
// since that invocation may not exist: subgroupShuffleUp(v, 1) in invocation 0 gives zero.

// subgroup lowers a call to a subgroup or quad operation.
func (l *Lowerer) subgroup(n syntax.NodeID) ir.Value {
	b := &l.b
	e := &l.Exprs[n]
	t := l.typ(e.Type)
	op := l.tableOp(n, e.Type.Scalar())
	args := l.values(n)
	operands := append(make([]ir.Value, 0, 3), l.scope(spirv.ScopeSubgroup))
	switch e.Builtin {
	case builtin.SubgroupAdd, builtin.SubgroupMul, builtin.SubgroupMax, builtin.SubgroupMin, builtin.SubgroupAnd,
		builtin.SubgroupOr, builtin.SubgroupXor:
		operands = append(operands, ir.Lit(spirv.GroupOperationReduce))
	case builtin.SubgroupInclusiveAdd, builtin.SubgroupInclusiveMul:
		operands = append(operands, ir.Lit(spirv.GroupOperationInclusiveScan))
	case builtin.SubgroupExclusiveAdd, builtin.SubgroupExclusiveMul:
		operands = append(operands, ir.Lit(spirv.GroupOperationExclusiveScan))
	case builtin.QuadSwapX, builtin.QuadSwapY, builtin.QuadSwapDiagonal: // SPIR-V numbers the directions in this order.
		return b.Emit(op, t, operands[0], args[0], b.Uint(uint32(e.Builtin-builtin.QuadSwapX)))
	}
	if len(args) == 2 {
		args[1] = b.Bitcast(b.U32(), args[1])
	}
	if e.Builtin == builtin.SubgroupShuffle && l.checksBounds {
		args[1] = b.Address(spirv.GLSLUMin, args[1], l.loadLastInvocation())
	}
	result := b.Emit(op, t, append(operands, args...)...)
	if len(args) == 2 && l.checksBounds {
		if exists := l.sourceExists(e.Builtin, args[1]); exists != 0 {
			return b.Select(exists, result, b.Zero(t))
		}
	}
	return result
}

// loadLastInvocation returns the highest ID in the subgroup, which may not be full. Any invocation can name any other
// in subgroupShuffle, so that is what its ID is clamped to.
func (l *Lowerer) loadLastInvocation() ir.Value {
	b := &l.b
	if l.lastInvocation == 0 {
		l.lastInvocation = b.NewVariable(spirv.StorageClassPrivate, b.U32(), 0, b.At)
		b.Name(l.lastInvocation, "last_invocation")
	}
	return b.Load(l.lastInvocation)
}

// findLastInvocation makes each lowered entry point start by setting the variable that loadLastInvocation reads. All
// the invocations are active there.
func (l *Lowerer) findLastInvocation() {
	b := &l.b
	for _, entry := range b.Entries {
		if entry.Model == spirv.ExecutionModelVertex {
			continue
		}
		b.Start(b.Module, b.Func(entry.Func))
		body := b.Cut(0)
		own := l.subgroupInput(check.SubgroupInvocationID)
		reduce := ir.Lit(spirv.GroupOperationReduce)
		b.Store(l.lastInvocation,
			b.Emit(spirv.OpGroupNonUniformUMax, b.U32(), l.scope(spirv.ScopeSubgroup), reduce, own))
		b.Paste(body)
	}
}

// minSubgroupSize is the least that WebGPU allows. Every size is a power of two.
const minSubgroupSize = 4

// sourceExists returns whether the invocation that a shuffle or broadcast reads from lies within the subgroup, or 0 if
// it surely does. To read past the subgroup gives an undefined value in SPIR-V. Unlike WGSL's indeterminate value, that
// need not be the same at each use, so it could slip through a bounds check.
func (l *Lowerer) sourceExists(id builtin.ID, operand ir.Value) ir.Value {
	b := &l.b
	n, known := b.Known(operand)
	switch id {
	case builtin.SubgroupShuffleXor, builtin.SubgroupBroadcast:
		if !known || n >= minSubgroupSize {
			return b.Compare(spirv.OpULessThan, operand, l.subgroupInput(check.SubgroupSize))
		}
	case builtin.SubgroupShuffleUp:
		if !known || n > 0 {
			return b.Compare(spirv.OpULessThanEqual, operand, l.subgroupInput(check.SubgroupInvocationID))
		}
	case builtin.SubgroupShuffleDown:
		if !known || n > 0 {
			size := l.subgroupInput(check.SubgroupSize)
			remaining := b.Apply(spirv.OpISub, size, l.subgroupInput(check.SubgroupInvocationID))
			return b.Compare(spirv.OpULessThan, operand, remaining)
		}
	}
	return 0
}

// subgroupInput loads the subgroup's size or the invocation's ID in it. All functions share one variable for each.
func (l *Lowerer) subgroupInput(which check.BuiltinValue) ir.Value {
	b := &l.b
	variable := &l.subgroupSize
	if which == check.SubgroupInvocationID {
		variable = &l.subgroupInvocation
	}
	if *variable == 0 {
		info := &check.BuiltinValues[which]
		*variable = b.NewVariable(spirv.StorageClassInput, b.U32(), 0, b.At)
		b.Name(*variable, info.Name)
		b.Decorate(*variable, spirv.DecorationBuiltIn, uint32(info.BuiltIn))
		if slices.ContainsFunc(l.entries, func(e check.Entry) bool { return e.Stage == spirv.Fragment }) {
			b.Decorate(*variable, spirv.DecorationFlat, 0)
		}
	}
	return b.Load(*variable)
}
