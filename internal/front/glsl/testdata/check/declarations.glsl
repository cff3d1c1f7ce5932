//// a precision on a block
layout(binding = 0) buffer highp restrict writeonly Result { float result[]; };
layout(binding = 1) uniform mediump restrict readonly Params { float gain; };
void main() { result[0] = gain; }

//// memory qualifiers on the members of a uniform block
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Words { uint word[]; };
layout(push_constant) uniform Push { restrict readonly Words from; restrict Words to; };
layout(binding = 0) uniform U { coherent volatile uint at; };
void main() { to.word[at] = from.word[at]; }

//// qualifiers with nothing to act on
// stage fragment
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_nonuniform_qualifier : require
layout(buffer_reference) buffer Word { uint value; };
layout(push_constant) uniform Push { writeonly Word result; };
layout(set = 0) uniform;
layout(origin_upper_left) in;
layout(depth_greater) gl_FragDepth;
layout(binding = 0) smooth uniform sampler2D image;
layout(location = 0) restrict in Data { readonly vec2 uv; };
int, unused;
flat uint one(const void) { return 1u; }
layout(row_major) mat2 identity() { return mat2(1); }
restrict Word same(Word w) { return w; }
void main() {
  volatile float x = uv.x;
  readonly uint n = one();
  nonuniformEXT x;
  writeonly layout(buffer_reference_align = 4) Word w = same(result);
  w.value = n + uint(x + identity()[0][0]);
}

//// qualifiers that make no sense where they are
layout(push_constant) float f() { return 1.0; } // error: a function's result
readonly float global; // error: a memory qualifier
layout(binding = 0) buffer B { layout(set = 1) float m; }; // error: not for a member
void g(void, int i) {} // error: cannot be void

//// a stage without inputs and outputs can declare them
// stage miss
// target vulkan1.2
#extension GL_EXT_ray_tracing : require
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {}

//// a stage without inputs and outputs cannot use them
// stage miss
// target vulkan1.2
#extension GL_EXT_ray_tracing : require
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
  float u = uv.x; // error: cannot be used in a miss shader
  color = vec4(1); // error: cannot be used in a miss shader
}

//// built-in inputs by number in a mesh shader
// stage mesh
// target vulkan1.3
#extension GL_EXT_mesh_shader : require
#extension GL_EXT_spirv_intrinsics : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
spirv_decorate(11, 29) in uint index;
void main() { gl_MeshVerticesEXT[index].gl_Position = vec4(1); }

//// a built-in input by number that is not for each vertex
// stage geometry
#extension GL_EXT_spirv_intrinsics : require
layout(points) in;
layout(points, max_vertices = 1) out;
spirv_decorate(11, 7) in int primitive;
void main() { gl_Position = vec4(primitive); }

//// what glslang takes without a warning
#version 450 compatibility
// stage geometry
#define __GUARD_H__
layout(points) in;
layout(points, max_vertices = 1) out;
vec4 first() { return gl_in[0].gl_Position; }
in gl_PerVertex { vec4 gl_Position; } gl_in[];
in gl_PerVertex { vec4 gl_Position; };
void main() { gl_Position = first(); }

//// members that overlap
layout(binding = 0) buffer A { layout(offset = 4) uint a; layout(offset = 0) uint b;
  uint c; }; // error: 'c', at offset 4, overlaps 'a'
layout(binding = 1) buffer B { layout(offset = 16) uint d;
  layout(offset = 4, align = 16) uint e; }; // error: 'e', at offset 16, overlaps 'd'
layout(binding = 2) buffer C { layout(offset = 64) uint f;
  layout(offset = 0) uint rest[]; }; // error: 'rest', at offset 0, overlaps 'f'

//// a member fills a gap
layout(binding = 0) buffer A { layout(offset = 8) uint a; layout(offset = 0) uint b; uint c; };
void main() { c = a + b; }

//// too much to capture
// stage vertex
struct Pair { vec4 a[65536], b[65536]; };
layout(location = 0, xfb_offset = 0) out Pair pairs[2048]; // error: the limit of 65536 bytes

//// a declaration before the first case
void main() {
  switch (int(gl_LocalInvocationIndex)) { int v; case 1: v = 2; break; default: v = 3; }
}

//// an initializer before the first case
void main() {
  switch (1) { int v = 1; case 1: break; } // error: cannot have an initializer
}

//// one error for a wrong block, whatever follows its brace
#version 450
layout(push_constant) buffer A { vec4 a; }; // error: only for a uniform block
layout(push_constant) buffer B { vec4 b; } b[2]; // error: only for a uniform block
void f(flat int i) { } // error: not for a parameter
layout(binding = 0) buffer C { vec4 c; };
float list[2] = {1.0, missing}, other; // error: unknown name
void main() { c = a + b[0].b + other; c = 1; } // error: must be vec4

//// an error in a block's layout is at the member
layout(binding = 0) buffer Huge {
  vec4 a[2][1073741824]; // error: larger than the limit
};

//// outputs that are invariant by default, and a block that serves two stages
// stage vertex
#extension GL_EXT_fragment_shader_barycentric : require
invariant out;
layout(location = 0) out Data { pervertexEXT vec2 uv; };
void main() { uv = vec2(0); }
