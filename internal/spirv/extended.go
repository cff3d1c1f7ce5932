package spirv

import "slices"

// extendedPrefixes start our names of extended instructions. Assembly text leaves them out.
var extendedPrefixes = [...]string{"GLSL", "NonSemantic", "AMD"}

// IsCore reports whether op is an opcode that a module can hold.
func (op Op) IsCore() bool { return op < firstExtended && op.Info().Name != "" }

// ExtendedSet returns the operation that is number 0 in a set of extended instructions, or 0 if the set is not known.
func ExtendedSet(name string) Op {
	i := slices.Index(extendedSets[:], name)
	if i < 0 {
		return 0
	}
	return firstExtended + Op(i*extendedSetSize)
}

// InSet returns the operation with a number in the set that op starts, and whether there is one.
func (op Op) InSet(number uint32) (Op, bool) {
	member := op + Op(number)
	return member, number < extendedSetSize && member.Info().Name != ""
}
