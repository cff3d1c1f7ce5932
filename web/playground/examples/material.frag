#version 450
// The same members need more padding under std140 than under std430.
// Reorder them, and see the padding move.

#define MEMBERS       \
    float roughness;  \
    vec3 albedo;      \
    float weights[3]; \
    mat3 transform;

layout(std140, binding = 0) uniform Padded { MEMBERS } padded;
layout(std430, binding = 1) readonly buffer Tight { MEMBERS } tight;

layout(location = 0) out vec4 color;

void main() {
    vec3 albedo = padded.transform * tight.albedo;
    color = vec4(albedo * padded.weights[0], tight.roughness);
}
