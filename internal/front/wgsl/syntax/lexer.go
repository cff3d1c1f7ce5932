package syntax

import (
	"math/rand/v2"
	"strings"
	"unicode/utf8"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/source"
)

// The lexer turns text into tokens in one pass. Its one hard question is whether a '<' compares or opens a template
// list. It keeps a stack of the '<' that follow a word. A '>' at the same depth of brackets makes the top one a
// TemplateStart, and a token that cannot stand in a template list, such as '&&' or ';', drops them:
//
//	array<f32, (a > b)>    the first '>' is deeper, so the second one closes the list
//	a < b && c > d         the '&&' drops the '<', so both are comparisons

// A lexer cuts the whole text into tokens. As it goes it finds the template lists, by the algorithm of
// the specification's section 3.9, and gives each distinct word a Symbol.
type lexer struct {
	*Tree
	log    *source.Log
	text   string
	tokens []token
	braces int // how many more '{' there are than '}'

	candidates []candidate // innermost last
	nesting    int         // how many '(' and '[' are open

	seed  uint64   // random, so that no text can be made to collide
	table []Symbol // open-addressed, at most half full
}

// A candidate is a '<' after a word, which starts a template list if a '>' closes it.
type candidate struct{ token, nesting int }

const minSymbolSlots = 1024

// span returns the span between two byte offsets.
func span(start, end int) source.Span {
	return source.Span{Start: source.At(start), End: source.At(end)}
}

// resetSymbols empties the hash table of symbols.
func (l *lexer) resetSymbols() {
	l.table = arena.Zeros(l.table, minSymbolSlots)
	l.seed = rand.Uint64()
}

// lex fills l.tokens with those from an offset on. They always end with an EOF.
func (l *lexer) lex(offset int) {
	l.text = l.File.Text
	l.tokens = l.tokens[:0]
	l.candidates = l.candidates[:0]
	l.nesting = 0
	l.braces = 0
	text := l.text
	for i := offset; i < len(text); {
		c := text[i]
		if isBlank(c) {
			for i++; i < len(text) && text[i] == ' '; {
				i++
			}
			continue
		}
		t := token{}
		end := i + 1
		switch {
		case isLetter(c):
			t.sym, end = l.word(i)
			t.kind = l.symbols[t.sym].token
		case isDigit(c) || c == '.' && isDigit(l.peek(end)):
			t.kind, end = l.number(i)
		case c == '/' && l.peek(end) == '/':
			i = l.lineComment(i)
			continue
		case c == '/' && l.peek(end) == '*':
			i = l.blockComment(i)
			continue
		case c == ',' || c == '.' || c == '@':
			t.kind = singles[c]
		case c == '#':
			i = l.preprocessorLine(i)
			continue
		case c < utf8.RuneSelf:
			t.kind, end = l.punctuation(i)
		default:
			r, size := utf8.DecodeRuneInString(text[i:])
			end = i + size
			if isWideBlank(r) {
				i = end
				continue
			}
			if isXIDStart(r) {
				t.kind = Name
				t.sym, end = l.word(i)
			} else {
				t.kind, end = l.illegal(i)
			}
		}
		t.span = span(i, end)
		i = end
		l.tokens = append(l.tokens, t)
	}
	l.tokens = append(l.tokens, token{kind: EOF, span: span(len(text), len(text))})
}

// peek returns the byte at an offset, or 0 past the end.
func (l *lexer) peek(i int) byte {
	if i < len(l.text) {
		return l.text[i]
	}
	return 0
}

// mix is a step of FNV-1a.
func mix(hash uint64, c byte) uint64 { return (hash ^ uint64(c)) * 0x100000001b3 }

// word returns the symbol and the end of the word at start. It hashes the word as it goes, while that is ASCII.
func (l *lexer) word(start int) (Symbol, int) {
	text := l.text
	hash := l.seed
	end := start
	for ; end < len(text) && isInASCIIWord[text[end]]; end++ {
		hash = mix(hash, text[end])
	}
	if end < len(text) && text[end] >= utf8.RuneSelf {
		for last := wordEnd(text, end); end < last; end++ {
			hash = mix(hash, text[end])
		}
	}
	return l.intern(start, end, uint32(hash*0x9e3779b97f4a7c15>>32)), end
}

// intern returns the symbol of the word between two offsets, and adds it to the hash table if it is new.
func (l *lexer) intern(start, end int, hash uint32) Symbol {
	word := l.text[start:end]
	mask := uint32(len(l.table) - 1)
	i := hash & mask
	for ; l.table[i] != 0; i = (i + 1) & mask {
		s := l.table[i]
		if l.symbols[s].hash == hash && l.Text(s) == word {
			return s
		}
	}
	s := Symbol(len(l.symbols))
	l.symbols = append(l.symbols, symbol{})
	l.symbols[s].span = span(start, end)
	l.symbols[s].token = classify(word)
	l.symbols[s].hash = hash
	l.table[i] = s
	if 2*len(l.symbols) > len(l.table) {
		l.growTable()
	}
	return s
}

