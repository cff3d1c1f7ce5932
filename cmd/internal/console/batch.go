package console

import (
	"errors"
	"time"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

// A Result is what a [Job] makes of one input.
type Result struct {
	Warnings []spindle.Diagnostic
	Outputs  []files.Output
}

// A Job works on the i'th input. An error that is no [*spindle.Error] is reported as one in the options for that
// input, unless it matches [errors.ErrUnsupported].
type Job func(i int, input files.Input) (Result, error)

// An outcome is how a job ended.
type outcome struct {
	Result
	failure *spindle.Error
	done    chan struct{}
}

// Each runs a job on every file, in parallel, and prints the diagnostics in the order of the files. It returns the
// outputs of the jobs that succeeded, in that order too. Its error is the highest [Status] of any, if that is not 0.
func (p *Printer) Each(set *files.Set, names []string, job Job) ([]files.Output, error) {
	outcomes := make([]outcome, len(names))
	for i := range outcomes {
		outcomes[i].done = make(chan struct{})
	}
	wait := files.InParallel(len(names), func(i int) {
		o := &outcomes[i]
		defer close(o.done)
		input, err := set.Read(names[i])
		if err == nil {
			o.Result, err = job(i, input)
		}
		if err != nil && !errors.As(err, &o.failure) {
			kind := spindle.InvalidOptions
			if errors.Is(err, errors.ErrUnsupported) {
				kind = spindle.Unsupported
			}
			o.failure = files.Failure(kind, input.Name, err.Error())
		}
	})
	defer wait()

	var outputs []files.Output
	var worst Status
	bar := NewProgress(p.Stderr, len(names), "shaders")
	defer bar.Erase()
	for i := range outcomes {
		o := &outcomes[i]
		bar.Show(i, time.Now())
		<-o.done
		diagnostics := o.Warnings
		if o.failure == nil {
			outputs = append(outputs, o.Outputs...)
		} else {
			diagnostics = append(diagnostics, o.failure.Diagnostics...)
			worst = max(worst, Status(o.failure.Kind))
		}
		for _, d := range diagnostics {
			bar.Erase()
			if err := p.Print(d); err != nil {
				return nil, err
			}
		}
	}
	if worst != 0 {
		return outputs, worst
	}
	return outputs, nil
}
