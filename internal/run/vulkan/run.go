package vulkan

import (
	"cmp"
	"errors"
	"slices"
	"unsafe"
)

// A run is a job while it is being recorded.
type run struct {
	*Device
	*Job
	commands, layout handle
	written          []*transfer
}

// Run runs a job and waits for it.
func (d *Device) Run(job *Job) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.instance == 0 {
		return errors.New("the device has been closed")
	}
	d.prepare(job)
	r := run{Device: d, Job: job}
	info := &commandBufferInfo{header: header{sType: typeCommandBufferAlloc}, count: 1}
	info.pool = create(d, "CommandPool", &state{header: header{sType: typeCommandPool}, words: [12]uint32{1: d.family}})
	d.try("vkAllocateCommandBuffers", d.device, uintptr(unsafe.Pointer(info)), uintptr(unsafe.Pointer(&r.commands)))
	d.try("vkBeginCommandBuffer", r.commands, uintptr(unsafe.Pointer(&state{header: header{sType: typeCommandBufferBegin}})))
	if job.Compute != "" {
		r.dispatch()
	} else {
		r.draw()
	}
	r.fence()
	for _, t := range r.written {
		r.copy(t, false)
	}
	r.fence()
	d.try("vkEndCommandBuffer", r.commands)
	d.try("vkQueueSubmit", d.queue, 1, uintptr(unsafe.Pointer(&submitInfo{header: header{sType: typeSubmit}, commands: listOf(r.commands)})), 0)
	d.try("vkQueueWaitIdle", d.queue)
	for _, t := range r.written {
		if d.err == nil {
			copy(t.Data, t.mapped)
		}
	}
	err := d.err
	d.err = nil
	for _, destroy := range slices.Backward(d.cleanup) {
		destroy()
	}
	d.cleanup = nil
	return err
}

func (r *run) stage(stage uint32, words []uint32, entry string) stageInfo {
	var entries []constantEntry
	var data []uint32
	for id, value := range r.Constants {
		entries = append(entries, constantEntry{id: id, offset: uint32(4 * len(data)), size: 4})
		data = append(data, value)
	}
	if words == nil {
		words = r.Module
	}
	module := &shaderModuleInfo{header: header{sType: typeShaderModule}, size: uintptr(4 * len(words)), code: &words[0]}
	return stageInfo{
		header: header{sType: typeShaderStage}, stage: stage, module: create(r.Device, "ShaderModule", module), name: cString(entry),
		specialization: &specializationInfo{entries: listOf(entries...), size: uintptr(4 * len(data)), data: unsafe.SliceData(data)},
	}
}

func (r *run) usePipeline(point uintptr, constructor string, info unsafe.Pointer) {
	var pipeline handle
	r.try(constructor, r.device, 0, 1, uintptr(info), 0, uintptr(unsafe.Pointer(&pipeline)))
	r.later("vkDestroyPipeline", pipeline)
	r.call("vkCmdBindPipeline", r.commands, point, pipeline)
}

func (r *run) dispatch() {
	r.bind(bindCompute)
	r.usePipeline(bindCompute, "vkCreateComputePipelines", unsafe.Pointer(&computePipelineInfo{
		header: header{sType: typeComputePipeline}, stage: r.stage(stageCompute, nil, r.Compute), layout: r.layout,
	}))
	r.fence()
	r.call("vkCmdDispatch", r.commands, uintptr(r.Groups[0]), uintptr(r.Groups[1]), uintptr(r.Groups[2]))
}

func (r *run) draw() {
	const lineWidthOne = 0x3f800000
	r.bind(bindGraphics)
	area := rect{width: r.Target.Width, height: r.Target.Height}
	rendering := &pipelineRenderingInfo{header: header{sType: typePipelineRendering}, formats: flagged(0, cmp.Or(r.Target.Format, RGBA32Float))}
	stages := []stageInfo{r.stage(stageVertex, r.VertexModule, r.Vertex), r.stage(stageFragment, nil, r.Fragment)}
	topology := uint32(triangleList)
	blend := [8]uint32{7: writeRGBA}
	if r.Control != nil {
		topology = patchList
		stages = append(stages, r.stage(stageControl, r.Control, "main"), r.stage(stageEvaluation, r.Evaluation, "main"))
	}
	if r.Geometry != nil {
		stages = append(stages, r.stage(stageGeometry, r.Geometry, "main"))
	}
	if r.DualSource {
		blend[0], blend[1], blend[4] = 1, factorSource1, factorSource1
	}
	r.usePipeline(bindGraphics, "vkCreateGraphicsPipelines", unsafe.Pointer(&graphicsPipelineInfo{
		header:        header{sType: typeGraphicsPipeline, next: unsafe.Pointer(rendering)},
		stages:        flagged(0, stages...),
		vertexInput:   &state{header: header{sType: typeVertexInput}},
		inputAssembly: &state{header: header{sType: typeInputAssembly}, words: [12]uint32{1: topology}},
		tessellation:  &state{header: header{sType: typeTessellation}, words: [12]uint32{1: 3}},
		viewport:      &viewportInfo{header: header{sType: typeViewport}, viewports: flagged(0, [6]float32{0, 0, float32(area.width), float32(area.height), 0, 1}), scissors: listOf(area)},
		rasterization: &state{header: header{sType: typeRasterization}, words: [12]uint32{10: lineWidthOne}},
		multisample:   &state{header: header{sType: typeMultisample}, words: [12]uint32{1: 1}},
		colorBlend:    &colorBlendInfo{header: header{sType: typeColorBlend}, attachments: flagged(0, blend)},
		layout:        r.layout,
	}))
	color := renderingAttachment{header: header{sType: typeRenderingAttachment}, view: r.image(r.Target, usageColor), layout: layoutGeneral, loadOp: loadOpClear}
	info := &renderingInfo{header: header{sType: typeRendering}, area: area, layers: 1, colors: flagged(0, color)}
	if r.Feedback != nil {
		buffer := r.buffer(r.Feedback, usageFeedback)
		r.call("vkCmdBindTransformFeedbackBuffersEXT", r.commands, 0, 1, uintptr(unsafe.Pointer(&buffer)), uintptr(unsafe.Pointer(new(uint64))), 0)
	}
	r.fence()
	r.call("vkCmdBeginRendering", r.commands, uintptr(unsafe.Pointer(info)))
	if r.Feedback != nil {
		r.call("vkCmdBeginTransformFeedbackEXT", r.commands, 0, 0, 0, 0)
	}
	r.call("vkCmdDraw", r.commands, uintptr(r.Vertices), 1, 0, 0)
	if r.Feedback != nil {
		r.call("vkCmdEndTransformFeedbackEXT", r.commands, 0, 0, 0, 0)
	}
	r.call("vkCmdEndRendering", r.commands)
}
