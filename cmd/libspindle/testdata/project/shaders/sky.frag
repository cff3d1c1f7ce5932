#version 450
#include <sky.h>
layout(location = 0) out vec4 color;
void main() { color = vec4(SKY, FOG); }
