//// globals are passed down, and lengths come from a table
struct Samples { count: u32, values: array<f32> }
@group(0) @binding(3) var<storage> samples: Samples;
@group(1) @binding(0) var<storage, read_write> totals: array<atomic<u32>>;
var<private> scale = 2.0;
var<workgroup> partial: array<f32, 8>;

fn scaled(i: u32) -> f32 { return samples.values[i] * scale; }

@compute @workgroup_size(8) fn sum(@builtin(local_invocation_index) lane: u32) {
  partial[lane] = scaled(lane);
  workgroupBarrier();
  atomicAdd(&totals[0], u32(partial[0]));
}

//// a vertex and a fragment shader
struct Varyings {
  @builtin(position) @invariant position: vec4f,
  @location(0) @interpolate(linear, centroid) uv: vec2f,
  @location(2) @interpolate(flat) layer: i32,
}
@group(0) @binding(0) var<uniform> transform: mat4x4f;
@group(0) @binding(1) var colors: texture_2d_array<f32>;
@group(0) @binding(2) var depths: texture_depth_2d;
@group(0) @binding(3) var linear: sampler;
@group(0) @binding(4) var less: sampler_comparison;

@vertex fn vs(@location(0) corner: vec2f, @builtin(instance_index) instance: u32) -> Varyings {
  return Varyings(transform * vec4(corner, 0, 1), corner, i32(instance));
}

@fragment fn fs(@location(0) @interpolate(linear, centroid) uv: vec2f, @location(2) @interpolate(flat) layer: i32)
    -> @location(0) vec4f {
  let color = textureSample(colors, linear, uv, layer);
  if color.a < 0.5 { discard; }
  return color * textureSampleCompareLevel(depths, less, uv, 0.5, vec2(1, -1));
}

//// a structure that needs packing has two types, and one that fits has one
struct Light { direction: vec3f, power: f32 }
struct Tint { color: vec4f }
struct Scene { light: Light, @align(64) tint: Tint, corner: vec3f }
@group(0) @binding(0) var<storage, read_write> scene: Scene;

@compute @workgroup_size(1) fn main() {
  var light = scene.light;
  light.power *= 2;
  scene.light = light;
  let tint = scene.tint;
  scene.corner = tint.color.rgb + scene.light.direction;
}

//// overrides
@id(7) override gain = 1.5;
@id(8) override size = 4u;
var<workgroup> tile: array<f32, size>;
@group(0) @binding(0) var<storage, read_write> result: f32;

@compute @workgroup_size(1) fn main() { result = tile[1] * gain; }

//// integers have no undefined behaviour
@group(0) @binding(0) var<storage, read_write> n: vec4i;
const primes = array(2, 3, 5, 7);

@compute @workgroup_size(1) fn main() {
  for (var i = 0; i < 4; i++) {
    n.x += primes[i] * n.y;
  }
  n.y = abs(n.x / n.z) % 3;
  n.z = -(n.w << u32(n.x));
  n.w = i32(f32(n.w) * 1.5);
  while n.x != 0 { n.x >>= 1; }
}
