//// each invocation chooses its own buffer
// since vulkan1.3
// storage 1: 10 11
// storage 1: 20 21 22
// storage 1: 30 31 32 33
// want 0: 10 20 30 30
enable wgpu_binding_array;
struct List { first: u32, rest: array<u32> }
@group(0) @binding(0) var<storage, read_write> results: array<u32>;
@group(0) @binding(1) var<storage> lists: binding_array<List, 3>;
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
    results[i] = lists[i].first;
}
//// each buffer has its own length
// since vulkan1.3
// groups: 3
// storage 1: 10 11
// storage 1: 20 21 22
// storage 1: 30 31 32 33
// want 0: 11 22 33
enable wgpu_binding_array;
struct List { first: u32, rest: array<u32> }
@group(0) @binding(0) var<storage, read_write> results: array<u32>;
@group(0) @binding(1) var<storage> lists: binding_array<List>;
fn last(p: ptr<storage, array<u32>>) -> u32 { return p[arrayLength(p) - 1]; }
@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
    results[id.x] = last(&lists[id.x].rest);
}
//// each invocation chooses its own texture
// since vulkan1.3
// texture 1: f32 16*1
// texture 1: f32 16*2
// texture 1: f32 16*3
// sampler 2
// sampler 2
// want 0: f32 31 22 13
enable wgpu_binding_array;
@group(0) @binding(0) var<storage, read_write> results: array<f32>;
@group(0) @binding(1) var textures: binding_array<texture_2d<f32>>;
@group(0) @binding(2) var samplers: binding_array<sampler, 2>;
fn sample(t: texture_2d<f32>, s: sampler) -> f32 { return textureSampleLevel(t, s, vec2(0.5), 0).x; }
@compute @workgroup_size(3) fn main(@builtin(local_invocation_index) i: u32) {
    let own = textures[i];
    results[i] = 10 * sample(textures[2 - i], samplers[i % 2]) + textureLoad(own, vec2(0), 0).x;
}
