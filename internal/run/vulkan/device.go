package vulkan

// This file opens a device: it makes an instance, chooses a physical device, and makes a logical device that has what
// the jobs so far have needed.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Device is a physical device, opened. It runs one job at a time.
type Device struct {
	Name   string
	Limits Limits

	mutex       sync.Mutex
	library     uintptr // the Vulkan loader
	instance    handle
	physical    handle
	device      handle // the logical one, or zero before the first job
	queue       handle
	queueFamily uint32
	memory      memoryProperties
	support     support
	enabled     map[requirement]bool // those that take an extension, and that some job has needed

	err     error    // the first of the job in hand; once there is one, calls do nothing
	cleanup []func() // destroys the objects of the job in hand, last first
}

// The environment variables from which Open's callers take its arguments.
const (
	LoaderVariable = "SPINDLE_VULKAN_LOADER"
	DeviceVariable = "SPINDLE_DEVICE"
)

// Open loads the Vulkan loader from a path, or for "" the system's. Of the devices whose names hold a text, it opens
// the best: a discrete GPU, then an integrated one, then any other.
func Open(loader, name string) (*Device, error) {
	library, err := load(cmp.Or(loader, defaultLoader()))
	if err != nil {
		return nil, err
	}
	d := &Device{library: library, enabled: map[requirement]bool{}}
	d.createInstance()
	d.choosePhysicalDevice(name)
	if d.err == nil {
		d.querySupport()
		d.call("vkGetPhysicalDeviceMemoryProperties", d.physical, uintptr(unsafe.Pointer(&d.memory)))
	}
	if err := d.err; err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

func (d *Device) createInstance() {
	extensions := make([]extensionProperties, 256)
	count := uint32(len(extensions))
	d.try("vkEnumerateInstanceExtensionProperties", 0,
		uintptr(unsafe.Pointer(&count)), uintptr(unsafe.Pointer(&extensions[0])))

	info := &instanceInfo{
		header:      headerOf(typeInstance),
		application: &applicationInfo{header: headerOf(typeApplication), apiVersion: version13},
	}
	// MoltenVK shows only to an instance that asks for drivers that do not fully conform.
	const portability, enumeratePortability = "VK_KHR_portability_enumeration", 1
	if slices.ContainsFunc(extensions, func(e extensionProperties) bool { return goString(e.name[:]) == portability }) {
		info.flags = enumeratePortability
		info.extensions = listOf(cString(portability))
	}
	d.try("vkCreateInstance", uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&d.instance)))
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
		isUsable := p.version >= version13 && family >= 0
		isWanted := strings.Contains(strings.ToLower(name), strings.ToLower(wanted))
		if isUsable && isWanted && p.rank() > bestRank {
			bestRank = p.rank()
			d.physical = physical
			d.queueFamily = uint32(family)
			d.Name = name
			d.Limits = p.limits()
		}
	}
	switch {
	case names == nil:
		d.err = errors.New("there is no Vulkan device")
	case bestRank < 0 && wanted != "":
		d.err = fmt.Errorf("no Vulkan 1.3 device is named %q, among %q", wanted, names)
	case bestRank < 0:
		d.err = fmt.Errorf("none of the devices %q has Vulkan 1.3", names)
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

// prepareLogicalDevice makes sure that there is one with all that a job needs. Extensions can be enabled only when
// a device is made, so a job that needs a new one gets a new device.
func (d *Device) prepareLogicalDevice(job *Job) {
	needs := slices.Clone(job.Features)
	for _, module := range [][]uint32{job.Module, job.VertexModule, job.Control, job.Evaluation, job.Geometry} {
		needs = append(needs, spirv.Declared(module)...)
	}
	if d.enable(needs) {
		d.destroyLogicalDevice()
	}
	if d.device != 0 {
		return
	}
	features, extensions := d.enabledFeatures()
	queue := queueInfo{header: headerOf(typeDeviceQueue), family: d.queueFamily, priorities: listOf[float32](1)}
	info := &deviceInfo{
		header:     header{sType: typeDevice, next: features},
		queues:     flaggedListOf(queue),
		extensions: listOf(extensions...),
	}
	d.try("vkCreateDevice", d.physical, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&d.device)))
	d.call("vkGetDeviceQueue", d.device, uintptr(d.queueFamily), 0, uintptr(unsafe.Pointer(&d.queue)))
}

func (d *Device) destroyLogicalDevice() {
	if d.device != 0 {
		d.call("vkDestroyDevice", d.device, 0)
		d.device = 0
	}
}

// Close frees the device. After that it runs no job.
func (d *Device) Close() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.err = nil
	d.destroyLogicalDevice()
	if d.instance != 0 {
		d.call("vkDestroyInstance", d.instance, 0)
		d.instance = 0
	}
}
