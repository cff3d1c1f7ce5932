package spirv

import (
	"fmt"
	"slices"
)

// Whole stands where a member's index could, for the target itself.
const Whole = -1

// An Index finds a module's declarations, names and decorations by id. It takes the module to be valid, and panics
// where it is not.
type Index struct {
	Entries   []Encoded // OpEntryPoint
	Modes     []Encoded
	Variables []uint32 // outside functions

	definitions map[uint32]Encoded
	names       map[place]string
	decorations map[decorated][]uint32
	mentions    map[uint32][]uint32 // by function: the variables outside functions, and the functions, that it names
}

type place struct {
	id     uint32
	member int
}

type decorated struct {
	place
	kind Decoration
}

// NewIndex indexes instructions. A later declaration of an id replaces an earlier one.
func NewIndex(instructions []Encoded) *Index {
	x := &Index{
		definitions: map[uint32]Encoded{},
		names:       map[place]string{},
		decorations: map[decorated][]uint32{},
		mentions:    map[uint32][]uint32{},
	}
	var function uint32
	for _, inst := range instructions {
		w := inst.Words
		info := inst.Op.Info()
		switch {
		case inst.Op == OpFunction:
			function = w[1]
		case inst.Op == OpFunctionEnd:
			function = 0
		case function != 0:
			x.noteMentions(function, inst)
		case inst.Op == OpEntryPoint:
			x.Entries = append(x.Entries, inst)
		case inst.Op == OpExecutionMode, inst.Op == OpExecutionModeId:
			x.Modes = append(x.Modes, inst)
		case inst.Op == OpName:
			x.names[place{id: w[0], member: Whole}], _, _ = cutString(w[1:])
		case inst.Op == OpMemberName:
			x.names[place{id: w[0], member: int(w[1])}], _, _ = cutString(w[2:])
		case inst.Op == OpDecorate:
			x.decorations[decorated{place: place{id: w[0], member: Whole}, kind: Decoration(w[1])}] = w[2:]
		case inst.Op == OpMemberDecorate:
			x.decorations[decorated{place: place{id: w[0], member: int(w[1])}, kind: Decoration(w[2])}] = w[3:]
		case info.HasType && info.HasResult:
			if _, again := x.definitions[w[1]]; inst.Op == OpVariable && !again {
				x.Variables = append(x.Variables, w[1])
			}
			x.definitions[w[1]] = inst
		case info.HasResult:
			x.definitions[w[0]] = inst
		}
	}
	return x
}

// noteMentions looks at the ids before an instruction's first mask, after which no variable comes.
func (x *Index) noteMentions(function uint32, inst Encoded) {
	w := inst.Words
	info := inst.Op.Info()
	if info.HasType {
		w = w[1:]
	}
	if info.HasResult {
		w = w[1:]
	}
	if inst.Op == OpFunctionCall {
		x.mentions[function] = append(x.mentions[function], w[0])
	}
	for i, id := range w {
		if len(info.Operands) == 0 {
			return
		}
		switch kind := info.Operands[min(i, len(info.Operands)-1)].Kind; {
		case kind == KindLiteralExtInstInteger:
		case kind.Category() != ID:
			return
		case x.definitions[id].Op == OpVariable, inst.Op == OpCooperativeMatrixReduceNV,
			inst.Op == OpCooperativeMatrixLoadTensorNV, inst.Op == OpCooperativeMatrixStoreTensorNV,
			inst.Op == OpCooperativeMatrixPerElementOpNV:
			x.mentions[function] = append(x.mentions[function], id)
		}
	}
}

// Reached returns the variables and functions that a function leads to.
func (x *Index) Reached(function uint32) map[uint32]bool {
	reached := map[uint32]bool{}
	for work := []uint32{function}; len(work) > 0; {
		id := work[len(work)-1]
		work = work[:len(work)-1]
		if !reached[id] {
			reached[id] = true
			work = append(work, x.mentions[id]...)
		}
	}
	return reached
}

// Definition returns the instruction that declares an id outside functions.
func (x *Index) Definition(id uint32) Encoded {
	inst, ok := x.definitions[id]
	if !ok {
		panic(fmt.Sprintf("%%%d is not declared", id))
	}
	return inst
}

// Name returns that of an id or of its member, or "".
func (x *Index) Name(id uint32, member int) string { return x.names[place{id: id, member: member}] }

// Decoration returns the first operand of one, or 0, and whether an id or its member has it.
func (x *Index) Decoration(id uint32, member int, kind Decoration) (int, bool) {
	operands, ok := x.decorations[decorated{place: place{id: id, member: member}, kind: kind}]
	if len(operands) == 0 {
		return 0, ok
	}
	return int(operands[0]), true
}

// Decorated returns, in order, the ids that have a decoration themselves.
func (x *Index) Decorated(kind Decoration) (ids []uint32) {
	for d := range x.decorations {
		if _, declared := x.definitions[d.id]; d.kind == kind && d.member == Whole && declared {
			ids = append(ids, d.id)
		}
	}
	slices.Sort(ids)
	return ids
}

// Entry returns the name and the interface of an OpEntryPoint.
func (inst Encoded) Entry() (name string, variables []uint32) {
	name, variables, _ = cutString(inst.Words[2:])
	return name, variables
}
