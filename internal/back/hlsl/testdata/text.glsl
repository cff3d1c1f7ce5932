//// combined samplers through a function
// stage fragment
#version 450
layout(binding = 1) uniform sampler2D albedo;
layout(push_constant) uniform Material { layout(offset = 16) vec3 tint; } material;
layout(location = 0) centroid in vec2 uv;
layout(location = 0) out vec4 color;
vec4 blurred(sampler2D image) { return texture(image, uv + 1.0 / textureSize(image, 0), 2.0); }
void main() { color = blurred(albedo) * vec4(material.tint, 1); }

//// an index that is not uniform
// stage fragment
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(set = 1, binding = 0) uniform sampler2D images[];
layout(location = 0) flat in int which;
layout(location = 0) out vec4 color;
void main() { color = texture(images[nonuniformEXT(which)], gl_FragCoord.xy); }

//// six distances
// stage vertex
#version 450
out gl_PerVertex { vec4 gl_Position; float gl_PointSize; float gl_ClipDistance[6]; };
void main() { gl_Position = vec4(0); gl_PointSize = 1; gl_ClipDistance[1] = 1; gl_ClipDistance[5] = 2; }

//// a geometry shader
// stage geometry
#version 450
layout(lines) in;
layout(points, max_vertices = 2) out;
layout(location = 0) in float size[];
layout(location = 0) out float scaled;
void emit(int i) { gl_Position = gl_in[i].gl_Position; scaled = size[i] * 2; EmitVertex(); }
void main() { emit(0); emit(1); }

//// a hull shader that states its domain
// stage tess-control
#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode(25); // Isolines
spirv_execution_mode(1); // SpacingEqual
layout(vertices = 2) out;
void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    barrier();
    gl_TessLevelOuter[gl_InvocationID] = gl_out[0].gl_Position.w;
}

//// a domain shader
// stage tess-eval
#version 450
layout(quads, fractional_odd_spacing, cw) in;
layout(location = 0) patch in float height;
void main() { gl_Position = mix(gl_in[0].gl_Position, gl_in[3].gl_Position, gl_TessCoord.x) + height; }

//// an input at the centroid
// stage fragment
layout(location = 0) in vec2 uv;
layout(location = 0) out vec2 place;
void main() { place = interpolateAtCentroid(uv); }
