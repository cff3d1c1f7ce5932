package text

// A back end joins its text from pieces, so no writer knows the number of the line that it is on. For a source map it
// puts a mark at the start of each statement: the source position between two delimiters. The marks are taken out of
// the finished text, whose lines can be counted.

import (
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// markDelimiter is in no name or string of any language.
const markDelimiter = "\x00"

// A Mark says where the statement that starts on a line of the text comes from.
type Mark struct {
	Line int // from 1
	Pos  source.Pos
}

// TakeMarks moves the marks from the text to Marks. Of several on one line it keeps the last, since the statements
// of the others have printed nothing.
func (r *Result) TakeMarks() {
	var text strings.Builder
	line := 1
	for i, part := range strings.Split(r.Text, markDelimiter) {
		if i%2 == 0 {
			text.WriteString(part)
			line += strings.Count(part, "\n")
			continue
		}
		if last := len(r.Marks) - 1; last >= 0 && r.Marks[last].Line == line {
			r.Marks = r.Marks[:last]
		}
		pos, _ := strconv.ParseUint(part, 10, 32)
		r.Marks = append(r.Marks, Mark{Line: line, Pos: source.Pos(pos)})
	}
	r.Text = text.String()
}
