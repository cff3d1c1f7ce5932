package validate

// This file walks the code. It has the stages that each instruction is for, and the shapes and widths that the IR's
// signatures are too coarse to tell.

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (v *Validator) checkFunction(f *ir.Func, users users) {
	v.users = users
	v.combination = 0
	v.at = f.Value
	v.need(len(f.Params) <= spirv.MaxParameters, "it has more than the limit of 255 parameters")
	if t := v.TypeOf(f.Value); v.holds(t, holdsLogicalPointer) {
		v.checkVariablePointer(t)
	}
	for _, inst := range f.Body {
		v.at = inst
		v.checkInstruction(inst)
	}
	v.users = 0
}

func (v *Validator) checkInstruction(inst ir.Value) {
	op := v.Op(inst)
	t := v.TypeOf(inst)
	args := v.Args(inst)
	if v.combination != 0 {
		v.checkCombinations(op, args)
	}
	if op == spirv.OpSampledImage {
		v.facts[inst].number = v.block
		v.combination = inst
	}
	switch ir.OpClass(op) {
	case ir.Region, ir.Exit:
		v.checkControl(op, t, args)
	case ir.Memory:
		v.checkMemory(op, t, args)
	case ir.Atomic:
		v.checkAtomic(op, args)
	case ir.Barrier:
		v.checkBarrier(op, args)
	case ir.Subgroup, ir.SubgroupArithmetic:
		v.checkSubgroup(op, args)
	case ir.ImageOp:
		v.checkImageAccess(inst)
	case ir.ImageQuery:
		v.checkImageQuery(op, t, args)
	case ir.Derivative:
		v.needDerivatives()
		v.need(v.width(t) == 32, "a derivative is of 32-bit floats")
	case ir.Interpolation:
		v.needStage(spirv.InFragment)
		v.need(v.pointsInto(args[0], inInput), "only an input can be interpolated")
		v.need(op != spirv.GLSLInterpolateAtOffset || v.has(args[1], float2), "its offset must be of 32-bit floats")
	case ir.Leave, ir.Other:
		v.checkOther(op, t, args)
	default:
		v.checkOperation(op, t, args)
	}
}

func (v *Validator) checkControl(op spirv.Op, t ir.Type, args []ir.Value) {
	v.block++
	switch {
	case op == ir.OpParam:
		v.checkChoice(t)
	case op == ir.OpSwitch && len(args) > 4:
		cases := v.reach.work[:0]
		for i := 2; i < len(args); i += 2 {
			cases = append(cases, args[i])
		}
		slices.Sort(cases)
		v.reach.work = cases
		v.need(len(slices.Compact(cases)) == len(cases), "it has a case twice")
	}
}

// checkChoice checks the type of a value that is chosen at run time.
func (v *Validator) checkChoice(t ir.Type) {
	v.need(!v.holds(t, holdsDescriptor|holdsOpaque), "an image, a sampler or another opaque value cannot be chosen")
	if v.holds(t, holdsLogicalPointer) {
		v.checkVariablePointer(t)
	}
}

// needStage refuses the instruction in hand if it is reached from any other stage than some.
func (v *Validator) needStage(stages spirv.Stages) {
	for s := spirv.Vertex; v.users.stages()&^stages != 0; s++ {
		if v.users.stages().Has(s) && !stages.Has(s) {
			v.fail("a %s shader cannot do this", s)
		}
	}
}

func (v *Validator) needDerivatives() {
	v.needStage(spirv.InFragment | spirv.InWorkgroups)
	v.need(v.users&withoutDerivatives == 0,
		"outside a fragment shader, derivatives need a mode that groups invocations")
}

