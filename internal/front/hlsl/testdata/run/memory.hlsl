//// bit fields share a word from its lowest bit, and signed ones extend
// storage 1: u32 801 15 0
// want 1: u32 993 15 0
// want 0: i32 1 2 3 -1 8
struct Bits { uint a : 4; uint b : 4; uint c : 24; int d : 4; };
RWStructuredBuffer<Bits> bits : register(u1);
void test() {
    put(bits[0].a); put(bits[0].b); put(bits[0].c); put(bits[0].d); put(sizeof(Bits));
    bits[0].b += 28;
}

//// a list fills bit fields one by one, and a full word starts another
// want 0: u32 7 1 5 8
struct Bits { uint a : 3; uint b : 28; uint c : 3; };
void test() { Bits x = { 15, 1, 5 }; put(x.a); put(x.b); put(x.c); put(sizeof(Bits)); }

//// an increment gives the old count and a decrement the new, through a call
// storage 1: u32 0 0 0 0
// storage 2: i32 2
// want 0: u32 2 3 3
// want 1: u32 0 0 9 0
// want 2: i32 3
RWStructuredBuffer<uint> items : register(u1);
uint take(RWStructuredBuffer<uint> from) { return from.IncrementCounter(); }
void test() { uint i = take(items); items[i] = 9; put(i); put(take(items)); put(items.DecrementCounter()); }

//// append and consume have counters of their own
// storage 1: u32 5 6 7
// storage 2: u32 0 0 0
// storage 3: i32 1
// storage 4: i32 3
// want 0: u32 7
// want 2: u32 0 6 0
// want 3: i32 2
// want 4: i32 1
[[vk::binding(1), vk::counter_binding(4)]] ConsumeStructuredBuffer<uint> from;
AppendStructuredBuffer<uint> to : register(u2);
void test() { put(from.Consume()); to.Append(from.Consume()); }

//// by default a vector follows a scalar closely
// since vulkan1.1
// uniform 1: f32 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15
// want 0: f32 1 8 12
cbuffer C : register(b1) { float a; float3 b; float c[2]; float d; };
void test() { put(b.x); put(c[1]); put(d); }

//// the gl layout aligns vectors
// layout gl
// storage 1: f32 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23
// want 0: f32 4 8 12
struct S { float a; float3 b; float2 c; };
StructuredBuffer<S> s : register(t1);
void test() { put(s[0].b.x); put(s[0].c.x); put(s[1].a); }

//// matrices are stored by columns unless they say otherwise
// storage 1: i32 0 1 2 3 4 5 6 7 8 9 10 11
// want 0: i32 2 5 1 1
struct S { int2x2 byColumns; row_major int2x2 byRows; bool2 flags; };
RWStructuredBuffer<S> s : register(u1);
void test() { S copy = s[0]; put(s[0].byColumns[0][1]); put(copy.byRows[0][1]); put(copy.byColumns._21); put(copy.flags.y); }

//// a raw buffer is laid out as in C
// storage 1: u32 1 2 3 4 5 6 7 8
// want 0: u32 2 5 6
// want 1: u32 2 3 4 5 6 6 7 8
struct S { uint a; uint3 b; uint c; };
RWByteAddressBuffer raw : register(u1);
void test() { S s = raw.Load<S>(4); put(s.a); put(s.b.z); put(s.c); raw.Store(0, s); }

//// an atomic operation reaches shared memory through parameters and methods
// want 0: u32 3 5
struct Counter { uint n; void add(uint by) { InterlockedAdd(n, by); } };
groupshared Counter counters[2];
void bump(inout uint n) { uint old; InterlockedAdd(n, 2, old); put(old); }
void test() { counters[1].n = 0; counters[1].add(3); bump(counters[1].n); put(counters[1].n); }

