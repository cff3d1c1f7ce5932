//// mistakes in NVIDIA's mesh shaders
// stage mesh
#extension GL_NV_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
perviewNV layout(location = 0) out vec4 single[]; // error: an element for each view
perviewNV layout(location = 1) out vec4 few[][2]; // error: gl_MaxMeshViewCountNV
taskNV out Wrong { int x; }; // error: mesh shader's input block
void main() {
  gl_PrimitiveIndicesNV[3] = 0; // error: out of range
}

//// the two extensions for mesh shaders do not mix
// stage mesh
// target vulkan1.3
#extension GL_NV_mesh_shader : require
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
void main() { SetMeshOutputsEXT(3, 1); } // error: cannot use both

//// the vendors' qualifiers in the wrong place
// stage vertex
#extension GL_NV_viewport_array2 : require
#extension GL_NV_push_constant_bank : require
layout(location = 0, viewport_relative) out int layer; // error: only for the output gl_Layer
layout(binding = 0, bank = 1) uniform U { int u; }; // error: only for a block of push constants
layout(push_constant, bank = 1) uniform A { int a; };
layout(push_constant, bank = 1) uniform B { int b; }; // error: only one 'push_constant'
layout(passthrough) in vec4 v; // error: cannot be used in a vertex shader
void main() {}

//// a texture whose blocks are matched is not sampled
// stage fragment
// target vulkan1.3
#extension GL_QCOM_image_processing : require
layout(binding = 0) uniform sampler2D s;
layout(location = 0) out vec4 color;
void main() {
  color = textureBlockMatchSADQCOM(s, uvec2(0), s, uvec2(4), uvec2(4));
  color += texture(s, vec2(0)); // error: can have no other use
}

//// mistakes with Qualcomm's arrays
// target vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_QCOM_cooperative_matrix_conversion : require
void main() {
  float eight[8];
  uint sixteen[16];
  coopmat<float, gl_ScopeSubgroup, 64, 8, gl_MatrixUseA> a;
  bitcastQCOM(eight, sixteen); // error: one size
  extractSubArrayQCOM(sixteen, 0, eight); // error: one type
  vectorToCoopmatQCOM(sixteen, a); // error: as large as
}

//// a tile's shading rate is a power of two
#extension GL_QCOM_tile_shading : require
layout(shading_rate_xQCOM = 3) in; // error: a power of 2
void main() {}

//// a cast without its extension
void main() {
  int i = (int) 1.5; // error: needs the extension GL_NV_explicit_typecast
}

//// SPIR-V cannot interpolate halves at a sample
// stage fragment
#extension GL_AMD_gpu_shader_half_float : require
in float16_t narrow;
out float color;
void main() { color = interpolateAtSample(narrow, 1); } // unsupported: not of 32 bits

//// a barrier is not volatile
#extension GL_KHR_memory_scope_semantics : require
const int order = gl_SemanticsAcquireRelease | gl_SemanticsVolatile;
void main() {
  memoryBarrier(gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, order); // error: only an atomic operation
}

//// an abort in the step of a loop
#extension GL_EXT_abort : require
void main() { for (int i = 0; i < 3; abortEXT("%d", i)) {} }

//// image processing needs SPIR-V 1.4
// stage fragment
// target vulkan1.1
#extension GL_QCOM_image_processing : require
layout(binding = 0) uniform sampler2D s;
out vec4 color;
void main() { color = textureBoxFilterQCOM(s, vec2(0), vec2(2)); } // unsupported: not available for target

//// a texture whose blocks are matched is not passed on
// stage fragment
// target vulkan1.3
#extension GL_QCOM_image_processing : require
layout(binding = 0) uniform sampler2D s;
vec4 corner(sampler2D p) { return texture(p, vec2(0)); }
void main() {
  textureBlockMatchSSDQCOM(s, uvec2(0), s, uvec2(4), uvec2(4));
  corner(s); // error: can have no other use
}

//// what tiles and atomic vectors cannot do
#extension GL_QCOM_tile_shading : require
#extension GL_NV_gpu_shader5 : require
#extension GL_NV_shader_atomic_fp16_vector : require
layout(binding = 0, tile_attachmentQCOM, rgba8) uniform image2D color;
shared f16vec4 sum;
void main() {
  imageSize(color); // error: cannot be queried
  atomicAdd(sum.xy, f16vec2(1)); // error: a swizzle
}

//// an integer that is read at each vertex
// stage fragment
#extension GL_AMD_shader_explicit_vertex_parameter : require
__explicitInterpAMD in ivec2 id;
out int color;
void main() { color = interpolateAtVertexAMD(id.y, 1); }

//// an array that fills a uniform buffer
// target vulkan1.2
#extension GL_EXT_uniform_buffer_unsized_array : require
layout(binding = 0) uniform Lights { int count; vec4 light[]; };
shared vec4 last;
void main() { last = light[count - 1]; }

//// only the last array fills a uniform buffer, and it has no length
#extension GL_EXT_uniform_buffer_unsized_array : require
layout(binding = 0) uniform U { vec4 first[]; int n; vec4 rest[]; };
void main() {
  first[n]; // error: needs a length
  rest[n];
  rest.length(); // error: is not known
}

//// what ES forbids
#version 320 es
// stage fragment
#extension GL_OES_EGL_image_external : require
precision mediump samplerExternalOES;
layout(binding = 0) uniform samplerExternalOES video; // error: GL_OES_EGL_image_external_essl3
layout(binding = 1) buffer B { int n; } buffers[2];
layout(early_fragment_tests) in;
void f(mediump int i);
void f(highp int i); // error: other qualifiers
void main() {
  buffers[buffers[0].n].n = 1; // error: an array of buffers
  gl_FragDepth = 0.5; // error: early_fragment_tests
}

//// a keyword of NVIDIA's needs NVIDIA's extension
// stage raygen
layout(location = 0) rayPayloadNV vec4 color; // error: needs the extension GL_NV_ray_tracing
void main() {}

//// NVIDIA has no name for what came after its extension
// stage miss
#extension GL_NV_ray_tracing : require
void main() { uint mask = gl_CullMaskNV; } // error: unknown name

//// a wrong stage is told before a missing extension
// stage fragment
#version 430
layout(location = 0, xfb_buffer = 0) out vec4 color; // error: cannot be used in a fragment shader
void main() {}
