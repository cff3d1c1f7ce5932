//// a vector of three is packed only if something lies in its fourth word
// has: packed_float3 a;
// has: float3 c;
// has: = float3(s.a)
struct S { a: vec3f, b: f32, c: vec3f, d: vec4f }
@group(0) @binding(0) var<storage, read_write> s: S;
fn test() { let v = s.a; s.d = v.xyzx + v.yyzz; }

//// a store of three components leaves the fourth word alone
// has: *(device packed_float3*)&points[
@group(0) @binding(0) var<storage, read_write> points: array<vec3f, 2>;
fn test() { points[1] = vec3(1); }

//// a buffer that is one vector of three may end with it
// has: constant packed_float3& tint
@group(0) @binding(0) var<uniform> tint: vec3f;
@group(0) @binding(1) var<storage, read_write> result: f32;
fn test() { result = length(tint); }

//// sizes and alignments become padding
// has: float a;\n    char _padding1[28];\n    float b;\n    char _padding2[28];\n};
struct S { @size(32) a: f32, @align(32) b: f32 }
@group(0) @binding(0) var<storage, read_write> s: array<S, 2>;
fn test() { s[1].b = 1; }

//// the length of an array leaves out what comes before it
// has: uint s_length = (max(buffer_sizes[0], 16u) - 16u) / 16u;
struct S { count: u32, items: array<vec3f> }
@group(0) @binding(0) var<storage, read_write> s: S;
fn test() { s.count = arrayLength(&s.items); }

//// a counter that its test bounds stays signed
// has: i < n; i++)
// has: j <= 100; j += 5)
// has: k > n; k--)
@group(0) @binding(0) var<storage, read_write> total: u32;
fn count(n: i32) {
  for (var i = 0; i < n; i++) { total++; }
  for (var j = 0; j <= 100; j += 5) { total++; }
  for (var k = 9; k > n; k--) { total++; }
}
fn test() { count(i32(total)); }

//// any other counter wraps
// has: i = int(uint(i) + 1u)
// has: j = int(uint(j) + 2u)
// has: k = int(uint(k) + 1u)
// has: m = int(uint(m) + 1u)
// lacks: ++
@group(0) @binding(0) var<storage, read_write> n: i32;
fn test() {
  for (var i = 0; i <= n; i++) {}
  for (var j = 0; j < n; j += 2) {}
  for (var k = 0; k < n; k++) { k = n; }
  for (var m = 0; m <= 2147483647; m++) {}
}

//// a loop that may not end is bounded
// has: turns_high != 0xffffffffu
@group(0) @binding(0) var<storage, read_write> n: i32;
fn test() { while n != 0 {} }

//// reserved names
// has: float kernel_1;
// has: float NAN_1;
// has: float x_M_PI_F_1;
// has: float half3_1;
// has: float select_1(float thread_1)
struct S { kernel: f32, NAN: f32, M_PI_F: f32, half3: f32 }
@group(0) @binding(0) var<storage, read_write> s: S;
fn select(thread: f32) -> f32 { return thread; }
fn test() { s.kernel = select(1); }

//// a member does not hide a type
// has: ::Light Light;\n    ::Light other;
struct Light { power: f32 }
struct Scene { Light: Light, other: Light }
@group(0) @binding(0) var<storage, read_write> scene: Scene;
fn test() { scene.other.power = 1; }

//// literals at the ends of their types
// has: (-2147483647 - 1)
// has: as_type<float>(0x1u)
struct S { i: i32, f: f32 }
@group(0) @binding(0) var<storage, read_write> s: S;
fn test() { s.i = -2147483648; s.f = 0x1p-149; }

//// the faults of drivers
// has: half(precise::tanh(float(s.h)))
// has: fmin(fmax(s.f, s.g), s.f)
// has: float2(as_type<ushort2>(s.u)) / float2(65535.0f)
// has: flags = select(flags, bool2(true), uint2(0u, 1u) ==
enable f16;
struct S { f: f32, g: f32, u: u32, h: f16 }
@group(0) @binding(0) var<storage, read_write> s: S;
fn test() {
  s.h = tanh(s.h);
  s.g = clamp(s.f, s.g, s.f);
  s.f = unpack2x16unorm(s.u).y;
  var flags = vec2(false);
  flags[s.u] = true;
  s.u = u32(all(flags));
}

//// a discarded fragment writes nothing
// has: if (!demoted) {
@group(0) @binding(0) var<storage, read_write> slope: f32;
@fragment fn fs(@location(0) x: f32) {
  if x < 0 { discard; }
  slope = dpdx(x);
}

//// a texture that is read and written has a fence
// has: texture2d<uint, access::read_write> counts
// has: counts.fence();
@group(0) @binding(0) var counts: texture_storage_2d<r32uint, read_write>;
fn test() { textureStore(counts, vec2(0), textureLoad(counts, vec2(1))); }
