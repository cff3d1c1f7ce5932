package glsl

import "github.com/spindle-gpu/spindle/internal/spirv"

// A storage is a storage qualifier, which says where a variable is.
type storage uint8

const (
	noStorage storage = iota
	input
	output
	inout
	uniform
	buffer
	shared
	payload
	payloadIn
	hitAttribute
	callableData
	callableDataIn
	taskPayload
	tileImage
	hitObjectAttribute
	hitObjectAttributeNV
	resourceHeap
	samplerHeap
)

var storages = [...]struct {
	name   string
	class  spirv.StorageClass
	stages spirv.Stages // 0 for all
}{
	noStorage:      {"", spirv.StorageClassPrivate, 0},
	input:          {"in", spirv.StorageClassInput, beforeRaster | spirv.InFragment},
	output:         {"out", spirv.StorageClassOutput, beforeRaster | spirv.InFragment | spirv.InMesh},
	inout:          {"inout", 0, 0},
	uniform:        {"uniform", spirv.StorageClassUniform, 0},
	buffer:         {"buffer", spirv.StorageClassStorageBuffer, 0},
	shared:         {"shared", spirv.StorageClassWorkgroup, spirv.InWorkgroups},
	payload:        {"rayPayloadEXT", spirv.StorageClassRayPayloadKHR, rayCasters},
	payloadIn:      {"rayPayloadInEXT", spirv.StorageClassIncomingRayPayloadKHR, payloadReceivers},
	hitAttribute:   {"hitAttributeEXT", spirv.StorageClassHitAttributeKHR, hitGroup},
	callableData:   {"callableDataEXT", spirv.StorageClassCallableDataKHR, rayCasters | spirv.InCallable},
	callableDataIn: {"callableDataInEXT", spirv.StorageClassIncomingCallableDataKHR, spirv.InCallable},
	taskPayload:    {"taskPayloadSharedEXT", spirv.StorageClassTaskPayloadWorkgroupEXT, spirv.InTask | spirv.InMesh},
	tileImage:      {"tileImageEXT", spirv.StorageClassTileImageEXT, spirv.InFragment},

	hitObjectAttribute:   {"hitObjectAttributeEXT", spirv.StorageClassHitObjectAttributeEXT, rayCasters},
	hitObjectAttributeNV: {"hitObjectAttributeNV", spirv.StorageClassHitObjectAttributeNV, rayCasters},
	resourceHeap:         {"resourceheap", spirv.StorageClassUniformConstant, 0},
	samplerHeap:          {"samplerheap", spirv.StorageClassUniformConstant, 0},
}

// class returns where a variable with these qualifiers is, unless it is a resource.
func (q *qualifiers) class() spirv.StorageClass {
	switch {
	case q.has(pushConstant):
		return spirv.StorageClassPushConstant
	case q.has(shaderRecord):
		return spirv.StorageClassShaderRecordBufferKHR
	}
	return storages[q.storage].class
}

// kindName returns the qualifier that tells what kind of variable or block this is.
func (q *qualifiers) kindName() string {
	switch {
	case q.has(pushConstant):
		return "push_constant"
	case q.has(shaderRecord):
		return "shaderRecordEXT"
	}
	return storages[q.storage].name
}

// outgoing returns the storage whose locations s shares.
func (s storage) outgoing() storage {
	if s == payloadIn || s == callableDataIn {
		return s - 1
	}
	return s
}

func (s storage) isStageIO() bool { return s == input || s == output }

// isExternal reports whether the program supplies the memory: whether the storage is that of a uniform or a buffer.
func (s storage) isExternal() bool { return s == uniform || s == buffer }

func (s storage) isHeap() bool { return s == resourceHeap || s == samplerHeap }

// isLaidOut reports whether a block with these qualifiers has offsets and strides.
func (q *qualifiers) isLaidOut() bool {
	return q.storage == uniform || q.storage == buffer || q.storage == shared
}

// isSingleton reports whether a shader can have only one declaration of this kind.
func (q *qualifiers) isSingleton() bool {
	switch q.storage {
	case payloadIn, hitAttribute, callableDataIn, taskPayload:
		return true
	}
	return q.has(pushConstant | shaderRecord)
}
