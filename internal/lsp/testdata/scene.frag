#version 450
#define MAX_LIGHTS 4
#include "lighting.glsl"

layout(set = 0, binding = 0) uniform Scene {
    mat4 view;
    Light lights[MAX_LIGHTS];
    int count;
} scene;
layout(set = 0, binding = 1) uniform sampler2D albedo;
layout(location = 0) in vec3 normal;
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
    vec3 sum = vec3(AMBIENT);
    for (int i = 0; i < min(scene.count, MAX_LIGHTS); i++) {
        sum += shade(scene.lights[i], normalize(normal)); // größer 🙂
    }
    color = texture(albedo, uv) * vec4(sum.rgb, 1.0);
}
