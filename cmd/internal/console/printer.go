// Package console prints what the commands have to say: diagnostics in the order of the inputs, and progress.
package console

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/term"

	"github.com/spindle-gpu/spindle"
)

// A Status is an exit status for which everything has already been printed.
type Status int

func (s Status) Error() string { return fmt.Sprint("exit status ", int(s)) }

// ErrBinary refuses to write a module to a terminal.
var ErrBinary = errors.New("SPIR-V is binary, so it is not written to a terminal; name a file with -o")

// IsTerminal reports whether a person is likely to see what is written to w.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// A Printer prints diagnostics.
type Printer struct {
	Stdout, Stderr io.Writer

	Format      string // "json", or else text
	Color       string // "always", "never", or else only on a terminal
	StdoutTaken bool   // whether the command's product goes to standard output
	NoWarnings  bool
	// AbsolutePaths makes the names of files absolute.
	AbsolutePaths bool
}

// Print prints one diagnostic.
func (p *Printer) Print(d spindle.Diagnostic) error {
	if p.NoWarnings && d.Severity != spindle.SeverityError {
		return nil
	}
	if p.AbsolutePaths {
		d.File = absolute(d.File)
		for i := range d.Notes {
			d.Notes[i].File = absolute(d.Notes[i].File)
		}
	}
	out := p.Stderr
	if p.Format != "json" {
		_, err := io.WriteString(out, d.Render(p.hasColor()))
		return err
	}
	if !p.StdoutTaken {
		out = p.Stdout
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(d)
}

// absolute leaves alone what is no file's name, such as "<stdin>".
func absolute(name string) string {
	path, err := filepath.Abs(name)
	if err != nil || name == "" || name[0] == '<' {
		return name
	}
	return path
}

func (p *Printer) hasColor() bool {
	if p.Color == "always" || p.Color == "never" {
		return p.Color == "always"
	}
	return IsTerminal(p.Stderr) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// Report prints a [*spindle.Error] and returns its [Status]. Any other error, or none, it returns as it is.
func (p *Printer) Report(err error) error {
	failure, ok := errors.AsType[*spindle.Error](err)
	if !ok {
		return err
	}
	for _, d := range failure.Diagnostics {
		if err := p.Print(d); err != nil {
			return err
		}
	}
	return Status(failure.Kind)
}
