//// constant arithmetic
enable f16;
const_assert 2147483647i + 1i == -2147483648 && 0u - 1u == 0xffffffffu && -7 % 3 == -1 && (-8 >> 1) == -4 && (1 << 62) > 0;
const_assert f32(16777217) == 16777216 && 0.1f != f32(0.1h) && 2049h == 2048h && abs(i32(-2147483648)) < 0;
const a = 9223372036854775807 + 1; // error: abstract integer
const b = 4294967296 * 4294967296; // error: abstract integer
const c = -9223372036854775807 - 2; // error: abstract integer
const d = 1 / 0; // error: divisor is zero
const e = 1.0 % 0.0; // error: divisor is zero
const f = i32(-2147483648) / -1; // error: does not fit in i32
const g = 1e38f * 10; // error: does not fit in f32
const h = 65504h + 1h; // error: does not fit in f16
const i = 1e308 * 10; // error: abstract float
const j = 1i << 31; // error: does not fit in i32
const k = 3u << 31; // error: does not fit in u32
const l = 1u >> 32; // error: less than 32
const m = 1 << 63; // error: abstract integer
const n = u32(-1); // error: does not fit in u32
const o: i32 = 2147483648; // error: does not fit in i32
const p = f16(1e5f); // error: does not fit in f16
const q = bitcast<f32>(0x7f800000u); // error: infinity or a NaN

//// constant functions
const_assert abs(acos(-1) - 3.141592653589793) < 1e-15 && pow(2, 10) == 1024 && log2(8) == 3 && round(2.5) == 2 && fract(-0.25) == 0.75;
const_assert all(cross(vec3(1, 0, 0), vec3(0, 1, 0)) == vec3(0, 0, 1)) && length(vec2(3, 4)) == 5 && dot(vec2(2, 3), vec2(4, 5)) == 23;
const_assert all(reflect(vec2(1, -1), vec2(0, 1)) == vec2(1, 1)) && all(faceForward(vec2(1.0), vec2(1.0), vec2(1.0)) == vec2(-1));
const_assert all(refract(vec2(0, -1), vec2(0, 1), 0.5) == vec2(0, -1)) && all(normalize(vec2(0, 2)) == vec2(0, 1)) && distance(1, 4) == 3;
const_assert frexp(12.0).fract == 0.75 && frexp(12.0).exp == 4 && modf(-2.5).whole == -2 && ldexp(3.0, 2) == 12 && fma(2, 3, 4) == 10;
const_assert determinant(mat3x3(2, 0, 1, 1, 3, 2, 1, 1, 4)) == 18 && smoothstep(0, 2, 1) == 0.5 && step(1, 1) == 1 && sign(-3) == -1;
const_assert mix(2, 4, 0.25) == 2.5 && quantizeToF16(2049) == 2048 && all(unpack2x16snorm(0x80007fff) == vec2(1, -1));
const a = sqrt(-1); // error: at least 0
const b = acos(vec2(0, 2)); // error: from -1 to 1
const c = log(0); // error: greater than 0
const d = exp(100f); // error: does not fit in f32
const e = pow(-1, 2); // error: base must be positive
const f = normalize(vec2(0.0)); // error: length is zero
const g = length(vec2(1e30f)); // error: does not fit in f32
const h = quantizeToF16(1e5); // error: does not fit in f16
const i = unpack2x16float(0x7c00); // error: infinity

//// constant arguments of run-time operations
enable subgroups;
fn f(x: i32, u: u32, y: f32) {
  _ = x / 0; // error: divisor is zero
  _ = vec2(x) % vec2(1, 0); // error: divisor is zero
  _ = y / 0;
  _ = u << 32; // error: less than 32
  _ = clamp(x, 2, 1); // error: above the high bound
  _ = smoothstep(1, 1, y); // error: must differ
  _ = extractBits(u, 30, 3); // error: run past the 32 bits
  _ = insertBits(u, u, 33, 0); // error: run past the 32 bits
  _ = ldexp(y, 129); // error: at most 128
  _ = subgroupShuffle(x, 128); // error: from 0 to 127
  _ = subgroupBroadcast(x, u); // error: must be a const-expression
  _ = quadBroadcast(x, 4); // error: 0 to 3
  _ = (1 << 40) >> u; // error: does not fit in i32
  var v = x; v /= 0; // error: divisor is zero
}

