package bind

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/descriptor"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Preset is the convention of a library that runs shaders.
type Preset uint8

// The presets.
const (
	NoPreset Preset = iota
	SDL             // as SDL_gpu.h has it for SDL_CreateGPUShader and SDL_CreateGPUComputePipeline
	Sokol           // as sokol_gfx.h has it for sg_make_shader
)

func (p Preset) String() string { return [...]string{SDL: "SDL_gpu", Sokol: "sokol_gfx"}[p] }

// A run is a range of slots without gaps. It takes its kinds one after another, and the resources of one kind in the
// order of their sets and bindings in the source.
type run struct {
	set, first uint32
	length     uint32 // the most slots that it may have
	kinds      kinds
}

type kinds []text.BindingKind

var (
	// The buffers that an output adds come last, so that the shader's own have the same numbers in every output.
	uniforms = kinds{text.UniformBuffer, text.PushConstants, text.BufferSizes, text.DrawParameters}
	samplers = kinds{text.Sampler}
	sampled  = kinds{text.Texture}
	readable = kinds{text.Texture, text.ReadOnlyStorageTexture, text.ReadOnlyStorageBuffer}
	writable = kinds{text.StorageTexture, text.StorageBuffer}
	images   = kinds{text.ReadOnlyStorageTexture, text.StorageTexture}
	storage  = kinds{text.ReadOnlyStorageBuffer, text.StorageBuffer}
)

// sdlLimits says how many resources of each kind SDL_gpu binds to a stage. The uniform buffers count together.
var sdlLimits = [...]uint32{
	text.UniformBuffer:          4,
	text.Texture:                16,
	text.ReadOnlyStorageTexture: 8,
	text.ReadOnlyStorageBuffer:  8,
	text.StorageTexture:         8,
	text.StorageBuffer:          8,
}

const unlimited = 1 << 16

// sdlRuns has no run for samplers, since each takes the slot of its texture.
func sdlRuns(api API, stage spirv.Stage) []run {
	switch {
	case api == Metal:
		return []run{
			{length: unlimited, kinds: slices.Concat(uniforms, storage)},
			{length: unlimited, kinds: slices.Concat(sampled, images)},
		}
	case stage == spirv.Vertex:
		return []run{{set: 0, length: unlimited, kinds: readable}, {set: 1, length: unlimited, kinds: uniforms}}
	case stage == spirv.Fragment:
		return []run{{set: 2, length: unlimited, kinds: readable}, {set: 3, length: unlimited, kinds: uniforms}}
	}
	return []run{
		{set: 0, length: unlimited, kinds: readable},
		{set: 1, length: unlimited, kinds: writable},
		{set: 2, length: unlimited, kinds: uniforms},
	}
}

func sokolRuns(api API, stage spirv.Stage) []run {
	// Where the stages share their slots, the fragment stage takes the upper half of each range.
	var half uint32
	if stage == spirv.Fragment {
		half = 1
	}
	switch api {
	case Direct3D11:
		return []run{
			{length: 8, kinds: uniforms},
			{length: 32, kinds: readable},
			{length: 32, kinds: writable},
			{length: 12, kinds: samplers},
		}
	case Metal:
		return []run{
			{length: 8, kinds: uniforms},
			{first: 8, length: 15, kinds: storage},
			{length: 32, kinds: slices.Concat(sampled, images)},
			{length: 12, kinds: samplers},
		}
	case OpenGL:
		buffers := run{first: 4 * half, length: 4, kinds: storage}
		if stage == spirv.Compute {
			buffers.length = 8
		}
		return []run{
			buffers,
			{first: 8 * half, length: 8, kinds: uniforms},
			{first: 16 * half, length: 16, kinds: sampled},
			{length: 4, kinds: images},
		}
	}
	return []run{
		{set: 0, first: 8 * half, length: 8, kinds: uniforms},
		{set: 1, first: 64 * half, length: 44, kinds: slices.Concat(readable, writable, samplers)},
	}
}

// check fails if the preset's library does not take an output for an API. It also fails for two entry points of one
// stage, which some outputs would number together and others apart.
func (p Preset) check(api API, entries []ir.Entry) {
	var stages spirv.Stages
	for _, entry := range entries {
		stage := spirv.StageOf(entry.Model)
		if p != NoPreset && stages.Has(stage) {
			front.RefuseOptions("a preset numbers one %v shader, and there are several: choose one with --entry", stage)
		}
		stages |= stage.Set()
	}
	hasBackEnd := api == Vulkan || api == Direct3D12 || api == Metal
	if p == SDL && !hasBackEnd {
		front.RefuseOptions("%v takes shaders for Vulkan, Direct3D 12 and Metal, and this output is for %v", p, api)
	}
	if p == Sokol && api == Direct3D12 {
		front.RefuseOptions("%v takes HLSL for Direct3D 11, which is shader model 5.0", p)
	}
}

// applyPreset numbers all the resources of a stage.
func (p *Placer) applyPreset(stage spirv.Stage, resources []*resource) {
	omitted := p.omittedResources(stage, resources)
	resources = slices.Concat(resources, omitted)
	for _, r := range resources {
		if what := p.whatHostLacks(stage, r); what != "" {
			p.refuse(r, what)
		}
	}
	slices.SortStableFunc(resources, func(a, b *resource) int { return compareSlots(a.From, b.From) })
	if p.Preset == Sokol {
		p.number(sokolRuns(p.api, stage), resources)
		p.checkSokolCounts(resources)
		return
	}
	p.number(sdlRuns(p.api, stage), resources)
	p.finishSDL(resources)
	for _, r := range omitted {
		p.Reserved = append(p.Reserved, r.Binding)
	}
}

