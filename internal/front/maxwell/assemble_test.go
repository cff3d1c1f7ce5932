package maxwell

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// An assembler matches one line against an opcode's syntax.
type assembler struct {
	form   form
	index  int
	labels map[string]int
	signs  bool // whether B's immediate may have one, where no bit of the instruction can stand for it
}

var (
	numberText = regexp.MustCompile(`^(\([^)]*\)|[-+]?(0x[0-9a-f]+|\d+))`)
	nameText   = regexp.MustCompile(`^[-\w.]+`)
)

func with(word uint64, at, width int, n int64) uint64 {
	return word&^((1<<width-1)<<at) | uint64(n)&(1<<width-1)<<at
}

// number reads an integer, or in brackets a float, of which it gives the bits.
func number(text string, floatBits int) (n int64, rest string, ok bool) {
	found := numberText.FindString(text)
	if f, err := strconv.ParseFloat(strings.Trim(found, "()"), 64); err == nil && found[0] == '(' {
		n = int64(math.Float64bits(f))
		if floatBits == 32 {
			n = int64(math.Float32bits(float32(f)))
		}
		return n, text[len(found):], true
	}
	n, err := strconv.ParseInt(found, 0, 64)
	return n, text[len(found):], err == nil
}

func (a *assembler) match(syntax, text string, word uint64) (uint64, bool) {
	literal, syntax, hasField := strings.Cut(syntax, "{")
	text, ok := strings.CutPrefix(text, literal)
	if !ok || !hasField {
		return word, ok && text == ""
	}
	field, syntax, _ := strings.Cut(syntax, "}")
	if alt, ok := alternatives(field); ok {
		if word, ok := a.match(alt.ifClear+syntax, text, word); ok {
			return word, true
		}
		return a.match(alt.ifSet+syntax, text, word|1<<alt.bit)
	} else if operand := operandSyntax(field, a.form); operand != "" {
		return a.match(operand+syntax, text, word)
	} else if strings.Contains(field, "@") {
		f := parseField(field)
		for i, choice := range f.choices {
			if word, ok := a.match(choice+syntax, text, with(word, f.at, f.width, int64(i))); ok {
				return word, true
			}
		}
		return 0, false
	}
	word, text, ok = a.operand(field, text, word)
	if !ok {
		return 0, false
	}
	return a.match(syntax, text, word)
}

func (a *assembler) operand(field, text string, word uint64) (_ uint64, rest string, ok bool) {
	n, rest, ok := number(text, 32+32*oneIf(field == "d"))
	switch name := nameText.FindString(text); field {
	case "b", "f", "d":
		n >>= map[string]int{"f": 12, "d": 44}[field]
		return with(with(word, 20, 19, n), 56, 1, n>>19), rest, ok && (field != "b" || text[0] != '-' || a.signs)
	case "to":
		if index, isLabel := a.labels[name]; isLabel {
			n = int64(wordBytes * index)
			rest = text[len(name):]
			ok = true
		}
		return with(word, 20, 24, n-int64(wordBytes*(a.index+1))), rest, ok
	case "sr":
		n, rest, ok = number(strings.TrimPrefix(text, "SR_"), 0)
		if !ok {
			n = int64(slices.Index(systemRegisters[:], strings.TrimPrefix(name, "SR_")))
			rest = text[len(name):]
		}
		return with(word, 20, 8, n), rest, n >= 0
	}
	f := parseField(field)
	switch letter := strings.ToUpper(field[:1]); {
	case f.kind == 's' && !ok:
		return word, text, true
	case f.kind == 's' || f.kind == 'u':
		ok = ok && (f.kind == 's' || text[0] != '-')
	case strings.HasPrefix(text, "RZ") && f.kind == 'r', strings.HasPrefix(text, "PT") && f.kind == 'p':
		n = -1
		rest = text[2:]
		ok = true
	default:
		n, rest, ok = number(strings.TrimPrefix(text, letter), 0)
		ok = ok && strings.HasPrefix(text, letter)
	}
	return with(word, f.at, f.width, n/int64(f.scale)), rest, ok
}

