// A Gaussian blur along a diagonal, through a sampler that filters.
@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var blurred: texture_storage_2d<rgba32float, write>;
@group(0) @binding(2) var linear: sampler;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let texel = 1 / vec2f(textureDimensions(picture));
    let center = (vec2f(id.xy) + 0.5) * texel;
    var sum = vec4f();
    var total = 0.0;
    for (var i = -4; i <= 4; i++) {
        let weight = exp(-f32(i * i) / 8);
        sum += weight * textureSampleLevel(picture, linear, center + 1.5 * f32(i) * texel, 0);
        total += weight;
    }
    textureStore(blurred, id.xy, sum / total);
}
