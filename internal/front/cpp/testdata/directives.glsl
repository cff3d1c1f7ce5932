//// the first true group is taken
#if 0
a
#elif 2 > 1
b // gives: b
#elif 1 / 0
c
#else
d
#endif
#ifndef X
e // gives: e
#endif

//// inactive groups are only searched for conditionals
#if 0
#nonsense ' @ "/*"
#  if 1 +
#  else
a
#  endif
/*
#endif
*/
x \
#endif
#else
b // gives: b
#endif

//// precedence
#if 1 + 2 * 3 == 7 && 1 << 2 + 1 == 8 && (6 & 3 | 8 ^ 1) == 11 && -7 / 2 == -3 && 7 % 4 == 3 && 8 - 2 - 1 == 5
a // gives: a
#endif
#if ~0 == -1 && !5 == 0 && 0x1F == 31 && 010 == 8 && -8 >> 1 == -4 && 1 <= 1 && 1 != 2 && !(1 >= 2) && 1 < 2
b // gives: b
#endif

//// defined and undefined names
#define A 0
#define max(a, b) ((a) > (b))
#if defined A && defined(A) && !defined B && !B && max(2, A)
a // gives: a
#endif

//// short circuits
#version 310 es
#if 1 || missing / 0
a // gives: a
#endif
#if 0 && missing
#elif missing // error: does not count as 0
#endif

//// wrong expressions
#if // error: expected an expression
#elif 1 % 0 // error: division by zero
#elif (1 // error: expected ')'
#elif 1 2 // error: expected an operator
#elif 1.5 // error: expected an integer
#elif 4294967296 // error: expected an integer
#elif defined( // error: expected a macro's name
#endif

//// unbalanced conditionals
#endif // error: has no #if
#if 0
#else
#else // error: cannot come after #else
#endif x // error: expected the end of the line
#ifdef X // error: has no #endif

//// errors and unknown directives
#
#error not  here // error: #error not here
#defien X // error: did you mean 'define'?
a # b // error: first thing on its line
// gives: a b

//// line numbers
#version 450
#define N 20
#line N + 1 3
__LINE__ __FILE__ // gives: 21 3
#line 7 "other.h"
__LINE__ __FILE__ // gives: 7 "other.h"

//// before 330 a #line numbers its own line
#version 150
#line 10
__LINE__ // gives: 11

//// an unknown version
#version 451 // error: no version 451

//// ES needs its profile
#version 310 // error: must be followed by 'es'

//// desktop has no ES profile
#version 450 es // error: only versions 300

//// ES has its version on the first line

#version 310 es // error: on the first line

//// a late version
#define X
#version 450 // error: before everything but comments

//// malformed extensions
#extension // error: expected an extension's name
#extension a enable // error: expected ':'
#extension a : on // error: expected 'require'
#extension a : enable; // error: expected the end of the line

//// includes
#include "near.h" // gives: near
#include <far.h> // gives: far inner
#include "far.h" // gives: far inner
#include "once.h" // gives: once
#include "../src/once.h"
#define NAME "near.h"
#include NAME // gives: near

//// angle brackets do not look beside the file
#include <near.h> // error: cannot find the file 'near.h'

//// a folder is not a file
#include "../lib" // error: cannot find

//// an include needs a name
#include near.h // error: expected a file's name
