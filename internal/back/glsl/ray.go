package glsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

const (
	rayQueries    = "GL_EXT_ray_query"
	positionFetch = "GL_EXT_ray_tracing_position_fetch"
	motionBlur    = "GL_NV_ray_tracing_motion_blur"
	reordering    = "GL_EXT_shader_invocation_reorder"
	nvReordering  = "GL_NV_shader_invocation_reorder"
)

// rayTypeName spells the types of ray tracing, and returns "" for any other.
func (w *writer) rayTypeName(t ir.Type) string {
	switch w.TypeOp(t) {
	case spirv.OpTypeAccelerationStructureKHR:
		if !w.isRayStage() {
			w.needVulkan("an acceleration structure", rayQueries)
		}
		return "accelerationStructureEXT"
	case spirv.OpTypeRayQueryKHR:
		w.needVulkan("a ray query", rayQueries)
		return "rayQueryEXT"
	case spirv.OpTypeHitObjectEXT:
		w.enable(reordering)
		return "hitObjectEXT"
	case spirv.OpTypeHitObjectNV:
		w.enable(nvReordering)
		return "hitObjectNV"
	}
	return ""
}

func (w *writer) isRayStage() bool { return w.stage >= spirv.RayGen }

// rayFunction returns the name of the function for an operation on rays, or "". Most follow from SPIR-V's.
func rayFunction(op spirv.Op) string {
	switch op {
	case spirv.OpTraceRayKHR, spirv.OpTraceRayMotionNV, spirv.OpExecuteCallableKHR, spirv.OpReportIntersectionKHR:
	case spirv.OpReorderThreadWithHintEXT, spirv.OpReorderThreadWithHitObjectEXT:
		return "reorderThreadEXT"
	case spirv.OpReorderThreadWithHintNV, spirv.OpReorderThreadWithHitObjectNV:
		return "reorderThreadNV"
	case spirv.OpHitObjectReorderExecuteShaderEXT:
		return "hitObjectReorderExecuteEXT"
	default:
		if name := op.Info().Name; !strings.HasPrefix(name, "OpRayQuery") && !strings.HasPrefix(name, "OpHitObject") {
			return ""
		}
	}
	name := strings.Replace(op.Info().Name[len("Op"):], "KHR", "EXT", 1)
	return strings.ToLower(name[:1]) + name[1:]
}

// ray raises an operation on rays, ray queries or hit objects, and reports whether v is one.
func (w *writer) ray(v ir.Value) (ir.Value, bool) {
	op := w.Op(v)
	t := w.TypeOf(v)
	switch op {
	case spirv.OpIgnoreIntersectionKHR:
		return w.As(v, "ignoreIntersectionEXT"), true
	case spirv.OpTerminateRayKHR:
		return w.As(v, "terminateRayEXT"), true
	case spirv.OpConvertUToAccelerationStructureKHR:
		return w.Spell(ir.Pure, "$t($0)", t, w.Args(v)...), true
	}
	name := rayFunction(op)
	if name == "" {
		return 0, false
	}
	w.needRayCapabilities(op.Info().Capabilities)

	args := slices.Clone(w.Args(v))
	if strings.Contains(name, "ReorderExecute") && !w.isPayload(args[len(args)-1]) { // GLSL has the hint first.
		n := len(args)
		args = slices.Concat(args[:n-3], args[n-2:], args[n-3:n-2])
	}
	for i, a := range args {
		if w.isPayload(a) {
			args[i] = w.Integer(w.I32(), int64(w.payloadLocation(a)))
		}
	}
	isGetter := strings.HasPrefix(name, "rayQueryGet") || strings.HasPrefix(name, "rayQueryIs")
	if isGetter && len(args) == 2 { // Whether it is about the committed intersection.
		args[1] = w.Integer(w.Bool(), w.Int(args[1]))
	}
	if t != 0 && w.IsArray(t) {
		result := w.Var(t)
		w.Spell(ir.Unknown, name+"($*)", 0, append(args, result)...)
		return w.Load(result), true
	}
	effects := ir.Unknown
	if isGetter {
		effects = ir.Partial | ir.Reads
	}
	return w.Spell(effects, name+"($*)", t, args...), true
}

// needRayCapabilities enables the extensions that stand for some capabilities of ray tracing.
func (w *writer) needRayCapabilities(capabilities []spirv.Capability) {
	for _, c := range capabilities {
		switch c {
		case spirv.CapabilityRayQueryPositionFetchKHR:
			w.enable(positionFetch)
		case spirv.CapabilityRayTracingMotionBlurNV:
			w.enable(motionBlur)
		case spirv.CapabilityShaderInvocationReorderEXT:
			w.enable(reordering)
		case spirv.CapabilityShaderInvocationReorderNV:
			w.enable(nvReordering)
		case spirv.CapabilityRayTracingClusterAccelerationStructureNV:
			w.enable("GL_NV_cluster_acceleration_structure")
		case spirv.CapabilityRayTracingSpheresGeometryNV, spirv.CapabilityRayTracingLinearSweptSpheresGeometryNV:
			w.enable("GL_NV_linear_swept_spheres")
		}
	}
}

// payloadQualifier returns the keyword for a storage class of ray tracing, or "".
func payloadQualifier(class spirv.StorageClass) string {
	switch class {
	case spirv.StorageClassRayPayloadKHR:
		return "rayPayloadEXT"
	case spirv.StorageClassIncomingRayPayloadKHR:
		return "rayPayloadInEXT"
	case spirv.StorageClassCallableDataKHR:
		return "callableDataEXT"
	case spirv.StorageClassIncomingCallableDataKHR:
		return "callableDataInEXT"
	case spirv.StorageClassHitObjectAttributeEXT:
		return "hitObjectAttributeEXT"
	case spirv.StorageClassHitObjectAttributeNV:
		return "hitObjectAttributeNV"
	}
	return ""
}

func (w *writer) isPayload(v ir.Value) bool {
	return w.Op(v) == spirv.OpVariable && payloadQualifier(w.ClassOf(v)) != ""
}

// payloadLocation returns the number by which GLSL's functions name a payload. It means nothing outside the shader.
func (w *writer) payloadLocation(v ir.Value) int { return slices.Index(w.payloads, v) }
