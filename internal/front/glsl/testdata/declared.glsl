//// narrow values that are only stored
// target vulkan1.2
// capabilities: StorageBuffer16BitAccess StorageBuffer8BitAccess
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 0) buffer B { float16_t h[8]; f16vec4 v[4]; int16_t s[4]; uint8_t u[4]; int8_t c[4]; float f; uint n; };
layout(constant_id = 0) const float scale = 2.0;
void main() {
    h[0] = float16_t(float(h[1]) * float(u[0]));
    h[2] = float16_t(1.5);
    h[3] = float16_t(scale);
    h[4] = float16_t(s[0]);
    float half_ = 0.5;
    h[5] = float16_t(half_);
    v[0] = f16vec4(f);
    v[1] = f16vec4(vec4(v[2].x, 1.0, h[6], n));
    f = vec2(v[3]).y + float(bool(c[1]));
    c[0] = int8_t(n);
    u[1] = uint8_t(f);
    u[2] = u[3];
    s[1] = int16_t(7);
}

//// each narrow type has its own arithmetic
// target vulkan1.2
// capabilities: StorageBuffer16BitAccess StorageBuffer8BitAccess Float16
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer B { float16_t h; int16_t s; uint8_t u; int n; };
uint8_t neverCalled() { return u + u; }
void main() { h = h * h; n = int(s) + int(uint(u)); }

//// a narrow constant, variable or structure is more than storage
// target vulkan1.2
// capabilities: StorageBuffer16BitAccess StorageBuffer8BitAccess Float16 Int16 Int8
#extension GL_EXT_shader_explicit_arithmetic_types : require
struct S { uint8_t a, b; };
layout(binding = 0) buffer B { float16_t h; int16_t s; S from, to; };
shared int16_t kept;
void main() { h = 1.0hf; kept = s; barrier(); s = kept; to = from; }

//// narrow members of a shared block
// target vulkan1.2
// has: Capability WorkgroupMemoryExplicitLayout16BitAccessKHR
// has: Capability WorkgroupMemoryExplicitLayout8BitAccessKHR
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shared_memory_block : require
shared S { float16_t h; uint8_t u; };
layout(binding = 0) buffer B { float f; uint n; };
void main() { h = float16_t(f); u = uint8_t(n); barrier(); f = float(h); n = uint(u); }

//// dynamic indices
// stage fragment
// target vulkan1.2
// capabilities: SampledBuffer InputAttachment UniformTexelBufferArrayDynamicIndexing InputAttachmentArrayDynamicIndexing SampledImageArrayDynamicIndexing
layout(binding = 0) uniform samplerBuffer texels[2];
layout(binding = 1, input_attachment_index = 0) uniform subpassInput inputs[2];
layout(binding = 2) uniform sampler2D maps[2];
layout(binding = 3) uniform U { int n; vec4 table[4]; } blocks[2];
out vec4 color;
vec4 pick(sampler2D among[2], int i) { return texture(among[i], vec2(0)); }
void main() {
    int n = blocks[1].n;
    color = texelFetch(texels[n], 0) + subpassLoad(inputs[n]) + pick(maps, n) + blocks[0].table[n];
}

//// an index that is not uniform inside a buffer
// target vulkan1.2
// lacks: ArrayNonUniformIndexing
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer B { uint m[]; } v[2];
void main() { v[gl_WorkGroupID.x].m[nonuniformEXT(gl_LocalInvocationIndex)] = 1u; }

//// a result that is not uniform
// target vulkan1.2
// capabilities: ShaderNonUniform StorageBufferArrayDynamicIndexing StorageBufferArrayNonUniformIndexing
// has: OpAccessChain .* @NonUniform
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer B { uint m; } v[2];
nonuniformEXT uvec2 which();
void main() { v[which()[gl_WorkGroupID.x]].m = 1u; }
uvec2 which() { return gl_LocalInvocationID.xy; }