// checkOperation checks one that gives a result from its operands alone.
func (v *Validator) checkOperation(op spirv.Op, t ir.Type, args []ir.Value) {
	if len(args) == 0 || args[0].IsLit() {
		return
	}
	first := v.TypeOf(args[0])
	if (v.facts[t].traits|v.facts[first].traits)&(holdsCooperative|holdsEncodedFloat) != 0 {
		v.checkUnusualNumbers(op, t, args)
	}
	if v.Uses(spirv.OpTypeVectorIdEXT) {
		v.checkLongVectors(op, t, args)
	}
	if !v.hasShapes(op, t, first, args) {
		v.fail("its types do not agree: it does not take or give this shape")
	}
	switch op {
	case spirv.GLSLRadians, spirv.GLSLDegrees, spirv.GLSLSin, spirv.GLSLCos, spirv.GLSLTan, spirv.GLSLAsin,
		spirv.GLSLAcos, spirv.GLSLAtan, spirv.GLSLSinh, spirv.GLSLCosh, spirv.GLSLTanh, spirv.GLSLAsinh,
		spirv.GLSLAcosh, spirv.GLSLAtanh, spirv.GLSLAtan2, spirv.GLSLPow, spirv.GLSLExp, spirv.GLSLLog, spirv.GLSLExp2,
		spirv.GLSLLog2:
		v.need(v.width(t) <= 32 || !v.isSPIRV, "it takes floats of 16 or 32 bits")
	case spirv.GLSLFindSMsb, spirv.GLSLFindUMsb:
		v.need(v.width(t) == 32 || !v.isSPIRV, "it takes integers of 32 bits")
	case spirv.OpUConvert, spirv.OpSConvert:
		v.need(v.width(t) != v.width(first), "it must change the width")
	case spirv.OpFConvert:
		v.need(v.scalar(t) != v.scalar(first), "it must change the width or the encoding")
	case spirv.OpConvertPtrToU:
		v.checkAddress(first, t)
	case spirv.OpConvertUToPtr:
		v.checkAddress(t, first)
	case spirv.OpBitcast:
		v.checkPointerCast(t, first)
		v.checkPointerCast(first, t)
	case spirv.OpSelect:
		v.checkChoice(t)
		if v.isSPIRV && v.target.Version < spirv.V14 {
			v.need(v.lanes(t) == v.lanes(first) && (v.kind(t) != ir.NotScalar || v.isPointer(t)) &&
				v.TypeOp(t) != spirv.OpTypeMatrix, "before SPIR-V 1.4 it takes a condition for each component")
		}
	case spirv.GLSLModf, spirv.GLSLFrexp:
		v.need(v.pointsInto(args[1], ^(readOnly|inUniform)), "its second operand must be a pointer that can be written")
	case spirv.OpCompositeExtract, spirv.OpCompositeInsert, spirv.OpCompositeConstruct:
		if v.holds(t, holdsLogicalPointer) {
			v.checkVariablePointer(t)
		}
	}
}

// hasShapes reports whether an operation has vectors where it needs vectors, and so on.
func (v *Validator) hasShapes(op spirv.Op, t, first ir.Type, args []ir.Value) bool {
	isMatrix := func(t ir.Type) bool { return v.TypeOp(t) == spirv.OpTypeMatrix }
	switch op {
	case spirv.OpDot, spirv.OpAny, spirv.OpAll, spirv.OpVectorTimesScalar, spirv.OpVectorExtractDynamic,
		spirv.OpVectorInsertDynamic:
		return v.isVector(first)
	case spirv.OpVectorTimesMatrix:
		return v.isVector(first) && isMatrix(v.TypeOf(args[1]))
	case spirv.OpMatrixTimesVector:
		return isMatrix(first) && v.isVector(v.TypeOf(args[1]))
	case spirv.OpMatrixTimesMatrix:
		return isMatrix(first) && isMatrix(v.TypeOf(args[1]))
	case spirv.OpTranspose, spirv.GLSLMatrixInverse:
		return isMatrix(first) && isMatrix(t)
	case spirv.OpOuterProduct:
		return v.isVector(first) && v.isVector(v.TypeOf(args[1]))
	case spirv.OpCopyLogical:
		return first != t
	case spirv.OpCompositeConstruct:
		return len(args) > 1 || v.TypeOp(t) != spirv.OpTypeVector
	case spirv.OpCompositeExtract:
		return len(args) > 1
	case spirv.OpCompositeInsert:
		return len(args) > 2
	case spirv.GLSLFrexp:
		return v.isExponent(v.pointee(args[1]), first)
	case spirv.GLSLFrexpStruct:
		return v.isExponent(v.Part(t, 1), first)
	case spirv.GLSLModfStruct, spirv.OpIAddCarry, spirv.OpISubBorrow, spirv.OpUMulExtended, spirv.OpSMulExtended:
		return v.Part(t, 1) == first
	case spirv.OpSDot, spirv.OpUDot, spirv.OpSUDot, spirv.OpSDotAccSat, spirv.OpUDotAccSat, spirv.OpSUDotAccSat:
		return v.isIntegerDot(op, t, args)
	}
	return true
}

