//// assignment
@group(0) @binding(0) var<storage> input: u32;
@group(0) @binding(1) var<uniform> settings: u32;
var<workgroup> counter: atomic<u32>;
const c = 1;
fn f(p: i32, q: ptr<function, i32>) {
  let l = 1; var v = vec3f(); var x = 1.0;
  v *= x; v.x = 1; v[1] += 2; (*q)++; *(&x) = 2;
  l = 2; // error: a 'let' cannot change
  c = 2; // error: a 'const' cannot change
  p++; // error: a parameter cannot change
  q = q; // error: a pointer itself
  input = 1; // error: read-only
  settings += 1; // error: read-only
  counter = 1; // error: cannot be assigned to directly
  v.xx = vec2f(); // error: names a component twice
  x = 1i; // error: cannot assign i32
  x += v; // error: the result is vec3<f32>
  x++; // error: only on an i32 or u32
}

//// control flow
fn f(x: i32) {
  if x {} // error: must be a bool
  while vec2(true) {} // error: must be a bool
  break; // error: inside a loop or a switch
  switch x { default { continue; } } // error: inside a loop
  loop { continuing { break; } } // error: cannot leave a continuing block
  loop { continuing { continue; // error: cannot 'continue'
    break if true; } }
  loop { continuing { loop { return; } // error: cannot 'return'
    break if true; } }
  loop { continuing { for (;;) { switch x { default { break; } } break; } break if true; } }
  loop {
    let before = 1;
    if x > 0 { continue; } // error: skips the declaration of 'after'
    let after = 1;
    continuing { break if before == after; }
  }
}
fn forever() { loop {} } // error: can never end
fn also() { for (;;) { continue; break; } } // error: can never end

//// switch
fn f(i: i32, u: u32) {
  switch u { case 1, 2u, default {} }
  switch 1 { case 1u {} default {} }
  switch 1.0 { default {} } // error: only select by an i32 or u32
  switch i { case 1 {} } // error: must have a 'default'
  switch i { default {} case default {} } // error: second 'default'
  switch i { case 1, 2 - 1, default {} } // error: second case for 1
  switch i { case 1u, default {} } // error: this case is u32
  switch u { case -1, default {} } // error: does not fit in u32
  switch i { case i, default {} } // error: must be a const-expression
}

//// returning
fn a(b: bool) -> i32 { if b { return 1; } } // error: without returning a value
fn b() -> i32 { while true { return 1; } } // error: without returning a value
fn c() -> i32 { loop { return 1; } }
fn d() -> i32 { return; } // error: must return a value
fn e() { return 1; } // error: has no return type
fn f() -> u32 { return 1i; } // error: returns u32
fn g() -> i32 { discard; } // error: without returning a value
