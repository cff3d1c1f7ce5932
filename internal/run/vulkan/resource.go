package vulkan

import (
	"cmp"
	"maps"
	"slices"
	"unsafe"
)

// A transfer is a resource in the device's own memory, with the buffer that the host reaches it through.
type transfer struct {
	*Resource
	staging, buffer, image handle
	mapped                 []byte
}

func (r *run) newTransfer(from *Resource) *transfer {
	size := uint64(len(from.Data))
	t := &transfer{Resource: from, staging: create(r.Device, "Buffer", &bufferInfo{header: header{sType: typeBuffer}, size: size, usage: usageTransfer})}
	var mapped *byte
	memory := r.back("Buffer", t.staging, memoryHost|memoryCached, memoryHost)
	r.try("vkMapMemory", r.device, memory, 0, uintptr(size), 0, uintptr(unsafe.Pointer(&mapped)))
	if r.err == nil {
		t.mapped = unsafe.Slice(mapped, size)
		copy(t.mapped, from.Data)
	}
	if from == r.Target || from.Kind == StorageBuffer || from.Kind == StorageImage || from.Kind == StorageTexelBuffer {
		r.written = append(r.written, t)
	}
	return t
}

// copy records a copy to the device's memory, or from it.
func (r *run) copy(t *transfer, toDevice bool) {
	whole := &[3]uint64{2: uint64(len(t.Data))}
	texels := &imageCopy{aspect: aspectColor, layers: 1, extent: [3]uint32{t.Width, t.Height, 1}}
	switch {
	case t.image == 0 && toDevice:
		r.call("vkCmdCopyBuffer", r.commands, t.staging, t.buffer, 1, uintptr(unsafe.Pointer(whole)))
	case t.image == 0:
		r.call("vkCmdCopyBuffer", r.commands, t.buffer, t.staging, 1, uintptr(unsafe.Pointer(whole)))
	case toDevice:
		r.call("vkCmdCopyBufferToImage", r.commands, t.staging, t.image, layoutGeneral, 1, uintptr(unsafe.Pointer(texels)))
	default:
		r.call("vkCmdCopyImageToBuffer", r.commands, t.image, layoutGeneral, t.staging, 1, uintptr(unsafe.Pointer(texels)))
	}
}

// fence makes all that has been written so far visible to what follows, the host too.
func (r *run) fence() {
	barrier := &state{header: header{sType: typeMemoryBarrier}, words: [12]uint32{accessWrite, accessRead | accessWrite}}
	r.call("vkCmdPipelineBarrier", r.commands, allCommands, allCommands|stageHost, 0, 1, uintptr(unsafe.Pointer(barrier)), 0, 0, 0, 0)
}

// image returns the view of a new image.
func (r *run) image(from *Resource, usage uint32) handle {
	t := r.newTransfer(from)
	format := cmp.Or(from.Format, RGBA32Float)
	t.image = create(r.Device, "Image", &imageInfo{
		header: header{sType: typeImage}, imageType: dimension2D, format: format, extent: [3]uint32{from.Width, from.Height, 1},
		levels: 1, layers: 1, samples: 1, usage: usage | usageTransfer,
	})
	r.back("Image", t.image, memoryLocal, 0)
	all := subresourceRange{aspect: aspectColor, levels: 1, layers: 1}
	barrier := &imageBarrier{header: header{sType: typeImageMemoryBarrier}, after: accessWrite, newLayout: layoutGeneral, image: t.image, subresourceRange: all}
	r.call("vkCmdPipelineBarrier", r.commands, allCommands, allCommands, 0, 0, 0, 0, 0, 1, uintptr(unsafe.Pointer(barrier)))
	r.copy(t, true)
	return create(r.Device, "ImageView", &imageViewInfo{header: header{sType: typeImageView}, image: t.image, viewType: dimension2D, format: format, subresourceRange: all})
}

// buffer returns a new buffer.
func (r *run) buffer(from *Resource, usage uint32) handle {
	t := r.newTransfer(from)
	t.buffer = create(r.Device, "Buffer", &bufferInfo{header: header{sType: typeBuffer}, size: uint64(len(from.Data)), usage: usageTransfer | usage})
	r.back("Buffer", t.buffer, memoryLocal, 0)
	r.copy(t, true)
	return t.buffer
}

