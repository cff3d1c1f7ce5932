package dxil

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file translates ray tracing, both the stages of its pipeline and ray queries. Most calls read one component of a
// built-in variable or of a query's state. The main difference is in payloads: DXIL passes a pointer to any variable,
// and SPIR-V needs a variable of a special storage class, so a payload is copied in and out around each call.

// A rayType is the type of a property of a ray or a hit. DXIL reads a vector or a matrix one component at a time.
type rayType struct {
	kind          d3d.Kind
	rows, columns uint8
}

var (
	wordType   = rayType{kind: d3d.Uint, rows: 1, columns: 1}
	floatType  = rayType{kind: d3d.Float, rows: 1, columns: 1}
	boolType   = rayType{kind: d3d.Bool, rows: 1, columns: 1}
	float2Type = rayType{kind: d3d.Float, rows: 2, columns: 1}
	float3Type = rayType{kind: d3d.Float, rows: 3, columns: 1}
	word3Type  = rayType{kind: d3d.Uint, rows: 3, columns: 1}
	matrixType = rayType{kind: d3d.Float, rows: 3, columns: 4}
)

// tracedStages are the stages that run for a ray that has been traced.
const tracedStages = d3d.HitStages | 1<<d3d.Miss

// rayInput returns the built-in variable that an operation reads, and the stages that have it.
func rayInput(op opcode) (spirv.BuiltIn, rayType, d3d.Stages) {
	switch op {
	case opInstanceID:
		return spirv.BuiltInInstanceCustomIndexKHR, wordType, d3d.HitStages
	case opInstanceIndex:
		return spirv.BuiltInInstanceId, wordType, d3d.HitStages
	case opGeometryIndex:
		return spirv.BuiltInRayGeometryIndexKHR, wordType, d3d.HitStages
	case opHitKind:
		return spirv.BuiltInHitKindKHR, wordType, 1<<d3d.AnyHit | 1<<d3d.ClosestHit
	case opRayFlags:
		return spirv.BuiltInIncomingRayFlagsKHR, wordType, tracedStages
	case opDispatchRaysIndex:
		return spirv.BuiltInLaunchIdKHR, word3Type, d3d.RayStages
	case opDispatchRaysDimensions:
		return spirv.BuiltInLaunchSizeKHR, word3Type, d3d.RayStages
	case opWorldRayOrigin:
		return spirv.BuiltInWorldRayOriginKHR, float3Type, tracedStages
	case opWorldRayDirection:
		return spirv.BuiltInWorldRayDirectionKHR, float3Type, tracedStages
	case opObjectRayOrigin:
		return spirv.BuiltInObjectRayOriginKHR, float3Type, d3d.HitStages
	case opObjectRayDirection:
		return spirv.BuiltInObjectRayDirectionKHR, float3Type, d3d.HitStages
	case opObjectToWorld:
		return spirv.BuiltInObjectToWorldKHR, matrixType, d3d.HitStages
	case opWorldToObject:
		return spirv.BuiltInWorldToObjectKHR, matrixType, d3d.HitStages
	case opRayTMin:
		return spirv.BuiltInRayTminKHR, floatType, tracedStages
	case opRayTCurrent:
		return spirv.BuiltInRayTmaxKHR, floatType, tracedStages
	}
	return 0, rayType{}, 0
}

// Which of a query's intersections an operation asks of.
const (
	neither = iota
	candidate
	committed
)

