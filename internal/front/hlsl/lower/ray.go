package lower

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

const (
	inHits    = spirv.InIntersection | spirv.InAnyHit | spirv.InClosestHit
	withRay   = inHits | spirv.InMiss
	canTrace  = spirv.InRayGen | spirv.InClosestHit | spirv.InMiss
	canCall   = canTrace | spirv.InCallable
	committed = 1 // which intersection of a query is meant; 0 is the candidate
)

// rayBuiltIns are the intrinsics that read a built-in variable.
var rayBuiltIns = [...]struct {
	name    string
	builtIn spirv.BuiltIn
	stages  spirv.Stages
}{
	{"DispatchRaysIndex", spirv.BuiltInLaunchIdKHR, spirv.InRayTracing},
	{"DispatchRaysDimensions", spirv.BuiltInLaunchSizeKHR, spirv.InRayTracing},
	{"WorldRayOrigin", spirv.BuiltInWorldRayOriginKHR, withRay},
	{"WorldRayDirection", spirv.BuiltInWorldRayDirectionKHR, withRay},
	{"RayTMin", spirv.BuiltInRayTminKHR, withRay},
	{"RayTCurrent", spirv.BuiltInRayTmaxKHR, withRay},
	{"RayFlags", spirv.BuiltInIncomingRayFlagsKHR, withRay},
	{"ObjectRayOrigin", spirv.BuiltInObjectRayOriginKHR, inHits},
	{"ObjectRayDirection", spirv.BuiltInObjectRayDirectionKHR, inHits},
	{"InstanceIndex", spirv.BuiltInInstanceId, inHits},
	{"InstanceID", spirv.BuiltInInstanceCustomIndexKHR, inHits},
	{"GeometryIndex", spirv.BuiltInRayGeometryIndexKHR, inHits},
	{"PrimitiveIndex", spirv.BuiltInPrimitiveId, inHits},
	{"HitKind", spirv.BuiltInHitKindKHR, spirv.InAnyHit | spirv.InClosestHit},
	{"ObjectToWorld", spirv.BuiltInObjectToWorldKHR, inHits},
	{"WorldToObject", spirv.BuiltInWorldToObjectKHR, inHits},
}

// stageIntrinsic lowers those that belong to a stage or to the device, and reports whether e is one.
func (l *Lowerer) stageIntrinsic(e *check.Expr, args []ir.Value) (v ir.Value, isDone bool) {
	switch e.Name {
	case "IsHelperLane":
		if l.entry.stage != spirv.Fragment {
			return l.b.Const(l.b.Bool(), 0), true
		}
		return l.b.Emit(spirv.OpIsHelperInvocationEXT, l.b.Bool()), true
	case "ReadClock":
		return l.b.Emit(spirv.OpReadClockKHR, l.typeOf(e.Type), args...), true
	case "printf":
		l.b.Emit(spirv.NonSemanticDebugPrintf, l.b.Void(), args...)
	case "DebugBreak":
		l.b.Emit(spirv.NonSemanticDebugBreak, l.b.Void())
	case "SetMeshOutputCounts":
		l.needStage(spirv.InMesh, e.Name)
		l.b.Do(spirv.OpSetMeshOutputsEXT, args...)
	case "IgnoreHit":
		l.needStage(spirv.InAnyHit, e.Name)
		l.terminate(e, spirv.OpIgnoreIntersectionKHR)
	case "AcceptHitAndEndSearch":
		l.needStage(spirv.InAnyHit, e.Name)
		l.terminate(e, spirv.OpTerminateRayKHR)
	case "ReportHit":
		l.needStage(spirv.InIntersection, e.Name)
		l.b.Store(l.outgoing(spirv.StorageClassHitAttributeKHR, e.Args[2].Type), args[2])
		return l.b.Emit(spirv.OpReportIntersectionKHR, l.b.Bool(), args[0], args[1]), true
	default:
		return l.rayBuiltIn(e)
	}
	return 0, true
}

func (l *Lowerer) rayBuiltIn(e *check.Expr) (v ir.Value, isDone bool) {
	if len(e.Args) > 0 {
		return 0, false
	}
	for _, row := range &rayBuiltIns {
		if strings.HasPrefix(e.Name, row.name) {
			l.needStage(row.stages, e.Name)
			return l.transform(e.Type, func(t ir.Type) ir.Value { return l.builtInValue(row.builtIn, t) }), true
		}
	}
	return 0, false
}