//// resources are values
// storage 1: u32 10 1
// storage 2: u32 20
// want 0: u32 10 20 20 10 20 10
StructuredBuffer<uint> a : register(t1);
StructuredBuffer<uint> b : register(t2);
struct Holder { StructuredBuffer<uint> buffer; uint first() { return buffer[0]; } };
static StructuredBuffer<uint> kept = a;
StructuredBuffer<uint> choose(bool isSecond) { if (isSecond) return b; return a; }
void replace(inout Holder h) { h.buffer = b; }
void test() {
    Holder h = { a };
    put(h.first());
    replace(h);
    put(h.first());
    put(choose(a[1] == 1)[0]);
    StructuredBuffer<uint> both[2] = { a, b };
    for (int i = 0; i < 2; i++) put(both[i][0]);
    put(kept[0]);
}

//// a loop is unrolled where an offset must be constant
// texture 1: f32 1 0 0 0 2 0 0 0 3 0 0 0 4 0 0 0
// sampler 2:
// want 0: f32 1 2 3 4
Texture2D<float> image : register(t1);
SamplerState nearest : register(s2);
float at(int2 offset) { return image.SampleLevel(nearest, 0.25, 0, offset); }
void test() { for (int y = 0; y < 2; y++) for (int x = 0; x < 2; ++x) put(at(int2(x, y))); }

//// an unrolled loop keeps its break and its continue
// version 2018
// texture 1: f32 1 0 0 0 2 0 0 0 3 0 0 0 4 0 0 0
// sampler 2:
// want 0: f32 1 3 3
Texture2D<float> image : register(t1);
SamplerState nearest : register(s2);
void test() {
    for (int i = 0; i < 6; i++) {
        float texel = image.SampleLevel(nearest, 0.25, 0, int2(i % 2, i / 2));
        if (texel == 2) continue;
        if (texel == 4) break;
        put(texel);
    }
    put(i);
}

//// a resource that is never assigned may stand on a path that constants rule out
// storage 1: i32 5
// want 0: i32 5
[[vk::binding(1)]] StructuredBuffer<int> given;
struct Lookup {
    bool isSmall;
    StructuredBuffer<int> small, large;
    int at(int i) { if (isSmall) return small[i]; return large[i]; }
};
void test() { Lookup l; l.isSmall = true; l.small = given; put(l.at(0)); }

//// a cast makes a structure of its one object
// storage 1: i32 5
// want 0: i32 5
[[vk::binding(1)]] StructuredBuffer<int> given;
struct Holder { StructuredBuffer<int> held; };
void test() { Holder h = Holder(given); put(h.held[0]); }

//// an empty structure takes no room in a buffer, and can be passed
// storage 1: i32 5 6
// want 0: i32 6 6
// want 1: i32 6 6
struct Nothing {};
struct Tagged { Nothing tag; int n; };
[[vk::binding(1)]] RWStructuredBuffer<Tagged> given;
int unwrap(Nothing tag, Tagged t) { return t.n; }
void test() { Tagged t = given[0]; t.n++; given[0] = t; put(unwrap(t.tag, t)); put(given[1].n); }

//// the scalar layout leaves no gaps, even in a constant buffer
// layout scalar
// storage 1: f32 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23
// uniform 2: f32 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15
// want 0: f32 2 8 18 1 2 9 11
struct S { float2 a; float3 b[2]; float c; };
StructuredBuffer<S> s : register(t1);
cbuffer C : register(b2) { float list[2]; float3 v; float2x3 m; float last; };
void test() { put(s[0].b[0].x); put(s[0].c); put(s[2].a.x); put(list[1]); put(v.x); put(m[0][2]); put(last); }

//// the dx layout packs a structured buffer, and puts a constant buffer in registers
// layout dx
// storage 1: f32 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23
// uniform 2: f32 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19
// want 0: f32 2 8 18 4 5 16 18
struct S { float2 a; float3 b[2]; float c; };
StructuredBuffer<S> s : register(t1);
cbuffer C : register(b2) { float list[2]; float3 v; float2x3 m; float last; };
void test() { put(s[0].b[0].x); put(s[0].c); put(s[2].a.x); put(list[1]); put(v.x); put(m[0][2]); put(last); }

//// a flattened array takes an index that is known only when it runs
// flatten
// storage 1: i32 1 10
// storage 2: i32 0 20
// want 0: i32 20 10
StructuredBuffer<int> parts[2] : register(t1);
void test() { put(parts[parts[0][0]][1]); put(parts[parts[1][0]][1]); }
