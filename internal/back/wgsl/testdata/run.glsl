//// padded elements and narrow matrices in a uniform buffer
// uniform 1: f32 1 _ _ _ 2 _ _ _ 3 _ _ _ 4 5 _ _ 6 7 _ _ 8 _ _ _ 9 _ _ _ 10
// want 0: f32 1 3 2 4 5 6 7 7 8 9 10
struct Small { float x; };
layout(binding = 1) uniform U { float first; float a[2]; mat2 m; Small s[2]; float last; };
void main() {
    float copy[2] = a;
    put(first); put(a[count]); put(copy[0]);
    mat2 whole = m;
    put(whole[0].x); put(whole[0].y); put(m[1].x); put(m[1][1]); put(m[count - 6].y);
    Small both[2] = s;
    put(both[0].x); put(s[1].x); put(last);
}

//// row-major matrices
// storage 1: f32 1 2 3 _ 4 5 6 _ 1 2 3 4
// want 0: f32 2 5 6 3 9 12 2
// want 1: f32 1 20 30 _ 4 50 6 _ 5 7 6 8
layout(binding = 1, row_major) buffer B { mat3x2 m; mat2 square; } b;
void main() {
    vec2 column = b.m[count + 1];
    put(column.x); put(column.y); put(b.m[2][1]); put(b.m[count - 1].x);
    put((vec2(1, 0) * b.m * 2.0 + vec2(0, 1) * b.m).y);
    put((b.m * vec3(0, 0, 2)).y); put(b.square[1][0]);
    b.m[1] = vec2(20, 50);
    b.m[2][0] = 30;
    b.square = mat2(5, 6, 7, 8);
}

//// a store to a narrow matrix leaves its padding
// want 1: f32 1 2 _ _ 3 4 _ _
layout(binding = 1, std140) buffer B { mat2 m; };
void main() { m = mat2(1, 2, 3, 4); }

//// push constants that start late, and are packed more tightly than a uniform buffer may be
// push: f32 0 1 2 3 4
// want 0: f32 1 2 3 4
struct Pair { float x, y; };
layout(push_constant) uniform P { layout(offset = 4) float a; Pair pair; float b; };
void main() { put(a); put(pair.x); put(pair.y); put(b); }

//// a member right after a small structure
// push: f32 1 2
// want 0: f32 1 2
struct Small { float x; };
layout(push_constant) uniform P { Small s; float after; };
void main() { put(s.x); put(after); }

//// only the variable with atomic operations has atomic types
// storage 1: 1 2 3 4
// uniform 2: 7 8 9 10
// want 0: 1 11 4 8 3 30
// want 1: 7 8 9 11
struct Tally { uvec2 bins; uint plain; uint total; };
layout(binding = 1) buffer B { Tally tally; };
layout(binding = 2) uniform U { Tally start; };
shared Tally scratch;
shared uint many[6];
void main() {
    put(atomicAdd(tally.bins.x, 10u));
    Tally copy = tally;
    put(copy.bins.x); put(copy.total);
    scratch = start;
    put(scratch.bins.y);
    tally = scratch;
    atomicAdd(tally.total, 1u);
    many = uint[](0u, 1u, 2u, 3u, 4u, 5u);
    put(atomicExchange(many[3], 30u));
    uint all[6] = many;
    put(all[3]);
}

//// exchanges that are strong, and atomics on floats
#extension GL_EXT_shader_atomic_float : require
// storage 1: i32 5 f32 1.5
// want 0: f32 5 5 1.5 3.5
// want 1: i32 9 f32 3.5
layout(binding = 1) buffer B { int n; float sum; };
void main() {
    put(float(atomicCompSwap(n, 4, 7))); put(float(atomicCompSwap(n, 5, 9)));
    put(atomicAdd(sum, 2.0)); put(sum);
}

//// buffers that share a binding
// storage 1: f32 1 2 3 4
// want 0: f32 2 7
layout(binding = 1) buffer Scalars { float scalars[]; };
layout(binding = 1) buffer Vectors { vec2 vectors[]; };
void main() { put(scalars[1]); put(vectors[1].x + vectors[1].y); }

//// constant expressions that a browser would refuse
// want 0: 1 1 0 0x7f800000 0xff800000 7 1
layout(constant_id = 3) const int none = 0;
const int ratio = 8 / none;
const float table[2] = float[](1.0 / 0.0, -1.0 / 0.0);
float far = 1.0 / 0.0;
void main() {
    uint small[2] = uint[](7u, 8u);
    put(uint(isinf(far))); put(uint(isnan(uintBitsToFloat(0x7fc00000u)))); put(uint(isnan(far)));
    put(floatBitsToUint(table[count - 3])); put(floatBitsToUint(table[count - 3]));
    if (count > 100) {
        put(uint(count / none + count % 0 + ratio + (count << 40)) + small[none + 2]);
        put(uint(clamp(float(count), 2.0, 1.0) + smoothstep(1.0, 1.0, float(count)) + ldexp(float(count), 200)));
        put(bitfieldExtract(uint(count), 30, 9) + uint(1.0 / float(none)));
    }
    put(small[none]); put(uint(3.4028235e38 > float(count)));
}

//// a size and a constant with one ID keep their own defaults
// want 0: 1 32
layout(local_size_x_id = 0) in;
layout(constant_id = 0) const uint block = 32;
void main() { put(gl_WorkGroupSize.x); put(block); }

//// both follow the host
// constant 0: 2
// want 1: 2 2
layout(local_size_x_id = 0) in;
layout(constant_id = 0) const int block = 32;
layout(binding = 1) buffer B { int seen[]; };
void main() { seen[gl_LocalInvocationIndex] = block; }

//// a fence in a branch
// want 1: 5 5 5 5
layout(local_size_x = 4) in;
layout(binding = 1) buffer B { uint seen[]; };
shared uint value;
void main() {
    if (gl_LocalInvocationIndex == 0u) { value = 5u; memoryBarrierShared(); }
    barrier();
    seen[gl_LocalInvocationIndex] = value;
}

//// ballots
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_vote : require
// want 1: 2 0 1 2 1 1 0 1 2 0 1 2 2 2 1 1 2 1 1 2 4 4 1 1 2 2 1 2 8 8 0 1
layout(local_size_x = 4) in;
layout(binding = 1) buffer B { uvec4 seen[]; };
void main() {
    uint id = gl_SubgroupInvocationID;
    uvec4 b = subgroupBallot(id == 1u || id == 2u);
    seen[2u * id] = uvec4(subgroupBallotBitCount(b), subgroupBallotExclusiveBitCount(b),
        subgroupBallotFindLSB(b), subgroupBallotFindMSB(b));
    seen[2u * id + 1u] = uvec4(gl_SubgroupEqMask.x, gl_SubgroupGeMask.x & gl_SubgroupLeMask.x,
        subgroupInverseBallot(b), subgroupAllEqual(b));
}

//// geometry of scalars, and a choice of matrices
// want 0: f32 -1 -3 4 2
void main() {
    float x = float(count) - 3.0;
    put(normalize(x)); put(reflect(-x, 1.0)); put(faceforward(4.0, x, 1.0));
    put((x < 0.0 ? mat2(2.0) : mat2(3.0))[1][1]);
}

//// arguments that alias each other, or a global
// want 0: i32 11 2 22
int total = 1;
void both(inout int a, inout int b) { a += 10; b += 10; }
void add(inout int a) { total++; put(total); a += 20; }
void main() {
    int x = 1;
    both(x, x);
    put(x);
    total = 1;
    x = 2;
    add(x);
    put(x);
    if (count > 100) add(total);
}
