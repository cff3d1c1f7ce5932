//// an atomic can be assigned to
// want 0: 7 9
var<workgroup> counts: array<atomic<u32>, 2>;
fn test() {
    counts[1] = 7;
    put(atomicAdd(&counts[1], 2));
    put(atomicLoad(&counts[1]));
}
//// the largest f32 and infinity
// storage 1: f32 1e38
// want 0: 0x7f7fffff 0xff7fffff 0x7f7fffff 1 1
@group(0) @binding(1) var<storage> x: f32;
const largest: f32 = 3.40282347e+38;
fn test() {
    put(bitcast<u32>(largest));
    put(bitcast<u32>(f32(-3.4028235e38)));
    put(bitcast<u32>(3.4028235e38f));
    put(u32(x < bitcast<f32>(0x7f800000u)));
    put(u32(-x > bitcast<f32>(0xff800000u) * 2));
}
//// arithmetic in u64
// storage 1: 0xffffffff 0 3 0x80000000 33 0
// want 0: 0 1  0x80000000 0  0xfffffffd 0x7fffffff  0 2  0 0x80000000  0xffffffff 0  0xffffffff 0xffffffff  1 1 0
@group(0) @binding(1) var<storage> v: array<u64>;
fn both(x: u64) { put(u32(x)); put(u32(x >> 32)); }
fn test() {
    both(v[0] + 1);
    both(v[1] / 0x100000000lu);
    both(~v[1] + 1);
    both(1lu << (u32(v[2]) + 64));
    both(0xfffffffffffffffflu / 2 + 1);
    both(v[0] / (v[2] - 33));
    both(0lu - 1);
    put(u32(v[1] > v[0]));
    put(u32(0xfffffffffffffffflu > 1));
    put(u32(all(vec2(v[0], 2) == vec2<u64>(2))));
}
//// conversions of u64
// storage 1: i32 -2 f32 1e10 -1
// want 0: 0xfffffffe 0xffffffff  0xfffffffe 0xffffffff  0xfffffffe 0  1410065408 2  1410065408 2  0 0  1 1 5 6
struct In { i: i32, large: f32, negative: f32 }
@group(0) @binding(1) var<storage> v: In;
fn both(x: u64) { let halves = bitcast<vec2u>(x); put(halves.x); put(halves.y); }
fn test() {
    both(u64(v.i));
    both(u64(-2i));
    both(u64(u32(v.i)));
    both(u64(v.large));
    both(u64(1e10));
    both(u64(v.negative));
    put(u32(f32(u64(v.i)) > 1e19 && f32(0xfffffffffffffffflu) > 1e19));
    put(u32(i32(u64(v.i)) == -2));
    both(bitcast<u64>(vec2u(5, 6)));
}
