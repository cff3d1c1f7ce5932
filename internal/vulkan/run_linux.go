package vulkan

import (
	"slices"
	"unsafe"
)

// A run is a job while it is being recorded.
type run struct {
	*Device
	*Job
	commands, layout handle
	copies           [][2][]byte // a part of a resource's Data, and the device's memory for it
}

// Run runs a job and waits for it.
func (d *Device) Run(job *Job) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	r := run{Device: d, Job: job}
	info := &commandBufferInfo{header: header{sType: typeCommandBufferAlloc}, count: 1}
	info.pool = create(d, "CommandPool", &state{header: header{sType: typeCommandPool}})
	d.try("vkAllocateCommandBuffers", d.device, uintptr(unsafe.Pointer(info)), uintptr(unsafe.Pointer(&r.commands)))
	d.try("vkBeginCommandBuffer", r.commands, uintptr(unsafe.Pointer(&state{header: header{sType: typeCommandBufferBegin}})))
	if job.Compute != "" {
		r.dispatch()
	} else {
		r.draw()
	}
	d.try("vkEndCommandBuffer", r.commands)
	for _, c := range r.copies {
		copy(c[1], c[0])
	}
	d.try("vkQueueSubmit", d.queue, 1, uintptr(unsafe.Pointer(&submitInfo{header: header{sType: typeSubmit}, commands: listOf(r.commands)})), 0)
	d.try("vkQueueWaitIdle", d.queue)
	for _, c := range r.copies {
		copy(c[0], c[1])
	}
	err := d.err
	d.err = nil
	for _, destroy := range slices.Backward(d.cleanup) {
		destroy()
	}
	d.cleanup = nil
	return err
}

// image returns the view of a new image.
func (r *run) image(from *Resource) handle {
	image := create(r.Device, "Image", &imageInfo{
		header: header{sType: typeImage}, imageType: dimension2D, format: formatRGBA32Float, extent: [3]uint32{from.Width, from.Height, 1},
		levels: 1, layers: 1, samples: 1, tiling: tilingLinear, usage: usageImages, initialLayout: layoutPreinit,
	})
	memory, row := r.back("Image", image), uint64(from.Width*texelBytes)
	var layout subresourceLayout
	r.call("vkGetImageSubresourceLayout", r.device, image, uintptr(unsafe.Pointer(&[3]uint32{aspectColor})), uintptr(unsafe.Pointer(&layout)))
	for y := uint64(0); r.err == nil && y < uint64(from.Height); y++ {
		r.copies = append(r.copies, [2][]byte{from.Data[y*row:][:row], memory[layout.offset+y*layout.rowPitch:][:row]})
	}
	all := subresourceRange{aspect: aspectColor, levels: 1, layers: 1}
	barrier := &imageBarrier{header: header{sType: typeImageMemoryBarrier}, oldLayout: layoutPreinit, newLayout: layoutGeneral, image: image, subresourceRange: all}
	r.call("vkCmdPipelineBarrier", r.commands, allCommands, allCommands, 0, 0, 0, 0, 0, 1, uintptr(unsafe.Pointer(barrier)))
	return create(r.Device, "ImageView", &imageViewInfo{
		header: header{sType: typeImageView}, image: image, viewType: dimension2D, format: formatRGBA32Float, subresourceRange: all,
	})
}

func (r *run) descriptor(from *Resource) *descriptor {
	switch from.Kind {
	case Sampler:
		return &descriptor{uint64(create(r.Device, "Sampler", &samplerInfo{header: header{sType: typeSampler}, magFilter: filterLinear, minFilter: filterLinear}))}
	case SampledImage, StorageImage:
		return &descriptor{0, uint64(r.image(from)), layoutGeneral}
	}
	buffer := create(r.Device, "Buffer", &bufferInfo{header: header{sType: typeBuffer}, size: uint64(len(from.Data)), usage: usageBuffers})
	r.copies = append(r.copies, [2][]byte{from.Data, r.back("Buffer", buffer)})
	return &descriptor{uint64(buffer), 0, uint64(len(from.Data))}
}

