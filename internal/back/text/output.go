package text

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

// Print adds some texts to the one in hand.
func (w *Writer) Print(texts ...string) {
	for _, text := range texts {
		w.out = append(w.out, text...)
	}
}

// put is Print for one text. The compiler copies a constant without a call.
func (w *Writer) put(text string) { w.out = append(w.out, text...) }

// PrintInt adds a number in decimal.
func (w *Writer) PrintInt(n int64) { w.out = strconv.AppendInt(w.out, n, 10) }

// Printf adds a formatted text. Print is quicker.
func (w *Writer) Printf(format string, args ...any) { w.out = fmt.Appendf(w.out, format, args...) }

// Indentation is one level of it.
const Indentation = "    "

// maxIndent keeps the text of a deeply nested shader from growing with the square of its depth.
const maxIndent = 32

// StartLine indents a line.
func (w *Writer) StartLine() {
	for range min(w.indent, maxIndent) {
		w.out = append(w.out, Indentation...)
	}
}

// Line adds a whole line, indented.
func (w *Writer) Line(texts ...string) {
	w.StartLine()
	w.Print(texts...)
	w.out = append(w.out, '\n')
}

// Capture returns what write prints, and leaves the text in hand as it was.
func (w *Writer) Capture(write func()) string {
	start := len(w.out)
	write()
	text := string(w.out[start:])
	w.out = w.out[:start]
	return text
}

// declare adds what write prints to the declarations. Any that it needs itself come before it.
func (w *Writer) declare(write func()) {
	start := len(w.out)
	indent := w.indent
	inConstant := w.inConstant
	w.indent = 0
	w.inConstant = 0
	write()
	w.declarations = append(append(w.declarations, w.out[start:]...), '\n')
	w.out = w.out[:start]
	w.indent = indent
	w.inConstant = inConstant
}

// FloatText returns the shortest text that gives a finite float back, at that width. It has a point or an exponent,
// and then the suffix.
func FloatText(f float64, width int, suffix string) string {
	format := byte('f')
	if magnitude := math.Abs(f); magnitude != 0 && (magnitude < 1e-5 || magnitude >= 1e10) {
		format = 'e'
	}
	text := strconv.AppendFloat(make([]byte, 0, 32), f, format, -1, max(width, 32))
	if format == 'f' && bytes.IndexByte(text, '.') < 0 {
		text = append(text, ".0"...)
	}
	return string(append(text, suffix...))
}

// A sourceLine is the line of the source that a compiler would take the text to be at, since the last #line.
type sourceLine struct {
	file   string
	number int
	since  int // the length of the text then
}

// noteLine says before a statement where it comes from, in the ways that the job wants.
func (w *Writer) noteLine(v ir.Value) {
	w.lineDirective(v)
	if w.Job.MarksLines && w.Pos(v) != 0 {
		w.Printf("%s%d%[1]s", markDelimiter, w.Pos(v))
	}
}

// lineDirective writes a #line directive, if the job wants them and the statement is not where the last one says.
func (w *Writer) lineDirective(v ir.Value) {
	file := w.Job.Source
	if file == nil || w.Syntax.LineDirective == "" || w.Pos(v) == 0 {
		return
	}
	stretch, span := file.Resolve(file.Whole(source.Span{Start: w.Pos(v), End: w.Pos(v)}))
	number, _ := stretch.File.Line(span.Start)
	number = max(number+stretch.Lines, 1)
	reached := w.line.number + bytes.Count(w.out[min(w.line.since, len(w.out)):], []byte("\n"))
	if stretch.Name != w.line.file || number != reached {
		w.Printf(w.Syntax.LineDirective+"\n", number, quoteFile(stretch.Name))
	}
	w.line = sourceLine{file: stretch.Name, number: number, since: len(w.out)}
}

// quoteFile returns a file's name as a string that none of its characters can end. Not every language has escapes.
func quoteFile(name string) string {
	return `"` + strings.Map(func(r rune) rune {
		switch {
		case r == '\\':
			return '/'
		case r < ' ' || r > '~' || r == '"':
			return '_'
		}
		return r
	}, name) + `"`
}
