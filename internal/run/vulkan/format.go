package vulkan

import (
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A format is a VkFormat.
type format uint32

// formats has Vulkan's for each of SPIR-V's.
var formats = [...]format{
	spirv.ImageFormatR8:           9,
	spirv.ImageFormatR8Snorm:      10,
	spirv.ImageFormatR8ui:         13,
	spirv.ImageFormatR8i:          14,
	spirv.ImageFormatRg8:          16,
	spirv.ImageFormatRg8Snorm:     17,
	spirv.ImageFormatRg8ui:        20,
	spirv.ImageFormatRg8i:         21,
	spirv.ImageFormatRgba8:        37,
	spirv.ImageFormatRgba8Snorm:   38,
	spirv.ImageFormatRgba8ui:      41,
	spirv.ImageFormatRgba8i:       42,
	spirv.ImageFormatRgb10A2:      64,
	spirv.ImageFormatRgb10a2ui:    68,
	spirv.ImageFormatR16:          70,
	spirv.ImageFormatR16Snorm:     71,
	spirv.ImageFormatR16ui:        74,
	spirv.ImageFormatR16i:         75,
	spirv.ImageFormatR16f:         76,
	spirv.ImageFormatRg16:         77,
	spirv.ImageFormatRg16Snorm:    78,
	spirv.ImageFormatRg16ui:       81,
	spirv.ImageFormatRg16i:        82,
	spirv.ImageFormatRg16f:        83,
	spirv.ImageFormatRgba16:       91,
	spirv.ImageFormatRgba16Snorm:  92,
	spirv.ImageFormatRgba16ui:     95,
	spirv.ImageFormatRgba16i:      96,
	spirv.ImageFormatRgba16f:      97,
	spirv.ImageFormatR32ui:        98,
	spirv.ImageFormatR32i:         99,
	spirv.ImageFormatR32f:         100,
	spirv.ImageFormatRg32ui:       101,
	spirv.ImageFormatRg32i:        102,
	spirv.ImageFormatRg32f:        103,
	spirv.ImageFormatRgba32ui:     107,
	spirv.ImageFormatRgba32i:      108,
	spirv.ImageFormatRgba32f:      109,
	spirv.ImageFormatR64ui:        110,
	spirv.ImageFormatR64i:         111,
	spirv.ImageFormatR11fG11fB10f: 122,
}

// formatFeatures returns what the device can do with an image of a format.
func (l *logical) formatFeatures(f spirv.ImageFormat) uint32 {
	var p formatProperties
	l.call("vkGetPhysicalDeviceFormatProperties", l.parent.physical, uintptr(formats[f]), uintptr(unsafe.Pointer(&p)))
	return p.optimalTiling
}
