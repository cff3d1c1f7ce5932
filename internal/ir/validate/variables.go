package validate

// This file has the storage classes, and what a variable of each must be.

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// classes is a set of the storage classes that shaders have.
type classes uint32

const (
	inUniformConstant classes = 1 << iota
	inInput
	inUniform
	inOutput
	inWorkgroup
	inPrivate
	inFunction
	inPushConstant
	inAtomicCounter
	inImage
	inStorageBuffer
	inTileImage
	inTileAttachment
	inCallableData
	inIncomingCallableData
	inRayPayload
	inHitAttribute
	inIncomingRayPayload
	inShaderRecord
	inPhysicalBuffer
	inHitObjectAttribute
	inTaskPayload

	stageIO      = inInput | inOutput
	own          = inPrivate | inFunction
	bound        = inUniformConstant | inUniform | inStorageBuffer | inTileAttachment
	buffers      = inUniform | inStorageBuffer | inPushConstant | inPhysicalBuffer | inShaderRecord
	payloads     = inRayPayload | inIncomingRayPayload
	callableData = inCallableData | inIncomingCallableData
	rayData      = payloads | callableData | inHitAttribute | inHitObjectAttribute
	readOnly     = inUniformConstant | inInput | inPushConstant | inShaderRecord
)

// A storage is a storage class, with the stages that can use it.
type storage struct {
	class  spirv.StorageClass
	set    classes
	stages spirv.Stages
}

// The stages that can trace a ray, and those that are run for an intersection.
const (
	tracing = spirv.InRayGen | spirv.InClosestHit | spirv.InMiss
	hitting = spirv.InIntersection | spirv.InAnyHit | spirv.InClosestHit
)

// storages starts with the most common.
var storages = [...]storage{
	{spirv.StorageClassFunction, inFunction, spirv.InAll},
	{spirv.StorageClassInput, inInput, spirv.InAll},
	{spirv.StorageClassUniform, inUniform, spirv.InAll},
	{spirv.StorageClassStorageBuffer, inStorageBuffer, spirv.InAll},
	{spirv.StorageClassOutput, inOutput, spirv.InAll &^ (spirv.InCompute | spirv.InRayTracing)},
	{spirv.StorageClassPrivate, inPrivate, spirv.InAll},
	{spirv.StorageClassUniformConstant, inUniformConstant, spirv.InAll},
	{spirv.StorageClassPushConstant, inPushConstant, spirv.InAll},
	{spirv.StorageClassWorkgroup, inWorkgroup, spirv.InWorkgroups},
	{spirv.StorageClassPhysicalStorageBuffer, inPhysicalBuffer, spirv.InAll},
	{spirv.StorageClassImage, inImage, spirv.InAll},
	{spirv.StorageClassAtomicCounter, inAtomicCounter, spirv.InAll},
	{spirv.StorageClassTileImageEXT, inTileImage, spirv.InFragment},
	{spirv.StorageClassTileAttachmentQCOM, inTileAttachment, spirv.InFragment | spirv.InCompute},
	{spirv.StorageClassCallableDataKHR, inCallableData, tracing | spirv.InCallable},
	{spirv.StorageClassIncomingCallableDataKHR, inIncomingCallableData, spirv.InCallable},
	{spirv.StorageClassRayPayloadKHR, inRayPayload, tracing},
	{spirv.StorageClassHitAttributeKHR, inHitAttribute, hitting},
	{spirv.StorageClassIncomingRayPayloadKHR, inIncomingRayPayload, spirv.InAnyHit | spirv.InClosestHit | spirv.InMiss},
	{spirv.StorageClassShaderRecordBufferKHR, inShaderRecord, spirv.InRayTracing},
	{spirv.StorageClassHitObjectAttributeNV, inHitObjectAttribute, tracing},
	{spirv.StorageClassHitObjectAttributeEXT, inHitObjectAttribute, tracing},
	{spirv.StorageClassTaskPayloadWorkgroupEXT, inTaskPayload, spirv.InTask | spirv.InMesh},
}

// storageOf returns the zero storage for a class that no shader has.
func storageOf(class spirv.StorageClass) storage {
	for i := range storages {
		if storages[i].class == class {
			return storages[i]
		}
	}
	return storage{}
}

