package emit

// This file has what a target demands of capabilities and extensions beyond what Khronos' grammar says.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// oldestFor returns the version of SPIR-V that an extension itself needs.
func oldestFor(extension string) spirv.Version {
	switch extension {
	case "SPV_KHR_cooperative_matrix", "SPV_NV_cooperative_matrix", "SPV_QCOM_cooperative_matrix_conversion",
		"SPV_KHR_vulkan_memory_model":
		return spirv.V13
	case "SPV_KHR_ray_tracing", "SPV_EXT_mesh_shader", "SPV_KHR_workgroup_memory_explicit_layout",
		"SPV_EXT_shader_invocation_reorder", "SPV_NV_shader_invocation_reorder",
		"SPV_NV_linear_swept_spheres", "SPV_NV_cluster_acceleration_structure",
		"SPV_QCOM_image_processing", "SPV_QCOM_image_processing2":
		return spirv.V14
	}
	return spirv.V10
}

// isForeign reports whether a capability is for another kind of module than the target's, mostly OpenCL's.
func (e *Emitter) isForeign(c spirv.Capability) bool {
	switch c {
	case spirv.CapabilityAddresses, spirv.CapabilityLinkage, spirv.CapabilityKernel, spirv.CapabilityVector16,
		spirv.CapabilityFloat16Buffer, spirv.CapabilityImageBasic, spirv.CapabilityImageReadWrite,
		spirv.CapabilityImageMipmap, spirv.CapabilityPipes, spirv.CapabilityDeviceEnqueue,
		spirv.CapabilityLiteralSampler, spirv.CapabilityGenericPointer, spirv.CapabilitySubgroupDispatch,
		spirv.CapabilityNamedBarrier, spirv.CapabilityPipeStorage, spirv.CapabilityUniformDecoration,
		spirv.CapabilityGraphARM, spirv.CapabilityBindlessTextureNV:
		return true
	case spirv.CapabilityAtomicStorage, spirv.CapabilityImageRect, spirv.CapabilitySampledRect:
		return !e.Target.OpenGL
	}
	return false
}

// needExtensionFor declares the extension that gives the target a capability, if that takes one.
func (e *Emitter) needExtensionFor(c spirv.Capability) {
	info := spirv.KindCapability.Enumerant(uint32(c))
	// Groups is in SPIR-V's core for OpenCL's sake. A shader has it only from AMD's extension.
	isCore := info.Version <= e.Target.Version && c != spirv.CapabilityGroups
	isOffered := isCore || len(info.Extensions) > 0 && oldestFor(info.Extensions[0]) <= e.Target.Version
	if c == spirv.CapabilityRayTracingKHR && !slices.Contains(e.m.Capabilities, c) {
		isOffered = !e.Target.OpenGL // It is only for the stage, which is valid in any version.
	}
	isOffered = isOffered || c == spirv.CapabilityRayTracingProvisionalKHR // It is older than its extension's limit.
	if !isOffered || e.isForeign(c) {
		if e.at == 0 || e.m.Op(e.at) == spirv.OpCapability {
			e.at = e.m.RequiredAt(c)
		}
		e.unsupported("the capability " + info.Name + ", which this needs,")
	}
	if !isCore {
		e.needAnyExtension(info.Extensions)
	}
}
