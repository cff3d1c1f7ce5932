package emit

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// needs is what the module must declare, gathered as it is written. The grammar gives most of it; the
// rest depends on operands' types, and is here.
type needs struct {
	capabilities []spirv.Capability
	extensions   []string
	imports      []importedSet
	widths       []widths  // by type
	bufferBlocks []ir.Type // the structures of storage buffers, where the target has no class for them
	buffer       []uint32
}

type importedSet struct {
	name string
	id   uint32
}

// widths says which narrow scalars a type holds.
type widths uint8

const (
	holds8 widths = 1 << iota
	holds16
)

func (e *Emitter) resetNeeds() {
	e.capabilities = append(e.capabilities[:0], spirv.CapabilityShader)
	e.extensions = e.extensions[:0]
	e.imports = e.imports[:0]
	e.bufferBlocks = e.bufferBlocks[:0]
	for _, c := range e.m.Capabilities {
		e.needCapability(c)
	}
}

func (e *Emitter) unsupported(what string) {
	source.Abortf(source.Unsupported, e.m.Span(e.at), "%s is not available for target %s", what, e.Target.Name)
}

func (e *Emitter) imported(set string) uint32 {
	for _, s := range e.imports {
		if s.name == set {
			return s.id
		}
	}
	switch {
	case strings.HasPrefix(set, "SPV_"):
		e.needExtension(set)
	case strings.HasPrefix(set, "NonSemantic.") && e.Target.Version < spirv.V16:
		e.needExtension("SPV_KHR_non_semantic_info")
	}
	e.imports = append(e.imports, importedSet{name: set, id: e.newID()})
	return e.bound - 1
}

func (e *Emitter) needExtension(name string) {
	if !slices.Contains(e.extensions, name) {
		e.admitExtension(name)
		e.extensions = append(e.extensions, name)
	}
}

func (e *Emitter) needCapability(c spirv.Capability) {
	if c == spirv.CapabilityMatrix || slices.Contains(e.capabilities, c) { // Shader implies Matrix.
		return
	}
	e.admitCapability(c)
	info := spirv.KindCapability.Enumerant(uint32(c))
	if info.Version > e.Target.Version {
		if len(info.Extensions) == 0 || e.Target.Version < oldestFor(c) {
			e.unsupported("the capability " + info.Name + ", which this needs,")
		}
		e.needExtension(preferred(info.Extensions))
	}
	e.capabilities = append(e.capabilities, c)
}

// preferred returns Khronos' own among extensions that give the same, or else the first.
func preferred(extensions []string) string {
	return extensions[max(slices.IndexFunc(extensions, func(name string) bool { return strings.HasPrefix(name, "SPV_KHR_") }), 0)]
}

// oldestFor returns the version of SPIR-V that a capability's extension itself needs.
func oldestFor(c spirv.Capability) spirv.Version {
	switch c {
	case spirv.CapabilityCooperativeMatrixKHR, spirv.CapabilityVulkanMemoryModel:
		return spirv.V13
	case spirv.CapabilityRayTracingKHR, spirv.CapabilityMeshShadingEXT, spirv.CapabilityWorkgroupMemoryExplicitLayoutKHR:
		return spirv.V14
	}
	return spirv.V10
}

// need declares the first of the alternatives, unless another is declared already.
func (e *Emitter) need(name string, n *spirv.Needs) {
	if len(n.Capabilities) > 0 {
		if !slices.ContainsFunc(n.Capabilities, func(c spirv.Capability) bool { return slices.Contains(e.capabilities, c) }) {
			e.needCapability(n.Capabilities[0])
		}
	}
	switch {
	case n.Version <= e.Target.Version || slices.ContainsFunc(n.Extensions, func(name string) bool { return slices.Contains(e.extensions, name) }):
	case len(n.Extensions) > 0:
		e.needExtension(preferred(n.Extensions))
	case len(n.Capabilities) == 0:
		e.unsupported(name)
	}
}

func (e *Emitter) needEnumerant(kind spirv.Kind, value uint32) {
	info := kind.Enumerant(value)
	e.need(info.Name, &info.Needs)
}

