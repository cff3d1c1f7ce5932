#version 450
layout(binding = 0) uniform Limits { vec4 limits[4]; };
layout(binding = 1) uniform Spare { vec4 spare; };
layout(constant_id = 7) const float gain = 2.0;
layout(location = 0) in vec4 place;
layout(location = 1) in uint index;

void main() {
    vec4 unused = spare * place;
    gl_Position = min(place * gain, limits[index]);
}