//// a combined sampler that is not uniform
// target vulkan1.2
// has: Capability SampledImageArrayNonUniformIndexing
// has: OpAccessChain .* @NonUniform
// has: OpLoad .* @NonUniform
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform texture2D maps[4];
layout(binding = 1) uniform sampler s;
layout(binding = 2) buffer B { vec4 r; };
void main() { r = texelFetch(nonuniformEXT(sampler2D(maps[gl_LocalInvocationIndex], s)), ivec2(0), 0); }

//// coherent and volatile references
// target vulkan1.2
// capabilities: PhysicalStorageBufferAddresses
// has: OpMemberDecorate %\d+ 1 Coherent
// has: OpStore .* Volatile\|Aligned
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer R { coherent uint a; uint b; };
layout(push_constant) uniform P { R p; };
void set(volatile R r) { r.b = 1u; }
void main() { coherent R r = p; r.b += r.a; set(p); }

//// scopes of coherence
// target vulkan1.2
// capabilities: PhysicalStorageBufferAddresses VulkanMemoryModel VulkanMemoryModelDeviceScope
// has: OpStore %\d+ 11 MakePointerAvailable\|NonPrivatePointer 1$
// has: OpStore %\d+ 12 MakePointerAvailable\|NonPrivatePointer 2$
// has: OpStore %\d+ 13 MakePointerAvailable\|NonPrivatePointer 3$
// has: OpStore %\d+ 14 NonPrivatePointer$
// has: OpStore %\d+ 15 MakePointerAvailable\|NonPrivatePointer 5$
// has: OpStore %\d+ 16 Aligned\|MakePointerAvailable\|NonPrivatePointer 16 2$
// has: OpAtomicCompareExchange %\d+ %\d+ 5 32768 32768
// has: OpImageRead .* MakeTexelVisible\|NonPrivateTexel 1$
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer R { uint m; };
layout(binding = 0) buffer A { devicecoherent uint a; workgroupcoherent uint b; subgroupcoherent uint c; nonprivate uint d; R p; };
layout(binding = 1) coherent buffer B { workgroupcoherent uint e; volatile uint counter; };
layout(binding = 2, r32ui) devicecoherent uniform uimage2D image;
void set(workgroupcoherent R r) { r.m = 16u; }
void main() {
    a = 11u; b = 12u; c = 13u; d = 14u; e = 15u; set(p);
    atomicCompSwap(counter, 0u, imageLoad(image, ivec2(0)).x);
}

//// a sparse read of a coherent image
// target vulkan1.2
// has: OpImageSparseRead .* MakeTexelVisible\|NonPrivateTexel 5$
#pragma use_vulkan_memory_model
#extension GL_ARB_sparse_texture2 : require
layout(binding = 0, r32f) coherent uniform image2D image;
layout(binding = 1) buffer B { vec4 r; };
void main() { sparseImageLoadARB(image, ivec2(0), r); }

//// a release and an acquire hand over shared memory
// target vulkan1.2
// has: OpStore %\d+ 7 MakePointerAvailable\|NonPrivatePointer 2$
// has: OpLoad .* MakePointerVisible\|NonPrivatePointer 2$
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer B { uint seen; };
shared uint message;
void main() {
    message = 7u;
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsRelease);
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquire);
    seen = message;
}

//// a barrier orders the outputs of a patch under the Vulkan memory model
// stage tess-control
// target vulkan1.2
// has: OpControlBarrier 2 2 28680
#pragma use_vulkan_memory_model
layout(vertices = 3) out;
void main() { barrier(); }

//// a helper invocation
// stage fragment
// target vulkan1.3
// has: OpVariable .* @Volatile
// has: OpTerminateInvocation
void main() { if (gl_HelperInvocation) discard; }

//// a helper invocation under the Vulkan memory model
// stage fragment
// target vulkan1.3
// has: OpLoad .* Volatile$
#pragma use_vulkan_memory_model
void main() { if (gl_HelperInvocation) discard; }

