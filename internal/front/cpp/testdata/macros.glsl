//// object macros are rescanned
#define A B + 1
#define B 2
A // gives: 2 + 1
#undef B
A // gives: B + 1

//// a macro does not expand in its own expansion
#define x x + y
#define y x * y
#define id(a) a
x // gives: x + x * y
id(id(x)) // gives: x + x * y

//// rescanning takes in the text that follows
#define f(a) a * g
#define g(a) f(a)
#define call f
f(2)(9) // gives: 2 * 9 * g
call
(3) // gives: 3 * g

//// a function's name without arguments stays
#define f(a) [a]
f + f(f) f
#define g 1
(g) // gives: f + [ f ] f ( 1 )

//// a blank before the parenthesis makes an object macro
#define f (a) a
f(1) // gives: ( a ) a ( 1 )

//// arguments
#define two(a, b) <a|b>
#define none() 0
#define pair 1, 2
#define apply(m, a) m(a)
two((1, 2), f(3, 4)) two(,) none( ) // gives: < ( 1 , 2 ) | f ( 3 , 4 ) > < | > 0
apply(two, pair) // gives: < 1 | 2 >
two(1) // error: takes 2 arguments, not 1
none(1) // error: takes 0 arguments, not 1

//// pasting
#define cat(a, b) a ## b
#define late(a, b) cat(a, b)
#define three(a, b, c) a##b##c
#define N 4
#define vec4 expanded
cat(vec, N) late(vec, N) // gives: vecN expanded
cat(1, u) cat(<<, =) cat(a b, c d) // gives: 1u <<= a bc d
three(a,,c) three(,,c) three(,,) three(x, 2, D) // gives: ac c x2D
cat(+, -) // error: does not give one token
// gives: + -

//// pasting needs two operands
#define a(x) ## x // error: needs a token before
#define b(x) x ## // error: needs a token after

//// ES has no pasting
#version 310 es
#define cat(a, b) a ## b
cat(x, y) // error: cannot paste
// gives: xy

//// stringifying
#define N 4
#define text(a) #a
#define late(a) text(a)
text( N  +"x" ) late(N) // gives: "N +\"x\"" "4"

//// redefinition
#define A(x) x + 1
#define A(x)   x /* */ + 1
#define A(x) x+1 // error: already defined differently
#define B(x) 1
#define B(y) 1 // error: already defined differently

//// malformed definitions
#define // error: expected a macro's name
#define f(a, a) // error: already has a parameter
#define g(a b) // error: expected ',' or ')'
#define h(1) // error: expected a parameter's name
#undef a b // error: expected the end of the line

//// reserved names
#version 310 es
#define GL_mine // error: are reserved
#undef GL_ES // error: are reserved
#define defined // error: cannot be the name
#undef __LINE__ // error: predefined macro
#define a__b

//// an unclosed call
#define f(a) a
f((1) // error: no closing ')'

//// a directive among arguments
#define f(a) a
f(
#if 1 // error: a directive cannot be among
)

//// predefined for desktop
#version 450
__VERSION__ __LINE__ __FILE__ VULKAN GL_core_profile GL_FRAGMENT_SHADER GL_EXT_known // gives: 450 2 0 100 1 1 1
GL_ES GL_SPIRV GL_VERTEX_SHADER GL_EXT_other // gives: GL_ES GL_SPIRV GL_VERTEX_SHADER GL_EXT_other

//// predefined for ES
#version 320 es
__VERSION__ GL_ES GL_FRAGMENT_PRECISION_HIGH GL_core_profile // gives: 320 1 1 GL_core_profile
