//// the values of features
// define: BARE ON=true ONE=1 OFF=false ZERO=0
@if(BARE && ON && ONE && !OFF && !ZERO && !UNDEFINED) const k = 1;
const_assert k == 1;
//// operators
// define: T
@if(F || F || T) const a = 1;
@if(T && T && F) const a = 2;
@if((F && T) || !(F || false),) const b = 1;
@if(!!F || (T && !true)) const b = 2;
const_assert a + b == 2;
//// the first branch that holds is taken
// define: B C
@if(A) const k = 1;
@elif(B) const k = 2;
@elif(C) const k = 3;
@else const k = 4;
@if(A) const j = 1;
@elif(A) const j = 2;
@else const j = 3;
@if(B) const i = 1;
@if(A) const h = 1;
@else const h = 2;
const_assert k == 2 && j == 3 && i == 1 && h == 2;
//// features and names are apart
const A = true;
@if(A) const_assert false;
fn f() { let A = 1; @if(A) const_assert false; }
//// imports and directives
// define: B
// reads: b.wesl
@if(A) import package::a::k;
@else import package::b::k;
@if(A) enable nothing;
@if(A) requires nothing;
@if(A) diagnostic(off, nothing);
@if(B) enable f16;
const_assert k == 2h;
// file: a.wesl
const k = 1;
// file: b.wesl
const k = 2;
//// members and parameters
// define: B
struct S { @if(A) a: Gone, @size(8) @if(B) b: i32, @else b: f32, c: i32, @if(A) d: i32 }
const_assert S(1, 2).c == 2;
fn f(@if(A) x: Gone, @else x: i32, @if(A) y: i32) {}
fn g() { f(1); }
//// groups of declarations
// define: B
@if(A) {
    const k = 1;
    @if(B) const j = 1;
} @elif(B) {
    const k = 2;
    @if(A) { const j = 2; } @else { const j = 3; }
}
const_assert k == 2 && j == 3;
//// a declaration that is removed hides nothing
const k = 1;
fn f() {
    @if(A) const k = 2;
    const_assert k == 1;
    @if(true) const k = 4;
    const_assert k == 4;
}
//// a conditional block's names outlive it
// define: B
// want 0: i32 2 7 5 3 3
fn test() {
    @if(A) { let x = 1; } @else { let x = 2; var min = 6; @if(B) { const n = 5; } }
    min++;
    put(x);
    put(min);
    put(array<i32, n>()[4] + min(n, 9));
    loop {
        @if(B) { let step = x + 1; }
        put(step);
        continuing { break if step == 3; }
    }
    let x = 3;
    put(x);
}
//// they do not outlive the block around it
fn f() {
    { @if(true) { let x = 1; } }
    _ = x; // error: unknown name 'x'
    @if(false) { let y = 1; }
    _ = y; // error: unknown name 'y'
}
//// they hide nothing
import package::a::i;
fn f() {
    const j = 1;
    @if(true) { const i = 2; const j = 2; const k = 2; const_assert i + j + k == 6; }
    const_assert i == 1; // warning: WESL's tools disagree on what 'i' means here
    const_assert j == 1; // warning: disagree
    const_assert k == 1; // warning: disagree
    @if(k) const_assert k == 2;
}
const k = 1;
// file: a.wesl
const i = 1;
//// what is removed may use what WGSL lacks, but must parse
@if(A) fn f(x: u64) { _ = x + 1lu + gone::k; }
@if(A) const a = 1 +; // error: expected an expression
const b = 1lu; // error: '1lu' is no part of WGSL
@if(A) {
    const c = ; // error: expected an expression
}
const d = 1;
const_assert d == 1;
//// statements
// define: B
// want 0: i32 1 2 3 4 5 6 7 8
fn seven() -> i32 { @if(A) return 0; @if(B) return 7; }
fn test() {
    var i = 0;
    let p = &i;
    @if(A) i = 10;
    @elif(B) *p += 1;
    put(i);
    @if(A) (i)--;
    @else (i)++;
    put(i);
    switch i {
        @if(A) case 2 { put(0); }
        @else case 2 { put(3); }
        @if(A) default { put(0); }
        @if(B) default { put(0); }
    }
    loop {
        @if(A) break;
        put(i + 2);
        @if(A) continuing { break if true; }
        @else continuing {
            i++;
            @if(B) break if i == 5;
            @else break if true;
        }
    }
    put(seven());
    for (@if(A) var i = 0; i < 6; @if(B) i++) { put(i + 3); }
}
//// mistakes in conditions
@else const a = 1; // error: does not follow an '@if'
@if(A) const b = 1;
const c = 1;
@elif(A) const d = 1; // error: does not follow an '@if'
@if(A) const e = 1;
@else const e = 2;
@else const e = 3; // error: does not follow an '@if'
@if(A) @if(B) const f = 1; // error: only one condition
@if(A && 1) const g = 1; // error: a condition can only have features
@if(true || A == B) const h = 1; // error: a condition can only have features
@if(a::b) const i = 1; // error: a condition can only have features
@if const j = 1; // error: expected '(' and a condition
fn k() -> @if(A) i32 { return 1; } // error: a condition cannot stand here
fn l() { if true @if(A) {} } // error: a condition cannot stand here
struct M { @if(A) x: i32 } // error: the conditions remove all of these
fn n() { loop { break; @if(true) continuing {} @if(true) _ = 1; } } // error: 'continuing' must come last
//// defines are constants too
// define: N=3 HALF=0.5 U=4u ON NOT_WGSL=(
import constants::N;
const_assert N * constants::HALF == 1.5 && constants::U == 4u && constants::ON;
const k = constants::M; // error: the constant 'M' is not defined
