package vulkan

// This file calls Vulkan's functions by name.
//
// The first failure is kept in caller.err, and every later call does nothing. So code that makes an object reads as a
// plain list of calls, and looks at the error once, at its end.
//
// A pointer is passed as uintptr(unsafe.Pointer(p)), written out in the list of arguments. Only in that form does the
// directive uintptrescapes keep what it points to alive and in place during the call, so no helper can shorten it.

import (
	"bytes"
	"cmp"
	"fmt"
	"unicode"
	"unsafe"
)

// A caller calls the functions of an instance, or those of one logical device.
type caller struct {
	library   uintptr // the Vulkan loader
	instance  handle
	device    handle // the logical one, if any
	functions map[string]uintptr
	err       error
}

func newCaller(library uintptr) caller {
	return caller{library: library, functions: map[string]uintptr{}}
}

// call calls a Vulkan function.
//
//go:uintptrescapes
func (c *caller) call(name string, args ...uintptr) uintptr {
	if c.err != nil {
		return 0
	}
	function := c.functions[name]
	if function == 0 {
		function = c.find(name)
	}
	if c.err != nil {
		return 0
	}
	return invoke(function, args...)
}

// find returns the address of a Vulkan function and remembers it, or sets the error.
func (c *caller) find(name string) (address uintptr) {
	// The loader does not export the functions of extensions, whose names end in capitals.
	isOfExtension := unicode.IsUpper(rune(name[len(name)-1]))
	switch {
	case isOfExtension && c.device != 0:
		address = c.call("vkGetDeviceProcAddr", c.device, uintptr(unsafe.Pointer(cString(name))))
	case isOfExtension:
		address = c.call("vkGetInstanceProcAddr", c.instance, uintptr(unsafe.Pointer(cString(name))))
	default:
		address, c.err = lookUp(c.library, name)
	}
	if address == 0 && c.err == nil {
		c.err = fmt.Errorf("the device lacks %s", name)
	}
	c.functions[name] = address
	return address
}

// try calls a function that returns a VkResult.
//
//go:uintptrescapes
func (c *caller) try(name string, args ...uintptr) int32 {
	result := int32(c.call(name, args...))
	if result < 0 {
		c.err = &failure{function: name, result: result}
	}
	return result
}

// A failure is an error that a Vulkan function has returned.
type failure struct {
	function string
	result   int32
}

func (f *failure) Error() string {
	reasons := map[int32]string{
		-1:               "the host is out of memory",
		-2:               "the device is out of memory",
		resultDeviceLost: "the device was lost",
		-9:               "there is no driver",
	}
	return fmt.Sprintf("%s failed: %s", f.function, cmp.Or(reasons[f.result], fmt.Sprint("VkResult ", f.result)))
}

// takeError returns the first failure, and lets calls go on.
func (c *caller) takeError() error {
	err := c.err
	c.err = nil
	return err
}

func cString(s string) *byte { return &[]byte(s + "\x00")[0] }

// goString returns the text of a C array of characters.
func goString(array []byte) string {
	text, _, _ := bytes.Cut(array, []byte{0})
	return string(text)
}
