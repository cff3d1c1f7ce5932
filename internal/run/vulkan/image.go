package vulkan

// This file has images and samplers. An image is made for every use that its format allows, and stays in the general
// layout, so no command needs to know what the one before it did.

import (
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

type image struct {
	*object
	info         run.ImageInfo
	features     uint32 // of its format
	handle, view handle
	framebuffer  handle // zero until it is drawn on
}

// NewImage makes an image of zeros.
func (d *Device) NewImage(info run.ImageInfo) (run.Image, error) {
	l, err := d.logical()
	if err != nil {
		return nil, err
	}
	features := l.formatFeatures(info.Format)
	usage := imageUsage(features)
	if usage == 0 || features&canTransfer != canTransfer {
		return nil, run.Unsupported("the device has no images of the format %s", info.Format.GLSLName())
	}
	m := &image{object: l.newObject(), info: info, features: features}
	m.handle = create(m.object, "Image", &imageInfo{
		header:    headerOf(typeImage),
		imageType: dimension2D,
		format:    formats[info.Format],
		extent:    m.whole().extent,
		levels:    1,
		layers:    1,
		samples:   1,
		usage:     usage | usageTransfer,
	})
	m.allocateMemory("Image", m.handle, memoryLocal, 0)

	all := &subresourceRange{aspect: aspectColor, levels: 1, layers: 1}
	m.view = create(m.object, "ImageView", &imageViewInfo{
		header:       headerOf(typeImageView),
		image:        m.handle,
		viewType:     dimension2D,
		format:       formats[info.Format],
		subresources: *all,
	})
	toGeneralLayout := &imageBarrier{
		header:       headerOf(typeImageMemoryBarrier),
		after:        accessWrite,
		newLayout:    layoutGeneral,
		image:        m.handle,
		subresources: *all,
	}
	l.transfer(func() {
		l.call("vkCmdPipelineBarrier", l.commands, allCommands, allCommands, 0,
			0, 0, 0, 0, 1, uintptr(unsafe.Pointer(toGeneralLayout)))
		l.call("vkCmdClearColorImage", l.commands, m.handle, layoutGeneral,
			uintptr(unsafe.Pointer(new([4]uint32))), 1, uintptr(unsafe.Pointer(all)))
	})
	return m, m.finishMaking()
}

// imageUsage returns all the uses that a format's features allow.
func imageUsage(features uint32) (usage uint32) {
	if features&canSample != 0 {
		usage |= usageSampled
	}
	if features&canStore != 0 {
		usage |= usageStorageImage
	}
	if features&canDraw != 0 {
		usage |= usageColor
	}
	return usage
}

func (m *image) whole() *imageCopy {
	extent := [3]uint32{uint32(m.info.Width), uint32(m.info.Height), 1}
	return &imageCopy{aspect: aspectColor, layers: 1, extent: extent}
}

// Write replaces the texels.
func (m *image) Write(texels []byte) error {
	if m.lost != nil {
		return m.lost
	}
	return m.upload(texels, func(staging handle) {
		m.call("vkCmdCopyBufferToImage", m.commands, staging, m.handle, layoutGeneral,
			1, uintptr(unsafe.Pointer(m.whole())))
	})
}

// Read copies the texels.
func (m *image) Read(texels []byte) error {
	if m.lost != nil {
		return m.lost
	}
	return m.download(texels, func(staging handle) {
		m.call("vkCmdCopyImageToBuffer", m.commands, m.handle, layoutGeneral, staging,
			1, uintptr(unsafe.Pointer(m.whole())))
	})
}

// checkUse refuses a use that the image's format does not allow. It is told whether the command has a sampler that
// filters.
func (m *image) checkUse(kind run.Kind, mayFilter bool) error {
	texels := m.info.Format.Info()
	hasFloats := texels.Kind == spirv.FloatChannel || texels.IsNormalized()
	switch {
	case m.lost != nil:
		return m.lost
	case kind == run.StorageImage && m.features&canStore == 0:
		return run.Unsupported("the device has no storage images of the format %s", texels.Name)
	case kind == run.StorageImage:
		return nil
	case m.features&canSample == 0:
		return run.Unsupported("the device cannot sample the format %s", texels.Name)
	case mayFilter && hasFloats && m.features&canFilter == 0:
		return run.Unsupported("the device cannot filter the format %s; sample the nearest texel", texels.Name)
	}
	return nil
}

// sampler returns the one that the logical device keeps for those settings.
func (l *logical) sampler(s run.Sampler) handle {
	if l.samplers[s] != 0 {
		return l.samplers[s]
	}
	info := &samplerInfo{header: headerOf(typeSampler)}
	if !s.Nearest {
		info.magFilter = filterLinear
		info.minFilter = filterLinear
	}
	if s.Clamp {
		info.addressModes = [3]uint32{clampToEdge, clampToEdge, clampToEdge}
	}
	l.samplers[s] = create(l.shared, "Sampler", info)
	return l.samplers[s]
}
