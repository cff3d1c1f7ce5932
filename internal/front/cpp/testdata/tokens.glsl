//// operators take as much as they can
a+++b<<=c>>d^^e&&=f!=-=g // gives: a ++ + b <<= c >> d ^^ e && = f != -= g
|=||%=*=/=^=&=>>=>=<===--~?: // gives: |= || %= *= /= ^= &= >>= >= <= == -- ~ ? :

//// numbers
1.0e-3f .5 1.+2 0xE+1 1.0.xx 2u.x 09z a.b // gives: 1.0e-3f .5 1. + 2 0xE + 1 1.0 . xx 2u . x 09z a . b

//// comments
a/**/b /*/ c **/ d /* // */ e // gives: a b d e
#define X 1 /*
*/ + 2
X // gives: 1 + 2

//// an unclosed comment
/* // error: this comment has no closing

//// strings
"a // \" b" c // gives: "a // \" b" c

//// stray characters matter only in code
#define X @
#pragma $
X // error: unexpected character U+0040 '@'
é // error: unexpected character U+00E9
"open // error: no closing quote

//// continuations may be anywhere
#version 450
#def\
ine X 1\
2 +\
= a_name_that_is_longer_than_\
the_first_window /\
* *\
/ "s\
t"
// \
hidden
X // gives: 12 += a_name_that_is_longer_than_the_first_window "st"

//// old versions have continuations only with the extension
#version 330
// \
a // gives: a
/* error: needs version 420 */ \

#extension GL_ARB_shading_language_420pack : enable
b\
c // gives: bc
