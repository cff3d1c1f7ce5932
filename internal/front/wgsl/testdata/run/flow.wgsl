//// loops, continue and break if
// want 0: i32 0 2 4 100 10 11 12 3
fn test() {
  for (var i = 0; i < 6; i++) { if i % 2 == 1 { continue; } put(i); }
  loop { put(100); break; continuing { put(-1); } }
  var n = 0;
  loop { let step = 1; put(10 + n); continuing { n += step; break if n == 3; } }
  while true { if n == 3 { break; } }
  put(n);
}

//// a variable in a loop is new each time
// want 0: i32 1 0 1 0 1 0
fn test() {
  for (var i = 0; i < 3; i++) { var x: i32; var a: array<i32, 2>; x++; put(x); put(a[1]); a[1] = 9; }
}

//// switch, with break and continue inside a loop
// want 0: i32 10 0 20 1 30 3 30 4 10 5
fn test() {
  for (var i = 0; i < 6; i++) {
    switch i {
      case 0, 5: { put(10); }
      case 2 { continue; }
      case default, 4 { put(30); }
      case 1 { put(20); if i == 1 { break; } put(-1); }
    }
    put(i);
  }
}

//// short-circuits and the order of evaluation
// want 0: i32 1 3 4 5 6 7 8 9 15 12
var<private> x = 5;
fn say(n: i32, result: bool) -> bool { put(n); return result; }
fn at(n: i32) -> i32 { put(n); return 0; }
fn bump() -> i32 { x = 100; return 10; }
fn test() {
  _ = say(1, false) && say(2, true);
  _ = say(3, false) || say(4, true) || say(-1, true);
  _ = false && say(-1, true);
  var a = array(0, 0);
  a[at(5)] = at(6);
  a[at(7)] += at(8) + at(9);
  x += bump(); put(x);
  put(select(11, 12, x > 0));
}

//// every path returns
// want 0: i32 1 2 3 4
fn pick(n: i32) -> i32 {
  if n == 0 { return 1; } else if n == 1 { loop { return 2; } } else { switch n { case 2 { return 3; } default { return 4; } } }
  put(-1);
}
fn test() { for (var i = 0; i < 4; i++) { put(pick(i)); } }

//// declarations in any order, and shadowing
// want 0: i32 6 7 2 8
fn test() { put(later(Pair(2, three))); let three = three + 4; put(three); { let max = min(2, 3); put(max); } put(max(8, 1)); }
fn later(p: Couple) -> i32 { return p.a * p.b; }
alias Couple = Pair;
struct Pair { a: i32, b: i32 }
const three = one + 2;
const one = 1;

//// a loop in a continuing block, whose body never gets to its end
// want 0: u32 2 4
fn test() {
  var n = 0u;
  loop {
    continuing {
      for (var i = 0u; i < 3; i++) {
        n++;
        if i == 1 { break; } else { continue; }
      }
      put(n);
      break if n > 3;
    }
  }
}

//// loops that do not plainly end still run in full
// want 0: u32 111 5
fn collatz(start: u32) -> u32 {
  var n = start;
  var steps = 0u;
  loop { if n == 1 { return steps; } n = select(3 * n + 1, n / 2, n % 2 == 0); continuing { steps++; } }
}
fn test() {
  put(collatz(27));
  var t = 0.0;
  loop { t += 0.5; if t < 1 { continue; } continuing { break if t > 2; } }
  put(u32(2 * t));
}
