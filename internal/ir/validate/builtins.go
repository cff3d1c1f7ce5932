package validate

// This file has the type of each built-in variable, and the stages that take it or give it. It follows the chapter
// "Built-In Variables" of Vulkan's specification.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

type builtInRule struct {
	builtIn       spirv.BuiltIn
	shape         shape // the zero shape if it is not checked
	input, output spirv.Stages
}

const (
	afterVertex  = spirv.InTessellation | spirv.InGeometry
	beforeRaster = spirv.InVertex | afterVertex | spirv.InMesh
	routing      = beforeRaster &^ spirv.InTessControl
	afterTracing = hitting | spirv.InMiss
	atHit        = spirv.InAnyHit | spirv.InClosestHit
)

var transform = shape{kind: ir.Float, lanes: 3, columns: 4}

var builtInRules = [...]builtInRule{
	{spirv.BuiltInPosition, float4, afterVertex, beforeRaster},
	{spirv.BuiltInPointSize, float1, afterVertex, beforeRaster},
	{spirv.BuiltInClipDistance, floats, afterVertex | spirv.InFragment, beforeRaster},
	{spirv.BuiltInCullDistance, floats, afterVertex | spirv.InFragment, beforeRaster},
	{spirv.BuiltInVertexIndex, int1, spirv.InVertex, 0},
	{spirv.BuiltInInstanceIndex, int1, spirv.InVertex, 0},
	{spirv.BuiltInVertexId, int1, 0, 0},
	{spirv.BuiltInBaseVertex, int1, spirv.InVertex, 0},
	{spirv.BuiltInBaseInstance, int1, spirv.InVertex, 0},
	{spirv.BuiltInDrawIndex, int1, spirv.InVertex | spirv.InTask | spirv.InMesh, 0},
	{spirv.BuiltInDeviceIndex, int1, spirv.InAll, 0},
	{spirv.BuiltInViewIndex, int1, spirv.InAll &^ spirv.InCompute, 0},
	{spirv.BuiltInPrimitiveId, int1, afterVertex | spirv.InFragment | hitting, spirv.InGeometry | spirv.InMesh},
	{spirv.BuiltInInvocationId, int1, spirv.InTessControl | spirv.InGeometry, 0},
	{spirv.BuiltInLayer, int1, spirv.InFragment, routing},
	{spirv.BuiltInViewportIndex, int1, spirv.InFragment, routing},
	{spirv.BuiltInPrimitiveShadingRateKHR, int1, 0, spirv.InVertex | spirv.InGeometry | spirv.InMesh},
	{spirv.BuiltInTessLevelOuter, shape{kind: ir.Float, lanes: 1, length: 4}, spirv.InTessEval, spirv.InTessControl},
	{spirv.BuiltInTessLevelInner, shape{kind: ir.Float, lanes: 1, length: 2}, spirv.InTessEval, spirv.InTessControl},
	{spirv.BuiltInTessCoord, float3, spirv.InTessEval, 0},
	{spirv.BuiltInPatchVertices, int1, spirv.InTessellation, 0},

	{spirv.BuiltInFragCoord, float4, spirv.InFragment, 0},
	{spirv.BuiltInPointCoord, float2, spirv.InFragment, 0},
	{spirv.BuiltInFrontFacing, boolean, spirv.InFragment, 0},
	{spirv.BuiltInHelperInvocation, boolean, spirv.InFragment, 0},
	{spirv.BuiltInFullyCoveredEXT, boolean, spirv.InFragment, 0},
	{spirv.BuiltInSampleId, int1, spirv.InFragment, 0},
	{spirv.BuiltInSamplePosition, float2, spirv.InFragment, 0},
	{spirv.BuiltInSampleMask, ints, spirv.InFragment, spirv.InFragment},
	{spirv.BuiltInFragDepth, float1, 0, spirv.InFragment},
	{spirv.BuiltInFragStencilRefEXT, int1, 0, spirv.InFragment},
	{spirv.BuiltInShadingRateKHR, int1, spirv.InFragment, 0},
	{spirv.BuiltInFragSizeEXT, int2, spirv.InFragment, 0},
	{spirv.BuiltInFragInvocationCountEXT, int1, spirv.InFragment, 0},
	{spirv.BuiltInBaryCoordKHR, float3, spirv.InFragment, 0},
	{spirv.BuiltInBaryCoordNoPerspKHR, float3, spirv.InFragment, 0},
	{spirv.BuiltInBaryCoordNoPerspAMD, float2, spirv.InFragment, 0},
	{spirv.BuiltInBaryCoordNoPerspCentroidAMD, shape{}, spirv.InFragment, 0},
	{spirv.BuiltInBaryCoordNoPerspSampleAMD, float2, spirv.InFragment, 0},
	{spirv.BuiltInBaryCoordSmoothAMD, float2, spirv.InFragment, 0},
	{spirv.BuiltInBaryCoordSmoothCentroidAMD, float2, spirv.InFragment, 0},
	{spirv.BuiltInBaryCoordSmoothSampleAMD, float2, spirv.InFragment, 0},
	{spirv.BuiltInBaryCoordPullModelAMD, float3, spirv.InFragment, 0},

	{spirv.BuiltInGlobalInvocationId, int3, spirv.InWorkgroups, 0},
	{spirv.BuiltInLocalInvocationId, int3, spirv.InWorkgroups, 0},
	{spirv.BuiltInLocalInvocationIndex, int1, spirv.InWorkgroups, 0},
	{spirv.BuiltInWorkgroupId, int3, spirv.InWorkgroups, 0},
	{spirv.BuiltInNumWorkgroups, int3, spirv.InWorkgroups, 0},
	{spirv.BuiltInWorkgroupSize, int3, spirv.InCompute, 0},
	{spirv.BuiltInNumSubgroups, int1, spirv.InWorkgroups, 0},
	{spirv.BuiltInSubgroupId, int1, spirv.InWorkgroups, 0},
	{spirv.BuiltInSubgroupSize, int1, spirv.InAll, 0},
	{spirv.BuiltInSubgroupLocalInvocationId, int1, spirv.InAll, 0},
	{spirv.BuiltInSubgroupEqMask, int4, spirv.InAll, 0},
	{spirv.BuiltInSubgroupGeMask, int4, spirv.InAll, 0},
	{spirv.BuiltInSubgroupGtMask, int4, spirv.InAll, 0},
	{spirv.BuiltInSubgroupLeMask, int4, spirv.InAll, 0},
	{spirv.BuiltInSubgroupLtMask, int4, spirv.InAll, 0},
	{spirv.BuiltInCoreIDARM, int1, spirv.InAll, 0},
	{spirv.BuiltInCoreCountARM, int1, spirv.InAll, 0},
	{spirv.BuiltInCoreMaxIDARM, int1, spirv.InAll, 0},
	{spirv.BuiltInWarpIDARM, int1, spirv.InAll, 0},
	{spirv.BuiltInWarpMaxIDARM, int1, spirv.InAll, 0},
	{spirv.BuiltInWarpsPerSMNV, int1, spirv.InAll, 0},
	{spirv.BuiltInSMCountNV, int1, spirv.InAll, 0},
	{spirv.BuiltInWarpIDNV, int1, spirv.InAll, 0},
	{spirv.BuiltInSMIDNV, int1, spirv.InAll, 0},
	{spirv.BuiltInTileOffsetQCOM, int2, spirv.InFragment | spirv.InCompute, 0},
	{spirv.BuiltInTileDimensionQCOM, shape{}, spirv.InFragment | spirv.InCompute, 0},
	{spirv.BuiltInTileApronSizeQCOM, int2, spirv.InFragment | spirv.InCompute, 0},
	{spirv.BuiltInSamplerHeapEXT, shape{}, 0, 0},
	{spirv.BuiltInResourceHeapEXT, shape{}, 0, 0},

	{spirv.BuiltInPrimitivePointIndicesEXT, ints, 0, spirv.InMesh},
	{spirv.BuiltInPrimitiveLineIndicesEXT, shape{kind: ir.Int, lanes: 2, length: anyLength}, 0, spirv.InMesh},
	{spirv.BuiltInPrimitiveTriangleIndicesEXT, shape{kind: ir.Int, lanes: 3, length: anyLength}, 0, spirv.InMesh},
	{spirv.BuiltInCullPrimitiveEXT, boolean, 0, spirv.InMesh},
	{spirv.BuiltInTaskCountNV, int1, 0, spirv.InTask},
	{spirv.BuiltInPrimitiveCountNV, int1, 0, spirv.InMesh},
	{spirv.BuiltInPrimitiveIndicesNV, ints, 0, spirv.InMesh},
	{spirv.BuiltInMeshViewCountNV, int1, spirv.InTask | spirv.InMesh, 0},
	{spirv.BuiltInMeshViewIndicesNV, ints, spirv.InTask | spirv.InMesh, 0},
	{spirv.BuiltInViewportMaskNV, ints, afterVertex, beforeRaster},
	{spirv.BuiltInSecondaryPositionNV, float4, afterVertex, beforeRaster},
	{spirv.BuiltInSecondaryViewportMaskNV, ints, afterVertex, beforeRaster},
	{spirv.BuiltInPositionPerViewNV, shape{}, afterVertex, beforeRaster},
	{spirv.BuiltInViewportMaskPerViewNV, shape{}, afterVertex, beforeRaster},
	{spirv.BuiltInClipDistancePerViewNV, shape{}, 0, spirv.InMesh},
	{spirv.BuiltInCullDistancePerViewNV, shape{}, 0, spirv.InMesh},
	{spirv.BuiltInLayerPerViewNV, ints, 0, spirv.InMesh},

	{spirv.BuiltInLaunchIdKHR, int3, spirv.InRayTracing, 0},
	{spirv.BuiltInLaunchSizeKHR, int3, spirv.InRayTracing, 0},
	{spirv.BuiltInWorldRayOriginKHR, float3, afterTracing, 0},
	{spirv.BuiltInWorldRayDirectionKHR, float3, afterTracing, 0},
	{spirv.BuiltInRayTminKHR, float1, afterTracing, 0},
	{spirv.BuiltInRayTmaxKHR, float1, afterTracing, 0},
	{spirv.BuiltInIncomingRayFlagsKHR, int1, afterTracing, 0},
	{spirv.BuiltInCullMaskKHR, int1, afterTracing, 0},
	{spirv.BuiltInCurrentRayTimeNV, float1, afterTracing, 0},
	{spirv.BuiltInObjectRayOriginKHR, float3, hitting, 0},
	{spirv.BuiltInObjectRayDirectionKHR, float3, hitting, 0},
	{spirv.BuiltInInstanceId, int1, hitting, 0},
	{spirv.BuiltInInstanceCustomIndexKHR, int1, hitting, 0},
	{spirv.BuiltInRayGeometryIndexKHR, int1, hitting, 0},
	{spirv.BuiltInObjectToWorldKHR, transform, hitting, 0},
	{spirv.BuiltInWorldToObjectKHR, transform, hitting, 0},
	{spirv.BuiltInHitTNV, float1, atHit, 0},
	{spirv.BuiltInHitKindKHR, int1, atHit, 0},
	{spirv.BuiltInHitTriangleVertexPositionsKHR, shape{kind: ir.Float, lanes: 3, length: 3}, atHit, 0},
	{spirv.BuiltInHitMicroTriangleVertexPositionsNV, shape{}, atHit, 0},
	{spirv.BuiltInHitMicroTriangleVertexBarycentricsNV, shape{}, atHit, 0},
	{spirv.BuiltInHitKindFrontFacingMicroTriangleNV, int1, spirv.InRayTracing, 0},
	{spirv.BuiltInHitKindBackFacingMicroTriangleNV, int1, spirv.InRayTracing, 0},
	{spirv.BuiltInHitIsSphereNV, boolean, atHit, 0},
	{spirv.BuiltInHitIsLSSNV, boolean, atHit, 0},
	{spirv.BuiltInHitSpherePositionNV, float3, atHit, 0},
	{spirv.BuiltInHitSphereRadiusNV, float1, atHit, 0},
	{spirv.BuiltInHitLSSPositionsNV, shape{kind: ir.Float, lanes: 3, length: 2}, atHit, 0},
	{spirv.BuiltInHitLSSRadiiNV, shape{kind: ir.Float, lanes: 1, length: 2}, atHit, 0},
	{spirv.BuiltInClusterIDNV, int1, atHit, 0},
}

