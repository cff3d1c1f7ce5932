package vulkan

import "unsafe"

// These are Vulkan's structures, as far as a job needs them. A field that stays zero has no name.

type handle = uintptr

// A header starts each structure that has a VkStructureType.
type header struct {
	sType uint32
	next  unsafe.Pointer
}

const (
	typeApplication         = 0
	typeInstance            = 1
	typeDeviceQueue         = 2
	typeDevice              = 3
	typeSubmit              = 4
	typeMemoryAllocate      = 5
	typeBuffer              = 12
	typeBufferView          = 13
	typeImage               = 14
	typeImageView           = 15
	typeShaderModule        = 16
	typeShaderStage         = 18
	typeVertexInput         = 19
	typeInputAssembly       = 20
	typeTessellation        = 21
	typeViewport            = 22
	typeRasterization       = 23
	typeMultisample         = 24
	typeColorBlend          = 26
	typeGraphicsPipeline    = 28
	typeComputePipeline     = 29
	typePipelineLayout      = 30
	typeSampler             = 31
	typeDescriptorSetLayout = 32
	typeDescriptorPool      = 33
	typeDescriptorSetAlloc  = 34
	typeWriteDescriptorSet  = 35
	typeCommandPool         = 39
	typeCommandBufferAlloc  = 40
	typeCommandBufferBegin  = 42
	typeImageMemoryBarrier  = 45
	typeMemoryBarrier       = 46
	typeVulkan11Features    = 49
	typeVulkan11Properties  = 50
	typeVulkan12Features    = 51
	typeVulkan12Properties  = 52
	typeVulkan13Features    = 53
	typeRobustness2Features = 1000286000
	typeRendering           = 1000044000
	typeRenderingAttachment = 1000044001
	typePipelineRendering   = 1000044002
	typeFeatures2           = 1000059000
	typeProperties2         = 1000059001
)

const (
	version13         = 1<<22 | 3<<12
	layoutGeneral     = 1
	aspectColor       = 1
	stageVertex       = 0x01
	stageControl      = 0x02
	stageEvaluation   = 0x04
	stageGeometry     = 0x08
	stageFragment     = 0x10
	stageCompute      = 0x20
	stageAll          = 0x7fffffff
	allCommands       = 0x10000
	bindGraphics      = 0
	bindCompute       = 1
	filterLinear      = 1
	dimension2D       = 1
	triangleList      = 3
	patchList         = 10
	factorSource1     = 15
	loadOpClear       = 1
	stageHost         = 0x4000
	accessRead        = 0x8000
	accessWrite       = 0x10000
	memoryLocal       = 0x1
	memoryHost        = 0x2 | 0x4 // visible and coherent
	memoryCached      = 0x8
	usageTransfer     = 0x1 | 0x2 // from and to, of a buffer or an image
	usageSampled      = 0x4
	usageStorageImage = 0x8
	usageColor        = 0x10
	usageFeedback     = 0x800
	writeRGBA         = 0xf
)

// A list is a count followed by a pointer, where the count starts at a multiple of 8 bytes.
type list[T any] struct {
	count uint32
	items *T
}

func listOf[T any](items ...T) list[T] {
	return list[T]{count: uint32(len(items)), items: unsafe.SliceData(items)}
}

// A flaggedList is flags, a count and a pointer.
type flaggedList[T any] struct {
	flags, count uint32
	items        *T
}

func flagged[T any](flags uint32, items ...T) flaggedList[T] {
	return flaggedList[T]{flags: flags, count: uint32(len(items)), items: unsafe.SliceData(items)}
}

type applicationInfo struct {
	header
	_          [3]uint64
	_          uint32
	apiVersion uint32
}

type instanceInfo struct {
	header
	flags         uint32
	application   *applicationInfo
	_, extensions list[*byte]
}

// features stands for any structure of features or properties.
type features struct {
	header
	words [256]uint32 // more than any of them has
}

type properties struct {
	version, _, _, _, kind uint32
	name                   [256]byte
	_                      [20]byte
	words                  [132]uint32 // the limits, and what follows them
}

func (p *properties) limits() Limits {
	w := &p.words
	return Limits{
		ImageSize: w[1], UniformBuffer: w[6], StorageBuffer: w[7], PushConstants: w[8], Sets: w[16],
		SharedMemory: w[54], Groups: [3]uint32(w[55:]), Invocations: w[58], GroupSize: [3]uint32(w[59:]),
	}
}

type queueFamily struct {
	flags uint32
	_     [5]uint32
}

