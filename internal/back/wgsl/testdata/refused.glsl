//// a stage
// stage geometry
layout(points) in;
layout(points, max_vertices = 1) out;
void main() {} // unsupported: the geometry stage cannot be expressed in WGSL

//// doubles
layout(binding = 0) buffer B { float x; };
void main() {
    x = float(double(x) / 3.0lf); // unsupported: a float of 64 bits
}

//// an array of textures
layout(binding = 0) uniform texture2D maps[4]; // unsupported: an array of textures
layout(binding = 1) uniform sampler s;
layout(binding = 2) buffer B { vec4 x; };
void main() { x = textureLod(sampler2D(maps[1], s), x.xy, 0); }

//// a texel buffer
layout(binding = 0) uniform samplerBuffer texels; // unsupported: a texel buffer
layout(binding = 2) buffer B { vec4 x; };
void main() { x = texelFetch(texels, 0); }

//// a storage texture without a format
layout(binding = 0) writeonly uniform image2D image; // unsupported: a storage texture without a format
void main() { imageStore(image, ivec2(0), vec4(0)); }

//// an atomic operation on a texture
layout(binding = 0, r32ui) uniform uimage2D image;
void main() {
    imageAtomicAdd(image, ivec2(0), 1u); // unsupported: an atomic operation on a texture
}

//// one sampler for both
layout(binding = 0) uniform texture2D map;
layout(binding = 1) uniform sampler s;
layout(binding = 2) buffer B { vec4 x; };
void main() {
    x.x = textureLod(sampler2DShadow(map, s), x.xyz, 0);
    x = textureLod(sampler2D(map, s), x.xy, 0); // unsupported: one sampler both with and without a comparison
}

//// a comparison at a level
layout(binding = 0) uniform sampler2DShadow map;
layout(binding = 2) buffer B { vec4 x; };
void main() {
    x.x = textureLod(map, x.xyz, 1); // unsupported: at a level other than 0
}

//// a point size
// stage vertex
void main() {
    gl_Position = vec4(0);
    gl_PointSize = 2.0; // unsupported: a point size other than 1
}

//// a built-in
// stage fragment
layout(location = 0) out vec2 color;
void main() {
    color = gl_PointCoord; // unsupported: the built-in PointCoord
}

//// a write in a vertex shader
// stage vertex
layout(binding = 0) buffer B { int last; }; // unsupported: writing to a buffer or a texture in a vertex shader
void main() { last = gl_VertexIndex; }

//// early tests
// stage fragment
layout(early_fragment_tests) in;
layout(binding = 0) buffer B { uint passed; };
void main() { atomicAdd(passed, 1u); } // unsupported: early fragment tests

//// a local array whose length can be specialized
layout(constant_id = 0) const int n = 4;
layout(binding = 0) buffer B { int x; };
void main() {
    int a[n]; a[x] = 1; x = a[0]; // unsupported: an array whose length is a specialization constant
}

//// a barrier that some invocations skip
layout(local_size_x = 8) in;
shared int x;
void main() {
    barrier();
    if (gl_LocalInvocationIndex > 3u) return;
    x = 1;
    barrier(); // unsupported: a barrier that not all invocations plainly reach
    x = 2;
    barrier();
}

//// a fence between workgroups
layout(binding = 0) coherent buffer B { uint data; uint ready; };
void main() {
    data += 1u;
    memoryBarrierBuffer(); // unsupported: a memory barrier between workgroups
    atomicAdd(ready, 1u);
}

//// a sampler on another resource's binding
layout(binding = 0) uniform sampler2D photo; // unsupported: at group 0, binding 500
layout(binding = 500) buffer B { vec4 x; };
void main() { x = textureLod(photo, x.xy, 0); }
