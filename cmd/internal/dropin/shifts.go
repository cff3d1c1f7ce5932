package dropin

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle"
)

// These are the classes of resources that the originals shift together.
var (
	uniformBuffers = []spindle.BindingKind{spindle.UniformBuffer}
	storageBuffers = []spindle.BindingKind{spindle.StorageBuffer}
	samplers       = []spindle.BindingKind{spindle.Sampler}
	combined       = []spindle.BindingKind{spindle.CombinedImageSampler}
	images         = []spindle.BindingKind{spindle.StorageImage, spindle.StorageTexelBuffer}
	textures       = []spindle.BindingKind{spindle.SampledImage, spindle.UniformTexelBuffer, spindle.InputAttachment}
	structures     = []spindle.BindingKind{spindle.AccelerationStructure}
)

// glslcShifted returns the resources that one of glslc's flags gives a base, and whether the flag is such a one.
func glslcShifted(flag string) (kinds []spindle.BindingKind, isShift bool) {
	switch flag {
	case "-fubo-binding-base", "-fcbuffer-binding-base":
		return uniformBuffers, true
	case "-fssbo-binding-base":
		return storageBuffers, true
	case "-fsampler-binding-base":
		return samplers, true
	case "-fimage-binding-base":
		return images, true
	case "-ftexture-binding-base":
		return textures, true
	}
	return nil, flag == "-fuav-binding-base" // Only HLSL has such resources.
}

// glslangShifted is glslcShifted for glslang's flags.
func glslangShifted(flag string) (kinds []spindle.BindingKind, isShift bool) {
	switch flag {
	case "--shift-ubo-binding", "--shift-ubo-bindings", "--sub",
		"--shift-cbuffer-binding", "--shift-cbuffer-bindings", "--scb":
		return uniformBuffers, true
	case "--shift-ssbo-binding", "--shift-ssbo-bindings", "--sbb":
		return storageBuffers, true
	case "--shift-sampler-binding", "--shift-sampler-bindings", "--ssb":
		return samplers, true
	case "--shift-combined-sampler-binding", "--shift-combined-sampler-bindings", "--scsb":
		return combined, true
	case "--shift-image-binding", "--shift-image-bindings", "--sib":
		return images, true
	case "--shift-texture-binding", "--shift-texture-bindings", "--stb":
		return textures, true
	case "--shift-as-binding", "--shift-as-bindings", "--sab":
		return structures, true
	case "--shift-uav-binding", "--shift-uav-bindings", "--suavb": // Only HLSL has such resources.
		return nil, true
	}
	return nil, false
}

// readShift reads what follows a flag that shifts bindings: "[STAGE] NUMBER".
func (t *tool) readShift(flag string) (shift spindle.BindingShift, err error) {
	value, err := t.value(flag, "")
	if err != nil {
		return shift, err
	}
	shift.Stage = glslcStage(value)
	if shift.Stage != "" {
		value, err = t.value(flag, "")
		if err != nil {
			return shift, err
		}
	}
	by, err := strconv.ParseUint(value, 10, 31)
	if err != nil {
		return shift, badValue(flag, value)
	}
	shift.By = int(by)
	return shift, nil
}

// addShift applies a shift to each kind. One for a single set outranks the others, whatever the order of the flags.
func (t *tool) addShift(kinds []spindle.BindingKind, shift spindle.BindingShift) {
	t.options.Bindings.Unchecked = true
	shifts := &t.options.Bindings.Shifts
	for _, kind := range kinds {
		shift.Kind = kind
		*shifts = append(*shifts, shift)
	}
	slices.SortStableFunc(*shifts, func(a, b spindle.BindingShift) int { return len(a.Sets) - len(b.Sets) })
}

// parseShift reads the values of one of glslang's shifts. After its number may come a set, and more such pairs.
func (g *glslang) parseShift(flag string, kinds []spindle.BindingKind) error {
	shift, err := g.readShift(flag)
	if err != nil {
		return err
	}
	set, isPerSet := g.nextNumber()
	if !isPerSet {
		g.addShift(kinds, shift)
	}
	for isPerSet {
		shift.Sets = []int{set}
		g.addShift(kinds, shift)
		shift.By, isPerSet = g.nextNumber()
		if !isPerSet {
			break
		}
		set, isPerSet = g.nextNumber()
		if !isPerSet {
			return fmt.Errorf("the flag %s needs a set after each of several shifts", flag)
		}
	}
	return nil
}

// nextNumber takes the next argument if it is a number.
func (t *tool) nextNumber() (int, bool) {
	if len(t.args) == 0 {
		return 0, false
	}
	n, err := strconv.ParseUint(t.args[0], 10, 31)
	if err == nil {
		t.next()
	}
	return int(n), err == nil
}