func assembleLine(line string, index int, labels map[string]int) (uint64, bool) {
	if raw, ok := strings.CutPrefix(line, ".word "); ok {
		word, err := strconv.ParseUint(raw, 0, 64)
		return word, err == nil
	}
	for _, o := range opcodes {
		for f, code := range o.codes {
			a := assembler{form(f), index, labels, !strings.Contains(o.syntax, "{-@")}
			syntax := o.syntax
			word := uint64(code)<<48 | always<<16
			if strings.HasPrefix(line, "@") {
				syntax = "@{!@19}{p16} " + syntax
			}
			if word, ok := a.match(syntax, line, word); ok && code != 0 {
				return word, true
			}
		}
	}
	return 0, false
}

// A Source is one program of a test, as Parse reads it.
type Source struct {
	Stage    string
	settings map[string][]string
	lines    []string
}

var stageNumbers = []string{"vertex", "fragment", "geometry", "tess-control", "tess-eval", "compute"}

// Parse reads programs in the syntax of a listing, with ; between instructions as well as line ends, and NAME: for a
// label.
//
//	.STAGE NAME=N,N ...   starts a program. The names are size, shared, local and below; constants, of numbers
//	                      and labels; modes, for the DKSH header; and a number, for the bits of the shader program
//	                      header from there on
//	.in N                 loads R0 and the next registers from uniform buffer 1
//	.out R R ...          stores registers in storage buffer 0, each thread after the one before, and exits
//	.word N               is that instruction
func Parse(text string) (sources []*Source) {
	text = regexp.MustCompile(`//.*`).ReplaceAllString(text, "")
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == ';' }) {
		fields := strings.Fields(line)
		if len(fields) == 0 {
			continue
		}
		isStart := slices.Contains(stageNumbers, fields[0][1:])
		if isStart || sources == nil {
			sources = append(sources, &Source{Stage: "compute", settings: map[string][]string{"size": {"1"}}})
		}
		s := sources[len(sources)-1]
		switch {
		case isStart:
			s.Stage = fields[0][1:]
			for _, setting := range fields[1:] {
				name, list, _ := strings.Cut(setting, "=")
				s.settings[name] = strings.Split(list, ",")
			}
		case fields[0] == ".in":
			n, _ := strconv.Atoi(fields[1])
			for i := range n {
				s.lines = append(s.lines, fmt.Sprintf("MOV R%d, c[3][%d], 0xf", i, 4*i))
			}
		case fields[0] == ".out":
			s.lines = append(s.lines, "S2R R250, SR_TID.X",
				fmt.Sprint("IMUL32I.U32.U32 R250, R250, ", 4*len(fields[1:])),
				"IADD.CC R250, R250, c[0][0x140]", "IADD.X R251, RZ, c[0][0x144]")
			for i, r := range fields[1:] {
				s.lines = append(s.lines, fmt.Sprintf("STG.E [R250+%d], %s", 4*i, r))
			}
			s.lines = append(s.lines, "EXIT")
		default:
			s.lines = append(s.lines, strings.Join(fields, " "))
		}
	}
	return sources
}

func (s *Source) setting(name string) uint32 {
	n, _ := strconv.ParseUint(strings.Join(s.settings[name], ""), 0, 32)
	return uint32(n)
}

// Assemble returns the raw code, after its header if it has one, and the constants.
func (s *Source) Assemble(t testing.TB) (code []byte, constants []uint32) {
	t.Helper()
	stages := []string{"vertex", "tess-control", "tess-eval", "geometry", "fragment"}
	if stage := slices.Index(stages, s.Stage); stage >= 0 {
		header := [headerBytes / 4]uint32{uint32(1+oneIf(s.Stage == "fragment")) | uint32(stage+1)<<10}
		for name := range s.settings {
			if bit, err := strconv.Atoi(name); err == nil {
				header[bit/32] |= s.setting(name) << (bit % 32)
			}
		}
		code, _ = binary.Append(nil, binary.LittleEndian, header)
	}
	labels := map[string]int{}
	lines := []string{""}
	for _, line := range s.lines {
		if label, rest, isLabelled := strings.Cut(line, ":"); isLabelled {
			labels[label] = len(lines)
			line = strings.TrimSpace(rest)
		}
		if len(lines)%4 == 0 {
			lines = append(lines, "")
		}
		lines = append(lines, line)
	}
	for index, line := range append(lines, "", "") {
		word := uint64(0x50b0000000070f00)
		ok := line == ""
		if !ok {
			word, ok = assembleLine(line, index, labels)
		}
		if !ok {
			t.Fatalf("cannot assemble %q", line)
		}
		code = binary.LittleEndian.AppendUint64(code, word)
	}
	for _, c := range s.settings["constants"] {
		n, _, isNumber := number(c, 32)
		if !isNumber {
			n = int64(wordBytes * labels[c])
		}
		constants = append(constants, uint32(n))
	}
	return code, constants
}

