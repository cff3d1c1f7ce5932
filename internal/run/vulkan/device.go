// Package vulkan implements [run.Device] on a driver for Vulkan 1.1 or later. It calls the Vulkan loader through
// purego. With the build tag nogpu, and on platforms that purego lacks, it finds no driver.
//
// It keeps to Vulkan's portability subset, so that it also works on MoltenVK.
package vulkan

// This file opens a device: it makes an instance, and chooses a physical device.

//go:generate go run ./gen ../../../.tools/registry

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/run"
)

// A Device is a physical device, opened.
type Device struct {
	caller
	info run.Info

	physical    handle
	queueFamily uint32
	properties  *properties
	memory      memoryProperties
	support     support

	current   *logical       // nil until it is first needed
	abandoned sync.WaitGroup // the logical devices that are still running cancelled commands
	wasCut    bool           // whether there has ever been one of those
}

// The environment variables from which Open's callers take its arguments.
const (
	LoaderVariable = "SPINDLE_VULKAN_LOADER"
	DeviceVariable = "SPINDLE_DEVICE"
)

// Open loads the Vulkan loader from a path, or for "" the system's. Of the devices whose names hold a text, it opens
// the best: a discrete GPU, then an integrated one, then any other.
func Open(loader, name string) (*Device, error) { return OpenAtMost(loader, name, 3) }

// OpenAtMost is [Open], but uses no later version than Vulkan 1.minor, as if the driver were that old.
func OpenAtMost(loader, name string, minor uint32) (*Device, error) {
	library, err := loadFirst(loader)
	if err != nil {
		return nil, err
	}
	d := &Device{caller: newCaller(library)}
	version := d.createInstance(1<<22 | minor<<12)
	d.choosePhysicalDevice(name)
	if d.err == nil {
		d.querySupport(min(version, d.properties.version))
		d.call("vkGetPhysicalDeviceMemoryProperties", d.physical, uintptr(unsafe.Pointer(&d.memory)))
	}
	if err := d.takeError(); err != nil {
		d.Close()
		return nil, err
	}
	d.info = run.Info{
		Name:      goString(d.properties.name[:]),
		Version:   d.support.spirvVersion(),
		Supported: d.support.names(),
		Limits:    d.properties.limits(),
	}
	return d, nil
}

// loadFirst loads the library at a path, or for "" the first of the system's that is there.
func loadFirst(path string) (uintptr, error) {
	if path != "" {
		return load(path)
	}
	var first error
	for _, path := range defaultLoaders() {
		library, err := load(path)
		if err == nil {
			return library, nil
		}
		first = cmp.Or(first, err)
	}
	return 0, first
}

// createInstance returns the version of Vulkan that the instance has.
func (d *Device) createInstance(newest uint32) (version uint32) {
	d.try("vkEnumerateInstanceVersion", uintptr(unsafe.Pointer(&version)))
	version = min(version, newest)
	extensions := make([]extensionProperties, 256)
	count := uint32(len(extensions))
	d.try("vkEnumerateInstanceExtensionProperties", 0,
		uintptr(unsafe.Pointer(&count)), uintptr(unsafe.Pointer(&extensions[0])))

	info := &instanceInfo{
		header:      headerOf(typeInstance),
		application: &applicationInfo{header: headerOf(typeApplication), apiVersion: version},
	}
	// MoltenVK shows only to an instance that asks for drivers that do not fully conform.
	const portability, enumeratePortability = "VK_KHR_portability_enumeration", 1
	if slices.ContainsFunc(extensions, func(e extensionProperties) bool { return goString(e.name[:]) == portability }) {
		info.flags = enumeratePortability
		info.extensions = listOf(cString(portability))
	}
	d.try("vkCreateInstance", uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&d.instance)))
	return version
}

func (d *Device) choosePhysicalDevice(wanted string) {
	devices := make([]handle, 64)
	count := uint32(len(devices))
	d.try("vkEnumeratePhysicalDevices", d.instance,
		uintptr(unsafe.Pointer(&count)), uintptr(unsafe.Pointer(&devices[0])))
	if d.err != nil {
		return
	}
	var names []string
	bestRank := -1
	for _, physical := range devices[:count] {
		p := new(properties)
		d.call("vkGetPhysicalDeviceProperties", physical, uintptr(unsafe.Pointer(p)))
		name := goString(p.name[:])
		names = append(names, name)

		family := d.findQueueFamily(physical)
		isUsable := p.version >= version11 && family >= 0
		isWanted := strings.Contains(strings.ToLower(name), strings.ToLower(wanted))
		if isUsable && isWanted && p.rank() > bestRank {
			bestRank = p.rank()
			d.physical = physical
			d.queueFamily = uint32(family)
			d.properties = p
		}
	}
	switch {
	case names == nil:
		d.err = errors.New("there is no Vulkan device")
	case bestRank < 0 && wanted != "":
		d.err = fmt.Errorf("no Vulkan 1.1 device is named %q, among %q", wanted, names)
	case bestRank < 0:
		d.err = fmt.Errorf("none of the devices %q has Vulkan 1.1", names)
	}
}

// rank is higher for a kind of device that is preferred.
func (p *properties) rank() int {
	const integrated, discrete = 1, 2 // of VkPhysicalDeviceType
	switch p.kind {
	case discrete:
		return 2
	case integrated:
		return 1
	}
	return 0
}

// findQueueFamily returns the first family that can both draw and dispatch, or -1.
func (d *Device) findQueueFamily(physical handle) int {
	const graphicsAndCompute = 0x1 | 0x2
	families := make([]queueFamily, 32)
	count := uint32(len(families))
	d.call("vkGetPhysicalDeviceQueueFamilyProperties", physical,
		uintptr(unsafe.Pointer(&count)), uintptr(unsafe.Pointer(&families[0])))
	return slices.IndexFunc(families, func(f queueFamily) bool {
		return f.flags&graphicsAndCompute == graphicsAndCompute
	})
}

// Info describes the device.
func (d *Device) Info() *run.Info { return &d.info }

// Close frees the device. It does not wait for commands that were cancelled.
func (d *Device) Close() {
	if d.current != nil && d.current.lost == nil {
		d.current.lose(errors.New("the device has been closed"))
	}
	if !d.wasCut {
		d.call("vkDestroyInstance", d.instance, 0)
		return
	}
	go func() {
		d.abandoned.Wait()
		d.call("vkDestroyInstance", d.instance, 0)
	}()
}
