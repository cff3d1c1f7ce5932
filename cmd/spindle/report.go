package main

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/spindle-gpu/spindle"
)

// A printer prints diagnostics.
type printer struct {
	format, color string
	stdoutTaken   bool // whether the command's product goes to standard output
	noWarnings    bool
}

func (p *printer) register(cmd *cobra.Command) {
	p.format = "text"
	p.color = "auto"
	addChoice(cmd, &p.format, "format", "", "the `format` of diagnostics", "text", "json")
	addChoice(cmd, &p.color, "color", "", "`when` diagnostics are in color", "auto", "always", "never")
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (p *printer) print(cmd *cobra.Command, d spindle.Diagnostic) error {
	if p.noWarnings && d.Severity != spindle.SeverityError {
		return nil
	}
	out := cmd.ErrOrStderr()
	if p.format == "text" {
		auto := p.color == "auto" && isTerminal(out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		_, err := io.WriteString(out, d.Render(auto || p.color == "always"))
		return err
	}
	if !p.stdoutTaken {
		out = cmd.OutOrStdout()
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(d)
}

// report prints a *spindle.Error and returns its status. Any other error, or none, it returns as it is.
func (p *printer) report(cmd *cobra.Command, err error) error {
	failure, ok := errors.AsType[*spindle.Error](err)
	if !ok {
		return err
	}
	for _, d := range failure.Diagnostics {
		if err := p.print(cmd, d); err != nil {
			return err
		}
	}
	return status(failure.Kind)
}

// A job works on the i'th input, and returns its warnings or a *spindle.Error.
type job func(i int, name string, data []byte) ([]spindle.Diagnostic, error)

// each runs a job on every file, in parallel, and prints their diagnostics in the order of the files. Its
// error is the highest status of any, if that is not 0.
func (p *printer) each(cmd *cobra.Command, files []string, work job) error {
	type outcome struct {
		diagnostics []spindle.Diagnostic
		status      status
		done        chan struct{}
	}
	outcomes := make([]outcome, len(files))
	for i := range outcomes {
		outcomes[i].done = make(chan struct{})
	}
	var taken atomic.Int64
	worker := func() {
		for i := int(taken.Add(1) - 1); i < len(files); i = int(taken.Add(1) - 1) {
			o := &outcomes[i]
			name, data, err := read(cmd, files[i])
			if err == nil {
				o.diagnostics, err = work(i, name, data)
			}
			if failure, ok := errors.AsType[*spindle.Error](err); ok {
				o.diagnostics = append(o.diagnostics, failure.Diagnostics...)
				o.status = status(failure.Kind)
			}
			close(o.done)
		}
	}
	if len(files) == 1 { // Waking another thread would take as long as the compile.
		worker()
	}
	for range min(runtime.GOMAXPROCS(0), len(files)-int(taken.Load())) {
		go worker()
	}
	var worst status
	bar := newProgress(cmd.ErrOrStderr(), len(files))
	defer bar.erase()
	for i := range outcomes {
		bar.show(i, time.Now())
		<-outcomes[i].done
		for _, d := range outcomes[i].diagnostics {
			bar.erase()
			if err := p.print(cmd, d); err != nil {
				return err
			}
		}
		worst = max(worst, outcomes[i].status)
	}
	if worst == 0 {
		return nil
	}
	return worst
}
