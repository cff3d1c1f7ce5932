package d3d

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file gives textures their types and loads their descriptors, with or without a sampler. Direct3D keeps textures
// and samplers apart, and so does SPIR-V for Vulkan, where OpSampledImage joins them at each use. OpenGL, and a
// pipeline that asks for it, has one descriptor for each pair instead.

// Axes returns how many coordinates choose a texel in one layer.
func (s Shape) Axes() int {
	switch s {
	case Texture2D, Texture2DMS, Texture2DArray, Texture2DMSArray:
		return 2
	case Texture3D, TextureCube, TextureCubeArray:
		return 3
	}
	return 1
}

// Coordinates returns how many coordinates choose a texel, with its layer.
func (s Shape) Coordinates() int {
	if layered.Has(s) {
		return s.Axes() + 1
	}
	return s.Axes()
}

// isMultisampled reports whether a resource has several samples. A Texture2DMS that is declared with one is a plain
// texture.
func (r *Resource) isMultisampled() bool { return Multisampled.Has(r.Shape) && r.Samples != 1 }

// texelType returns the type of one component of a resource's texels.
func (s *Shader) texelType(r *Resource) ir.Type {
	switch {
	case Untyped.Has(r.Shape):
		return s.U32()
	case r.Wide && r.Texel == Int:
		return s.Scalar(ir.Int, 64)
	case r.Wide:
		return s.Scalar(ir.Uint, 64)
	}
	return s.Type(r.Texel, 1)
}

// imageType returns the type of a resource as an image. A UAV's format is unknown unless atomic operations need one.
func (s *Shader) imageType(r *Resource, depth bool) ir.Type {
	dim := spirv.Dim(r.Shape.Axes() - 1)
	format := spirv.ImageFormatUnknown
	if Cubes.Has(r.Shape) {
		dim = spirv.DimCube
	} else if !Textures.Has(r.Shape) {
		dim = spirv.DimBuffer
	}
	if r.Wide {
		s.Require(spirv.CapabilityInt64ImageEXT)
	}
	if r.Class == UAV {
		switch {
		case r.Wide && r.Texel == Int:
			format = spirv.ImageFormatR64i
		case r.Wide:
			format = spirv.ImageFormatR64ui
		case Untyped.Has(r.Shape), r.Atomic && r.Texel == Uint:
			format = spirv.ImageFormatR32ui
		case r.Atomic && r.Texel == Int:
			format = spirv.ImageFormatR32i
		}
	}
	return s.ImageType(ir.Image{
		Texel:        s.texelType(r),
		Dim:          dim,
		Depth:        depth,
		Arrayed:      layered.Has(r.Shape),
		Multisampled: r.isMultisampled(),
		Storage:      r.Class == UAV,
		Format:       format,
	})
}

// imageView returns the view of a resource as an image, and declares its variable at the first use.
func (s *Shader) imageView(h Handle) *view {
	if h.views[mainView].variable == 0 {
		s.newView(h.Resource, mainView, spirv.StorageClassUniformConstant, s.imageType(h.Resource, false))
	}
	return &h.views[mainView]
}

// texelPointer returns a pointer to a texel, for an atomic operation.
func (s *Shader) texelPointer(h Handle, v *view, texel ir.Type, coordinates ir.Value) ir.Value {
	image := s.descriptorPointer(h, v)
	t := s.Pointer(spirv.StorageClassImage, texel)
	return s.inheritNonUniform(s.Emit(spirv.OpImageTexelPointer, t, image, coordinates, s.Uint(0)), image)
}

// image returns an image without a sampler.
func (s *Shader) image(h Handle) ir.Value {
	if both := s.loadCombined(h, nil, false); both != 0 {
		return s.inheritNonUniform(s.Emit(spirv.OpImage, s.Part(s.TypeOf(both), 0), both), both)
	}
	return s.loadDescriptor(h, s.imageView(h))
}

// sampledImage returns a texture with a sampler.
func (s *Shader) sampledImage(h, sampler Handle, depth bool) ir.Value {
	s.CheckShape(sampler, 1<<SamplerState)
	if h.Class != SRV {
		s.Failf("%s cannot be sampled", h.Resource)
	}
	if both := s.loadCombined(h, sampler.Resource, depth); both != 0 {
		return both
	}
	if sampler.views[mainView].variable == 0 {
		s.newView(sampler.Resource, mainView, spirv.StorageClassUniformConstant, s.OtherType(spirv.OpTypeSampler))
	}
	image := s.loadDescriptor(h, s.imageView(h))
	state := s.loadDescriptor(sampler, &sampler.views[mainView])
	both := s.Combine(image, state)
	return s.inheritNonUniform(s.inheritNonUniform(both, image), state)
}

// A combined is the variable for a texture and a sampler that have one descriptor.
type combined struct {
	texture, sampler *Resource
	depth            bool
	view
}

// loadCombined loads the combined image sampler of a texture and a sampler, or of a texture and any sampler if that is
// nil. It returns 0 if the two have descriptors of their own. They are combined if the options say so. In OpenGL they
// always are, by default at the texture's binding.
func (s *Shader) loadCombined(h Handle, sampler *Resource, depth bool) ir.Value {
	o := s.Options
	if h.Class != SRV || len(o.Combined) == 0 && !o.Target.OpenGL {
		return 0
	}
	for i := range s.combined {
		if c := &s.combined[i]; c.texture == h.Resource && c.sampler == sampler && c.depth == depth {
			return s.loadDescriptor(h, &c.view)
		}
	}
	b, v := s.locate(h.Resource, h.class(mainView))
	if sampler != nil {
		b.Sampler = &Register{Space: sampler.Space, Number: sampler.Number}
	}
	if entry := s.combinedEntry(h.Resource, sampler); entry != nil {
		b.Descriptor = entry.Descriptor
		b.isPlaced = true
		b.isElement = false
		v = view{indexed: h.Count != 1, bias: -h.Number}
	} else if !o.Target.OpenGL {
		return 0
	}
	if sampler != nil && sampler.Count != 1 {
		s.Unsupportedf("%s is an array of samplers, which cannot be combined with a texture", sampler)
	}
	for _, other := range s.Bindings {
		bothSample := other.Sampler != nil && b.Sampler != nil
		if bothSample && other.Descriptor == b.Descriptor && *other.Sampler != *b.Sampler {
			s.Unsupportedf("%s is used with two samplers, so the options must give each pair a binding of its own",
				h.Resource)
		}
	}
	t := s.imageType(h.Resource, depth)
	if Textures.Has(h.Shape) || o.Target.OpenGL {
		t = s.SampledImageType(t)
		b.Type = CombinedDescriptor
	}
	v = s.bind(b, v, spirv.StorageClassUniformConstant, t)
	s.combined = append(s.combined, combined{texture: h.Resource, sampler: sampler, depth: depth, view: v})
	return s.loadDescriptor(h, &v)
}

// combinedEntry returns what the options say of a texture and a sampler, or nil. Without a sampler that is the entry
// for none, or else the texture's first.
func (s *Shader) combinedEntry(texture, sampler *Resource) (found *Combined) {
	if texture.Heap || !Textures.Has(texture.Shape) {
		return nil
	}
	for i := range s.Options.Combined {
		switch c := &s.Options.Combined[i]; {
		case !c.Stages.Has(s.Stage) || c.Texture != texture.Register:
		case sampler == nil && c.NoSampler:
			return c
		case sampler != nil && !c.NoSampler && c.Sampler == sampler.Register:
			return c
		case sampler == nil && found == nil:
			found = c
		}
	}
	return found
}
