package spirv

// This file has the tokens and the numbers of assembly text.

import (
	"math"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/half"
)

// A tokenizer cuts text at white space, and skips comments. It looks one token ahead, since an id starts an instruction
// only if "=" follows. At the end of the text a token is "".
type tokenizer struct {
	text                    string
	token, following        string
	offset, followingOffset int
}

func (t *tokenizer) start(text string) {
	*t = tokenizer{text: text}
	t.advance()
	t.advance()
}

func (t *tokenizer) advance() {
	t.token = t.following
	t.offset = t.followingOffset
	start := t.skipSpace(t.offset + len(t.token))
	t.followingOffset = start
	t.following = t.text[start:t.tokenEnd(start)]
}

func (t *tokenizer) skipSpace(i int) int {
	for inComment := false; i < len(t.text); i++ {
		c := t.text[i]
		inComment = c == ';' || inComment && c != '\n'
		if c > ' ' && !inComment {
			break
		}
	}
	return i
}

func (t *tokenizer) tokenEnd(i int) int {
	if i < len(t.text) && t.text[i] == '"' {
		for i++; i < len(t.text) && t.text[i] != '"'; i++ {
			if t.text[i] == '\\' {
				i++
			}
		}
		return min(i+1, len(t.text))
	}
	for i < len(t.text) && t.text[i] > ' ' && t.text[i] != ';' {
		i++
	}
	return i
}

// parse returns the bits of a literal. After '!' they are given as they are.
func (t numberType) parse(token string) (bits uint64, ok bool) {
	if raw, isRaw := strings.CutPrefix(token, "!"); isRaw {
		bits, err := strconv.ParseUint(raw, 0, 32)
		return bits, err == nil
	}
	switch {
	case t.width == 0 || t.width > 64:
		return 0, false
	case t.isFloat:
		return parseFloat(token, int(t.width))
	case t.signed && !strings.HasPrefix(token, "0x"):
		n, err := strconv.ParseInt(token, 0, int(t.width))
		return uint64(n), err == nil
	}
	bits, err := strconv.ParseUint(token, 0, int(t.width))
	if unused := 64 - t.width; t.signed { // A narrow one is sign-extended to a word.
		bits = uint64(int64(bits<<unused) >> unused)
	}
	return bits, err == nil
}

func parseFloat(token string, width int) (bits uint64, ok bool) {
	var exponentBits int
	switch width {
	case 16:
		exponentBits = 5
	case 32:
		exponentBits = 8
	case 64:
		exponentBits = 11
	default:
		return 0, false
	}
	if bits, ok := parseNonFinite(token, exponentBits, width-1-exponentBits); ok {
		return bits, true
	}
	f, err := strconv.ParseFloat(token, max(width, 32))
	bits = math.Float64bits(f)
	switch width {
	case 16:
		bits = uint64(half.Bits(f))
		f = half.Value(uint16(bits))
	case 32:
		bits = uint64(math.Float32bits(float32(f)))
	}
	return bits, err == nil && !math.IsInf(f, 0) && !math.IsNaN(f)
}

// parseNonFinite reads an infinity or a NaN, which is spelled with an exponent one past the largest: 0x1.8p+128.
func parseNonFinite(token string, exponentBits, fractionBits int) (bits uint64, ok bool) {
	unsigned, isNegative := strings.CutPrefix(token, "-")
	mantissa, hasExponent := strings.CutSuffix(unsigned, "p+"+strconv.Itoa(1<<(exponentBits-1)))
	if !hasExponent || !strings.HasPrefix(mantissa, "0x1") {
		return 0, false
	}
	f, err := strconv.ParseFloat(mantissa+"p0", 64)
	if err != nil || f >= 2 {
		return 0, false
	}
	bits = uint64(1<<exponentBits-1)<<fractionBits | uint64(math.Ldexp(f-1, fractionBits))
	if isNegative {
		bits |= 1 << (exponentBits + fractionBits)
	}
	return bits, true
}
