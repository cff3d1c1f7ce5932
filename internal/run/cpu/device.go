package cpu

// This file gives the package the interface that all devices have.

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/run/cpu/texture"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// supported has the capabilities and the extensions that a module may declare.
const supported = `
	Shader Matrix Float16 Float64 Int8 Int16 Int64 Geometry ClipDistance CullDistance DrawParameters MultiView
	DeviceGroup ShaderLayer ShaderViewportIndex MultiViewport VulkanMemoryModel VulkanMemoryModelDeviceScope
	StorageBuffer8BitAccess UniformAndStorageBuffer8BitAccess StoragePushConstant8
	StorageBuffer16BitAccess UniformAndStorageBuffer16BitAccess StoragePushConstant16 StorageInputOutput16
	DerivativeControl InterpolationFunction SampleRateShading DemoteToHelperInvocation
	ComputeDerivativeGroupQuadsKHR ComputeDerivativeGroupLinearKHR
	DotProduct DotProductInputAll DotProductInput4x8Bit DotProductInput4x8BitPacked

	Int64Atomics Int64ImageEXT AtomicFloat32AddEXT AtomicFloat64AddEXT AtomicFloat32MinMaxEXT AtomicFloat64MinMaxEXT

	GroupNonUniform GroupNonUniformVote GroupNonUniformBallot GroupNonUniformArithmetic GroupNonUniformClustered
	GroupNonUniformShuffle GroupNonUniformShuffleRelative GroupNonUniformQuad GroupNonUniformRotateKHR QuadControlKHR

	Sampled1D Image1D SampledBuffer ImageBuffer SampledCubeArray ImageCubeArray StorageImageMultisample ImageMSArray
	ImageQuery ImageGatherExtended MinLod SparseResidency
	StorageImageExtendedFormats StorageImageReadWithoutFormat StorageImageWriteWithoutFormat

	ShaderNonUniform RuntimeDescriptorArray
	UniformBufferArrayDynamicIndexing StorageBufferArrayDynamicIndexing
	SampledImageArrayDynamicIndexing StorageImageArrayDynamicIndexing
	UniformTexelBufferArrayDynamicIndexing StorageTexelBufferArrayDynamicIndexing
	UniformBufferArrayNonUniformIndexing StorageBufferArrayNonUniformIndexing
	SampledImageArrayNonUniformIndexing StorageImageArrayNonUniformIndexing
	UniformTexelBufferArrayNonUniformIndexing StorageTexelBufferArrayNonUniformIndexing

	SPV_EXT_demote_to_helper_invocation SPV_EXT_descriptor_indexing SPV_EXT_shader_atomic_float_add
	SPV_EXT_shader_atomic_float_min_max SPV_EXT_shader_image_int64
	SPV_GOOGLE_decorate_string SPV_GOOGLE_hlsl_functionality1 SPV_GOOGLE_user_type
	SPV_KHR_16bit_storage SPV_KHR_8bit_storage SPV_KHR_compute_shader_derivatives SPV_NV_compute_shader_derivatives
	SPV_KHR_device_group SPV_KHR_integer_dot_product SPV_KHR_maximal_reconvergence SPV_KHR_multiview
	SPV_KHR_non_semantic_info SPV_KHR_quad_control SPV_KHR_shader_draw_parameters SPV_KHR_storage_buffer_storage_class
	SPV_KHR_subgroup_rotate SPV_KHR_subgroup_uniform_control_flow SPV_KHR_terminate_invocation
	SPV_KHR_vulkan_memory_model`

// maxBytes is the size of the largest buffer or image. Offsets in them have 32 bits, and lengths may too.
const maxBytes = 1<<31 - 8

// A Device is the CPU as a [run.Device].
type Device struct {
	options Options
	info    run.Info
}

// Open returns a device whose programs have these options. It cannot fail, and holds nothing but memory.
func Open(options Options) *Device {
	return &Device{options: options, info: run.Info{
		Name:      Name,
		Version:   spirv.V16,
		Supported: slices.Sorted(strings.FieldsSeq(supported)),
		Limits: run.Limits{
			ImageSize:     1 << 14,
			UniformBuffer: 1 << 16,
			StorageBuffer: maxBytes,
			PushConstants: 256,
			Sets:          32,
			SharedMemory:  1 << 16,
			Invocations:   MaxInvocations,
			Groups:        [3]uint32{1<<31 - 1, 1<<16 - 1, 1<<16 - 1},
			GroupSize:     [3]uint32{MaxInvocations, MaxInvocations, MaxInvocations},
			Inputs:        Locations,
			Outputs:       8,
		},
	}}
}

// Info describes the device.
func (d *Device) Info() *run.Info { return &d.info }

// Close does nothing, since the garbage collector frees the device's objects.
func (*Device) Close() {}

// newBytes returns zeros that start at a multiple of 8 bytes, as Go's allocator places any size that is one.
func newBytes(size int) []byte { return make([]byte, size, roundUpTo8(size)) }

type buffer struct{ data []byte }

