//// declarations
enable  f16 ,subgroups ;diagnostic ( off , chromium . rule ) ;
struct  S{a:f32,@align( 16 )b:array<vec2<f32>,2>};alias A=S;
struct One{a:f32}
@group(0)@binding(1)var<storage,read_write>v:array<vec2<f32> >;const_assert(1<2);
@fragment
fn main(@location(0)c:vec4f)->@location(0)vec4f{let a=c;return(a);}fn empty(){
}
// becomes:
enable f16, subgroups;
diagnostic(off, chromium.rule);
struct S {
    a: f32,
    @align(16) b: array<vec2<f32>, 2>
};

alias A = S;
struct One { a: f32 }
@group(0) @binding(1) var<storage, read_write> v: array<vec2<f32>>;
const_assert (1 < 2);
@fragment
fn main(@location(0) c: vec4f) -> @location(0) vec4f {
    let a = c;
    return (a);
}

fn empty() {}
//// statements
fn f()
{


	if(a){return;}
	if a{b();c();}
	else if b
	{
	c();}
	else{}


	for(var i=0;i<4;i++){}
	for(;;){break;}
	switch x{case 1,2:{a--;}default{}}
	loop{continuing{break if !a;}}
	*p+=1;(*p).x=2;_=&v;

}
// becomes:
fn f() {
    if (a) { return; }
    if a {
        b();
        c();
    } else if b {
        c();
    } else {}

    for (var i = 0; i < 4; i++) {}
    for (;;) { break; }
    switch x {
        case 1, 2: { a--; }
        default {}
    }
    loop {
        continuing { break if !a; }
    }
    *p += 1;
    (*p).x = 2;
    _ = &v;
}
//// operators stay apart
const a=b- -c*-d/ *p;
const b=a--c;
const c=- -a&~ ~b& & &c;
const d=1 .x+f(a) [ 0 ] . y;
const e=(a<b)||(c>>d)>=vec2<i32>(1).x;
// becomes:
const a = b - -c * -d / *p;
const b = a --c;
const c = - -a & ~~b & & &c;
const d = 1 .x + f(a)[0].y;
const e = (a < b) || (c >> d) >= vec2<i32>(1).x;
//// the author's line breaks stay
fn f(
a:i32,
b:i32,
)->i32{
let x=g(1,
2+
3);
let y=
h(array(
1,2,

3
));
if a>0
&&b>0
{
return a
;
}
}
// becomes:
fn f(
    a: i32,
    b: i32,
) -> i32 {
    let x = g(1,
        2 +
            3);
    let y =
        h(array(
            1, 2,

            3
        ));
    if a > 0
        && b > 0
    {
        return a;
    }
}
//// comments
  //first


/* a /* nested */
     comment */
struct S{//open
a:f32,//short
longer:f32,      //long
// last
}
fn f(/*none*/)// after
{
let a=/*in*/g(1/*one*/,2);/*behind*/
/*before*/let b=1;
if a{
b();
}
// why
else{/*nothing*/}
}
//end
// becomes:
//first

/* a /* nested */
     comment */
struct S { //open
    a: f32,      //short
    longer: f32, //long
    // last
}

fn f(/*none*/) // after
{
    let a = /*in*/ g(1 /*one*/, 2); /*behind*/
    /*before*/ let b = 1;
    if a {
        b();
    }
    // why
    else { /*nothing*/ }
}

//end
//// imports and conditions
import  package :: a :: { b , c :: { d as e } } ;
@if(A&&!B)import super::common;
@else
import lib::{
one,
two,
};
@if(A){const k=1;const j=1lu-2;}@else{
const k=2;}
fn f(@if(A)a:lib::T<f32>){
@if(A)*p=package::g(1);
@elif(B)(x)++;
@else(x)--;
}
// becomes:
import package::a::{b, c::{d as e}};
@if(A && !B) import super::common;
@else
import lib::{
    one,
    two,
};
@if(A) {
    const k = 1;
    const j = 1lu - 2;
} @else {
    const k = 2;
}

fn f(@if(A) a: lib::T<f32>) {
    @if(A) *p = package::g(1);
    @elif(B) (x)++;
    @else (x)--;
}
//// names need not resolve
const a=1;const a=unknown;
// becomes:
const a = 1;
const a = unknown;
