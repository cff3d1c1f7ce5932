package query

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/spindle-gpu/spindle"
)

// A scene is a workspace with one open file, and a cursor in that.
type scene struct {
	*Workspace
	disk   fstest.MapFS
	name   string
	offset int
}

// newScene takes files, each of which starts at a line "== name". The one with a ▮ is open, with the cursor there.
func newScene(files string, options ...spindle.Options) scene {
	s := scene{disk: fstest.MapFS{}}
	s.Workspace = NewWorkspace(s.disk, func(fs.FS, string) Settings {
		return Settings{Root: ".", Options: append(options, spindle.Options{})[0]}
	})
	for _, file := range strings.Split("\n"+files, "\n== ")[1:] {
		name, text, _ := strings.Cut(file, "\n")
		if before, after, hasCursor := strings.Cut(text, "▮"); hasCursor {
			s.name = name
			s.offset = len(before)
			s.Set(name, before+after, "")
		} else {
			s.disk[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	return s
}

// The starts of a file in each language.
const (
	wgsl = "== a.wgsl\n"
	wesl = "== lib/noise.wesl\nconst seed = 2.5;\nfn hash() -> f32 { return seed; }\n== a.wesl\n"
	glsl = "== a.frag\n#version 450\n"
	hlsl = "== a.hlsl\n"
)

func spell(places []Place) string {
	var list []string
	for _, at := range places {
		list = append(list, fmt.Sprintf("%s:%d", describePlace(at), at.Start-lineStart(at.File.Text, at.Start)+1))
	}
	return strings.Join(list, " ")
}

func TestHover(t *testing.T) {
	for _, test := range []struct{ files, want string }{
		{wgsl + "const n = 2 * 3; const m = ▮n;", "const n: abstract-int = 6"},
		{wgsl + "const ▮v = vec2(1.0, 0.5f) * 2;", "const v: vec2<f32> = vec2(2.0, 1.0)"},
		{wgsl + "override ▮k = 3u;", "override k: u32 = 3"},
		{wgsl + "fn f() { let ▮x = vec3(1, 2, 3).xy; }", "let x: vec2<i32>"},
		{wgsl + "fn f(v: vec4f) { _ = v.▮zy; }", "zy: vec2<f32>"},
		{wgsl + "fn f(v: f32) { _ = frexp(v).▮exp; }", "exp: i32"},
		{wgsl + "// Twice.\n@must_use\nfn ▮f(a: i32) -> i32 { return 2 * a; }", "fn f(a: i32) -> i32\n\nTwice."},
		{wgsl + "@group(1) @binding(2) var<storage> ▮b: u32;", "@group(1) @binding(2) var<storage, read> b: u32"},
		{wgsl + "const a = ▮cross(vec3(1.0), vec3(2.0));",
			"cross(a: vec3<T>, b: vec3<T>) -> vec3<T> // T is abstract-float, f32 or f16"},
		{wgsl + "fn f(a: f32) { let b = 1 +* ; let c = ▮a; }", "a: f32"},
		{wgsl + "struct S { a: f32, b: vec3f } fn f(p: ptr<function, S>) { _ = p.▮b; }",
			"b: vec3<f32>\n\nIn S: offset 16, size 12"},
		{wgsl + "fn f() { ▮let a = 1; }", ""},
		{wesl + "import package::lib::noise::seed as s; const a = ▮s;", "const seed: abstract-float = 2.5"},
		{wesl + "fn f() { _ = package::lib::noise::▮hash(); }", "fn hash() -> f32"},

		{glsl + "const int n = 7 / 2; float a[▮n];", "const int n = 3"},
		{glsl + "const mat2 ▮m = mat2(2.0);", "const mat2 m = mat2((2.0, 0.0), (0.0, 2.0))"},
		{glsl + "const uint ▮u = ~0u;", "const uint u = 4294967295"},
		{glsl + "layout(constant_id = 1) const bool ▮b = true;", "const bool b = true"},
		{glsl + "void main() { ▮gl_FragCoord; }", "in vec4 gl_FragCoord"},
		{glsl + "void f(int a) {} void f(out float a[2]) {} void main() { float x[2]; ▮f(x); }",
			"void f(out float a[2])"},
		{glsl + "#define TWICE(x) (2 * (x))\nint a = ▮TWICE(1);", "#define TWICE(x) (2 * (x))"},
		{glsl + "#define A 1\n#ifdef ▮A\n#endif", "#define A 1"},
		{glsl + "float a = 1.0; void main() { int a = 1; { ▮a++; } }", "int a"},
		{glsl + "void main() { vec3 v; float b = ; ▮v; }", "vec3 v"},

		{hlsl + "static const float2 ▮v = float2(1, 3) / 2;", "static const float2 v = float2(0.5, 1.5)"},
		{hlsl + "enum E { A = 4, B }; int f() { return ▮B; }", "E B = 5"},
		{hlsl + "int f(int a) { return a; } float f(inout float a) { return a; } void g(float x) { ▮f(x); }",
			"float f(inout float a)"},
		{hlsl + "Texture2D<float2> t; void f() { t.▮Load(0); }", "float2 Load(int3 location)"},
		{hlsl + "void f() { float3 v = 1 +; int ▮w[2]; }", "int w[2]"},
		{hlsl + "template <class T> T f(T a) { return ▮a; }\nint g() { return f(1); }",
			"template <class T> T f(T a) { return a; }"},
		{hlsl + "cbuffer C { float a; float3 b; };\nfloat f() { return ▮b.x; }",
			"float3 b\n\nIn C (Vulkan constant buffer): offset 4, size 12"},
	} {
		s := newScene(test.files)
		var got string
		if h := s.Hover(t.Context(), s.name, s.offset); h != nil {
			got = h.PlainText()
		}
		if got != test.want {
			t.Errorf("%s\ngot  %q\nwant %q", test.files, got, test.want)
		}
	}
}

// The offsets are from WGSL's section on memory layout, Vulkan's on offsets and strides, and Direct3D's packing rules.
func TestLayouts(t *testing.T) {
	direct3D := spindle.Options{HLSL: spindle.HLSLOptions{Layout: spindle.Direct3DLayout}}
	for _, test := range []struct{ files, want string }{
		{wgsl + "struct ▮S { a: f32, b: vec3f, @align(32) c: mat2x2f }", `struct S
			S: size 64, alignment 32, padding 32
			offset size | 0 4 a f32 | 4 12 (padding) | 16 12 b vec3<f32> | 28 4 (padding) | 32 16 c mat2x2<f32>
			48 16 (padding)`},
		{wgsl + "struct S { n: u32, a: array<vec2f> } @group(0) @binding(0) var<storage> ▮b: S;",
			`@group(0) @binding(0) var<storage, read> b: S
			S: size 8 before its array, alignment 8, padding 4
			offset size | 0 4 n u32 | 4 4 (padding) | 8 ... a array<vec2<f32>>`},
		{glsl + "struct ▮S { float a[2]; float b; };", `struct S
			S (std140): size 48, alignment 16, padding 12
			offset size | 0 32 a float[2] | 32 4 b float | 36 12 (padding)
			S (std430): size 12, alignment 4, padding 0
			offset size | 0 8 a float[2] | 8 4 b float`},
		{glsl + "struct ▮S { vec4 a; };", `struct S
			S (std140 and std430): size 16, alignment 16, padding 0
			offset size | 0 16 a vec4`},
		{glsl + "struct ▮S { vec2 a; float b; }; layout(binding = 0) buffer B { S s; };", `struct S
			S (std430): size 16, alignment 8, padding 4
			offset size | 0 8 a vec2 | 8 4 b float | 12 4 (padding)`},
		{glsl + "layout(push_constant) uniform P { layout(offset = 8) float a; mat2 m; } ▮p;", `uniform P p
			P (std430): size 32, alignment 8, padding 12
			offset size | 0 8 (padding) | 8 4 a float | 12 4 (padding) | 16 16 m mat2`},
		{hlsl + "cbuffer ▮C { float a[2]; float b; float3 c; };", `cbuffer C
			C (Direct3D constant buffer): size 44, alignment 16, padding 8
			offset size | 0 20 a float[2] | 20 4 b float | 24 8 (padding) | 32 12 c float3`},
		{hlsl + "struct S { float2 a; float3 b; }; StructuredBuffer<S> ▮s;", `StructuredBuffer<S> s
			S (Direct3D structured buffer): size 20, alignment 4, padding 0
			offset size | 0 8 a float2 | 8 12 b float3`},
	} {
		s := newScene(test.files, direct3D)
		got := s.Hover(t.Context(), s.name, s.offset).PlainText()
		if !slices.Equal(strings.Fields(got), strings.Fields(strings.ReplaceAll(test.want, "|", ""))) {
			t.Errorf("%s\ngot\n%s\nwant\n%s", test.files, got, test.want)
		}
	}
}

func TestACommentStaysTextInMarkdown(t *testing.T) {
	s := newScene(glsl + "// <img src=x> [a](https://b) *c*\n#define ▮A ```")
	const want = "````glsl\n#define A ```\n````\n\n" + `\<img src\=x\> \[a\](https\://b) \*c\*`
	if got := s.Hover(t.Context(), s.name, s.offset).Markdown(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCompletion(t *testing.T) {
	const (
		wgslTypes = wgsl + "struct L { dir: vec2f, power: f32 } var<private> ls: array<L, 2>;\n"
		glslTypes = glsl + "struct L { vec2 dir; float power; }; L ls[2];\n"
		hlslTypes = hlsl + "struct B { int id; }; struct L : B { float2 dir; float f(); }; static L ls[2];\n"
	)
	// A list is whole, unless it ends in "..."; then "-name" must be missing from it.
	for _, test := range []struct{ files, want string }{
		{wgslTypes + "fn f() { let a = ls[0].▮ }", "dir power"},
		{wgslTypes + "fn f() { let a = dot(ls[0].dir.▮\n let b = 1; }", "x y xy r g rg"},
		{wgslTypes + "fn f() { ls[1].po▮\n", "dir power"},
		{wgslTypes + "fn f() { if ls[0].▮ { } }", "dir power"},
		{wgslTypes + "fn f() { for (var i = 0; i < normalize(ls[0].dir).▮) }", "x y xy r g rg"},
		{wgslTypes + "fn f(p: ptr<private, L>) -> f32 { return (*p).▮", "dir power"},
		{wgslTypes + "fn f(a: i32) { let b = 1; { let c = 2; } let d = ▮ ; let e = 1; } fn g(z: i32) {}",
			"b a L ls g sin vec3f -c -e -z -dir -workgroup_size ..."},
		{wgsl + "@▮", "compute location -sin ..."},
		{wgsl + "fn f(@builtin(▮", "position global_invocation_id -sin ..."},
		{wgsl + "const a = 1.▮", ""},
		{wgsl + "// a ▮", ""},
		{wesl + "import ▮", "package super"},
		{wesl + "import package::▮", "lib"},
		{wesl + "import package::lib::{noise::seed, ▮\nfn f() {}", "noise"},
		{wesl + "import package::lib::{noise::{seed, h▮}};", "seed hash"},
		{wesl + "import package::lib::noise; fn f() { let a = noise::▮ }", "seed hash"},
		{wesl + "import package::lib::{noise, noise::seed as s}; fn f() { ▮ }", "noise s -seed -hash ..."},

		{glslTypes + "void main() { ls[0].▮ }", "dir power"},
		{glslTypes + "void main() { float a = nothing + ls[0].dir.▮", "x y xy r g rg s t st"},
		{glslTypes + "void main() { ls.▮ }", "length"},
		{glsl + "layout(binding = 0) uniform U { float t; }; layout(binding = 1) uniform V { float w; } v;\n" +
			"#define M 1\nvoid main() { for (int i = 0;;) {} int j; ▮ } int later;",
			"j t v M dFdx texture gl_FragCoord -w -i -later -U -gl_VertexIndex -EmitVertex ..."},
		{glsl + "#include \"▮\n== b.glsl\n== c.txt\n== lib/d.glsl\n", "b.glsl lib"},
		{glsl + "#include \"lib/d▮\"\n== b.glsl\n== lib/d.glsl\n", "d.glsl"},
		{glsl + "#include \"b.glsl\"\nvoid main() { ▮ }\n== b.glsl\nvoid f(int p) {}", "f -p ..."},

		{hlslTypes + "void g() { ls[0].▮ }", "dir f id"},
		{hlslTypes + "void g() { float a = dot(ls[0].dir.▮\n}", "x y xy r g rg"},
		{hlsl + "Texture2D t; void g() { t.▮ }", "Sample Load Gather GetDimensions -Append ..."},
		{hlsl + "RWTexture2D<float> t; void g() { t.▮ }", "GetDimensions Load"},
		{hlsl + "struct S { float a; }; ConstantBuffer<S> c; void g() { c.▮ }", "a"},
		{hlsl + "namespace n { static int a; void f() {} } void g() { n::▮ }", "f a"},
		{hlsl + "struct S { int a; int f() { return ▮ } int b; }; struct T { int c; };", "a b lerp float4 -c ..."},
	} {
		s := newScene(test.files)
		var got []string
		for _, item := range s.Complete(t.Context(), s.name, s.offset).Items {
			got = append(got, item.Name)
		}
		some, isPartial := strings.CutSuffix(test.want, "...")
		if !isPartial && strings.Join(got, " ") != test.want {
			t.Errorf("%s\ngot %q, want %q", test.files, got, test.want)
		}
		for name := range strings.FieldsSeq(some) {
			name, mustLack := strings.CutPrefix(name, "-")
			if slices.Contains(got, name) == mustLack {
				t.Errorf("%s\nhas %s: %v", test.files, name, mustLack)
			}
		}
	}
}

func TestEachMethodThatIsOfferedExists(t *testing.T) {
	count := 0
	for _, object := range []string{
		"Buffer", "Texture1DArray", "Texture2D", "Texture2DMS", "Texture3D", "TextureCube", "TextureCubeArray",
		"RWTexture3D<float>", "vk::SampledTexture2D", "SubpassInput", "StructuredBuffer<int>",
		"RWStructuredBuffer<int>",
		"AppendStructuredBuffer<int>", "ConsumeStructuredBuffer<int>", "RWByteAddressBuffer", "RayQuery<0>",
	} {
		s := newScene(hlsl + "void f(" + object + " o) { o.▮ }")
		for _, item := range s.Complete(t.Context(), s.name, s.offset).Items {
			count++
			got := messages(t, newScene(hlsl+"▮void f("+object+" o) { o."+item.Name+"(); }"))
			if strings.Contains(got, "has no method") {
				t.Error(got)
			}
		}
	}
	if count < 100 {
		t.Errorf("only %d methods are offered", count)
	}
}

func TestSignatureHelp(t *testing.T) {
	for _, test := range []struct{ files, signature, parameter string }{
		{wgsl + "fn f(a: array<f32, 2>, b: i32) {} fn g() { f(array<f32, 2>(1, 2), ▮",
			"f(a: array<f32, 2>, b: i32)", "b: i32"},
		{wgsl + "struct S { a: f32, b: u32 } const s = S(▮);", "S(a: f32, b: u32)", "a: f32"},
		{wgsl + "fn g() { _ = bitcast<vec2<u32>>((▮ }", "bitcast<T>(e: S) -> T", "e: S"},
		{glsl + "void f(int a) {} void f(int a, out vec2 b) {} void main() { f(min(1, 2), ▮ }",
			"void f(int a, out vec2 b)", "out vec2 b"},
		{glsl + "void main() { textureLod(s, p, ▮",
			"gvec4 textureLod(gsampler sampler, vecN P, float lod)", "float lod"},
		{glsl + "#define M(a, b) a\nvoid main() { M(1, ▮); }", "M(a, b)", "b"},
		{hlsl + "Texture3D<float> t; SamplerState s; void g() { t.SampleLevel(s, ▮ }",
			"float SampleLevel(SamplerState s, float3 location, float level, [int3 offset])", "float3 location"},
		{hlsl + "void g() { lerp(1, 2, ▮ }", "T lerp(T x, T y, T s)", "T s"},
	} {
		s := newScene(test.files)
		call := s.Call(t.Context(), s.name, s.offset)
		if call == nil {
			t.Errorf("%s\nthere is no call", test.files)
			continue
		}
		o := call.Overloads[call.Likeliest]
		at := o.Parameters[call.Argument]
		if o.Text != test.signature || o.Text[at[0]:at[1]] != test.parameter {
			t.Errorf("%s\ngot %q in %q", test.files, o.Text[at[0]:at[1]], o.Text)
		}
	}
}

func TestDefinitionsAndReferences(t *testing.T) {
	for _, test := range []struct{ files, definition, references string }{
		{wgsl + "fn f() { let a = ▮a; _ = a; }\nconst a = 1;", "a.wgsl:2:7", "a.wgsl:1:18 a.wgsl:2:7"},
		{wgsl + "struct A { x: f32 }\nstruct B { x: f32 }\nconst c = A().x + B().▮x;",
			"a.wgsl:2:12", "a.wgsl:2:12 a.wgsl:3:23"},
		{wesl + "import package::lib::noise::seed as s;\nconst a = ▮s;\n" +
			"== b.wesl\nconst b = package::lib::noise::seed;",
			"noise.wesl:1:7", "a.wesl:1:29 a.wesl:2:11 b.wesl:1:32 noise.wesl:1:7 noise.wesl:2:27"},
		{wesl + "import package::lib::▮noise::seed;", "noise.wesl:1:1", "a.wesl:1:22"},
		{glsl + "void f();\nvoid main() { ▮f(); }\nvoid f() {}", "a.frag:4:6", "a.frag:2:6 a.frag:3:15 a.frag:4:6"},
		{glsl + "int n;\n#define N n\nvoid main() { N; ▮n; }", "a.frag:2:5", "a.frag:2:5 a.frag:3:11 a.frag:4:18"},
		{glsl + "#line 100 \nint n;\nvoid main() { ▮n; }", "a.frag:3:5", "a.frag:3:5 a.frag:4:15"},
		{glsl + "#include \"h.glsl\"\nvoid main() { ▮f(); }\n== h.glsl\nvoid f() {}\n" +
			"== b.vert\n#version 450\n#include \"h.glsl\"\n#include \"i.h\"\nvoid main() {}\n" +
			"== i.h\nvoid g() { f(); }\n" +
			"== c.vert\n#version 450\nvoid f() {} void main() { f(); }",
			"h.glsl:1:6", "a.frag:3:15 h.glsl:1:6 i.h:1:12"},
		{glsl + "#define ▮ON\n#include \"h.glsl\"\n== h.glsl\n#ifdef ON\n#endif\n" +
			"== b.vert\n#version 450\n#define ON\n#include \"h.glsl\"\n== c.vert\n#version 450\n#define ON",
			"a.frag:2:9", "a.frag:2:9 b.vert:2:9 h.glsl:1:8"},
		{glsl + "#include \"h.▮glsl\"\n== h.glsl\n", "h.glsl:1:1", "a.frag:2:10"},
		{hlsl + "struct S { int f(); int a; };\nint S::f() { return a; }\nint g(S s) { return s.▮f() + s.a; }",
			"a.hlsl:2:8", "a.hlsl:1:16 a.hlsl:2:8 a.hlsl:3:23"},
		{hlsl + "struct B { int a; };\nstruct D : B { int f() { return a; } };\nint g(D d) { return d.▮a; }",
			"a.hlsl:1:16", "a.hlsl:1:16 a.hlsl:2:33 a.hlsl:3:23"},
	} {
		s := newScene(test.files)
		if got := spell(s.Definition(t.Context(), s.name, s.offset)); got != test.definition {
			t.Errorf("%s\nthe definition is at %s, want %s", test.files, got, test.definition)
		}
		places, err := s.References(t.Context(), s.name, s.offset, true)
		if got := spell(places); got != test.references || err != nil {
			t.Errorf("%s\nthe references are %s (%v), want %s", test.files, got, err, test.references)
		}
	}
}

func TestRename(t *testing.T) {
	// What is wanted is the open file's last line, or a part of the error.
	for _, test := range []struct{ files, to, want string }{
		{wgsl + "struct O { @builtin(position) ▮position: vec4f } const a = O().position;", "p",
			"struct O { @builtin(position) p: vec4f } const a = O().p;"},
		{wgsl + "const ▮a = 1; fn f() { let b = 2; _ = a + b; }", "b", "'a' at a.wgsl:1 would mean something else"},
		{wgsl + "const b = 1; fn f() { let ▮a = 2; _ = a + b; }", "b", "'b' at a.wgsl:1 would mean something else"},
		{wgsl + "const ▮a = 1; const b = 2;", "b", "would cause an error in a.wgsl: 'b' is already declared"},
		{wgsl + "const ▮a = 1;", "fn", "would cause an error"},
		{wgsl + "const ▮a = 1;", "a b", "is not a name"},
		{wgsl + "const ▮a = 1;", "", "is not a name"},
		{wgsl + "const a = ▮sin(1);", "b", "not declared in any file"},
		{wgsl + "struct S { ▮m: f32 } fn f(s: S) { _ = s.m +* ; }", "n", "'m' also stands at a.wgsl:1"},
		{wesl + "import package::lib::noise::{▮seed, seed as s}; const a = seed + s;", "k",
			"import package::lib::noise::{k, k as s}; const a = k + s;"},
		{wesl + "import package::lib::noise::▮seed; const k = 1;", "k", "would cause an error"},
		{wesl + "import package::lib::noise::▮seed;\n== b.wesl\n@if(F) const b = package::lib::noise::seed;", "k",
			"'seed' also stands at b.wesl:1"},
		{glsl + "layout(location = 0) in float ▮location; void main() { location; }", "at",
			"layout(location = 0) in float at; void main() { at; }"},
		{glsl + "int ▮a;\n#ifdef X\nint b = a;\n#endif\nvoid main() {}", "c", "'a' also stands at a.frag:4"},
		{glsl + "int ▮a;\n#define UNUSED a\nvoid main() {}", "c", "'a' also stands at a.frag:3"},
		{glsl + "#define F(a) a\nint ▮a; void main() { F(a); }", "c", "int c; void main() { F(c); }"},
		{glsl + "#define A a\nvoid f(int ▮a) { A; } void main() { int a; A; }", "c", "would cause an error"},
		{glsl + "#define J(a) a##1\nint ▮x1; void main() { J(x); }", "c", "would cause an error"},
		{glsl + "int ▮a;\n#include \"h.glsl\"\nvoid main() {}\n== h.glsl\nint f() { return a; }\n" +
			"== b.vert\n#version 450\nint a;\n#include \"h.glsl\"\nvoid main() {}", "c", "an error in b.vert"},
		{glsl + "int ▮n;\n#if X\n#include \"h.glsl\"\n#endif\nvoid main() {}\n== h.glsl\nint f() { return n; }",
			"c", "'n' also stands at h.glsl:1"},
		{glsl + "void main() {\n#if X\nint a;\n#else\nuint ▮a;\n#endif\na++; }", "c", "'a' also stands at a.frag:4"},
		{glsl + "#if X\nvoid f(int a) {}\n#endif\nvoid main() { int ▮a; }", "c", "void main() { int c; }"},
		{glsl + "void ▮main() {}", "start", "would cause an error"},
		{glsl + "void main() {}\n#if X\n#define N 1\n#else\n#define ▮N 2\n#endif\n#undef N", "M", "#undef M"},
		{glsl + "void ▮f(int a) {} void f(vec2 a) {} void main() { f(1); f(vec2(1)); }", "g",
			"void g(int a) {} void f(vec2 a) {} void main() { g(1); f(vec2(1)); }"},
		{hlsl + "struct S; struct ▮S { int a; }; typedef S T; S f(S s) { return (S)0; }", "R",
			"struct R; struct R { int a; }; typedef R T; R f(R s) { return (R)0; }"},
		{hlsl + "struct S { int ▮a; }; template <class T> int f(T t) { return t.a; }", "b", "'a' also stands at"},
	} {
		s := newScene(test.files)
		edits, err := s.Rename(t.Context(), s.name, s.offset, test.to)
		text := Apply(edits)[s.name]
		got := text[lineStart(text, len(text)):]
		if err != nil && !strings.Contains(err.Error(), test.want) || err == nil && got != test.want {
			t.Errorf("%s\ngot %q (%v), want %q", test.files, got, err, test.want)
		}
	}
}

func TestQuickFixes(t *testing.T) {
	for _, test := range []struct{ files, want string }{
		{wgsl + "const size = 1; const b = ▮siez;", "const size = 1; const b = size;"},
		{wgsl + "▮alias A = float3;", "alias A = vec3f;"},
		{wgsl + "▮@fragmnet fn f() {}", "@fragment fn f() {}"},
		{wgsl + "▮fn f() { let a = 1 }", "fn f() { let a = 1; }"},
		{wgsl + "▮struct S { a: i32\nb: i32 }", "struct S { a: i32,\nb: i32 }"},
		{wesl + "▮import package::lib;\r\nconst a = 1h;", "import package::lib;\r\nenable f16;\r\nconst a = 1h;"},
		{glsl + "▮void main() { int a }", "#version 450\nvoid main() { int a; }"},
		{wgsl + "▮const a = 1h;", "enable f16;\nconst a = 1h;"},
		{wgsl + "▮fn f(i: i32) -> f32 { return i + 1; }", "fn f(i: i32) -> f32 { return f32(i + 1); }"},
		{wgsl + "▮fn f(i: i32) { _ = 2f * i; }", "fn f(i: i32) { _ = 2f * f32(i); }"},
		{glsl + "▮void main() { nromalize(vec2(1)); }", "#version 450\nvoid main() { normalize(vec2(1)); }"},
		{glsl + "▮void main() { gl_SubgroupSize; }",
			"#version 450\n#extension GL_KHR_shader_subgroup_basic : require\nvoid main() { gl_SubgroupSize; }"},
		{hlsl + "▮void f() { int a = 1 }", "void f() { int a = 1; }"},
		{hlsl + "▮struct S { int mass; }; int f(S s) { return s.mas; }",
			"struct S { int mass; }; int f(S s) { return s.mass; }"},
	} {
		s := newScene(test.files)
		list, _ := s.Diagnostics(t.Context(), s.name)
		if len(list) != 1 || list[0].Fix == nil {
			t.Errorf("%s\nthere is no one fix: %v", test.files, list)
			continue
		}
		got := Apply([]Edit{list[0].Fix.Edit})[s.name]
		s.Set(s.name, got, "")
		if left, _ := s.Diagnostics(t.Context(), s.name); got != test.want || len(left) > 0 {
			t.Errorf("got %q with %d diagnostics, want %q", got, len(left), test.want)
		}
	}
}

func messages(t *testing.T, s scene) string {
	list, err := s.Diagnostics(t.Context(), s.name)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, d := range list {
		lines = append(lines, describePlace(d.At)+": "+d.Message)
	}
	return strings.Join(lines, "\n")
}

func TestHeaders(t *testing.T) {
	for _, test := range []struct{ files, want string }{
		{"== h.glsl\n▮float f(float x) { return dFdx(x); }", ""},
		{"== h.glsl\n▮void f() { gl_Position = vec4(0); }", ""},
		{"== h.glsl\n▮float f() { return N; }", "h.glsl:1: unknown name 'N'"},
		{"== h.glsl\n▮float f() { return N; }\n== m.h\n#include \"h.glsl\"\n" +
			"== x/a.vert\n#version 450\n#define N 1.0\n#include \"../m.h\"\nvoid main() {}", ""},
		{"== h.glsl\n▮float f() { return N; }\n== x/h.glsl\n" + // That shader includes another file of this name.
			"== x/a.vert\n#version 450\n#define N 1.0\n#include \"h.glsl\"\nvoid main() {}",
			"h.glsl:1: unknown name 'N'"},
		{"== h.hlsli\n▮float f() { return N; }\n== a.hlsl\n#define N 1\n#include \"h.hlsli\"", ""},
		{glsl + "▮\n#include \"h.glsl\"\nvoid main() {}\n== h.glsl\n\nint a = b;",
			"h.glsl:2: unknown name 'b'\na.frag:3: in h.glsl: unknown name 'b'"},
		{glsl + "▮", "a.frag:2: the shader has no function 'main'"},
		{"== a.luv\n▮(", "a.luv:1: this list is never closed by ')'"},
	} {
		if got := messages(t, newScene(test.files)); got != test.want {
			t.Errorf("%s\ngot %q, want %q", test.files, got, test.want)
		}
	}
}

func TestAResultLastsUntilWhatItHasReadChanges(t *testing.T) {
	s := newScene(glsl + "#include \"h.glsl\"\nvoid main() { ▮a; }")
	steps := []struct {
		change      func()
		want, hover string
	}{
		{func() {}, "a.frag:2: cannot find the file 'h.glsl' to include", ""},
		{func() { s.disk["h.glsl"] = &fstest.MapFile{Data: []byte("int a;")} }, "", "int a"},
		{func() { s.Set("h.glsl", "int b;", "") }, "a.frag:3: unknown name 'a'", ""},
		{func() { s.Set("h.glsl", "vec2 a;", "") }, "", "vec2 a"},
		{func() { s.Close("h.glsl") }, "", "int a"},
		{func() { s.disk["h.glsl"].Data = []byte("\xff\xfeu\x00i\x00n\x00t\x00 \x00a\x00;\x00") }, "", "uint a"},
	}
	for i, step := range steps {
		step.change()
		var hover string
		if h := s.Hover(t.Context(), s.name, s.offset); h != nil {
			hover = h.PlainText()
		}
		if got := messages(t, s); got != step.want || hover != step.hover {
			t.Errorf("step %d: got %q and %q, want %q and %q", i, got, hover, step.want, step.hover)
		}
	}
}

func TestOutline(t *testing.T) {
	for _, test := range []struct{ files, want string }{
		{wgsl + "▮struct S { a: f32 }\n@compute fn f(p: i32) { let l = 1; }\nconst c = 1;",
			"S=struct S { a: f32 }|a=a|f=@compute fn f(p: i32) { let l = 1; }|c=const c = 1;"},
		{glsl + "▮#define M 1\nlayout(binding = 0) uniform U { int a; } u;\nvoid main() { int l; }",
			"M=#define M 1|U=layout(binding = 0) uniform U { int a; }|a=a|u=u;|main=void main() { int l; }"},
		{glsl + "▮int a, b;", "a=int a, b;|b=b"},
		{hlsl + "▮namespace n { struct S { void f() {} }; }",
			"n=namespace n { struct S { void f() {} }; }|S=struct S { void f() {} }|f=void f() {}"},
	} {
		s := newScene(test.files)
		var got []string
		for _, item := range Flatten(s.Outline(t.Context(), s.name)) {
			got = append(got, item.Symbol.Name+"="+item.Whole.Text())
		}
		if strings.Join(got, "|") != test.want {
			t.Errorf("%s\ngot %q", test.files, got)
		}
	}
}

func TestHints(t *testing.T) {
	const text = "fn f(v: vec2f) { let a = v.x; var b: i32 = 1; let c = u32(1); var d = v * 2; }"
	s := newScene(wgsl + "▮" + text)
	var got []string
	for _, h := range s.Hints(t.Context(), s.name, 0, len(text)) {
		got = append(got, h.After.Text()+": "+h.Type)
	}
	if want := []string{"a: f32", "d: vec2<f32>"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFormatKeepsTheEndingsOfLines(t *testing.T) {
	s := newScene(wgsl + "▮const a = 1;\r\nconst   b=2;\r\nconst c = 3;\r\n")
	if e := s.Format(s.name); e.At.Text() != "const   b=2;\r\n" || e.Text != "const b = 2;\r\n" {
		t.Errorf("%q becomes %q", e.At.Text(), e.Text)
	}
}
