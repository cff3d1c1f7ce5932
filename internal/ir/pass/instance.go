package pass

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// addBaseInstance gives InstanceIndex its meaning in OpenGL. Vulkan counts instances from the draw's first one, but
// OpenGL has only InstanceId, which counts from 0. So each load of the one becomes InstanceId + BaseInstance.
func addBaseInstance(m *ir.Module) {
	indices := map[ir.Value]bool{}
	var base ir.Value
	for i := range m.Decorations {
		d := &m.Decorations[i]
		if d.Kind != spirv.DecorationBuiltIn {
			continue
		}
		switch spirv.BuiltIn(d.Arg) {
		case spirv.BuiltInInstanceIndex:
			d.Arg = uint32(spirv.BuiltInInstanceId)
			indices[d.Target] = true
		case spirv.BuiltInBaseInstance:
			base = d.Target
		}
	}
	if len(indices) == 0 {
		return
	}
	if base == 0 {
		base = m.NewVariable(spirv.StorageClassInput, m.U32(), 0, 0)
		m.Decorate(base, spirv.DecorationBuiltIn, uint32(spirv.BuiltInBaseInstance))
	}
	isLoad := func(op spirv.Op) bool { return op == spirv.OpLoad }
	rewrite(m, isLoad, func(b *ir.Builder, v ir.Value) ir.Value {
		variable := m.Args(v)[0]
		if !indices[variable] {
			return v
		}
		return b.Apply(spirv.OpIAdd, b.Load(variable), b.Bitcast(m.TypeOf(v), b.Load(base)))
	})
}
