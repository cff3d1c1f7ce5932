package glsl

// This file lists the settings: the layout qualifiers that are about a stage as a whole, as in `layout(triangles) in;`.

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A settingGroup is what a setting decides. The settings of one group exclude each other, as cw and ccw do.
type settingGroup uint8

// A module has its execution modes in this order.
const (
	noGroup settingGroup = iota
	groupBackStencil
	groupBlending
	groupCenter
	groupColorReads
	groupCoverage
	groupCulling
	groupDepth
	groupDepthReads
	groupDerivatives
	groupEarlyTests
	groupFrontStencil
	groupFullQuads
	groupInputPrimitive
	groupInterlock
	groupInvocations
	groupLateTests
	groupOrigin
	groupOutputPrimitive
	groupPointMode
	groupPrimitives
	groupQuadDerivatives
	groupSpacing
	groupStencilReads
	groupTileReads
	groupVertexOrder
	groupVertices
	groupViews
	groupSizeX
	groupSizeY
	groupSizeZ
	groupSizeIDX
	groupSizeIDY
	groupSizeIDZ
	groupRateX
	groupRateY
	groupRateZ

	// No qualifier sets these two. They stand for the number of vertices in an input patch and in a triangle.
	groupPatch
	groupTriangle

	groupCount
)

// requiredGroupNames spells the groups that some stage must have a setting of.
var requiredGroupNames = [...]string{
	groupInputPrimitive:  "input primitive",
	groupOutputPrimitive: "output primitive",
	groupPrimitives:      "primitives",
	groupVertices:        "vertices",
}

// A settingInfo is what a setting means. A name may have several rows, for other stages or other storage.
type settingInfo struct {
	name     string // in lower case
	group    settingGroup
	storage  storage      // the standalone qualifier that it goes with; noStorage for one on a built-in variable
	stages   spirv.Stages // 0 for all
	needs    feature.Feature
	mode     spirv.ExecutionMode // noMode if it takes more than that
	most     uint32              // for one that takes a value
	vertices uint32              // of a primitive
}

const noMode = ^spirv.ExecutionMode(0)

// blendEquations are what may follow "blend_support_". All of them share one row.
const blendEquations = `multiply screen overlay darken lighten colordodge colorburn hardlight softlight difference
	exclusion hsl_hue hsl_saturation hsl_color hsl_luminosity all_equations`

