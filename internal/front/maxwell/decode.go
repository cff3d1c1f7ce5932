package maxwell

import (
	"slices"
	"sync"
)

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

// codes has one for each form, or 0.
type codes [4]uint16

// A class says what the walk through the code must know of an instruction.
type class uint8

const (
	jumps      class = 1 << iota // it tests its guard itself, and may go elsewhere
	hasTarget                    // in bits 20 to 43
	unguarded                    // the guard's bits mean nothing
	neighbours                   // it can see other lanes
	opensQuad
	closesQuad
	swizzles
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

var prefixes = sync.OnceValue(func() *prefixTable {
	var table prefixTable
	for i, o := range slices.Backward(opcodes[:]) {
		for f, code := range o.codes {
			free := ^o.mask
			if form(f) == immediateForm {
				free |= 1 << 8
			}
			free >>= 16 - prefixBits
			for bits, more := free, code != 0; more; bits, more = (bits-1)&free, bits != 0 {
				table[code>>(16-prefixBits)|bits] = uint16((i+1)<<2 | f)
			}
		}
	}
	return &table
})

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

func (i *instruction) signed(at, width int) int32 {
	return int32(int64(i.word<<(64-at-width)) >> (64 - width))
}

// immediate returns B as an integer. As a float, its 20 bits are the highest.
func (i *instruction) immediate() uint32 { return i.field(20, 19) | -i.field(56, 1)<<19 }

// always is the guard of an instruction that has none: PT.
const always = pt

// guard returns a predicate's number, plus 8 if it is negated.
func (i *instruction) guard() uint32 {
	if i.class&unguarded != 0 {
		return always
	}
	return i.field(16, 4)
}

// target returns the address that a branch at an index names.
func (i *instruction) target(index int) int { return wordBytes*(index+1) + int(i.signed(20, 24)) }

// instructionAt returns the index of the first one from an index on. Every fourth word is for the scheduler.
func instructionAt(index int) int { return index + oneIf(index%4 == 0) }
