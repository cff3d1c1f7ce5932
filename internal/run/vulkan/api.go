package vulkan

import (
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/run"
)

// These are Vulkan's constants and structures, as far as they are needed, laid out for a machine of 64 bits. A field
// that stays zero has no name. A name such as bufferInfo stands for VkBufferCreateInfo.

type handle = uintptr

// A header starts each structure that has a VkStructureType.
type header struct {
	sType uint32
	next  unsafe.Pointer
}

func headerOf(sType uint32) header { return header{sType: sType} }

// The values of VkStructureType.
const (
	typeApplication           = 0
	typeInstance              = 1
	typeDeviceQueue           = 2
	typeDevice                = 3
	typeSubmit                = 4
	typeMemoryAllocate        = 5
	typeFence                 = 8
	typeBuffer                = 12
	typeBufferView            = 13
	typeImage                 = 14
	typeImageView             = 15
	typeShaderModule          = 16
	typeShaderStage           = 18
	typeVertexInput           = 19
	typeInputAssembly         = 20
	typeTessellation          = 21
	typeViewport              = 22
	typeRasterization         = 23
	typeMultisample           = 24
	typeColorBlend            = 26
	typeDynamicState          = 27
	typeGraphicsPipeline      = 28
	typeComputePipeline       = 29
	typePipelineLayout        = 30
	typeSampler               = 31
	typeDescriptorSetLayout   = 32
	typeDescriptorPool        = 33
	typeDescriptorSetAlloc    = 34
	typeWriteDescriptorSet    = 35
	typeFramebuffer           = 37
	typeRenderPass            = 38
	typeCommandPool           = 39
	typeCommandBufferAlloc    = 40
	typeCommandBufferBegin    = 42
	typeRenderPassBegin       = 43
	typeImageMemoryBarrier    = 45
	typeMemoryBarrier         = 46
	typeVulkan11Features      = 49
	typeVulkan11Properties    = 50
	typeVulkan12Features      = 51
	typeVulkan12Properties    = 52
	typeVulkan13Features      = 53
	typeFeatures2             = 1000059000
	typeProperties2           = 1000059001
	typePortabilityFeatures   = 1000163000
	typeClockFeatures         = 1000181000
	typeSizeControlProperties = 1000225000
	typeRequiredSubgroupSize  = 1000225001
	typeMatrixPropertiesNV    = 1000249001
	typeAtomicFloatFeatures   = 1000260000
	typeAtomicFloat2Features  = 1000273000
	typeRobustness2Features   = 1000286000
	typeMatrixProperties      = 1000506001
	typeMatrix2Features       = 1000593000
	typeFlexibleMatrices      = 1000593001
	typeMatrix2Properties     = 1000593002
)

// The values of other enumerations and flags.
const (
	version11          = 1<<22 | 1<<12
	version12          = 1<<22 | 2<<12
	version13          = 1<<22 | 3<<12
	layoutGeneral      = 1
	aspectColor        = 1
	stageVertex        = 0x01
	stageControl       = 0x02
	stageEvaluation    = 0x04
	stageGeometry      = 0x08
	stageFragment      = 0x10
	stageCompute       = 0x20
	stageAllGraphics   = 0x1f
	allCommands        = 0x10000
	fullSubgroups      = 0x2 // a flag of a stage
	bindGraphics       = 0
	bindCompute        = 1
	filterLinear       = 1
	clampToEdge        = 2
	dynamicViewport    = 0
	dynamicScissor     = 1
	dimension2D        = 1
	triangleList       = 3
	patchList          = 10
	factorSource1      = 15
	loadOpClear        = 1
	stageHost          = 0x4000
	accessRead         = 0x8000
	accessWrite        = 0x10000
	memoryLocal        = 0x1
	memoryHost         = 0x2 | 0x4 // visible and coherent
	memoryCached       = 0x8
	usageTransfer      = 0x1 | 0x2 // from and to, of a buffer or an image
	usageSampled       = 0x4
	usageStorageImage  = 0x8
	usageColor         = 0x10
	usageUniformTexels = 0x4
	usageStorageTexels = 0x8
	usageUniformBuffer = 0x10
	usageStorageBuffer = 0x20
	usageFeedback      = 0x800
	writeRGBA          = 0xf
	canSample          = 0x1 // and the like, of a format
	canStore           = 0x2
	canDraw            = 0x80
	canFilter          = 0x1000
	canTransfer        = 0x4000 | 0x8000
	resultTimeout      = 2
	resultDeviceLost   = -4
)

// A list is a count followed by a pointer, where the count starts at a multiple of 8 bytes.
type list[T any] struct {
	count uint32
	items *T
}

func listOf[T any](items ...T) list[T] {
	return list[T]{count: uint32(len(items)), items: unsafe.SliceData(items)}
}

// A flaggedList is flags, which stay zero, and then a count and a pointer.
type flaggedList[T any] struct {
	_, count uint32
	items    *T
}

