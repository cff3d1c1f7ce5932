package maxwell

import (
	"slices"
	"sync"
)

// This file finds the opcode of a word. The top 13 bits always decide it, so the opcodes are expanded once into a table
// with an entry for each value of those bits. FADD has the mask 0xfff8 and the code 0x5c58 for its register form, so
// the entry for 0x5c58 >> 3 names FADD and that form.

// A form says where an instruction's operands B and C are.
type form uint8

const (
	registerForm  form = iota
	constantForm       // B is in a constant buffer
	immediateForm      // B is in the instruction, with its sign in bit 56
	swappedForm        // C is in a constant buffer, and B is where C usually is
)

// An opcode describes the instructions whose top 16 bits, under a mask, are one of some codes.
type opcode struct {
	mask      uint16
	codes     codes
	class     class
	translate func(*translator) // nil if it is not supported
	syntax    string            // as list.go describes it
}

// codes has an opcode's code for each form, or 0.
type codes [4]uint16

// A class says what the walk through the code must know of an instruction.
type class uint8

const (
	jumps      class = 1 << iota // it tests its guard itself, and may go elsewhere
	hasTarget                    // in bits 20 to 43
	unguarded                    // the guard's bits mean nothing
	neighbours                   // it can see other lanes
	opensQuad                    // SAM
	closesQuad                   // RAM
	swizzles                     // FSWZADD
)

// An instruction is a word that has been looked up.
type instruction struct {
	word uint64
	*opcode
	form form
}

// prefixBits is how many of a word's top bits tell its opcode.
const prefixBits = 13

// A prefixTable has, for each prefix, one more than its place in opcodes times 4, plus its form.
type prefixTable [1 << prefixBits]uint16

// prefixes returns the table, which it builds at the first call.
var prefixes = sync.OnceValue(func() *prefixTable {
	var table prefixTable
	for i, o := range slices.Backward(opcodes[:]) { // So the first opcode that matches is the last to be written.
		for f, code := range o.codes {
			if code == 0 {
				continue
			}
			free := ^o.mask
			if form(f) == immediateForm {
				free |= 1 << 8 // the immediate's sign
			}
			table.fill(code>>(16-prefixBits), free>>(16-prefixBits), uint16((i+1)<<2|f))
		}
	}
	return &table
})

// fill sets the entry of a prefix with every combination of the free bits.
func (table *prefixTable) fill(prefix, free, entry uint16) {
	for bits := free; bits != 0; bits = (bits - 1) & free {
		table[prefix|bits] = entry
	}
	table[prefix] = entry
}

// unknown is the opcode of a word that matches none.
var unknown opcode

func (table *prefixTable) decode(word uint64) instruction {
	entry := table[word>>(64-prefixBits)]
	if entry == 0 {
		return instruction{word: word, opcode: &unknown}
	}
	return instruction{word: word, opcode: &opcodes[entry>>2-1], form: form(entry & 3)}
}

func (i *instruction) bit(at int) bool { return i.word>>at&1 != 0 }

func (i *instruction) field(at, width int) uint32 { return uint32(i.word >> at & (1<<width - 1)) }

// signed returns a field that is extended with its sign.
func (i *instruction) signed(at, width int) int32 {
	return int32(int64(i.word<<(64-at-width)) >> (64 - width))
}

// immediate returns B as an integer. As a float, its 20 bits are the highest.
func (i *instruction) immediate() uint32 {
	sign := -i.field(56, 1)
	return sign<<19 | i.field(fieldB, 19)
}

// always is the guard of an instruction that has none: PT.
const always = pt

// negated is the bit of a guard that inverts its predicate.
const negated = 8

// guard returns a predicate's number, plus negated if it is negated.
func (i *instruction) guard() uint32 {
	if i.class&unguarded != 0 {
		return always
	}
	return i.field(fieldGuard, 4)
}

// target returns the address that a branch at an index names.
func (i *instruction) target(index int) int { return wordBytes*(index+1) + int(i.signed(20, 24)) }

// instructionAt returns the index of the first instruction from an index on. Every fourth word is for the scheduler.
func instructionAt(index int) int { return index + oneIf(index%4 == 0) }
