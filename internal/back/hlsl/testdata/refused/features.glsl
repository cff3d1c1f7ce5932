//// the size of a point
// stage vertex
void main() { gl_PointSize = 2; } // unsupported: a point size other than 1

//// an array that reaches the next binding
layout(binding = 1, r32f) uniform image2D first[2];
layout(binding = 2, r32f) uniform image2D second; // unsupported: at register u2, which 'first' takes too
void main() { imageStore(first[1], ivec2(0), imageLoad(second, ivec2(0))); }

//// a function of a double
layout(binding = 0) buffer B { double x; };
void main() { x = sqrt(x); } // unsupported: the function Sqrt of a double

//// a sampler for two purposes
layout(binding = 0) buffer B { float x; };
layout(binding = 1) uniform texture2D image;
layout(binding = 2) uniform sampler both;
void main() {
    x = textureLod(sampler2DShadow(image, both), vec3(0), 0);
    x += textureLod(sampler2D(image, both), vec2(0), 0).x; // unsupported: both with comparisons and without
}

//// a hull shader without a domain
// stage tess-control
layout(vertices = 3) out;
void main() { gl_TessLevelOuter[0] = 1; } // unsupported: does not state its domain

//// a buffer reference
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node { uint x; };
layout(push_constant) uniform P { Node node; };
void main() { node.x = 1; } // unsupported: a buffer reference

//// a ray-tracing stage
// stage miss
#extension GL_EXT_ray_tracing : require
void main() {} // unsupported: a miss shader

//// a second source beside another color
// stage fragment
layout(location = 0) out vec4 first;
layout(location = 1, index = 1) out vec4 second; // unsupported: a second source for blending
void main() { first = vec4(1); second = vec4(0); }

//// an array that is empty until it is specialized
layout(constant_id = 0) const int n = 1;
layout(binding = 0) buffer B { float x; };
void main() { float a[n / 2]; a[int(x)] = 1; x = a[0]; } // unsupported: an array whose length is 0
