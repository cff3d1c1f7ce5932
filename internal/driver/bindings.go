package driver

import (
	"github.com/spindle-gpu/spindle/internal/back/bind"
	"github.com/spindle-gpu/spindle/internal/descriptor"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
)

// api returns what will take the job's output.
func (j *Job) api() bind.API {
	if j.Output == nil {
		if j.Target.OpenGL {
			return bind.OpenGL
		}
		return bind.Vulkan
	}
	switch name := j.Output.Name; {
	case name == "msl":
		return bind.Metal
	case name == "wgsl":
		return bind.WebGPU
	case name == "hlsl" && j.OutputVersion == "5.0":
		return bind.Direct3D11
	case name == "hlsl":
		return bind.Direct3D12
	case name == "glsl":
		return bind.Vulkan
	}
	return bind.OpenGL
}

// shiftInFrontEnd hands GLSL the shifts by kind, since it numbers the bindings that a shader leaves out from there.
// It returns those shifts.
func (c *Compiler) shiftInFrontEnd() []descriptor.Shift {
	job := &c.Job
	if job.Language != GLSL {
		return nil
	}
	for _, shift := range job.Bindings.Shifts {
		if shift.Kind != descriptor.AnyKind && shift.Kind.HasBinding() {
			job.GLSL.Shifts = append(job.GLSL.Shifts, shift)
		}
	}
	return job.GLSL.Shifts
}

func (c *Compiler) newPlacer() *bind.Placer {
	job := &c.Job
	if job.Output == nil && !job.Bindings.Moves() {
		return nil
	}
	c.backEnds.placer.Reset(&job.Bindings, job.api(), &c.module)
	return &c.backEnds.placer
}

// pairSamplers finds which textures and samplers go together, if that is needed, and combines them if it is asked for.
// SPIR-V for OpenGL has them only combined, so a language that has them only apart needs no asking.
func (c *Compiler) pairSamplers() {
	job := &c.Job
	isText := job.Output != nil
	hasThemApart := job.Language.isWebGPU() || job.Language == Luv
	combines := job.Bindings.CombineSamplers || !isText && job.Target.OpenGL && hasThemApart
	if combines || isText {
		c.result.Pairs = bind.Pairs(&c.module)
	}
	if !combines {
		return
	}
	if !job.Bindings.Unchecked {
		bind.CheckCombinable(&c.module, c.result.Pairs)
	}
	pass.CombineSamplers(&c.module)
}
