package lower

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// WGSL's workgroup variables start as zero, and Vulkan's start as anything. So a compute entry point begins by storing
// zeros, and its invocations share out the work. For array<array<f32, 8>, 100> in a workgroup of 64, each one runs
//
//	for i := local_invocation_index; i < 800; i += 64 { a[i / 8][i % 8] = 0 }
//
// A structure that holds arrays is taken member by member, so that no invocation stores a whole large array by itself.

// zeroWorkgroup zeroes the workgroup variables among some declarations, and waits for that. The invocations
// share out the elements of arrays.
func (l *Lowerer) zeroWorkgroup(reached []syntax.DeclID) {
	some := false
	for _, id := range reached {
		if o := &l.Objects[id]; l.Decls[id].Kind == syntax.Var && o.Space == types.Workgroup {
			some = true
			l.b.At = l.b.Place(l.Decls[id].Span)
			root := l.bindings[id].root
			stored, _ := l.b.Pointee(l.b.TypeOf(root))
			l.zero(root, o.Type, stored, make([]zeroStep, 0, 8))
		}
	}
	if some {
		l.barrier(spirv.MemorySemanticsWorkgroupMemory)
	}
}

// A zeroStep leads to one member of a structure, or to every element of an array of that length.
type zeroStep struct{ member, length ir.Value }

// zero descends to the parts that hold no array, and zeroes each kind of them in one loop.
func (l *Lowerer) zero(root ir.Value, t types.Type, stored ir.Type, steps []zeroStep) {
	switch b := &l.b; {
	case b.TypeOp(stored) == spirv.OpTypeArray:
		length := b.Args(ir.Value(stored))[1]
		l.zero(root, l.Types.Part(t, 0), b.Part(stored, 0), append(steps, zeroStep{length: length}))
	case l.Types.Is(t, types.HoldsArray):
		for i, m := range l.Types.Members(t) {
			l.zero(root, m.Type, b.Part(stored, i), append(steps, zeroStep{member: b.Uint(uint32(i))}))
		}
	default:
		l.zeroAll(root, stored, steps)
	}
}

// zeroAll zeroes every part of type t that the steps lead to. It numbers them all, and splits a number into the indices
// of the arrays by division. If there are no more parts than invocations, an if takes the place of the loop.
func (l *Lowerer) zeroAll(root ir.Value, t ir.Type, steps []zeroStep) {
	b := &l.b
	size := l.stage.entry.Size
	first := l.builtinInput(check.LocalInvocationIndex)
	total := b.Uint(1)
	arrays := 0
	for _, s := range steps {
		if s.length != 0 {
			total = b.Address(spirv.OpIMul, s.length, total)
			arrays++
		}
	}
	zeroOne := func(i ir.Value) {
		indices := make([]ir.Value, len(steps))
		for k, s := range slices.Backward(steps) {
			indices[k] = s.member
			if s.length == 0 {
				continue
			}
			indices[k] = i
			arrays--
			if arrays > 0 {
				indices[k] = b.Apply(spirv.OpUMod, i, s.length)
				i = b.Apply(spirv.OpUDiv, i, s.length)
			}
		}
		b.Store(b.Access(root, indices...), b.Zero(t))
	}
	invocations := b.Address(spirv.OpIMul, b.Address(spirv.OpIMul, size[0], size[1]), size[2])
	parts, known := b.Known(total)
	if n, _ := b.Known(invocations); !known || parts > max(n, 1) {
		b.Count(first, total, invocations, zeroOne)
		return
	}
	b.If(b.Compare(spirv.OpULessThan, first, total))
	zeroOne(first)
	b.End()
}
