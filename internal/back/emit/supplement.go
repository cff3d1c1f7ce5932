package emit

// Reflection reads finished SPIR-V, but a module without debug information lacks some of what it reports. The emitter
// still has the ids after Emit, so it can write the missing facts as further instructions about the same ids. They are
// never part of a module.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// ID returns the id that a variable has in the module that has just been emitted, or 0 if it is not there.
func (e *Emitter) ID(v ir.Value) uint32 { return e.ids[v] &^ mentioned }

// Supplement returns what reflection needs besides the module that has just been emitted, as instructions to read after
// it: names, and variables declared again with the types that the source gives them.
func (e *Emitter) Supplement(m *ir.Module, target spirv.Target) []uint32 {
	e.m = m
	e.Target = target
	emitted := len(e.pending)
	e.globals = e.globals[:0]
	e.annotations = e.annotations[:0]
	e.debug.section = e.debug.section[:0]
	for _, view := range m.Views {
		if id := e.ids[view.Variable] &^ mentioned; id != 0 {
			class := e.class(m.ClassOf(view.Variable))
			pointer := e.newID()
			e.globals = put(e.globals, spirv.OpVariable, pointer, id, class)
			e.globals = put(e.globals, spirv.OpTypePointer, pointer, class, e.typeID(view.Type))
		}
	}
	e.pending = slices.Delete(e.pending, 0, emitted)
	if len(e.pending) > 0 {
		e.declareGlobals()
		e.decorate()
	}
	e.writeNames()
	e.m = nil
	return slices.Concat(e.debug.section, e.annotations, e.globals)
}
