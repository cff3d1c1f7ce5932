package syntax

import (
	"unicode/utf8"

	"github.com/spindle-gpu/spindle/internal/source"
)

// A Lexeme is a token or a comment, for a tool that rewrites the text.
type Lexeme struct {
	Text   string
	Kind   Token
	Breaks int32 // how many line breaks come just before it
}

// Lexemes checks a file against the grammar alone, with every branch of its conditions, and returns all that it has but
// white space. The last is an EOF. It returns nil if it reports an error.
func (p *Parser) Lexemes(file *source.File, log *source.Log) []Lexeme {
	p.isSyntaxOnly = true
	defer func() { p.isSyntaxOnly = false }()
	p.Parse(file, log)
	if log.Errors() > 0 {
		return nil
	}
	p.lex(0) // The parser has split some tokens.

	lexemes := make([]Lexeme, 0, len(p.tokens))
	offset := 0
	for _, t := range p.tokens {
		start, breaks := p.skipBlanks(offset)
		for start < t.span.Start.Offset() {
			end := p.commentEnd(start)
			lexemes = append(lexemes, Lexeme{Text: p.text[start:end], Kind: Comment, Breaks: breaks})
			start, breaks = p.skipBlanks(end)
		}
		lexemes = append(lexemes, Lexeme{Text: file.Slice(t.span), Kind: t.kind, Breaks: breaks})
		offset = t.span.End.Offset()
	}
	return lexemes
}

// skipBlanks returns where the white space from an offset on ends, and how many line breaks it has.
func (l *lexer) skipBlanks(offset int) (end int, breaks int32) {
	for end = offset; end < len(l.text); {
		r, size := utf8.DecodeRuneInString(l.text[end:])
		switch {
		case r == '\r' && l.peek(end+1) == '\n':
		case r >= '\n' && r <= '\r', isWideLineBreak(r):
			breaks++
		case r != ' ' && r != '\t' && !isWideBlank(r):
			return end, breaks
		}
		end += size
	}
	return end, breaks
}

// commentEnd returns where the comment at start ends.
func (l *lexer) commentEnd(start int) int {
	if l.text[start+1] == '/' {
		return l.lineComment(start)
	}
	return l.blockComment(start)
}
