import package::noise::hash;

@fragment
fn main(@builtin(position) p: vec4f) -> @location(0) vec4f {
  let jitter=hash( p.xy );
    return vec4f(jitter, 0.0, 1.0);
}
