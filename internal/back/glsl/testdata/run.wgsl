//// a store leaves the padding of nested structures alone
// want 0: u32 1 _ _ _ 2 _ _ _  3 _ _ _ 4 _ _ _
struct Gapped { a: u32, @align(16) b: u32 }
@group(0) @binding(0) var<storage, read_write> results: array<Gapped, 2>;
fn test() { var two = 2u; results = array(Gapped(1, two), Gapped(3, 4)); }

//// a structure whose padding differs between a uniform and a storage buffer
// uniform 1: u32 1 2 _ _ 3 _ _ _
// want 0: u32 1 2 _ _ 3 _ _ _
struct Inner { x: u32, y: u32 }
struct Outer { inner: Inner, @align(16) z: u32 }
struct Holder { outer: Outer }
@group(0) @binding(1) var<uniform> given: Holder;
@group(0) @binding(0) var<storage, read_write> results: array<Outer, 1>;
fn test() { results[0] = given.outer; }

//// names that GLSL keeps to itself
// want 0: i32 28
struct sampler2D { length: i32, float: i32, gl_x: i32 }
fn texelFetch(_in: i32, a__b: i32) -> i32 { return _in + a__b; }
fn test() {
  var uint = sampler2D(1, 2, 3); var VULKAN = 4; var f16vec2 = 5; var gl_Position = 6; var rayQueryEXT = 7; var packed = 0;
  put(texelFetch(uint.length + uint.float + uint.gl_x, VULKAN + f16vec2 + gl_Position + rayQueryEXT + packed));
}

//// a long array is zero on each turn of a loop
// want 0: u32 0 0
var<private> big: array<array<u32, 3>, 50>;
fn test() { for (var i = 0; i < 2; i++) { var a: array<u32, 100>; put(a[7] + big[49][i]); a[7] = 9; } }
