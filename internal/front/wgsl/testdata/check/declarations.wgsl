//// scopes
const a = 1;
fn a() {} // error: already declared
fn f(p: i32) {
  let p = 2; // error: already declared
  { let inner = 1; }
  _ = inner; // error: unknown name
  _ = later; // error: unknown name
  let later = 1;
  for (var i = 0; i < 1; i++) { let i = 2; }
}
fn g(f32: f32) -> f32 {
  var x: f32; // error: is a parameter, not a type
  return f32;
}

//// cycles
const a = b; // error: depends on itself
const b = a;
struct S { s: array<S, 2> } // error: contains itself
fn f() { g(); } // error: recursion
fn g() { f(); }
alias T = T; // error: depends on itself

//// value declarations
var<private> v = 1;
override o = 1;
const a = v; // error: must be a const-expression
const b = o; // error: 'o' is an override
override c = v; // error: 'v' is a variable
override d = vec2(1); // error: must be a scalar
override e; // error: needs a type or an initial value
@id(1) override f = 1;
@id(1) override g = 1; // error: already belongs to 'f'
@id(65536) override h = 1; // error: at most 65535
var<private> i = v; // error: 'v' is a variable
var<private> j: u32 = 1i; // error: declared as u32
var<private> k: i32 = 1.0; // error: declared as i32
var<private> l: f32 = o; // error: declared as f32
var<private> m: f32 = 1;
const n = function_(); // error: only called when the shader runs
fn function_() -> i32 { return 1; }
const_assert 1 > 2; // error: the assertion is false
const_assert o > 0; // error: must be a const-expression
const_assert 1; // error: must be a bool

//// address spaces
struct Flag { on: bool }
var a: f32; // error: needs an address space
var<function> b: f32; // error: cannot be in the function address space
var<private, read_write> c: f32; // error: only the storage address space
var<workgroup> d = 1; // error: cannot have an initial value
var<private> e: atomic<u32>; // error: an atomic can only be
var<private> f: array<f32>; // error: no fixed size
var<private> g: sampler; // error: cannot be in the private
var<handle> h: sampler; // error: unknown address space
var<immediate> i: array<f32, 2>; // error: cannot hold an array
@group(0) @binding(0) var<uniform> j: Flag; // error: bool has no layout
@group(0) @binding(0) var<uniform> k: array<vec4f>; // error: no fixed size
@group(0) @binding(0) var<storage> l: atomic<u32>; // error: an atomic can only be
@group(0) @binding(0) var<storage, write> m: u32; // error: never 'write' alone
@group(0) var<storage> n: u32; // error: needs both
@group(0) @binding(0) var<private> o: u32; // error: not bound to a resource
@group(-1) @binding(0) var p: sampler; // error: at least 0
fn function_() {
  var<private> a: f32; // error: at module scope
  var b = 1; var c = &b; // error: a pointer cannot be stored
}

//// types
override n = 4;
alias A = vec2<vec2f>; // error: 'vec2' can hold
alias B = mat2x2<i32>; // error: f32 or f16
alias C = vec3; // error: needs a template list
alias D = f32<f32>; // error: takes no template arguments
alias E = array<f32, 0>; // error: greater than 0
alias F = array<f32, 1.5>; // error: must be an i32 or u32
alias G = array<array<f32>, 2>; // error: runtime-sized array can only be
alias H = array<array<f32, n>, 2>; // error: whose length is an override
alias I = array<sampler, 2>; // error: cannot be an array's element
alias J = atomic<f32>; // error: i32 or u32
alias K = ptr<function, atomic<u32>>; // error: an atomic can only be
alias L = ptr<private, sampler>; // error: no pointers to textures
alias M = texture_2d<bool>; // error: f32, i32 or u32
alias N = texture_storage_2d<rgb8unorm, write>; // error: did you mean
alias O = array<vec4f, 1 << 28>; // error: larger than the limit
alias P = buffer<6>; // error: multiple of 4
var<private> a: array<f32, n>; // error: only in the workgroup
var<workgroup> b: array<f32, n>;
var<workgroup> c: array<f32, n + 0>;
fn same(p: ptr<workgroup, array<f32, n>>) {}
fn f() { same(&b); }
fn g() { same(&c); } // error: the parameter 'p'

//// structures
struct A { a: f32, a: f32 } // error: already has a member
struct B { a: array<f32>, b: f32 } // error: last member
struct Tail { a: array<f32> }
struct C { t: Tail } // error: ends in a runtime-sized array
struct D { @align(3) a: f32 } // error: power of 2
struct E { @align(8) a: vec4f } // error: at least 16
struct F { @size(8) a: vec3f } // error: takes 12 bytes
struct G { @size(16) a: array<f32> } // error: cannot have a '@size'
struct H { @size(4) @size(4) a: f32 } // error: given twice
struct I { @group(0) a: f32 } // error: can only stand on
struct J { @sise(4) a: f32 } // error: did you mean '@size'
struct K { @size a: f32 } // error: takes 1 argument

//// functions
@must_use fn a() {} // error: needs a function that returns
@must_use fn b() -> i32 { return 1; }
fn c(x: atomic<u32>) {} // error: cannot be copied
fn d() -> sampler {} // error: cannot return sampler
fn e(@location(0) x: f32) -> @location(0) f32 { return x; } // error: belongs on an entry point
@const fn f() {} // error: only for built-in
@fragment fn entry() {}
fn g(x: f32) {
  b(); // error: must be used
  abs(x); // error: must be used
  vec2(x); // error: must be used
  entry(); // error: cannot be called
  _ = b(1); // error: takes 0 arguments
  _ = b; // error: is a function, not a value
  _ = nothing(); // error: does not return a value
  x(); // error: is a parameter, not a function
}
fn nothing() {}

//// aliasing
var<private> global: i32;
fn both(a: ptr<function, i32>, b: ptr<function, i32>) { *a = *b; }
fn reads(a: ptr<function, i32>, b: ptr<function, i32>) -> i32 { return *a + *b; }
fn writes_one(a: ptr<function, i32>, unused: ptr<function, i32>) { *a = 1; }
fn peek() -> i32 { return global; }
fn through(p: ptr<private, i32>) { *p = peek(); }
fn passes(p: ptr<private, i32>) { through(p); }
fn f() {
  var x: array<i32, 2>; var y: i32;
  let p = &y;
  both(&x[0], &y);
  _ = reads(p, &y);
  writes_one(p, p);
  both(&x[0], &x[1]); // error: two arguments point into 'x'
  both(p, &y); // error: two arguments point into 'y'
  passes(&global); // error: both through this pointer and by its name
}
