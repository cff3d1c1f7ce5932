package gpu

// This file refuses the modules that a device must not be given: those that need what it lacks, those that are valid
// only in OpenGL, and those that need a resource which this package cannot make.

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A decoded is a pipeline's module, with its entry point.
type decoded struct {
	*spirv.Index
	module *spirv.Module
	entry  spirv.Encoded
}

func (p *Pipeline) decode() (*decoded, error) {
	module, err := spirv.Split(p.module.Words())
	if err != nil {
		return nil, err
	}
	index := spirv.NewIndex(module.Instructions)
	i := slices.IndexFunc(p.reflection.EntryPoints, func(e spindle.EntryPoint) bool {
		return e.Name == p.entry.Name && e.Stage == p.entry.Stage
	})
	return &decoded{Index: index, module: module, entry: index.Entries[i]}, nil
}

func (p *Pipeline) checkRunnable() error {
	info := p.device.info
	for _, name := range slices.Concat(p.reflection.Capabilities, p.reflection.Extensions) {
		if !slices.Contains(info.Supported, name) {
			return run.Unsupported("the module needs %s, which %s lacks; compile it with the device's profile",
				name, info.Name)
		}
	}
	d, err := p.decode()
	if err != nil {
		return err
	}
	if d.module.Version > info.Version {
		return run.Unsupported("the module is SPIR-V %v, and %s takes at most %v; compile it for an older target",
			d.module.Version, info.Name, info.Version)
	}
	if d.isOnlyForOpenGL() {
		return run.Unsupported("the module is for OpenGL, and only one for Vulkan can be run")
	}
	return d.checkCode()
}

// isOnlyForOpenGL reports whether the module has what OpenGL allows and Vulkan does not.
func (d *decoded) isOnlyForOpenGL() bool {
	for _, mode := range d.Modes {
		switch spirv.ExecutionMode(mode.Words[1]) {
		case spirv.ExecutionModeOriginLowerLeft, spirv.ExecutionModePixelCenterInteger:
			return true
		}
	}
	for _, id := range d.Variables {
		_, hasSet := d.Decoration(id, spirv.Whole, spirv.DecorationDescriptorSet)
		_, hasBinding := d.Decoration(id, spirv.Whole, spirv.DecorationBinding)
		_, hasLocation := d.Decoration(id, spirv.Whole, spirv.DecorationLocation)
		switch spirv.StorageClass(d.Definition(id).Words[2]) {
		case spirv.StorageClassUniformConstant, spirv.StorageClassUniform, spirv.StorageClassStorageBuffer:
			if !hasSet || !hasBinding || hasLocation {
				return true
			}
		}
	}
	return false
}

// checkCode looks at the functions that the entry point reaches.
func (d *decoded) checkCode() error {
	reached := d.Reached(d.entry.Words[1])
	addressTypes := map[uint32]bool{}
	isReached := false
	for _, inst := range d.module.Instructions {
		w := inst.Words
		switch {
		case inst.Op == spirv.OpTypePointer && spirv.StorageClass(w[1]) == spirv.StorageClassPhysicalStorageBuffer:
			addressTypes[w[0]] = true
		case inst.Op == spirv.OpFunction:
			isReached = reached[w[1]]
		case !isReached:
		case inst.Op.Info().HasType && addressTypes[w[0]]:
			return run.Unsupported("the shader uses the address of a buffer, and none can be given")
		case comparesDepths(inst.Op):
			return run.Unsupported("the shader compares depths, and no image of depths can be given")
		}
	}
	return nil
}

func comparesDepths(op spirv.Op) bool { return strings.Contains(op.Info().Name, "Dref") }
