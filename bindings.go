package spindle

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/glsl"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A BindingMap says where a GLSL shader's resources are bound, if that is not where the shader puts them.
type BindingMap struct {
	// Shifts move bindings up. Of the shifts that match a resource, the last one counts.
	Shifts []BindingShift `json:"shifts,omitempty"`
	// CombineSamplers makes each texture a combined image sampler, and leaves out the separate samplers.
	CombineSamplers bool `json:"combineSamplers,omitempty"`
}

// A BindingShift is added to the bindings of some resources. It is also the lowest binding that [Options.AutoBind]
// gives them.
type BindingShift struct {
	// Kind is the kind of the resources. As in glslang, a samplerBuffer counts as a CombinedImageSampler.
	Kind BindingKind `json:"kind"`
	// Stage, if set, is the only stage in which the shift applies.
	Stage Stage `json:"stage,omitempty"`
	// Sets, if there are any, are the only descriptor sets in which it applies.
	Sets []int `json:"sets,omitempty"`
	// By is from 0 to 1<<20.
	By int `json:"by"`
}

const maxBindingShift = 1 << 20

// bindingKinds has the public name of each glsl.ResourceKind.
var bindingKinds = [...]BindingKind{
	glsl.UniformBuffer:         UniformBuffer,
	glsl.StorageBuffer:         StorageBuffer,
	glsl.Sampler:               Sampler,
	glsl.SampledImage:          SampledImage,
	glsl.CombinedImageSampler:  CombinedImageSampler,
	glsl.StorageImage:          StorageImage,
	glsl.UniformTexelBuffer:    UniformTexelBuffer,
	glsl.StorageTexelBuffer:    StorageTexelBuffer,
	glsl.InputAttachment:       InputAttachment,
	glsl.AccelerationStructure: AccelerationStructure,
	glsl.Tensor:                Tensor,
	glsl.AtomicCounter:         AtomicCounter,
}

// shifts checks and converts the map's.
func (b *BindingMap) shifts(name string) ([]glsl.Shift, error) {
	var shifts []glsl.Shift
	for _, shift := range b.Shifts {
		kind := slices.Index(bindingKinds[:], shift.Kind)
		stage := spirv.StageNamed(string(shift.Stage))
		switch {
		case kind < 0:
			return nil, unknown(name, "kind of binding", shift.Kind, bindingKinds[:])
		case shift.Stage != "" && stage == spirv.NoStage:
			return nil, unknown(name, "stage", shift.Stage, Stages())
		case shift.By < 0 || shift.By > maxBindingShift:
			return nil, failure(InvalidOptions, name,
				"a shift of %d bindings is not between 0 and the limit of %d", shift.By, maxBindingShift)
		}
		shifts = append(shifts, glsl.Shift{
			Kind:  glsl.ResourceKind(kind),
			Stage: stage,
			Sets:  shift.Sets,
			By:    uint32(shift.By),
		})
	}
	return shifts, nil
}
