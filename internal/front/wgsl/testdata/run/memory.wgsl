//// indices are clamped
// storage 1: i32 9 -1 1
// want 0: i32 30 30 20 3 3 1 4 7 77 5
@group(0) @binding(1) var<storage> i: array<i32>;
const table = array(10, 20, 30);
fn last(a: array<i32, 2>, n: i32) -> i32 { return a[n]; }
fn test() {
  put(table[i[0]]); put(table[i[1]]); put(table[i[2]]);
  let v = vec3(1, 2, 3); put(v[i[0]]);
  put(i32(arrayLength(&i))); put(i[i[0]]);
  let m = mat2x2f(1, 2, 3, 4); put(i32(m[i[0]][i[0]]));
  put(last(array(6, 7), i[0]));
  var a = array(1, 2); var after = 5;
  a[i[0]] = 77; put(a[1]); put(after);
}

//// a store leaves padding alone
// want 0: u32 1 3*_ 2 3 4 _  f32 1 2 3 _ 4 5 6 _  u32 7 7 7 _ 0 0 0 _ 0 0 0 _ 0 0 0 _ 8 8 8 _  9 3*_
struct S { a: u32, b: vec3u, m: mat2x3f, list: array<vec3u, 5>, @size(16) c: u32 }
@group(0) @binding(0) var<storage, read_write> out: S;
fn test() { out = S(1, vec3(2, 3, 4), mat2x3(1, 2, 3, 4, 5, 6), array(vec3(7u), vec3u(), vec3u(), vec3u(), vec3(8u)), 9); }

//// one structure in every address space
// uniform 1: i32 1 0 0 0  2 2 2 2 3 3 3 3
// want 0: i32 1 _ _ _ 2 2 2 2 3 3 3 30
struct S { a: i32, b: array<vec4i, 2> }
@group(0) @binding(1) var<uniform> u: S;
@group(0) @binding(0) var<storage, read_write> out: S;
var<workgroup> w: S;
var<private> p: S;
fn change(s: S) -> S { var t = s; t.b[1].w *= 10; return t; }
fn test() { w = u; p = w; out = change(p); }

//// a long array is copied between layouts
// storage 1: u32 19*1 2
// want 0: u32 19*1 2
@group(0) @binding(1) var<storage> a: array<u32, 20>;
@group(0) @binding(0) var<storage, read_write> out: array<u32, 20>;
fn test() { var copy = a; out = copy; }

//// a uniform buffer has WGSL's layout where std140 differs
// uniform 1: f32 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15
// storage 2: i32 2
// want 0: f32 3 4 5 8 10 11 15 12
struct U { m: mat3x2f, list: array<f32, 5>, last: f32, v: vec4f }
@group(0) @binding(1) var<uniform> u: U;
@group(0) @binding(2) var<storage> i: i32;
fn first(p: ptr<uniform, vec4f>) -> f32 { return p.x; }
fn test() {
  put(u.m[1].y); put(u.m[i].x); put(u.m[i][i]); put(u.list[i]);
  let all = u; put(all.list[4]); put(all.last); put(all.v.w); put(first(&u.v));
}

//// half-precision matrices in a uniform buffer
// uniform 1: f16 0 1 2 3 4 5 6 7
// want 0: f32 1 6 5
enable f16;
@group(0) @binding(1) var<uniform> m: mat2x4h;
fn test() { var i = 1; put(f32(m[0][i])); put(f32(m[1][i + 1])); put(f32(m[1][i])); }

//// pointers into variables pass through calls
// storage 1: i32 1 2 3
// want 0: i32 11 5 12 21 3 6 13
struct S { a: i32, list: array<i32, 3> }
@group(0) @binding(1) var<storage, read_write> buffer: array<i32>;
var<private> p: S;
var<workgroup> w: array<S, 2>;
fn add(x: ptr<function, i32>) { *x += 10; }
fn second(s: ptr<function, S>) { add(&s.list[1]); }
fn bump(x: ptr<private, i32>) { *x += 21; }
fn six(x: ptr<workgroup, i32>) { *x = 6; }
fn size(a: ptr<storage, array<i32>, read_write>) -> i32 { a[2] += 10; return i32(arrayLength(a)); }
fn test() {
  var s = S(1, array(5, 2, 0)); var i = 1;
  let held = &s.list[i]; i = 0;
  add(&s.a); second(&s); put(s.a); put(s.list[i]); put(*held);
  bump(&p.list[2]); put(p.list[2]); put(size(&buffer));
  six(&w[1].list[i]); put(w[1].list[0]); put(buffer[2]);
}

//// immediate data
// push: u32 5 0 f32 1.5 2
// want 0: f32 8.5
struct Push { n: u32, v: vec2f }
var<immediate> push: Push;
fn test() { put(f32(push.n) + push.v.x + push.v.y); }

//// buffer views
// storage 1: u32 8 f32 0 1.5 2.5 u32 4 5 6 7
// want 0: f32 32 1.5 6 5 2 7 16 0 9 8
// want 1: u32 8 f32 0 1.5 2.5 u32 4 5 60 7
struct Tail { head: vec2f, rest: array<u32> }
@group(0) @binding(1) var<storage, read_write> bytes: buffer;
var<workgroup> scratch: buffer<32>;
fn half_of(p: ptr<workgroup, buffer<16>>) -> u32 { return any_size(p); }
fn any_size(p: ptr<workgroup, buffer>) -> u32 { return bufferLength(p); }
fn test() {
  let offset = *bufferView<u32>(&bytes, 0);
  put(f32(bufferLength(&bytes))); put(bufferView<vec2f>(&bytes, offset).x); put(f32(arrayLength(bufferView<array<u32>>(&bytes, offset))));
  let tail = bufferArrayView<Tail>(&bytes, offset, 16);
  put(f32(tail.rest[9])); put(f32(arrayLength(&tail.rest)));
  bufferView<array<u32>>(&bytes, 16)[2] = 60; put(f32(bufferView<vec4u>(&bytes, offset * 2 + 3).w));
  put(f32(half_of(&scratch)));
  put(*bufferView<f32>(&scratch, 12)); *bufferView<vec2f>(&scratch, 8) = vec2(1, 9); put(*bufferView<f32>(&scratch, 12));
  put(f32(*bufferView<u32>(&bytes, offset * 100)));
}

//// buffer views of halves
// storage 1: f16 1 2 3 4 5 6
// want 1: f16 1 7 3 4 3 4
enable f16;
@group(0) @binding(1) var<storage, read_write> bytes: buffer;
fn test() {
  *bufferView<f16>(&bytes, 2) = 7;
  *bufferView<u32>(&bytes, 8) = *bufferView<u32>(&bytes, 4);
}