func (v *Validator) isExponent(t, of ir.Type) bool {
	isNarrow := v.width(t) == 16 && slices.Contains(v.Extensions, "SPV_AMD_gpu_shader_int16")
	return v.TypeOp(v.scalar(t)) == spirv.OpTypeInt && v.lanes(t) == v.lanes(of) && (v.width(t) == 32 || isNarrow)
}

func (v *Validator) isIntegerDot(op spirv.Op, t ir.Type, args []ir.Value) bool {
	left := v.TypeOf(args[0])
	right := v.TypeOf(args[1])
	isUnsigned := op == spirv.OpUDot || op == spirv.OpUDotAccSat
	isMixed := op == spirv.OpSUDot || op == spirv.OpSUDotAccSat
	switch {
	case isUnsigned && v.kind(t) != ir.Uint, !isMixed && left != right:
		return false
	case !v.isVector(left): // It is four bytes in a word.
		return v.width(left) == 32 && args[len(args)-1].IsLit()
	}
	return v.width(t) >= v.width(left) && (v.kind(right) == ir.Uint || !isUnsigned && !isMixed)
}

// checkOther checks an instruction that the IR gives no class, or that leaves its function.
func (v *Validator) checkOther(op spirv.Op, t ir.Type, args []ir.Value) {
	switch op {
	case spirv.OpReturn, spirv.OpReturnValue, spirv.OpUnreachable:
		return
	case spirv.OpFunctionCall:
		v.checkCall(t, args[1:])
		return
	}
	info := op.Info()
	v.refuseIfForKernels(info.Name, &info.Needs)
	if len(info.Capabilities) > 0 && isForeign(info.Capabilities[0]) {
		v.unsupported("this instruction")
	}
	v.needStage(stagesOf(op))
	v.checkOperandKinds(op, args)
	v.checkValues(op, args)
	switch op {
	case spirv.GLSLIMix:
		v.fail("IMix is reserved")
	case spirv.OpUntypedGroupAsyncCopyKHR, spirv.OpUntypedPrefetchKHR:
		v.fail("it is only for OpenCL kernels")
	case spirv.OpBeginInvocationInterlockEXT, spirv.OpEndInvocationInterlockEXT:
		v.need(v.users&withoutInterlock == 0, "it needs an execution mode for its interlock")
	case spirv.OpEmitStreamVertex, spirv.OpEndStreamPrimitive:
		v.need(v.isFixed(args[0]), "its stream must be a constant")
	case spirv.OpEmitMeshTasksEXT, spirv.OpSetMeshOutputsEXT:
		v.need(v.users&withoutEXTMeshes == 0, "it is for the execution models TaskEXT and MeshEXT")
		v.need(!slices.ContainsFunc(args[:min(len(args), 3)], func(a ir.Value) bool { return !v.isUnsigned(a) }),
			"its counts must be unsigned")
		v.need(len(args) < 4 || v.isVariableIn(args[3], inTaskPayload), "its payload must be a task's variable")
	case spirv.OpReadClockKHR:
		v.checkClock(t, args[0])
	case spirv.OpFreezeKHR:
		v.need(!v.holds(t, holdsLogicalPointer), "it cannot take a logical pointer")
	case spirv.OpExpectKHR:
		v.need(v.kind(t) != ir.Float, "it takes integers or Booleans")
	case spirv.OpConvertUToAccelerationStructureKHR:
		v.need(v.isUnsigned64(v.TypeOf(args[0])), "an address is 64 unsigned bits")
	case spirv.OpAbortKHR:
		v.need(ir.Type(args[0]) == v.TypeOf(args[1]), "its message is not of the type that it names")
	case spirv.OpCompositeConstructReplicateEXT:
		v.checkReplication(t, v.TypeOf(args[0]))
	default:
		v.checkRays(op, args)
		v.checkPointers(op, t, args)
		v.checkCooperative(op, t, args)
		v.checkVendorImage(op, t, args)
	}
}