//// pixel interlock
// stage fragment
// capabilities: FragmentShaderPixelInterlockEXT
#extension GL_ARB_fragment_shader_interlock : require
layout(pixel_interlock_ordered) in;
void main() { beginInvocationInterlockARB(); endInvocationInterlockARB(); }

//// a ray query in a ray generation shader
// stage raygen
// target vulkan1.1
// capabilities: RayQueryKHR RayTracingKHR
#extension GL_EXT_ray_query : require
void main() { rayQueryEXT q; rayQueryProceedEXT(q); }

//// a layer before Vulkan 1.2
// stage vertex
// target vulkan1.1
// capabilities: ShaderViewportIndexLayerEXT
#extension GL_ARB_shader_viewport_layer_array : require
void main() { gl_Layer = 1; gl_ViewportIndex = 1; }

//// a layer from Vulkan 1.2 on
// stage vertex
// target vulkan1.2
// capabilities: ShaderLayer
#extension GL_ARB_shader_viewport_layer_array : require
void main() { gl_Layer = 1; }

//// NVIDIA's extensions
// stage fragment
// target vulkan1.2
// extensions: SPV_NV_fragment_shader_barycentric SPV_NV_shader_subgroup_partitioned SPV_NV_shading_rate
#extension GL_NV_fragment_shader_barycentric : require
#extension GL_EXT_fragment_shader_barycentric : require
#extension GL_NV_shader_subgroup_partitioned : require
#extension GL_NV_shading_rate_image : require
out vec4 color;
void main() { color = vec4(gl_BaryCoordNV, subgroupPartitionNV(gl_FragmentSizeNV.x).x); }

//// their successors
// stage fragment
// target vulkan1.2
// extensions: SPV_KHR_fragment_shader_barycentric
#extension GL_NV_fragment_shader_barycentric : require
#extension GL_EXT_fragment_shader_barycentric : require
out vec3 color;
void main() { color = gl_BaryCoordEXT; }

//// precise through variables and members
// stage vertex
// marks: NoContraction
layout(binding = 0) uniform U { float x[32]; };
out float loose;
precise out float exact;
precise gl_Position;
struct Pair { float wanted, other; };
struct Half { precise float strict; float lax; };
void main() {
    float t = x[0] * x[1]; // marked
    float u = x[2] * x[3];
    Pair p;
    p.wanted = t + x[4]; // marked
    p.other = u + x[5];
    Pair copy = p;
    for (int i = 0; i < 4; i++)
        copy.wanted += x[i]; // marked
    exact = x[6] > 0.0 ? copy.wanted * x[7] : -x[8]; // marked
    Half h = Half(
        x[9] * x[10], // marked
        x[11] * x[12]);
    gl_Position = vec4(x[13] * x[14]); // marked
    gl_PointSize = x[15] * x[16];
    loose = copy.other + h.strict + h.lax;
}

//// precise through calls
// marks: NoContraction
layout(binding = 0) buffer B { float x[32], y[3]; };
float global;
float helper(float used, float ignored, out float written) {
    written = used + used; // marked
    global = ignored * x[0];
    return used * x[1]; // marked
}
precise float strict(float a) {
    return a * x[2]; // marked
}
void main() {
    float w;
    precise float p = helper(
        x[3] * x[4], // marked
        x[5] * x[6], w);
    precise float q = w;
    float elsewhere;
    y[0] = helper(x[7] * x[8], x[9], elsewhere) + elsewhere;
    y[1] = strict(x[10] * x[11]); // marked
    y[2] = p + q + global;
}

