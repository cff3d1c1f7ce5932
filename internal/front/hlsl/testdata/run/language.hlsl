//// the remainder takes the sign of the left side, and shifts are masked
// storage 1: i32 -7 2 33
// want 0: i32 -3 -1 1 4 -4
StructuredBuffer<int> v : register(t1);
void test() { put(v[0] / v[1]); put(v[0] % v[1]); put(7 % -v[1]); put(v[1] << v[2]); put(v[0] >> v[2]); }

//// literals have 64 bits until they meet a type
// want 0: u32 1 0 2147483648 3
void test() { put((1 << 40) >> 40); put(-1 < 1u); put(1 << 31); put(7 / 2.0); }

//// matrices go row by row
// want 0: f32 2 4 14 32 9 12 15 5 6 4
void test() {
    float2x3 m = { 1, 2, 3, 4, 5, 6 };
    put(m[0][1]); put(m._21);
    float2 column = mul(m, float3(1, 2, 3));
    put(column.x); put(column.y);
    float3 row = mul(float2(1, 2), m);
    put(row.x); put(row.y); put(row.z);
    put(((float2x2)m)._m11); put(transpose(m)[2][1]); put((m * m)._12);
}

//// matrices of integers, and of one row
// want 0: i32 7 10 15 22 11 9 1
void test() {
    int2x2 m = int2x2(1, 2, 3, 4);
    int2x2 p = mul(m, m);
    put(p._11); put(p._12); put(p._21); put(p._22);
    put(mul(int1x2(1, 2), int2x1(3, 4)));
    m._m00_m11 = int2(4, 5);
    put(m[0][0] + m[1][1]);
    put(all(m > 1));
}

//// arguments are copied in and out, with conversions
// want 0: i32 3 2 1 20 1
void halve(inout float x) { x /= 2; }
void swap(inout int2 p) { p = p.yx; }
static int global = 1;
void both(inout int x) { x = 20; put(global); }
void test() {
    int n = 7;
    halve(n);
    put(n);
    int3 v = int3(1, 0, 2);
    swap(v.xz);
    put(v.x);
    both(global);
    put(global); put(v.z);
}

//// braces mean nothing, and casts go scalar by scalar
// want 0: i32 3 4 2 7 3
struct S { float2 a; int b[2]; };
void test() {
    S s = { 1, { 2, int2(3, 4) } };
    put(s.b[0]); put(s.b[1]);
    int4 v = (int4)s;
    put(v.y);
    put(((S)7).b[1]);
    int counted[] = { v.xy, 5 };
    put(sizeof(counted) / 4);
}

//// operators stop early from 2021 on
// want 0: i32 0 1
static int calls;
bool count() { return ++calls; }
void test() { bool b = calls > 0 && count(); put(calls); int n = b ? count() : count(); put(calls); }

//// before 2021 both sides are evaluated, and a counter outlives its loop
// version 2018
// want 0: i32 1 3 2
static int calls;
bool count() { return ++calls; }
void test() {
    bool b = calls > 0 && count();
    put(calls);
    int n = b ? count() : count();
    put(calls);
    for (int i = 0; i < 5; i++) {}
    for (int i = 0; i < 2; i++) {}
    put(i);
}

//// a switch falls through, and a static local keeps its value
// want 0: i32 11 10 100 5 6
int pick(int n) {
    int sum = 0;
    switch (n) { case 0: sum += 1; case 1: case 2: sum += 10; break; default: return 100; }
    return sum;
}
int next(int first) { static int n = first; return n++; }
void test() { put(pick(0)); put(pick(2)); put(pick(9)); put(next(5)); put(next(50)); }

//// methods, bases, namespaces and defaults
// want 0: i32 3 13 26 4 2
namespace shapes {
    struct Base { int n; void add(int by = 3) { n += by; } };
    struct Derived : Base { int m; int sum() { add(m); return n; } static int twice(int x); };
    int Derived::twice(int x) { return 2 * x; }
    enum class Kind { Round = 3, Square };
}
int which(int) { return 1; }
int which(float) { return 2; }
void test() {
    shapes::Derived d = { 0, 10 };
    d.add();
    put(d.n); put(d.sum()); put(shapes::Derived::twice(d.n)); put((int)shapes::Kind::Square); put(which(1.5));
}

//// the preprocessor is C's
// want 0: i32 6 1 97 2
#define SUM(first, ...) (first + add(__VA_ARGS__))
#define CALL(f, ...) f(1, ## __VA_ARGS__)
int add(int a, int b = 0) { return a + b; }
void test() {
    put(SUM(1, 2, 3)); put(CALL(add)); put('a');
#if (1ull << 40) > 0 ? true : 0
    put(2);
#endif
}

//// conditionals may stand among the arguments of a macro, and ask for files
// want 0: i32 2 5
#define SAME(x) x
void test() {
    put(SAME(
#if defined(__has_include) && __has_include("missing.h")
        1
#elif __has_include(<vk/spirv.h>)
        2
#endif
    ));
    unsigned n = 5;
    put(n);
}

//// overloads come from used namespaces, and from those of the arguments
// want 0: i32 1 2 3
namespace a { int f(int x) { return 1; } }
namespace b { struct S { int n; }; int g(S s) { return s.n; } }
using namespace a;
int f(int x, int y) { return 2; }
void test() { b::S s = { 3 }; put(f(0)); put(f(0, 0)); put(g(s)); }

//// a label may stand in a block of its switch
// storage 1: i32 1 2 3
// want 0: i32 11 10 100
[[vk::binding(1)]] StructuredBuffer<int> given;
int pick(int n) {
    int sum = 0;
    switch (n) {
    case 1: { sum += 1; case 2: sum += 10; break; }
    default: sum = 100;
    }
    return sum;
}
void test() { put(pick(given[0])); put(pick(given[1])); put(pick(given[2])); }

//// before 202x, literals have 64 bits until they meet a type
// want 0: i32 1 1
void test() { put((1 << 33) > 4); put(16777216.0 + 1.0 - 16777216.0); }

//// in 202x, literals have the types of C
// version 2029
// want 0: i32 0 0 8 4 8
void test() {
    put((1 << 33) > 4); put(16777216.0 + 1.0 - 16777216.0);
    put(sizeof(1l)); put(sizeof(0xFFFFFFFF)); put(sizeof(4294967295));
}