// checkValues refuses a type, a string or a function in the place of a value.
func (v *Validator) checkValues(op spirv.Op, args []ir.Value) {
	takesFunction := false
	switch op {
	case spirv.OpAbortKHR, spirv.OpCooperativeMatrixLengthKHR, spirv.OpCooperativeMatrixLengthNV,
		spirv.OpUntypedAccessChainKHR, spirv.OpUntypedInBoundsAccessChainKHR, spirv.OpUntypedPtrAccessChainKHR,
		spirv.OpUntypedInBoundsPtrAccessChainKHR, spirv.OpUntypedArrayLengthKHR, spirv.OpUntypedImageTexelPointerEXT:
		v.need(ir.OpClass(v.Op(args[0])) == ir.Declaration, "its first operand must be a type")
		args = args[1:]
	case spirv.NonSemanticDebugPrintf:
		v.need(v.Op(args[0]) == spirv.OpString, "its format must be a string")
		args = args[1:]
	case spirv.OpCooperativeMatrixReduceNV, spirv.OpCooperativeMatrixPerElementOpNV,
		spirv.OpCooperativeMatrixLoadTensorNV:
		takesFunction = true
	}
	mayPoint := ir.HasTypeRules(op) || takesPointers(op)
	v.need(mayPoint || !v.holds(v.TypeOf(v.at), holdsLogicalPointer), "it cannot give a logical pointer")
	for _, a := range args {
		v.need(mayPoint || a.IsLit() || !v.holds(v.TypeOf(a), holdsLogicalPointer), "it cannot take a logical pointer")
		v.need(a.IsLit() || v.TypeOf(a) != 0 && (takesFunction || v.Op(a) != spirv.OpFunction),
			"an operand is no value")
	}
}

// takesPointers reports whether an instruction that has no signature may take or give a logical pointer.
func takesPointers(op spirv.Op) bool {
	name := op.Info().Name
	return op == spirv.OpPtrAccessChain || op == spirv.OpBufferPointerEXT ||
		strings.HasPrefix(name, "OpUntyped") || strings.HasPrefix(name, "OpCooperative")
}

// isForeign reports whether a capability is for devices or graphs that no graphics API has.
func isForeign(c spirv.Capability) bool {
	name := nameOf(spirv.KindCapability, c)
	isIntels := strings.HasSuffix(name, "INTEL") && c != spirv.CapabilityIntegerFunctions2INTEL
	return isIntels || strings.HasSuffix(name, "ALTERA") || strings.HasSuffix(name, "AMDX") ||
		c == spirv.CapabilityGroupUniformArithmeticKHR
}

func (v *Validator) checkReplication(t, part ir.Type) {
	if v.TypeOp(t) == spirv.OpTypeStruct {
		isOther := func(member ir.Value) bool { return ir.Type(member) != part }
		v.need(!slices.ContainsFunc(v.Args(ir.Value(t)), isOther), "its operand is not of each member's type")
		return
	}
	isComposite := v.scalar(t) != t || v.TypeOp(t) == spirv.OpTypeArray
	v.need(isComposite && v.Part(t, 0) == part, "its operand is not a part of its result")
}

