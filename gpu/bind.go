package gpu

// This file matches a call's arguments with the bindings that its entry point uses, and turns them into the job's
// resources. Every binding that is used needs an argument of the right kind and size, except a sampler.

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run/vulkan"
)

// maxSamplers is the longest array of samplers that is made without being asked for. Every device takes as many.
const maxSamplers = 16

// fitAdvice ends a message about data of the wrong size.
const fitAdvice = "'spindle gen' writes types that fit"

func (a Arg) isFor(b spindle.Binding) bool {
	return a.isResource() && a.set == b.Set && a.binding == b.Binding
}

// bind checks the arguments against what the entry point uses, and adds them to the job.
func (c *call) bind(args []Arg) error {
	for _, a := range args {
		if err := c.checkArg(a); err != nil {
			return err
		}
	}
	type slot struct{ set, binding int }
	bound := map[slot]spindle.Binding{}
	for _, b := range c.reflection.Bindings {
		if !slices.Contains(b.EntryPoints, c.entry.Name) || !slices.Contains(b.Stages, c.entry.Stage) {
			continue
		}
		given := slices.DeleteFunc(slices.Clone(args), func(a Arg) bool { return !a.isFor(b) })
		before := len(c.job.Resources)
		if err := c.addBinding(b, given); err != nil {
			return fmt.Errorf("%q, at set %d, binding %d: %w", b.Name, b.Set, b.Binding, err)
		}

		// Declarations may share a binding. Each must fit the data, which is bound once.
		at := slot{set: b.Set, binding: b.Binding}
		first, isShared := bound[at]
		switch {
		case !isShared:
			bound[at] = b
		case first.Kind != b.Kind:
			return fmt.Errorf("%q and %q share a binding, and are of different kinds", first.Name, b.Name)
		default:
			c.job.Resources = c.job.Resources[:before]
		}
	}
	return c.addPushConstants(args)
}

// checkArg refuses an argument that is wrong whichever entry point is run.
func (c *call) checkArg(a Arg) error {
	if a.element != nil {
		if part := unsupportedPart(a.element); part != nil {
			return fmt.Errorf("a shader cannot be given %v: %v is not a number of fixed size, as float32 and int32 are",
				a.element, part)
		}
	}
	if a.isResource() && !slices.ContainsFunc(c.reflection.Bindings, a.isFor) {
		return fmt.Errorf("the module has nothing at set %d, binding %d", a.set, a.binding)
	}
	return nil
}

// addBinding adds a resource for each element of a binding, from the arguments that are given for it.
func (c *call) addBinding(b spindle.Binding, args []Arg) error {
	hasDefault := b.Kind == spindle.Sampler && b.Count >= 1 && b.Count <= maxSamplers
	switch {
	case b.Set >= int(c.limits.Sets):
		return fmt.Errorf("the device has only %d sets", c.limits.Sets)
	case len(args) == 0 && hasDefault:
		for range b.Count {
			c.addResource(b, vulkan.Resource{Kind: vulkan.Sampler})
		}
		return nil
	case len(args) == 0:
		return fmt.Errorf("the shader uses this %s, and nothing is given for it", b.Kind)
	case b.Count != 0 && len(args) != b.Count:
		return fmt.Errorf("it takes %d, and %d are given", b.Count, len(args))
	}
	for _, a := range args {
		if err := c.addElement(b, a); err != nil {
			return err
		}
	}
	return nil
}

func (c *call) addElement(b spindle.Binding, a Arg) error {
	switch b.Kind {
	case spindle.UniformBuffer, spindle.StorageBuffer:
		if a.kind == bufferArg {
			return c.addBuffer(b, a)
		}
	case spindle.SampledImage, spindle.CombinedImageSampler, spindle.StorageImage:
		if a.kind == imageArg {
			return c.addImage(b, a.image)
		}
	}
	return fmt.Errorf("it is a %s, which cannot be made from what is given", b.Kind)
}

func (c *call) addResource(b spindle.Binding, r vulkan.Resource) {
	r.Set = uint32(b.Set)
	r.Binding = uint32(b.Binding)
	c.job.Resources = append(c.job.Resources, &r)
}

func (c *call) addBuffer(b spindle.Binding, a Arg) error {
	resource := vulkan.Resource{Kind: vulkan.StorageBuffer, Data: a.data}
	limit := c.limits.StorageBuffer
	if b.Kind == spindle.UniformBuffer {
		resource.Kind = vulkan.UniformBuffer
		limit = c.limits.UniformBuffer
	}
	if uint64(len(a.data)) > uint64(limit) {
		return fmt.Errorf("it is given %d bytes, and the device takes at most %d", len(a.data), limit)
	}
	if b.Kind == spindle.UniformBuffer { // Devices read these in rows of 16 bytes.
		resource.Data = padded(a.data, 16)
	}
	c.addResource(b, resource)
	return c.checkSize(b.Type, a)
}

// padded returns data with zeros up to a multiple of a power of two. It leaves the memory after data alone.
func padded(data []byte, multiple int) []byte {
	return append(slices.Clip(data), make([]byte, -len(data)&(multiple-1))...)
}

// checkSize checks data against the structure that the shader sees in it.
func (c *call) checkSize(t spindle.Type, a Arg) error {
	members := c.reflection.Struct(t.Struct).Members
	if n := len(members); n > 0 && members[n-1].Type.Kind == spindle.ArrayType {
		if err := checkLastArray(members[n-1], a); err != nil {
			return err
		}
	}
	if len(a.data) < max(t.Size, 1) {
		return fmt.Errorf("it is given %d bytes, and the shader's %v has %d; %s", len(a.data), t, t.Size, fitAdvice)
	}
	return nil
}

// checkLastArray checks data against the array that a buffer ends in.
func checkLastArray(array spindle.Member, a Arg) error {
	stride := array.Type.Stride

	// A slice of structures or arrays is meant to match element for element. A slice of numbers is only memory.
	isComposite := a.element.Kind() == reflect.Struct || a.element.Kind() == reflect.Array
	isElementwise := a.isSlice && isComposite && array.Offset == 0
	if isElementwise && int(a.element.Size()) != stride {
		return fmt.Errorf("each %v has %d bytes, and the shader's %v are %d apart; %s",
			a.element, a.element.Size(), array.Type.Element, stride, fitAdvice)
	}

	if array.Type.Length != 0 {
		return nil
	}
	size := len(a.data)
	if size < array.Offset+stride {
		return fmt.Errorf("it is given %d bytes, and needs %d to hold one element", size, array.Offset+stride)
	}
	if stride > 0 && (size-array.Offset)%stride != 0 {
		return fmt.Errorf("it is given %d bytes, which is not %d and a whole number of elements of %d",
			size, array.Offset, stride)
	}
	return nil
}

func (c *call) addPushConstants(args []Arg) error {
	i := slices.IndexFunc(args, func(a Arg) bool { return a.kind == pushArg })
	for _, block := range c.reflection.PushConstants {
		if !slices.Contains(block.EntryPoints, c.entry.Name) {
			continue
		}
		if i < 0 {
			return fmt.Errorf("the shader uses the push constants %q, and none are given", block.Name)
		}
		given := args[i]
		if len(given.data) > int(c.limits.PushConstants) {
			return fmt.Errorf("%d bytes of push constants are given, and the device takes at most %d",
				len(given.data), c.limits.PushConstants)
		}
		if err := c.checkSize(block.Type, given); err != nil {
			return fmt.Errorf("the push constants %q: %w", block.Name, err)
		}
		c.job.Push = padded(given.data, 4)
	}
	return nil
}
