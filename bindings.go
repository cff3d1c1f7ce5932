package spindle

import (
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/bind"
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/descriptor"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A BindingMap says where resources are bound, if that is not where the output puts them by default. It serves every
// input language, and SPIR-V as well as text. For DXBC and DXIL, a resource's set and binding in the source are those
// that [Direct3DOptions] give it.
//
// It is an [InvalidOptions] error if the map brings two resources of one entry point onto the same slot.
type BindingMap struct {
	// Preset numbers all the resources as a library wants them. It excludes Shifts, and implies
	// [Options.KeepResources], so that the numbers do not depend on the optimizer.
	Preset BindingPreset `json:"preset,omitempty"`
	// Shifts move slots up. Of the shifts that match a resource, the last one counts.
	Shifts []BindingShift `json:"shifts,omitempty"`
	// Entries place single resources, whatever the preset and the shifts say. The last one that matches counts.
	Entries []BindingEntry `json:"entries,omitempty"`

	// CombineSamplers makes each texture a combined image sampler, and leaves out the separate samplers. A texture
	// that an entry point uses with several samplers is then [Unsupported].
	CombineSamplers bool `json:"combineSamplers,omitempty"`
	// Unchecked lets resources share a slot, and lets a texture with several samplers be combined, as glslang does.
	Unchecked bool `json:"unchecked,omitempty"`
}

// A BindingPreset is the convention of a library that runs shaders.
type BindingPreset string

// The presets.
const (
	SDLGPU BindingPreset = "sdl-gpu" // SDL 3's GPU API; it implies CombineSamplers
	Sokol  BindingPreset = "sokol"   // sokol_gfx; for OpenGL it makes each uniform buffer an array of ivec4
)

// A BindingShift is added to the slots of some resources. In SPIR-V, a shift by Kind is also the lowest binding that
// [Options.AutoBind] gives them.
type BindingShift struct {
	// Kind is what the source declares the resources as. As in glslang, a samplerBuffer is a CombinedImageSampler.
	Kind BindingKind `json:"kind,omitempty"`
	// Class, in the place of Kind, takes the resources that HLSL has in registers of that class: uniform buffers in
	// ClassB, samplers in ClassS, what can be written in ClassU, and the rest in ClassT.
	Class RegisterClass `json:"class,omitempty"`
	// Stage, if set, is the only stage in which the shift applies.
	Stage Stage `json:"stage,omitempty"`
	// Sets, if there are any, are the only descriptor sets in which it applies.
	Sets []int `json:"sets,omitempty"`
	// By is from 0 to 1<<20.
	By int `json:"by"`
}

// A BindingEntry gives a resource its slot. One that matches no resource does nothing.
type BindingEntry struct {
	// From is where the source has the resource. It stays zero for push constants, and for what an output adds.
	From BindingPoint `json:"from,omitzero"`
	// Kind, if set, is the only kind that matches. It is needed for [PushConstantBuffer], [BufferSizes] and
	// [DrawParameters]. Where an output splits a combined image sampler, Sampler matches the sampler alone.
	Kind BindingKind `json:"kind,omitempty"`
	// Stage, if set, is the only stage in which the entry applies.
	Stage Stage `json:"stage,omitempty"`
	// To is where the output has it. An output without sets takes only the binding.
	To BindingPoint `json:"to"`
}

// A BindingPoint is a descriptor set and a binding, or what a language has in their place.
type BindingPoint struct {
	Set     int `json:"set"`
	Binding int `json:"binding"`
}

const maxBindingShift = 1 << 20

// These have the public name of each descriptor.Kind, descriptor.Class and bind.Preset.
var (
	bindingKinds = [...]BindingKind{
		descriptor.UniformBuffer:         UniformBuffer,
		descriptor.StorageBuffer:         StorageBuffer,
		descriptor.Sampler:               Sampler,
		descriptor.SampledImage:          SampledImage,
		descriptor.CombinedImageSampler:  CombinedImageSampler,
		descriptor.StorageImage:          StorageImage,
		descriptor.UniformTexelBuffer:    UniformTexelBuffer,
		descriptor.StorageTexelBuffer:    StorageTexelBuffer,
		descriptor.InputAttachment:       InputAttachment,
		descriptor.AccelerationStructure: AccelerationStructure,
		descriptor.Tensor:                Tensor,
		descriptor.AtomicCounter:         AtomicCounter,
		descriptor.PushConstants:         PushConstantBuffer,
		descriptor.BufferSizes:           BufferSizes,
		descriptor.DrawParameters:        DrawParameters,
	}
	bindingClasses = [...]RegisterClass{
		descriptor.B: ClassB, descriptor.T: ClassT, descriptor.S: ClassS, descriptor.U: ClassU,
	}
	bindingPresets = [...]BindingPreset{bind.SDL: SDLGPU, bind.Sokol: Sokol}
)

// A mapReader converts the parts of a map, and keeps the first error.
type mapReader struct {
	name string // of the shader
	err  error
}

// fill checks the map, and converts it.
func (b *BindingMap) fill(to *bind.Map, name string) error {
	r := mapReader{name: name}
	to.Preset = bind.Preset(indexOfName(&r, "preset", b.Preset, bindingPresets[:]))
	to.CombineSamplers = b.CombineSamplers || to.Preset == bind.SDL
	to.Unchecked = b.Unchecked
	if b.Preset != "" && len(b.Shifts) > 0 {
		r.fail("a preset decides every slot, and so cannot be shifted")
	}
	for _, shift := range b.Shifts {
		to.Shifts = append(to.Shifts, r.shift(shift))
	}
	for _, entry := range b.Entries {
		to.Entries = append(to.Entries, r.entry(entry))
	}
	return r.err
}

func (r *mapReader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = failure(InvalidOptions, r.name, format, args...)
	}
}

