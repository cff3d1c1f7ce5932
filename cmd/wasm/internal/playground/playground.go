// Package playground has the tasks that only the playground needs. The output of each is JSON.
package playground

import (
	"encoding/json"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/request"
	"github.com/spindle-gpu/spindle/internal/source"
)

// Tasks has them by their names.
var Tasks = map[string]request.Task{
	"choices":  asJSON(choices),
	"open":     asJSON(open),
	"hover":    asJSON(hover),
	"complete": asJSON(complete),
	"run":      asJSON(run),
}

func asJSON[T any](task func(*request.Request) (T, error)) request.Task {
	return func(r *request.Request, reply *request.Reply) error {
		value, err := task(r)
		if err == nil {
			reply.Output, err = json.Marshal(value)
		}
		return err
	}
}

// Choices are the values that the options can have.
type Choices struct {
	Targets []spindle.Target `json:"targets"`
	Stages  []spindle.Stage  `json:"stages"`
	Outputs []spindle.Output `json:"outputs"`
}

func choices(*request.Request) (Choices, error) {
	return Choices{Targets: spindle.Targets(), Stages: spindle.Stages(), Outputs: spindle.Outputs()}, nil
}

// A File is what an editor shows of one.
type File struct {
	// Language and Stage are there if the file tells them.
	Language spindle.Language `json:"language,omitzero"`
	Stage    spindle.Stage    `json:"stage,omitzero"`
	IsBinary bool             `json:"isBinary"`
	// Text is a listing if the file is binary.
	Text string `json:"text"`
}

func open(r *request.Request) (file File, err error) {
	file.Language = spindle.LanguageOf(r.Name, r.Source)
	file.Stage = spindle.StageOf(r.Name)
	file.IsBinary = spindle.LanguageOf("", r.Source) != "" // Only those have a magic number.
	if file.IsBinary {
		file.Text, err = spindle.Disassemble(r.Name, r.Source)
	} else {
		file.Text = source.Decode(r.Source)
	}
	return file, err
}
