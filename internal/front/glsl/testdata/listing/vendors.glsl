//// NVIDIA's task shader
// stage task
// has OpEntryPoint TaskNV
// has OpMemberDecorate \S+ 1 Offset 16
// has OpMemberDecorate \S+ 1 PerTaskNV
// has BuiltIn TaskCountNV
// lacks SPV_EXT_mesh_shader
#extension GL_NV_mesh_shader : require
layout(local_size_x = 32) in;
taskNV out Task { bool visible; vec3 center; uint ids[32]; };
void main() {
  visible = true;
  ids[gl_LocalInvocationID.x] = gl_MeshViewIndicesNV[gl_MeshViewCountNV - 1u];
  gl_TaskCountNV = 2;
}

//// NVIDIA's mesh shader
// stage mesh
// has OpEntryPoint MeshNV
// has OpConstant \S+ 14\n
// has OpWritePackedPrimitiveIndices4x8NV
// has OpDecorate \S+ PerViewNV
// has BuiltIn LayerPerViewNV
// has Location 1\n
// lacks SPV_EXT_mesh_shader|Location 4
#extension GL_NV_mesh_shader : require
layout(lines, max_vertices = 9, max_primitives = 7) out;
taskNV in Task { vec4 color; } task;
perviewNV out vec4 tint[][];
perprimitiveNV out int id[];
void main() {
  uint i = gl_LocalInvocationID.x;
  tint[i][3] = task.color;
  id[i] = gl_PrimitiveIndicesNV.length();
  gl_MeshVerticesNV[i].gl_Position = tint[i][3];
  gl_MeshPrimitivesNV[i].gl_LayerPerViewNV[1] = 2;
  gl_PrimitiveIndicesNV[i] = i;
  writePackedPrimitiveIndices4x8NV(0u, 0x03020100u);
  gl_PrimitiveCountNV = 7;
}

//// an input for each of NVIDIA's primitives
// stage fragment
// has SPV_NV_mesh_shader
// has PerPrimitive
// lacks SPV_EXT_mesh_shader
#extension GL_NV_mesh_shader : require
perprimitiveNV in vec4 tint;
out vec4 color;
void main() { color = tint; }

//// passing a triangle through
// stage geometry
// has OutputTriangleStrip
// has OutputVertices 3
// has (?s)PassthroughNV.*PassthroughNV
// has BuiltIn Position
#extension GL_NV_geometry_shader_passthrough : require
layout(triangles) in;
layout(passthrough) in gl_PerVertex { vec4 gl_Position; };
layout(passthrough) in vec2 uv;
void main() { gl_Layer = 1; }

//// viewports and stereo, with a layer that is never written
// stage vertex
// has ViewportRelativeNV\n
// has SecondaryViewportRelativeNV 2
// has BuiltIn ViewportMaskNV
// has BuiltIn SecondaryPositionNV
// has BuiltIn PositionPerViewNV
// has SPV_NV_viewport_array2
// lacks SPV_EXT_shader_viewport_index_layer
#extension GL_NV_viewport_array2 : require
#extension GL_NV_stereo_view_rendering : require
#extension GL_NVX_multiview_per_view_attributes : require
layout(viewport_relative, secondary_view_offset = 2) out int gl_Layer;
void main() {
  gl_ViewportMask[0] = 5;
  gl_SecondaryPositionNV = vec4(1);
  gl_PositionPerViewNV[1] = vec4(2);
}

//// banks of push constants
// has BankNV 3
// has MemberOffsetNV 16
#extension GL_NV_push_constant_bank : require
layout(push_constant) uniform A { int a; };
layout(push_constant, bank = 3, member_offset = 16) uniform B { int b; };
shared int sum;
void main() { sum = a + b; }

//// NVIDIA's types, votes, atomic vectors and footprints
// stage fragment
// target vulkan1.1
// has OpSubgroupAnyKHR
// has AtomicFloat16VectorNV
// has OpImageSampleFootprintNV.* Lod
// has OverrideCoverageNV
#extension GL_NV_gpu_shader5 : require
#extension GL_NV_shader_atomic_fp16_vector : require
#extension GL_NV_shader_texture_footprint : require
#extension GL_NV_sample_mask_override_coverage : require
layout(binding = 0) buffer B { f16vec2 pair; uint64_t wide; };
layout(binding = 1, rgba16f) uniform image2D sums;
layout(binding = 2) uniform sampler3D volume;
layout(override_coverage) out int gl_SampleMask[];
void main() {
  atomicAdd(pair, imageAtomicMax(sums, ivec2(0), f16vec4(1)).xy);
  gl_TextureFootprint3DNV footprint;
  if (anyThreadNV(textureFootprintLodNV(volume, vec3(0), 1.0, 2, true, footprint))) wide = footprint.anchor.z;
  gl_SampleMask[0] = 1;
}

//// Qualcomm's tiles
// has TileShadingRateQCOM 4 1 3
// has OpVariable \S+ TileAttachmentQCOM
// lacks LocalSize
#extension GL_QCOM_tile_shading : require
layout(shading_rate_xQCOM = 4, shading_rate_zQCOM = 3) in;
layout(binding = 0, tile_attachmentQCOM, rgba8) uniform image2D color;
void main() { imageStore(color, ivec2(gl_TileOffsetQCOM), vec4(gl_TileDimensionQCOM, gl_TileApronSizeQCOM.x)); }