func (v *Validator) ruleFor(builtIn spirv.BuiltIn) *builtInRule {
	for i := range builtInRules {
		if builtInRules[i].builtIn == builtIn {
			return &builtInRules[i]
		}
	}
	info := spirv.KindBuiltIn.Enumerant(uint32(builtIn))
	v.need(info != nil, "it is a built-in that SPIR-V does not have")
	v.refuseIfForKernels("the built-in "+info.Name, &info.Needs)
	v.unsupported("the built-in " + info.Name)
	return nil
}

// checkBuiltInDecoration applies the rules that hold in any stage.
func (v *Validator) checkBuiltInDecoration(d ir.Decoration) {
	builtIn := spirv.BuiltIn(d.Arg)
	rule := v.ruleFor(builtIn)
	n := v.notesOn(d.Target, int(d.Member))
	v.needInVulkan(!n.hasAny(spirv.DecorationLocation, spirv.DecorationComponent), "a built-in has no location")
	if builtIn == spirv.BuiltInTessLevelOuter || builtIn == spirv.BuiltInTessLevelInner {
		v.needInVulkan(n.has(spirv.DecorationPatch), "the levels of tessellation have the decoration Patch")
	}
	isHeap := builtIn == spirv.BuiltInSamplerHeapEXT || builtIn == spirv.BuiltInResourceHeapEXT
	t := v.typeOfTarget(d.Target, int(d.Member))
	fits := rule.shape == shape{} || v.fits(t, rule.shape)
	switch {
	case d.Member == ir.Whole && isHeap:
		v.need(v.pointsInto(d.Target, inUniformConstant), "a heap has the storage class UniformConstant")
	case d.Member == ir.Whole:
		v.need(v.pointsInto(d.Target, stageIO), "a built-in must be an input or an output")
		fits = fits || v.IsArray(t) && v.fits(v.Part(t, 0), rule.shape) // Whether it may be that depends on the stage.
	default:
		v.need(builtIn != spirv.BuiltInWorkgroupSize && !isHeap, "a member cannot be this built-in")
	}
	if !fits {
		v.failShape(rule)
	}
}

