package ir

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Parse reads the text form. It checks spelling only: Verify checks the rest.
func Parse(text string) (*Module, error) {
	p := parser{Module: new(Module), values: map[string]Value{}}
	p.Reset()
	p.Debug = true
	// Declarations are read first, so that a body or an entry point can name a later function.
	for _, bodies := range [...]bool{false, true} {
		number := 0
		for line := range strings.Lines(text) {
			number++
			if words := strings.Fields(line); len(words) > 0 && words[0][0] != ';' {
				p.line(words, bodies)
			}
			if p.err != nil {
				return nil, fmt.Errorf("line %d: %w", number, p.err)
			}
		}
		if p.fn != nil {
			return nil, fmt.Errorf("line %d: the last function has no FunctionEnd", number)
		}
	}
	return p.Module, nil
}

type parser struct {
	*Module
	values map[string]Value
	fn     *Func
	err    error
}

// fail records the first error. What it returns is harmless for its caller to carry on with.
func (p *parser) fail(format string, args ...any) Value {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
	return Value(p.U32())
}

func (p *parser) line(words []string, bodies bool) {
	var name string
	var notes []string
	if len(words) > 2 && words[1] == "=" && words[0][0] == '%' {
		name = words[0]
		words = words[2:]
	}
	if i := slices.IndexFunc(words, func(w string) bool { return w[0] == '@' }); i > 0 {
		notes = words[i:]
		words = words[:i]
	}
	switch {
	case words[0] == vulkanMemoryModelLine:
		p.VulkanMemoryModel = true
	case words[0] == "Capability" && len(words) == 2:
		p.Require(spirv.Capability(p.enumerant(spirv.KindCapability, words[1])))
	case words[0] == "PointTo" && len(words) == 3:
		pointer := p.values[words[1]]
		to := p.typ(words[2])
		isPointer := pointer != 0 && p.Op(pointer) == spirv.OpTypePointer
		if isPointer && Value(to) > pointer && p.TypeOp(to) == spirv.OpTypeStruct {
			p.PointTo(Type(pointer), to)
		} else {
			p.fail("PointTo takes a forward pointer and a later structure")
		}
	case words[0] == "FunctionEnd":
		p.fn = nil
	case words[0] == "Attach" && len(words) == 2 && len(notes) == 1:
		if bodies {
			member, key, arg := p.splitNote(notes[0])
			a := Attachment{Target: p.operand(words[1]), Member: int32(member), Kind: p.decoration(key)}
			a.Operand = p.operand(arg)
			p.Attachments = append(p.Attachments, a)
		}
	case words[0] == "Entry":
		if bodies {
			p.entry(words[1:], notes)
		}
	case words[0] == "Function" && bodies:
		p.fn = p.Func(p.values[name])
	case words[0] == "Function" || bodies == (p.fn != nil):
		v := p.instruction(words)
		if _, taken := p.values[name]; taken || p.err == nil && hasName(p.Op(v)) != (name != "") {
			p.fail("%s has a wrong or missing name", words[0])
		} else if name != "" {
			p.values[name] = v
		}
		for _, note := range notes {
			p.note(v, note)
		}
	}
}

