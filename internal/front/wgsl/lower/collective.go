package lower

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The functions here are those by which invocations work together: atomics, barriers and subgroup operations.

func (l *Lowerer) scope(s spirv.Scope) ir.Value { return l.b.Uint(uint32(s)) }

func (l *Lowerer) relaxed() ir.Value { return l.b.Uint(uint32(spirv.MemorySemanticsRelaxed)) }

func (l *Lowerer) atomic(n syntax.NodeID) ir.Value {
	b := &l.b
	list := l.Arguments(n)
	p := l.place(list[0])
	values := make([]ir.Value, 0, 2)
	for _, arg := range list[1:] {
		values = append(values, l.value(arg))
	}
	l.at(n)
	scope, t := l.scope(spirv.ScopeDevice), l.typ(p.t)
	if p.space == types.Workgroup {
		scope = l.scope(spirv.ScopeWorkgroup)
	}
	switch l.Exprs[n].Builtin {
	case builtin.AtomicCompareExchangeWeak:
		old := b.Emit(spirv.OpAtomicCompareExchange, t, l.pointer(p), scope, l.relaxed(), l.relaxed(), values[1], values[0])
		return b.Construct(l.typ(l.Exprs[n].Type), old, b.Compare(spirv.OpIEqual, old, values[0]))
	case builtin.AtomicStore:
		t = 0
	}
	return b.Emit(l.tableOp(n, l.Types.Info(p.t).Scalar), t, append([]ir.Value{l.pointer(p), scope, l.relaxed()}, values...)...)
}

func (l *Lowerer) barrier(memory spirv.MemorySemantics) {
	workgroup := l.scope(spirv.ScopeWorkgroup)
	l.b.Do(spirv.OpControlBarrier, workgroup, workgroup, l.b.Uint(uint32(spirv.MemorySemanticsAcquireRelease|memory)))
}

func (l *Lowerer) synchronize(n syntax.NodeID) (loaded ir.Value) {
	switch l.Exprs[n].Builtin {
	case builtin.StorageBarrier:
		l.barrier(spirv.MemorySemanticsUniformMemory)
	case builtin.TextureBarrier:
		l.barrier(spirv.MemorySemanticsImageMemory)
	case builtin.WorkgroupBarrier:
		l.barrier(spirv.MemorySemanticsWorkgroupMemory)
	default:
		p := l.place(l.Arguments(n)[0])
		l.at(n)
		l.barrier(spirv.MemorySemanticsWorkgroupMemory)
		if l.Types.Kind(p.t) == types.Atomic {
			loaded = l.b.Emit(spirv.OpAtomicLoad, l.typ(p.t), l.pointer(p), l.scope(spirv.ScopeWorkgroup), l.relaxed())
		} else {
			loaded = l.load(p)
		}
		l.barrier(spirv.MemorySemanticsWorkgroupMemory)
	}
	return loaded
}

func (l *Lowerer) subgroup(n syntax.NodeID) ir.Value {
	b := &l.b
	e := &l.Exprs[n]
	t := l.typ(e.Type)
	op := l.tableOp(n, e.Type.Scalar())
	args := l.values(n)
	operands := append(make([]ir.Value, 0, 3), l.scope(spirv.ScopeSubgroup))
	switch e.Builtin {
	case builtin.SubgroupAdd, builtin.SubgroupMul, builtin.SubgroupMax, builtin.SubgroupMin, builtin.SubgroupAnd, builtin.SubgroupOr, builtin.SubgroupXor:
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
	if e.Builtin == builtin.SubgroupShuffle && !l.job.NoBoundsChecks {
		args[1] = b.Address(spirv.GLSLUMin, args[1], l.lastInvocation())
	}
	return b.Emit(op, t, append(operands, args...)...)
}

// lastInvocation returns the highest active invocation of the subgroup. To read past the subgroup gives an
// undefined value in SPIR-V, which unlike WGSL's indeterminate one need not be the same at each use.
func (l *Lowerer) lastInvocation() ir.Value {
	b := &l.b
	scope := l.scope(spirv.ScopeSubgroup)
	active := b.Emit(spirv.OpGroupNonUniformBallot, b.Vector(b.U32(), 4), scope, b.Const(b.Bool(), 1))
	return b.Emit(spirv.OpGroupNonUniformBallotFindMSB, b.U32(), scope, active)
}