// bind makes the pipeline's layout, and binds the job's resources and push constants.
func (r *run) bind(point uintptr) {
	var bindings []layoutBinding
	sizes := []poolSize{{Sampler, 1}}
	for _, res := range r.Resources {
		bindings, sizes = append(bindings, layoutBinding{binding: res.Binding, kind: res.Kind, count: 1, stages: stageAll}), append(sizes, poolSize{res.Kind, 1})
	}
	setLayout := create(r.Device, "DescriptorSetLayout", &setLayoutInfo{header{sType: typeDescriptorSetLayout}, flagged(0, bindings...)})
	r.layout = create(r.Device, "PipelineLayout", &pipelineLayoutInfo{
		header{sType: typePipelineLayout}, flagged(0, setLayout), listOf(pushRange{stages: stageAll, size: 128}),
	})
	pool := create(r.Device, "DescriptorPool", &descriptorPoolInfo{header: header{sType: typeDescriptorPool}, maxSets: 1, sizes: listOf(sizes...)})
	var set handle
	r.try("vkAllocateDescriptorSets", r.device,
		uintptr(unsafe.Pointer(&descriptorSetInfo{header{sType: typeDescriptorSetAlloc}, pool, listOf(setLayout)})), uintptr(unsafe.Pointer(&set)))
	for _, res := range r.Resources {
		info := r.descriptor(res)
		write := &descriptorWrite{header: header{sType: typeWriteDescriptorSet}, set: set, binding: res.Binding, count: 1, kind: res.Kind, image: info, buffer: info}
		r.call("vkUpdateDescriptorSets", r.device, 1, uintptr(unsafe.Pointer(write)), 0, 0)
	}
	r.call("vkCmdBindDescriptorSets", r.commands, point, r.layout, 0, 1, uintptr(unsafe.Pointer(&set)), 0, 0)
	if len(r.Push) > 0 {
		r.call("vkCmdPushConstants", r.commands, r.layout, stageAll, 0, uintptr(len(r.Push)), uintptr(unsafe.Pointer(&r.Push[0])))
	}
}

func (r *run) stage(stage uint32, entry string) stageInfo {
	var entries []constantEntry
	var data []uint32
	for id, value := range r.Constants {
		entries, data = append(entries, constantEntry{id, uint32(4 * len(data)), 4}), append(data, value)
	}
	words := r.Module
	if entry == r.Vertex && r.VertexModule != nil {
		words = r.VertexModule
	}
	module := &shaderModuleInfo{header: header{sType: typeShaderModule}, size: uintptr(4 * len(words)), code: &words[0]}
	return stageInfo{
		header: header{sType: typeShaderStage}, stage: stage, module: create(r.Device, "ShaderModule", module), name: &[]byte(entry + "\x00")[0],
		specialization: &specializationInfo{listOf(entries...), uintptr(4 * len(data)), unsafe.SliceData(data)},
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
		header: header{sType: typeComputePipeline}, stage: r.stage(stageCompute, r.Compute), layout: r.layout,
	}))
	r.call("vkCmdDispatch", r.commands, uintptr(r.Groups[0]), uintptr(r.Groups[1]), uintptr(r.Groups[2]))
}

func (r *run) draw() {
	const lineWidthOne = 0x3f800000
	r.bind(bindGraphics)
	area := rect{width: r.Target.Width, height: r.Target.Height}
	rendering := &pipelineRenderingInfo{header: header{sType: typePipelineRendering}, formats: flagged[uint32](0, formatRGBA32Float)}
	r.usePipeline(bindGraphics, "vkCreateGraphicsPipelines", unsafe.Pointer(&graphicsPipelineInfo{
		header:        header{typeGraphicsPipeline, unsafe.Pointer(rendering)},
		stages:        flagged(0, r.stage(stageVertex, r.Vertex), r.stage(stageFragment, r.Fragment)),
		vertexInput:   &state{header: header{sType: typeVertexInput}},
		inputAssembly: &state{header{sType: typeInputAssembly}, [12]uint32{1: triangleList}},
		viewport:      &viewportInfo{header{sType: typeViewport}, flagged(0, [6]float32{0, 0, float32(area.width), float32(area.height), 0, 1}), listOf(area)},
		rasterization: &state{header{sType: typeRasterization}, [12]uint32{10: lineWidthOne}},
		multisample:   &state{header{sType: typeMultisample}, [12]uint32{1: 1}},
		colorBlend:    &colorBlendInfo{header: header{sType: typeColorBlend}, attachments: flagged(0, [8]uint32{7: writeRGBA})},
		layout:        r.layout,
	}))
	color := renderingAttachment{header: header{sType: typeRenderingAttachment}, view: r.image(r.Target), layout: layoutGeneral, loadOp: loadOpClear}
	info := &renderingInfo{header: header{sType: typeRendering}, area: area, layers: 1, colors: flagged(0, color)}
	r.call("vkCmdBeginRendering", r.commands, uintptr(unsafe.Pointer(info)))
	r.call("vkCmdDraw", r.commands, uintptr(r.Vertices), 1, 0, 0)
	r.call("vkCmdEndRendering", r.commands)
}
