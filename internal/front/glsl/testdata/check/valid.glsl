//// geometry with transform feedback
// stage geometry
layout(triangles) in;
layout(line_strip, max_vertices = 2) out;
layout(location = 0) in Data { vec3 normal; } data[];
layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out vec3 normal;
void main() {
  for (int i = 1; i < gl_in.length(); i++) { normal = data[i].normal; gl_Position = gl_in[i].gl_Position; EmitVertex(); }
  EndPrimitive();
}

//// every kind of sampling
// stage fragment
#extension GL_ARB_sparse_texture2 : require
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2DShadow shadow;
layout(binding = 1) uniform samplerCubeArrayShadow cubes;
layout(binding = 2) uniform sampler2D many[];
layout(binding = 3, r32ui) uniform uimage2D counts;
layout(binding = 4, input_attachment_index = 0) uniform subpassInput under;
layout(location = 0) in vec4 p;
layout(location = 1) flat in int which;
layout(location = 0) out vec4 color;
void main() {
  color = vec4(textureProj(shadow, p) + texture(cubes, p, 0.5)) + textureGather(shadow, p.xy, 0.5) + subpassLoad(under);
  color += textureGrad(many[nonuniformEXT(which)], p.xy, dFdx(p.xy), interpolateAtCentroid(p.zw));
  if (!sparseTexelsResidentARB(sparseTextureARB(many[0], p.xy, color, 1.0))) discard;
  imageAtomicAdd(counts, imageSize(counts) / 2, 1u);
}

//// a linked list of buffer references
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
layout(buffer_reference) buffer Node;
layout(buffer_reference, std430) buffer Node { Node next; int value; };
layout(push_constant) uniform P { uvec2 first; };
Node after(Node n) { return n.next + 1; }
void main() { after(Node(first)).value = 1; }

//// ray generation
// stage raygen
// target vulkan1.2
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadEXT float t;
float nearest(rayQueryEXT q) { while (rayQueryProceedEXT(q)) {} return rayQueryGetIntersectionTEXT(q, true); }
void main() {
  rayQueryEXT q;
  rayQueryInitializeEXT(q, scene, 0, 255, vec3(0), 0.0, vec3(1), 9.0);
  t = nearest(q);
  traceRayEXT(scene, gl_RayFlagsOpaqueEXT, 255, 0, 0, 0, vec3(gl_LaunchIDEXT), 0.0, vec3(1), 9.0, 0);
}

//// a task shader
// stage task
// target vulkan1.3
#extension GL_EXT_mesh_shader : require
taskPayloadSharedEXT uint first;
void main() { first = gl_WorkGroupID.x; EmitMeshTasksEXT(1, 1, 1); }

//// cooperative matrices, subgroups and the memory model
// target vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_EXT_debug_printf : require
layout(local_size_x = 32) in;
layout(binding = 0) coherent buffer B { uint flag; float data[]; };
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> a;
  coopmat<float, gl_ScopeSubgroup, 8, 16, gl_MatrixUseB> b = coopmat<float, gl_ScopeSubgroup, 8, 16, gl_MatrixUseB>(1.0);
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> sum;
  coopMatLoad(a, data, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
  sum = coopMatMulAdd(a * 2.0, b, sum);
  sum[0] = subgroupInclusiveAdd(float(sum.length()));
  coopMatStore(sum, data, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
  atomicStore(flag, 1u, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
  debugPrintfEXT("%f\n", data[0]);
}

//// old GLSL for OpenGL
#version 330
// stage fragment
// target opengl4.5
varying vec2 uv;
uniform sampler2D picture;
uniform vec4 tint = vec4(1);
void main() { gl_FragColor = tint * texture(picture, uv); }

//// atomic counters
// target opengl4.5
layout(binding = 0, offset = 4) uniform atomic_uint counters[2];
layout(binding = 0) uniform atomic_uint next;
uint bump(atomic_uint a) { return atomicCounterIncrement(a); }
void main() { atomicCounterCompSwap(counters[1], bump(next), atomicCounterDecrement(next)); }

//// tile images
// stage fragment
// target vulkan1.3
#extension GL_EXT_shader_tile_image : require
layout(non_coherent_color_attachment_readEXT) in;
layout(location = 0) tileImageEXT attachmentEXT under;
layout(location = 0) out vec4 color;
void main() { color = colorAttachmentReadEXT(under) * depthAttachmentReadEXT(); }

//// a buffer texture has no sampler from SPIR-V 1.6
// target vulkan1.3
layout(binding = 0) uniform samplerBuffer texels;
void main() { texelFetch(texels, textureSize(texels) - 1); }
