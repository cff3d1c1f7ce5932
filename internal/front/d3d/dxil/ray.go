package dxil

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A fact is what a ray or a hit has. A vector or a matrix is read a component at a time.
type fact struct {
	kind          d3d.Kind
	rows, columns uint8
}

var (
	aWord   = fact{kind: d3d.Uint, rows: 1, columns: 1}
	aFloat  = fact{kind: d3d.Float, rows: 1, columns: 1}
	aFlag   = fact{kind: d3d.Bool, rows: 1, columns: 1}
	aPair   = fact{kind: d3d.Float, rows: 2, columns: 1}
	aPoint  = fact{kind: d3d.Float, rows: 3, columns: 1}
	aPlace  = fact{kind: d3d.Uint, rows: 3, columns: 1}
	aMatrix = fact{kind: d3d.Float, rows: 3, columns: 4}
)

const tracedStages = d3d.HitStages | 1<<d3d.Miss

// rayInput returns the built-in variable that an operation reads, and the stages that have it.
func rayInput(op opcode) (spirv.BuiltIn, fact, d3d.Stages) {
	switch op {
	case opInstanceID:
		return spirv.BuiltInInstanceCustomIndexKHR, aWord, d3d.HitStages
	case opInstanceIndex:
		return spirv.BuiltInInstanceId, aWord, d3d.HitStages
	case opGeometryIndex:
		return spirv.BuiltInRayGeometryIndexKHR, aWord, d3d.HitStages
	case opHitKind:
		return spirv.BuiltInHitKindKHR, aWord, 1<<d3d.AnyHit | 1<<d3d.ClosestHit
	case opRayFlags:
		return spirv.BuiltInIncomingRayFlagsKHR, aWord, tracedStages
	case opDispatchRaysIndex:
		return spirv.BuiltInLaunchIdKHR, aPlace, d3d.RayStages
	case opDispatchRaysDimensions:
		return spirv.BuiltInLaunchSizeKHR, aPlace, d3d.RayStages
	case opWorldRayOrigin:
		return spirv.BuiltInWorldRayOriginKHR, aPoint, tracedStages
	case opWorldRayDirection:
		return spirv.BuiltInWorldRayDirectionKHR, aPoint, tracedStages
	case opObjectRayOrigin:
		return spirv.BuiltInObjectRayOriginKHR, aPoint, d3d.HitStages
	case opObjectRayDirection:
		return spirv.BuiltInObjectRayDirectionKHR, aPoint, d3d.HitStages
	case opObjectToWorld:
		return spirv.BuiltInObjectToWorldKHR, aMatrix, d3d.HitStages
	case opWorldToObject:
		return spirv.BuiltInWorldToObjectKHR, aMatrix, d3d.HitStages
	case opRayTMin:
		return spirv.BuiltInRayTminKHR, aFloat, tracedStages
	case opRayTCurrent:
		return spirv.BuiltInRayTmaxKHR, aFloat, tracedStages
	}
	return 0, fact{}, 0
}

// Which of a query's intersections an operation asks of.
const (
	neither = iota
	candidate
	committed
)

