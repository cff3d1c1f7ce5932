//// functions, globals and structures are shared by name
// want 0: i32 7 12 5
struct Pair { int a, b; };
int total;
int sum(Pair p);
void main() { put(total); put(sum(Pair(2, 3))); put(total); }
// next file
struct Pair { int a, b; };
int total = 7;
int sum(Pair p) { int before = total; total = p.a + p.b; return before + total; }

//// macros, local structures and overloads stay in their file
// want 0: i32 1 2 30
#define N 1
struct Own { int a; };
int other();
int f(int x) { return 10 * x; }
void main() { put(N); put(other()); put(f(Own(3).a)); }
// next file
#define N 2
struct Own { float x, y; };
int f(float x) { return int(x); }
int other() { return f(Own(N, 0).x) * (f(1) == 1 ? 1 : 100); }

//// a block is one variable under two instance names
// storage 2: i32 4 _
// want 0: i32 9
layout(binding = 2) buffer Data { int given, made; } here;
void make();
void main() { make(); put(here.made); }
// next file
layout(binding = 2) buffer Data { int given, made; } there;
void make() { there.made = there.given + 5; }

//// a later file gives an array its length, and the workgroup its size
// want 0: i32 6 2
int table[];
void fill();
int width();
void main() { fill(); if (gl_LocalInvocationIndex == 0) { put(table[1]); put(width()); } }
// next file
layout(local_size_x = 2) in;
int table[4];
void fill() { for (int i = 0; i < 4; i++) table[i] = 5 + i; }
int width() { return int(gl_WorkGroupSize.x); }
