package lower

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Atomics and barriers are how the invocations of a workgroup or a dispatch work together through memory.

// scope returns the constant for a scope.
func (l *Lowerer) scope(s spirv.Scope) ir.Value { return l.b.Uint(uint32(s)) }

// relaxed returns the memory semantics of WGSL's atomics, which order no other access.
func (l *Lowerer) relaxed() ir.Value { return l.b.Uint(uint32(spirv.MemorySemanticsRelaxed)) }

// atomicScope returns the scope of an atomic access, which is the widest that can see the memory.
func (l *Lowerer) atomicScope(p place) ir.Value {
	if p.space == types.Workgroup {
		return l.scope(spirv.ScopeWorkgroup)
	}
	return l.scope(spirv.ScopeDevice)
}

// atomic lowers a call to an atomic function.
func (l *Lowerer) atomic(n syntax.NodeID) ir.Value {
	b := &l.b
	list := l.Arguments(n)
	p := l.place(list[0])
	values := make([]ir.Value, 0, 2)
	for _, arg := range list[1:] {
		values = append(values, l.value(arg))
	}
	l.at(n)
	scope := l.atomicScope(p)
	t := l.typ(p.t)
	switch l.Exprs[n].Builtin {
	case builtin.AtomicCompareExchangeWeak:
		expected := values[0]
		desired := values[1]
		if l.job.ToWGSL { // It gives the whole structure, since it may fail where the values are equal.
			return b.Emit(spirv.OpAtomicCompareExchangeWeak, l.typ(l.Exprs[n].Type), l.pointer(p), scope,
				l.relaxed(), l.relaxed(), desired, expected)
		}
		old := b.Emit(spirv.OpAtomicCompareExchange, t, l.pointer(p), scope, l.relaxed(), l.relaxed(), desired,
			expected)
		return b.Construct(l.typ(l.Exprs[n].Type), old, b.Compare(spirv.OpIEqual, old, expected))
	case builtin.AtomicStore:
		t = 0
	}
	return b.Emit(l.tableOp(n, l.Types.Info(p.t).Scalar), t,
		append([]ir.Value{l.pointer(p), scope, l.relaxed()}, values...)...)
}

// barrier makes the workgroup wait for all its invocations, and for their accesses to one kind of memory.
func (l *Lowerer) barrier(memory spirv.MemorySemantics) {
	workgroup := l.scope(spirv.ScopeWorkgroup)
	l.b.Do(spirv.OpControlBarrier, workgroup, workgroup, l.b.Uint(uint32(spirv.MemorySemanticsAcquireRelease|memory)))
}

// synchronize lowers a call to a barrier, or to workgroupUniformLoad, which is a load between two barriers.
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
		switch {
		case l.job.ToWGSL && p.unit != 0:
			source.Abortf(source.Unsupported, l.Nodes[n].Span,
				"a uniform load from a view of a buffer cannot be written as WGSL")
		case l.job.ToWGSL:
			loaded = l.b.Emit(spirv.OpLoad, l.typ(p.t), l.pointer(p), ir.Lit(ir.MemoryAccessUniform))
		case l.Types.Kind(p.t) == types.Atomic:
			loaded = l.b.Emit(spirv.OpAtomicLoad, l.typ(p.t), l.pointer(p), l.scope(spirv.ScopeWorkgroup), l.relaxed())
		default:
			loaded = l.load(p)
		}
		l.barrier(spirv.MemorySemanticsWorkgroupMemory)
	}
	return loaded
}
