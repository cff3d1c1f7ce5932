package cpp

import (
	"strings"
	"unicode/utf8"

	"github.com/spindle-gpu/spindle/internal/source"
)

// The classes of byte.
const (
	letter  = 1 << iota // or an underscore
	digit               // a decimal one
	notable             // it may end a line, or hide the end of one
)

var classes = [256]uint8{
	'\n': notable, '\r': notable, '\\': notable, '/': notable, '"': notable, '_': letter,
	'0': digit, digit, digit, digit, digit, digit, digit, digit, digit, digit,
	'A': letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter,
	letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter,
	'a': letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter,
	letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter,
}

// marks has the token that each byte is by itself.
var marks = [256]Kind{
	'+': Add, '-': Sub, '*': Mul, '/': Div, '%': Rem, '&': And, '|': Or, '^': Xor, '<': Less, '>': Greater,
	'=': Assign, '!': Not, '~': Complement, '?': Question, ':': Colon, ',': Comma, '.': Period, ';': Semicolon,
	'(': LeftParen, ')': RightParen, '[': LeftBracket, ']': RightBracket, '{': LeftBrace, '}': RightBrace, '#': hash,
}

// byteAt returns a byte of the text, or 0 past its end.
func byteAt(text string, i int) byte {
	if uint(i) < uint(len(text)) {
		return text[i]
	}
	return 0
}

func isNewline(c byte) bool { return c == '\n' || c == '\r' }

// pastNewline returns the offset after the line ending at i.
func pastNewline(text string, i int) int {
	if text[i] == '\r' && byteAt(text, i+1) == '\n' {
		return i + 2
	}
	return i + 1
}

func continues(text string, i int) bool {
	return byteAt(text, i) == '\\' && isNewline(byteAt(text, i+1))
}

// pastContinuations returns the offset after any line continuations at i.
func pastContinuations(text string, i int) int {
	for continues(text, i) {
		i = pastNewline(text, i+1)
	}
	return i
}

// copySimpleTokens copies to the output the tokens that most of a shader is made of, and stops before any other: a
// macro's name, a directive, a string, or one that a backslash touches. It is lex and put, with all in registers.
func (p *Preprocessor) copySimpleTokens() {
	text := p.text
	tokens := p.out.Tokens
	base := p.base
	lineStart := p.lineStart
	rest := p.at // as they are after the last token
	var f flags
scanning:
	for i := rest; i < len(text); {
		c := text[i]
		end := i + 1
		kind := marks[c]
		sym := Symbol(0)
		switch {
		case c == ' ' || c == '\t' || isNewline(c):
			for f = spaced; end < len(text) && text[end] == ' '; {
				end++
			}
			i = end
			continue
		case classes[c] == letter:
			hash := mix(0, c)
			for ; end < len(text) && classes[text[end]]&(letter|digit) != 0; end++ {
				hash = mix(hash, text[end])
			}
			if byteAt(text, end) == '\\' {
				break scanning
			}
			kind = Word
			sym = p.internHashed(text[i:end], hash)
			if p.macroOf[sym] != 0 {
				break scanning
			}
		case kind >= Complement && kind < hash && kind != Period: // It is a whole token by itself.
		case kind == hash, kind == Div, kind == EOF && classes[c] != digit: // A slash may start a comment.
			break scanning
		default:
			kind, end = scan(text, i)
			if byteAt(text, end) == '\\' {
				break scanning
			}
			if kind == Number {
				sym = p.intern(text[i:end])
			}
		}
		span := source.Span{Start: base + source.Pos(i), End: base + source.Pos(end)}
		tokens = append(tokens, Token{Kind: kind, flags: f, Sym: sym, Span: span})
		i = end
		rest = end
		f = 0
		lineStart = false
	}
	p.out.Tokens = tokens
	p.at = rest
	p.lineStart = lineStart
}

