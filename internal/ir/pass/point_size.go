package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// WritePointSizes makes each entry point whose language has no size of points write 1 as that, before all else.
// Vulkan and OpenGL ES leave the size undefined otherwise.
func WritePointSizes(m *ir.Module) {
	for i := range m.Entries {
		entry := &m.Entries[i]
		if !entry.NeedsPointSize {
			continue
		}
		entry.NeedsPointSize = false

		f := m.Func(entry.Func)
		size := m.NewVariable(spirv.StorageClassOutput, m.F32(), 0, m.Pos(f.Value))
		m.Decorate(size, spirv.DecorationBuiltIn, uint32(spirv.BuiltInPointSize))
		var b ir.Builder
		b.Start(m, f)
		end := b.Mark()
		b.Store(size, m.Number(m.F32(), 1))
		f.Body = slices.Insert(f.Body[:end], 0, f.Body[end])
	}
}
