package playground

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/binding"
	"github.com/spindle-gpu/spindle/cmd/internal/bufferjson"
	"github.com/spindle-gpu/spindle/cmd/internal/request"
	"github.com/spindle-gpu/spindle/gpu"
)

// maxLength is the most elements that an array gets without being given.
const maxLength = 1 << 16

// A dispatch is a compute shader's options, and what it is run with.
type dispatch struct {
	request.Options
	Input  string `json:"input"` // a JSON object with the buffers' values, or nothing
	Groups int    `json:"groups"`
}

// run runs a compute shader on the CPU device, and returns the buffers that it can write to.
func run(r *request.Request) (map[string]*bufferjson.Buffer, error) {
	var d dispatch
	if err := request.Decode(r, &d); err != nil {
		return nil, err
	}
	var values map[string]json.RawMessage
	if err := json.Unmarshal([]byte(cmp.Or(strings.TrimSpace(d.Input), "{}")), &values); err != nil {
		return nil, fmt.Errorf("the buffers are not a JSON object: %w", err)
	}
	if d.Groups < 1 {
		return nil, errors.New("there must be at least one workgroup")
	}
	device := gpu.OpenCPU(gpu.CPUOptions{Output: io.Discard})
	defer device.Close()
	options := d.Library(r)
	options.Profile = device.Profile()
	module, err := spindle.Compile(r.Name, r.Source, options)
	if err != nil {
		return nil, err
	}

	reflection := module.Reflection()
	size := reflection.EntryPoints[0].WorkgroupSize
	invocations := min(min(d.Groups, maxLength)*size[0]*size[1]*size[2], maxLength)
	buffers, err := filled(reflection, values, invocations)
	if err != nil {
		return nil, err
	}
	return binding.Writable(buffers), device.Dispatch(module, [3]int{d.Groups, 1, 1}, binding.Args(buffers)...)
}

// filled returns a module's buffers with some values. An array without a length that those leave empty gets so many
// zeros. Only assigning the values shows which arrays they reach, so that is done twice.
func filled(
	r *spindle.Reflection, values map[string]json.RawMessage, length int,
) (buffers []binding.Buffer, err error) {
	lengthOf := func(b spindle.Binding) (int, error) {
		isEmpty := func(before binding.Buffer) bool {
			return before.Name == b.Name && before.Type.Struct == b.Type.Struct && before.Value.HasEmptyArray()
		}
		if slices.ContainsFunc(buffers, isEmpty) {
			return length, nil
		}
		return 0, nil
	}
	for range 2 {
		buffers, err = binding.Zeroed(r, lengthOf)
		if err != nil {
			return nil, err
		}
		if err := binding.AssignAll(r, buffers, values); err != nil {
			return nil, err
		}
	}
	return buffers, nil
}