func (r *run) descriptor(from *Resource) *descriptor {
	var d descriptor
	if from.Kind == Sampler || from.Kind == CombinedImage {
		d[0] = uint64(create(r.Device, "Sampler", &samplerInfo{header: header{sType: typeSampler}, magFilter: filterLinear, minFilter: filterLinear}))
	}
	switch from.Kind {
	case Sampler:
	case CombinedImage, SampledImage:
		d[1], d[2] = uint64(r.image(from, usageSampled)), layoutGeneral
	case StorageImage:
		d[1], d[2] = uint64(r.image(from, usageStorageImage)), layoutGeneral
	default:
		buffer := r.buffer(from, 1<<(from.Kind-2))
		size := uint64(len(from.Data))
		d = (descriptor{uint64(buffer), 0, size})
		if from.Kind < UniformBuffer {
			d[0] = uint64(create(r.Device, "BufferView", &bufferViewInfo{header: header{sType: typeBufferView}, buffer: buffer, format: cmp.Or(from.Format, RGBA32Float), size: size}))
		}
	}
	return &d
}

// bind makes the pipeline's layout, and binds the job's resources and push constants.
func (r *run) bind(point uintptr) {
	sets := []map[uint32][]*Resource{{}}
	sizes := []poolSize{{Sampler, 1}}
	for _, res := range r.Resources {
		for len(sets) <= int(res.Set) {
			sets = append(sets, map[uint32][]*Resource{})
		}
		sets[res.Set][res.Binding] = append(sets[res.Set][res.Binding], res)
		sizes = append(sizes, poolSize{kind: res.Kind, count: 1})
	}
	pool := create(r.Device, "DescriptorPool", &descriptorPoolInfo{header: header{sType: typeDescriptorPool}, maxSets: uint32(len(sets)), sizes: listOf(sizes...)})
	layouts := make([]handle, len(sets))
	handles := make([]handle, len(sets))
	for i, set := range sets {
		layouts[i], handles[i] = r.descriptorSet(pool, set)
	}
	r.layout = create(r.Device, "PipelineLayout", &pipelineLayoutInfo{
		header: header{sType: typePipelineLayout}, sets: flagged(0, layouts...), push: listOf(pushRange{stages: stageAll, size: r.Limits.PushConstants}),
	})
	r.call("vkCmdBindDescriptorSets", r.commands, point, r.layout, 0, uintptr(len(sets)), uintptr(unsafe.Pointer(&handles[0])), 0, 0)
	if len(r.Push) > 0 {
		r.call("vkCmdPushConstants", r.commands, r.layout, stageAll, 0, uintptr(len(r.Push)), uintptr(unsafe.Pointer(&r.Push[0])))
	}
}

func (r *run) descriptorSet(pool handle, resources map[uint32][]*Resource) (layout, set handle) {
	var bindings []layoutBinding
	for _, binding := range slices.Sorted(maps.Keys(resources)) {
		bindings = append(bindings, layoutBinding{binding: binding, kind: resources[binding][0].Kind, count: uint32(len(resources[binding])), stages: stageAll})
	}
	layout = create(r.Device, "DescriptorSetLayout", &setLayoutInfo{header: header{sType: typeDescriptorSetLayout}, bindings: flagged(0, bindings...)})
	r.try("vkAllocateDescriptorSets", r.device,
		uintptr(unsafe.Pointer(&descriptorSetInfo{header: header{sType: typeDescriptorSetAlloc}, pool: pool, layouts: listOf(layout)})), uintptr(unsafe.Pointer(&set)))
	for _, b := range bindings {
		for i, res := range resources[b.binding] {
			info := r.descriptor(res)
			write := &descriptorWrite{header: header{sType: typeWriteDescriptorSet}, set: set, binding: b.binding, element: uint32(i), count: 1, kind: b.kind, image: info, buffer: info, view: info}
			r.call("vkUpdateDescriptorSets", r.device, 1, uintptr(unsafe.Pointer(write)), 0, 0)
		}
	}
	return layout, set
}
