//// arguments are deduced, and a plain function comes first
// want 0: f32 3 2.5 100 6 10
template<typename T> T larger(T a, T b) { return a > b ? a : b; }
uint larger(uint a, uint b) { return 100; }
template<typename T, int N> T sum(vector<T, N> v) { T s = 0; for (int i = 0; i < N; i++) s += v[i]; return s; }
template<typename T, uint N> T sum(T a[N]) { T s = 0; for (uint i = 0; i < N; i++) s += a[i]; return s; }
void test() {
    int a[4] = { 1, 2, 3, 4 };
    put(larger(2, 3)); put(larger(2.5f, 1)); put(larger(1u, 2u)); put(sum(float3(1, 2, 3))); put(sum(a));
}

//// structures are specialized in whole and in part
// want 0: i32 0 1 3 120 8
template<typename T> struct Size { static const int value = 0; };
template<> struct Size<float> { static const int value = 1; };
template<typename T, int N> struct Size<vector<T, N>> { static const int value = N; };
template<int N> struct Factorial { static const int value = N * Factorial<N - 1>::value; };
template<> struct Factorial<0> { static const int value = 1; };
template<typename T, int N = 2> struct Box { T items[N]; };
void test() {
    put(Size<int>::value); put(Size<float>::value); put(Size<uint3>::value); put(Factorial<5>::value);
    put(sizeof(Box<int>));
}

//// functions are specialized, and left out where their types do not exist
// want 0: i32 1 2 10 20
template<typename T> int kind() { return 1; }
template<> int kind<float>() { return 2; }
template<bool B, typename T> struct enable_if {};
template<typename T> struct enable_if<true, T> { using type = T; };
template<typename T> typename enable_if<sizeof(T) == 4, int>::type width(T x) { return 10; }
template<typename T> typename enable_if<sizeof(T) == 8, int>::type width(T x) { return 20; }
void test() { put(kind<int>()); put(kind<float>()); put(width(1u)); put(width(int2(1, 2))); }

//// operators are methods, and only the methods that are called must make sense
// want 0: i32 4 6 30 1
template<typename T> struct Pair {
    T a, b;
    Pair operator+(Pair o) { Pair r = { a + o.a, b + o.b }; return r; }
    T operator[](int i) { return i == 0 ? a : b; }
    T operator()(T by) { return (a + b) * by; }
    bool operator<(Pair o) { return a < o.a; }
    T never() { return a.missing; }
};
void test() {
    Pair<int> p = { 1, 2 }, q = { 3, 4 };
    put((p + q)[0]); put((p + q)[1]); put(p(10)); put(p < q);
}

//// variables are templates too, and members may be defined outside
// want 0: i32 0 1 7 2
template<typename A, typename B> static const bool same = false;
template<typename A> static const bool same<A, A> = true;
template<typename T> struct Holder { T kept; T plus(T more); static const T table[2]; };
template<typename U> U Holder<U>::plus(U other) { return kept + other; }
template<typename U> const U Holder<U>::table[2] = { 1, 2 };
void test() {
    Holder<int> h = { 3 };
    put(same<int, float>); put(same<int, int>); put(h.plus(4)); put(Holder<int>::table[1]);
}

//// the default of an instance need be right only if it is used
// want 0: i32 7 12
struct Same { int apply(int x) { return x; } static Same make() { return (Same)0; } };
struct Scale { int by; int apply(int x) { return x * by; } };
template<typename F> int through(int x, F f = Same::make()) { return f.apply(x); }
void test() { Scale triple = {3}; put(through<Same>(7)); put(through(4, triple)); }

//// a type that inline SPIR-V spells is the instruction's
// storage 1: i32 200 100
// want 0: i32 300 42 4 9
template<uint n> using Number = vk::Literal<vk::integral_constant<uint, n> >;
using Word = vk::SpirvType<21, 4, 4, Number<32>, Number<1> >;
using Pair = vk::SpirvOpaqueType<28, Word, vk::integral_constant<uint, 2> >;
[[vk::ext_instruction(128)]] Word add(Word a, Word b);
[[vk::ext_instruction(83)]] int plain(Word a);
[[vk::ext_instruction(43)]] Word constant([[vk::ext_literal]] int value);
[[vk::ext_instruction(80)]] Pair pair(Word a, Word b);
[[vk::ext_instruction(81)]] Word element(Pair p, [[vk::ext_literal]] int index);
[[vk::ext_instruction(62)]] void store([[vk::ext_reference]] int place, int value);
[[vk::binding(1)]] StructuredBuffer<Word> given;
void test() {
    put(plain(add(given[0], given[1])));
    put(plain(element(pair(given[0], constant(42)), 1)));
    put(sizeof(Word));
    int local = 1;
    store(local, vk::integral_constant<int, 9>::value);
    put(local);
}
