// Hills at dusk, one behind another:
//
//     spindle preview -o waves.png waves.wgsl --size 720x200 --uniform time=3

@group(0) @binding(0) var<uniform> time: f32;

fn ridge(x: f32, layer: f32) -> f32 {
    var height = 0.0;
    for (var octave = 1.0; octave < 9; octave *= 2.1) {
        height += sin(octave * (5 * x + 0.1 * time * layer) + 2.4 * layer * octave) / (octave * octave + 1);
    }
    return 0.42 + 0.11 * layer + 0.17 * height;
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let pixel = fwidth(uv);
    let sun = length((uv - vec2(0.72, 0.3)) * vec2(pixel.y / pixel.x, 1));
    var color = mix(vec3(0.25, 0.2, 0.5), vec3(1, 0.6, 0.4), smoothstep(-0.2, 0.5, uv.y));
    color = mix(vec3(1, 0.95, 0.8), color, smoothstep(0.12, 0.12 + pixel.y, sun) * min(0.6 + sun, 1));
    for (var layer = 0.0; layer < 5; layer += 1) {
        let hill = mix(vec3(0.75, 0.35, 0.45), vec3(0.08, 0.07, 0.2), layer / 4);
        color = mix(color, hill, smoothstep(-pixel.y, pixel.y, uv.y - ridge(uv.x, layer)));
    }
    return vec4(color, 1);
}
