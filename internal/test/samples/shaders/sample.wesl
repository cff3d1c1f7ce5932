@group(0) @binding(0) var<uniform> limits: array<vec4f, 4>;
@group(0) @binding(1) var<uniform> spare: vec4f;
@if(FIXED) const gain = 1.0;
@else @id(7) override gain = 2.0;

@vertex fn main(@location(0) place: vec4f, @location(1) index: u32) -> @builtin(position) vec4f {
    let unused = spare * place;
    return min(place * gain, limits[index]);
}
