//// misspelt variable
float brightness(vec3 color) {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}
//// misspelt function
vec3 direction(vec3 v) {
    return normalise(v);
}
//// misspelt type
layout(binding = 0) uniform sampler2d albedo;
void main() { textureSize(albedo, 0); }
//// misspelt member
struct Light { vec3 position; float intensity; };
float power(Light light) {
    return light.intensty;
}
//// misspelt built-in variable
void main() {
    vec2 pixel = gl_fragCoord.xy;
}
//// misspelt keyword
float one(float x) {
    retrun x;
}
//// misspelt layout qualifiers
layout(locaton = 0) in vec2 uv;
layout(binding) uniform sampler2D albedo;
layout(std140 = 1) uniform Params { float gain; };
layout(group = 0, binding = 1) uniform sampler2D normals;
//// function below its call
void main() {
    float x = wave(1.0);
}
float wave(float x) { return sin(x); }
//// variable past its scope
void main() {
    for (int i = 0; i < 4; i++) {}
    int last = i;
}
//// member without its instance
layout(binding = 0) uniform Camera { mat4 view; } camera;
void main() {
    mat4 a = view;
    mat4 b = Camera.view;
}
//// names from HLSL
float3 blend(float3 a, float3 b) { return a + b; }
float ramp(float x) {
    x = saturate(x);
    return lerp(0.0, 1.0, x);
}
//// declarations from HLSL
cbuffer Params : register(b0) { float gain; };
layout(binding = 0) uniform sampler2D albedo : register(t0);
[numthreads(8, 8, 1)]
void run() {}
vec4 shade() : SV_Target { return vec4(1); }
//// methods from HLSL
layout(binding = 0) uniform sampler2D albedo;
void main() {
    vec4 color = albedo.Sample(vec2(0));
}
//// declarations from WGSL
fn square(x: f32) -> f32 { return x * x; }
void main() {
    let half_way = 0.5;
    vec3f up;
}
//// habits from C
static const float scale = 2.0;
void twice(float &x) { x *= 2.0; }
float fade(float x, float by = 0.5) { return x * by; }
void main() {
    float x = (float)1;
}
//// habits from old GLSL
varying vec2 uv;
uniform float time;
layout(binding = 0) uniform sampler2D albedo;
void main() {
    vec4 color = texture2D(albedo, vec2(0));
    gl_FragColor = vec4(1);
}
//// OpenGL's built-in variable
// stage vertex
void main() {
    gl_Position = vec4(gl_VertexID);
}
//// keyword as a name
void main() {
    vec4 sample = vec4(0);
}
//// missing semicolon
void main() {
    float x = 1.0

    float y = x * 2.0;
    y = x
}
//// missing semicolon after a macro
#define ONE 1.0
void main() {
    float x = ONE
    x += ONE;
}
//// missing semicolon after a brace
struct Light { vec3 position; }
layout(binding = 0) uniform Scene { Light sun; }
void main() { vec3 p = sun.position; }
//// missing semicolon after a layout
// stage compute
layout(local_size_x = 64) in
layout(binding = 0) buffer Data { float values[]; };
void main() { values[0] = 1.0; }
//// missing parenthesis
float size(float x, float y) {
    return sqrt(x * x + (y * y);
}
//// missing brace
float sign_of(float x) {
    if (x < 0.0) {
        return -1.0;
    return 1.0;
}
void main() {}
//// missing opening brace
float half_of(float x)
    float y = x / 2.0;
    return y;
}
void main() {}
//// missing precision
#version 310 es
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() { color = uv.xyxy; }
//// missing location and binding
in vec2 uv;
uniform Params { float gain; } params;
//// missing extension
void main() {
    float total = subgroupAdd(1.0);
}
//// used twice
layout(location = 0) in mat2 turn;
layout(location = 1) in vec2 uv;
layout(constant_id = 0) const int width = 1;
layout(constant_id = 0) const int height = 1;
layout(push_constant) uniform First { int a; };
layout(push_constant) uniform Second { int b; };
struct Pair { int a; float a; };
//// wrong kind of block
layout(push_constant) buffer Push {
    vec4 tint;
};
void main() { vec4 color = tint; }
//// members that overlap
layout(push_constant) uniform Push {
    mat4 model;
    layout(offset = 48) vec4 tint;
};
//// operators that do not fit
void run(vec3 v, mat4 m, int flags) {
    float a = v.x % 2.0;
    bool b = v < vec3(1);
    float c = v.x ^ 2.0;
    vec4 d = m * v;
    bool e = flags & 1 == 0;
}
//// members that are not there
void run(vec2 uv, float weights[4]) {
    float a = uv.z;
    int n = weights.length;
}
//// integer that is interpolated
layout(location = 0) in int index;
//// writing to an input
layout(location = 0) in vec2 uv;
void main() {
    uv *= 2.0;
}
