package vulkan

// This file gives a job's resources to its pipeline. The layout is made from the resources themselves, and every stage
// can see all of them.

import (
	"maps"
	"slices"
	"unsafe"
)

// A descriptorSet has the resources of one set by their bindings. Several at one binding are an array.
type descriptorSet map[uint32][]*Resource

// bindResources makes the pipeline's layout, and binds the job's resources and push constants.
func (r *recorder) bindResources(bindPoint uintptr) {
	// Vulkan takes no empty pool and no empty list of sets, so a job without resources has one of each to spare.
	sets := []descriptorSet{{}}
	sizes := []poolSize{{kind: Sampler, count: 1}}
	for _, resource := range r.job.Resources {
		for len(sets) <= int(resource.Set) {
			sets = append(sets, descriptorSet{})
		}
		set := sets[resource.Set]
		set[resource.Binding] = append(set[resource.Binding], resource)
		sizes = append(sizes, poolSize{kind: resource.Kind, count: 1})
	}
	pool := create(r.Device, "DescriptorPool", &descriptorPoolInfo{
		header:  headerOf(typeDescriptorPool),
		maxSets: uint32(len(sets)),
		sizes:   listOf(sizes...),
	})

	layouts := make([]handle, len(sets))
	handles := make([]handle, len(sets))
	for i, set := range sets {
		layouts[i], handles[i] = r.newDescriptorSet(pool, set)
	}
	r.layout = create(r.Device, "PipelineLayout", &pipelineLayoutInfo{
		header: headerOf(typePipelineLayout),
		sets:   flaggedListOf(layouts...),
		push:   listOf(pushRange{stages: stageAll, size: r.Limits.PushConstants}),
	})
	r.call("vkCmdBindDescriptorSets", r.commands, bindPoint, r.layout,
		0, uintptr(len(sets)), uintptr(unsafe.Pointer(&handles[0])), 0, 0)
	if push := r.job.Push; len(push) > 0 {
		r.call("vkCmdPushConstants", r.commands, r.layout, stageAll,
			0, uintptr(len(push)), uintptr(unsafe.Pointer(&push[0])))
	}
}

func (r *recorder) newDescriptorSet(pool handle, resources descriptorSet) (layout, set handle) {
	var bindings []layoutBinding
	for _, binding := range slices.Sorted(maps.Keys(resources)) {
		array := resources[binding]
		bindings = append(bindings, layoutBinding{
			binding: binding,
			kind:    array[0].Kind,
			count:   uint32(len(array)),
			stages:  stageAll,
		})
	}
	layout = create(r.Device, "DescriptorSetLayout", &setLayoutInfo{
		header:   headerOf(typeDescriptorSetLayout),
		bindings: flaggedListOf(bindings...),
	})
	info := &descriptorSetInfo{header: headerOf(typeDescriptorSetAlloc), pool: pool, layouts: listOf(layout)}
	r.try("vkAllocateDescriptorSets", r.device, uintptr(unsafe.Pointer(info)), uintptr(unsafe.Pointer(&set)))
	for _, b := range bindings {
		for i, resource := range resources[b.binding] {
			r.writeDescriptor(set, i, resource)
		}
	}
	return layout, set
}

// writeDescriptor makes a resource on the device, and puts it in an element of its binding.
func (r *recorder) writeDescriptor(set handle, element int, resource *Resource) {
	write := &descriptorWrite{
		header:  headerOf(typeWriteDescriptorSet),
		set:     set,
		binding: resource.Binding,
		element: uint32(element),
		count:   1,
		kind:    resource.Kind,
	}
	size := uint64(len(resource.Data))
	switch resource.Kind {
	case Sampler:
		write.image = &imageDescriptor{sampler: r.newSampler()}
	case CombinedImage:
		write.image = &imageDescriptor{view: r.newImageView(resource, usageSampled), layout: layoutGeneral}
		write.image.sampler = r.newSampler()
	case SampledImage:
		write.image = &imageDescriptor{view: r.newImageView(resource, usageSampled), layout: layoutGeneral}
	case StorageImage:
		write.image = &imageDescriptor{view: r.newImageView(resource, usageStorageImage), layout: layoutGeneral}
	case UniformTexelBuffer:
		write.view = new(r.newBufferView(resource, usageUniformTexels))
	case StorageTexelBuffer:
		write.view = new(r.newBufferView(resource, usageStorageTexels))
	case UniformBuffer:
		write.buffer = &bufferDescriptor{buffer: r.newBuffer(resource, usageUniformBuffer), size: size}
	case StorageBuffer:
		write.buffer = &bufferDescriptor{buffer: r.newBuffer(resource, usageStorageBuffer), size: size}
	}
	r.call("vkUpdateDescriptorSets", r.device, 1, uintptr(unsafe.Pointer(write)), 0, 0)
}