// queryInstruction returns the instruction that an operation on a ray query is, and for which intersection.
func queryInstruction(op opcode) (spirv.Op, rayType, int) {
	which := func(ofCandidate opcode) int {
		if op == ofCandidate {
			return candidate
		}
		return committed
	}
	switch op {
	case opQueryProceed:
		return spirv.OpRayQueryProceedKHR, boolType, neither
	case opQueryRayFlags:
		return spirv.OpRayQueryGetRayFlagsKHR, wordType, neither
	case opQueryWorldRayOrigin:
		return spirv.OpRayQueryGetWorldRayOriginKHR, float3Type, neither
	case opQueryWorldRayDirection:
		return spirv.OpRayQueryGetWorldRayDirectionKHR, float3Type, neither
	case opQueryRayTMin:
		return spirv.OpRayQueryGetRayTMinKHR, floatType, neither
	case opQueryCandidateProceduralPrimitiveNonOpaque:
		return spirv.OpRayQueryGetIntersectionCandidateAABBOpaqueKHR, boolType, neither
	case opQueryCandidateType, opQueryCommittedStatus:
		return spirv.OpRayQueryGetIntersectionTypeKHR, wordType, which(opQueryCandidateType)
	case opQueryCandidateObjectToWorld3x4, opQueryCommittedObjectToWorld3x4:
		return spirv.OpRayQueryGetIntersectionObjectToWorldKHR, matrixType, which(opQueryCandidateObjectToWorld3x4)
	case opQueryCandidateWorldToObject3x4, opQueryCommittedWorldToObject3x4:
		return spirv.OpRayQueryGetIntersectionWorldToObjectKHR, matrixType, which(opQueryCandidateWorldToObject3x4)
	case opQueryCandidateTriangleFrontFace, opQueryCommittedTriangleFrontFace:
		return spirv.OpRayQueryGetIntersectionFrontFaceKHR, boolType, which(opQueryCandidateTriangleFrontFace)
	case opQueryCandidateTriangleBarycentrics, opQueryCommittedTriangleBarycentrics:
		return spirv.OpRayQueryGetIntersectionBarycentricsKHR, float2Type, which(opQueryCandidateTriangleBarycentrics)
	case opQueryCandidateTriangleRayT, opQueryCommittedRayT:
		return spirv.OpRayQueryGetIntersectionTKHR, floatType, which(opQueryCandidateTriangleRayT)
	case opQueryCandidateInstanceIndex, opQueryCommittedInstanceIndex:
		return spirv.OpRayQueryGetIntersectionInstanceIdKHR, wordType, which(opQueryCandidateInstanceIndex)
	case opQueryCandidateInstanceID, opQueryCommittedInstanceID:
		return spirv.OpRayQueryGetIntersectionInstanceCustomIndexKHR, wordType, which(opQueryCandidateInstanceID)
	case opQueryCandidateGeometryIndex, opQueryCommittedGeometryIndex:
		return spirv.OpRayQueryGetIntersectionGeometryIndexKHR, wordType, which(opQueryCandidateGeometryIndex)
	case opQueryCandidatePrimitiveIndex, opQueryCommittedPrimitiveIndex:
		return spirv.OpRayQueryGetIntersectionPrimitiveIndexKHR, wordType, which(opQueryCandidatePrimitiveIndex)
	case opQueryCandidateObjectRayOrigin, opQueryCommittedObjectRayOrigin:
		return spirv.OpRayQueryGetIntersectionObjectRayOriginKHR, float3Type, which(opQueryCandidateObjectRayOrigin)
	case opQueryCandidateObjectRayDirection, opQueryCommittedObjectRayDirection:
		return spirv.OpRayQueryGetIntersectionObjectRayDirectionKHR, float3Type,
			which(opQueryCandidateObjectRayDirection)
	case opQueryCandidateHitGroupOffset, opQueryCommittedHitGroupOffset:
		const ask = spirv.OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR
		return ask, wordType, which(opQueryCandidateHitGroupOffset)
	}
	return 0, rayType{}, neither
}

// typeOfProperty returns the IR's type for a property.
func (t *translator) typeOfProperty(f rayType) ir.Type {
	typ := t.Type(f.kind, int(f.rows))
	if f.columns > 1 {
		return t.Matrix(typ, int(f.columns))
	}
	return typ
}

// component returns the component of a property that the operands from first on choose: a row, and then a column.
func (t *translator) component(v ir.Value, f rayType, first int) ir.Value {
	steps := [...]struct{ operand, count int }{{first + 1, int(f.columns)}, {first, int(f.rows)}}
	for _, step := range steps { // SPIR-V's matrices are made of columns.
		if step.count == 1 {
			continue
		}
		if _, known := t.m.Integer(bitcode.ID(t.args[step.operand])); known {
			v = t.Extract(v, t.constArg(step.operand, uint64(step.count)))
		} else {
			v = t.Load(t.Access(t.Spill(v), t.subscript(t.args[step.operand])))
		}
	}
	return v
}

// ray translates a call if it is one of ray tracing.
func (t *translator) ray(op opcode) bool {
	if which, f, stages := rayInput(op); stages != 0 {
		t.CheckStage(stages, forms[op].name)
		variable, isNew := t.BuiltIn(which, spirv.StorageClassInput, t.typeOfProperty(f))
		if isNew && op == opRayTCurrent && t.Stage == d3d.Intersection { // Reporting a hit changes it.
			t.Decorate(variable, spirv.DecorationVolatile, 0)
		}
		t.result(t.component(t.Load(variable), f, 0))
		return true
	}
	switch op {
	case opIgnoreHit, opAcceptHitAndEndSearch:
		t.CheckStage(1<<d3d.AnyHit, forms[op].name)
		t.Do([...]spirv.Op{spirv.OpIgnoreIntersectionKHR, spirv.OpTerminateRayKHR}[op-opIgnoreHit])
	case opTraceRay:
		t.CheckStage(1<<d3d.RayGeneration|1<<d3d.ClosestHit|1<<d3d.Miss, forms[op].name)
		// After the flags come the mask of instances, the offset and the stride of hit groups, and the miss shader.
		args := []ir.Value{
			t.LoadAccelerationStructure(t.handle(0)), t.rayFlags(t.u32Arg(1)),
			t.u32Arg(2), t.u32Arg(3), t.u32Arg(4), t.u32Arg(5),
		}
		t.invokeShaders(spirv.OpTraceRayKHR, spirv.StorageClassRayPayloadKHR, append(args, t.rayAt(6)...))
	case opCallShader:
		t.CheckStage(1<<d3d.RayGeneration|1<<d3d.ClosestHit|1<<d3d.Miss|1<<d3d.Callable, forms[op].name)
		t.invokeShaders(spirv.OpExecuteCallableKHR, spirv.StorageClassCallableDataKHR, []ir.Value{t.u32Arg(0)})
	case opReportHit:
		t.CheckStage(1<<d3d.Intersection, forms[op].name)
		p := t.anyPointer(2)
		t.copyIn(t.onlyVariable(&t.stage.attributes, spirv.StorageClassHitAttributeKHR, t.pointee(p)), p)
		t.result(t.Emit(spirv.OpReportIntersectionKHR, t.Bool(), t.f32Arg(0), t.u32Arg(1)))
	default:
		return t.rayQuery(op)
	}
	return true
}