// question returns the instruction that an operation on a ray query is, and for which intersection.
func question(op opcode) (spirv.Op, fact, int) {
	which := func(ofCandidate opcode) int {
		if op == ofCandidate {
			return candidate
		}
		return committed
	}
	switch op {
	case opQueryProceed:
		return spirv.OpRayQueryProceedKHR, aFlag, neither
	case opQueryRayFlags:
		return spirv.OpRayQueryGetRayFlagsKHR, aWord, neither
	case opQueryWorldRayOrigin:
		return spirv.OpRayQueryGetWorldRayOriginKHR, aPoint, neither
	case opQueryWorldRayDirection:
		return spirv.OpRayQueryGetWorldRayDirectionKHR, aPoint, neither
	case opQueryRayTMin:
		return spirv.OpRayQueryGetRayTMinKHR, aFloat, neither
	case opQueryCandidateProceduralPrimitiveNonOpaque:
		return spirv.OpRayQueryGetIntersectionCandidateAABBOpaqueKHR, aFlag, neither
	case opQueryCandidateType, opQueryCommittedStatus:
		return spirv.OpRayQueryGetIntersectionTypeKHR, aWord, which(opQueryCandidateType)
	case opQueryCandidateObjectToWorld3x4, opQueryCommittedObjectToWorld3x4:
		return spirv.OpRayQueryGetIntersectionObjectToWorldKHR, aMatrix, which(opQueryCandidateObjectToWorld3x4)
	case opQueryCandidateWorldToObject3x4, opQueryCommittedWorldToObject3x4:
		return spirv.OpRayQueryGetIntersectionWorldToObjectKHR, aMatrix, which(opQueryCandidateWorldToObject3x4)
	case opQueryCandidateTriangleFrontFace, opQueryCommittedTriangleFrontFace:
		return spirv.OpRayQueryGetIntersectionFrontFaceKHR, aFlag, which(opQueryCandidateTriangleFrontFace)
	case opQueryCandidateTriangleBarycentrics, opQueryCommittedTriangleBarycentrics:
		return spirv.OpRayQueryGetIntersectionBarycentricsKHR, aPair, which(opQueryCandidateTriangleBarycentrics)
	case opQueryCandidateTriangleRayT, opQueryCommittedRayT:
		return spirv.OpRayQueryGetIntersectionTKHR, aFloat, which(opQueryCandidateTriangleRayT)
	case opQueryCandidateInstanceIndex, opQueryCommittedInstanceIndex:
		return spirv.OpRayQueryGetIntersectionInstanceIdKHR, aWord, which(opQueryCandidateInstanceIndex)
	case opQueryCandidateInstanceID, opQueryCommittedInstanceID:
		return spirv.OpRayQueryGetIntersectionInstanceCustomIndexKHR, aWord, which(opQueryCandidateInstanceID)
	case opQueryCandidateGeometryIndex, opQueryCommittedGeometryIndex:
		return spirv.OpRayQueryGetIntersectionGeometryIndexKHR, aWord, which(opQueryCandidateGeometryIndex)
	case opQueryCandidatePrimitiveIndex, opQueryCommittedPrimitiveIndex:
		return spirv.OpRayQueryGetIntersectionPrimitiveIndexKHR, aWord, which(opQueryCandidatePrimitiveIndex)
	case opQueryCandidateObjectRayOrigin, opQueryCommittedObjectRayOrigin:
		return spirv.OpRayQueryGetIntersectionObjectRayOriginKHR, aPoint, which(opQueryCandidateObjectRayOrigin)
	case opQueryCandidateObjectRayDirection, opQueryCommittedObjectRayDirection:
		return spirv.OpRayQueryGetIntersectionObjectRayDirectionKHR, aPoint, which(opQueryCandidateObjectRayDirection)
	case opQueryCandidateInstanceContributionToHitGroupIndex, opQueryCommittedInstanceContributionToHitGroupIndex:
		return spirv.OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR, aWord, which(opQueryCandidateInstanceContributionToHitGroupIndex)
	}
	return 0, fact{}, neither
}

func (t *translator) factType(f fact) ir.Type {
	typ := t.Type(f.kind, int(f.rows))
	if f.columns > 1 {
		return t.Matrix(typ, int(f.columns))
	}
	return t.Type(f.kind, int(f.rows))
}