//// a short-circuit guards evaluation, but not types
const_assert !(false && 1 / 0 == 1) && (true || sqrt(-1) > 0) && (true || array(1)[5] == 1);
const a = true && 1 / 0 == 1; // error: divisor is zero
const b = false && 1; // error: cannot be applied
const c = false && array<i32, 1 - 1>()[0] == 0; // error: greater than 0

//// operators
fn f(i: i32, u: u32, x: f32, b: bool, v: vec3f, m: mat2x3f, p: ptr<function, i32>) {
  _ = v * x + 1 - x / v; _ = m * vec2(x); _ = v * m; _ = 2 * m * mat4x2f(); _ = (b & b) | b;
  _ = i + u; // error: i32 and u32
  _ = i * 1.5; // error: i32 and abstract-float
  _ = v + vec2f(); // error: vec3<f32> and vec2<f32>
  _ = m * v; // error: mat2x3<f32> and vec3<f32>
  _ = m + x; // error: cannot be applied
  _ = m == m; // error: cannot be applied
  _ = v < x; // error: cannot be applied
  _ = b < b; // error: cannot be applied
  _ = b ^ b; // error: cannot be applied
  _ = x & x; // error: cannot be applied
  _ = i << i; // error: cannot be applied
  _ = p + 1; // error: cannot be applied
  _ = -u; // error: signed numbers
  _ = !i; // error: works on bool
  _ = ~x; // error: works on integers
  _ = -m; // error: not on mat2x3<f32>
  _ = *i; // error: needs a pointer
  _ = &i; // error: a parameter cannot change
}

//// access
struct S { alpha: f32 }
@group(0) @binding(0) var<storage> list: array<f32>;
fn f(s: S, x: f32) {
  var v = vec3f(); var a = array(1, 2);
  _ = v.zyx.xx.g; _ = (&v).xy; _ = (&a)[1]; _ = list[1000];
  _ = s.alhpa; // error: did you mean 'alpha'
  _ = v.w; // error: past the end
  _ = v.xg; // error: cannot mix
  _ = v.xxxxx; // error: at most 4
  _ = v.s; // error: has no member
  _ = x.x; // error: has no members
  _ = x[0]; // error: cannot be indexed
  _ = a[x]; // error: must be an i32 or u32
  _ = a[2]; // error: indices are 0 to 1
  _ = list[-1]; // error: out of bounds
  _ = &v.x; // error: a vector's component
  _ = &v.xy; // error: a swizzle
  _ = list; // error: cannot be copied as a whole
}

//// constructors
struct S { a: f32, b: u32 }
fn f(i: i32) {
  _ = vec4(vec2(1, 2), 3.0, 4); _ = vec3f(vec3(i)); _ = mat2x2(vec2(1, 2), vec2(3, 4)); _ = S(1, 2); _ = array(1, 2.0, 3f); _ = vec3();
  _ = vec3f(i); // error: is made of f32
  _ = vec3f(1, 2); // error: the arguments give 2
  _ = vec2(i, 1u); // error: of one type
  _ = mat2x2f(1); // error: the arguments give 1
  _ = mat2x2f(vec2f(), 1, 2); // error: or of 2 columns
  _ = mat2x2(i, i, i, i); // error: f32 or f16
  _ = f32(1, 2); // error: converts one scalar
  _ = array<i32, 2>(1); // error: has 2 elements
  _ = array(); // error: needs a template list
  _ = S(1, i); // error: the member 'b'
  _ = array<i32>(); // error: has no constructor
  _ = atomic<i32>(); // error: has no constructor
}

