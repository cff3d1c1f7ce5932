//// a fragment shader for Vulkan
// stage fragment
struct Light { direction: vec3f, strength: f32 }
@group(0) @binding(0) var<uniform> light: Light;
@group(1) @binding(0) var albedo: texture_2d<f32>;
@group(1) @binding(1) var linear: sampler;
@fragment fn shade(@location(0) uv: vec2f, @location(1) normal: vec3f) -> @location(0) vec4f {
  let diffuse = max(dot(normalize(normal), light.direction), 0.0);
  return textureSample(albedo, linear, uv) * diffuse * light.strength;
}

//// padding, atomics and barriers
// entry count
struct Cell { @size(16) hits: atomic<u32>, weight: f32 }
@group(0) @binding(0) var<storage, read_write> cells: array<Cell>;
override size = 8u;
@compute @workgroup_size(size) fn count(@builtin(global_invocation_id) id: vec3u) {
  atomicSub(&cells[id.x].hits, 1);
  storageBarrier();
  cells[0].weight = f32(atomicLoad(&cells[1].hits));
}

//// a subgroup matrix in an array of vectors of three
enable chromium_experimental_subgroup_matrix;
@group(0) @binding(0) var<storage, read_write> data: array<vec3f, 64>;
@compute @workgroup_size(64) fn main() {
  subgroupMatrixStore<row_major>(&data, 32, subgroupMatrixLoad<subgroup_matrix_result<f32, 8, 8>, row_major>(&data, 0, 4), 4);
}
