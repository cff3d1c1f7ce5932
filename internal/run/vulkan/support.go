package vulkan

// This file says which of SPIR-V's capabilities and extensions a device has, and what to enable for them.
//
// The table requirements comes from the Vulkan registry. A row names a bit in one of Vulkan's structures of features
// or properties by the structure's type and a word's index. So one Go type, which is a header and words, stands for
// all those structures, and a new capability needs no code.

import (
	"maps"
	"slices"
	"strings"
	"unsafe"
)

// A requirement is what a device must have for a capability or an extension of SPIR-V's. Where several have one name,
// any of them is enough.
type requirement struct {
	name       string
	extensions string // the extension of Vulkan that it takes, if any, and then those that that may depend on
	sType      uint32 // of the structure of features or properties that must have a bit, if any
	word, mask uint32 // that bit
}

// optionalFeatures are those that a job may name, since SPIR-V cannot declare them.
var optionalFeatures = []requirement{
	{name: "robustBufferAccess2", extensions: "VK_EXT_robustness2", sType: typeRobustness2Features, word: 0, mask: 1},
	{name: "robustImageAccess2", extensions: "VK_EXT_robustness2", sType: typeRobustness2Features, word: 1, mask: 1},
}

// allRequirements returns those of capabilities, extensions and optional features.
func allRequirements() []requirement { return slices.Concat(requirements[:], optionalFeatures) }

// coreFeatures are always enabled, as far as the device has them.
var coreFeatures = [...]uint32{typeFeatures2, typeVulkan11Features, typeVulkan12Features, typeVulkan13Features}

// support is what a physical device has.
type support struct {
	extensions map[string]bool
	structures map[uint32]*features // by type
}

// chain links the structures of some types through their headers, and returns the first.
func chain(structures map[uint32]*features, types []uint32) (first unsafe.Pointer) {
	for _, sType := range slices.Backward(types) {
		structures[sType].header = header{sType: sType, next: first}
		first = unsafe.Pointer(structures[sType])
	}
	return first
}

func (d *Device) querySupport() {
	extensions := make([]extensionProperties, 1024)
	count := uint32(len(extensions))
	d.try("vkEnumerateDeviceExtensionProperties", d.physical, 0,
		uintptr(unsafe.Pointer(&count)), uintptr(unsafe.Pointer(&extensions[0])))
	s := support{extensions: map[string]bool{}, structures: map[uint32]*features{}}
	for i := range count {
		s.extensions[goString(extensions[i].name[:])] = true
	}

	// An extension's structure may be asked for only if the device has that extension.
	featureTypes := slices.Clone(coreFeatures[:])
	for _, r := range allRequirements() {
		isOfExtension := r.sType != 0 && r.extensions != ""
		if isOfExtension && s.hasExtension(r) && !slices.Contains(featureTypes, r.sType) {
			featureTypes = append(featureTypes, r.sType)
		}
	}
	propertyTypes := []uint32{typeProperties2, typeVulkan11Properties, typeVulkan12Properties}
	for _, sType := range slices.Concat(featureTypes, propertyTypes) {
		s.structures[sType] = new(features)
	}
	d.call("vkGetPhysicalDeviceFeatures2", d.physical, uintptr(chain(s.structures, featureTypes)))
	d.call("vkGetPhysicalDeviceProperties2", d.physical, uintptr(chain(s.structures, propertyTypes)))
	d.support = s
}

func (s *support) hasExtension(r requirement) bool {
	name, _, _ := strings.Cut(r.extensions, " ")
	return name == "" || s.extensions[name]
}

func (s *support) meets(r requirement) bool {
	return s.hasExtension(r) && (r.sType == 0 || s.structures[r.sType].words[r.word]&r.mask != 0)
}

// SubgroupSize returns how many invocations the device's subgroups have.
func (d *Device) SubgroupSize() int {
	const word = 12 // after three identifiers, a mask and a flag
	return int(d.support.structures[typeVulkan11Properties].words[word])
}

// Supported returns the names of the capabilities and the extensions of SPIR-V's that the device has, in order.
func (d *Device) Supported() (names []string) {
	for _, r := range requirements {
		if d.support.meets(r) {
			names = append(names, r.name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// enable notes what a job needs, and reports whether that takes an extension which was not enabled yet. A device
// is never given all of its extensions, since some exclude each other.
func (d *Device) enable(needs []string) (isNew bool) {
	for _, r := range allRequirements() {
		if r.extensions == "" || !slices.Contains(needs, r.name) {
			continue
		}
		if d.support.meets(r) && !d.enabled[r] {
			d.enabled[r] = true
			isNew = true
		}
	}
	return isNew
}

// enabledFeatures returns the chain of features and the names of the extensions to make a logical device with.
func (d *Device) enabledFeatures() (unsafe.Pointer, []*byte) {
	types := slices.Clone(coreFeatures[:])
	structures := map[uint32]*features{}
	for _, sType := range types {
		structures[sType] = d.support.structures[sType]
	}
	extensions := map[string]bool{"VK_KHR_portability_subset": true} // A device that has it demands it.
	for _, r := range allRequirements() {
		if !d.enabled[r] {
			continue
		}
		for name := range strings.FieldsSeq(r.extensions) {
			extensions[name] = true
		}
		if r.sType == 0 {
			continue
		}
		if structures[r.sType] == nil {
			structures[r.sType] = new(features)
			types = append(types, r.sType)
		}
		structures[r.sType].words[r.word] = 1
	}
	var names []*byte
	for _, name := range slices.Sorted(maps.Keys(extensions)) {
		if d.support.extensions[name] {
			names = append(names, cString(name))
		}
	}
	return chain(structures, types), names
}
