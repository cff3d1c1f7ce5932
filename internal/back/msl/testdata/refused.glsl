//// doubles
layout(binding = 0) buffer Values { float value; };
void main() {
  value = float(double(value) * 0.1lf); // unsupported: a 64-bit floating-point number
}

//// stages
#version 460
// stage geometry
layout(points) in;
layout(points, max_vertices = 1) out;
void main() {} // unsupported: a shader of the stage geometry

//// a built-in
// stage vertex
layout(location = 0) in vec4 place;
out float gl_CullDistance[1]; // unsupported: CullDistance
void main() { gl_CullDistance[0] = place.x; }

//// a lone memory barrier before its version
// version 3.1
void main() {
  memoryBarrierBuffer(); // unsupported: before version 3.2
}

//// an atomic texel before its version
// version 3.0
layout(binding = 0, r32ui) uniform uimage2D counts;
void main() {
  imageAtomicAdd(counts, ivec2(0), 1u); // unsupported: before version 3.1, an atomic operation on a texture
}

//// a shadow of one dimension
// stage fragment
layout(binding = 0) uniform sampler1DShadow depths; // unsupported: a depth texture that has one dimension
layout(location = 0) out float lit;
void main() { lit = texture(depths, vec3(0)); }

//// too many samplers
// stage fragment
layout(binding = 0) uniform sampler2D first[8];
layout(binding = 1) uniform sampler2D second[8];
layout(binding = 2) uniform sampler2D third; // unsupported: more than 16 slots for samplers
layout(location = 0) out vec4 color;
void main() { color = texture(first[0], vec2(0)) + texture(second[0], vec2(0)) + texture(third, vec2(0)); }
