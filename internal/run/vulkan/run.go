package vulkan

// This file turns a job into one command buffer, and runs it. The buffer uploads the resources, dispatches or draws,
// and downloads what may have been written, with a barrier after each of the three.

import (
	"errors"
	"slices"
	"unsafe"
)

// A recorder writes a job's command buffer.
type recorder struct {
	*Device
	job       *Job
	commands  handle
	layout    handle      // of the pipeline
	downloads []*transfer // the resources that the job can write to
}

// Run runs a job and waits for it.
func (d *Device) Run(job *Job) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.instance == 0 {
		return errors.New("the device has been closed")
	}
	d.prepareLogicalDevice(job)

	r := recorder{Device: d, job: job}
	r.begin()
	if job.Compute != "" {
		r.dispatch()
	} else {
		r.draw()
	}
	r.memoryBarrier()
	for _, t := range r.downloads {
		r.download(t)
	}
	r.memoryBarrier()
	r.submitAndWait()

	err := d.err
	if err == nil {
		for _, t := range r.downloads {
			copy(t.Data, t.mapped)
		}
	}
	d.err = nil // Otherwise the calls that clean up would do nothing.
	for _, destroy := range slices.Backward(d.cleanup) {
		destroy()
	}
	d.cleanup = nil
	return err
}

func (r *recorder) begin() {
	pool := create(r.Device, "CommandPool", &commandPoolInfo{header: headerOf(typeCommandPool), family: r.queueFamily})
	info := &commandBufferInfo{header: headerOf(typeCommandBufferAlloc), pool: pool, count: 1}
	r.try("vkAllocateCommandBuffers", r.device, uintptr(unsafe.Pointer(info)), uintptr(unsafe.Pointer(&r.commands)))
	begin := &commandBufferBeginInfo{header: headerOf(typeCommandBufferBegin)}
	r.try("vkBeginCommandBuffer", r.commands, uintptr(unsafe.Pointer(begin)))
}

func (r *recorder) submitAndWait() {
	r.try("vkEndCommandBuffer", r.commands)
	info := &submitInfo{header: headerOf(typeSubmit), commands: listOf(r.commands)}
	r.try("vkQueueSubmit", r.queue, 1, uintptr(unsafe.Pointer(info)), 0)
	r.try("vkQueueWaitIdle", r.queue)
}

// newStage makes a stage of the pipeline from a module, or for nil from the job's own.
func (r *recorder) newStage(stage uint32, words []uint32, entry string) stageInfo {
	if words == nil {
		words = r.job.Module
	}
	module := &shaderModuleInfo{header: headerOf(typeShaderModule), size: uintptr(4 * len(words)), code: &words[0]}
	return stageInfo{
		header:         headerOf(typeShaderStage),
		stage:          stage,
		module:         create(r.Device, "ShaderModule", module),
		name:           cString(entry),
		specialization: specialize(r.job.Constants),
	}
}

func specialize(constants map[uint32]uint32) *specializationInfo {
	var entries []constantEntry
	var data []uint32
	for id, value := range constants {
		entries = append(entries, constantEntry{id: id, offset: uint32(4 * len(data)), size: 4})
		data = append(data, value)
	}
	return &specializationInfo{entries: listOf(entries...), size: uintptr(4 * len(data)), data: unsafe.SliceData(data)}
}

// bindPipeline makes a pipeline with the Vulkan function of that name, and binds it.
func (r *recorder) bindPipeline(bindPoint uintptr, constructor string, info unsafe.Pointer) {
	var pipeline handle
	r.try(constructor, r.device, 0, 1, uintptr(info), 0, uintptr(unsafe.Pointer(&pipeline)))
	r.destroyAfterJob("vkDestroyPipeline", pipeline)
	r.call("vkCmdBindPipeline", r.commands, bindPoint, pipeline)
}

