//// long vectors
// target vulkan1.3
#extension GL_EXT_long_vector : require
layout(constant_id = 0) const uint n = 6;
layout(binding = 0) buffer B { vector<float, 5> five; vector<bool, 7> flags; vector<float, 3> three; };
void main() {
  vector<float, n> open = vector<float, n>(2.0) * 3.0 + 1;
  five = max(vector<float, 5>(three, 1, open[1]), 0.5) - vector<float, 5>(vector<int, 5>(open.length()));
  flags[2] = any(lessThan(five, five * five));
  three = vec3(five);
}

//// mistakes with long vectors
// target vulkan1.3
#extension GL_EXT_long_vector : require
vector<float, 0> none; // error: from 1 to the limit
vector<float, 16385> many; // error: from 1 to the limit
void main() {
  vector<float, 5> a;
  vector<float, 6> b;
  a + b; // error: cannot be applied to vector<float, 5> and vector<float, 6>
  min(a, b); // error: cannot be called with
  a[5]; // error: out of range
  a.x; // error: has no members or components
}

//// tensor addressing
// target vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_buffer_reference : require
layout(constant_id = 1) const uint size = 32;
layout(binding = 0) coherent buffer B { float data[]; };
layout(buffer_reference) buffer Packed { int q; };
float decode(const Packed p, const uint block[2], const uint within[2]) { return float(p.q >> within[1]); }
float larger(const float a, const float b) { return max(a, b); }
float scaled(const uint row, const uint column, const float x, const float by) { return x * by; }
void main() {
  coopmat<float, gl_ScopeWorkgroup, size / 2, size / 2, gl_MatrixUseAccumulator> m;
  coopmat<float, gl_ScopeWorkgroup, size / 2, size / 2, gl_MatrixUseB> t;
  tensorLayoutNV<2> all = setTensorLayoutDimensionNV(createTensorLayoutNV(2), 64, 64);
  coopMatLoadTensorNV(m, data, 0, sliceTensorLayoutNV(all, 0, 16, 16, 16), createTensorViewNV(2, false, 1, 0), decode);
  coopMatReduceNV(m, m, gl_CooperativeMatrixReduceRowNV, larger);
  coopMatPerElementNV(m, m, scaled, 2.0);
  coopMatTransposeNV(t, m);
  t = t + coopmat<float, gl_ScopeWorkgroup, size / 2, size / 2, gl_MatrixUseB>(m);
  coopMatStoreTensorNV(t, data, 0, all);
}
layout(local_size_x_id = 0) in;

//// mistakes with tensor addressing
// target vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
float sum(float a, float b) { return a + b; }
void main() {
  coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> m;
  coopMatReduceNV(m, m, gl_CooperativeMatrixReduceRowNV, sum); // error: must be 'const in'
  coopMatPerElementNV(m, m, sum); // error: are not those that 'coopMatPerElementNV' passes
  createTensorViewNV(2, true, 1, 1); // error: must be a permutation
  setTensorLayoutStrideNV(createTensorLayoutNV(2), 1); // error: a number for each dimension
}

//// cooperative vectors and NVIDIA's matrices
// target vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_vector : require
#extension GL_NV_cooperative_matrix : require
layout(binding = 0) buffer B { float data[]; };
void main() {
  coopvecNV<float, 8> x;
  coopvecNV<float, 2> y;
  coopVecLoadNV(x, data, 0);
  coopVecMatMulNV(y, tanh(x), gl_ComponentTypeFloat32NV, data, 64, gl_ComponentTypeFloat32NV, 2, 8, gl_CooperativeVectorMatrixLayoutRowMajorNV, false, 32);
  coopVecStoreNV(y, data, 0);
  fcoopmatNV<32, gl_ScopeSubgroup, 8, 8> m;
  coopMatLoadNV(m, data, 0, 8, false);
  coopMatStoreNV(coopMatMulAddNV(m, m, m), data, 0, 8, true);
}

//// tensors
// target vulkan1.3
#extension GL_ARM_tensors : require
layout(binding = 0) readonly uniform tensorARM<float, 2> from;
layout(binding = 1) uniform tensorARM<float, 1> to;
void main() {
  float pair[2];
  tensorReadARM(from, uint[](0, tensorSizeARM(from, 1)), pair, gl_TensorOperandsOutOfBoundsValueARM, 1.0);
  tensorWriteARM(to, uint[](3), pair[1]);
}

//// mistakes with tensors
// target vulkan1.3
#extension GL_ARM_tensors : require
layout(binding = 0) readonly uniform tensorARM<float, 2> t;
void main() {
  int i;
  tensorSizeARM(t, 2); // error: less than the tensor's rank
  tensorReadARM(t, uint[](0, 0), i); // error: the data must be float
  tensorWriteARM(t, uint[](0, 0), 1.0); // error: readonly
}

