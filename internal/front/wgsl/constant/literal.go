package constant

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// IntLiteral returns the value of an integer literal that the lexer has accepted.
func (p *Pool) IntLiteral(text string) (Typed, error) {
	s := types.AbstractInt
	digits := text
	switch last := len(text) - 1; text[last] {
	case 'i':
		s = types.I32
		digits = text[:last]
	case 'u':
		s = types.U32
		digits = text[:last]
	}
	n, err := strconv.ParseInt(digits, 0, 64)
	if err != nil || !holds(s, n) {
		return Typed{}, doesNotFit(source.Quote(text), s)
	}
	return Typed{Type: s.Type(), Value: p.NewInt(n)}, nil
}

// U64Literal returns the value of a literal of u64, without its suffix.
func (p *Pool) U64Literal(digits string) (Typed, error) {
	n, err := strconv.ParseUint(digits, 0, 64)
	if err != nil {
		return Typed{}, doesNotFit(source.Quote(digits), types.U64)
	}
	return Typed{Type: types.U64.Type(), Value: p.NewInt(int64(n))}, nil
}

// FloatLiteral returns the value of a floating-point literal that the lexer has accepted.
func (p *Pool) FloatLiteral(text string) (Typed, error) {
	s := types.AbstractFloat
	digits := text
	hex := strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0X")
	switch last := len(text) - 1; {
	case hex && !strings.ContainsAny(text, "pP"):
		digits += "p0"
	case text[last] == 'f':
		s = types.F32
		digits = text[:last]
	case text[last] == 'h':
		s = types.F16
		digits = text[:last]
	}
	f, err := strconv.ParseFloat(digits, 64)
	if err != nil || math.Abs(f) > largest(s) && !p.roundsIntoRange(s, f) {
		return Typed{}, doesNotFit(source.Quote(text), s)
	}
	mustBeExact := hex && s != types.AbstractFloat
	if mustBeExact && (round(s, f) != f || !fitsFloat64(digits, f)) {
		return Typed{},
			fmt.Errorf("%s has more precision than %v, and a hexadecimal literal must be exact", source.Quote(text), s)
	}
	if s == types.F32 { // Rounding twice could give the other neighbour.
		f, _ = strconv.ParseFloat(digits, 32)
	}
	return Typed{Type: s.Type(), Value: p.add(word(round(s, f)))}, nil
}

// fitsFloat64 reports whether f, read from a hexadecimal literal, has lost none of its digits.
func fitsFloat64(literal string, f float64) bool {
	significand := literal[2:strings.IndexAny(literal, "pP")]
	significant := strings.Trim(strings.Replace(significand, ".", "", 1), "0")
	return len(significant) <= 13 && (f != 0 || significant == "")
}

// FromNumber returns the value of type s for a number that an application gives an override.
func (p *Pool) FromNumber(f float64, s types.Scalar) (Value, error) {
	text := strconv.FormatFloat(f, 'g', -1, 64)
	switch {
	case s == types.Bool:
		return p.add(boolWord(f != 0)), nil
	case s.IsFloat() && math.Abs(f) <= largest(s):
		return p.add(word(round(s, f))), nil
	case s.IsInteger() && f != math.Trunc(f):
		return 0, fmt.Errorf("%s is not an integer", text)
	case s.IsInteger() && math.Abs(f) <= 1<<32 && holds(s, int64(f)):
		return p.NewInt(int64(f)), nil
	default:
		return 0, doesNotFit(text, s)
	}
}
