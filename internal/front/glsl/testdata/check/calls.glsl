//// elements of arrays of ray queries are passed
// target vulkan1.3
#extension GL_EXT_ray_query : require
layout(binding = 0) buffer B { int n; float t; };
float distanceOf(rayQueryEXT q) { return rayQueryGetIntersectionTEXT(q, true); }
float finish(rayQueryEXT q, float bias) {
  while (rayQueryProceedEXT(q)) {}
  return distanceOf(q) + bias;
}
float second(rayQueryEXT pair[2]) { return finish(pair[1], 2.0); }
void main() {
  rayQueryEXT one, many[3][2];
  t = finish(one, 0.0) + finish(many[n][0], 1.0) + finish(many[2u][n], 1.0) + second(many[n]);
}

//// an element of an array of hit objects is passed
// stage raygen
// target vulkan1.3
#extension GL_EXT_ray_tracing : require
#extension GL_NV_shader_invocation_reorder : require
void empty(hitObjectNV hit) { hitObjectRecordEmptyNV(hit); }
void main() {
  hitObjectNV hits[2];
  empty(hits[gl_LaunchIDEXT.x]);
}

//// an element of an array of atomic counters is passed
// target opengl4.5
layout(binding = 0) uniform atomic_uint counters[4];
void bump(atomic_uint counter) { atomicCounterIncrement(counter); }
void main() { bump(counters[gl_WorkGroupID.x]); }

//// an image without a format is passed to be written
layout(binding = 0) writeonly uniform image2D open;
layout(binding = 1, rgba8) uniform image2D bytes;
void write(layout(r32f) writeonly image2D image) { imageStore(image, ivec2(0), vec4(1)); }
void main() { write(open); }

//// a parameter's format must be the image's
#extension GL_EXT_shader_image_load_formatted : require
layout(binding = 0) uniform uimage2D open;
layout(binding = 1, rgba8ui) uniform uimage2D bytes;
void write(layout(r32ui) writeonly uimage2D image) {}
void add(layout(r32ui) uimage2D image) { imageAtomicAdd(image, ivec2(0), 1u); }
void main() {
  write(bytes); // error: must state the same format
  add(open); // error: must state the same format
}

//// arrays of images with formats are passed to a parameter without one
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0, rgba8) uniform image2D bytes[2];
layout(binding = 1, r32f) uniform image2D floats[2];
void write(writeonly image2D image) { imageStore(image, ivec2(0), vec4(1)); }
void writeOne(writeonly image2D images[2], uint i) { write(images[nonuniformEXT(i)]); }
void main() {
  writeOne(bytes, gl_LocalInvocationIndex);
  writeOne(floats, 0);
  write(floats[1]);
}

//// a parameter cannot drop a scope of coherence
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0, r32f) nonprivate workgroupcoherent uniform image2D picture;
void clear(layout(r32f) image2D i) { imageStore(i, ivec2(0), vec4(0)); }
void main() { clear(picture); } // error: lacks a memory qualifier
