//// a narrow float converts to the type of the other operand
// want 0: f32 3.5 7 5 1.5
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require
void main() {
  float sum = 1.0;
  sum += bfloat16_t(2.5); put(sum);
  sum *= floate4m3_t(2.0); put(sum);
  vec2 v = vec2(1, 2);
  v += bf16vec2(1, 3); put(v.y);
  put(bfloat16_t(3.0) / v.x);
}
