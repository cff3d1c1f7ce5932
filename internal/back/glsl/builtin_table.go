package glsl

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A builtIn is one of GLSL's variables, as Vulkan has it.
type builtIn struct {
	name  string
	kind  ir.Kind
	needs *feature // or nil
}

// What the built-ins need. A message names the variable.
var (
	clipDistances = feature{desktop: 330, esExtension: "GL_EXT_clip_cull_distance", isEarly: true}
	cullDistances = feature{
		desktop: 450, desktopExtension: "GL_ARB_cull_distance", esExtension: "GL_EXT_clip_cull_distance", isEarly: true,
	}
	sampleVariables = feature{
		desktop: 400, desktopExtension: "GL_ARB_sample_shading", esExtension: "GL_OES_sample_variables", isEarly: true,
	}
	helperInvocations = feature{what: "a test for helper invocations", desktop: 450, es: 310}
	viewports         = feature{desktop: 410}
	fragmentLayers    = feature{desktop: 430, esExtension: "GL_EXT_geometry_shader"}
	earlyLayers       = feature{desktopExtension: "GL_ARB_shader_viewport_layer_array"}
	drawIndices       = feature{desktop: 460, desktopExtension: "GL_ARB_shader_draw_parameters"}
	stencilExport     = feature{desktopExtension: "GL_ARB_shader_stencil_export"}
	geometryPoints    = feature{desktop: 330, esExtension: "GL_EXT_geometry_point_size"}
	tessellatedPoints = feature{desktop: 400, esExtension: "GL_EXT_tessellation_point_size"}

	basicSubgroups = feature{vulkanExtension: "GL_KHR_shader_subgroup_basic"}
	ballots        = feature{vulkanExtension: "GL_KHR_shader_subgroup_ballot"}
	shadingRates   = feature{vulkanExtension: "GL_EXT_fragment_shading_rate"}
	deviceGroups   = feature{vulkanExtension: "GL_EXT_device_group"}
	multiview      = feature{vulkanExtension: "GL_EXT_multiview"}
	fullCoverage   = feature{vulkanExtension: "GL_NV_conservative_raster_underestimation"}
	barycentrics   = feature{what: "an input for each vertex", vulkanExtension: "GL_EXT_fragment_shader_barycentric"}
	densityMaps    = feature{vulkanExtension: "GL_EXT_fragment_invocation_density"}
	rayTimes       = feature{vulkanExtension: motionBlur}
	hitPositions   = feature{vulkanExtension: positionFetch}
	cullMasks      = feature{vulkanExtension: "GL_EXT_ray_cull_mask"}
)

