//// a hull shader
// stage tess-control
struct Point { float4 p : SV_Position; float2 uv : UV; };
struct Patch { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
Patch perPatch(InputPatch<Point, 3> given, OutputPatch<Point, 3> made) { return (Patch)(given[0].p.x + made[1].uv.y); }
[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("perPatch")]
Point main(InputPatch<Point, 3> given, uint i : SV_OutputControlPointID) { return given[i]; }

//// a geometry shader hands its stream on
// stage geometry
struct Vertex { float4 p : SV_Position; float2 clip : SV_ClipDistance0; };
void emit(inout TriangleStream<Vertex> to, Vertex v) { to.Append(v); }
[maxvertexcount(3)] void main(triangle Vertex given[3], inout TriangleStream<Vertex> to) {
    for (int i = 0; i < 3; i++) emit(to, given[i]);
    to.RestartStrip();
}

//// a mesh shader
// stage mesh
// target vulkan1.3
struct Vertex { float4 p : SV_Position; bool flag : FLAG; };
struct Primitive { bool isCulled : SV_CullPrimitive; };
[numthreads(3, 1, 1)] [outputtopology("triangle")]
void main(uint i : SV_GroupIndex, out vertices Vertex v[3], out indices uint3 t[1], out primitives Primitive p[1]) {
    SetMeshOutputCounts(3, 1);
    v[i] = (Vertex)i;
    v[i].p.zw = 1;
    t[0] = uint3(0, 1, 2);
    p[0].isCulled = false;
}

//// a ray query in a parameter, and the heaps
// target vulkan1.3
bool hits(inout RayQuery<RAY_FLAG_FORCE_OPAQUE> q) { q.Proceed(); return q.CommittedStatus() == COMMITTED_TRIANGLE_HIT; }
[numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex) {
    RaytracingAccelerationStructure scene = ResourceDescriptorHeap[0];
    RWStructuredBuffer<uint> target = ResourceDescriptorHeap[NonUniformResourceIndex(i)];
    RayQuery<RAY_FLAG_FORCE_OPAQUE> q;
    q.TraceRayInline(scene, 0, 255, (RayDesc)1);
    target[0] = hits(q);
}

//// inputs at other places in the pixel
// stage fragment
// target vulkan1.3
float corner(float3 v) { return GetAttributeAtVertex(v, 2).y; }
float4 main(nointerpolation float3 a : A, float2 b : B) : SV_Target {
    return corner(a) + a.x + EvaluateAttributeAtSample(b.y, 1);
}

//// cooperative matrices, from the built-in header
// target vulkan1.3
#include <vk/khr/cooperative_matrix.h>
RWStructuredBuffer<float> data;
groupshared uint4 staged[64];
void test() {
    using A = vk::khr::CooperativeMatrixA<float, vk::ScopeSubgroup, 16, 8>;
    using B = vk::khr::CooperativeMatrixB<float, vk::ScopeSubgroup, 8, 16>;
    using Sum = vk::khr::CooperativeMatrixAccumulator<float, vk::ScopeSubgroup, 16, 16>;
    A a = A::CoherentLoad<vk::CooperativeMatrixLayoutRowMajorKHR>(data, 0, 8);
    B b = B::Load<vk::CooperativeMatrixLayoutColumnMajorKHR>(vk::GetGroupSharedAddress(staged[2]), 2);
    Sum sum = cooperativeMatrixMultiplyAdd(a * 2.0, b.negate(), Sum::Splat(1));
    sum.Set(sum.Get(0), Sum::GetLength() - 1);
    sum.cast<int>().CoherentStore<vk::CooperativeMatrixLayoutRowMajorKHR>(data, 0, 16);
}

//// a copy of a query is that query
// target vulkan1.2
RWBuffer<uint> result;
void test() { RayQuery<0> a; RayQuery<0> b = a; result[0] = b.CommittedStatus(); DebugBreak(); }

//// inline SPIR-V takes storage classes, resources and decorations
// stage raygen
// target vulkan1.2
[[vk::ext_instruction(4445)]] void trace(RaytracingAccelerationStructure scene, uint flags, uint mask, uint offset,
    uint stride, uint miss, float3 origin, float near, float3 direction, float far, [[vk::ext_reference]] float4 data);
RaytracingAccelerationStructure scene;
[[vk::ext_decorate_string(5635, "result")]] RWBuffer<float4> result;
void main() {
    [[vk::ext_storage_class(5338)]] float4 data = 0;
    trace(scene, 0, 255, 0, 0, 0, 0, 0, 1, 100, data);
    result[0] = data;
}

//// an atomic operation needs an image of one wide component
[[vk::image_format("r16ui")]] RWTexture2D<uint> small;
void test() { InterlockedAdd(small[uint2(0, 0)], 1); } // error: needs 'vk::image_format' to give 'small' one component
