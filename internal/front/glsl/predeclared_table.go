package glsl

// This file lists the variables whose names start with "gl_". predeclared.go declares each when it is first named.

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A variableGroup is some built-in variables that a shader has under the same conditions.
type variableGroup struct {
	storage storage
	stages  spirv.Stages // 0 for all
	needs   feature.Feature
	in      membership
	perView bool // whether each is an array of its type, with an element for each view
	rows    []variableRow
}

// A variableRow is one variable. Its name may come again in another group, for other stages.
type variableRow struct {
	name    string
	typ     string // as GLSL spells it
	builtIn spirv.BuiltIn
}

// A membership says which built-in blocks have a variable.
type membership uint8

const (
	inNoBlock          membership = iota
	inEveryVertex                 // gl_PerVertex, and a mesh shader's block for a vertex
	inEveryPrimitive              // a mesh shader's block for a primitive; in other stages it stands alone
	inMeshPrimitiveEXT            // the same, but not with NVIDIA's mesh shaders

	// The rest are members only while their extension is enabled.

	inOutputVertexNV // gl_out; in other stages gl_PerVertex, but only if that is redeclared with it
	inAnyVertexNV    // the same, and gl_in
	inMeshVertexNV
	inMeshPrimitiveNV
)

func (m membership) isOptional() bool { return m >= inOutputVertexNV }