// Container returns a DKSH file with some programs.
func Container(t testing.TB, sources ...*Source) []byte {
	t.Helper()
	const magic = 0x48534b44
	control := []uint32{
		magic,
		fileHeaderSize:     fileHeaderBytes,
		fileControlSize:    uint32(fileHeaderBytes + programHeaderBytes*len(sources)),
		fileProgramsOffset: fileHeaderBytes,
		fileProgramCount:   uint32(len(sources)),
	}
	var section []byte
	for _, s := range sources {
		code, constants := s.Assemble(t)
		h := [16]uint32{
			programStage:           uint32(slices.Index(stageNumbers, s.Stage)),
			programEntry:           uint32(len(section)),
			programConstantsOffset: uint32(len(section) + len(code)),
			programConstantsSize:   uint32(4 * len(constants)),
			programModes:           s.setting("modes"),
		}
		if s.Stage == "compute" {
			copy(h[6:], []uint32{s.setting("size"), 1, 1, s.setting("shared"), s.setting("local"), s.setting("below")})
		}
		section, _ = binary.Append(append(section, code...), binary.LittleEndian, constants)
		control = append(control, h[:]...)
	}
	control[fileCodeSize] = uint32(len(section))
	file, _ := binary.Append(nil, binary.LittleEndian, control)
	return append(file, section...)
}

// RandomWord returns an instruction with a known opcode, whose other bits are mostly clear or name low registers.
func RandomWord(random *rand.Rand) uint64 {
	for {
		o := &opcodes[random.IntN(len(opcodes))]
		if code := o.codes[random.IntN(len(o.codes))]; code != 0 {
			sparse := random.Uint64()
			sparse &= random.Uint64() &^ (uint64(o.mask)<<48 | 0xf<<16 | 0xf0f0)
			return uint64(code)<<48 | sparse | [...]uint64{always, always, always, 0}[random.IntN(4)]<<16
		}
	}
}

func TestListingAssemblesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	count := 2000
	if testing.Short() {
		count = 200
	}
	for range count {
		i := prefixes().decode(RandomWord(random))
		text := i.text(1)
		if strings.Contains(text, "?") || strings.Contains(text, "NaN") {
			continue
		}
		word, ok := assembleLine(text, 1, nil)
		if again := prefixes().decode(word); !ok || again.text(1) != text {
			t.Fatalf("%016x is %s, which assembles to %016x, %s", i.word, text, word, again.text(1))
		}
	}
}

func TestOpcodesDoNotOverlap(t *testing.T) {
	for i := range opcodes {
		for f, code := range opcodes[i].codes {
			for _, free := range [...]uint16{0, ^opcodes[i].mask} {
				got := prefixes().decode(uint64(code|free) << 48)
				if code != 0 && (got.opcode != &opcodes[i] || got.form != form(f)) {
					t.Errorf("%04x, of %s, is taken for %s", code|free, opcodes[i].syntax, got.syntax)
				}
			}
		}
	}
}

func TestFieldsDoNotOverlap(t *testing.T) {
	fields := regexp.MustCompile(`\{([^}]*)\}`)
	for _, o := range opcodes {
		for f, code := range o.codes {
			taken := uint64(o.mask) << 48
			seen := map[string]bool{}
			syntax := fields.ReplaceAllStringFunc(o.syntax, func(field string) string {
				field = strings.Trim(field, "{}")
				if len(field) == 1 && field != "v" {
					return cmp.Or(operandSyntax(field, form(f)), "{u20:19}")
				}
				return "{" + field + "}"
			})
			for _, found := range fields.FindAllStringSubmatch(syntax, -1) {
				if field := parseField(found[1]); code != 0 && !seen[found[1]] {
					bits := with(0, field.at, field.width, -1)
					if taken&bits != 0 {
						t.Errorf("%s has bits of another field in %s", found[0], o.syntax)
					}
					taken |= bits
					seen[found[1]] = true
				}
			}
		}
	}
}
