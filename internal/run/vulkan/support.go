package vulkan

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"unsafe"
)

// A way is one in which a device can have a capability or an extension of SPIR-V's.
type way struct {
	name       string
	extensions string // the one that it takes, if any, and those that that may depend on
	sType      uint32 // of the structure of features or properties that must have a bit, if any
	word, mask uint32
}

// optionalFeatures are those that a job may name, since SPIR-V cannot declare them.
var optionalFeatures = []way{
	{name: "robustBufferAccess2", extensions: "VK_EXT_robustness2", sType: typeRobustness2Features, word: 0, mask: 1},
	{name: "robustImageAccess2", extensions: "VK_EXT_robustness2", sType: typeRobustness2Features, word: 1, mask: 1},
}

// allWays returns the ways to have a capability, an extension or an optional feature.
func allWays() []way { return slices.Concat(ways[:], optionalFeatures) }

// coreFeatures are always enabled, as far as the device has them.
var coreFeatures = [...]uint32{typeFeatures2, typeVulkan11Features, typeVulkan12Features, typeVulkan13Features}

// support is what a physical device has.
type support struct {
	extensions map[string]bool
	structures map[uint32]*features // by type
}

func text(b []byte) string {
	b, _, _ = bytes.Cut(b, []byte{0})
	return string(b)
}

func chain(structures map[uint32]*features, types []uint32) (first unsafe.Pointer) {
	for _, sType := range slices.Backward(types) {
		structures[sType].header = header{sType: sType, next: first}
		first = unsafe.Pointer(structures[sType])
	}
	return first
}

func (d *Device) askSupport() {
	extensions := make([]extensionProperties, 1024)
	count := uint32(1024)
	d.try("vkEnumerateDeviceExtensionProperties", d.physical, 0, uintptr(unsafe.Pointer(&count)), uintptr(unsafe.Pointer(&extensions[0])))
	d.support = support{extensions: map[string]bool{}, structures: map[uint32]*features{}}
	for i := range count {
		d.extensions[text(extensions[i].name[:])] = true
	}
	asked := coreFeatures[:]
	for _, w := range allWays() {
		if w.sType != 0 && w.extensions != "" && d.hasExtension(w) && !slices.Contains(asked, w.sType) {
			asked = append(asked, w.sType)
		}
	}
	propertyTypes := []uint32{typeProperties2, typeVulkan11Properties, typeVulkan12Properties}
	for _, sType := range slices.Concat(asked, propertyTypes) {
		d.structures[sType] = new(features)
	}
	d.call("vkGetPhysicalDeviceFeatures2", d.physical, uintptr(chain(d.structures, asked)))
	d.call("vkGetPhysicalDeviceProperties2", d.physical, uintptr(chain(d.structures, propertyTypes)))
}

func (s *support) hasExtension(w way) bool {
	name, _, _ := strings.Cut(w.extensions, " ")
	return name == "" || s.extensions[name]
}

func (s *support) has(w way) bool {
	return s.hasExtension(w) && (w.sType == 0 || s.structures[w.sType].words[w.word]&w.mask != 0)
}

// SubgroupSize returns how many invocations the device's subgroups have.
func (d *Device) SubgroupSize() int {
	const word = 12 // after three identifiers, a mask and a flag
	return int(d.structures[typeVulkan11Properties].words[word])
}

// Supported returns the names of the capabilities and the extensions of SPIR-V's that the device has, in order.
func (d *Device) Supported() (names []string) {
	for _, w := range ways {
		if d.has(w) {
			names = append(names, w.name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// want notes what a job needs, and reports whether that takes an extension which is not enabled yet. A device
// is never given all of its extensions, since some exclude each other.
func (d *Device) want(names []string) (isNew bool) {
	for _, w := range allWays() {
		if slices.Contains(names, w.name) && w.extensions != "" && d.has(w) && !d.wanted[w] {
			d.wanted[w] = true
			isNew = true
		}
	}
	return isNew
}

// wishes returns the chain of features and the extensions to make a logical device with.
func (d *Device) wishes() (unsafe.Pointer, []*byte) {
	structures := map[uint32]*features{}
	types := coreFeatures[:]
	extensions := map[string]bool{}
	for _, sType := range types {
		structures[sType] = d.structures[sType]
	}
	for _, w := range allWays() {
		if !d.wanted[w] {
			continue
		}
		for name := range strings.FieldsSeq(w.extensions) {
			extensions[name] = true
		}
		if w.sType != 0 && structures[w.sType] == nil {
			structures[w.sType] = new(features)
			types = append(types, w.sType)
		}
		if w.sType != 0 {
			structures[w.sType].words[w.word] = 1
		}
	}
	extensions["VK_KHR_portability_subset"] = true // A device that has it demands it.
	var names []*byte
	for _, name := range slices.Sorted(maps.Keys(extensions)) {
		if d.extensions[name] {
			names = append(names, cString(name))
		}
	}
	return chain(structures, types), names
}

func cString(s string) *byte { return &[]byte(s + "\x00")[0] }
