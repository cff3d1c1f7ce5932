package emit

// An array of descriptors takes only constant indices, unless the module declares more. Each kind of descriptor has a
// capability for an index that is computed, and another for one that also differs among invocations. A front end
// flags the access chain NonUniform in the second case, and that is all it has to do.
//
// Validators do not check these capabilities, but a driver may rely on their absence.

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// indexing is the two capabilities for one kind of descriptor. The zero indexing is for a kind that needs none.
type indexing struct{ dynamic, nonUniform spirv.Capability }

var (
	uniformBuffers = indexing{
		dynamic:    spirv.CapabilityUniformBufferArrayDynamicIndexing,
		nonUniform: spirv.CapabilityUniformBufferArrayNonUniformIndexing,
	}
	storageBuffers = indexing{
		dynamic:    spirv.CapabilityStorageBufferArrayDynamicIndexing,
		nonUniform: spirv.CapabilityStorageBufferArrayNonUniformIndexing,
	}
	sampledImages = indexing{
		dynamic:    spirv.CapabilitySampledImageArrayDynamicIndexing,
		nonUniform: spirv.CapabilitySampledImageArrayNonUniformIndexing,
	}
	storageImages = indexing{
		dynamic:    spirv.CapabilityStorageImageArrayDynamicIndexing,
		nonUniform: spirv.CapabilityStorageImageArrayNonUniformIndexing,
	}
	uniformTexelBuffers = indexing{
		dynamic:    spirv.CapabilityUniformTexelBufferArrayDynamicIndexing,
		nonUniform: spirv.CapabilityUniformTexelBufferArrayNonUniformIndexing,
	}
	storageTexelBuffers = indexing{
		dynamic:    spirv.CapabilityStorageTexelBufferArrayDynamicIndexing,
		nonUniform: spirv.CapabilityStorageTexelBufferArrayNonUniformIndexing,
	}
	inputAttachments = indexing{
		dynamic:    spirv.CapabilityInputAttachmentArrayDynamicIndexing,
		nonUniform: spirv.CapabilityInputAttachmentArrayNonUniformIndexing,
	}
	tensors = indexing{
		dynamic:    spirv.CapabilityStorageTensorArrayDynamicIndexingARM,
		nonUniform: spirv.CapabilityStorageTensorArrayNonUniformIndexingARM,
	}
)

// holdsDescriptors reports whether the variables of a storage class are bound through descriptors.
func holdsDescriptors(class spirv.StorageClass) bool {
	return class == spirv.StorageClassUniformConstant || class == spirv.StorageClassUniform ||
		class == spirv.StorageClassStorageBuffer
}

func (e *Emitter) isArray(t ir.Type) bool {
	return e.m.TypeOp(t) == spirv.OpTypeArray || e.m.TypeOp(t) == spirv.OpTypeRuntimeArray
}

// needIndexing searches the code for access chains that choose a descriptor at run time.
func (e *Emitter) needIndexing() {
	for v := range e.instructions {
		if e.m.Op(v) != spirv.OpAccessChain {
			continue
		}
		if kind := e.indexingOf(v); kind != (indexing{}) {
			e.at = v
			e.needCapability(kind.dynamic)
			if e.m.Inst(v).Flags&ir.NonUniform != 0 {
				e.needCapability(kind.nonUniform)
			}
		}
	}
}

// indexingOf returns the capabilities for the descriptor that an access chain chooses at run time, if it chooses one.
func (e *Emitter) indexingOf(chain ir.Value) indexing {
	base := e.m.Args(chain)[0]
	t, class := e.m.Pointee(e.m.TypeOf(base))
	isInsideBuffer := class != spirv.StorageClassUniformConstant && e.m.Op(base) != spirv.OpVariable
	if !holdsDescriptors(class) || isInsideBuffer {
		return indexing{}
	}
	isDynamic := false
	for indices := e.m.Args(chain)[1:]; e.isArray(t); t = e.m.Part(t, 0) {
		if len(indices) > 0 {
			isDynamic = isDynamic || !e.m.IsConstant(indices[0]) && !e.m.IsSpecConstant(indices[0])
			indices = indices[1:]
		}
	}
	switch {
	case !isDynamic:
		return indexing{}
	case class == spirv.StorageClassUniform:
		return uniformBuffers
	case class == spirv.StorageClassStorageBuffer:
		return storageBuffers
	}
	return e.indexingOfHandle(t)
}

// indexingOfHandle returns the capabilities for arrays of an opaque type.
func (e *Emitter) indexingOfHandle(t ir.Type) indexing {
	switch e.m.TypeOp(t) {
	case spirv.OpTypeSampler:
		return sampledImages
	case spirv.OpTypeSampledImage:
		return e.indexingOfHandle(e.m.Part(t, 0))
	case spirv.OpTypeTensorARM:
		return tensors
	case spirv.OpTypeImage:
		return e.indexingOfImage(e.m.Image(t))
	}
	return indexing{}
}

func (e *Emitter) indexingOfImage(image ir.Image) indexing {
	isTexelBuffer := image.Dim == spirv.DimBuffer && !e.Target.OpenGL // There it is an image like any.
	switch {
	case image.Dim == spirv.DimSubpassData:
		return inputAttachments
	case isTexelBuffer && image.Storage:
		return storageTexelBuffers
	case isTexelBuffer:
		return uniformTexelBuffers
	case image.Storage:
		return storageImages
	}
	return sampledImages
}
