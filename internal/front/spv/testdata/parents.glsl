// These shaders are compiled, and their modules are mutated. Each case's name tells its stage.

//// a.vert
#version 460
#extension GL_EXT_multiview : require
layout(location = 0) in vec4 position;
layout(location = 1) in ivec2 cell;
layout(location = 2) in dvec3 far;
layout(location = 0) out vec2 uv;
layout(location = 0, component = 2) out vec2 st;
layout(location = 1) out Lit { flat int index; noperspective vec3 normal[2]; } lit;
layout(binding = 0) uniform Scene { layout(row_major) mat4 views[2]; mat3 turn; };
layout(push_constant) uniform Draw { float scale; };
invariant gl_Position;
void main() {
	gl_Position = views[gl_ViewIndex] * position * scale;
	gl_ClipDistance[1] = dot(position.xyz, vec3(far));
	gl_PointSize = determinant(turn);
	uv = vec2(cell) + gl_VertexIndex;
	st = sin(uv) * gl_BaseInstance;
	lit.index = findMSB(gl_InstanceIndex);
	lit.normal[1] = position.xyz * inverse(transpose(turn));
}

//// a.tesc
#version 460
layout(vertices = 3) out;
layout(location = 0) in vec2 uv[];
layout(location = 0) out vec2 st[];
layout(location = 1) patch out float weight;
void main() {
	st[gl_InvocationID] = uv[gl_InvocationID];
	gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
	barrier();
	gl_TessLevelOuter[0] = gl_PatchVerticesIn;
	weight = gl_PrimitiveID;
}

//// a.tese
#version 460
layout(triangles, fractional_odd_spacing, cw) in;
layout(location = 1) patch in float weight;
void main() { gl_Position = gl_in[0].gl_Position * gl_TessCoord.x * weight + gl_TessLevelInner[1]; }

//// a.geom
#version 460
layout(lines, invocations = 2) in;
layout(points, max_vertices = 2) out;
layout(location = 0, stream = 1, xfb_buffer = 1, xfb_offset = 0) out float captured;
void main() {
	gl_Position = gl_in[gl_InvocationID].gl_Position;
	gl_Layer = gl_PrimitiveIDIn;
	captured = 1;
	EmitStreamVertex(1);
	EndPrimitive();
}

//// a.frag
#version 460
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_ARB_sparse_texture2 : require
layout(constant_id = 1) const int taps = 2;
layout(binding = 0) uniform sampler2D colors[];
layout(binding = 1) uniform texture2DArray depths;
layout(binding = 2) uniform samplerShadow compare;
layout(binding = 3) uniform isampler2DMS samples;
layout(binding = 4, input_attachment_index = 0) uniform subpassInput under;
layout(location = 0) centroid in vec4 uv;
layout(location = 1) flat in int which;
layout(location = 0) out vec4 color;
layout(location = 0, index = 1) out vec4 blend;
layout(depth_greater) out float gl_FragDepth;
void main() {
	color = textureOffset(colors[nonuniformEXT(which)], uv.xy, ivec2(1), 0.5) + subpassLoad(under);
	for (int i = 0; i < taps; i++) color += textureProjGrad(colors[i], uv.xyz, dFdx(uv.xy), uv.zw);
	color += textureGather(colors[0], uv.xy, 2) + texelFetch(samples, textureSize(colors[0], 0), gl_SampleID);
	if (!sparseTexelsResidentARB(sparseTextureLodARB(colors[1], uv.xy, 1, blend)) || !gl_FrontFacing) discard;
	gl_FragDepth = texture(sampler2DArrayShadow(depths, compare), interpolateAtOffset(uv, gl_FragCoord.xy));
}

//// a.comp
#version 460
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 8) in;
layout(buffer_reference) buffer Node { Node next; vec2 value; };
layout(binding = 0) coherent buffer Data { Node head; uint count; float values[]; };
layout(binding = 1, r32ui) uniform uimage2D counts;
layout(binding = 2, rgba8) writeonly uniform imageCube cube;
shared uint total;
void add(inout float sum, float x) { sum += subgroupClusteredAdd(x, 4); }
void main() {
	float sum = head.next.value.y;
	switch (gl_LocalInvocationIndex) {
	case 0: add(sum, values[values.length() - 1]);
	case 1: atomicCompSwap(total, count, 1); break;
	default: imageAtomicAdd(counts, imageSize(counts), subgroupBallotBitCount(subgroupBallot(sum > 0)));
	}
	barrier();
	memoryBarrierBuffer();
	imageStore(cube, ivec3(gl_GlobalInvocationID), vec4(subgroupShuffle(sum, total)));
}

//// matrices.comp
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { uint ready; float16_t data[]; };
void main() {
	coopmat<float16_t, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> a;
	coopMatLoad(a, data, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
	coopmat<float16_t, gl_ScopeSubgroup, 8, 16, gl_MatrixUseB> b = coopmat<float16_t, 3, 8, 16, 1>(1.0);
	coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c = coopmat<float, 3, 16, 16, 2>(0.0);
	coopMatStore(coopmat<float16_t, 3, 16, 16, 2>(coopMatMulAdd(a + a, b, c)), data, 0, 16, 0);
	atomicStore(ready, 1, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
}

//// a.mesh
#version 460
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
layout(location = 0) perprimitiveEXT out float shade[];
taskPayloadSharedEXT float given;
void main() {
	SetMeshOutputsEXT(3, 1);
	gl_MeshVerticesEXT[gl_LocalInvocationIndex].gl_Position = vec4(given);
	gl_MeshPrimitivesEXT[0].gl_PrimitiveID = 1;
	gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);
	shade[0] = 1;
}

//// a.rchit
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadEXT vec3 bounced;
layout(location = 1) rayPayloadInEXT vec3 color;
layout(location = 2) callableDataEXT float data;
layout(shaderRecordEXT) buffer Record { float reach; };
hitAttributeEXT vec2 at;
void main() {
	traceRayEXT(scene, 0, 255, 0, 1, 0, gl_WorldRayOriginEXT, at.x, gl_ObjectToWorldEXT[0], reach, 0);
	executeCallableEXT(gl_LaunchIDEXT.x, 2);
	rayQueryEXT query;
	rayQueryInitializeEXT(query, scene, 0, 255, bounced, 0, color, data);
	while (rayQueryProceedEXT(query)) color += rayQueryGetIntersectionObjectToWorldEXT(query, false)[1];
}
