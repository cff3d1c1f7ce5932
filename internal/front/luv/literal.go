package luv

import (
	"math/big"
	"strconv"
	"strings"
)

// A token is a number if it has the shape of one, and otherwise a name: 1/2 and 1d-3 are numbers, but 1+ and 1/x are
// names. So the functions here report whether a text is a number, and fail only for one such as 1/0.

// lower returns an ASCII letter in lower case.
func lower(letter byte) byte { return letter | ('a' - 'A') }

// isDigit reports whether a character is a digit in base 2, 8, 10 or 16.
func isDigit(char byte, base int) bool {
	if '0' <= char && char <= '9' {
		return int(char-'0') < base
	}
	return base == 16 && 'a' <= lower(char) && lower(char) <= 'f'
}

// digits splits off the digits that a text starts with.
func digits(text string, base int) (run, rest string) {
	i := 0
	for i < len(text) && isDigit(text[i], base) {
		i++
	}
	return text[:i], text[i:]
}

// unsigned returns a text without the sign that it may start with.
func unsigned(text string) string {
	if text != "" && (text[0] == '+' || text[0] == '-') {
		return text[1:]
	}
	return text
}

// parseExact returns the integer or ratio that a token is, if it is one.
func (c *compiler) parseExact(text string, base int, at form) (number, bool) {
	numerator, rest := digits(unsigned(text), base)
	denominator := "1"
	if strings.HasPrefix(rest, "/") {
		denominator, rest = digits(rest[1:], base)
	}
	if numerator == "" || denominator == "" || rest != "" {
		return number{}, false
	}
	if strings.Trim(denominator, "0") == "" {
		c.fail(at, "a ratio's denominator cannot be zero")
	}
	numerator = text[:len(text)-len(unsigned(text))+len(numerator)]
	if n, err := strconv.ParseInt(numerator, base, integerBits); err == nil {
		if d, err := strconv.ParseInt(denominator, base, integerBits); err == nil {
			return fraction(n, d), true
		}
	}
	c.checkBits(int64(max(len(numerator), len(denominator))), at)
	n, _ := new(big.Int).SetString(numerator, base)
	d, _ := new(big.Int).SetString(denominator, base)
	return c.exactNumber(new(big.Rat).SetFrac(n, d), at), true
}

// parseNumber returns the decimal number that a token is, if it is one.
func (c *compiler) parseNumber(text string, at form) (number, bool) {
	whole, rest := digits(unsigned(text), 10)
	switch {
	case rest == ".":
		return c.parseExact(text[:len(text)-1], 10, at)
	case rest == "" || rest[0] == '/':
		return c.parseExact(text, 10, at)
	}
	fraction := ""
	p := single
	if rest[0] == '.' {
		fraction, rest = digits(rest[1:], 10)
	}
	if whole == "" && fraction == "" {
		return number{}, false
	}
	if rest != "" {
		letter := strings.IndexByte("efsdl", lower(rest[0])) // The exponent's letter gives the precision.
		if exponent, after := digits(unsigned(rest[1:]), 10); letter < 0 || exponent == "" || after != "" {
			return number{}, false
		}
		text = text[:len(text)-len(rest)] + "e" + rest[1:]
		if letter >= len("efs") {
			p = double
		}
	}
	f, _ := strconv.ParseFloat(text, p.bits()) // It can only overflow, and is then infinite.
	return c.floatNumber(f, p, at), true
}
