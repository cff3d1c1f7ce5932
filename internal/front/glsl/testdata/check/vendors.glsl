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