// growTable makes the hash table of symbols four times as large.
func (l *lexer) growTable() {
	l.table = arena.Zeros(l.table, 4*len(l.table))
	mask := uint32(len(l.table) - 1)
	for s := 1; s < len(l.symbols); s++ {
		i := l.symbols[s].hash & mask
		for l.table[i] != 0 {
			i = (i + 1) & mask
		}
		l.table[i] = Symbol(s)
	}
}

// lineComment returns where the comment at start ends. A comment may hold any bytes but NUL.
func (l *lexer) lineComment(start int) int {
	for i := start; i < len(l.text); i++ {
		switch c := l.text[i]; {
		case c-' ' < utf8.RuneSelf-' ': // printable ASCII
		case c == 0:
			l.illegal(i)
		case c-'\n' <= '\r'-'\n': // a line break
			return i
		default:
			if r, _ := utf8.DecodeRuneInString(l.text[i:]); isWideLineBreak(r) {
				return i
			}
		}
	}
	return len(l.text)
}

// blockComment returns where the comment at start ends. Block comments nest.
func (l *lexer) blockComment(start int) int {
	depth := 0
	for i := start; i < len(l.text); i++ {
		switch c := l.text[i]; {
		case c == '/' && l.peek(i+1) == '*':
			depth++
			i++
		case c == '*' && l.peek(i+1) == '/':
			depth--
			i++
			if depth == 0 {
				return i + 1
			}
		case c == 0:
			l.illegal(i)
		}
	}
	d := l.log.Errorf(span(start, start+2), "this comment is never closed")
	if strings.Contains(l.text[start+2:], "/*") {
		d.Hintf("block comments nest, so each '/*' inside one needs its own '*/'")
	}
	l.tokens = append(l.tokens, token{kind: Illegal, span: span(start, len(l.text))})
	return len(l.text)
}

// preprocessorLine reports the line at start, and returns where it ends. It may have been meant to define a name.
func (l *lexer) preprocessorLine(start int) int {
	l.log.Errorf(span(start, start+1), "WGSL has no preprocessor, so a line cannot start with '#'").
		Hintf("use 'const' or 'override' for a named value")
	end := l.lineComment(start)
	for i := start; i < end; i++ {
		if isLetter(l.text[i]) {
			var s Symbol
			s, i = l.word(i)
			l.symbols[s].skipped = true
		}
	}
	return end
}

// singles has the token of each character by itself.
var singles = [utf8.RuneSelf]Token{
	'+': Add, '-': Sub, '*': Mul, '/': Div, '%': Rem, '&': And, '|': Or, '^': Xor, '<': Less, '>': Greater,
	'=': Assign, '!': Not, '~': Complement, '@': At, ':': Colon, ',': Comma, '.': Period, ';': Semicolon,
	'(': LeftParen, ')': RightParen, '[': LeftBracket, ']': RightBracket, '{': LeftBrace, '}': RightBrace,
}

// doubles has the token that a character makes when it is written twice.
var doubles = [tokenCount]Token{
	Add: Increment, Sub: Decrement, And: AndAnd, Or: OrOr, Less: Shl, Greater: Shr, Colon: DoubleColon,
}

// withEquals has the token that another makes with a '=' after it.
var withEquals = [tokenCount]Token{
	Add: AddAssign, Sub: SubAssign, Mul: MulAssign, Div: DivAssign, Rem: RemAssign, And: AndAssign, Or: OrAssign,
	Xor: XorAssign, Shl: ShlAssign, Shr: ShrAssign, Less: LessEqual, Greater: GreaterEqual, Assign: Equal,
	Not: NotEqual,
}

