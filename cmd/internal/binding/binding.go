// Package binding holds the buffers that a shader is run with, and fills them by the names that the shader gives them.
package binding

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/bufferjson"
	"github.com/spindle-gpu/spindle/gpu"
)

// A Buffer is one that a shader declares, or its push constants, which have no Kind.
type Buffer struct {
	spindle.Binding
	Value *bufferjson.Buffer
	Given map[string]bool // the members that have been assigned
}

// set writes the whole buffer's value.
func (b *Buffer) set(r *spindle.Reflection, value json.RawMessage) error {
	members := r.Struct(b.Type.Struct).Members
	var object map[string]json.RawMessage
	_ = json.Unmarshal(value, &object) // If it is no object, the buffer has one member, or Set says what is wrong.
	for _, m := range members {
		b.Given[m.Name] = b.Given[m.Name] || len(members) == 1 || object[m.Name] != nil
	}
	return b.Value.Set(value)
}

// IsNamed reports whether a binding has that name, or is at that SET.BINDING.
func IsNamed(b spindle.Binding, name string) bool {
	return name == b.Name || b.Kind != "" && name == fmt.Sprintf("%d.%d", b.Set, b.Binding)
}

// Zeroed returns a module's buffers, full of zeros. The function says how many elements the array without a length has
// in each.
func Zeroed(r *spindle.Reflection, lengthOf func(spindle.Binding) (int, error)) (buffers []Buffer, err error) {
	isOpaque := func(b spindle.Binding) bool { return b.Type.Kind == "" }
	bindings := slices.DeleteFunc(slices.Clone(r.Bindings), isOpaque)
	for _, p := range r.PushConstants {
		block := spindle.Binding{Name: p.Name, Type: p.Type, Usage: p.Usage, Access: spindle.Read}
		bindings = append(bindings, block)
	}
	for _, b := range bindings {
		length, err := lengthOf(b)
		if err != nil {
			return nil, err
		}
		data, err := bufferjson.New(r, b.Name, b.Type, length)
		if err != nil {
			return nil, err
		}
		buffers = append(buffers, Buffer{Binding: b, Value: data, Given: map[string]bool{}})
	}
	return buffers, nil
}

// AssignAll calls [Assign] for each name and value, in the order of the names.
func AssignAll(r *spindle.Reflection, buffers []Buffer, values map[string]json.RawMessage) error {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if err := Assign(r, buffers, name, values[name]); err != nil {
			return err
		}
	}
	return nil
}

// Assign writes a value to the buffer of that name, or else to each member of that name.
func Assign(r *spindle.Reflection, buffers []Buffer, name string, value json.RawMessage) error {
	if i := slices.IndexFunc(buffers, func(b Buffer) bool { return IsNamed(b.Binding, name) }); i >= 0 {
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
			if err := b.Value.SetMember(m, value); err != nil {
				return err
			}
			b.Given[m.Name] = true
			found = true
		}
	}
	if !found {
		return fmt.Errorf("the shader has no buffer or member %q; it has %q", name, slices.Compact(known))
	}
	return nil
}

// Args returns the arguments for buffers. Of those that share a binding, the first counts.
func Args(buffers []Buffer) (args []gpu.Arg) {
	for i, b := range buffers {
		switch {
		case len(b.EntryPoints) == 0:
		case b.Kind == "":
			args = append(args, gpu.Push(b.Value.Data...))
		case !slices.ContainsFunc(buffers[:i], func(o Buffer) bool {
			return len(o.EntryPoints) > 0 && IsNamed(o.Binding, fmt.Sprintf("%d.%d", b.Set, b.Binding.Binding))
		}):
			args = append(args, gpu.Buffer(b.Set, b.Binding.Binding, b.Value.Data))
		}
	}
	return args
}

// Writable returns the buffers that the entry points use and can write to. Each goes by its name, or by SET.BINDING if
// it has no name of its own.
func Writable(buffers []Buffer) map[string]*bufferjson.Buffer {
	results := map[string]*bufferjson.Buffer{}
	for _, b := range buffers {
		if len(b.EntryPoints) == 0 || b.Access == spindle.Read {
			continue
		}
		name := b.Name
		if name == "" || results[name] != nil {
			name = fmt.Sprintf("%d.%d", b.Set, b.Binding.Binding)
		}
		results[name] = b.Value
	}
	return results
}
