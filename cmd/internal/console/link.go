package console

import (
	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

// Link reads some files, links them as one program and prints its warnings. It returns an error unprinted.
func (p *Printer) Link(
	set *files.Set, names []string, optionsFor func(i int, input files.Input) spindle.Options,
	options spindle.LinkOptions,
) (*spindle.Program, error) {
	shaders := make([]spindle.Shader, len(names))
	for i, name := range names {
		input, err := set.Read(name)
		if err != nil {
			return nil, err
		}
		shaders[i] = spindle.Shader{Name: input.Name, Source: input.Data, Options: optionsFor(i, input)}
	}
	program, err := spindle.Link(shaders, options)
	if err != nil {
		return nil, err
	}
	for _, warning := range program.Warnings {
		if err := p.Print(warning); err != nil {
			return nil, err
		}
	}
	return program, nil
}
