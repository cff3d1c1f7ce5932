package spirv

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/half"
)

// Disassemble lists a binary module in the syntax that spirv-as reads. Results keep their numbers, so
// `spirv-as --preserve-numeric-ids` gives the same instructions back.
func Disassemble(data []byte) (string, error) {
	m, err := Decode(data)
	if err != nil {
		return "", err
	}
	d := newDisassembler()
	d.printf("; SPIR-V\n; Version: %v\n; Generator: %#08x\n; Bound: %d\n", m.Version, m.Generator, m.Bound)
	for _, inst := range m.Instructions {
		if err := d.list(inst); err != nil {
			return "", err
		}
	}
	return string(d.out), nil
}

// A numberType says how to read a literal of an integer or floating-point type.
type numberType struct {
	width           uint32
	signed, isFloat bool
}

type disassembler struct {
	out     []byte
	numbers map[uint32]numberType // for numeric types, and for values of them
	sets    map[uint32]string     // the imported extended instruction sets
	words   []uint32              // what is left of the current instruction
	number  numberType            // the type of the current instruction's literals
	err     error

	spellings map[uint32]string // what stands for an id, where that is not its number
}

func newDisassembler() *disassembler {
	return &disassembler{numbers: map[uint32]numberType{}, sets: map[uint32]string{}}
}

func (d *disassembler) list(inst Encoded) error {
	d.instruction(inst)
	if d.err != nil {
		return fmt.Errorf("the instruction at byte %d %w", inst.Offset, d.err)
	}
	return nil
}

func (d *disassembler) id(n uint32) string {
	if s, ok := d.spellings[n]; ok {
		return s
	}
	return "%" + strconv.FormatUint(uint64(n), 10)
}

func (d *disassembler) printf(format string, args ...any) {
	d.out = fmt.Appendf(d.out, format, args...)
}

func (d *disassembler) fail(err error) {
	d.words = nil
	if d.err == nil {
		d.err = err
	}
}

func (d *disassembler) next() uint32 {
	if len(d.words) == 0 {
		d.fail(errors.New("has too few operands"))
		return 0
	}
	word := d.words[0]
	d.words = d.words[1:]
	return word
}

func (d *disassembler) instruction(inst Encoded) {
	info := inst.Op.Info()
	if info.Name == "" || inst.Op >= firstExtended {
		d.fail(fmt.Errorf("has the unknown opcode %d", inst.Op))
		return
	}
	d.words = inst.Words
	var typ, result uint32
	var assignment string
	if info.HasType {
		typ = d.next()
	}
	if info.HasResult {
		result = d.next()
		assignment = d.id(result) + " ="
	}
	if inst.Op == OpFunction {
		d.printf("\n")
	}
	d.printf("%10s %s", assignment, info.Name)
	if info.HasType {
		d.printf(" %s", d.id(typ))
	}
	d.remember(inst.Op, typ, result)
	if inst.Op == OpExtInst || inst.Op == OpExtInstWithForwardRefsKHR {
		d.extended()
	} else {
		d.operands(info.Operands)
	}
	if len(d.words) > 0 {
		d.fail(errors.New("has too many operands"))
	}
	d.printf("\n")
}

// remember notes what later instructions need in order to be read.
func (d *disassembler) remember(op Op, typ, result uint32) {
	d.number = d.numbers[typ]
	switch w := d.words; {
	case op == OpTypeInt && len(w) == 2:
		d.numbers[result] = numberType{width: w[0], signed: w[1] != 0}
	case op == OpTypeFloat && len(w) == 1:
		d.numbers[result] = numberType{width: w[0], isFloat: true}
	case op == OpExtInstImport:
		d.sets[result], _, _ = cutString(w)
	case op == OpSwitch && len(w) > 0:
		d.number = d.numbers[w[0]]
	case d.number.width != 0:
		d.numbers[result] = d.number
	}
}

func (d *disassembler) extended() {
	set := d.next()
	number := d.next()
	name := strconv.FormatUint(uint64(number), 10)
	if i := slices.Index(extendedSets[:], d.sets[set]); i >= 0 && number < extendedSetSize {
		if info := (firstExtended + Op(i*extendedSetSize) + Op(number)).Info(); info.Name != "" {
			name = info.Name
			for _, prefix := range extendedPrefixes {
				name = strings.TrimPrefix(name, prefix)
			}
		}
	}
	d.printf(" %s %s", d.id(set), name)
	d.operands([]Operand{{KindIdRef, Many}})
}

