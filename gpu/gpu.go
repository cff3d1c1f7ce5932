// Package gpu runs shaders on a Vulkan device, for tests, tools and pictures. It needs no cgo.
//
//	device, err := gpu.Open()
//	values := []float32{1, 2, 3}
//	err = device.Dispatch(module, [3]int{3, 1, 1}, gpu.Buffer(0, 0, values))
//
// Each call makes a pipeline, copies its data to the device and back, and waits. Before the driver sees anything, the
// data is checked against the module's reflection and the device's limits.
package gpu

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run/vulkan"
)

// A Device is a GPU, or a driver that stands in for one. It is safe for concurrent use, and runs one call at a time.
type Device struct {
	vulkan    *vulkan.Device
	supported []string
}

// Open opens the best Vulkan 1.3 device: a discrete GPU, then an integrated one, then one such as lavapipe, which
// runs on the CPU. If the environment variable SPINDLE_DEVICE is set, the device's name must hold that text. If
// SPINDLE_VULKAN_LOADER is set, it is the path of the Vulkan loader.
func Open() (*Device, error) {
	d, err := vulkan.Open(os.Getenv(vulkan.LoaderVariable), os.Getenv(vulkan.DeviceVariable))
	if err != nil {
		return nil, fmt.Errorf("cannot open a Vulkan device: %w; install your GPU's Vulkan driver, or lavapipe, which runs on the CPU "+
			"(Debian and Ubuntu: 'apt install libvulkan1 mesa-vulkan-drivers'; macOS and Windows: the Vulkan SDK)", err)
	}
	return &Device{vulkan: d, supported: d.Supported()}, nil
}

// Close frees the device.
func (d *Device) Close() { d.vulkan.Close() }

// Name returns what the driver calls the device.
func (d *Device) Name() string { return d.vulkan.Name }

// Profile returns what the device has, for [spindle.Options].
func (d *Device) Profile() spindle.Profile {
	p := spindle.Profile{Capabilities: []string{}, Extensions: []string{}}
	for _, name := range d.supported {
		if strings.HasPrefix(name, "SPV_") {
			p.Extensions = append(p.Extensions, name)
		} else {
			p.Capabilities = append(p.Capabilities, name)
		}
	}
	return p
}

// Dispatch runs a compute shader over that many workgroups. What it writes to a buffer or an image is then in the Go
// value that was given for it.
func (d *Device) Dispatch(module *spindle.Module, groups [3]int, args ...Arg) error {
	c, err := d.newCall(module, spindle.Compute, args)
	if err != nil {
		return err
	}
	limits := d.vulkan.Limits
	size := c.entry.WorkgroupSize
	for i, n := range groups {
		if n < 0 || int64(n) > int64(limits.Groups[i]) {
			return fmt.Errorf("%v workgroups are asked for, and the device takes from 0 to %v", groups, limits.Groups)
		}
		c.job.Groups[i] = uint32(n)
		if size[i] > int(limits.GroupSize[i]) || size[0]*size[1]*size[2] > int(limits.Invocations) {
			return fmt.Errorf("the workgroup size is %v, and the device takes at most %v, and %d in all", size, limits.GroupSize, limits.Invocations)
		}
	}
	if c.entry.SharedMemory > int(limits.SharedMemory) {
		return fmt.Errorf("the shader has %d bytes of workgroup memory, and the device %d", c.entry.SharedMemory, limits.SharedMemory)
	}
	c.job.Compute = c.entry.Name
	return c.run()
}

// A call is a job while it is being put together and checked.
type call struct {
	*Device
	*spindle.Reflection
	entry spindle.EntryPoint
	job   vulkan.Job
	after []func()
}

func (d *Device) newCall(module *spindle.Module, stage spindle.Stage, args []Arg) (*call, error) {
	c := &call{Device: d, Reflection: module.Reflection(), job: vulkan.Job{Module: module.Words()}}
	for _, name := range slices.Concat(c.Capabilities, c.Extensions) {
		if !slices.Contains(d.supported, name) {
			return nil, fmt.Errorf("the module needs %s, which %s lacks; compile it with the device's profile", name, d.Name())
		}
	}
	c.job.Features = c.Features
	if err := c.chooseEntry(stage, args); err != nil {
		return nil, err
	}
	sizes := c.entry.SubgroupSizes
	if size := d.vulkan.SubgroupSize(); sizes[0] != 0 && (size < sizes[0] || size > sizes[1]) {
		return nil, fmt.Errorf("the shader needs subgroups of %d to %d invocations, and those of %s have %d",
			sizes[0], sizes[1], d.Name(), size)
	}
	return c, c.bind(args)
}

func (c *call) chooseEntry(stage spindle.Stage, args []Arg) error {
	var wanted string
	var names []string
	for _, a := range args {
		if a.kind == entryArg {
			wanted = a.name
		}
	}
	for _, e := range c.EntryPoints {
		if e.Stage == stage && (wanted == "" || e.Name == wanted) {
			c.entry, names = e, append(names, e.Name)
		}
	}
	switch {
	case len(names) > 1:
		return fmt.Errorf("the module has the %s entry points %q; name one", stage, names)
	case len(names) == 0 && wanted != "":
		return fmt.Errorf("the module has no %s entry point %q", stage, wanted)
	case len(names) == 0:
		return fmt.Errorf("the module has no %s entry point", stage)
	}
	return nil
}

func (c *call) run() error {
	if err := c.vulkan.Run(&c.job); err != nil {
		return err
	}
	for _, finish := range c.after {
		finish()
	}
	return nil
}
