//// row-major matrices
// uniform 1: f32 1 2 3 0 4 5 6 0
// storage 2: f32 1 2 3 4 5 6 7 8
// want 0: f32 4 3 14 5 2
layout(binding = 1, row_major) uniform U { mat3x2 m; } u;
layout(binding = 2, row_major) buffer B { mat4x2 n; };
void main() { put(u.m[0].y); put(u.m[2].x); put((u.m * vec3(1, 2, 3)).x); put(n[0].y); mat4x2 all = n; put(all[1].x); }

//// push constants with a stride of 4
// push: 1 2 3 4 5 6
// want 0: 3 6
layout(push_constant) uniform P { uint i; uint list[5]; };
void main() { put(list[i]); put(list[i + 3]); }

//// bytes and shorts wrap, and leave their neighbours alone
// storage 1: 0x04ff80c8
// want 1: 0x04902cc8
// want 0: i32 44 -112 -1 65480
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 1) buffer B { uint8_t bytes[]; };
void main() {
    uint8_t sum = bytes[0] + uint8_t(100);
    int8_t twice = int8_t(bytes[0]) * int8_t(2);
    put(int(sum)); put(int(twice)); put(int(int8_t(bytes[2]))); put(int(uint16_t(int8_t(bytes[0]))));
    bytes[1] = sum;
    bytes[bytes[3] - uint8_t(2)] = uint8_t(twice);
}

//// two buffers at one binding
// storage 1: 1 2 3 4
// want 0: 9
layout(binding = 1) readonly buffer Vectors { uvec2 vectors[]; };
layout(binding = 1) buffer Scalars { uint scalars[]; };
void main() { scalars[3] = 9; put(vectors[1].y); }

//// an image of one channel
// words 1: 7 8
// want 0: 8 0 0 1
layout(binding = 1, r32ui) uniform uimageBuffer texels;
void main() { uvec4 v = imageLoad(texels, 1); put(v.x); put(v.y); put(v.z); put(v.w); }
