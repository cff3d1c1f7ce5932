package vulkan

import (
	"errors"
	"fmt"
	"sync"
	"unsafe"

	"github.com/ebitengine/purego"
)

// A Device is lavapipe, opened with every feature and extension that it has. It runs one job at a time.
type Device struct {
	mutex         sync.Mutex
	library       uintptr
	device, queue handle

	err     error // the first of the job in hand; once there is one, calls do nothing
	cleanup []func()
}

// Open loads the Vulkan loader from a path, and opens its first device.
func Open(loader string) (*Device, error) {
	library, err := purego.Dlopen(loader, purego.RTLD_NOW)
	if err != nil {
		return nil, err
	}
	d := &Device{library: library}
	var instance, physical handle
	application := &applicationInfo{header: header{sType: typeApplication}, apiVersion: version13}
	d.try("vkCreateInstance", uintptr(unsafe.Pointer(&instanceInfo{header: header{sType: typeInstance}, application: application})), 0, uintptr(unsafe.Pointer(&instance)))
	count := uint32(1)
	if d.try("vkEnumeratePhysicalDevices", instance, uintptr(unsafe.Pointer(&count)), uintptr(unsafe.Pointer(&physical))); physical == 0 {
		return nil, errors.Join(errors.New("no Vulkan device"), d.err)
	}

	var chain unsafe.Pointer
	for _, sType := range [...]uint32{
		typeAtomicFloatEXT, typeAtomicFloat2EXT, typeCooperativeMatrixKHR, typeVulkan13Features, typeVulkan12Features, typeVulkan11Features, typeFeatures2,
	} {
		chain = unsafe.Pointer(&features{header: header{sType, chain}})
	}
	d.call("vkGetPhysicalDeviceFeatures2", physical, uintptr(chain))
	extensions := make([]extensionProperties, 1024)
	count = uint32(len(extensions))
	d.try("vkEnumerateDeviceExtensionProperties", physical, 0, uintptr(unsafe.Pointer(&count)), uintptr(unsafe.Pointer(&extensions[0])))
	var names []*byte
	for i := range count {
		names = append(names, &extensions[i].name[0])
	}
	queue := queueInfo{header: header{sType: typeDeviceQueue}, priorities: listOf[float32](1)}
	info := &deviceInfo{header: header{typeDevice, chain}, queues: flagged(0, queue), extensions: listOf(names...)}
	d.try("vkCreateDevice", physical, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&d.device)))
	d.call("vkGetDeviceQueue", d.device, 0, 0, uintptr(unsafe.Pointer(&d.queue)))
	return d, d.err
}

// call calls a Vulkan function.
//
//go:uintptrescapes
func (d *Device) call(name string, args ...uintptr) (result uintptr) {
	if d.err != nil {
		return 0
	}
	var function uintptr
	if function, d.err = purego.Dlsym(d.library, name); d.err == nil {
		result, _, _ = purego.SyscallN(function, args...)
	}
	return result
}

// try calls one that returns a VkResult.
//
//go:uintptrescapes
func (d *Device) try(name string, args ...uintptr) {
	if result := int32(d.call(name, args...)); result < 0 {
		d.err = fmt.Errorf("%s failed with VkResult %d", name, result)
	}
}

// create makes an object with vkCreate and the kind's name. It is destroyed when the job ends.
func create[T any](d *Device, kind string, info *T) (object handle) {
	d.try("vkCreate"+kind, d.device, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&object)))
	d.later("vkDestroy"+kind, object)
	return object
}

func (d *Device) later(destroy string, object handle) {
	d.cleanup = append(d.cleanup, func() { d.call(destroy, d.device, object, 0) })
}

// back gives a Buffer or an Image its memory, and returns that.
func (d *Device) back(kind string, object handle) []byte {
	var needs memoryRequirements
	var memory handle
	var mapped *byte
	d.call("vkGet"+kind+"MemoryRequirements", d.device, object, uintptr(unsafe.Pointer(&needs)))
	info := &memoryInfo{header: header{sType: typeMemoryAllocate}, size: needs.size}
	d.try("vkAllocateMemory", d.device, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&memory)))
	d.later("vkFreeMemory", memory)
	d.try("vkBind"+kind+"Memory", d.device, object, memory, 0)
	if d.try("vkMapMemory", d.device, memory, 0, uintptr(needs.size), 0, uintptr(unsafe.Pointer(&mapped))); d.err != nil {
		return nil
	}
	return unsafe.Slice(mapped, needs.size)
}
