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

// A Location is a stretch of one line of a shader. Lines and columns count from 1, and columns and lengths
// are in Unicode code points. Line is 0 where nothing in the text is meant.
type Location struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Length int    `json:"length"`

	text string // the whole line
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
	return &Error{Kind: kind, Diagnostics: []Diagnostic{{Location{File: name}, SeverityError, fmt.Sprintf(format, args...), []Note{}}}}
}

// outcome returns the warnings of a compile that has no error, or else its Error.
func outcome(file *source.File, reported []*source.Diagnostic, warningsAreErrors bool) ([]Diagnostic, error) {
	locate := func(span source.Span) Location {
		stretch, at := file.Resolve(span)
		l := stretch.File.Locate(at)
		if l.Line != 0 {
			l.Line = max(l.Line+stretch.Lines, 1)
		}
		return Location{File: stretch.Name, Line: l.Line, Column: l.Column, Length: l.Length, text: l.Text}
	}
	var list []Diagnostic
	worst := source.Off
	for _, r := range reported {
		severity := r.Severity
		if severity == source.Warning && warningsAreErrors {
			severity = source.Error
		}
		if file.IsMachineCode && r.Span.Start != 0 {
			r = &source.Diagnostic{Message: fmt.Sprintf("address %#x: %s", r.Span.Start.Offset(), r.Message)}
		}
		notes := append(file.Chain(r.Span), r.Notes...)
		d := Diagnostic{Location: locate(r.Span), Severity: SeverityError, Message: r.Message, Notes: make([]Note, len(notes))}
		worst = max(worst, severity)
		switch severity {
		case source.Info:
			d.Severity = SeverityInfo
		case source.Warning:
			d.Severity = SeverityWarning
		}
		for i, n := range notes {
			d.Notes[i] = Note{Location: locate(n.Span), Message: n.Message}
		}
		list = append(list, d)
	}
	switch worst {
	case source.Error:
		return nil, &Error{Kind: InvalidShader, Diagnostics: list}
	case source.Unsupported:
		return nil, &Error{Kind: Unsupported, Diagnostics: list}
	}
	return list, nil
}
