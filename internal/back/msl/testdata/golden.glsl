//// blocks, matrices and components are flattened
// stage vertex
layout(location = 0) in mat2 turn;
layout(location = 2) in vec2 corner;
layout(location = 2, component = 2) in float depth;
layout(location = 0) out Varyings { vec2 uv; flat int index; } varyings;
out float gl_ClipDistance[2];

vec2 turned() { return turn * corner; }

void main() {
  gl_Position = vec4(turned(), depth, 1);
  gl_ClipDistance[1] = depth;
  varyings.uv = corner;
  varyings.index = gl_VertexIndex;
}

//// a discard in a function ends its callers
// stage fragment
layout(binding = 0) uniform sampler2D colors;
layout(binding = 1) uniform sampler2DShadow shadows[2];
layout(location = 0) in vec3 uv;
layout(location = 0) out vec4 color;

vec4 opaque(sampler2D image, vec2 place) {
  vec4 texel = texture(image, place);
  if (texel.a < 0.5) discard;
  return texel;
}

void main() { color = opaque(colors, interpolateAtOffset(uv.xy, vec2(0.25))) * texture(shadows[1], uv); }

//// std140 arrays, aliases and barriers
layout(local_size_x = 4) in;
layout(binding = 0) uniform Params { float weights[2]; int count; };
layout(binding = 1) buffer Floats { float floats[]; };
layout(binding = 1) readonly buffer Vectors { vec4 vectors[]; };
shared float total;

void main() {
  for (int i = count; i > 0; i--) total += weights[i & 1] * vectors[i].x;
  memoryBarrierShared();
  barrier();
  floats[gl_LocalInvocationIndex] = total;
}

//// a matrix that Metal cannot lay out is read from words
layout(binding = 0, row_major) uniform Params { mat2 turn; };
layout(binding = 1) buffer Results { vec2 result; };

void main() { result = turn[1]; }

//// buffer references
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node;
layout(buffer_reference, std430) buffer Node { Node next; int value; };
layout(push_constant) uniform Roots { Node head; };

void advance(inout Node node) { node = node.next; }

void main() {
  Node node = head;
  advance(node);
  atomicCompSwap(node.value, 0, 1);
}

//// a scan that Metal lacks
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(binding = 0) buffer Values { uint values[]; };

void main() { values[gl_SubgroupInvocationID] = subgroupExclusiveMax(subgroupAdd(values[0])); }

//// the view is that of vertex amplification
// stage vertex
#extension GL_EXT_multiview : require
layout(binding = 0) uniform Eyes { mat4 views[2]; };
layout(location = 0) in vec4 position;
void main() { gl_Position = views[gl_ViewIndex] * position; }

//// a copy of a local structure leaves the buffer's padding alone
struct Item { float weight; vec2 place; };
layout(binding = 0) buffer Items { Item items[]; };
void main() {
  Item item = Item(1.0, vec2(2.0));
  items[0] = item;
}