//// Qualcomm's image processing
// stage fragment
// target vulkan1.3
// has OpImageSampleWeightedQCOM
// has OpImageBoxFilterQCOM
// has OpImageBlockMatchWindowSSDQCOM
// has OpImageBlockMatchSADQCOM
// has WeightTextureQCOM
// has BlockMatchSamplerQCOM
#extension GL_QCOM_image_processing : require
#extension GL_QCOM_image_processing2 : require
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform sampler2DArray weights;
layout(binding = 2) uniform texture2D frames[2];
layout(binding = 3) uniform sampler exact;
out vec4 color;
void main() {
  color = textureWeightedQCOM(picture, vec2(0), weights) + textureBoxFilterQCOM(picture, vec2(0), vec2(2));
  uvec2 at = uvec2(gl_FragCoord);
  color += textureBlockMatchWindowSSDQCOM(sampler2D(frames[0], exact), at, sampler2D(frames[1], exact), at, uvec2(4));
  color += textureBlockMatchSADQCOM(sampler2D(frames[0], exact), at, sampler2D(frames[1], exact), at, uvec2(4));
}

//// Qualcomm's arrays and matrices
// target vulkan1.3
// has (?s)OpExtractSubArrayQCOM.*OpBitCastArrayQCOM.*OpCompositeConstructCoopMatQCOM.*OpCompositeExtractCoopMatQCOM
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_QCOM_cooperative_matrix_conversion : require
layout(binding = 0) buffer B { float all[32]; float row[8]; };
void main() {
  float part[8];
  uint words[8];
  coopmat<float, gl_ScopeSubgroup, 64, 8, gl_MatrixUseA> a;
  extractSubArrayQCOM(all, 8, part);
  bitcastQCOM(part, words);
  vectorToCoopmatQCOM(words, a);
  coopmatToVectorQCOM(a, row);
}

//// AMD's masks, vertices and late tests
// stage fragment
// has OpFragmentMaskFetchAMD
// has OpFragmentFetchAMD
// has ExplicitInterpAMD
// has InterpolateAtVertexAMD
// has EarlyAndLateFragmentTestsAMD
// has StencilRefLessFrontAMD
// lacks Flat
#extension GL_AMD_shader_fragment_mask : require
#extension GL_AMD_shader_explicit_vertex_parameter : require
#extension GL_AMD_shader_early_and_late_fragment_tests : require
#extension GL_ARB_shader_stencil_export : require
layout(early_and_late_fragment_tests_amd) in;
layout(stencil_ref_less_front_amd) out int gl_FragStencilRefARB;
layout(binding = 0) uniform sampler2DMS samples;
__explicitInterpAMD in vec2 corner;
out vec4 color;
void main() {
  ivec2 at = ivec2(interpolateAtVertexAMD(corner, 2) * gl_BaryCoordSmoothAMD);
  color = fragmentFetchAMD(samples, at, fragmentMaskFetchAMD(samples, at) & 15u);
  gl_FragStencilRefARB = 1;
}

//// Intel's functions on integers
// has OpAbsISubINTEL
// has OpUAddSatINTEL
// has OpIAverageRoundedINTEL
// has OpUCountLeadingZerosINTEL
#extension GL_INTEL_shader_integer_functions2 : require
layout(binding = 0) buffer B { ivec2 i; uvec2 u; };
void main() { u = countLeadingZeros(addSaturate(u, absoluteDifference(i, averageRounded(i, i.yx)))); }

//// an abort leaves a format of whole words and then its values
// has OpAbortKHR
// lacks OpFunctionCall
// has OpMemberDecorate \S+ 1 Offset 8
// has OpMemberDecorate \S+ 2 Offset 12
#extension GL_EXT_abort : require
void main() {
  if (gl_LocalInvocationIndex > 3u) abortEXT("%u %v2f", gl_LocalInvocationIndex, vec2(1));
}

//// a buffer in a heap for Vulkan 1.0
// target vulkan1.0
// has SPV_KHR_storage_buffer_storage_class
// has OpTypeBufferEXT StorageBuffer
// lacks BufferBlock
#extension GL_EXT_descriptor_heap : require
layout(descriptor_heap) buffer B { uint n; } counts[];
void main() { counts[3].n = 1u; }

//// a double is flat, wherever it is interpolated
// stage fragment
// lacks InterpolateAt
#extension GL_EXT_shader_explicit_arithmetic_types : require
flat in dvec2 wide;
in f16vec2 narrow;
out vec2 color;
vec2 unused() { return interpolateAtOffset(narrow, f16vec2(0.25)); }
void main() { color = vec2(interpolateAtSample(wide, 1)); }

//// images of halves are images of floats
// stage fragment
// has OpImageSparseSampleImplicitLod
// has OpFConvert
// lacks Float16ImageAMD
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_half_float_fetch : require
#extension GL_ARB_sparse_texture2 : require
layout(binding = 0) uniform f16texture2D picture;
layout(binding = 1) uniform sampler linear;
layout(binding = 2, rgba16f) uniform f16image2D copy;
void main() {
  f16vec4 texel = texture(f16sampler2D(picture, linear), f16vec2(0.5));
  vec2 lod = textureQueryLod(f16sampler2D(picture, linear), texel.xy);
  sparseTextureARB(f16sampler2D(picture, linear), lod, texel);
  imageStore(copy, ivec2(0), texel * imageLoad(copy, ivec2(1)));
}
