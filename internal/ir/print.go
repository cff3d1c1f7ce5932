package ir

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The text form has one instruction a line, in words that blanks separate:
//
//	%1 = TypeStruct u32 f32x3 @Block @0.Offset=0 @1.Offset=16
//	%2 = Variable ptr(StorageBuffer,%1) @Binding=0 @name="data"
//	Entry GLCompute %3 "main" @size=u32(64),u32(1),u32(1)
//	%3 = Function void
//	  %4 = AccessChain ptr(StorageBuffer,u32) %2 u32(0)
//	  Store %4 u32(7)
//	  Return
//	FunctionEnd
//
// Scalar, vector and pointer types and scalar constants are spelled where they are used. A bare number is
// a literal, and a line that starts with ';' is a comment. "Capability NAME" requires one, "PointTo %1 %2"
// completes a TypeForwardPointer, and "Attach %1 @KIND=%2" is a decoration whose operand is an instruction.

var flagNames = [...]string{
	"precise", "nonuniform", "relaxed", "coherent", "volatile", "expand", "keep", "saturate",
	"subgroup", "shadercall", "workgroup", "device",
}

const kindLetters = "??uif"

const vulkanMemoryModelLine = "VulkanMemoryModel"

type printer struct {
	*Module
	out     strings.Builder
	numbers map[Value]int
	notes   map[Value]string
}

// String returns the module's text form.
func (m *Module) String() string {
	p := printer{Module: m, numbers: map[Value]int{}, notes: map[Value]string{}}
	member := func(i int32) string {
		if i == Whole {
			return ""
		}
		return fmt.Sprintf("%d.", i)
	}
	for _, d := range m.Decorations {
		p.notes[d.Target] += " @" + member(d.Member) + decorationName(d.Kind)
		if d.HasArg() {
			p.notes[d.Target] += fmt.Sprintf("=%d", d.Arg)
		}
	}
	for _, n := range m.Names {
		p.notes[n.Target] += " @" + member(n.Member) + "name=" + quoteWord(n.Text)
	}
	if m.VulkanMemoryModel {
		p.out.WriteString(vulkanMemoryModelLine + "\n")
	}
	for _, c := range m.Capabilities {
		fmt.Fprintf(&p.out, "Capability %s\n", spirv.KindCapability.Enumerant(uint32(c)).Name)
	}
	var forward []Value
	for v := Value(1); int(v) < m.Len(); v++ {
		switch {
		case m.isForward(v):
			forward = append(forward, v)
			p.out.WriteString(p.word(v) + " = TypeForwardPointer\n")
		case m.isGlobal(v) && !m.isSpelledInPlace(v):
			p.line(v, 0)
		}
	}
	for _, v := range forward {
		fmt.Fprintf(&p.out, "PointTo %s %s\n", p.word(v), p.word(m.Args(v)[1]))
	}
	for _, e := range m.Entries {
		p.entry(e)
	}
	for _, f := range m.Funcs {
		p.function(f)
	}
	for _, a := range m.Attachments {
		key := member(a.Member) + decorationName(a.Kind)
		fmt.Fprintf(&p.out, "Attach %s @%s=%s\n", p.word(a.Target), key, p.word(a.Operand))
	}
	return p.out.String()
}

func quoteWord(s string) string { return strings.ReplaceAll(strconv.QuoteToASCII(s), " ", `\x20`) }

// isGlobal reports whether v is a type, a constant or a module-scope variable.
func (m *Module) isGlobal(v Value) bool {
	switch op := m.Op(v); op {
	case spirv.OpVariable:
		return m.ClassOf(v) != spirv.StorageClassFunction
	case spirv.OpString, spirv.OpUndef:
		return true
	default:
		return isType(op) || m.IsConstant(v) || m.IsSpecConstant(v)
	}
}

func (m *Module) isForward(v Value) bool { return m.Op(v) == spirv.OpTypePointer && m.Args(v)[1] > v }

// encodedFloats are the floating-point types that are not IEEE's.
var encodedFloats = [...]struct {
	name     string
	width    int
	encoding spirv.FPEncoding
}{
	{"bf16", 16, spirv.FPEncodingBFloat16KHR},
	{"e4m3", 8, spirv.FPEncodingFloat8E4M3EXT},
	{"e5m2", 8, spirv.FPEncodingFloat8E5M2EXT},
}

func (m *Module) isSpelledInPlace(v Value) bool {
	switch m.Op(v) {
	case spirv.OpTypeVoid, spirv.OpTypeBool, spirv.OpTypeInt, spirv.OpTypeFloat, spirv.OpTypeVector,
		spirv.OpTypePointer, spirv.OpConstant, spirv.OpConstantTrue, spirv.OpConstantFalse:
		return true
	}
	return false
}

