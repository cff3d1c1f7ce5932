// Rays march towards a rippled ball on a floor. Each pixel takes its own number of steps.
fn distanceTo(p: vec3f) -> f32 {
    let ball = length(p - vec3(0, 0, 4)) - 1 + 0.05 * sin(6 * p.x) * sin(6 * p.y);
    let ground = p.y + 1;
    let blend = clamp(0.5 + (ground - ball), 0, 1);
    return mix(ground, ball, blend) - 0.5 * blend * (1 - blend);
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let ray = normalize(vec3(uv.x - 0.5, 0.5 - uv.y, 1));
    var travelled = 0.0;
    for (var i = 0; i < 64 && travelled < 20; i++) {
        let distance = distanceTo(travelled * ray);
        if distance < 0.0001 {
            break;
        }
        travelled += distance;
    }
    let p = min(travelled, 20) * ray;
    let e = vec2(0.02, 0);
    let normal = normalize(vec3(distanceTo(p + e.xyy), distanceTo(p + e.yxy), distanceTo(p + e.yyx)) - distanceTo(p));
    let light = max(dot(normal, vec3(0.6, 0.7, -0.4)), 0) * exp(-0.02 * travelled * travelled);
    return vec4(pow(light * vec3(1, 0.8, 0.6) + 0.05, vec3(1 / 2.2)), 1);
}
