//// operands and arguments are evaluated from left to right
// want 0: i32 12 6 23 3 7
int pair(int a, int b) { return a * 10 + b; }
void main() {
  int i = 1;
  put(pair(i, ++i));
  put(i + (i = 4));
  i = 2; ivec2 v = ivec2(i, ++i); put(v.x * 10 + v.y);
  int a[2] = int[](0, 0); i = 0;
  a[i++] += 3; put(a[0]); put(a[1] + 7 * i);
}

//// only the chosen operand is evaluated
// storage 1: i32 0 1
// want 0: i32 0 2 5 3 2
layout(binding = 1) buffer B { int v[]; };
int n = 0;
bool bump() { n++; return true; }
void main() {
  bool b = v[0] == 1 && bump(); b = v[1] == 1 || bump(); put(n);
  b = v[1] == 1 && bump(); b = v[0] == 1 || bump(); put(n);
  put(v[0] == 1 ? n = 9 : n + 3);
  v[1] == 1 ? n++ : n--; put(n);
  put(int(false && bump() ^^ true) + int(n == 3));
}

//// parameters are copied in and out
// want 0: f32 1 11 5 2 4 3 7 1
float g = 1.0;
void add(inout float x) { x += 10.0; put(g); }
void two(out float a, in float b) { a = b + 1.0; b = 0.0; }
void swap(inout vec2 v) { v = v.yx; }
void whole(out int i) { i = 7; }
void main() {
  add(g); put(g);
  float x = 4.0; two(x, x); put(x);
  vec4 v = vec4(1, 2, 3, 4); swap(v.wz); put(v.y); put(v.z); put(v.w);
  whole(x); put(x); put(v.x);
}

//// an overload is chosen by the cheapest conversion
// want 0: i32 1 2 1 3 4 5
int f(float x) { return 1; }
int f(double x) { return 2; }
int h(uint x, float y) { return 3; }
int h(int x, float y) { return 4; }
int abs(bool b) { return 9; }
void main() { put(f(1)); put(f(1.0lf)); put(f(1u)); put(h(1u, 1)); put(h(1, 1)); put(abs(-5)); }

//// switch falls through, with the default anywhere
// want 0: i32 1 110 100 1000 110 6
int pick(int i) {
  int r = 0;
  switch (i) {
  case 0: r += 1; break;
  default: case 1: r += 10;
  case 2: r += 100; break;
  case 3: return 1000; r = 5;
  }
  return r;
}
void main() {
  for (int i = 0; i < 5; i++) put(pick(i));
  int n = 0;
  for (int i = 0; i < 4; i++) { switch (i) { case 1: continue; } n += 2; }
  put(n);
}

//// loops
// want 0: i32 3 1 4 25
void main() {
  int i = 0; do { i++; if (i < 3) continue; } while (i < 3); put(i);
  i = 0; do { i++; break; i++; } while (true); put(i);
  i = 0; while (bool more = i < 4) i++; put(i);
  int sum = 0; for (int a = 0, b = 10; a < b; a++, b--) sum += 5; put(sum);
}

//// constructors and matrices
// storage 1: f32 1 2 3 4
// want 0: f32 2 0  1 2 0 1  7 10  5 11  2 3 4  1 0  1
layout(binding = 1) buffer B { vec4 v; };
void main() {
  mat3 d = mat3(v.y); put(d[1][1]); put(d[1][0]);
  mat2 m = mat2(v); mat3 e = mat3(m); put(e[0][0]); put(e[0][1]); put(e[0][2]); put(e[2][2]);
  put((m * v.xy).x); put((m * v.xy).y); put((v.xy * m).x); put((v.xy * m).y);
  vec3 t = vec3(v.y, v.zwx); put(t.x); put(t.y); put(t.z);
  put(float(m == mat2(1, 2, 3, 4))); put(float(m != m)); put(v.wzyx[int(v.z)]);
}

//// constant expressions
// want 0: i32 7 3 -2 255 -1 2 4
const int table[] = {2, 3, 5, 7};
const vec3 axis = normalize(vec3(0, 3, 4));
struct S { int a; ivec2 b; };
const S s = S(1, ivec2(3, -2));
void main() {
  put(table[count + 3]); int a[s.b.x]; put(a.length()); put(s.b.y); put(0377); put(0xffffffff);
  int b[int(axis.z * 2.6)]; put(b.length()); put(table.length());
}

