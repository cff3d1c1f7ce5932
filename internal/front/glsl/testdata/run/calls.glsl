//// an image with a format is passed to parameters without one
// image 1: f32 1 0 0 0  2 0 0 0  3 0 0 0  4 0 0 0
// want 0: f32 3 14 12
layout(binding = 1, rgba32f) coherent uniform image2D numbers;
void write(coherent writeonly image2D image, ivec2 at, float value) { imageStore(image, at, vec4(value)); }
void climb(coherent writeonly image2D image, ivec2 at, float from) {
  for (int i = 1; i <= 10; i++) write(image, at, from + i);
}
void main() {
  climb(numbers, ivec2(1, 1), imageLoad(numbers, ivec2(1, 1)).x);
  write(numbers, ivec2(1, 0), 12.0);
  put(imageLoad(numbers, ivec2(0, 1)).x);
  put(imageLoad(numbers, ivec2(1, 1)).x);
  put(imageLoad(numbers, ivec2(1, 0)).x);
}