// transform reads a value of type t. SPIR-V has a transform as what HLSL calls float4x3.
func (l *Lowerer) transform(t *check.Type, read func(ir.Type) ir.Value) ir.Value {
	if t.Rows != 3 {
		return read(l.typeOf(t))
	}
	stored := l.Matrix(check.Float, 4, 3)
	return l.transpose(read(l.typeOf(stored)), stored)
}

// terminate adds an instruction that ends the invocation. Inside an expression, the rest must stay reachable.
func (l *Lowerer) terminate(e *check.Expr, op spirv.Op, args ...ir.Value) {
	if l.statement == e {
		l.b.Do(op, args...)
		return
	}
	l.b.If(l.b.Const(l.b.Bool(), 1))
	l.b.Do(op, args...)
	l.b.End()
}

type outgoingKey struct {
	class spirv.StorageClass
	t     *check.Type
}

// outgoing returns the variable through which data of some type goes to another shader.
func (l *Lowerer) outgoing(class spirv.StorageClass, t *check.Type) ir.Value {
	key := outgoingKey{class: class, t: t}
	if known := l.entry.outgoing[key]; known != 0 {
		return known
	}
	for other := range l.entry.outgoing {
		mayBeMany := class == spirv.StorageClassRayPayloadKHR || class == spirv.StorageClassCallableDataKHR
		if other.class == class && !mayBeMany {
			l.unsupported("handing on data of two types from one shader")
		}
	}
	return arena.Put(&l.entry.outgoing, key, l.b.NewVariable(class, l.typeOf(t), 0, l.b.At))
}

// rayOperands returns the origin, the start, the direction and the end of a RayDesc.
func (l *Lowerer) rayOperands(ray ir.Value) []ir.Value {
	return []ir.Value{l.b.Extract(ray, 0), l.b.Extract(ray, 1), l.b.Extract(ray, 2), l.b.Extract(ray, 3)}
}

// callShader lowers TraceRay or CallShader, whose last argument is copied in and out.
func (l *Lowerer) callShader(e *check.Expr) {
	last := len(e.Args) - 1
	t := e.Args[last].Type
	if e.Name == "CallShader" {
		l.needStage(canCall, e.Name)
		index := l.value(e.Args[0])
		place := l.expr(e.Args[last])
		data := l.variable(t, l.outgoing(spirv.StorageClassCallableDataKHR, t))
		l.store(data, place)
		l.b.Do(spirv.OpExecuteCallableKHR, index, data.v)
		l.store(place, data)
		return
	}
	l.needStage(canTrace, e.Name)
	scene := l.resource(e.Args[0])
	args := l.values(e, e.Args[1:last])
	place := l.expr(e.Args[last])
	data := l.variable(t, l.outgoing(spirv.StorageClassRayPayloadKHR, t))
	l.store(data, place)
	rest := append(append(args[:5:5], l.rayOperands(args[5])...), data.v)
	l.withDescriptor(scene, 0, func(d descriptor) ir.Value {
		return l.b.Emit(spirv.OpTraceRayKHR, 0, append([]ir.Value{l.loadDescriptor(d)}, rest...)...)
	})
	l.store(place, data)
}

// queryProperties are what a query tells of an intersection, by the names that follow Candidate and Committed.
var queryProperties = [...]struct {
	name string
	op   spirv.Op
}{
	{"Type", spirv.OpRayQueryGetIntersectionTypeKHR},
	{"Status", spirv.OpRayQueryGetIntersectionTypeKHR},
	{"RayT", spirv.OpRayQueryGetIntersectionTKHR},
	{"TriangleRayT", spirv.OpRayQueryGetIntersectionTKHR},
	{"InstanceIndex", spirv.OpRayQueryGetIntersectionInstanceIdKHR},
	{"InstanceID", spirv.OpRayQueryGetIntersectionInstanceCustomIndexKHR},
	{"InstanceContribution", spirv.OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR},
	{"GeometryIndex", spirv.OpRayQueryGetIntersectionGeometryIndexKHR},
	{"PrimitiveIndex", spirv.OpRayQueryGetIntersectionPrimitiveIndexKHR},
	{"ObjectRayOrigin", spirv.OpRayQueryGetIntersectionObjectRayOriginKHR},
	{"ObjectRayDirection", spirv.OpRayQueryGetIntersectionObjectRayDirectionKHR},
	{"ObjectToWorld", spirv.OpRayQueryGetIntersectionObjectToWorldKHR},
	{"WorldToObject", spirv.OpRayQueryGetIntersectionWorldToObjectKHR},
	{"TriangleBarycentrics", spirv.OpRayQueryGetIntersectionBarycentricsKHR},
	{"TriangleFrontFace", spirv.OpRayQueryGetIntersectionFrontFaceKHR},
}

