//// AMD's group functions declare their extension
#extension GL_AMD_shader_ballot : require
layout(binding = 0) buffer B { int x; };
void main() { x = addInvocationsAMD(x); }

//// NVIDIA's cooperative matrices need Vulkan 1.1
// target vulkan1.0
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix : require
layout(binding = 0) buffer B { float x[]; };
void main() {
  fcoopmatNV<32, gl_ScopeSubgroup, 16, 8> m; coopMatLoadNV(m, x, 0, 16, false); // unsupported: not available for target
}

//// clusters need SPIR-V 1.4
// target vulkan1.1
#extension GL_EXT_ray_query : require
#extension GL_NV_cluster_acceleration_structure : require
void main() {
  rayQueryEXT q;
  int x = rayQueryGetIntersectionClusterIdNV(q, true); // unsupported: not available for target vulkan1.1
}
