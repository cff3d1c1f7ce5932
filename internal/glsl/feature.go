package glsl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/glsl/preprocess"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// What a part of the language needs is written as clauses with ';' between, all of which must hold. A clause
// holds if one of its words does: a version such as 400 or e310 (for ES), a stage, vulkan or opengl, or an
// extension without its "GL_".

const (
	arithmeticTypes = "EXT_shader_explicit_arithmetic_types"
	anyExplicit     = arithmeticTypes + " " + arithmeticTypes + "_int8 " + arithmeticTypes + "_int16 " + arithmeticTypes + "_int32 " +
		arithmeticTypes + "_int64 " + arithmeticTypes + "_float16 " + arithmeticTypes + "_float32 " + arithmeticTypes + "_float64"
	desktop       = "110"
	gpuShader5    = "400 e320 ARB_gpu_shader5 EXT_gpu_shader5"
	rayStages     = "raygen intersection any-hit closest-hit miss callable"
	derivatives   = "fragment KHR_compute_shader_derivatives NV_compute_shader_derivatives"
	groupStages   = "compute task mesh"
	ioBlocks      = "150 e320 EXT_shader_io_blocks ARB_separate_shader_objects EXT_mesh_shader"
	pack420       = "420 ARB_shading_language_420pack"
	enhanced      = "440 ARB_enhanced_layouts"
	memoryModel   = "KHR_memory_scope_semantics"
	references    = "EXT_buffer_reference"
	rayTracing    = "EXT_ray_tracing"
	anyRayTracing = "EXT_ray_tracing EXT_ray_query"
)

// supported lists the extensions that are implemented. One of OES's is the EXT of the same name, if that is here.
const supported = ` ` + anyExplicit + ` AMD_gpu_shader_half_float AMD_gpu_shader_int16 AMD_shader_trinary_minmax
 ARB_compute_shader ARB_derivative_control ARB_draw_instanced ARB_enhanced_layouts ARB_explicit_attrib_location
 ARB_explicit_uniform_location ARB_fragment_coord_conventions ARB_fragment_shader_interlock ARB_gpu_shader5 ARB_gpu_shader_fp64
 ARB_gpu_shader_int64 ARB_post_depth_coverage ARB_sample_shading ARB_separate_shader_objects ARB_shader_ballot
 ARB_shader_bit_encoding ARB_shader_clock ARB_shader_draw_parameters ARB_shader_group_vote ARB_shader_image_load_store
 ARB_shader_image_size ARB_shader_stencil_export ARB_shader_storage_buffer_object ARB_shader_texture_image_samples
 ARB_shader_texture_lod ARB_shader_viewport_layer_array ARB_shading_language_420pack ARB_shading_language_include
 ARB_shading_language_packing ARB_sparse_texture2 ARB_sparse_texture_clamp ARB_tessellation_shader ARB_texture_cube_map_array
 ARB_texture_gather ARB_texture_multisample ARB_texture_query_levels ARB_texture_query_lod ARB_texture_rectangle ARB_uniform_buffer_object
 ARB_vertex_attrib_64bit ARB_viewport_array EXT_bfloat16 EXT_blend_func_extended EXT_buffer_reference EXT_buffer_reference2
 EXT_buffer_reference_uvec2 EXT_clip_cull_distance EXT_conservative_depth EXT_control_flow_attributes EXT_control_flow_attributes2
 EXT_debug_printf EXT_demote_to_helper_invocation EXT_device_group EXT_draw_instanced EXT_expect_assume EXT_float_e4m3
 EXT_float_e5m2 EXT_fragment_invocation_density EXT_fragment_shader_barycentric EXT_fragment_shading_rate EXT_geometry_point_size
 EXT_geometry_shader EXT_gpu_shader5 EXT_integer_dot_product EXT_maximal_reconvergence EXT_mesh_shader EXT_multiview
 EXT_nonuniform_qualifier EXT_null_initializer EXT_opacity_micromap EXT_post_depth_coverage EXT_primitive_bounding_box
 EXT_ray_cull_mask EXT_ray_flags_primitive_culling EXT_ray_query EXT_ray_tracing EXT_ray_tracing_position_fetch
 EXT_samplerless_texture_functions EXT_scalar_block_layout EXT_shader_16bit_storage EXT_shader_8bit_storage EXT_shader_atomic_float
 EXT_shader_atomic_float2 EXT_shader_atomic_int64 EXT_shader_image_int64 EXT_shader_image_load_formatted
 EXT_shader_implicit_conversions EXT_shader_integer_mix EXT_shader_io_blocks EXT_shader_non_constant_global_initializers
 EXT_shader_quad_control EXT_shader_realtime_clock EXT_shader_subgroup_extended_types_float16
 EXT_shader_subgroup_extended_types_int16 EXT_shader_subgroup_extended_types_int64 EXT_shader_subgroup_extended_types_int8
 EXT_shader_texture_image_samples EXT_shader_tile_image EXT_spirv_intrinsics NV_shader_atomic_int64 ARB_shader_atomic_counters ARB_shader_atomic_counter_ops
 EXT_shared_memory_block EXT_subgroup_uniform_control_flow
 EXT_terminate_invocation EXT_tessellation_point_size EXT_tessellation_shader EXT_texture_buffer EXT_texture_cube_map_array
 EXT_texture_offset_non_const EXT_texture_shadow_lod GOOGLE_cpp_style_line_directive GOOGLE_include_directive KHR_compute_shader_derivatives
 KHR_cooperative_matrix KHR_memory_scope_semantics KHR_shader_subgroup_arithmetic KHR_shader_subgroup_ballot
 KHR_shader_subgroup_basic KHR_shader_subgroup_clustered KHR_shader_subgroup_quad KHR_shader_subgroup_rotate
 KHR_shader_subgroup_shuffle KHR_shader_subgroup_shuffle_relative KHR_shader_subgroup_vote NV_compute_shader_derivatives
 NV_shader_noperspective_interpolation OES_sample_variables OES_shader_image_atomic OES_shader_multisample_interpolation
 OES_standard_derivatives OES_texture_3D OES_texture_storage_multisample_2d_array `

