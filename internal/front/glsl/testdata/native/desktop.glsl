//// the fixed-function state
#version 120
// stage vertex
attribute vec3 tangent;
varying vec4 gl_TexCoord[2];
uniform float gain = 2;
vec4 lit(gl_LightSourceParameters light) { return light.diffuse * dot(gl_NormalMatrix * gl_Normal, light.spotDirection); }
void main() {
  gl_Position = ftransform() + gl_ModelViewProjectionMatrix * gl_Vertex;
  gl_FrontColor = gl_Color * lit(gl_LightSource[gl_MaxLights - 1]) * gl_FrontMaterial.shininess;
  gl_TexCoord[1] = gl_TextureMatrix[0] * gl_MultiTexCoord0 + noise4(tangent);
  gl_TexCoord[2].x = 0.0; // error: out of range
  gl_Fog.density = 1.0; // error: it is a uniform
  gl_VertexID; // error: needs #version 130
}

//// what 1.10 lacks
#version 110
uniform sampler2DShadow depths;
uniform Block { vec4 v; }; // error: a uniform block needs #version 140
void main() {
  gl_FragColor = shadow2D(depths, vec3(0)).rgba;
  float a = 1; // error: must be float
  mat2 b = mat2(mat3(1.0)); // error: a matrix from a matrix needs #version 120
  float[2] c; // error: needs #version 120
  transpose(mat2(1.0)); // error: needs #version 120
  int d = abs(1); // error: must be float
  int e = 1 << 2; // error: needs #version 130
}

//// the core profile has no fixed-function state
#version 330 core
uniform sampler2D maps[2];
uniform int which;
layout(location = 1) uniform vec4 tint; // error: a uniform's location needs #version 430
layout(constant_id = 1) const int n = 1; // error: only for SPIR-V
layout(push_constant) uniform P { int p; }; // error: vulkan
void main() {
  gl_FragColor = texture2D(maps[0], vec2(0));
  texture(maps[which], vec2(0)); // error: needs #version 400
  gl_TexCoord[0]; // error: compatibility profile
}

//// the compatibility profile keeps it all
#version 460 compatibility
// stage geometry
layout(points) in;
layout(points, max_vertices = 1) out;
uniform sampler2D map;
void declaredOnly();
void main() {
  gl_FrontColor = gl_in[0].gl_FrontColor * texture2DLod(map, gl_in[0].gl_TexCoord[0].st, 0);
  declaredOnly();
}

//// from 4.00 any index goes into an array of resources
#version 430
buffer Data { int n; } data[2];
uniform sampler2D maps[2];
void main() { texture(maps[data[data[0].n].n], vec2(0)); }
