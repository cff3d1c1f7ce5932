//// division is defined for every divisor
// storage 1: i32 7 -7 2 -2 0 -1 -2147483648
// want 0: i32 3 -3 -3 3  1 -1 1 -1  7 0 -2147483648 0  7 0 -7 7 0 1
@group(0) @binding(1) var<storage> v: array<i32>;
fn test() {
  put(v[0] / v[2]); put(v[1] / v[2]); put(v[0] / v[3]); put(v[1] / v[3]);
  put(v[0] % v[2]); put(v[1] % v[2]); put(v[0] % v[3]); put(v[1] % v[3]);
  put(v[0] / v[4]); put(v[0] % v[4]); put(v[6] / v[5]); put(v[6] % v[5]);
  put(i32(u32(v[0]) / u32(v[4]))); put(i32(u32(v[0]) % u32(v[4])));
  let q = v[0] / vec2(v[5], v[4]);
  put(q.x); put(q.y); put(v[6] % -1); put(v[0] % 3);
}

//// shifts take the count modulo 32
// storage 1: u32 33 32 0x80000000
// want 0: u32 2 1 0x40000000 0xc0000000 6
@group(0) @binding(1) var<storage> v: array<u32>;
fn test() {
  put(1u << v[0]); put(1u << v[1]); put(v[2] >> v[0]); put(u32(i32(v[2]) >> v[0]));
  var x = 3u; x <<= v[0]; put(x);
}

//// conversions to integers saturate
// storage 1: f32 1e20 -1e20 -3.9 3.9
// want 0: u32 2147483520 0x80000000 4294967040 0 0xfffffffd 3 0  2147483520 4294967040 2147483647 1 0
@group(0) @binding(1) var<storage> v: array<f32>;
fn test() {
  put(u32(i32(v[0]))); put(u32(i32(v[1]))); put(u32(v[0])); put(u32(v[1]));
  put(u32(i32(v[2]))); put(u32(v[3])); put(u32(v[2]));
  put(u32(i32(1e20f))); put(u32(1e20f)); put(u32(i32(1e20))); put(u32(bool(v[2]))); put(u32(bool(-0.0)));
}

//// abstract numbers keep 64 bits until they are used
// want 0: u32 4000000000 16777217 1 0x3f000000 3 0x80000000 1
const big = 1 << 40;
fn test() {
  put(4 * 1000 * 1000 * 1000); put(u32(16777216.0 + 1)); put(big >> 40); put(bitcast<u32>(1 / 2.0));
  _ = big; put(7 / 2); put(u32(2147483647i + 1i)); put(u32(0.1 + 0.2 != 0.3));
}

//// bit functions
// storage 1: u32 0 0x00f00000 0xfffffff0 40 4 8
// want 0: u32 32 8 32 20 4 0xffffffff 23 3 20 0x00000f00  0 0xff 0xffffffff 0x0fffffff 0x00f00f00 0x00f00000
@group(0) @binding(1) var<storage> v: array<u32>;
fn test() {
  put(countLeadingZeros(v[0])); put(countLeadingZeros(v[1])); put(countTrailingZeros(v[0])); put(countTrailingZeros(v[1]));
  put(countOneBits(v[1])); put(firstLeadingBit(v[0])); put(firstLeadingBit(v[1])); put(u32(firstLeadingBit(i32(v[2]))));
  put(firstTrailingBit(v[1])); put(reverseBits(v[1]));
  put(extractBits(v[2], v[3], v[4])); put(extractBits(v[2], v[4], v[5])); put(u32(extractBits(i32(v[2]), v[4], v[5])));
  put(extractBits(v[2], v[4], v[3])); put(insertBits(v[1], v[2], v[4], v[5])); put(insertBits(v[1], v[2], v[3], v[5]));
}

