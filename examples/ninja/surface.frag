#version 450
#include "fog.glsl"

layout(location = 0) in vec3 albedo;
layout(location = 1) in float depth;
layout(location = 0) out vec4 color;

void main() {
    color = vec4(albedo, 1);
#ifdef FOG
    color.rgb = fogged(color.rgb, depth);
#endif
}
