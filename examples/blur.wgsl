// A box blur. Compile it with:
//
//     spindle compile examples/blur.wgsl

override radius: i32 = 2;

@group(0) @binding(0) var input: texture_2d<f32>;
@group(0) @binding(1) var output: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let size = vec2i(textureDimensions(input));
    let center = vec2i(id.xy);
    if any(center >= size) {
        return;
    }
    var sum = vec4f();
    for (var y = -radius; y <= radius; y++) {
        for (var x = -radius; x <= radius; x++) {
            sum += textureLoad(input, clamp(center + vec2(x, y), vec2(0), size - 1), 0);
        }
    }
    let side = f32(2 * radius + 1);
    textureStore(output, center, sum / (side * side));
}
