package validate

// This file says which execution modes each stage can have, and which it must.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// modeGroups is a set of groups of modes. An entry point has at most one mode of a group.
type modeGroups uint16

const (
	origin modeGroups = 1 << iota
	depthBound
	frontStencilBound
	backStencilBound
	interlock
	spacing
	winding
	inputPrimitive
	outputPrimitive
	vertexCount
	primitiveCount
	derivativeGroup
)

var groupNames = [...]string{
	"its origin", "how it changes the depth", "how it changes the front stencil", "how it changes the back stencil",
	"its kind of interlock", "its spacing", "its winding", "the primitive that it takes", "the primitive that it gives",
	"OutputVertices", "OutputPrimitivesEXT", "its groups for derivatives",
}

// requiredModes has the groups that a stage needs a mode of. The two stages of tessellation share theirs.
var requiredModes = [spirv.StageCount]modeGroups{
	spirv.Fragment: origin,
	spirv.Geometry: inputPrimitive | outputPrimitive,
	spirv.Mesh:     outputPrimitive | vertexCount | primitiveCount,
}

type modeRule struct {
	kind   spirv.ExecutionMode
	stages spirv.Stages
	group  modeGroups
}

var modeRules = [...]modeRule{
	{spirv.ExecutionModeOriginUpperLeft, spirv.InFragment, origin},
	{spirv.ExecutionModeOriginLowerLeft, spirv.InFragment, origin},
	{spirv.ExecutionModePixelCenterInteger, spirv.InFragment, 0},
	{spirv.ExecutionModeEarlyFragmentTests, spirv.InFragment, 0},
	{spirv.ExecutionModeEarlyAndLateFragmentTestsAMD, spirv.InFragment, 0},
	{spirv.ExecutionModePostDepthCoverage, spirv.InFragment, 0},
	{spirv.ExecutionModeDepthReplacing, spirv.InFragment, 0},
	{spirv.ExecutionModeDepthGreater, spirv.InFragment, depthBound},
	{spirv.ExecutionModeDepthLess, spirv.InFragment, depthBound},
	{spirv.ExecutionModeDepthUnchanged, spirv.InFragment, depthBound},
	{spirv.ExecutionModeStencilRefReplacingEXT, spirv.InFragment, 0},
	{spirv.ExecutionModeStencilRefUnchangedFrontAMD, spirv.InFragment, frontStencilBound},
	{spirv.ExecutionModeStencilRefGreaterFrontAMD, spirv.InFragment, frontStencilBound},
	{spirv.ExecutionModeStencilRefLessFrontAMD, spirv.InFragment, frontStencilBound},
	{spirv.ExecutionModeStencilRefUnchangedBackAMD, spirv.InFragment, backStencilBound},
	{spirv.ExecutionModeStencilRefGreaterBackAMD, spirv.InFragment, backStencilBound},
	{spirv.ExecutionModeStencilRefLessBackAMD, spirv.InFragment, backStencilBound},
	{spirv.ExecutionModePixelInterlockOrderedEXT, spirv.InFragment, interlock},
	{spirv.ExecutionModePixelInterlockUnorderedEXT, spirv.InFragment, interlock},
	{spirv.ExecutionModeSampleInterlockOrderedEXT, spirv.InFragment, interlock},
	{spirv.ExecutionModeSampleInterlockUnorderedEXT, spirv.InFragment, interlock},
	{spirv.ExecutionModeShadingRateInterlockOrderedEXT, spirv.InFragment, interlock},
	{spirv.ExecutionModeShadingRateInterlockUnorderedEXT, spirv.InFragment, interlock},
	{spirv.ExecutionModeNonCoherentColorAttachmentReadEXT, spirv.InFragment, 0},
	{spirv.ExecutionModeNonCoherentDepthAttachmentReadEXT, spirv.InFragment, 0},
	{spirv.ExecutionModeNonCoherentStencilAttachmentReadEXT, spirv.InFragment, 0},
	{spirv.ExecutionModeNonCoherentTileAttachmentReadQCOM, spirv.InFragment, 0},
	{spirv.ExecutionModeRequireFullQuadsKHR, spirv.InFragment, 0},
	{spirv.ExecutionModeQuadDerivativesKHR, spirv.InFragment | spirv.InCompute, 0},

	{spirv.ExecutionModeSpacingEqual, spirv.InTessellation, spacing},
	{spirv.ExecutionModeSpacingFractionalEven, spirv.InTessellation, spacing},
	{spirv.ExecutionModeSpacingFractionalOdd, spirv.InTessellation, spacing},
	{spirv.ExecutionModeVertexOrderCw, spirv.InTessellation, winding},
	{spirv.ExecutionModeVertexOrderCcw, spirv.InTessellation, winding},
	{spirv.ExecutionModePointMode, spirv.InTessellation, 0},
	{spirv.ExecutionModeQuads, spirv.InTessellation, inputPrimitive},
	{spirv.ExecutionModeIsolines, spirv.InTessellation, inputPrimitive},
	{spirv.ExecutionModeTriangles, spirv.InTessellation | spirv.InGeometry, inputPrimitive},
	{spirv.ExecutionModeInputPoints, spirv.InGeometry, inputPrimitive},
	{spirv.ExecutionModeInputLines, spirv.InGeometry, inputPrimitive},
	{spirv.ExecutionModeInputLinesAdjacency, spirv.InGeometry, inputPrimitive},
	{spirv.ExecutionModeInputTrianglesAdjacency, spirv.InGeometry, inputPrimitive},
	{spirv.ExecutionModeInvocations, spirv.InGeometry, 0},
	{spirv.ExecutionModeOutputLineStrip, spirv.InGeometry, outputPrimitive},
	{spirv.ExecutionModeOutputTriangleStrip, spirv.InGeometry, outputPrimitive},
	{spirv.ExecutionModeOutputPoints, spirv.InGeometry | spirv.InMesh, outputPrimitive},
	{spirv.ExecutionModeOutputLinesEXT, spirv.InMesh, outputPrimitive},
	{spirv.ExecutionModeOutputTrianglesEXT, spirv.InMesh, outputPrimitive},
	{spirv.ExecutionModeOutputVertices, spirv.InTessellation | spirv.InGeometry | spirv.InMesh, vertexCount},
	{spirv.ExecutionModeOutputPrimitivesEXT, spirv.InMesh, primitiveCount},

	{spirv.ExecutionModeDerivativeGroupQuadsKHR, spirv.InAll, derivativeGroup},
	{spirv.ExecutionModeDerivativeGroupLinearKHR, spirv.InAll, derivativeGroup},
	{spirv.ExecutionModeTileShadingRateQCOM, spirv.InCompute, 0},
	{spirv.ExecutionModeLocalSize, 0, 0}, // A stage that has workgroups keeps their size elsewhere.
	{spirv.ExecutionModeLocalSizeId, 0, 0},

	{spirv.ExecutionModeXfb, spirv.InAll, 0},
	{spirv.ExecutionModeSubgroupUniformControlFlowKHR, spirv.InAll, 0},
	{spirv.ExecutionModeMaximallyReconvergesKHR, spirv.InAll, 0},
	{spirv.ExecutionModeDenormPreserve, spirv.InAll, 0},
	{spirv.ExecutionModeDenormFlushToZero, spirv.InAll, 0},
	{spirv.ExecutionModeSignedZeroInfNanPreserve, spirv.InAll, 0},
	{spirv.ExecutionModeRoundingModeRTE, spirv.InAll, 0},
	{spirv.ExecutionModeRoundingModeRTZ, spirv.InAll, 0},
	{spirv.ExecutionModeFPFastMathDefault, spirv.InAll, 0},
	{spirv.ExecutionModeArithmeticPoisonKHR, spirv.InAll, 0},
	{spirv.ExecutionModeShader64BitIndexingEXT, spirv.InAll, 0},
}

