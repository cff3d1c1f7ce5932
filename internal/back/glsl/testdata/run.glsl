//// out arguments are written after the call, in place
// want 0: i32 1 11 5 7 6 2 12
int g = 1;
void bump(inout int x, out int y) { x += 10; y = g; put(g); }
void pair(out int a, out int b) { a = 5; b = 7; }
void twice(inout int x, int y) { x += y; }
void main() {
  int v[3]; int i = 0;
  bump(g, v[2]); put(g);
  pair(v[i], v[i + 1]); put(v[0]); put(v[1]);
  twice(v[0], v[2]); put(v[0]);
  int w = 1; twice(w, w++); put(w);
  twice(g, 1); put(g);
}

//// an array of a specialized length is passed by value
// constant 0: i32 3
// want 0: i32 10 1
layout(constant_id = 0) const int N = 2;
int sum(int a[N]) { a[0] += 4; int s = 0; for (int i = 0; i < N; i++) s += a[i]; return s; }
void main() { int a[N]; for (int i = 0; i < N; i++) a[i] = i + 1; put(sum(a)); put(a[0]); }

//// conditions of specialization constants
// constant 1: i32 1
// want 0: i32 1
layout(constant_id = 0) const int A = 1;
layout(constant_id = 1) const int B = 0;
void main() { put((A == 0 || !(A == 0 && B == 0) || A > 5) ? 1 : 2); }

//// a specialized condition that is used twice
// want 0: i32 2 4
layout(constant_id = 0) const int A = 1;
const bool fits = A == 1 && A < 5;
void main() { put((A == 0 || !fits) && true ? 1 : 2); put((A == 3 || !fits) || A == 4 ? 3 : 4); }
