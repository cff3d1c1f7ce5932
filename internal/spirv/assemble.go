package spirv

// The assembler reads what Disassemble and spirv-dis write. The text is cut into tokens, and the grammar says what each
// operand is:
//
//	%sum = OpIAdd %uint %x %7     gives     0x00050080, the ids of uint, sum and x, and 7
//
// An id that is a number keeps it. The others are numbered after the largest of those.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// An Assembly is a module that has been made from text.
type Assembly struct {
	Words []uint32
	// Starts has the place of each instruction in Words, and Offsets has that in the text.
	Starts, Offsets []int32
}

// A SyntaxError says what is wrong with a piece of assembly text.
type SyntaxError struct {
	Start, End int // in bytes
	Message    string
}

func (e *SyntaxError) Error() string { return e.Message }

// StatedVersion returns the version that the comments at the start of a listing state, or 0.
func StatedVersion(text string) Version {
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, ";") {
			break
		}
		minor, ok := strings.CutPrefix(strings.TrimSpace(line), "; Version: 1.")
		if n, err := strconv.ParseUint(minor, 10, 8); ok && err == nil {
			return V10 + Version(n<<8)
		}
	}
	return 0
}

// opsByName is built at the first use, so that a program which assembles nothing does not pay for it.
var opsByName = sync.OnceValue(func() map[string]Op {
	ops := make(map[string]Op, len(instructions))
	for _, info := range instructions[1:] {
		ops[info.Name] = info.Op
	}
	return ops
})

type assembler struct {
	tokenizer
	out Assembly
	err *SyntaxError

	ids     map[string]uint32
	bound   uint32
	numbers map[uint32]numberType // for numeric types, and for values of them
	sets    map[uint32]string     // the imported sets of extended instructions
	number  numberType            // the type of the literals of the instruction in hand
}

// Assemble turns text into a module of a version. It checks the syntax and nothing else.
func Assemble(text string, version Version) (Assembly, *SyntaxError) {
	a := assembler{ids: map[string]uint32{}, bound: 1, numbers: map[uint32]numberType{}, sets: map[uint32]string{}}
	for a.start(text); a.token != ""; a.advance() {
		if id, ok := numberedID(a.token); ok {
			a.bound = max(a.bound, id+1)
		}
	}
	a.out.Words = []uint32{Magic, uint32(version), 0, 0, 0}
	for a.start(text); a.token != ""; {
		a.instruction()
	}
	a.out.Words[3] = a.bound
	return a.out, a.err
}

func numberedID(token string) (uint32, bool) {
	digits, isID := strings.CutPrefix(token, "%")
	if !isID || digits < "1" || digits >= ":" { // It does not start with 1 to 9.
		return 0, false
	}
	id, err := strconv.ParseUint(digits, 10, 32)
	return uint32(id), err == nil && id < MaxID
}

// fail notes what is wrong with the token in hand, and skips the rest of the text.
func (a *assembler) fail(format string, args ...any) {
	if a.err == nil {
		a.err = &SyntaxError{Start: a.offset, End: a.offset + len(a.token), Message: fmt.Sprintf(format, args...)}
	}
	a.start("")
}

// hasOperand reports whether the token in hand is still part of the instruction.
func (a *assembler) hasOperand() bool {
	name, hasPrefix := strings.CutPrefix(a.token, "Op")
	isOpcode := hasPrefix && name >= "A" && name < "a"
	return a.token != "" && !isOpcode && a.following != "="
}

func (a *assembler) instruction() {
	start := len(a.out.Words)
	a.out.Starts = append(a.out.Starts, int32(start))
	a.out.Offsets = append(a.out.Offsets, int32(a.offset))
	var result uint32
	if a.following == "=" {
		result = a.id()
		a.advance()
	}
	op, isKnown := opsByName()[a.token]
	info := op.Info()
	switch {
	case !isKnown || !op.IsCore():
		a.fail("expected an instruction")
	case info.HasResult && result == 0:
		a.fail("%s needs an id for its result", info.Name)
	case !info.HasResult && result != 0:
		a.fail("%s has no result", info.Name)
	}
	a.advance()
	a.out.Words = append(a.out.Words, uint32(op))
	if info.HasType {
		a.operand(KindIdRef)
		a.number = a.numbers[a.out.Words[len(a.out.Words)-1]]
	}
	if info.HasResult {
		a.out.Words = append(a.out.Words, result)
	}
	first := len(a.out.Words)
	if op == OpExtInst || op == OpExtInstWithForwardRefsKHR {
		a.extended()
	} else {
		a.operands(info.Operands)
	}
	switch length := len(a.out.Words) - start; {
	case a.hasOperand():
		a.fail("%s has too many operands", info.Name)
	case length > MaxInstructionWords:
		a.fail("the %s before this has more than the limit of %d words", info.Name, MaxInstructionWords)
	default:
		a.out.Words[start] |= uint32(length) << 16
		a.remember(info, result, a.out.Words[first:])
	}
}

