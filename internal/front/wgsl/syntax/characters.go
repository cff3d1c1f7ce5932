package syntax

import (
	"unicode"
	"unicode/utf8"
)

// lower returns an ASCII letter in lower case, and changes no other character into a letter.
func lower(c byte) byte { return c | ('a' - 'A') }

// These test a range with one comparison: a character below it wraps round to a large number.

func isDigit(c byte) bool    { return c-'0' <= 9 }
func isBlank(c byte) bool    { return c == ' ' || c-'\t' <= '\r'-'\t' }
func isHexDigit(c byte) bool { return isDigit(c) || lower(c)-'a' <= 'f'-'a' }
func isLetter(c byte) bool   { return lower(c)-'a' <= 'z'-'a' || c == '_' }

func isWideLineBreak(r rune) bool { return r == '\u0085' || r == '\u2028' || r == '\u2029' }
func isWideBlank(r rune) bool     { return isWideLineBreak(r) || r == '\u200e' || r == '\u200f' }

// isInASCIIWord is true for each digit and letter, and for '_'.
var isInASCIIWord = [256]bool{
	'_': true,
	'0': true, true, true, true, true, true, true, true, true, true,
	'A': true, true, true, true, true, true, true, true, true, true, true, true, true,
	true, true, true, true, true, true, true, true, true, true, true, true, true,
	'a': true, true, true, true, true, true, true, true, true, true, true, true, true,
	true, true, true, true, true, true, true, true, true, true, true, true, true,
}

// digitsEnd returns where the digits from i on end.
func digitsEnd(text string, i int, isHex bool) int {
	for i < len(text) && (isDigit(text[i]) || isHex && isHexDigit(text[i])) {
		i++
	}
	return i
}

// wordEnd returns where the characters that can continue a name end, from i on.
func wordEnd(text string, i int) int {
	for i < len(text) {
		c := text[i]
		if isInASCIIWord[c] {
			i++
			continue
		}
		if c < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if !isXIDContinue(r) {
			break
		}
		i += size
	}
	return i
}

// The XID properties are derived as Unicode's annex 31 has it: the ID properties, less the few
// characters whose normal forms are not names.

func isXIDStart(r rune) bool {
	switch r {
	case 0x0e33, 0x0eb3, 0xff9e, 0xff9f:
		return false
	}
	return unicode.In(r, unicode.L, unicode.Nl, unicode.Other_ID_Start) && !excluded(r)
}

func isXIDContinue(r rune) bool {
	isIDContinue := unicode.In(r, unicode.L, unicode.Nl, unicode.Other_ID_Start,
		unicode.Mn, unicode.Mc, unicode.Nd, unicode.Pc, unicode.Other_ID_Continue)
	return isIDContinue && !excluded(r)
}

// excluded reports whether r can stand nowhere in a name, although its general category would allow it.
func excluded(r rune) bool {
	switch {
	case r == 0x037a, r == 0x309b, r == 0x309c, r == 0xfdfa, r == 0xfdfb, r >= 0xfc5e && r <= 0xfc63:
		return true
	case r >= 0xfe70 && r <= 0xfe7e:
		return r%2 == 0
	}
	return unicode.Is(unicode.Pattern_Syntax, r)
}
