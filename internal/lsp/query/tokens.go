package query

// An editor also asks about what no checker has a record of: which call the cursor is in, where a declaration ends, and
// whether a name stands in code that #if has taken out. For that the text is cut into words and marks, and its brackets
// are paired. That needs no grammar, so it works on any text and is the same for all the languages.
//
// Half-typed code leaves brackets open. A '(' or a '[' is given up at the next brace, and at the next ';' unless it
// follows 'for'. Each directive pairs its brackets by itself.

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
)

// A tokenized is a text with its tokens.
type tokenized struct {
	text     string
	tokens   []token
	comments []token // strings too
}

// A token is a word, a number, "::" or any other single character. Its fields other than the offsets index tokens.
type token struct {
	start, end int
	parent     int // the innermost bracket that is open, or -1; a closing bracket is in the one that it closes
	last       int // of an opening bracket: the last that is in it, its closing one included; of a '#', its line's last
	directive  int // the '#' that starts its line, or -1
}

// A scanner cuts a text into tokens.
type scanner struct {
	tokenized
	hasDirectives bool // otherwise block comments nest, as WGSL's do
	at            int
	open          int // the innermost open bracket, or -1
	directive     int
	outer         int // what open was before the directive
}

func hasPreprocessor(language spindle.Language) bool {
	return language == spindle.GLSL || language == spindle.HLSL
}

func scan(text string, language spindle.Language) *tokenized {
	s := scanner{tokenized: tokenized{text: text}, hasDirectives: hasPreprocessor(language), open: -1, directive: -1}
	for s.at < len(text) {
		s.next()
	}
	s.endDirective()
	for s.open >= 0 {
		s.closeAt(len(s.tokens) - 1)
	}
	return &s.tokenized
}

func (s *scanner) next() {
	start := s.at
	rest := s.text[start:]
	s.at++
	switch c := rest[0]; {
	case c == '\n' || c == '\r':
		s.endDirective()
	case c == '\\' && s.hasDirectives:
		s.at = start + 1 + lineBreak(rest[1:])
	case c <= ' ':
	case strings.HasPrefix(rest, "//"):
		s.skip(start, lineEnd(s.text, start))
	case strings.HasPrefix(rest, "/*"):
		s.skip(start, s.commentEnd(start))
	case c == '"' && s.hasDirectives:
		s.skip(start, s.stringEnd(start))
	case isWordByte(c):
		for s.at < len(s.text) && (isWordByte(s.text[s.at]) || isDigit(c) && s.text[s.at] == '.') {
			s.at++
		}
		s.add(start)
	case strings.HasPrefix(rest, "::"):
		s.at++
		s.add(start)
	default:
		s.mark(c, start)
	}
}

// lineBreak returns the length of the one that a text starts with, or 0.
func lineBreak(text string) int {
	switch {
	case strings.HasPrefix(text, "\r\n"):
		return 2
	case strings.HasPrefix(text, "\n"), strings.HasPrefix(text, "\r"):
		return 1
	}
	return 0
}

func (s *scanner) skip(start, end int) {
	s.comments = append(s.comments, token{start: start, end: end})
	s.at = end
}

func (s *scanner) commentEnd(start int) int {
	depth := 1
	for i := start + len("/*"); i+1 < len(s.text); i++ {
		switch pair := s.text[i : i+2]; {
		case pair == "/*" && !s.hasDirectives:
			depth++
			i++
		case pair == "*/":
			depth--
			i++
			if depth == 0 {
				return i + 1
			}
		}
	}
	return len(s.text)
}

func (s *scanner) stringEnd(start int) int {
	i := strings.IndexAny(s.text[start+1:], "\"\r\n")
	if i < 0 {
		return len(s.text)
	}
	end := start + 1 + i
	if s.text[end] == '"' {
		end++
	}
	return end
}

func (s *scanner) add(start int) int {
	s.tokens = append(s.tokens, token{start: start, end: s.at, parent: s.open, directive: s.directive})
	return len(s.tokens) - 1
}

// mark adds a token of one character.
func (s *scanner) mark(c byte, start int) {
	if c == '#' && s.hasDirectives && s.directive < 0 {
		s.directive = len(s.tokens)
		s.outer = s.open
		s.open = -1
	}
	endsStatement := c == '{' || c == '}' || c == ';'
	for endsStatement && s.open >= 0 && !s.is(s.open, "{") {
		if c == ';' && s.is(s.open-1, "for") {
			break
		}
		s.closeAt(len(s.tokens) - 1)
	}

	i := s.add(start)
	if strings.IndexByte("([{", c) >= 0 {
		s.open = i
	} else if kind := strings.IndexByte(")]}", c); kind >= 0 && s.is(s.open, "([{"[kind:kind+1]) {
		s.closeAt(i)
	}
}