// maxModes is more than an entry point can have without repeating one.
const maxModes = 2 * len(modeRules)

func (v *Validator) checkModes(e *entryPoint) {
	v.need(len(e.Modes) < maxModes, "it has an execution mode twice")
	for i, mode := range e.Modes {
		info := spirv.KindExecutionMode.Enumerant(uint32(mode.Kind))
		row := slices.IndexFunc(modeRules[:], func(r modeRule) bool { return r.kind == mode.Kind })
		if row < 0 {
			v.refuseIfForKernels("the execution mode "+info.Name, &info.Needs)
			v.unsupported("the execution mode " + info.Name)
		}
		rule := modeRules[row]
		switch {
		case !rule.stages.Has(e.stage):
			v.fail("a %s shader cannot have the execution mode %s", e.stage, info.Name)
		case slices.ContainsFunc(e.Modes[:i], func(earlier ir.Mode) bool { return repeats(earlier, mode) }):
			v.fail("it has the execution mode %s twice", info.Name)
		case e.groups&rule.group != 0:
			v.fail("the execution mode %s contradicts another", info.Name)
		}
		e.groups |= rule.group
		v.checkModeOperands(e, mode, info)
	}
	for i, name := range groupNames {
		if requiredModes[e.stage]&^e.groups&(1<<i) != 0 {
			v.fail("this %s shader has no execution mode for %s", e.stage, name)
		}
	}
	if v.declares(spirv.CapabilityTileShadingQCOM) {
		v.needInVulkan(e.stage == spirv.Fragment || e.stage == spirv.Compute, "this stage cannot shade tiles")
	}
}