// rayAt returns a ray's origin, least distance, direction and greatest distance.
func (t *translator) rayAt(i int) []ir.Value {
	return []ir.Value{t.vectorArg(i, 3, t.F32()), t.f32Arg(i + 3), t.vectorArg(i+4, 3, t.F32()), t.f32Arg(i + 7)}
}

// rayFlags requires what flags may ask for. SPIR-V numbers them as Direct3D does.
func (t *translator) rayFlags(flags ir.Value) ir.Value {
	const skips = spirv.RayFlagsSkipTrianglesKHR | spirv.RayFlagsSkipAABBsKHR
	if n, ok := t.Known(flags); !ok || spirv.RayFlags(n)&skips != 0 {
		t.Require(spirv.CapabilityRayTraversalPrimitiveCullingKHR)
	}
	return flags
}

// invokeShaders runs other shaders, with what the last operand points to in a variable of a class that they can see.
func (t *translator) invokeShaders(op spirv.Op, class spirv.StorageClass, args []ir.Value) {
	p := t.anyPointer(len(t.args) - 1)
	typ := t.Pointer(class, t.pointee(p))
	var variable ir.Value
	for _, v := range t.stage.outgoing {
		if t.TypeOf(v) == typ {
			variable = v
		}
	}
	t.spend(len(t.stage.outgoing))
	if variable == 0 {
		variable = t.NewVariable(class, t.pointee(p), 0, 0)
		t.stage.outgoing = append(t.stage.outgoing, variable)
	}
	t.Do(op, append(args, t.copyIn(variable, p))...)
	t.store(p, t.Load(variable))
}

// rayParameter returns the variable for a parameter of an entry point.
func (t *translator) rayParameter(i int, parameter *bitcode.Type) ir.Value {
	class := spirv.StorageClassIncomingRayPayloadKHR
	isPointer := parameter.Kind == bitcode.Pointer
	isHit := t.Stage == d3d.AnyHit || t.Stage == d3d.ClosestHit
	hasPayload := isHit || t.Stage == d3d.Miss
	switch {
	case isPointer && i == 1 && isHit:
		class = spirv.StorageClassHitAttributeKHR
	case isPointer && i == 0 && t.Stage == d3d.Callable:
		class = spirv.StorageClassIncomingCallableDataKHR
	case !isPointer || i != 0 || !hasPayload:
		t.Failf("the entry point has a parameter that %s shaders do not", t.Stage)
	}
	return t.NewVariable(class, t.typeOf(parameter.Elem), 0, 0)
}

// rayQuery translates a call if it is one on a ray query.
func (t *translator) rayQuery(op opcode) bool {
	state := func() *value { return t.expect(t.args[0], query) }
	switch op {
	case opAllocateRayQuery:
		t.Require(spirv.CapabilityRayQueryKHR)
		variable := t.Var(t.OtherType(spirv.OpTypeRayQueryKHR))
		t.define(value{category: query, v: variable, index: int32(t.constant(t.args[0]))})
	case opQueryTraceRayInline:
		flags := t.rayFlags(t.ComputeWith(spirv.OpBitwiseOr, t.u32Arg(2), int64(state().index)))
		args := []ir.Value{state().v, t.LoadAccelerationStructure(t.handle(1)), flags, t.u32Arg(3)}
		t.Do(spirv.OpRayQueryInitializeKHR, append(args, t.rayAt(4)...)...)
	case opQueryAbort:
		t.Do(spirv.OpRayQueryTerminateKHR, state().v)
	case opQueryCommitNonOpaqueTriangleHit:
		t.Do(spirv.OpRayQueryConfirmIntersectionKHR, state().v)
	case opQueryCommitProceduralPrimitiveHit:
		t.Do(spirv.OpRayQueryGenerateIntersectionKHR, state().v, t.f32Arg(1))
	default:
		ask, f, which := queryInstruction(op)
		if ask == 0 {
			return false
		}
		args := []ir.Value{state().v}
		if which != neither {
			args = append(args, t.Uint(uint32(which-candidate)))
		}
		v := t.component(t.Emit(ask, t.typeOfProperty(f), args...), f, 1)
		if op == opQueryCandidateProceduralPrimitiveNonOpaque {
			v = t.Apply(spirv.OpLogicalNot, v)
		}
		t.result(v)
	}
	return true
}
