package query

import (
	"cmp"
	"context"
	"path"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A Place is a range of bytes in a file.
type Place = source.Place

// A Diagnostic is one thing that is wrong. It may be in any file that a shader reads.
type Diagnostic struct {
	Severity source.Severity
	At       Place
	Message  string
	Hints    []string // the notes that point nowhere
	Notes    []Note
	Fix      *Fix
}

// A Note explains a diagnostic at another place.
type Note struct {
	At      Place
	Message string
}

// A Fix is an edit that follows a diagnostic's advice.
type Fix struct {
	Title string
	Edit
}

// An Edit replaces the text at a place.
type Edit struct {
	At   Place
	Text string
}

// Diagnostics returns what is wrong with an open file, and with the files that are checked together with it. The
// error is the context's.
func (w *Workspace) Diagnostics(ctx context.Context, name string) ([]Diagnostic, error) {
	d := w.documents[name]
	if d == nil {
		return nil, nil
	}
	if d.verdict == nil || d.verdict.shader != d.unit || !d.verdict.files.isFresh() {
		d.verdict = w.checkInUnit(ctx, name, func(shader string) *verdict { return w.check(ctx, shader, nil, nil) })
	}
	if err := ctx.Err(); err != nil {
		d.verdict = nil
		return nil, err
	}
	return d.verdict.diagnostics, nil
}

// isFile reports whether a place is in a file that an editor can open, and not in one such as <command line>.
func isFile(at Place) bool { return at.File != nil && !strings.HasPrefix(at.File.Name, "<") }

// convert returns a diagnostic of a shader at its place. An error in another file gets a second one, where the
// shader includes that file, so that the shader does not look right.
func convert(shader *source.File, language spindle.Language, d *source.Diagnostic) []Diagnostic {
	converted := Diagnostic{Severity: d.Severity, At: shader.Place(d.Span), Message: d.Message}
	var include Place
	for _, note := range append(shader.Chain(d.Span), d.Notes...) {
		if at := shader.Place(note.Span); isFile(at) {
			converted.Notes = append(converted.Notes, Note{At: at, Message: note.Message})
		} else {
			converted.Hints = append(converted.Hints, note.Message)
		}
	}
	for stretch, _ := shader.Resolve(d.Span); stretch.IncludedAt.Start != 0; {
		include = shader.Place(stretch.IncludedAt)
		stretch, _ = shader.Resolve(stretch.IncludedAt)
	}
	include.File = shader

	if !isFile(converted.At) {
		converted.At = include
		return []Diagnostic{converted}
	}
	converted.Fix = fixFor(shader, language, d)
	if converted.At.File.Name == shader.Name || d.Severity < source.Unsupported {
		return []Diagnostic{converted}
	}
	return []Diagnostic{converted, {
		Severity: d.Severity,
		At:       include,
		Message:  "in " + path.Base(converted.At.File.Name) + ": " + d.Message,
		Notes:    []Note{{At: converted.At, Message: "the error is here"}},
	}}
}

// fixFor turns a diagnostic's fix into an edit. It returns nil if there is none, or if a macro hides its place.
func fixFor(shader *source.File, language spindle.Language, d *source.Diagnostic) *Fix {
	fix := &d.Fix
	at := shader.Place(shader.Whole(cmp.Or(fix.At, d.Span)))
	switch fix.Kind {
	case source.Replace:
		if i := indexWord(at.Text(), fix.Old); i >= 0 {
			at.Start += i
			at.End = at.Start + len(fix.Old)
			return &Fix{Title: "Change to " + source.Quote(fix.Text), Edit: Edit{At: at, Text: fix.Text}}
		}
	case source.Append:
		at.Start = at.End
		return &Fix{Title: "Insert " + source.Quote(fix.Text), Edit: Edit{At: at, Text: fix.Text}}
	case source.Wrap:
		return &Fix{Title: "Convert to " + fix.Text, Edit: Edit{At: at, Text: fix.Text + "(" + at.Text() + ")"}}
	case source.AddDirective:
		return &Fix{Title: "Add " + source.Quote(fix.Text), Edit: addDirective(shader, language, fix.Text)}
	}
	return nil
}

// addDirective returns the edit that puts a line after GLSL's #version or WESL's imports, or else at the top.
func addDirective(file *source.File, language spindle.Language, line string) Edit {
	newline := "\n"
	if strings.Contains(file.Text, "\r\n") {
		newline = "\r\n"
	}
	t := scan(file.Text, language)
	last := t.endOfPreamble()
	if last < 0 {
		return Edit{At: Place{File: file}, Text: line + newline}
	}
	end := lineEnd(file.Text, t.tokens[last].end)
	return Edit{At: Place{File: file, Start: end, End: end}, Text: newline + line}
}

// endOfPreamble returns the last token of the #version line or of the imports that a text starts with, or -1.
func (t *tokenized) endOfPreamble() int {
	if t.is(0, "#") && t.is(1, "version") {
		return 1
	}
	last := -1
	inImport := false
	for i := range t.tokens {
		inImport = inImport || t.is(i, "import")
		if t.is(i, ";") && inImport {
			last = i
			inImport = false
		} else if t.is(i, ";") {
			break
		}
	}
	return last
}