// punctuation returns the longest operator or punctuation mark at start, and keeps track of template lists.
func (l *lexer) punctuation(start int) (t Token, end int) {
	c := l.text[start]
	t = singles[c]
	end = start + 1
	if last := len(l.candidates) - 1; t == Greater && last >= 0 && l.candidates[last].nesting == l.nesting {
		l.tokens[l.candidates[last].token].kind = TemplateStart
		l.candidates = l.candidates[:last]
		return TemplateEnd, end
	}
	if doubles[t] != 0 && l.peek(end) == c {
		t = doubles[t]
		end++
	}
	if withEquals[t] != 0 && l.peek(end) == '=' {
		t = withEquals[t]
		end++
	}
	switch t {
	case EOF:
		return l.illegal(start)
	case Sub:
		if l.peek(end) == '>' {
			return Arrow, end + 1
		}
	case Less:
		if n := len(l.tokens); n > 0 && mayTakeTemplate(l.tokens[n-1].kind) {
			l.candidates = append(l.candidates, candidate{token: n, nesting: l.nesting})
		}
	case LeftParen, LeftBracket:
		l.nesting++
	case RightParen, RightBracket:
		l.dropCandidates()
		l.nesting = max(l.nesting-1, 0)
	case AndAnd, OrOr:
		l.dropCandidates()
	case RightBrace:
		l.braces--
	case LeftBrace:
		l.braces++
		fallthrough
	case Assign, Semicolon, Colon, AddAssign, SubAssign, MulAssign, DivAssign, RemAssign, AndAssign, OrAssign,
		XorAssign, ShlAssign, ShrAssign:
		l.candidates = l.candidates[:0]
		l.nesting = 0
	}
	return t, end
}

// mayTakeTemplate reports whether a '<' after t can start a template list.
func mayTakeTemplate(t Token) bool { return t.isWord() && t != True && t != False }

// dropCandidates forgets the candidates inside the innermost parentheses or brackets.
func (l *lexer) dropCandidates() {
	for len(l.candidates) > 0 && l.candidates[len(l.candidates)-1].nesting >= l.nesting {
		l.candidates = l.candidates[:len(l.candidates)-1]
	}
}

// illegal reports the character at start, and returns where the text that it spoils ends.
func (l *lexer) illegal(start int) (Token, int) {
	r, size := utf8.DecodeRuneInString(l.text[start:])
	at := span(start, start+size)
	end := start + size
	switch {
	case start == 0 && (strings.HasPrefix(l.text, "\xff\xfe") || strings.HasPrefix(l.text, "\xfe\xff")):
		source.Abortf(source.Error, at, "the file is in UTF-16; save it as UTF-8")
	case r == 0:
		source.Abortf(source.Error, at, "the text has a NUL byte, which WGSL does not allow")
	case r == '?':
		l.log.Errorf(at, "WGSL has no '?:' operator").
			Hintf("write select(if_false, if_true, condition), or an 'if' statement")
	case r == '"' || r == '\'':
		l.log.Errorf(at, "WGSL has no strings")
		end = l.lineComment(start)
	case r == utf8.RuneError && size == 1:
		l.log.Errorf(at, "the byte %#02x is not valid UTF-8", l.text[start])
	default:
		l.log.Errorf(at, "unexpected character %#U", r)
	}
	return Illegal, end
}

// number returns the longest literal at start.
func (l *lexer) number(start int) (Token, int) {
	i := start
	exponentLetter := byte('e')
	hasHexPrefix := l.text[i] == '0' && lower(l.peek(i+1)) == 'x'
	hex := hasHexPrefix && (isHexDigit(l.peek(i+2)) || l.peek(i+2) == '.' && isHexDigit(l.peek(i+3)))
	if hex {
		i += 2
		exponentLetter = 'p'
	}
	kind := IntLiteral
	i = digitsEnd(l.text, i, hex)
	if l.peek(i) == '.' {
		kind = FloatLiteral
		i++
		i = digitsEnd(l.text, i, hex)
	}
	exponent := false
	if lower(l.peek(i)) == exponentLetter {
		first := i + 1
		if c := l.peek(first); c == '+' || c == '-' {
			first++
		}
		exponent = isDigit(l.peek(first))
		if exponent {
			kind = FloatLiteral
			i = digitsEnd(l.text, first, false)
		}
	}
	hasLeadingZero := l.text[start] == '0' && i > start+1
	if kind == IntLiteral && !hex && hasLeadingZero {
		i = wordEnd(l.text, i)
		l.log.Errorf(span(start, i), "an integer cannot start with a zero").
			Hintf("WGSL has decimal and hexadecimal numbers, but no octal ones")
		return Illegal, i
	}
	digits := i
	mayHaveFloatSuffix := !hex || exponent // Before its exponent, a hexadecimal number takes an 'f' as a digit.
	switch c := l.peek(i); {
	case (c == 'f' || c == 'h') && mayHaveFloatSuffix:
		kind = FloatLiteral
		i++
	case (c == 'i' || c == 'u') && kind == IntLiteral:
		i++
	case c == 'l' && strings.IndexByte("iuf", l.peek(i+1)) >= 0:
		kind = WideLiteral
		i += 2
	}
	if end := wordEnd(l.text, i); end > i {
		l.log.Errorf(span(start, end), "a number cannot end in %s", source.Quote(l.text[digits:end])).
			Hintf("the suffixes are 'i' and 'u' for an integer, and 'f' and 'h' for a float")
		return Illegal, end
	}
	return kind, i
}
