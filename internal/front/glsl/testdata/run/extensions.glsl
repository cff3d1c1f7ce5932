//// functions on bits keep the width of narrow integers
// since vulkan1.1
// storage 1: i32 -2 0x1230 0
// want 0: i32 7 127 0 1 4 12 3144 -1 -2 35 4800
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 1) buffer B { int v[]; };
void main() {
  int8_t small = int8_t(v[0]);
  uint16_t wide = uint16_t(v[1]);
  put(bitCount(small)); put(bitfieldReverse(small)); put(findMSB(small)); put(findLSB(small));
  put(findLSB(wide)); put(findMSB(wide)); put(int(bitfieldReverse(wide))); put(findLSB(uint16_t(v[2])));
  put(bitfieldExtract(small, 0, 3)); put(int(bitfieldExtract(wide, 4, 8))); put(int(bitfieldInsert(wide, uint16_t(0xfc), 4, 4)));
}

//// functions on bits take 64
// storage 1: u32 0x10 0x80000100 0
// want 0: i32 3 4 63 62 40 -1 -1 8388609 134217728 256 -8 0 -0x08fffff0 -0x7ffffef9
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(binding = 1) buffer B { uint v[]; };
void both(uint64_t x) { put(int(x)); put(int(x >> 32)); }
void main() {
  uint64_t x = packUint2x32(uvec2(v[0], v[1]));
  put(int(bitCount(x))); put(int(findLSB(x))); put(int(findMSB(x))); put(int(findMSB(int64_t(x))));
  put(int(findLSB(x - 16ul))); put(int(findLSB(uint64_t(v[2])))); put(int(findMSB(uint64_t(v[2]))));
  both(bitfieldReverse(x));
  put(int(bitfieldExtract(x, 32, 12))); put(int(bitfieldExtract(int64_t(x), 60, 4))); put(int(bitfieldExtract(x, 4, int(v[2]))));
  both(bitfieldInsert(x, 0xfff7ul, 24, 11));
}

//// a member whose uses give its length moves those after it
// storage 1: i32 10 11 12 13 14
// want 0: i32 13 10 12
layout(binding = 1) buffer B { int first[]; int after; };
void main() { put(after); put(first[0]); put(first[2]); }

//// the halves of a split barrier order shared memory
// want 0: u32 3 2 1 0
#extension GL_EXT_split_barrier : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer B { uint v[]; };
shared uint s[4];
void main() {
  uint i = gl_LocalInvocationIndex;
  s[i] = i;
  controlBarrierArrive();
  uint other = 3 - i;
  controlBarrierWait();
  v[i] = s[other];
}

//// a buffer reference that is made of a constant is one
// since vulkan1.3
// want 0: u32 24 3
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(buffer_reference, buffer_reference_align = 8) buffer T { uint x[5]; };
const uint size = uint(uint64_t(T(0ul) + 1));
void main() { uint a[int(T(72ul) - T(0ul))]; put(size); put(a.length()); }

//// constants are packed and unpacked with the first lane lowest
// since vulkan1.3
// want 0: u32 0x89abcdef 0x01234567 0x78 0x12 0x5678 1 2 0x04030201 0x40003c00 0x7ffffffe
#extension GL_EXT_shader_explicit_arithmetic_types : require
void main() {
  const uvec2 halves = unpackUint2x32(0x0123456789abcdeful);
  put(halves.x); put(halves.y);
  put(uint(unpack8(0x12345678u).x)); put(uint(unpack8(0x12345678u).w)); put(uint(unpack16(0x12345678u).x));
  put(uint(unpackFloat2x16(0x40003c00u).x)); put(uint(unpackFloat2x16(0x40003c00u).y));
  put(pack32(u8vec4(1, 2, 3, 4))); put(packFloat2x16(f16vec2(1, 2)));
  put(uint((0x7ffffffe00000000l % 0x7fffffffffffffffl) >> 32));
}

//// a dot product whose signed operand is converted
#extension GL_EXT_integer_dot_product : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// want 0: i32 11 -5
void main() {
  put(int(dotEXT(u16vec2(1, 2), uvec2(3, 4))));
  put(dotEXT(u16vec2(1, 2), ivec2(3, -4)));
}
