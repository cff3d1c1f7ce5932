package vulkan

// This file checks what a shader needs beyond the capabilities and extensions in run.Info. One capability can stand
// for several features, and some instructions need a feature and no capability.

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// checkModule refuses a module that needs what no logical device has enabled.
func (s *support) checkModule(words []uint32) error {
	for _, name := range spirv.Declared(words) {
		isLeftOut := func(r requirement) bool { return r.name == name && r.isNeverEnabled() }
		isEnabled := func(r requirement) bool { return r.name == name && !r.isNeverEnabled() && s.meets(r) }
		if slices.ContainsFunc(requirements[:], isLeftOut) && !slices.ContainsFunc(requirements[:], isEnabled) {
			return run.Unsupported("a shader that needs %s cannot be run", name)
		}
	}
	module, err := spirv.Split(words)
	if err != nil {
		return err
	}
	floatWidths := map[uint32]uint32{}  // by type
	constants := map[uint32]uint32{}    // their first words
	floatPointers := map[uint32]place{} // the types of pointers to floats, and the values of those types
	for _, inst := range module.Instructions {
		w := inst.Words
		switch inst.Op {
		case spirv.OpTypeFloat:
			floatWidths[w[0]] = w[1]
		case spirv.OpConstant:
			constants[w[1]] = w[2]
		case spirv.OpTypePointer:
			if width := floatWidths[w[2]]; width != 0 {
				floatPointers[w[0]] = place{class: spirv.StorageClass(w[1]), width: width}
			}
		case spirv.OpVariable, spirv.OpAccessChain, spirv.OpInBoundsAccessChain, spirv.OpPtrAccessChain,
			spirv.OpImageTexelPointer, spirv.OpFunctionParameter, spirv.OpCopyObject:
			if p, ok := floatPointers[w[0]]; ok {
				floatPointers[w[1]] = p
			}
		case spirv.OpAtomicStore:
			err = s.checkFloatAtomic(plainAtomic, floatPointers[w[0]])
		case spirv.OpAtomicLoad, spirv.OpAtomicExchange:
			err = s.checkFloatAtomic(plainAtomic, floatPointers[w[2]])
		case spirv.OpAtomicFAddEXT:
			err = s.checkFloatAtomic(addAtomic, floatPointers[w[2]])
		case spirv.OpAtomicFMinEXT, spirv.OpAtomicFMaxEXT:
			err = s.checkFloatAtomic(minMaxAtomic, floatPointers[w[2]])
		case spirv.OpReadClockKHR:
			err = s.checkClock(spirv.Scope(constants[w[2]]))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// A place is where a float lies, and how many bits it has.
type place struct {
	class spirv.StorageClass
	width uint32
}

// The families of atomic operations on floats, as their features' names end.
const (
	plainAtomic  = "Atomics"
	addAtomic    = "AtomicAdd"
	minMaxAtomic = "AtomicMinMax"
)

// floatAtomicFeatures has the members of the two structures of features for them, in order.
var floatAtomicFeatures = [...]struct {
	sType uint32
	names []string
}{
	{typeAtomicFloatFeatures, []string{
		"BufferFloat32Atomics", "BufferFloat32AtomicAdd", "BufferFloat64Atomics", "BufferFloat64AtomicAdd",
		"SharedFloat32Atomics", "SharedFloat32AtomicAdd", "SharedFloat64Atomics", "SharedFloat64AtomicAdd",
		"ImageFloat32Atomics", "ImageFloat32AtomicAdd",
	}},
	{typeAtomicFloat2Features, []string{
		"BufferFloat16Atomics", "BufferFloat16AtomicAdd", "BufferFloat16AtomicMinMax",
		"BufferFloat32AtomicMinMax", "BufferFloat64AtomicMinMax",
		"SharedFloat16Atomics", "SharedFloat16AtomicAdd", "SharedFloat16AtomicMinMax",
		"SharedFloat32AtomicMinMax", "SharedFloat64AtomicMinMax", "ImageFloat32AtomicMinMax",
	}},
}

func (s *support) checkFloatAtomic(family string, at place) error {
	if at.width == 0 { // It is an integer's.
		return nil
	}
	memory := "Buffer"
	switch at.class {
	case spirv.StorageClassWorkgroup:
		memory = "Shared"
	case spirv.StorageClassImage:
		memory = "Image"
	}
	name := fmt.Sprintf("%sFloat%d%s", memory, at.width, family)
	for _, features := range floatAtomicFeatures {
		if word := slices.Index(features.names, name); word >= 0 && s.structure(features.sType).words[word] != 0 {
			return nil
		}
	}
	return run.Unsupported("the shader needs the feature shader%s, which the device lacks", name)
}

func (s *support) checkClock(scope spirv.Scope) error {
	name := "shaderSubgroupClock"
	word := 0
	if scope == spirv.ScopeDevice {
		name = "shaderDeviceClock"
		word = 1
	}
	if s.structure(typeClockFeatures).words[word] == 0 {
		return run.Unsupported("the shader needs the feature %s, which the device lacks", name)
	}
	return nil
}

func (s *support) usualSubgroupSize() uint32 { return s.structure(typeVulkan11Properties).words[12] }

// checkFullSubgroups refuses a workgroup whose width its subgroups cannot fill. They have the required size, if any.
func (s *support) checkFullSubgroups(width int, required uint32) error {
	size := int(cmp.Or(required, s.usualSubgroupSize()))
	switch {
	case s.structure(typeVulkan13Features).words[8] == 0:
		return run.Unsupported("cooperative matrices need the feature computeFullSubgroups, which the device lacks")
	case width%size != 0:
		return run.Unsupported("cooperative matrices need a workgroup whose width is a multiple of the device's "+
			"subgroup size, %d, and this one's is %d", size, width)
	}
	return nil
}

// requireSubgroupSize returns the size that a compute pipeline must ask for so that it gets one from the least to the
// greatest of sizes. It returns 0 if the pipeline need not ask.
func (s *support) requireSubgroupSize(sizes [2]int) (uint32, error) {
	least := uint32(sizes[0])
	most := uint32(sizes[1])
	usual := s.usualSubgroupSize()
	control := s.structure(typeSizeControlProperties).words       // two sizes, a count, and the stages
	hasFeature := s.structure(typeVulkan13Features).words[7] != 0 // subgroupSizeControl
	canChoose := hasFeature && control[3]&stageCompute != 0
	smallest := usual
	largest := usual
	if canChoose {
		smallest = control[0]
		largest = control[1]
	}
	switch {
	case least == 0:
		return 0, nil
	case most < smallest || least > largest:
		return 0, run.Unsupported("the shader needs subgroups of %d to %d invocations, and the device has %d to %d",
			least, most, smallest, largest)
	case !canChoose:
		return 0, nil
	}
	return min(max(usual, least), most), nil
}