// plainQueryMethods are those that are one instruction on the query and their own arguments.
var plainQueryMethods = [...]struct {
	name string
	op   spirv.Op
}{
	{"Proceed", spirv.OpRayQueryProceedKHR},
	{"Abort", spirv.OpRayQueryTerminateKHR},
	{"CommitNonOpaqueTriangleHit", spirv.OpRayQueryConfirmIntersectionKHR},
	{"CommitProceduralPrimitiveHit", spirv.OpRayQueryGenerateIntersectionKHR},
	{"RayFlags", spirv.OpRayQueryGetRayFlagsKHR},
	{"RayTMin", spirv.OpRayQueryGetRayTMinKHR},
	{"WorldRayOrigin", spirv.OpRayQueryGetWorldRayOriginKHR},
	{"WorldRayDirection", spirv.OpRayQueryGetWorldRayDirectionKHR},
}

func (l *Lowerer) queryMethod(e *check.Expr) ir.Value {
	place := l.expr(e.Args[0])
	if place.form != inMemory {
		l.unsupported("copying a RayQuery")
	}
	query := l.b.Access(place.v, place.path...)
	switch e.Name {
	case "TraceRayInline":
		l.startQuery(e, query)
		return 0
	case "CandidateProceduralPrimitiveNonOpaque":
		isOpaque := l.b.Emit(spirv.OpRayQueryGetIntersectionCandidateAABBOpaqueKHR, l.b.Bool(), query)
		return l.b.Apply(spirv.OpLogicalNot, isOpaque)
	}
	for _, row := range &plainQueryMethods {
		if row.name == e.Name {
			t := ir.Type(0)
			if e.Type.IsNumeric() {
				t = l.typeOf(e.Type)
			}
			return l.b.Emit(row.op, t, append([]ir.Value{query}, l.values(e, e.Args[1:])...)...)
		}
	}
	which := l.number(0)
	if strings.HasPrefix(e.Name, "Committed") {
		which = l.number(committed)
	}
	op := spirv.Op(0)
	for _, row := range &queryProperties {
		if strings.HasPrefix(e.Name[len("Committed"):], row.name) { // "Candidate" is as long.
			op = row.op
		}
	}
	return l.transform(e.Type, func(t ir.Type) ir.Value { return l.b.Emit(op, t, query, which) })
}

func (l *Lowerer) startQuery(e *check.Expr, query ir.Value) {
	const skipsPrimitives = 0x300
	scene := l.resource(e.Args[1])
	args := l.values(e, e.Args[2:])
	flags := l.b.Address(spirv.OpBitwiseOr, args[0], l.number(e.Args[0].Type.Length))
	if known, _ := l.b.Known(flags); (known|uint64(e.Args[0].Type.Length))&skipsPrimitives != 0 {
		l.b.Require(spirv.CapabilityRayTraversalPrimitiveCullingKHR)
	}
	l.withDescriptor(scene, 0, func(d descriptor) ir.Value {
		operands := append([]ir.Value{query, l.loadDescriptor(d), flags, args[1]}, l.rayOperands(args[2])...)
		return l.b.Emit(spirv.OpRayQueryInitializeKHR, 0, operands...)
	})
}

// rayParameter returns the variable that a parameter of a ray-tracing shader stands for.
func (l *Lowerer) rayParameter(i int, p *check.Variable) operand {
	class := spirv.StorageClassIncomingRayPayloadKHR
	most := 2
	switch stage := l.entry.stage; {
	case stage == spirv.RayGen, stage == spirv.Intersection:
		most = 0
	case stage == spirv.Callable:
		class = spirv.StorageClassIncomingCallableDataKHR
		most = 1
	case stage == spirv.Miss:
		most = 1
	case i == 1:
		class = spirv.StorageClassHitAttributeKHR
	}
	if i >= most || p.Type.Handles > 0 {
		fail(p.Span, "a %s shader cannot have this parameter", l.entry.stage)
	}
	x := l.newGlobal(p, class, 0)
	l.entry.Variables = append(l.entry.Variables, x.v)
	if i == 1 {
		return l.loaded(x)
	}
	return x
}
