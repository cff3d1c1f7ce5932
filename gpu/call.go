package gpu

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run/vulkan"
)

// A call is a dispatch or a draw while it is being checked and put together. A driver may crash on a job that does not
// fit its module or the device, so whatever reflection can tell is checked here first.
type call struct {
	device     *Device
	limits     vulkan.Limits
	reflection *spindle.Reflection
	entry      spindle.EntryPoint
	job        vulkan.Job
	copyBack   []func() // gives the caller's images what the shader wrote
}

// newCall does what dispatches and draws share: it chooses the entry point and binds its resources.
func (d *Device) newCall(module *spindle.Module, stage spindle.Stage, args []Arg) (*call, error) {
	reflection := module.Reflection()
	for _, name := range slices.Concat(reflection.Capabilities, reflection.Extensions) {
		if !slices.Contains(d.supported, name) {
			return nil, fmt.Errorf("the module needs %s, which %s lacks; compile it with the device's profile",
				name, d.Name())
		}
	}
	entry, err := chooseEntry(reflection, stage, args)
	if err != nil {
		return nil, err
	}
	least := entry.SubgroupSizes[0]
	most := entry.SubgroupSizes[1]
	if size := d.vulkan.SubgroupSize(); least != 0 && (size < least || size > most) {
		return nil, fmt.Errorf("the shader needs subgroups of %d to %d invocations, and those of %s have %d",
			least, most, d.Name(), size)
	}
	c := &call{
		device:     d,
		limits:     d.vulkan.Limits,
		reflection: reflection,
		entry:      entry,
		job:        vulkan.Job{Module: module.Words(), Features: reflection.Features},
	}
	return c, c.bind(args)
}

// chooseEntry returns the entry point that the arguments name, or else the only one of the stage.
func chooseEntry(reflection *spindle.Reflection, stage spindle.Stage, args []Arg) (spindle.EntryPoint, error) {
	var wanted string
	for _, a := range args {
		if a.kind == entryArg {
			wanted = a.name
		}
	}
	var entry spindle.EntryPoint
	var candidates []string
	for _, e := range reflection.EntryPoints {
		if e.Stage == stage && (wanted == "" || e.Name == wanted) {
			entry = e
			candidates = append(candidates, e.Name)
		}
	}
	switch {
	case len(candidates) == 1:
		return entry, nil
	case len(candidates) > 1:
		return entry, fmt.Errorf("the module has the %s entry points %q; name one", stage, candidates)
	case wanted != "":
		return entry, fmt.Errorf("the module has no %s entry point %q", stage, wanted)
	}
	return entry, fmt.Errorf("the module has no %s entry point", stage)
}

// checkWorkgroups holds their number, their size and their memory to the device's limits.
func (c *call) checkWorkgroups(groups [3]int) error {
	size := c.entry.WorkgroupSize
	invocations := size[0] * size[1] * size[2]
	for axis, n := range groups {
		if n < 0 || int64(n) > int64(c.limits.Groups[axis]) {
			return fmt.Errorf("%v workgroups are asked for, and the device takes from 0 to %v", groups, c.limits.Groups)
		}
		if size[axis] > int(c.limits.GroupSize[axis]) || invocations > int(c.limits.Invocations) {
			return fmt.Errorf("the workgroup size is %v, and the device takes at most %v, and %d in all",
				size, c.limits.GroupSize, c.limits.Invocations)
		}
	}
	if c.entry.SharedMemory > int(c.limits.SharedMemory) {
		return fmt.Errorf("the shader has %d bytes of workgroup memory, and the device %d",
			c.entry.SharedMemory, c.limits.SharedMemory)
	}
	return nil
}

func (c *call) run() error {
	if err := c.device.vulkan.Run(&c.job); err != nil {
		return err
	}
	for _, copyImage := range c.copyBack {
		copyImage()
	}
	return nil
}
