package format

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
)

// A spacing is what stands between two lexemes.
type spacing uint8

const (
	nothing spacing = iota
	space
	nothingOrBreak // a line break if the author has one there
	spaceOrBreak
	lineBreak
	blankLine
)

// least returns what a spacing is where the author has no line break.
func (s spacing) least() spacing {
	switch s {
	case nothingOrBreak:
		return nothing
	case spaceOrBreak:
		return space
	}
	return s
}

// authors returns the spacing of a lexeme that starts a line in the author's text.
func authors(l syntax.Lexeme, mayBeBlank bool) spacing {
	if l.Breaks > 1 && mayBeBlank {
		return blankLine
	}
	return lineBreak
}

// spacingBefore returns what belongs between the previous token and the next.
func (f *formatter) spacingBefore(next token) spacing {
	previous := f.previous
	switch {
	case next.role == blockEnd:
		return lineBreak
	case next.role == oneLineEnd && previous.role == blockStart:
		return nothing
	case next.role == oneLineEnd:
		return space
	case previous.Kind == syntax.At:
		return nothing
	case next.Text == "else" && previous.role == blockEnd:
		return space
	case next.Text == "else", next.role == alternativeStart && previous.Kind == syntax.RightBrace:
		return spaceOrBreak
	case next.Kind == syntax.Semicolon && previous.role == blockStart:
		return max(f.pending, space)
	case next.Kind == syntax.Semicolon, next.Kind == syntax.Comma, next.Kind == syntax.Colon:
		return nothing
	case f.pending != nothing:
		return f.pending
	case next.role == blockStart && f.top().keyword != "" && f.indent > f.top().itemIndent:
		return spaceOrBreak // A brace on its own line sets a long condition off from the body.
	case next.role == blockStart:
		return space
	case previous.role == attributeName, next.Kind == syntax.TemplateStart:
		return nothing
	case areJoined(previous, next):
		return nothingOrBreak
	}
	return spaceOrBreak
}

// areJoined reports whether no space stands between two tokens on one line.
func areJoined(previous, next token) bool {
	switch {
	case next.isCloser():
		return true
	case previous.role == blockStart, previous.role == attributeEnd:
		return false
	case previous.role == prefixOperator: // Two of them must not become one token, as in - -a.
		return previous.Text[0] != next.Text[0] || !strings.ContainsAny(next.Text, "-&")
	case previous.isOpener(), previous.Kind == syntax.Period, previous.Kind == syntax.DoubleColon:
		return true
	}
	switch next.Kind {
	case syntax.Period: // It must not become a part of a number.
		return previous.Kind != syntax.IntLiteral && previous.Kind != syntax.FloatLiteral
	case syntax.LeftParen:
		return previous.endsOperand() || previous.Text == "diagnostic"
	case syntax.LeftBracket, syntax.DoubleColon, syntax.Increment:
		return true
	case syntax.Decrement:
		return next.role != prefixOperator
	}
	return false
}

func (t token) isOpener() bool {
	switch t.Kind {
	case syntax.LeftParen, syntax.LeftBracket, syntax.LeftBrace, syntax.TemplateStart:
		return true
	}
	return false
}

func (t token) isCloser() bool {
	switch t.Kind {
	case syntax.RightParen, syntax.RightBracket, syntax.RightBrace, syntax.TemplateEnd:
		return true
	}
	return false
}

// clings reports whether the token follows a comment without a space.
func (t token) clings() bool {
	isBlockEnd := t.role == blockEnd || t.role == oneLineEnd
	return t.Kind == syntax.Comma || t.Kind == syntax.Semicolon || t.isCloser() && !isBlockEnd
}

// endsOperand reports whether an operator after the token is a binary one.
func (t token) endsOperand() bool {
	switch t.Kind {
	case syntax.Name, syntax.Reserved, syntax.IntLiteral, syntax.FloatLiteral, syntax.WideLiteral,
		syntax.True, syntax.False, syntax.RightParen, syntax.RightBracket, syntax.TemplateEnd:
		return t.role != attributeEnd
	}
	return false
}

func isLineComment(l syntax.Lexeme) bool { return strings.HasPrefix(l.Text, "//") }

func hasLineBreak(text string) bool { return strings.ContainsAny(text, "\r\n") }
