//// derivatives and subgroups need no uniform control flow
@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
    if x > 0 { return subgroupAdd(dpdx(x)); }
    return 0;
}
//// a filter can ask for it again, and barriers always need it
@diagnostic(error, derivative_uniformity) @fragment fn main(@location(0) x: f32) {
    if x > 0 { _ = dpdx(x); } // error: uniform
}
@compute @workgroup_size(2) fn other(@builtin(local_invocation_index) i: u32) {
    if i > 0 { workgroupBarrier(); } // error: uniform
}
//// textures of u64
@group(0) @binding(0) var depths: texture_storage_2d<r64uint, atomic>;
@group(0) @binding(1) var earlier: texture_storage_2d_array<r64uint, read>;
@group(0) @binding(2) var cleared: texture_storage_2d<r64uint, write>;
@group(0) @binding(3) var bits: texture_storage_3d<r32uint, atomic>;
override shift = 3u;
fn test() {
    textureAtomicMax(depths, textureDimensions(depths) / 2, textureLoad(earlier, vec2(0), 1).x >> shift);
    textureAtomicMin(depths, vec2(0), u64(shift));
    textureStore(cleared, vec2(0), vec4(0));
    textureAtomicOr(bits, vec3(0), 1);
    textureAtomicXor(bits, vec3(0), 1);
}
//// what the rules do not take
@group(0) @binding(0) var depths: texture_storage_2d<r64uint, atomic>;
@group(0) @binding(1) var wide: texture_storage_2d<rg32uint, atomic>;
@group(0) @binding(2) var<uniform> tight: array<u64, 2>; // unsupported: needs a layout that std140 has
var<workgroup> count: atomic<u32>;
override o: u64; // unsupported: cannot be u64
const a = 1li; // unsupported: only u64
const b = 18446744073709551616lu; // error: does not fit in u64
const c: u64 = -1; // error: does not fit in u64
const d = 1lu + 1; // error: must be a const-expression
const e: f32 = 3.5e38; // error: does not fit in f32
const f = bitcast<f32>(0x7f800000u); // error: must be a const-expression
struct S { @location(0) x: u64 } // error: cannot hold u64
fn test() {
    textureAtomicAdd(depths, vec2(0), 1); // error: cannot be used with the texel format r64uint
    textureAtomicAdd(wide, vec2(0), 1); // error: cannot be used with the texel format rg32uint
    count += 1; // error: cannot be assigned to directly
    _ = -1lu; // error: works on signed numbers
    _ = 1lu << 64; // error: less than 64 bits
    _ = vec2(1, 2)[0lu]; // error: an index must be an i32 or u32
}
