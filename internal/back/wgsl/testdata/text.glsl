//// a vertex shader
// stage vertex
layout(location = 0) in vec3 position;
layout(location = 1) in mat2 turn;
layout(location = 0) out vec2 uv;
layout(location = 1) out int instance;
layout(push_constant) uniform Push { layout(offset = 16) vec4 shift; } push;
layout(binding = 0, row_major) uniform Camera { mat4x3 view; float weights[4]; };
void main() {
    uv = turn * position.xy * weights[gl_VertexIndex];
    instance = gl_InstanceIndex;
    gl_PointSize = 1.0;
    gl_Position = vec4(view * vec4(position, 1), 1) + push.shift;
}

//// textures take their types from their uses
// stage fragment
layout(binding = 0) uniform sampler2DArrayShadow shadows;
layout(binding = 1) uniform sampler2D photo;
layout(binding = 2, r32f) uniform image2D heat;
layout(location = 0) noperspective centroid in vec4 at;
layout(location = 0) out vec4 color;
float lit(sampler2DArrayShadow map) { return texture(map, at); }
void main() {
    color = textureProjOffset(photo, at.xyw, ivec2(1, -1)) * lit(shadows);
    imageStore(heat, textureSize(photo, 0) - 1, color);
}

//// a discard ends the loops of its callers
// stage fragment
layout(location = 0) in float alpha;
void clip(float a) { if (a < 0.5) discard; }
void main() { for (float a = alpha; ; a *= 0.5) clip(a); }

//// a loop without an exit
layout(binding = 0) buffer B { uint turns; };
void main() { while (true) atomicAdd(turns, 1u); }

//// two sources for blending
// stage fragment
layout(location = 0, index = 0) out vec4 color;
layout(location = 0, index = 1) out vec4 weight;
void main() { color = gl_FragCoord; weight = vec4(gl_FrontFacing); }

//// fences merge with barriers
layout(local_size_x = 64, local_size_y_id = 1) in;
layout(binding = 0) buffer B { float sums[]; };
shared float tile[gl_WorkGroupSize.y];
void main() {
    tile[gl_LocalInvocationID.y] = sums[gl_GlobalInvocationID.x];
    memoryBarrier();
    barrier();
    sums[gl_GlobalInvocationID.x] = tile[gl_WorkGroupID.x];
}

//// an input for each primitive is not interpolated
// stage fragment
#extension GL_EXT_mesh_shader : require
layout(location = 0) perprimitiveEXT in vec4 tint;
layout(location = 0) out vec4 color;
void main() { color = tint; }

//// a conditional of plain values is a select
layout(binding = 0) buffer S { int a; int b; int c; };
void main() {
    a = b > 0 ? b : c + 1;
    b = c != 0 ? a / c : 0;
}
