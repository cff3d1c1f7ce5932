// WESL adds conditions to WGSL. ROUND is not defined, so it is false.
// Put a "!" before it, and see the other shape.

@group(0) @binding(0) var<uniform> time: f32;

@if(ROUND)
fn reach(p: vec2f) -> f32 {
    return length(p);
}
@else
fn reach(p: vec2f) -> f32 {
    return abs(p.x) + abs(p.y);
}

@fragment
fn main(@builtin(position) pixel: vec4f, @location(0) uv: vec2f)
    -> @location(0) vec4f {
    let grid = pixel.xy * 8 * uv.y / pixel.y;
    let wave = 0.5 + 0.5 * sin(0.5 * length(floor(grid)) - 2 * time);
    let gap = reach(fract(grid) - 0.5) - 0.15 - 0.35 * wave;
    let ink = mix(vec3(0.35, 0.3, 0.9), vec3(1, 0.7, 0.5), wave);
    return vec4(mix(ink, vec3(0.07, 0.06, 0.15), smoothstep(0, 0.04, gap)), 1);
}
