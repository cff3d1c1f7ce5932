//// loose uniforms lie in one block by std140
// uniform 1: f32 1 _ 2 3 4 _ _ _ 5 _ _ _ u32 1 _ _ _ f32 6 7 _ _ 8 9 _ _
// want 0: f32 1 3 5 1 8 2
uniform float a;
uniform vec2 b;
float early = b.x;
uniform float c[2];
float second() { return c[1]; }
uniform bool on;
layout(location = 3) uniform mat2 m;
void main() { put(a); put(b.y); put(second()); put(float(on)); put(m[1].x); put(early); }

//// the files of a stage share the block
// uniform 1: i32 1 2 3
// want 0: i32 12 23
uniform int a, b;
int other();
void main() { put(10 * a + b); put(other()); }
// next file
uniform int c, b;
int other() { return 10 * b + c; }

//// counters are in the buffer of their binding
// storage 2: u32 5 10 20
// want 0: u32 5 19 10 13
// want 2: u32 6 13 19
layout(binding = 2) uniform atomic_uint one;
layout(binding = 2) uniform atomic_uint two[2];
void main() {
  put(atomicCounterIncrement(one));
  put(atomicCounterDecrement(two[1]));
  put(atomicCounterAdd(two[0], 3));
  memoryBarrierAtomicCounter();
  put(atomicCounter(two[0]));
}

//// samplers leave their structures, also on the way through functions
// uniform 1: f32 _ 2 _ _ _ 3 _ _
// combined 2: f32 16*5
// combined 3: f32 16*7
// want 0: f32 5 21 10 3
struct Layer { sampler2D map; float gain; };
uniform Layer layers[2];
float shade(Layer layer) { layer.gain *= textureLod(layer.map, vec2(0.5), 0).r; return layer.gain; }
float first(Layer all[2], float scale) { return shade(all[0]) * scale; }
void main() {
  put(textureLod(layers[0].map, vec2(0.5), 0).r);
  put(shade(layers[1]));
  put(first(layers, 1));
  put(layers[1].gain);
}
