package vulkan

// This file has buffers and their memory.
//
// A buffer lies in the device's own memory. An integrated GPU lets the host map that, so the host reads and writes it
// in place. On a discrete GPU the data goes through a staging buffer in the host's memory.

import (
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

const (
	// uniformRow is how many bytes of a uniform buffer a device may read at once. Each buffer has room for whole rows.
	uniformRow = 16
	// maxKeptStaging is the size of the largest staging buffer that is kept for the next transfer.
	maxKeptStaging = 64 << 20
)

type buffer struct {
	*object
	handle handle
	size   int
	mapped []byte // nil if the host cannot use its memory
	views  map[spirv.ImageFormat]handle
}

func (b *buffer) paddedSize() uint64 { return (uint64(b.size) + uniformRow - 1) &^ (uniformRow - 1) }

// NewBuffer makes a buffer of zeros.
func (d *Device) NewBuffer(size int) (run.Buffer, error) {
	l, err := d.logical()
	if err != nil {
		return nil, err
	}
	usage := uint32(usageUniformBuffer | usageStorageBuffer | usageUniformTexels | usageStorageTexels)
	if d.support.enabled["VK_EXT_transform_feedback"] {
		usage |= usageFeedback
	}
	b := l.newBuffer(size, usage, memoryLocal|memoryHost|memoryCached, memoryLocal, 0)
	if b.mapped != nil {
		clear(b.mapped)
	} else {
		l.transfer(func() { l.call("vkCmdFillBuffer", l.commands, b.handle, 0, uintptr(b.paddedSize()), 0) })
	}
	return b, b.finishMaking()
}

// newBuffer makes a buffer in memory that has the first of the preferences that can be met. The buffer is mapped if
// that preference asks for memory that the host can see.
func (l *logical) newBuffer(size int, usage uint32, preferences ...uint32) *buffer {
	b := &buffer{object: l.newObject(), size: size}
	info := &bufferInfo{header: headerOf(typeBuffer), size: b.paddedSize(), usage: usage | usageTransfer}
	b.handle = create(b.object, "Buffer", info)
	memory, met := b.allocateMemory("Buffer", b.handle, preferences...)
	if met&memoryHost == 0 {
		return b
	}
	var mapped *byte
	l.try("vkMapMemory", l.device, memory, 0, uintptr(info.size), 0, uintptr(unsafe.Pointer(&mapped)))
	if l.err == nil {
		b.mapped = unsafe.Slice(mapped, info.size)
	}
	return b
}

// allocateMemory binds new memory to a "Buffer" or an "Image". The preferences are sets of properties, best first.
func (o *object) allocateMemory(kind string, to handle, preferences ...uint32) (memory handle, met uint32) {
	var needs memoryRequirements
	o.call("vkGet"+kind+"MemoryRequirements", o.device, to, uintptr(unsafe.Pointer(&needs)))
	info := &memoryInfo{header: headerOf(typeMemoryAllocate), size: needs.size}
	info.memoryType, met = o.parent.memory.choose(needs.types, preferences)
	o.try("vkAllocateMemory", o.device, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&memory)))
	o.own("vkFreeMemory", memory)
	o.try("vkBind"+kind+"Memory", o.device, to, memory, 0)
	return memory, met
}

// choose returns a type among the allowed ones, a bit for each, and the first preference that can be met.
func (m *memoryProperties) choose(allowed uint32, preferences []uint32) (memoryType, met uint32) {
	for _, wanted := range preferences {
		for i, t := range m.types[:m.count] {
			if allowed&(1<<i) != 0 && t.properties&wanted == wanted {
				return uint32(i), wanted
			}
		}
	}
	return 0, 0
}

// Write copies data into the buffer.
func (b *buffer) Write(offset int, data []byte) error {
	if b.lost != nil || len(data) == 0 {
		return b.lost
	}
	if b.mapped != nil {
		copy(b.mapped[offset:], data)
		return nil
	}
	region := &bufferCopy{to: uint64(offset), size: uint64(len(data))}
	return b.upload(data, func(staging handle) {
		b.call("vkCmdCopyBuffer", b.commands, staging, b.handle, 1, uintptr(unsafe.Pointer(region)))
	})
}

// Read fills data from the buffer.
func (b *buffer) Read(offset int, data []byte) error {
	if b.lost != nil || len(data) == 0 {
		return b.lost
	}
	if b.mapped != nil {
		copy(data, b.mapped[offset:])
		return nil
	}
	region := &bufferCopy{from: uint64(offset), size: uint64(len(data))}
	return b.download(data, func(staging handle) {
		b.call("vkCmdCopyBuffer", b.commands, b.handle, staging, 1, uintptr(unsafe.Pointer(region)))
	})
}

// upload puts data in the staging buffer, and runs the commands that copy it from there.
func (l *logical) upload(data []byte, record func(staging handle)) error {
	return l.withStaging(len(data), func(staging *buffer) {
		copy(staging.mapped, data)
		l.transfer(func() { record(staging.handle) })
	})
}

// download runs the commands that copy data to the staging buffer, and takes it from there.
func (l *logical) download(data []byte, record func(staging handle)) error {
	return l.withStaging(len(data), func(staging *buffer) {
		l.transfer(func() { record(staging.handle) })
		if l.err == nil {
			copy(data, staging.mapped)
		}
	})
}

// withStaging does an operation that needs a staging buffer of at least that size.
func (l *logical) withStaging(size int, use func(*buffer)) error {
	if l.staging != nil && l.staging.size < size {
		l.dropStaging()
	}
	if l.staging == nil {
		l.staging = l.newBuffer(size, 0, memoryHost|memoryCached, memoryHost)
	}
	use(l.staging)
	if l.err != nil || size > maxKeptStaging {
		l.dropStaging()
	}
	return l.finish()
}

func (l *logical) dropStaging() {
	l.staging.Close()
	l.staging = nil
}

// view returns a view of the buffer as texels.
func (b *buffer) view(texels spirv.ImageFormat) handle {
	if b.views == nil {
		b.views = map[spirv.ImageFormat]handle{}
	}
	if b.views[texels] == 0 {
		b.views[texels] = create(b.object, "BufferView", &bufferViewInfo{
			header: headerOf(typeBufferView),
			buffer: b.handle,
			format: formats[texels],
			size:   uint64(b.size),
		})
	}
	return b.views[texels]
}
