package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/bufferjson"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/gpu"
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

// A buffer is one that a shader declares, or its push constants, which have no Kind.
type buffer struct {
	spindle.Binding
	data  *bufferjson.Buffer
	given map[string]bool // the members that flags have set
}

// set writes the whole buffer's value.
func (b *buffer) set(r *spindle.Reflection, value json.RawMessage) error {
	members := r.Struct(b.Type.Struct).Members
	var object map[string]json.RawMessage
	_ = json.Unmarshal(value, &object) // If it is no object, the buffer has one member, or Set says what is wrong.
	for _, m := range members {
		b.given[m.Name] = b.given[m.Name] || len(members) == 1 || object[m.Name] != nil
	}
	return b.data.Set(value)
}

// isNamed reports whether a binding has that name, or is at that SET.BINDING.
func isNamed(b spindle.Binding, name string) bool {
	return name == b.Name || b.Kind != "" && name == fmt.Sprintf("%d.%d", b.Set, b.Binding)
}

// buffers returns a module's, filled as the flags say.
func (d *dataFlags) buffers(set *files.Set, r *spindle.Reflection) ([]buffer, error) {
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
		for _, name := range slices.Sorted(maps.Keys(values)) {
			if err := assign(r, buffers, name, values[name]); err != nil {
				return nil, err
			}
		}
	}
	values, err := pairs("uniform", d.values)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		value := []byte(values[name])
		if !json.Valid(value) {
			value = fmt.Appendf(nil, "[%s]", value)
		}
		if err := assign(r, buffers, name, value); err != nil {
			return nil, err
		}
	}
	return buffers, err
}

func (d *dataFlags) zeroed(r *spindle.Reflection) (buffers []buffer, err error) {
	lengths, err := pairs("length", d.lengths)
	if err != nil {
		return nil, err
	}
	isOpaque := func(b spindle.Binding) bool { return b.Type.Kind == "" }
	bindings := slices.DeleteFunc(slices.Clone(r.Bindings), isOpaque)
	for _, p := range r.PushConstants {
		block := spindle.Binding{Name: p.Name, Type: p.Type, Usage: p.Usage, Access: spindle.Read}
		bindings = append(bindings, block)
	}
	for _, b := range bindings {
		length := 0
		for _, name := range slices.Sorted(maps.Keys(lengths)) {
			if !isNamed(b, name) {
				continue
			}
			length, err = strconv.Atoi(lengths[name])
			if err != nil || length < 1 {
				return nil, fmt.Errorf("the length of %s must be a positive number, not %q", name, lengths[name])
			}
			delete(lengths, name)
		}
		data, err := bufferjson.New(r, b.Name, b.Type, length)
		if err != nil {
			return nil, err
		}
		buffers = append(buffers, buffer{Binding: b, data: data, given: map[string]bool{}})
	}
	if len(lengths) > 0 {
		return nil, fmt.Errorf("the shader has no buffer %q", slices.Sorted(maps.Keys(lengths))[0])
	}
	return buffers, nil
}

// assign writes a value to the buffer of that name, or else to each member of that name.
func assign(r *spindle.Reflection, buffers []buffer, name string, value json.RawMessage) error {
	if i := slices.IndexFunc(buffers, func(b buffer) bool { return isNamed(b.Binding, name) }); i >= 0 {
		return buffers[i].set(r, value)
	}
	var known []string
	found := false
	for _, b := range buffers {
		known = append(known, b.Name)
		for _, m := range r.Struct(b.Type.Struct).Members {
			known = append(known, m.Name)
			if m.Name != name && b.Name+"."+m.Name != name {
				continue
			}
			if err := b.data.SetMember(m, value); err != nil {
				return err
			}
			b.given[m.Name] = true
			found = true
		}
	}
	if !found {
		return fmt.Errorf("the shader has no buffer or member %q; it has %q", name, slices.Compact(known))
	}
	return nil
}

// argsOf returns the arguments for buffers. Of those that share a binding, the first counts.
func argsOf(buffers []buffer) (args []gpu.Arg) {
	for i, b := range buffers {
		switch {
		case len(b.EntryPoints) == 0:
		case b.Kind == "":
			args = append(args, gpu.Push(b.data.Data...))
		case !slices.ContainsFunc(buffers[:i], func(o buffer) bool {
			return len(o.EntryPoints) > 0 && isNamed(o.Binding, fmt.Sprintf("%d.%d", b.Set, b.Binding.Binding))
		}):
			args = append(args, gpu.Buffer(b.Set, b.Binding.Binding, b.data.Data))
		}
	}
	return args
}