// repeats reports whether two modes say the same, or contradict each other by their operands. Those about floats come
// once for each width or type.
func repeats(a, b ir.Mode) bool {
	switch a.Kind {
	case spirv.ExecutionModeDenormPreserve, spirv.ExecutionModeDenormFlushToZero, spirv.ExecutionModeRoundingModeRTE,
		spirv.ExecutionModeRoundingModeRTZ, spirv.ExecutionModeSignedZeroInfNanPreserve,
		spirv.ExecutionModeFPFastMathDefault:
		return a.Kind == b.Kind && a.Args[0] == b.Args[0]
	}
	return a.Kind == b.Kind
}

func (v *Validator) checkModeOperands(e *entryPoint, mode ir.Mode, info *spirv.Enumerant) {
	v.need(len(mode.Args) == len(info.Parameters), "an execution mode has the wrong number of operands")
	for i, a := range mode.Args {
		v.need(a.IsLit() != (info.Parameters[i].Kind.Category() == spirv.ID),
			"an operand of a mode is of the wrong kind")
	}
	switch mode.Kind {
	case spirv.ExecutionModeOriginLowerLeft, spirv.ExecutionModePixelCenterInteger:
		v.needInVulkan(false, "the origin is at the upper left, and the centers of pixels are at halves")
	case spirv.ExecutionModeOutputVertices, spirv.ExecutionModeOutputPrimitivesEXT:
		v.needInVulkan(mode.Args[0].Lit() > 0 || e.Model != spirv.ExecutionModelMeshEXT, "a mesh cannot be empty")
	case spirv.ExecutionModeDerivativeGroupQuadsKHR:
		isEven := v.invocations(e.Size[:1])%2 == 0 && v.invocations(e.Size[1:2])%2 == 0
		v.needInVulkan(isEven, "quads need an even width and height")
	case spirv.ExecutionModeDerivativeGroupLinearKHR:
		v.needInVulkan(v.invocations(e.Size[:])%4 == 0, "derivatives need a multiple of four invocations")
	case spirv.ExecutionModeTileShadingRateQCOM:
		isRate := isPowerOfTwo(uint64(mode.Args[0].Lit())) && isPowerOfTwo(uint64(mode.Args[1].Lit()))
		v.need(isRate, "the rate of shading a tile must be powers of two")
		v.need(e.Size[0] == 0, "it cannot have both a rate of shading and a size of workgroups")
	case spirv.ExecutionModeFPFastMathDefault:
		v.checkFastMathDefault(e, mode.Args[0], mode.Args[1])
	}
}

// invocations returns the product of some sides of a workgroup. It is 0, which everything divides, if one can be
// specialized.
func (v *Validator) invocations(sides []ir.Value) uint64 {
	product := uint64(1)
	for _, side := range sides {
		n, _ := v.Known(side)
		product *= n
	}
	return product
}

func (v *Validator) checkFastMathDefault(e *entryPoint, t, mode ir.Value) {
	v.needVersion(spirv.V12, "the execution mode FPFastMathDefault")
	bits, isKnown := v.Known(mode)
	v.need(v.Op(t) == spirv.OpTypeFloat, "FPFastMathDefault must name a floating-point type")
	v.need(isKnown && v.has(mode, int1) && bits&uint64(spirv.FPFastMathModeFast) == 0,
		"the mode of FPFastMathDefault must be a 32-bit constant without Fast")
	v.need(e.mode(spirv.ExecutionModeSignedZeroInfNanPreserve) == nil,
		"it cannot have both FPFastMathDefault and SignedZeroInfNanPreserve")
	v.checkFastMath(bits)
}
