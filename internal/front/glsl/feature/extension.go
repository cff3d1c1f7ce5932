package feature

// This file follows a shader's #extension directives. A directive turns one extension on or off, and with it those
// that it implies: after `#extension GL_KHR_shader_subgroup_vote : enable`, GL_KHR_shader_subgroup_basic is on too.

import (
	"slices"
	"strings"
)

// A Set is a set of extensions, with a bit for each.
type Set [(extensionsEnd + 63) / 64]uint64

// Has reports whether an extension is in the set.
func (s *Set) Has(extension Feature) bool { return s[extension/64]&(1<<(extension%64)) != 0 }

// AddAll adds the extensions of another set.
func (s *Set) AddAll(other Set) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *Set) put(extension Feature, isIn bool) {
	bit := uint64(1) << (extension % 64)
	if isIn {
		s[extension/64] |= bit
	} else {
		s[extension/64] &^= bit
	}
}

// Name returns an extension's name, as a shader spells it.
func (f Feature) Name() string { return "GL_" + extensionNames[f] }

// IsNativeOnly reports whether an extension is one for old versions of ES, which SPIR-V has no use for.
func (f Feature) IsNativeOnly() bool {
	return f == EXT_frag_depth || f == EXT_shader_texture_lod || f == EXT_shadow_samplers
}

// ExtensionNamed returns the extension with a name such as "GL_EXT_ray_query", or None if it is not implemented.
func ExtensionNamed(name string) Feature {
	name, hasPrefix := strings.CutPrefix(name, "GL_")
	if !hasPrefix {
		return None
	}
	if rest, isOES := strings.CutPrefix(name, "OES_"); isOES {
		if twin := find("EXT_" + rest); twin != None && !twin.IsNativeOnly() {
			return twin
		}
	}
	return find(name)
}

func find(name string) Feature {
	if i, found := slices.BinarySearch(extensionNames[:], name); found {
		return Feature(i)
	}
	return None
}

// Request obeys a directive that turns the extension of that name on or off. One that has two names stays on while
// either of them is.
func (d *Dialect) Request(name string, on bool) {
	extension := ExtensionNamed(name)
	d.requestsBy(name).put(extension, on)
	d.enable(extension, d.requested.Has(extension) || d.requestedAsOES.Has(extension))
}

// IsRequested reports whether a directive has turned an extension on by that very name.
func (d *Dialect) IsRequested(name string) bool { return d.requestsBy(name).Has(ExtensionNamed(name)) }

func (d *Dialect) requestsBy(name string) *Set {
	if strings.HasPrefix(name, "GL_OES_") {
		return &d.requestedAsOES
	}
	return &d.requested
}

// RequestAll obeys `#extension all`.
func (d *Dialect) RequestAll(on bool) {
	for extension := None + 1; extension < extensionsEnd; extension++ {
		if !extension.IsNativeOnly() {
			d.Enabled.put(extension, on)
		}
	}
}

func (d *Dialect) enable(extension Feature, on bool) {
	d.Enabled.put(extension, on)
	for _, part := range partsOf(extension) {
		d.enable(part, on || d.requested.Has(part) || d.requestedAsOES.Has(part))
	}
	if base := baseOf(extension); base != None {
		d.Enabled.put(base, on)
	}
}

// partsOf returns the extensions that another one bundles. A part that has been requested by itself outlasts the
// bundle.
func partsOf(extension Feature) []Feature {
	switch extension {
	case NV_gpu_shader5:
		return []Feature{
			ARB_gpu_shader5, ARB_vertex_attrib_64bit, EXT_texture_offset_non_const,
			EXT_shader_explicit_arithmetic_types,
		}
	case ANDROID_extension_pack_es31a:
		return []Feature{
			KHR_blend_equation_advanced, OES_sample_variables, OES_shader_image_atomic,
			OES_shader_multisample_interpolation, OES_texture_storage_multisample_2d_array, EXT_geometry_shader,
			EXT_gpu_shader5, EXT_primitive_bounding_box, EXT_shader_io_blocks, EXT_tessellation_shader,
			EXT_texture_buffer, EXT_texture_cube_map_array,
		}
	}
	return nil
}

// baseOf returns the extension that another one builds on, and that goes on and off with it; or None.
func baseOf(extension Feature) Feature {
	switch extension {
	case EXT_geometry_shader, EXT_tessellation_shader:
		return EXT_shader_io_blocks
	case NV_integer_cooperative_matrix:
		return NV_cooperative_matrix
	case NV_cooperative_matrix2:
		return KHR_cooperative_matrix
	case EXT_buffer_reference2, EXT_buffer_reference_uvec2:
		return EXT_buffer_reference
	case KHR_shader_subgroup_arithmetic, KHR_shader_subgroup_ballot, KHR_shader_subgroup_clustered,
		KHR_shader_subgroup_quad, KHR_shader_subgroup_rotate, KHR_shader_subgroup_shuffle,
		KHR_shader_subgroup_shuffle_relative, KHR_shader_subgroup_vote, NV_shader_subgroup_partitioned:
		return KHR_shader_subgroup_basic
	case EXT_shader_subgroup_extended_types_float16:
		return EXT_shader_explicit_arithmetic_types_float16
	case EXT_shader_subgroup_extended_types_int8:
		return EXT_shader_explicit_arithmetic_types_int8
	case EXT_shader_subgroup_extended_types_int16:
		return EXT_shader_explicit_arithmetic_types_int16
	case EXT_shader_subgroup_extended_types_int64:
		return EXT_shader_explicit_arithmetic_types_int64
	}
	return None
}

// Predecessor returns the extension of NVIDIA's that Khronos made a feature of, or None. It has the same names, but
// ending in "NV".
func (f Feature) Predecessor() Feature {
	switch f {
	case EXT_ray_tracing, Rays:
		return NV_ray_tracing
	case EXT_fragment_shader_barycentric:
		return NV_fragment_shader_barycentric
	}
	return None
}
