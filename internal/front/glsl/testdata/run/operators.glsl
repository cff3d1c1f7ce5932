//// a narrow float converts to the type of the other operand
// want 0: f32 3.5 7 5 1.5
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require
void main() {
  float sum = 1.0;
  sum += bfloat16_t(2.5); put(sum);
  sum *= floate4m3_t(2.0); put(sum);
  vec2 v = vec2(1, 2);
  v += bf16vec2(1, 3); put(v.y);
  put(bfloat16_t(3.0) / v.x);
}

//// an 8-bit float converts implicitly to any wider float
// want 0: f32 1.5 3 2.5 0.5
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e5m2 : require
void main() {
  put(floate4m3_t(1.5));
  put(max(2, floate5m2_t(3)));
  float x = 1.0;
  x += floate5m2_t(1.5); put(x);
  put(+floate4m3_t(0.5));
}

//// the exponent of frexp converts to its variable
// storage 1: f32 12
// want 0: f32 0.75 4 4
layout(binding = 1) buffer B { float x; };
void main() {
  float e;
  uint u;
  put(frexp(x, e)); put(e);
  frexp(x, u); put(u);
}

//// constants that GLSL leaves undefined are glslang's
// want 0: i32 -1 1 -1 0 7 2147483647 -1 2 -4 1 -2 2147483647 -1 0
void main() {
  put(-7 % 3); put(7 % -3); put(-7 % -3); put((-2147483647 - 1) % -1);
  put(7 % 0); put(-7 / 0); put(int(7u / 0u));
  put(1 << 33); put(-8 >> 33); put(int(1u << 32));
  const ivec2 q = ivec2(-7, 7) / ivec2(3, 0);
  put(q.x); put(q.y);
  const ivec2 r = ivec2(-7, 6) % 3;
  put(r.x); put(r.y);
}

//// an integer that can only be stored is shifted in place
// storage 1: u32 0xfff08001
// want 0: i32 2 -4 20
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 1) buffer B { uint16_t u; int16_t s; };
void main() {
  u <<= 1; put(int(u));
  s >>= 2; put(int(s));
  int n = 5;
  n <<= u; put(n);
}

//// a name with many overloads
// want 0: i32 0 19 100 200 300 101
int f(int a[1], float x) { return 0; } int f(int a[2], float x) { return 1; }
int f(int a[3], float x) { return 2; } int f(int a[4], float x) { return 3; }
int f(int a[5], float x) { return 4; } int f(int a[6], float x) { return 5; }
int f(int a[7], float x) { return 6; } int f(int a[8], float x) { return 7; }
int f(int a[9], float x) { return 8; } int f(int a[10], float x) { return 9; }
int f(int a[11], float x) { return 10; } int f(int a[12], float x) { return 11; }
int f(int a[13], float x) { return 12; } int f(int a[14], float x) { return 13; }
int f(int a[15], float x) { return 14; } int f(int a[16], float x) { return 15; }
int f(int a[17], float x) { return 16; } int f(int a[18], float x) { return 17; }
int f(int a[19], float x) { return 18; } int f(int a[20], float x) { return 19; }
struct S { int m; };
int f(S s, float x) { return 100; }
int f(S s, double x) { return 101; }
int f(vec2 v, uint x);
int f(ivec2 v, uint x) { return 300; }
int f(vec2 v, uint x) { return 200; }
void main() {
  int one[1], twenty[20u];
  put(f(one, 1.0)); put(f(twenty, 1));
  put(f(S(0), 1)); put(f(uvec2(0), 1)); put(f(ivec2(0), 1)); put(f(S(0), 1.0lf));
}
