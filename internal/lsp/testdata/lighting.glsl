#define AMBIENT 0.1

// A light that is infinitely far away.
struct Light {
    float power;
    vec3 direction;
};

vec3 shade(Light light, vec3 n) {
    return vec3(light.power * max(dot(n, light.direction), 0.0) / MAX_LIGHTS);
}
