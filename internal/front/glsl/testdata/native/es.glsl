//// a text without a version is ES 1.00, with no macro of SPIR-V
#if __VERSION__ != 100 || !defined GL_ES || defined VULKAN || defined GL_SPIRV
#error wrong macros
#endif
precision mediump float;
varying vec2 uv;
uniform sampler2D maps[2];
uniform samplerCube sky;
const float max = 4.0;
float round(float x) { return floor(x + 0.5); }
void main() {
  for (int i = 0; i < 2; i++) gl_FragColor += texture2D(maps[i], uv, 1.0);
  gl_FragColor += textureCube(sky, uv.xyx) * gl_DepthRange.diff * round(max);
  float smooth, layout, uint, mat2x3;
}

//// what ES 1.00 lacks
precision mediump float;
uniform sampler2D map;
in vec2 uv; // error: 'in' on a variable needs #version 300 es
varying int count; // error: cannot be interpolated
uniform float gain = 1.0; // error: initializer
uniform sampler3D volume; // error: reserved
float sin(float x); // error: cannot define the built-in function
void main() {
  int a = 5 % 2; // error: the operator '%' needs #version 300 es
  float b = 1.0f; // error: the suffix 'f'
  float c = 1; // error: must be float
  float d[2], e[2];
  d = e; // error: using an array whole
  texture(map, vec2(0)); // error: 'texture' needs #version 300 es
  texture2DLod(map, vec2(0), 0.0); // error: needs the extension
  textureCube(map, vec3(0)); // error: cannot be called with (sampler2D, vec3)
  dFdx(1.0); // error: GL_OES_standard_derivatives
  gl_FragDepth = 0.0; // error: needs #version 300 es
  gl_Color; // error: compatibility profile
  float x__y; // error: '__'
}

//// the extensions of ES 1.00
#extension GL_OES_standard_derivatives : require
#extension GL_OES_EGL_image_external : require
#extension GL_OES_texture_3D : require
#extension GL_EXT_shader_texture_lod : require
#extension GL_EXT_shadow_samplers : require
#extension GL_EXT_frag_depth : require
precision highp float;
uniform samplerExternalOES video;
uniform sampler2D map;
uniform lowp sampler3D volume;
uniform lowp sampler2DShadow depths;
void main() {
  gl_FragColor = texture2D(video, vec2(0)) + texture3D(volume, vec3(0)) + texture2DLodEXT(map, vec2(0), 1.0);
  gl_FragDepthEXT = fwidth(shadow2DEXT(depths, vec3(0)));
}

//// ES 3.00 needs no locations or bindings, and has lost the old names
#version 300 es
precision mediump float;
layout(shared) uniform A { vec4 a; };
layout(packed) uniform B { vec4 b; };
uniform sampler2D map;
in vec2 uv;
out vec4 color;
varying vec2 old; // error: reserved
layout(binding = 0) uniform sampler2D bound; // error: #version 310 es
float round(int x); // error: cannot define the built-in function
void main() {
  color = texture(map, uv) + a + b;
  texture2D(map, uv); // error: no function 'texture2D'
  gl_FragColor; // error: no built-in
  bitCount(1); // error: #version 310 es
}

//// ES 3.00 has no compute shaders
#version 300 es // error: a compute shader needs #version 310 es
// stage compute
