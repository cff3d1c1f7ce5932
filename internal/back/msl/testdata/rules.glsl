//// scalar layout
// has: packed_float4 a;
// has: array<packed_float3, 2> c;
#extension GL_EXT_scalar_block_layout : require
struct Item { vec4 a; float b; };
layout(binding = 0, scalar) buffer S { vec3 c[2]; Item items[]; } s;
void main() { s.items[1].a.xyz = s.c[1]; }

//// narrow integers are not computed in int
// has: ushort(uint(a) * uint(b))
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer S { uint16_t values[3]; };
void main() { uint16_t a = values[0], b = values[1]; values[2] = a * b; }

//// a coherent buffer is read each time
// has: *(volatile device uint*)&flag
layout(binding = 0) coherent buffer S { uint flag; };
void main() { while (flag == 0) {} }

//// precise arithmetic turns fast math off
// has: #pragma METAL fp contract(off)
layout(binding = 0) buffer S { float x; };
void main() { precise float y = x * x + 1; x = y; }

//// an array of textures without a length is an argument buffer
// has: const device Descriptor<texture2d<float>>* images [[buffer(0)]]
// has: images[i].value.read(
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_samplerless_texture_functions : require
layout(binding = 0) uniform texture2D images[];
layout(binding = 1) buffer S { int index; vec4 color; } s;
void main() { int i = s.index; s.color = texelFetch(images[i], ivec2(0), 0); }

//// shared memory with an initializer is cleared
// has: tile[i] = 0.0f;
#extension GL_EXT_null_initializer : require
shared float tile[4] = {};
layout(binding = 0) buffer S { float x; };
void main() { x = tile[1]; }

//// bfloat16 rounds to even
// has: bits + 32767u + ((bits >> 16u) & 1u)
#extension GL_EXT_bfloat16 : require
layout(binding = 0) buffer S { float x; bfloat16_t y; } s;
void main() { s.y = bfloat16_t(s.x); s.x = float(s.y); }

//// a parameter needs no copy
// has: float twice(float x) {\n    x *= 2.0f;
layout(binding = 0) buffer S { float y; };
float twice(float x) { x *= 2.0; return x; }
void main() { y = twice(y); }

//// casts that undo each other are dropped
// has: s.u = uint(s.i) - 1u;
layout(binding = 0) buffer S { int i; uint u; } s;
void main() { s.u = uint(s.i - 1); }

//// a sum with a negation is a difference, and two negations are none
// has: if (s.x > s.y) {\n        s.x -= s.y;
layout(binding = 0) buffer S { float x; float y; } s;
void main() { if (!!(s.x > s.y)) { s.x = s.x + -s.y; } }

//// the store of a structure leaves its padding
// has: void store_Light(device Light& to, Light from) {\n    to.range = from.range;\n    to.color = from.color;\n}
// has: store_Light(to[i], from[i]);
// has: s.tight[0] = pack_Tight_stored(
struct Light { float range; vec4 color; };
struct Tight { vec3 place; float size; };
layout(binding = 0) buffer S { Light a[8]; Light b[8]; Tight tight[2]; } s;
void main() { s.a = s.b; s.tight[0] = s.tight[1]; }
