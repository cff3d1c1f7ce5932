// Package pass rewrites IR to IR. Each pass takes a module that verifies and leaves one that does, and
// looks at no function unless the module holds something for it to do.
package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Legalize rewrites what the target cannot express into what it can.
func Legalize(m *ir.Module, target spirv.Target) {
	if target.Version < spirv.V14 && m.Uses(spirv.OpCopyLogical) {
		ExpandLogicalCopies(m)
	}
	if target.Version < spirv.V16 && !slices.Contains(m.Capabilities, spirv.CapabilityDotProduct) && (m.Uses(spirv.OpSDot) || m.Uses(spirv.OpUDot)) {
		ExpandPackedDots(m)
	}
	// SPV_KHR_cooperative_matrix demands the Vulkan memory model.
	if (m.Uses(spirv.OpTypeCooperativeMatrixKHR) || slices.Contains(m.Capabilities, spirv.CapabilityVulkanMemoryModel)) && !m.VulkanMemoryModel {
		UseVulkanMemoryModel(m)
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
