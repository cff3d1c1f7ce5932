//// literals
enable f16;
const a = array(0x1p4, 0x1.8, 0x.8p1f, 1e3, 1.e-2, .5, 01.5, 2f, 0x7fffffff);
const_assert a[0] == 16 && a[1] == 1.5 && a[2] == 1 && 0x1f == 31 && 1h == 1.0;
const b = 2147483648i; // error: does not fit in i32
const c = 4294967296u; // error: does not fit in u32
const d = 9223372036854775808; // error: 64 bits
const e = 1e39f; // error: does not fit in f32
const f = 65505h; // error: does not fit in f16
const g = 1e999; // error: abstract float
const h = 0x1.000001p0f; // error: must be exact
const i = 012; // error: cannot start with a zero
const j = 1u32; // error: cannot end in 'u32'
const k = 1.0u; // error: cannot end in 'u'

//// names
const δ = 1; const 検 = δ; const _a = 検;
const __a = 1; // error: two underscores
const target = 1; // error: reserved word
const uses_it = target;
const loop = 1; // error: the keyword 'loop'
const _ = 1; // error: expected a name
const a€ = 1; // error: unexpected character U+20AC

//// comments
/* one /* two */ still one */ const a = 1; // to the end
/* never /* closed */ // error: never closed

//// template lists and comparisons
fn f(a: i32, b: i32) {
  let c = array<vec2<i32>, (2 > 1)>(); // error: must be an i32 or u32
  let d: array<i32, 8 >> 2>= array(1, 2); // error: expected
}
fn g(a: i32, b: i32) {
  let c: array<vec2<i32>, (8 >> 2)>= array<vec2<i32>, 1 << 1>();
  _ = a < b || b > a;
  _ = select(a < b, (b > a), a <= b);
  _ = a--b;
  _ = select(a<b, b>(a), true); // error: not a function
  _ = --a; // warning: negates it twice
}

//// operators that need parentheses
fn f(a: u32, b: bool) {
  _ = a & a | a; // error: mixing '&' and '|'
  _ = a + a & a; // error: mixing '+' and '&'
  _ = a & a + a; // error: mixing '&' and '+'
  _ = a << a + a; // error: mixing '<<' and '+'
  _ = a << a << a; // error: a chain of '<<'
  _ = b && b || b; // error: mixing '&&' and '||'
  _ = a == a == b; // error: cannot be chained
  _ = a & a & a;
  _ = a + a * a <= a << a && b && !b;
  _ = (a--); // error: is a statement
}

//// directives
enable f16, subgroups,;
requires pointer_composite_access;
enable nonsense_name; // error: unknown extension
requires f16; // error: starts with 'enable'
diagnostic(off, derivative_uniformity);
diagnostic(off, derivative_uniformity);
diagnostic(error, derivative_uniformity); // error: set twice
diagnostic(loud, a.b); // error: unknown severity
diagnostic(off, no_such_rule); // warning: unknown diagnostic rule
diagnostic(off, other.rule);
const a = 1;
enable clip_distances; // error: before every declaration

//// an experiment
requires texel_buffers; // unsupported: 'texel_buffers'

//// extensions must be enabled
fn f() { _ = 1h; _ = vec2h(); } // error: needs the extension 'f16'
fn g() { _ = subgroupElect(); } // error: needs the extension 'subgroups'
struct A { @builtin(clip_distances) d: array<f32, 1> } // error: 'clip_distances'
struct B { @builtin(primitive_index) d: u32 } // error: 'primitive_index'
struct C { @location(0) @blend_src(0) a: f32, // error: 'dual_source_blending'
           @location(0) @blend_src(1) b: f32 }

//// three mistakes of three kinds
fn a() -> f32 { let x = 1.0 +; return x; } // error: expected an expression
fn b() -> f32 { return a() + missing; } // error: unknown name
fn c() -> u32 { return b(); } // error: returns u32

//// missing semicolons
fn f() {
  let a = 1 // error: expected ';'
  var b = a // error: expected ';'
  b++ // error: expected ';'
}

//// a missing closing brace
fn f(a: bool) -> i32 {
  if a { return 1;
  return 2;
}
fn g() -> i32 { return f(true); } // error: '}' is missing
fn h() { _ = nothing; } // error: unknown name

//// a missing opening brace
fn f(a: bool) -> i32 {
  var n = 0;
  if a n = 1; // error: expected '{'
  }
  return n;
}
fn g() -> i32 { return f(true); }

//// a closing brace too many
fn f() {
  var n = 0; }
  n++;
} // error: has no '{'

//// what a spoilt declaration declares is not unknown
struct S { a: f32 b: f32 } // error: expected ',' or '}'
fn f(s: S,
     @location(0) x) -> f32 { return s.b; } // error: expected ':'
fn g() { float y = f(S(), 1); _ = y; } // error: starts with a keyword
fn h() { for (var i = 0, i < 2; i++) { _ = i; } } // error: expected ';'

//// statements out of place
fn f() {
  fn inner() {} // error: module scope
  continuing {} // error: can only come last
  loop { break if true; } // error: can only end a continuing block
  loop { continuing { break if true; }
    _ = 1; } // error: must come last
  @diagnostic(off, a.b) _ = 1; // error: cannot have an attribute
}
let a = 1; // error: inside a function
struct Empty {} // error: at least one member

//// a structure that is not closed
struct S {
  @location(0) a: f32,

@fragment
fn f(@location(0) a: f32) { _ = S(); } // error: expected a member's name

//// a missing keyword
SIZE = 4; // error: expected a declaration
struct S { colr: f32 }
fn f(s: S) -> f32 {
  _ = s.color; // error: did you mean 'colr'
  _ = s.color * SIZE;
  abs(1.0); // error: must be used
}

//// a missing at sign
@group(0)
binding(0) // error: expected a declaration
var<uniform> u: f32;
fn f() -> f32 { return u; }
