package dxbc

import "slices"

// Form returns the opcode of a mnemonic, and how many operands and results it has. The opcode is -1 if there is none.
func Form(name string) (op, operands, results int) {
	op = slices.IndexFunc(forms[:], func(f form) bool { return f.name == name })
	return op, int(forms[max(op, 0)].operands), int(forms[max(op, 0)].results)
}

// File returns the number of a kind of register.
func File(name string) uint32 {
	for i, f := range files {
		if f.name == name {
			return uint32(i)
		}
	}
	panic("there is no register " + name)
}
