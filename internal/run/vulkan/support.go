package vulkan

// This file says which of SPIR-V's capabilities and extensions a device has, and what to enable for them.
//
// The table requirements comes from the Vulkan registry. A row names a bit in one of Vulkan's structures of features
// or properties by the structure's type and a word's index. So one Go type, which is a header and words, stands for
// all those structures, and a new capability needs no code.
//
// Extensions can be enabled only when a logical device is made, before any shader is known. So it gets all that a
// shader could need, each with every feature that it has.

import (
	"maps"
	"slices"
	"strings"
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A requirement is what a device must have for a capability or an extension of SPIR-V's. Where several have one name,
// any of them is enough.
type requirement struct {
	name       string
	version    uint32 // of Vulkan, if it is later than 1.1
	extensions string // the extension of Vulkan that it takes, if any, and then those that that may depend on
	sType      uint32 // of the structure of features or properties that must have a bit, if any
	word, mask uint32 // that bit
}

// An extensionStructure is the type of an extension's structure of features.
type extensionStructure struct {
	extension string
	sType     uint32
}

// furtherExtensions are enabled although no capability asks for them.
var furtherExtensions = [...]extensionStructure{
	{"VK_EXT_robustness2", typeRobustness2Features},        // Direct3D's shaders rely on it.
	{"VK_KHR_portability_subset", typePortabilityFeatures}, // A device that has it demands it.
}

// neverEnabled has parts of the names of extensions. They serve only stages and resources that no command has, and
// some exclude each other or make a device slow to start.
var neverEnabled = [...]string{
	"_ray_", "acceleration_structure", "opacity_micromap", "mesh_shader", "shader_enqueue", "data_graph", "tensors",
	"shading_rate_image", "fragment_density_map", "tile_shading", "descriptor_heap", "VK_EXT_buffer_device_address",
	"VK_HUAWEI_", "VK_NVX_",
}

// support is what a physical device has.
type support struct {
	version    uint32 // of Vulkan, as far as it is used
	extensions map[string]bool
	structures map[uint32]*features // of features and of properties, by type

	enabled         map[string]bool // the extensions that a logical device gets
	enabledFeatures []uint32        // and the types of its structures of features
}

func (d *Device) querySupport(version uint32) {
	extensions := make([]extensionProperties, 1024)
	count := uint32(len(extensions))
	d.try("vkEnumerateDeviceExtensionProperties", d.physical, 0,
		uintptr(unsafe.Pointer(&count)), uintptr(unsafe.Pointer(&extensions[0])))
	s := &d.support
	*s = support{
		version:    version,
		extensions: map[string]bool{},
		structures: map[uint32]*features{},
		enabled:    map[string]bool{},
	}
	for i := range count {
		s.extensions[goString(extensions[i].name[:])] = true
	}
	for _, r := range requirements {
		if s.hasExtension(r) && !r.isNeverEnabled() {
			s.enable(r.extensions)
		}
	}

	// An extension's structure may be asked for only if the device has that extension.
	featureTypes, propertyTypes := s.coreStructures()
	s.enabledFeatures = slices.Clone(featureTypes)
	for _, e := range furtherExtensions {
		s.enable(e.extension)
	}
	for _, e := range slices.Concat(extensionFeatures[:], furtherExtensions[:]) {
		if s.extensions[e.extension] && !slices.Contains(featureTypes, e.sType) {
			featureTypes = append(featureTypes, e.sType)
		}
		if s.enabled[e.extension] && !slices.Contains(s.enabledFeatures, e.sType) {
			s.enabledFeatures = append(s.enabledFeatures, e.sType)
		}
	}
	if s.extensions[flexibleMatrices] {
		propertyTypes = append(propertyTypes, typeMatrix2Properties)
	}
	d.call("vkGetPhysicalDeviceFeatures2", d.physical, uintptr(s.chain(featureTypes)))
	d.call("vkGetPhysicalDeviceProperties2", d.physical, uintptr(s.chain(propertyTypes)))
	s.gatherPromoted()

	// Some devices cannot update descriptors after they are bound, which nothing here does, and also check bounds.
	const firstUpdateAfterBind, lastUpdateAfterBind = 20, 25
	for word := firstUpdateAfterBind; word <= lastUpdateAfterBind; word++ {
		s.forgo(typeVulkan12Features, word)
	}
}

// enable notes those of some extensions that the device has.
func (s *support) enable(extensions string) {
	for name := range strings.FieldsSeq(extensions) {
		if s.extensions[name] {
			s.enabled[name] = true
		}
	}
}

// structure returns the one of a type. It is all zeros if the device lacks it.
func (s *support) structure(sType uint32) *features {
	if s.structures[sType] == nil {
		s.structures[sType] = new(features)
	}
	return s.structures[sType]
}

// chain links the structures of some types through their headers, and returns the first.
func (s *support) chain(types []uint32) (first unsafe.Pointer) {
	for _, sType := range slices.Backward(types) {
		s.structure(sType).header = header{sType: sType, next: first}
		first = unsafe.Pointer(s.structure(sType))
	}
	return first
}

func (r requirement) isNeverEnabled() bool {
	return slices.ContainsFunc(neverEnabled[:], func(part string) bool { return strings.Contains(r.extensions, part) })
}

func (s *support) hasExtension(r requirement) bool {
	name, _, _ := strings.Cut(r.extensions, " ")
	return name == "" || s.extensions[name]
}

func (s *support) meets(r requirement) bool {
	hasBit := r.sType == 0 || s.structure(r.sType).words[r.word]&r.mask != 0
	return s.version >= r.version && s.hasExtension(r) && hasBit
}

// names returns those of the capabilities and the extensions of SPIR-V's that the device has, in order.
func (s *support) names() (names []string) {
	for _, r := range requirements {
		if s.meets(r) {
			names = append(names, r.name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// spirvVersion returns the newest that the device takes.
func (s *support) spirvVersion() spirv.Version {
	switch {
	case s.version >= version13:
		return spirv.V16
	case s.version >= version12:
		return spirv.V15
	case s.enabled["VK_KHR_spirv_1_4"]:
		return spirv.V14
	}
	return spirv.V13
}

// toEnable returns the chain of features and the names of the extensions to make a logical device with.
func (s *support) toEnable() (unsafe.Pointer, []*byte) {
	var names []*byte
	for _, name := range slices.Sorted(maps.Keys(s.enabled)) {
		names = append(names, cString(name))
	}
	return s.chain(s.enabledFeatures), names
}