//// specialization constants size arrays
// constant 3: i32 5
// want 0: i32 10 11 9
layout(constant_id = 3) const int n = 2;
const int twice = n * 2;
shared int a[twice + 1];
void main() { put(twice); put(a.length()); a[twice] = 9; put(a[10]); }

//// std140, std430 and row-major layouts
// uniform 1: f32 1 _ _ _  2 _ _ _  3 4 _ _  5 6 _ _  u32 7 _ _ _
// storage 2: f32 8 9  10 11 12 13
// want 0: f32 2 5 4 1 9 11 2
layout(binding = 1) uniform U { float a[2]; layout(row_major) mat2 m; bool b; } u;
layout(binding = 2) buffer B { float a[2]; vec2 rest[]; } s;
void main() { put(u.a[1]); put(u.m[0][1]); put(u.m[1].x); put(float(u.b)); put(s.a[1]); put(s.rest[0].y); put(s.rest.length()); }

//// a swizzle leaves the other components of a buffer alone
// want 0: u32 2 _ _ 1  1 0
struct S { bool yes, no; };
layout(binding = 0) buffer B { uvec4 v; S s; };
void main() { v.wx = uvec2(1, 2); s = S(true, false); }

//// integers convert by their own sign
// since vulkan1.2
// storage 1: i32 -1 200
// want 0: i32 -1 255 -56 65535 -1 0 1
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 1) buffer B { int v[]; };
void main() {
  put(int8_t(v[0])); put(uint8_t(v[0])); put(int8_t(v[1])); put(uint16_t(int8_t(v[0])));
  put(int(uint64_t(v[0]) >> 32)); put(int(int64_t(uint(v[0])) >> 32)); put(int(uint(v[0]) > 1));
}

//// narrow floats round to even in constants
// want 0: f32 256 260 -448 0.001953125 6
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e5m2 : require
void main() { put(bfloat16_t(257.0)); put(bfloat16_t(259)); put(floate4m3_t(-450.0)); put(floate4m3_t(0.002)); put(floate5m2_t(5.5)); }

//// functions with two results
// storage 1: u32 0xffffffff 2 f32 12.5
// want 0: u32 1 1  1 0xfffffffe  12 4 3 9
layout(binding = 1) buffer B { uint a, b; float f; };
void main() {
  uint x, y; put(uaddCarry(a, b, x)); put(x);
  umulExtended(a, b, x, y); put(x); put(y);
  float whole; modf(f, whole); put(uint(whole));
  int e; frexp(f, e); put(e);
  atomicAdd(b, 1u); put(atomicCompSwap(b, 3u, 9u)); put(b);
}

//// textures with a separate sampler
// texture 1: f32 1 0 0 0  2 0 0 0  3 0 0 0  4 0 0 0
// sampler 2:
// want 0: f32 2 3 4 2 2
layout(binding = 1) uniform texture2D t;
layout(binding = 2) uniform sampler s;
void main() {
  put(texture(sampler2D(t, s), count == 0 && results[0] != 1.0 ? vec2(0.75, 0.25) : vec2(0)).r);
  put(texelFetch(sampler2D(t, s), ivec2(0, 1), 0).r);
  put(textureLodOffset(sampler2D(t, s), vec2(0.25), 0.0, ivec2(1)).r);
  put(textureProj(sampler2D(t, s), vec4(1.5, 0.5, 9, 2)).r);
  put(textureSize(sampler2D(t, s), 0).x);
}

//// an instruction declared by the shader
// storage 1: u32 0xf0
// want 0: u32 4 7 0xf0
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 205) uint ones(uint x);
spirv_instruction(set = "GLSL.std.450", id = 75) uint top(uint x);
spirv_instruction(id = 61) uint load(spirv_by_reference uint p, spirv_literal int access);
layout(binding = 1) buffer B { uint v; };
void main() { put(ones(v)); put(top(v)); put(load(v, 1)); }
