//// stated bindings come first, and unused resources take one too
// has stated Binding 0, registered Binding 2, registered DescriptorSet 0, other Binding 3, spaced DescriptorSet 4
// has $Globals Binding 4
Texture2D unused;
RWBuffer<float> other;
float loose;
Texture2D registered : register(t2);
Texture2D spaced : register(t1, space4);
[[vk::binding(0)]] Texture2D stated : register(t7);
void test() { other[0] = loose + registered[uint2(0, 0)].x + spaced[uint2(0, 0)].x + stated[uint2(0, 0)].x; }

//// a shift moves registers, and nothing else
// shift 10
// has moved Binding 11, free Binding 0, counter.var.moved Binding 1
RWStructuredBuffer<uint> moved : register(u1);
RWStructuredBuffer<uint> free;
void test() { free[0] = moved.IncrementCounter() + moved[0]; }

//// the default layout
// has b Offset 4, c Offset 16, d Offset 48, m Offset 64, e Offset 112, m RowMajor, m MatrixStride 16
cbuffer C { float a; float3 b; float c[2]; float d; float2x3 m; float e; };
void test() { float x = a; }

//// the dx layout
// layout dx
// has b Offset 4, c Offset 16, d Offset 36, m Offset 48, e Offset 88
cbuffer C { float a; float3 b; float c[2]; float d; float2x3 m; float e; };
void test() { float x = a; }

//// the gl layout
// layout gl
// has b Offset 16, c Offset 32, d Offset 64, m Offset 80, e Offset 128
cbuffer C { float a; float3 b; float c[2]; float d; float2x3 m; float e; };
void test() { float x = a; }

//// the scalar layout
// layout scalar
// has b Offset 4, c Offset 16, d Offset 24, m Offset 28, e Offset 52, m MatrixStride 8, f Offset 56
cbuffer C { float a; float3 b; float c[2]; float d; float2x3 m; float e; double f; };
void test() { float x = a; }

//// stated offsets
// has a Offset 36, b Offset 0, g Offset 64, h Offset 68
cbuffer C { float a : packoffset(c2.y); float4 b : packoffset(c0); };
float h;
float g : register(c4);
void test() { float x = a + g; }

//// locations follow the order of declaration
// stage fragment
// has in.var.Z Location 0, in.var.M Location 1, in.var.A Location 4, in.var.A Flat, out.var.SV_Target2 Location 2
struct In { float4 p : SV_Position; float z : Z; float3x2 m : M; };
float4 main(In i, bool a : A) : SV_Target2 { return a; }

//// a domain shader's inputs are sorted by semantic
// stage tess-eval
// has in.var.A Location 0, in.var.B Location 1, in.var.B Patch, in.var.C Location 2
struct Point { float c : C; float a : A; };
struct Patch { float edges[3] : SV_TessFactor; float b : B; };
[domain("tri")] float4 main(OutputPatch<Point, 3> p, Patch patch) : SV_Position { return p[0].c + patch.b; }

//// a flattened array takes a run of bindings
// flatten
// has fixed[1] Binding 2, small Binding 0, free[0] Binding 3, free[2] Binding 5, after Binding 6
Texture2D fixed[2] : register(t1);
Texture2D free[3];
RWBuffer<float> small, after;
void test() { small[0] = after[0] + fixed[1][uint2(0, 0)].x + free[uint(small[1])][uint2(0, 0)].x; }

//// each buffer of a flattened array has a counter of its own
// flatten
// has lists[1] Binding 2, counter.var.lists[1] Binding 6, constants[1] Binding 4
[[vk::binding(1), vk::counter_binding(5)]] AppendStructuredBuffer<int> lists[2];
struct S { int n; };
ConstantBuffer<S> constants[2] : register(b3);
void test() { lists[constants[0].n].Append(constants[1].n); }

//// inline SPIR-V gives sizes, offsets and bindings
// has a Offset 0, b Offset 1, c Offset 8, d Offset 40, scene Binding 5
template<uint n> using Number = vk::Literal<vk::integral_constant<uint, n> >;
struct S {
    vk::SpirvType<21, 1, 1, Number<8>, Number<0> > a, b;
    vk::SpirvType<21, 4, 8, Number<32>, Number<0> > c;
    [[vk::ext_decorate(35, 40)]] uint d;
};
RWStructuredBuffer<S> data;
vk::SpirvOpaqueType<26> scene : register(s5);
void test() { data[0].d = 1; vk::SpirvOpaqueType<26> copy = scene; }
