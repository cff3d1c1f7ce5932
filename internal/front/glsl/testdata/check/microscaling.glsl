//// long vectors of codes
// target vulkan1.3
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_float_e2m3 : require
#extension GL_EXT_long_vector : require
layout(binding = 0) buffer B { uvec3 six; uvec2 four; vector<float, 16> wide; };
void main() {
  wide = vector<float, 16>(unpackFloat16xfe2m3EXT(six));
  four = packFloat16xfe2m1EXT(unpackFloat16xfe2m1EXT(four.yx));
  four.x = packFloat8xfe2m1EXT(vector<floate2m1_t, 8>(1.5));
}

//// mistakes with microscaling formats
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_float_ue8m0 : require
struct Pair { floate2m1_t a, b; };
layout(binding = 0) buffer B { Pair p; }; // error: fewer than 8 bits
shared floate2m1_t s; // error: fewer than 8 bits
void main() {
  float f = 1.0;
  Pair p;
  p.a = floate2m1_t(f); // error: only a constant
  p.a + p.b; // error: no arithmetic
  p == p; // error: convert it to float
  f = 2.0fue8m0; // error: must be float
  f = 1.0fe3m2; // error: GL_EXT_float_e3m2
}
