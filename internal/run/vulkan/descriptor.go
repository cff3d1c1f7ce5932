package vulkan

// This file gives a command's resources to its pipeline.
//
// A group is the descriptor sets for one list of resources. A pipeline keeps its latest groups, since a loop gives it
// the same few lists again and again, and then writes no descriptor. A group is rewritten only if the submission in
// hand does not use it.

import (
	"slices"
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/run"
)

// maxKeptGroups is how many groups a pipeline keeps between submissions.
const maxKeptGroups = 16

type group struct {
	sets      []handle
	resources []run.Resource
	lastUse   uint64 // the number of a submission
}

// checkDescriptorCounts holds a layout to the device's limits for one stage.
func (p *properties) checkDescriptorCounts(layout []run.Binding) error {
	for _, limit := range []struct {
		what  string
		word  int // of VkPhysicalDeviceLimits
		kinds []run.Kind
	}{
		{"samplers", 17, []run.Kind{run.PlainSampler, run.CombinedImage}},
		{"uniform buffers", 18, []run.Kind{run.UniformBuffer}},
		{"storage buffers", 19, []run.Kind{run.StorageBuffer}},
		{"sampled images", 20, []run.Kind{run.SampledImage, run.CombinedImage, run.UniformTexelBuffer}},
		{"storage images", 21, []run.Kind{run.StorageImage, run.StorageTexelBuffer}},
	} {
		count := 0
		for _, b := range layout {
			if slices.Contains(limit.kinds, b.Kind) {
				count += b.Count
			}
		}
		if most := p.words[limit.word]; int64(count) > int64(most) {
			return run.Unsupported("the shader has %d %s, and the device takes at most %d", count, limit.what, most)
		}
	}
	return nil
}

// createLayout makes the pipeline's layout. Every stage can see every binding, and all the push constants.
func (p *pipeline) createLayout() {
	var sets [][]layoutBinding
	for _, b := range p.bindings {
		for len(sets) <= int(b.Set) {
			sets = append(sets, nil)
		}
		binding := layoutBinding{binding: b.Binding, kind: b.Kind, count: uint32(b.Count), stages: p.stages}
		sets[b.Set] = append(sets[b.Set], binding)
	}
	for _, bindings := range sets {
		info := &setLayoutInfo{header: headerOf(typeDescriptorSetLayout), bindings: flaggedListOf(bindings...)}
		p.setLayouts = append(p.setLayouts, create(p.object, "DescriptorSetLayout", info))
	}
	p.layout = create(p.object, "PipelineLayout", &pipelineLayoutInfo{
		header: headerOf(typePipelineLayout),
		sets:   flaggedListOf(p.setLayouts...),
		push:   listOf(pushRange{stages: p.stages, size: p.parent.info.Limits.PushConstants}),
	})
}

// groupFor returns a group that holds the resources. If the pipeline can keep no more, the group belongs to scratch.
func (p *pipeline) groupFor(resources []run.Resource, scratch *object) *group {
	var oldest *group
	for _, g := range p.groups {
		if slices.Equal(g.resources, resources) {
			g.lastUse = p.submissions
			return g
		}
		if oldest == nil || g.lastUse < oldest.lastUse {
			oldest = g
		}
	}
	g := oldest
	switch {
	case len(p.groups) < maxKeptGroups:
		g = p.newGroup(p.object)
		if p.err == nil {
			p.groups = append(p.groups, g)
		}
	case oldest.lastUse == p.submissions:
		g = p.newGroup(scratch)
	}
	g.lastUse = p.submissions
	p.write(g, resources)
	return g
}

func (p *pipeline) newGroup(owner *object) *group {
	var sizes []poolSize
	for _, b := range p.bindings {
		sizes = append(sizes, poolSize{kind: b.Kind, count: uint32(b.Count)})
	}
	g := &group{sets: make([]handle, len(p.setLayouts))}
	pool := create(owner, "DescriptorPool", &descriptorPoolInfo{
		header:  headerOf(typeDescriptorPool),
		maxSets: uint32(len(g.sets)),
		sizes:   listOf(sizes...),
	})
	info := &descriptorSetInfo{header: headerOf(typeDescriptorSetAlloc), pool: pool, layouts: listOf(p.setLayouts...)}
	p.try("vkAllocateDescriptorSets", p.device, uintptr(unsafe.Pointer(info)), uintptr(unsafe.Pointer(&g.sets[0])))
	return g
}

// write puts resources in a group.
func (p *pipeline) write(g *group, resources []run.Resource) {
	writes := make([]descriptorWrite, 0, len(resources))
	for _, b := range p.bindings {
		for element := range b.Count {
			write := p.describe(b.Kind, resources[len(writes)])
			write.set = g.sets[b.Set]
			write.binding = b.Binding
			write.element = uint32(element)
			writes = append(writes, write)
		}
	}
	p.call("vkUpdateDescriptorSets", p.device, uintptr(len(writes)), uintptr(unsafe.Pointer(&writes[0])), 0, 0)
	g.resources = nil
	if p.err == nil {
		g.resources = slices.Clone(resources)
	}
}

// describe returns the write of one descriptor, without its place.
func (l *logical) describe(kind run.Kind, r run.Resource) descriptorWrite {
	write := descriptorWrite{header: headerOf(typeWriteDescriptorSet), count: 1, kind: kind}
	b, _ := r.Buffer.(*buffer)
	m, _ := r.Image.(*image)
	switch kind {
	case run.PlainSampler:
		write.image = &imageDescriptor{sampler: l.sampler(r.Sampler)}
	case run.CombinedImage:
		write.image = &imageDescriptor{sampler: l.sampler(r.Sampler), view: m.view, layout: layoutGeneral}
	case run.SampledImage, run.StorageImage:
		write.image = &imageDescriptor{view: m.view, layout: layoutGeneral}
	case run.UniformTexelBuffer, run.StorageTexelBuffer:
		write.view = new(b.view(r.Format))
	case run.UniformBuffer:
		write.buffer = &bufferDescriptor{buffer: b.handle, size: b.paddedSize()}
	case run.StorageBuffer:
		write.buffer = &bufferDescriptor{buffer: b.handle, size: uint64(b.size)}
	}
	return write
}
