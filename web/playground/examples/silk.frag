#version 450
// Noise that is displaced by noise looks like folded silk.

layout(binding = 0) uniform Frame {
    vec2 resolution;
    float time;
};

layout(location = 0) out vec4 color;

float hash(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell)) * uvec2(2654435761u, 2246822519u);
    uint mixed = bits.x ^ bits.y;
    return float((mixed ^ mixed >> 15) * 3266489917u >> 8) / 16777216.0;
}

float noise(vec2 p) {
    const vec2 one = vec2(1, 0);
    vec2 cell = floor(p);
    vec2 t = smoothstep(0.0, 1.0, p - cell);
    float top = mix(hash(cell), hash(cell + one), t.x);
    float bottom = mix(hash(cell + one.yx), hash(cell + 1.0), t.x);
    return mix(top, bottom, t.y);
}

void main() {
    vec2 p = 2.0 * gl_FragCoord.xy / resolution.y;
    for (int i = 1; i <= 3; i++) {
        vec2 drift = vec2(0.1 * time, 7 * i);
        p += 0.8 * vec2(noise(p + drift), noise(p - drift));
    }
    float fold = 0.5 + 0.5 * sin(5.0 * (p.x + p.y));
    vec3 dye = mix(vec3(0.3, 0.2, 0.8), vec3(1, 0.4, 0.5), noise(p));
    color = vec4(dye * (0.25 + 0.75 * fold) + 0.35 * pow(fold, 24.0), 1);
}