func (v *Validator) failShape(rule *builtInRule) {
	v.fail("the built-in %s must be %v", nameOf(spirv.KindBuiltIn, rule.builtIn), rule.shape)
}

// A stageBuiltIn is a variable or a member that is built in, as a part of an entry point's interface.
type stageBuiltIn struct {
	variable         ir.Value
	notes            *notes
	t                ir.Type
	isUsed, isMember bool
}

func (v *Validator) checkBuiltIn(e *entryPoint, b stageBuiltIn) {
	builtIn := b.notes.builtIn
	rule := v.ruleFor(builtIn)
	class := v.ClassOf(b.variable)
	stages := rule.input
	if class == spirv.StorageClassOutput {
		stages = rule.output
	}
	isPerVertex := builtIn <= spirv.BuiltInCullDistance || rule.shape.length == 0 && e.stage == spirv.Mesh
	mayBeArrayed := isPerVertex && v.isArrayed(e, b.variable)
	if rule.shape != (shape{}) && !v.fits(b.t, rule.shape) && !mayBeArrayed {
		v.failShape(rule)
	}
	if builtIn == spirv.BuiltInWorkgroupSize {
		v.need(e.mode(spirv.ExecutionModeTileShadingRateQCOM) != nil, "WorkgroupSize must be a constant")
	}
	if !v.isVulkan {
		return
	}
	taken := takenBuiltIn{builtIn: builtIn, class: class}
	name := nameOf(spirv.KindBuiltIn, builtIn)
	// glslang writes a block twice if a shader declares its array anew, and validators let that pass.
	isCounted := !b.isMember || !v.IsArray(v.pointee(b.variable))
	switch {
	case isCounted && slices.Contains(v.locations.builtIns, taken):
		v.fail("an entry point has the built-in %s twice", name)
	case !stages.Has(e.stage) && (b.isUsed || stages == 0):
		v.fail("a %s shader has no built-in %s of the class %s", e.stage, name, nameOf(spirv.KindStorageClass, class))
	case builtIn == spirv.BuiltInFragDepth && b.isUsed:
		v.needInVulkan(e.mode(spirv.ExecutionModeDepthReplacing) != nil, "FragDepth needs the mode DepthReplacing")
	case e.Model == spirv.ExecutionModelMeshEXT && class == spirv.StorageClassOutput:
		v.checkMeshOutput(e, b)
	}
	if isCounted {
		v.locations.builtIns = append(v.locations.builtIns, taken)
	}
}

