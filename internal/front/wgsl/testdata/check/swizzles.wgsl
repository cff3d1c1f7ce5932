//// what cannot be assigned to
@group(0) @binding(0) var<storage> fixed: vec4f;
fn f() {
  var v: vec4f;
  let w = v;
  w.xy = vec2f(); // error: a 'let' cannot change
  fixed.xy = vec2f(); // error: it is read-only
  v.xy = vec3f(); // error: cannot assign vec3<f32>
  v.xyx.xz = vec2f(); // error: names a component twice
  v.xy[2] = 1; // error: out of bounds
  v.xy++; // error: works only on an i32 or u32
  _ = &v.xy.x; // error: a swizzle
}

//// only a swizzle of all the components makes a vector uniform again
var<private> differs: vec2i;
fn all_() { var v = differs; v.yx = vec2(0); if v.x > 0 { workgroupBarrier(); } }
fn some() { var v = differs.xyx; v.yx = vec2(0); if v.x > 0 { workgroupBarrier(); } } // error: uniform control flow
fn index() { var v = vec2(0); v.yx[differs.x] = 1; if v.x > 0 { workgroupBarrier(); } } // error: uniform control flow
