package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

// A job is one compile of a run: an input that the command line names, or an element of the list that --jobs names.
type job struct {
	Input  string         `json:"input"`
	Output string         `json:"output"`
	Emit   spindle.Output `json:"emit"`
	spindle.Options

	text json.RawMessage // as the list has it, which tells the options that it gives from those that it leaves out
}

// jobsOf returns a job for each input of a command line.
func jobsOf(inputs []string) []job {
	jobs := make([]job, len(inputs))
	for i, input := range inputs {
		jobs[i].Input = input
	}
	return jobs
}

// readJobs reads the list that --jobs names.
func readJobs(set *files.Set, file string) ([]job, error) {
	const (
		what    = "a list of jobs"
		example = `[{"input": "lit.frag", "output": "fog.spv", "macros": {"FOG": "1"}}]`
	)
	input, err := set.Read(file)
	if err != nil {
		return nil, err
	}
	var jobs []job
	var texts []json.RawMessage
	if err := decodeJSON(input.Data, &jobs, what); err != nil {
		return nil, fmt.Errorf("%s does not hold %s, as %s does: %w", input.Name, what, example, err)
	}
	if err := decodeJSON(input.Data, &texts, what); err != nil {
		return nil, err
	}
	for i := range jobs {
		j := &jobs[i]
		j.text = texts[i]
		switch {
		case j.Input == "":
			return nil, fmt.Errorf("job %d of %s has no input", i+1, input.Name)
		case j.Input == files.Stdio || j.Output == files.Stdio:
			return nil, fmt.Errorf("job %d of %s must name files, and not '-'", i+1, input.Name)
		}
	}
	return jobs, nil
}

// over returns the command line's options with the job's in their place. Macros and overrides add to those given.
func (j *job) over(given spindle.Options) (spindle.Options, error) {
	if j.text == nil {
		return given, nil
	}
	options := spindle.Options{FS: given.FS}
	text, err := json.Marshal(given) // Reading that back gives a copy that shares no map or slice.
	err = errors.Join(err, json.Unmarshal(text, &options), json.Unmarshal(j.text, &options))
	return options, err
}

// blame says in an error which job of a list it comes from, since many may have the same input.
func (j *job) blame(err error) error {
	failure, ok := errors.AsType[*spindle.Error](err)
	if ok && j.text != nil {
		last := &failure.Diagnostics[len(failure.Diagnostics)-1]
		last.Notes = append(last.Notes, spindle.Note{Message: "this is in the job that writes " + j.Output})
	}
	return err
}
