//// every entry point keeps its signature
struct Varyings {
    @builtin(position) @invariant position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) layer: u32,
}
struct Camera { view: mat4x4f, @size(32) exposure: f32, tint: vec3f }
@group(0) @binding(0) var<uniform> camera: Camera;
@group(1) @binding(0) var layers: texture_2d_array<f32>;
@group(1) @binding(1) var linear: sampler;
const corners = array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3));

@vertex fn vs(@builtin(vertex_index) i: u32) -> Varyings {
    return Varyings(camera.view * vec4f(corners[i], 0, 1), corners[i] * 0.5 + 0.5, i / 3u);
}
@fragment fn fs(in: Varyings) -> @location(0) vec4f {
    let color = textureSampleBias(layers, linear, in.uv, in.layer, camera.exposure);
    if color.a < 0.5 { discard; }
    return vec4f(color.rgb * camera.tint, 1);
}

//// no clamps, guards, counters or zeroing
struct Particle { position: vec3f, velocity: vec3f }
@group(0) @binding(0) var<storage, read_write> particles: array<Particle>;
@group(0) @binding(1) var<storage, read_write> alive: atomic<u32>;
var<workgroup> limit: u32;
@compute @workgroup_size(8, 8) fn step(@builtin(local_invocation_index) i: u32) {
    if i == 0u { limit = arrayLength(&particles) / atomicLoad(&alive); }
    let count = workgroupUniformLoad(&limit);
    var n = i;
    while n != count {
        particles[n] = particles[n >> i];
        n = u32(particles[n].position.x) % count;
    }
    storageBarrier();
}

//// overrides stay as they are declared
@id(7) override gain: f32 = 2;
override width: u32;
override unused = true;
override root = sqrt(gain) + f32(width);
var<workgroup> tile: array<f32, width * 2>;
@compute @workgroup_size(width) fn main(@builtin(local_invocation_index) i: u32) { tile[i] = root; }

//// textures keep their kinds, and mentions stay
// optimize
@group(0) @binding(0) var video: texture_external;
@group(0) @binding(1) var shadows: texture_depth_2d;
@group(0) @binding(2) var compare: sampler_comparison;
@group(0) @binding(3) var linear: sampler;
@group(0) @binding(4) var screen: texture_storage_2d<bgra8unorm, write>;
@group(0) @binding(5) var<uniform> spare: vec4f;
@group(0) @binding(6) var mask: texture_2d<u32>;
@compute @workgroup_size(1) fn main() {
    _ = mask;
    let never = spare.x;
    let lit = textureSampleCompareLevel(shadows, compare, vec2f(0.5), 0.25);
    textureStore(screen, vec2u(), textureSampleBaseClampToEdge(video, linear, vec2f(0.5)) * lit);
}