//// mistakes with descriptor heaps
// target vulkan1.3
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
layout(descriptor_heap) uniform texture2D one; // error: must be an array
layout(descriptor_heap) uniform sampler2D both[]; // error: a combined sampler cannot be in a heap
layout(descriptor_heap, binding = 1) uniform sampler bound[]; // error: no 'binding' or 'set'
uint anywhere;
layout(heap_offset = anywhere) resourceheap A { uint a; }; // error: cannot be written to
samplerheap S { texture2D t; }; // error: samplers go in a 'samplerheap'
void main() {}

//// hit objects
// stage raygen
// target vulkan1.3
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_shader_invocation_reorder : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadEXT vec3 light;
layout(location = 0) hitObjectAttributeEXT vec2 weights;
void main() {
  hitObjectEXT hit;
  hitObjectTraceRayEXT(hit, scene, 0, 255, 0, 0, 0, vec3(0), 0, vec3(1), 9, 0);
  reorderThreadEXT(hit, 1, 1);
  hitObjectGetAttributesEXT(hit, 0);
  if (hitObjectIsHitEXT(hit)) hitObjectReorderExecuteEXT(hit, 3, 2, 0);
  vec3 corners[3];
  hitObjectGetIntersectionTriangleVertexPositionsEXT(hit, corners);
}

//// NVIDIA's ray tracing
// stage closest-hit
// target vulkan1.0
#extension GL_NV_ray_tracing : require
layout(binding = 0) uniform accelerationStructureNV scene;
layout(location = 1) rayPayloadInNV vec3 light;
hitAttributeNV vec2 weights;
void main() {
  light = gl_WorldRayOriginNV * gl_HitTNV * weights.x;
  traceNV(scene, gl_RayFlagsOpaqueNV, 255, 0, 0, 0, light, 0, gl_WorldRayDirectionNV, 9, 1);
}

//// SPIR-V by its numbers
// stage fragment
// target vulkan1.3
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode(9);
spirv_decorate(11, 15) in vec4 gl_Where;
spirv_decorate_string(5635, "COLOR") layout(location = 0) out vec4 color;
spirv_storage_class(6) spirv_type(id = 22, 32) gain;
void main() { gain = 2; color = gl_Where * gain; }

//// a conversion that saturates
// target vulkan1.3
#extension GL_EXT_float_e4m3 : require
layout(binding = 0) buffer B { fe4m3vec2 narrow; vec2 wide; };
void main() { saturatedConvertEXT(narrow, wide); }

//// rules that versions and extensions bring
// stage fragment
#version 330
#extension GL_EXT_function_control_attributes : require
layout(location = 0) in vec4 located; // error: a location between two stages
in flat int late; // error: this order of qualifiers
const int pair = (1, 2); // error: must be a constant expression
[[inline]] void f();
[[noinline]] void f() {} // error: both 'inline' and 'noinline'
void main() {}

//// groups for derivatives
#extension GL_KHR_compute_shader_derivatives : require
layout(local_size_x = 3, local_size_y = 4) in;
layout(derivative_group_quadsKHR) in; // error: width and height are even
void main() {}

//// descriptor heaps
// target vulkan1.3
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap, descriptor_stride = 64) uniform sampler samplers[];
layout(descriptor_heap, r32ui) uniform uimage2D counts[];
layout(descriptor_heap) buffer Colors { vec4 color[]; } colors[];
layout(push_constant) uniform P { uint at; };
layout(buffer_type) uniform Tint { vec4 tint; };
struct Material { float gain; texture2D albedo[4]; Tint constants; };
layout(heap_offset = at) resourceheap H { layout(row_major) mat2 turn; Material material; } heap;
vec4 look(texture2D t, sampler s) { return textureLod(sampler2D(t, s), heap.turn[1], 0); }
void main() {
  uint i = imageAtomicAdd(counts[at], ivec2(0), 1u);
  colors[i].color[0] = look(textures[i], samplers[1]) * look(heap.material.albedo[i], samplers[0]) * heap.material.constants.tint * heap.material.gain;
}

//// an array of structures with descriptors
// target vulkan1.3
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
struct Material { float gain; texture2D albedo; };
resourceheap H { Material materials[4]; } heap; // unsupported: structures that hold descriptors
void main() {}

//// functions on the bits of long vectors of other widths
#extension GL_EXT_long_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
void main() {
	vector<uint16_t, 5> narrow;
	vector<int64_t, 6> wide;
	narrow = bitfieldReverse(narrow);
	wide = findMSB(wide) + bitfieldInsert(wide, wide, 1, 2) + bitfieldExtract(wide, 3, 4);
}
