package format

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/spindle-gpu/spindle/internal/source"
)

const (
	indentWidth = 4
	// maxAlignedWidth is the widest code whose comment is aligned with its neighbours'.
	maxAlignedWidth = 100
)

// A page collects the lines of the output, and aligns the comments that end neighbouring lines.
type page struct {
	text      []byte
	line      int // the number of the last line
	lineStart int // its offset
	indent    int // its level of indentation
	trailers  []trailer
}

// A trailer is a line comment that follows code.
type trailer struct {
	offset int // in the text
	line   int
	indent int
	width  int // of the line up to it
}

// code adds a lexeme after a spacing. If it starts a line, it has the given level of indentation.
func (p *page) code(text string, before spacing, indent int) {
	switch {
	case len(p.text) == 0:
	case before == space:
		p.text = append(p.text, ' ')
	case before >= lineBreak:
		p.newLine()
		if before == blankLine {
			p.newLine()
		}
		p.indent = indent
		p.text = appendSpaces(p.text, indent*indentWidth)
	}
	p.text = append(p.text, text...)
	checkSize(p.text)
}

func (p *page) newLine() {
	p.text = append(p.text, '\n')
	p.line++
	p.lineStart = len(p.text)
}

// comment is like code. It keeps the comment's text, apart from the endings of its lines.
func (p *page) comment(text string, before spacing, indent int) {
	if !strings.HasPrefix(text, "//") {
		text = strings.ReplaceAll(text, "\r\n", "\n")
		p.code(strings.ReplaceAll(text, "\r", "\n"), before, indent)
		return
	}
	line := p.text[p.lineStart:]
	isTrailer := before < lineBreak && len(line) > 0 && !bytes.Contains(line, []byte("\n"))
	if width := utf8.RuneCount(line); isTrailer && width <= maxAlignedWidth {
		p.trailers = append(p.trailers, trailer{offset: len(p.text), line: p.line, indent: p.indent, width: width})
	}
	p.code(strings.TrimRight(text, " \t"), before, indent)
}

// String returns the whole text. The trailers of consecutive lines with one indentation start in one column.
func (p *page) String() string {
	if len(p.text) == 0 {
		return ""
	}
	out := make([]byte, 0, len(p.text)+1)
	copied := 0
	for rest := p.trailers; len(rest) > 0; {
		count := 1
		width := rest[0].width
		for count < len(rest) && rest[count].line == rest[0].line+count && rest[count].indent == rest[0].indent {
			width = max(width, rest[count].width)
			count++
		}
		for _, t := range rest[:count] {
			out = appendSpaces(append(out, p.text[copied:t.offset]...), width-t.width)
			copied = t.offset
			checkSize(out)
		}
		rest = rest[count:]
	}
	out = append(out, p.text[copied:]...)
	return string(append(out, '\n'))
}

func appendSpaces(text []byte, count int) []byte {
	for range count {
		text = append(text, ' ')
	}
	return text
}

// checkSize refuses a text that the compiler would not read back.
func checkSize(text []byte) {
	if len(text) >= source.MaxSize {
		source.Abortf(source.Error, source.Span{}, "the formatted text is larger than the limit of %d bytes",
			source.MaxSize)
	}
}
