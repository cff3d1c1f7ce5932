//// each mistake gives one error
const int k = 1;
layout(binding = 0) uniform U { float scale; };
struct S { float weight; };
void main() {
  int i = 1.0; // error: must be int, not float
  k = 2; // error: it is a constant
  scale = 2.0; // error: it is a uniform
  float x = scal; // error: did you mean 'scale'
  S s;
  s.wieght = 1.0; // error: did you mean 'weight'
  vec2 v = vec2(1, 2, 3); // error: one too many
  vec3 w = vec3(1, 2); // error: has 3 components
  vec4 u;
  u.xx = vec2(0); // error: names a component twice
  u.xg; // error: not a swizzle
  u[4]; // error: out of range
  u * mat3(1); // error: cannot be applied to vec4 and mat3
  if (1) {} // error: must be bool
  break; // error: only be in a loop
  discard; // error: cannot be used in a compute shader
  dFdx(1.0); // error: cannot be used in a compute shader
  sin(u, u); // error: cannot be called with (vec4, vec4)
  4294967296; // error: does not fit in 32 bits
  09; // error: is not a number
  subgroupElect(); // error: needs the extension GL_KHR_shader_subgroup_basic
  switch (k) { case 1: case 1: break; } // error: already has this case
  return 1; // error: cannot return a value
}

//// overloads
void f(float a, double b) {}
void f(double a, float b) {}
int f(double a, float b); // error: another result
int g() { } // error: must return a value
void h(out int x) { x = 1; }
void main() {
  f(1.0, 1.0); // error: ambiguous
  h(1); // error: not a variable
}

//// recursion
void b();
void a() { b(); }
void b() { a(); } // error: recursive
void main() { a(); }

//// a function without a body
void a();
void main() { a(); } // error: has no body

//// ES has no implicit conversions, and no default precision for fragments
#version 310 es
// stage fragment
float x; // error: no default precision
void main() {
  highp float y = 1; // error: must be float, not int
}

//// blocks
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer A { int a[]; int b; }; // error: only the last member
layout(binding = 1) uniform B { layout(offset = 2) float c; }; // error: multiple of 4
layout(binding = 2) readonly buffer C { int d; };
uniform float loose; // error: needs a target of opengl
void main() {
  d = 1; // error: readonly
}

//// stage inputs and outputs
// stage fragment
layout(location = 0) in int i; // error: must be 'flat'
layout(location = 1) in vec2 a;
layout(location = 1) in vec2 b; // error: already in use
void main() {
  a.x = 1.0; // error: it is an input
}

//// a tessellation barrier
// stage tess-control
layout(vertices = 3) out;
void main() {
  if (gl_InvocationID == 0) barrier(); // error: outside any control flow
  gl_out[0].gl_Position = vec4(0); // error: gl_InvocationID
}

//// storing narrow types is not computing in them
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer B { float16_t h; };
void main() {
  h = float16_t(float(h) + 1.0);
  h + h; // error: arithmetic in 8 or 16 bits
}

//// an extension that is not implemented
#extension GL_HUAWEI_subpass_shading : require // unsupported: GL_HUAWEI_subpass_shading
void main() {}

//// atomic counters
// target opengl4.5
layout(binding = 0) uniform atomic_uint a[2];
layout(binding = 0, offset = 4) uniform atomic_uint b; // error: overlaps
void main() {}

//// a buffer reference whose layout is wrong
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer R { layout(offset = 2) int a; }; // error: multiple of 4
void main() { R r; r.a = 1; } // error: has not been defined

//// a mesh of no primitives
// stage mesh
// target vulkan1.3
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
layout(max_primitives = 0) out; // error: at least 1
void main() {}

//// scopes
#extension GL_KHR_memory_scope_semantics : require
layout(constant_id = 0) const int chosen = 0;
shared uint n;
void main() {
  atomicStore(n, 1u, 8, 0, 0); // error: gl_Scope constants
  atomicStore(n, 1u, 6, 0, 0); // error: ray-tracing stage
  atomicStore(n, 1u, gl_ScopeDevice, 0, chosen); // error: specialization constant
  controlBarrier(gl_ScopeDevice, gl_ScopeDevice, 0, 0); // error: gl_ScopeWorkgroup or gl_ScopeSubgroup
  memoryBarrier(gl_ScopeInvocation, gl_StorageSemanticsShared, gl_SemanticsRelease); // error: must be relaxed
}

//// a fragment shader has no workgroup
// stage fragment
#extension GL_KHR_memory_scope_semantics : require
void main() { memoryBarrier(gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsRelease); } // error: no workgroups

//// the parameters of cooperative types
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_vector : require
layout(binding = 0) buffer B { float weights[]; };
void main() {
  coopmat<float, gl_ScopeDevice, 8, 8, gl_MatrixUseA> a; // error: gl_ScopeWorkgroup or gl_ScopeSubgroup
  coopmat<float, gl_ScopeSubgroup, 8, 8, 3> b; // error: gl_MatrixUse
  coopvecNV<float, 4> v;
  coopVecMatMulNV(v, v, gl_ComponentTypeFloat32NV, weights, 0, gl_ComponentTypeFloat32NV, 4, 8, 0, false, 32); // error: for each column
}

//// an array for a query's result
// target vulkan1.3
#extension GL_EXT_ray_query : require
#extension GL_NV_linear_swept_spheres : require
void main() {
  rayQueryEXT q;
  vec3 radii[2];
  float right[2];
  rayQueryGetIntersectionLSSRadiiNV(q, true, right);
  rayQueryGetIntersectionLSSRadiiNV(q, true, radii); // error: rayQueryGetIntersectionLSSRadiiNV
}

//// a mesh shader reads an output
// stage mesh
// target vulkan1.3
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
void main() {
  gl_MeshVerticesEXT[0].gl_Position.xy = vec2(1);
  gl_MeshVerticesEXT[0].gl_Position.x += 1; // error: cannot read its outputs
}

//// a cooperative matrix in blocks
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(binding = 0) buffer B { float data[]; };
layout(constant_id = 0) const int use = 1;
void main() {
  coopmat<float, gl_ScopeSubgroup, 8, 8, use> m;
  coopMatLoad(m, data, 0, 2, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);
  coopMatLoad(m, data, 0, 3, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM); // error: 1, 2 or 4
  coopMatLoad(m, data, 0, 4, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM); // error: whole number of blocks
  coopMatMulAdd(m, m, coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>(0)); // error: A, B and accumulator
}
