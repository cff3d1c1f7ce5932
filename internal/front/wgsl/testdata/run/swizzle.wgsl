//// assignment to swizzles, chains of them, and their components
// want 0: u32 2 1 3 4  2 1 13 24  7 1 13 8  7 6 14 8  7 6 14 50
requires swizzle_assignment;
fn show(v: vec4u) { for (var i = 0; i < 4; i++) { put(v[i]); } }
fn test() {
  var v = vec4u(1, 2, 3, 4);
  v.yx = v.xy; show(v);
  v.ba += vec2(10, 20); show(v);
  let p = &v;
  (p.wyx).zx = vec2(7, 8); show(v);
  v.zy.y = 6; v.zz[1]++; show(v);
  var far = 9;
  v.xw[far] = 50; show(v);
}

//// the right side of a swizzle assignment may change the vector
// want 0: i32 11 12 30 1
var<private> v = vec3(1, 2, 3);
var<private> calls: i32;
fn change() -> vec2i { v = vec3(10, 20, 30); return vec2(10); }
fn where_() -> i32 { calls++; return 0; }
fn test() {
  v.xy += change();
  put(v.x); put(v.y); put(v.z);
  var a: array<vec2i, 2>;
  a[where_()].yx *= 2;
  put(calls);
}

//// a swizzle of a buffer leaves the other components alone
// want 0: f32 2 _ 1 _  _ 4 _ 3
@group(0) @binding(0) var<storage, read_write> out: array<vec4f, 2>;
fn test() { out[0].zx = vec2(1, 2); out[1].ag = vec2(3, 4); }

//// an index into a swizzle is evaluated before the vector is read
// want 0: i32 10
var<private> v = vec2(1, 2);
fn change() -> i32 { v.x = 10; return 1; }
fn test() { put(v.yx[change()]); }
