package vulkan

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

	mutex                             sync.Mutex
	library                           uintptr
	instance, physical, device, queue handle
	family                            uint32
	memory                            memoryProperties
	support
	wanted map[way]bool

	err     error // the first of the job in hand; once there is one, calls do nothing
	cleanup []func()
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
	d := &Device{library: library, wanted: map[way]bool{}}
	d.createInstance()
	d.choose(name)
	if d.err == nil {
		d.askSupport()
		d.call("vkGetPhysicalDeviceMemoryProperties", d.physical, uintptr(unsafe.Pointer(&d.memory)))
	}
	if err := d.err; err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

func (d *Device) createInstance() {
	const portability, enumeratePortability = "VK_KHR_portability_enumeration", 1 // MoltenVK shows only to those who ask.
	extensions := make([]extensionProperties, 256)
	count := uint32(256)
	d.try("vkEnumerateInstanceExtensionProperties", 0, uintptr(unsafe.Pointer(&count)), uintptr(unsafe.Pointer(&extensions[0])))
	info := &instanceInfo{header: header{sType: typeInstance}, application: &applicationInfo{header: header{sType: typeApplication}, apiVersion: version13}}
	if slices.ContainsFunc(extensions, func(e extensionProperties) bool { return text(e.name[:]) == portability }) {
		info.flags = enumeratePortability
		info.extensions = listOf(cString(portability))
	}
	d.try("vkCreateInstance", uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&d.instance)))
}

func (d *Device) choose(name string) {
	const integrated, discrete, graphicsAndCompute = 1, 2, 3
	devices := make([]handle, 64)
	count := uint32(64)
	best := -1
	d.try("vkEnumeratePhysicalDevices", d.instance, uintptr(unsafe.Pointer(&count)), uintptr(unsafe.Pointer(&devices[0])))
	if d.err != nil {
		return
	}
	var seen []string
	for _, physical := range devices[:count] {
		p := new(properties)
		families := make([]queueFamily, 32)
		n := uint32(32)
		d.call("vkGetPhysicalDeviceProperties", physical, uintptr(unsafe.Pointer(p)))
		d.call("vkGetPhysicalDeviceQueueFamilyProperties", physical, uintptr(unsafe.Pointer(&n)), uintptr(unsafe.Pointer(&families[0])))
		family := slices.IndexFunc(families, func(f queueFamily) bool { return f.flags&graphicsAndCompute == graphicsAndCompute })
		rank := 1 + slices.Index([]uint32{integrated, discrete}, p.kind)
		own := text(p.name[:])
		seen = append(seen, own)
		if p.version >= version13 && family >= 0 && rank > best && strings.Contains(strings.ToLower(own), strings.ToLower(name)) {
			best = rank
			d.physical = physical
			d.family = uint32(family)
			d.Name = own
			d.Limits = p.limits()
		}
	}
	switch {
	case seen == nil:
		d.err = errors.New("there is no Vulkan device")
	case best < 0 && name != "":
		d.err = fmt.Errorf("no Vulkan 1.3 device is named %q, among %q", name, seen)
	case best < 0:
		d.err = fmt.Errorf("none of the devices %q has Vulkan 1.3", seen)
	}
}

// prepare makes sure that there is a logical device with all that a job needs.
func (d *Device) prepare(job *Job) {
	names := slices.Clone(job.Features)
	for _, module := range [][]uint32{job.Module, job.VertexModule, job.Control, job.Evaluation, job.Geometry} {
		names = append(names, spirv.Declared(module)...)
	}
	if d.want(names) {
		d.closeDevice()
	}
	if d.device != 0 {
		return
	}
	features, extensions := d.wishes()
	queue := queueInfo{header: header{sType: typeDeviceQueue}, family: d.family, priorities: listOf[float32](1)}
	info := &deviceInfo{header: header{sType: typeDevice, next: features}, queues: flagged(0, queue), extensions: listOf(extensions...)}
	d.try("vkCreateDevice", d.physical, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&d.device)))
	d.call("vkGetDeviceQueue", d.device, uintptr(d.family), 0, uintptr(unsafe.Pointer(&d.queue)))
}

func (d *Device) closeDevice() {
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
	d.closeDevice()
	if d.instance != 0 {
		d.call("vkDestroyInstance", d.instance, 0)
		d.instance = 0
	}
}

// call calls a Vulkan function.
//
//go:uintptrescapes
func (d *Device) call(name string, args ...uintptr) uintptr {
	if d.err != nil {
		return 0
	}
	if strings.HasSuffix(name, "EXT") { // The loader does not export it.
		function := d.call("vkGetDeviceProcAddr", d.device, uintptr(unsafe.Pointer(cString(name))))
		if function == 0 {
			d.err = fmt.Errorf("the device lacks %s", name)
			return 0
		}
		return invoke(function, args...)
	}
	var function uintptr
	function, d.err = lookUp(d.library, name)
	if d.err != nil {
		return 0
	}
	return invoke(function, args...)
}

// try calls one that returns a VkResult.
//
//go:uintptrescapes
func (d *Device) try(name string, args ...uintptr) {
	if result := int32(d.call(name, args...)); result < 0 {
		reasons := map[int32]string{-1: "the host is out of memory", -2: "the device is out of memory", -4: "the device was lost", -9: "there is no driver"}
		d.err = fmt.Errorf("%s failed: %s", name, cmp.Or(reasons[result], fmt.Sprint("VkResult ", result)))
	}
}

// create makes an object with vkCreate and the kind's name. It is destroyed when the job ends.
func create[T any](d *Device, kind string, info *T) (object handle) {
	d.try("vkCreate"+kind, d.device, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&object)))
	d.later("vkDestroy"+kind, object)
	return object
}

func (d *Device) later(destroy string, object handle) {
	if d.err == nil {
		d.cleanup = append(d.cleanup, func() { d.call(destroy, d.device, object, 0) })
	}
}

// back gives a Buffer or an Image memory that has the first of these sets of properties that can be had.
func (d *Device) back(kind string, object handle, properties ...uint32) (memory handle) {
	var needs memoryRequirements
	d.call("vkGet"+kind+"MemoryRequirements", d.device, object, uintptr(unsafe.Pointer(&needs)))
	info := &memoryInfo{header: header{sType: typeMemoryAllocate}, size: needs.size}
	for _, wanted := range slices.Backward(properties) {
		for i, t := range slices.Backward(d.memory.types[:d.memory.count]) {
			if needs.types&(1<<i) != 0 && t.properties&wanted == wanted {
				info.memoryType = uint32(i)
			}
		}
	}
	d.try("vkAllocateMemory", d.device, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&memory)))
	d.later("vkFreeMemory", memory)
	d.try("vkBind"+kind+"Memory", d.device, object, memory, 0)
	return memory
}
