// Package pass rewrites IR to IR. Each pass takes a module that verifies, and leaves one that does.
//
// [Legalize] makes a module fit a target and a device. For example, it replaces a dot product of bytes by
// multiplications and additions if the device has no instruction for it. It looks at no function unless the module
// holds something for it to do.
//
// An [Optimizer] makes a module smaller. optimize.go gives the order of its passes, and editor.go shows how each of
// them edits a function. The examples in this package are in a loose notation, in which break(x) leaves a region and
// passes x to the Param after it.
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
	mayUseDots := target.Version >= spirv.V16 || slices.Contains(m.Capabilities, spirv.CapabilityDotProduct)
	if !mayUseDots && (m.Uses(spirv.OpSDot) || m.Uses(spirv.OpUDot)) {
		expandDots(m, lacksAll)
	}
	if device != nil {
		fallBack(m, lacks)
	}
	FitDemotion(m, target, device)
	if target.OpenGL {
		addBaseInstance(m)
	}
	WritePointSizes(m)
	BoundMeshCounts(m)
	// SPV_KHR_cooperative_matrix demands the Vulkan memory model.
	asksForModel := slices.Contains(m.Capabilities, spirv.CapabilityVulkanMemoryModel) ||
		slices.Contains(m.Capabilities, spirv.CapabilityCooperativeMatrixKHR)
	if !m.VulkanMemoryModel && (asksForModel || m.Uses(spirv.OpTypeCooperativeMatrixKHR)) {
		UseVulkanMemoryModel(m)
	}
}

func lacksAll(spirv.Capability) bool { return true }

// fallBack runs the passes that do without what a device lacks.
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
	m.Capabilities = slices.DeleteFunc(m.Capabilities, func(c spirv.Capability) bool {
		return slices.Contains(capabilities, c) && without(c)
	})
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