// builtInOf returns the variable for one of SPIR-V's built-ins, which has no name if there is none.
func builtInOf(b spirv.BuiltIn) builtIn {
	switch b {
	case spirv.BuiltInPosition:
		return builtIn{name: "gl_Position", kind: ir.Float}
	case spirv.BuiltInPointSize:
		return builtIn{name: "gl_PointSize", kind: ir.Float}
	case spirv.BuiltInClipDistance:
		return builtIn{name: "gl_ClipDistance", kind: ir.Float, needs: &clipDistances}
	case spirv.BuiltInCullDistance:
		return builtIn{name: "gl_CullDistance", kind: ir.Float, needs: &cullDistances}
	case spirv.BuiltInVertexId:
		return builtIn{name: "gl_VertexIndex", kind: ir.Int}
	case spirv.BuiltInInstanceId:
		return builtIn{name: "gl_InstanceID", kind: ir.Int}
	case spirv.BuiltInPrimitiveId:
		return builtIn{name: "gl_PrimitiveID", kind: ir.Int}
	case spirv.BuiltInInvocationId:
		return builtIn{name: "gl_InvocationID", kind: ir.Int, needs: &invocations}
	case spirv.BuiltInLayer:
		return builtIn{name: "gl_Layer", kind: ir.Int}
	case spirv.BuiltInViewportIndex:
		return builtIn{name: "gl_ViewportIndex", kind: ir.Int, needs: &viewports}
	case spirv.BuiltInTessLevelOuter:
		return builtIn{name: "gl_TessLevelOuter", kind: ir.Float}
	case spirv.BuiltInTessLevelInner:
		return builtIn{name: "gl_TessLevelInner", kind: ir.Float}
	case spirv.BuiltInTessCoord:
		return builtIn{name: "gl_TessCoord", kind: ir.Float}
	case spirv.BuiltInPatchVertices:
		return builtIn{name: "gl_PatchVerticesIn", kind: ir.Int}
	case spirv.BuiltInFragCoord:
		return builtIn{name: "gl_FragCoord", kind: ir.Float}
	case spirv.BuiltInPointCoord:
		return builtIn{name: "gl_PointCoord", kind: ir.Float}
	case spirv.BuiltInFrontFacing:
		return builtIn{name: "gl_FrontFacing", kind: ir.Bool}
	case spirv.BuiltInSampleId:
		return builtIn{name: "gl_SampleID", kind: ir.Int, needs: &sampleVariables}
	case spirv.BuiltInSamplePosition:
		return builtIn{name: "gl_SamplePosition", kind: ir.Float, needs: &sampleVariables}
	case spirv.BuiltInSampleMask:
		return builtIn{name: "gl_SampleMask", kind: ir.Int, needs: &sampleVariables}
	case spirv.BuiltInFragDepth:
		return builtIn{name: "gl_FragDepth", kind: ir.Float}
	case spirv.BuiltInHelperInvocation:
		return builtIn{name: "gl_HelperInvocation", kind: ir.Bool, needs: &helperInvocations}
	case spirv.BuiltInNumWorkgroups:
		return builtIn{name: "gl_NumWorkGroups", kind: ir.Uint}
	case spirv.BuiltInWorkgroupId:
		return builtIn{name: "gl_WorkGroupID", kind: ir.Uint}
	case spirv.BuiltInLocalInvocationId:
		return builtIn{name: "gl_LocalInvocationID", kind: ir.Uint}
	case spirv.BuiltInGlobalInvocationId:
		return builtIn{name: "gl_GlobalInvocationID", kind: ir.Uint}
	case spirv.BuiltInLocalInvocationIndex:
		return builtIn{name: "gl_LocalInvocationIndex", kind: ir.Uint}
	case spirv.BuiltInSubgroupSize:
		return builtIn{name: "gl_SubgroupSize", kind: ir.Uint, needs: &basicSubgroups}
	case spirv.BuiltInNumSubgroups:
		return builtIn{name: "gl_NumSubgroups", kind: ir.Uint, needs: &basicSubgroups}
	case spirv.BuiltInSubgroupId:
		return builtIn{name: "gl_SubgroupID", kind: ir.Uint, needs: &basicSubgroups}
	case spirv.BuiltInSubgroupLocalInvocationId:
		return builtIn{name: "gl_SubgroupInvocationID", kind: ir.Uint, needs: &basicSubgroups}
	case spirv.BuiltInVertexIndex:
		return builtIn{name: "gl_VertexIndex", kind: ir.Int}
	case spirv.BuiltInInstanceIndex:
		return builtIn{name: "gl_InstanceIndex", kind: ir.Int}
	case spirv.BuiltInSubgroupEqMask:
		return builtIn{name: "gl_SubgroupEqMask", kind: ir.Uint, needs: &ballots}
	case spirv.BuiltInSubgroupGeMask:
		return builtIn{name: "gl_SubgroupGeMask", kind: ir.Uint, needs: &ballots}
	case spirv.BuiltInSubgroupGtMask:
		return builtIn{name: "gl_SubgroupGtMask", kind: ir.Uint, needs: &ballots}
	case spirv.BuiltInSubgroupLeMask:
		return builtIn{name: "gl_SubgroupLeMask", kind: ir.Uint, needs: &ballots}
	case spirv.BuiltInSubgroupLtMask:
		return builtIn{name: "gl_SubgroupLtMask", kind: ir.Uint, needs: &ballots}
	case spirv.BuiltInBaseVertex:
		return builtIn{name: "gl_BaseVertex", kind: ir.Int}
	case spirv.BuiltInBaseInstance:
		return builtIn{name: "gl_BaseInstance", kind: ir.Int}
	case spirv.BuiltInDrawIndex:
		return builtIn{name: "gl_DrawID", kind: ir.Int, needs: &drawIndices}
	case spirv.BuiltInPrimitiveShadingRateKHR:
		return builtIn{name: "gl_PrimitiveShadingRateEXT", kind: ir.Int, needs: &shadingRates}
	case spirv.BuiltInDeviceIndex:
		return builtIn{name: "gl_DeviceIndex", kind: ir.Int, needs: &deviceGroups}
	case spirv.BuiltInViewIndex:
		return builtIn{name: "gl_ViewIndex", kind: ir.Int, needs: &multiview}
	case spirv.BuiltInShadingRateKHR:
		return builtIn{name: "gl_ShadingRateEXT", kind: ir.Int, needs: &shadingRates}
	case spirv.BuiltInFragStencilRefEXT:
		return builtIn{name: "gl_FragStencilRefARB", kind: ir.Int, needs: &stencilExport}
	case spirv.BuiltInFullyCoveredEXT:
		return builtIn{name: "gl_FragFullyCoveredNV", kind: ir.Bool, needs: &fullCoverage}
	case spirv.BuiltInBaryCoordKHR:
		return builtIn{name: "gl_BaryCoordEXT", kind: ir.Float, needs: &barycentrics}
	case spirv.BuiltInBaryCoordNoPerspKHR:
		return builtIn{name: "gl_BaryCoordNoPerspEXT", kind: ir.Float, needs: &barycentrics}
	case spirv.BuiltInFragSizeEXT:
		return builtIn{name: "gl_FragSizeEXT", kind: ir.Int, needs: &densityMaps}
	case spirv.BuiltInFragInvocationCountEXT:
		return builtIn{name: "gl_FragInvocationCountEXT", kind: ir.Int, needs: &densityMaps}
	case spirv.BuiltInPrimitivePointIndicesEXT:
		return builtIn{name: "gl_PrimitivePointIndicesEXT", kind: ir.Uint}
	case spirv.BuiltInPrimitiveLineIndicesEXT:
		return builtIn{name: "gl_PrimitiveLineIndicesEXT", kind: ir.Uint}
	case spirv.BuiltInPrimitiveTriangleIndicesEXT:
		return builtIn{name: "gl_PrimitiveTriangleIndicesEXT", kind: ir.Uint}
	case spirv.BuiltInCullPrimitiveEXT:
		return builtIn{name: "gl_CullPrimitiveEXT", kind: ir.Bool}
	case spirv.BuiltInLaunchIdKHR:
		return builtIn{name: "gl_LaunchIDEXT", kind: ir.Uint}
	case spirv.BuiltInLaunchSizeKHR:
		return builtIn{name: "gl_LaunchSizeEXT", kind: ir.Uint}
	case spirv.BuiltInWorldRayOriginKHR:
		return builtIn{name: "gl_WorldRayOriginEXT", kind: ir.Float}
	case spirv.BuiltInWorldRayDirectionKHR:
		return builtIn{name: "gl_WorldRayDirectionEXT", kind: ir.Float}
	case spirv.BuiltInObjectRayOriginKHR:
		return builtIn{name: "gl_ObjectRayOriginEXT", kind: ir.Float}
	case spirv.BuiltInObjectRayDirectionKHR:
		return builtIn{name: "gl_ObjectRayDirectionEXT", kind: ir.Float}
	case spirv.BuiltInRayTminKHR:
		return builtIn{name: "gl_RayTminEXT", kind: ir.Float}
	case spirv.BuiltInRayTmaxKHR:
		return builtIn{name: "gl_RayTmaxEXT", kind: ir.Float}
	case spirv.BuiltInInstanceCustomIndexKHR:
		return builtIn{name: "gl_InstanceCustomIndexEXT", kind: ir.Int}
	case spirv.BuiltInObjectToWorldKHR:
		return builtIn{name: "gl_ObjectToWorldEXT", kind: ir.Float}
	case spirv.BuiltInWorldToObjectKHR:
		return builtIn{name: "gl_WorldToObjectEXT", kind: ir.Float}
	case spirv.BuiltInHitKindKHR:
		return builtIn{name: "gl_HitKindEXT", kind: ir.Uint}
	case spirv.BuiltInCurrentRayTimeNV:
		return builtIn{name: "gl_CurrentRayTimeNV", kind: ir.Float, needs: &rayTimes}
	case spirv.BuiltInHitTriangleVertexPositionsKHR:
		return builtIn{name: "gl_HitTriangleVertexPositionsEXT", kind: ir.Float, needs: &hitPositions}
	case spirv.BuiltInIncomingRayFlagsKHR:
		return builtIn{name: "gl_IncomingRayFlagsEXT", kind: ir.Uint}
	case spirv.BuiltInRayGeometryIndexKHR:
		return builtIn{name: "gl_GeometryIndexEXT", kind: ir.Int}
	case spirv.BuiltInCullMaskKHR:
		return builtIn{name: "gl_CullMaskEXT", kind: ir.Uint, needs: &cullMasks}
	}
	return builtIn{}
}