func (p *printer) word(v Value) string {
	if v.IsLit() {
		return strconv.Itoa(int(v.Lit()))
	}
	t := Type(v)
	switch p.Op(v) {
	case spirv.OpTypeVoid:
		return "void"
	case spirv.OpTypeBool:
		return "bool"
	case spirv.OpTypeInt, spirv.OpTypeFloat:
		for _, f := range encodedFloats {
			if args := p.Args(v); p.Op(v) == spirv.OpTypeFloat && len(args) > 1 && args[1] == Lit(f.encoding) {
				return f.name
			}
		}
		kind, width := p.KindOf(t)
		return fmt.Sprintf("%c%d", kindLetters[kind], width)
	case spirv.OpTypeVector:
		scalar, n := p.Lanes(t)
		return fmt.Sprintf("%sx%d", p.word(Value(scalar)), n)
	case spirv.OpTypePointer:
		if p.isForward(v) {
			break
		}
		to, class := p.Pointee(t)
		return fmt.Sprintf("ptr(%s,%s)", spirv.KindStorageClass.Enumerant(uint32(class)).Name, p.word(Value(to)))
	case spirv.OpConstantTrue:
		return "true"
	case spirv.OpConstantFalse:
		return "false"
	case spirv.OpConstant:
		return fmt.Sprintf("%s(%s)", p.word(Value(p.TypeOf(v))), p.literal(v))
	}
	if p.numbers[v] == 0 {
		p.numbers[v] = len(p.numbers) + 1
	}
	return fmt.Sprintf("%%%d", p.numbers[v])
}

func (p *printer) words(list []Value, separator string) string {
	words := make([]string, len(list))
	for i, v := range list {
		words[i] = p.word(v)
	}
	return strings.Join(words, separator)
}

func (p *printer) literal(v Value) string {
	bits := p.Bits(v)
	kind, width := p.KindOf(p.TypeOf(v))
	lane := eval.Lane{Bits: bits, Width: width}
	switch kind {
	case Uint:
		return strconv.FormatUint(bits, 10)
	case Int:
		return strconv.FormatInt(lane.Signed(), 10)
	}
	if !p.IsIEEE(p.TypeOf(v)) || math.IsNaN(lane.Float()) {
		return fmt.Sprintf("#%x", bits)
	}
	return strconv.FormatFloat(lane.Float(), 'g', -1, max(width, 32))
}

func (p *printer) line(v Value, depth int) {
	inst := p.Inst(v)
	p.out.WriteString(strings.Repeat("  ", depth))
	if hasName(inst.Op) {
		p.out.WriteString(p.word(v) + " = ")
	}
	p.out.WriteString(opName(inst.Op))
	if hasType(inst.Op) {
		p.out.WriteString(" " + p.word(Value(inst.Type)))
	}
	switch {
	case inst.Op == spirv.OpSpecConstant:
		p.out.WriteString(" " + p.literal(v))
	case inst.Op == spirv.OpString:
		p.out.WriteString(" " + quoteWord(p.Strings[p.Args(v)[0].Lit()]))
	case inst.Op != spirv.OpFunction && inst.count > 0:
		p.out.WriteString(" " + p.words(p.Args(v), " "))
	}
	for i, name := range flagNames {
		if inst.Flags&(1<<i) != 0 {
			p.out.WriteString(" @" + name)
		}
	}
	p.out.WriteString(p.notes[v] + "\n")
}

func (p *printer) entry(e Entry) {
	model := spirv.KindExecutionModel.Enumerant(uint32(e.Model)).Name
	fmt.Fprintf(&p.out, "Entry %s %s %s", model, p.word(e.Func), quoteWord(e.Name))
	if e.NeedsPointSize {
		p.out.WriteString(" @pointsize")
	}
	if e.Size[0] != 0 {
		p.out.WriteString(" @size=" + p.words(e.Size[:], ","))
	}
	if len(e.Variables) > 0 {
		p.out.WriteString(" @variables=" + p.words(e.Variables, ","))
	}
	for _, mode := range e.Modes {
		p.out.WriteString(" @" + spirv.KindExecutionMode.Enumerant(uint32(mode.Kind)).Name)
		if len(mode.Args) > 0 {
			p.out.WriteString("=" + p.words(mode.Args, ","))
		}
	}
	p.out.WriteString("\n")
}

func (p *printer) function(f *Func) {
	p.line(f.Value, 0)
	depth := 1
	for _, list := range [...][]Value{f.Params, f.Vars, f.Body} {
		for _, v := range list {
			switch op := p.Op(v); {
			case IsRegion(op):
				p.line(v, depth)
				depth++
			case op == OpEnd:
				depth = max(depth-1, 1)
				p.line(v, depth)
			case op == OpElse || op == OpContinuing || op == OpCase:
				p.line(v, depth-1)
			default:
				p.line(v, depth)
			}
		}
	}
	p.out.WriteString("FunctionEnd\n")
}