// lex returns the next token of the file.
func (p *Preprocessor) lex() Token {
	text := p.text
	i := p.at
	var f flags
	c := byteAt(text, i)
	if c == ' ' {
		f = spaced
		i++
		c = byteAt(text, i)
	}
	if c <= ' ' || c == '/' || c == '\\' {
		i = p.skipBlanks(i, &f)
		if i == len(text) || isNewline(text[i]) {
			p.at = i
			return Token{Span: p.span(i, i)}
		}
		c = text[i]
	}
	t := Token{flags: f}
	if p.lineStart {
		t.flags |= leading
		p.lineStart = false
	}
	end := i
	if classes[c] == letter {
		var hash uint32
		for ; end < len(text) && classes[text[end]]&(letter|digit) != 0; end++ {
			hash = mix(hash, text[end])
		}
		if !continues(text, end) {
			t.Kind = Word
			t.Sym = p.internHashed(text[i:end], hash)
			t.Span = p.span(i, end)
			p.at = end
			return t
		}
	}
	t.Kind, end = scan(text, i)
	spelling := text[i:end]
	if c == '\'' && p.options.HLSL {
		if number, after := character(text, i); number != "" {
			t.Kind = Number
			spelling = number
			end = after
		}
	}
	if continues(text, end) || c == '"' {
		t.Kind, spelling, end = p.scanSpliced(i)
	}
	if t.Kind <= String || t.Kind == stray {
		t.Sym = p.intern(spelling)
	}
	t.Span = p.span(i, end)
	p.at = end
	return t
}

// scan returns the kind and the end of the token at i, knowing nothing of line continuations.
func scan(text string, i int) (Kind, int) {
	c := text[i]
	next := byteAt(text, i+1)
	switch kind := marks[c]; {
	case kind == Period && classes[next] == digit, classes[c] == digit:
		return Number, scanNumber(text, i)
	case kind >= Complement && kind < hash:
		return kind, i + 1
	case kind != EOF:
		return scanOperator(kind, text, i)
	case classes[c] == letter:
		return Word, scanWord(text, i)
	case c == '"':
		if end, closed := scanString(text, i); closed {
			return String, end
		}
	}
	_, size := utf8.DecodeRuneInString(text[i:])
	return stray, i + size
}

func scanWord(text string, i int) int {
	for classes[byteAt(text, i)]&(letter|digit) != 0 {
		i++
	}
	return i
}

func scanOperator(kind Kind, text string, i int) (Kind, int) {
	end := i + 1
	if byteAt(text, end) == text[i] {
		switch kind {
		case Add:
			return Increment, end + 1
		case Sub:
			return Decrement, end + 1
		case And, Or, Xor:
			return kind - And + AndAnd, end + 1
		case hash:
			return paste, end + 1
		case Less, Greater:
			kind = kind - Less + Shl
			end++
		}
	}
	if byteAt(text, end) == '=' {
		switch {
		case kind <= Xor:
			return kind - Add + AddAssign, end + 1
		case kind <= Greater:
			return kind - Less + LessEqual, end + 1
		case kind == Assign:
			return Equal, end + 1
		case kind == Not:
			return NotEqual, end + 1
		}
	}
	return kind, end
}

// scanNumber cuts a number as C does, except that the swizzle in 1.0.xx and the sum in 0xE+1 stay apart from it.
func scanNumber(text string, i int) int {
	exponent := byte('e')
	if text[i] == '0' && byteAt(text, i+1)|0x20 == 'x' {
		exponent = 'p'
		i = scanWord(text, i)
		if byteAt(text, i) == '.' && strings.ContainsAny(text[i:scanWord(text, i+1)], "pP") {
			i++
		}
	} else {
		for classes[byteAt(text, i)] == digit {
			i++
		}
		if strings.HasPrefix(text[i:], ".#INF") { // This is HLSL's infinity.
			i += len(".#")
		} else if byteAt(text, i) == '.' {
			i++
		}
	}
	i = scanWord(text, i)
	if c := byteAt(text, i); (c == '+' || c == '-') && text[i-1]|0x20 == exponent {
		i = scanWord(text, i+1)
	}
	return i
}

// scanString returns the end of the string at i, or that of its line if it is not closed.
func scanString(text string, i int) (end int, closed bool) {
	for i = pastContinuations(text, i+1); i < len(text) && !isNewline(text[i]); i = pastContinuations(text, i+1) {
		switch text[i] {
		case '"':
			return i + 1, true
		case '\\':
			if j := pastContinuations(text, i+1); j < len(text) && !isNewline(text[j]) {
				i = j
			}
		}
	}
	return i, false
}

