#define SKY vec3(0.125)
