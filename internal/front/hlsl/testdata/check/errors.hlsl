//// each mistake gives one error
struct S { float x; };
float uniformValue;
void takes(out float x) { x = 0; }
void test() {
    float3 v = float2(1, 2); // error: cannot convert 'float2' to 'float3'
    v.x = 1;
    float4 wide = 0;
    float2 narrow = wide; // warning: 'float4' is cut down to 'float2'
    narow.x = 1; // error: 'narow' is not declared; did you mean 'narrow'?
    narrow.z = 1; // error: 'float2' has no component 'z'
    narrow.xx = 1; // error: names a component twice
    uniformValue = 1; // error: cannot write a uniform
    takes(1.0); // error: it is a value and not a variable
    S s = 0; // error: cannot convert 'literal int' to 'S'
    float a[2] = { 1, 2, 3 }; // error: 'float[2]' needs 2 elements, and this has 3
    if (narrow > 0) {} // error: a condition must be a scalar
    bool2 both = narrow > 0 && narrow < 1; // error: the operator '&&' takes scalars
    wide = wide & 1; // error: takes integers
    sin(1, 2); // error: 'sin' takes 1 argument, not 2
    break; // error: must be in a loop or a switch
}

//// overloads
void f(int a, float b) {}
void f(float a, int b) {}
void test() {
    f(1u, 1u); // error: is ambiguous
    f(1); // error: no overload of 'f' takes (literal int)
}

//// an error in a template is at its own line
template<typename T> T first(T v) {
    return v.missing; // error: has no member 'missing'
}
void test() { first(1.0f); }

//// recursion
int odd(int n);
int even(int n) { return n == 0 ? 1 : odd(n - 1); } // error: HLSL has no recursion
int odd(int n) { return n == 0 ? 0 : even(n - 1); }
void test() {}

//// a missing semicolon belongs to the line before
void test() {
    int x = 1 // error: expected ';' after this
    x++;
}

//// a resource that was never assigned
RWBuffer<float> target;
void test() {
    Texture1D<float> t;
    target[0] = t.Load(0); // error: used before any global resource is assigned
}

//// a resource that changes from round to round
Texture1D<float> a, b;
RWBuffer<float> target;
void test() {
    Texture1D<float> t = a;
    while (target[1] > 0) {
        target[0] = t.Load(0);
        t = b; // unsupported: another resource in a loop
    }
}

//// an offset that nothing makes constant
Texture2D t;
SamplerState s;
int2 offset;
void test() {
    t.SampleLevel(s, 0, 0, offset); // unsupported: an offset that is not a constant
}

//// an input needs a semantic
// stage vertex
float4 main(float4 p) : SV_Position { return p; } // error: needs a semantic

//// features of later versions
// version 2018
struct S { uint a : 3; }; // error: a bit field needs HLSL 2021
void test() {}

//// two registers on one binding
cbuffer Constants : register(b0) { float value; };
RWBuffer<float> target : register(u0); // error: both have binding 0 of set 0
void test() { target[0] = value; }

//// an inline instruction is checked
[[vk::ext_instruction(129)]] float add(float a, int b);
void test() { add(1, 2); } // error: this OpFAdd is wrong

//// a structure with the name of another type
typedef int Numbers[2];
struct Numbers { int n; }; // error: 'Numbers' is already declared
void test() {}

//// a resource that is never assigned, on a path that may be taken
RWBuffer<float> given;
void test() {
    RWBuffer<float> never;
    if (given[0] > 0) never[0] = 1; // error: is used before any global resource is assigned to it
}

//// the operands of a spelled type
typedef vk::SpirvOpaqueType<28, float, vk::Literal<bool> > A; // error: takes one 'vk::integral_constant'
typedef vk::SpirvOpaqueType<21, 8, 0> B; // error: a number is a 'vk::integral_constant'
typedef vk::SpirvType<20, 4, 3> C; // error: must be a power of two
cbuffer D { RWStructuredBuffer<vk::SpirvOpaqueType<26> > e; }; // error: cannot be or hold objects
void test() {}

//// a spelled type that does not fit its instruction
void test() {
    vk::SpirvOpaqueType<23, float, vk::Literal<vk::integral_constant<uint, 7> > > v; // error: do not fit OpTypeVector
}

//// one built-in in both directions
[[vk::ext_builtin_input(24)]] static const uint3 a;
[[vk::ext_builtin_output(24)]] static uint3 b; // error: in the other direction
void test() {}
