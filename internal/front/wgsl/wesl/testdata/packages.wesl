//// without a manifest the root is the shader's folder
// shader: app/shaders/main.wesl
const_assert package::a::k == 1 && package::top == 2;
// file: app/shaders/a.wesl
const k = 1;
// file: app/shaders/package.wesl
const top = 2;
// file: a.wesl
const k = 0;
//// the root's file may lie beside its folder
// shader: shaders/main.wesl
const_assert super::top == 2;
// file: shaders.wesl
const top = 2;
//// the shader may be the root's file
// shader: package.wesl
const top = 1;
const_assert package::a::k == 1;
const c = super::k; // error: climbs out
// file: a.wesl
const k = super::top;
//// an option gives the root
// shader: src/lights/main.wesl
// root: src
const_assert package::a::k == 1 && super::super::a::k == 1 && super::a::k == 2 && package::lights::a::k == 2;
// file: src/a.wesl
const k = 1;
// file: src/lights/a.wesl
const k = 2;
//// a manifest's root is "shaders" by default
// shader: shaders/deep/main.wesl
// reads: wesl.toml shaders/a.wesl
const_assert package::a::k == 1;
// file: wesl.toml
[package]
edition = "2026_pre"
# A comment may hold anything.
package-manager = "npm"
// file: shaders/a.wesl
const k = 1;
//// a manifest's root may be a file
// shader: src/all.wesl
const top = 3;
const_assert package::a::k == 3;
// file: wesl.toml
[package]
root = "./src/all.wesl"
// file: src/all/a.wesl
const k = package::top;
//// a shader outside the root can import the package
// shader: tests/main.wesl
const_assert package::a::k == 1;
const c = super::k; // error: it is outside its package
// file: wesl.toml
[package]
// file: shaders/a.wesl
const k = 1;
//// dependencies have their own roots and dependencies
// shader: app/main.wesl
const_assert near::k == 12 && cute::a::k == 5 && plain::a::k == 6;
fn f() { let s: far::a::S = near::make(); }
const c = hidden::k; // error: unknown package 'hidden'
// file: app/wesl.toml
[package]
root = "."
[dependencies]
near = { path = "../libs/near" }
far = { path = "../libs/./far/" }
cute = { package = "@lorem/fun" }
plain = {}
// file: app/a.wesl
const k = 0;
// file: libs/near/wesl.toml
[package]
root = "src"
[dependencies]
hidden = { path = "../far" }
// file: libs/near/src/package.wesl
const k = package::a::k + hidden::a::k;
fn make() -> hidden::a::S { return hidden::a::S(); }
// file: libs/near/src/a.wesl
const k = 10;
// file: libs/far/a.wesl
const k = 2;
struct S { x: i32 }
// file: node_modules/@lorem/fun/wesl.toml
// file: node_modules/@lorem/fun/shaders/a.wesl
const k = 5;
// file: app/node_modules/plain/wesl.toml
// file: app/node_modules/plain/shaders/a.wesl
const k = 6;
//// dependencies may be automatic
const_assert fun::k == 5;
// file: wesl.toml
dependencies = "auto"
[package]
root = "."
// file: node_modules/fun/wesl.toml
// file: node_modules/fun/shaders/package.wesl
const k = 5;
//// a dependency that is not there
const a = crate_one::k; // error: cannot find the package 'crate_one', which 'wesl.toml' lists
const b = gone::k; // error: cannot find the package 'gone'
// file: wesl.toml
[dependencies]
crate_one = {}
gone = { path = "gone" }
//// options name packages for every module
// package: one=libs/one bevy=libs/two
const_assert one::a::k == 2 && renamed::a::k == 2;
// file: wesl.toml
[dependencies]
one = { path = "other" }
renamed = { package = "bevy" }
// file: other/a.wesl
const k = 0;
// file: libs/one/a.wesl
const k = bevy::a::k;
// file: libs/two/a.wesl
const k = 2;
//// a shader inside a named package belongs to it
// shader: one/deep/main.wesl
// package: one=one two=two
struct S { x: i32 }
fn f() { let s: S = two::a::T(package::a::k); }
// file: one/a.wesl
const k = 1;
// file: two/a.wesl
alias T = one::deep::main::S;
//// include and exclude
// shader: s/main.wesl
const a = package::a::k + package::deep::er::b::k + package::both::k;
const b = package::old::k; // error: the module 'package::old' is left out
const c = package::deep::test::c::k; // error: the module 'package::deep::test::c' is left out
const_assert package::both::k == 2;
// file: wesl.toml
[package]
root = "s"
include = ["./s/**/*.wesl", "s/bo?h.wgsl"]
exclude = ["**/test", "s/both.wesl"]
// file: s/a.wesl
const k = 1;
// file: s/deep/er/b.wesl
const k = 1;
// file: s/both.wesl
const k = 1;
// file: s/both.wgsl
const k = 2;
// file: s/old.wgsl
const k = 1;
// file: s/deep/test/c.wesl
const k = 1;
//// a manifest that is no TOML
// refused: wesl.toml:2:8:
const c = package::a::k;
// file: wesl.toml
[package]
root = shaders
//// a manifest with a wrong type
// refused: wesl.toml:2:8:
const c = package::a::k;
// file: wesl.toml
[package]
root = 1
//// a manifest with an absolute path
// refused: wesl.toml: the path '/shaders' must be relative
const c = package::a::k;
// file: wesl.toml
[package]
root = "/shaders"
//// a manifest from the future
// refused: unknown edition '2099'
const c = package::a::k;
// file: wesl.toml
[package]
edition = "2099"
//// a manifest with its root outside the table
// refused: 'root' belongs under the heading [package]
const c = package::a::k;
// file: wesl.toml
root = "src"
//// a folder that is not there
// package: lib=gone
// refused: there is no folder 'gone', which is given for 'lib::'
const c = lib::k;
//// a variable is one, however it is reached
// want 0: i32 1 2 3 10
import package::state::{bump, n as counter};
var<private> n = 10;
fn test() {
    bump();
    put(counter);
    package::deep::user::bump();
    put(package::state::n);
    super::state::n++;
    put(package::deep::user::read_it());
    put(n);
}
// file: state.wesl
var<private> n: i32;
fn bump() { n++; }
// file: deep/user.wesl
import super::super::state;
fn bump() { state::bump(); }
fn read_it() -> i32 { return state::n; }