func (e *Emitter) needInstruction(info *spirv.Instruction, args []ir.Value) {
	if info.Capabilities != nil || info.Version > e.Target.Version {
		e.need(info.Name, &info.Needs)
	}
	if info.Op >= spirv.OpImageSampleImplicitLod && info.Op <= spirv.OpImageWrite || info.Op >= spirv.OpImageSparseSampleImplicitLod && info.Op <= spirv.OpImageSparseDrefGather || info.Op == spirv.OpImageSparseRead {
		e.needImageInstruction(info.Op, args)
	}
	if info.Op >= spirv.OpSDot && info.Op <= spirv.OpSUDotAccSat && args[len(args)-1].IsLit() {
		e.needCapability(spirv.CapabilityDotProductInput4x8BitPacked)
	}
}

// The operands of OpTypeImage.
const (
	imageDim          = 1
	imageArrayed      = 3
	imageMultisampled = 4
	imageSampled      = 5
	imageFormat       = 6
)

func (e *Emitter) needImageInstruction(op spirv.Op, args []ir.Value) {
	if i := slices.IndexFunc(args, ir.Value.IsLit); i >= 0 {
		for mask := args[i].Lit(); mask != 0; mask &= mask - 1 {
			e.needEnumerant(spirv.KindImageOperands, mask&-mask)
		}
	}
	if op != spirv.OpImageRead && op != spirv.OpImageSparseRead && op != spirv.OpImageWrite {
		return
	}
	switch image := e.m.Args(ir.Value(e.m.TypeOf(args[0]))); {
	case image[imageFormat] != ir.Lit(spirv.ImageFormatUnknown) || image[imageDim] == ir.Lit(spirv.DimSubpassData):
	case op != spirv.OpImageWrite:
		e.needCapability(spirv.CapabilityStorageImageReadWithoutFormat)
	default:
		e.needCapability(spirv.CapabilityStorageImageWriteWithoutFormat)
	}
}

func (e *Emitter) needType(op spirv.Op, t ir.Value, args []ir.Value) {
	e.needInstruction(op.Info(), args)
	switch op {
	case spirv.OpTypeInt, spirv.OpTypeFloat:
		if op == spirv.OpTypeInt || len(args) == 1 {
			e.needScalar(op, t, args[0].Lit())
		} else {
			e.widths[t] = widths(args[0].Lit() / 8)
			e.needEnumerant(spirv.KindFPEncoding, args[1].Lit())
		}
	case spirv.OpTypePointer:
		if class := spirv.StorageClass(args[0].Lit()); class == spirv.StorageClassPhysicalStorageBuffer {
			e.needEnumerant(spirv.KindStorageClass, uint32(class))
			e.needStorage(spirv.StorageClassStorageBuffer, ir.Type(args[1]))
		}
	case spirv.OpTypeImage:
		e.needImage(args)
	case spirv.OpTypeVector, spirv.OpTypeVectorIdEXT, spirv.OpTypeMatrix, spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		e.widths[t] = e.widths[args[0]]
	case spirv.OpTypeStruct:
		for _, member := range args {
			e.widths[t] |= e.widths[member]
		}
	}
}

func (e *Emitter) needScalar(op spirv.Op, t ir.Value, width uint32) {
	integer := spirv.CapabilityInt64
	float := spirv.CapabilityFloat64
	switch width {
	case 8:
		e.widths[t] = holds8
		integer = spirv.CapabilityInt8
	case 16:
		e.widths[t] = holds16
		integer = spirv.CapabilityInt16
		float = spirv.CapabilityFloat16
	case 32:
		return
	}
	if op == spirv.OpTypeInt {
		e.needCapability(integer)
	} else {
		e.needCapability(float)
	}
}

func (e *Emitter) needImage(args []ir.Value) {
	e.needEnumerant(spirv.KindImageFormat, args[imageFormat].Lit())
	storage := args[imageSampled].Lit() == 2
	either := func(ifStorage, ifSampled spirv.Capability) {
		if storage {
			e.needCapability(ifStorage)
		} else {
			e.needCapability(ifSampled)
		}
	}
	switch dim := spirv.Dim(args[imageDim].Lit()); {
	case dim == spirv.Dim1D:
		either(spirv.CapabilityImage1D, spirv.CapabilitySampled1D)
	case dim == spirv.DimBuffer:
		either(spirv.CapabilityImageBuffer, spirv.CapabilitySampledBuffer)
	case dim == spirv.DimRect && !e.Target.OpenGL:
		e.unsupported("a rectangle texture")
	case dim == spirv.DimRect:
		either(spirv.CapabilityImageRect, spirv.CapabilitySampledRect)
	case dim == spirv.Dim2D && storage && args[imageMultisampled].Lit() != 0:
		e.needCapability(spirv.CapabilityStorageImageMultisample)
		if args[imageArrayed].Lit() != 0 {
			e.needCapability(spirv.CapabilityImageMSArray)
		}
	case dim == spirv.DimCube && args[imageArrayed].Lit() != 0:
		either(spirv.CapabilityImageCubeArray, spirv.CapabilitySampledCubeArray)
	default:
		e.needEnumerant(spirv.KindDim, uint32(dim))
	}
}

