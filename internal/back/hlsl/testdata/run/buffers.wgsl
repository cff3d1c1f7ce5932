//// a uniform buffer that no cbuffer can declare
// uniform 1: f32 1 2 3 4 5 6 7 8
// storage 2: 1
// want 0: f32 3 4 6 8
struct Data { m: mat3x2f, tail: vec2f }
@group(0) @binding(1) var<uniform> data: Data;
@group(0) @binding(2) var<storage> i: u32;
fn test() { put(data.m[i].x); put(data.m[i][i]); let all = data; put(all.m[2].y); put(all.tail.y); }

//// a structure with padding in a cbuffer
// uniform 1: f32 1 0 2 3 4 0 5 6
// storage 2: 1
// want 0: f32 4 5 6 3
struct Item { a: f32, b: vec2f }
@group(0) @binding(1) var<uniform> items: array<Item, 2>;
@group(0) @binding(2) var<storage> i: u32;
fn test() { let item = items[i]; put(item.a); put(item.b.x); put(item.b.y); put(items[0].b.y); }

//// a member after a matrix of three rows
// uniform 1: f32 1 2 3 0 4 5 6 0 7 0 0 0
// want 0: f32 6 7
struct Inner { m: mat2x3f, after: f32 }
struct Outer { inner: Inner }
@group(0) @binding(1) var<uniform> outer: Outer;
fn test() { put(outer.inner.m[1].z); put(outer.inner.after); }

//// a store leaves padding alone
// want 0: f32 1 _ _ _ 2 3 4 _
struct Padded { a: f32, b: vec3f }
@group(0) @binding(0) var<storage, read_write> out: Padded;
fn test() { out = Padded(1, vec3(2, 3, 4)); }

//// the length of an array after a header
// storage 1: 9 9 9 9 1 2 3 4 5 6 7 8
// want 0: 2 7 7
struct List { header: u32, items: array<vec3u> }
@group(0) @binding(1) var<storage> list: List;
fn test() { put(arrayLength(&list.items)); put(list.items[1].z); put(list.items[list.header].z); }

//// long arrays start as zero
// storage 1: 40
// want 0: 0 0 5 0
@group(0) @binding(1) var<storage> i: u32;
var<private> table: array<array<u32, 50>, 2>;
fn last(a: array<u32, 41>) -> u32 { return a[i]; }
fn test() {
    var local: array<u32, 64>;
    local[1] = 5;
    put(table[1][i]); put(local[i]); put(local[i - 39]); put(last(array<u32, 41>()));
}

//// stores through computed indices
// storage 1: 1
// want 0: f32 0 5 6 0 7
struct Holder { list: array<vec2f, 2> }
@group(0) @binding(1) var<storage> i: u32;
fn test() {
    var v: vec2f; v[i] = 5;
    var m: mat2x2f; m[i][i] = 6;
    var h: Holder; h.list[i][i] = 7;
    put(v.x); put(v.y); put(m[1].y); put(h.list[1].x); put(h.list[1].y);
}

//// the largest powers of two, and the sign of frexp
// storage 1: f32 0.5 -6
// storage 2: i32 128
// want 0: f32 1 -0.75 3
@group(0) @binding(1) var<storage> x: vec2f;
@group(0) @binding(2) var<storage> e: i32;
fn test() { put(ldexp(x.x, e) / 0x1p127); put(frexp(x.y).fract); put(f32(frexp(x.y).exp)); }