// canonical returns an extension's name as needs spell it, and whether it is implemented.
func canonical(name string) (string, bool) {
	name, ok := strings.CutPrefix(name, "GL_")
	isListed := func(name string) bool {
		return strings.Contains(supported, " "+name+" ") || strings.Contains(supported, " "+name+"\n")
	}
	if rest, isOES := strings.CutPrefix(name, "OES_"); isOES && isListed("EXT_"+rest) {
		name = "EXT_" + rest
	}
	return name, ok && isListed(name)
}

// HasMacro reports whether a name is that of an extension whose macro is predefined.
func HasMacro(name string, es bool) bool {
	_, ok := canonical(name)
	return ok && (!strings.HasPrefix(name, "GL_ARB_") || !es) && (!strings.HasPrefix(name, "GL_OES_") || es)
}

// obey applies an #extension or a #pragma.
func (c *compiler) obey(d preprocess.Directive) {
	name, ok := canonical(d.Extension)
	on := d.Text != "disable"
	switch {
	case d.Extension == "":
		c.pragma(d.Text)
		return
	case d.Extension == "all" && (d.Text == "require" || d.Text == "enable"):
		c.log.Errorf(d.Span, "'all' extensions can only be disabled or warned about")
	case d.Extension == "all":
		for _, name := range strings.Fields(supported) {
			c.enabled[name] = on
		}
	case ok:
		c.enabled[d.Extension] = on // It stays on while its twin is.
		c.enable(name, c.enabled["GL_"+name] || c.enabled["GL_OES"+name[3:]])
	case d.Text == "require":
		source.Abortf(source.Unsupported, d.Span, "extension not supported: %s", d.Extension) // Build scripts look for glslc's words.
	case on:
		c.log.Addf(source.Warning, d.Span, "the extension %s is not supported", d.Extension)
		c.lacking = append(c.lacking, d)
	}
	clear(c.verdicts)
	c.scalars = 0
}

func (c *compiler) enable(name string, on bool) {
	switch c.enabled[name] = on; {
	case name == "EXT_geometry_shader", name == "EXT_tessellation_shader":
		c.enabled["EXT_shader_io_blocks"] = on
	case strings.HasPrefix(name, "KHR_shader_subgroup_"):
		c.enabled["KHR_shader_subgroup_basic"] = on
	case strings.HasPrefix(name, references):
		c.enabled[references] = on
	case strings.HasPrefix(name, "EXT_shader_subgroup_extended_types_"):
		c.enabled[arithmeticTypes+name[strings.LastIndexByte(name, '_'):]] = on
	}
}

func (c *compiler) pragma(text string) {
	switch text {
	case "use_vulkan_memory_model":
		c.b.Require(spirv.CapabilityVulkanMemoryModel)
	case "STDGLinvariant(all)":
		c.allInvariant = true
	}
}

// has reports whether all that is needed is there.
func (c *compiler) has(needs string) bool {
	verdict, known := c.verdicts[needs]
	if !known {
		verdict = c.unmet(needs) == nil
		c.verdicts[needs] = verdict
	}
	return verdict
}

// unmet returns the words of the first clause that does not hold.
func (c *compiler) unmet(needs string) []string {
	for clause := range strings.SplitSeq(needs, ";") {
		if words := strings.Fields(clause); len(words) > 0 && !slices.ContainsFunc(words, c.holds) {
			return words
		}
	}
	return nil
}

func (c *compiler) holds(word string) bool {
	switch digits := strings.TrimPrefix(word, "e"); {
	case digits[0] <= '9':
		version, _ := strconv.Atoi(digits)
		return c.text.ES == (digits != word) && c.version >= version
	case word == "vulkan" || word == "opengl":
		return c.Target.OpenGL == (word == "opengl")
	}
	return word == c.Stage || c.enabled[word]
}

// need fails unless all that something needs is there.
func (c *compiler) need(needs string, at source.Span, what string) {
	if needs == "" || c.has(needs) {
		return
	}
	var ways []string
	for _, word := range c.unmet(needs) {
		switch digits := strings.TrimPrefix(word, "e"); {
		case word == "vulkan" || word == "opengl":
			ways = append(ways, "a target of "+word)
		case digits[0] > '9' && word[0] >= 'a':
			c.fail(at, "%s cannot be used in a %s shader", what, c.Stage)
		case word[0] >= 'A' && word[0] <= 'Z':
			ways = append(ways, "the extension GL_"+word)
		case c.text.ES && digits != word:
			ways = append(ways, "#version "+digits+" es")
		case !c.text.ES && digits == word:
			ways = append(ways, "#version "+digits)
		}
	}
	if len(ways) == 0 {
		c.fail(at, "%s is not in this profile of GLSL", what)
	}
	c.fail(at, "%s needs %s", what, source.List(ways[:min(len(ways), 3)], "or"))
}

// blameLacking ends the compile as unsupported if the shader has enabled an extension that is not implemented:
// something that is not understood most likely belongs to it.
func (c *compiler) blameLacking(at source.Span) {
	if len(c.lacking) > 0 && c.log.Errors() == 0 {
		var names []string
		for _, d := range c.lacking {
			names = append(names, d.Extension)
		}
		c.unsupported(at, "this seems to belong to "+source.List(names, "or")+", which")
	}
}
