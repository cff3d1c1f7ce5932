package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/binding"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

// dataFlags are those that fill a shader's buffers.
type dataFlags struct {
	input           string
	values, lengths []string
}

func (d *dataFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&d.input, "input", "", "a JSON `file` with an object that has buffers' values by their names")
	flags.StringArrayVar(&d.values, "uniform", nil,
		"set a buffer or a member of one, as `NAME=VALUE` in JSON or NAME=X,Y,Z; repeatable")
	flags.StringArrayVar(&d.lengths, "length", nil,
		"give a buffer's array at least that many elements, as `NAME=N`; repeatable")
}

// buffers returns a module's, filled as the flags say.
func (d *dataFlags) buffers(set *files.Set, r *spindle.Reflection) ([]binding.Buffer, error) {
	buffers, err := d.zeroed(r)
	if err != nil {
		return nil, err
	}
	if d.input != "" {
		input, err := set.Read(d.input)
		if err != nil {
			return nil, err
		}
		var values map[string]json.RawMessage
		if err := decodeJSON(input.Data, &values, "the object"); err != nil {
			return nil, fmt.Errorf("%s is not a JSON object: %w", input.Name, err)
		}
		if err := binding.AssignAll(r, buffers, values); err != nil {
			return nil, err
		}
	}
	values, err := pairs("uniform", d.values)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		value := []byte(values[name])
		if !json.Valid(value) {
			value = fmt.Appendf(nil, "[%s]", value)
		}
		if err := binding.Assign(r, buffers, name, value); err != nil {
			return nil, err
		}
	}
	return buffers, err
}

func (d *dataFlags) zeroed(r *spindle.Reflection) ([]binding.Buffer, error) {
	lengths, err := pairs("length", d.lengths)
	if err != nil {
		return nil, err
	}
	buffers, err := binding.Zeroed(r, func(b spindle.Binding) (length int, err error) {
		for _, name := range slices.Sorted(maps.Keys(lengths)) {
			if !binding.IsNamed(b, name) {
				continue
			}
			length, err = strconv.Atoi(lengths[name])
			if err != nil || length < 1 {
				return 0, fmt.Errorf("the length of %s must be a positive number, not %q", name, lengths[name])
			}
			delete(lengths, name)
		}
		return length, nil
	})
	if err == nil && len(lengths) > 0 {
		return nil, fmt.Errorf("the shader has no buffer %q", slices.Sorted(maps.Keys(lengths))[0])
	}
	return buffers, err
}
