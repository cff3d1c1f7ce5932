package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// emulateDemote replaces OpDemoteToHelperInvocation by a flag. An invocation that has set it goes on, so that its
// neighbours' derivatives stay right, but writes to no buffer or image, and is killed at its end.
func emulateDemote(m *ir.Module) {
	no := m.Const(m.Bool(), 0)
	demoted := m.NewVariable(spirv.StorageClassPrivate, m.Bool(), no, 0)
	m.Name(demoted, "demoted")
	helper := helperInput(m)
	for _, f := range m.Funcs {
		isEntry := slices.ContainsFunc(m.Entries, func(e ir.Entry) bool { return e.Func == f.Value && e.Model == spirv.ExecutionModelFragment })
		m.Rewrite(f, func(b *ir.Builder, v ir.Value) ir.Value {
			switch op := m.Op(v); {
			case op == spirv.OpDemoteToHelperInvocation:
				b.Store(demoted, m.Const(m.Bool(), 1))
				return 0
			case op == spirv.OpIsHelperInvocationEXT, op == spirv.OpLoad && m.Args(v)[0] == helper:
				return b.Apply(spirv.OpLogicalOr, b.Load(helper), b.Load(demoted))
			case op == spirv.OpReturn && isEntry:
				b.If(b.Load(demoted))
				b.Do(spirv.OpKill)
				b.End()
			case writesOutside(m, v):
				return unless(b, b.Load(demoted), v)
			}
			return v
		})
	}
}

// helperInput returns the built-in variable HelperInvocation.
func helperInput(m *ir.Module) ir.Value {
	for _, d := range m.Decorations {
		if d.Kind == spirv.DecorationBuiltIn && d.Arg == uint32(spirv.BuiltInHelperInvocation) {
			return d.Target
		}
	}
	v := m.NewVariable(spirv.StorageClassInput, m.Bool(), 0, 0)
	m.Decorate(v, spirv.DecorationBuiltIn, uint32(spirv.BuiltInHelperInvocation))
	return v
}

// writesOutside reports whether v may write to memory that outlasts the invocation.
func writesOutside(m *ir.Module, v ir.Value) bool {
	op := m.Op(v)
	args := m.Args(v)
	if op == spirv.OpStore {
		args = args[:1]
	} else if ir.IsOwn(op) || ir.IsTerminator(op) || op == spirv.OpFunctionCall || op == spirv.OpAtomicLoad || op == spirv.OpCooperativeMatrixLoadKHR ||
		ir.EffectsOf(op)&ir.Writes == 0 || m.TypeOf(v) != 0 && isPointer(m, m.TypeOf(v)) {
		return false
	}
	return op == spirv.OpImageWrite || slices.ContainsFunc(args, func(a ir.Value) bool {
		return !a.IsLit() && isPointer(m, m.TypeOf(a)) && memoryOf(m.ClassOf(a)) == sharedMemory
	})
}

func isPointer(m *ir.Module, t ir.Type) bool {
	return m.TypeOp(t) == spirv.OpTypePointer || m.TypeOp(t) == spirv.OpTypeUntypedPointerKHR
}

// unless adds a copy of v that runs only if cond is false, and returns its result, if it has one.
func unless(b *ir.Builder, cond, v ir.Value) ir.Value {
	region := b.If(b.Apply(spirv.OpLogicalNot, cond))
	t := b.TypeOf(v)
	clone := b.Clone(v)
	b.Paste([]ir.Value{clone})
	if t == 0 || b.TypeOp(t) == spirv.OpTypeVoid {
		b.End()
		return 0
	}
	b.Break(region, clone)
	b.Else()
	b.Break(region, b.Undef(t))
	b.End()
	return b.Param(t)
}
