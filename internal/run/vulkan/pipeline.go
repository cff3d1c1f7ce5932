package vulkan

// This file makes pipelines, and has what is particular to a compute pipeline.

import (
	"slices"
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/run"
)

type pipeline struct {
	*object
	handle, layout handle
	bindPoint      uintptr
	stages         uint32

	bindings   []run.Binding
	setLayouts []handle
	groups     []*group
}

// NewPipeline has the driver compile a program.
func (d *Device) NewPipeline(program *run.Program) (run.Pipeline, error) {
	if err := d.properties.checkDescriptorCounts(program.Layout); err != nil {
		return nil, err
	}
	for _, s := range stagesOf(program) {
		if err := d.support.checkModule(s.Module); err != nil {
			return nil, err
		}
	}
	needsFullSubgroups, err := d.checkMatrices(program)
	if err != nil {
		return nil, err
	}
	l, err := d.logical()
	if err != nil {
		return nil, err
	}
	p := &pipeline{object: l.newObject(), bindings: slices.Clone(program.Layout)}
	if program.Compute.Module != nil {
		p.createCompute(program, needsFullSubgroups)
	} else {
		p.createGraphics(program)
	}
	return p, p.finishMaking()
}

// A stage is a shader, with its bit of VkShaderStageFlags.
type stage struct {
	run.Shader
	bit uint32
}

// stagesOf returns those that a program has.
func stagesOf(program *run.Program) []stage {
	all := []stage{
		{program.Compute, stageCompute},
		{program.Vertex, stageVertex},
		{program.Control, stageControl},
		{program.Evaluation, stageEvaluation},
		{program.Geometry, stageGeometry},
		{program.Fragment, stageFragment},
	}
	return slices.DeleteFunc(all, func(s stage) bool { return s.Module == nil })
}

func (p *pipeline) createStages(program *run.Program) (stages []stageInfo) {
	for _, s := range stagesOf(program) {
		code := &shaderModuleInfo{
			header: headerOf(typeShaderModule),
			size:   uintptr(4 * len(s.Module)),
			code:   &s.Module[0],
		}
		stages = append(stages, stageInfo{
			header: headerOf(typeShaderStage),
			stage:  s.bit,
			module: create(p.object, "ShaderModule", code),
			name:   cString(s.Entry),
		})
	}
	return stages
}

// createWith makes the pipeline with the Vulkan function of that name.
func (p *pipeline) createWith(constructor string, info unsafe.Pointer) {
	p.try(constructor, p.device, 0, 1, uintptr(info), 0, uintptr(unsafe.Pointer(&p.handle)))
	p.own("vkDestroyPipeline", p.handle)
}

func (p *pipeline) createCompute(program *run.Program, needsFullSubgroups bool) {
	var required uint32
	required, p.err = p.parent.support.requireSubgroupSize(program.SubgroupSizes)
	if needsFullSubgroups && p.err == nil {
		p.err = p.parent.support.checkFullSubgroups(program.WorkgroupSize[0], required)
	}
	p.bindPoint = bindCompute
	p.stages = stageCompute
	p.createLayout()
	info := &computePipelineInfo{
		header: headerOf(typeComputePipeline),
		stage:  p.createStages(program)[0],
		layout: p.layout,
	}
	if needsFullSubgroups {
		info.stage.flags = fullSubgroups
	}
	if required != 0 {
		size := &requiredSubgroupSize{header: headerOf(typeRequiredSubgroupSize), size: required}
		info.stage.next = unsafe.Pointer(size)
	}
	p.createWith("vkCreateComputePipelines", unsafe.Pointer(info))
}
