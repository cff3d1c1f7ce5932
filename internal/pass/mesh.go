package pass

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// boundMeshCounts lowers each constant count of vertices or primitives to the most that a mesh shader declares. More is
// undefined in every language, but as a constant, which the optimizer can make of it, it is invalid SPIR-V.
func boundMeshCounts(m *ir.Module) {
	if !m.Uses(spirv.OpSetMeshOutputsEXT) {
		return
	}
	declared := map[ir.Value][2]uint32{} // by function. One that is no entry point belongs to the module's only one.
	for _, e := range m.Entries {
		var most [2]uint32
		for _, mode := range e.Modes {
			switch mode.Kind {
			case spirv.ExecutionModeOutputVertices:
				most[0] = mode.Args[0].Lit()
			case spirv.ExecutionModeOutputPrimitivesEXT:
				most[1] = mode.Args[0].Lit()
			}
		}
		declared[e.Func] = most
	}
	for _, f := range m.Funcs {
		most, isEntry := declared[f.Value]
		if !isEntry {
			most = declared[m.Entries[0].Func]
		}
		for _, v := range f.Body {
			for i := 0; m.Op(v) == spirv.OpSetMeshOutputsEXT && i < len(most); i++ {
				if count, ok := m.Known(m.Args(v)[i]); ok && count > uint64(most[i]) {
					bound := m.Uint(most[i])
					m.Args(v)[i] = bound
				}
			}
		}
	}
}
