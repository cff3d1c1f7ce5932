package glsl

// Several of NVIDIA's extensions became Khronos' own with the same numbers in SPIR-V. Only the name in OpExtension
// tells them apart, and a program has enabled on its device the one that its shader asks for.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
)

// A predecessor is an extension of NVIDIA's that another has taken over.
type predecessor struct {
	extension feature.Feature
	successor feature.Feature // None if it is not implemented
	spirv     string          // NVIDIA's extension of SPIR-V
	words     []string        // that only NVIDIA's has, which decide if a shader enables both
}

var predecessors = [...]predecessor{
	{
		extension: feature.NV_compute_shader_derivatives,
		successor: feature.KHR_compute_shader_derivatives,
		spirv:     "SPV_NV_compute_shader_derivatives",
		words:     []string{"derivative_group_quadsNV", "derivative_group_linearNV"},
	},
	{
		extension: feature.NV_fragment_shader_barycentric,
		successor: feature.EXT_fragment_shader_barycentric,
		spirv:     "SPV_NV_fragment_shader_barycentric",
		words:     []string{"pervertexNV", "gl_BaryCoordNV", "gl_BaryCoordNoPerspNV"},
	},
	{
		extension: feature.NV_shader_subgroup_partitioned,
		spirv:     "SPV_NV_shader_subgroup_partitioned",
		words:     []string{"subgroupPartitionNV"},
	},
	{
		extension: feature.NV_shading_rate_image,
		successor: feature.EXT_fragment_invocation_density,
		spirv:     "SPV_NV_shading_rate",
		words:     []string{"gl_FragmentSizeNV", "gl_InvocationsPerPixelNV"},
	},
	{
		extension: feature.NV_viewport_array2,
		successor: feature.ARB_shader_viewport_layer_array,
		spirv:     "SPV_NV_viewport_array2",
	},
}

// preferPredecessors tells the emitter which of NVIDIA's extensions the shader asks for.
func (c *compiler) preferPredecessors() {
	isSpelled := func(word string) bool { return slices.Contains(c.text.Spellings, word) }
	for i := range predecessors {
		t := &predecessors[i]
		if c.has(t.extension) && (!c.dialect.Enabled.Has(t.successor) || slices.ContainsFunc(t.words, isSpelled)) {
			c.b.PreferredExtensions = append(c.b.PreferredExtensions, t.spirv)
		}
	}
}
