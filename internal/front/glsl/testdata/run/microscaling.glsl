//// every E2M1 code has the value that OCP Microscaling gives it
// storage 1: u32 4
// want 0: f32 0 0.5 1 1.5 2 3 4 6 0 -0.5 -1 -1.5 -2 -3 -4 -6
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 1) buffer B { uint offset; };
void main() {
  for (uint code = 0u; code < 16u; code++) put(bitcastExtractfe2m1EXT(uint8_t(code << 4 | 5u), offset));
}

//// codes are unpacked from the low bits on
// storage 1: u32 0xf731 0x01 0xf1 0xfd
// want 0: f32 0.5 1.5 6 -6 0.5 1.5 1.5 -6 0.0625 0.25 28 -28 0.125 0.5 7.5 -7.5
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_float_e3m2 : require
#extension GL_EXT_float_e2m3 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 1) buffer B { uint v[]; };
void four(vec4 x) { put(x.x); put(x.y); put(x.z); put(x.w); }
void main() {
  four(vec4(unpackFloat4xfe2m1EXT(uint16_t(v[0]))));
  four(vec4(unpackFloat2xfe2m1EXT(uint8_t(v[0])), bitcastExtractfe2m1EXT(unpack8(v[0]).xy, 4u)));
  four(unpackFloat4xfe3m2EXT(u8vec3(v[1], v[2], v[3])));
  four(unpackFloat4xfe2m3EXT(u8vec3(v[1], v[2], v[3])));
}

//// constants are rounded to even, saturated and packed
// want 0: u32 0xf642 0x01 0xf1 0xfd 0x13 127 129 0 0x60 0x80
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_float_e3m2 : require
#extension GL_EXT_float_ue8m0 : require
#extension GL_EXT_float_mxint8 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
void main() {
  put(packFloat4xfe2m1EXT(fe2m1vec4(0.75, 2.5, 5.0, -100.0)));
  u8vec3 bytes = packFloat4xfe3m2EXT(fe3m2vec4(0.0625, 0.25, 28.0, -28.0));
  put(bytes.x); put(bytes.y); put(bytes.z);
  put(packFloat2xfe2m1EXT(fe2m1vec2(1.5fe2m1, 0.5fe2m1)));
  put(floatue8m0BitsToUintEXT(1.0fue8m0)); put(floatue8m0BitsToUintEXT(floatue8m0_t(4)));
  put(floatue8m0BitsToUintEXT(floatue8m0_t(0.0)));
  put(floatmxint8BitsToUintEXT(1.5fmxint8)); put(floatmxint8BitsToUintEXT(floatmxint8_t(-2.0)));
}

//// scales and fixed-point numbers lie in buffers as bytes
// since vulkan1.2
// storage 1: u32 0xff00827f 0x807f01c0
// want 0: u32 0x3f800000 0x41000000 0x00400000 1 0xbf800000 0x3c800000 0x3ffe0000 0xc0000000
#extension GL_EXT_float_ue8m0 : require
#extension GL_EXT_float_mxint8 : require
layout(binding = 1) buffer B { floatue8m0_t scale[4]; fmxint8vec4 fixedPoint; };
void main() {
  for (int i = 0; i < 3; i++) put(floatBitsToUint(float(scale[i])));
  put(uint(isnan(float(scale[3]))));
  uvec4 bits = floatBitsToUint(vec4(fixedPoint));
  put(bits.x); put(bits.y); put(bits.z); put(bits.w);
}

//// a cast is a constructor, and binds as a prefix operator
// storage 1: f32 2.75
// want 0: f32 4.75 -2 3 2.75 0
#extension GL_NV_explicit_typecast : require
layout(binding = 1) buffer B { float x; };
void main() {
  put((int) x + x); put((float) (int) -x); put(((vec3) (1.0, 2.0, 3.0)).x);
  mat2 m = (mat2) x;
  put(m[1][1]); put(m[0][1]);
}
