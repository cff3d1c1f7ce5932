package spindle

import (
	"fmt"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// An Error is why a shader did not compile.
type Error struct {
	Kind ErrorKind
	// Diagnostics has at least one error, and the warnings too, in the order of the source text.
	Diagnostics []Diagnostic
	// InLinking says that each file given to [Link] is right by itself, and that together they are no program.
	InLinking bool
}

// Error returns one line for each error, as [Diagnostic.String] has it.
func (e *Error) Error() string {
	var lines []string
	for _, d := range e.Diagnostics {
		if d.Severity == SeverityError {
			lines = append(lines, d.String())
		}
	}
	return strings.Join(lines, "\n")
}

// An ErrorKind says whose fault an Error is. Its number is the command's exit status.
type ErrorKind int

// The kinds of error.
const (
	InvalidShader  ErrorKind = 1 // the shader is wrong, or past a limit
	InvalidOptions ErrorKind = 2 // the options are wrong
	Unsupported    ErrorKind = 3 // the shader needs something that Spindle or the target lacks
	InternalFault  ErrorKind = 4 // Spindle has a bug
)

// Severity says how much a diagnostic matters.
type Severity string

// The severities.
const (
	SeverityError   Severity = "error"
	SeverityWarning Severity = "warning"
	SeverityInfo    Severity = "info"
)

// A Location is a stretch of a shader's text. Lines and columns count from 1, and columns and lengths are in Unicode
// code points. All the numbers are 0 where nothing in the text is meant.
type Location struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	// Length is that of the part of the stretch that is on its first line.
	Length int `json:"length"`

	// EndLine and EndColumn are the place just after the stretch.
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`

	// Offset and EndOffset count the bytes of the file as it was given, from 0, so the stretch is
	// src[Offset:EndOffset]. They count a byte order mark too, and in UTF-16 two bytes for each code unit.
	// A #line directive changes File and the lines, but not the offsets.
	Offset    int `json:"offset"`
	EndOffset int `json:"endOffset"`

	text string // the whole of the first line
}

// A Diagnostic is an error or a warning about a shader.
type Diagnostic struct {
	Location
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	Notes    []Note   `json:"notes"`
}

// A Note explains a diagnostic: it points at something related or, with no line, gives advice.
type Note struct {
	Location
	Message string `json:"message"`
}

func (l Location) prefix() string {
	if l.Line == 0 {
		return l.File + ":"
	}
	return fmt.Sprintf("%s:%d:%d:", l.File, l.Line, l.Column)
}

// String returns the diagnostic in one line: "blur.wgsl:3:9: error: unknown name 'x'".
func (d Diagnostic) String() string {
	return fmt.Sprintf("%s %s: %s", d.prefix(), d.Severity, d.Message)
}

// The terminal's graphic renditions that Render uses.
const (
	bold    = "1"
	red     = "1;31"
	magenta = "1;35"
	cyan    = "1;36"
)

// Render returns the diagnostic as the command prints it: with its notes, and each source line underlined.
// With color, it has ANSI escape sequences.
func (d Diagnostic) Render(color bool) string {
	var out strings.Builder
	paint := func(rendition, text string) string {
		if !color {
			return text
		}
		return "\x1b[" + rendition + "m" + text + "\x1b[0m"
	}
	section := func(at Location, label, rendition, message string) {
		fmt.Fprintf(&out, "%s %s %s\n", paint(bold, at.prefix()), paint(rendition, label+":"), message)
		if strings.TrimSpace(at.text) != "" {
			line, indent, marks := source.Location{Column: at.Column, Length: at.Length, Text: at.text}.Excerpt()
			number := fmt.Sprintf("%5d", at.Line)
			fmt.Fprintf(&out, "%s | %s\n%*s | %s%s\n", number, line, len(number), "", indent, paint(rendition, marks))
		}
	}
	rendition := map[Severity]string{SeverityError: red, SeverityWarning: magenta, SeverityInfo: cyan}[d.Severity]
	section(d.Location, string(d.Severity), rendition, paint(bold, d.Message))
	for _, n := range d.Notes {
		if n.Line == 0 {
			fmt.Fprintf(&out, "      = %s %s\n", paint(cyan, "help:"), n.Message)
		} else {
			section(n.Location, "note", cyan, n.Message)
		}
	}
	return out.String()
}

// failure returns an error that is about no place in the text.
func failure(kind ErrorKind, name, format string, args ...any) *Error {
	d := Diagnostic{
		Location: Location{File: name},
		Severity: SeverityError,
		Message:  fmt.Sprintf(format, args...),
		Notes:    []Note{},
	}
	return &Error{Kind: kind, Diagnostics: []Diagnostic{d}}
}

// locate finds a span in the shader, or in the included file that it lies in.
func locate(shader *source.File, span source.Span) Location {
	stretch, span := shader.Resolve(span)
	if span.Start == 0 {
		return Location{File: stretch.Name}
	}
	file := stretch.File
	endOfFile := source.At(len(file.Text))
	span.Start = min(span.Start, endOfFile)
	span.End = min(max(span.End, span.Start), endOfFile)

	start := file.Locate(span)
	end := file.Locate(source.Span{Start: span.End, End: span.End})
	return Location{
		File:      stretch.Name,
		Line:      max(start.Line+stretch.Lines, 1),
		Column:    start.Column,
		Length:    start.Length,
		EndLine:   max(end.Line+stretch.Lines, 1),
		EndColumn: end.Column,
		Offset:    file.StoredOffset(span.Start.Offset()),
		EndOffset: file.StoredOffset(span.End.Offset()),
		text:      start.Text,
	}
}

// newDiagnostic converts what a stage has reported. Its notes start with the macros and includes that lead there.
func newDiagnostic(file *source.File, reported *source.Diagnostic, severity source.Severity) Diagnostic {
	if file.IsMachineCode && reported.Span.Start != 0 {
		message := fmt.Sprintf("address %#x: %s", reported.Span.Start.Offset(), reported.Message)
		if file.CountsWords {
			message = fmt.Sprintf("word %d: %s", reported.Span.Start.Offset()/4, reported.Message)
		}
		reported = &source.Diagnostic{Message: message}
	}
	notes := append(file.Chain(reported.Span), reported.Notes...)
	d := Diagnostic{
		Location: locate(file, reported.Span),
		Severity: SeverityError,
		Message:  reported.Message,
		Notes:    make([]Note, len(notes)),
	}
	switch severity {
	case source.Info:
		d.Severity = SeverityInfo
	case source.Warning:
		d.Severity = SeverityWarning
	}
	for i, note := range notes {
		d.Notes[i] = Note{Location: locate(file, note.Span), Message: note.Message}
	}
	return d
}

// outcome returns the warnings of a compile that has no error, or else its Error.
func outcome(file *source.File, reported []*source.Diagnostic, warningsAreErrors bool) ([]Diagnostic, error) {
	var list []Diagnostic
	worst := source.Off
	for _, r := range reported {
		severity := r.Severity
		if severity == source.Warning && warningsAreErrors {
			severity = source.Error
		}
		worst = max(worst, severity)
		list = append(list, newDiagnostic(file, r, severity))
	}
	switch worst {
	case source.Error:
		return nil, &Error{Kind: InvalidShader, Diagnostics: list}
	case source.Unsupported:
		return nil, &Error{Kind: Unsupported, Diagnostics: list}
	}
	return list, nil
}