// indexOfName returns the place of a name in a table, which has the empty name first.
func indexOfName[T ~string](r *mapReader, what string, name T, table []T) int {
	i := slices.Index(table, name)
	if i < 0 && r.err == nil {
		r.err = unknown(r.name, what, name, table[1:])
	}
	return max(i, 0)
}

func (r *mapReader) kind(kind BindingKind) descriptor.Kind {
	return descriptor.Kind(indexOfName(r, "kind of binding", kind, bindingKinds[:]))
}

func (r *mapReader) stage(stage Stage) spirv.Stage {
	return spirv.Stage(indexOfName(r, "stage", stage, append([]Stage{""}, Stages()...)))
}

func (r *mapReader) shift(shift BindingShift) descriptor.Shift {
	if (shift.Kind == "") == (shift.Class == "") {
		r.fail("a shift needs either a kind of binding or a class of register")
	}
	if shift.By < 0 || shift.By > maxBindingShift {
		r.fail("a shift of %d bindings is not between 0 and the limit of %d", shift.By, maxBindingShift)
	}
	return descriptor.Shift{
		Kind:  r.kind(shift.Kind),
		Class: descriptor.Class(indexOfName(r, "class of register", shift.Class, bindingClasses[:])),
		Stage: r.stage(shift.Stage),
		Sets:  shift.Sets,
		By:    uint32(shift.By),
	}
}

func (r *mapReader) entry(entry BindingEntry) bind.Entry {
	if entry.Kind.isAdded() && entry.From != (BindingPoint{}) {
		r.fail("an entry for %s cannot have a set or a binding to move from", entry.Kind)
	}
	return bind.Entry{
		From:  r.slot(entry.From),
		Kind:  r.kind(entry.Kind),
		Stage: r.stage(entry.Stage),
		To:    r.slot(entry.To),
	}
}

func (r *mapReader) slot(point BindingPoint) text.Slot {
	for _, n := range [...]int{point.Set, point.Binding} {
		if n < 0 || n >= math.MaxInt32 {
			r.fail("a set or a binding of %d is not between 0 and the limit of %d", n, math.MaxInt32-1)
		}
	}
	return text.Slot{Set: uint32(point.Set), Index: uint32(point.Binding)}
}
