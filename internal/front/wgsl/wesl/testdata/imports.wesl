//// items, aliases, collections and modules
import package::a::one;
import package::{a::{one as uno, two}, deep::b};
import super::deep::b::four as vier;
const_assert one + uno + two + b::three + vier + package::deep::b::c::five + super::a::two == 18;
// file: a.wesl
const one = 1;
const two = package::deep::b::three - one;
// file: deep/b.wesl
const three = 3;
const four = super::super::a::two * 2;
// file: deep/b/c.wgsl
import super::three;
const five = three + 2;
//// paths stand wherever names do
import package::t;
alias A = array<t::S, t::n>;
@group(t::n) @binding(0) var<storage, read_write> v: array<package::t::S, package::t::n>;
@compute @workgroup_size(t::n) fn main() {
    t::p = t::S(t::n);
    t::p.x++;
    for (t::f(); t::p.x < t::n; t::f()) { v[0] = t::p; }
    switch 1 { case t::n: {} default {} }
    _ = t::n < t::n || t::n > t::n;
}
// file: t.wesl
struct S { x: i32 }
const n = 2;
var<private> p: S;
fn f() { p.x++; }
//// a name belongs to its module
import package::a::get_k;
const k = 1;
const_assert get_k == 2;
const_assert package::b::smaller == 3;
fn max(a: i32) {}
// file: a.wesl
const k = 2;
const get_k = k;
const min = 7;
// file: b.wesl
const smaller = max(min(3, 4), 0);
//// a module does not see the shader's names
const k = package::a::j;
const mine = 1;
// file: a.wesl
const j = mine; // error: unknown name 'mine'
//// a local hides an import, and an import a built-in
import package::a::{k, abs};
const_assert abs == 5;
fn f() {
    const_assert k == 1;
    const k = k + 1;
    const_assert k == 2 && package::a::k == 1;
}
// file: a.wesl
const k = 1;
const abs = 5;
//// an item comes before a submodule
const_assert package::a::b == 1;
const c = package::a::b::c; // error: 'b' is not a module, so it has no 'c'
// file: a.wesl
const b = 1;
// file: a/b.wesl
const c = 2;
//// a .wesl file comes before a .wgsl one
// reads: a.wesl B.WGSL
const_assert package::a::k == 1 && package::B::k == 3;
// file: a.wgsl
const k = 2;
// file: a.wesl
const k = 1;
// file: B.WGSL
const k = 3;
//// modules may import one another, and the shader
const base = 1;
const_assert package::a::x == 4;
// file: a.wesl
import package::b::y;
const x = y + 1;
const z = package::main::base + 1;
// file: b.wesl
import package::a::z;
const y = z + 1;
//// a constant cannot depend on itself
const c = package::a::x;
// file: a.wesl
const x = package::b::y + 1; // error: 'x' depends on itself
// file: b.wesl
const y = package::a::x + 1;
//// functions cannot recurse across modules
fn f() { package::a::g(); } // error: 'f' calls itself
// file: a.wesl
fn g() { super::main::f(); }
//// only what is used is checked
// reads: a.wesl
const c = package::a::good;
// file: a.wesl
import package::b::never;
import nowhere::at_all;
const good = 1;
fn bad() -> i32 { return never + true; }
// file: b.wesl
not even parsed
//// a file that is read must parse
const c = package::a::good + package::a::hidden;
// file: a.wesl
const good = 1;
fn bad() { let = 1; } // error: expected a name
i32 hidden = 1; // error: a declaration starts with a keyword
//// a module's assertions come with its first item
import package::unused;
const c = package::a::b::k;
// file: unused.wesl
const_assert false;
// file: a.wesl
const_assert false;
// file: a/b.wesl
const k = 1;
const_assert k == package::c::two; // error: assertion
// file: c.wesl
const two = 2;
//// a module's extensions come with its first item
const c = f32(package::a::k);
// file: a.wesl
enable f16;
const k = 1h;
//// a module's filters hold for its own functions
@fragment fn main(@location(0) x: f32) {
    if x > 0 { _ = package::quiet::f(x); }
    if x > 0 { _ = dpdx(x); } // error: uniform
}
// file: quiet.wesl
diagnostic(off, derivative_uniformity);
fn f(x: f32) -> f32 { return dpdx(x); }
//// the shader's filters hold for all functions
diagnostic(off, derivative_uniformity);
@fragment fn main(@location(0) x: f32) { _ = package::a::f(x); }
// file: a.wesl
fn f(x: f32) -> f32 { if x > 0 { return dpdx(x); } return 0; }
//// structures with one name are two types
fn f() { let s: package::a::S = package::b::S(); } // error: is declared as
// file: a.wesl
struct S { x: i32 }
// file: b.wesl
struct S { x: i32 }
//// a reserved word can name a module
import package::common::{filter::k};
const_assert k == package::common::filter::k;
// file: common/filter.wesl
const k = 1;
//// what is missing
import package::nois::hash; // error: cannot find the module 'package::nois'
import package::noise::hsh; // error: the module 'package::noise' has no item 'hsh'; did you mean 'hash'?
import package::noise;
import noise::seed; // error: unknown package 'noise'
const a = hash + hash + hsh + seed;
const b = noise; // error: 'package::noise' is a module, not an item
const c = package::x::y::z::w; // error: cannot find the module 'package::x'
const d = package::top; // error: cannot find the module 'package::top'
const e = pakage::noise::hash; // error: did you mean 'package'?
const f = a::g; // error: 'a' is not a module
// file: noise.wesl
const hash = 1;
//// an import that is not used may lead nowhere
import package::gone::k; // warning: cannot find the module 'package::gone'
import package::a::gone; // warning: has no item 'gone'
import other; // warning: unknown package 'other'
import package::a;
// file: a.wesl
//// a path cannot climb out of its package
// shader: inner/main.wesl
import super::super::secret::k; // error: this 'super' climbs out of the package
const c = super::super::secret::k; // error: climbs out
// file: secret.wesl
const k = 1;
//// one name is imported once
import package::a::k;
import package::a::{k};
import package::b::k; // error: 'k' is already imported
import package::a::k as c; // error: 'c' is both imported and declared
const c = k;
// file: a.wesl
const k = 1;
// file: b.wesl
const k = 2;
//// overrides need names that differ
import package::a::j as other_j;
override k = 1;
override j = 1;
fn f() { _ = package::a::k + other_j; }
// file: a.wesl
override k = 2; // error: two overrides are named 'k'
override j = 2;
//// the grammar of imports
import; // error: expected the name of a module
import super; // error: expected '::' after 'super'
import {}; // error: expected the name of a module
import {a, {b}}; // error: expected the name of a module
import {a} as b; // error: expected ';' after the import
import a::b as c::d; // error: expected ';' after the import
import a::as::b; // error: found the keyword 'as'
import a::self; // error: found the keyword 'self'
import a::super::b; // error: 'super' can only start a path
import package::super::b; // error: 'super' can only start a path
import a::fn; // error: found the keyword 'fn'
const k = 1;
import package::main::k as j; // error: 'import' must come before every directive and declaration
//// a file that is named as WGSL gets a warning
// shader: main.wgsl
import package::a::k; // warning: this is WESL
const_assert k == 1;
// file: a.wgsl
@if(true) const k = 1;
