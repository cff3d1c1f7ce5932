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
		return builtIn{"gl_Position", ir.Float, nil}
	case spirv.BuiltInPointSize:
		return builtIn{"gl_PointSize", ir.Float, nil}
	case spirv.BuiltInClipDistance:
		return builtIn{"gl_ClipDistance", ir.Float, &clipDistances}
	case spirv.BuiltInCullDistance:
		return builtIn{"gl_CullDistance", ir.Float, &cullDistances}
	case spirv.BuiltInVertexId:
		return builtIn{"gl_VertexIndex", ir.Int, nil}
	case spirv.BuiltInInstanceId:
		return builtIn{"gl_InstanceID", ir.Int, nil}
	case spirv.BuiltInPrimitiveId:
		return builtIn{"gl_PrimitiveID", ir.Int, nil}
	case spirv.BuiltInInvocationId:
		return builtIn{"gl_InvocationID", ir.Int, &invocations}
	case spirv.BuiltInLayer:
		return builtIn{"gl_Layer", ir.Int, nil}
	case spirv.BuiltInViewportIndex:
		return builtIn{"gl_ViewportIndex", ir.Int, &viewports}
	case spirv.BuiltInTessLevelOuter:
		return builtIn{"gl_TessLevelOuter", ir.Float, nil}
	case spirv.BuiltInTessLevelInner:
		return builtIn{"gl_TessLevelInner", ir.Float, nil}
	case spirv.BuiltInTessCoord:
		return builtIn{"gl_TessCoord", ir.Float, nil}
	case spirv.BuiltInPatchVertices:
		return builtIn{"gl_PatchVerticesIn", ir.Int, nil}
	case spirv.BuiltInFragCoord:
		return builtIn{"gl_FragCoord", ir.Float, nil}
	case spirv.BuiltInPointCoord:
		return builtIn{"gl_PointCoord", ir.Float, nil}
	case spirv.BuiltInFrontFacing:
		return builtIn{"gl_FrontFacing", ir.Bool, nil}
	case spirv.BuiltInSampleId:
		return builtIn{"gl_SampleID", ir.Int, &sampleVariables}
	case spirv.BuiltInSamplePosition:
		return builtIn{"gl_SamplePosition", ir.Float, &sampleVariables}
	case spirv.BuiltInSampleMask:
		return builtIn{"gl_SampleMask", ir.Int, &sampleVariables}
	case spirv.BuiltInFragDepth:
		return builtIn{"gl_FragDepth", ir.Float, nil}
	case spirv.BuiltInHelperInvocation:
		return builtIn{"gl_HelperInvocation", ir.Bool, &helperInvocations}
	case spirv.BuiltInNumWorkgroups:
		return builtIn{"gl_NumWorkGroups", ir.Uint, nil}
	case spirv.BuiltInWorkgroupId:
		return builtIn{"gl_WorkGroupID", ir.Uint, nil}
	case spirv.BuiltInLocalInvocationId:
		return builtIn{"gl_LocalInvocationID", ir.Uint, nil}
	case spirv.BuiltInGlobalInvocationId:
		return builtIn{"gl_GlobalInvocationID", ir.Uint, nil}
	case spirv.BuiltInLocalInvocationIndex:
		return builtIn{"gl_LocalInvocationIndex", ir.Uint, nil}
	case spirv.BuiltInSubgroupSize:
		return builtIn{"gl_SubgroupSize", ir.Uint, &basicSubgroups}
	case spirv.BuiltInNumSubgroups:
		return builtIn{"gl_NumSubgroups", ir.Uint, &basicSubgroups}
	case spirv.BuiltInSubgroupId:
		return builtIn{"gl_SubgroupID", ir.Uint, &basicSubgroups}
	case spirv.BuiltInSubgroupLocalInvocationId:
		return builtIn{"gl_SubgroupInvocationID", ir.Uint, &basicSubgroups}
	case spirv.BuiltInVertexIndex:
		return builtIn{"gl_VertexIndex", ir.Int, nil}
	case spirv.BuiltInInstanceIndex:
		return builtIn{"gl_InstanceIndex", ir.Int, nil}
	case spirv.BuiltInSubgroupEqMask:
		return builtIn{"gl_SubgroupEqMask", ir.Uint, &ballots}
	case spirv.BuiltInSubgroupGeMask:
		return builtIn{"gl_SubgroupGeMask", ir.Uint, &ballots}
	case spirv.BuiltInSubgroupGtMask:
		return builtIn{"gl_SubgroupGtMask", ir.Uint, &ballots}
	case spirv.BuiltInSubgroupLeMask:
		return builtIn{"gl_SubgroupLeMask", ir.Uint, &ballots}
	case spirv.BuiltInSubgroupLtMask:
		return builtIn{"gl_SubgroupLtMask", ir.Uint, &ballots}
	case spirv.BuiltInBaseVertex:
		return builtIn{"gl_BaseVertex", ir.Int, nil}
	case spirv.BuiltInBaseInstance:
		return builtIn{"gl_BaseInstance", ir.Int, nil}
	case spirv.BuiltInDrawIndex:
		return builtIn{"gl_DrawID", ir.Int, &drawIndices}
	case spirv.BuiltInPrimitiveShadingRateKHR:
		return builtIn{"gl_PrimitiveShadingRateEXT", ir.Int, &shadingRates}
	case spirv.BuiltInDeviceIndex:
		return builtIn{"gl_DeviceIndex", ir.Int, &deviceGroups}
	case spirv.BuiltInViewIndex:
		return builtIn{"gl_ViewIndex", ir.Int, &multiview}
	case spirv.BuiltInShadingRateKHR:
		return builtIn{"gl_ShadingRateEXT", ir.Int, &shadingRates}
	case spirv.BuiltInFragStencilRefEXT:
		return builtIn{"gl_FragStencilRefARB", ir.Int, &stencilExport}
	case spirv.BuiltInFullyCoveredEXT:
		return builtIn{"gl_FragFullyCoveredNV", ir.Bool, &fullCoverage}
	case spirv.BuiltInBaryCoordKHR:
		return builtIn{"gl_BaryCoordEXT", ir.Float, &barycentrics}
	case spirv.BuiltInBaryCoordNoPerspKHR:
		return builtIn{"gl_BaryCoordNoPerspEXT", ir.Float, &barycentrics}
	case spirv.BuiltInFragSizeEXT:
		return builtIn{"gl_FragSizeEXT", ir.Int, &densityMaps}
	case spirv.BuiltInFragInvocationCountEXT:
		return builtIn{"gl_FragInvocationCountEXT", ir.Int, &densityMaps}
	case spirv.BuiltInPrimitivePointIndicesEXT:
		return builtIn{"gl_PrimitivePointIndicesEXT", ir.Uint, nil}
	case spirv.BuiltInPrimitiveLineIndicesEXT:
		return builtIn{"gl_PrimitiveLineIndicesEXT", ir.Uint, nil}
	case spirv.BuiltInPrimitiveTriangleIndicesEXT:
		return builtIn{"gl_PrimitiveTriangleIndicesEXT", ir.Uint, nil}
	case spirv.BuiltInCullPrimitiveEXT:
		return builtIn{"gl_CullPrimitiveEXT", ir.Bool, nil}
	case spirv.BuiltInLaunchIdKHR:
		return builtIn{"gl_LaunchIDEXT", ir.Uint, nil}
	case spirv.BuiltInLaunchSizeKHR:
		return builtIn{"gl_LaunchSizeEXT", ir.Uint, nil}
	case spirv.BuiltInWorldRayOriginKHR:
		return builtIn{"gl_WorldRayOriginEXT", ir.Float, nil}
	case spirv.BuiltInWorldRayDirectionKHR:
		return builtIn{"gl_WorldRayDirectionEXT", ir.Float, nil}
	case spirv.BuiltInObjectRayOriginKHR:
		return builtIn{"gl_ObjectRayOriginEXT", ir.Float, nil}
	case spirv.BuiltInObjectRayDirectionKHR:
		return builtIn{"gl_ObjectRayDirectionEXT", ir.Float, nil}
	case spirv.BuiltInRayTminKHR:
		return builtIn{"gl_RayTminEXT", ir.Float, nil}
	case spirv.BuiltInRayTmaxKHR:
		return builtIn{"gl_RayTmaxEXT", ir.Float, nil}
	case spirv.BuiltInInstanceCustomIndexKHR:
		return builtIn{"gl_InstanceCustomIndexEXT", ir.Int, nil}
	case spirv.BuiltInObjectToWorldKHR:
		return builtIn{"gl_ObjectToWorldEXT", ir.Float, nil}
	case spirv.BuiltInWorldToObjectKHR:
		return builtIn{"gl_WorldToObjectEXT", ir.Float, nil}
	case spirv.BuiltInHitKindKHR:
		return builtIn{"gl_HitKindEXT", ir.Uint, nil}
	case spirv.BuiltInCurrentRayTimeNV:
		return builtIn{"gl_CurrentRayTimeNV", ir.Float, &rayTimes}
	case spirv.BuiltInHitTriangleVertexPositionsKHR:
		return builtIn{"gl_HitTriangleVertexPositionsEXT", ir.Float, &hitPositions}
	case spirv.BuiltInIncomingRayFlagsKHR:
		return builtIn{"gl_IncomingRayFlagsEXT", ir.Uint, nil}
	case spirv.BuiltInRayGeometryIndexKHR:
		return builtIn{"gl_GeometryIndexEXT", ir.Int, nil}
	case spirv.BuiltInCullMaskKHR:
		return builtIn{"gl_CullMaskEXT", ir.Uint, &cullMasks}
	}
	return builtIn{}
}
