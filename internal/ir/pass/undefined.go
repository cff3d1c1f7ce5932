package pass

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Some operands are only undefined if they come up at run time, but are invalid SPIR-V as constants. The optimizer can
// make constants of them, also in code that never runs.

// unsignIndices makes each index that is a negative constant an unsigned one, which is as far out of range.
func unsignIndices(m *ir.Module) {
	for v := range instructions(m) {
		switch m.Op(v) {
		case spirv.OpAccessChain, spirv.OpInBoundsAccessChain, spirv.OpUntypedAccessChainKHR:
			for i, index := range m.Args(v) {
				if m.Op(index) == spirv.OpConstant && m.Int(index) < 0 {
					_, width := m.KindOf(m.TypeOf(index))
					unsigned := m.Const(m.Scalar(ir.Uint, width), m.Bits(index))
					m.Args(v)[i] = unsigned
				}
			}
		}
	}
}

// BoundMeshCounts lowers each constant count of vertices or primitives to the most that a mesh shader declares.
func BoundMeshCounts(m *ir.Module) {
	if !m.Uses(spirv.OpSetMeshOutputsEXT) {
		return
	}
	declared := map[ir.Value][2]uint32{} // by function.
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
		if !isEntry && len(m.Entries) > 1 { // It is not known whose function this is.
			continue
		}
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