func classOf(class spirv.StorageClass) classes { return storageOf(class).set }

func (set classes) has(class spirv.StorageClass) bool { return set&classOf(class) != 0 }

// checkVariable checks one of the module or of a function, whatever entry points it may belong to.
func (v *Validator) checkVariable(variable ir.Value) {
	t, class := v.Pointee(v.TypeOf(variable))
	set := classOf(class)
	n := v.notesOn(variable, ir.Whole)
	if t == 0 {
		isHeap := n.builtIn == spirv.BuiltInSamplerHeapEXT || n.builtIn == spirv.BuiltInResourceHeapEXT
		v.needInVulkan(isHeap, "only a heap of descriptors is a variable without a type")
		return
	}
	v.need(v.TypeOp(t) != spirv.OpTypeVoid, "a variable cannot be void")
	if len(v.Args(variable)) > 0 {
		v.need(set&(inInput|rayData|inTaskPayload) == 0, "a variable of this storage class cannot have an initializer")
		v.needInVulkan(set&(own|inOutput|inWorkgroup) != 0, "a variable of this storage class has no initializer")
	}
	if v.facts[t].traits != 0 {
		v.checkHeld(t, set, n)
	}
	element := v.Element(t)
	switch set {
	case inUniformConstant:
		v.needInVulkan(v.holds(element, holdsDescriptor), "a uniform that is no image or sampler is in a block")
		fallthrough
	case inUniform, inStorageBuffer:
		v.needInVulkan(element == t || element == v.Part(t, 0), "an array of resources has one dimension")
	case inPushConstant:
		v.needInVulkan(element == t, "push constants are one structure")
	case inTileImage, inTileAttachment:
		v.checkTileVariable(element, set)
	}
}

// checkHeld checks the traits of a variable's type against its storage class.
func (v *Validator) checkHeld(t ir.Type, set classes, n *notes) {
	if v.holds(t, holdsBool) && !n.has(spirv.DecorationBuiltIn) {
		v.need(set&(own|inWorkgroup|rayData|inTaskPayload|inUniformConstant) != 0,
			"a Boolean has no bits, so a variable of this storage class cannot hold one")
	}
	if v.holds(t, holdsRuntimeArray) {
		isLaidOut := set == inWorkgroup && v.holds(t, holdsBlock)
		v.needInVulkan(!v.holds(t, holdsMisplacedArray) && (set&(bound|inShaderRecord) != 0 || isLaidOut),
			"a run-time array is an array of resources, or the last member of a buffer")
		if v.TypeOp(t) == spirv.OpTypeRuntimeArray && v.isVulkan {
			v.Require(spirv.CapabilityRuntimeDescriptorArray)
		}
	}
	if v.holds(t, holdsLogicalPointer) {
		v.need(set&own != 0 && v.hasVariablePointers(inStorageBuffer), "a variable cannot hold a logical pointer")
	}
	v.need(!v.holds(t, holdsCooperative) || set&own != 0, "a cooperative matrix is in a local or private variable")
	v.needInVulkan(!v.holds(t, holdsEncodedFloat) || set&stageIO == 0, "no input or output has floats of this encoding")
	v.needInVulkan(!v.holds(t, holdsBuiltIn) || set&stageIO != 0, "only an input or an output holds built-ins")
	v.needInVulkan(!v.holds(t, hasInvariant) || set&stageIO != 0, "only an input or an output is invariant")
	if set == inUniformConstant && !v.declares(spirv.CapabilityDescriptorHeapEXT) {
		v.needInVulkan(!v.holds(t, holdsLayout), "an array of images or samplers has no stride")
	}
}

func (v *Validator) checkTileVariable(t ir.Type, set classes) {
	isImage := v.TypeOp(t) == spirv.OpTypeImage
	if set == inTileImage {
		v.need(isImage && v.Image(t).Dim == spirv.DimTileImageDataEXT, "it must be an image of a tile's data")
	} else if isImage {
		v.need(v.Image(t).Dim == spirv.Dim2D, "an attachment of a tile has two dimensions")
	}
}
