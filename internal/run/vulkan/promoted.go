package vulkan

// This file lets an older device be read as one with Vulkan 1.3.
//
// Vulkan 1.2 and 1.3 gather the structures of the extensions that they have taken in, each as a run of words, into a
// few large structures. An older device is asked for the small ones, and their words are copied to where the large
// ones have them. Nothing else then needs to know the version.

import "slices"

// A promotion is a small structure, and its place in a large one.
type promotion struct {
	extension   string // that has it, or "" for Vulkan 1.1 itself
	sType       uint32
	word, words int
}

// A largeStructure is one of those that gather others.
type largeStructure struct {
	sType, since uint32
	isFeatures   bool // or else it has properties
	parts        []promotion
}

var largeStructures = [...]largeStructure{
	{sType: typeVulkan11Features, since: version12, isFeatures: true, parts: []promotion{
		{sType: 1000083000, word: 0, words: 4},  // 16-bit storage
		{sType: 1000053001, word: 4, words: 3},  // multiview
		{sType: 1000120000, word: 7, words: 2},  // variable pointers
		{sType: 1000063000, word: 11, words: 1}, // draw parameters
	}},
	{sType: typeVulkan11Properties, since: version12, parts: []promotion{
		{sType: 1000094000, word: 12, words: 4}, // subgroups
	}},
	{sType: typeVulkan12Features, since: version12, isFeatures: true, parts: []promotion{
		{extension: "VK_KHR_8bit_storage", sType: 1000177000, word: 2, words: 3},
		{extension: "VK_KHR_shader_atomic_int64", sType: 1000180000, word: 5, words: 2},
		{extension: "VK_KHR_shader_float16_int8", sType: 1000082000, word: 7, words: 2},
		{extension: "VK_EXT_descriptor_indexing", sType: 1000161001, word: 10, words: 20},
		{extension: "VK_EXT_scalar_block_layout", sType: 1000221000, word: 31, words: 1},
		{extension: "VK_KHR_uniform_buffer_standard_layout", sType: 1000253000, word: 33, words: 1},
		{extension: "VK_KHR_shader_subgroup_extended_types", sType: 1000175000, word: 34, words: 1},
		{extension: "VK_KHR_buffer_device_address", sType: 1000257000, word: 38, words: 3},
		{extension: "VK_KHR_vulkan_memory_model", sType: 1000211000, word: 41, words: 3},
	}},
	{sType: typeVulkan12Properties, since: version12, parts: []promotion{
		{extension: "VK_KHR_shader_float_controls", sType: 1000197000, word: 130, words: 17},
	}},
	{sType: typeVulkan13Features, since: version13, isFeatures: true, parts: []promotion{
		{extension: "VK_EXT_image_robustness", sType: 1000335000, word: 0, words: 1},
		{extension: "VK_EXT_shader_demote_to_helper_invocation", sType: 1000276000, word: 5, words: 1},
		{extension: "VK_KHR_shader_terminate_invocation", sType: 1000215000, word: 6, words: 1},
		{extension: "VK_EXT_subgroup_size_control", sType: 1000225002, word: 7, words: 2},
		{extension: "VK_KHR_zero_initialize_workgroup_memory", sType: 1000325000, word: 11, words: 1},
		{extension: "VK_KHR_shader_integer_dot_product", sType: 1000280000, word: 13, words: 1},
		{extension: "VK_KHR_maintenance4", sType: 1000413000, word: 14, words: 1},
	}},
}

// coreStructures returns the types to ask the device for, large or small, and enables the extensions of the small ones.
func (s *support) coreStructures() (featureTypes, propertyTypes []uint32) {
	featureTypes = []uint32{typeFeatures2}
	propertyTypes = []uint32{typeProperties2}
	for _, large := range largeStructures {
		types := &propertyTypes
		if large.isFeatures {
			types = &featureTypes
		}
		if s.version >= large.since {
			*types = append(*types, large.sType)
			continue
		}
		for _, small := range large.parts {
			if small.extension == "" || s.extensions[small.extension] {
				*types = append(*types, small.sType)
				s.enable(small.extension)
			}
		}
	}
	if s.version >= version13 || s.extensions["VK_EXT_subgroup_size_control"] {
		propertyTypes = append(propertyTypes, typeSizeControlProperties)
	}
	if s.version < version12 {
		s.enable("VK_KHR_spirv_1_4")
	}
	return featureTypes, propertyTypes
}

// gatherPromoted fills the large structures that the device is too old to have.
func (s *support) gatherPromoted() {
	for _, large := range largeStructures {
		if s.version >= large.since {
			continue
		}
		for _, small := range large.parts {
			copy(s.structure(large.sType).words[small.word:], s.structure(small.sType).words[:small.words])
		}
	}
}

// forgo keeps a feature of a large structure from being enabled, in whichever structure the device has it.
func (s *support) forgo(sType uint32, word int) {
	s.structure(sType).words[word] = 0
	i := slices.IndexFunc(largeStructures[:], func(large largeStructure) bool { return large.sType == sType })
	for _, small := range largeStructures[i].parts {
		if word >= small.word && word < small.word+small.words {
			s.structure(small.sType).words[word-small.word] = 0
		}
	}
}
