package feature

import "github.com/spindle-gpu/spindle/internal/spirv"

var table = [featuresEnd]row{
	// The versions and the APIs, for what is named by a word of the shader.
	Desktop:           {Desktop: 110},
	ES100:             {ES: 100},
	ES300:             {ES: 300},
	ES310:             {ES: 310},
	ES320:             {ES: 320},
	GLSL120:           {Desktop: 120, ES: 300},
	GLSL130:           {Desktop: 130, ES: 300},
	GLSL140:           {Desktop: 140, ES: 300},
	GLSL150:           {Desktop: 150, ES: 300},
	Desktop130:        {Desktop: 130},
	Desktop140:        {Desktop: 140},
	Desktop460:        {Desktop: 460},
	DeprecatedRemoved: {Desktop: 420, ES: 300},
	ForVulkan:         {APIs: Vulkan},
	ForOpenGL:         {APIs: OpenGL},

	// Declarations.
	EmptyDeclaration: {What: "an empty declaration", Desktop: 460, ES: 310},
	ArrayOfArrays:    {What: "an array of arrays", Desktop: 430, ES: 310},
	InitializerList: {
		What:       "an initializer list",
		Desktop:    420,
		Extensions: []Feature{ARB_shading_language_420pack},
	},
	EmptyInitializer: {
		What:       "an empty initializer",
		Extensions: []Feature{EXT_null_initializer},
	},
	RunTimeConstant: {
		What:       "a constant whose initializer is not constant",
		Desktop:    420,
		Extensions: []Feature{ARB_shading_language_420pack},
	},
	RunTimeGlobalInitializer: {
		What:       "a global initializer that is not constant",
		Desktop:    110,
		Extensions: []Feature{EXT_shader_non_constant_global_initializers},
	},
	LooseUniform:           {What: "a uniform outside a block", APIs: OpenGL | RelaxedVulkan},
	AtomicCounter:          {What: "'atomic_uint'", APIs: OpenGL},
	AtomicCounterPrecision: {What: "'atomic_uint'", APIs: OpenGL | RelaxedVulkan},
	ExternalSamplerInES3: {
		What:       "'samplerExternalOES' in this version",
		Extensions: []Feature{OES_EGL_image_external_essl3},
	},
	SubpassInput: {What: "a subpass input", Stages: spirv.InFragment},
	ImageWithoutFormat: {
		What:       "an image that is not writeonly and has no format",
		Extensions: []Feature{EXT_shader_image_load_formatted},
	},
	SharedBlock: {What: "a shared block", Extensions: []Feature{EXT_shared_memory_block}},
	Std430Uniform: {
		What:       "'std430' on a uniform block",
		Extensions: []Feature{EXT_scalar_block_layout},
	},
	NamelessReference: {
		What:       "a buffer reference without a name",
		Extensions: []Feature{EXT_structured_descriptor_heap},
	},
	Attribute: {
		Extensions: []Feature{
			EXT_control_flow_attributes, EXT_control_flow_attributes2, EXT_subgroup_uniform_control_flow,
			EXT_maximal_reconvergence, QCOM_multiple_wait_queues,
		},
	},

	// Inputs and outputs.
	InterfaceBlock: {
		What:    "a block of inputs or outputs",
		Desktop: 150, ES: 320,
		Extensions: []Feature{EXT_shader_io_blocks, ARB_separate_shader_objects, EXT_mesh_shader},
	},
	BlockLocation: {
		What:    "a location on a block",
		Desktop: 440, ES: 310,
		Extensions: []Feature{ARB_enhanced_layouts},
	},
	LocationBetweenStages: {
		What:    "a location between two stages",
		Desktop: 410, ES: 310,
		Extensions: []Feature{ARB_separate_shader_objects},
	},
	StructureBetweenStages: {
		What:    "a structure as an input or an output",
		Desktop: 150, ES: 300,
	},
	DoubleAttribute: {
		What:       "a vertex shader's input of doubles",
		Desktop:    410,
		Extensions: []Feature{ARB_vertex_attrib_64bit},
	},
	Redeclaration: {
		What:    "redeclaring a built-in variable",
		Desktop: 110, ES: 320,
		Extensions: []Feature{EXT_shader_io_blocks, EXT_conservative_depth, EXT_clip_cull_distance},
	},

	// Qualifiers.
	QualifiersInAnyOrder: {
		What:    "this order of qualifiers",
		Desktop: 420, ES: 310,
		Extensions: []Feature{ARB_shading_language_420pack},
	},
	LayoutExpression: {
		What:    "an expression as a layout qualifier's value",
		Desktop: 440, ES: 310,
		Extensions: []Feature{ARB_enhanced_layouts},
	},
	PixelCenterInteger: {What: "'pixel_center_integer'", APIs: OpenGL},
	EnhancedLayouts:    {Desktop: 440, Extensions: []Feature{ARB_enhanced_layouts}},
	GPUShader5: {
		Desktop: 400, ES: 320,
		Extensions: []Feature{ARB_gpu_shader5, EXT_gpu_shader5},
	},
	BufferQualifier: {
		Desktop: 430, ES: 310,
		Extensions: []Feature{ARB_shader_storage_buffer_object},
	},
	MemoryQualifiers: {
		Desktop: 420, ES: 310,
		Extensions: []Feature{ARB_shader_image_load_store, ARB_shader_storage_buffer_object},
	},
	NoPerspective: {Desktop: 110, Extensions: []Feature{NV_shader_noperspective_interpolation}},
	SampleInterpolation: {
		Desktop: 400, ES: 320,
		Extensions: []Feature{ARB_gpu_shader5, OES_shader_multisample_interpolation},
	},
	PatchQualifier: {
		Desktop: 400, ES: 320,
		Extensions: []Feature{ARB_tessellation_shader, EXT_tessellation_shader},
	},
	ReservedSubroutine: {Desktop: 400, ES: 300},
	ReservedResource:   {Desktop: 420, ES: 310},
	Location: {
		Desktop: 330, ES: 300,
		Extensions: []Feature{ARB_separate_shader_objects, ARB_explicit_attrib_location},
	},
	OutputIndex: {
		Desktop: 330, ES: 310,
		Extensions: []Feature{ARB_explicit_attrib_location, EXT_blend_func_extended},
	},
	Binding: {Desktop: 420, ES: 310, Extensions: []Feature{ARB_shading_language_420pack}},
	Std430: {
		Desktop: 430, ES: 310,
		Extensions: []Feature{EXT_scalar_block_layout, ARB_shader_storage_buffer_object},
	},
	ShaderRecord:   {Stages: spirv.InRayTracing, Extensions: []Feature{EXT_ray_tracing}},
	ShaderRecordNV: {Stages: spirv.InRayTracing, Extensions: []Feature{NV_ray_tracing}},
	DescriptorHeap: {Extensions: []Feature{EXT_descriptor_heap}, APIs: Vulkan},
	BufferType:     {Extensions: []Feature{EXT_structured_descriptor_heap}, APIs: Vulkan},
	WorkgroupSize:  {Desktop: 430, ES: 310, Extensions: []Feature{ARB_compute_shader}},
	DerivativeGroups: {
		Extensions: []Feature{KHR_compute_shader_derivatives, NV_compute_shader_derivatives},
	},
	GeometryInvocations: {Desktop: 400, ES: 310, Extensions: []Feature{ARB_gpu_shader5}},
	PostDepthCoverage: {
		Extensions: []Feature{ARB_post_depth_coverage, EXT_post_depth_coverage},
	},
	ConservativeDepth: {Desktop: 110, Extensions: []Feature{EXT_conservative_depth}},
	AdvancedBlending:  {ES: 320, Extensions: []Feature{KHR_blend_equation_advanced}},
	MultiviewOVR:      {Extensions: []Feature{OVR_multiview, OVR_multiview2}},
	TileShading:       {Extensions: []Feature{QCOM_tile_shading}, APIs: Vulkan},

	// Types. Those of 8 and 16 bits can be stored with less than it takes to compute in them.
	ExplicitArithmetic: {
		Extensions: []Feature{
			EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_int8,
			EXT_shader_explicit_arithmetic_types_int16, EXT_shader_explicit_arithmetic_types_int32,
			EXT_shader_explicit_arithmetic_types_int64, EXT_shader_explicit_arithmetic_types_float16,
			EXT_shader_explicit_arithmetic_types_float32, EXT_shader_explicit_arithmetic_types_float64,
		},
	},
	Int8Arithmetic: {
		Extensions: []Feature{EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_int8},
	},
	Int16Arithmetic: {
		Extensions: []Feature{
			EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_int16, AMD_gpu_shader_int16,
		},
	},
	Float16Arithmetic: {
		Extensions: []Feature{
			EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_float16,
			AMD_gpu_shader_half_float,
		},
	},
	Int8Storage: {
		Extensions: []Feature{
			EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_int8, EXT_shader_8bit_storage,
		},
	},
	Int16Storage: {
		Extensions: []Feature{
			EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_int16, AMD_gpu_shader_int16,
			EXT_shader_16bit_storage,
		},
	},
	Float16Storage: {
		Extensions: []Feature{
			EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_float16,
			AMD_gpu_shader_half_float, EXT_shader_16bit_storage,
		},
	},
	Int64: {
		Extensions: []Feature{
			EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_int64, ARB_gpu_shader_int64,
		},
	},
	Double: {
		Desktop: 400,
		Extensions: []Feature{
			ARB_gpu_shader_fp64, ARB_vertex_attrib_64bit, EXT_shader_explicit_arithmetic_types,
			EXT_shader_explicit_arithmetic_types_float64,
		},
	},
	Int32Names: {
		Extensions: []Feature{EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_int32},
	},
	Float32Names: {
		Extensions: []Feature{EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_float32},
	},
	Float64Names: {
		Extensions: []Feature{EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_float64},
	},
	ImplicitConversions: {Desktop: 120, Extensions: []Feature{EXT_shader_implicit_conversions}},
	NarrowConversions: {
		Extensions: []Feature{AMD_gpu_shader_half_float, AMD_gpu_shader_int16, EXT_bfloat16},
	},
	IntToUint: {
		Desktop:    400,
		Extensions: []Feature{ARB_gpu_shader5, EXT_shader_implicit_conversions},
	},
	StorageImages:  {Desktop: 420, ES: 310, Extensions: []Feature{ARB_shader_image_load_store}},
	BufferTextures: {Desktop: 140, ES: 320, Extensions: []Feature{EXT_texture_buffer}},
	CubeArrays: {
		Desktop: 400, ES: 320,
		Extensions: []Feature{ARB_texture_cube_map_array, EXT_texture_cube_map_array, ARB_gpu_shader5},
	},
	MultisampledTextures: {
		Desktop: 150, ES: 310,
		Extensions: []Feature{ARB_texture_multisample},
	},
	MultisampledArrays: {
		Desktop: 150, ES: 320,
		Extensions: []Feature{ARB_texture_multisample, OES_texture_storage_multisample_2d_array},
	},
	ExternalSampler: {
		Extensions: []Feature{OES_EGL_image_external_essl3, OES_EGL_image_external},
	},
	CounterType: {Desktop: 420, ES: 310, Extensions: []Feature{ARB_shader_atomic_counters}},
	Rays:        {Extensions: []Feature{EXT_ray_tracing, EXT_ray_query}},

	// Expressions.
	StringLiteral:    {What: "a string", Extensions: []Feature{EXT_debug_printf, EXT_abort}},
	MatrixFromMatrix: {What: "making a matrix from a matrix", Desktop: 120, ES: 100},
	ScalarSwizzle: {
		What:       "a swizzle of a scalar",
		Desktop:    420,
		Extensions: []Feature{ARB_shading_language_420pack},
	},
	VectorLength: {
		What:    "the length() of a vector or a matrix",
		Desktop: 420, ES: 300,
		Extensions: []Feature{ARB_shading_language_420pack},
	},
	WideIndex: {What: "an index of 64 bits", Extensions: []Feature{EXT_shader_64bit_indexing}},
	ResourceIndex: {
		What:    "an index that is not constant into an array of resources",
		Desktop: 400, ES: 320,
		Extensions: []Feature{ARB_gpu_shader5, EXT_gpu_shader5, EXT_nonuniform_qualifier},
	},
	BufferIndexInES: {
		What:       "in ES, an index that is not constant into an array of buffers",
		Extensions: []Feature{EXT_nonuniform_qualifier},
	},
	UnsizedArrayIndex: {
		What:       "an index that is not constant into an array without a length",
		Extensions: []Feature{EXT_nonuniform_qualifier},
	},
	ReferenceArithmetic: {
		What:       "arithmetic on a buffer reference",
		Extensions: []Feature{EXT_buffer_reference2},
	},
	ReferenceAsVector: {
		What:       "a conversion between a buffer reference and uvec2",
		Extensions: []Feature{EXT_buffer_reference_uvec2},
	},

	// Built-in variables.
	ClipDistance: {Desktop: 110, Extensions: []Feature{EXT_clip_cull_distance}},
	CullDistance: {
		Desktop:    450,
		Extensions: []Feature{EXT_clip_cull_distance, ARB_cull_distance},
	},
	DrawParameters: {Desktop: 460, Extensions: []Feature{EXT_mesh_shader}},
	PrimitiveIDInput: {
		Desktop: 150, ES: 320,
		Extensions: []Feature{EXT_geometry_shader, EXT_tessellation_shader},
	},
	LayerInput:     {Desktop: 430, ES: 320, Extensions: []Feature{EXT_geometry_shader}},
	ViewportOutput: {Desktop: 410, Extensions: []Feature{ARB_viewport_array}},
	ViewportInput: {
		Desktop: 430, ES: 320,
		Extensions: []Feature{EXT_geometry_shader},
		Also:       Desktop,
	},
	HelperInvocation: {Desktop: 450, ES: 310},
	SampleVariables: {
		Desktop: 400, ES: 320,
		Extensions: []Feature{ARB_sample_shading, OES_sample_variables},
	},
	SampleMaskInput: {
		Desktop: 400, ES: 320,
		Extensions: []Feature{ARB_gpu_shader5, ARB_sample_shading, OES_sample_variables},
	},
	BoundingBox: {
		Stages: spirv.InTessControl, ES: 320,
		Extensions: []Feature{EXT_primitive_bounding_box},
	},
	GeometryPointSize: {
		What:       "'gl_PointSize' in this stage",
		Desktop:    110,
		Extensions: []Feature{EXT_geometry_point_size},
	},
	TessellationPointSize: {
		What:       "'gl_PointSize' in this stage",
		Desktop:    110,
		Extensions: []Feature{EXT_tessellation_point_size},
	},

	// Built-in functions.
	FusedMultiplyAdd: {
		Desktop: 400, ES: 320,
		Extensions: []Feature{ARB_gpu_shader5, EXT_gpu_shader5, ARB_gpu_shader_fp64},
	},
	BitFunctions: {
		Desktop: 400, ES: 310,
		Extensions: []Feature{ARB_gpu_shader5, ARB_gpu_shader_fp64},
	},
	Packing: {
		Desktop: 400, ES: 300,
		Extensions: []Feature{ARB_gpu_shader5, ARB_shading_language_packing},
	},
	BitEncoding: {
		Desktop: 330, ES: 300,
		Extensions: []Feature{ARB_gpu_shader5, ARB_shader_bit_encoding},
	},
	Streams: {Desktop: 400, Extensions: []Feature{ARB_gpu_shader5}},
	IntegerMix: {
		What:    "'mix' of integers or Booleans",
		Desktop: 450, ES: 310,
		Extensions: []Feature{EXT_shader_integer_mix},
	},
	Derivative: {
		What:       "a derivative",
		CoreIn:     spirv.InFragment,
		Extensions: []Feature{KHR_compute_shader_derivatives, NV_compute_shader_derivatives},
	},
	DerivativeControl: {
		Desktop:    450,
		Extensions: []Feature{ARB_derivative_control, NV_compute_shader_derivatives, KHR_compute_shader_derivatives},
	},
	InterpolatedComponent: {What: "interpolating a vector's components", Desktop: 440},
	InterpolatedMember:    {What: "interpolating a structure's member", Desktop: 110},
	ScopedBarrier: {
		What:       "a barrier with a scope",
		Extensions: []Feature{KHR_memory_scope_semantics},
	},
	ScopedSplitBarrier: {
		Extensions: []Feature{EXT_split_barrier},
		Also:       KHR_memory_scope_semantics,
	},
	CounterBarrier: {Desktop: 420, ES: 310, APIs: OpenGL},
	VectorDecoding: {
		What:       "a function that decodes a vector",
		Extensions: []Feature{NV_cooperative_matrix_decode_vector},
	},

	// Atomic operations.
	ScopedAtomic: {
		What:       "an atomic operation with a scope",
		Extensions: []Feature{KHR_memory_scope_semantics},
	},
	ImageAtomic: {
		What:    "an atomic operation on an image",
		Desktop: 110, ES: 320,
		Extensions: []Feature{OES_shader_image_atomic},
	},
	WideAtomic: {
		What: "a 64-bit atomic operation",
		Extensions: []Feature{
			EXT_shader_atomic_int64, EXT_shader_image_int64, NV_shader_atomic_int64, KHR_memory_scope_semantics,
		},
	},
	FloatAtomic: {
		What:       "an atomic operation on floats",
		Extensions: []Feature{EXT_shader_atomic_float, EXT_shader_atomic_float2},
	},
	FloatAtomicAdd: {
		What:       "an atomic addition of floats",
		Extensions: []Feature{EXT_shader_atomic_float, EXT_shader_atomic_float2},
	},
	FloatAtomicMinMax: {
		What:       "this atomic operation on floats",
		Extensions: []Feature{EXT_shader_atomic_float2},
	},
	CounterOperation: {What: "this operation on a counter", Desktop: 460},
	CounterOperationARB: {
		What:       "this operation on a counter",
		Extensions: []Feature{ARB_shader_atomic_counter_ops},
	},

	// Functions on textures and images.
	SamplerlessFunction: {
		What:       "this function on a texture without a sampler",
		Extensions: []Feature{EXT_samplerless_texture_functions},
	},
	TextureSamples: {
		What:       "'textureSamples'",
		Desktop:    450,
		Extensions: []Feature{ARB_shader_texture_image_samples, EXT_shader_texture_image_samples},
	},
	TextureQueryLevels: {
		What:       "'textureQueryLevels'",
		Desktop:    430,
		Extensions: []Feature{ARB_texture_query_levels},
	},
	TextureQueryLod: {
		What:       "'textureQueryLod'",
		Desktop:    400,
		Extensions: []Feature{ARB_texture_query_lod},
		Also:       Derivative,
	},
	TextureGather: {
		What:    "'textureGather'",
		Desktop: 400, ES: 310,
		Extensions: []Feature{ARB_texture_gather, ARB_gpu_shader5},
	},
	GatherLod: {
		What:       "a level of detail here",
		Extensions: []Feature{AMD_texture_gather_bias_lod},
	},
	GatherBias: {Stages: spirv.InFragment, Extensions: []Feature{AMD_texture_gather_bias_lod}},
	SparseFunction: {
		What:       "a sparse function",
		Extensions: []Feature{ARB_sparse_texture2, ARB_sparse_texture_clamp, AMD_shader_image_load_store_lod},
	},
	LodClamp: {
		What:       "a clamp on the level of detail",
		Extensions: []Feature{ARB_sparse_texture_clamp},
	},
	ShadowLod: {
		What:       "a level of detail with this sampler",
		Extensions: []Feature{EXT_texture_shadow_lod},
	},
	ShadowBias: {
		What:       "a bias with this sampler",
		Extensions: []Feature{EXT_texture_shadow_lod},
	},
	ShadowOffset: {
		What:       "an offset with this sampler",
		Desktop:    110,
		Extensions: []Feature{EXT_texture_shadow_lod},
	},
	FootprintBias: {
		What:       "a bias",
		CoreIn:     spirv.InFragment,
		Extensions: []Feature{KHR_compute_shader_derivatives, NV_compute_shader_derivatives},
	},
	ImageSize: {
		What:    "'imageSize'",
		Desktop: 430, ES: 310,
		Extensions: []Feature{ARB_shader_image_size},
	},
	ImageLod: {
		What:       "a level of detail here",
		Extensions: []Feature{AMD_shader_image_load_store_lod},
	},
	ImageProcessing: {
		Extensions: []Feature{QCOM_image_processing, QCOM_image_processing2},
		APIs:       Vulkan,
	},
	InterpolateAtVertex: {
		What:       "'interpolateAtVertexAMD'",
		Stages:     spirv.InFragment,
		Extensions: []Feature{AMD_shader_explicit_vertex_parameter},
	},

	// What every version for SPIR-V has, and only the older ones of OpenGL lack.
	GeometryAndTessellation: {Desktop: 150, ES: 310},
	ComputeStage:            {Desktop: 420, ES: 310},
	MeshAndRayStages:        {Desktop: 450, ES: 320},
	UnsignedLiteral:         {What: "an unsigned literal", Desktop: 130, ES: 300},
	FloatSuffix:             {What: "the suffix 'f'", Desktop: 120, ES: 300},
	UniformInitializer:      {What: "a uniform's initializer", Desktop: 120},
	UniformLocation: {
		What:    "a uniform's location",
		Desktop: 430, ES: 310,
		Extensions: []Feature{ARB_explicit_uniform_location},
	},
	UniformBlock: {
		What:    "a uniform block",
		Desktop: 140, ES: 300,
		Extensions: []Feature{ARB_uniform_buffer_object},
	},
	IntegerBetweenStages: {What: "an input or an output of integers", Desktop: 130, ES: 300},
	ArrayAttribute:       {What: "an array as a vertex shader's input", Desktop: 150},
	BooleanMix:           {What: "'mix' with a Boolean", Desktop: 130, ES: 300},
	LayoutKeyword: {
		Desktop: 140, ES: 300,
		Extensions: []Feature{ARB_shading_language_420pack, ARB_explicit_attrib_location, ARB_uniform_buffer_object},
	},
	PrecisionKeywords: {Desktop: 130, ES: 100},
	InvariantKeyword:  {Desktop: 120, ES: 100},
	NativeNoPerspective: {
		Desktop:    130,
		Extensions: []Feature{NV_shader_noperspective_interpolation},
	},
	Sampler3D:             {Desktop: 110, ES: 300, Extensions: []Feature{OES_texture_3D}},
	ShadowSampler:         {Desktop: 110, ES: 300, Extensions: []Feature{EXT_shadow_samplers}},
	RectangleSampler:      {Desktop: 140, Extensions: []Feature{ARB_texture_rectangle}},
	ArraySampler:          {Desktop: 130, ES: 300, Extensions: []Feature{EXT_texture_array}},
	NativeExternalSampler: {Extensions: []Feature{OES_EGL_image_external, OES_EGL_image_external_essl3}},
	NativeDerivative:      {Desktop: 110, ES: 300, Extensions: []Feature{OES_standard_derivatives}},
	Packing2x16:           {Desktop: 420, ES: 300, Extensions: []Feature{ARB_shading_language_packing}},
	Packing4x8:            {Desktop: 110, ES: 310},
	LodOutsideVertex:      {Desktop: 130, Extensions: []Feature{ARB_shader_texture_lod}},
	GradientsARB:          {Desktop: 110, Also: ARB_shader_texture_lod},
	LodEXT:                {ES: 100, Also: EXT_shader_texture_lod},
	ShadowLookupEXT:       {ES: 100, Also: EXT_shadow_samplers},
	FragDepth:             {Desktop: 110, ES: 300},
	FragDepthEXT:          {ES: 100, Also: EXT_frag_depth},
	PointCoord:            {Desktop: 120, ES: 100},
	InstanceID: {
		Desktop: 140, ES: 300,
		Extensions: []Feature{EXT_draw_instanced, ARB_draw_instanced},
	},
	NativeClipDistance: {Desktop: 130, Extensions: []Feature{EXT_clip_cull_distance}},
	VectorLimits:       {Desktop: 410, ES: 100},
	ImageLimits:        {Desktop: 130, ES: 310},
}