func (p *parser) instruction(words []string) Value {
	op, ok := opNamed(words[0])
	if !ok {
		return p.fail("unknown operation %s", words[0])
	}
	var t Type
	words = words[1:]
	if hasType(op) {
		if len(words) == 0 {
			return p.fail("%s needs a type", opName(op))
		}
		t = p.typ(words[0])
		words = words[1:]
	}
	if op == spirv.OpSpecConstant && len(words) == 1 {
		return p.NewSpecConstant(t, p.literal(t, words[0]), 0)
	}
	switch {
	case op == spirv.OpTypeForwardPointer && p.fn == nil:
		return Value(p.NewForwardPointer())
	case op == spirv.OpString && (len(words) != 1 || p.fn != nil):
		return p.fail("a string has one quoted word, and is outside functions")
	case op == spirv.OpString:
		return p.NewString(p.quoted(words[0]))
	}
	args := p.operands(words)
	isUntypedPointer := p.TypeOp(t) == spirv.OpTypeUntypedPointerKHR && len(p.Args(Value(t))) == 1
	switch {
	case op == spirv.OpVariable && p.TypeOp(t) != spirv.OpTypePointer && !isUntypedPointer:
		return p.fail("a variable's type must be a pointer")
	case op == spirv.OpFunction:
		p.fn = p.NewFunc(t, 0)
		return p.fn.Value
	case op == spirv.OpSpecConstant:
		return p.fail("a specialization constant has one number")
	}
	probe := p.add(op, t, 0, args)
	switch {
	case p.isSpelledInPlace(probe):
		return p.fail("%s is spelled where it is used", opName(op))
	case p.isGlobal(probe) != (p.fn == nil):
		return p.fail("%s is out of place", opName(op))
	case p.IsConstant(probe), op == spirv.OpUndef, isType(op) && op != spirv.OpTypeStruct:
		p.insts = p.insts[:probe]
		p.pos = p.pos[:probe]
		if v := p.intern(op, t, args...); v == probe || op != spirv.OpTypeArray {
			return v
		}
		return p.add(op, t, 0, args) // The length of one of the two came from NewLength.
	case p.fn == nil:
	case op == spirv.OpFunctionParameter:
		p.fn.Params = append(p.fn.Params, probe)
	case op == spirv.OpVariable:
		p.fn.Vars = append(p.fn.Vars, probe)
	default:
		p.fn.Body = append(p.fn.Body, probe)
	}
	return probe
}

func (p *parser) operands(words []string) []Value {
	args := make([]Value, len(words))
	for i, w := range words {
		args[i] = p.operand(w)
	}
	return args
}

func (p *parser) operand(word string) Value {
	if v, ok := p.values[word]; ok {
		return v
	}
	if n, err := strconv.ParseUint(word, 10, 31); err == nil {
		return Lit(uint32(n))
	}
	head, rest, _ := strings.Cut(word, "(")
	inner, closed := strings.CutSuffix(rest, ")")
	switch {
	case word == "true":
		return p.Const(p.Bool(), 1)
	case word == "false":
		return p.Const(p.Bool(), 0)
	case word == "void":
		return Value(p.Void())
	case closed && head == "ptr" && strings.Count(inner, "(") < 8:
		class, to, _ := strings.Cut(inner, ",")
		return Value(p.Pointer(spirv.StorageClass(p.enumerant(spirv.KindStorageClass, class)), p.typ(to)))
	case closed:
		t := p.scalarOrVector(head)
		bits := p.literal(t, inner)
		if p.err == nil {
			return p.Const(t, bits)
		}
	}
	return Value(p.scalarOrVector(word))
}

func (p *parser) typ(word string) Type {
	v := p.operand(word)
	if v.IsLit() || !isType(p.Op(v)) {
		v = p.fail("%s is not a type", word)
	}
	return Type(v)
}

func (p *parser) scalarOrVector(word string) Type {
	scalar, lanes, isVector := strings.Cut(word, "x")
	n := slices.Index([]string{"2", "3", "4"}, lanes) + 2
	switch {
	case isVector && n == 1, scalar == "":
	case scalar == "bool":
		return p.Vector(p.Bool(), n)
	default:
		for _, f := range encodedFloats {
			if f.name == scalar {
				return p.Vector(p.OtherType(spirv.OpTypeFloat, Lit(f.width), Lit(f.encoding)), n)
			}
		}
		kind := strings.IndexByte(kindLetters, scalar[0])
		i := slices.Index([]string{"8", "16", "32", "64"}, scalar[1:])
		if kind >= int(Uint) && i >= 0 && scalar != "f8" {
			return p.Vector(p.Scalar(Kind(kind), 8<<i), n)
		}
	}
	return Type(p.fail("unknown operand %s", word))
}

