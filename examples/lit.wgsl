// A textured mesh under one distant light: a vertex and a fragment entry point in one module.

struct Scene {
    view_projection: mat4x4f,
    model: mat4x4f,
    to_light: vec3f,
    ambient: f32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) normal: vec3f,
    @location(1) uv: vec2f,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var albedo: texture_2d<f32>;
@group(0) @binding(2) var albedo_sampler: sampler;

@vertex
fn vs_main(@location(0) position: vec3f, @location(1) normal: vec3f, @location(2) uv: vec2f) -> Varyings {
    let world = scene.model * vec4(position, 1);
    return Varyings(scene.view_projection * world, (scene.model * vec4(normal, 0)).xyz, uv);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
    let color = textureSample(albedo, albedo_sampler, in.uv);
    if color.a < 0.5 {
        discard;
    }
    let light = scene.ambient + max(dot(normalize(in.normal), scene.to_light), 0);
    return vec4(color.rgb * light, 1);
}
