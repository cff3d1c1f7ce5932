// Package validate checks the rules that SPIR-V and Vulkan have beyond the types of operands.
//
// A front end for a shading language makes only what is allowed. A module from elsewhere can say anything, and so can a
// shader that spells out SPIR-V by number. What passes [ir.Module.Verify] and then a [Validator] is written as a valid
// module. The rules are those for a device that has every feature.
//
// Each step is one walk, and uses what those before it have found:
//
//  1. decorations.go checks where each decoration stands, and notes it with its target.
//  2. types.go gives each type its traits, such as that it holds a run-time array. variables.go checks the variables.
//  3. entries.go finds the stages from which each function is reached, and the variables of each entry point. modes.go,
//     builtins.go and locations.go check its execution modes and its interface.
//  4. instructions.go checks the code, with memory.go, images.go, scopes.go and cooperative.go.
//
// A capability that is only missing is added, as the emitter does for those that it derives.
package validate

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Refuser ends a compile because of an instruction, a variable or a type. Its method does not return.
type Refuser interface {
	Refuse(at ir.Value, severity source.Severity, message string)
}

// A Validator holds the storage that one module after another is checked in. The zero Validator is ready.
type Validator struct {
	*ir.Module
	target  spirv.Target
	refuser Refuser
	at      ir.Value // what is being checked

	isSPIRV  bool // whether the output is SPIR-V, and not text
	isVulkan bool // whether it is SPIR-V for Vulkan

	hasSpecialImages bool // whether any is decorated for Qualcomm's filters

	facts []facts // by value
	notes []notes // 0 is for whatever has no decoration

	reach       reach
	locations   locationMap
	block       int32    // the number of the block in hand
	users       users    // of the function in hand
	combination ir.Value // its latest OpSampledImage, or 0
}

// facts are what is known about one value.
type facts struct {
	notes int32 // a structure's members have those that follow its own

	// A type has how many locations it takes, an OpSampledImage its block, and a function or a module-scope variable
	// the last walk that has met it.
	number int32
	traits traits

	scalarSize uint8 // of a type's largest scalar, in bytes
	isGlobal   bool  // whether it is a function or a module-scope variable
}

// Validate checks a module that verifies. If it is for a text output, only the rules that every API has are applied.
func (v *Validator) Validate(m *ir.Module, target spirv.Target, refuser Refuser) {
	v.Module = m
	v.target = target
	v.refuser = refuser
	v.isSPIRV = !m.KeepIdioms
	v.isVulkan = v.isSPIRV && !target.OpenGL
	v.hasSpecialImages = false
	v.users = 0
	v.facts = arena.Zeros(v.facts, m.Len())
	v.notes = append(v.notes[:0], notes{})

	v.noteDecorations()
	v.checkDeclarations()
	v.checkDecorations()
	v.checkEntryPoints()
	for i, f := range m.Funcs {
		m.Poll()
		if users := v.reach.functions[i].users; users != 0 { // The others are never written.
			v.checkFunction(f, users)
		}
	}
	v.Module = nil
	v.refuser = nil
}

func (v *Validator) fail(format string, args ...any) {
	v.refuser.Refuse(v.at, source.Error, fmt.Sprintf(format, args...))
}

func (v *Validator) unsupported(what string) {
	v.refuser.Refuse(v.at, source.Unsupported, what+" is not supported")
}

// need refuses the module unless something holds.
func (v *Validator) need(holds bool, message string) {
	if !holds {
		v.refuser.Refuse(v.at, source.Error, message)
	}
}

// needInVulkan is need for a rule that only Vulkan has.
func (v *Validator) needInVulkan(holds bool, message string) {
	if !holds && v.isVulkan {
		v.fail("in Vulkan, %s", message)
	}
}

// needVersion refuses what came with a version of SPIR-V that is newer than the target's.
func (v *Validator) needVersion(version spirv.Version, what string) {
	if v.isSPIRV && v.target.Version < version {
		v.refuser.Refuse(v.at, source.Unsupported, what+" is not available for target "+v.target.Name)
	}
}

func (v *Validator) declares(c spirv.Capability) bool { return slices.Contains(v.Capabilities, c) }

// hasVulkanModel reports whether the output will have the Vulkan memory model.
func (v *Validator) hasVulkanModel() bool {
	return v.VulkanMemoryModel || v.declares(spirv.CapabilityVulkanMemoryModel) ||
		v.Uses(spirv.OpTypeCooperativeMatrixKHR)
}

// refuseIfForKernels refuses an instruction or an enumerant that only OpenCL has.
func (v *Validator) refuseIfForKernels(name string, needs *spirv.Needs) {
	if len(needs.Capabilities) == 1 && needs.Capabilities[0] == spirv.CapabilityKernel {
		v.fail("%s is only for OpenCL kernels", name)
	}
}

// admit adds the capability that an enumerant among an instruction's operands needs.
func (v *Validator) admit(e *spirv.Enumerant) {
	v.refuseIfForKernels(e.Name, &e.Needs)
	switch {
	case len(e.Capabilities) != 1:
	case e.Capabilities[0] != spirv.CapabilityVulkanMemoryModel:
		v.Require(e.Capabilities[0])
	case !v.hasVulkanModel():
		v.fail("%s needs the Vulkan memory model", e.Name)
	}
}

func nameOf[T ~uint32](kind spirv.Kind, value T) string { return kind.Enumerant(uint32(value)).Name }