func flaggedListOf[T any](items ...T) flaggedList[T] {
	return flaggedList[T]{count: uint32(len(items)), items: unsafe.SliceData(items)}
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

// limits picks words of VkPhysicalDeviceLimits.
func (p *properties) limits() run.Limits {
	return run.Limits{
		ImageSize:     p.words[1],                        // maxImageDimension2D
		UniformBuffer: p.words[6],                        // maxUniformBufferRange
		StorageBuffer: p.words[7],                        // maxStorageBufferRange
		PushConstants: p.words[8],                        // maxPushConstantsSize
		Sets:          p.words[16],                       // maxBoundDescriptorSets
		SharedMemory:  p.words[54],                       // maxComputeSharedMemorySize
		Groups:        [3]uint32(p.words[55:]),           // maxComputeWorkGroupCount
		Invocations:   p.words[58],                       // maxComputeWorkGroupInvocations
		GroupSize:     [3]uint32(p.words[59:]),           // maxComputeWorkGroupSize
		Inputs:        min(p.words[36], p.words[50]) / 4, // maxVertexOutputComponents and maxFragmentInputComponents
		Outputs:       p.words[51],                       // maxFragmentOutputAttachments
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
	format  format
	_, size uint64
}

type bufferCopy struct{ from, to, size uint64 }

type formatProperties struct{ _, optimalTiling, _ uint32 }

type imageCopy struct {
	_                    [2]uint64
	aspect, _, _, layers uint32
	_, extent            [3]uint32
}

type imageInfo struct {
	header
	_, imageType                      uint32
	format                            format
	extent                            [3]uint32
	levels, layers, samples, _, usage uint32
	_                                 [6]uint32
}

type subresourceRange struct{ aspect, _, levels, _, layers uint32 }

type imageViewInfo struct {
	header
	_            uint64
	image        handle
	viewType     uint32
	format       format
	_            [4]uint32
	subresources subresourceRange
}

type samplerInfo struct {
	header
	_, magFilter, minFilter, _ uint32
	addressModes               [3]uint32
	_                          [9]uint32
}

type layoutBinding struct {
	binding       uint32
	kind          run.Kind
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
	kind  run.Kind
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

type imageDescriptor struct {
	sampler, view handle
	layout        uint32
}

type bufferDescriptor struct {
	buffer  handle
	_, size uint64
}

type descriptorWrite struct {
	header
	set                     handle
	binding, element, count uint32
	kind                    run.Kind
	image                   *imageDescriptor
	buffer                  *bufferDescriptor
	view                    *handle
}

type shaderModuleInfo struct {
	header
	_    uint64
	size uintptr
	code *uint32
}

type stageInfo struct {
	header
	flags, stage uint32
	module       handle
	name         *byte
	_            uintptr
}

// matrixProperties stands for the three structures that list a product of cooperative matrices. They start alike.
type matrixProperties[Rest matrixTail] struct {
	header
	m, n, k         uint32
	a, b, c, result componentType
	rest            Rest
}

// A matrixTail is the scope; or whether the sum saturates and the scope; or those two and a workgroup's invocations.
type matrixTail interface{ uint32 | [2]uint32 | [3]uint32 }

type requiredSubgroupSize struct {
	header
	size uint32
}

type computePipelineInfo struct {
	header
	_      uint64
	stage  stageInfo
	layout handle
	_      [2]uint64
}

type vertexInputInfo struct {
	header
	_ [4]uint64
}

type inputAssemblyInfo struct {
	header
	_, topology, _ uint32
}

type tessellationInfo struct {
	header
	_, controlPoints uint32
}

type rasterizationInfo struct {
	header
	_         [10]uint32
	lineWidth float32
}

type multisampleInfo struct {
	header
	_, samples uint32
	_          [6]uint32
}

type viewport struct{ _, _, width, height, _, maxDepth float32 }

type rect struct{ _, _, width, height uint32 }

type viewportInfo struct {
	header
	viewports flaggedList[viewport]
	scissors  list[rect]
}

type blendAttachment struct {
	enable                  uint32
	sourceColorFactor, _, _ uint32
	sourceAlphaFactor, _, _ uint32
	writeMask               uint32
}

type colorBlendInfo struct {
	header
	_           [2]uint32
	attachments flaggedList[blendAttachment]
	_           [4]float32
}

type graphicsPipelineInfo struct {
	header
	stages             flaggedList[stageInfo]
	vertexInput        *vertexInputInfo
	inputAssembly      *inputAssemblyInfo
	tessellation       *tessellationInfo
	viewport           *viewportInfo
	rasterization      *rasterizationInfo
	multisample        *multisampleInfo
	_                  uintptr
	colorBlend         *colorBlendInfo
	dynamic            *dynamicStateInfo
	layout, renderPass handle
	_                  [3]uint64
}

type dynamicStateInfo struct {
	header
	states flaggedList[uint32]
}

type attachment struct {
	_                          uint32
	format                     format
	samples, loadOp, _, _, _   uint32
	initialLayout, finalLayout uint32
}

type attachmentReference struct{ _, layout uint32 }

type subpass struct {
	_      [3]uint64
	colors list[attachmentReference]
	_      [4]uint64
}

type renderPassInfo struct {
	header
	attachments flaggedList[attachment]
	subpasses   list[subpass]
	_           [2]uint64
}

type framebufferInfo struct {
	header
	_                     uint64
	renderPass            handle
	views                 list[handle]
	width, height, layers uint32
}

type renderPassBeginInfo struct {
	header
	renderPass, framebuffer handle
	area                    rect
	clearValues             list[[4]uint32]
}

type fenceInfo struct {
	header
	_ uint32
}

type commandPoolInfo struct {
	header
	_, family uint32
}

type commandBufferBeginInfo struct {
	header
	_ [2]uint64
}

type memoryBarrier struct {
	header
	before, after uint32 // the accesses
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
	subresources                 subresourceRange
}

type submitInfo struct {
	header
	_        [3]uint64
	commands list[handle]
	_        list[handle]
}
