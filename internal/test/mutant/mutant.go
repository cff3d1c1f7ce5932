// Package mutant makes small changes to SPIR-V modules, which mostly leave them well formed and often invalid.
//
// A change to random bits nearly always breaks the syntax, and so never reaches the rules of types, decorations and
// stages. These changes know the grammar: they put an id of the same sort in the place of an id, and an enumerant of
// the same kind in the place of an enumerant. They choose an opcode first and then an instruction that has it, so that
// rare instructions are changed as often as common ones.
package mutant

import (
	"math/rand/v2"
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

const (
	boundWord   = 3
	headerWords = 5
)

// A Parent is a valid module to make mutants of.
type Parent struct {
	header       []uint32
	instructions []spirv.Encoded
	ops          []spirv.Op            // each that it has, once
	byOp         map[spirv.Op][]int    // indices of instructions
	definers     map[uint32]spirv.Op   // by id
	results      map[spirv.Op][]uint32 // the ids that each opcode defines
	ids          []uint32
}

// NewParent takes a module apart.
func NewParent(words []uint32) (*Parent, error) {
	module, err := spirv.Split(words)
	if err != nil {
		return nil, err
	}
	p := &Parent{
		header: words[:headerWords], instructions: module.Instructions,
		byOp: map[spirv.Op][]int{}, definers: map[uint32]spirv.Op{}, results: map[spirv.Op][]uint32{},
	}
	for i, inst := range p.instructions {
		if p.byOp[inst.Op] == nil {
			p.ops = append(p.ops, inst.Op)
		}
		p.byOp[inst.Op] = append(p.byOp[inst.Op], i)
		if at := resultAt(inst.Op); at >= 0 {
			id := inst.Words[at]
			p.definers[id] = inst.Op
			p.results[inst.Op] = append(p.results[inst.Op], id)
			p.ids = append(p.ids, id)
		}
	}
	return p, nil
}

// resultAt returns the index of the result among an instruction's operands, or -1.
func resultAt(op spirv.Op) int {
	switch info := op.Info(); {
	case !info.HasResult:
		return -1
	case info.HasType:
		return 1
	}
	return 0
}

// A mutation is one mutant in the making.
type mutation struct {
	*Parent
	random *rand.Rand
	code   []spirv.Encoded
}

// Mutant returns the module with one change.
func (p *Parent) Mutant(random *rand.Rand) []uint32 {
	m := mutation{Parent: p, random: random, code: slices.Clone(p.instructions)}
	i := pick(random, p.byOp[pick(random, p.ops)])
	switch random.IntN(16) {
	case 0:
		m.code = slices.Delete(m.code, i, i+1)
	case 1:
		m.move(i)
	case 2, 3:
		m.changeOpcode(i)
	case 4, 5:
		m.addDecoration()
	case 6:
		m.addMode()
	case 7:
		m.changeOperand(m.pickAnnotation(i))
	case 8, 9:
		m.addInstruction()
	default:
		m.changeOperand(i)
	}
	words := slices.Clone(p.header)
	words[boundWord]++ // for the result of a new instruction
	for _, inst := range m.code {
		words = append(append(words, uint32(len(inst.Words)+1)<<16|uint32(inst.Op)), inst.Words...)
	}
	return words
}

func pick[T any](random *rand.Rand, list []T) T { return list[random.IntN(len(list))] }

func (m *mutation) pickAnnotation(otherwise int) int {
	if list := m.byOp[spirv.OpDecorate]; list != nil {
		return pick(m.random, list)
	}
	return otherwise
}

// move puts an instruction a little earlier or later. One without a result may stay where it is as well.
func (m *mutation) move(i int) {
	inst := m.code[i]
	if inst.Op.Info().HasResult || m.random.IntN(2) == 0 {
		m.code = slices.Delete(m.code, i, i+1)
	}
	m.code = slices.Insert(m.code, min(max(i+m.random.IntN(13)-6, 0), len(m.code)), inst)
}

// changeOpcode tries opcodes, mostly near ones, until one takes the same operands.
func (m *mutation) changeOpcode(i int) {
	old := m.code[i].Op.Info()
	for try := range 400 {
		op := old.Op + spirv.Op(m.random.IntN(41)-20)
		if try%2 == 1 {
			op = spirv.Op(m.random.IntN(400))
		}
		info := op.Info()
		isAlike := info.HasType == old.HasType && info.HasResult == old.HasResult
		if op.IsCore() && op != old.Op && isAlike && slices.Equal(info.Operands, old.Operands) {
			m.code[i].Op = op
			return
		}
	}
}

// enumerant returns the words of a random one with its parameters. Those of the core are as likely as all the others.
func (m *mutation) enumerant(kind spirv.Kind) []uint32 {
	limit := pick(m.random, []uint32{64, 6600})
	var chosen *spirv.Enumerant
	for try := 0; chosen == nil; try++ {
		if try > 2000 {
			limit = 64
		}
		value := m.random.Uint32N(limit)
		if kind.Category() == spirv.BitEnum {
			value = 1 << m.random.IntN(20) >> 1
		}
		chosen = kind.Enumerant(value)
	}
	words := []uint32{chosen.Value}
	for _, parameter := range chosen.Parameters {
		words = append(words, m.operand(parameter.Kind)...)
	}
	return words
}

func (m *mutation) operand(kind spirv.Kind) []uint32 {
	switch kind.Category() {
	case spirv.ID:
		return []uint32{m.idOf(spirv.OpConstant)}
	case spirv.ValueEnum, spirv.BitEnum:
		return m.enumerant(kind)
	}
	return []uint32{pick(m.random, []uint32{0, 1, 2, 3, 4, 8, 16, 32, 64})}
}

// idOf returns an id that an opcode defines, or any id if it defines none.
func (m *mutation) idOf(op spirv.Op) uint32 {
	if list := m.results[op]; list != nil {
		return pick(m.random, list)
	}
	return pick(m.random, m.ids)
}

// insertAfter adds an instruction after the last that has one of some opcodes.
func (m *mutation) insertAfter(inst spirv.Encoded, ops ...spirv.Op) {
	last := 0
	for _, op := range ops {
		if list := m.byOp[op]; list != nil {
			last = max(last, list[len(list)-1])
		}
	}
	m.code = slices.Insert(m.code, last+1, inst)
}

func (m *mutation) addDecoration() {
	inst := spirv.Encoded{Op: spirv.OpDecorate}
	switch m.random.IntN(4) {
	case 0:
		inst.Words = []uint32{m.idOf(pick(m.random, m.ops))}
	case 1:
		inst.Op = spirv.OpMemberDecorate
		inst.Words = []uint32{m.idOf(spirv.OpTypeStruct), m.random.Uint32N(2)}
	default:
		inst.Words = []uint32{m.idOf(spirv.OpVariable)}
	}
	inst.Words = append(inst.Words, m.enumerant(spirv.KindDecoration)...)
	m.insertAfter(inst, spirv.OpEntryPoint, spirv.OpExecutionMode, spirv.OpSource, spirv.OpSourceExtension,
		spirv.OpName, spirv.OpMemberName, spirv.OpModuleProcessed, spirv.OpDecorate)
}

func (m *mutation) addMode() {
	if m.byOp[spirv.OpEntryPoint] == nil {
		return
	}
	function := m.code[pick(m.random, m.byOp[spirv.OpEntryPoint])].Words[1]
	words := append([]uint32{function}, m.enumerant(spirv.KindExecutionMode)...)
	m.insertAfter(spirv.Encoded{Op: spirv.OpExecutionMode, Words: words}, spirv.OpEntryPoint)
}

// addInstruction puts one with any opcode and random operands before a return.
func (m *mutation) addInstruction() {
	var op spirv.Op
	for op == spirv.OpNop || !op.IsCore() {
		op = spirv.Op(m.random.IntN(6600))
	}
	var words []uint32
	if op.Info().HasType {
		words = append(words, m.idOf(pick(m.random, resultTypes)))
	}
	if op.Info().HasResult {
		words = append(words, m.header[boundWord])
	}
	for _, operand := range op.Info().Operands {
		switch {
		case operand.Quantifier != spirv.One && m.random.IntN(2) == 0:
		case operand.Kind == spirv.KindIdRef:
			words = append(words, m.idOf(pick(m.random, values)))
		default:
			words = append(words, m.operand(operand.Kind)...)
		}
	}
	if returns := m.byOp[spirv.OpReturn]; returns != nil {
		m.code = slices.Insert(m.code, pick(m.random, returns), spirv.Encoded{Op: op, Words: words})
	}
}

var (
	resultTypes = []spirv.Op{
		spirv.OpTypeInt, spirv.OpTypeFloat, spirv.OpTypeBool, spirv.OpTypeVector, spirv.OpTypePointer,
	}
	values = []spirv.Op{spirv.OpConstant, spirv.OpConstant, spirv.OpVariable, spirv.OpLoad}
)

// kinds returns that of each of an instruction's words, as far as the grammar tells without the types.
func kinds(inst spirv.Encoded) (list []spirv.Kind) {
	for range resultAt(inst.Op) + 1 {
		list = append(list, spirv.KindIdRef)
	}
	var add func(operands []spirv.Operand)
	add = func(operands []spirv.Operand) {
		for _, operand := range operands {
			for n := 0; len(list) < len(inst.Words) && (n == 0 || operand.Quantifier == spirv.Many); n++ {
				word := inst.Words[len(list)]
				list = append(list, operand.Kind)
				switch {
				case operand.Kind == spirv.KindLiteralString && word>>24 != 0:
					n--
				case operand.Kind.Category() == spirv.ValueEnum && operand.Kind.Enumerant(word) != nil:
					add(operand.Kind.Enumerant(word).Parameters)
				}
			}
		}
	}
	add(inst.Op.Info().Operands)
	for len(list) < len(inst.Words) {
		list = append(list, spirv.KindIdRef)
	}
	return list
}

func (m *mutation) changeOperand(i int) {
	inst := &m.code[i]
	if len(inst.Words) == 0 {
		return
	}
	inst.Words = slices.Clone(inst.Words)
	at := m.random.IntN(len(inst.Words))
	if at == resultAt(inst.Op) {
		at = len(inst.Words) - 1
	}
	word := &inst.Words[at]
	switch kind := kinds(*inst)[at]; {
	case kind.Category() == spirv.ValueEnum && at == len(inst.Words)-1-parameters(kind, *word):
		inst.Words = append(inst.Words[:at], m.enumerant(kind)...)
	case kind.Category() == spirv.ValueEnum:
		*word = m.enumerant(kind)[0]
	case kind.Category() == spirv.BitEnum:
		more := m.enumerant(kind)
		*word ^= more[0]
		inst.Words = append(inst.Words, more[1:]...)
	case kind.Category() == spirv.ID || kind == spirv.KindPairIdRefIdRef:
		*word = m.idOf(pick(m.random, []spirv.Op{m.definers[*word], m.definers[*word], pick(m.random, m.ops)}))
	case m.random.IntN(2) == 0:
		*word += m.random.Uint32N(9) - 4
	default:
		*word = m.operand(kind)[0]
	}
}

func parameters(kind spirv.Kind, value uint32) int {
	if enumerant := kind.Enumerant(value); enumerant != nil {
		return len(enumerant.Parameters)
	}
	return 0
}
