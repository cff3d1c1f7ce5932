//// a discard after the last derivative keeps the writes before it, and makes none after it
// pixels: f32 4*0  1 0 0 1  4*0  1 0 0 1
// storage 0: u32 0 0
// want 0: u32 4 2
@group(0) @binding(0) var<storage, read_write> counts: array<atomic<u32>, 2>;
@vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1); }
fn always() { discard; }
@fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4f {
  let slope = dpdxFine(p.x);
  atomicAdd(&counts[0], 1);
  if p.x < 1 { always(); }
  atomicAdd(&counts[1], 1);
  return vec4(slope, 0, 0, 1);
}

//// a derivative before a discard follows it in the next iteration
// pixels: f32 4*0  6 0 0 1  4*0  6 0 0 1
@vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1); }
fn maybe(x: f32) { if x < 1 { discard; } }
@fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4f {
  var sum = 0.0;
  var x = 0.0;
  for (var i = 0; i < 3; i++) { x += p.x; sum += dpdxFine(x); maybe(p.x); }
  return vec4(sum, 0, 0, 1);
}

//// a discard in a continuing block
// pixels: f32 4*0  4*2  4*0  4*2
@vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1); }
fn maybe(x: f32) { if x < 0 { discard; } }
@fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4f {
  var n = 0.0;
  loop { n += 1; continuing { maybe(p.y); if p.x < 1 { discard; } break if n >= 2; } }
  return vec4(n);
}
