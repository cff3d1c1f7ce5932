//// WebGL 2 has no blocks of varyings, no components and no bindings
// stage fragment
// version 300es
layout(location = 0) in Surface { vec3 normal; flat int id; } surface;
layout(location = 2) in vec2 uv;
layout(location = 2, component = 2) in float fog;
layout(push_constant) uniform Push { float weights[2]; };
layout(set = 1, binding = 0) uniform texture2D depths;
layout(set = 1, binding = 1) uniform samplerShadow compare;
layout(set = 1, binding = 2) uniform sampler point;
layout(location = 0) out vec4 color;
void main() {
  float lit = texture(sampler2DShadow(depths, compare), vec3(uv, fog));
  color = vec4(surface.normal * weights[surface.id], lit + texture(sampler2D(depths, point), uv).x);
}

//// a geometry shader links by the names of blocks in 3.30
// stage geometry
// version 330
layout(points) in;
layout(points, max_vertices = 1) out;
layout(location = 0) in vec2 before[];
layout(location = 0) out vec2 after;
void main() { gl_Position = gl_in[0].gl_Position; after = before[0]; EmitVertex(); }

//// tessellation in ES
// stage tess-eval
// debug
layout(quads, fractional_odd_spacing, cw) in;
layout(location = 1) in vec3 normals[];
layout(location = 1) out vec3 normal;
layout(set = 2, binding = 0) uniform Camera { mat4 view; } camera;
void main() {
  normal = normals[0];
  gl_Position = camera.view * vec4(gl_TessCoord, 1.0);
}

//// a compute shader
// version 430
layout(local_size_x = 8) in;
layout(binding = 3, r32ui) uniform uimage2D counts;
layout(binding = 0) buffer Gapped { uint first; layout(offset = 12) uint second; };
void main() { second = imageAtomicAdd(counts, ivec2(gl_GlobalInvocationID.xy), first); }

//// ES interpolates whole vectors, compares in arrays at an offset by gradients, and has no depth after early tests
// stage fragment
layout(early_fragment_tests) in;
layout(location = 0) in vec4 place;
layout(location = 1, component = 1) in vec2 pair;
layout(location = 0) out vec3 color;
layout(binding = 0) uniform sampler2DArrayShadow shadows;
void main() {
  gl_FragDepth = 0.5;
  color = vec3(interpolateAtCentroid(place.y), interpolateAtSample(pair, 1));
  color.x += textureOffset(shadows, place, ivec2(1));
}
