// Package pass rewrites IR to IR: Legalize makes a module fit a target and a device, and an Optimizer makes it smaller.
// Each pass takes a module that verifies and leaves one that does. Legalize looks at no function unless the module
// holds something for it to do.
package pass

import (
	"iter"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Legalize rewrites what the target cannot express, or the device lacks, into what they allow. What has no faithful
// replacement is left for the emitter to refuse. A nil device has everything.
func Legalize(m *ir.Module, target spirv.Target, device *spirv.Device) {
	lacks := func(c spirv.Capability) bool { return !device.Allows(c, target.Version) }
	if target.Version < spirv.V14 && m.Uses(spirv.OpCopyLogical) {
		ExpandLogicalCopies(m)
	}
	// Before SPIR-V 1.6, only a shader that asks for the extension gets it.
	if target.Version < spirv.V16 && !slices.Contains(m.Capabilities, spirv.CapabilityDotProduct) && (m.Uses(spirv.OpSDot) || m.Uses(spirv.OpUDot)) {
		expandDots(m, func(spirv.Capability) bool { return true })
	}
	if device != nil {
		fallBack(m, lacks)
	}
	if mustEmulateDemotion(m, target, device) {
		emulateDemotion(m)
	}
	if target.OpenGL {
		addBaseInstance(m)
	}
	WritePointSizes(m)
	boundMeshCounts(m)
	// SPV_KHR_cooperative_matrix demands the Vulkan memory model.
	if (m.Uses(spirv.OpTypeCooperativeMatrixKHR) || slices.Contains(m.Capabilities, spirv.CapabilityVulkanMemoryModel)) && !m.VulkanMemoryModel {
		UseVulkanMemoryModel(m)
	}
}

func fallBack(m *ir.Module, lacks func(spirv.Capability) bool) {
	expandDots(m, lacks)
	if m.Uses(spirv.OpAtomicFAddEXT) || m.Uses(spirv.OpAtomicFMinEXT) || m.Uses(spirv.OpAtomicFMaxEXT) {
		emulateFloatAtomics(m, lacks)
	}
	if lacks(spirv.CapabilityStorageInputOutput16) {
		widenStageVariables(m)
	}
}

// drop takes back a front end's demand for those of some capabilities that have been done without.
func drop(m *ir.Module, without func(spirv.Capability) bool, capabilities ...spirv.Capability) {
	m.Capabilities = slices.DeleteFunc(m.Capabilities, func(c spirv.Capability) bool { return slices.Contains(capabilities, c) && without(c) })
}

// instructions yields those in the body of every function.
func instructions(m *ir.Module) iter.Seq[ir.Value] {
	return func(yield func(ir.Value) bool) {
		for _, f := range m.Funcs {
			for _, v := range f.Body {
				if !yield(v) {
					return
				}
			}
		}
	}
}

// rewrite runs replace over the functions that exist now and hold an instruction that is wanted.
func rewrite(m *ir.Module, wanted func(spirv.Op) bool, replace func(*ir.Builder, ir.Value) ir.Value) {
	for _, f := range m.Funcs {
		for _, v := range f.Body {
			if wanted(m.Op(v)) {
				m.Rewrite(f, func(b *ir.Builder, v ir.Value) ir.Value {
					if !wanted(m.Op(v)) {
						return v
					}
					return replace(b, v)
				})
				break
			}
		}
	}
}
