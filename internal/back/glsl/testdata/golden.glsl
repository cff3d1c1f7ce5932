//// precision and precise
#version 320 es
// stage fragment
// optimize
precision mediump float;
layout(location = 0) in float x;
layout(location = 0) out highp vec2 color;
void main() { highp float wide = x; precise highp float exact = wide * wide + 1.0; color = vec2(x * x, exact); }

//// references, descriptors that are not uniform, and strings
// stage fragment
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_debug_printf : require
struct Item { vec3 tint; uint map; };
layout(buffer_reference) buffer Node;
layout(buffer_reference, scalar, buffer_reference_align = 8) readonly buffer Node { Node next; Item item; };
layout(push_constant) uniform Push { Node head; };
layout(binding = 0) uniform texture2D maps[];
layout(binding = 1) uniform sampler linear;
layout(location = 0) out vec4 color;
void main() {
  Item item = head.next.item;
  color = texture(sampler2D(maps[nonuniformEXT(item.map)], linear), item.tint.xy);
  debugPrintfEXT("$0 \"%f\" \\\n", color.x);
}

//// ray tracing
// stage raygen
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 5) rayPayloadEXT vec3 radiance;
void main() {
  rayQueryEXT q;
  rayQueryInitializeEXT(q, scene, 0u, 255u, vec3(gl_LaunchIDEXT), 0.0, vec3(1.0), 9.0);
  while (rayQueryProceedEXT(q)) {}
  traceRayEXT(scene, 0u, 255u, 0u, 0u, 0u, vec3(0.0), rayQueryGetIntersectionTEXT(q, true), vec3(1.0), 9.0, 5);
}

//// a mesh shader
// stage mesh
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
layout(location = 0) perprimitiveEXT out vec3 tint[];
void main() {
  SetMeshOutputsEXT(3u, 1u);
  gl_MeshVerticesEXT[gl_LocalInvocationIndex].gl_Position = vec4(1.0);
  gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);
  gl_MeshPrimitivesEXT[0].gl_Layer = 1;
  tint[0] = vec3(0.5);
}

//// tessellation control
// stage tess-control
layout(vertices = 3) out;
layout(location = 0) in Vertex { vec2 uv; flat int id; } vertices[];
layout(location = 0) out vec2 uv[];
layout(location = 1) patch out float level;
void main() {
  gl_out[gl_InvocationID].gl_ClipDistance[1] = gl_in[gl_InvocationID].gl_Position.x;
  uv[gl_InvocationID] = vertices[gl_InvocationID].uv;
  barrier();
  gl_TessLevelOuter[0] = level = uv[0].x;
}

//// cooperative matrices and subgroups
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };
void main() {
  coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> m;
  coopMatLoad(m, data, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
  coopMatStore(m * subgroupInclusiveAdd(data[64]), data, 64, 8, gl_CooperativeMatrixLayoutColumnMajor);
}

//// cooperative matrices of integers are divided and converted whole
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer B { int cells[]; };
void main() {
    coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> a;
    coopMatLoad(a, cells, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
    coopMatStore(coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA>(a / a), cells, 0, 8, 0);
}
