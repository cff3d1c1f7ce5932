//// a vertex shader
// stage vertex
// entry project
struct Camera { view: mat4x4f, eye: vec3f, scale: f32 }
struct Vertex { @builtin(position) position: vec4f, @location(0) @interpolate(flat) id: u32 }
@group(0) @binding(0) var<uniform> camera: Camera;
@vertex fn project(@location(0) place: vec3f, @builtin(instance_index) id: u32) -> Vertex {
    return Vertex(camera.view * vec4(place * camera.scale, 1), id);
}

//// a fragment shader
// stage fragment
// entry shade
@group(1) @binding(0) var shadows: texture_depth_2d;
@group(1) @binding(1) var compare: sampler_comparison;
@fragment fn shade(@builtin(position) position: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
    if uv.x < 0 && uv.y < 0 { discard; }
    let light = textureSampleCompare(shadows, compare, uv, position.w);
    return select(vec4(light), vec4f(uv, uv), uv.xyxy > vec4(0.5));
}

//// buffers, atomics and workgroup memory
// entry count
struct Particle { position: vec3f, mass: f32 }
@group(0) @binding(0) var<storage> particles: array<Particle>;
@group(0) @binding(1) var<storage, read_write> total: atomic<u32>;
var<workgroup> heavy: atomic<u32>;
@compute @workgroup_size(64) fn count(@builtin(global_invocation_id) id: vec3u) {
    let particle = particles[id.x];
    if particle.mass > 1 { atomicAdd(&heavy, 1); }
    workgroupBarrier();
    atomicMax(&total, atomicLoad(&heavy));
}

//// signed arithmetic cannot overflow
// entry main
@group(0) @binding(0) var<storage, read_write> n: vec2i;
@compute @workgroup_size(1) fn main() { n.x = n.x * n.y + (n.x / n.y); }

//// halves
// entry main
enable f16;
@group(0) @binding(0) var<storage, read_write> h: vec3h;
@compute @workgroup_size(1) fn main() { h = normalize(h) * 2; }
