package vulkan

// This file calls Vulkan's functions by name.
//
// The first failure is kept in Device.err, and every later call does nothing. So code that records a job reads as a
// plain list of calls, and looks at the error once, at its end.
//
// A pointer is passed as uintptr(unsafe.Pointer(p)), written out in the list of arguments. Only in that form does the
// directive uintptrescapes keep what it points to alive and in place during the call, so no helper can shorten it.

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"unsafe"
)

// call calls a Vulkan function.
//
//go:uintptrescapes
func (d *Device) call(name string, args ...uintptr) uintptr {
	if d.err != nil {
		return 0
	}
	function := d.function(name)
	if d.err != nil {
		return 0
	}
	return invoke(function, args...)
}

// function returns the address of a Vulkan function, or sets the error.
func (d *Device) function(name string) (address uintptr) {
	if !strings.HasSuffix(name, "EXT") {
		address, d.err = lookUp(d.library, name)
		return address
	}
	// The loader does not export the functions of extensions.
	address = d.call("vkGetDeviceProcAddr", d.device, uintptr(unsafe.Pointer(cString(name))))
	if address == 0 {
		d.err = fmt.Errorf("the device lacks %s", name)
	}
	return address
}

// try calls a function that returns a VkResult.
//
//go:uintptrescapes
func (d *Device) try(name string, args ...uintptr) {
	result := int32(d.call(name, args...))
	if result >= 0 {
		return
	}
	reasons := map[int32]string{
		-1: "the host is out of memory",
		-2: "the device is out of memory",
		-4: "the device was lost",
		-9: "there is no driver",
	}
	d.err = fmt.Errorf("%s failed: %s", name, cmp.Or(reasons[result], fmt.Sprint("VkResult ", result)))
}

// create makes an object of a kind such as "Buffer", with vkCreateBuffer. It is destroyed when the job ends.
func create[T any](d *Device, kind string, info *T) (object handle) {
	d.try("vkCreate"+kind, d.device, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&object)))
	d.destroyAfterJob("vkDestroy"+kind, object)
	return object
}

func (d *Device) destroyAfterJob(destructor string, object handle) {
	if d.err == nil {
		d.cleanup = append(d.cleanup, func() { d.call(destructor, d.device, object, 0) })
	}
}

func cString(s string) *byte { return &[]byte(s + "\x00")[0] }

// goString returns the text of a C array of characters.
func goString(array []byte) string {
	text, _, _ := bytes.Cut(array, []byte{0})
	return string(text)
}
