package vulkan

// This file makes a job's buffers and images.
//
// Each lies in the device's own memory, which the host may not be able to map. So each has a staging buffer that the
// host can map. The data is uploaded through it before the shader runs, and downloaded afterwards if it can have
// changed. Every image stays in the general layout.

import (
	"cmp"
	"unsafe"
)

// A transfer is a resource in the device's own memory, with its staging buffer.
type transfer struct {
	*Resource
	buffer, image handle // one is zero
	staging       handle
	mapped        []byte // the staging buffer's memory
}

// format returns the format of an image or a texel buffer.
func (r *Resource) format() Format { return cmp.Or(r.Format, RGBA32Float) }

func (k Kind) isWritable() bool {
	return k == StorageBuffer || k == StorageImage || k == StorageTexelBuffer
}

// newTransfer makes a staging buffer that holds a resource's data.
func (r *recorder) newTransfer(resource *Resource) *transfer {
	size := uint64(len(resource.Data))
	t := &transfer{Resource: resource}
	t.staging = create(r.Device, "Buffer", &bufferInfo{header: headerOf(typeBuffer), size: size, usage: usageTransfer})
	memory := r.allocateMemory("Buffer", t.staging, memoryHost|memoryCached, memoryHost)
	var mapped *byte
	r.try("vkMapMemory", r.device, memory, 0, uintptr(size), 0, uintptr(unsafe.Pointer(&mapped)))
	if r.err == nil {
		t.mapped = unsafe.Slice(mapped, size)
		copy(t.mapped, resource.Data)
	}
	if resource == r.job.Target || resource.Kind.isWritable() {
		r.downloads = append(r.downloads, t)
	}
	return t
}

// allocateMemory binds new memory to a "Buffer" or an "Image". The preferences are sets of properties, best first.
func (d *Device) allocateMemory(kind string, object handle, preferences ...uint32) (memory handle) {
	var needs memoryRequirements
	d.call("vkGet"+kind+"MemoryRequirements", d.device, object, uintptr(unsafe.Pointer(&needs)))
	info := &memoryInfo{
		header:     headerOf(typeMemoryAllocate),
		size:       needs.size,
		memoryType: d.chooseMemoryType(needs.types, preferences),
	}
	d.try("vkAllocateMemory", d.device, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&memory)))
	d.destroyAfterJob("vkFreeMemory", memory)
	d.try("vkBind"+kind+"Memory", d.device, object, memory, 0)
	return memory
}

// chooseMemoryType returns a type among the allowed ones, a bit for each, with the first preference that can be met.
func (d *Device) chooseMemoryType(allowed uint32, preferences []uint32) uint32 {
	for _, wanted := range preferences {
		for i, t := range d.memory.types[:d.memory.count] {
			if allowed&(1<<i) != 0 && t.properties&wanted == wanted {
				return uint32(i)
			}
		}
	}
	return 0
}

// wholeBuffer and wholeImage return the regions to copy.

func (t *transfer) wholeBuffer() *bufferCopy { return &bufferCopy{size: uint64(len(t.Data))} }

func (t *transfer) wholeImage() *imageCopy {
	return &imageCopy{aspect: aspectColor, layers: 1, extent: [3]uint32{t.Width, t.Height, 1}}
}

// upload records a copy from the staging buffer to the device's memory.
func (r *recorder) upload(t *transfer) {
	if t.image == 0 {
		r.call("vkCmdCopyBuffer", r.commands, t.staging, t.buffer, 1, uintptr(unsafe.Pointer(t.wholeBuffer())))
		return
	}
	r.call("vkCmdCopyBufferToImage", r.commands, t.staging, t.image, layoutGeneral,
		1, uintptr(unsafe.Pointer(t.wholeImage())))
}

// download records a copy from the device's memory to the staging buffer.
func (r *recorder) download(t *transfer) {
	if t.image == 0 {
		r.call("vkCmdCopyBuffer", r.commands, t.buffer, t.staging, 1, uintptr(unsafe.Pointer(t.wholeBuffer())))
		return
	}
	r.call("vkCmdCopyImageToBuffer", r.commands, t.image, layoutGeneral, t.staging,
		1, uintptr(unsafe.Pointer(t.wholeImage())))
}

// memoryBarrier makes all that has been written so far visible to what follows, the host too.
func (r *recorder) memoryBarrier() {
	barrier := &memoryBarrier{header: headerOf(typeMemoryBarrier), before: accessWrite, after: accessRead | accessWrite}
	r.call("vkCmdPipelineBarrier", r.commands, allCommands, allCommands|stageHost, 0,
		1, uintptr(unsafe.Pointer(barrier)), 0, 0, 0, 0)
}

// newImageView makes an image that holds a resource's data, and returns a view of it.
func (r *recorder) newImageView(resource *Resource, usage uint32) handle {
	t := r.newTransfer(resource)
	t.image = create(r.Device, "Image", &imageInfo{
		header:    headerOf(typeImage),
		imageType: dimension2D,
		format:    resource.format(),
		extent:    [3]uint32{resource.Width, resource.Height, 1},
		levels:    1,
		layers:    1,
		samples:   1,
		usage:     usage | usageTransfer,
	})
	r.allocateMemory("Image", t.image, memoryLocal, 0)

	whole := subresourceRange{aspect: aspectColor, levels: 1, layers: 1}
	toGeneralLayout := &imageBarrier{
		header:       headerOf(typeImageMemoryBarrier),
		after:        accessWrite,
		newLayout:    layoutGeneral,
		image:        t.image,
		subresources: whole,
	}
	r.call("vkCmdPipelineBarrier", r.commands, allCommands, allCommands, 0,
		0, 0, 0, 0, 1, uintptr(unsafe.Pointer(toGeneralLayout)))
	r.upload(t)

	return create(r.Device, "ImageView", &imageViewInfo{
		header:       headerOf(typeImageView),
		image:        t.image,
		viewType:     dimension2D,
		format:       resource.format(),
		subresources: whole,
	})
}

// newBuffer makes a buffer that holds a resource's data.
func (r *recorder) newBuffer(resource *Resource, usage uint32) handle {
	t := r.newTransfer(resource)
	t.buffer = create(r.Device, "Buffer", &bufferInfo{
		header: headerOf(typeBuffer),
		size:   uint64(len(resource.Data)),
		usage:  usage | usageTransfer,
	})
	r.allocateMemory("Buffer", t.buffer, memoryLocal, 0)
	r.upload(t)
	return t.buffer
}

// newBufferView makes a texel buffer that holds a resource's data, and returns a view of it.
func (r *recorder) newBufferView(resource *Resource, usage uint32) handle {
	return create(r.Device, "BufferView", &bufferViewInfo{
		header: headerOf(typeBufferView),
		buffer: r.newBuffer(resource, usage),
		format: resource.format(),
		size:   uint64(len(resource.Data)),
	})
}

func (r *recorder) newSampler() handle {
	info := &samplerInfo{header: headerOf(typeSampler), magFilter: filterLinear, minFilter: filterLinear}
	return create(r.Device, "Sampler", info)
}
