package validate

// Vulkan gives each input and output some components of some locations, and no two may share one.

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A locationMap says what the inputs and outputs of an entry point have taken so far.
type locationMap struct {
	// For each location, four bits for its components in each of the spaces: inputs and outputs, those of both that
	// are for a whole patch, the second colors of blending, and three more streams of vertices.
	taken    []uint32
	builtIns []takenBuiltIn
}

type takenBuiltIn struct {
	builtIn spirv.BuiltIn
	class   spirv.StorageClass
}

func (l *locationMap) reset() {
	l.taken = l.taken[:0]
	l.builtIns = l.builtIns[:0]
}

// spaceOf returns the index of the space in which a variable has its locations.
func (v *Validator) spaceOf(e *entryPoint, variable ir.Value) (space int) {
	n := v.notesOn(variable, ir.Whole)
	if v.ClassOf(variable) == spirv.StorageClassOutput {
		space = 1
	}
	isBetweenTessellation := e.stage == spirv.TessControl && space == 1 || e.stage == spirv.TessEval && space == 0
	switch {
	case n.has(spirv.DecorationPatch) && isBetweenTessellation:
		return space + 2
	case n.index == 1:
		return 4
	case n.stream > 0 && e.stage == spirv.Geometry:
		return 4 + int(min(n.stream, 3))
	}
	return space
}

func (v *Validator) checkLocations(e *entryPoint, variable ir.Value) {
	if e.stage > spirv.Fragment {
		return
	}
	n := v.notesOn(variable, ir.Whole)
	t := v.pointee(variable)
	if v.isArrayed(e, variable) && v.IsArray(t) {
		t = v.Part(t, 0)
	}
	v.needInVulkan(!v.holds(t, holdsDescriptor|holdsOpaque|holdsLogicalPointer), "an input or an output is data")
	space := v.spaceOf(e, variable)
	if n.has(spirv.DecorationLocation) {
		v.take(space, t, n)
		return
	}
	v.needInVulkan(v.isDecorated(ir.Value(t), spirv.DecorationBlock), "an input or an output needs a location")
	for i, member := range v.Args(ir.Value(t)) {
		n := v.notesOn(ir.Value(t), i)
		v.needInVulkan(n.has(spirv.DecorationLocation), "each member of a block without a location needs one")
		v.take(space, ir.Type(member), n)
	}
}

// take marks the components of a type, from the location and the component of its decorations on.
func (v *Validator) take(space int, t ir.Type, n *notes) {
	v.needInVulkan(!v.holds(t, holdsLocation), "the members of what has a location have none of their own")
	element := v.Element(t)
	mask := uint32(0xffffffff) // of one element, from its first location on
	if kind, width := v.KindOf(element); kind != ir.NotScalar {
		mask = (1<<(v.lanes(element)*max(width/32, 1)) - 1) << n.component
	} else if v.isPointer(element) {
		mask = 0b11
	}
	first := int(min(n.location, maxLocations))
	end := min(first+int(v.facts[t].number), maxLocations)
	l := &v.locations
	if more := end - len(l.taken); more > 0 {
		l.taken = append(l.taken, make([]uint32, more)...)
	}
	for location := first; location < end; location++ {
		within := (location - first) % int(v.facts[element].number) % 8
		components := mask >> (4 * within) & 0xf << (4 * space)
		if l.taken[location]&components != 0 {
			v.fail("it shares the location %d with another variable", location)
		}
		l.taken[location] |= components
	}
}
