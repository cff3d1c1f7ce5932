package source

import (
	"cmp"
	"fmt"
	"slices"
)

// MaxDiagnostics is how many errors, and how many lesser diagnostics, one compile reports.
const MaxDiagnostics = 50

// Severity says how much a diagnostic matters.
type Severity uint8

// The severities, least first.
const (
	Off Severity = iota
	Info
	Warning
	Unsupported // an error, for a shader that may well be right
	Error
)

// A Note explains a diagnostic, at another place or, with the zero Span, at none.
type Note struct {
	Span    Span
	Message string
}

// A Diagnostic is one thing to tell the user. Its message is one lower-case sentence without a full stop.
type Diagnostic struct {
	Severity Severity
	Span     Span
	Message  string
	Notes    []Note
	Fix      Fix
}

// Notef adds a note that points at a span.
func (d *Diagnostic) Notef(at Span, format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, Note{Span: at, Message: fmt.Sprintf(format, args...)})
	return d
}

// Hintf adds a note that points nowhere.
func (d *Diagnostic) Hintf(format string, args ...any) *Diagnostic {
	return d.Notef(Span{}, format, args...)
}

// A Log collects the diagnostics of a compile. The zero Log is empty.
type Log struct {
	Stop
	list           []*Diagnostic
	errors, lesser int
}

// Addf reports a diagnostic, to which the caller may add notes. One that repeats an earlier one, or
// comes after MaxDiagnostics others, is counted but not kept.
func (l *Log) Addf(severity Severity, at Span, format string, args ...any) *Diagnostic {
	count := &l.lesser
	if severity >= Unsupported {
		count = &l.errors
	}
	*count++
	if *count > MaxDiagnostics {
		return &Diagnostic{}
	}
	d := &Diagnostic{Severity: severity, Span: at, Message: fmt.Sprintf(format, args...)}
	if !slices.ContainsFunc(l.list, func(e *Diagnostic) bool { return e.Span == at && e.Message == d.Message }) {
		l.list = append(l.list, d)
	}
	return d
}

// Errorf reports that the shader is wrong.
func (l *Log) Errorf(at Span, format string, args ...any) *Diagnostic {
	return l.Addf(Error, at, format, args...)
}

// Errors returns how many errors have been reported.
func (l *Log) Errors() int { return l.errors }

// Count returns how many diagnostics have been reported, of any severity.
func (l *Log) Count() int { return l.errors + l.lesser }

// Full reports whether further errors will be dropped, so that working out their wording is wasted.
func (l *Log) Full() bool { return l.errors >= MaxDiagnostics }

// Reset empties the log.
func (l *Log) Reset() { *l = Log{Stop: l.Stop} }

// Diagnostics returns what was reported, in the order of the source text.
func (l *Log) Diagnostics() []*Diagnostic {
	slices.SortStableFunc(l.list, func(a, b *Diagnostic) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	if l.errors > MaxDiagnostics {
		message := fmt.Sprintf("only the first %d errors are shown", MaxDiagnostics)
		return append(l.list, &Diagnostic{Severity: Info, Message: message})
	}
	return l.list
}

// An Abort ends a compile from deep inside a stage, where every caller would only pass the error on.
// Such a stage panics with one, and whoever drives the compile recovers it and reports its diagnostic.
type Abort Diagnostic

// Abortf ends the compile with one diagnostic.
func Abortf(severity Severity, at Span, format string, args ...any) {
	panic(&Abort{Severity: severity, Span: at, Message: fmt.Sprintf(format, args...)})
}
