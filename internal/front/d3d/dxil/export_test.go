package dxil

import "slices"

// Opcode returns that of one of DXIL's own functions, or -1.
func Opcode(name string) int {
	return slices.IndexFunc(forms[:], func(f form) bool { return f.name == name })
}
