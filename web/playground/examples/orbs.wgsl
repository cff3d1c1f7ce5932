// Three orbs that melt into each other. Change anything, and the
// picture and the output follow. Point at a line to see what it becomes.

struct Frame {
    time: f32,
    resolution: vec2f,
}

@group(0) @binding(0) var<uniform> frame: Frame;

// The distance from a point to the nearest surface.
fn scene(p: vec3f) -> f32 {
    var sum = 0.0;
    for (var i = 0; i < 3; i++) {
        let phase = 0.6 * frame.time + 2.1 * f32(i) + 0.25;
        let center = vec3(2 * sin(phase), 0.4 * cos(2 * phase), 0);
        sum += exp(-4 * (distance(p, center) - 0.62));
    }
    return -log(sum) / 4;
}

fn normal(p: vec3f) -> vec3f {
    let e = vec2(0.002, 0);
    let near = vec3(scene(p + e.xyy), scene(p + e.yxy), scene(p + e.yyx));
    return normalize(near - scene(p));
}

fn sky(ray: vec3f) -> vec3f {
    let dusk = mix(vec3(1, 0.5, 0.35), vec3(0.13, 0.1, 0.4),
        smoothstep(-0.45, 0.25, ray.y));
    return dusk + pow(max(dot(ray, vec3(-0.48, 0.64, 0.6)), 0), 24);
}

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let uv = (pixel.xy - frame.resolution / 2) / frame.resolution.y;
    let ray = normalize(vec3(uv.x, -uv.y, -1.6));
    var p = vec3(0, 0, 4.0);
    for (var step = 0; step < 48 && p.z > -1.5; step++) {
        let gap = scene(p);
        if gap < 0.004 {
            let n = normal(p);
            let film = 0.6 + 0.4 * cos(5 * dot(n, ray) + vec3(0, 1, 2));
            return vec4(0.3 * film + 0.8 * sky(reflect(ray, n)), 1);
        }
        p += gap * ray;
    }
    return vec4(0.8 * sky(ray), 1);
}