//// built-in functions
@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
@group(0) @binding(2) var image: texture_storage_2d<r32uint, write>;
var<workgroup> counter: atomic<u32>;
fn f(i: i32, x: f32) {
  let a: f32 = max(1, 2.5); let b: u32 = min(1, 2); let c: f32 = sqrt(4);
  let d: u32 = select(1, 2, i > 0); // error: its value is i32
  _ = max(i, x); // error: cannot be called with (i32, f32)
  _ = sqrt(i); // error: cannot be called
  _ = abs<f32>(x); // error: no template arguments
  _ = bitcast<vec2u>(x); // error: number of bits
  _ = bitcast<bool>(i); // error: works on numbers
  _ = bitcast(x); // error: is called as in
  _ = arrayLength(x); // error: takes a pointer to a runtime-sized array
  _ = workgroupUniformLoad(x); // error: takes a pointer
  _ = atomicAdd(&counter, i); // error: cannot be called
  _ = counter; // error: cannot be read directly
  _ = textureSampleLevel(t, s, vec2(x), 0, vec2(i)); // error: must be a const-expression
  _ = textureSampleLevel(t, s, vec2(x), 0, vec2(8, 0)); // error: from -8 to 7
  _ = textureGather(4, t, s, vec2(x)); // error: from 0 to 3
  _ = textureLoad(image, vec2(0)); // error: cannot be called
  textureStore(image, vec2(0), vec4(x)); // error: cannot be called
}

//// buffer views
@group(0) @binding(0) var<storage, read_write> b: buffer<32>;
fn small(p: ptr<storage, buffer<16>, read_write>) {}
fn large(p: ptr<storage, buffer<64>, read_write>) {}
fn f(n: u32) {
  small(&b); _ = bufferView<vec4f>(&b, 16); _ = bufferArrayView<array<u32>>(&b, n, 32);
  large(&b); // error: the parameter 'p'
  _ = bufferView<vec4f>(&b, 8); // error: multiple of 16
  _ = bufferView<vec4f>(&b, 32); // error: ends at byte 48
  _ = bufferView<mat4x4f>(&b, n); // error: ends at byte 64
  _ = bufferView<u32>(&b, -4); // error: cannot be negative
  _ = bufferView<bool>(&b, 0); // error: cannot be viewed as
  _ = bufferArrayView<u32>(&b, 0, 4); // error: runtime-sized array
  _ = bufferArrayView<array<vec2u>>(&b, 0, 12); // error: plus a multiple of 8
  _ = bufferLength(&n); // error: a parameter cannot change
}

//// subgroup matrices
enable chromium_experimental_subgroup_matrix;
@group(0) @binding(0) var<storage> data: array<f32, 64>;
alias Left = subgroup_matrix_left<f32, 8, 8>;
var<workgroup> w: Left; // error: cannot be in the workgroup
fn f() {
  _ = subgroupMatrixLoad<Left, row_major>(&data, 0, 7); // error: at least 8
  _ = subgroupMatrixLoad<Left, row_major>(&data, 1, 8); // error: ends at element 65
  subgroupMatrixStore<row_major>(&data, 0, Left(), 8); // error: that it may access
  _ = subgroupMatrixMultiply<f32>(Left(), Left()); // error: cannot give a result
  _ = subgroupMatrixScalarAdd(Left(), 1i); // error: goes with f32
}

//// subgroup matrices compile
enable chromium_experimental_subgroup_matrix;
@group(0) @binding(0) var<storage, read_write> data: array<i32>;
@group(0) @binding(1) var<storage, read_write> count: atomic<u32>;
var<workgroup> tile: buffer<256>;
@compute @workgroup_size(32) fn main() {
  let a = subgroupMatrixLoad<subgroup_matrix_left<i8, 8, 8>, col_major>(bufferView<array<vec2u>>(&tile, 0), 0, 2);
  var sum = subgroupMatrixMultiply<i32>(subgroupMatrixScalarMultiply(a, 300), subgroup_matrix_right<i8, 8, 8>(-1));
  sum = subgroupMatrixMultiplyAccumulate(a, subgroup_matrix_right<i8, 8, 8>(), subgroupMatrixScalarSubtract(sum, 1));
  subgroupMatrixStore<row_major>(&data, 0, sum, 8);
  storageBarrier();
  atomicAdd(&count, 1);
}