// scanSpliced scans a token that line continuations may interrupt.
func (p *Preprocessor) scanSpliced(start int) (kind Kind, spelling string, end int) {
	text := p.text
	window := 16
	if text[start] == '"' {
		end, closed := scanString(text, start)
		if !closed {
			return stray, `"`, end
		}
		window = end - start + 1
	}
	for ; ; window *= 2 {
		spliced := make([]byte, 0, window)
		for i := start; i < len(text) && len(spliced) < window; i = pastContinuations(text, i+1) {
			spliced = append(spliced, text[i])
		}
		spelling = string(spliced)
		kind, end = scan(spelling, 0)
		if end < window {
			spelling = spelling[:end]
			end = start + 1
			break
		}
	}
	for range len(spelling) - 1 {
		end = p.continuation(end) + 1
	}
	return kind, spelling, end
}

func (p *Preprocessor) hasContinuations() bool {
	return p.out.ES || p.out.Version >= 420 || p.out.Version == 0 || p.enabled.pack420
}

// continuation passes any line continuations at i.
func (p *Preprocessor) continuation(i int) int {
	end := pastContinuations(p.text, i)
	if end > i && !p.hasContinuations() {
		p.log.Errorf(p.span(i, i+1),
			"continuing a line needs version 420 or the extension GL_ARB_shading_language_420pack")
	}
	return end
}

// skipBlanks returns the offset of the next token or the end of the file, or in a directive the end of the line.
func (p *Preprocessor) skipBlanks(i int, f *flags) int {
	text := p.text
	for i < len(text) {
		switch text[i] {
		case ' ', '\t', '\v', '\f':
			for i++; i < len(text) && text[i] == ' '; {
				i++
			}
		case '\n', '\r':
			if p.inDirective {
				return i
			}
			i++
			p.lineStart = true
		case '/':
			end := p.skipComment(i)
			if end == i {
				return i
			}
			i = end
		case '\\':
			if !continues(text, i) {
				return i
			}
			i = p.continuation(i)
			continue
		default:
			return i
		}
		*f |= spaced
	}
	return i
}

// skipComment returns the end of the comment that the slash at i starts, or i if it starts none.
func (p *Preprocessor) skipComment(start int) int {
	text := p.text
	i := pastContinuations(text, start+1)
	switch byteAt(text, i) {
	case '/':
		for {
			i = lineEnd(text, i)
			if i == len(text) || text[i-1] != '\\' || !p.hasContinuations() {
				return i
			}
			i = pastNewline(text, i)
		}
	case '*':
		for i++; ; {
			n := strings.IndexByte(text[i:], '*')
			if n < 0 {
				p.log.Errorf(p.span(start, start+2), "this comment has no closing '*/'")
				return len(text)
			}
			for i += n; byteAt(text, i) == '*'; {
				i++
			}
			i = pastContinuations(text, i)
			if byteAt(text, i) == '/' {
				return i + 1
			}
		}
	}
	return start
}

// lineEnd returns the offset of the first line ending from i on, or the length of the text. It looks at a little
// at a time, since a file may have only one of the two bytes.
func lineEnd(text string, i int) int {
	const window = 256
	for ; i < len(text); i += window {
		part := text[i:min(i+window, len(text))]
		n := strings.IndexByte(part, '\n')
		if n >= 0 {
			part = part[:n]
		}
		if r := strings.IndexByte(part, '\r'); r >= 0 {
			return i + r
		}
		if n >= 0 {
			return i + n
		}
	}
	return len(text)
}

// skipLine moves to the end of the line without making tokens.
func (p *Preprocessor) skipLine() {
	text := p.text
	i := p.at
	for i < len(text) {
		for i < len(text)-1 && classes[text[i]] != notable {
			i++
		}
		switch c := text[i]; {
		case classes[c] != notable:
			i++
		case c == '/':
			i = max(p.skipComment(i), i+1)
		case c == '\\':
			i = max(pastContinuations(text, i), i+1)
		case c == '"':
			i, _ = scanString(text, i)
		default:
			p.at = i
			return
		}
	}
	p.at = i
}
