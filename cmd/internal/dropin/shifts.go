package dropin

import (
	"fmt"
	"strconv"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/shaderc"
)

// glslcShifted returns the resources that one of glslc's flags gives a base, and whether the flag is such a one.
func glslcShifted(flag string) (kinds []spindle.BindingKind, isShift bool) {
	switch flag {
	case "-fubo-binding-base", "-fcbuffer-binding-base":
		return shaderc.UniformBuffers, true
	case "-fssbo-binding-base":
		return shaderc.StorageBuffers, true
	case "-fsampler-binding-base":
		return shaderc.Samplers, true
	case "-fimage-binding-base":
		return shaderc.Images, true
	case "-ftexture-binding-base":
		return shaderc.Textures, true
	}
	return nil, flag == "-fuav-binding-base" // Only HLSL has such resources.
}

// glslangShifted is glslcShifted for glslang's flags.
func glslangShifted(flag string) (kinds []spindle.BindingKind, isShift bool) {
	switch flag {
	case "--shift-ubo-binding", "--shift-ubo-bindings", "--sub",
		"--shift-cbuffer-binding", "--shift-cbuffer-bindings", "--scb":
		return shaderc.UniformBuffers, true
	case "--shift-ssbo-binding", "--shift-ssbo-bindings", "--sbb":
		return shaderc.StorageBuffers, true
	case "--shift-sampler-binding", "--shift-sampler-bindings", "--ssb":
		return shaderc.Samplers, true
	case "--shift-combined-sampler-binding", "--shift-combined-sampler-bindings", "--scsb":
		return shaderc.Combined, true
	case "--shift-image-binding", "--shift-image-bindings", "--sib":
		return shaderc.Images, true
	case "--shift-texture-binding", "--shift-texture-bindings", "--stb":
		return shaderc.Textures, true
	case "--shift-as-binding", "--shift-as-bindings", "--sab":
		return shaderc.Structures, true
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

// parseShift reads the values of one of glslang's shifts. After its number may come a set, and more such pairs.
func (g *glslang) parseShift(flag string, kinds []spindle.BindingKind) error {
	shift, err := g.readShift(flag)
	if err != nil {
		return err
	}
	set, isPerSet := g.nextNumber()
	if !isPerSet {
		shaderc.AddShift(&g.options.Bindings, kinds, shift)
	}
	for isPerSet {
		shift.Sets = []int{set}
		shaderc.AddShift(&g.options.Bindings, kinds, shift)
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
