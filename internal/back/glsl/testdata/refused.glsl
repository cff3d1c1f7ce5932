//// a stage
// version 300es
void main() {} // unsupported: a compute shader cannot be expressed in GLSL ES 3.00

//// a storage buffer
// stage fragment
// version 330
layout(binding = 1) buffer B { int n; }; // unsupported: a storage buffer cannot be expressed in GLSL 3.30
void main() { n = 1; }

//// a format
layout(binding = 1, rg16f) writeonly uniform image2D target; // unsupported: the format rg16f
void main() { imageStore(target, ivec2(0), vec4(0)); }

//// a query
layout(binding = 1) uniform sampler2D colors;
layout(binding = 2) buffer B { int n; };
void main() {
  n = textureQueryLevels(colors); // unsupported: the number of a texture's levels
}

//// precise arithmetic
// stage vertex
// version 300es
layout(location = 0) in vec4 p;
void main() {
  precise vec4 q = p * p + p; // unsupported: precise arithmetic
  gl_Position = q;
}

//// a built-in
// stage vertex
void main() {
  gl_Position = vec4(gl_DrawID); // unsupported: the built-in DrawIndex
}

//// a varying with an array in an array
// stage vertex
layout(location = 0) out vec2 grid[2][2]; // unsupported: an array or a structure inside another
void main() { grid[1][1] = vec2(0); }

//// a computed index of outputs
// stage fragment
layout(location = 0) flat in int i;
layout(location = 0) out vec4 colors[2];
void main() {
  colors[i] = vec4(1); // unsupported: a computed index into an array of a fragment's outputs
}

//// a computed index of storage buffers
layout(binding = 0) buffer B { int n; } buffers[2];
void main() {
  buffers[gl_WorkGroupID.x].n = 1; // unsupported: a computed index into an array of storage buffers
}

//// a computed index of storage images
layout(binding = 0, r32f) writeonly uniform image2D images[2];
void main() {
  imageStore(images[gl_WorkGroupID.x], ivec2(0), vec4(0)); // unsupported: a computed index into an array of storage images
}