//// packing, at run time and at compile time
// storage 1: u32 0x80ff7f01 300
// want 0: u32 32514 97539 0x2c02ff01 0x7f0280ff 0xff020100 0xffffff80 128 0xff800000 0xc0003c00  32514 97539 0x2c02ff01 0x7f0280ff 0xffffff80 0xff800000 0xc0003c00
@group(0) @binding(1) var<storage> v: array<u32>;
fn test() {
  let n = i32(v[1]);
  put(u32(dot4I8Packed(v[0], v[0]) - 1)); put(dot4U8Packed(v[0], v[0]));
  put(pack4xI8(vec4(1, -1, 2, n))); put(pack4xI8Clamp(vec4(-1, -n, 2, n))); put(pack4xU8Clamp(vec4(0, 1, 2, v[1])));
  put(u32(unpack4xI8(v[0]).w)); put(unpack4xU8(v[0]).w);
  put(pack4x8unorm(vec4(-1, 0, 0.502, f32(n)))); put(pack2x16float(vec2(f32(n - 299), -2)));
  const c = 0x80ff7f01u;
  put(u32(dot4I8Packed(c, c) - 1)); put(dot4U8Packed(c, c)); put(pack4xI8(vec4(1, -1, 2, 300))); put(pack4xI8Clamp(vec4(-1, -300, 2, 300)));
  put(u32(unpack4xI8(c).w)); put(pack4x8unorm(vec4(-1, 0, 0.502, 300))); put(pack2x16float(vec2(1, -2)));
}

//// functions that SPIR-V defines for fewer arguments
// storage 1: f32 2.5 3.5 0.25 -7.5
// want 0: f32 2 4 0.84375 0.15625 -1.5 1 2 0.625 2 -0.5 -7 10 1.5
@group(0) @binding(1) var<storage> v: array<f32>;
fn test() {
  put(round(v[0])); put(round(v[1])); put(smoothstep(1, 0, v[2])); put(smoothstep(0, 1, v[2])); put(v[3] % 2); put(saturate(v[0]));
  put(f32(clamp(5, i32(v[1]), i32(v[0]))));
  let f = frexp(v[0]); put(f.fract); put(f32(f.exp));
  let m = modf(v[3]); put(m.fract); put(m.whole); put(ldexp(v[0], 2));
  put(mix(vec2(1.0), vec2(3.0), v[2]).y);
}

//// matrices are columns, at run time and at compile time
// storage 1: f32 1 2 3 4 5 6
// want 0: f32 22 28  5 11 17  22 28 49 64 -2 7 10 3  22 28 5 17 49 -2 3
@group(0) @binding(1) var<storage> m: mat3x2f;
fn test() {
  let a = m * vec3(1, 2, 3); put(a.x); put(a.y);
  let b = vec2(1, 2) * m; put(b.x); put(b.y); put(b.z);
  let p = m * mat2x3(1, 2, 3, 4, 5, 6); put(p[0][0]); put(p[0][1]); put(p[1][0]); put(p[1][1]);
  put(determinant(mat2x2(m[0], m[1]))); put((m + mat3x2f(0, 0, 0, 0, 0, 1))[2].y); put((2 * m)[2].x); put(transpose(m)[0].y);
  const c = mat3x2(1, 2, 3, 4, 5, 6);
  put((c * vec3(1, 2, 3)).x); put((c * vec3(1, 2, 3)).y); put((vec2(1, 2) * c).x); put((vec2(1, 2) * c).z);
  put((c * mat2x3(1, 2, 3, 4, 5, 6))[1][0]); put(determinant(mat2x2(c[0], c[1]))); put(transpose(c)[0].y);
}

//// half precision
// storage 1: f16 1.5 2048 -0.25 65504
// want 0: f16 2048 -0.375 0.5 2 1.5 -2
enable f16;
@group(0) @binding(1) var<storage> v: array<f16>;
fn test() {
  put(v[1] + 0.5); put(v[0] * v[2]); put(f16(u32(v[3]) == 65504) / 2); put(f16(f32(v[0]) + 0.5));
  let pair = bitcast<vec2h>(bitcast<u32>(vec2(v[0], -2)));
  put(pair.x); put(pair.y);
}