func (p *parser) literal(t Type, word string) (bits uint64) {
	var err error
	kind, width := p.KindOf(t)
	switch op := p.TypeOp(t); {
	case op != spirv.OpTypeInt && op != spirv.OpTypeFloat:
		p.fail("the type of %s is not a number's", word)
	case strings.HasPrefix(word, "#"):
		bits, err = strconv.ParseUint(word[1:], 16, width)
	case op == spirv.OpTypeFloat && len(p.Args(Value(t))) > 1:
		p.fail("%s must be given as bits, after '#'", word)
	case kind == Uint:
		bits, err = strconv.ParseUint(word, 10, width)
	case kind == Int:
		var n int64
		n, err = strconv.ParseInt(word, 10, width)
		bits = uint64(n)
	default:
		var f float64
		f, err = strconv.ParseFloat(word, max(width, 32))
		bits = FloatBits(f, width)
	}
	if err != nil {
		p.fail("%w", err)
	}
	return bits
}

func (p *parser) enumerant(kind spirv.Kind, name string) uint32 {
	e := kind.EnumerantNamed(name)
	if e == nil {
		p.fail("unknown %v %s", kind, name)
		return 0
	}
	return e.Value
}

func (p *parser) decoration(name string) spirv.Decoration {
	if i := slices.Index(ownDecorationNames[:], name); i >= 0 {
		return firstOwnDecoration + spirv.Decoration(i)
	}
	return spirv.Decoration(p.enumerant(spirv.KindDecoration, name))
}

func (p *parser) quoted(word string) string {
	s, err := strconv.Unquote(word)
	if err != nil {
		p.fail("%s is not a string", word)
	}
	return s
}

// splitNote reads "@KEY=ARG" or "@MEMBER.KEY=ARG".
func (p *parser) splitNote(word string) (member int, key, arg string) {
	key, arg, _ = strings.Cut(word[1:], "=")
	if index, rest, ok := strings.Cut(key, "."); ok {
		return int(p.literal(p.Scalar(Uint, 16), index)), rest, arg
	}
	return Whole, key, arg
}

func (p *parser) note(v Value, word string) {
	member, key, arg := p.splitNote(word)
	switch flag := slices.Index(flagNames[:], key); {
	case p.isSpelledInPlace(v):
		p.fail("%s has nothing to stand on", word)
	case flag >= 0:
		p.Inst(v).Flags |= 1 << flag
	case key == "name":
		p.NameMember(Type(v), member, p.quoted(arg))
	default:
		d := Decoration{Target: v, Member: int32(member), Kind: p.decoration(key)}
		if d.HasArg() {
			d.Arg = uint32(p.literal(p.U32(), arg))
		}
		p.Decorations = append(p.Decorations, d)
	}
}

func (p *parser) entry(words, notes []string) {
	if len(words) != 3 {
		p.fail("an entry point has a model, a function and a name")
		return
	}
	e := Entry{
		Model: spirv.ExecutionModel(p.enumerant(spirv.KindExecutionModel, words[0])),
		Func:  p.operand(words[1]),
		Name:  p.quoted(words[2]),
	}
	for _, note := range notes {
		key, list, _ := strings.Cut(note[1:], "=")
		args := p.operands(strings.FieldsFunc(list, func(r rune) bool { return r == ',' }))
		switch {
		case key == "size" && len(args) == len(e.Size):
			e.Size = [3]Value(args)
		case key == "variables":
			e.Variables = args
		case key == "pointsize":
			e.NeedsPointSize = true
		default:
			kind := spirv.ExecutionMode(p.enumerant(spirv.KindExecutionMode, key))
			e.Modes = append(e.Modes, Mode{Kind: kind, Args: args})
		}
	}
	p.Entries = append(p.Entries, e)
}
