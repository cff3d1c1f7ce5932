//// a blocked layout needs a constant stride that gives whole blocks
// target vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_ARM_cooperative_matrix_layouts : require
layout(binding = 0) buffer B { uint n; float x[]; };
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 6, gl_MatrixUseA> m;
  coopMatLoad(m, x, 0, 1, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM); // error: whole number of blocks
  coopMatLoad(m, x, 0, n, gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM); // error: a constant expression
  coopMatLoad(m, x, 0, 4, gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM);
}

//// a scalar converts to the components of a cooperative matrix
// target vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_bfloat16 : require
layout(binding = 0) buffer B { int n; bfloat16_t b; };
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  m *= n;
  m *= b;
}

//// a subgroup adds narrow floats as floats
// target vulkan1.3
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_EXT_bfloat16 : require
layout(binding = 0) buffer B { float sum; bfloat16_t b; };
void main() {
  sum = subgroupAdd(b);
  b = subgroupAdd(b); // error: must be bfloat16_t, not float
  b += b; // error: no arithmetic
}

//// a header can name an extension's constants in a shader that does not enable it
const uint shadowRay = gl_RayFlagsOpaqueEXT | gl_RayFlagsTerminateOnFirstHitEXT;
float isFive[shadowRay == 5 && gl_CooperativeMatrixReduceColumnNV == 2 ? 1 : -1];
void main() {}