// NewBuffer makes a buffer of zeros.
func (*Device) NewBuffer(size int) (run.Buffer, error) {
	if size > maxBytes {
		return nil, run.Unsupported("a buffer of %d bytes is asked for, and %s takes at most %d", size, Name, maxBytes)
	}
	return &buffer{data: newBytes(size)}, nil
}

func (b *buffer) Write(offset int, data []byte) error {
	copy(b.data[offset:], data)
	return nil
}

func (b *buffer) Read(offset int, data []byte) error {
	copy(data, b.data[offset:])
	return nil
}

func (b *buffer) Close() { b.data = nil }

type image struct{ texels *texture.Image }

// NewImage makes an image of zeros.
func (*Device) NewImage(info run.ImageInfo) (run.Image, error) {
	if size := int64(info.Width) * int64(info.Height) * int64(info.Format.Info().Size()/8); size > maxBytes {
		return nil, run.Unsupported("an image of %d bytes is asked for, and %s takes at most %d", size, Name, maxBytes)
	}
	shape := texture.Shape{Format: info.Format, Width: info.Width, Height: info.Height}
	return &image{texels: texture.New(shape, newBytes(info.Size()))}, nil
}

func (im *image) Write(texels []byte) error {
	copy(im.texels.Data, texels)
	return nil
}

func (im *image) Read(texels []byte) error {
	copy(texels, im.texels.Data)
	return nil
}

func (im *image) Close() { im.texels = nil }

type pipeline struct {
	layout                    []run.Binding
	compute, vertex, fragment *Program
}

// NewPipeline translates a program's shaders.
func (d *Device) NewPipeline(program *run.Program) (run.Pipeline, error) {
	least := program.SubgroupSizes[0]
	most := program.SubgroupSizes[1]
	if least > SubgroupSize || least > 0 && most < SubgroupSize {
		return nil, run.Unsupported("the shader needs subgroups of %d to %d invocations, and those of %s have %d",
			least, most, Name, SubgroupSize)
	}
	hasOtherStages := program.Evaluation.Module != nil || program.Geometry.Module != nil
	if hasOtherStages || program.DualSource || program.Compute.Module == nil && program.Fragment.Module == nil {
		return nil, run.Unsupported("%s draws only with a vertex and a fragment shader, and does not blend", Name)
	}
	for _, b := range program.Layout {
		if b.Count >= maxElements {
			return nil, run.Unsupported("%s takes fewer than %d resources in one binding", Name, maxElements)
		}
	}
	ctx := context.Background()
	options := d.options
	options.Covers = program.Covers
	p := &pipeline{layout: slices.Clone(program.Layout)}
	var err error
	if program.Compute.Module != nil {
		p.compute, err = Compile(ctx, program.Compute, spirv.Compute, options)
	} else {
		p.fragment, err = Compile(ctx, program.Fragment, spirv.Fragment, options)
	}
	if err == nil && p.fragment != nil && !program.Covers {
		p.vertex, err = Compile(ctx, program.Vertex, spirv.Vertex, options)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

func (*pipeline) Close() {}

// Submit runs commands one after another. If checks find anything in one, those after it are not run.
func (*Device) Submit(ctx context.Context, commands []run.Command) error {
	for i := range commands {
		c := &commands[i]
		if err := c.Pipeline.(*pipeline).run(ctx, c); err != nil {
			findings, _ := errors.AsType[Findings](err)
			for j := range findings {
				findings[j].Command = i
			}
			return err
		}
	}
	return nil
}

func (p *pipeline) run(ctx context.Context, c *run.Command) error {
	resources := Resources{Descriptors: make(map[Binding][]Descriptor, len(p.layout)), Push: c.Push}
	descriptors := make([]Descriptor, len(c.Resources))
	for i, r := range c.Resources {
		descriptors[i] = descriptorOf(r)
	}
	for _, b := range p.layout {
		resources.Descriptors[Binding{Set: b.Set, Binding: b.Binding}] = descriptors[:b.Count]
		descriptors = descriptors[b.Count:]
	}
	if p.compute != nil {
		return p.compute.Dispatch(ctx, resources, c.Groups)
	}
	if c.Feedback != nil || c.Target == nil {
		return run.Unsupported("%s draws only on an image", Name)
	}
	target := c.Target.(*image).texels
	clear(target.Data)
	return p.fragment.Draw(ctx, resources, Draw{
		Vertex:   p.vertex,
		Vertices: int(c.Vertices),
		Width:    target.Width,
		Height:   target.Height,
		Target:   target,
	})
}

func descriptorOf(r run.Resource) Descriptor {
	d := Descriptor{Sampler: texture.Sampler{Nearest: r.Sampler.Nearest}}
	if r.Sampler.Clamp {
		d.Sampler.Wrap = texture.Clamp
	}
	switch {
	case r.Image != nil:
		d.Image = r.Image.(*image).texels
		d.Data = d.Image.Data
	case r.Buffer != nil:
		d.Data = r.Buffer.(*buffer).data
		if r.Format != spirv.ImageFormatUnknown {
			d.Image = texture.NewBuffer(r.Format, d.Data)
		}
	}
	return d
}