var settingInfos = [...]settingInfo{
	{
		name: "local_size_x", group: groupSizeX, storage: input, stages: spirv.InWorkgroups,
		needs: feature.WorkgroupSize, mode: noMode, most: 1024,
	},
	{
		name: "local_size_y", group: groupSizeY, storage: input, stages: spirv.InWorkgroups,
		needs: feature.WorkgroupSize, mode: noMode, most: 1024,
	},
	{
		name: "local_size_z", group: groupSizeZ, storage: input, stages: spirv.InWorkgroups,
		needs: feature.WorkgroupSize, mode: noMode, most: 64,
	},
	{
		name: "local_size_x_id", group: groupSizeIDX, storage: input, stages: spirv.InWorkgroups, mode: noMode,
		most: ir.MaxLiteral,
	},
	{
		name: "local_size_y_id", group: groupSizeIDY, storage: input, stages: spirv.InWorkgroups, mode: noMode,
		most: ir.MaxLiteral,
	},
	{
		name: "local_size_z_id", group: groupSizeIDZ, storage: input, stages: spirv.InWorkgroups, mode: noMode,
		most: ir.MaxLiteral,
	},
	{
		name: "derivative_group_quadskhr", group: groupDerivatives, storage: input, stages: spirv.InWorkgroups,
		needs: feature.DerivativeGroups, mode: spirv.ExecutionModeDerivativeGroupQuadsKHR,
	},
	{
		name: "derivative_group_quadsnv", group: groupDerivatives, storage: input, stages: spirv.InCompute,
		needs: feature.DerivativeGroups, mode: spirv.ExecutionModeDerivativeGroupQuadsKHR,
	},
	{
		name: "derivative_group_linearkhr", group: groupDerivatives, storage: input, stages: spirv.InWorkgroups,
		needs: feature.DerivativeGroups, mode: spirv.ExecutionModeDerivativeGroupLinearKHR,
	},
	{
		name: "derivative_group_linearnv", group: groupDerivatives, storage: input, stages: spirv.InCompute,
		needs: feature.DerivativeGroups, mode: spirv.ExecutionModeDerivativeGroupLinearKHR,
	},
	{
		name: "non_coherent_color_attachment_readext", group: groupColorReads, storage: input, stages: spirv.InFragment,
		needs: feature.EXT_shader_tile_image, mode: spirv.ExecutionModeNonCoherentColorAttachmentReadEXT,
	},
	{
		name: "non_coherent_depth_attachment_readext", group: groupDepthReads, storage: input, stages: spirv.InFragment,
		needs: feature.EXT_shader_tile_image, mode: spirv.ExecutionModeNonCoherentDepthAttachmentReadEXT,
	},
	{
		name: "non_coherent_stencil_attachment_readext", group: groupStencilReads, storage: input,
		stages: spirv.InFragment, needs: feature.EXT_shader_tile_image,
		mode: spirv.ExecutionModeNonCoherentStencilAttachmentReadEXT,
	},
	{
		name: "vertices", group: groupVertices, storage: output, stages: spirv.InTessControl,
		mode: spirv.ExecutionModeOutputVertices, most: 32,
	},
	{
		name: "triangles", group: groupInputPrimitive, storage: input, stages: spirv.InGeometry | spirv.InTessEval,
		mode: spirv.ExecutionModeTriangles, vertices: 3,
	},
	{
		name: "quads", group: groupInputPrimitive, storage: input, stages: spirv.InTessEval,
		mode: spirv.ExecutionModeQuads,
	},
	{
		name: "isolines", group: groupInputPrimitive, storage: input, stages: spirv.InTessEval,
		mode: spirv.ExecutionModeIsolines,
	},
	{
		name: "equal_spacing", group: groupSpacing, storage: input, stages: spirv.InTessEval,
		mode: spirv.ExecutionModeSpacingEqual,
	},
	{
		name: "fractional_even_spacing", group: groupSpacing, storage: input, stages: spirv.InTessEval,
		mode: spirv.ExecutionModeSpacingFractionalEven,
	},
	{
		name: "fractional_odd_spacing", group: groupSpacing, storage: input, stages: spirv.InTessEval,
		mode: spirv.ExecutionModeSpacingFractionalOdd,
	},
	{
		name: "cw", group: groupVertexOrder, storage: input, stages: spirv.InTessEval,
		mode: spirv.ExecutionModeVertexOrderCw,
	},
	{
		name: "ccw", group: groupVertexOrder, storage: input, stages: spirv.InTessEval,
		mode: spirv.ExecutionModeVertexOrderCcw,
	},
	{
		name: "point_mode", group: groupPointMode, storage: input, stages: spirv.InTessEval,
		mode: spirv.ExecutionModePointMode,
	},
	{
		name: "points", group: groupInputPrimitive, storage: input, stages: spirv.InGeometry,
		mode: spirv.ExecutionModeInputPoints, vertices: 1,
	},
	{
		name: "lines", group: groupInputPrimitive, storage: input, stages: spirv.InGeometry,
		mode: spirv.ExecutionModeInputLines, vertices: 2,
	},
	{
		name: "lines_adjacency", group: groupInputPrimitive, storage: input, stages: spirv.InGeometry,
		mode: spirv.ExecutionModeInputLinesAdjacency, vertices: 4,
	},
	{
		name: "triangles_adjacency", group: groupInputPrimitive, storage: input, stages: spirv.InGeometry,
		mode: spirv.ExecutionModeInputTrianglesAdjacency, vertices: 6,
	},
	{
		name: "invocations", group: groupInvocations, storage: input, stages: spirv.InGeometry,
		needs: feature.GeometryInvocations, mode: spirv.ExecutionModeInvocations, most: 32,
	},
	{
		name: "points", group: groupOutputPrimitive, storage: output, stages: spirv.InGeometry | spirv.InMesh,
		mode: spirv.ExecutionModeOutputPoints, vertices: 1,
	},
	{
		name: "line_strip", group: groupOutputPrimitive, storage: output, stages: spirv.InGeometry,
		mode: spirv.ExecutionModeOutputLineStrip,
	},
	{
		name: "triangle_strip", group: groupOutputPrimitive, storage: output, stages: spirv.InGeometry,
		mode: spirv.ExecutionModeOutputTriangleStrip,
	},
	{
		name: "lines", group: groupOutputPrimitive, storage: output, stages: spirv.InMesh,
		mode: spirv.ExecutionModeOutputLinesEXT, vertices: 2,
	},
	{
		name: "triangles", group: groupOutputPrimitive, storage: output, stages: spirv.InMesh,
		mode: spirv.ExecutionModeOutputTrianglesEXT, vertices: 3,
	},
	{
		name: "max_vertices", group: groupVertices, storage: output, stages: spirv.InGeometry | spirv.InMesh,
		mode: spirv.ExecutionModeOutputVertices, most: 256,
	},
	{
		name: "max_primitives", group: groupPrimitives, storage: output, stages: spirv.InMesh,
		mode: spirv.ExecutionModeOutputPrimitivesEXT, most: 512,
	},
	{
		name: "early_fragment_tests", group: groupEarlyTests, storage: input, stages: spirv.InFragment,
		mode: spirv.ExecutionModeEarlyFragmentTests,
	},
	{
		name: "post_depth_coverage", group: groupCoverage, storage: input, stages: spirv.InFragment,
		needs: feature.PostDepthCoverage, mode: spirv.ExecutionModePostDepthCoverage,
	},
	{
		name: "pixel_interlock_ordered", group: groupInterlock, storage: input, stages: spirv.InFragment,
		needs: feature.ARB_fragment_shader_interlock, mode: spirv.ExecutionModePixelInterlockOrderedEXT,
	},
	{
		name: "pixel_interlock_unordered", group: groupInterlock, storage: input, stages: spirv.InFragment,
		needs: feature.ARB_fragment_shader_interlock, mode: spirv.ExecutionModePixelInterlockUnorderedEXT,
	},
	{
		name: "sample_interlock_ordered", group: groupInterlock, storage: input, stages: spirv.InFragment,
		needs: feature.ARB_fragment_shader_interlock, mode: spirv.ExecutionModeSampleInterlockOrderedEXT,
	},
	{
		name: "sample_interlock_unordered", group: groupInterlock, storage: input, stages: spirv.InFragment,
		needs: feature.ARB_fragment_shader_interlock, mode: spirv.ExecutionModeSampleInterlockUnorderedEXT,
	},
	{
		name: "quad_derivatives", group: groupQuadDerivatives, storage: input, stages: spirv.InFragment,
		needs: feature.EXT_shader_quad_control, mode: spirv.ExecutionModeQuadDerivativesKHR,
	},
	{
		name: "full_quads", group: groupFullQuads, storage: input, stages: spirv.InFragment,
		needs: feature.EXT_shader_quad_control, mode: spirv.ExecutionModeRequireFullQuadsKHR,
	},
	{
		name: "num_views", group: groupViews, storage: input, needs: feature.MultiviewOVR, mode: noMode,
		most: ir.MaxLiteral,
	},
	// Vulkan needs no word of blending.
	{
		name: "blend_support", group: groupBlending, storage: output, stages: spirv.InFragment,
		needs: feature.AdvancedBlending, mode: noMode,
	},
	{name: "primitive_culling", group: groupCulling, needs: feature.EXT_ray_flags_primitive_culling, mode: noMode},
	{name: "origin_upper_left", group: groupOrigin, stages: spirv.InFragment, needs: feature.Desktop, mode: noMode},
	{
		name: "pixel_center_integer", group: groupCenter, stages: spirv.InFragment, needs: feature.Desktop,
		mode: noMode,
	},
	{name: "depth_any", group: groupDepth, stages: spirv.InFragment, needs: feature.ConservativeDepth, mode: noMode},
	{
		name: "depth_greater", group: groupDepth, stages: spirv.InFragment, needs: feature.ConservativeDepth,
		mode: spirv.ExecutionModeDepthGreater,
	},
	{
		name: "depth_less", group: groupDepth, stages: spirv.InFragment, needs: feature.ConservativeDepth,
		mode: spirv.ExecutionModeDepthLess,
	},
	{
		name: "depth_unchanged", group: groupDepth, stages: spirv.InFragment, needs: feature.ConservativeDepth,
		mode: spirv.ExecutionModeDepthUnchanged,
	},
	{
		name: "early_and_late_fragment_tests_amd", group: groupLateTests, storage: input, stages: spirv.InFragment,
		needs: feature.AMD_shader_early_and_late_fragment_tests, mode: spirv.ExecutionModeEarlyAndLateFragmentTestsAMD,
	},
	{
		name: "stencil_ref_unchanged_front_amd", group: groupFrontStencil, stages: spirv.InFragment,
		needs: feature.AMD_shader_early_and_late_fragment_tests, mode: spirv.ExecutionModeStencilRefUnchangedFrontAMD,
	},
	{
		name: "stencil_ref_greater_front_amd", group: groupFrontStencil, stages: spirv.InFragment,
		needs: feature.AMD_shader_early_and_late_fragment_tests, mode: spirv.ExecutionModeStencilRefGreaterFrontAMD,
	},
	{
		name: "stencil_ref_less_front_amd", group: groupFrontStencil, stages: spirv.InFragment,
		needs: feature.AMD_shader_early_and_late_fragment_tests, mode: spirv.ExecutionModeStencilRefLessFrontAMD,
	},
	{
		name: "stencil_ref_unchanged_back_amd", group: groupBackStencil, stages: spirv.InFragment,
		needs: feature.AMD_shader_early_and_late_fragment_tests, mode: spirv.ExecutionModeStencilRefUnchangedBackAMD,
	},
	{
		name: "stencil_ref_greater_back_amd", group: groupBackStencil, stages: spirv.InFragment,
		needs: feature.AMD_shader_early_and_late_fragment_tests, mode: spirv.ExecutionModeStencilRefGreaterBackAMD,
	},
	{
		name: "stencil_ref_less_back_amd", group: groupBackStencil, stages: spirv.InFragment,
		needs: feature.AMD_shader_early_and_late_fragment_tests, mode: spirv.ExecutionModeStencilRefLessBackAMD,
	},
	{
		name: "non_coherent_attachment_readqcom", group: groupTileReads, storage: input, stages: spirv.InFragment,
		needs: feature.TileShading, mode: spirv.ExecutionModeNonCoherentTileAttachmentReadQCOM,
	},
	{
		name: "shading_rate_xqcom", group: groupRateX, storage: input, stages: spirv.InCompute,
		needs: feature.TileShading, mode: noMode, most: ir.MaxLiteral,
	},
	{
		name: "shading_rate_yqcom", group: groupRateY, storage: input, stages: spirv.InCompute,
		needs: feature.TileShading, mode: noMode, most: ir.MaxLiteral,
	},
	{
		name: "shading_rate_zqcom", group: groupRateZ, storage: input, stages: spirv.InCompute,
		needs: feature.TileShading, mode: noMode, most: ir.MaxLiteral,
	},
}
