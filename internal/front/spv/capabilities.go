package spv

// The emitter derives many capabilities from what it writes. Those are left to it, so that they go when the code that
// needs them does, and are spelled as the target wants. The others are kept as the module declares them.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (f *Frontend) scanCapability() {
	number := f.word()
	f.finish()
	c := spirv.Capability(number)
	switch {
	case spirv.KindCapability.Enumerant(number) == nil:
		f.unsupported("the unknown capability %d", number)
	case isForKernels(c):
		f.unsupported("an OpenCL kernel")
	case c == spirv.CapabilityLinkage:
		f.unsupported("a module that is yet to be linked")
	case !f.declares(c):
		f.outline.capabilities = append(f.outline.capabilities, c)
	}
}

// isForKernels reports whether a capability is OpenCL's, or implies one that is.
func isForKernels(c spirv.Capability) bool {
	implied := spirv.KindCapability.Enumerant(uint32(c)).Capabilities
	return c == spirv.CapabilityKernel || c == spirv.CapabilityAddresses || slices.ContainsFunc(implied, isForKernels)
}

func (f *Frontend) declares(c spirv.Capability) bool {
	return slices.Contains(f.outline.capabilities, c)
}

// requireCapabilities keeps those that are not derived, unless they are for a stage that the job has left out.
func (f *Frontend) requireCapabilities() {
	for _, c := range f.outline.capabilities {
		// In an old module this one can only be for the stage, which the emitter sees.
		isOnlyForStage := c == spirv.CapabilityRayTracingKHR && f.version < spirv.V14
		if isDerived(c) || isOnlyForStage || f.isForOtherStage(c) {
			continue
		}
		isRouting := c == spirv.CapabilityShaderLayer || c == spirv.CapabilityShaderViewportIndex
		if isRouting && f.job.Target.Version < spirv.V15 {
			c = spirv.CapabilityShaderViewportIndexLayerEXT
		}
		f.b.Module.Require(c)
	}
	const narrowExponents = "SPV_AMD_gpu_shader_int16" // It lets frexp give an exponent of 16 bits.
	if slices.Contains(f.declared.extensions, narrowExponents) {
		f.b.Extensions = []string{narrowExponents}
	}
}

func (f *Frontend) isForOtherStage(c spirv.Capability) bool {
	isNeededBy := func(model spirv.ExecutionModel) bool {
		return slices.Contains(spirv.KindExecutionModel.Enumerant(uint32(model)).Capabilities, c)
	}
	if len(f.b.Entries) == len(f.declared.entries) {
		return false
	}
	for _, entry := range f.b.Entries {
		if isNeededBy(entry.Model) {
			return false
		}
	}
	return slices.ContainsFunc(f.declared.entries, func(at int32) bool {
		return isNeededBy(spirv.ExecutionModel(f.words[at+1]))
	})
}

// isDerived reports whether the emitter declares a capability wherever it is needed.
func isDerived(c spirv.Capability) bool {
	switch c {
	case spirv.CapabilityShader, spirv.CapabilityMatrix,
		spirv.CapabilityFloat16, spirv.CapabilityFloat64, spirv.CapabilityInt8, spirv.CapabilityInt16,
		spirv.CapabilityInt64, spirv.CapabilityStorageInputOutput16,
		spirv.CapabilityImageQuery, spirv.CapabilityDerivativeControl, spirv.CapabilityInterpolationFunction,
		spirv.CapabilityImage1D, spirv.CapabilitySampled1D, spirv.CapabilityImageBuffer, spirv.CapabilitySampledBuffer,
		spirv.CapabilityImageCubeArray, spirv.CapabilitySampledCubeArray, spirv.CapabilityInputAttachment,
		spirv.CapabilityStorageImageReadWithoutFormat, spirv.CapabilityStorageImageWriteWithoutFormat,
		spirv.CapabilityStorageImageExtendedFormats:
		return true
	}
	return false
}