func (d *disassembler) operands(list []Operand) {
	for _, o := range list {
		if o.Quantifier == One || len(d.words) > 0 {
			d.operand(o.Kind)
		}
		for o.Quantifier == Many && len(d.words) > 0 {
			d.operand(o.Kind)
		}
	}
}

func (d *disassembler) operand(k Kind) {
	switch k {
	case KindLiteralString:
		s, rest, ok := cutString(d.words)
		d.words = rest
		if !ok {
			d.fail(errors.New("has a string without an end"))
		}
		d.printf(` "%s"`, strings.ReplaceAll(strings.ReplaceAll(s, `\`, `\\`), `"`, `\"`))
	case KindLiteralContextDependentNumber:
		d.literal(d.number)
	case KindLiteralFloat:
		d.literal(numberType{width: 32, isFloat: true})
	case KindLiteralSpecConstantOpInteger:
		info := Op(d.next()).Info()
		if !info.HasType || info.Op == OpSpecConstantOp || info.Op >= firstExtended {
			d.fail(errors.New("names an operation that cannot make a constant"))
			return
		}
		d.printf(" %s", strings.TrimPrefix(info.Name, "Op"))
		d.operands(info.Operands)
	case KindPairLiteralIntegerIdRef:
		d.literal(d.number)
		d.operand(KindIdRef)
	case KindPairIdRefLiteralInteger:
		d.printf(" %s %d", d.id(d.next()), d.next())
	case KindPairIdRefIdRef:
		d.printf(" %s %s", d.id(d.next()), d.id(d.next()))
	default:
		d.word(k, d.next())
	}
}

// word prints an operand of one word, and the parameters that an enumerant brings.
func (d *disassembler) word(k Kind, word uint32) {
	values := []uint32{word}
	switch k.Category() {
	case ID:
		d.printf(" %s", d.id(word))
		return
	case Literal:
		d.printf(" %d", word)
		return
	case BitEnum:
		if word != 0 {
			values = nil
		}
		for rest := word; rest != 0; rest &= rest - 1 {
			values = append(values, rest&-rest)
		}
	}
	var names []string
	var parameters []Operand
	for _, v := range values {
		e := k.Enumerant(v)
		if e == nil {
			d.fail(fmt.Errorf("has the unknown %v %d", k, v))
			return
		}
		names = append(names, e.Name)
		parameters = append(parameters, e.Parameters...)
	}
	d.printf(" %s", strings.Join(names, "|"))
	d.operands(parameters)
}

func (d *disassembler) literal(t numberType) {
	bits := uint64(d.next())
	if t.width > 32 {
		bits |= uint64(d.next()) << 32
	}
	switch {
	case t.isFloat && t.width == 16:
		d.float(half.Value(uint16(bits)), bits, 5, 10)
	case t.isFloat && t.width == 32:
		d.float(float64(math.Float32frombits(uint32(bits))), bits, 8, 23)
	case t.isFloat && t.width == 64:
		d.float(math.Float64frombits(bits), bits, 11, 52)
	case t.signed && t.width > 32:
		d.printf(" %d", int64(bits))
	case t.signed:
		d.printf(" %d", int32(bits))
	case t.width == 0: // An encoding that we do not know: spirv-as takes a raw word after '!'.
		d.printf(" !%#x", bits)
	default:
		d.printf(" %d", bits)
	}
}

// float prints f so that it reads back as the same bits.
func (d *disassembler) float(f float64, bits uint64, exponentBits, fractionBits int) {
	exponent := bits >> fractionBits & (1<<exponentBits - 1)
	fraction := bits & (1<<fractionBits - 1)
	switch {
	case exponent == 1<<exponentBits-1: // spirv-as spells infinities and NaNs with an exponent one past the largest.
		sign := strings.Repeat("-", int(bits>>(exponentBits+fractionBits)&1))
		digits := (fractionBits + 3) / 4
		d.printf(" %s0x1.%0*xp+%d", sign, digits, fraction<<(4*digits-fractionBits), 1<<(exponentBits-1))
	case exponent == 0 && fraction != 0:
		d.printf(" %x", f)
	case fractionBits == 52:
		d.printf(" %v", f)
	default:
		d.printf(" %v", float32(f))
	}
}