// checkMeshOutput holds a built-in to the primitives and the counts that the execution modes give.
func (v *Validator) checkMeshOutput(e *entryPoint, b stageBuiltIn) {
	count := spirv.ExecutionModeOutputPrimitivesEXT
	switch b.notes.builtIn {
	case spirv.BuiltInPrimitivePointIndicesEXT:
		v.need(e.mode(spirv.ExecutionModeOutputPoints) != nil, "the mesh is not made of points")
	case spirv.BuiltInPrimitiveLineIndicesEXT:
		v.need(e.mode(spirv.ExecutionModeOutputLinesEXT) != nil, "the mesh is not made of lines")
	case spirv.BuiltInPrimitiveTriangleIndicesEXT:
		v.need(e.mode(spirv.ExecutionModeOutputTrianglesEXT) != nil, "the mesh is not made of triangles")
	case spirv.BuiltInPrimitiveId, spirv.BuiltInLayer, spirv.BuiltInViewportIndex, spirv.BuiltInCullPrimitiveEXT,
		spirv.BuiltInPrimitiveShadingRateKHR:
		const perPrimitive = spirv.DecorationPerPrimitiveEXT
		v.need(b.notes.has(perPrimitive) || v.isDecorated(b.variable, perPrimitive),
			"this built-in of a mesh needs the decoration PerPrimitiveEXT")
	default:
		count = spirv.ExecutionModeOutputVertices
	}
	t := v.pointee(b.variable)
	if v.TypeOp(t) != spirv.OpTypeArray || v.Parts(t) != 0 && v.Parts(t) != int(e.mode(count).Args[0].Lit()) {
		v.fail("it must be an array as long as %s says", nameOf(spirv.KindExecutionMode, count))
	}
}
