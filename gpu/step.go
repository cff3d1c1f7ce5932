package gpu

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run"
)

// A Step is a dispatch or a draw with its arguments, for [Device.Submit]. It is checked when it is made, and can be
// submitted any number of times. If it is wrong, Submit returns the error.
type Step struct {
	pipeline *Pipeline
	err      error

	layout   []run.Binding
	elements []element // in the order of the layout
	push     []byte
	groups   [3]uint32
	target   *deviceImage
}

// Dispatch returns a step that runs a compute shader over that many workgroups.
func (p *Pipeline) Dispatch(groups [3]int, args ...Arg) Step {
	s := Step{pipeline: p}
	s.err = cmp.Or(s.setGroups(groups), s.bind(args))
	return s
}

// Draw returns a step that clears an image to zeros, and runs a fragment shader for each of its pixels. The image
// gets the output at location 0. Channels that the output lacks get those of opaque black.
//
// Each input of floats gets as much as it takes of (u, v, 0, 1), where u and v go from 0 at the top left corner to 1
// at the bottom right. An input of integers gets zeros.
func (p *Pipeline) Draw(target AnyImage, args ...Arg) Step {
	s := Step{pipeline: p}
	s.err = cmp.Or(s.bind(args), s.setTarget(target))
	return s
}

func (s *Step) setGroups(groups [3]int) error {
	if s.pipeline.entry.Stage != spindle.Compute {
		return errors.New("a pipeline that draws cannot be dispatched")
	}
	limits := s.pipeline.device.info.Limits.Groups
	for axis, n := range groups {
		if n < 0 || int64(n) > int64(limits[axis]) {
			return fmt.Errorf("%v workgroups are asked for, and the device takes from 0 to %v", groups, limits)
		}
		s.groups[axis] = uint32(n)
	}
	if groups[0] > 0 && groups[2] == 0 { // Go makes zeros of the counts that a literal leaves out.
		return fmt.Errorf("%v workgroups would run nothing; give all three counts, with 1 for an unused axis", groups)
	}
	return nil
}

func (s *Step) setTarget(target AnyImage) error {
	p := s.pipeline
	if p.entry.Stage != spindle.Fragment {
		return errors.New("a compute pipeline cannot draw")
	}
	s.target = untyped(target)
	if err := p.device.checkOwner("target", s.target.device); err != nil {
		return err
	}
	if format := s.target.info.Format; format != p.program.Target {
		return fmt.Errorf("the pipeline draws on the format %s, and the target has %s",
			p.program.Target.GLSLName(), format.GLSLName())
	}
	if slices.ContainsFunc(s.elements, func(e element) bool { return e.image == s.target }) {
		return errors.New("a shader cannot use the image that it draws on")
	}
	return nil
}

// bind matches the arguments with what the entry point uses.
func (s *Step) bind(args []Arg) error {
	p := s.pipeline
	for _, a := range args {
		if err := p.checkArg(a); err != nil {
			return err
		}
	}
	s.layout = slices.Clone(p.program.Layout)
	for i := range p.slots {
		elements, err := p.slots[i].bind(p.device, args)
		if err != nil {
			return fmt.Errorf("%s: %w", p.slots[i].name, err)
		}
		s.layout[i].Count = len(elements)
		s.elements = append(s.elements, elements...)
	}
	if p.push == nil {
		return nil
	}
	if err := s.setPushConstants(args); err != nil {
		return fmt.Errorf("the push constants: %w", err)
	}
	return nil
}

// checkArg refuses an argument that is wrong whichever entry point is run.
func (p *Pipeline) checkArg(a Arg) error {
	isThere := func(b spindle.Binding) bool { return a.set == b.Set && a.binding == b.Binding }
	switch {
	case a.isOfPipeline():
		return errors.New("an entry point, a constant or a size of subgroups is given to a pipeline, and not to a step")
	case a.isResource() && !slices.ContainsFunc(p.reflection.Bindings, isThere):
		return fmt.Errorf("the module has nothing at set %d, binding %d", a.set, a.binding)
	case a.element != nil && a.buffer == nil:
		return checkElement(a.element)
	}
	return nil
}

func (s *Step) setPushConstants(args []Arg) error {
	i := slices.IndexFunc(args, func(a Arg) bool { return a.kind == pushArg })
	if i < 0 {
		return errors.New("the shader uses them, and none are given")
	}
	data := args[i].data
	if limit := s.pipeline.device.info.Limits.PushConstants; uint64(len(data)) > uint64(limit) {
		return fmt.Errorf("%d bytes are given, and the device takes at most %d", len(data), limit)
	}
	s.push = append(slices.Clip(data), make([]byte, -len(data)&3)...) // A device takes whole words.
	return s.pipeline.push.check(args[i])
}