// What an sg_shader_desc has room for. Its views are the textures, storage images and storage buffers together.
const (
	maxSokolViews    = 32
	maxSokolSamplers = 12
)

// checkSokolCounts refuses more resources than can be described, though the API has slots for them.
func (p *Placer) checkSokolCounts(resources []*resource) {
	views := 0
	samplers := 0
	for i, r := range resources {
		switch {
		case classes[r.Kind] == descriptor.B:
		case i > 0 && r.From == resources[i-1].From && r.Kind == resources[i-1].Kind:
		case r.Kind == text.Sampler:
			samplers++
		default:
			views++
		}
		if views > maxSokolViews {
			p.refuse(r, fmt.Sprintf("more than %d textures, storage images and storage buffers", maxSokolViews))
		}
		if samplers > maxSokolSamplers {
			p.refuse(r, fmt.Sprintf("more than %d samplers", maxSokolSamplers))
		}
	}
}

// noteStages records the resources of each stage, apart from the samplers, which get no slots of their own.
func (p *Placer) noteStages() {
	for i, variables := range p.resourcesOfEntries() {
		stage := spirv.StageOf(p.module.Entries[i].Model)
		for _, v := range variables {
			if b := p.bindingOf(v); b.Kind != text.Sampler {
				b.Original = b.Name
				b.Name = ""
				b.Stages = stage.Set()
				p.declared[stage] = append(p.declared[stage], b)
			}
		}
	}
}

// omittedResources returns those of the source that an output has left out as unused. An SDL program binds the same
// things in the same order on every platform, so they must still take their slots.
func (p *Placer) omittedResources(stage spirv.Stage, given []*resource) (omitted []*resource) {
	type key struct {
		from text.Slot
		kind descriptor.Kind
	}
	isGiven := map[key]bool{}
	for _, r := range given {
		isGiven[key{from: r.From, kind: r.source.kind}] = true
	}
	for _, b := range p.declared[stage] {
		r := p.newResource(stage, b)
		if k := (key{from: r.From, kind: r.source.kind}); !isGiven[k] {
			isGiven[k] = true
			omitted = append(omitted, r)
		}
	}
	return omitted
}

// kindInRun returns the kind under which a run lists a resource.
func kindInRun(r *resource) text.BindingKind {
	if r.Kind == text.CombinedTexture {
		return text.Texture
	}
	return r.Kind
}

func (p *Placer) number(runs []run, resources []*resource) {
	for _, run := range runs {
		var count uint32
		for _, kind := range run.kinds {
			var previous *resource
			for _, r := range resources {
				if kindInRun(r) != kind {
					continue
				}
				if previous == nil || !areAliases(previous, r) {
					count++
				}
				if count > run.length {
					p.refuse(r, fmt.Sprintf("more than %d resources of this kind in a stage", run.length))
				}
				r.Slot = text.Slot{Set: run.set, Index: run.first + count - 1}
				previous = r
			}
		}
	}
}

// finishSDL gives each sampler the slot of its texture, and checks how many resources there are of each kind.
func (p *Placer) finishSDL(resources []*resource) {
	textures := map[text.Slot]text.Slot{}
	var counts [len(sdlLimits)]uint32
	for _, r := range resources {
		kind := kindInRun(r)
		switch {
		case kind == text.Sampler:
			continue
		case kind == text.Texture:
			textures[r.From] = r.Slot
		case classes[kind] == descriptor.B:
			kind = text.UniformBuffer
		}
		counts[kind]++
		if counts[kind] > sdlLimits[kind] {
			p.refuse(r, fmt.Sprintf("more than %d resources of this kind in a stage", sdlLimits[kind]))
		}
	}
	for _, r := range resources {
		if r.Kind == text.Sampler {
			r.Slot = textures[r.From]
		}
	}
}

// boundKinds are those that both libraries have.
var boundKinds = []descriptor.Kind{
	descriptor.UniformBuffer, descriptor.StorageBuffer, descriptor.Sampler, descriptor.SampledImage,
	descriptor.CombinedImageSampler, descriptor.StorageImage,
	descriptor.PushConstants, descriptor.BufferSizes, descriptor.DrawParameters,
}

// whatHostLacks says why the preset's library cannot bind a resource, or returns "".
func (p *Placer) whatHostLacks(stage spirv.Stage, r *resource) string {
	isGraphics := stage == spirv.Vertex || stage == spirv.Fragment
	switch {
	case !isGraphics && stage != spirv.Compute:
		return fmt.Sprintf("resources to a %v shader", stage)
	case !slices.Contains(boundKinds, r.source.kind):
		return "this kind of resource"
	case r.Count != 1:
		return "an array of resources"
	case r.Kind == text.PushConstants && p.api == Vulkan:
		return "push constants"
	case isGraphics && classes[r.Kind] == descriptor.U:
		return fmt.Sprintf("writable storage to a %v shader", stage)
	case p.Preset == SDL:
		return p.whatSDLLacks(r)
	case r.Kind == text.ReadOnlyStorageTexture:
		return "a read-only storage image"
	case r.Kind == text.CombinedTexture && p.api == Vulkan:
		return "a combined image sampler in Vulkan"
	}
	return ""
}

func (p *Placer) whatSDLLacks(r *resource) string {
	if r.Kind == text.ReadOnlyStorageTexture && p.api == Vulkan { // Its descriptor there is a sampled image.
		return "a read-only storage image in Vulkan"
	}
	return ""
}

func (p *Placer) refuse(r *resource, what string) {
	at := source.Span{Start: r.source.at, End: r.source.at}
	source.Abortf(source.Unsupported, at, "%v cannot bind %s, and so has no slot for %s", p.Preset, what, r)
}