func (v *Validator) isVariableIn(a ir.Value, set classes) bool {
	return v.Op(a) == spirv.OpVariable && v.pointsInto(a, set)
}

// stagesOf returns those that an instruction without a class is for.
func stagesOf(op spirv.Op) spirv.Stages {
	switch op {
	case spirv.OpKill, spirv.OpTerminateInvocation, spirv.OpDemoteToHelperInvocation, spirv.OpIsHelperInvocationEXT,
		spirv.OpBeginInvocationInterlockEXT, spirv.OpEndInvocationInterlockEXT,
		spirv.OpColorAttachmentReadEXT, spirv.OpDepthAttachmentReadEXT, spirv.OpStencilAttachmentReadEXT:
		return spirv.InFragment
	case spirv.OpEmitVertex, spirv.OpEndPrimitive, spirv.OpEmitStreamVertex, spirv.OpEndStreamPrimitive:
		return spirv.InGeometry
	case spirv.OpEmitMeshTasksEXT:
		return spirv.InTask
	case spirv.OpSetMeshOutputsEXT, spirv.OpWritePackedPrimitiveIndices4x8NV:
		return spirv.InMesh
	case spirv.OpTraceRayKHR, spirv.OpTraceRayMotionNV, spirv.OpTraceNV, spirv.OpTraceMotionNV:
		return tracing
	case spirv.OpExecuteCallableKHR, spirv.OpExecuteCallableNV:
		return tracing | spirv.InCallable
	case spirv.OpReportIntersectionKHR:
		return spirv.InIntersection
	case spirv.OpIgnoreIntersectionKHR, spirv.OpTerminateRayKHR, spirv.OpIgnoreIntersectionNV, spirv.OpTerminateRayNV:
		return spirv.InAnyHit
	}
	switch name := op.Info().Name; {
	case strings.Contains(name, "Reorder"):
		return spirv.InRayGen
	case strings.HasPrefix(name, "OpHitObject"):
		return tracing
	}
	return spirv.InAll
}

// checkRays checks what the signatures of ray tracing leave open: storage classes, and what must be constant.
func (v *Validator) checkRays(op spirv.Op, args []ir.Value) {
	name := op.Info().Name
	switch {
	case strings.HasPrefix(name, "OpRayQuery") && len(args) == 2 && op != spirv.OpRayQueryGenerateIntersectionKHR:
		v.need(v.isFixed(args[1]), "which intersection it is about must be a constant")
	case strings.Contains(name, "Reorder") && !strings.Contains(name, "WithHint"):
		v.need(len(args) != len(op.Info().Operands)-1, "it takes a hint and its number of bits, or neither")
	}
	if strings.Contains(name, "HitObject") && strings.HasSuffix(name, "EXT") {
		v.need(v.TypeOp(v.pointee(args[0])) == spirv.OpTypeHitObjectEXT, "it takes an OpTypeHitObjectEXT")
	}
	var set classes
	switch {
	case op == spirv.OpExecuteCallableKHR:
		set = callableData
	case strings.HasPrefix(name, "OpHitObjectRecord"), strings.HasPrefix(name, "OpHitObjectGetAttributes"):
		set = inHitObjectAttribute
	case strings.HasPrefix(name, "OpHitObject"), strings.HasPrefix(name, "OpTraceRay"):
		set = payloads
	default:
		return
	}
	if op == spirv.OpHitObjectRecordFromQueryEXT {
		args = args[1:]
	}
	for _, a := range args[1:] {
		if v.isPointer(v.TypeOf(a)) {
			v.need(v.isVariableIn(a, set), "its data must be a variable of the storage class for that")
		}
	}
}