// remember notes what later instructions need in order to be read.
func (a *assembler) remember(info *Instruction, result uint32, operands []uint32) {
	switch {
	case info.Op == OpTypeInt && len(operands) == 2:
		a.numbers[result] = numberType{width: operands[0], signed: operands[1] != 0}
	case info.Op == OpTypeFloat && len(operands) == 1:
		a.numbers[result] = numberType{width: operands[0], isFloat: true}
	case info.Op == OpExtInstImport:
		a.sets[result], _, _ = cutString(operands)
	case info.HasType && a.number.width != 0:
		a.numbers[result] = a.number
	}
}

// id takes one.
func (a *assembler) id() uint32 {
	id, isNumbered := numberedID(a.token)
	switch {
	case len(a.token) < 2 || a.token[0] != '%':
		a.fail("expected an id")
	case isNumbered:
	case a.ids[a.token] != 0:
		id = a.ids[a.token]
	default:
		id = a.bound
		a.ids[a.token] = id
		a.bound++
	}
	a.advance()
	return id
}

// extended takes the operands of an OpExtInst.
func (a *assembler) extended() {
	set := a.id()
	number, err := strconv.ParseUint(a.token, 10, 32)
	for _, prefix := range extendedPrefixes {
		if op, ok := opsByName()[prefix+a.token]; ok && !op.IsCore() {
			if name, n := op.Extended(); name == a.sets[set] {
				number = uint64(n)
				err = nil
			}
		}
	}
	if err != nil {
		a.fail("expected the name or the number of an instruction in the set")
	}
	a.advance()
	a.out.Words = append(a.out.Words, set, uint32(number))
	a.operands([]Operand{{KindIdRef, Many}})
}

func (a *assembler) operands(list []Operand) {
	for _, o := range list {
		if o.Quantifier == One || a.hasOperand() {
			a.operand(o.Kind)
		}
		for o.Quantifier == Many && a.hasOperand() {
			a.operand(o.Kind)
		}
	}
}

func (a *assembler) operand(k Kind) {
	if !a.hasOperand() {
		a.fail("the instruction before this has too few operands")
		return
	}
	switch k {
	case KindLiteralString:
		a.string()
	case KindLiteralContextDependentNumber:
		a.literal(a.number)
	case KindLiteralFloat:
		a.literal(numberType{width: 32, isFloat: true})
	case KindLiteralSpecConstantOpInteger:
		a.specialized()
	case KindPairLiteralIntegerIdRef: // Only OpSwitch has these, and its selector gives their type.
		a.literal(a.numbers[a.out.Words[a.out.Starts[len(a.out.Starts)-1]+1]])
		a.operand(KindIdRef)
	case KindPairIdRefLiteralInteger:
		a.operand(KindIdRef)
		a.operand(KindLiteralInteger)
	case KindPairIdRefIdRef:
		a.operand(KindIdRef)
		a.operand(KindIdRef)
	default:
		a.word(k)
	}
}

// specialized takes the operation of an OpSpecConstantOp, with its operands.
func (a *assembler) specialized() {
	op := opsByName()["Op"+a.token]
	if !op.Info().HasType || op == OpSpecConstantOp {
		a.fail("expected an operation that can make a constant")
		return
	}
	a.advance()
	a.out.Words = append(a.out.Words, uint32(op))
	a.operands(op.Info().Operands)
}

// word takes an operand of one word, and the parameters that an enumerant brings.
func (a *assembler) word(k Kind) {
	switch k.Category() {
	case ID:
		a.out.Words = append(a.out.Words, a.id())
		return
	case Literal:
		a.literal(numberType{width: 32})
		return
	}
	var word uint32
	var named []*Enumerant
	for name := range strings.SplitSeq(a.token, "|") {
		e := k.EnumerantNamed(name)
		if e == nil || len(named) > 0 && k.Category() != BitEnum {
			a.fail("expected a known %v", k)
			return
		}
		if !slices.Contains(named, e) {
			named = append(named, e)
		}
		word |= e.Value
	}
	a.advance()
	a.out.Words = append(a.out.Words, word)
	slices.SortFunc(named, func(x, y *Enumerant) int { return cmp.Compare(x.Value, y.Value) })
	for _, e := range named {
		a.operands(e.Parameters)
	}
}

func (a *assembler) string() {
	text, err := unquote(a.token)
	if err != nil {
		a.fail("%v", err)
	}
	a.out.Words = AppendString(a.out.Words, text)
	a.advance()
}

// unquote returns the text of a string, in which a backslash makes the next byte stand for itself.
func unquote(token string) (string, error) {
	if token[0] != '"' {
		return "", errors.New("expected a string")
	}
	var text []byte
	for i := 1; i < len(token) && token[i] != 0; i++ {
		switch {
		case token[i] == '"':
			return string(text), nil
		case token[i] == '\\' && i+1 < len(token) && token[i+1] != 0:
			i++
		}
		text = append(text, token[i])
	}
	return "", errors.New("this string has no end")
}

func (a *assembler) literal(t numberType) {
	bits, ok := t.parse(a.token)
	if !ok {
		a.fail("expected a number that fits its type")
	}
	a.out.Words = append(a.out.Words, uint32(bits))
	if t.width > 32 {
		a.out.Words = append(a.out.Words, uint32(bits>>32))
	}
	a.advance()
}
