package wgsl

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/callgraph"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
)

// These tests are about what no run on lavapipe can show, so they look at the IR.

// lowered returns the legalized IR of a shader that must compile.
func lowered(t *testing.T, text, target string) *ir.Module {
	t.Helper()
	var log source.Log
	m := new(ir.Module)
	m.Reset()
	file := source.NewFile("test.wgsl", []byte(text))
	job := front.Job{Module: m, Log: &log, File: file, Target: shadertest.Target(target)}
	new(Frontend).Translate(&job)
	if log.Errors() > 0 {
		t.Fatalf("%s\n%s", log.Diagnostics()[0].Message, text)
	}
	pass.Legalize(m, job.Target, nil)
	return m
}

func TestOnlyLoopsThatMayNotEndAreBounded(t *testing.T) {
	for loop, wantBound := range map[string]bool{
		"for (var i = 0; i < n; i++) { n++; }":                                 false,
		"for (var i = n; i >= 0; i--) {}":                                      false,
		"for (var i = n; 64 > i; i += 8) {}":                                   false,
		"for (var i = 0; x > 0 && i != 7; i += 3) {}":                          false,
		"for (u = 64; u > 0; u >>= 1) {}":                                      false,
		"for (var i = n; i > 0; i = i / 2) {}":                                 false,
		"while n < 9 { n++; if x > 0 { continue; } }":                          false,
		"loop { if n >= 9 { break; } continuing { n += 1; } }":                 false,
		"loop { let e = n; if e < 9 {} else { break; } n = e + 1; }":           false,
		"loop { continuing { n--; break if !(n > 0); } }":                      false,
		"loop { n++; break; }":                                                 false,
		"while n > 3 {}":                                                       true,
		"while x < 1 { x += 0.1; }":                                            true,
		"for (var i = 0; i <= n; i++) {}":                                      true,
		"for (var i = 0; i < n; i += 2) {}":                                    true,
		"for (var i = 0; i < n; i += 0) {}":                                    true,
		"for (var i = 0; i != 7; i += 2) {}":                                   true,
		"for (var i = 0; i < 9; i++) { i--; }":                                 true,
		"for (var i = 0; i < 9; i++) { let p = &i; *p = 0; }":                  true,
		"for (var i = 0; i < 9 || x > 0; i++) {}":                              true,
		"for (; u >= 0; u--) {}":                                               true,
		"for (; u < 0xffffffff; u += 2) {}":                                    true,
		"for (; n != 0; n >>= 1) {}":                                           true,
		"while n < 9 { if x > 0 { continue; } n++; }":                          true,
		"while n < 9 { if x > 0 { n++; } }":                                    true,
		"loop { if x > 0 { continue; } if n > 9 { break; } continuing {n++;}}": true,
		"let e = n; while e < 9 { n++; }":                                      true,
	} {
		text := "@compute @workgroup_size(1) fn main() { var n: i32; var u: u32; var x: f32; " + loop + " }"
		m := lowered(t, text, "vulkan1.1")
		hasCount := func(v ir.Value) bool { return m.Op(v) == ir.OpLoop && len(m.Args(v)) > 0 }
		if slices.ContainsFunc(m.Funcs[0].Body, hasCount) != wantBound {
			t.Errorf("want bounded = %v for %s", wantBound, loop)
		}
	}
}

func TestInstanceIndexCountsTheFirstInstanceInOpenGL(t *testing.T) {
	const text = `@vertex fn main(@builtin(instance_index) i: u32) -> @builtin(position) vec4f { return vec4(f32(i)); }`
	m := lowered(t, text, "opengl4.5")
	isBase := func(d ir.Decoration) bool {
		return d.Kind == spirv.DecorationBuiltIn && d.Arg == uint32(spirv.BuiltInBaseInstance)
	}
	if !slices.ContainsFunc(m.Decorations, isBase) || !m.Uses(spirv.OpIAdd) {
		t.Errorf("the base instance is not added:\n%s", m)
	}
}

func TestDepthIsClamped(t *testing.T) {
	m := lowered(t, `@fragment fn main(@location(0) z: f32) -> @builtin(frag_depth) f32 { return z; }`, "vulkan1.1")
	if !m.Uses(spirv.GLSLNClamp) {
		t.Errorf("the depth is written as it is:\n%s", m)
	}
}

// Many entry points take another path than few do. The validator checks the variables that each of them lists.
func TestManyEntryPointsKeepTheirVariables(t *testing.T) {
	var text strings.Builder
	text.WriteString(`// want 0: u32 14
override scale = 7u;
var<private> start = scale * 2;
var<workgroup> zeroed: u32;
fn inner() { put(start + zeroed); }
fn outer() { inner(); }
@compute @workgroup_size(1) fn main() { outer(); }
`)
	for i := range callgraph.Few {
		fmt.Fprintf(&text, "@compute @workgroup_size(1) fn other%d() { outer(); }\n", i)
	}
	run(t, text.String(), "vulkan1.3")
}
