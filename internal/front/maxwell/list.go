package maxwell

import (
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// This file writes listings. An opcode's syntax is text, with fields in braces:
//
//	{.SAT@50}            that text if the bit is set
//	{,.RM,.RP,.RZ@39}    the text that the bits from there choose; ? stands for a reserved value
//	{r8} {p39}           a register or a predicate
//	{u20:8} {s30:22*4}   so many bits, unsigned or signed, and perhaps scaled
//	{b} {f} {d} {c}      operand B, whose immediate is an integer, a float or a double; operand C
//	{to} {sr}            a branch's target; a system register
//
// The function alternatives has the rest.

// An alternative is a field whose syntax depends on a bit.
type alternative struct {
	bit            int
	ifClear, ifSet string
}

func alternatives(field string) (alternative, bool) {
	switch field {
	case "lane":
		return alternative{bit: 28, ifClear: "{r20}", ifSet: "{u20:5}"}, true
	case "bounds":
		return alternative{bit: 29, ifClear: "{r39}", ifSet: "{u34:13}"}, true
	case "image":
		return alternative{bit: 51, ifClear: "{r39}", ifSet: "{u36:13}"}, true
	case "v":
		return alternative{bit: 50, ifClear: "{u20:16}", ifSet: "{r20}" + parts + "28}"}, true
	}
	return alternative{}, false
}

// operandSyntax returns the syntax of B or C, unless it is an immediate or the field is another.
func operandSyntax(field string, f form) string {
	const constant = "c[{u34:5}][{u20:14*4}]"
	switch field {
	case "b", "f", "d":
		return [...]string{"{r20}", constant, "", "{r39}"}[f]
	case "c":
		return [...]string{"{r39}", "{r39}", "{r39}", constant}[f]
	}
	return ""
}

// A bitField is where a field of the syntax lies in a word.
type bitField struct {
	kind             byte
	at, width, scale int
	choices          []string
}

// parseField reads a field of the syntax that stands for some bits: a choice, a register, a predicate or a number.
func parseField(field string) (f bitField) {
	if list, at, isChoice := strings.Cut(field, "@"); isChoice {
		f.choices = strings.Split(list, ",")
		if len(f.choices) == 1 {
			f.choices = []string{"", list}
		}
		f.at, _ = strconv.Atoi(at)
		f.width = bits.Len(uint(len(f.choices) - 1))
		return f
	}
	place, scale, _ := strings.Cut(field[1:], "*")
	at, width, _ := strings.Cut(place, ":")
	f.at, _ = strconv.Atoi(at)
	f.width, _ = strconv.Atoi(width)
	f.scale, _ = strconv.Atoi(scale)
	f.kind = field[0]
	f.scale = max(f.scale, 1)
	switch f.kind {
	case 'r':
		f.width = 8
	case 'p':
		f.width = 3
	}
	return f
}

// text returns the instruction as NVIDIA's tools would roughly have it.
func (i *instruction) text(index int) string {
	if i.syntax == "" {
		return "unknown"
	}
	if i.guard() == always {
		return i.expand(i.syntax, index)
	}
	return i.expand("@{!@19}{p16} "+i.syntax, index)
}

// expand replaces each field of a syntax by its text. The index is the instruction's, for a branch's target.
func (i *instruction) expand(syntax string, index int) string {
	var out strings.Builder
	for syntax != "" {
		var text, field string
		text, syntax, _ = strings.Cut(syntax, "{")
		out.WriteString(text)
		field, syntax, _ = strings.Cut(syntax, "}")
		if field != "" {
			out.WriteString(i.fieldText(field, index))
		}
	}
	return out.String()
}

func (i *instruction) fieldText(field string, index int) string {
	if a, ok := alternatives(field); ok {
		return i.expand([...]string{a.ifClear, a.ifSet}[i.field(a.bit, 1)], index)
	}
	if syntax := operandSyntax(field, i.form); syntax != "" {
		return i.expand(syntax, index)
	}
	switch field {
	case "b":
		return fmt.Sprintf("%#x", i.immediate())
	case "f":
		return fmt.Sprintf("(%g)", math.Float32frombits(i.immediate()<<12))
	case "d":
		return fmt.Sprintf("(%g)", math.Float64frombits(uint64(i.immediate())<<44))
	case "to":
		return fmt.Sprintf("%#x", i.target(index))
	case "sr":
		if name := systemRegisters[i.field(20, 8)]; name != "" {
			return "SR_" + name
		}
		return fmt.Sprintf("SR_%#x", i.field(20, 8))
	}
	f := parseField(field)
	switch n := i.field(f.at, f.width); {
	case f.kind == 'r' && n == rz:
		return "RZ"
	case f.kind == 'p' && n == pt:
		return "PT"
	case f.kind == 'r' || f.kind == 'p':
		return fmt.Sprintf("%c%d", f.kind-'a'+'A', n)
	case f.kind == 'u':
		return fmt.Sprintf("%#x", n*uint32(f.scale))
	case f.kind == 's':
		return fmt.Sprintf("%+#x", int64(i.signed(f.at, f.width))*int64(f.scale))
	case int(n) < len(f.choices):
		return f.choices[n]
	}
	return "?"
}

// List returns the code of every program in a file, an instruction a line, with its address and its word.
func List(file []byte) string {
	var out strings.Builder
	if !IsContainer(file) {
		p := newProgram(file, 0)
		p.list(&out)
		return out.String()
	}
	c := openContainer(file)
	listed := 0
	for i := range c.count() {
		p := c.program(i)
		listed += p.list(&out) + 4*len(p.config.Constants)
		if listed > maxCode+maxBufferBytes {
			invalid("the programs together are larger than the limit of %d bytes", maxCode)
		}
	}
	return out.String()
}

// list writes a program's listing, and returns how many bytes it has gone through. It stops at the branch to itself
// that code ends in.
func (p *program) list(out *strings.Builder) int {
	fmt.Fprintf(out, "; %v shader\n", p.config.Stage)
	table := prefixes()
	index := 1
	furthest := 0
	for ; index < p.words(); index = instructionAt(index + 1) {
		i := table.decode(p.wordAt(index))
		fmt.Fprintf(out, "%04x  %016x  %s\n", wordBytes*index, i.word, i.text(index))
		if i.class&hasTarget == 0 {
			continue
		}
		to := instructionAt(i.target(index) / wordBytes)
		furthest = max(furthest, to)
		alwaysJumps := i.class&jumps != 0 && i.guard() == always
		if alwaysJumps && to == index && furthest == index {
			break
		}
	}
	return wordBytes * index
}
