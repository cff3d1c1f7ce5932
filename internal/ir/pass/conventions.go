package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has the passes that an option asks for, to make a shader follow another API's conventions.

// PreferNumbers makes the minimum, the maximum and the clamp of floats give the other operand where one is a NaN.
func PreferNumbers(m *ir.Module) {
	twins := map[spirv.Op]spirv.Op{
		spirv.GLSLFMin:   spirv.GLSLNMin,
		spirv.GLSLFMax:   spirv.GLSLNMax,
		spirv.GLSLFClamp: spirv.GLSLNClamp,
	}
	rewrite(m, func(op spirv.Op) bool { return twins[op] != 0 }, func(b *ir.Builder, v ir.Value) ir.Value {
		twin := b.Emit(twins[m.Op(v)], m.TypeOf(v), slices.Clone(m.Args(v))...)
		m.Inst(twin).Flags = m.Inst(v).Flags
		return twin
	})
}

// FlipY negates the y of the position that each vertex, tessellation evaluation and geometry shader puts out.
func FlipY(m *ir.Module) {
	changePositions(m, 1, func(b *ir.Builder, _ positionOutput, y ir.Value) ir.Value {
		return b.Apply(spirv.OpFNegate, y)
	})
}

// RemapZ turns the z of each such position into 2z - w, which takes depths from 0 to 1 to OpenGL's from -1 to 1.
func RemapZ(m *ir.Module) {
	changePositions(m, 2, func(b *ir.Builder, position positionOutput, z ir.Value) ir.Value {
		w := b.Load(position.component(b, 3))
		return b.Apply(spirv.OpFSub, b.Apply(spirv.OpFAdd, z, z), w)
	})
}

// A positionChange returns what becomes of one component of the position.
type positionChange func(b *ir.Builder, position positionOutput, old ir.Value) ir.Value

// changePositions changes a component where the vertex is complete, so the shader reads back what it wrote: at the
// returns of the entry point, or in a geometry shader around each instruction that emits a vertex.
func changePositions(m *ir.Module, axis uint32, change positionChange) {
	for _, entry := range m.Entries {
		isGeometry := entry.Model == spirv.ExecutionModelGeometry
		endsWithVertex := entry.Model == spirv.ExecutionModelVertex ||
			entry.Model == spirv.ExecutionModelTessellationEvaluation
		if !isGeometry && !endsWithVertex {
			continue
		}
		funcs := calledFrom(m, entry.Func)
		position := writtenPosition(m, funcs)
		changer := positionChanger{position: position, axis: axis, change: change}
		switch {
		case position.variable == 0:
		case isGeometry:
			for _, f := range funcs {
				m.Rewrite(f, changer.aroundEmit)
			}
		default:
			m.Rewrite(funcs[0], changer.beforeReturn)
		}
	}
}

// calledFrom returns a function, and then all that it calls, directly or not.
func calledFrom(m *ir.Module, root ir.Value) []*ir.Func {
	funcs := []*ir.Func{m.Func(root)}
	seen := map[ir.Value]bool{root: true}
	for i := 0; i < len(funcs); i++ {
		for _, v := range funcs[i].Body {
			if m.Op(v) == spirv.OpFunctionCall && !seen[m.Args(v)[0]] {
				callee := m.Args(v)[0]
				seen[callee] = true
				funcs = append(funcs, m.Func(callee))
			}
		}
	}
	return funcs
}

// A positionOutput is the built-in Position: a variable, or a member of one.
type positionOutput struct {
	variable ir.Value
	member   int32 // or ir.Whole
}

// writtenPosition returns the position output that some functions use, or the zero value.
func writtenPosition(m *ir.Module, funcs []*ir.Func) positionOutput {
	members := map[ir.Value]int32{} // by the variable or the structure that is decorated
	for _, d := range m.Decorations {
		if d.Kind == spirv.DecorationBuiltIn && d.Arg == uint32(spirv.BuiltInPosition) {
			members[d.Target] = d.Member
		}
	}
	for _, f := range funcs {
		for _, v := range f.Body {
			for _, a := range m.Args(v) {
				if a.IsLit() || m.Op(a) != spirv.OpVariable || m.ClassOf(a) != spirv.StorageClassOutput {
					continue
				}
				block, _ := m.Pointee(m.TypeOf(a))
				for _, target := range [...]ir.Value{a, ir.Value(block)} {
					if member, found := members[target]; found {
						return positionOutput{variable: a, member: member}
					}
				}
			}
		}
	}
	return positionOutput{}
}

// component returns a pointer to one of the position's.
func (p positionOutput) component(b *ir.Builder, axis uint32) ir.Value {
	if p.member == ir.Whole {
		return b.Access(p.variable, b.Uint(axis))
	}
	return b.Access(p.variable, b.Uint(uint32(p.member)), b.Uint(axis))
}

type positionChanger struct {
	position positionOutput
	axis     uint32
	change   positionChange
}

// apply changes the component, and returns a pointer to it and the value that it had.
func (c positionChanger) apply(b *ir.Builder) (pointer, old ir.Value) {
	pointer = c.position.component(b, c.axis)
	old = b.Load(pointer)
	b.Store(pointer, c.change(b, c.position, old))
	return pointer, old
}

func (c positionChanger) beforeReturn(b *ir.Builder, v ir.Value) ir.Value {
	if b.Op(v) == spirv.OpReturn {
		c.apply(b)
	}
	return v
}

// aroundEmit puts the old value back. Outputs are undefined then, but devices keep them and shaders rely on it.
func (c positionChanger) aroundEmit(b *ir.Builder, v ir.Value) ir.Value {
	if op := b.Op(v); op != spirv.OpEmitVertex && op != spirv.OpEmitStreamVertex {
		return v
	}
	pointer, old := c.apply(b)
	b.Paste([]ir.Value{b.Clone(v)})
	b.Store(pointer, old)
	return 0
}
