//// sources
@group(0) @binding(0) var<uniform> u: u32;
@group(0) @binding(1) var<storage> ro: u32;
@group(0) @binding(2) var<storage, read_write> rw: array<u32>;
@group(0) @binding(3) var image: texture_storage_2d<r32uint, read_write>;
var<private> p: u32;
var<workgroup> w: u32;
var<workgroup> n: atomic<u32>;
override o = 1u;
struct Mixed { @builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) me: u32 }
@compute @workgroup_size(2) fn a(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) me: u32) {
  if u + ro + o + group.x + arrayLength(&rw) + workgroupUniformLoad(&w) > 0 { workgroupBarrier(); }
  if me > 0 { workgroupBarrier(); } // error: uniform control flow
  if rw[0] > 0 { storageBarrier(); } // error: uniform control flow
  if p > 0 { workgroupBarrier(); } // error: uniform control flow
  if w > 0 { workgroupBarrier(); } // error: uniform control flow
  if atomicLoad(&n) > 0 { workgroupBarrier(); } // error: uniform control flow
  if textureLoad(image, vec2(0)).x > 0 { textureBarrier(); } // error: uniform control flow
  workgroupBarrier();
}
@compute @workgroup_size(2) fn b(in: Mixed) {
  if in.group.x > 0 { workgroupBarrier(); } // error: uniform control flow
}

//// control flow
var<private> p: bool;
fn reconverges() { if p {} switch i32(p) { default { break; } } loop { if p { break; } } workgroupBarrier(); }
fn returns() { if p { return; } workgroupBarrier(); } // error: uniform control flow
fn breaks_later() { loop { workgroupBarrier(); if p { break; } } } // error: uniform control flow
fn breaks_if() { loop { workgroupBarrier(); continuing { break if p; } } } // error: uniform control flow
fn runs_once() { loop { workgroupBarrier(); if p { break; } break; } }
fn continues() { for (var i = 0; i < 2; i++) { if p { continue; } workgroupBarrier(); } } // error: uniform control flow
fn returns_in_loop() { loop { if p { return; } break; } workgroupBarrier(); } // error: uniform control flow
fn unreachable() { if p { return; workgroupBarrier(); } }
fn discards() { if p { discard; } _ = dpdx(1.0); }
fn short() { _ = p && dpdx(1.0) > 0; } // error: uniform control flow
fn after_short() { _ = (p && true) == (dpdx(1.0) > 0); }
fn one_mistake() { if p { _ = dpdx(1.0); // error: uniform control flow
  _ = dpdy(1.0); if true { _ = fwidth(1.0); } } }

//// variables
var<private> p: i32;
fn overwritten() { var x = p; x = 0; if x > 0 { workgroupBarrier(); } }
fn partly() { var x = vec2(p); x.x = 0; if x.x > 0 { workgroupBarrier(); } } // error: uniform control flow
fn compound() { var x = p; x *= 0; if x > 0 { workgroupBarrier(); } } // error: uniform control flow
fn under_condition() { var x = 0; if p > 0 { x = 1; } if x > 0 { workgroupBarrier(); } } // error: uniform control flow
fn indexed() { var x = array(0, 0); x[p] = 1; if x[0] > 0 { workgroupBarrier(); } } // error: uniform control flow
fn next_iteration() { var x = 0; for (var i = 0; i < 2; i++) { if x > 0 { workgroupBarrier(); } x = p; } } // error: uniform control flow
fn never_again() { var x = 0; loop { if x > 0 { workgroupBarrier(); } x = p; break; } }
fn dead_arm(b: bool) { var x = 0; if b { x = p; return; } if x > 0 { workgroupBarrier(); } }
fn by_break(b: bool) { var x = 0; loop { x = p; if b { break; } x = 0; break; } if x > 0 { workgroupBarrier(); } } // error: uniform control flow
fn by_pointer() { var x = 0; let q = &x; *q = p; if x > 0 { workgroupBarrier(); } } // error: uniform control flow

//// calls
var<private> p: i32;
var<workgroup> cells: array<i32, 2>;
fn waits() { workgroupBarrier(); } // error: uniform control flow
fn waits_if(x: i32) { if x > 0 { storageBarrier(); } } // error: uniform control flow
fn waits_on(x: ptr<function, i32>) { if *x > 0 { textureBarrier(); } } // error: uniform control flow
fn first(x: i32, y: i32) -> i32 { return x; }
fn varies() -> i32 { return p; }
fn copies(to: ptr<function, i32>, x: i32) { *to = x; }
fn a() { if p > 0 { waits(); } }
fn b() { waits_if(1); waits_if(p); }
fn c() { var x = p; waits_on(&x); }
fn d() { if first(1, p) > 0 { workgroupBarrier(); } }
fn e() { if first(varies(), 1) > 0 { workgroupBarrier(); } } // error: uniform control flow
fn f() { var x = p; copies(&x, 1); if x > 0 { workgroupBarrier(); } }
fn g() { var x = 0; copies(&x, p); if x > 0 { workgroupBarrier(); } } // error: uniform control flow
fn h() { _ = workgroupUniformLoad(&cells[p]); } // error: must be uniform

//// filters
diagnostic(warning, derivative_uniformity);
var<private> p: bool;
fn a() { if p { _ = dpdx(1.0); } } // warning: uniform control flow
@diagnostic(off, derivative_uniformity) fn b() { if p { _ = dpdx(1.0); } }
fn c() { if p @diagnostic(info, derivative_uniformity) { _ = dpdx(1.0); } } // info: uniform control flow
fn d() { @diagnostic(error, derivative_uniformity) if p { _ = dpdx(1.0); } } // error: uniform control flow
fn inner() { _ = dpdx(1.0); } // warning: uniform control flow
@diagnostic(off, derivative_uniformity) fn e() { if p { inner(); } }
@diagnostic(off, derivative_uniformity) fn f() { if p { workgroupBarrier(); } } // error: uniform control flow

//// subgroups have a scope of their own
enable subgroups;
@compute @workgroup_size(64) fn main(@builtin(subgroup_id) id: u32, @builtin(local_invocation_index) me: u32) {
  if id > 0 { _ = subgroupElect(); }
  if subgroupAdd(me) > 0 { _ = subgroupElect(); }
  if id > 0 { workgroupBarrier(); } // error: uniform control flow
  if subgroupAdd(1) > 0 { workgroupBarrier(); } // error: uniform control flow
  if subgroupExclusiveAdd(1) > 0 { _ = subgroupElect(); } // error: uniform control flow
  _ = subgroupShuffleUp(1, me); // error: must be uniform
  @diagnostic(off, subgroup_uniformity) if me > 0 { _ = subgroupElect(); }
}

//// uniformity is checked beside other mistakes
var<private> p: bool;
fn a() { _ = unknown; } // error: unknown name
fn b() { if p { a(); _ = unknown; workgroupBarrier(); } }
fn c() { if p { workgroupBarrier(); } } // error: uniform control flow

//// a function that calls itself wrongly is not analysed
fn again(n: i32) { // error: calls itself
  again();
  workgroupBarrier();
}