func (e *Emitter) needVariable(v ir.Value) {
	t, class := e.m.Pointee(e.m.TypeOf(v))
	e.needStorage(class, t)
	if e.class(class) != uint32(class) {
		for e.m.TypeOp(t) != spirv.OpTypeStruct {
			t = e.m.Part(t, 0)
		}
		e.bufferBlocks = append(e.bufferBlocks, t)
	}
	if e.Target.OpenGL {
		e.checkOpenGL(t, class)
	}
}

// needStorage declares access to the narrow scalars that a type holds in a storage class.
func (e *Emitter) needStorage(class spirv.StorageClass, t ir.Type) {
	var for8, for16 spirv.Capability
	switch class {
	case spirv.StorageClassStorageBuffer:
		for8 = spirv.CapabilityStorageBuffer8BitAccess
		for16 = spirv.CapabilityStorageBuffer16BitAccess
		if e.class(class) != uint32(class) {
			for8 = spirv.CapabilityUniformAndStorageBuffer8BitAccess
		}
	case spirv.StorageClassUniform:
		for8 = spirv.CapabilityUniformAndStorageBuffer8BitAccess
		for16 = spirv.CapabilityUniformAndStorageBuffer16BitAccess
	case spirv.StorageClassPushConstant:
		for8 = spirv.CapabilityStoragePushConstant8
		for16 = spirv.CapabilityStoragePushConstant16
	case spirv.StorageClassInput, spirv.StorageClassOutput:
		for16 = spirv.CapabilityStorageInputOutput16
	}
	if e.widths[t]&holds8 != 0 && for8 != 0 {
		e.needCapability(for8)
	}
	if e.widths[t]&holds16 != 0 && for16 != 0 {
		e.needCapability(for16)
	}
}

// checkOpenGL refuses the variables that GL_ARB_gl_spirv leaves to Vulkan.
func (e *Emitter) checkOpenGL(t ir.Type, class spirv.StorageClass) {
	op := e.m.TypeOp(t)
	args := e.m.Args(ir.Value(t))
	switch {
	case class == spirv.StorageClassPushConstant:
		e.unsupported("a push constant")
	case op == spirv.OpTypeSampler, op == spirv.OpTypeImage && args[imageSampled].Lit() == 1:
		e.unsupported("a texture apart from its sampler")
	case op == spirv.OpTypeImage && args[imageDim] == ir.Lit(spirv.DimSubpassData):
		e.unsupported("an input attachment")
	}
}

// builtIn declares what a built-in variable needs, and returns it as the target spells it.
func (e *Emitter) builtIn(b spirv.BuiltIn) spirv.BuiltIn {
	switch {
	case e.Target.OpenGL && b == spirv.BuiltInVertexIndex:
		b = spirv.BuiltInVertexId
	case e.Target.OpenGL && b == spirv.BuiltInInstanceIndex:
		b = spirv.BuiltInInstanceId
	}
	e.needEnumerant(spirv.KindBuiltIn, uint32(b))
	return b
}

// preamble returns the sections before the entry points.
func (e *Emitter) preamble() []uint32 {
	model := spirv.MemoryModelGLSL450
	if e.m.VulkanMemoryModel {
		model = spirv.MemoryModelVulkan
		e.needCapability(spirv.CapabilityVulkanMemoryModel)
	}
	addressing := spirv.AddressingModelLogical
	if slices.Contains(e.capabilities, spirv.CapabilityPhysicalStorageBufferAddresses) {
		addressing = spirv.AddressingModelPhysicalStorageBuffer64
	}
	words := e.buffer[:0]
	for _, c := range e.capabilities {
		words = put(words, spirv.OpCapability, uint32(c))
	}
	for _, name := range e.extensions {
		words = e.seal(spirv.AppendString(append(words, uint32(spirv.OpExtension)), name), len(words))
	}
	for _, set := range e.imports {
		words = e.seal(spirv.AppendString(append(words, uint32(spirv.OpExtInstImport), set.id), set.name), len(words))
	}
	e.buffer = put(words, spirv.OpMemoryModel, uint32(addressing), uint32(model))
	return e.buffer
}