// component returns the one that the operands from some on choose: a row, and then a column.
func (t *translator) component(v ir.Value, f fact, first int) ir.Value {
	for _, step := range [...]struct{ operand, count int }{{first + 1, int(f.columns)}, {first, int(f.rows)}} {
		if step.count == 1 {
			continue
		}
		if _, known := t.m.Integer(bitcode.ID(t.args[step.operand])); known {
			v = t.Extract(v, t.number(step.operand, uint64(step.count)))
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
		variable, isNew := t.BuiltIn(which, spirv.StorageClassInput, t.factType(f))
		if isNew && op == opRayTCurrent && t.Stage == d3d.Intersection {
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
		t.send(spirv.OpTraceRayKHR, spirv.StorageClassRayPayloadKHR,
			append([]ir.Value{t.LoadAccelerationStructure(t.handle(0)), t.rayFlags(t.word(1)), t.word(2), t.word(3), t.word(4), t.word(5)}, t.rayAt(6)...))
	case opCallShader:
		t.CheckStage(1<<d3d.RayGeneration|1<<d3d.ClosestHit|1<<d3d.Miss|1<<d3d.Callable, forms[op].name)
		t.send(spirv.OpExecuteCallableKHR, spirv.StorageClassCallableDataKHR, []ir.Value{t.word(0)})
	case opReportHit:
		t.CheckStage(1<<d3d.Intersection, forms[op].name)
		p := t.anyPointer(2)
		t.copyIn(t.sole(&t.attributes, spirv.StorageClassHitAttributeKHR, t.pointee(p)), p)
		t.result(t.Emit(spirv.OpReportIntersectionKHR, t.Bool(), t.float(0), t.word(1)))
	default:
		return t.rayQuery(op)
	}
	return true
}

// rayAt returns a ray's origin, least distance, direction and greatest distance.
func (t *translator) rayAt(i int) []ir.Value {
	return []ir.Value{t.vector(i, 3, t.F32()), t.float(i + 3), t.vector(i+4, 3, t.F32()), t.float(i + 7)}
}

// rayFlags requires what flags may ask for. SPIR-V numbers them as Direct3D does.
func (t *translator) rayFlags(flags ir.Value) ir.Value {
	if n, ok := t.Known(flags); !ok || spirv.RayFlags(n)&(spirv.RayFlagsSkipTrianglesKHR|spirv.RayFlagsSkipAABBsKHR) != 0 {
		t.Require(spirv.CapabilityRayTraversalPrimitiveCullingKHR)
	}
	return flags
}

// send runs other shaders, with what the last operand points to in a variable of a class that they can see.
func (t *translator) send(op spirv.Op, class spirv.StorageClass, args []ir.Value) {
	p := t.anyPointer(len(t.args) - 1)
	typ := t.Pointer(class, t.pointee(p))
	var variable ir.Value
	for _, v := range t.outgoing {
		if t.TypeOf(v) == typ {
			variable = v
		}
	}
	t.spend(len(t.outgoing))
	if variable == 0 {
		variable = t.NewVariable(class, t.pointee(p), 0, 0)
		t.outgoing = append(t.outgoing, variable)
	}
	t.Do(op, append(args, t.copyIn(variable, p))...)
	t.store(p, t.Load(variable))
}

// rayParameter returns the variable for a parameter of an entry point.
func (t *translator) rayParameter(i int, parameter *bitcode.Type) ir.Value {
	class := spirv.StorageClassIncomingRayPayloadKHR
	switch isHit := t.Stage == d3d.AnyHit || t.Stage == d3d.ClosestHit; {
	case parameter.Kind == bitcode.Pointer && i == 1 && isHit:
		class = spirv.StorageClassHitAttributeKHR
	case parameter.Kind == bitcode.Pointer && i == 0 && t.Stage == d3d.Callable:
		class = spirv.StorageClassIncomingCallableDataKHR
	case parameter.Kind != bitcode.Pointer || i != 0 || !isHit && t.Stage != d3d.Miss:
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
		t.define(value{nature: query, v: t.Var(t.OtherType(spirv.OpTypeRayQueryKHR)), index: int32(t.constant(t.args[0]))})
	case opQueryTraceRayInline:
		flags := t.rayFlags(t.ComputeWith(spirv.OpBitwiseOr, t.word(2), int64(state().index)))
		t.Do(spirv.OpRayQueryInitializeKHR, append([]ir.Value{state().v, t.LoadAccelerationStructure(t.handle(1)), flags, t.word(3)}, t.rayAt(4)...)...)
	case opQueryAbort:
		t.Do(spirv.OpRayQueryTerminateKHR, state().v)
	case opQueryCommitNonOpaqueTriangleHit:
		t.Do(spirv.OpRayQueryConfirmIntersectionKHR, state().v)
	case opQueryCommitProceduralPrimitiveHit:
		t.Do(spirv.OpRayQueryGenerateIntersectionKHR, state().v, t.float(1))
	default:
		ask, f, which := question(op)
		if ask == 0 {
			return false
		}
		args := []ir.Value{state().v}
		if which != neither {
			args = append(args, t.Uint(uint32(which-candidate)))
		}
		v := t.component(t.Emit(ask, t.factType(f), args...), f, 1)
		if op == opQueryCandidateProceduralPrimitiveNonOpaque {
			v = t.Apply(spirv.OpLogicalNot, v)
		}
		t.result(v)
	}
	return true
}
