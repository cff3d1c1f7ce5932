const seed = 43758.5;

fn hash(p: vec2f) -> vec2f {
    return fract(sin(p) * seed);
}
