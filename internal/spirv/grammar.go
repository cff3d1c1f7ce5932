// Package spirv describes SPIR-V itself: its opcodes, enumerants and their needs as Khronos' grammar has
// them, the environments that consume it, and how to decode and list a module.
//
// A module is a header of five words, and then instructions. The first word of each has its length in the high half and
// its opcode in the low half, so 0x00020013 0x00000001 is "%1 = OpTypeVoid". The grammar says what the other words are.
//
// Every table is static data, so importing the package costs nothing at start-up.
package spirv

//go:generate go run ./gen ../../.tools/conda/include/spirv/unified1

import (
	"fmt"
	"slices"
	"sort"
)

// Magic is the first word of a module.
const Magic = 0x07230203

// The universal limits of SPIR-V, section 2.17.
const (
	MaxID               = 4_194_303
	MaxInstructionWords = 65_535
	MaxNesting          = 1023
	MaxGlobalVariables  = 65_535
	MaxLocalVariables   = 524_287
	MaxParameters       = 255
	MaxSwitchCases      = 16_383
	MaxStructMembers    = 16_383
)

// A Version is a version of SPIR-V, as a module's header has it.
type Version uint32

// The versions of SPIR-V.
const (
	V10 Version = 0x10000 + iota<<8
	V11
	V12
	V13
	V14
	V15
	V16

	NeverCore Version = 1<<32 - 1 // what only an extension provides
)

func (v Version) String() string { return fmt.Sprintf("%d.%d", v>>16&0xff, v>>8&0xff) }

// An Op is a core opcode or an extended instruction. The extended sets are numbered above the core
// opcodes, so that GLSLSqrt is an operation just as OpFAdd is.
type Op uint16

// Extended returns the name of the set that op belongs to and its number there. The name is "" for a core opcode.
func (op Op) Extended() (set string, number uint32) {
	if op < firstExtended {
		return "", uint32(op)
	}
	op -= firstExtended
	return extendedSets[op/extendedSetSize], uint32(op % extendedSetSize)
}

// Info returns the grammar's entry for op, whose Name is "" if there is none.
func (op Op) Info() *Instruction {
	if int(op) >= len(instructionIndex) {
		return &instructions[0]
	}
	return &instructions[instructionIndex[op]]
}

// OpNamed returns the operation of that name, such as "OpFAdd" or "GLSLSqrt".
func OpNamed(name string) (Op, bool) {
	for i := 1; i < len(instructions); i++ {
		if instructions[i].Name == name {
			return instructions[i].Op, true
		}
	}
	return 0, false
}

// OpNumbered returns the operation with that number in an extended set, or for "" in the core.
func OpNumbered(set string, number uint32) (Op, bool) {
	for i := 1; i < len(instructions); i++ {
		if s, n := instructions[i].Op.Extended(); s == set && n == number {
			return instructions[i].Op, true
		}
	}
	return 0, false
}

// An Instruction is the syntax of an operation.
type Instruction struct {
	Name               string
	Op                 Op
	HasType, HasResult bool
	Operands           []Operand // after the result type and the result
	Needs
}

// Needs says what a module must declare to use an instruction or an enumerant.
type Needs struct {
	Version      Version      // the first that has it without an extension
	Capabilities []Capability // any one of these
	Extensions   []string     // before Version, any one of these
}

// An Operand is a place in an instruction, or after an enumerant.
type Operand struct {
	Kind       Kind
	Quantifier Quantifier
}

// A Quantifier says how often an operand appears.
type Quantifier uint8

// The quantifiers.
const (
	One Quantifier = iota
	Optional
	Many
)

// A Kind is the type of an operand.
type Kind uint8

// A Category is a family of kinds.
type Category uint8

// The categories.
const (
	ID Category = iota
	Literal
	ValueEnum
	BitEnum
	Composite
)

type kindInfo struct {
	name       string
	category   Category
	enumerants []Enumerant // in order of value
}

// An Enumerant is one value of a ValueEnum, or one bit of a BitEnum.
type Enumerant struct {
	Name       string
	Value      uint32
	Parameters []Operand
	Needs
}

func (k Kind) String() string { return kinds[k].name }

// Category returns the family of k.
func (k Kind) Category() Category { return kinds[k].category }

// Enumerant returns k's enumerant with that value, or nil.
func (k Kind) Enumerant(value uint32) *Enumerant {
	list := kinds[k].enumerants
	// The low values have few gaps, so one stands at or just before its own index.
	for i := min(int(value&0x7f), len(list)-1); value < 0x80 && i >= 0 && list[i].Value >= value; i-- {
		if list[i].Value == value {
			return &list[i]
		}
	}
	i := sort.Search(len(list), func(i int) bool { return list[i].Value >= value }) // This copies no enumerant.
	if i == len(list) || list[i].Value != value {
		return nil
	}
	return &list[i]
}

// EnumerantNamed returns k's enumerant with that name, or nil.
func (k Kind) EnumerantNamed(name string) *Enumerant {
	list := kinds[k].enumerants
	if i := slices.IndexFunc(list, func(e Enumerant) bool { return e.Name == name }); i >= 0 {
		return &list[i]
	}
	return nil
}
