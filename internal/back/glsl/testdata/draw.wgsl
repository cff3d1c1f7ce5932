//// varyings, and resources that keep their slots or are moved
// uniform 1: f32 2 0 0 3  0.25 0.5 _ _  5 6 7 8
// texture 20: f32 1 0 0 0  2 1 0 0  3 0 1 0  4 0 0 1
// sampler 21
// uniform 30: f32 9 10 11 12
struct Scene { turn: mat2x2f, shift: vec2f, @align(16) tint: vec4f }
struct Between { @builtin(position) p: vec4f, @location(3) uv: vec2f, @location(0) @interpolate(flat) tag: i32 }
@group(0) @binding(1) var<uniform> scene: Scene;
@group(0) @binding(20) var colors: texture_2d<f32>;
@group(0) @binding(21) var linear: sampler;
@group(0) @binding(30) var<uniform> extra: vec4f;
@vertex fn vs(@builtin(vertex_index) i: u32, @builtin(instance_index) n: u32) -> Between {
  let p = vec2(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1);
  return Between(vec4(p, 0, 1), scene.turn * p + scene.shift, i32(extra.y) + i32(n));
}
fn look(t: texture_2d<f32>, s: sampler, uv: vec2f) -> vec4f { return textureSampleLevel(t, s, uv, 0); }
@fragment fn fs(in: Between) -> @location(0) vec4f {
  let fetched = textureLoad(colors, vec2u(in.p.xy) % 2, 0);
  return look(colors, linear, floor(in.p.xy) / 4) + fetched * scene.tint + vec4(in.uv, f32(in.tag), extra.w);
}

//// functions on bits, which the older versions lack
// uniform 1: u32 0x00f01230 0x80000001 0 0xffffff00
@group(0) @binding(1) var<uniform> words: vec4u;
@vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1); }
@fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4f {
  let x = words[u32(p.x)];
  switch u32(p.y) {
    case 0: { return vec4f(vec4(i32(countOneBits(x)), i32(firstLeadingBit(x)), i32(firstTrailingBit(x)), firstLeadingBit(i32(x)))); }
    case 1: { return vec4f(vec4(i32(reverseBits(x) % 1021), extractBits(i32(x), 4, 9), i32(insertBits(x, 5, 2, 3) % 1021), i32(countLeadingZeros(x)))); }
    case 2: { return unpack4x8snorm(x) + unpack4x8unorm(pack4x8unorm(unpack2x16unorm(x).xyxy)); }
    default: {
      let parts = frexp(f32(x) * -0.37);
      let chosen = select(vec2(1, 2), vec2(3, 4), vec2(x > 5, x == 0));
      return vec4(parts.fract, f32(parts.exp), ldexp(1.5, i32(x % 7) - 3), f32(chosen.x * 10 + chosen.y));
    }
  }
}

//// a discarded fragment still helps with derivatives
@vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1); }
@fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4f {
  var table: array<f32, 40>;
  table[u32(p.x)] = 3;
  if p.x < 1 { discard; }
  return vec4(dpdx(3 * p.x + 6 * p.y), table[1], table[39], 1);
}