type memoryProperties struct {
	count uint32
	types [32]struct{ properties, _ uint32 }
	_     [33]uint64
}

type extensionProperties struct {
	name [256]byte
	_    uint32
}

type queueInfo struct {
	header
	_, family  uint32
	priorities list[float32]
}

type deviceInfo struct {
	header
	queues     flaggedList[queueInfo]
	_          list[*byte]
	extensions list[*byte]
	_          uintptr
}

type memoryRequirements struct {
	size, _ uint64
	types   uint32
}

type memoryInfo struct {
	header
	size       uint64
	memoryType uint32
}

type bufferInfo struct {
	header
	_     uint64
	size  uint64
	usage uint32
	_     [5]uint32
}

type bufferViewInfo struct {
	header
	_       uint64
	buffer  handle
	format  Format
	_, size uint64
}

type imageCopy struct {
	_                    [2]uint64
	aspect, _, _, layers uint32
	_, extent            [3]uint32
}

type imageInfo struct {
	header
	_, imageType                      uint32
	format                            Format
	extent                            [3]uint32
	levels, layers, samples, _, usage uint32
	_                                 [6]uint32
}

type subresourceRange struct{ aspect, _, levels, _, layers uint32 }

type imageViewInfo struct {
	header
	_        uint64
	image    handle
	viewType uint32
	format   Format
	_        [4]uint32
	subresourceRange
}

type samplerInfo struct {
	header
	_, magFilter, minFilter uint32
	_                       [13]uint32
}

type layoutBinding struct {
	binding       uint32
	kind          Kind
	count, stages uint32
	_             uintptr
}

type setLayoutInfo struct {
	header
	bindings flaggedList[layoutBinding]
}

type pushRange struct{ stages, _, size uint32 }

type pipelineLayoutInfo struct {
	header
	sets flaggedList[handle]
	push list[pushRange]
}

type poolSize struct {
	kind  Kind
	count uint32
}

type descriptorPoolInfo struct {
	header
	_, maxSets uint32
	sizes      list[poolSize]
}

type descriptorSetInfo struct {
	header
	pool    handle
	layouts list[handle]
}

// A descriptor is a sampler, a view and a layout; or a buffer, an offset and a range; or a buffer's view.
type descriptor [3]uint64

type descriptorWrite struct {
	header
	set                     handle
	binding, element, count uint32
	kind                    Kind
	image, buffer, view     *descriptor
}

type shaderModuleInfo struct {
	header
	_    uint64
	size uintptr
	code *uint32
}

type constantEntry struct {
	id, offset uint32
	size       uintptr
}

type specializationInfo struct {
	entries list[constantEntry]
	size    uintptr
	data    *uint32
}

type stageInfo struct {
	header
	_, stage       uint32
	module         handle
	name           *byte
	specialization *specializationInfo
}

type computePipelineInfo struct {
	header
	_      uint64
	stage  stageInfo
	layout handle
	_      [2]uint64
}

// A state is one of a graphics pipeline's structures that has no pointer set.
type state struct {
	header
	words [12]uint32
}

type rect struct{ _, _, width, height uint32 }

type viewportInfo struct {
	header
	viewports flaggedList[[6]float32]
	scissors  list[rect]
}

type colorBlendInfo struct {
	header
	_           [2]uint32
	attachments flaggedList[[8]uint32]
	_           [4]float32
}

type pipelineRenderingInfo struct {
	header
	formats flaggedList[Format]
	_       [2]uint32
}

type graphicsPipelineInfo struct {
	header
	stages                                   flaggedList[stageInfo]
	vertexInput, inputAssembly, tessellation *state
	viewport                                 *viewportInfo
	rasterization, multisample, _            *state
	colorBlend                               *colorBlendInfo
	_                                        *state
	layout                                   handle
	_                                        [4]uint64
}

type commandBufferInfo struct {
	header
	pool     handle
	_, count uint32
}

type imageBarrier struct {
	header
	_, after, _, newLayout, _, _ uint32
	image                        handle
	subresourceRange
}

type renderingAttachment struct {
	header
	view         handle
	layout, _    uint32
	_            handle
	_, loadOp, _ uint32
	_            [4]float32
}

type renderingInfo struct {
	header
	_      uint32
	area   rect
	layers uint32
	colors flaggedList[renderingAttachment]
	_      [2]uintptr
}

type submitInfo struct {
	header
	_        [3]uint64
	commands list[handle]
	_        list[handle]
}
