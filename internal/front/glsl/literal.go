package glsl

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
)

// number makes x the value of a numeric literal. Each spelling is read once.
func (c *compiler) number(x *operand, t token) {
	w := &c.words[t.Sym]
	if w.typ == nil {
		s, bits := c.readNumber(t)
		c.needAs(arithmeticNeeds[s], t.Span, "a literal of type ", s.String())
		w.typ = c.scalarOf(s)
		w.value = uint32(c.b.Const(c.irScalar(s), bits))
	}
	x.setValue(w.typ, ir.Value(w.value), 0)
	x.relaxation = unqualified
}

// readNumber returns the type and the bits of a numeric literal.
func (c *compiler) readNumber(t token) (scalar, uint64) {
	text := c.spelling(t)
	// Most have no letter. The long tables of a neural network have little else, so they are spared the searches below.
	hasPoint := false
	isPlain := true
	for i := range len(text) {
		hasPoint = hasPoint || text[i] == '.'
		isPlain = isPlain && text[i] <= '9'
	}
	switch {
	case isPlain && hasPoint:
		return c.float(t, text, "")
	case isPlain:
		return c.integer(t, text, "")
	}
	text = strings.ToLower(text)
	if !strings.HasPrefix(text, "0x") && strings.ContainsAny(text, ".e") {
		digits := strings.TrimRight(text, "lhf")
		return c.float(t, digits, text[len(digits):])
	}
	digits := strings.TrimRight(text, "uls")
	return c.integer(t, digits, text[len(digits):])
}

// float reads a floating-point literal, whose digits and suffix are in lower case, and returns its type and its bits.
func (c *compiler) float(t token, digits, suffix string) (scalar, uint64) {
	s := builtin.Float
	switch suffix {
	case "", "f":
	case "lf":
		s = builtin.Double
	case "hf":
		s = builtin.Float16
	default:
		digits = ""
	}
	f, err := strconv.ParseFloat(digits, max(s.Bits(), 32))
	if errors.Is(err, strconv.ErrSyntax) || strings.Contains(digits, "_") {
		if format, code := microscalingLiteral(strings.ToLower(c.spelling(t))); format != 0 {
			return format, code
		}
		c.fail(t.Span, "%s is not a number", c.quoted(t))
	}
	return s, ir.FloatBits(f, s.Bits())
}

// integer does the same for an integer.
func (c *compiler) integer(t token, digits, suffix string) (scalar, uint64) {
	base := 10
	s := builtin.Int
	suffix, unsigned := strings.CutPrefix(suffix, "u")
	if hex, ok := strings.CutPrefix(digits, "0x"); ok {
		digits = hex
		base = 16
	} else if digits[0] == '0' {
		base = 8
	}
	switch suffix {
	case "":
	case "l":
		s = builtin.Int64
	case "s":
		s = builtin.Int16
	default:
		digits = ""
	}
	if unsigned {
		s++
	}
	n, err := strconv.ParseUint(digits, base, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		c.fail(t.Span, "%s is not a number", c.quoted(t))
	case err != nil || n > math.MaxUint64>>(64-s.Bits()):
		c.fail(t.Span, "%s does not fit in %d bits", c.quoted(t), s.Bits())
	}
	return s, n
}

func (c *compiler) stringLiteral(t token) operand {
	c.need(feature.StringLiteral, t.Span)
	return operand{t: c.namedType("string", text, 0), value: c.b.NewString(c.unquote(t))}
}

// unquote returns the text of a string literal, whose escapes are those of C.
func (c *compiler) unquote(t token) string {
	var out []byte
	rest := c.spelling(t)
	for rest = rest[1:max(len(rest)-1, 1)]; rest != ""; {
		char := rest[0]
		rest = rest[1:]
		if char == '\\' && rest != "" {
			char, rest = unescape(rest)
		}
		c.refuse(char == 0, t.Span, "this string has a NUL, or an escape that is not understood")
		out = append(out, char)
	}
	return strings.ToValidUTF8(string(out), "\uFFFD")
}

// unescape reads what follows a backslash. It returns 0 if that is no escape.
func unescape(s string) (char byte, rest string) {
	if i := strings.IndexByte(`abfnrtv\'"?`, s[0]); i >= 0 {
		return "\a\b\f\n\r\t\v\\'\"?"[i], s[1:]
	}
	base := 8
	n := min(len(s)-len(strings.TrimLeft(s, "01234567")), 3)
	if s[0] == 'x' {
		s = s[1:]
		base = 16
		n = len(s) - len(strings.TrimLeft(s, "0123456789abcdefABCDEF"))
	}
	code, err := strconv.ParseUint(s[:n], base, 8)
	if err != nil {
		return 0, ""
	}
	return byte(code), s[n:]
}
