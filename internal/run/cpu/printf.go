package cpu

// A shader's printf takes C's conversions for numbers. For a vector, a 'v' and its length come before the letter, as
// in %.2v3f.

import (
	"fmt"
	"math"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An argument is a scalar, a vector or a matrix of one invocation.
type argument struct {
	kind  ir.Kind
	lanes []eval.Lane
}

// arguments has the kinds and widths of some values, whose halves are the first operands of a step.
type arguments []argument

// printable returns the arguments that values are, and the operands that a step needs to read them.
func (t *translator) printable(values []ir.Value) (list arguments, in []reg) {
	for _, v := range values {
		a := argument{kind: t.scalarKind(t.TypeOf(v))}
		for _, x := range t.value(v) {
			a.lanes = append(a.lanes, eval.Lane{Width: x.width})
			in = append(in, x.low, x.high)
		}
		list = append(list, a)
	}
	return list, in
}

// read fills in the bits that a lane has.
func (list arguments) read(m *machine, s *step, lane int) arguments {
	operand := 0
	for _, a := range list {
		for i := range a.lanes {
			a.lanes[i].Bits = m.wideOperand(s, operand, lane)
			operand += 2
		}
	}
	return list
}

func (t *translator) printf(args []ir.Value) {
	output := t.options.Output
	if output == nil {
		return
	}
	if t.Op(args[0]) != spirv.OpString {
		refuse("a printf whose format is no string")
	}
	t.program.prints = true
	format := t.Strings[t.Args(args[0])[0].Lit()]
	list, in := t.printable(args[1:])
	t.add(effect, func(m *machine, s *step) {
		var text []byte
		for lane := range m.active.all() {
			if m.isActing(lane) {
				text = appendLine(text, format, list.read(m, s, lane))
			}
		}
		if _, err := output.Write(text); err != nil {
			m.stop(err)
		}
	}, nil, in...)
}

// appendLine appends what one invocation prints, and ends it with a newline if it has none. A conversion that is wrong,
// or has no argument, is printed as it stands.
func appendLine(text []byte, format string, list arguments) []byte {
	endsLine := strings.HasSuffix(format, "\n")
	for format != "" {
		c, length := parseConversion(format)
		switch {
		case strings.HasPrefix(format, "%%"):
			text = append(text, '%')
			length = 2
		case length == 0 || len(list) == 0:
			text = append(text, format[0])
			length = 1
		default:
			for i, x := range list[0].lanes {
				if i > 0 {
					text = append(text, ", "...)
				}
				text = c.append(text, list[0].kind, x)
			}
			list = list[1:]
		}
		format = format[length:]
	}
	if !endsLine {
		text = append(text, '\n')
	}
	return text
}

// A conversion says how to print a number.
type conversion struct {
	modifiers string // the flags, the width and the precision
	letter    byte
}

// maxModifierDigits keeps a width or a precision below 1,000.
const maxModifierDigits = 3

// parseConversion returns the one that a format starts with, and its length. That is 0 if there is none.
func parseConversion(format string) (c conversion, length int) {
	rest, ok := strings.CutPrefix(format, "%")
	if !ok {
		return conversion{}, 0
	}
	skip := func(set string, most int) (skipped bool) {
		n := min(len(rest)-len(strings.TrimLeft(rest, set)), most)
		rest = rest[n:]
		return n > 0
	}
	const digits = "0123456789"
	skip("-+ #0", len(rest))
	skip(digits, maxModifierDigits)
	if skip(".", 1) {
		skip(digits, maxModifierDigits)
	}
	c.modifiers = format[1 : len(format)-len(rest)]
	if skip("v", 1) {
		skip("234", 1)
	}
	skip("lh", 2)
	if rest == "" || !strings.ContainsAny(rest[:1], "diuoxXaAeEfFgG") {
		return conversion{}, 0
	}
	c.letter = rest[0]
	return c, len(format) - len(rest) + 1
}

func (c conversion) append(text []byte, kind ir.Kind, x eval.Lane) []byte {
	verb := "%" + c.modifiers
	switch c.letter {
	case 'd', 'i':
		return fmt.Appendf(text, verb+"d", x.Signed())
	case 'u':
		return fmt.Appendf(text, verb+"d", x.Bits)
	case 'o', 'x', 'X':
		return fmt.Appendf(text, verb+string(c.letter), x.Bits)
	}
	f := float64(x.Bits)
	switch kind {
	case ir.Float:
		f = x.Float()
	case ir.Int:
		f = float64(x.Signed())
	}
	switch {
	case math.IsNaN(f):
		return append(text, "nan"...)
	case math.IsInf(f, 1):
		return append(text, "inf"...)
	case math.IsInf(f, -1):
		return append(text, "-inf"...)
	case c.letter == 'a' || c.letter == 'A': // Go has these two as x and X.
		return fmt.Appendf(text, verb+string(c.letter+'x'-'a'), f)
	case !strings.Contains(verb, "."):
		verb += ".6"
	}
	return fmt.Appendf(text, verb+string(c.letter), f)
}
