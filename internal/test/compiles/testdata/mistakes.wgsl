//// misspelt variable
fn brightness(color: vec3f) -> f32 {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}
//// misspelt function
fn direction(v: vec3f) -> vec3f {
    return normalise(v);
}
//// misspelt member
struct Light { position: vec3f, intensity: f32 }
fn power(light: Light) -> f32 {
    return light.intensty;
}
//// misspelt built-in value
@compute @workgroup_size(64)
fn main(@builtin(global_invocation_ID) id: vec3u) {}
//// names from other languages
fn blend(a: float, b: f32) -> f32 {
    return lerp(a, b, 0.5);
}
//// declaration in the manner of C
fn area(r: f32) -> f32 {
    f32 squared = r * r;
    return 3.14 * squared;
}
//// preprocessor
#define PI 3.14
fn circle(r: f32) -> f32 { return 2 * PI * r; }
//// conditional operator
fn sign_of(x: f32) -> f32 {
    return x < 0 ? -1.0 : 1.0;
}
//// missing semicolon
fn twice(x: f32) -> f32 {
    let y = x * 2
    return y;
}
//// missing parenthesis
fn length_of(x: f32, y: f32) -> f32 {
    return sqrt(x * x + (y * y);
}
//// missing braces
fn limit(x: f32) -> f32 {
    if (x > 1) return 1;
    return x;
}
//// missing closing brace
fn sum() -> i32 {
    var total = 0;
    for (var i = 0; i < 4; i++) {
        total += i;
    return total;
}

fn other() {}
//// semicolons in a structure
struct Vertex {
    position: vec3f;
    normal: vec3f;
}
//// reserved word
fn aim(origin: vec3f, target: vec3f) -> vec3f {
    return target - origin;
}
//// operators without parentheses
fn pack(high: u32, low: u32) -> u32 {
    return high << 16 | low;
}
//// assignment in a condition
fn check(n: i32) {
    if n = 1 { }
}
//// assigning to a let
fn count() {
    let total = 0;
    total += 1;
}
//// assigning to a parameter
fn wrap(uv: vec2f) -> vec2f {
    uv = fract(uv);
    return uv;
}
//// GLSL's mod
fn stripes(x: f32) -> f32 {
    return mod(x, 2.0);
}
//// mixing integers and floats
fn average(sum: f32, count: u32) -> f32 {
    return sum / count;
}
//// a loop counter that is signed
@group(0) @binding(0) var<storage> items: array<f32>;
fn visit() {
    for (var i = 0; i < arrayLength(&items); i++) { }
}
//// a number as a condition
fn test(flags: u32) {
    if flags & 1 { }
}
//// a matrix and a vector of the wrong size
fn project(m: mat4x4f, p: vec3f) -> vec4f {
    return m * p;
}
//// returning too short a vector
@fragment
fn main() -> @location(0) vec4f {
    return vec3f(1, 0, 0);
}
//// too few components
fn opaque(rgb: vec3f) -> vec4f {
    return vec4f(rgb);
}
//// a scalar where a function wants a vector
fn positive(v: vec3f) -> vec3f {
    return max(v, 0.0);
}
//// a texture function without its level
@group(0) @binding(0) var image: texture_2d<f32>;
fn texel(at: vec2i) -> vec4f {
    return textureLoad(image, at);
}
//// texel coordinates that are floats
@group(0) @binding(0) var image: texture_2d<f32>;
fn texel(at: vec2f) -> vec4f {
    return textureLoad(image, at, 0);
}
//// an atomic without its address
var<workgroup> hits: atomic<u32>;
fn hit() {
    atomicAdd(hits, 1);
}
//// an argument without its address
fn advance(seed: ptr<function, u32>) { *seed *= 747796405u; }
fn random() {
    var seed = 1u;
    advance(seed);
}
//// writing to a read-only buffer
@group(0) @binding(0) var<storage> results: array<u32>;
fn save(i: u32) {
    results[i] = 1;
}
//// a bool in a uniform buffer
struct Settings { scale: f32, enabled: bool }
@group(0) @binding(0) var<uniform> settings: Settings;
//// a global without an address space
var time: f32;
//// a resource without a binding
var<uniform> time: f32;
//// two resources at one binding
@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(0) var smooth_sampler: sampler;
@fragment
fn main() -> @location(0) vec4f {
    return textureSample(image, smooth_sampler, vec2(0.5));
}
//// a length that is not constant
fn scratch() {
    let n = 4;
    var list: array<f32, n>;
}
//// a path without a return
fn pick(first: bool) -> f32 {
    if first {
        return 1;
    }
}
//// recursion
fn factorial(n: u32) -> u32 {
    if n == 0 { return 1; }
    return n * factorial(n - 1);
}
//// a number that does not fit
fn hash(x: i32) -> i32 {
    return x * 0x9e3779b9;
}
//// f16 without its extension
fn narrow(x: f32) -> f16 { return f16(x); }
//// an integer between stages
struct Varyings { @builtin(position) position: vec4f, @location(0) material: u32 }
@vertex
fn main() -> Varyings { return Varyings(); }
//// a compute shader without a size
@compute
fn main() {}
//// sampling in a compute shader
@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;
fn fetch(uv: vec2f) -> vec4f { return textureSample(image, linear, uv); }
@compute @workgroup_size(8, 8)
fn main() {
    _ = fetch(vec2(0.5));
}
//// sampling under a condition
@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;
fn fetch(uv: vec2f) -> vec4f { return textureSample(image, linear, uv); }
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let inside = uv.x < 0.5;
    if inside {
        return fetch(uv) + fetch(uv.yx);
    }
    return vec4(0);
}
//// a barrier after an early return
var<workgroup> tile: array<f32, 64>;
@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= 1000 {
        return;
    }
    tile[id.x % 64] = 1;
    workgroupBarrier();
}
//// three separate mistakes
fn shade(normal: vec3f, light: vec3f) -> vec3f {
    let diffuse = max(dot(normal, ligth), 0);
    let steps = 4u;
    let banded = floor(diffuse * ) / 4;
    return vec3f(steps);
}
