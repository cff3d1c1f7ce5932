vec3 fogged(vec3 color, float depth) {
    const float density = 0.25;
    return mix(vec3(0.5), color, exp(-density * depth));
}
