package spirv

import (
	"fmt"
	"strings"
)

// A Line is an instruction as people read it, with names, types and constants in the place of numbers.
type Line struct {
	Word int // where it starts in the module
	Op   Op
	Text string
	Type string // of its result, or ""
}

// List returns a line for each instruction of a module.
func List(data []byte) ([]Line, error) {
	m, err := Decode(data)
	if err != nil {
		return nil, err
	}
	d := newDisassembler()
	d.spellings = names(m)
	lines := make([]Line, len(m.Instructions))
	for i, inst := range m.Instructions {
		d.out = d.out[:0]
		if err := d.list(inst); err != nil {
			return nil, err
		}
		lines[i] = Line{Word: inst.Offset / 4, Op: inst.Op, Text: strings.TrimSpace(string(d.out))}
		if inst.Op.Info().HasType {
			lines[i].Type = d.id(inst.Words[0])
		}
		d.learn(inst, lines[i].Text)
	}
	return lines, nil
}

// names returns a spelling for each result that has an OpName. One that an earlier result has taken gets its number
// too.
func names(m *Module) map[uint32]string {
	spellings := map[uint32]string{}
	taken := map[string]bool{}
	for _, inst := range m.Instructions {
		if inst.Op != OpName || len(inst.Words) < 2 {
			continue
		}
		name, _, _ := cutString(inst.Words[1:])
		if taken[name] || name == "" {
			name = fmt.Sprint(name, ".", inst.Words[0])
		}
		spellings[inst.Words[0]] = "%" + name
		taken[name] = true
	}
	return spellings
}

// maxSpelling is the longest that a type or a constant is spelled out where it is used.
const maxSpelling = 60

// learn gives a type or a constant the spelling that its uses will show.
func (d *disassembler) learn(inst Encoded, text string) {
	var s string
	w := inst.Words
	words := strings.Fields(text)
	switch inst.Op {
	case OpTypeVoid, OpTypeBool, OpTypeSampler:
		s = strings.ToLower(strings.TrimPrefix(inst.Op.Info().Name, "OpType"))
	case OpTypeInt:
		s = fmt.Sprint("ui"[w[2]&1:][:1], w[1])
	case OpTypeFloat:
		if len(w) == 2 {
			s = fmt.Sprint("f", w[1])
		}
	case OpTypeVector:
		s = fmt.Sprintf("vec%d<%s>", w[2], d.id(w[1]))
	case OpTypeMatrix:
		s = fmt.Sprintf("mat%dx%s", w[2], strings.TrimPrefix(d.id(w[1]), "vec"))
	case OpTypeArray:
		s = fmt.Sprintf("array<%s,%s>", d.id(w[1]), d.id(w[2]))
	case OpTypeRuntimeArray:
		s = fmt.Sprintf("array<%s>", d.id(w[1]))
	case OpTypePointer:
		s = fmt.Sprintf("ptr<%s,%s>", KindStorageClass.Enumerant(w[1]).Name, d.id(w[2]))
	case OpExtInstImport:
		s = d.sets[w[0]]
	case OpConstantTrue, OpConstantFalse:
		s = fmt.Sprint(inst.Op == OpConstantTrue)
		w = w[1:]
	case OpConstant:
		s = words[len(words)-1]
		w = w[1:]
	case OpConstantComposite:
		s = "(" + strings.Join(words[len(words)-(len(w)-2):], ",") + ")"
		w = w[1:]
	}
	if s != "" && len(s) <= maxSpelling {
		d.spellings[w[0]] = s
	}
}