func (s *scanner) closeAt(last int) {
	s.tokens[s.open].last = last
	s.open = s.tokens[s.open].parent
}

func (s *scanner) endDirective() {
	if s.directive < 0 {
		return
	}
	for s.open >= 0 {
		s.closeAt(len(s.tokens) - 1)
	}
	s.tokens[s.directive].last = len(s.tokens) - 1
	s.open = s.outer
	s.directive = -1
}

// spelling returns the text of a token, or "" if there is none with that index.
func (t *tokenized) spelling(i int) string {
	if i < 0 || i >= len(t.tokens) {
		return ""
	}
	return t.text[t.tokens[i].start:t.tokens[i].end]
}

func (t *tokenized) is(i int, text string) bool { return t.spelling(i) == text }

func (t *tokenized) isName(i int) bool {
	text := t.spelling(i)
	return text != "" && isWordByte(text[0]) && !isDigit(text[0])
}

// isOpening reports whether a token is an opening bracket.
func (t *tokenized) isOpening(i int) bool { return t.is(i, "(") || t.is(i, "[") || t.is(i, "{") }

// opener returns the bracket that a token closes, or -1.
func (t *tokenized) opener(i int) int {
	if i < 0 || t.tokens[i].parent < 0 {
		return -1
	}
	open := t.tokens[i].parent
	switch t.spelling(open) + t.spelling(i) {
	case "()", "[]", "{}":
		return open
	}
	return -1
}

// before returns the last token that starts before an offset, or -1.
func (t *tokenized) before(offset int) int { return startingBefore(t.tokens, offset) }

func startingBefore(list []token, offset int) int {
	i, _ := slices.BinarySearchFunc(list, offset, func(t token, offset int) int { return t.start - offset })
	return i - 1
}

// isInComment reports whether what is typed at an offset would be in a comment or a string.
func (t *tokenized) isInComment(offset int) bool {
	i := startingBefore(t.comments, offset)
	if i < 0 {
		return false
	}
	c := t.comments[i]
	return offset < c.end || offset == c.end && strings.HasPrefix(t.text[c.start:], "//")
}

// enclosing returns the innermost bracket that is open after a token, or -1.
func (t *tokenized) enclosing(i int) int {
	switch {
	case i < 0:
		return -1
	case t.isOpening(i):
		return i
	case t.opener(i) >= 0:
		return t.tokens[t.opener(i)].parent
	}
	return t.tokens[i].parent
}

// statementStart returns the first token of the statement, the declaration or the directive that a token is in.
func (t *tokenized) statementStart(i int) int {
	if t.tokens[i].directive >= 0 {
		return t.tokens[i].directive
	}
	for ; i > 0; i-- {
		previous := &t.tokens[i-1]
		isInHeader := t.is(previous.parent, "(")
		isBoundary := t.is(i-1, ";") && !isInHeader || t.is(i-1, "{") || t.is(i-1, "}")
		if isBoundary || previous.directive >= 0 {
			break
		}
	}
	return i
}

// statementEnd returns the last token of what starts at one: the next ';' or the end of the next braces.
func (t *tokenized) statementEnd(i int) int {
	if hash := t.tokens[i].directive; hash >= 0 {
		return t.tokens[hash].last
	}
	for ; i < len(t.tokens)-1 && !t.is(i, ";") && !t.is(i+1, "}"); i++ {
		if t.is(i, "{") {
			break
		}
		if t.isOpening(i) {
			i = max(t.tokens[i].last-1, i)
		}
	}
	if t.is(i, "{") {
		return t.tokens[i].last
	}
	return i
}

// scopeEnd returns the offset up to which the name that a token declares is in scope, going by the brackets around
// it. What parentheses declare lasts to the end of the statement or the body after them.
func (t *tokenized) scopeEnd(i int) int {
	open := t.tokens[i].parent
	last := len(t.tokens) - 1
	switch {
	case t.tokens[i].directive >= 0:
		return lineEnd(t.text, t.tokens[t.statementEnd(i)].end)
	case t.is(open, "{"):
		last = t.tokens[open].last
	case open >= 0:
		last = t.statementEnd(min(t.tokens[open].last+1, last))
	}
	if last == len(t.tokens)-1 && !t.is(last, "}") {
		return len(t.text)
	}
	return t.tokens[last].end - 1
}
