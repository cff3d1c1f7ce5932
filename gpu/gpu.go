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
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run/vulkan"
)

// A Device is a GPU, or a driver that stands in for one. It is safe for concurrent use, and runs one call at a time.
type Device struct {
	vulkan    *vulkan.Device
	supported []string // the capabilities and extensions of SPIR-V's that it has
}

const installAdvice = "install your GPU's Vulkan driver, or lavapipe, which runs on the CPU " +
	"(Debian and Ubuntu: 'apt install libvulkan1 mesa-vulkan-drivers'; macOS and Windows: the Vulkan SDK)"

// Open opens the best Vulkan 1.3 device: a discrete GPU, then an integrated one, then one such as lavapipe, which
// runs on the CPU. If the environment variable SPINDLE_DEVICE is set, the device's name must hold that text. If
// SPINDLE_VULKAN_LOADER is set, it is the path of the Vulkan loader.
func Open() (*Device, error) {
	d, err := vulkan.Open(os.Getenv(vulkan.LoaderVariable), os.Getenv(vulkan.DeviceVariable))
	if err != nil {
		return nil, fmt.Errorf("cannot open a Vulkan device: %w; %s", err, installAdvice)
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
	if err := c.checkWorkgroups(groups); err != nil {
		return err
	}
	c.job.Compute = c.entry.Name
	for i, n := range groups {
		c.job.Groups[i] = uint32(n)
	}
	return c.run()
}
