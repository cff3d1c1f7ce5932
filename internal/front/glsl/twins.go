package glsl

// Several of NVIDIA's extensions became Khronos' own with the same numbers in SPIR-V. Only the name in OpExtension
// tells them apart, and a program has enabled on its device the one that its shader asks for.

import "slices"

// A twin is an extension of NVIDIA's that another has taken over.
type twin struct {
	extension, successor string   // without "GL_"
	spirv                string   // NVIDIA's extension of SPIR-V
	words                []string // that only NVIDIA's has, which decide if a shader enables both
}

var twins = [...]twin{
	{
		extension: "NV_compute_shader_derivatives",
		successor: "KHR_compute_shader_derivatives",
		spirv:     "SPV_NV_compute_shader_derivatives",
		words:     []string{"derivative_group_quadsNV", "derivative_group_linearNV"},
	},
	{
		extension: "NV_fragment_shader_barycentric",
		successor: "EXT_fragment_shader_barycentric",
		spirv:     "SPV_NV_fragment_shader_barycentric",
		words:     []string{"pervertexNV", "gl_BaryCoordNV", "gl_BaryCoordNoPerspNV"},
	},
	{
		extension: "NV_shader_subgroup_partitioned",
		successor: "EXT_shader_subgroup_partitioned",
		spirv:     "SPV_NV_shader_subgroup_partitioned",
		words:     []string{"subgroupPartitionNV"},
	},
	{
		extension: "NV_shading_rate_image",
		successor: "EXT_fragment_invocation_density",
		spirv:     "SPV_NV_shading_rate",
		words:     []string{"gl_FragmentSizeNV", "gl_InvocationsPerPixelNV"},
	},
	{extension: "NV_viewport_array2", successor: "ARB_shader_viewport_layer_array", spirv: "SPV_NV_viewport_array2"},
}

// preferTwins tells the emitter which of NVIDIA's extensions the shader asks for.
func (c *compiler) preferTwins() {
	isSpelled := func(word string) bool { return slices.Contains(c.text.Spellings, word) }
	for i := range twins {
		t := &twins[i]
		if c.enabled[t.extension] && (!c.enabled[t.successor] || slices.ContainsFunc(t.words, isSpelled)) {
			c.b.PreferredExtensions = append(c.b.PreferredExtensions, t.spirv)
		}
	}
}