// builtInVariables has the members of each block in their order there.
var builtInVariables = [...]variableGroup{
	{storage: output, stages: beforeRaster | spirv.InMesh, in: inEveryVertex, rows: []variableRow{
		{"gl_Position", "vec4", spirv.BuiltInPosition},
		{"gl_PointSize", "float", spirv.BuiltInPointSize},
	}},
	{
		storage: output, stages: beforeRaster | spirv.InMesh, needs: feature.ClipDistance, in: inEveryVertex,
		rows: []variableRow{
			{"gl_ClipDistance", "float[]", spirv.BuiltInClipDistance},
		},
	},
	{
		storage: output, stages: beforeRaster | spirv.InMesh, needs: feature.CullDistance, in: inEveryVertex,
		rows: []variableRow{
			{"gl_CullDistance", "float[]", spirv.BuiltInCullDistance},
		},
	},
	{storage: input, stages: spirv.InVertex, needs: feature.ForVulkan, rows: []variableRow{
		{"gl_VertexIndex", "int", spirv.BuiltInVertexIndex},
		{"gl_InstanceIndex", "int", spirv.BuiltInInstanceIndex},
	}},
	{storage: input, stages: spirv.InVertex, needs: feature.ForOpenGL, rows: []variableRow{
		{"gl_VertexID", "int", spirv.BuiltInVertexId},
		{"gl_InstanceID", "int", spirv.BuiltInInstanceId},
	}},
	{storage: input, stages: spirv.InVertex, needs: feature.DrawParameters, rows: []variableRow{
		{"gl_BaseVertex", "int", spirv.BuiltInBaseVertex},
	}},
	{storage: input, stages: spirv.InVertex, needs: feature.ARB_shader_draw_parameters, rows: []variableRow{
		{"gl_BaseVertexARB", "int", spirv.BuiltInBaseVertex},
	}},
	{storage: input, stages: spirv.InVertex, needs: feature.DrawParameters, rows: []variableRow{
		{"gl_BaseInstance", "int", spirv.BuiltInBaseInstance},
	}},
	{storage: input, stages: spirv.InVertex, needs: feature.ARB_shader_draw_parameters, rows: []variableRow{
		{"gl_BaseInstanceARB", "int", spirv.BuiltInBaseInstance},
	}},
	{
		storage: input, stages: spirv.InVertex | spirv.InTask | spirv.InMesh, needs: feature.DrawParameters,
		rows: []variableRow{
			{"gl_DrawID", "int", spirv.BuiltInDrawIndex},
		},
	},
	{
		storage: input, stages: spirv.InVertex | spirv.InTask | spirv.InMesh, needs: feature.ARB_shader_draw_parameters,
		rows: []variableRow{
			{"gl_DrawIDARB", "int", spirv.BuiltInDrawIndex},
		},
	},
	{storage: input, stages: spirv.InTessellation, rows: []variableRow{
		{"gl_PatchVerticesIn", "int", spirv.BuiltInPatchVertices},
	}},
	{storage: input, stages: spirv.InTessControl | spirv.InGeometry, rows: []variableRow{
		{"gl_InvocationID", "int", spirv.BuiltInInvocationId},
	}},
	{storage: input, stages: spirv.InTessEval, rows: []variableRow{
		{"gl_TessCoord", "vec3", spirv.BuiltInTessCoord},
	}},
	{storage: output, stages: spirv.InTessControl, rows: []variableRow{
		{"gl_TessLevelOuter", "float[4]", spirv.BuiltInTessLevelOuter},
	}},
	{storage: input, stages: spirv.InTessEval, rows: []variableRow{
		{"gl_TessLevelOuter", "float[4]", spirv.BuiltInTessLevelOuter},
	}},
	{storage: output, stages: spirv.InTessControl, rows: []variableRow{
		{"gl_TessLevelInner", "float[2]", spirv.BuiltInTessLevelInner},
	}},
	{storage: input, stages: spirv.InTessEval, rows: []variableRow{
		{"gl_TessLevelInner", "float[2]", spirv.BuiltInTessLevelInner},
	}},
	{storage: input, stages: spirv.InGeometry, rows: []variableRow{
		{"gl_PrimitiveIDIn", "int", spirv.BuiltInPrimitiveId},
	}},
	{storage: output, stages: spirv.InGeometry | spirv.InMesh, in: inEveryPrimitive, rows: []variableRow{
		{"gl_PrimitiveID", "int", spirv.BuiltInPrimitiveId},
	}},
	{
		storage: input, stages: spirv.InTessellation | spirv.InFragment | hitGroup, needs: feature.PrimitiveIDInput,
		rows: []variableRow{
			{"gl_PrimitiveID", "int", spirv.BuiltInPrimitiveId},
		},
	},
	{storage: output, stages: spirv.InGeometry | spirv.InMesh, in: inEveryPrimitive, rows: []variableRow{
		{"gl_Layer", "int", spirv.BuiltInLayer},
	}},
	{storage: input, stages: spirv.InFragment, needs: feature.LayerInput, rows: []variableRow{
		{"gl_Layer", "int", spirv.BuiltInLayer},
	}},
	{
		storage: output, stages: spirv.InVertex | spirv.InTessEval, needs: feature.ARB_shader_viewport_layer_array,
		rows: []variableRow{
			{"gl_Layer", "int", spirv.BuiltInLayer},
		},
	},
	{
		storage: output, stages: spirv.InGeometry | spirv.InMesh, needs: feature.ViewportOutput, in: inEveryPrimitive,
		rows: []variableRow{
			{"gl_ViewportIndex", "int", spirv.BuiltInViewportIndex},
		},
	},
	{storage: input, stages: spirv.InFragment, needs: feature.ViewportInput, rows: []variableRow{
		{"gl_ViewportIndex", "int", spirv.BuiltInViewportIndex},
	}},
	{
		storage: output, stages: spirv.InVertex | spirv.InTessEval, needs: feature.ARB_shader_viewport_layer_array,
		rows: []variableRow{
			{"gl_ViewportIndex", "int", spirv.BuiltInViewportIndex},
		},
	},
	{storage: input, stages: spirv.InFragment, rows: []variableRow{
		{"gl_FragCoord", "vec4", spirv.BuiltInFragCoord},
		{"gl_FrontFacing", "bool", spirv.BuiltInFrontFacing},
		{"gl_PointCoord", "vec2", spirv.BuiltInPointCoord},
	}},
	{storage: output, stages: spirv.InFragment, rows: []variableRow{
		{"gl_FragDepth", "float", spirv.BuiltInFragDepth},
	}},
	{storage: input, stages: spirv.InFragment, needs: feature.HelperInvocation, rows: []variableRow{
		{"gl_HelperInvocation", "bool", spirv.BuiltInHelperInvocation},
	}},
	{storage: input, stages: spirv.InFragment, needs: feature.ClipDistance, rows: []variableRow{
		{"gl_ClipDistance", "float[]", spirv.BuiltInClipDistance},
	}},
	{storage: input, stages: spirv.InFragment, needs: feature.CullDistance, rows: []variableRow{
		{"gl_CullDistance", "float[]", spirv.BuiltInCullDistance},
	}},
	{storage: input, stages: spirv.InFragment, needs: feature.SampleVariables, rows: []variableRow{
		{"gl_SampleID", "int", spirv.BuiltInSampleId},
		{"gl_SamplePosition", "vec2", spirv.BuiltInSamplePosition},
	}},
	{storage: input, stages: spirv.InFragment, needs: feature.SampleMaskInput, rows: []variableRow{
		{"gl_SampleMaskIn", "int[1]", spirv.BuiltInSampleMask},
	}},
	{storage: output, stages: spirv.InFragment, needs: feature.SampleVariables, rows: []variableRow{
		{"gl_SampleMask", "int[1]", spirv.BuiltInSampleMask},
	}},
	{storage: output, stages: spirv.InFragment, needs: feature.ARB_shader_stencil_export, rows: []variableRow{
		{"gl_FragStencilRefARB", "int", spirv.BuiltInFragStencilRefEXT},
	}},
	{storage: input, stages: spirv.InFragment, needs: feature.EXT_fragment_shader_barycentric, rows: []variableRow{
		{"gl_BaryCoordEXT", "vec3", spirv.BuiltInBaryCoordKHR},
		{"gl_BaryCoordNoPerspEXT", "vec3", spirv.BuiltInBaryCoordNoPerspKHR},
	}},
	{storage: input, stages: spirv.InFragment, needs: feature.EXT_fragment_invocation_density, rows: []variableRow{
		{"gl_FragSizeEXT", "ivec2", spirv.BuiltInFragSizeEXT},
		{"gl_FragInvocationCountEXT", "int", spirv.BuiltInFragInvocationCountEXT},
	}},
	{storage: input, stages: spirv.InFragment, needs: feature.EXT_fragment_shading_rate, rows: []variableRow{
		{"gl_ShadingRateEXT", "int", spirv.BuiltInShadingRateKHR},
	}},
	{
		storage: output, stages: spirv.InVertex | spirv.InGeometry | spirv.InMesh,
		needs: feature.EXT_fragment_shading_rate, in: inMeshPrimitiveEXT,
		rows: []variableRow{
			{"gl_PrimitiveShadingRateEXT", "int", spirv.BuiltInPrimitiveShadingRateKHR},
		},
	},
	{
		storage: input, stages: beforeRaster | spirv.InMesh | spirv.InFragment, needs: feature.EXT_multiview,
		rows: []variableRow{
			{"gl_ViewIndex", "int", spirv.BuiltInViewIndex},
		},
	},
	{storage: input, needs: feature.EXT_device_group, rows: []variableRow{
		{"gl_DeviceIndex", "int", spirv.BuiltInDeviceIndex},
	}},
	{storage: input, stages: spirv.InWorkgroups, rows: []variableRow{
		{"gl_NumWorkGroups", "uvec3", spirv.BuiltInNumWorkgroups},
		{"gl_WorkGroupID", "uvec3", spirv.BuiltInWorkgroupId},
		{"gl_LocalInvocationID", "uvec3", spirv.BuiltInLocalInvocationId},
		{"gl_GlobalInvocationID", "uvec3", spirv.BuiltInGlobalInvocationId},
		{"gl_LocalInvocationIndex", "uint", spirv.BuiltInLocalInvocationIndex},
	}},
	{storage: input, stages: spirv.InWorkgroups, needs: feature.KHR_shader_subgroup_basic, rows: []variableRow{
		{"gl_NumSubgroups", "uint", spirv.BuiltInNumSubgroups},
		{"gl_SubgroupID", "uint", spirv.BuiltInSubgroupId},
	}},
	{storage: input, needs: feature.KHR_shader_subgroup_basic, rows: []variableRow{
		{"gl_SubgroupSize", "uint", spirv.BuiltInSubgroupSize},
		{"gl_SubgroupInvocationID", "uint", spirv.BuiltInSubgroupLocalInvocationId},
	}},
	{storage: input, needs: feature.KHR_shader_subgroup_ballot, rows: []variableRow{
		{"gl_SubgroupEqMask", "uvec4", spirv.BuiltInSubgroupEqMask},
		{"gl_SubgroupGeMask", "uvec4", spirv.BuiltInSubgroupGeMask},
		{"gl_SubgroupGtMask", "uvec4", spirv.BuiltInSubgroupGtMask},
		{"gl_SubgroupLeMask", "uvec4", spirv.BuiltInSubgroupLeMask},
		{"gl_SubgroupLtMask", "uvec4", spirv.BuiltInSubgroupLtMask},
	}},
	{storage: input, needs: feature.ARB_shader_ballot, rows: []variableRow{
		{"gl_SubGroupSizeARB", "uint", spirv.BuiltInSubgroupSize},
		{"gl_SubGroupInvocationARB", "uint", spirv.BuiltInSubgroupLocalInvocationId},
		{"gl_SubGroupEqMaskARB", "uvec4", spirv.BuiltInSubgroupEqMask},
		{"gl_SubGroupGeMaskARB", "uvec4", spirv.BuiltInSubgroupGeMask},
		{"gl_SubGroupGtMaskARB", "uvec4", spirv.BuiltInSubgroupGtMask},
		{"gl_SubGroupLeMaskARB", "uvec4", spirv.BuiltInSubgroupLeMask},
		{"gl_SubGroupLtMaskARB", "uvec4", spirv.BuiltInSubgroupLtMask},
	}},
	{storage: output, stages: spirv.InMesh, in: inMeshPrimitiveEXT, rows: []variableRow{
		{"gl_CullPrimitiveEXT", "bool", spirv.BuiltInCullPrimitiveEXT},
	}},
	{storage: output, stages: spirv.InMesh, rows: []variableRow{
		{"gl_PrimitivePointIndicesEXT", "uint[]", spirv.BuiltInPrimitivePointIndicesEXT},
		{"gl_PrimitiveLineIndicesEXT", "uvec2[]", spirv.BuiltInPrimitiveLineIndicesEXT},
		{"gl_PrimitiveTriangleIndicesEXT", "uvec3[]", spirv.BuiltInPrimitiveTriangleIndicesEXT},
	}},
	{storage: input, stages: spirv.InRayTracing, needs: feature.EXT_ray_tracing, rows: []variableRow{
		{"gl_LaunchIDEXT", "uvec3", spirv.BuiltInLaunchIdKHR},
		{"gl_LaunchSizeEXT", "uvec3", spirv.BuiltInLaunchSizeKHR},
	}},
	{storage: input, stages: hitGroup, rows: []variableRow{
		{"gl_InstanceID", "int", spirv.BuiltInInstanceId},
	}},
	{storage: input, stages: hitGroup, needs: feature.EXT_ray_tracing, rows: []variableRow{
		{"gl_InstanceCustomIndexEXT", "int", spirv.BuiltInInstanceCustomIndexKHR},
		{"gl_GeometryIndexEXT", "int", spirv.BuiltInRayGeometryIndexKHR},
	}},
	{storage: input, stages: hitGroup | spirv.InMiss, needs: feature.EXT_ray_tracing, rows: []variableRow{
		{"gl_WorldRayOriginEXT", "vec3", spirv.BuiltInWorldRayOriginKHR},
		{"gl_WorldRayDirectionEXT", "vec3", spirv.BuiltInWorldRayDirectionKHR},
	}},
	{storage: input, stages: hitGroup, needs: feature.EXT_ray_tracing, rows: []variableRow{
		{"gl_ObjectRayOriginEXT", "vec3", spirv.BuiltInObjectRayOriginKHR},
		{"gl_ObjectRayDirectionEXT", "vec3", spirv.BuiltInObjectRayDirectionKHR},
	}},
	{storage: input, stages: hitGroup | spirv.InMiss, needs: feature.EXT_ray_tracing, rows: []variableRow{
		{"gl_RayTminEXT", "float", spirv.BuiltInRayTminKHR},
		{"gl_RayTmaxEXT", "float", spirv.BuiltInRayTmaxKHR},
		{"gl_IncomingRayFlagsEXT", "uint", spirv.BuiltInIncomingRayFlagsKHR},
	}},
	{storage: input, stages: spirv.InAnyHit | spirv.InClosestHit, needs: feature.EXT_ray_tracing, rows: []variableRow{
		{"gl_HitTEXT", "float", spirv.BuiltInRayTmaxKHR},
		{"gl_HitKindEXT", "uint", spirv.BuiltInHitKindKHR},
	}},
	{storage: input, stages: hitGroup, needs: feature.EXT_ray_tracing, rows: []variableRow{
		{"gl_ObjectToWorldEXT", "mat4x3", spirv.BuiltInObjectToWorldKHR},
		{"gl_WorldToObjectEXT", "mat4x3", spirv.BuiltInWorldToObjectKHR},
		{"gl_ObjectToWorld3x4EXT", "mat4x3", spirv.BuiltInObjectToWorldKHR},
		{"gl_WorldToObject3x4EXT", "mat4x3", spirv.BuiltInWorldToObjectKHR},
	}},
	{storage: input, stages: hitGroup | spirv.InMiss, needs: feature.EXT_ray_cull_mask, rows: []variableRow{
		{"gl_CullMaskEXT", "uint", spirv.BuiltInCullMaskKHR},
	}},
	{
		storage: input, stages: spirv.InAnyHit | spirv.InClosestHit, needs: feature.EXT_ray_tracing_position_fetch,
		rows: []variableRow{
			{"gl_HitTriangleVertexPositionsEXT", "vec3[3]", spirv.BuiltInHitTriangleVertexPositionsKHR},
		},
	},
	{storage: input, stages: hitGroup | spirv.InMiss, needs: feature.NV_ray_tracing_motion_blur, rows: []variableRow{
		{"gl_CurrentRayTimeNV", "float", spirv.BuiltInCurrentRayTimeNV},
	}},
	{
		storage: input, stages: spirv.InAnyHit | spirv.InClosestHit, needs: feature.NV_cluster_acceleration_structure,
		rows: []variableRow{
			{"gl_ClusterIDNV", "int", spirv.BuiltInClusterIDNV},
		},
	},
	{
		storage: input, stages: spirv.InAnyHit | spirv.InClosestHit, needs: feature.NV_displacement_micromap,
		rows: []variableRow{
			{"gl_HitMicroTriangleVertexPositionsNV", "vec3[3]", spirv.BuiltInHitMicroTriangleVertexPositionsNV},
			{"gl_HitMicroTriangleVertexBarycentricsNV", "vec2[3]", spirv.BuiltInHitMicroTriangleVertexBarycentricsNV},
		},
	},
	{storage: input, needs: feature.NV_displacement_micromap, rows: []variableRow{
		{"gl_HitKindFrontFacingMicroTriangleNV", "uint", spirv.BuiltInHitKindFrontFacingMicroTriangleNV},
		{"gl_HitKindBackFacingMicroTriangleNV", "uint", spirv.BuiltInHitKindBackFacingMicroTriangleNV},
	}},
	{
		storage: input, stages: spirv.InAnyHit | spirv.InClosestHit, needs: feature.NV_linear_swept_spheres,
		rows: []variableRow{
			{"gl_HitIsSphereNV", "bool", spirv.BuiltInHitIsSphereNV},
			{"gl_HitIsLSSNV", "bool", spirv.BuiltInHitIsLSSNV},
			{"gl_HitSpherePositionNV", "vec3", spirv.BuiltInHitSpherePositionNV},
			{"gl_HitSphereRadiusNV", "float", spirv.BuiltInHitSphereRadiusNV},
			{"gl_HitLSSPositionsNV", "vec3[2]", spirv.BuiltInHitLSSPositionsNV},
			{"gl_HitLSSRadiiNV", "float[2]", spirv.BuiltInHitLSSRadiiNV},
		},
	},
	{storage: input, needs: feature.NV_shader_sm_builtins, rows: []variableRow{
		{"gl_WarpsPerSMNV", "uint", spirv.BuiltInWarpsPerSMNV},
		{"gl_SMCountNV", "uint", spirv.BuiltInSMCountNV},
		{"gl_WarpIDNV", "uint", spirv.BuiltInWarpIDNV},
		{"gl_SMIDNV", "uint", spirv.BuiltInSMIDNV},
	}},
	{storage: input, needs: feature.ARM_shader_core_builtins, rows: []variableRow{
		{"gl_CoreIDARM", "uint", spirv.BuiltInCoreIDARM},
		{"gl_CoreCountARM", "uint", spirv.BuiltInCoreCountARM},
		{"gl_CoreMaxIDARM", "uint", spirv.BuiltInCoreMaxIDARM},
		{"gl_WarpIDARM", "uint", spirv.BuiltInWarpIDARM},
		{"gl_WarpMaxIDARM", "uint", spirv.BuiltInWarpMaxIDARM},
	}},
	{
		storage: input, stages: spirv.InFragment, needs: feature.NV_conservative_raster_underestimation,
		rows: []variableRow{
			{"gl_FragFullyCoveredNV", "bool", spirv.BuiltInFullyCoveredEXT},
		},
	},
	{storage: input, stages: spirv.InFragment, needs: feature.NV_shading_rate_image, rows: []variableRow{
		{"gl_FragmentSizeNV", "ivec2", spirv.BuiltInFragSizeEXT},
		{"gl_InvocationsPerPixelNV", "int", spirv.BuiltInFragInvocationCountEXT},
	}},
	{storage: input, stages: beforeRaster | spirv.InFragment, needs: feature.MultiviewOVR, rows: []variableRow{
		{"gl_ViewID_OVR", "int", spirv.BuiltInViewIndex},
	}},

	// What the extensions for several views, for NVIDIA's meshes, for explicit interpolation and for tiles add.
	{storage: output, stages: spirv.InVertex | spirv.InTessEval, needs: feature.NV_viewport_array2, rows: []variableRow{
		{"gl_Layer", "int", spirv.BuiltInLayer},
		{"gl_ViewportIndex", "int", spirv.BuiltInViewportIndex},
	}},
	{storage: output, stages: spirv.InTessControl, needs: feature.NV_viewport_array2, rows: []variableRow{
		{"gl_Layer", "int", spirv.BuiltInLayer},
	}},
	{
		storage: output, stages: beforeRaster, needs: feature.NV_viewport_array2, in: inOutputVertexNV,
		rows: []variableRow{
			{"gl_ViewportMask", "int[]", spirv.BuiltInViewportMaskNV},
		},
	},
	{
		storage: output, stages: beforeRaster, needs: feature.NV_stereo_view_rendering, in: inAnyVertexNV,
		rows: []variableRow{
			{"gl_SecondaryPositionNV", "vec4", spirv.BuiltInSecondaryPositionNV},
		},
	},
	{
		storage: output, stages: beforeRaster, needs: feature.NV_stereo_view_rendering, in: inOutputVertexNV,
		rows: []variableRow{
			{"gl_SecondaryViewportMaskNV", "int[]", spirv.BuiltInSecondaryViewportMaskNV},
		},
	},
	{
		storage: output, stages: beforeRaster, needs: feature.NVX_multiview_per_view_attributes, in: inAnyVertexNV,
		rows: []variableRow{
			{"gl_PositionPerViewNV", "vec4[]", spirv.BuiltInPositionPerViewNV},
		},
	},
	{
		storage: output, stages: beforeRaster, needs: feature.NVX_multiview_per_view_attributes, in: inOutputVertexNV,
		rows: []variableRow{
			{"gl_ViewportMaskPerViewNV", "int[]", spirv.BuiltInViewportMaskPerViewNV},
		},
	},
	{storage: input, stages: spirv.InTask | spirv.InMesh, needs: feature.NV_mesh_shader, rows: []variableRow{
		{"gl_MeshViewCountNV", "uint", spirv.BuiltInMeshViewCountNV},
		{"gl_MeshViewIndicesNV", "uint[4]", spirv.BuiltInMeshViewIndicesNV},
		{"gl_DrawID", "int", spirv.BuiltInDrawIndex},
	}},
	{storage: output, stages: spirv.InTask, needs: feature.NV_mesh_shader, rows: []variableRow{
		{"gl_TaskCountNV", "uint", spirv.BuiltInTaskCountNV},
	}},
	{storage: output, stages: spirv.InMesh, needs: feature.NV_mesh_shader, rows: []variableRow{
		{"gl_PrimitiveCountNV", "uint", spirv.BuiltInPrimitiveCountNV},
		{"gl_PrimitiveIndicesNV", "uint[]", spirv.BuiltInPrimitiveIndicesNV},
	}},
	{
		storage: output, stages: spirv.InMesh, needs: feature.NV_mesh_shader, in: inMeshVertexNV, perView: true,
		rows: []variableRow{
			{"gl_PositionPerViewNV", "vec4", spirv.BuiltInPositionPerViewNV},
			{"gl_ClipDistancePerViewNV", "float[]", spirv.BuiltInClipDistancePerViewNV},
			{"gl_CullDistancePerViewNV", "float[]", spirv.BuiltInCullDistancePerViewNV},
		},
	},
	{storage: output, stages: spirv.InMesh, needs: feature.NV_mesh_shader, in: inMeshPrimitiveNV, rows: []variableRow{
		{"gl_ViewportMask", "int[]", spirv.BuiltInViewportMaskNV},
	}},
	{
		storage: output, stages: spirv.InMesh, needs: feature.NV_mesh_shader, in: inMeshPrimitiveNV, perView: true,
		rows: []variableRow{
			{"gl_LayerPerViewNV", "int", spirv.BuiltInLayerPerViewNV},
			{"gl_ViewportMaskPerViewNV", "int[]", spirv.BuiltInViewportMaskPerViewNV},
		},
	},
	{storage: input, stages: spirv.InFragment, needs: feature.AMD_shader_explicit_vertex_parameter, rows: []variableRow{
		{"gl_BaryCoordNoPerspAMD", "vec2", spirv.BuiltInBaryCoordNoPerspAMD},
		{"gl_BaryCoordNoPerspCentroidAMD", "vec2", spirv.BuiltInBaryCoordNoPerspCentroidAMD},
		{"gl_BaryCoordNoPerspSampleAMD", "vec2", spirv.BuiltInBaryCoordNoPerspSampleAMD},
		{"gl_BaryCoordSmoothAMD", "vec2", spirv.BuiltInBaryCoordSmoothAMD},
		{"gl_BaryCoordSmoothCentroidAMD", "vec2", spirv.BuiltInBaryCoordSmoothCentroidAMD},
		{"gl_BaryCoordSmoothSampleAMD", "vec2", spirv.BuiltInBaryCoordSmoothSampleAMD},
		{"gl_BaryCoordPullModelAMD", "vec3", spirv.BuiltInBaryCoordPullModelAMD},
	}},
	{storage: input, stages: spirv.InFragment | spirv.InCompute, needs: feature.TileShading, rows: []variableRow{
		{"gl_TileOffsetQCOM", "uvec2", spirv.BuiltInTileOffsetQCOM},
		{"gl_TileDimensionQCOM", "uvec3", spirv.BuiltInTileDimensionQCOM},
		{"gl_TileApronSizeQCOM", "uvec2", spirv.BuiltInTileApronSizeQCOM},
	}},
}