//// relaxed precision
#version 310 es
// stage fragment
// marks: RelaxedPrecision
precision mediump float;
layout(binding = 0) uniform U { highp vec4 h[8]; vec4 m[16]; int i; highp int j; };
layout(binding = 1) uniform lowp sampler2D coarse;
layout(binding = 2) uniform highp sampler2D fine;
layout(binding = 3) buffer B { highp vec4 r[32]; };
const highp float large = 100000.0;
float low() { return m[15].x; }
highp float high() { return m[14].x; }
void main() {
    r[0] = m[0] * m[1] + 2.0; // marked
    r[1] = m[2] * h[0];
    r[2] = m[3] * large;
    r[3] = m[4] * (large * 2.0);
    r[4] = -clamp(m[5], 0.0, sqrt(2.0)) * vec4(m[6].xy, 1, i > j); // marked
    r[5] = max(m[7], h[1]);
    r[6] = texture(coarse, h[2].xy) * 3.0; // marked
    r[7] = texture(fine, m[8].xy) * m[9];
    r[8] = m[10] * low(); // marked
    r[9] = m[11] * high();
    r[10] = vec4(i << j); // marked
    r[11] = vec4(textureSize(coarse, 0).x * i);
    r[12] = vec4(floatBitsToInt(m[12].x) + i);
    r[13] = (i > 0 ? m[0] : h[3]) * m[13];
    r[14] = m[1] * gl_FragCoord;
    r[15] = m[2] * h[4][i];
    r[16] = m[3] * vec4(m[4].x); // marked
}

//// what only an uncalled function or an unused type needs
// stage geometry
// target vulkan1.2
// capabilities: Geometry
#extension GL_EXT_buffer_reference : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(points) in;
layout(points, max_vertices = 1) out;
layout(buffer_reference) buffer Unused { uint m; };
void neverCalled() { gl_ClipDistance[0] = gl_PointSize = float(gl_SubgroupEqMask.x); }
void main() { gl_Position = vec4(1); EmitVertex(); }

//// culling primitives needs no ray query
// stage raygen
// target vulkan1.2
// extensions: SPV_KHR_ray_tracing
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_flags_primitive_culling : require
layout(primitive_culling);
void main() {}

//// a Boolean in a buffer keeps all its bits
// has: OpSelect .* @RelaxedPrecision
// lacks: OpLoad .* @RelaxedPrecision
layout(binding = 0) buffer B { bool which; float r; };
const mediump float low = 1.0;
void main() { r = mix(low, 2.0, which); }

//// a buffer is not combined with a sampler from SPIR-V 1.6 on
// target vulkan1.3
// has: OpImageFetch
// lacks: OpTypeSampledImage
layout(binding = 0) uniform samplerBuffer combined[2];
layout(binding = 1) uniform textureBuffer plain;
layout(binding = 2) buffer Out { vec4 sum; };
vec4 first(samplerBuffer s) { return texelFetch(s, 0); }
vec4 second(textureBuffer t) { return texelFetch(t, 1); }
void main() { sum = first(combined[1]) + second(plain); }

//// before that it is
// target vulkan1.2
// has: OpTypeSampledImage
layout(binding = 0) uniform samplerBuffer combined;
layout(binding = 1) buffer Out { vec4 texel; };
void main() { texel = texelFetch(combined, 0); }

//// an image stays nonprivate in a function whose parameter does not say so
// target vulkan1.2
// has: OpImageRead .*NonPrivateTexel
// has: OpImageWrite .*NonPrivateTexel
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0, r32f) nonprivate uniform image2D picture;
layout(binding = 1) nonprivate uniform sampler2D gain;
void scale(layout(r32f) image2D i, sampler2D s) { imageStore(i, ivec2(0), imageLoad(i, ivec2(0)) * texture(s, vec2(0))); }
void main() { scale(picture, gain); }

//// and without the memory model its variable stays coherent
// target vulkan1.2
// has: OpDecorate %\w+ Coherent
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0, r32f) nonprivate uniform image2D picture;
void clear(layout(r32f) image2D i) { imageStore(i, ivec2(0), vec4(0)); }
void main() { clear(picture); }
