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
//
// That happens where the vertex is complete, so the shader reads back what it wrote: at the returns of the entry
// point, or in a geometry shader around each instruction that emits a vertex.
func FlipY(m *ir.Module) {
	for _, entry := range m.Entries {
		isGeometry := entry.Model == spirv.ExecutionModelGeometry
		endsWithVertex := entry.Model == spirv.ExecutionModelVertex ||
			entry.Model == spirv.ExecutionModelTessellationEvaluation
		if !isGeometry && !endsWithVertex {
			continue
		}
		funcs := calledFrom(m, entry.Func)
		position := writtenPosition(m, funcs)
		switch {
		case position.variable == 0:
		case isGeometry:
			for _, f := range funcs {
				m.Rewrite(f, position.flipAroundEmit)
			}
		default:
			m.Rewrite(funcs[0], position.flipBeforeReturn)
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

func (p positionOutput) flip(b *ir.Builder) {
	path := []ir.Value{b.Uint(1)}
	if p.member != ir.Whole {
		path = slices.Insert(path, 0, b.Uint(uint32(p.member)))
	}
	y := b.Access(p.variable, path...)
	b.Store(y, b.Apply(spirv.OpFNegate, b.Load(y)))
}

func (p positionOutput) flipBeforeReturn(b *ir.Builder, v ir.Value) ir.Value {
	if b.Op(v) == spirv.OpReturn {
		p.flip(b)
	}
	return v
}

// flipAroundEmit flips back afterwards. Outputs are undefined then, but devices keep them and shaders rely on it.
func (p positionOutput) flipAroundEmit(b *ir.Builder, v ir.Value) ir.Value {
	if op := b.Op(v); op != spirv.OpEmitVertex && op != spirv.OpEmitStreamVertex {
		return v
	}
	p.flip(b)
	b.Paste([]ir.Value{b.Clone(v)})
	p.flip(b)
	return 0
}