func (r *recorder) dispatch() {
	r.bindResources(bindCompute)
	r.bindPipeline(bindCompute, "vkCreateComputePipelines", unsafe.Pointer(&computePipelineInfo{
		header: headerOf(typeComputePipeline),
		stage:  r.newStage(stageCompute, nil, r.job.Compute),
		layout: r.layout,
	}))
	r.memoryBarrier()
	groups := r.job.Groups
	r.call("vkCmdDispatch", r.commands, uintptr(groups[0]), uintptr(groups[1]), uintptr(groups[2]))
}

func (r *recorder) draw() {
	job := r.job
	area := rect{width: job.Target.Width, height: job.Target.Height}
	r.bindResources(bindGraphics)
	r.bindPipeline(bindGraphics, "vkCreateGraphicsPipelines", unsafe.Pointer(r.graphicsPipeline(area)))
	color := renderingAttachment{
		header: headerOf(typeRenderingAttachment),
		view:   r.newImageView(job.Target, usageColor),
		layout: layoutGeneral,
		loadOp: loadOpClear,
	}
	if job.Feedback != nil {
		buffer := r.newBuffer(job.Feedback, usageFeedback)
		var offset uint64
		r.call("vkCmdBindTransformFeedbackBuffersEXT", r.commands,
			0, 1, uintptr(unsafe.Pointer(&buffer)), uintptr(unsafe.Pointer(&offset)), 0)
	}
	r.memoryBarrier()

	info := &renderingInfo{header: headerOf(typeRendering), area: area, layers: 1, colors: flaggedListOf(color)}
	r.call("vkCmdBeginRendering", r.commands, uintptr(unsafe.Pointer(info)))
	if job.Feedback != nil {
		r.call("vkCmdBeginTransformFeedbackEXT", r.commands, 0, 0, 0, 0)
	}
	r.call("vkCmdDraw", r.commands, uintptr(job.Vertices), 1, 0, 0)
	if job.Feedback != nil {
		r.call("vkCmdEndTransformFeedbackEXT", r.commands, 0, 0, 0, 0)
	}
	r.call("vkCmdEndRendering", r.commands)
}

// graphicsPipeline describes one that draws triangles without vertex buffers, culling or a test of depth.
func (r *recorder) graphicsPipeline(area rect) *graphicsPipelineInfo {
	job := r.job
	topology := uint32(triangleList)
	stages := []stageInfo{
		r.newStage(stageVertex, job.VertexModule, job.Vertex),
		r.newStage(stageFragment, nil, job.Fragment),
	}
	if job.Control != nil {
		topology = patchList
		stages = append(stages, r.newStage(stageControl, job.Control, "main"))
		stages = append(stages, r.newStage(stageEvaluation, job.Evaluation, "main"))
	}
	if job.Geometry != nil {
		stages = append(stages, r.newStage(stageGeometry, job.Geometry, "main"))
	}
	blend := blendAttachment{writeMask: writeRGBA}
	if job.DualSource {
		blend.enable = 1
		blend.sourceColorFactor = factorSource1
		blend.sourceAlphaFactor = factorSource1
	}
	rendering := &pipelineRenderingInfo{
		header:  headerOf(typePipelineRendering),
		formats: flaggedListOf(job.Target.format()),
	}
	return &graphicsPipelineInfo{
		header:        header{sType: typeGraphicsPipeline, next: unsafe.Pointer(rendering)},
		stages:        flaggedListOf(stages...),
		vertexInput:   &vertexInputInfo{header: headerOf(typeVertexInput)},
		inputAssembly: &inputAssemblyInfo{header: headerOf(typeInputAssembly), topology: topology},
		tessellation:  &tessellationInfo{header: headerOf(typeTessellation), controlPoints: 3},
		viewport: &viewportInfo{
			header:    headerOf(typeViewport),
			viewports: flaggedListOf(viewport{width: float32(area.width), height: float32(area.height), maxDepth: 1}),
			scissors:  listOf(area),
		},
		rasterization: &rasterizationInfo{header: headerOf(typeRasterization), lineWidth: 1},
		multisample:   &multisampleInfo{header: headerOf(typeMultisample), samples: 1},
		colorBlend:    &colorBlendInfo{header: headerOf(typeColorBlend), attachments: flaggedListOf(blend)},
		layout:        r.layout,
	}
}
