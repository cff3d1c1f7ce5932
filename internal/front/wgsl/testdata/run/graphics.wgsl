//// values go from the vertex stage to the fragment stage
// pixels: f32 0.5 0.5 0.25 7  1.5 0.5 0.75 7  0.5 1.5 0.25 7  1.5 1.5 0.75 7
struct Between { @builtin(position) position: vec4f, @location(1) u: f32, @location(0) @interpolate(flat) tag: i32 }
@vertex fn vs(@builtin(vertex_index) i: u32) -> Between {
  let p = array(vec2(-1.0, -1), vec2(3.0, -1), vec2(-1.0, 3))[i];
  if i == 0 { return Between(vec4(p, 0, 1), 0, 7); }
  return Between(vec4(p, 0, 1), (p.x + 1) / 2, 8);
}
@fragment fn fs(in: Between) -> @location(0) vec4f { return vec4(in.position.xy, in.u, f32(in.tag)); }

//// a discarded fragment still helps with derivatives, and writes nothing
// pixels: f32 4*0  3 6 0 1  4*0  3 6 0 1
// storage 0: u32 0
// want 0: u32 2
@group(0) @binding(0) var<storage, read_write> survivors: atomic<u32>;
@vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1); }
fn maybe(x: f32) { if x < 1 { discard; } }
@fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4f {
  maybe(p.x);
  atomicAdd(&survivors, 1);
  let v = 3 * p.x + 6 * p.y;
  return vec4(dpdxFine(v), dpdyFine(v), 0, 1);
}

//// sampling in a fragment shader
// texture 1: f32 1 0 0 0  2 0 0 0  3 0 0 0  4 0 0 0
// sampler 2
// pixels: f32 1 2 2.5 1  2 1 2.5 2  3 4 2.5 3  4 3 2.5 4
@group(0) @binding(1) var t: texture_2d<f32>;
@group(0) @binding(2) var s: sampler;
@vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1); }
fn red(from_: texture_2d<f32>, by: sampler, uv: vec2f) -> f32 { return textureSample(from_, by, uv).r; }
@fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4f {
  let uv = p.xy / 2; let same = t;
  return vec4(red(same, s, uv), textureSample(t, s, uv, vec2(1, 0)).r, red(t, s, vec2(0.5)), textureSampleBias(t, s, uv, 100).r);
}

//// loading, gathering and storing texels
// texture 1: f32 1 10 0 0  2 20 0 0  3 30 0 0  4 40 0 0
// sampler 2
// image 3: f32 16*5
// want 0: f32 2 1 2 4 4 30 40 20 10 2.5 1 5
// want 3: f32 8*5 1 2 3 4 4*5
@group(0) @binding(1) var t: texture_2d<f32>;
@group(0) @binding(2) var s: sampler;
@group(0) @binding(3) var image: texture_storage_2d<rgba32float, read_write>;
fn test() {
  var far = 9;
  put(f32(textureDimensions(t).y)); put(f32(textureNumLevels(t)));
  put(textureLoad(t, vec2(1, 0), 0).r); put(textureLoad(t, vec2(far, far), far).r); put(textureLoad(t, vec2(-far, 1), 0).r);
  let green = textureGather(1, t, s, vec2(0.5)); put(green.x); put(green.y); put(green.z); put(green.w);
  put(textureSampleLevel(t, s, vec2(0.0), 0).r); put(textureSampleBaseClampToEdge(t, s, vec2(0.0)).r);
  put(textureLoad(image, vec2(0, 0)).a);
  textureStore(image, vec2(0, 1), vec4(1, 2, 3, 4));
  textureStore(image, vec2(far, 0), vec4(0));
}
